// The row of buttons. Each of its three places is one element whatever it does, so that it keeps the focus.
import { html, nothing, type TemplateResult } from 'lit';
import { firstAt, type Screen } from '../shared/feature.js';
import { button, type Content } from '../shared/templates.js';

function renderUndo({ t, allows, view, store }: Screen): Content {
  if (!allows.undo || (view.state.status === 'over' && view.refusals.undo)) return nothing;
  const onPress = (): void => store.dispatch({ type: 'press-undo' });
  return button({
    part: 'undo-button',
    className: 'button',
    label: t.text('undo'),
    off: !!view.refusals.undo,
    onPress,
  });
}

function renderMain(screen: Screen): Content {
  const { t, config, view, store } = screen;
  if (view.pad) {
    const off = view.pad.erasable === undefined;
    const onPress = (): void => store.dispatch({ type: 'press-delete' });
    return button({ part: 'pad-delete', className: 'button main', label: t.text('padDelete'), off, onPress });
  }
  const over = view.state.status === 'over';
  const added = firstAt(screen, 'mainButton');
  if (over && config.oneGame && !added) return nothing;
  return button({
    part: 'roll-button',
    className: 'button main primary',
    label: t.text(over ? 'newGame' : 'roll'),
    off: !over && !added && !!view.refusals.roll,
    describedBy: over ? undefined : 'rolls-left',
    onPress: (event) => store.dispatch({ type: 'press-roll', from: event.detail ? 'pointer' : 'button' }),
    ...added,
  });
}

function renderHelper(screen: Screen): Content {
  const { t, allows, view, store } = screen;
  const className = 'button';
  const added = firstAt(screen, 'sideButton');
  if (added) return button({ className, ...added });
  if (view.state.status === 'over') return nothing;
  // Without a hint, Hurry keeps its place all through a game with computers, so that the row never moves.
  const isHurry = view.waitingForOthers || (!allows.hints && view.players.some(({ computer }) => computer));
  if (!isHurry && !allows.hints) return nothing;
  const name = isHurry ? 'hurry' : 'hint';
  const off = isHurry ? !view.waitingForOthers : !!view.refusals.score;
  return button({
    part: `${name}-button`,
    className,
    label: t.text(name),
    off,
    onPress: () => store.dispatch({ type: `press-${name}` }),
  });
}

/** The score pad's keys come with its feature. Their room is kept until then, so that nothing moves. */
function renderPad(screen: Screen): unknown {
  if (!screen.options.scorePad || screen.view.state.status === 'over') return nothing;
  return html`<div class="pad">${firstAt(screen, 'padKeys')}</div>`;
}

export const renderActions = (screen: Screen): TemplateResult =>
  html`${renderPad(screen)}
    <div class="actions">${renderUndo(screen)} ${renderMain(screen)} ${renderHelper(screen)}</div>`;
