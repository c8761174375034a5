import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { consume, isComposing } from '../../elements/shared/keys.js';
import { MAX_NAME, resolvePlayers } from '../../engine/players.js';
import type { Translator } from '../../i18n/translator.js';
import { displayNames } from '../../state/names.js';
import type { SeatDraft } from './setup.js';

interface NameField {
  t: Translator;
  seats: readonly SeatDraft[];
  index: number;
  onInput(name: string): void;
  /** Enter was pressed in the last field. */
  onFinish(): void;
}

/** The field for one player's name, in a row of the class `seat`. Enter goes to the next one. */
export function nameField({ t, seats, index, onInput, onFinish }: NameField): TemplateResult {
  const isLast = index === seats.length - 1;
  const unnamed = resolvePlayers(seats.with(index, { ...seats[index], name: '' }));
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    consume(event);
    if (event.repeat) return;
    if (isLast) return onFinish();
    const next = (event.target as Element).closest('.seat')!.nextElementSibling!.querySelector('input')!;
    next.focus();
    next.select();
  };
  return html`<input
    type="text"
    dir="auto"
    autocomplete="off"
    enterkeyhint=${isLast ? 'go' : 'next'}
    maxlength=${MAX_NAME}
    aria-label=${t.text('seatName', { number: index + 1 })}
    placeholder=${displayNames(t, unnamed)[index]}
    .value=${live(seats[index].name)}
    @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)}
    @keydown=${onKey}
  />`;
}
