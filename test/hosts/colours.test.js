// A forced dark mode and a printer change what is painted and not the computed styles, so these tests read pixels.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { until } from '../../scripts/lib/processes.js';
import { readText } from '../../scripts/lib/project.js';
import { part, playSome } from './play.js';
import { tag, useSite } from './site.js';

const SIZE = { width: 480, height: 800 };
/** Enlarged, so that thin strokes reach their full colour. */
const SCALE = 2;
const SCREEN = { viewport: SIZE, deviceScaleFactor: SCALE, reducedMotion: 'reduce' };

const own = (css) => `yahtzee-game { ${css} }`;
const LOOKS = {
  'the default look': '',
  ...Object.fromEntries(
    ['notebook', 'arcade', 'salon', 'pop'].map((name) => [name, readText(`src/themes/${name}.css`)]),
  ),
  "a site's plain colours": own('--yahtzee-background: #fff7f0; --yahtzee-color: #33211a; --yahtzee-accent: #e4002b'),
};

/** Colours that suit a light page, and rely on it. */
const FOR_LIGHT_PAGES = {
  'a transparent background': `${own('--yahtzee-background: transparent; --yahtzee-color: #222')}
    ::part(box-written) { color: #fff }`,
  'a background with no text colour': own('--yahtzee-background: #fff'),
};

/** Runs in the page. The name and the box of every text and every die's pip that a player has to read. */
function findMarks(game) {
  const inside = (root) =>
    [...root.querySelectorAll('*')].flatMap((child) => [child, ...(child.shadowRoot ? inside(child.shadowRoot) : [])]);
  return inside(game.shadowRoot).flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    // With a margin of the die's face around it.
    if (element.part.contains('pip'))
      return [{ name: 'pip', x: x - 2, y: y - 2, width: width + 4, height: height + 4 }];
    const isDimmed = getComputedStyle(element.closest('button') ?? element).opacity < 1;
    if (
      height <= 1 ||
      element.parentElement?.getBoundingClientRect().height === 0 ||
      isDimmed ||
      element.closest('[aria-live]')
    )
      return [];
    const texts = [...element.childNodes].filter((node) => node.nodeName === '#text' && node.data.trim());
    return texts.map((node) => {
      const range = new Range();
      range.selectNode(node);
      return { name: node.data.trim(), ...range.getBoundingClientRect().toJSON() };
    });
  });
}

/** A screenshot, as a handle to a canvas in the page. */
async function screenshot(page) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluateHandle(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
    canvas.drawImage(image, 0, 0);
    return canvas;
  }, png);
}

