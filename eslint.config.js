import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const CORE = ['state', 'match', 'solver', 'storage', 'i18n', 'engine', 'rules'];

/** The folders that each folder of src/ may import. None may import one that is listed after it, so there is no circle. */
const WITHOUT_LIT = {
  rules: [],
  engine: ['rules'],
  solver: ['engine', 'rules'],
  match: ['solver', 'engine', 'rules'],
  online: ['match', 'engine', 'rules'],
  storage: ['online/protocol.ts', 'online/player-protocol.ts', 'engine', 'rules'],
  i18n: ['rules'],
  state: ['match', 'storage', 'i18n', 'engine', 'rules'],
  account: ['state', 'storage', 'online', 'rules'],
  embed: ['elements/shared/flag.ts', 'elements/shared/link-parameter.ts', 'elements/shared/links.ts'],
  'cdn-loader': [],
  'push-worker': ['online/push-protocol.ts'],
};
const ELEMENTS = {
  'elements/shared': CORE,
  'elements/die': ['elements/shared', ...CORE],
  'elements/scorecard': ['elements/shared', ...CORE],
  'elements/panel': ['elements/shared', ...CORE],
  'elements/game': ['elements/die', 'elements/scorecard', 'elements/shared', ...CORE],
};

/** No list here names a feature, so only the list in features/index.ts, and no other feature, may import one. */
const features = (existsSync('src/features') ? readdirSync('src/features') : []).filter((name) => name !== 'index.ts');
const FEATURES = Object.fromEntries(
  features.map((name) => [
    `features/${name}`,
    [
      'elements/die',
      'elements/scorecard',
      'elements/panel',
      'elements/shared',
      'account',
      'online',
      'cdn-loader/registry.ts',
      ...CORE,
    ],
  ]),
);

const layers = [
  ...Object.entries({ ...WITHOUT_LIT, ...ELEMENTS, ...FEATURES }).map(([folder, others]) => ({
    target: `src/${folder}`,
    from: 'src',
    except: [folder, ...others],
    message: `src/${folder} may import only ${[folder, ...others].join(', ')}.`,
  })),
  {
    target: ['src/*.ts', 'src/frameworks', 'server'],
    from: 'src/features',
    except: ['index.ts'],
    message: 'Only features/index.ts may import a feature.',
  },
];

/** What a page has and a server doesn't. Recent versions of Node also have the first three. */
const domGlobals = new Set([
  ...['navigator', 'localStorage', 'sessionStorage'],
  ...Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser'])),
]);

export default defineConfig(
  // The kernels are AssemblyScript, whose decorators on functions are not TypeScript. Their own compiler checks them.
  globalIgnores(['dist', 'server/{dist,widget}', 'site', '**/.cache', '**/*.generated.ts', 'src/solver/*/assembly']),
  js.configs.recommended,
  typescript.configs.recommended,
  lit['flat/recommended'],
  wc['flat/recommended'],
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  // The tests that run in Node send functions to a page.
  { files: ['{demo,test}/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['server/public/*.js'], languageOptions: { globals: globals.serviceworker } },
  // Chai asserts with bare expressions, such as `expect(x).to.be.true`.
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  // An interface that only extends another is how typings add to a framework's own.
  {
    files: ['src/frameworks/*'],
    rules: { '@typescript-eslint/no-empty-object-type': 'off', '@typescript-eslint/no-namespace': 'off' },
  },
  {
    files: ['{src,server/src}/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: layers }],
      'no-restricted-syntax': [
        'error',
        { selector: 'TSImportType', message: 'Use `import type`, which the rules on imports can see.' },
      ],
    },
  },
  {
    files: Object.keys(WITHOUT_LIT).map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^@?lit\\b', message: 'Only the elements and the features use Lit.' }] },
      ],
    },
  },
  {
    files: ['src/{rules,engine,match,state}/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-globals': [
        'error',
        {
          globals: [...domGlobals].map((name) => ({ name, message: 'This code must run without a DOM.' })),
          checkGlobalObject: true,
        },
      ],
    },
  },
);
