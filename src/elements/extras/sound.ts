import type { ReactiveController } from 'lit';
import { allAlike } from '../../rules/patterns.js';
import type { Table } from '../game/table.js';

/** Something that has a sound. */
type Cue = 'roll' | 'settle' | 'hold' | 'score' | 'moment' | 'end';

/** Seconds from now, pitch in hertz, and length in seconds. */
type Note = [start: number, pitch: number, length: number];

const tune = (step: number, length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [index * step, pitch, length]);

const cues: Record<Cue, () => Note[]> = {
  // Knocks that come further and further apart, and never twice the same.
  roll: () => [0, 1, 2, 3, 4, 5, 6].map((knock) => [0.035 * knock ** 1.4, 500 + Math.random() * 700, 0.035]),
  settle: () => tune(0.04, 0.05, 340, 260),
  hold: () => tune(0, 0.05, 740),
  score: () => tune(0.07, 0.16, 587, 880),
  moment: () => tune(0.08, 0.3, 587, 740, 988, 880, 1175),
  end: () => tune(0.13, 0.5, 440, 587, 659, 880, 740, 1175),
};

/** Short synthesised sounds. There is no audio context until the player has touched the game. */
export default class Sound implements ReactiveController {
  readonly #table: Table;
  #context?: AudioContext;

  constructor(table: Table) {
    this.#table = table;
    const { host, narrator, tumble } = table;
    host.addController(this);
    for (const type of ['click', 'keydown']) host.addEventListener(type, (event) => this.#wake(event), true);
    host.addEventListener('yahtzee-change', () => tumble.frame && this.#play('roll'));
    host.addEventListener('yahtzee-hold', () => this.#play('hold'));
    host.addEventListener('yahtzee-roll', ({ detail }) => this.#play(allAlike(detail.dice) ? 'moment' : 'settle'));
    host.addEventListener('yahtzee-score', ({ detail }) =>
      this.#play(detail.state.status === 'over' ? 'end' : narrator.celebrating ? 'moment' : 'score'),
    );
  }

  /** In each gesture, since Safari starts audio only then. */
  #wake({ isTrusted }: Event): void {
    if (!isTrusted || !this.#table.settings.on('sound') || typeof AudioContext === 'undefined') return;
    this.#context ??= new AudioContext();
    // A device without audio refuses, and the game goes on in silence.
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  #play(cue: Cue): void {
    const context = this.#context;
    if (!context || !this.#table.settings.on('sound')) return;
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

  hostDisconnected(): void {
    this.#context?.close().catch(() => {});
    this.#context = undefined;
  }
}
