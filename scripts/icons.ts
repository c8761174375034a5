// `npm run icons`: redraws the PNG icons of the demo and of the server's page after a change to demo/public/icon.svg,
// and the picture that a chat shows for the server's links.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from './lib/chromium.js';
import { readText, root } from './lib/project.js';

/** A launcher cuts its own shape out of an icon that is square. */
const ICONS = [
  { name: 'icon-192.png', size: 192, square: false },
  { name: 'icon-512.png', size: 512, square: false },
  { name: 'icon-maskable.png', size: 512, square: true },
];

const browser = await launchChromium();

async function draw(source: string, target: string, width: number, height: number, css = ''): Promise<void> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${css}</style>${readText(source)}`);
  await page.screenshot({ path: join(root, target), omitBackground: true });
}

try {
  for (const { name, size, square } of ICONS) {
    await draw('demo/public/icon.svg', `demo/public/${name}`, size, size, square ? '#table { rx: 0 }' : '');
  }
  for (const name of ['icon.svg', ...ICONS.map(({ name }) => name)]) {
    copyFileSync(join(root, 'demo/public', name), join(root, 'server/public', name));
  }
  await draw('scripts/preview.svg', 'server/public/preview.png', 1200, 630);
} finally {
  await browser.close();
}
