// Usage: node stdio-server.js STATE_FILE [2026]. It reads the file anew for each request.
import { appendFileSync, readFileSync } from 'node:fs';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { createServer2025, createServer2026 } from './sdk-server.js';

const [file, revision] = process.argv.slice(2);
const current = () => JSON.parse(readFileSync(file, 'utf8'));
appendFileSync(`${file}.pids`, `${process.pid}\n`);

if (revision === '2026') serveStdio(() => createServer2026(current), { legacy: 'reject' });
else await createServer2025(current).connect(new StdioServerTransport());
