// Alkkagi under other people's fingers, and through reloads.
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { action, doubleTap, visit } from "../../support/page.js";
import { centreOf } from "../../support/touch.js";
import { Alkkagi } from "./alkkagi.js";

async function reload(page: Page) {
  await page.reload();
  await action(page, "resume").tap();
}

test.describe("Alkkagi", { tag: "@alkkagi" }, () => {
  test("a reload keeps the toss, stones set out by hand, picks and the clock", async ({
    page,
    clock,
  }) => {
    await visit(page, "/alkkagi?players=2&seed=1");
    await Alkkagi.chooseFullGame(page);
    await page.locator('[name="timed"][value="true"]').check();
    await action(page, "start").tap();
    await clock.advance(1_600);
    await reload(page);
    await expect(page.locator(".toss p")).toHaveCSS("animation-delay", /^-/);

    const game = await Alkkagi.on(page);
    await game.phase("place");
    await expect(page.locator(".goes-first")).toHaveCount(1);
    await action(page, "unveil").tap();
    const stone = await game.stone(
      Number(await page.locator("[data-stone]").first().getAttribute("data-stone")),
    );
    await game.carry(stone, { x: stone.x - 40, y: stone.y + Math.sign(stone.y - 300) * 60 });
    await game.fingers.liftAll();
    const stones = await game.stones();
    expect(stones[0]).not.toEqual(stone);
    await reload(page);
    await action(page, "unveil").tap();
    expect(await game.stones()).toEqual(stones);

    for (let side = 0; side < 2; side++) await game.setOut();
    await game.phase("choose");
    await action(page, "unveil").tap();
    await page.locator("[data-dealt]").last().tap();
    await reload(page);
    await action(page, "unveil").tap();
    await expect(page.locator("[data-dealt]").last()).toHaveAttribute("aria-pressed", "true");
    await action(page, "keep").tap();
    await game.keep();

    await game.shooter();
    const seconds = async () => Number(await page.getByRole("timer").textContent());
    const full = await seconds();
    await clock.advance(9_000);
    await reload(page);
    expect(await seconds()).toBeLessThanOrEqual(full - 9);
  });

  test("a double tap spends no card, and the waiting player cannot cancel one", async ({
    page,
  }) => {
    const game = await Alkkagi.practise(page);
    const step = (await game.root.getAttribute("data-step")) ?? "";
    for (const card of ["rockfall", "agile"]) {
      const button = game.seat(1).locator(`[data-hand-card="${card}"]`);
      await expect(button).toBeEnabled();
      await doubleTap(page, game.fingers, await centreOf(button));
      await expect(button).toHaveAttribute("aria-pressed", "true");
      await game.seat(1).locator('[data-action="cancel"]').tap();
    }
    await expect(game.root).toHaveAttribute("data-step", step);

    await Alkkagi.start(page, "players=2&seed=1");
    for (let side = 0; side < 2; side++) await game.setOut();
    for (let side = 0; side < 2; side++) await game.keep();
    const shooter = await game.shooter();
    for (const seat of [shooter, 4 - shooter]) {
      await game.seat(seat).locator('[data-action="peek"]').tap();
      await game.seat(seat).locator("[data-hand-card]").first().tap();
    }
    await expect(page.locator('[data-hand-card][aria-pressed="true"]')).toHaveCount(2);
    await game
      .seat(4 - shooter)
      .locator('[data-action="cancel"]')
      .tap();
    await game.seat(shooter).locator('[data-action="use-card"]').tap();
    await expect(game.seat(shooter).locator(".in-play")).toBeVisible();
  });

  test("a pull that a pause interrupts shoots nothing", async ({ page }) => {
    const game = await Alkkagi.open(page, "last-stone");
    const [stone, pull] = await game.bestShot(await game.shooter());
    const step = (await game.root.getAttribute("data-step")) ?? "";
    await game.pull(stone, pull);
    for (const name of ["pause", "resume"]) {
      await expect(action(page, name)).toBeEnabled();
      await game.fingers.press({ 1: await centreOf(action(page, name)) });
      await game.fingers.lift(1);
    }
    await expect(game.root).toHaveAttribute("data-phase", "play");
    await game.fingers.liftAll();
    await expect(page.locator(".aim")).toHaveCount(0);
    await expect(game.root).toHaveAttribute("data-step", step);
  });

  test("a resting finger that wobbles, or a tap that slips, neither shoots nor hinders", async ({
    page,
    clock,
  }) => {
    const game = await Alkkagi.practise(page);
    const step = (await game.root.getAttribute("data-step")) ?? "";
    const { x, y } = await game.onScreen(await game.stone(0));
    await clock.hold();
    await game.fingers.press({ 1: { x, y } });
    await game.fingers.move(1, { x, y: y + 18 });
    await game.fingers.lift(1);
    await game.fingers.press({ 1: { x, y } });
    await clock.advance(2_000);
    await game.fingers.move(1, { x, y: y + 30 });
    await clock.release();
    await expect(page.locator(".aim")).toHaveCount(0);
    await expect(game.root).toHaveAttribute("data-step", step);

    await game.pull(4, { x: 0, y: 80 });
    await game.fingers.lift(0);
    await expect(game.root).toHaveAttribute("data-step", String(Number(step) + 1));
  });

  test("the result names whoever did not play to the end", async ({ page }) => {
    await Alkkagi.open(page, "start");
    await action(page, "pause").tap();
    await page.locator('[data-action="leave"][data-owner="3"]').tap();
    await action(page, "confirm").tap();
    await expect(page.locator(".result header .note")).toHaveText("Clover did not play to the end");
  });
});
