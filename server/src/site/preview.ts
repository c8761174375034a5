// What a chat shows for a link. It follows from the link's form alone, so it can give away no name.
import type { FastifyRequest } from 'fastify';

export interface Preview {
  readonly title: string;
  readonly description: string;
}

const HOME: Preview = {
  title: 'Yahtzee!',
  description: 'Five dice and three rolls. Play alone, against the computer or with friends, with no sign-up.',
};
const GAME: Preview = {
  title: 'Join my game of Yahtzee',
  description: 'Open the link to take a seat. It plays in your browser, with no sign-up.',
};
const LEAGUE: Preview = {
  title: 'Join our Yahtzee league',
  description: 'One game a day, with the same dice for everybody. See who makes the most of them.',
};
const CHALLENGE: Preview = {
  title: 'Can you beat my Yahtzee score?',
  description: 'You get the same dice that I had. Open the link to play them.',
};

/** For the value of a link's `yahtzee` parameter, if it has one. */
export function previewOf(link: string | null): Preview {
  if (!link) return HOME;
  if (link.startsWith('league.')) return LEAGUE;
  return /^c\d*(\.|$)/.test(link) ? CHALLENGE : GAME;
}

const ADDRESS = /^https?:\/\/([\w.-]+|\[[\da-f:.]+\])(:\d+)?(\/[\w.~%-]+)*$/i;

/** The site's address as the visitor knows it, with no slash at its end. Anybody can forge these headers, so it may be none. */
export function addressOf({ protocol, host, headers }: FastifyRequest): string | undefined {
  const address = `${protocol}://${host}${headers['x-forwarded-prefix'] ?? ''}`.replace(/\/$/, '');
  return ADDRESS.test(address) ? address : undefined;
}
