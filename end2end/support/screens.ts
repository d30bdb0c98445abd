// The checks that depend on a screen's size or language. CI runs a few, and `layout` runs them all.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { fitFaults, setTextSize, SMALLEST } from "./fit.js";
import type { Language } from "./games.js";
import { visit } from "./page.js";

export type Size = readonly [width: number, height: number];

/** Tablets, then phones. */
export const SIZES: Size[] = [
  [1180, 820],
  [820, 1180],
  [1024, 600],
  [1366, 1024],
  [390, 844],
  [740, 360],
  [360, 640],
];

export const LANGUAGES: Language[] = ["en", "ko"];

export interface Screens {
  sizes: Size[];
  lang: Language;
  /** Whether to look at the rarer screens too. */
  isThorough: boolean;
}

/** Declares the tests of every `tests/FOLDER/screens.ts`, for each of `matrix`. */
export async function declareScreenTests(...matrix: Screens[]): Promise<void> {
  const tests = join(import.meta.dirname, "../tests");
  for (const folder of readdirSync(tests)) {
    if (!existsSync(join(tests, folder, "screens.ts"))) continue;
    const module = (await import(`../tests/${folder}/screens.js`)) as {
      default: (screens: Screens) => void;
    };
    for (const screens of matrix) module.default(screens);
  }
}

/** `check` is given the size's name, for its messages. */
export async function atEachSize(
  page: Page,
  sizes: Size[],
  check: (name: string, size: Size) => Promise<void>,
): Promise<void> {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await check(`${width} × ${height}`, [width, height]);
  }
}

/** Each of `parts`, which are selectors, must be drawn, whole, and clear of the rest. */
export function layoutFaults(page: Page, parts: string[]): Promise<string[]> {
  return page.evaluate((parts) => {
    // Pulses and shakes are not layout.
    for (const animation of document.getAnimations()) animation.cancel();
    const drawn = [...document.querySelectorAll(parts.join())]
      .map((element) => ({ element, box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const faults = parts
      .filter((part) => !drawn.some(({ element }) => element.matches(part)))
      .map((part) => `${part} is missing`);
    for (const [index, { element, box }] of drawn.entries()) {
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        faults.push(`${element.classList.value} is clipped`);
      for (const { element: other, box: next } of drawn.slice(index + 1)) {
        const isBeside = box.right <= next.left || next.right <= box.left;
        if (!isBeside && box.top < next.bottom && next.top < box.bottom)
          faults.push(`${element.classList.value} overlaps ${other.classList.value}`);
      }
    }
    return faults;
  }, parts);
}

export async function expectAccessible(page: Page, screen: string): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)",
  );
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`,
  );
  expect(found, screen).toEqual([]);
}

/**
 * The page is never wider than its screen, and nothing within `root` is tiny, cut off or out of
 * reach. That holds at each of `sizes`, and on the smallest phones with text at 200%.
 */
export async function expectReadable(
  page: Page,
  screen: string,
  sizes: Size[],
  root = "body",
): Promise<void> {
  const usual = page.viewportSize();
  const expectAt = async (percent: number, sizes: Size[]) => {
    await setTextSize(page, percent);
    await atEachSize(page, sizes, async (size, [width]) => {
      const where = `${screen} at ${size}, with text at ${percent}%`;
      expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
      await expect.poll(() => fitFaults(page, root), where).toEqual([]);
    });
  };
  await page.evaluate(() => document.fonts.ready);
  await expectAt(200, SMALLEST);
  await expectAt(100, sizes);
  if (usual) await page.setViewportSize(usual);
}

/** The page must be accessible and readable. */
export async function expectSoundPage(page: Page, url: string, sizes: Size[]): Promise<void> {
  await visit(page, url);
  await expectAccessible(page, url);
  await expectReadable(page, url, sizes);
}
