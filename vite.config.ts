// The demo pages, which import the package by its name and get the source. scripts/build.ts builds the package itself.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { entries } from './scripts/lib/entries.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** Makes the built demo an app that installs and works offline. demo/common/offline.ts registers its service worker. */
const offlineApp = VitePWA({
  injectRegister: false,
  // The pattern below has the icons already.
  includeManifestIcons: false,
  manifest: {
    name: 'Yahtzee!',
    short_name: 'Yahtzee!',
    description: 'Play alone, with friends or against the computer, online or off.',
    theme_color: '#0f463f',
    background_color: '#0f463f',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png}'],
    // A challenge or a builder's design is in the query, and is the same page.
    ignoreURLParametersMatching: [/./],
    // Other pages on the same site are not ours to answer.
    navigateFallback: null,
    // The first visit's own page may lose the network before it has loaded the menu.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/** Puts the server that `npm start` runs on the demo's own origin, and tells the front page's game of it. */
const onlinePlay = (target: string): Plugin => ({
  name: 'online-play',
  apply: 'serve',
  config: () => ({ server: { proxy: { '/online/': { target, rewrite: (url) => url.slice('/online'.length) } } } }),
  transformIndexHtml: (html, { path }) =>
    path === '/index.html' ? html.replace('<yahtzee-game ', '<yahtzee-game server="/online" ') : html,
});

export default defineConfig({
  root: path('demo'),
  base: './',
  appType: 'mpa',
  plugins: [offlineApp, process.env.DEMO_SERVER_URL ? onlinePlay(process.env.DEMO_SERVER_URL) : []],
  resolve: {
    alias: [
      ...entries.map(({ specifier, source }) => ({ find: new RegExp(`^${specifier}$`), replacement: path(source) })),
      { find: 'yahtzee-elements/reserve.css', replacement: path('src/embed/reserve.css') },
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
