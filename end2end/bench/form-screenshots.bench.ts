// The pages, forms and dialogs at every size in both languages, written to target/screenshots.
import { join } from "node:path";
import { driverOf, GAMES } from "../support/games.js";
import { test } from "../support/fixtures.js";
import { forEachScreen } from "../support/screenshot.js";
import { recordOf, ROOT } from "../support/server.js";
import { action, visit } from "../support/page.js";

const WHOLE = { fullPage: true };

test.use({ expectedNoise: /status of 4/ });

forEachScreen((shoot) => {
  test("the site", async ({ page }) => {
    for (const name of ["check", "about", "menu"]) {
      await visit(page, `/${name.replace("menu", "")}`);
      await shoot(page, `form-${name}`);
    }
    await action(page, "settings").tap();
    await shoot(page, "form-settings");
  });

  for (const game of GAMES) {
    test(game, { tag: `@${game}` }, async ({ page }) => {
      for (const path of [...(await driverOf(game)).otherPages, `/${game}`]) {
        await visit(page, path);
        await shoot(page, `form${path.replaceAll("/", "-")}`);
      }
      await action(page, "guide").tap();
      await shoot(page, `form-${game}-guide`);
    });
  }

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
      await shoot(page, `form-${name}`, WHOLE);
    }
    await page.locator('[name="file"]').setInputFiles(join(ROOT, "package.json"));
    await action(page, "import").tap();
    await page.getByRole("alert").waitFor();
    await shoot(page, "form-import");
  });
});
