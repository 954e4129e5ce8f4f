// Starts a server, pins it, changes it, and audits it again with the bundled CLI.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startHotel } from './hotel.js';

const cli = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url));
const pins = mkdtempSync(join(tmpdir(), 'pinwatch-demo-'));
const hotel = await startHotel();

async function audit(remark) {
  const args = ['audit', `hotel=${hotel.url}`, '--fail-on', 'high'];
  console.log(`\n# ${remark}\n$ pinwatch ${args.join(' ')}\n`);
  const options = {
    stdio: 'inherit',
    env: { ...process.env, PINWATCH_PINS: pins, PINWATCH_AUTH: '', NO_PROXY: '127.0.0.1' },
  };
  const [code] = await once(spawn(process.execPath, [cli, ...args], options), 'exit');
  console.log(`\n(exit code ${code})`);
  return code;
}

try {
  const first = await audit('The first audit pins the server.');
  hotel.update();
  const second = await audit('The server is updated, and nobody is asked. The next audit notices.');
  process.exitCode = first === 0 && second === 1 ? 0 : 1;
} finally {
  hotel.close();
  rmSync(pins, { recursive: true });
}
