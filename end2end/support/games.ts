// The games and their scenes, as the folders of app/games give them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "@playwright/test";
import { visit } from "./page.js";
import { ROOT } from "./server.js";

export type Language = "en" | "ko";

/** How to begin anything on the menu. Its `tests/GAME/driver.ts` exports one by default. */
export interface Opening {
  /** As on the menu. */
  name: Record<Language, string>;
  /** Plays from the tap on `start` through the first move. */
  firstMove(page: Page): Promise<void>;
}

/** What the shared tests need from a game that has an end. */
export interface Driver extends Opening {
  /** The two scenes that CI handles as a family would. A benchmark does so with all of them. */
  familyScenes: [string, string];
  /** The paths of its pages, besides the front page. */
  otherPages: string[];
  /** `party` if its players win or lose together, so that a game may end with no winner. */
  result: "rivals" | "party";
  /** Whether its front page has no Options button. */
  hasNoOptions?: true;
  /** What the host taps to start a room's game. `undefined` if the game has no rooms. */
  roomStart: string[] | undefined;
}

/** A record, cut off at an interesting moment. */
export interface Scene {
  seats: { seat: number; name?: string; bot?: string }[];
  config: Record<string, unknown>;
  seed: string;
  inputs: [number, unknown][];
  end: number;
}

export interface SceneOptions {
  lang?: Language;
  /** Gives the fields to replace. The record must stay legal. */
  edit?: (scene: Scene) => Partial<Scene>;
}

const FOLDER = join(ROOT, "app/games");
const sceneFolder = (game: string) => join(FOLDER, game, "scenes");

/** Everything on the menu. */
export const ALL_GAMES = readdirSync(FOLDER).filter((game) =>
  existsSync(join(FOLDER, game, "src/bin")),
);
/** Those that have an end, and so leave records. */
export const GAMES = ALL_GAMES.filter((game) => existsSync(sceneFolder(game)));

export async function openingOf(game: string): Promise<Opening> {
  return ((await import(`../tests/${game}/driver.js`)) as { default: Opening }).default;
}

/** For one of `GAMES`. */
export async function driverOf(game: string): Promise<Driver> {
  return (await openingOf(game)) as Driver;
}

export function scenesOf(game: string): string[] {
  return readdirSync(sceneFolder(game)).map((file) => basename(file, ".json"));
}

export function sceneFile(game: string, name: string): string {
  return join(sceneFolder(game), `${name}.json`);
}

export function readScene(game: string, name: string): Scene {
  return JSON.parse(readFileSync(sceneFile(game, name), "utf8")) as Scene;
}

/** Shows a scene's table. From then on it is an ordinary game on this device. */
export async function openScene(
  page: Page,
  game: string,
  name: string,
  { lang, edit }: SceneOptions = {},
): Promise<void> {
  const scene = readScene(game, name);
  const script = await page.addInitScript(
    (json) => {
      localStorage.setItem("tablegame.scene", json);
    },
    JSON.stringify({ ...scene, ...edit?.(scene) }),
  );
  await visit(page, lang ? `/${game}?lang=${lang}` : `/${game}`);
  // Or a reload would open the scene afresh.
  await script.dispose();
  await page.locator(`[data-table="${game}"]`).waitFor();
}
