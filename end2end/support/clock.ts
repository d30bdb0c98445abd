import type { Page } from "@playwright/test";

declare global {
  interface Window {
    testClock: { heldAt: number | undefined; ahead: number };
  }
}

/**
 * Holds and moves the page's `performance.now()`, so that a test can act inside a 200 ms window
 * however busy the machine is. Playwright's own clock would overwrite events' timestamps too.
 */
export class Clock {
  private constructor(private readonly page: Page) {}

  static async install(page: Page): Promise<Clock> {
    await page.addInitScript(() => {
      const real = performance.now.bind(performance);
      window.testClock = { heldAt: undefined, ahead: 0 };
      performance.now = () => (window.testClock.heldAt ?? real()) + window.testClock.ahead;
    });
    return new Clock(page);
  }

  /** Stops time, and returns it in milliseconds since 1970 for stamping touches. */
  hold(): Promise<number> {
    return this.page.evaluate(() => {
      window.testClock.heldAt ??= performance.now() - window.testClock.ahead;
      return performance.timeOrigin + performance.now();
    });
  }

  async advance(millis: number): Promise<void> {
    await this.page.evaluate((millis) => {
      window.testClock.ahead += millis;
    }, millis);
  }

  /** Goes back to real time, once that has caught up. */
  async release(): Promise<void> {
    await this.page.waitForFunction(() => new Event("now").timeStamp >= performance.now());
    await this.page.evaluate(() => {
      window.testClock = { heldAt: undefined, ahead: 0 };
    });
  }
}
