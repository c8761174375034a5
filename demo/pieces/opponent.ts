import type { ComputerLevel, PlayerInput } from 'yahtzee-elements/engine';

const LEVELS: [level: ComputerLevel | undefined, label: string][] = [
  [undefined, 'Nobody'],
  ['easy', 'An easy computer'],
  ['medium', 'A medium computer'],
  ['expert', 'An expert computer'],
];

/** Fills a list with opponents. Returns the function that gives the players for the one that is chosen. */
export function offerOpponents(select: HTMLSelectElement): () => PlayerInput[] {
  select.append(...LEVELS.map(([level, label]) => new Option(label, level ?? '')));
  return () => {
    const [computer] = LEVELS[select.selectedIndex];
    return computer ? [{}, { computer }] : [{}];
  };
}
