import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import hooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The folders of src/, top down. Each may import only from those after it. */
const BACKEND =
  'server http app store workers pairing analysis bots engine formats records rules catalog lexicon'.split(' ');
const LAYERS = ['build', 'cli', 'web', 'client', ...BACKEND, 'core', 'util'];

/** The clients use only the public API, and two helpers that format text. */
const HIDDEN_FROM_CLIENTS = [...BACKEND, 'core/(?!coordinates$).*', 'util/(?!text$).*'];

/** Lower layers that a layer must still leave alone. */
const SKIPPED = {
  cli: ['web'],
  web: HIDDEN_FROM_CLIENTS,
  client: HIDDEN_FROM_CLIENTS,
  http: ['store', 'workers', 'analysis', 'bots', 'engine'],
  store: BACKEND.slice(BACKEND.indexOf('workers')),
};

/** Packages that only the named layers may use. */
const PACKAGE_USERS = {
  'better-sqlite3': ['store'],
  express: ['http'],
  '@tsoa/runtime': ['http'],
  piscina: ['workers'],
  'edmonds-blossom-fixed': ['pairing'],
  'openapi-fetch': ['client'],
  'node:fs': ['build', 'cli', 'http', 'store', 'catalog', 'lexicon', 'util'],
};

function layerRule(layer, index) {
  const barred = ['main', ...LAYERS.slice(0, index), ...(SKIPPED[layer] ?? [])];
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join('|')})(/|$)`, message: `${layer}/ may not know of that layer.` },
  ];
  if (layer === 'http') {
    patterns.push({
      regex: '^(\\.\\./)+rules/(?!variants$)',
      allowTypeImports: true,
      message: 'http/ reaches the rules through app/.',
    });
  }
  if (layer !== 'workers') {
    patterns.push({ regex: '^(\\.\\./)+pairing/', message: "Only a worker loads more than pairing's index." });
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
  { ignores: ['dist', 'coverage', 'src/*/generated'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['openapi/try-it-out.js'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended], languageOptions: { globals: globals.jest } },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'waitForFunction', message: "It polls by eval, which the page's security policy forbids." },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/web/**/*.{ts,tsx}'],
    plugins: { hooks },
    rules: {
      'hooks/rules-of-hooks': 'error',
      'hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        { selector: '[name=/^(dangerouslySetInnerHTML|innerHTML|outerHTML)$/]', message: "Users' text stays text." },
      ],
    },
  },
  LAYERS.map(layerRule),
  {
    files: ['src/{app,http}/**'],
    ignores: ['src/app/access/*policy.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "NewExpression[callee.name='Refusal'] > Literal[value=/^(forbidden|hidden-information)$/]",
          message: 'Only the policies in app/access/ say who may do what.',
        },
      ],
    },
  },
  {
    files: ['src/{rules,records,engine,bots,analysis,pairing}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
