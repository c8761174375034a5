// What the device that is being linked shows: the field for a code, the question, and the outcome.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { action, labelled, paragraph, subheading } from '../../elements/panel/templates.js';
import type { Screen } from '../../elements/shared/feature.js';
import { consume, isComposing } from '../../elements/shared/keys.js';
import { button, type Content } from '../../elements/shared/templates.js';
import { sentences } from '../../state/sentences.js';
import type { Linking, Question } from './linking.js';

/** What the page is about. It takes the focus when it comes up. */
export const headline = (text: string, look: string = 'lead'): TemplateResult =>
  html`<p class="headline ${look}" tabindex="-1" .textContent=${text}></p>`;

const renderProblem = ({ t }: Screen, { problem }: Linking): Content =>
  problem ? html`<p id="code-problem" class="error" .textContent=${t.text(problem)}></p>` : nothing;

export function renderCodeForm(screen: Screen, linking: Linking): TemplateResult {
  const { t } = screen;
  const onPress = (): void => void linking.check(linking.typed);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    consume(event);
    if (!event.repeat) onPress();
  };
  const field = html`<input
    part="code-field"
    type="text"
    dir="ltr"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid=${!!linking.problem}
    aria-describedby=${linking.problem ? 'code-problem' : nothing}
    .value=${live(linking.typed)}
    @input=${(event: Event) => (linking.typed = (event.target as HTMLInputElement).value)}
    @keydown=${onKey}
  />`;
  const className = linking.account.token ? 'action' : 'action main';
  return html`${subheading(t.text('devices:haveCode'))} ${paragraph(t.text('devices:getCode'))}
    <div class="group">${labelled(t.text('devices:code'), field)}</div>
    ${button({ part: 'panel-button', className, label: t.text('devices:link'), off: linking.isBusy, onPress })}
    ${renderProblem(screen, linking)}`;
}

export function renderQuestion(screen: Screen, linking: Linking, question: Question): TemplateResult {
  const { t, store } = screen;
  const { me } = linking.account;
  const name = t.isolate(question.name);
  const cause =
    'code' in question
      ? t.text('devices:codeOf', { name })
      : sentences(t.text('devices:spareKey', { name }), t.text('devices:dropsKey'));
  // The answers have come up under the finger that gave the code.
  const onPress = (): void => void (store.taps.rejects() || linking.accept(question));
  const decline = (): void => void (store.taps.rejects() || linking.decline(question));
  return html`${headline(t.text('devices:isThatYou', { name }))}
    ${paragraph(cause)}
    ${me ? paragraph(t.text('devices:willJoin', { name, own: t.isolate(me.name) }), 'warning') : nothing}
    <div class="choices">
      ${action(t.text('devices:notMe'), decline)}
      ${button({ part: 'panel-button', className: 'action main', label: t.text('devices:link'), off: linking.isBusy, onPress })}
    </div>
    ${renderProblem(screen, linking)}`;
}
