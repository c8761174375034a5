import type { Invitation, Person } from '../../online/player-protocol.js';
import type { Pace } from '../../online/protocol.js';
import { randomId, type ServerError } from '../../online/server-api.js';
import type { RulesInput } from '../../rules/types.js';
import { chooseName } from '../../state/choices.js';
import { actOnce } from './act-once.js';
import type { Play } from './play.js';
import { hasEnded, ownPlace } from './summary.js';

/** After these refusals, a guest has no seat left to give up. */
const NO_SEAT = ['unknown-game', 'bad-token', 'not-playing', 'away'];

/** What a player asks of the server apart from their moves. One is on its way at a time, and none is sent again unasked. */
export class Requests {
  isAsking = false;

  constructor(private readonly play: Play) {}

  create(rules: RulesInput, pace: Pace, name?: string): void {
    void this.#ask(async () => this.play.openGame(await this.#create(rules, pace, name)));
  }

  /** Takes a seat in the open game. */
  join(name?: string): void {
    const { play } = this;
    const { api, seats, poller, invitations } = play.player;
    const open = play.open!;
    const startsItself = invitations.some(({ game }) => game === open.id) || undefined;
    void this.#ask(async () => {
      await this.#introduce(name);
      const key = await api.takeSeat(open.id, name, open.joinId).catch(async (error) => {
        // It may be only the answer that was lost.
        await poller.refresh();
        return seats.in(open.id) ?? Promise.reject(error);
      });
      seats.add(open.id, key);
      seats.change(open.id, { startsItself });
      open.joinId = randomId();
      if (open === play.open) play.memory.opened(open.id);
      // The stream has to be opened anew to count the seat as here.
      open.connection.reconnect();
      await open.connection.catchUp();
    });
  }

  accept({ game }: Invitation): void {
    if (this.isAsking) return;
    this.play.openGame(game);
    this.join();
  }

  /** Invites an opponent to a new game, unless either of the two has invited the other already. */
  playAgain({ player }: Person, rules: RulesInput, pace: Pace): void {
    const { play } = this;
    const { api, poller, identity } = play.player;
    void this.#ask(async () => {
      await poller.refresh();
      const theirs = play.player.invitations.find(({ from }) => from.player === player);
      const ours = identity.me?.games.find(
        ({ status, invited }) =>
          status === 'lobby' && invited.some((person) => person.player === player && !person.hasDeclined),
      );
      const known = theirs ?? ours;
      if (known) return play.openGame(known.game);
      const game = await this.#create(rules, pace);
      try {
        await api.request('POST', `/games/${game}/invitations`, { player });
        await poller.refresh();
      } finally {
        // Without the invitation, the lobby still has its link.
        play.openGame(game);
      }
    });
  }

  /** With `blocks`, the sender's further invitations are stopped too. */
  decline({ game, from }: Invitation, blocks: boolean = false): void {
    const { play } = this;
    void this.#ask(async () => {
      await play.player.api.request('DELETE', `/me/invitations/${game}`);
      if (blocks) await play.player.api.request('PUT', `/me/blocks/${from.player}`);
      if (play.open?.id === game) play.backToOwnGame();
    });
  }

  setBlocked({ player }: Person, isBlocked: boolean): void {
    void this.#ask(() => this.play.player.api.request(isBlocked ? 'PUT' : 'DELETE', `/me/blocks/${player}`));
  }

  /** Corrects the player's name, in the open game and for those to come. */
  rename(name: string): void {
    this.play.act({ type: 'rename', name });
    void this.#ask(() => this.#introduce(name));
  }

  /** Takes a game off the list, and leaves it if it is unfinished. */
  removeGame(game: string): void {
    const { play } = this;
    const { api, seats } = play.player;
    void this.#ask(async () => {
      const seat = seats.in(game);
      const mustLeave = seat?.token && !hasEnded(seat) && !ownPlace(seat)?.away;
      const request = !seat?.token
        ? api.request('DELETE', `/me/games/${game}`)
        : mustLeave && actOnce(api, game, { type: 'leave' });
      try {
        await request;
      } catch (error) {
        if (!NO_SEAT.includes((error as ServerError).code)) throw error;
      }
      if (play.open?.id === game) play.closeGame();
      seats.remove(game);
    });
  }

  async #create(rules: RulesInput, pace: Pace, name?: string): Promise<string> {
    const { api, seats } = this.play.player;
    await this.#introduce(name);
    const { game, ...key } = await api.createGame(rules, pace, name);
    seats.add(game, key);
    this.play.memory.opened(game);
    return game;
  }

  /** Makes a typed name that of the person at this screen, who gets a key if they have none. */
  async #introduce(name?: string): Promise<void> {
    const { identity, storage } = this.play.player;
    if (!name || storage.isGuest) return;
    chooseName(this.play.display.store, name);
    if (!identity.isGuest) await identity.account.signUp(name);
  }

  async #ask(request: () => Promise<unknown>): Promise<void> {
    const { play } = this;
    if (this.isAsking) return;
    this.isAsking = true;
    play.dismissProblem();
    const failure = await request().then(
      () => undefined,
      (error: ServerError) => error,
    );
    // After a failure too, since it may be only the answer that was lost.
    const refreshed = play.player.poller.refresh();
    if (failure) play.refused(failure);
    else await refreshed;
    this.isAsking = false;
    play.update();
  }
}
