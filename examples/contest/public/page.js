const [template] = document.getElementsByTagName('template');
const [leaderboard] = document.getElementsByTagName('ol');
const [game] = document.importNode(template.content, true).querySelectorAll('yahtzee-game');
const [form] = game.getElementsByTagName('form');
const [output] = form.getElementsByTagName('output');

/** @param {{ name: string, total: number }[]} entries */
function showLeaderboard(entries) {
  const rows = entries.map(({ name, total }) => {
    const row = document.createElement('li');
    // A name comes from a stranger, so it goes in as text. <bdi> keeps a right-to-left one from moving the total.
    row.append(Object.assign(document.createElement('bdi'), { textContent: name }), `: ${total}`);
    return row;
  });
  leaderboard.replaceChildren(...rows);
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  try {
    const response = await fetch('contest', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ name: new FormData(form).get('name'), save: game.engine.toJSON() }),
    });
    const { error, entries } = await response.json();
    output.value = error ?? 'You are on the leaderboard.';
    if (entries) showLeaderboard(entries);
  } catch {
    output.value = 'The server did not answer. Your game is kept, so try again later.';
  }
});

const { rules, seed, entries } = await (await fetch('contest')).json();
game.setAttribute('rules', rules);
game.setAttribute('seed', seed);
template.replaceWith(game);
showLeaderboard(entries);
