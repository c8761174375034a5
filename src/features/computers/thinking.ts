import { css, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { define, passedDown, PortableElement } from '../../elements/shared/element.js';
import { progressStyles, renderProgress } from '../../elements/shared/progress.js';
import { commonStyles } from '../../elements/shared/styles.js';

const styles = css`
  :host {
    display: block;
  }
`;

/** How far a computer has come with working out the game, while its turn has to wait for that. */
export class Thinking extends PortableElement {
  static override styles = [commonStyles, progressStyles, styles];
  static override properties = passedDown('t', 'progress');

  declare t: Translator;
  declare progress: number;

  protected override render(): TemplateResult {
    return renderProgress(this.t, this.progress);
  }
}

define('yahtzee-thinking', Thinking);
