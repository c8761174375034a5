<!-- Only compiled: the typings must take the first group and refuse the second. -->
<template>
  <yahtzee-game class="wide" lang="de" keep-holds roll-duration="300" />
  <yahtzee-game hide="undo hint" one-game share-url="/play" sort-dice dice-position="bottom" />
  <yahtzee-game
    @yahtzee-start="(event) => event.detail.state.round satisfies number"
    @yahtzee-action="(event) => event.detail.action === 'hint'"
    @yahtzee-store="(event) => event.detail.state.round satisfies number"
  />
  <yahtzee-die :value="4" held @yahtzee-die-toggle="(event) => event.detail.held satisfies boolean" />

  <!-- @vue-expect-error -->
  <yahtzee-game :rules="3" />
  <!-- @vue-expect-error -->
  <yahtzee-game @yahtzee-game-over="(event) => event.detail.points" />
  <!-- @vue-expect-error -->
  <yahtzee-game dice-position="left" />
  <!-- @vue-expect-error -->
  <yahtzee-game @yahtzee-action="(event) => event.detail.action === 'cheat'" />
</template>
