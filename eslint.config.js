import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders that each folder of src/ may import. Only the elements, which may import any of them, aren't here. */
const MAY_IMPORT = {
  rules: [],
  engine: ['rules'],
  solver: ['engine', 'rules'],
  match: ['solver', 'engine', 'rules'],
  online: ['match', 'engine', 'rules'],
  storage: ['online/protocol.ts', 'engine', 'rules'],
  i18n: ['rules'],
  embed: [],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, others]) => ({
  target: `src/${folder}`,
  from: 'src',
  except: [folder, ...others],
  message: `src/${folder} may import only ${[folder, ...others].join(', ')}.`,
}));

/** What a page has and a server doesn't. Recent versions of Node also have the first three. */
const domGlobals = new Set([
  ...['navigator', 'localStorage', 'sessionStorage'],
  ...Object.keys(globals.browser).filter((name) => !(name in globals['shared-node-browser'])),
]);

export default defineConfig(
  // The kernel is AssemblyScript, whose decorators on functions are not TypeScript. Its own compiler checks it.
  globalIgnores(['dist', 'server/dist', 'site', '.cache', '**/*.generated.ts', 'src/solver/exact/assembly']),
  js.configs.recommended,
  typescript.configs.recommended,
  lit['flat/recommended'],
  wc['flat/recommended'],
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  // The tests that run in Node send functions to a page.
  { files: ['{demo,test}/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['examples/*/public/*.js'], languageOptions: { globals: globals.browser } },
  // Chai asserts with bare expressions, such as `expect(x).to.be.true`.
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  // An interface that only extends another is how typings add to a framework's own.
  {
    files: ['src/frameworks/*'],
    rules: { '@typescript-eslint/no-empty-object-type': 'off', '@typescript-eslint/no-namespace': 'off' },
  },
  {
    files: ['src/**/*.ts'],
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
    files: layers.map(({ target }) => `${target}/**`),
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '^@?lit\\b', message: 'Only the elements use Lit.' }] }],
    },
  },
  {
    files: ['src/{rules,engine,match}/**'],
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
