import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { TOUCHABLE, targets } from "../support/glass.js";
import { Random } from "../support/random.js";
import { Fingers, type Point } from "../support/touch.js";

/** One touch event. A gesture is a list of them, and three fingers' lists are shuffled together. */
type Motion = "lift" | "wait" | { press: Point } | { move: Point };

/** Where it aims, each with its share of the gestures. The rest land anywhere at all. */
const AIMS: [share: number, selector: string][] = [
  [0.3, "[data-table] :is([data-lit], .primary, [data-stone]:enabled, [data-turn] [data-pile])"],
  [0.25, "[data-table] [data-turn] :is(.hand-card, [data-pile])"],
  [0.33, `[data-table] :is(${TOUCHABLE}):not(a, [data-action=pause], [data-action=set-up])`],
  [0.02, `:is(${TOUCHABLE}):not([target], [type=file])`],
];

/** DevTools may never answer for a touch that was sent as the page changed. */
function orSoon(touch: Promise<void>): Promise<void> {
  return Promise.race([touch, setTimeout(3_000, undefined, { ref: false })]);
}

/** Three fingers that tap, drum, drag and rest, each without regard to the others. */
export class Monkey {
  gestures = 0;
  private readonly plans: Motion[][] = [[], [], []];

  private constructor(
    private readonly page: Page,
    private readonly fingers: Fingers,
    readonly random: Random,
  ) {}

  static async on(page: Page, seed: number): Promise<Monkey> {
    return new Monkey(page, await Fingers.on(page), new Random(seed));
  }

  async play(millis: number): Promise<void> {
    for (const end = Date.now() + millis; Date.now() < end;) {
      const id = Math.floor(this.random.between(0, this.plans.length));
      const plan = this.plans[id] ?? [];
      if (plan.length === 0) plan.push(...(await this.invent()));
      const motion = plan.shift();
      await orSoon(this.make(id, motion));
    }
  }

  private async make(id: number, motion: Motion | undefined): Promise<void> {
    if (motion === "lift") await this.fingers.lift(id);
    else if (typeof motion === "object" && "press" in motion)
      await this.fingers.press({ [id]: motion.press });
    else if (typeof motion === "object") await this.fingers.move(id, motion.move);
  }

  /** Sometimes as the system takes them, for a gesture of its own. */
  async handsOff(): Promise<void> {
    for (const plan of this.plans) plan.length = 0;
    await orSoon(this.fingers.liftAll(this.random.next() < 0.3 ? "touchCancel" : "touchEnd"));
    // Playwright cannot aim at a page that the monkey has pinched.
    await this.fingers.zoomOut();
  }

  /** With the fingers still down. */
  async reload(): Promise<void> {
    // A link that it has just tapped may get there first.
    await this.page.reload().catch(() => this.page.waitForLoadState());
  }

  private async invent(): Promise<Motion[]> {
    this.gestures++;
    const [from, dice] = [await this.aim(), this.random.next()];
    const tap: Motion[] = [{ press: from }, "lift"];
    if (dice < 0.5) return tap;
    if (dice < 0.6) return [...tap, ...tap];
    if (dice < 0.65) return [{ press: from }, ...Array<Motion>(25).fill("wait"), "lift"];
    const to = dice < 0.75 ? await this.aim() : this.near(from);
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return [{ press: from }, { move: halfway }, { move: to }, "lift"];
  }

  private async aim(): Promise<Point> {
    let dice = this.random.next();
    const [, selector] = AIMS.find(([share]) => (dice -= share) < 0) ?? [];
    // The page may be on its way to another.
    const found = selector ? await targets(this.page, selector).catch(() => []) : [];
    const { width, height } = this.page.viewportSize() ?? { width: 0, height: 0 };
    const anywhere = { x: this.random.between(0, width), y: this.random.between(0, height) };
    const { x, y } = this.random.pick(found) ?? anywhere;
    return { x, y };
  }

  private near({ x, y }: Point): Point {
    const [angle, length] = [this.random.between(0, 2 * Math.PI), this.random.between(10, 160)];
    return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
  }
}
