import { expect, type Locator, type Page } from "@playwright/test";
import { Clock, skipUntil } from "../../support/clock.js";
import { centreOf, Fingers, type Point } from "../../support/touch.js";
import { openScene, type SceneOptions } from "../../support/games.js";
import { action, visit } from "../../support/page.js";

export interface SeatState {
  seat: number;
  down: number;
  up: number;
  top: string | null;
  turn: boolean;
  out: boolean;
}

/** The tests' own reading of the rule, to check the product's against. */
export function showsFive(seats: Pick<SeatState, "top">[]): boolean {
  const totals = new Map<string, number>();
  for (const { top } of seats) {
    const [character, count] = top?.split(/-(?=\d$)/) ?? [];
    if (character) totals.set(character, (totals.get(character) ?? 0) + Number(count));
  }
  return [...totals.values()].includes(5);
}

/** Plays Halli Galli as people do: by looking at the page and touching it. */
export class Table {
  readonly root: Locator;

  private constructor(
    readonly page: Page,
    readonly fingers: Fingers,
    readonly clock: Clock,
  ) {
    this.root = page.locator('[data-table="halli"]');
  }

  static async on(page: Page): Promise<Table> {
    return new Table(page, await Fingers.on(page), new Clock(page));
  }

  /** Opens the set-up with a query, taps Start, and waits for the deal. */
  async start(query: string, origin = ""): Promise<void> {
    await visit(this.page, `${origin}/halli?${query}`);
    await action(this.page, "start").tap();
    await this.skipTo("play");
  }

  async open(scene: string, options?: SceneOptions): Promise<void> {
    await openScene(this.page, "halli", scene, options);
  }

  /** Skips whatever comes before a phase: a deal, a countdown or a verdict. */
  async skipTo(phase: string): Promise<void> {
    await skipUntil(this.page, `[data-phase="${phase}"]`);
  }

  async phase(name: string): Promise<void> {
    await this.page.waitForFunction(
      (name) => document.querySelector(`[data-phase="${name}"]`),
      name,
      { timeout: 15_000 },
    );
  }

  seat(seat: number): Locator {
    return this.page.locator(`[data-seat="${seat}"]`);
  }

  pile(seat: number): Locator {
    return this.page.locator(`[data-pile="${seat}"]`);
  }

  zone(seat: number): Locator {
    return this.page.locator(`[data-zone="${seat}"]`);
  }

  seats(): Promise<SeatState[]> {
    return this.page.locator("[data-seat]").evaluateAll((seats) =>
      seats.map(({ dataset }) => ({
        seat: Number(dataset.seat),
        down: Number(dataset.down),
        up: Number(dataset.up),
        top: dataset.top ?? null,
        turn: "turn" in dataset,
        out: "out" in dataset,
      })),
    );
  }

  /** Waits until someone may flip, and says who. */
  async turn(): Promise<number> {
    await skipUntil(this.page, "[data-turn]");
    return Number(await this.page.locator("[data-turn]").getAttribute("data-seat"));
  }

  /** A point `distance` from the middle of a seat's pile, away from that `side` of the table. */
  async along(seat: number, distance: number, side = seat): Promise<Point> {
    const { x, y } = await centreOf(this.pile(seat));
    const angle = (side * Math.PI) / 2;
    return { x: x - distance * Math.cos(angle), y: y - distance * Math.sin(angle) };
  }

  /** A point on the bell: so many degrees clockwise from the bottom, at a share of its radius. */
  onBell(degrees: number, share: number): Promise<Point> {
    return this.page.locator(".dome").evaluate(
      (dome, [angle, share]) => {
        const { x, y, width } = dome.getBoundingClientRect();
        const radius = width / 2;
        return {
          x: x + radius * (1 - share * Math.sin(angle)),
          y: y + radius * (1 + share * Math.cos(angle)),
        };
      },
      [(degrees * Math.PI) / 180, share] as const,
    );
  }

