import { expect, fixture, html } from '@open-wc/testing';
import type { YahtzeeGame } from '../../src/index.js';
import { until } from '../support/until.js';

function find(host: Element, selector: string): HTMLElement | undefined {
  for (const element of host.shadowRoot?.querySelectorAll<HTMLElement>('*') ?? []) {
    const found = element.matches(selector) ? element : find(element, selector);
    if (found) return found;
  }
}

async function part(game: YahtzeeGame, name: string): Promise<HTMLInputElement> {
  const selector = `[part~="${name}"]:not([disabled], [aria-disabled="true"])`;
  await until(() => find(game, selector), name);
  return find(game, selector) as HTMLInputElement;
}

/** Each person has a frame, and a storage key that keeps them apart. */
async function open(name: string, query: string = ''): Promise<YahtzeeGame> {
  const frame = await fixture<HTMLIFrameElement>(html`<iframe width="380" height="600"></iframe>`);
  frame.src = `/online/${name}${query}`;
  const game = () => frame.contentDocument?.querySelector('yahtzee-game');
  await until(() => game()?.hasUpdated);
  return game()!;
}

async function takeSeat(game: YahtzeeGame, name: string): Promise<string> {
  const field = await part(game, 'name-field');
  field.value = name;
  field.dispatchEvent(new Event('input'));
  (await part(game, 'join-button')).click();
  return (await part(game, 'invite-link')).value;
}

// The other tests of online play drive Chromium alone, and engines differ in how they stream a response.
describe('an online game against a real server', () => {
  before(() => localStorage.clear());
  after(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));

  it('goes from a link to a result', async () => {
    const ann = await open('ann');
    (await part(ann, 'online')).click();
    const ben = await open('ben', new URL(await takeSeat(ann, 'Ann')).search);
    await takeSeat(ben, 'Ben');
    (await part(ann, 'start-button')).click();
    for (const game of [ann, ben]) await part(game, 'players-button');

    const games = ann.engine.players[0].name === 'Ann' ? [ann, ben] : [ben, ann];
    // Only a stream can tell this.
    await until(() => find(games[1], '[part~="message"]')?.textContent!.includes('Here now: '));
    (await part(games[0], 'roll-button')).click();
    for (let round = 1; round <= 13; round++) {
      for (const [player, game] of games.entries()) {
        await until(() => game.engine.state.player === player && game.engine.state.dice[0]);
        (await part(game, 'category')).click();
        await until(() => Object.keys(game.engine.state.cards[player].boxes).length === round, `round ${round}`);
      }
    }
    for (const game of games) await part(game, 'result');
    expect(ann.engine.state.status).to.equal('over');
    expect(ann.engine.state.cards).to.eql(ben.engine.state.cards);
  });
});
