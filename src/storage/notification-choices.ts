// What the person at this browser has said about each server's notifications.
import { formatNumber, listOf, objectWith, optional, parseChecked, text } from './checks.js';
import type { Format } from './stored-value.js';

/** A server has one from the moment that its notifications are first offered. */
export interface NotificationChoice {
  readonly server: string;
  /** Present while they are on: where the server was last told to send them. */
  readonly endpoint?: string;
}

export interface NotificationChoices {
  readonly format: 1;
  readonly choices: readonly NotificationChoice[];
}

const shape = objectWith({
  format: formatNumber(1),
  choices: listOf(objectWith({ server: text, endpoint: optional(text) })),
});

export const notificationChoicesFormat: Format<NotificationChoices> = {
  empty: { format: 1, choices: [] },
  parse: (json) => parseChecked(json, 'notifications', shape),
};
