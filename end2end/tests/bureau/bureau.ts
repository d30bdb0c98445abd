// Playing Nothing to Report with a finger.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { skipUntil } from "../../support/clock.js";
import type { Language } from "../../support/games.js";
import { outlastTaps } from "../../support/page.js";
import { ROOT } from "../../support/server.js";
import { centreOf, Fingers } from "../../support/touch.js";

export type Way = "left" | "right" | "up";
type Words = Record<string, Record<string, Record<string, string>>>;

export const TABLE = '[data-table="bureau"]';
export const PAPER = "[data-paper]";

const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1] } as const;
/** Far enough at the greatest friction. */
const SWIPE_PX = 130;

export function wordsIn(lang: Language): Words {
  const file = join(ROOT, `app/games/bureau/words/${lang}.json`);
  return JSON.parse(readFileSync(file, "utf8")) as Words;
}

/** Puts finger 1 on the paper and moves it. It stays down. */
export async function drag(page: Page, fingers: Fingers, way: Way, pixels = SWIPE_PX) {
  const [{ x, y }, [across, down]] = [await centreOf(page.locator(".blotter")), STEPS[way]];
  await outlastTaps(page);
  await fingers.press({ 1: { x, y } });
  await fingers.move(1, { x: x + across * pixels, y: y + down * pixels });
}

/** Waits until the action that `make` makes has been taken. */
export async function act(page: Page, make: () => Promise<void>): Promise<void> {
  const step = await page.locator(TABLE).getAttribute("data-step");
  await make();
  await expect(page.locator(TABLE)).not.toHaveAttribute("data-step", step ?? "");
}

export async function swipe(page: Page, way: Way): Promise<void> {
  const fingers = await Fingers.on(page);
  await act(page, async () => {
    await drag(page, fingers, way);
    await fingers.liftAll();
  });
}

/** Each gauge, token and tag, as in `{ panic: 2 }`. */
export function values(page: Page): Promise<Record<string, number>> {
  return page.locator(".meters [data-value]").evaluateAll((meters: HTMLElement[]) => {
    const entry = ({ dataset }: HTMLElement): [string, number] => [
      dataset.gauge ?? dataset.token ?? dataset.tag ?? "",
      Number(dataset.value),
    ];
    return Object.fromEntries(meters.map(entry));
  });
}

/** Swipes away from whatever is marked as dangerous, to the run's end. Counts the papers. */
export async function playBySwipes(page: Page): Promise<number> {
  const isDangerous = ':is([data-fatal], :has([data-tone="alarm"]))';
  for (let papers = 0; ;) {
    const phase = await page.locator(TABLE).getAttribute("data-phase");
    if (phase === "over") return papers;
    if (phase === "desk") {
      const avoidsLeft = (await page.locator(`[data-action="left"]${isDangerous}`).count()) > 0;
      await swipe(page, avoidsLeft ? "right" : "left");
      papers++;
    } else {
      const next = ".council-buttons :is(.primary, [data-bill]:enabled)";
      await skipUntil(page, next);
      await act(page, () => page.locator(next).first().tap());
    }
  }
}
