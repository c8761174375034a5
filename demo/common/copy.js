// Makes the button of each `.snippet` on the page copy its code.
for (const snippet of document.querySelectorAll('.snippet')) {
  const code = snippet.querySelector('code');
  const status = snippet.querySelector('[role="status"]');
  let timer;

  snippet.querySelector('button').addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.textContent = 'Copied';
    } catch {
      // A page served over plain HTTP has no clipboard, and a visitor may refuse it.
      getSelection().selectAllChildren(code);
      status.textContent = 'Selected: copy it with Ctrl+C or ⌘C';
    }
    clearTimeout(timer);
    timer = setTimeout(() => (status.textContent = ''), 4000);
  });
}
