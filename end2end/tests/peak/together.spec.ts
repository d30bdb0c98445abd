// A party on one tablet, and in a room.
import type { Page } from "@playwright/test";
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { action } from "../../support/page.js";
import { flakyProxy } from "../../support/proxy.js";
import { act, card, drag, enterFirstRoom, hero, inPhase, TABLE, tapEach } from "./peak.js";

/** Throws an Attack if there is one to throw, and otherwise ends the turn. */
async function takeOneStep(page: Page) {
  const attack = page.locator('[data-hand-card][data-kind="attack"][data-state="idle"]').first();
  const isMine = page.locator(
    `${inPhase("fight")} .end-turn:is([data-state=ready], [data-state=due])`,
  );
  const isBusy = page.locator(
    ".cover, [data-state=beaten], .monsters:not(:has([data-state=alive]))",
  );
  if ((await isBusy.count()) > 0 || (await isMine.count()) === 0) return;
  await act(page, async () => {
    if ((await attack.count()) > 0)
      await drag(page, attack, page.locator(".monster[data-state=alive]").first());
    else await tapEach(page, action(page, "end-turn"));
  });
}

/** Plays on until `isDone`. Every screen has caught up before each move. */
async function playUntil(pages: Page[], isDone: () => Promise<boolean>) {
  while (!(await isDone())) {
    for (const page of pages) {
      const steps = () =>
        Promise.all(pages.map((each) => each.locator(TABLE).getAttribute("data-step")));
      await expect.poll(async () => new Set(await steps()).size).toBe(1);
      await takeOneStep(page);
    }
  }
}

test.describe("together", { tag: "@peak" }, () => {
  test("on one tablet, a gift goes to a friend and End turn passes the hand on", async ({
    page,
  }) => {
    await openScene(page, "peak", "party");
    const shields = hero(page, 3).locator("[data-count=shield]");
    await expect(shields).toHaveCount(0);
    await drag(page, card(page, "cushion"), hero(page, 3));
    await expect(shields).toHaveText("3");

    const [hand, end] = [page.locator(".hand"), action(page, "end-turn")];
    await tapEach(page, end);
    await expect(hand).toHaveAttribute("data-owner", "2");
    await tapEach(page, hero(page, 1));
    await expect(page.locator(".end-turn")).toHaveAttribute("data-state", "ended");
    await tapEach(page, end, hero(page, 4), end, end, end, end);
    await skipUntil(page, inPhase("monsters"));
    await skipUntil(page, inPhase("fight"));
    await expect(hand).toHaveAttribute("data-owner", "1");
  });

  test("the path waits for every vote", async ({ page }) => {
    await openScene(page, "peak", "vote");
    await expect(page.locator(".voters .hero-badge")).toHaveCount(2);
    await enterFirstRoom(page);
    await expect(page.locator(".voters .hero-badge")).toHaveCount(3);
    await tapEach(page, page.locator("[data-open]").first());
    await expect(page.locator(inPhase("map"))).toHaveCount(0);
  });

  test("a rematch of a daily run after midnight is the new day's", async ({ phone }) => {
    const host = await phone({ reducedMotion: "reduce" });
    const latestDay = () =>
      Number(
        host.heard
          .join()
          .match(/(?<="daily":)\d+/g)
          ?.at(-1),
      );
    await host.open("", "", "peak");
    await tapEach(host.page, host.page.locator("[data-length=daily]"), host.action("add-bot"));
    await tapEach(host.page, host.action("start"));
    await expect(host.page.locator(inPhase("map"))).toBeVisible();
    const day = latestDay();
    expect(day).toBeGreaterThan(0);

    await host.choose("finish");
    await expect(host.action("again")).toBeVisible();
    await host.page.evaluate(() => {
      const tomorrow = Date.now() + 24 * 60 * 60 * 1000;
      Date.now = () => tomorrow;
    });
    await expect.poll(latestDay).toBe(day + 1);
    await tapEach(host.page, host.action("again"));
    await expect(host.page.locator(inPhase("map"))).toBeVisible();
    expect(host.frames<{ day: number }>().at(-1)?.view.day).toBe(day + 1);
  });

  test.describe(() => {
    test.use({ expectedNoise: /WebSocket|Failed to load resource/ });

    test("two phones and a table win a fight through a dropped connection", async ({
      phone,
      server,
    }) => {
      test.slow();
      const proxy = await flakyProxy(server.port);
      const small = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" } as const;
      const [table, near, far] = [await phone(small), await phone(small), await phone(small)];
      const code = await table.open("", "", "peak");
      await table.page.locator('[name="part"][value="table"]').check();
      await table.page.locator('[name="speed"][value="true"]').check();
      await near.enter(code, "하늘");
      await far.enter(code, "할머니", proxy.url);
      for (const guest of [near, far]) await guest.action("ready").tap();
      await table.action("start").tap();

      const hands = [near.page, far.page];
      await tapEach(far.page, far.page.locator("[data-choice=cosy]"));
      await tapEach(near.page, near.page.locator("[data-choice=cosy]"));
      await expect(table.page.locator('.member [data-picture="icons/cosy"]')).toHaveCount(2);
      for (const page of hands) await enterFirstRoom(page);
      await expect(table.page.locator(inPhase("fight"))).toBeVisible();
      await takeOneStep(far.page);

      proxy.setUp(false);
      await far.connection("reconnecting");
      await playUntil([near.page], () =>
        near.page.locator(".end-turn[data-state=ended]").isVisible(),
      );
      proxy.setUp(true);
      await far.connection("online");
      await playUntil(hands, () => table.page.locator(inPhase("reward")).isVisible());
      for (const page of hands) await expect(page.locator("[data-ware]").first()).toBeVisible();
    });
  });
});
