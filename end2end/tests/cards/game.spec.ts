// Kariba and Sleeping Queens on one device, from the deal to the record book.
import { expect, test } from "../../support/fixtures.js";
import { action, visit } from "../../support/page.js";
import { expectStoredAsShown } from "../../support/stored.js";
import { CARD_GAMES, Cards } from "./cards.js";

/** Deals that end soon. */
const SEEDS = { kariba: 67, queens: 410 };

for (const game of CARD_GAMES) {
  test.describe(game, { tag: `@${game}` }, () => {
    test("playing alone is one tap, survives a reload, and ends in the book", async ({
      page,
      server,
    }) => {
      // Drawing costs by the pixel.
      await page.setViewportSize({ width: 390, height: 844 });
      await visit(page, `/${game}?seed=${SEEDS[game]}`);
      await action(page, "alone").tap();
      const cards = new Cards(page, game);
      await cards.nextTurn();
      await cards.move();
      await cards.nextTurn();
      const before = [await cards.hand(), await cards.step()];
      expect(before[0]).toHaveLength(5);
      await page.reload();
      await action(page, "resume").tap();
      await cards.turn.waitFor();
      expect([await cards.hand(), await cards.step()]).toEqual(before);

      while (await cards.nextTurn()) await cards.move();
      await expectStoredAsShown(page, server);
      const scores = await page.locator(".ranking tbody td:last-child").allTextContents();
      expect(scores).toHaveLength(3);
      await action(page, "record").tap();
      expect(await server.records()).toMatchObject([
        { game, seats: [{}, { bot: "easy" }, { bot: "easy" }] },
      ]);
      await page.locator("html[data-hydrated] .results").waitFor();
      const booked = await page.locator(".results tbody td:first-of-type").allTextContents();
      expect(booked.sort()).toEqual(scores.sort());

      await page.locator('[name="position"]').press("End");
      await expect(cards.root).toHaveAttribute("data-phase", "over");
      expect((await page.locator("[data-score]").allTextContents()).sort()).toEqual(scores);
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await page.locator("[data-seek]").first().tap();
      await expect(page.locator(".score-pop").first()).toBeVisible();
      await expect(page.locator(".hand-card")).toHaveCount(0);
    });

    test("a card is picked and played by keyboard", async ({ page, clock }) => {
      const cards = await Cards.start(page, game, "bots=easy&seed=4");
      await clock.hold();
      await cards.card(game === "kariba" ? "ostrich" : "king").press("Enter");
      await page.locator(".target[data-lit]").first().press("Enter");
      await expect(cards.root).toHaveAttribute("data-phase", "show");
    });
  });
}
