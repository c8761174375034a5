import type { Narrator } from '../message/narrator.js';

/** Copies a result. Returns false, and tells the player to copy it by hand, where the page may not use the clipboard. */
export async function copyResult(text: string, narrator: Narrator): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    narrator.remark((t) => t.text('copied'));
    return true;
  } catch {
    narrator.remark((t) => t.text('copyThis'));
    return false;
  }
}
