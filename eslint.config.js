import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Which layers each layer may import. The loose files in src/ and text/ are open to all. */
const CORE = ['manifest', 'schema', 'review', 'report', 'mcp', 'pins', 'config', 'audit'];
const MAY_IMPORT = {
  text: [],
  manifest: [],
  schema: [],
  review: ['manifest', 'schema'],
  report: ['manifest', 'review'],
  mcp: ['manifest'],
  pins: ['manifest'],
  config: ['manifest', 'mcp', 'review'],
  guard: CORE,
  action: CORE,
  cli: [...CORE, 'guard'],
};
const PURE = ['text', 'manifest', 'schema', 'review', 'report'];

function importRule(layer, { sdk = false } = {}) {
  const closed = [...CORE, 'guard', 'action', 'cli'].filter(
    (other) => other !== layer && !MAY_IMPORT[layer].includes(other),
  );
  const patterns = [
    {
      regex: `^(\\.\\./)+(${closed.join('|')})(/|\\.js)`,
      message: 'Data flows one way: see docs/architecture.md.',
    },
    layer !== 'action' && { regex: '^@actions/', message: 'Only action/ uses the toolkit.' },
    !sdk && { regex: '^@modelcontextprotocol/', message: 'The SDK stays in mcp/sdk.ts.' },
    PURE.includes(layer) && { regex: '^node:(?!crypto$)', message: `${layer}/ is pure.` },
  ];
  return { 'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }] };
}

export default defineConfig(
  { ignores: ['dist', 'build', 'coverage'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // `return reply(...)` is how the message handlers end early.
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  Object.keys(MAY_IMPORT).map((layer) => ({
    files: [`src/${layer}/**`],
    rules: importRule(layer),
  })),
  { files: ['src/mcp/sdk.ts'], rules: importRule('mcp', { sdk: true }) },
);
