// Every screen at every size in both languages, written to target/screenshots.
import { join } from "node:path";
import { expect, SIZES, test } from "../support/fixtures.js";
import { ROOT } from "../support/server.js";
import { action, visit } from "../support/table.js";
import { centreOf } from "../support/touch.js";

const NAMES = { en: ["Mum", "", "Grandpa", ""], ko: ["엄마", "", "할아버지", ""] };

for (const lang of ["en", "ko"] as const) {
  for (const [width, height] of SIZES) {
    test(`${width}x${height}-${lang}`, async ({ page, table }, { title }) => {
      /** `at` stops every animation that many milliseconds in. */
      const shoot = async (name: string, at = 600) => {
        await page.evaluate(async (at) => {
          await document.fonts.ready;
          for (const animation of document.getAnimations()) {
            animation.pause();
            animation.currentTime = at;
          }
        }, at);
        await page.screenshot({ path: join(ROOT, `target/screenshots/${title}-${name}.png`) });
        await page.evaluate(() => {
          for (const animation of document.getAnimations()) animation.play();
        });
      };
      await page.setViewportSize({ width, height });
      for (const name of ["check", "about", "menu"]) {
        await visit(page, `/${name.replace("menu", "")}?lang=${lang}`);
        await shoot(name);
      }

      await visit(page, "/halli");
      await shoot("set-up");
      for (const dialog of ["guide", "settings", "head-starts"]) {
        await action(page, dialog).tap();
        await shoot(dialog);
        await page.keyboard.press("Escape");
      }
      await table.start("players=3&seed=3&pace=0");
      for (let flips = 0; flips < 3; flips++) await table.flip();
      await shoot("three");
      await table.start("players=2&seed=3&pace=0");
      for (let flips = 0; flips < 2; flips++) await table.flip();
      await shoot("two");

      await visit(page, "/halli?players=4&seed=11&pace=0&ending=timed");
      for (const [index, name] of NAMES[lang].entries()) {
        await page.locator(`[name="name-${index + 1}"]`).fill(name);
      }
      await shoot("resume");
      await action(page, "start").tap();
      for (let flips = 0; flips < 3; flips++) await table.flip();
      await table.flipUntil(false);
      await shoot("play");
      await table.ringAndHold(2);
      await page.locator(".pile-change").first().waitFor();
      await shoot("wrong");
      await table.playOn();

      await table.flipUntil(true);
      const now = await table.clock.hold();
      await table.fingers.press({ 0: await centreOf(table.zone(1)) }, now + 10);
      await table.fingers.press({ 1: await centreOf(table.zone(4)) }, now + 48);
      await table.fingers.liftAll();
      await table.judge();
      await page.locator(".pile-change").waitFor();
      await shoot("right", 380);
      await table.playOn();

      await table.pause();
      await shoot("pause");
      await table.confirm(action(page, "finish"));
      await expect(page.locator("[data-save=saved]")).toBeVisible();
      await shoot("result", 3000);

      await action(page, "record").tap();
      await page.locator("html[data-hydrated] .replay-controls").waitFor();
      await shoot("record");
      await page.locator(".results a[href]").first().tap();
      await page.locator("html[data-hydrated] .book-player").waitFor();
      await shoot("player");
      await visit(page, "/records");
      await shoot("book");

      await visit(page, "/halli?players=3&bots=easy,expert&seed=11&pace=0");
      await action(page, "gentle").tap();
      await shoot("bots");
      await action(page, "start").tap();
      await table.playUntil(() => page.locator("[data-bot][data-touched]").first().isVisible());
      await table.clock.hold();
      await shoot("paw", 200);
      await table.playOn();
      await table.finishNow();
      await shoot("gentle", 3000);
      await visit(page, "/halli/drill");
      await shoot("drill");
      await action(page, "start").tap();
      await page.locator("[data-top]").first().waitFor();
      await shoot("drilling", 20_000);
      await visit(page, "/halli/decks");
      await action(page, "new-deck").tap();
      await shoot("editor");
      await action(page, "save").tap();
      await shoot("decks");
    });
  }
}
