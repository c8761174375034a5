import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { consume, isComposing } from '../shared/keys.js';

interface TextField {
  readonly part?: string;
  readonly value: string;
  readonly maxLength: number;
  readonly autocomplete: 'nickname' | 'off';
  readonly isInvalid?: boolean;
  onInput(value: string): void;
  onEnter(): void;
}

/** A field for a name, in which Enter sends the form. */
export function textField({
  part,
  value,
  maxLength,
  autocomplete,
  isInvalid,
  onInput,
  onEnter,
}: TextField): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    consume(event);
    if (!event.repeat) onEnter();
  };
  return html`<input
    part=${part ?? nothing}
    type="text"
    dir="auto"
    autocomplete=${autocomplete}
    enterkeyhint="go"
    maxlength=${maxLength}
    aria-invalid=${!!isInvalid}
    .value=${live(value)}
    @input=${(event: Event) => onInput((event.target as HTMLInputElement).value)}
    @keydown=${onKey}
  />`;
}
