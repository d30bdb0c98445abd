import type { Page } from "@playwright/test";
import { expectFit, setTextSize } from "../../support/fit.js";
import { expect, test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { action } from "../../support/page.js";
import { atEachSize, expectAccessible, LANGUAGES, type Screens } from "../../support/screens.js";
import { TABLE, wordsIn } from "./bureau.js";

/** What to write into each element, by its selector. */
type Filling = Record<string, string | undefined>;

/**
 * Writes each filling onto the screen in turn. Gives those that leave `box`, or that leave a face
 * too little height. Playing until every paper had come would take hundreds of runs.
 */
function misfits(page: Page, box: string, fillings: Filling[], leastFace = 60) {
  const check = (boxes: HTMLElement[], [fillings, leastFace]: readonly [Filling[], number]) => {
    const SLACK = 1;
    for (const animation of document.getAnimations()) animation.cancel();
    const overflows = (box: HTMLElement) => {
      const frame = box.getBoundingClientRect();
      const isOutside = (part: Element) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const excess = [
          frame.left - left,
          frame.top - top,
          right - frame.right,
          bottom - frame.bottom,
        ];
        const isSqueezed = part.matches(".sheet > .picture") && bottom - top < leastFace;
        return isSqueezed || Math.max(...excess) > SLACK || part.scrollWidth > frame.width;
      };
      return [...box.querySelectorAll("*")].some(isOutside);
    };
    return fillings.filter((filling) => {
      for (const [selector, words] of Object.entries(filling)) {
        const element = document.querySelector(selector);
        if (!element || !words) throw new Error(`nothing for ${selector}`);
        const boxed = (sentence: string) =>
          Object.assign(document.createElement("span"), { textContent: sentence });
        // A paper's text is laid out sentence by sentence.
        const parts = element.matches(".text") ? words.split(/(?<=[.?!] )/).map(boxed) : [words];
        element.replaceChildren(...parts);
      }
      return boxes.some(overflows);
    });
  };
  return page.locator(box).evaluateAll(check, [fillings, leastFace] as const);
}

/** A fatal answer can also give a tag and an asset, while in debt. No answer shows more. */
function addLongestChips(chips: Element) {
  const [first] = chips.children;
  if (first) chips.prepend(first.cloneNode(true), first.cloneNode(true), first.cloneNode(true));
}

export default function bureauScreens({ sizes, lang, isThorough }: Screens): void {
  // English has the longer words, so the quick run looks at that.
  const fitLang = isThorough ? lang : "en";

  test.describe(`bureau's own screens in ${lang}`, { tag: "@bureau" }, () => {
    for (const language of isThorough ? [lang] : LANGUAGES) {
      test(`no paper or story line is clipped in ${language}`, async ({ page }) => {
        const { papers = {}, faces = {}, stories = {}, assets = {} } = wordsIn(language);
        const sheets = Object.values(papers).map(({ from = "", text, left, right }) => ({
          ".sheet h2": faces[from]?.name,
          ".sheet .text": text,
          "[data-action=left] .words": left,
          "[data-action=right] .words": right,
        }));
        const lines = [
          ...Object.values(stories).flatMap(({ first, second, third }) => [first, second, third]),
          ...Object.values(assets).map(({ about }) => about),
        ].map((line) => ({ ".memo-resting p > span": line }));
        expect([sheets.length, lines.length]).toEqual([158, 42]);

        // The worst stains leave a paper the least room.
        await openScene(page, "bureau", "fatal", { lang: language });
        await page.evaluate(() => document.fonts.ready);
        await page.locator("[data-action=left] .chips").evaluate(addLongestChips);
        await atEachSize(page, sizes, async (size) => {
          expect(await misfits(page, ".sheet, .answer", sheets), size).toEqual([]);
          expect(await misfits(page, ".memo", lines), size).toEqual([]);
          // Large text may take the face's room.
          await setTextSize(page, 200);
          expect(await misfits(page, ".sheet", sheets, 0), `${size}, large text`).toEqual([]);
          await setTextSize(page, 100);
        });
      });
    }

    test("the council and the sheets fit, and are accessible", async ({ page }) => {
      await openScene(page, "bureau", "council", { lang: fitLang });
      await expectAccessible(page, "the council");
      await expectFit(page, "the council", [TABLE]);
      for (const opener of ["legend", "tray", "forecast", "chronicle"]) {
        await action(page, opener).press("Enter");
        await expectAccessible(page, opener);
        await expectFit(page, opener, ["dialog[open]"]);
        await page.keyboard.press("Escape");
        // The page hears of it a moment later, and would then close the next one.
        await expect(page.locator(".bureau-sheet")).toHaveCount(0);
      }
      await openScene(page, "bureau", "result", { lang: fitLang });
      await action(page, "codex").tap();
      await expectAccessible(page, "the codex");
      await expectFit(page, "the codex", ["dialog[open]"]);
    });
  });
}
