// The village at each hour, in each weather and season, and its panels, written to target/screenshots.
import type { Page } from "@playwright/test";
import { skipUntil } from "../../support/clock.js";
import { test } from "../../support/fixtures.js";
import { visit } from "../../support/page.js";
import { forEachScreen } from "../../support/screenshot.js";
import { enter, enterGolden, goTo, TABLE, talkTo, tapEach } from "../../tests/village/village.js";

const SKIES = {
  dawn: "hour=5",
  noon: "hour=12",
  sunset: "hour=18",
  night: "hour=23",
  summer: "hour=10&season=summer",
  autumn: "hour=10&season=autumn",
  winter: "hour=10&season=winter",
  cloud: "hour=10&weather=cloud",
  rain: "hour=10&weather=rain",
  storm: "hour=22&weather=storm",
  fog: "hour=10&weather=fog",
  snow: "hour=10&weather=snow",
};

/** Until the camera has come to rest, and every drawing is sharp. */
async function settle(page: Page) {
  await page.evaluate(async () => {
    for (const began = Date.now(); Date.now() - began < 900;)
      await new Promise(requestAnimationFrame);
  });
  await page.locator(`${TABLE}[data-drawn]`).waitFor();
}

test.use({ reducedMotion: "no-preference" });

forEachScreen((shoot) => {
  test("skies", async ({ page }) => {
    for (const [name, query] of Object.entries(SKIES)) {
      await enter(page, `seed=1&${query}`);
      await settle(page);
      await shoot(page, `village-${name}`);
    }
  });

  test("places and panels", async ({ page }) => {
    const look = async (name: string) => {
      await settle(page);
      await shoot(page, `village-${name}`);
    };
    await visit(page, "/village");
    await shoot(page, "village-front");
    await enter(page, "seed=1");
    await talkTo(page, "doto");
    await look("story");
    await enterGolden(page, "", (save) => {
      Object.assign(save.village.clock, { tenths: 8 * 600, is_calm: true });
    });
    await talkTo(page, "4242");
    await tapEach(page, "ask-neighbours", "give");
    await look("talk");
    await tapEach(page, "goodbye");
    for (const name of [
      "status",
      "bag",
      "album",
      "discoveries",
      "log",
      "neighbours",
      "graph",
      "neighbours",
      "roster",
      "make-villager",
    ]) {
      await tapEach(page, name);
      await look(`panel-${name}`);
    }
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press("Escape");
    await tapEach(page, "map");
    await look("panel-map");
    await tapEach(page, "close");
    for (const place of ["cafe", "river", "pond", "monument", "home"]) {
      await goTo(page, place);
      await look(`at-${place}`);
    }
    await tapEach(page, "decorate", "sticker");
    await look("decorating");
    await tapEach(page, "close", "pause");
    await skipUntil(page, "dialog[open]");
    await shoot(page, "village-paused");
  });
});
