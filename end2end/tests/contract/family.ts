// What a family does to a screen, tried on any scene of any game.
import type { Page } from "@playwright/test";
import { type Clock, skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { openScene, readScene } from "../../support/games.js";
import { bareCloth, screenState, type Target, targets } from "../../support/glass.js";
import { action, doubleTap, finishNow, keepWindowed, visit } from "../../support/page.js";
import { Random } from "../../support/random.js";
import type { Server } from "../../support/server.js";
import { expectStoredAsShown } from "../../support/stored.js";
import { Fingers } from "../../support/touch.js";

const BUTTON = "button:not([data-own-press], [data-repeats])";
const IN_PLAY = `:is(${BUTTON}, [data-zone]):not([data-action=pause], [data-action=skin])`;
/** Likely to move the game on. */
const INVITING = `${IN_PLAY}:is([data-lit], .primary)`;
const MOVES = 5;
/** From a paused game to the next one's start. */
const ENDING = ["finish", "confirm", "again"];

interface Step {
  /** A tap, or else Enter on the pause button, which a race guards from taps. */
  tap?: Target;
  endsGame: boolean;
  then: string[];
}

/** So that a covered hand lies the same way, and a rematch is dealt the same, in every run. */
function removeChance() {
  let state = 1;
  crypto.getRandomValues = <T extends ArrayBufferView | null>(array: T) => {
    const bytes = array as Uint8Array;
    bytes.forEach((_, index) => (bytes[index] = state = (state * 75) % 65_537));
    return array;
  };
}

/** One run of a scene, in which time passes only between steps. */
class Run {
  private constructor(
    private readonly page: Page,
    private readonly clock: Clock,
    private readonly hasBots: boolean,
  ) {}

  static async of(page: Page, clock: Clock, game: string, scene: string): Promise<Run> {
    await openScene(page, game, scene);
    await clock.settle();
    return new Run(
      page,
      clock,
      readScene(game, scene).seats.some(({ bot }) => bot),
    );
  }

  /** Lets a move be shown. A bot thinks in real time, so with one at the table the game waits. */
  async passTime(isOver = false): Promise<void> {
    if (isOver || !this.hasBots) await this.clock.advance(4_000);
    await this.clock.settle();
  }

  /** Anything that has been opened over the table is closed first. */
  async pause(): Promise<void> {
    if (await this.page.locator("[data-table] dialog[open]").isVisible())
      await this.page.keyboard.press("Escape");
    await action(this.page, "pause").press("Enter");
  }

  /** Taps its way through a few moves and out of the game, and notes what each tap led to. */
  async explore(fingers: Fingers, seed: number): Promise<Step[]> {
    const [steps, random]: [Step[], Random] = [[], new Random(seed)];
    const take = async (tap?: Target, endsGame = false) => {
      const clicks = await this.page.evaluate(() => window.clicks);
      await (tap ? fingers.tap(tap) : this.pause());
      // The browser's own click may come a while after the finger has lifted.
      if (tap && ENDING.includes(tap.name))
        await this.page.waitForFunction((before) => window.clicks > before, clicks);
      await this.passTime(endsGame);
      steps.push({ tap, endsGame, then: await screenState(this.page) });
    };
    const isOver = async () => (await this.page.locator("[data-winners]").count()) > 0;
    while (steps.length < MOVES && !(await isOver())) {
      const inviting = random.next() < 0.8 ? await targets(this.page, INVITING) : [];
      const all = await targets(this.page, `[data-table] ${IN_PLAY}`);
      const tap = random.pick(inviting) ?? random.pick(all);
      if (!tap) break;
      await take(tap);
    }
    if (!(await isOver())) await take();
    for (const name of ENDING) {
      const [tap] = await targets(this.page, `[data-action="${name}"]`);
      if (tap) await take(tap, name === "confirm");
    }
    return steps;
  }

  async repeat(steps: Step[], manner: string, tap: (target: Target) => Promise<void>) {
    for (const [index, step] of steps.entries()) {
      await (step.tap ? tap(step.tap) : this.pause());
      const name = `${manner}, step ${index + 1}: ${step.tap?.name ?? "pause"}`;
      await this.passTime(step.endsGame);
      await expect.poll(() => screenState(this.page), name).toEqual(step.then);
    }
  }
}

declare global {
  interface Window {
    clicks: number;
  }
}

function countClicks() {
  window.clicks = 0;
  addEventListener("click", () => window.clicks++);
}

async function resume(page: Page) {
  await action(page, "resume").tap();
  await skipUntil(page, '[data-table]:not([data-phase="paused"])');
}

/** The game outlasts a reload and moves to a second tab, unless it is over. Then it is gone. */
async function expectOneGame(page: Page, clock: Clock, server: Server, game: string) {
  const before = await screenState(page);
  const isOver = (await page.locator("[data-winners]").count()) > 0;
  for (const uncover of await page.locator("[data-action=cover], button.covered").all())
    if (await uncover.isVisible()) await uncover.dispatchEvent("click");
  await visit(page, `/${game}`);
  if (!isOver) {
    await resume(page);
    await clock.settle();
    await expect.poll(() => screenState(page)).toEqual(before);

    const other = await page.context().newPage();
    await visit(other, `/${game}`);
    await resume(other);
    await expect(page.locator("[data-taken]")).toBeVisible();
    await finishNow(other);
    await expectStoredAsShown(other, server);
  }
  await expect(page.locator('[data-table], [data-action="resume"]')).toHaveCount(0);
}

export function declareFamilyTests(game: string, scene: string): void {
  test.describe(`${game}, from ${scene}`, { tag: `@${game}` }, () => {
    test.beforeEach(async ({ page, clock }) => {
      await clock.holdFromLoad();
      await keepWindowed(page);
    });

    test("a resting finger changes nothing, and a double tap does what one does", async ({
      page,
      clock,
    }) => {
      await page.addInitScript(removeChance);
      await page.addInitScript(countClicks);
      // The same id would otherwise be stored with several endings.
      await page.route("/api/record_game", () => undefined);
      const begin = async () => {
        await page.goto("/about");
        await page.evaluate("localStorage.clear()");
        return Run.of(page, clock, game, scene);
      };
      const fingers = await Fingers.on(page);
      const steps = await (await begin()).explore(fingers, scene.length);
      expect(steps.at(-1)?.tap?.name).toBe("again");

      let run = await begin();
      await run.repeat(steps, "a double tap", (target) => doubleTap(page, fingers, target));

      run = await begin();
      const before = await screenState(page);
      await fingers.press({ 1: await bareCloth(page) });
      expect(await screenState(page)).toEqual(before);
      await run.repeat(steps, "beside a resting finger", (target) => fingers.tap(target));
      await fingers.lift(1);
      await clock.settle();
      expect(await screenState(page)).toEqual(steps.at(-1)?.then);
    });

    test("a reload shows the same game, and a second tab cannot fork it", async ({
      page,
      clock,
      server,
    }) => {
      const run = await Run.of(page, clock, game, scene);
      await run.passTime();
      // Less than a move takes, and enough to show on a clock.
      await clock.advance(1_100);
      await clock.settle();
      await expectOneGame(page, clock, server, game);
    });
  });
}
