import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectFit, SMALLEST } from "../../support/fit.js";
import { expect, test } from "../../support/fixtures.js";
import { openScene, sceneFile } from "../../support/games.js";
import { action, visit } from "../../support/page.js";
import { atEachSize, expectAccessible, type Screens } from "../../support/screens.js";
import type { GameRecord } from "../../support/server.js";
import { TABLE } from "./peak.js";

/** The controls under 48 px, and the numbers under 20 px. */
function tooSmall(page: Page) {
  return page.locator(".scene").evaluate((scene) => {
    const shown = (selector: string) =>
      [...scene.querySelectorAll<HTMLElement>(selector)].filter((part) => part.checkVisibility());
    const controls = shown("button").filter(
      (one) => Math.min(one.offsetWidth, one.offsetHeight) < 48,
    );
    const numbers = shown(".number").filter(
      (one) => parseFloat(getComputedStyle(one).fontSize) < 20,
    );
    return [...controls, ...numbers].map((part) => part.ariaLabel ?? part.textContent);
  });
}

export default function peakScreens({ lang, isThorough }: Screens): void {
  // English has the longer words, so the quick run looks at that.
  const fitLang = isThorough ? lang : "en";

  test.describe(`peak's own screens in ${lang}`, { tag: "@peak" }, () => {
    test("the fullest fights and shop fit, with controls and numbers large enough", async ({
      page,
    }) => {
      for (const scene of ["start", "full-hand", "party", "shop"]) {
        await openScene(page, "peak", scene, { lang: fitLang });
        await expectFit(page, scene, [TABLE]);
        await atEachSize(page, SMALLEST, async (size) => {
          expect(await tooSmall(page), `${scene} at ${size}`).toEqual([]);
        });
      }
    });

    test("a replay on the smallest phone shows its figures", async ({ page, clock, server }) => {
      const record = JSON.parse(readFileSync(sceneFile("peak", "result"), "utf8")) as GameRecord;
      await server.upload(record);
      await visit(page, `/records/${record.id}`);
      await page.locator(TABLE).waitFor();
      await clock.hold();
      await page.locator("[data-seek]").last().tap();
      await page.locator("[data-monster]").waitFor();
      const least = () =>
        page
          .locator(".figure > .body")
          .evaluateAll((bodies) => Math.min(...bodies.map((body) => body.clientHeight)));
      await atEachSize(page, SMALLEST, async (size) => {
        await expect.poll(least, size).toBeGreaterThan(60);
      });
    });

    test("a fight, its piles and a reward are accessible", async ({ page }) => {
      await openScene(page, "peak", "reward", { lang });
      await expectAccessible(page, "a reward");
      await openScene(page, "peak", "three-monsters", { lang });
      await expectAccessible(page, "a fight");
      await action(page, "bag").press("Enter");
      await expectAccessible(page, "the bag");
      await expectFit(page, "the bag", ["dialog[open]"]);
    });
  });
}
