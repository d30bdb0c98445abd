// Halli Galli's own forms and dialogs, at every size in both languages.
import { join } from "node:path";
import { test } from "../../support/fixtures.js";
import { action, unfoldOptions, visit } from "../../support/page.js";
import { forEachScreen } from "../../support/screenshot.js";
import { ROOT } from "../../support/server.js";

const WHOLE = { fullPage: true };

forEachScreen((shoot) => {
  test("a pause, a saved game and head starts", async ({ page, table }) => {
    await table.open("five");
    await table.pause();
    await shoot(page, "form-halli-pause");
    await visit(page, "/halli?players=3&bots=easy,expert");
    await shoot(page, "form-halli-resume");
    await unfoldOptions(page);
    await action(page, "head-starts").tap();
    await shoot(page, "form-halli-head-starts");
  });

  test("a deck", async ({ page }) => {
    await visit(page, "/halli/decks");
    await action(page, "new-deck").tap();
    const photo = join(ROOT, "docs/images/menu.webp");
    await page.locator('[name="photo"]').first().setInputFiles(photo);
    await action(page, "use-photo").waitFor();
    await shoot(page, "form-halli-deck-crop");
    await action(page, "use-photo").tap();
    await page.locator('[name="character-1"]').fill("하늘");
    await page.locator('[data-stepper="target"] button').last().tap();
    await shoot(page, "form-halli-deck-editor", WHOLE);
    await action(page, "save").tap();
    await shoot(page, "form-halli-deck-list", WHOLE);
    await action(page, "play").tap();
    await page.locator("html[data-hydrated] .set-up").waitFor();
    await action(page, "guide").tap();
    await shoot(page, "form-halli-deck-guide");
  });

  test("a drill", async ({ page, table }) => {
    await visit(page, "/halli/drill");
    await action(page, "start").tap();
    await page.locator(".drill-table [data-top]").first().waitFor();
    await shoot(page, "form-halli-drilling");
    await table.drill();
    await shoot(page, "form-halli-drill-times", WHOLE);
  });
});
