// A covered hand, on a screen that everyone can see.
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { screenState } from "../../support/glass.js";
import { action, unfoldOptions, visit } from "../../support/page.js";
import { centreOf, Fingers } from "../../support/touch.js";
import { CARD_GAMES, Cards } from "./cards.js";

const PHONE = { width: 390, height: 844 };

/** The hand that may move, from left to right, as its player sees it under a cupped hand. */
async function peek(cards: Cards): Promise<(string | undefined)[]> {
  const fingers = await Fingers.on(cards.page);
  await fingers.press({ 0: await centreOf(cards.turn.locator('[data-action="peek"]')) });
  await cards.turn.locator(".lifted-corner").first().waitFor();
  const hand = await cards.hand(cards.turn);
  await expect(cards.turn.locator('.hand-card .playing-card:not([data-card="back"])')).toHaveCount(
    0,
  );
  await fingers.liftAll();
  return hand;
}

const faceUp = (page: Page) => page.locator("[data-hand-card]");

for (const game of CARD_GAMES) {
  test.describe(game, { tag: `@${game}` }, () => {
    test("the table looks the same whichever covered card is picked", async ({ page, clock }) => {
      const cards = await Cards.open(page, game, "start");
      await cards.nextTurn();
      expect(new Set(await peek(cards)).size).toBeGreaterThan(2);
      const looks = new Set<string>();
      for (const card of await cards.turn.locator(".hand-card").all()) {
        await card.tap();
        await expect(card).toHaveAttribute("aria-pressed", "true");
        await clock.settle();
        looks.add((await screenState(page)).sort().join("\n"));
        await card.tap();
      }
      expect(looks.size).toBe(1);
    });

    test("a passed phone covers an unlocked hand once its move is made", async ({ page }) => {
      await page.setViewportSize(PHONE);
      const cards = await Cards.start(page, game, "players=2&seed=4");
      for (let turn = 0; turn < 3; turn++) {
        await expect(faceUp(page)).toHaveCount(0);
        await cards.uncover();
        await cards.move();
        await cards.nextTurn();
      }
    });

    test("reaching to lock a hand that has locked itself opens no other", async ({
      page,
      clock,
    }) => {
      await page.setViewportSize(PHONE);
      const cards = await Cards.start(page, game, "players=2&seed=4");
      await cards.uncover();
      const target = await cards.aim();
      await clock.atOnce(async () => {
        await cards.play(target);
        await expect(action(page, "cover")).toBeDisabled();
      });
    });
  });
}

test.describe("Kariba", { tag: "@kariba" }, () => {
  test("of two equal covered cards, the one that is played goes", async ({ page }) => {
    for (const twin of ["indexOf", "lastIndexOf"] as const) {
      const cards = await Cards.open(page, "kariba", "chase");
      const place = (await peek(cards))[twin]("giraffe");
      const hand = await cards.turn.locator(".hand-card").elementHandles();
      await cards.turn.locator(".hand-card").nth(place).tap();
      await cards.play(cards.spot("confirm"));
      const stays = await Promise.all(hand.map((card) => card.evaluate((own) => own.isConnected)));
      expect(stays).toEqual(hand.map((_, index) => index !== place));
    }
  });

  test("a reload leaves covered cards where they lay", async ({ page }) => {
    const cards = await Cards.open(page, "kariba", "four-experts");
    await cards.nextTurn();
    const order = () => page.evaluate(() => localStorage.getItem("tablegame.kariba.game.hands"));
    const before = [await peek(cards), await order()];
    await page.reload();
    await action(page, "resume").tap();
    expect([await peek(cards), await order()]).toEqual(before);
  });

  test("open hands are chosen once, and remembered", async ({ page }) => {
    await visit(page, "/queens");
    await unfoldOptions(page);
    await page.getByRole("switch", { name: "Play with open hands" }).check();
    await Cards.start(page, "kariba", "players=2");
    await expect(faceUp(page)).toHaveCount(10);
    await expect(action(page, "peek")).toHaveCount(0);
  });
});

test.describe("Sleeping Queens", { tag: "@queens" }, () => {
  test("three covered cards light the discard pile, since they may be a sum", async ({ page }) => {
    const cards = await Cards.open(page, "queens", "start");
    await cards.nextTurn();
    for (const place of [0, 1, 2]) await cards.turn.locator(".hand-card").nth(place).tap();
    await expect.poll(() => cards.lit()).toContain("middle");
  });

  test("an attack on a passed phone names who must answer", async ({ page }) => {
    await page.setViewportSize(PHONE);
    const cards = await Cards.open(page, "queens", "knight-and-dragon");
    await cards.nextTurn();
    await expect(cards.turn.getByText("Clover, a knight! Do you have a dragon?")).toBeVisible();
  });
});
