import { expect, fixture, html } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';

// If an engine's launcher dropped input, every test of "this key does nothing" would pass there for the wrong reason.
describe('the test runner', () => {
  let first: HTMLElement, second: HTMLElement, clicks: boolean[];

  beforeEach(async () => {
    const row = await fixture(html`<div><button>first</button><button>second</button></div>`);
    [first, second] = row.querySelectorAll('button');
    clicks = [];
    first.addEventListener('click', (event) => clicks.push(event.isTrusted));
    first.focus();
  });

  it('sends keys by name', async () => {
    const keys = ['r', 'R', '1', 'ArrowDown', 'ArrowUp', 'ArrowLeft', 'ArrowRight', 'Home', 'End', 'Escape'];
    const heard: string[] = [];
    first.addEventListener('keydown', ({ key }) => key !== 'Shift' && heard.push(key));
    for (const press of keys) await sendKeys({ press });
    await sendKeys({ type: '23' });
    expect(heard).to.eql([...keys, '2', '3']);
  });

  it('presses a button with Enter and with Space', async () => {
    for (const press of ['Enter', 'Space', ' ']) await sendKeys({ press });
    expect(clicks).to.eql([true, true, true]);
  });

  it('moves focus with Tab, and back with Shift held', async () => {
    await sendKeys({ press: 'Tab' });
    expect(document.activeElement?.textContent).to.equal(second.textContent);
    await sendKeys({ down: 'Shift' });
    await sendKeys({ press: 'Tab' });
    await sendKeys({ up: 'Shift' });
    expect(document.activeElement?.textContent).to.equal(first.textContent);
  });

  it('clicks with the mouse', async () => {
    const { x, y } = first.getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.round(x + 5), Math.round(y + 5)] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'up' });
    await resetMouse();
    expect(clicks).to.eql([true, true]);
  });
});
