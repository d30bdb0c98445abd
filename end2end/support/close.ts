import { type BrowserContext, expect, type Page } from "@playwright/test";

/**
 * Chromium forgets a request to close a page if the page navigates just then, and Playwright waits
 * for ever. So a page first goes to a blank one, which cannot navigate.
 */
async function goBlank(page: Page): Promise<void> {
  // The page's own navigation can interrupt this one.
  await expect(() => page.goto("about:blank", { waitUntil: "commit" })).toPass({ timeout: 30_000 });
}

export async function closeContext(context: BrowserContext): Promise<void> {
  await Promise.all(context.pages().map(goBlank));
  await context.close();
}
