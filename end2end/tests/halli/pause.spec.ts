import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { action, visit } from "../../support/page.js";
import { Table } from "./table.js";
import { centreOf } from "../../support/touch.js";

async function piles(table: Table) {
  return (await table.seats()).map(({ seat, down, up, top, out }) => ({
    seat,
    down,
    up,
    top,
    out,
  }));
}

async function hideTab(page: Page) {
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Reflect.deleteProperty(document, "hidden");
  });
}

test.describe("pausing", { tag: "@halli" }, () => {
  test("a tap on pause says to hold it, and a hold pauses", async ({ page, table }) => {
    await table.start("players=2&seed=1");
    const button = await centreOf(action(page, "pause"));
    await table.fingers.tap(button);
    await expect(page.getByText("Hold the button to pause")).toBeVisible();
    await expect(table.root).toHaveAttribute("data-phase", "play");
    await table.fingers.press({ 0: button });
    await table.phase("paused");
    await table.fingers.liftAll();
    await expect(action(page, "resume")).toBeVisible();
  });

  test("keys and touches do nothing in a pause or its countdown", async ({
    page,
    table,
    server,
  }) => {
    await table.open("five");
    const look = () =>
      table.root.evaluate((root) => ({
        phase: root.dataset.phase,
        showsCards: [...root.querySelectorAll(".face i")].some((figure) =>
          figure.checkVisibility({ visibilityProperty: true }),
        ),
      }));
    await expect.poll(look).toEqual({ phase: "play", showsCards: true });
    const before = await piles(table);
    const zone = await centreOf(table.zone(2));
    const pressEveryKey = () => page.keyboard.type("zxqwopnm");

    await table.pause();
    await pressEveryKey();
    await expect(page.locator("[data-turn]")).toHaveCount(0);
    await action(page, "resume").tap();
    await Promise.all([pressEveryKey(), table.fingers.tap(zone)]);
    expect(await look()).toEqual({ phase: "paused", showsCards: false });

    await table.turn();
    expect(await piles(table)).toEqual(before);
    await table.finishNow();
    await expect.poll(() => server.records()).toHaveLength(1);
    expect(JSON.stringify(await server.records())).not.toContain('"ring"');
  });

  test("hiding the tab pauses, and stops a timed game's clock", async ({ page, table }) => {
    await table.start("players=2&seed=1&ending=timed");
    await hideTab(page);
    await table.phase("paused");
    await table.clock.advance(20 * 60_000);
    await table.resume();
    await expect(page.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  });

  test("a restart during a verdict leaves no timer behind", async ({ page, table }) => {
    await page.addInitScript(() => {
      const [pending, set, clear] = [new Set<number>(), setTimeout, clearTimeout];
      Object.assign(window, {
        pendingTimers: pending,
        setTimeout(callback: () => void, delay: number) {
          const fire = () => {
            pending.delete(id);
            callback();
          };
          const id = Number(set(fire, delay));
          // No timer of a game is longer than its slowest pace.
          if (delay <= 4_700) pending.add(id);
          return id;
        },
        clearTimeout(id: number) {
          pending.delete(id);
          clear(id);
        },
      });
    });
    await table.open("five");
    await table.ringAndHold(2);
    await table.pause();
    await table.clock.release();
    await table.confirm(action(page, "restart"));

    await table.turn();
    await page.locator('[data-call="now"]').waitFor();
    await page.locator("[data-hint]").waitFor();
    // A game that waits for a flip has no deadline, so any timer now would be the old game's.
    expect(await page.evaluate("pendingTimers.size")).toBe(0);
    expect((await table.seats()).map(({ down, up }) => [down, up])).toEqual(Array(4).fill([14, 0]));
    await expect(page.locator('[data-zone]:not([data-state="idle"])')).toHaveCount(0);
    await table.flip();
  });

  test("a reload mid-game offers the game back with every pile", async ({
    page,
    table,
    server,
  }) => {
    await table.open("five-for-three");
    await table.ringAndHold(2);
    await table.playOn();
    await table.flipUntil(false);
    const [before, next] = [await piles(table), await table.turn()];

    await page.reload();
    await expect(action(page, "start")).toBeEnabled();
    await action(page, "resume").tap();
    expect(await table.turn()).toBe(next);
    expect(await piles(table)).toEqual(before);

    await table.finishNow();
    await expect.poll(() => server.records()).toHaveLength(1);
    await visit(page, "/halli");
    await expect(action(page, "start")).toBeEnabled();
    await expect(action(page, "resume")).toHaveCount(0);
  });

  test("a crash loses nothing that had landed", async ({ context, table }) => {
    await table.open("start");
    await table.flip();
    await table.flip();
    const seats = await table.seats();
    // The first tab gets no chance to save: the second reads only what is already there.
    const second = await context.newPage();
    await visit(second, "/halli");
    await action(second, "resume").tap();
    expect(seats.map(({ up }) => up)).toEqual([1, 1]);
    for (const { seat, top } of seats) {
      await expect(second.locator(`[data-seat="${seat}"]`)).toHaveAttribute("data-top", top ?? "");
    }
  });

  test("a tab that has lost its game picks up what another has played since", async ({
    context,
    table,
  }) => {
    await table.open("start");
    await table.pause();
    const other = await Table.on(await context.newPage());
    await visit(other.page, "/halli");
    await action(other.page, "resume").tap();
    await other.flip();
    await other.pause();

    const played = await piles(other);
    await expect(table.page.locator("[data-taken]")).toBeVisible();
    await table.resume();
    expect(await piles(table)).toEqual(played);
  });

  test("going to the menu keeps the game", async ({ page, table }) => {
    await table.open("start");
    await table.flip();
    const before = await piles(table);
    await table.pause();
    await action(page, "menu").tap();
    await page.getByRole("link", { name: /Halli Galli/ }).tap();
    await table.resume();
    expect(await piles(table)).toEqual(before);
  });

  test("a player leaves, after being asked, and the rest play on", async ({ page, table }) => {
    await table.start("players=3&seed=2&pace=0");
    await table.pause();
    await page.getByRole("button", { name: "Moon leaves" }).tap();
    await action(page, "cancel").tap();
    await expect(table.seat(2)).not.toHaveAttribute("data-out");
    await table.confirm(page.getByRole("button", { name: "Moon leaves" }));
    await expect(table.seat(2)).toHaveAttribute("data-out");
    await action(page, "resume").tap();
    await table.flip();

    await table.pause();
    await table.confirm(page.getByRole("button", { name: "Heart leaves" }));
    await expect(table.root).toHaveAttribute("data-winners", "3");
  });
});
