import { html, nothing, type TemplateResult } from 'lit';
import type { DieToggleDetail } from '../../elements/die/die.js';
import { PanelPage } from '../../elements/panel/index.js';
import { action, paragraph } from '../../elements/panel/templates.js';
import type { CategorySelectDetail } from '../../elements/scorecard/scorecard.js';
import { define } from '../../elements/shared/element.js';
import { characterOf, consume, isShortcut, numberOf } from '../../elements/shared/keys.js';
import { DIE_PARTS, SCORECARD_PARTS } from '../../elements/shared/parts.js';
import { button, span, type Content } from '../../elements/shared/templates.js';
import { diceToKeep } from '../../match/rule-of-thumb.js';
import type { ReadySolution } from '../../match/solutions.js';
import type { PlainMove, Verdict } from '../../solver/reasons/types.js';
import { jokerWords } from '../../state/joker-words.js';
import { sentences } from '../../state/sentences.js';
import { rollsLeftWords, verdictWords, whenWords } from './mistake-words.js';
import { isMistake, type Mistake } from './mistakes.js';
import { isSameMove, moveWords } from './move-words.js';
import { reasonWords } from './reason-words.js';
import { retryStyles } from './retry-styles.js';

/** The page's text about the position: what stands out, and what follows it. */
type Words = readonly [main: string, more: string];

/** Sets up a game's mistakes one by one, to be played again. It has only their states, so it can change no game. */
export class RetryPage extends PanelPage {
  static override styles = retryStyles;
  static override properties = {
    step: { state: true },
    held: { state: true },
    verdict: { state: true },
    answer: { state: true },
  };

  declare solution: ReadySolution;
  /** In the order in which they are to be tried. */
  declare mistakes: readonly Mistake[];
  /** Everybody's name, by seat. */
  declare names: readonly string[];

