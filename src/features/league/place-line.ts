import { css, html, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement } from '../../elements/shared/element.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { span } from '../../elements/shared/templates.js';

const styles = css`
  :host {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    height: 1.5em;
    margin-block: calc(var(--_gap) * 0.4 + 0.3em) calc(var(--_gap) * -0.8);
    padding-inline: 0.2em;
    font-weight: 700;
  }

  .one-line {
    font-size: var(--_label);
  }

  .place {
    flex: none;
  }
`;

/** Under a try's result: its league and day, and the player's place. It is as high before the place is known. */
export class PlaceLine extends PortableElement {
  static override styles = [commonStyles, styles];
  static override properties = passedDown('league', 'place');

  declare league: string;
  declare place: string;

  protected override render(): TemplateResult {
    return html`${span(this.league, 'one-line')} ${span(this.place, 'place')}`;
  }
}

define('yahtzee-league-place', PlaceLine);
