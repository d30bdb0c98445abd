// Playing the village.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { skipUntil } from "../../support/clock.js";
import { action, keepWindowed, outlastTaps, visit } from "../../support/page.js";
import { ROOT } from "../../support/server.js";

export const TABLE = '[data-table="village"]';
export const GUESTS_SAVE = "tablegame.village.player";
/** Well into the game: the hill is open, one villager has been made, and one is away. */
export const GOLDEN = readFileSync(join(ROOT, "judge/tests/saves/village-1.json"), "utf8").trim();
/** Drawing costs by the pixel. */
export const SMALL = { viewport: { width: 360, height: 640 } };

/** The parts of a save that tests read or change. */
export interface Save {
  format: number;
  village: {
    clock: { key: number; steps: number; tenths: number };
    roster: { id: number; design: unknown; moves: number }[];
  };
  player: {
    steps: number;
    bag: number[];
    accounts?: unknown;
    gift_on_its_way?: unknown;
    errand: unknown;
    body: { position: { room: string | null; point: number[] }; path: unknown[] };
    home: { stickers: [string, number[]][]; furniture: { kind: string; tile: number[] | null }[] };
  };
}

export async function start(page: Page): Promise<void> {
  await action(page, "start").tap();
  await page.locator(`${TABLE}[data-open]`).waitFor();
  await outlastTaps(page);
}

export async function enter(page: Page, query = ""): Promise<void> {
  await keepWindowed(page);
  await visit(page, `/village?${query}`);
  await start(page);
}

/** Makes this the guests' save. */
export async function storeSave(page: Page, json: string, origin = ""): Promise<void> {
  await visit(page, `${origin}/about`);
  await page.evaluate(
    ([key, json]) => {
      localStorage.setItem(key, json);
    },
    [GUESTS_SAVE, json] as const,
  );
}

/** Plays on from the golden save, standing still. */
export async function enterGolden(page: Page, query = "", edit?: (save: Save) => void) {
  const save = JSON.parse(GOLDEN) as Save;
  save.player.errand = null;
  edit?.(save);
  await storeSave(page, JSON.stringify(save));
  await enter(page, query);
}

export async function guestsSave(page: Page): Promise<Save> {
  const json = await page.evaluate((key) => localStorage.getItem(key), GUESTS_SAVE);
  return JSON.parse(json ?? "null") as Save;
}

export async function tapEach(page: Page, ...actions: string[]): Promise<void> {
  for (const name of actions) {
    await action(page, name).first().tap();
    await skipUntil(page, "html:not([data-just-tapped])");
  }
}

export function arrive(page: Page): Promise<void> {
  return skipUntil(page, `${TABLE}:not([data-walking])`);
}

/** `place` is one of the map's buttons. */
export async function goTo(page: Page, place: string): Promise<void> {
  await tapEach(page, "map", place);
  await arrive(page);
}

export async function talkTo(page: Page, villager: string): Promise<void> {
  await tapEach(page, "neighbours");
  await page.locator(`[data-villager="${villager}"]`).tap();
  await skipUntil(page, "[data-reply]");
  await skipUntil(page, "html:not([data-just-tapped])");
}

export async function say(page: Page, line: string): Promise<void> {
  await page.locator('[name="say"]').fill(line);
  await page.keyboard.press("Enter");
}

/** In tiles, as it looks on the screen: how far right, and how far down. */
export async function whereOnScreen(page: Page): Promise<{ right: number; down: number }> {
  const { x, y } = await page
    .locator(TABLE)
    .evaluate(({ dataset }: HTMLElement) => ({ x: Number(dataset.x), y: Number(dataset.y) }));
  return { right: x - y, down: x + y };
}

/** Lets so many seconds pass in a page whose clock is held. */
export async function pass(page: Page, seconds: number): Promise<void> {
  await page.evaluate(async (seconds) => {
    const clock = window.testClock;
    if (clock?.heldAt === undefined) throw new Error("the clock is not held");
    for (let half = 0; half < 2 * seconds; half++) {
      clock.heldAt += 500;
      // The village's timer is due every 50 ms, and catches up by half a second at most.
      clock.fireWithin(200);
      await new Promise((resolve) => {
        queueMicrotask(() => {
          resolve(undefined);
        });
      });
    }
  }, seconds);
}

export async function pickUp(page: Page, item: string) {
  await tapEach(page, "bag", item);
  await arrive(page);
}
