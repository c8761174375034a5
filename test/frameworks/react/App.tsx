import { useState } from 'react';
import 'yahtzee-elements/react';

export function App() {
  const [clicks, setClicks] = useState(0);
  const [total, setTotal] = useState<number>();
  return (
    <>
      <yahtzee-game
        rules={{ extends: 'official', rolls: 4 }}
        players={['Ann']}
        roll-duration={0}
        onyahtzee-game-over={(event) => setTotal(event.detail.state.cards[0].total)}
      />
      <button onClick={() => setClicks(clicks + 1)}>Clicks: {clicks}</button>
      <output>{total}</output>
    </>
  );
}
