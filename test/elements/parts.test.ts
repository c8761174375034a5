import { expect, fixture } from '@open-wc/testing';
import { readFile } from '@web/test-runner-commands';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import { KEY } from './flows.js';
import {
  catchConsole,
  click,
  deep,
  drawn,
  loaded,
  mount,
  mountLoaded,
  part,
  parts,
  playTurns,
  roll,
  until,
} from './support.js';

const RULES = { extends: 'official', categories: ['sixes', 'yahtzee', 'chance'] };
/** These need a server, so the tests in test/online/ style them. */
const DRAWN_ONLINE = [
  'online',
  'players-button',
  'name-field',
  'join-button',
  'invite-link',
  'start-button',
  'device-code',
  'code-field',
  'league-table',
];

/** The parts in an element's doc comment, from which the manifest and the reference are made. */
async function documented(element) {
  const source = await readFile({ path: `../../src/elements/${element}/${element}.ts` });
  const names = [...source.matchAll(/@csspart (\S+)/g)].map(([, name]) => name);
  const totals = /@csspart total .*part name:(.*)/.exec(source)?.[1].match(/[a-z]+-[a-z]+/g) ?? [];
  // Each box's id is a part too.
  return [...names, ...totals, ...(names.includes('category') ? RULES.categories : [])];
}

const probes = new Set();

/** A property that isn't inherited, so that only an element which the selector reaches can have it. */
function probeFor(name) {
  const property = `--reached-${name}`;
  if (!probes.has(property)) CSS.registerProperty({ name: property, syntax: '*', inherits: false });
  probes.add(property);
  return property;
}

/** Gathers the parts that an element draws, at any depth, and those of them that the page's styles can't reach. */
class Survey {
  seen = new Set();
  unreached = new Set();

  async look(host) {
    await drawn(host);
    const found = deep(host, '[part]').flatMap((element) => [...element.part].map((name) => ({ element, name })));
    const style = document.head.appendChild(document.createElement('style'));
    const names = new Set(found.map(({ name }) => name));
    style.textContent = [...names]
      .map((name) => `${host.localName}::part(${name}) { ${probeFor(name)}: yes; }`)
      .join('');
    for (const { element, name } of found) {
      this.seen.add(name);
      if (!getComputedStyle(element).getPropertyValue(probeFor(name))) this.unreached.add(name);
    }
    style.remove();
  }

  async expectThoseOf(...elements) {
    const listed = new Set((await Promise.all(elements.map(documented))).flat());
    expect({
      undocumented: [...this.seen].filter((name) => !listed.has(name)),
      neverDrawn: [...listed].filter((name) => !this.seen.has(name)),
      outOfReach: [...this.unreached],
    }).to.eql({ undocumented: [], neverDrawn: [], outOfReach: [] });
  }
}

/** Between them, these draw every part of the game. Each calls `look` wherever there is something new to see. */
const SCENES = {
  async hints(look) {
    const game = await mountLoaded(['66661', '66666'], { rules: RULES }, { coach: 'always' });
    await roll(game);
    await click(parts(game, 'die')[4]);
    await until(() => part(game, 'hint-mark'));
    await look(game);
    await slowClick(part(game, 'category', 'chance'));
    await look(game);
  },
  async friends(look) {
    const game = await mountLoaded(['66661'], { rules: RULES, players: ['Ann', { computer: 'easy' }] });
    await playTurns(game, 1);
    await click(part(game, 'player'));
    await look(game);
  },
  async scorePad(look) {
    await look(await mountLoaded(['66661'], { rules: RULES }, { 'score-pad': '' }));
  },
  async notice(look) {
    localStorage.game = 'damaged';
    await look(await mount({ ...KEY, rules: JSON.stringify(RULES) }));
  },
  async panels(look) {
    const game = await mount({ rules: JSON.stringify(RULES), seed: 'daily' });
    await playTurns(game);
    await look(game);
    await click(part(game, 'review-button'));
    await until(() => part(game, 'retry-button'));
    await look(game);
    for (const entries of [[], ['New game'], ['Statistics'], ['How to play']]) {
      await click(deep(game, '[aria-label=Close]')[0]);
      await openMenu(game, ...entries);
      await look(game);
    }
  },
};

describe('the parts that are drawn are those that are documented, and a page can style each', () => {
  fakeTime();
  catchConsole();

  it('in the game', async () => {
    const survey = new Survey();
    for (const scene of Object.values(SCENES)) {
      await scene((game) => survey.look(game));
      for (const game of deep(document, 'yahtzee-game')) game.remove();
    }
    for (const name of DRAWN_ONLINE) survey.seen.add(name);
    await survey.expectThoseOf('game', 'die', 'scorecard');
  });

  it('in a die', async () => {
    const survey = new Survey();
    await survey.look(await fixture('<yahtzee-die value="5" held></yahtzee-die>'));
    await survey.expectThoseOf('die');
  });

  it('in a scorecard', async () => {
    const survey = new Survey();
    const engine = loaded(['66661'], { rules: RULES });
    engine.roll();
    engine.score('sixes');
    const card = await fixture('<yahtzee-scorecard></yahtzee-scorecard>');
    await survey.look(Object.assign(card, { rules: RULES, state: engine.state }));
    // Its doc comment says that only a game draws this one.
    survey.seen.add('box-newest');
    await survey.expectThoseOf('scorecard');
  });
});
