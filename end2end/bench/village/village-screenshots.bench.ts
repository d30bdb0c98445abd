// The village at each hour, in each weather and season, and its panels, written to target/screenshots.
import type { Page } from "@playwright/test";
import { skipUntil } from "../../support/clock.js";
import { test } from "../../support/fixtures.js";
import { keepWindowed, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { forEachScreen } from "../../support/screenshot.js";
import { startModel } from "../../tests/village/stand-in.js";
import {
  arrive,
  enter,
  enterGolden,
  goTo,
  say,
  TABLE,
  talkTo,
  tapEach,
} from "../../tests/village/village.js";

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

forEachScreen((shoot, lang) => {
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

  test("together", async ({ phone, server }) => {
    const [{ page: child }, { page: gran }] = [await phone(), await phone()];
    const look = async (page: Page, name: string) => {
      await settle(page);
      await shoot(page, `village-together-${name}`);
    };
    await startModel(server, lang === "ko" ? "오늘은 꿀빵을 구웠어. 냄새 좋지?" : "I baked buns.");
    await enterGolden(child, `lang=${lang}`, (save) => {
      Object.assign(save.village, { model_switches: 1 });
      Object.assign(save.village.clock, { tenths: 8 * 600, is_calm: true });
    });
    await tapEach(child, "friends");
    await look(child, "alone");
    await tapEach(child, "invite-friend");
    const code = (await child.locator(".room-code").innerText()).replace(" ", "");
    await look(child, "invitation");
    await keepWindowed(gran);
    await visit(gran, `${server.lanUrl}/room/${code}?lang=${lang}`);
    await addPerson(gran, lang === "ko" ? "부산 외할머니" : "Grandma Rosemary");
    await shoot(gran, "village-together-invited");
    await tapEach(gran, "start");
    await shoot(gran, "village-together-door");
    await look(child, "knock");
    await tapEach(child, "let-in", "give");
    await look(child, "friends");
    await tapEach(gran, "friends", "go-to-friend");
    await arrive(gran);
    await tapEach(child, "gem");
    await look(gran, "gift");
    await tapEach(child, "cheer");
    await gran.locator(".cheer-bubble").waitFor();
    await shoot(gran, "village-together-cheer");
    await tapEach(gran, "see-room");
    await arrive(gran);
    await look(gran, "room");
    await talkTo(child, "bori");
    await say(child, lang === "ko" ? "오늘 뭐 구웠어?" : "What did you bake?");
    await child.locator('[data-reply="model"]').last().waitFor();
    await look(child, "model");
    await tapEach(child, "goodbye", "pause");
    await shoot(child, "village-together-paused");
    await visit(child, "/check");
    await child.locator('[data-model="ok"]').scrollIntoViewIfNeeded();
    await shoot(child, "village-together-check");
  });
});
