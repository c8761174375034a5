import { css } from 'lit';
import type { RankedMove } from '../../solver/index.js';
import { addStyles } from '../common/element.js';
import type { Table } from '../game/table.js';
import { diceToKeep } from './heuristic.js';

const styles = css`
  button:has([part='hint-mark']) {
    position: relative;
  }

  [part='hint-mark'] {
    position: absolute;
    inset: -0.16em;
    border: 0.16em dashed var(--yahtzee-hint-color, light-dark(#c2257a, #ff8fc7));
    border-radius: inherit;
  }

  [part~='die'] [part='hint-mark'] {
    inset: -0.22em;
    border-color: var(--yahtzee-hint-color, var(--_focus));
  }
`;

const styled = new WeakSet<ShadowRoot>();

function mark({ shadowRoot }: Element, suggested: (button: HTMLElement) => boolean | undefined): void {
  if (!styled.has(shadowRoot!)) addStyles(shadowRoot!, styles);
  styled.add(shadowRoot!);
  for (const button of shadowRoot!.querySelectorAll('button')) {
    const ring = button.querySelector('[part=hint-mark]');
    if (!suggested(button)) ring?.remove();
    // First, where Lit keeps no content of its own.
    else if (!ring) button.prepend(Object.assign(document.createElement('i'), { part: 'hint-mark' }));
  }
}

/**
 * Rings the dice to keep or the box to write, and nothing else. The coach does this from outside, so that the die and
 * the scorecard carry none of it into the first download.
 */
export function markMove({ host, engine, company }: Table, move?: RankedMove): void {
  const keep = move?.type === 'keep' ? diceToKeep(engine.state, move.faces) : [];
  const { player } = engine.state;
  const category = move?.type === 'score' && (company.value?.viewed ?? player) === player && move.category;
  const root = host.shadowRoot!;
  root.querySelectorAll('yahtzee-die').forEach((die, index) => mark(die, () => keep[index]));
  mark(root.querySelector('yahtzee-scorecard')!, ({ dataset }) => dataset.category === category);
}
