// What the village keeps, on the device and in the book.
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, needs, test } from "../../support/fixtures.js";
import { action, keepWindowed, visit, waitForOfflineCopy } from "../../support/page.js";
import { addPerson, face, synced } from "../../support/people.js";
import { isReleaseBuild, recordOf } from "../../support/server.js";
import {
  arrive,
  enter,
  GOLDEN,
  goTo,
  GUESTS_SAVE,
  guestsSave,
  pass,
  pickUp,
  SMALL,
  start,
  storeSave,
  TABLE,
  talkTo,
  tapEach,
} from "./village.js";

test.use(SMALL);

test.beforeEach(({ page }) => keepWindowed(page));

async function enterAs(page: Page, name: string) {
  await visit(page, "/village");
  await addPerson(page, name);
  await start(page);
}

async function leave(page: Page) {
  await tapEach(page, "pause", "set-up");
  await synced(page);
}

/** The counts of the items that no event gives. A lucky card may have doubled them. */
async function bagOf(page: Page) {
  await tapEach(page, "bag");
  const count = async (item: string) =>
    Number(await action(page, item).locator(".count").innerText());
  const bag = { letter: await count("letter"), flower: await count("red-flower") };
  await tapEach(page, "close");
  return bag;
}

test.describe("village", { tag: "@village" }, () => {
  test("a reload in a building goes on there, and a second tab takes the player over", async ({
    page,
  }) => {
    await enter(page);
    await goTo(page, "cafe");
    await page.reload();
    await start(page);
    await expect(page.locator(TABLE)).toHaveAttribute("data-indoors", "cafe");

    const tab = await page.context().newPage();
    await enter(tab);
    await expect(tab.locator(TABLE)).toHaveAttribute("data-indoors", "cafe");
    await expect(page.locator("[data-taken]")).toBeVisible();
  });

  test("a wiped browser gets its save back, and the album shows what is in it", async ({
    page,
  }) => {
    await enterAs(page, "하늘");
    await talkTo(page, "doto");
    await tapEach(page, "goodbye", "discoveries", "bottle", "go");
    await arrive(page);
    const bag = await bagOf(page);
    expect(bag.letter).toBeGreaterThan(0);
    await leave(page);
    await visit(page, "/records/stickers?name=하늘");
    await expect(page.locator('[data-earned] [data-sticker="village-secret"]')).toBeVisible();
    await expect(page.locator('[data-collection="village"]')).toContainText("River Bottle");
    await page.evaluate(() => {
      localStorage.clear();
    });

    await visit(page, "/village");
    await face(page, "하늘").tap();
    await expect(action(page, "start")).toHaveText("Resume");
    await start(page);
    await expect(page.locator(".requests")).toHaveAttribute("data-step", "1");
    expect(await bagOf(page)).toEqual(bag);
  });

  test("a player who starts before their save has arrived is moved to it", async ({ page }) => {
    await enterAs(page, "하늘");
    for (const item of ["gem", "letter", "gem"]) await pickUp(page, item);
    const bag = await bagOf(page);
    expect(bag.letter).toBeGreaterThan(0);
    await leave(page);
    const network = new EventEmitter();
    const isBack = once(network, "back");
    await page.route("**/api/*_family", async (route) => {
      await isBack;
      await route.continue();
    });
    await page.evaluate(() => {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith("tablegame.save"));
      for (const key of keys) localStorage.removeItem(key);
    });
    await page.reload();
    await start(page);
    network.emit("back");
    await expect(page.locator("[data-taken]")).toContainText("further");
    await expect(page.locator(".other-save")).toHaveCount(0);
    await start(page);
    expect(await bagOf(page)).toEqual(bag);
  });

  test("a newer or broken save is left untouched, with a clear message", async ({ page }) => {
    const saves = {
      newer: GOLDEN.replace('"format":1', '"format":2'),
      broken: GOLDEN.slice(0, 900),
    };
    for (const [why, json] of Object.entries(saves)) {
      await storeSave(page, json);
      await visit(page, "/village");
      await expect(page.locator(`[data-unreadable="${why}"]`)).toContainText("kept untouched");
      await start(page);
      await talkTo(page, "doto");
      await visit(page, "/about");
      expect(await page.evaluate((key) => localStorage.getItem(key), GUESTS_SAVE)).toBe(json);
      await page.evaluate(() => {
        localStorage.clear();
      });
    }
  });

  test("a village with a seed stores nothing", async ({ page }) => {
    await enter(page, "seed=1&hour=21&weather=snow");
    await expect(page.locator(TABLE)).toHaveAttribute("data-weather", "snow");
    await pickUp(page, "snack");
    await visit(page, "/about");
    expect(await guestsSave(page)).toBeNull();
  });

  test("a sticker from the table goes on the wall, and the neighbours have heard of it", async ({
    page,
    server,
  }) => {
    await server.upload(recordOf(["하늘", "엄마", "아빠", "할머니"]));
    await enterAs(page, "하늘");
    await talkTo(page, "bamsong");
    await expect(page.locator("[data-reply]").first()).toContainText("Halli Galli");
    await tapEach(page, "goodbye");
    await goTo(page, "home");
    await tapEach(page, "decorate");
    await page.getByRole("button", { name: /playing Halli Galli/ }).tap();
    const wall = () =>
      page.evaluate(
        () => /\["halli-played",\[(-?\d+)/.exec(Object.values(localStorage).join())?.[1],
      );
    await expect.poll(wall).toBe("3000");
    await page.touchscreen.tap(90, 150);
    await expect.poll(wall).toMatch(/^-/);
    await tapEach(page, "close");
    await expect(page.locator(".sheet")).toHaveCount(0);
  });

  test("the browser reaches the same state as the native rules", async ({ page, clock }) => {
    await storeSave(page, GOLDEN);
    await clock.holdFromLoad();
    await visit(page, "/village");
    await action(page, "start").tap();
    await page.locator(TABLE).waitFor();
    // The same script is in app/games/village/src/tests/same_state.rs.
    for (let turn = 0; turn < 40; turn++) {
      // With no goal, the banner opens a panel.
      for (const name of ["goodbye", "quest", "close"])
        await action(page, name).evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
      await pass(page, 5);
    }
    await visit(page, "/about");
    const native: unknown = JSON.parse(
      readFileSync(join(import.meta.dirname, "later.json"), "utf8"),
    );
    const save = await guestsSave(page);
    // Its secret is random.
    delete save.player.accounts;
    expect(save).toEqual(native);
  });

  test.describe(() => {
    test.use({ expectedNoise: /ERR_INTERNET_DISCONNECTED/ });

    test("of two saves that have diverged, the one with more play wins, and the other can be restored", async ({
      context,
      page,
      phone,
      server,
    }) => {
      await enterAs(page, "하늘");
      await leave(page);
      const other = (await phone(SMALL)).page;
      await server.join(other);
      await visit(other, `${server.lanUrl}/village`);
      await face(other, "하늘").tap();
      await expect(action(other, "start")).toHaveText("Resume");

      await context.setOffline(true);
      await start(page);
      for (const item of ["gem", "gem", "letter", "coffee"]) await pickUp(page, item);
      const longer = await bagOf(page);
      await tapEach(page, "pause", "set-up");
      await start(other);
      await pickUp(other, "red-flower");
      const shorter = await bagOf(other);
      expect([longer.flower, shorter.letter]).toEqual([0, 0]);
      expect(Math.min(longer.letter, shorter.flower)).toBeGreaterThan(0);
      await leave(other);
      await context.setOffline(false);

      await expect(page.locator(".other-save")).toHaveCount(1);
      await start(page);
      expect(await bagOf(page)).toEqual(longer);
      await leave(page);
      await tapEach(page, "restore", "confirm");
      await expect(page.locator(".other-save")).toHaveCount(1);
      await start(page);
      expect(await bagOf(page)).toEqual(shorter);
    });
  });

  test.describe(() => {
    test.use({ serviceWorkers: "allow", expectedNoise: /Failed to load resource/ });

    test("after one visit to the menu, it plays offline", async ({ context, page, server }) => {
      needs(isReleaseBuild, "the built binary, which alone is cached");
      await visit(page, "/");
      await waitForOfflineCopy(page);
      await server.stop();
      await context.setOffline(true);
      await enterAs(page, "하늘");
      await goTo(page, "market");
      await page.locator(`${TABLE}[data-indoors="market"][data-drawn]`).waitFor();
      await page.reload();
      await expect(action(page, "start")).toHaveText("Resume");
    });
  });
});
