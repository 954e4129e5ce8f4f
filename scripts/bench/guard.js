import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { tempFolder } from '../../__tests__/support/run.js';
import { CLI, figure, here, median } from './measure.js';

async function connect(args) {
  const transport = new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' });
  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(transport);
  return {
    close: () => client.close(),
    mb: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(transport.pid)])) / 1024,
    /** The mean time of a call, in microseconds. */
    async call(times) {
      const started = performance.now();
      for (let i = 0; i < times; i++) assert.ok(!(await client.callTool({ name: 'noop' })).isError);
      return ((performance.now() - started) * 1000) / times;
    },
  };
}

export async function guardedCalls() {
  const server = here('noop-server.js');
  const direct = await connect([server]);
  const guarded = await connect([
    CLI,
    'wrap',
    '--pins',
    tempFolder(),
    '--',
    process.execPath,
    server,
  ]);
  const rounds = [];
  for (let round = 0; round < 10; round++)
    rounds.push([await direct.call(2000), await guarded.call(2000)]);
  const [plain, ours] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
  figure(
    'guarded call / direct call',
    ours / plain,
    2.5,
    `${ours.toFixed(0)} µs against ${plain.toFixed(0)} µs`,
  );

  const before = guarded.mb();
  await guarded.call(100_000);
  const after = guarded.mb();
  figure(
    "guard's memory after / before 100,000 more calls",
    after / before,
    1.1,
    `${after.toFixed(0)} MB against ${before.toFixed(0)} MB`,
  );
  await Promise.all([direct.close(), guarded.close()]);
}
