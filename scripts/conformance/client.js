// The client under test: the bundled CLI, given what a user would put into a policy file.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { discoverOAuthProtectedResourceMetadata } from '@modelcontextprotocol/sdk/client/auth.js';

const url = process.argv.at(-1);
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');
const server = { url };

if (context.client_id) {
  // A user knows the issuer beforehand; the suite picks a new port for it each time.
  const [issuer] = (await discoverOAuthProtectedResourceMetadata(url)).authorization_servers;
  const proof = context.private_key_pem
    ? { 'private-key': '${CREDENTIAL}', algorithm: context.signing_algorithm }
    : { 'client-secret': '${CREDENTIAL}' };
  server.oauth = { issuer, 'client-id': context.client_id, ...proof };
}

const cwd = mkdtempSync('audit-');
writeFileSync(join(cwd, 'pinwatch.yml'), JSON.stringify({ servers: { suite: server } }));
const cli = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const env = { CREDENTIAL: context.private_key_pem ?? context.client_secret };
process.exitCode = spawnSync(process.execPath, [cli, 'audit', '--pins', 'pins'], {
  cwd,
  env,
  stdio: 'inherit',
}).status;
