<script setup lang="ts">
import { ref } from 'vue';
import 'yahtzee-elements/vue';

const clicks = ref(0);
const total = ref<number>();
</script>

<template>
  <yahtzee-game
    :rules="{ extends: 'official', rolls: 4 }"
    :players="['Ann']"
    :roll-duration="0"
    @yahtzee-game-over="total = $event.detail.state.cards[0].total"
  />
  <button @click="clicks++">Clicks: {{ clicks }}</button>
  <output>{{ total }}</output>
</template>
