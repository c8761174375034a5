// Sounds and vibration, for those who have turned them on.
import type { Install } from '../../elements/shared/feature.js';
import { Sound } from './sound.js';

export const install: Install = (store, host) => {
  const sound = new Sound(host, () => store.state.switches.sound);
  return {
    onEvent(heard) {
      if (heard.type === 'match') sound.hear(heard.event, store.state.commentary.celebration?.size);
      if (heard.type === 'turn' && heard.state.cards.length > 1) sound.play('turn');
      if (heard.type === 'configured' && !store.state.isConnected) sound.close();
    },
  };
};
