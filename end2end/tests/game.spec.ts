import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { type Server, tablegame } from "../support/server.js";
import { action, showsFive, type Table, visit } from "../support/table.js";

/** Plays to the end. `quickest` rings for every five, and one careless ring is thrown in. */
async function playOut(table: Table, quickest: number, careless: number) {
  await table.flipUntil(false);
  await table.ring(careless);
  await table.phase("verdict");
  for (;;) {
    await table.page.waitForFunction(() => document.querySelector("[data-turn], [data-winners]"));
    const before = await table.seats();
    expect(before.reduce((cards, seat) => cards + seat.down + seat.up, 0)).toBe(56);
    if (!before.some((seat) => seat.turn)) return;
    if (!showsFive(before)) await table.flip();
    if (showsFive(await table.seats())) {
      await table.ring(quickest);
      await table.phase("verdict");
      await expect(table.zone(quickest)).toHaveAttribute("data-state", "correct");
    }
  }
}

/** The stored record, replayed natively, must give what the browser's wasm showed. */
async function expectStoredAsShown(table: Table, server: Server) {
  await expect(table.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  const records = await server.records();
  expect(records).toHaveLength(1);
  const file = join(server.folder, "record.json");
  await writeFile(file, JSON.stringify(records[0]));

  const winners = await table.root.getAttribute("data-winners");
  const scores = (await table.seats()).map(({ seat, down, up }) => `${seat}:${down + up}`);
  const { status, stdout } = tablegame("verify", file);
  expect(stdout).toContain(` halli winners=${winners ?? ""} scores=${scores.join(",")}\n`);
  expect(status).toBe(0);
}

const GAMES = [
  { query: "players=2&seed=1", seats: [1, 3], winner: 3 },
  { query: "players=3&seed=2&deck=classic", seats: [1, 2, 3], winner: 2 },
  { query: "players=4&seed=3&ending=final-bell", seats: [1, 2, 3, 4], winner: 4 },
];

for (const { query, seats, winner } of GAMES) {
  test(`${seats.length} players play a whole game, which is stored`, async ({ table, server }) => {
    test.slow();
    await table.start(`${query}&pace=0`);
    expect((await table.seats()).map(({ seat }) => seat)).toEqual(seats);
    await playOut(table, winner, 1);
    await expect(table.root).toHaveAttribute("data-winners", String(winner));
    await expect(table.page.locator(".ranking tbody tr")).toHaveCount(seats.length);
    await expectStoredAsShown(table, server);
  });
}

test("a timed game flips for those who stall, and ends on time", async ({ table, server }) => {
  await table.start("players=3&seed=4&pace=0&ending=timed");
  await table.flipUntil(true);
  await table.ringAndHold(2);
  await table.clock.advance(60_000);
  await expect(table.page.getByRole("timer")).toHaveText(/^8:\d\d$/);
  await expect.poll(async () => (await table.seats()).every(({ up }) => up > 0)).toBe(true);
  await table.clock.advance(540_000);
  await table.phase("over");
  await expect(table.root).toHaveAttribute("data-winners", "2");
  await expectStoredAsShown(table, server);
});

test("from the menu, one tap deals; play again is a new game", async ({ page, table, server }) => {
  await visit(page, "/");
  await page.getByRole("link", { name: /Halli Galli/ }).tap();
  await action(page, "start").tap();
  await table.flip();
  await table.finishNow();
  await expect(table.root).toHaveAttribute("data-winners", "1,3");

  await action(page, "again").tap();
  await table.phase("play");
  expect((await table.seats()).map(({ down }) => down)).toEqual([28, 28]);
  await table.finishNow();
  await expect.poll(() => server.records()).toHaveLength(2);
  const [first, second] = await server.records();
  expect(first).toMatchObject({ config: { pace: 2000, ending: "last" }, seed_chosen: false });
  expect(second?.id).not.toBe(first?.id);
});
