import { expect, fixture } from '@open-wc/testing';
import { catchConsole, click, deep, drawn, isOff, loaded, part, parts, press, text } from './support.js';

function listen(element, type) {
  const events = [];
  element.parentNode.addEventListener(type, ({ detail, composed }) => events.push({ ...detail, composed }));
  return events;
}

describe('<yahtzee-die> alone', () => {
  it('shows what it is given, and reflects it', async () => {
    const die = await fixture('<yahtzee-die value="4" held></yahtzee-die>');
    expect([parts(die, 'pip').length, part(die, 'die').getAttribute('aria-pressed')]).to.eql([4, 'true']);
    Object.assign(die, { value: 6, held: false });
    await drawn(die);
    expect([die.getAttribute('value'), die.hasAttribute('held'), parts(die, 'pip').length]).to.eql(['6', false, 6]);
  });

  for (const attributes of ['', 'value=""', 'value="many"', 'value="-1"', 'value="2.5"']) {
    it(`is blank with ${attributes || 'no value'}`, async () => {
      const die = await fixture(`<yahtzee-die ${attributes}></yahtzee-die>`);
      expect([parts(die, 'pip').length, part(die, 'die').getAttribute('aria-label')]).to.eql([0, 'Die: not rolled']);
    });
  }

  it('asks on a click or a key, and changes nothing itself', async () => {
    const die = await fixture('<yahtzee-die value="4" held="false"></yahtzee-die>');
    const events = listen(die, 'yahtzee-die-toggle');
    await click(die);
    expect(die.held).to.be.false;
    die.held = true;
    await press(' ');
    die.disabled = true;
    await click(die);
    expect(events).to.eql([
      { held: true, composed: false },
      { held: false, composed: false },
    ]);
  });
});

describe('<yahtzee-scorecard> alone', () => {
  const logged = catchConsole();

  async function mountCard(engine) {
    const card = await fixture('<yahtzee-scorecard></yahtzee-scorecard>');
    Object.assign(card, { state: engine.state, rules: engine.rules });
    await drawn(card);
    return card;
  }

  it('is a blank card of real tables without a state', async () => {
    const card = await fixture('<yahtzee-scorecard rules="yatzy"></yahtzee-scorecard>');
    expect(deep(card, 'table')).to.have.length(3);
    expect(deep(card, 'th[scope=row] > button').filter(isOff)).to.have.length(15);
    expect(text(part(card, 'category', 'ones'))).to.equal('Ones');
  });

  it('asks for a box on a click or by keys, and changes nothing itself', async () => {
    const engine = loaded(['12345']);
    engine.roll();
    const card = await mountCard(engine);
    const events = listen(card, 'yahtzee-category-select');
    await click(part(card, 'category', 'twos'));
    await press('ArrowDown', 'Enter');
    expect(events).to.eql([
      { category: 'twos', composed: false },
      { category: 'threes', composed: false },
    ]);
    expect(parts(card, 'box').map(text).join('')).to.equal('');
  });

  it("doesn't ask twice on a double click", async () => {
    const engine = loaded(['12345']);
    engine.roll();
    const card = await mountCard(engine);
    const events = listen(card, 'yahtzee-category-select');
    for (const detail of [1, 2]) part(card, 'category').dispatchEvent(new MouseEvent('click', { detail }));
    expect(events).to.have.length(1);
  });

  it("has each player's boxes, and turns off while another's card is up", async () => {
    const engine = loaded(['12345'], { players: ['Ann', 'Bo'] });
    engine.roll();
    engine.score('chance');
    engine.roll();
    const card = await mountCard(engine);
    expect(parts(card, 'box', 'chance').map((box) => [box.dataset.player, text(box)])).to.eql([
      ['0', '15'],
      ['1', ''],
    ]);
    expect(parts(card, 'category').some(isOff)).to.be.false;
    card.player = 0;
    await drawn(card);
    expect(parts(card, 'category').every(isOff)).to.be.true;
  });

  it('explains bad rules, and shows the default card', async () => {
    const card = await fixture('<yahtzee-scorecard rules="nope"></yahtzee-scorecard>');
    expect(logged.join()).to.include('"nope"');
    expect(parts(card, 'category')).to.have.length(13);
  });
});
