import { expect, fixture, html, oneEvent } from '@open-wc/testing';
import type { YahtzeeGame } from '../../src/index.js';
import { until } from '../support/until.js';

const SCRIPTS = { 'yahtzee.js': 'module', 'yahtzee.classic.js': 'text/javascript' };

/** Opens a built script in a frame of its own, since a page can define each element once. */
async function open(folder: string, file: keyof typeof SCRIPTS): Promise<YahtzeeGame> {
  const frame = await fixture<HTMLIFrameElement>(html`<iframe width="400" height="600"></iframe>`);
  frame.srcdoc = `<script type="${SCRIPTS[file]}" src="${folder}/${file}"></script><yahtzee-game roll-duration="0"></yahtzee-game>`;
  const game = () => frame.contentDocument!.querySelector('yahtzee-game');
  await until(() => game()?.hasUpdated);
  return game()!;
}

function find(host: Element, selector: string): HTMLElement | undefined {
  for (const element of host.shadowRoot?.querySelectorAll<HTMLElement>('*') ?? []) {
    const found = element.matches(selector) ? element : find(element, selector);
    if (found) return found;
  }
}

async function press(game: YahtzeeGame, part: string): Promise<void> {
  const button = () => find(game, `[part~="${part}"]:not([aria-disabled="true"])`);
  await until(button);
  button()!.click();
  await game.updateComplete;
}

// The other tests of the CDN build drive Chromium alone, and engines differ in how they cache a failed import().
for (const file of Object.keys(SCRIPTS) as (keyof typeof SCRIPTS)[]) {
  describe(`the built ${file}`, () => {
    beforeEach(() => localStorage.clear());

    it('plays a whole game, with a hint from the solver', async () => {
      const game = await open('/built', file);
      await press(game, 'roll-button');
      await press(game, 'hint-button');
      await until(() => /\d{3}\.\d/.test(find(game, '[part~="hint"]')?.textContent ?? ''));
      for (let round = 0; round < 13; round++) await press(game, 'category');

      const { status, cards } = game.engine.state;
      expect(status).to.equal('over');
      await until(() => find(game, '[data-total="grand-total"]')!.textContent === `${cards[0].total}`);
    });

    it('gets chunks on the next try after they fail', async () => {
      const game = await open(`/built/flaky-${Math.random()}`, file);
      const failure = oneEvent(game, 'yahtzee-error');
      await press(game, 'menu-button');
      expect((await failure).detail.code).to.equal('load-failed');
      // The menu needs several chunks, and a try may join one that has yet to fail.
      await until(() => find(game, '[part~="panel-button"]') ?? find(game, '[part~="menu-button"]')!.click());
    });
  });
}
