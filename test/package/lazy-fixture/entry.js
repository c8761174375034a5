// A small program shaped like the game: lazy chunks that share state with the entry and a module with each other.
import { html, render } from 'lit';
import { count } from './counter.js';

globalThis.entryRuns = (globalThis.entryRuns ?? 0) + 1;
render(html`<p>würfeln 🎲</p>`, document.body);

export const loadLeft = () => import('./left.js');
export const loadRight = async () => (await import('./right.js')).default;
export const loadShared = () => import('./shared.js');
export const readCount = () => count;