  async swipe(seat: number, distance = 70, side = seat): Promise<void> {
    const [from, to] = await Promise.all([this.along(seat, 0), this.along(seat, distance, side)]);
    await this.fingers.press({ 0: from });
    await this.fingers.move(0, to);
    await this.fingers.liftAll();
  }

  /** Takes the next turn, and waits for the card to land. */
  async flip(): Promise<number> {
    const seat = await this.turn();
    const down = Number(await this.seat(seat).getAttribute("data-down"));
    await this.swipe(seat);
    await expect(this.seat(seat)).toHaveAttribute("data-down", String(down - 1));
    await skipUntil(this.page, "[data-table]:not(:has([data-turning]))");
    return seat;
  }

  /** Flips at least once, until there is a five or, with `five` false, until there is none. */
  async flipUntil(five: boolean): Promise<void> {
    do await this.flip();
    while (showsFive(await this.seats()) !== five);
  }

  async flipWhile(condition: () => Promise<boolean>): Promise<void> {
    while (await condition()) await this.flip();
  }

  /** Plays seat 1 against bots, with the waits skipped. With `rings`, it rings for every five. */
  async playUntil(isDone: () => Promise<boolean>, { rings = false } = {}): Promise<void> {
    const step = async () => {
      const seats = await this.seats();
      if (rings && showsFive(seats)) await this.ring(1);
      else if (seats[0]?.turn) await this.swipe(1);
      await this.clock.skipToNextTimer();
      return isDone();
    };
    await expect.poll(step, { intervals: [0], timeout: 100_000 }).toBe(true);
  }

  /** Rings for every five of a drill, 300 ms after it shows, until the times are given. */
  async drill(): Promise<void> {
    const bell = await centreOf(action(this.page, "ring"));
    const live = '.drill-table[data-state="idle"] [data-top]';
    for (;;) {
      await skipUntil(this.page, `${live}, .drill-times`);
      const now = await this.clock.hold();
      const cards = await this.page
        .locator(live)
        .evaluateAll((cards) => cards.map(({ dataset }) => ({ top: dataset.top ?? null })));
      await this.clock.advance(300);
      if (showsFive(cards)) await this.fingers.tap(bell, now + 300);
      await this.clock.release();
      // A short screen has the list, but hides it.
      if (await this.page.locator(".drill-times").count()) return;
      if (!showsFive(cards)) await this.clock.skipToNextTimer();
    }
  }

  async ring(seat: number, at?: number): Promise<void> {
    await this.fingers.tap(await centreOf(this.zone(seat)), at);
  }

  /** With the clock held and the bell open: closes the window, and stays in the verdict. */
  async judge(): Promise<void> {
    await this.clock.advance(300);
    await this.phase("verdict");
  }

  /** Rings, and stays in the verdict until the clock is released. */
  async ringAndHold(seat: number): Promise<void> {
    await this.ring(seat, (await this.clock.hold()) + 10);
    await this.judge();
  }

  /** Lets a held verdict run out. */
  async playOn(): Promise<void> {
    await this.clock.release();
    await skipUntil(this.page, '[data-table]:not([data-phase="verdict"])');
  }

  async pause(): Promise<void> {
    await this.page.keyboard.press("Enter");
    await this.phase("paused");
  }

  /** From the pause menu or the front page, through the countdown. */
  async resume(): Promise<void> {
    await action(this.page, "resume").tap();
    await this.skipTo("play");
  }

  /** Picks something from the pause menu that asks first. */
  async confirm(choice: Locator): Promise<void> {
    await choice.tap();
    await action(this.page, "confirm").tap();
  }

  /** From the result, whose buttons wait a moment for hands that are still playing. */
  async again(): Promise<void> {
    await skipUntil(this.page, ':not([inert]) > [data-action="again"]');
    await action(this.page, "again").tap();
    await this.skipTo("play");
  }

  async finishNow(): Promise<void> {
    await this.pause();
    await this.confirm(action(this.page, "finish"));
    await this.phase("over");
  }
}
