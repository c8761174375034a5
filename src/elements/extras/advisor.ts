import { css, html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { ComputerLevel, GameState } from '../../engine/types.js';
import type { Rules } from '../../rules/types.js';
import type { RankedMove } from '../../solver/index.js';
import { span } from '../common/words.js';
import type { Table } from '../game/table.js';
import { equip } from './equip.js';
import { markMove } from './marks.js';
import { moveWords, tenths } from './move-words.js';
import { Solution } from './strategies.js';

const NEXT_BEST = 2;

const styles = css`
  [part='hint'] b {
    display: block;
    color: var(--_ink);
  }

  .solving {
    display: grid;
    gap: 0.3em;
    width: min(100%, 14em);
    margin-inline: auto;
    text-align: center;
  }

  /* The hint takes the last move's lines, where there is no room for both. */
  @container (width <= 38em) {
    .news:first-child:has(~ [part='hint']) {
      display: none;
    }

    /* Four lines, as a wide font needs, in the room of three. */
    p:empty + p[part='hint'] {
      margin-block: -0.35em;
      line-height: 1.03;
    }

    p[part='hint'] span {
      display: block;
      font-size: 0.92em;
    }
  }
`;

/** The game's link to the solver. It waits for a solve only as long as each render asks for it. */
export default class Advisor implements ReactiveController {
  readonly #table: Table;
  readonly #solutions = new Map<Rules, [Solution, leave: () => void]>();
  readonly #wanted = new Set<Rules>();
  /** The hint of the latest render, and the dice whose hint has been announced. */
  #shown?: { words: string; best?: RankedMove };
  #announced?: GameState['dice'];

  constructor(table: Table) {
    this.#table = table;
    equip(table, styles);
    table.host.addController(this);
  }

  /** Whether there will be no strategy for the game in hand. */
  get hasNone(): boolean {
    return !!this.#solutions.get(this.#table.engine.rules)?.[0].error;
  }

  /** The solve for these rules, finished or not. Call it in every render that needs it. */
  solution(rules: Rules): Solution | undefined {
    const table = this.#table;
    if (!table.host.isConnected) return;
    this.#wanted.add(rules);
    if (!this.#solutions.has(rules)) {
      const watcher = (): void => {
        const { error, strategy, unsolvable } = solution;
        if (error && !unsolvable) table.notices.loadFailed(error, this.ask);
        if (strategy) table.notices.loaded(this.ask);
        table.update();
      };
      const solution = Solution.join(rules, watcher);
      this.#solutions.set(rules, [solution, () => solution.leave(watcher)]);
    }
    return this.#solutions.get(rules)![0];
  }

  /** A fresh request: says the hint again, and tries again whatever failed to load. */
  readonly ask = (): void => {
    this.#announced = undefined;
    this.#leave((_, { error, unsolvable }) => !!error && !unsolvable);
    this.#table.update();
  };

  choose(level: ComputerLevel): RankedMove | undefined {
    const { state, rules } = this.#table.engine;
    // Without the holds, so that holding dice for a move can't change the move.
    return this.#solutions.get(rules)?.[0].choose?.({ ...state, held: state.held.map(() => false) }, level);
  }

  renderProgress(solution?: Solution): TemplateResult {
    const label = this.#table.t.text('solving');
    return html`<div class="solving">
      ${span(label)}<progress aria-label=${label} max="1" value=${solution?.progress ?? 0}></progress>
    </div>`;
  }

  /** The hint for a person, or the progress for which a computer waits. */
  render(): TemplateResult | undefined {
    const { t, engine, computerLevel } = this.#table;
    const { state, rules } = engine;
    const solution = this.solution(rules);
    const solving = !solution?.strategy && !solution?.error;
    if (computerLevel) return solving ? this.renderProgress(solution) : undefined;
    if (solving) return html`<div part="hint">${this.renderProgress(solution)}</div>`;

    const [best, ...others] = solution?.strategy?.rank(state) ?? [];
    const words = best
      ? t.text('hintBest', { move: moveWords(t, rules, best), expected: tenths(t, best.expected) })
      : t.text('noHint');
    const next = others
      .slice(0, NEXT_BEST)
      .map((move) => `${moveWords(t, rules, move)} (${tenths(t, -(best.expected - move.expected), true)})`);
    const more = next.length ? `${t.text('hintNext')} ${next.join(' · ')}` : '';
    this.#shown = { words: `${words} ${more}`, best };
    return html`<p part="hint"><b .textContent=${words}></b> ${more ? span(more) : nothing}</p>`;
  }

  hostUpdate(): void {
    this.#wanted.clear();
    this.#shown = undefined;
  }

  hostUpdated(): void {
    const { engine, attributes, narrator, session } = this.#table;
    const { dice, status } = engine.state;
    // A constant coach is still waiting between two decisions.
    const waiting = attributes.get('coach') === 'always' && status === 'playing';
    // An ended solve costs nothing to keep for this game, and keeping a failure stops it from being tried every turn.
    this.#leave(
      (rules, { strategy, error }) =>
        !this.#wanted.has(rules) && !(rules === engine.rules && (waiting || strategy || error)),
    );
    markMove(this.#table, this.#shown?.best);
    if (this.#shown?.best && !session.save.assisted) {
      engine.markAssisted();
      session.keep();
      this.#table.update();
    }
    if (this.#shown && this.#announced !== dice) {
      this.#announced = dice;
      narrator.say(this.#shown.words);
    }
  }

  hostDisconnected(): void {
    this.#leave(() => true);
  }

  #leave(done: (rules: Rules, solution: Solution) => boolean): void {
    for (const [rules, [solution, leave]] of this.#solutions) {
      if (!done(rules, solution)) continue;
      leave();
      this.#solutions.delete(rules);
    }
  }
}
