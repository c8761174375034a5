import { faceOf } from '../engine/die.js';
import type { GameState } from '../engine/types.js';
import { times } from '../rules/data.js';
import type { Cancel, Clock } from './clock.js';

/** How many random configurations the dice pass through. */
const FRAMES = 8;

interface RollAnimation {
  /** The state before the roll, which says which dice stay still. */
  before: GameState;
  sides: number;
  duration: number;
  /** Given false faces to show, the first of them at once. */
  onFrame(dice: GameState['dice']): void;
  onEnd(): void;
}

/** Passes the rolled dice through random faces. The engine has the result already; the screen doesn't until the end. */
export function animateRoll({ before, sides, duration, onFrame, onEnd }: RollAnimation, clock: Clock): Cancel {
  let { dice } = before;
  // Never the same face twice running, or a die would seem to stall.
  const otherFace = (face: number | null): number => (((face ?? 0) + faceOf(Math.random(), sides - 1) - 1) % sides) + 1;
  const nextFrame = (): void => {
    dice = dice.map((face, index) => (before.held[index] ? face : otherFace(face)));
    onFrame(dice);
  };

  // The faces change more slowly as the dice lose speed.
  const timers = times(FRAMES, (index) =>
    clock.after(duration * ((index + 1) / FRAMES) ** 1.25, index + 1 < FRAMES ? nextFrame : onEnd),
  );
  nextFrame();
  return () => timers.forEach((cancel) => cancel());
}
