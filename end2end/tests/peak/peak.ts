// Playing Pillow Peak with a finger.
import { expect, type Locator, type Page } from "@playwright/test";
import { outlastTaps } from "../../support/page.js";
import { centreOf, Fingers, type Point } from "../../support/touch.js";

export const TABLE = '[data-table="peak"]';

export const inPhase = (phase: string) => `${TABLE}[data-phase="${phase}"]`;
export const card = (page: Page, name: string) =>
  page.locator(`[data-hand-card="${name}"]`).first();
export const monster = (page: Page, place: number) => page.locator(`[data-place="${place}"]`);
export const hero = (page: Page, seat = 1) => page.locator(`[data-fighter="${seat}"]`);

export async function expectEnergy(page: Page, energy: number): Promise<void> {
  await expect(page.locator("[data-energy]")).toHaveAttribute("data-energy", String(energy));
}

export async function expectHearts(page: Page, ...hearts: number[]): Promise<void> {
  for (const [place, left] of hearts.entries())
    await expect(monster(page, place)).toHaveAttribute("data-hearts", String(left));
}

/** Waits until the action that `make` makes has been taken. */
export async function act(page: Page, make: () => Promise<void>): Promise<void> {
  const step = await page.locator(TABLE).getAttribute("data-step");
  await make();
  await expect(page.locator(TABLE)).not.toHaveAttribute("data-step", step ?? "");
}

export async function enterFirstRoom(page: Page): Promise<void> {
  await act(page, () => page.locator("[data-node][data-open]").first().tap());
}

/** Puts finger 1 on a card and takes it somewhere. It stays down. */
export async function carry(fingers: Fingers, item: Locator, to: Locator | Point): Promise<void> {
  await fingers.press({ 1: await centreOf(item) });
  await fingers.move(1, "x" in to ? to : await centreOf(to));
}

export async function drag(page: Page, item: Locator, to: Locator | Point): Promise<void> {
  const fingers = await Fingers.on(page);
  await carry(fingers, item, to);
  await fingers.lift(1);
}

/** Taps one thing after another, as someone who takes their time. */
export async function tapEach(page: Page, ...targets: Locator[]): Promise<void> {
  for (const target of targets) {
    await page.evaluate(() => window.testClock?.skipUntil("html:not([data-just-tapped])"));
    await outlastTaps(page);
    await target.tap();
  }
}
