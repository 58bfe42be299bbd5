import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The folders of src/, top down. Each may import only from those after it. */
const LAYERS = ['cli', 'http', 'games', 'store', 'workers', 'bots', 'engine', 'formats', 'rules', 'lexicon', 'core'];

/** Lower layers that a layer must still leave alone. */
const SKIPPED = { http: ['store', 'workers', 'bots', 'engine'], store: LAYERS.slice(4, -1) };

/** Packages that only the named layers may use. */
const PACKAGE_USERS = {
  'better-sqlite3': ['store'],
  express: ['http'],
  '@tsoa/runtime': ['http'],
  piscina: ['workers'],
  'node:fs': ['cli', 'http', 'games', 'store', 'lexicon'],
};

function layerRule(layer, index) {
  const barred = ['main', ...LAYERS.slice(0, index), ...(SKIPPED[layer] ?? [])];
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join('|')})(/|$)`, message: `${layer}/ may not know of that layer.` },
  ];
  if (layer === 'http') {
    patterns.push({
      regex: '^(\\.\\./)+rules/',
      allowTypeImports: true,
      message: 'http/ reaches the rules through games/.',
    });
  }
  const paths = Object.entries(PACKAGE_USERS)
    .filter(([, users]) => !users.includes(layer))
    .map(([name, users]) => ({ name, message: `Only ${users.join(', ')} may use it.` }));
  return {
    files: [`src/${layer}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { paths, patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'coverage', 'src/http/generated'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['openapi/try-it-out.js'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  LAYERS.map(layerRule),
  {
    files: ['src/rules/**', 'src/engine/**', 'src/bots/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
