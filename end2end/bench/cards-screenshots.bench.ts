// Every screen of the card games at every size in both languages, written to target/screenshots.
import { Cards, fastForward, nextToMove, seatFamily } from "../support/cards.js";
import { SIZES, test } from "../support/fixtures.js";
import { shoot } from "../support/screenshot.js";
import { action, visit } from "../support/table.js";

for (const game of ["kariba", "queens"] as const) {
  for (const lang of ["en", "ko"]) {
    for (const [width, height] of SIZES) {
      test.describe(`${width}x${height}-${lang}-${game}`, () => {
        const named = (screen: string) => `${width}x${height}-${lang}-${game}-${screen}`;
        test.use({ viewport: { width, height }, locale: lang });

        test("alone", async ({ page }) => {
          await page.clock.install();
          await visit(page, `/${game}?seed=3`);
          await shoot(page, named("front"));
          await action(page, "guide").tap();
          await shoot(page, named("guide"));
          const cards = await Cards.start(page, game, "seed=3&bots=hard,hard");
          for (let moves = 0; await nextToMove([cards], fastForward(page)); moves++) {
            const target = await cards.aim();
            if (moves === 5) await shoot(page, named("alone"));
            if (await cards.isAnswering()) await shoot(page, named("answer"));
            await cards.play(target);
          }
          await shoot(page, named("result"));
          await action(page, "record").tap();
          await page.locator("[data-seek]").last().tap();
          await shoot(page, named("replay"));
        });

        test("together", async ({ page }) => {
          await page.clock.install();
          await visit(page, `/${game}?seed=3&players=${game === "kariba" ? 4 : 5}`);
          await page.locator('[name="expert"], [name="sixteen"]').last().check();
          await action(page, "start").tap();
          const cards = new Cards(page, game);
          await cards.turn.waitFor();
          await shoot(page, named("covered"));
          for (let moves = 0; moves < 12; moves++) {
            await cards.uncover();
            await cards.move();
            await nextToMove([cards], fastForward(page));
          }
          await cards.aim();
          await shoot(page, named("together"));
        });

        test("in a room", async ({ phone }) => {
          const device = () => phone({ viewport: { width, height }, locale: lang });
          const [table, first, second] = [await device(), await device(), await device()];
          await seatFamily(game, table, [first, second]);
          await table.action("add-bot").tap();
          await shoot(table.page, named("lobby"));
          await table.action("start").tap();
          const hands = [first, second].map(({ page }) => new Cards(page, game));
          for (let moves = 0; moves < 5; moves++) await (await nextToMove(hands))?.move();
          const mover = await nextToMove(hands);
          await mover?.aim();
          await shoot(mover?.page ?? first.page, named("hand"));
          await shoot(table.page, named("table"));
        });
      });
    }
  }
}
