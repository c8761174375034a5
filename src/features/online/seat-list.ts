import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { span } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameConnection } from '../../online/game-connection.js';
import { removeButton } from './rows.js';
import { shownSeats } from './summary.js';
import { plainName, seatName } from './words.js';

/** A game's players, and who of them is here. The host of a lobby gets a button to remove each of the others. */
export function renderSeats(
  t: Translator,
  { log, presence }: GameConnection,
  ownSeat: number | undefined,
  remove: (seat: number) => void,
): TemplateResult {
  const isHosting = !log.engine && ownSeat === log.host;
  const renderSeat = (seat: number): TemplateResult => {
    const isOwn = seat === ownSeat;
    const isHere = isOwn || presence?.here.includes(seat);
    const notes = [
      isOwn && t.text('online:seatYou'),
      !log.engine && seat === log.host && t.text('online:seatHost'),
      log.seats[seat].away && t.text('online:seatAway'),
      !isOwn && presence && t.text(isHere ? 'online:seatHere' : 'online:seatNotHere'),
    ];
    return html`<li class=${isHere ? 'here' : ''}>
      <div><bdi .textContent=${plainName(t, log, seat)}></bdi> ${span(notes.filter(Boolean).join(t.text('listSeparator')))}</div>
      ${isHosting && !isOwn ? removeButton(t, seatName(t, log, seat), () => remove(seat)) : nothing}
    </li>`;
  };
  return html`<ol class="online-seats group">${repeat(shownSeats(log), (seat) => seat, renderSeat)}</ol>`;
}
