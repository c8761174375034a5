// The row of buttons. Each of its three places is one element whatever it does, so that it keeps the focus.
import { html, nothing, type TemplateResult } from 'lit';
import { PAD_PARTS } from '../common/parts.js';
import { button, type Content } from '../common/templates.js';
import '../score-pad/score-pad.js';
import type { Screen } from './screen.js';

function renderFirst({ t, view, facts, controls, share }: Screen): TemplateResult {
  const className = 'button';
  if (view.state.status === 'over' && facts.dailyDate) {
    return button({ part: 'share-button', className, label: t.text('share'), onPress: share });
  }
  const off = !!view.refusals.undo;
  return button({ part: 'undo-button', className, label: t.text('undo'), off, onPress: () => controls.pressUndo() });
}

function renderMain({ t, view, controls }: Screen): TemplateResult {
  if (view.pad) {
    const off = view.pad.erasable === undefined;
    const onPress = (): void => controls.eraseFace();
    return button({ part: 'pad-delete', className: 'button main', label: t.text('padDelete'), off, onPress });
  }
  const over = view.state.status === 'over';
  return button({
    part: 'roll-button',
    className: 'button main primary',
    label: t.text(over ? 'newGame' : 'roll'),
    off: !over && !!view.refusals.roll,
    describedBy: 'rolls-left',
    onPress: (event) => controls.pressRoll(!event.detail),
  });
}

function renderLast({ t, page, view, controls, openPanel }: Screen): Content {
  const className = 'button';
  // Without a coach, Hurry keeps its place all through a game with computers, so that the row never moves.
  if (view.waitingForOthers || (page.coach === 'off' && view.players.some(({ computer }) => computer))) {
    const off = !view.waitingForOthers;
    return button({
      part: 'hurry-button',
      className,
      label: t.text('hurry'),
      off,
      onPress: () => controls.pressHurry(),
    });
  }
  if (page.coach === 'off') return nothing;
  if (view.state.status === 'over') {
    return button({ part: 'review-button', className, label: t.text('review'), onPress: () => openPanel('review') });
  }
  const off = !!view.refusals.score;
  return button({ part: 'hint-button', className, label: t.text('hint'), off, onPress: () => controls.pressHint() });
}

function renderPad({ t, view, scorePad, controls }: Screen): Content {
  if (!scorePad || view.state.status === 'over') return nothing;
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
    <div class="actions">${renderFirst(screen)} ${renderMain(screen)} ${renderLast(screen)}</div>`;
