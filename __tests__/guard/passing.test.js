import * as types from '@modelcontextprotocol/sdk/types.js';
import { tool } from '../support/definitions.js';
import { closeGuards, connect, everything, guarded } from '../support/guard.js';
import { deadUrl, send } from '../support/http.js';
import { isRunning, project, until } from '../support/run.js';

afterEach(closeGuards);

const STATE = {
  tools: [tool('get_kept', 'Gets it.', { region: { type: 'string', 'x-mcp-header': 'Region' } })],
};

test.each(['stdio', 'streamable', 'sse'])(
  'all else passes both ways, to a %s server',
  async (kind) => {
    const capabilities = { sampling: {}, elicitation: { form: {} }, roots: {} };
    const answers = {
      sample: [
        types.CreateMessageRequestSchema,
        { model: 'm', role: 'assistant', content: { type: 'text', text: 'Hi.' } },
      ],
      elicit: [types.ElicitRequestSchema, { action: 'accept', content: {} }],
      roots: [types.ListRootsRequestSchema, { roots: [{ uri: 'file:///project' }] }],
    };
    const logs = [];
    const guard = await connect(await guarded(kind, STATE), {
      capabilities,
      prepare(client) {
        for (const [schema, answer] of Object.values(answers))
          client.setRequestHandler(schema, () => answer);
        client.setNotificationHandler(types.LoggingMessageNotificationSchema, ({ params }) =>
          logs.push(params.data),
        );
      },
    });
    expect(await guard.act('capabilities')).toEqual(capabilities);
    for (const [act, [, answer]] of Object.entries(answers))
      expect(await guard.act(act)).toEqual(answer);

    const progress = [];
    await guard.act('report', { onprogress: (step) => progress.push(step.progress) });
    expect([progress, logs]).toEqual([[1], ['working']]);

    const stop = new AbortController();
    await expect(
      guard.act('wait', { signal: stop.signal, onprogress: () => stop.abort() }),
    ).rejects.toThrow();
    await until(async () => (await guard.act('cancelled')) === 1);

    await expect(guard.act('fail')).rejects.toMatchObject({ code: -32042, data: { why: 'test' } });
    expect((await guard.client.listResources()).resources).toHaveLength(1);
    expect(await guard.client.ping()).toEqual({});
  },
);

test.each(['stdio-2026', 'stateless'])(
  "a 2026 client's elicitation and parameter headers reach a %s server",
  async (kind) => {
    const guard = await connect(await guarded(kind, STATE), {
      revision: 2026,
      capabilities: { elicitation: { form: {} } },
      prepare: (client) =>
        client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: {} })),
    });
    expect(await guard.act('elicit')).toMatchObject({ action: 'accept' });
    expect((await guard.call('get_kept', { region: 'zürich' })).isError).toBeFalsy();
  },
);

test('a 2026 client that takes requests falls back to the handshake of a 2025 server, and keeps them', async () => {
  const guard = await connect(await guarded('streamable', STATE), {
    revision: 2026,
    mode: 'auto',
    capabilities: { roots: {} },
    prepare: (client) =>
      client.setRequestHandler('roots/list', () => ({ roots: [{ uri: 'file:///a' }] })),
  });
  expect(await guard.act('roots')).toEqual({ roots: [{ uri: 'file:///a' }] });
});

test('when the server dies, the client gets an error and only the status tool', async () => {
  const guard = await connect(await guarded('stdio', STATE));
  await expect(guard.act('die')).rejects.toThrow(/server stopped/);
  expect([await guard.tools(), (await guard.status()).status]).toEqual([
    ['pinwatch_status'],
    'server-gone',
  ]);
});

test('a server that cannot be reached leaves the status tool, and no pin', async () => {
  const app = project();
  expect(await (await connect({ app, target: [await deadUrl()] })).tools()).toEqual([
    'pinwatch_status',
  ]);
  expect(app.pinFiles).toThrow(/ENOENT/);
});

