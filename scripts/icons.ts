// `npm run icons`: redraws the demo's PNG icons after a change to demo/public/icon.svg.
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
try {
  for (const { name, size, square } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    const css = `body { margin: 0 } svg { display: block } ${square ? '#table { rx: 0 }' : ''}`;
    await page.setContent(`<style>${css}</style>${readText('demo/public/icon.svg')}`);
    await page.screenshot({ path: join(root, 'demo/public', name), omitBackground: true });
  }
} finally {
  await browser.close();
}
