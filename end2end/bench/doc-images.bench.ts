// The pictures in the docs, written to docs/images. The tables on one device come from scenes.
import { join } from "node:path";
import type { Page, PageScreenshotOptions } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { openScene, type Scene } from "../support/games.js";
import { visit } from "../support/page.js";
import { ROOT } from "../support/server.js";
import { Fingers } from "../support/touch.js";
import { Alkkagi } from "../tests/alkkagi/alkkagi.js";
import { drag } from "../tests/bureau/bureau.js";
import { Cards } from "../tests/cards/cards.js";
import { Match } from "../tests/halli/match.js";
import { showsFive } from "../tests/halli/table.js";
import { carry, monster } from "../tests/peak/peak.js";
import { enter } from "../tests/village/village.js";

const TABLET = { width: 1180, height: 820 };
const PHONE = { width: 390, height: 844 };
const FAMILY = ["Mum", "Sky", "Grandpa", "Dad"];

const withNames = {
  edit: ({ seats }: Scene) => ({
    seats: seats.map((seat, index) => (seat.bot ? seat : { ...seat, name: FAMILY[index] ?? "" })),
  }),
};

async function photograph(page: Page, name: string, options?: PageScreenshotOptions) {
  await page.evaluate(() => document.fonts.ready);
  const path = join(ROOT, `docs/images/${name}.webp`);
  await page.screenshot({ path, type: "webp", quality: 90, animations: "disabled", ...options });
}

test("the menu and the set-up", async ({ page }) => {
  await visit(page, "/");
  await photograph(page, "menu");
  await visit(page, "/halli?lang=ko&players=3&bots=easy");
  await photograph(page, "set-up-ko");
});

test("Halli Galli", async ({ page, table }) => {
  await table.open("no-five", withNames);
  // Until every seat shows a card, and several cards make the five.
  await table.flipWhile(async () => {
    const seats = await table.seats();
    return !showsFive(seats) || seats.some(({ top }) => !top || top.endsWith("-5"));
  });
  await table.ringAndHold(1);
  await expect(page.locator("[data-zone]", { hasText: "= 5" })).toHaveCount(4);
  // While the cards are marked, and have not yet flown to the winner.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = 400;
    }
  });
  await photograph(page, "right", { animations: "allow" });
  await table.open("result", withNames);
  await photograph(page, "result");
  await page.setViewportSize(PHONE);
  await table.open("five-for-two", withNames);
  await photograph(page, "phone");
});

test("the card games", async ({ page }) => {
  const queens = await Cards.open(page, "queens", "against-bots", withNames);
  await queens.nextTurn();
  await photograph(page, "queens-table");
  await page.setViewportSize(PHONE);
  const kariba = await Cards.open(page, "kariba", "alone", withNames);
  for (let moves = 0; moves < 3; moves++) {
    await kariba.nextTurn();
    await kariba.move();
  }
  await kariba.nextTurn();
  await kariba.aim();
  await photograph(page, "kariba-hand");
});

test("Alkkagi", async ({ page }) => {
  const game = await Alkkagi.open(page, "start", withNames);
  await game.pull(...(await game.bestShot(await game.shooter())));
  await photograph(page, "alkkagi");
});

test("Nothing to Report", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openScene(page, "bureau", "council");
  await photograph(page, "bureau-council");
  await openScene(page, "bureau", "fatal");
  await drag(page, await Fingers.on(page), "left", 40);
  await photograph(page, "bureau");
});

test("Pillow Peak", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openScene(page, "peak", "start");
  await photograph(page, "peak-map");
  await openScene(page, "peak", "three-monsters");
  const attack = page.locator('[data-hand-card][data-kind="attack"]').first();
  await carry(await Fingers.on(page), attack, monster(page, 1));
  await photograph(page, "peak");
});

test("a room", async ({ phone, server }) => {
  // Only for the invitation, which would otherwise warn that no phone can reach a loopback address.
  await server.restart({ flags: ["--public-url", "https://games.example"] });
  const [host, child, grandpa] = [await phone({ viewport: TABLET }), await phone(), await phone()];
  const code = await host.open("pace=0&ending=timed");
  await host.rename("Mum");
  await child.enter(code, "Sky");
  await child.action("ready").tap();
  await grandpa.enter(code, "Grandpa");
  await host.page.locator(".person", { hasText: "Grandpa" }).waitFor();
  await photograph(host.page, "room-lobby");

  await host.start(grandpa);
  const match = new Match({ 1: host, 2: grandpa, 3: child });
  for (let flips = 0; flips < 3; flips++) await match.flip();
  await photograph(grandpa.page, "room-table");
});

test("Chitchat Village", async ({ page }) => {
  await enter(page, "seed=1&hour=11");
  await page.locator(".bubble[style*=opacity]").first().waitFor({ timeout: 60_000 });
  await photograph(page, "village");
});
