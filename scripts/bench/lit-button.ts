// The least that any Lit widget costs, which the game's start-up is compared with.
import { html, LitElement } from 'lit';

class LitButton extends LitElement {
  override render() {
    return html`<button part="roll-button">Roll</button>`;
  }
}

customElements.define('lit-button', LitButton);
