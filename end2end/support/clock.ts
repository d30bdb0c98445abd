import type { BrowserContext, Page } from "@playwright/test";

interface PageClock {
  /** How far the page's time is ahead of the real one. */
  skipped: number;
  heldAt: number | undefined;
  skip(millis: number): void;
  skipToNextTimer(): void;
  /** Skips `millis`, and fires each timer that is then due, once and at once. */
  fireWithin(millis: number): void;
  /** False if the timers run out first, or go on and on. */
  skipUntil(selector: string): Promise<boolean>;
  release(): void;
  /** Stops every timer, or lets them all go on. */
  freezeTimers(isFrozen: boolean): void;
}

declare global {
  interface Window {
    testClock?: PageClock;
  }
}

/** Runs in the page, before its own scripts. */
function takeOverTime() {
  interface Timer {
    due: number;
    handle?: number;
    fire: () => void;
  }
  // So that an idle page does not race through its long timeouts.
  const LONGEST_JUMP = 500;
  const MOST_JUMPS = 2_000;
  const realNow = performance.now.bind(performance);
  const [realSet, realClear] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  const timers = new Map<number, Timer>();
  let lastId = 0;
  let areFrozen = false;

  const now = () => realNow() + clock.skipped;
  const arm = (timer: Timer) => {
    realClear(timer.handle);
    if (!areFrozen) timer.handle = realSet(timer.fire, Math.ceil(timer.due - now()));
  };
  // By message, since a real timer would wait long enough for each step to be painted.
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(undefined);
    });
  const soonestFirst = () => [...timers.values()].sort((a, b) => a.due - b.due);
  const clock: PageClock = {
    skipped: 0,
    heldAt: undefined,
    skip(millis) {
      clock.skipped += Math.max(0, millis);
      soonestFirst().forEach(arm);
    },
    skipToNextTimer() {
      const [next] = soonestFirst();
      if (!next) return;
      const wait = next.due - now();
      clock.skip(Math.min(wait, LONGEST_JUMP));
      if (wait <= LONGEST_JUMP) next.fire();
    },
    fireWithin(millis) {
      clock.skip(millis);
      for (const [id, timer] of [...timers]) if (timers.has(id) && timer.due <= now()) timer.fire();
    },
    async skipUntil(selector) {
      for (let jumps = 0; !document.querySelector(selector); jumps++) {
        if (timers.size === 0 || jumps === MOST_JUMPS) return false;
        clock.skipToNextTimer();
        await nextTask();
      }
      return true;
    },
    release() {
      clock.skip((clock.heldAt ?? 0) - now());
      clock.heldAt = undefined;
    },
    freezeTimers(isFrozen) {
      areFrozen = isFrozen;
      soonestFirst().forEach(arm);
    },
  };
  const schedule =
    (repeats: boolean) =>
    (callback: () => void, delay = 0) => {
      const id = ++lastId;
      const timer: Timer = {
        due: now() + delay,
        fire() {
          realClear(timer.handle);
          timer.due = now() + delay;
          if (repeats) arm(timer);
          else timers.delete(id);
          callback();
        },
      };
      timers.set(id, timer);
      arm(timer);
      return id;
    };
  const cancel = (id: number) => {
    realClear(timers.get(id)?.handle);
    timers.delete(id);
  };

  // The village's link would take each jump for a silence, so a page on this clock plays alone.
  const isVillageLink = (url: unknown) => /\/api\/village\/(socket|poll)$/.test(String(url));
  const realFetch = window.fetch.bind(window);
  window.fetch = (input, init) =>
    isVillageLink(input instanceof Request ? input.url : input)
      ? new Promise(() => undefined)
      : realFetch(input, init);
  window.WebSocket = new Proxy(WebSocket, {
    construct(Real, args: [string]) {
      if (isVillageLink(args[0])) throw new Error("this page plays alone");
      return new Real(...args);
    },
  });

  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", {
    get(this: Event) {
      return (stamp?.get?.call(this) as number) + clock.skipped;
    },
  });
  performance.now = () => clock.heldAt ?? now();
  Object.assign(window, {
    testClock: clock,
    setTimeout: schedule(false),
    setInterval: schedule(true),
    clearTimeout: cancel,
    clearInterval: cancel,
  });
}

/**
 * Holds and moves a page's time, so that a test can act inside a 200 ms window however busy the
 * machine is, and need not sit through a deal. Playwright's own clock would overwrite the
 * timestamps that a test gives its touches.
 */
export class Clock {
  constructor(private readonly page: Page) {}

  static async install(context: BrowserContext): Promise<void> {
    await context.addInitScript(takeOverTime);
  }

  /** Stops time, and returns it in milliseconds since 1970 for stamping touches. */
  hold(): Promise<number> {
    return this.page.evaluate(() => {
      if (!window.testClock) throw new Error("this page runs in real time");
      window.testClock.heldAt = performance.now();
      return performance.timeOrigin + performance.now() - window.testClock.skipped;
    });
  }

  /** Every page that loads from now on begins with its time held. */
  async holdFromLoad(): Promise<void> {
    await this.page.addInitScript(() => {
      if (window.testClock) window.testClock.heldAt = performance.now();
    });
  }

  /** Time that is held stays held. */
  async advance(millis: number): Promise<void> {
    await this.page.evaluate((millis) => {
      const clock = window.testClock;
      if (!clock) throw new Error("this page runs in real time");
      if (clock.heldAt === undefined) clock.skip(millis);
      else clock.heldAt += millis;
    }, millis);
  }

  async skipToNextTimer(): Promise<void> {
    await this.page.evaluate(() => window.testClock?.skipToNextTimer());
  }

  /** No timer fires during `steps`, so that they are quick to the page however busy the machine is. */
  async atOnce(steps: () => Promise<void>): Promise<void> {
    const freeze = (isFrozen: boolean) => window.testClock?.freezeTimers(isFrozen);
    await this.page.evaluate(freeze, true);
    await steps();
    await this.page.evaluate(freeze, false);
  }

  /** Fires every timer that is due within ten seconds. Time that is held stays where it is. */
  async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      // Twice, since one timer's work often sets another.
      for (let round = 0; round < 2; round++) {
        window.testClock?.skip(10_000);
        await new Promise((resolve) => setTimeout(resolve));
        await new Promise(requestAnimationFrame);
      }
    });
  }

  async release(): Promise<void> {
    await this.page.evaluate(() => window.testClock?.release());
  }
}

/**
 * Jumps from timer to timer until an element matches `selector`. A page that runs in real time, as
 * in a room, just waits for it.
 */
export async function skipUntil(page: Page, selector: string): Promise<void> {
  const skip = (selector: string) => window.testClock?.skipUntil(selector);
  const hasMatched = await page.evaluate(skip, selector);
  if (!hasMatched) await page.locator(selector).first().waitFor({ state: "attached" });
}
