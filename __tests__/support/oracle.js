import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const ajv = addFormats(
  new Ajv({
    strict: false,
    validateSchema: false,
    logger: false,
    ownProperties: true,
    code: { optimize: false },
  }),
);

/** An independent validator, so that the product never marks its own work. */
export function accepts(schema) {
  const validate = ajv.compile(schema);
  ajv.removeSchema();
  return validate;
}

/** PINWATCH_SEED and PINWATCH_RUNS search further than the quick default. */
export const seeded = (runs) => ({
  seed: Number(process.env.PINWATCH_SEED ?? 20261225),
  numRuns: Number(process.env.PINWATCH_RUNS ?? runs),
});
