import 'yahtzee-elements';

const [game, button, output] = ['yahtzee-game', 'button', 'output'].map((tag) => document.createElement(tag));
let clicks = 0;

function render() {
  Object.assign(game, { rules: { extends: 'official', rolls: 4 }, players: ['Ann'], rollDuration: 0 });
  button.textContent = `Clicks: ${clicks++}`;
}

game.addEventListener('yahtzee-game-over', (event) => (output.textContent = event.detail.state.cards[0].total));
button.addEventListener('click', render);
render();
document.getElementById('app').append(game, button, output);
