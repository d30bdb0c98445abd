import { expect, test } from "../../support/fixtures.js";
import { visit } from "../../support/page.js";
import { atEachSize, expectSoundPage, type Screens } from "../../support/screens.js";

export default function siteScreens({ sizes, lang }: Screens): void {
  test.describe(`the site in ${lang}`, () => {
    test("each page is accessible, and no wider than its screen", async ({ page }) => {
      for (const path of ["/", "/check", "/about", "/join"])
        await expectSoundPage(page, `${path}?lang=${lang}`, sizes);
    });

    test("the menu offers rooms and the book without scrolling", async ({ page }) => {
      await visit(page, `/?lang=${lang}`);
      await atEachSize(page, sizes, async (size) => {
        await expect(page.locator(".menu-more"), size).toBeInViewport({ ratio: 1 });
      });
    });
  });
}