  /** The index of the mistake on show. */
  declare private step: number;
  declare private held: readonly boolean[];
  /** On the latest choice. */
  declare private verdict?: Verdict;
  /** The best move and its reason, once they have been found or asked for. */
  declare private answer?: Verdict;
  /** The panel, since it is the panel's title that has the focus at first. */
  #keyboard?: Node;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.step === undefined) this.#setUp(0);
    this.#keyboard = this.getRootNode();
    this.#keyboard.addEventListener('keydown', this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#keyboard!.removeEventListener('keydown', this.#onKey);
  }

  protected override firstUpdated(): void {
    this.#sayPosition();
  }

  protected override render(): TemplateResult {
    const { state } = this.#mistake;
    const best = this.answer?.best;
    const [main, more] = this.#words;
    return html`<div part="review" class="review retry">
      <div class="felt">
        <p class="position">${this.#heading.map((text) => span(text))}</p>
        ${this.#renderDice()}
      </div>
      ${this.#standing ? paragraph(this.#standing, 'aside') : nothing}
      <p class="verdict"><b .textContent=${main}></b> ${span(more)}</p>
      ${this.#renderButtons()}
      <yahtzee-scorecard
        exportparts=${SCORECARD_PARTS.join()}
        .rules=${this.solution.strategy.rules}
        .state=${{ ...state, cards: [state.cards[state.player]], player: 0 }}
        .seats=${[{ name: this.names[state.player] }]}
        .runningTotals=${true}
        .suggested=${best?.type === 'score' ? best.category : undefined}
        @yahtzee-category-select=${({ detail }: CustomEvent<CategorySelectDetail>) => this.#choose({ type: 'score', ...detail })}
      ></yahtzee-scorecard>
    </div>`;
  }

  #renderDice(): TemplateResult {
    const { state } = this.#mistake;
    const best = this.answer?.best;
    const keep = best?.type === 'keep' ? diceToKeep(state, best.faces) : [];
    return html`<div class="dice" role="group" aria-label=${this.screen.t.text('dice')}>
      ${state.dice.map(
        (face, index) => html`<yahtzee-die
          exportparts=${DIE_PARTS.join()}
          .value=${face}
          .position=${index + 1}
          .held=${this.held[index]}
          .disabled=${!state.rollsLeft}
          .advice=${keep[index] ? 'hold' : undefined}
          @yahtzee-die-toggle=${({ detail }: CustomEvent<DieToggleDetail>) => this.#hold(index, detail.held)}
        ></yahtzee-die>`,
      )}
    </div>`;
  }

  /** They stay in their places through a position, so that none loses the focus or comes up under a finger. */
  #renderButtons(): TemplateResult {
    const { t } = this.screen;
    const { verdict, answer } = this;
    const control = (label: string, isMain: boolean, off: boolean, onPress: () => void): Content =>
      button({ part: 'panel-button', className: isMain ? 'action main' : 'action', label, off, onPress });
    const isLast = this.step === this.mistakes.length - 1;
    return html`<div class="steps">
      ${this.#mistake.state.rollsLeft ? control(t.text('roll'), !verdict, this.held.every(Boolean), () => this.#roll()) : nothing}
      ${control(t.text('retryShow'), !!verdict && !answer, !verdict || !!answer, () => this.#showBest())}
      ${action(t.text(isLast ? 'retryDone' : 'retryNext'), () => (isLast ? this.navigation.back() : this.#next()), answer ? 'main' : '')}
    </div>`;
  }

  get #mistake(): Mistake {
    return this.mistakes[this.step];
  }

  get #heading(): string[] {
    const { t } = this.screen;
    return [
      t.text('retryCount', { number: this.step + 1, all: this.mistakes.length }),
      t.text('reviewEntered', { round: this.#mistake.decision.round }),
      rollsLeftWords(t, this.#mistake),
    ].filter(Boolean);
  }

  /** In the last round, the best move depends on the others' totals too. */
  get #standing(): string {
    const { t } = this.screen;
    const { cards, round } = this.#mistake.state;
    if (cards.length < 2 || round < this.solution.strategy.rules.categories.length) return '';
    const totals = cards.map(({ total }, seat) => `${t.isolate(this.names[seat])} ${t.number(total)}`);
    return t.text('totalsNow', { totals: totals.join(t.text('listSeparator')) });
  }

  get #words(): Words {
    const { t } = this.screen;
    const { verdict, answer } = this;
    const { rules, exact } = this.solution.strategy;
    const { state, decision } = this.#mistake;
    if (!verdict) return [t.text(state.rollsLeft ? 'askHold' : 'askScore'), jokerWords(t, rules, state)];
    const words = (move: PlainMove): string => moveWords(t, rules, state.options, move);
    const judged = t.text('retryChoice', {
      move: words(verdict.move),
      verdict: verdictWords(t, exact, verdict, decision),
    });
    if (!answer) return [judged, t.text('retryMore')];
    const reason = reasonWords(t, rules, exact, answer);
    if (isMistake(verdict)) return [t.text('retryAnswer', { move: words(answer.best) }), reason];
    return [judged, isSameMove(verdict.move, answer.best) ? reason : ''];
  }

  #setUp(step: number): void {
    this.step = step;
    this.held = this.#mistake.state.dice.map(() => false);
    this.verdict = this.answer = undefined;
  }

  #sayPosition(): void {
    const { t } = this.screen;
    const { decision, state } = this.#mistake;
    const facts = this.#heading.with(1, whenWords(t, decision)).join(t.text('listSeparator'));
    const rolled = t.text('rolled', { faces: t.numbers(state.dice) });
    this.say(sentences(`${facts}.`, rolled, this.#standing, ...this.#words));
  }

  #next(): void {
    this.#setUp(this.step + 1);
    this.#sayPosition();
    // Away from this button, so that a key that is kept down skips no mistake.
    void this.#focusFirstControl();
  }

  async #focusFirstControl(): Promise<void> {
    await this.updateComplete;
    if (this.#mistake.state.rollsLeft) this.querySelector('yahtzee-die')!.shadowRoot!.querySelector('button')!.focus();
    else this.querySelector('yahtzee-scorecard')!.moveFocus('Down');
    this.querySelector('.felt')!.scrollIntoView({ block: 'nearest' });
  }

  #hold(index: number, held: boolean): void {
    this.held = this.held.with(index, held);
  }

  #roll(): void {
    const { t } = this.screen;
    const { dice, rollsLeft } = this.#mistake.state;
    if (!rollsLeft) return this.say(t.text('refused:no-rolls-left'));
    if (this.held.every(Boolean)) return this.say(t.text('refused:all-held'));
    const faces = (dice as number[]).filter((_, index) => this.held[index]).sort((a, b) => a - b);
    this.#choose({ type: 'keep', faces });
  }

  #choose(move: PlainMove): void {
    const { state, decision } = this.#mistake;
    const verdict = (this.verdict = this.solution.verdictOn(state, move));
    if (isMistake(verdict)) this.answer = undefined;
    // What there is to learn is why it beats the game's move.
    else this.answer = isSameMove(move, decision.best) ? this.solution.verdictOn(state, decision.move) : verdict;
    void this.#tell();
  }

  #showBest(): void {
    if (!this.verdict) return this.say(this.#words[0]);
    this.answer ??= this.verdict;
    void this.#tell();
  }

  /** A long card may have been scrolled past the dice and the verdict. */
  async #tell(): Promise<void> {
    this.say(sentences(...this.#words));
    await this.updateComplete;
    this.querySelector('.felt')!.scrollIntoView({ block: 'nearest' });
  }

  /** The game's own keys: a digit holds a die, and R rolls. */
  readonly #onKey = (event: Event): void => {
    const key = event as KeyboardEvent;
    const { t } = this.screen;
    const { dice, rollsLeft } = this.#mistake.state;
    const character = characterOf(key);
    const index = numberOf(character) - 1;
    const isRoll = character.toLowerCase() === 'r';
    if (isShortcut(key) || (!isRoll && !dice[index])) return;
    consume(key);
    if (key.repeat) return;
    if (isRoll || !rollsLeft) return this.#roll();
    this.#hold(index, !this.held[index]);
    const facts = [t.number(dice[index]!), t.text(this.held[index] ? 'dieHeld' : 'dieFree')];
    this.say(`${t.text('dieAt', { number: index + 1 })}: ${facts.join(t.text('listSeparator'))}`);
  };
}

define('yahtzee-retry-page', RetryPage);
