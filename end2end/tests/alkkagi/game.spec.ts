// Alkkagi on one device.
import { skipUntil } from "../../support/clock.js";
import { expect, needs, test } from "../../support/fixtures.js";
import {
  action,
  finishNow,
  outlastTaps,
  unfoldOptions,
  visit,
  waitForOfflineCopy,
} from "../../support/page.js";
import { isReleaseBuild } from "../../support/server.js";
import { listen, render } from "../../support/sound.js";
import { expectStoredAsShown } from "../../support/stored.js";
import { centreOf } from "../../support/touch.js";
import { Alkkagi, CARDS } from "./alkkagi.js";

/** A bit of the note that says what a player has been shown. */
const PULL_IS_LEARNT = 64;

test.describe("Alkkagi", { tag: "@alkkagi" }, () => {
  test("the last stone falls again slowly, and a tap skips that and presses nothing", async ({
    page,
    clock,
  }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const game = await Alkkagi.open(page, "last-stone");
    await game.attack(await game.shooter());
    await skipUntil(page, "[data-slow]");
    await clock.hold();
    await clock.settle();
    await clock.atOnce(async () => {
      await expect(page.locator("[data-stone]")).toHaveCount(2);
      // Beside a resting finger, for which a browser makes no click of its own.
      await game.fingers.press({ 1: { x: 60, y: 200 } });
      await game.fingers.press({ 2: await centreOf(page.locator(".slow-motion")) });
      await game.fingers.lift(2);
      await expect(game.root).not.toHaveAttribute("data-slow");
      await expect(page.locator("[data-stone]")).toHaveCount(1);
      await expect(page.locator(".slow-motion")).toHaveCount(1);
    });
    await expect(page.locator(".slow-motion")).toHaveCount(0);
    await expect(page.locator(".result")).toHaveCSS("opacity", "1");
  });

  test("two people play face to face, through a reload, and the match is recorded", async ({
    page,
    server,
  }) => {
    const game = await Alkkagi.start(page, "players=2&seed=1");
    for (const formation of [1, 2]) {
      await game.phase("place");
      await action(page, "unveil").waitFor();
      expect(await game.stones()).toEqual([]);
      await game.setOut(formation);
    }
    await game.phase("reveal");
    expect(await game.stones()).toHaveLength(14);
    const dealt = [await game.keep(), await game.keep()];
    expect(dealt.map((cards) => cards.length)).toEqual([2, 3]);

    const first = await game.shooter();
    await expect(page.locator("[data-hand-card], .turn-clock")).toHaveCount(0);
    await game.seat(first).locator('[data-action="peek"]').tap();
    await expect(page.locator("[data-hand-card]")).toHaveAttribute(
      "data-hand-card",
      dealt[0]?.[1] ?? "",
    );
    await game.attack(first);
    expect(await game.turn()).toBe(4 - first);
    await expect(page.locator("[data-hand-card]")).toHaveCount(0);

    const stones = await game.stones();
    expect(stones.length).toBeGreaterThan(10);
    await visit(page, "/alkkagi");
    await action(page, "resume").tap();
    expect([await game.turn(), await game.stones()]).toEqual([4 - first, stones]);
    await game.playOut();
    const { winners } = await expectStoredAsShown(page, server);
    const survivors = new Set((await game.stones()).map(({ owner }) => owner));
    expect([winners, survivors]).toEqual(["3", new Set([3])]);
    expect(await server.records()).toMatchObject([{ game: "alkkagi", config: { timed: false } }]);

    await action(page, "record").tap();
    await page.locator("html[data-hydrated] [data-seek]").first().tap();
    await expect(game.root).toHaveAttribute("data-phase", "slide");
    await expect(page.locator('[data-stones="6"]')).not.toHaveCount(0);
  });

  test("a bot places, chooses and shoots, and its secrets stay off the screen", async ({
    page,
  }) => {
    const game = await Alkkagi.start(page, "bots=expert&seed=1");
    await game.phase("place");
    await skipUntil(page, '[data-step="2"]');
    expect((await game.stones()).map(({ owner }) => owner)).toEqual(Array(7).fill(1));
    await game.setOut();
    await game.keep();
    await game.turn();
    // The bot has gone first.
    await expect(game.seat(1)).toHaveAttribute("data-stones", "6");
    await game.shoot((await game.bestShot(1))[0], { x: 26, y: 0 });
    expect(await game.turn()).toBe(1);
    await expect(game.seat(1).locator("[data-hand-card]")).toHaveCount(2);
    await expect(game.seat(3).locator("[data-hand-card]")).toHaveCount(0);
    await finishNow(page);
    await expect(game.root).toHaveAttribute("data-winners", "3");
  });

  test("a stone is dragged into place, or returns and says why not", async ({ page }) => {
    const game = await Alkkagi.open(page, "placing");
    const home = await game.stone(0);
    for (const [to, why] of [
      [{ x: 114, y: 305 }, "Keep to your own half."],
      [{ x: 160, y: 455 }, "Something is in the way there."],
      [{ x: 4, y: 455 }, "That is too near the edge."],
    ] as const) {
      await game.carry(home, to);
      await expect(page.locator('[data-stone="0"]')).toHaveAttribute("data-state", "misplaced");
      await game.fingers.liftAll();
      await expect(game.seat(1).getByRole("status")).toHaveText(why);
      expect(await game.stone(0)).toEqual(home);
    }
    await game.carry(home, { x: 60, y: 540 });
    await game.fingers.liftAll();
    await page.locator('[data-stone="1"]').press("ArrowUp");
    await game.setOut();
    await game.phase("reveal");
    const [dragged, nudged] = await game.stones();
    expect(Math.hypot((dragged?.x ?? 0) - 60, (dragged?.y ?? 0) - 540)).toBeLessThan(2);
    expect(nudged).toMatchObject({ x: 176, y: 445 });
  });

  test("a pull shows its aim, and going back to the stone or Escape cancels it", async ({
    page,
  }) => {
    const game = await Alkkagi.practise(page);
    const [before, aim] = [await game.stones(), page.locator(".aim")];
    expect(before).toHaveLength(14);
    const cancels = [
      async () => game.fingers.move(0, await game.onScreen(await game.stone(3))),
      () => page.keyboard.press("Escape"),
    ];
    for (const cancel of cancels) {
      await game.pull(3, { x: 0, y: 85 });
      await expect(aim).toHaveText(/^(49|50|51)$/);
      await cancel();
      await expect(aim).toHaveCount(0);
      await game.fingers.liftAll();
    }
    await game.pull(3, { x: 0, y: 85 });
    await game.fingers.liftAll("touchCancel");
    await expect(aim).toHaveCount(0);
    // A sloppy tap beside the stone is no shot either.
    const { x, y } = await game.onScreen(await game.stone(3));
    await game.fingers.press({ 0: { x, y: y + 22 } });
    await game.fingers.move(0, { x, y: y + 31 });
    await game.fingers.liftAll();
    await expect(game.root).toHaveAttribute("data-step", "1");
    expect(await game.stones()).toEqual(before);
  });

  test("a mouse and a keyboard each knock a stone off", async ({ page }) => {
    const game = await Alkkagi.practise(page);
    const [from, to] = [
      await game.onScreen({ x: 300, y: 455 }),
      await game.onScreen({ x: 300, y: 610 }),
    ];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await expect(game.seat(3)).toHaveAttribute("data-stones", "6");
    await game.phase("play");

    await page.locator('[data-stone="1"]').press("Enter");
    for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "ArrowRight"])
      await page.keyboard.press(key);
    await expect(page.locator(".aim")).toHaveText("100");
    await page.keyboard.press("Enter");
    await expect(game.seat(3)).toHaveAttribute("data-stones", "5");
  });

  test("a rock's preview shows where it may not go, and each card marks the board", async ({
    page,
  }) => {
    const game = await Alkkagi.practise(page);
    const [preview, use] = [
      page.locator("[data-preview]"),
      game.seat(1).locator('[data-action="use-card"]'),
    ];
    await game.seat(1).locator('[data-hand-card="rockfall"]').tap();
    await expect(preview).toHaveAttribute("data-allowed");
    await game.fingers.tap(await game.onScreen({ x: 300, y: 440 }));
    await expect(preview).not.toHaveAttribute("data-allowed");
    await use.tap();
    await expect(game.seat(1).getByRole("status")).toHaveText("Something is in the way there.");
    await game.fingers.tap(await game.onScreen({ x: 300, y: 300 }));
    await use.tap();
    await expect(page.locator(".rock")).toHaveCount(1);

    for (const [seat, card, power, count] of [
      [3, "reinforcement", "newcomer", 1],
      [3, "shockwave", "shockwave", 8],
      [1, "shockwave", "shockwave", 7],
      [3, "agile", "agile", 8],
      [1, "invincible", "invincible", 7],
    ] as const) {
      await game.play(seat, card);
      await expect(page.locator(`[data-power="${power}"][data-owner="${seat}"]`)).toHaveCount(
        count,
      );
    }
    const target = await game.stone(1);
    await game.shoot(12, { x: 0, y: -150 });
    await game.phase("play");
    expect(await game.stone(1)).toEqual(target);
  });

  test("a picked card is not dropped by a pull, and a hand shows how to pull until the first shot", async ({
    page,
    clock,
  }) => {
    const game = await Alkkagi.practise(page);
    await expect(page.locator('[data-stone][data-hint="pull"]')).toHaveCount(1);
    await game.seat(1).locator('[data-hand-card="agile"]').tap();
    await game.pull(3, { x: 0, y: 85 });
    await game.fingers.liftAll();
    await expect(game.seat(1).getByRole("status")).toContainText("Tap the tick");
    await game.seat(1).locator('[data-action="use-card"]').tap();
    await outlastTaps(page);
    await clock.atOnce(async () => {
      await game.shoot(3, { x: 0, y: 85 });
      const timeWithoutHand = await page.evaluate(async () => {
        await window.testClock?.skipUntil('[data-table][data-phase="play"]');
        const began = performance.now();
        await window.testClock?.skipUntil("[data-hint]");
        return performance.now() - began;
      });
      // A gesture is taught after 1.2 s. Now the hand comes only to a player who hesitates for 5 s.
      expect(timeWithoutHand).toBeGreaterThan(3_000);
    });
    await expect(game.seat(1).getByRole("status")).toHaveText("One more shot!");
    const learnt = await page.evaluate<number>(
      'new Map(JSON.parse(localStorage["tablegame.family"]).guest.notes).get("alkkagi.learnt")',
    );
    expect(learnt & PULL_IS_LEARNT).toBe(PULL_IS_LEARNT);
  });

  test("when time runs out a picked card is kept, and a passed turn is announced", async ({
    page,
    clock,
  }) => {
    await visit(page, "/alkkagi?bots=easy&seed=1");
    await Alkkagi.chooseFullGame(page);
    await page.getByRole("radio", { name: "30 s" }).tap();
    await action(page, "start").tap();
    const game = await Alkkagi.on(page);
    await game.setOut();
    await game.phase("choose");
    const last = game.root.locator("[data-dealt]").last();
    await last.tap();
    const card = await last.getAttribute("data-dealt");
    // The pick is sent as the time runs out, so no moment of that may be jumped over.
    await game.shooter();
    const inHand = game.seat(1).locator(`[data-hand-card="${card}"]`);
    await expect(inHand).toBeVisible();
    await expect(page.locator(".turn-clock")).toBeVisible();
    await inHand.tap();
    await expect(inHand).toHaveAttribute("aria-pressed", "true");
    await clock.advance(30_000);
    await expect(game.root.locator(".time-up")).toContainText("Time's up!");
    await expect(inHand).toHaveAttribute("aria-pressed", "false");
  });

  test("the stones' skin is remembered", async ({ page }) => {
    await visit(page, "/alkkagi");
    await unfoldOptions(page);
    await page.locator('[name="skin"][value="animals"]').check();
    const game = await Alkkagi.practise(page);
    await expect(game.root).toHaveAttribute("data-skin", "animals");
    await action(page, "skin").tap();
    await expect(game.root).toHaveAttribute("data-skin", "classic");
  });

  test("a clack follows the force of the hit, and each card has its own sound", async ({
    page,
  }) => {
    const [clacks, game] = [[] as number[], await Alkkagi.on(page)];
    await listen(page, 100);
    for (const pull of [150, 115]) {
      await Alkkagi.practise(page);
      await game.shoot(3, { x: 0, y: pull });
      // The flick comes first.
      await page.waitForFunction(() => window.played.length > 1);
      clacks.push(await page.evaluate(() => window.played[1]?.gain ?? 0));
    }
    const [hard = 0, soft = 0] = clacks;
    expect(soft).toBeGreaterThan(0);
    expect(hard).toBeGreaterThan(1.5 * soft);

    await Alkkagi.practise(page);
    for (const [index, card] of CARDS.entries()) await game.play(index % 2 ? 3 : 1, card);
    const { alone } = await render(page);
    expect(alone).toHaveLength(5);
    expect(Math.min(...alone)).toBeGreaterThan(0.08);
    expect(Math.max(...alone)).toBeLessThan(1);
  });

  test.describe(() => {
    test.use({ serviceWorkers: "allow", expectedNoise: /Failed to load resource/ });

    test("the practice board works offline", async ({ context, page, server }) => {
      needs(isReleaseBuild, "the built binary, which alone is cached");
      await visit(page, "/");
      await waitForOfflineCopy(page);
      await server.stop();
      await context.setOffline(true);
      const game = await Alkkagi.practise(page);
      await game.attack(1);
      await expect(game.seat(3)).toHaveAttribute("data-stones", "6");
    });
  });
});
