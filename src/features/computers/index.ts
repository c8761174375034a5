// Computer opponents. They are fetched as soon as a game has one, and fetch the solver at their first turn.
import { html } from 'lit';
import type { Install } from '../../elements/shared/feature.js';
import { addEnglish } from '../../i18n/catalog.js';
import { sharedMessages } from '../../i18n/en/shared.js';
import { systemClock } from '../../match/clock.js';
import { ComputerSeat } from '../../match/computer-seat.js';
import { solverFor } from '../../state/solver-downloads.js';
import './thinking.js';

addEnglish(sharedMessages);

export const install: Install = (store) => ({
  handle(request) {
    if (request.type !== 'seat-computers') return false;
    const { rules, players } = request.engine;
    for (const [index, { computer }] of players.entries()) {
      if (computer) request.seats[index].handOver(new ComputerSeat(computer, rules, solverFor(store), systemClock));
    }
    return true;
  },
  render: ({ t, view: { thinking } }) => ({
    message: thinking !== undefined && html`<yahtzee-thinking .t=${t} .progress=${thinking}></yahtzee-thinking>`,
  }),
});
