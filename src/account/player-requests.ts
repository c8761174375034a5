// The requests about players and their keys, with their answers checked. Each names the key that it sends.
import { isKey, type Device, type Me, type Person } from '../online/player-protocol.js';
import { isId } from '../online/protocol.js';
import { refuseAnswer, type ServerApi } from '../online/server-api.js';
import { deviceName } from './device-name.js';

/** In place of a key, for a request that must send none. */
export const NOBODY = '';

export interface PlayerKey {
  readonly player: string;
  readonly key: string;
}

const playerKeyIn = ({ player, key }: Record<string, unknown>): PlayerKey =>
  isId(player) && isKey(key) ? { player, key } : refuseAnswer('a player and a key');

export async function fetchMe(api: ServerApi, token: string): Promise<Me> {
  const answer = await api.request('GET', '/me', undefined, token);
  const lists = [answer.games, answer.invitations, answer.opponents, answer.leagues];
  return isId(answer.player) && lists.every(Array.isArray) ? (answer as unknown as Me) : refuseAnswer('a player');
}

export const createPlayer = async (api: ServerApi, name: string): Promise<PlayerKey> =>
  playerKeyIn(await api.request('POST', '/players', { name, device: deviceName() }, NOBODY));

/** It ends the player's earlier code. */
export async function createCode(api: ServerApi, key: string): Promise<string> {
  const { code } = await api.request('POST', '/me/codes', undefined, key);
  return typeof code === 'string' ? code : refuseAnswer('a code');
}

/** Whose code this is. Asking doesn't use it up. */
export async function checkCode(api: ServerApi, code: string): Promise<Person> {
  const { player, name } = await api.request('POST', '/codes/check', { code }, NOBODY);
  return isId(player) && typeof name === 'string' ? { player, name } : refuseAnswer('a player');
}

/** Gives a key to the code's player. With `key`, that key's player becomes part of the code's, and the key stays good. */
export const useCode = async (api: ServerApi, code: string, key: string = NOBODY): Promise<PlayerKey> =>
  playerKeyIn(await api.request('POST', '/keys', { code, device: deviceName() }, key));

export async function fetchDevices(api: ServerApi, key: string): Promise<Device[]> {
  const { devices } = await api.request('GET', '/me/devices', undefined, key);
  return Array.isArray(devices) ? devices : refuseAnswer('the devices');
}

export async function signOutDevice(api: ServerApi, key: string, { device }: Device): Promise<void> {
  await api.request('DELETE', `/me/devices/${encodeURIComponent(device)}`, undefined, key);
}

/** Gives all that one key's player has to another's, and then ends the first key. */
export async function giveUpKey(api: ServerApi, key: string, heirsKey: string): Promise<void> {
  const device = (await fetchDevices(api, key)).find(({ isThis }) => isThis) ?? refuseAnswer('this device');
  await useCode(api, await createCode(api, heirsKey), key);
  await signOutDevice(api, heirsKey, device);
}
