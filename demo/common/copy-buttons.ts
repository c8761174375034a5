// Makes the button of each `.snippet` on the page copy its code.
import { findElement } from './dom.js';

for (const snippet of document.querySelectorAll('.snippet')) {
  const code = findElement('code', HTMLElement, snippet);
  const status = findElement('[role="status"]', HTMLElement, snippet);
  let timer: number | undefined;

  findElement('button', HTMLButtonElement, snippet).addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.textContent = 'Copied';
    } catch {
      // A page served over plain HTTP has no clipboard, and a visitor may refuse it.
      getSelection()?.selectAllChildren(code);
      status.textContent = 'Selected: copy it with Ctrl+C or ⌘C';
    }
    clearTimeout(timer);
    timer = window.setTimeout(() => (status.textContent = ''), 4000);
  });
}
