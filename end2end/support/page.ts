// What is the same on every page, and at every game's table.
import { expect, type Locator, type Page } from "@playwright/test";

export async function visit(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator("html[data-hydrated]").waitFor();
}

export function action(page: Page, name: string): Locator {
  return page.locator(`[data-action="${name}"]`);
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
