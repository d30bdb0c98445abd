import type { Page } from "@playwright/test";
import axe from "axe-core";
import { Alkkagi } from "../support/alkkagi.js";
import { Cards } from "../support/cards.js";
import { expect, test } from "../support/fixtures.js";
import { Match } from "../support/player.js";
import { fillBook } from "../support/server.js";
import { action, visit } from "../support/table.js";

async function violations(page: Page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate<axe.AxeResults>("axe.run()");
  return results.violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map((it) => it.html).join(" ")}`,
  );
}

// Axe would otherwise measure the contrast of things that are still fading in.
test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const lang of ["en", "ko"]) {
  test(`axe finds nothing on any ${lang} screen`, async ({ page, table }) => {
    for (const path of [
      "/",
      "/check",
      "/about",
      "/join",
      "/halli/drill",
      "/halli/decks",
      "/halli",
    ]) {
      await visit(page, `${path}?lang=${lang}`);
      expect(await violations(page), path).toEqual([]);
    }
    for (const dialog of ["guide", "settings", "head-starts"]) {
      await action(page, dialog).tap();
      expect(await violations(page), dialog).toEqual([]);
      await page.keyboard.press("Escape");
    }
    await table.start("players=4&seed=11&pace=0&ending=timed");
    for (const five of [false, true]) {
      await table.flipUntil(five);
      await table.ringAndHold(1);
      expect(await violations(page), "verdict").toEqual([]);
      await table.playOn();
    }
    await table.pause();
    expect(await violations(page), "pause").toEqual([]);
    await table.confirm(action(page, "finish"));
    expect(await violations(page), "result").toEqual([]);
  });

  test(`axe finds nothing in a ${lang} room`, async ({ phone }) => {
    const device = () => phone({ locale: lang, reducedMotion: "reduce" });
    const [host, guest] = [await device(), await device()];
    const check = async (screen: string) => {
      for (const { page } of [host, guest]) expect(await violations(page), screen).toEqual([]);
    };
    await guest.enter(await host.open("pace=0"));
    await guest.action("add-player").tap();
    await guest.action("vacate").locator("visible=true").tap();
    await guest.action("chat").tap();
    await guest.page.locator("[data-reaction]").first().tap();
    await check("lobby");
    await host.start(guest);
    await new Match({ 1: host, 3: guest }).flip();
    await host.action("room-menu").tap();
    await check("table and menu");
    await host.table.confirm(host.action("finish"));
    await guest.table.phase("over");
    await check("result");
  });

  test(`axe finds nothing in the ${lang} record book`, async ({ page, server }) => {
    for (const path of await fillBook(server)) {
      await visit(page, `${path}lang=${lang}`);
      expect(await violations(page), path).toEqual([]);
    }
  });
}

test("with reduced motion, nothing moves but the pace ring", async ({ page, table }) => {
  await table.start("players=2&seed=1&pace=4500");
  const seat = await table.flip();
  await expect(table.seat(seat).locator(".lying .card")).toHaveCSS("opacity", "1");
  await table.ringAndHold(1);
  const moving = await page.evaluate(() =>
    document
      .getAnimations()
      .filter((it) => Number(it.effect?.getComputedTiming().activeDuration) > 1)
      .map((it) => (it as CSSAnimation).animationName),
  );
  expect(moving.filter((name) => name !== "sweep-half")).toEqual([]);
});

for (const game of ["kariba", "queens"] as const) {
  test(`axe finds nothing in ${game}, which plays by keyboard`, async ({ page }) => {
    await visit(page, `/${game}`);
    expect(await violations(page), "front page").toEqual([]);
    await action(page, "guide").tap();
    expect(await violations(page), "guide").toEqual([]);
    await Cards.start(page, game, "players=2&seed=4");
    expect(await violations(page), "table").toEqual([]);

    const cards = await Cards.start(page, game, "bots=easy&seed=4");
    await cards.card(game === "kariba" ? "ostrich" : "king").press("Enter");
    expect(await violations(page), "picked").toEqual([]);
    await page.locator(".target[data-lit]").first().press("Enter");
    await expect(cards.root).toHaveAttribute("data-phase", "show");
    await cards.finishNow();
    expect(await violations(page), "result").toEqual([]);
    await action(page, "record").tap();
    await cards.root.waitFor();
    expect(await violations(page), "record").toEqual([]);
  });
}

test("axe finds nothing in alkkagi", async ({ page }) => {
  await visit(page, "/alkkagi");
  expect(await violations(page), "front page").toEqual([]);
  await action(page, "guide").tap();
  expect(await violations(page), "guide").toEqual([]);
  const game = await Alkkagi.start(page, "players=2&seed=1");
  await game.phase("place");
  expect(await violations(page), "hand-over").toEqual([]);
  await action(page, "unveil").tap();
  expect(await violations(page), "placing").toEqual([]);
  await game.setOut();
  await game.setOut();
  await game.phase("choose");
  await action(page, "unveil").tap();
  expect(await violations(page), "choosing").toEqual([]);
  await game.keep();
  await game.keep();
  await game.phase("play");
  expect(await violations(page), "table").toEqual([]);
  await game.finishNow();
  expect(await violations(page), "result").toEqual([]);
  await Alkkagi.practise(page);
  expect(await violations(page), "practice").toEqual([]);
});
