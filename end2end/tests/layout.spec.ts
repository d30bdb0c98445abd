import type { Page } from "@playwright/test";
import { expect, SIZES, test } from "../support/fixtures.js";
import { fillBook } from "../support/server.js";
import { action, visit } from "../support/table.js";

/** What is wrong with the table as drawn: anything clipped, overlapping, covered or too small. */
function faults(page: Page) {
  return page.evaluate(() => {
    // Pulses and shakes are not layout.
    for (const animation of document.getAnimations()) animation.cancel();
    const parts = document.querySelectorAll(
      ".pile, .face, .zone, .plate, .pause-button, .table-clock",
    );
    const boxes = [...parts].map((part) => ({ part, box: part.getBoundingClientRect() }));
    return boxes.flatMap(({ part, box }, index) => {
      const overlaps = ({ box: other }: { box: DOMRect }) =>
        box.left < other.right &&
        other.left < box.right &&
        box.top < other.bottom &&
        other.top < box.bottom;
      const isTarget = part.matches(".pile, .zone, .pause-button");
      const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const problems = {
        clipped: box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
        overlapping: boxes.slice(0, index).some(overlaps),
        small: isTarget && Math.min(box.width, box.height) < 44,
        covered: isTarget && !part.contains(hit),
      };
      return Object.entries(problems).flatMap(([name, is]) =>
        is ? `${part.className} ${name}` : [],
      );
    });
  });
}

test.beforeEach(async ({ page }) => {
  // A fullscreen window cannot be resized.
  await page.addInitScript(() => {
    localStorage.setItem("tablegame.settings", '{"format":1,"fullscreen":false}');
  });
});

for (const players of [2, 3, 4]) {
  test(`${players} seats fit every screen, and turning it keeps the game`, async ({
    page,
    table,
  }) => {
    await table.start(`players=${players}&seed=11&pace=0&ending=timed`);
    await table.flip();
    const { top } = (await table.seats()).find(({ up }) => up > 0) ?? {};
    for (const [width, height] of [...SIZES, [640, 360], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => faults(page), `${width} × ${height}`).toEqual([]);
    }
    await expect(page.locator(`[data-top="${top ?? ""}"]`).first()).toBeAttached();
  });
}

for (const lang of ["en", "ko"]) {
  test(`no ${lang} page is wider than its screen, and Start is in view`, async ({
    page,
    server,
  }) => {
    for (const path of [
      ...(await fillBook(server)),
      "/?",
      "/check?",
      "/about?",
      "/halli/drill?",
      "/halli/decks?",
      "/halli?",
    ]) {
      await visit(page, `${path}lang=${lang}&players=4`);
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    }
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await expect(action(page, "start")).toBeInViewport({ ratio: 1 });
    }
  });

  test(`the ${lang} menu offers rooms and the book without scrolling`, async ({ page }) => {
    await visit(page, `/?lang=${lang}`);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(".menu-more"), `${width} × ${height}`).toBeInViewport({ ratio: 1 });
    }
  });

  test(`the ${lang} result fits every screen, with the longest names`, async ({ page, table }) => {
    await visit(page, `/halli?lang=${lang}&players=4`);
    for (const field of await page.getByRole("textbox").all()) await field.fill("쀍".repeat(16));
    await action(page, "start").tap();
    await table.finishNow();
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await expect(action(page, "again"), `${width} × ${height}`).toBeInViewport({ ratio: 1 });
      const panel = page.locator(".result .panel");
      await expect.poll(() => panel.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    }
  });
}
