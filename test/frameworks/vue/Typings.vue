<!-- Only compiled: the typings must take the first group and refuse the second. -->
<template>
  <yahtzee-game class="wide" lang="de" keep-holds roll-duration="300" />
  <yahtzee-die :value="4" held @yahtzee-die-toggle="(event) => event.detail.held satisfies boolean" />

  <!-- @vue-expect-error -->
  <yahtzee-game :rules="3" />
  <!-- @vue-expect-error -->
  <yahtzee-game @yahtzee-game-over="(event) => event.detail.points" />
</template>
