import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

const UNTAGGED = "the rest";

/** Prints how long each game's tests took. Tests run side by side, so the sum exceeds the run. */
export default class TimeReporter implements Reporter {
  private readonly totals = new Map<string, { tests: number; millis: number }>();

  onTestEnd({ tags }: TestCase, { duration }: TestResult): void {
    const group = tags[0] ?? UNTAGGED;
    const { tests, millis } = this.totals.get(group) ?? { tests: 0, millis: 0 };
    this.totals.set(group, { tests: tests + 1, millis: millis + duration });
  }

  onEnd(): void {
    if (this.totals.size > 0) console.log("\nSummed test time:");
    for (const [group, { tests, millis }] of [...this.totals].sort()) {
      const seconds = (millis / 1000).toFixed(0);
      console.log(`  ${group.padEnd(10)} ${seconds.padStart(4)} s in ${tests} tests`);
    }
  }

  printsToStdio(): boolean {
    return false;
  }
}
