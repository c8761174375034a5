// The row of buttons. Each of its three places is one element whatever it does, so that it keeps the focus.
import { html, nothing, type TemplateResult } from 'lit';
import { PAD_PARTS } from '../common/parts.js';
import { button, type Content } from '../common/templates.js';
import '../score-pad/score-pad.js';
import type { Screen } from './screen.js';

function renderUndo({ t, page, game, view, controls }: Screen): Content {
  if (page.hidden.has('undo') || game.online) return nothing;
  const off = !!view.refusals.undo;
  return button({
    part: 'undo-button',
    className: 'button',
    label: t.text('undo'),
    off,
    onPress: () => controls.pressUndo(),
  });
}

function renderMain({ t, page, view, online, controls }: Screen): TemplateResult {
  if (view.pad) {
    const off = view.pad.erasable === undefined;
    const onPress = (): void => controls.eraseFace();
    return button({ part: 'pad-delete', className: 'button main', label: t.text('padDelete'), off, onPress });
  }
  const playsAgain = view.state.status === 'over' && !page.oneGame;
  return button({
    part: 'roll-button',
    className: 'button main primary',
    label: online?.main?.label ?? t.text(playsAgain ? 'newGame' : 'roll'),
    off: !playsAgain && !online?.main && !!view.refusals.roll,
    describedBy: 'rolls-left',
    onPress: online?.main?.onPress ?? ((event) => controls.pressRoll(!event.detail)),
  });
}

function renderHelper({ t, page, game, view, controls, openPanel }: Screen): Content {
  const className = 'button';
  if (game.online) {
    const onPress = (): void => openPanel({ page: 'onlineGame', opener: '[part=players-button]' });
    return button({ part: 'players-button', className, label: t.text('players'), onPress });
  }
  const hasHint = !page.hidden.has('hint');
  // Without a hint, Hurry keeps its place all through a game with computers, so that the row never moves.
  if (view.waitingForOthers || (!hasHint && view.players.some(({ computer }) => computer))) {
    const off = !view.waitingForOthers;
    return button({
      part: 'hurry-button',
      className,
      label: t.text('hurry'),
      off,
      onPress: () => controls.pressHurry(),
    });
  }
  if (!hasHint) return nothing;
  const off = !!view.refusals.score;
  return button({ part: 'hint-button', className, label: t.text('hint'), off, onPress: () => controls.pressHint() });
}

function renderPad({ t, view, options, controls }: Screen): Content {
  if (!options.scorePad || view.state.status === 'over') return nothing;
  return html`<yahtzee-score-pad
    exportparts=${PAD_PARTS.join()}
    .t=${t}
    .sides=${view.rules.sides}
    .off=${!view.pad}
    @enter-face=${(event: CustomEvent<number>) => controls.enterFace(event.detail)}
  ></yahtzee-score-pad>`;
}

export const renderActions = (screen: Screen): TemplateResult =>
  html`${renderPad(screen)}
    <div class="actions">${renderUndo(screen)} ${renderMain(screen)} ${renderHelper(screen)}</div>`;
