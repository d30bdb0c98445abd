import { expect, test } from "../../support/fixtures.js";
import { action, visit } from "../../support/page.js";
import { centreOf } from "../../support/touch.js";

test.describe("input", { tag: "@halli" }, () => {
  test("a short, backward or cancelled swipe snaps back unseen", async ({ table }) => {
    await table.start("players=4&seed=11&pace=0");
    const seat = await table.turn();
    const before = await table.seats();
    await table.swipe(seat, 45);
    await table.swipe(seat, -55);

    await table.fingers.press({ 0: await table.along(seat, 0) });
    await table.fingers.move(0, await table.along(seat, 40));
    await expect(table.pile(seat)).toHaveAttribute("data-lifted");
    await expect(table.root.locator("[data-character]")).toHaveCount(0);
    await table.fingers.liftAll("touchCancel");
    await expect(table.pile(seat)).not.toHaveAttribute("data-lifted");
    expect(await table.seats()).toEqual(before);

    await table.swipe(seat, 52);
    await expect(table.seat(seat)).toHaveAttribute("data-up", "1");
    await expect(table.root.locator("[data-character]")).not.toHaveCount(0);
  });

  test("out of turn or during the pace, the pile shakes and stays", async ({ page, table }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await table.start("players=2&seed=1&pace=4500");
    const shakes = await page.evaluateHandle(() => {
      const piles: (string | undefined)[] = [];
      addEventListener("animationstart", ({ animationName, target }) => {
        if (animationName === "shake") piles.push((target as HTMLElement).dataset.pile);
      });
      return piles;
    });
    const first = await table.flip();
    const next = 4 - first;
    await table.clock.hold();
    for (const seat of [first, next]) {
      await table.swipe(seat);
      await expect.poll(() => shakes.jsonValue()).toContain(String(seat));
    }
    await expect(table.seat(next)).toHaveAttribute("data-waiting");
    await expect(table.seat(next)).toHaveAttribute("data-up", "0");
    await table.clock.release();
    expect(await table.flip()).toBe(next);
  });

  test("a mouse flips and rings", async ({ page, table }) => {
    await table.open("start");
    const seat = await table.turn();
    const [from, to] = [await table.along(seat, 0), await table.along(seat, 220)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await expect(table.seat(seat)).toHaveAttribute("data-top", /-/);
    await table.zone(3).click();
    await expect(table.page.locator("[aria-live=polite]")).toContainText("Clover");
  });

  test("a whole game needs only a keyboard, whose keys then show", async ({ page, table }) => {
    await visit(page, "/halli?players=4&seed=11&pace=0");
    await action(page, "start").press("Enter");
    await table.skipTo("play");
    const hint = table.zone(1).locator("kbd");
    await expect(hint).toHaveCSS("opacity", "0");
    for (let flips = 0; flips < 4; flips++) {
      const seat = await table.turn();
      await page.keyboard.press(`Key${await table.pile(seat).locator("kbd").innerText()}`);
      await expect(table.seat(seat)).toHaveAttribute("data-top", /-/);
    }
    await expect(hint).toHaveCSS("opacity", "1");
    await page.keyboard.press("KeyM");
    await expect(page.locator("[aria-live=polite]")).toContainText("Star");

    await table.pause();
    await expect(action(page, "resume")).toBeFocused();
    await action(page, "finish").press("Enter");
    await action(page, "confirm").press("Enter");
    await table.phase("over");
    await expect(page.locator(".result [inert]")).toHaveCount(0);
    await page.keyboard.press("Tab");
    await expect(action(page, "again")).toBeFocused();
  });

  test("with tap-to-flip, a tap flips", async ({ page, table }) => {
    await visit(page, "/");
    await action(page, "settings").tap();
    await page.getByRole("switch", { name: "Tap to flip a card" }).check();
    await visit(page, "/halli");
    await action(page, "guide").tap();
    await expect(page.getByText("On your turn, tap your pile.")).toBeVisible();
    await table.start("players=2&seed=1");
    const seat = await table.turn();
    await table.fingers.tap(await centreOf(table.pile(seat)));
    await expect(table.seat(seat)).toHaveAttribute("data-up", "1");
  });

  test("after a mass cancel, the table names the setting to turn off", async ({ page, table }) => {
    await table.start("players=4&seed=11");
    const points = await Promise.all([1, 2, 3, 4].map((seat) => centreOf(table.zone(seat))));
    await table.fingers.press(Object.fromEntries(points.entries()));
    await table.fingers.liftAll("touchCancel");
    await expect(page.getByText("Turn off multitasking gestures")).toBeVisible();
  });

  test("with reduced motion, nothing moves but the pace ring", async ({ page, table }) => {
    await table.start("players=2&seed=1&pace=4500");
    const seat = await table.flip();
    await expect(table.seat(seat).locator(".lying .card")).toHaveCSS("opacity", "1");
    await table.ringAndHold(1);
    const moving = await page.evaluate(() =>
      (document.getAnimations() as CSSAnimation[])
        .filter(({ effect }) => Number(effect?.getComputedTiming().activeDuration) > 1)
        .map(({ animationName }) => animationName),
    );
    expect(moving.filter((name) => name !== "sweep-half")).toEqual([]);
  });
});
