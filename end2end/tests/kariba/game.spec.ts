// Kariba on one device. Its tests also cover the table that the card games share.
import type { Page } from "@playwright/test";
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { bareCloth } from "../../support/glass.js";
import { action, unfoldOptions, visit } from "../../support/page.js";
import { centreOf, Fingers } from "../../support/touch.js";
import { Cards } from "../cards/cards.js";

const pile = (page: Page, animal: string) => page.locator(`[data-animal="${animal}"]`);

test.describe("Kariba", { tag: "@kariba" }, () => {
  test("Kariba shows what a play would take, and then one thing at a time", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const cards = await Cards.open(page, "kariba", "chase");
    await cards.uncover();
    await cards.card("giraffe").tap();
    expect(await cards.lit()).toContain("place-3");
    await expect(page.locator(".prize")).toHaveCount(0);
    await cards.spot("place-7").tap();
    await expect(cards.refusal).toHaveText("Each animal goes to its own place.");
    await cards.card("giraffe").tap();
    await expect(pile(page, "meerkat").locator(".prize")).toHaveText("+1");
    await expect(cards.turn).toContainText("This takes 1 meerkat!");

    const story = cards.root.evaluate(
      (root) =>
        new Promise((resolve) => {
          const seen = new Set<string>();
          new MutationObserver(() => {
            for (const shown of root.querySelectorAll<HTMLElement>(".card-flight > *, .score-pop"))
              seen.add(
                shown.dataset.card ??
                  `${shown.parentElement?.dataset.gait ?? "pop"} ${shown.dataset.actor ?? shown.textContent}`,
              );
            if (seen.has("back")) resolve([...seen]);
          }).observe(root, { childList: true, subtree: true });
        }),
    );
    await cards.spot("middle").tap({ position: { x: 60, y: 120 } });
    expect(await story).toEqual([
      "trot giraffe",
      "charge giraffe",
      "flee meerkat",
      "pop +1",
      "back",
    ]);
    await expect(page.getByRole("status")).toHaveText("Heart took 1 meerkat!");
  });

  test("a card is played by dragging, and a drop elsewhere returns it", async ({ page }) => {
    const cards = await Cards.open(page, "kariba", "alone");
    const hand = await cards.hand();
    await cards.drag(cards.card("mouse"), await centreOf(cards.seat(3)));
    await expect(page.locator(".card-ghost")).toHaveCount(0);
    await cards.drag(cards.card("leopard"), await centreOf(cards.spot("place-0")));
    await expect(cards.refusal).toBeVisible();
    expect([await cards.hand(), await cards.step()]).toEqual([hand, "1"]);

    await cards.card("giraffe").tap();
    await cards.drag(cards.card("giraffe"), await centreOf(cards.spot("place-3")));
    await expect(pile(page, "giraffe")).toHaveAttribute("data-count", "2");
  });

  test("a double tap stays one tap when someone else taps between its halves", async ({
    page,
    clock,
  }) => {
    const cards = await Cards.open(page, "kariba", "alone");
    const fingers = await Fingers.on(page);
    const [card, cloth] = [await centreOf(cards.card("leopard")), await bareCloth(page)];
    await clock.atOnce(async () => {
      for (const point of [card, cloth, card]) await fingers.tap(point);
    });
    await clock.settle();
    await expect(cards.turn.locator('.hand-card[aria-pressed="true"]')).toHaveCount(1);
  });

  test("a finger that was down before a pile lit up plays nothing on it", async ({
    page,
    clock,
  }) => {
    const cards = await Cards.open(page, "kariba", "alone");
    const [fingers, step] = [await Fingers.on(page), await cards.step()];
    await clock.hold();
    await fingers.press({ 1: await centreOf(pile(page, "leopard")) });
    await fingers.tap(await centreOf(cards.card("leopard")));
    await expect(page.locator('[data-lit] [data-animal="leopard"]')).toBeVisible();
    await fingers.lift(1);
    await clock.settle();
    expect(await cards.step()).toBe(step);
  });

  test("the tap after a quick drag counts", async ({ page }) => {
    const cards = await Cards.open(page, "kariba", "alone");
    const fingers = await Fingers.on(page);
    const [from, next] = [
      await centreOf(cards.card("mouse")),
      await centreOf(cards.card("leopard")),
    ];
    // Stamped as a flick, which a browser would turn into a fling that the next tap only stops.
    const start = Date.now();
    await fingers.press({ 0: from }, start);
    for (const step of [1, 2, 3, 4])
      await fingers.move(0, { x: from.x - 60 * step, y: from.y }, start + 8 * step);
    await fingers.liftAll();
    await fingers.tap(next);
    await expect(
      cards.turn.locator('[data-hand-card="leopard"][aria-pressed="true"]'),
    ).toBeVisible();
  });

  test("a move made while the last is being shown is kept, and made once", async ({
    page,
    clock,
  }) => {
    const cards = await Cards.open(page, "kariba", "start");
    await cards.uncover();
    await clock.hold();
    await cards.put(["mouse"], "confirm");
    await cards.seat(3).locator('[data-hand-card="giraffe"]').first().tap();
    for (let tap = 0; tap < 3; tap++) await cards.spot("place-3").tap();
    await expect(cards.spot("place-3")).toHaveAttribute("data-waiting");
    await expect(cards.root).toHaveAttribute("data-phase", "show");
    await clock.release();
    await skipUntil(page, '[data-animal="giraffe"][data-count="1"]');
    await cards.nextTurn();
    await expect(cards.seat(1)).toHaveAttribute("data-turn");
    await cards.put(["rhino"], "confirm");
    await cards.nextTurn();
    await expect(cards.seat(3)).toHaveAttribute("data-turn");
    await expect(pile(page, "giraffe")).toHaveAttribute("data-count", "1");
  });

  test("a covered hand shows only while the eye is held, and its seat is chimed for", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.vibrate = (pattern) =>
        Boolean((document.title = `buzz ${JSON.stringify(pattern)}`));
    });
    const cards = await Cards.start(page, "kariba", "players=2&seed=2");
    await expect(page).toHaveTitle("buzz [60,60,120]");
    await expect(page.locator('.hand-card [data-card="back"]')).toHaveCount(10);
    await expect(cards.turn.locator(".card-caption")).toContainText("Hold the eye");
    const fingers = await Fingers.on(page);
    await fingers.press({ 0: await centreOf(cards.turn.locator('[data-action="peek"]')) });
    await expect
      .poll(async () => (await cards.hand()).sort().join())
      .toBe("elephant,leopard,leopard,mouse,rhino");
    await fingers.liftAll();
    await expect.poll(() => cards.hand()).toEqual([]);

    await cards.seat(3).locator(".hand-card").first().tap();
    await expect(cards.refusal).toHaveText("It is not your turn yet.");
    await cards.turn.locator(".hand-card").last().tap();
    await expect(cards.turn.locator(".hand-card").last()).toHaveAttribute("aria-pressed", "true");
    expect(await cards.hand()).toEqual([]);
  });

  test("a tap on a bot's seat seats a person, and the next empties it", async ({ page }) => {
    await visit(page, "/kariba?bots=easy");
    const choice = page.locator('.seat-choice[data-owner="3"]');
    const seat = choice.locator('[data-action="seat"]');
    await expect(choice).toHaveAttribute("data-bot", "easy");
    await seat.tap();
    await expect(choice).not.toHaveAttribute("data-bot");
    await expect(action(page, "start")).toHaveText("Together");
    await seat.tap();
    await expect(seat).toHaveAttribute("aria-pressed", "false");
  });

  test("an expert picks each new card, and a time limit plays for the slow", async ({
    page,
    clock,
  }) => {
    await visit(page, "/kariba?bots=easy&seed=2");
    await unfoldOptions(page);
    await page.locator('[name="expert"][value="true"]').check();
    await page.locator('[name="limit"][value="15"]').check();
    await action(page, "start").tap();
    const cards = new Cards(page, "kariba");
    await cards.put(["leopard", "leopard"], "confirm");
    await expect.poll(() => cards.lit()).toEqual(["deck", "piece-0", "piece-1", "piece-2"]);
    const wanted = await cards.spot("piece-1").locator("[data-card]").getAttribute("data-card");
    await cards.spot("piece-1").tap();
    await expect(page.getByRole("status")).toHaveText(`Heart picked up 1 ${wanted}.`);
    await expect(cards.turn.getByRole("timer")).toBeVisible();
    await clock.advance(15_000);
    await expect(page.locator(".card-log")).toContainText("Heart ran out of time.");
    await expect.poll(() => cards.hand()).toHaveLength(5);
  });
});
