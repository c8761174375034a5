import type { OnlineAction } from '../../online/protocol.js';
import { randomId, type ServerApi } from '../../online/server-api.js';

/** Sends one action to a game whose log this page doesn't follow. It is not sent again if it fails. */
export async function actOnce(api: ServerApi, game: string, action: OnlineAction): Promise<void> {
  const { length: after } = await api.events(game, 0);
  await api.act(game, { id: randomId(), after, action });
}
