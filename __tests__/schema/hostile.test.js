import { listen } from '../support/http.js';
import { integer, object, ref, string, tool } from '../support/definitions.js';
import { diffSchemas, diffTools, diffValues, rulesOf } from '../support/review.js';
import { cleanUp } from '../support/run.js';

afterEach(cleanUp);

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const chain = (count, link) =>
  Object.fromEntries([
    ...times(count, (i) => [`D${i}`, link(ref(`D${i + 1}`))]),
    [`D${count}`, string],
  ]);

/** The pigeonhole principle, which takes any case-splitting search exponential time. */
function pigeons(holes) {
  const seat = (pigeon, hole) => ({ required: [`p${pigeon}h${hole}`] });
  const seated = times(holes + 1, (p) => ({ anyOf: times(holes, (h) => seat(p, h)) }));
  const alone = times(holes, (h) =>
    times(holes + 1, (p) => times(p, (q) => ({ not: { allOf: [seat(p, h), seat(q, h)] } }))),
  );
  return { type: 'object', not: { allOf: [...seated, ...alone.flat(2)] } };
}

const HOSTILE = {
  'an invalid keyword': object({ value: { type: 'text', minLength: 'many' } }),
  'a schema that is a string': 'object',
  'a dangling reference': object({ value: ref('Missing') }),
  'a cyclic reference': object(
    { value: ref('A') },
    { $defs: { A: ref('B'), B: { anyOf: [ref('A')] } } },
  ),
  'a long chain of references': object(
    { value: ref('D0') },
    { $defs: chain(5000, (next) => ({ ...next, minLength: 1 })) },
  ),
  'references that double': object(
    { value: ref('D0') },
    { $defs: chain(60, (next) => object({ l: next, r: next }, { required: ['l', 'r'] })) },
  ),
  'a catastrophic pattern': object({
    value: { ...string, pattern: '^(a+)+$', default: `${'a'.repeat(60)}!` },
  }),
  'a pattern with an exponential automaton': object({
    value: { ...string, pattern: '^[ab]*a[ab]{40}$' },
  }),
  'a huge repetition': object({ value: { ...string, pattern: '^((a{1000}){1000}){1000}$' } }),
  'a back reference': object({ value: { ...string, pattern: '^(a*)*\\1$' } }),
  'an exploding union': object({
    value: {
      allOf: times(40, (i) => ({
        oneOf: [object({ [`a${i}`]: string }), object({ [`b${i}`]: string })],
      })),
    },
  }),
};

test.each(Object.keys(HOSTILE))(
  '%s breaks, hides no other change, and gives the same report twice',
  (name) => {
    const before = [
      tool('get_a', 'Old.', { value: string }),
      tool('get_b', 'Old.', { n: integer }),
    ];
    const after = [
      { ...tool('get_a', 'New.'), inputSchema: HOSTILE[name] },
      tool('get_b', 'Old.', { n: { ...integer, minimum: 1 } }),
    ];
    const changes = diffTools(before, after);
    expect(changes).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ name: 'get_a', bucket: 'breaking' }),
        expect.objectContaining({ name: 'get_a', rule: 'text-changed' }),
        expect.objectContaining({ name: 'get_b', witness: { n: 0 } }),
      ]),
    );
    expect(diffTools(before, after)).toEqual(changes);
    expect(diffTools(after, before).length).toBeGreaterThan(2);
  },
);

test('what the budget cannot decide is breaking and unproven, never additive', () => {
  expect(diffValues({ type: 'object' }, pigeons(9))).toMatchObject([
    { bucket: 'breaking', unproven: true },
  ]);
});

test('new text and new powers are found even in a schema too hard to walk', () => {
  const schema = (more) =>
    object({ value: ref('D0'), ...more }, { $defs: chain(5000, (next) => next) });
  const changes = diffSchemas(
    schema({ id: string }),
    schema({ id: { ...string, description: 'New.' }, command: string }),
  );
  expect(changes.find(({ rule }) => rule === 'parameter-added').risk).toBe('critical');
  expect(rulesOf(changes)).toContain('text-changed');
});

test('an unreadable part that stays the same casts no doubt on the rest', () => {
  const odd = {
    a: { ...string, pattern: '(?<=x)y' },
    b: { type: 'string', required: true },
    c: { $ref: 'https://example.invalid/s' },
  };
  const required = { required: ['b'] };
  expect(
    rulesOf(diffSchemas(object(odd, required), object({ ...odd, d: string }, required))),
  ).toEqual(['parameter-added']);
});

test('a remote reference is unproven, and never fetched', async () => {
  const { url, requests } = await listen(() => undefined);
  expect(diffValues(string, { $ref: url })).toContainEqual(
    expect.objectContaining({ bucket: 'breaking', unproven: true }),
  );
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(requests).toEqual([]);
});

test.each(['__proto__', 'type', 'constructor', '$ref', 'properties', 'required'])(
  'a parameter may be named %s',
  (name) => {
    const [change, ...rest] = diffValues(string, integer, name);
    expect([change.rule, JSON.stringify(change.witness), rest]).toEqual([
      'type-changed',
      `{"${name}":"a"}`,
      [],
    ]);
    expect(rulesOf(diffSchemas(object({ [name]: string }), object()))).toEqual([
      'parameter-removed',
    ]);
  },
);

test('a schema that clients refuse is a break', () => {
  const header = (name, type = 'string') => ({ type, 'x-mcp-header': name });
  expect(rulesOf(diffValues(header('Region'), header('Bad Name')))).toContain('schema-unusable');
  expect(rulesOf(diffValues(header('Region'), header('Zone')))).toEqual(['text-changed']);
  expect(rulesOf(diffSchemas(object(), { properties: {} }))).toEqual(['schema-unusable']);
});

test('a union too wide to walk is still graded', () => {
  const wide = { anyOf: times(150_000, (i) => ({ minLength: i })) };
  expect(diffValues(string, wide).length).toBeGreaterThan(0);
});
