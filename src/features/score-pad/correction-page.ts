import { css, html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action, labelled, paragraph, select } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { characterOf, consume, isShortcut, numberOf } from '../../elements/shared/keys.js';
import { DIE_PARTS, PAD_PARTS } from '../../elements/shared/parts.js';
import { correctEntry, findEntry, type Conflict, type Correction, type WrittenBox } from '../../engine/correct.js';
import type { YahtzeeEngine } from '../../engine/engine.js';
import { has } from '../../rules/data.js';
import { boxName } from '../../state/names.js';
import { nameOf, sentences } from '../../state/sentences.js';

const isConflict = (outcome: YahtzeeEngine | Conflict): outcome is Conflict => 'reason' in outcome;

const styles = css`
  .correction {
    display: grid;
    gap: 0.6em;
  }

  .correction .dice {
    --_fit: max(44px, 2.9em);
    --_focus: var(--_on-tray);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
    padding: 0.7em 0.2em;
    border-radius: var(--_radius);
    background: var(--_tray);
    color: var(--_on-tray);
  }

  .correction .dice:has(> :nth-child(6):last-child) {
    --_fit: 44px;
    column-gap: clamp(0px, (100% - 265px) / 5, 0.4em);
  }

  .correction .cursor {
    outline: 0.15em solid;
    outline-offset: 0.12em;
    border-radius: var(--yahtzee-die-radius, 22%);
  }
`;

/** Corrects the faces or the category of a box that was written on the score pad, or swaps two boxes. */
export class CorrectionPage extends PanelPage {
  static override styles = styles;
  static override properties = { draft: { state: true }, cursor: { state: true } };

  declare private draft?: Correction;
  /** The die that the next face goes to. */
  declare private cursor: number;

  #panel?: HTMLElement | null;

  get #box(): WrittenBox {
    return this.screen.panel!.box!;
  }

  /** The focus starts on the panel's title, outside this page, and the digits must work from there too. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#panel = this.closest<HTMLElement>('[role=dialog]');
    this.#panel?.addEventListener('keydown', this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#panel?.removeEventListener('keydown', this.#onKey);
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const entry = findEntry(this.screen.game.engine, this.#box);
    this.draft = entry && { faces: entry.faces, category: this.#box.category };
    this.cursor = 0;
  }

  protected override render(): TemplateResult {
    const { draft } = this;
    const { t, game } = this.screen;
    const { rules, players } = game.engine;
    if (!draft) return paragraph(t.text('correctionRolled'), 'question');
    const outcome = correctEntry(game.engine, this.#box, draft);
    const categories = rules.categories.map(({ id }) => [id, boxName(t, rules, id)] as const);
    const chooseCategory = (category: string): void => void (this.draft = { ...draft, category });
    return html`<div class="correction">
      ${players.length > 1 ? paragraph(t.text('cardOf', { name: nameOf(t, players, this.#box.player) })) : nothing}
      ${this.#renderDice(draft)} ${paragraph(t.text('padCorrect', { number: this.cursor + 1 }), 'aside')}
      <yahtzee-score-pad
        exportparts=${PAD_PARTS.join()}
        .t=${t}
        .sides=${rules.sides}
        @enter-face=${(event: CustomEvent<number>) => this.#enter(event.detail)}
      ></yahtzee-score-pad>
      <div class="group">${labelled(t.text('helpBox'), select(t.text('helpBox'), categories, draft.category, chooseCategory))}</div>
      <p role="status" class=${isConflict(outcome) ? 'error' : nothing} .textContent=${this.#describe(outcome)}></p>
      <div class="choices">
        ${action(t.text('cancel'), () => this.navigation.back())}
        ${action(t.text('correctionSave'), () => this.#save(outcome), 'main')}
      </div>
    </div>`;
  }

  #renderDice({ faces }: Correction): TemplateResult {
    return html`<div class="dice" role="group" aria-label=${this.screen.t.text('dice')}>
      ${faces.map(
        (face, index) =>
          html`<yahtzee-die
            exportparts=${DIE_PARTS.join()}
            class=${index === this.cursor ? 'cursor' : nothing}
            .position=${index + 1}
            .value=${face}
            @yahtzee-die-toggle=${() => (this.cursor = index)}
          ></yahtzee-die>`,
      )}
    </div>`;
  }

  /** What the correction would give, or why it can't be made. */
  #describe(outcome: YahtzeeEngine | Conflict): string {
    const { t, game } = this.screen;
    const { rules } = game.engine;
    if (isConflict(outcome)) {
      return t.text(`correction:${outcome.reason}`, { box: boxName(t, rules, outcome.category), round: outcome.round });
    }
    const { category } = this.draft!;
    const { boxes, total } = outcome.state.cards[this.#box.player];
    const written = (id: string): Record<string, string> => ({
      box: boxName(t, rules, id),
      points: t.text('points', { count: boxes[id] }),
    });
    const left = this.#box.category;
    const isSwap = left !== category && has(boxes, left);
    return sentences(
      isSwap && t.text('correctionSwap'),
      isSwap && t.text('scored', written(left)),
      t.text('correctionResult', { ...written(category), total }),
    );
  }

  #enter(face: number): void {
    const { faces, category } = this.draft!;
    this.draft = { faces: faces.with(this.cursor, face), category };
    this.cursor = (this.cursor + 1) % faces.length;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const face = numberOf(characterOf(event));
    if (!this.draft || !face || face > this.screen.game.engine.rules.sides || isShortcut(event)) return;
    consume(event);
    this.#enter(face);
  };

  #save(outcome: YahtzeeEngine | Conflict): void {
    if (this.store.taps.rejects()) return;
    this.say(this.#describe(outcome));
    if (!isConflict(outcome)) this.store.dispatch({ type: 'correct', change: () => outcome });
  }
}

define('yahtzee-correction-page', CorrectionPage);
