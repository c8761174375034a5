import { findElement } from '../common/dom.js';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Makes each tab in the list show the panel that it controls, by a click or by the arrow keys. */
export function setUpTabs(list: HTMLElement): void {
  const tabs = [...list.querySelectorAll<HTMLElement>('[role="tab"]')];

  function select(chosen: HTMLElement): void {
    for (const tab of tabs) {
      tab.ariaSelected = `${tab === chosen}`;
      tab.tabIndex = tab === chosen ? 0 : -1;
      findElement(`#${tab.getAttribute('aria-controls')}`, HTMLElement).hidden = tab !== chosen;
    }
    chosen.focus();
  }

  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener('click', () => select(tab));
    tab.addEventListener('keydown', ({ key }) => {
      if (key in STEPS) select(tabs[(index + STEPS[key] + tabs.length) % tabs.length]);
    });
  }
}
