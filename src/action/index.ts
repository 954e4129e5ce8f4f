import { run } from './run.js';

await run();
// Explicit, so that an open socket cannot hang the step.
process.stdout.write('', () => process.exit());
