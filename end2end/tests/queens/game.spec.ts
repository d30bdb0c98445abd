// Sleeping Queens on one device.
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { action, finishNow } from "../../support/page.js";
import { listen, render } from "../../support/sound.js";
import { centreOf } from "../../support/touch.js";
import { Cards } from "../cards/cards.js";

test.describe("Sleeping Queens", { tag: "@queens" }, () => {
  test("Sleeping Queens shows the sum as it is picked, and says why a discard is refused", async ({
    page,
  }) => {
    const cards = await Cards.open(page, "queens", "alone");
    for (const card of ["2", "4", "5"]) await cards.card(card).tap();
    await expect(cards.spot("confirm")).toHaveText("2 + 4 ≠ 5");
    await cards.spot("middle").tap();
    await expect(cards.refusal).toHaveText("The small numbers must add up to the biggest.");
    await cards.spot("place-0").tap();
    await expect(cards.refusal).toHaveText("Only a king can wake a queen.");
    await page.locator('[data-hand-card="4"]').tap();
    await cards.card("7").tap();
    await expect(cards.spot("confirm")).toHaveText("2 + 5 = 7");
    await cards.play(cards.spot("confirm"));
    await expect(page.getByRole("status")).toHaveText("Heart discarded 2 + 5 = 7.");
  });

  test("a king wakes a queen, a dragon keeps her, and a knight takes her", async ({ page }) => {
    const cards = await Cards.open(page, "queens", "start");
    await cards.uncover();
    const [mine, theirs] = [
      cards.seat(1).locator(".held-queen"),
      cards.seat(3).locator(".held-queen"),
    ];
    await cards.drag(cards.card("king"), await centreOf(cards.spot("middle")));
    await expect(cards.refusal).toHaveText("Tap a sleeping queen to wake her.");
    await cards.spot("place-0").tap();
    await cards.nextTurn();
    await expect(mine).toHaveCount(1);
    await cards.put(["king"], "place-2");
    await cards.nextTurn();
    await cards.card("knight").tap();
    await mine.tap();
    await expect(cards.refusal).toHaveText("That queen is your own.");
    await cards.play(theirs);
    await cards.play(cards.seat(3).locator('[data-spot="confirm"]'));
    await expect(page.getByRole("status")).toHaveText("Clover's dragon stops the knight!");
    await cards.nextTurn();
    await cards.drag(cards.card("knight"), await centreOf(mine));
    await cards.seat(1).locator('[data-spot="decline"]').tap();
    await expect(theirs).toHaveCount(2);
    await expect(cards.seat(1).locator("[data-score]")).toHaveAttribute("data-score", "0");
  });

  test("the jester's count ends on the player who then wakes a queen", async ({ page, clock }) => {
    await clock.holdFromLoad();
    const cards = await Cards.open(page, "queens", "against-bots", {
      // A bot has just played its jester.
      edit: () => ({
        inputs: [[2_517, { act: { seat: 3, action: { move: "jester" } } }]],
        end: 2_517,
      }),
    });
    await clock.release();
    await clock.atOnce(async () => {
      await skipUntil(page, ".counted b");
      const faces = page.locator(".counted").first().locator("> span");
      await expect(faces.first()).toHaveAttribute("data-owner", "3");
      await expect(faces.and(page.locator("[data-chosen]"))).toHaveAttribute("data-owner", "1");
    });
    await cards.nextTurn();
    await expect(cards.seat(1)).toHaveAttribute("data-turn");
    await expect(page.locator(".bed[data-lit]")).toHaveCount(12);
  });

  test("an attack still awaits its answer after a reload", async ({ page }) => {
    const cards = await Cards.open(page, "queens", "knight-and-dragon");
    const look = async () => {
      await cards.nextTurn();
      await cards.uncover();
      return { hand: await cards.hand(cards.turn), step: await cards.step() };
    };
    const before = await look();
    expect(before.hand).toContain("dragon");
    await page.reload();
    await action(page, "resume").tap();
    expect([await look(), await cards.isAnswering()]).toEqual([before, true]);
    await cards.play(cards.seat(3).locator('[data-spot="confirm"]'));
    await expect(page.getByRole("status")).toHaveText("Clover's dragon stops the knight!");
  });

  test("on a phone held sideways, the others' queens can be seen", async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await Cards.open(page, "queens", "against-bots");
    const queen = page.locator(".card-others .held-queen").first();
    await expect.poll(async () => (await queen.boundingBox())?.width).toBeGreaterThan(24);
    await expect(
      page.locator(".card-others .card-seat:has(.held-queen) .name").first(),
    ).toBeVisible();
  });

  test("a turn is chimed for, and no sound is silent or clipped", async ({ page }) => {
    await listen(page, 100);
    const cards = await Cards.start(page, "queens", "players=2&seed=4");
    await cards.uncover();
    await cards.put(["king"], "place-0");
    await cards.put(["king"], "place-2");
    for (let move = 0; move < 2; move++) {
      await cards.nextTurn();
      await cards.move();
    }
    await finishNow(page);

    const { alone, together } = await render(page);
    // Riffle, chime, tap, swish, harp, fanfare, bugle, roar and tune.
    expect(alone).toHaveLength(9);
    expect(Math.min(...alone)).toBeGreaterThan(0.08);
    expect(together).toBeLessThan(1);
  });
});
