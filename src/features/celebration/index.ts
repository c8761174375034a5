// Confetti for a great moment, and points that travel from the dice to their box.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { prefersReducedMotion } from '../../elements/shared/element.js';
import type { Install } from '../../elements/shared/feature.js';
import './celebration.js';
import { showPointsTravel } from './points-flight.js';

export const install: Install = (store, host) => ({
  onEvent(heard) {
    if (heard.type !== 'match' || heard.event.type !== 'scored') return;
    const { hurried, before, category } = heard.event;
    if (!hurried && store.state.rollDuration && !prefersReducedMotion())
      void showPointsTravel(host, before.player, category);
  },
  render({ t, commentary: { celebration } }) {
    if (!celebration) return;
    const headline = celebration.size === 'board' ? celebration.headline(t) : undefined;
    // Keyed, so that each celebration gets a new element and its animation starts afresh.
    return {
      [celebration.size]: keyed(celebration, html`<yahtzee-celebration .headline=${headline}></yahtzee-celebration>`),
    };
  },
});
