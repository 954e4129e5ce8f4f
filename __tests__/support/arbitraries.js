// Generators over a small world of names and values, so that schemas and values often meet.
import fc from 'fast-check';

const NAMES = ['a', 'b', 'c'];
const SCALARS = [
  null,
  true,
  false,
  -1,
  0,
  1,
  2,
  3,
  4,
  6,
  0.5,
  2.5,
  '',
  'a',
  'b',
  'ab',
  'abc',
  'A1',
  '12',
  'a@example.com',
];
const PATTERNS = ['^a', 'b$', '^[a-z]+$', '^[a-z0-9]*$', '\\d', '^(?!ab)', '^.{2}$'];
const small = fc.integer({ min: 0, max: 3 });
const scalar = fc.constantFrom(...SCALARS);
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys });
const typed = (type, fields) => some({ type: fc.constantFrom(...type), ...fields }, ['type']);

const leaf = fc.oneof(
  typed(['string'], { minLength: small, maxLength: small }),
  typed(['string'], { pattern: fc.constantFrom(...PATTERNS) }),
  typed(['integer', 'number'], { minimum: small, exclusiveMaximum: small }),
  typed(['integer', 'number'], { multipleOf: fc.constantFrom(0.5, 2, 3), maximum: small }),
  fc.record({ type: fc.subarray(['string', 'integer', 'boolean', 'null'], { minLength: 1 }) }),
  fc.record({ enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 3 }) }),
  fc.record({ const: scalar }),
  fc.constantFrom({}, { minimum: 1 }, { maxLength: 1 }, { type: 'string', format: 'email' }),
);

/** Every object declares all of NAMES, so that any value over them is one that a caller may send. */
const objectOf = (inner) =>
  some(
    {
      type: fc.constant('object'),
      properties: fc.record(Object.fromEntries(NAMES.map((name) => [name, inner]))),
      required: fc.subarray(NAMES, { maxLength: 2 }),
      dependentRequired: fc.constantFrom({}, { a: ['b'] }, { c: ['a'] }),
    },
    ['type', 'properties'],
  );

function schemaOfDepth(depth) {
  if (depth === 0) return leaf;
  const inner = schemaOfDepth(depth - 1);
  const few = fc.array(inner, { minLength: 1, maxLength: 3 });
  return fc.oneof(
    { arbitrary: leaf, weight: 4 },
    { arbitrary: objectOf(inner), weight: 2 },
    typed(['object'], { additionalProperties: inner, maxProperties: small, minProperties: small }),
    typed(['array'], { items: inner, minItems: small, maxItems: small, uniqueItems: fc.boolean() }),
    typed(['array'], { prefixItems: few, items: fc.oneof(inner, fc.constant(false)) }),
    some({ type: fc.constant('array'), contains: inner, maxContains: fc.constantFrom(1, 2) }, [
      'type',
      'contains',
    ]),
    fc.record({ anyOf: few }),
    fc.record({ oneOf: few }),
    fc.record({ allOf: few }),
    fc.record({ not: inner }),
    some({ if: inner, then: inner, else: inner }, ['if', 'then']),
  );
}

const plainCopy = (value) => JSON.parse(JSON.stringify(value));
export const rootSchema = objectOf(schemaOfDepth(2)).map(plainCopy);

/** Each subschema of a schema, as its holder and its key there. */
export function slotsOf(schema) {
  const slots = [];
  for (const [keyword, value] of Object.entries(schema)) {
    if (/^(?:properties|prefixItems|\w+Of)$/.test(keyword) && typeof value === 'object') {
      slots.push(...Object.keys(value).map((key) => [value, key]));
    } else if (
      /^(?:items|contains|additionalProperties|not|if|then|else)$/.test(keyword) &&
      value
    ) {
      slots.push([schema, keyword]);
    }
  }
  return [...slots, ...slots.flatMap(([holder, key]) => slotsOf(holder[key]))];
}

/** A schema, and the same with one part replaced, added to, or short of a keyword. */
export const schemaPair = fc
  .tuple(rootSchema, fc.nat(), fc.nat(), schemaOfDepth(1).map(plainCopy))
  .map(([before, where, how, other]) => {
    const after = plainCopy(before);
    const slots = slotsOf(after);
    const [holder, key] = slots[where % slots.length];
    const keywords = Object.entries(holder[key]);
    const edits = [
      other,
      { allOf: [holder[key], other] },
      { anyOf: [holder[key], other] },
      Object.fromEntries(keywords.filter((_, i) => i !== (how >> 2) % keywords.length)),
    ];
    holder[key] = edits[how % 4];
    return [before, after];
  });

const inside = (value) => [
  value,
  [value],
  [value, value],
  ['a', value],
  ...NAMES.map((name) => ({ [name]: value })),
];
const SHALLOW = [
  [],
  {},
  [1, 2, 3],
  { a: 1, b: 1 },
  { a: 'a', b: 'a', c: 'a' },
  ...SCALARS.flatMap(inside),
];
/** Values for one parameter, up to two levels deep. */
export const VALUES = SHALLOW.flatMap(inside);
export { NAMES };
