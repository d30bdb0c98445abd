// Alkkagi's practice board, with its aim and its cards' marks, at every size in both languages.
import { test } from "../../support/fixtures.js";
import { action } from "../../support/page.js";
import { forEachScreen } from "../../support/screenshot.js";
import { Alkkagi } from "../../tests/alkkagi/alkkagi.js";

forEachScreen((shoot) => {
  test("practice", { tag: "@alkkagi" }, async ({ page }) => {
    const game = await Alkkagi.practise(page);
    await action(page, "skin").tap();
    await game.play(3, "invincible");
    await game.seat(1).locator('[data-hand-card="rockfall"]').tap();
    await shoot(page, "form-alkkagi-preview");
    await game.seat(1).locator('[data-action="use-card"]').tap();
    await action(page, "skin").tap();
    await game.play(3, "reinforcement");
    await game.play(1, "agile");
    await game.pull(...(await game.bestShot(1)));
    await shoot(page, "form-alkkagi-aim");
  });
});
