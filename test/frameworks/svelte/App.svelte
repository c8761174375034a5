<script lang="ts">
  import 'yahtzee-elements/svelte';

  let clicks = $state(0);
  let total = $state<number>();
</script>

<yahtzee-game
  rules={{ extends: 'official', rolls: 4 }}
  players={['Ann']}
  roll-duration={0}
  onyahtzee-game-over={(event) => (total = event.detail.state.cards[0].total)}
></yahtzee-game>
<button onclick={() => clicks++}>Clicks: {clicks}</button>
<output>{total}</output>
