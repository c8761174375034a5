import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports run one way: elements -> solver -> engine -> rules, and elements -> i18n. */
const mayNotImport = (folder, ...others) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': ['error', { patterns: ['lit', 'lit/*', ...others.map((other) => `**/${other}/*`)] }],
  },
});

export default defineConfig(
  // The kernel is AssemblyScript, whose decorators on functions are not TypeScript. Its own compiler checks it.
  globalIgnores(['dist', 'site', '.cache', '**/*.generated.ts', 'src/solver/exact/assembly']),
  js.configs.recommended,
  typescript.configs.recommended,
  lit['flat/recommended'],
  wc['flat/recommended'],
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  // The tests that run in Node send functions to a page.
  { files: ['{demo,test}/**/*.js'], languageOptions: { globals: globals.browser } },
  // Chai asserts with bare expressions, such as `expect(x).to.be.true`.
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  // An interface that only extends another is how typings add to a framework's own.
  {
    files: ['src/frameworks/*'],
    rules: { '@typescript-eslint/no-empty-object-type': 'off', '@typescript-eslint/no-namespace': 'off' },
  },
  mayNotImport('rules', 'engine', 'solver', 'elements', 'i18n'),
  mayNotImport('engine', 'solver', 'elements', 'i18n'),
  mayNotImport('solver', 'elements', 'i18n'),
  mayNotImport('i18n', 'elements'),
);
