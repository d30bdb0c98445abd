// The pointing hand, refusals in pictures, and taking a move back.
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { readScene } from "../../support/games.js";
import { screenState } from "../../support/glass.js";
import { followHand, HINT, waitForHand } from "../../support/hand.js";
import { action, finishNow, outlastTaps, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { expectStoredAsShown } from "../../support/stored.js";
import { Alkkagi } from "../alkkagi/alkkagi.js";
import { CARD_GAMES, Cards } from "../cards/cards.js";

async function startAlone(page: Page, game: string, name: string, isChild: boolean) {
  await visit(page, `/${game}?seed=2`);
  await addPerson(page, name, { isChild });
  await action(page, "alone").tap();
}

test.describe("Kariba", { tag: "@kariba" }, () => {
  test("a grown-up who has played gets a hint only by asking", async ({ page, clock }) => {
    await startAlone(page, "kariba", "Mum", false);
    const cards = new Cards(page, "kariba");
    await cards.nextTurn();
    await cards.move();
    await cards.nextTurn();
    await expect(action(page, "undo")).toBeHidden();
    await finishNow(page);
    await action(page, "again").tap();
    await cards.nextTurn();
    await clock.settle();
    await expect(page.locator(HINT)).toHaveCount(0);
    await action(page, "hint").tap();
    await expect(page.locator(`[data-hand-card]${HINT} pointing-hand`)).toBeAttached();
  });

  test("a child takes back a move and the bots' replies, once", async ({ page, server }) => {
    await startAlone(page, "kariba", "하늘", true);
    const cards = new Cards(page, "kariba");
    for (let moves = 0; moves < 2; moves++) {
      await cards.nextTurn();
      await cards.move();
    }
    await cards.nextTurn();
    const before = [await cards.step(), await cards.hand()];
    await cards.move();
    await cards.nextTurn();
    await action(page, "undo").tap();
    await expect.poll(async () => [await cards.step(), await cards.hand()]).toEqual(before);
    await expect(action(page, "undo")).toBeHidden();

    await page.reload();
    await action(page, "resume").tap();
    await expect.poll(async () => [await cards.step(), await cards.hand()]).toEqual(before);
    await cards.move();
    await finishNow(page);
    await expectStoredAsShown(page, server);
    expect(await server.records()).toMatchObject([{ taken_back: true }]);
    await action(page, "record").tap();
    await expect(page.locator('[data-mark="taken-back"]')).toBeVisible();
  });

  test("a miss in the first round is tried again, and the round can be skipped", async ({
    page,
    clock,
  }) => {
    await visit(page, "/kariba/learn");
    const [cards, banner] = [new Cards(page, "kariba"), page.locator(".first-round-banner")];
    await cards.move();
    await clock.settle();
    await expect(banner).toContainText("Three of a kind");
    await page.locator(".hand-card").first().tap();
    await cards.play(cards.spot("confirm"));
    await clock.settle();
    await expect(banner).toContainText("try that again");
    await action(page, "skip").tap();
    await page.waitForURL("/kariba");
    await waitForHand(page);
    await expect(action(page, "alone")).toHaveAttribute("data-hint");
    await expect(action(page, "resume")).toHaveCount(0);
  });
});

/** Opens one deal after another in which seat 1 begins. */
async function* dealsForSeatOne(page: Page, game: (typeof CARD_GAMES)[number]) {
  const { seed: first } = readScene(game, "start");
  for (const digit of "0123456789") {
    const seed = first.slice(0, -1) + digit;
    const cards = await Cards.open(page, game, "start", { edit: () => ({ seed }) });
    await cards.nextTurn();
    if ((await cards.turn.getAttribute("data-seat")) === "1") yield cards;
  }
}

test(
  "cards that the hand had uncovered are covered again",
  { tag: "@kariba" },
  async ({ page }) => {
    const cards = await Cards.open(page, "kariba", "start");
    await cards.nextTurn();
    const seat = page.locator(`[data-seat="${await cards.turn.getAttribute("data-seat")}"]`);
    const lock = seat.locator('[data-action="cover"]');
    const pointedAt = await followHand(
      page,
      async () => (await seat.getAttribute("data-turn")) === null,
    );
    expect(pointedAt).toContain("cover");
    await expect(lock).toHaveAttribute("aria-pressed", "true");
  },
);

for (const game of CARD_GAMES) {
  test(
    `a hint shows the same whatever is covered in ${game}`,
    { tag: `@${game}` },
    async ({ page, clock }) => {
      const looks = new Set<string>();
      const hands = new Set<string>();
      for await (const cards of dealsForSeatOne(page, game)) {
        await action(page, "hint").tap();
        await clock.settle();
        await expect(cards.turn.locator('[data-action="peek"]')).toHaveAttribute(
          "data-hint",
          "hold",
        );
        looks.add((await screenState(page)).sort().join("\n"));
        await cards.uncover();
        hands.add((await cards.hand()).join());
      }
      expect(hands.size).toBeGreaterThan(1);
      expect(looks.size).toBe(1);
    },
  );
}

test.describe("Sleeping Queens", { tag: "@queens" }, () => {
  test("a refusal is shown in pictures, and a king is hard to throw away", async ({ page }) => {
    const cards = await Cards.open(page, "queens", "learn-king");
    await cards.turn.locator("[data-hand-card]").first().tap();
    await cards.spot("place-0").tap();
    await expect(page.locator('.why-not [data-card="king"]')).toBeVisible();

    const step = await cards.step();
    await cards.card("king").tap();
    for (let taps = 0; taps < 2; taps++) {
      await outlastTaps(page);
      await page.locator(".hand-offers > :last-child").tap();
    }
    await expect(action(page, "bin")).toBeVisible();
    expect(await cards.step()).toBe(step);
    await action(page, "bin").tap();
    await cards.play(cards.spot("decline"));
    await expect(page.locator('.discards [data-card="king"]')).toBeVisible();
  });
});

test.describe("Alkkagi", { tag: "@alkkagi" }, () => {
  test("a child flicks forward, and can take the shot back", async ({ page }) => {
    await startAlone(page, "alkkagi", "하늘", true);
    const game = await Alkkagi.on(page);
    await expect(await waitForHand(page).then((hand) => hand ?? game.root)).toHaveAttribute(
      "data-hint",
      "swipe",
    );
    const before = await game.stones();
    const { id, y } = before.filter(({ owner }) => owner === 1).at(-1) ?? { id: 0, y: 0 };
    await game.pull(id, { x: 0, y: -25 });
    await expect(page.locator(".aim")).toHaveAttribute("data-long");
    await expect(page.locator(".aim")).toHaveCSS("rotate", /^-(89|90|91)/);
    await game.fingers.liftAll();
    await expect.poll(async () => (await game.stone(id)).y).toBeLessThan(y);
    await action(page, "undo").tap();
    await expect.poll(() => game.stones()).toEqual(before);
  });

  test("a tap on the board sets out a stone there, if it may stand there", async ({ page }) => {
    const game = await Alkkagi.open(page, "placing");
    for (const place of [
      { x: 200, y: 540 },
      { x: 400, y: 540 },
      { x: 300, y: 100 },
    ]) {
      await outlastTaps(page);
      await game.fingers.tap(await game.onScreen(place));
    }
    await expect(page.locator(".why-not")).toBeVisible();
    const moved = (await game.stones()).filter(({ y }) => Math.abs(y - 455) > 5);
    expect(moved.map(({ x, y }) => [x, y].map((length) => Math.round(length / 10)))).toEqual([
      [20, 54],
      [40, 54],
    ]);
  });

  test("the hand leads two people through the secret steps", async ({ page }) => {
    const game = await Alkkagi.open(page, "toss");
    await followHand(page, async () => (await game.root.getAttribute("data-phase")) === "play");
    await expect(page.locator("[data-stone]")).toHaveCount(14);
    await expect(page.locator(HINT)).toHaveAttribute("data-hint", "pull");
  });
});
