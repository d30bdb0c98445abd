// Following the pointing hand, as a child who cannot read would.
import type { Locator, Page } from "@playwright/test";
import { outlastTaps } from "./page.js";
import { centreOf } from "./touch.js";

export const HINT = "[data-hint]";
const OVER = "main:not(.first-round) [data-winners]";

/** Makes every letter invisible, on every page from now on. */
export async function hideText(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { -webkit-text-fill-color: transparent !important }");
    document.adoptedStyleSheets = [sheet];
  });
}

/** Skips time until the hand shows. Gives `undefined` once a real game is over. */
export async function waitForHand(page: Page): Promise<Locator | undefined> {
  const wanted = `${HINT}, ${OVER}`;
  await page.locator("html[data-hydrated]").waitFor();
  // Timers can run out for a moment, while a stone slides.
  while ((await page.locator(wanted).count()) === 0) {
    await page.evaluate((wanted) => window.testClock?.skipUntil(wanted), wanted);
  }
  return (await page.locator(OVER).count()) > 0 ? undefined : page.locator(HINT).first();
}

/** Touches the screen under the fingertip, whatever lies there. */
export async function tapAtHand(page: Page, target: Locator): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const { x, y } = await centreOf(target);
  const link = await target.getAttribute("href");
  await page.touchscreen.tap(x, y);
  if (link) await page.waitForURL(link);
  else await page.evaluate(() => window.testClock?.skipUntil("html:not([data-just-tapped])"));
  await outlastTaps(page);
}

/** Taps wherever the hand shows, until `isDone`. Gives the `data-action` of each thing tapped. */
export async function followHand(page: Page, isDone: () => Promise<boolean>) {
  const actions: (string | null)[] = [];
  for (let target; (target = await waitForHand(page)) && !(await isDone());) {
    actions.push(await target.getAttribute("data-action"));
    await tapAtHand(page, target);
  }
  return actions;
}
