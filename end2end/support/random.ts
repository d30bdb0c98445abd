/** Numbers from 0 up to 1, the same for the same seed. */
export class Random {
  constructor(private state: number) {}

  /** A linear congruential step, of which only the high bits matter. */
  next(): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return this.state / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + this.next() * (most - least);
  }

  pick<T>(choices: T[]): T | undefined {
    return choices[Math.floor(this.next() * choices.length)];
  }
}
