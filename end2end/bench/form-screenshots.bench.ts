// The long pages and forms, whole, at every size in both languages, written to target/screenshots.
import { join } from "node:path";
import { SIZES, test } from "../support/fixtures.js";
import { shoot } from "../support/screenshot.js";
import { recordOf, ROOT } from "../support/server.js";
import { action, visit } from "../support/table.js";

const WHOLE = { fullPage: true };

for (const lang of ["en", "ko"]) {
  for (const [width, height] of SIZES) {
    test.describe(`${width}x${height}-${lang}`, () => {
      const named = (screen: string) => `${width}x${height}-${lang}-form-${screen}`;
      test.use({ viewport: { width, height }, locale: lang, expectedNoise: /status of 4/ });

      test("the record book", async ({ page, server }) => {
        const record = recordOf(["Mum", "엄마", undefined, "하늘"]);
        for (const game of [record, recordOf(["하늘", "Mum"])]) await server.upload(game);
        for (const [name, path] of Object.entries({
          player: "/player?name=Mum",
          merge: "/merge?name=Mum&into=엄마",
          delete: `/${record.id}/delete`,
          book: "",
        })) {
          await visit(page, `/records${path}`);
          await shoot(page, named(name), WHOLE);
        }
        await page.locator('[name="file"]').setInputFiles(join(ROOT, "package.json"));
        await action(page, "import").tap();
        await page.getByRole("alert").waitFor();
        await shoot(page, named("import"));
      });

      test("a deck", async ({ page }) => {
        await visit(page, "/halli/decks");
        await action(page, "new-deck").tap();
        const photo = join(ROOT, "docs/images/menu.png");
        await page.locator('[name="photo"]').first().setInputFiles(photo);
        await action(page, "use-photo").waitFor();
        await shoot(page, named("crop"));
        await action(page, "use-photo").tap();
        await page.locator('[name="character-1"]').fill("하늘");
        await page.locator('[data-stepper="target"] button').last().tap();
        await shoot(page, named("editor"), WHOLE);
        await action(page, "save").tap();
        await shoot(page, named("decks"), WHOLE);
        await action(page, "play").tap();
        await page.locator("html[data-hydrated] .set-up").waitFor();
        await action(page, "guide").tap();
        await shoot(page, named("guide"));
      });

      test("a drill", async ({ page, table }) => {
        await visit(page, "/halli/drill");
        await action(page, "start").tap();
        await page.locator(".drill-table").waitFor();
        await table.drill();
        await shoot(page, named("drill"), WHOLE);
      });
    });
  }
}
