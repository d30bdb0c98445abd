import { expect, test } from "../../support/fixtures.js";
import { type Server } from "../../support/server.js";
import { action, visit } from "../../support/page.js";
import { showsFive, type Table } from "./table.js";
import { skipUntil } from "../../support/clock.js";
import { expectStoredAsShown } from "../../support/stored.js";
import { centreOf } from "../../support/touch.js";

/** Plays to the end, with `quickest` ringing for every five. */
async function playOut(table: Table, quickest: number) {
  for (;;) {
    await skipUntil(table.page, "[data-turn], [data-winners]");
    const before = await table.seats();
    expect(before.reduce((cards, seat) => cards + seat.down + seat.up, 0)).toBe(56);
    if (!before.some((seat) => seat.turn)) return;
    if (!showsFive(before)) await table.flip();
    if (showsFive(await table.seats())) {
      await table.ringAndHold(quickest);
      await expect(table.zone(quickest)).toHaveAttribute("data-state", "correct");
      await table.playOn();
    }
  }
}

/** The stored record, replayed natively, must give what the browser's wasm showed. */
async function expectResult(table: Table, server: Server, seats: number[], winner: number) {
  await expect(table.root).toHaveAttribute("data-winners", String(winner));
  await expect(table.page.locator(".ranking tbody tr[data-rank]")).toHaveCount(seats.length);
  const shown = await table.seats();
  expect(shown.map(({ seat }) => seat)).toEqual(seats);
  const { scores } = await expectStoredAsShown(table.page, server);
  expect(scores).toBe(shown.map(({ seat, down, up }) => `${seat}:${down + up}`).join());
}

test.describe("a game", { tag: "@halli" }, () => {
  test("two players play a whole game, which is stored", async ({ table, server }) => {
    // Drawing costs by the pixel.
    await table.page.setViewportSize({ width: 360, height: 640 });
    await table.start("players=2&seed=1&pace=0");
    await table.flipUntil(false);
    await table.ringAndHold(1);
    await table.playOn();
    await playOut(table, 3);
    await expectResult(table, server, [1, 3], 3);
  });

  test("with three players and the classic deck, the last one in wins", async ({
    table,
    server,
  }) => {
    await table.open("last-card");
    await playOut(table, 2);
    await expectResult(table, server, [1, 2, 3], 2);
  });

  test("with four players, the final bell ends the game", async ({ table, server }) => {
    await table.open("final-bell");
    await playOut(table, 4);
    await expectResult(table, server, [1, 2, 3, 4], 4);
  });

  test("the address presets the seats, the deck and the ending", async ({ table, server }) => {
    await table.start("players=3&deck=classic&ending=final-bell");
    await table.finishNow();
    const config = { deck: { copies: [5, 3, 3, 2, 1] }, ending: "final-bell" };
    const seats = [{ seat: 1 }, { seat: 2 }, { seat: 3 }];
    await expect.poll(() => server.records()).toMatchObject([{ seats, config }]);
  });

  test("a timed game flips for those who stall, and ends on time", async ({ table, server }) => {
    await table.start("players=3&seed=4&pace=0&ending=timed");
    await table.flipUntil(true);
    await table.ringAndHold(2);
    await table.clock.release();
    await table.clock.advance(60_000);
    await expect(table.page.getByRole("timer")).toHaveText(/^8:\d\d$/);
    await expect.poll(async () => (await table.seats()).every(({ up }) => up > 0)).toBe(true);
    await table.clock.advance(540_000);
    await table.phase("over");
    await expectResult(table, server, [1, 2, 3], 2);
  });

  test("a late slap at time-up presses nothing on the result", async ({ page, table, clock }) => {
    await table.start("players=2&seed=4&pace=0&ending=timed");
    await clock.atOnce(async () => {
      await clock.advance(600_000);
      await skipUntil(page, "[data-winners]");
      for (const name of ["record", "again"])
        await table.fingers.tap(await centreOf(action(page, name)));
    });
    await expect(page.locator(".result [inert]")).toHaveCount(0);
    await expect(table.root).toHaveAttribute("data-phase", "over");
  });

  test("from the menu, one tap deals; play again is a new game", async ({
    page,
    table,
    server,
  }) => {
    await visit(page, "/");
    await page.getByRole("link", { name: /Halli Galli/ }).tap();
    await action(page, "start").tap();
    await table.flip();
    await table.finishNow();
    await expect(table.root).toHaveAttribute("data-winners", "1,3");

    await table.again();
    expect((await table.seats()).map(({ down }) => down)).toEqual([28, 28]);
    await table.finishNow();
    await expect.poll(() => server.records()).toHaveLength(2);
    const [first, second] = await server.records();
    expect(first).toMatchObject({ config: { pace: 2000, ending: "last" }, seed_chosen: false });
    expect(second?.id).not.toBe(first?.id);
  });
});
