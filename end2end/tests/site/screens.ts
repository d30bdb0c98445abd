import { expect, test } from "../../support/fixtures.js";
import { setTextSize, SMALLEST } from "../../support/fit.js";
import { GAMES, openScene } from "../../support/games.js";
import { action, unfoldOptions, visit } from "../../support/page.js";
import {
  atEachSize,
  expectReadable,
  expectSoundPage,
  type Screens,
} from "../../support/screens.js";

export default function siteScreens({ sizes, lang }: Screens): void {
  test.describe(`the site in ${lang}`, () => {
    test("each page is accessible, and no wider than its screen", async ({ page }) => {
      for (const path of ["/", "/check", "/about", "/join", "/people"])
        await expectSoundPage(page, `${path}?lang=${lang}`, sizes);
    });

    test("the menu offers rooms and the book without scrolling", async ({ page }) => {
      await visit(page, `/?lang=${lang}`);
      await atEachSize(page, sizes, async (size) => {
        await expect(page.locator(".menu-more"), size).toBeInViewport({ ratio: 1 });
      });
    });

    test("the guides, the dialogs and the deck editor are readable", async ({ page }) => {
      const expectDialog = async (name: string) => {
        await action(page, name).tap();
        await expectReadable(page, `${name} of ${page.url()}`, SMALLEST, "dialog[open]");
        await page.keyboard.press("Escape");
      };
      for (const game of GAMES) {
        await visit(page, `/${game}?lang=${lang}`);
        await expectDialog("guide");
      }
      await visit(page, `/halli?lang=${lang}&players=4`);
      await unfoldOptions(page);
      for (const name of ["settings", "head-starts", "add-person"]) await expectDialog(name);
      await visit(page, `/halli/decks?lang=${lang}`);
      await action(page, "new-deck").tap();
      await expectReadable(page, "the deck editor", SMALLEST);
    });

    test("a saved game can be resumed without scrolling", async ({ page }) => {
      await openScene(page, "halli", "five", {
        lang,
        edit: ({ seats }) => ({
          seats: seats.map(({ seat }) => ({ seat, name: "쀍".repeat(16) })),
        }),
      });
      await action(page, "pause").press("Enter");
      await visit(page, `/halli?lang=${lang}`);
      for (const percent of [200, 100]) {
        await setTextSize(page, percent);
        await atEachSize(page, SMALLEST, async (size) => {
          const where = `${size}, with text at ${percent}%`;
          await expect(action(page, "resume"), where).toBeInViewport({ ratio: 1 });
        });
      }
      await expectReadable(page, "a saved game", sizes);
    });

    test("a browser's forced dark theme changes nothing", async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 640 });
      await visit(page, `/about?lang=${lang}`);
      // As on a phone in dark mode. Chromium lets a page decline only then.
      await page.emulateMedia({ colorScheme: "dark" });
      const devtools = await page.context().newCDPSession(page);
      for (const theme of ["night", "day"]) {
        await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
        await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: false });
        const usual = await page.screenshot();
        await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
        expect((await page.screenshot()).equals(usual), theme).toBe(true);
      }
    });
  });
}
