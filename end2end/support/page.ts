// What is the same on every page, and at every game's table.
import { expect, type Locator, type Page } from "@playwright/test";
import { Clock } from "./clock.js";
import type { Fingers, Point } from "./touch.js";

export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator("html[data-hydrated]").waitFor();
}

export function action(page: Page, name: string): Locator {
  return page.locator(`[data-action="${name}"]`);
}

/** On a front page. */
export async function unfoldOptions(page: Page): Promise<void> {
  const isFolded = (await action(page, "options").getAttribute("aria-expanded")) === "false";
  if (isFolded) await action(page, "options").tap();
  await expect(action(page, "options")).toHaveAttribute("aria-expanded", "true");
  // An option can scroll under the same spot, where a tap would be the second half of this one.
  await outlastTaps(page);
}

/** Ends a game on this device through its pause menu. */
export async function finishNow(page: Page): Promise<void> {
  // By key, since a game with a race ignores a mere tap on this button.
  await action(page, "pause").press("Enter");
  for (const name of ["finish", "confirm"]) await action(page, name).tap();
  await expect(page.locator("[data-table]")).toHaveAttribute("data-phase", "over");
}

/** Waits until the service worker has made the offline copy, and is in charge of the page. */
export async function waitForOfflineCopy(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Two taps on one spot, with the first one's work drawn before the second lands. */
export async function doubleTap(page: Page, fingers: Fingers, point: Point): Promise<void> {
  await new Clock(page).atOnce(async () => {
    for (let taps = 0; taps < 2; taps++) {
      await fingers.tap(point);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  });
}

/** Waits until no press can be taken for the second half of a double tap. */
export async function outlastTaps(page: Page): Promise<void> {
  await expect(page.locator("html")).not.toHaveAttribute("data-just-tapped");
}

/** Fills the browser's storage to its last byte. */
export async function fillStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
}

/** From the next page load on, starting a game does not go into fullscreen, which moves everything. */
export async function keepWindowed(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const key = "tablegame.settings";
    localStorage.setItem(key, localStorage.getItem(key) ?? '{"format":1,"fullscreen":false}');
  });
}
