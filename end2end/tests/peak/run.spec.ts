// From the front page to the result. The contract's test for a child plays a short run with no text.
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { tapAtHand, waitForHand } from "../../support/hand.js";
import { action, finishNow, unfoldOptions, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { expectStoredAsShown } from "../../support/stored.js";
import { enterFirstRoom, hero, inPhase, TABLE, tapEach } from "./peak.js";

test.describe("a run", { tag: "@peak" }, () => {
  test.use({ viewport: { width: 390, height: 800 } });

  test("a child begins Cosy on the short climb, and her hero is remembered", async ({
    page,
    server,
  }) => {
    await visit(page, "/peak");
    await expect(page.locator("[data-length=full]")).toHaveAttribute("aria-pressed", "true");
    await addPerson(page, "하늘", { isChild: true });
    await expect(page.locator("[data-length=short]")).toHaveAttribute("aria-pressed", "true");
    await tapEach(page, action(page, "alone"));
    await expect(page.locator("[data-choice=cosy]")).toHaveAttribute("data-on");
    await tapEach(page, page.locator("[data-choice=cinna]"));
    await enterFirstRoom(page);
    await expect(page.locator("[data-fighter]")).toHaveCount(1);
    await expect(hero(page).locator("[data-count=shield]")).toHaveText("3");
    await finishNow(page);
    await expectStoredAsShown(page, server);
    expect(await server.records()).toMatchObject([{ config: { length: "short" } }]);

    await tapEach(page, action(page, "again"));
    await expect(page.locator("[data-choice=cinna]")).toHaveAttribute("data-on");
  });

  test("the daily run is the same each time, and a second try is marked", async ({ page }) => {
    const attempt = async () => {
      const rooms = await page.locator(".map").innerHTML();
      await enterFirstRoom(page);
      await finishNow(page);
      return [rooms.match(/data-node="\w+"/g), await page.locator(".tag").allTextContents()];
    };
    await visit(page, "/peak");
    await tapEach(page, page.locator("[data-length=daily]"), action(page, "start"));
    const [rooms, marks] = await attempt();
    expect([rooms?.length, marks]).toEqual([25, ["Today's climb"]]);
    await tapEach(page, action(page, "again"));
    expect(await attempt()).toEqual([rooms, ["Today's climb", "Repeat try"]]);
  });

  test("the last boss is seen to fall before the result, which opens the next step", async ({
    page,
    clock,
    server,
  }) => {
    await openScene(page, "peak", "last-hit");
    await clock.hold();
    await clock.atOnce(async () => {
      await action(page, "hint").tap();
      for (let taps = 0; taps < 2; taps++)
        await tapAtHand(page, (await waitForHand(page)) ?? page.locator(TABLE));
      await skipUntil(page, ".new-star");
      await expect(page.locator(".result")).toHaveCount(0);
      await skipUntil(page, ".result");
    });
    await clock.release();
    expect(await expectStoredAsShown(page, server)).toMatchObject({ winners: "1" });
    await tapEach(page, action(page, "set-up"));
    await unfoldOptions(page);
    await expect(page.locator("[name=step]")).toHaveCount(2);
  });

  test("a shop asks twice, refuses what is too dear, and takes a card away", async ({ page }) => {
    await openScene(page, "peak", "shop");
    const ware = (key: string) => page.locator(`[data-ware=${key}]`);
    const coins = page.locator(".member [data-count=coin]");
    await ware("offer-6").tap();
    await expect(page.locator(".explanation")).toHaveText("Not enough coins.");
    await ware("offer-0").tap();
    await expect(coins).toHaveText("11");
    await tapEach(page, action(page, "take"));
    await expect(coins).toHaveText("6");
    await tapEach(page, ware("offer-7"), ware("pick-0"), action(page, "take-pick"));
    await expect(coins).toHaveText("1");
    await tapEach(page, action(page, "move-on"), action(page, "bag"));
    await expect(page.locator('dialog .ware:has([data-picture="cards/bop"]) .copies')).toHaveText(
      "×3",
    );
  });

  test("a Cosy hero tries a lost fight again with full hearts", async ({ page }) => {
    await openScene(page, "peak", "defeat");
    await skipUntil(page, ".answers:not([inert])");
    await action(page, "retry").tap();
    await expect(page.locator(inPhase("fight"))).toBeVisible();
    await expect(hero(page)).toHaveAttribute("data-hero-hearts", "30");
  });
});
