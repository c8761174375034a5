import type { MatchEvent } from '../../match/types.js';
import type { Celebration } from '../../state/narrator.js';
import { isWorthCelebrating } from '../../state/sentences.js';

/** Something that has a sound. */
type Cue = 'roll' | 'settle' | 'hold' | 'score' | 'moment' | 'end' | 'turn';

/** Seconds from now, pitch in hertz, and length in seconds. */
type Note = [start: number, pitch: number, length: number];

const tune = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [index * step, pitch, length]);

/** On, off, on: the vibration that goes with a celebration across the whole board. */
const BUZZ_MS = [70, 50, 70, 50, 180];

const cues: Record<Cue, () => Note[]> = {
  // Knocks that come further and further apart, and never twice the same.
  roll: () => [0, 1, 2, 3, 4, 5, 6].map((knock) => [0.035 * knock ** 1.4, 500 + Math.random() * 700, 0.035]),
  settle: () => tune(0.04, 0.05, 340, 260),
  hold: () => tune(0, 0.05, 740),
  score: () => tune(0.07, 0.16, 587, 880),
  moment: () => tune(0.08, 0.3, 587, 740, 988, 880, 1175),
  end: () => tune(0.13, 0.5, 440, 587, 659, 880, 740, 1175),
  // A doorbell, which waits for the sound of the box that has just been written.
  turn: () => [
    [0.3, 1319, 0.45],
    [0.52, 1047, 0.8],
  ],
};

/** `celebrated` says whether the screen is celebrating, which at the end of a game depends on the score. */
function cueFor(event: MatchEvent, celebrated: boolean): Cue | undefined {
  switch (event.type) {
    case 'roll-started':
      return event.animated ? 'roll' : undefined;
    case 'roll-settled':
      return isWorthCelebrating(event) ? 'moment' : 'settle';
    case 'held':
      return 'hold';
    case 'scored':
      if (event.state.status === 'over' && celebrated) return 'end';
      return isWorthCelebrating(event) ? 'moment' : 'score';
  }
}

/** Short synthesised sounds. There is no audio context until the player has touched the game. */
export class Sound {
  readonly #isOn: () => boolean;
  #context?: AudioContext;

  constructor(host: EventTarget, isOn: () => boolean) {
    this.#isOn = isOn;
    for (const type of ['click', 'keydown']) host.addEventListener(type, (event) => this.#wake(event), true);
  }

  hear(event: MatchEvent, celebration?: Celebration['size']): void {
    const cue = cueFor(event, !!celebration);
    if (!cue || !this.#context || !this.#isOn()) return;
    this.play(cue);
    if (celebration === 'board' && (cue === 'moment' || cue === 'end')) navigator.vibrate?.(BUZZ_MS);
  }

  /** In each gesture, since Safari starts audio only then. */
  #wake({ isTrusted }: Event): void {
    if (!isTrusted || !this.#isOn() || typeof AudioContext === 'undefined') return;
    this.#context ??= new AudioContext();
    // A device without audio refuses, and the game goes on in silence.
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  play(cue: Cue): void {
    const context = this.#context;
    if (!context || !this.#isOn()) return;
    for (const [delay, pitch, length] of cues[cue]()) {
      const start = context.currentTime + delay;
      const tone = context.createOscillator();
      const volume = context.createGain();
      tone.type = 'triangle';
      tone.frequency.value = pitch;
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(0.16, start + 0.004);
      volume.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + length);
    }
  }

  close(): void {
    this.#context?.close().catch(() => {});
    this.#context = undefined;
  }
}
