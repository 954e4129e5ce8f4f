import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'noop', version: '1.0.0' });
server.registerTool('noop', { description: 'Does nothing.' }, () => ({ content: [] }));
await server.connect(new StdioServerTransport());
