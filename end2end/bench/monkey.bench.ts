// A monkey with three fingers plays each game, on one tablet and in a room, while the page reloads
// and the network comes and goes. MONKEY_SEED and MONKEY_MINUTES change its dice and its patience.
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { driverOf, GAMES } from "../support/games.js";
import { action, visit, waitForOfflineCopy } from "../support/page.js";
import { flakyProxy } from "../support/proxy.js";
import { Monkey } from "./monkey.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const MINUTES = Number(process.env.MONKEY_MINUTES ?? 10);
/** How often the monkey takes its hands off, so that the screen can be checked. */
const SPELL_MS = 25_000;
/** What a gesture draws, and must take away again. */
const LEFT_BEHIND = "[data-pressed], [aria-disabled], [data-lifted], .card-ghost, .aim";

test.use({
  isRealTime: true,
  serviceWorkers: "allow",
  viewport: { width: 1024, height: 600 },
  expectedNoise: /Failed to load resource|WebSocket/,
});

/** Taps whatever leads towards a game in play, until there is one. */
async function reachPlay(page: Page, home: string, roomStart: string[] | undefined) {
  const ways = roomStart
    ? ["open-room", "again", "take-back", ...roomStart.toReversed()]
    : ["resume", "again", "start"];
  await expect(async () => {
    const { pathname } = new URL(page.url());
    const isShut = (await page.locator(".dead-end").count()) > 0;
    const isInRoom = roomStart && pathname.startsWith("/room/") && !isShut;
    if (pathname !== new URL(home).pathname && !isInRoom) await visit(page, home);
    if (await page.locator("dialog[open], .chat:visible").count())
      await page.keyboard.press("Escape");
    const isPlaying = page.locator('[data-table]:not([data-phase="paused"], [data-phase="over"])');
    if (await isPlaying.count()) return;
    for (const way of ways) {
      const button = action(page, way).and(page.locator(":enabled:visible"));
      if (await button.count()) {
        await button.first().tap({ timeout: 3_000 });
        break;
      }
    }
    // The monkey may have taken players away.
    if (!roomStart && (await action(page, "start").isDisabled({ timeout: 100 })))
      await visit(page, home);
    throw new Error("no game is in play");
  }, "the way back to a game").toPass({ intervals: [400], timeout: 45_000 });
}

/** With no fingers on the glass, nothing may be half done, and the way out must answer. */
async function expectSound(page: Page, isInRoom: boolean) {
  await expect(page.locator("#crash")).toBeHidden();
  await expect(page.locator(LEFT_BEHIND)).toHaveCount(0);
  await expect(page.locator('[data-save="refused"]')).toHaveCount(0);
  if (isInRoom) await expect(page.locator('[data-connection="online"]')).toBeVisible();
  await expect(async () => {
    if (await page.locator("[data-winners], dialog[open]").count()) return;
    await action(page, isInRoom ? "room-menu" : "pause").press("Enter", { timeout: 2_000 });
    await expect(page.locator("dialog[open]")).toBeVisible({ timeout: 2_000 });
  }, "the menu").toPass({ timeout: 20_000 });
}

for (const [number, game] of GAMES.entries()) {
  for (const place of ["on one tablet", "in a room"]) {
    const roomStart = place === "in a room" ? (await driverOf(game)).roomStart : undefined;
    if (place === "in a room" && !roomStart) continue;

    test(`${game} ${place}`, { tag: `@${game}` }, async ({ page, server }) => {
      test.setTimeout((MINUTES + 4) * 60_000);
      const network = await flakyProxy(server.port);
      const home = `${network.url}/${game}?players=2`;
      await visit(page, home);
      await waitForOfflineCopy(page);
      const monkey = await Monkey.on(page, SEED * 100 + number);
      const end = Date.now() + MINUTES * 60_000;
      let [reloads, outages] = [0, 0];
      await reachPlay(page, home, roomStart);
      while (Date.now() < end) {
        await monkey.play(SPELL_MS / 2);
        if (monkey.random.next() < 0.5) {
          network.setUp(false);
          outages++;
          await monkey.play(monkey.random.between(500, 5_000));
        }
        if (monkey.random.next() < 0.5) {
          await monkey.reload();
          reloads++;
          await setTimeout(monkey.random.between(0, 500));
        }
        network.setUp(true);
        await monkey.handsOff();
        await reachPlay(page, home, roomStart);
        await monkey.play(SPELL_MS / 2);
        await monkey.handsOff();
        await expect(page.locator(LEFT_BEHIND)).toHaveCount(0);
        await reachPlay(page, home, roomStart);
        await expectSound(page, Boolean(roomStart));
        await reachPlay(page, home, roomStart);
      }

      await action(page, roomStart ? "room-menu" : "pause").press("Enter");
      for (const name of ["finish", "confirm"]) await action(page, name).tap();
      await page.locator('[data-save="saved"]').waitFor({ state: "attached" });
      await visit(page, `${network.url}/`);
      const waiting = () => Object.keys(localStorage).filter((key) => key.includes("outbox"));
      await expect.poll(() => page.evaluate(waiting)).toEqual([]);
      const records = await server.records();
      const moves = records.reduce((sum, { inputs }) => sum + inputs.length, 0);
      expect(moves).toBeGreaterThan(MINUTES);
      console.log(
        `${game} ${place}: ${monkey.gestures} gestures, ${reloads} reloads, ${outages} outages, ` +
          `${records.length} games stored with ${moves} inputs`,
      );
    });
  }
}
