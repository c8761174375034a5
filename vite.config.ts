// The demo pages, which import the package by its name and get the source. scripts/build.ts builds the package itself.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { entries } from './scripts/lib/entries.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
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