/** Runs in the page. For each box, its median luminance, and the contrast of that with the pixel farthest from it. */
function measure(image, [marks, scale]) {
  const linear = (value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return marks.map(({ name, x, y, width, height }) => {
    const { data } = image.getImageData(x * scale, y * scale, width * scale, height * scale);
    const tones = Array.from({ length: data.length / 4 }, (_, pixel) => {
      const [red, green, blue] = [...data.slice(pixel * 4, pixel * 4 + 3)].map(linear);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    }).sort((a, b) => a - b);
    const median = tones[tones.length >> 1];
    return { name, tone: median - 0.05, contrast: Math.max(median / tones[0], tones.at(-1) / median) };
  });
}

/** Describes each mark whose contrast in a screenshot is below 4.5:1. */
async function unreadable(image, marks) {
  assert.ok(marks.length > 30);
  const measured = await image.evaluate(measure, [marks, SCALE]);
  return measured
    .filter(({ contrast }) => contrast < 4.5)
    .map(({ name, contrast }) => `${name}: ${contrast.toFixed(2)}`);
}

/** The luminance that most of a part is painted in. */
async function toneOf(game, name) {
  const image = await screenshot(game.page());
  const [{ tone }] = await image.evaluate(measure, [[await part(game, name).first().boundingBox()], SCALE]);
  return tone;
}

/** Green squares in the first and the last corner of a printed sheet. They are borders, so they always print. */
const CORNERS = `
  body::before, body::after { content: ''; position: fixed; border: 3px solid #0f0 }
  body::before { top: 0; left: 0 }
  body::after { right: 0; bottom: 0 }`;

/** Runs in the page. The box from the first green pixel of a screenshot to the last. */
function findSheet(image) {
  const { width, height } = image.canvas;
  const pixels = new Uint32Array(image.getImageData(0, 0, width, height).data.buffer);
  const [first, last] = [pixels.indexOf(0xff00ff00), pixels.lastIndexOf(0xff00ff00)];
  const [x, y] = [first % width, Math.floor(first / width)];
  return { x, y, width: (last % width) - x, height: Math.floor(last / width) - y };
}

describe('painted colours', () => {
  // The whole browser, for its PDF viewer.
  const site = useSite(launchChromium);

  async function open(css) {
    const { page, game } = await site.open(`<style>${css}</style>${tag()}`, SCREEN);
    await playSome(game);
    await page.mouse.click(1, SIZE.height - 1);
    return { page, game, marks: await game.evaluate(findMarks) };
  }

  async function forceDark(page) {
    await page.emulateMedia({ colorScheme: 'dark' });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  }

  describe('under a forced dark mode', () => {
    for (const [name, css] of Object.entries({ ...LOOKS, ...FOR_LIGHT_PAGES })) {
      it(`are readable with ${name}`, async () => {
        const { page, marks } = await open(css);
        await forceDark(page);
        assert.deepEqual(await unreadable(await screenshot(page), marks), []);
      });
    }

    it('are checked in a way that notices recoloured dice', async () => {
      const { page, marks } = await open('::part(die) { color-scheme: light }');
      await forceDark(page);
      assert.match(`${await unreadable(await screenshot(page), marks)}`, /pip/);
    });

    it('are dark, unless the page opts out', async () => {
      const { page, game } = await open('');
      await forceDark(page);
      assert.ok((await toneOf(game, 'section')) < 0.05);
      await page.addStyleTag({ content: ':root { color-scheme: only light }' });
      assert.ok((await toneOf(game, 'section')) > 0.9);
    });

    it("take the dark side of a site's light-dark() on a die that stands alone", async () => {
      const colours = '--yahtzee-die-background: light-dark(#000, #fff); --yahtzee-pip-color: light-dark(#fff, #000)';
      const { page } = await site.open(`<yahtzee-die value="1" style="${colours}"></yahtzee-die>`, SCREEN);
      await forceDark(page);
      const die = page.locator('yahtzee-die');
      assert.deepEqual([Math.round(await toneOf(die, 'die')), Math.round(await toneOf(die, 'pip'))], [1, 0]);
    });
  });

  describe('in print, without backgrounds,', () => {
    /** Prints a page, opens it in the browser's PDF viewer, and describes the marks that are unreadable there. */
    async function unreadableInPrint({ page, marks }) {
      await page.addStyleTag({ content: CORNERS });
      const body = await page.pdf({ ...SIZE, printBackground: false });
      site.server.routes.set('/printed.pdf', { body, headers: { 'content-type': 'application/pdf' } });
      const { page: viewer } = await site.visit(`${site.server.url}/printed.pdf#toolbar=0&zoom=${SCALE * 100}`, {
        viewport: { width: SIZE.width * SCALE + 100, height: SIZE.height * SCALE + 100 },
      });
      // The viewer doesn't say when it has drawn the sheet.
      const { image, sheet } = await until(async () => {
        const image = await screenshot(viewer);
        const sheet = await image.evaluate(findSheet);
        const isWhole = ['width', 'height'].every((side) => Math.abs(sheet[side] - SIZE[side] * SCALE) < 4);
        return isWhole && { image, sheet };
      });
      return unreadable(
        image,
        marks.map((mark) => ({ ...mark, x: mark.x + sheet.x / SCALE, y: mark.y + sheet.y / SCALE })),
      );
    }

    const onDarkPage = { 'the default look on a dark page': ':root { color-scheme: dark }' };
    for (const [name, css] of Object.entries({ ...LOOKS, ...onDarkPage })) {
      it(`are readable with ${name}`, async () => assert.deepEqual(await unreadableInPrint(await open(css)), []));
    }

    it('are checked in a way that notices blank dice', async () => {
      assert.match(`${await unreadableInPrint(await open('::part(die) { print-color-adjust: economy }'))}`, /pip/);
    });
  });
});
