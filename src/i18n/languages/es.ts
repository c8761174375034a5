import type { Messages } from '../types.js';
export const messages = {} as Messages;
