// Questions and answers on the standard input and output.
import { createInterface } from 'node:readline';

/** Thrown when the player quits or the input ends. */
export class Quit extends Error {}

/** Thrown for an answer that deserves another try. Its message is for the player. */
export class BadAnswer extends Error {}

export class Prompt {
  readonly #input = createInterface({ input: process.stdin, crlfDelay: Infinity });
  // The iterator queues lines, where question() would drop those that a pipe delivers early.
  readonly #lines = this.#input[Symbol.asyncIterator]();
  readonly #report: () => string;

  /** `report` gives the text that "?" prints. */
  constructor(report: () => string) {
    this.#report = report;
  }

  /** Asks until `read` accepts the answer, which it gets trimmed and in lower case. */
  async ask<Answer>(question: string, read: (answer: string) => Answer): Promise<Answer> {
    for (;;) {
      process.stdout.write(`${question} `);
      const { value = '', done } = await this.#lines.next();
      // Only a terminal echoes what is typed.
      if (done || !process.stdin.isTTY) console.log(value);
      const answer = value.trim().toLowerCase();
      if (done || answer === 'q' || answer === 'quit') throw new Quit();
      try {
        if (answer !== '?' && answer !== 'report') return read(answer);
        console.log(`\n${this.#report()}\n`);
      } catch (error) {
        if (!(error instanceof BadAnswer)) throw error;
        console.log(error.message);
      }
    }
  }

  close(): void {
    this.#input.close();
  }
}