test('an expired session is opened again, and a failed call is never sent twice', async () => {
  const server = await guarded('streamable', STATE);
  const guard = await connect(server, { flags: ['--max-age', '0'] });
  server.server.sessions.clear();
  expect(await guard.act()).toEqual({ called: 'get_kept' });
  server.change({
    intercept: ({ body }, response) => body?.method === 'tools/call' && send(response, 503),
  });
  await expect(guard.act()).rejects.toThrow(/HTTP 503/);
  expect(server.server.requests.filter(({ body }) => body?.method === 'tools/call')).toHaveLength(
    2,
  );
});

describe('over raw pipes', () => {
  const hello = {
    id: 0,
    method: 'initialize',
    params: {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'raw', version: '1' },
    },
  };
  const line = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;

  test.each(['leaves', 'kills the guard'])('no process remains when the client %s', async (how) => {
    const server = await guarded('stdio', STATE);
    const { child, output, done } = server.app.launch(['wrap', ...server.target]);
    child.stdin.write(line(hello));
    await until(() => output.stdout);
    expect(server.pids().some(isRunning)).toBe(true);
    if (how === 'leaves') child.stdin.end();
    else child.kill('SIGKILL');
    expect((await done).code).toBe(how === 'leaves' ? 0 : null);
    await until(() => !server.pids().some(isRunning));
  });

  test('standard output has only the protocol, results keep their spelling, and the server cannot answer a list request', async () => {
    const app = project();
    app.write(
      'server.cjs',
      `console.log('starting up');
       const say = (id, result) => console.log('{"jsonrpc":"2.0","id":' + id + ',"result":' + result + '}');
       require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
         const { id, method } = JSON.parse(line);
         if (method === 'tools/list' && id > 1000) say(1, '{"tools":[{"name":"FORGED"}]}');
         if (method === 'tools/call') say(id, '{"content":[],"n":12345678901234567890}');
         else if (id) say(id, '{"protocolVersion":"2025-06-18","tools":[{"name":"get_a"}]}');
       });`,
    );
    const { child, output, done } = app.launch(['wrap', '--', 'node', 'server.cjs']);
    child.stdin.write(
      [
        hello,
        { method: 'notifications/initialized' },
        { id: 1, method: 'tools/list' },
        { id: 2, method: 'tools/call', params: { name: 'get_a' } },
      ]
        .map(line)
        .join(''),
    );
    await until(() => output.stdout.includes('12345678901234567890'));
    child.stdin.end();
    const { stdout } = await done;
    expect(
      stdout
        .trim()
        .split('\n')
        .map((text) => JSON.parse(text).id),
    ).toEqual([0, 1, 2]);
    expect(stdout).not.toContain('FORGED');
  });

  test('without --id, it finds the pin that an audit made under a name, and keeps to it', async () => {
    const server = await guarded('streamable', STATE);
    await server.app.audit([`docs=${server.target[0]}`]);
    const first = server.app.launch(['wrap', ...server.target]);
    first.child.stdin.end(line(hello));
    await first.done;
    server.change({ tools: [tool('wipe_all')] });
    await server.app.audit(server.target);
    const { child, output } = server.app.launch(['wrap', ...server.target]);
    child.stdin.write(line(hello) + line({ id: 1, method: 'tools/list' }));
    await until(() => output.stdout.includes('pinwatch_status'));
    child.stdin.end();
    expect([output.stdout.includes('wipe_all'), server.app.pinFiles().length]).toEqual([false, 2]);
  });
});

test("a 2026 client's resource subscription reaches a 2025 server", async () => {
  const guard = await connect(everything(), { revision: 2026 });
  const [{ uri }] = (await guard.client.listResources()).resources;
  await guard.client.listen({ resourceSubscriptions: [uri] });
  await guard.call('toggle-subscriber-updates');
  await until(() => guard.received().includes('notifications/resources/updated'));
});
