import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { cdnBundle } from './scripts/build/cdn-bundle.js';
import { minifyTemplates } from './scripts/build/minify-templates.js';
import { entries } from './scripts/lib/entries.js';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const { dependencies } = JSON.parse(readFileSync(path('package.json'), 'utf8'));

/** The npm entries: one file a module, so that `sideEffects` can name those that register elements. */
const npm = (): UserConfig => ({
  plugins: [minifyTemplates()],
  build: {
    target: 'es2022',
    minify: false,
    emptyOutDir: false,
    lib: { entry: entries.map(({ source }) => path(source)), formats: ['es'] },
    rolldownOptions: {
      external: (id) => id.split('/')[0] in dependencies,
      output: { preserveModules: true, preserveModulesRoot: path('src'), entryFileNames: '[name].js' },
    },
  },
});

/** The module and the classic script for a plain page, Lit included. */
const cdn = (): UserConfig => ({
  plugins: [minifyTemplates(), cdnBundle(path('src/cdn.ts'))],
  build: { target: 'es2022', outDir: 'dist/cdn' },
});

/** The demo pages, which import the package by its name and get the source. */
const demo = (): UserConfig => ({
  root: path('demo'),
  base: './',
  appType: 'mpa',
  resolve: {
    alias: [
      ...entries.map(({ specifier, source }) => ({ find: new RegExp(`^${specifier}$`), replacement: path(source) })),
      { find: 'yahtzee-elements/themes', replacement: path('src/themes') },
    ],
  },
  build: {
    target: 'es2022',
    // For older browsers Vite rewrites light-dark() in a way that ignores a color-scheme set at run time.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    outDir: path('site'),
    emptyOutDir: true,
    rolldownOptions: {
      input: readdirSync(path('demo'))
        .filter((name) => name.endsWith('.html'))
        .map((name) => path(`demo/${name}`)),
    },
  },
});

export default defineConfig(({ mode }) => (mode === 'npm' ? npm() : mode === 'cdn' ? cdn() : demo()));
