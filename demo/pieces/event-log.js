// Lists the elements' events as they reach the document, newest first.
const TYPES = ['die-toggle', 'category-select', 'change', 'roll', 'hold', 'score', 'game-over', 'error'];
const LIMIT = 100;

const list = document.querySelector('#events ol');
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

function log({ type, detail: { state, ...rest } }) {
  // The whole state would drown the rest.
  const facts = Object.keys(rest).length ? rest : { status: state.status, round: state.round };
  const words = Object.entries(facts).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const item = document.createElement('li');
  item.append(element('b', type), ' ', element('span', words.join(', ')));
  list.prepend(item);
  list.children[LIMIT]?.remove();
}

for (const type of TYPES) document.addEventListener(`yahtzee-${type}`, log);
document.querySelector('#events button').addEventListener('click', () => list.replaceChildren());
