import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { driverOf } from "./games.js";
import { type Server, tablegame } from "./server.js";

/** What the native judge makes of a record's file. */
export async function verdictOn(file: string) {
  const { status, stdout, stderr } = tablegame("verify", file);
  expect([status, stderr]).toEqual([0, ""]);
  const [, game = "", winners = "", scores] =
    / (\w+) winners=(\S*) scores=(\S+)\n/.exec(stdout) ?? [];
  const mayAllLose = (await driverOf(game)).result === "party";
  if (winners !== "" || !mayAllLose) expect(winners).toMatch(/^\d(,\d)*$/);
  return { game, winners, scores };
}

/** The book's only game, replayed natively, must have the winners that the page shows. */
export async function expectStoredAsShown(page: Page, server: Server) {
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  const records = await server.records();
  expect(records).toHaveLength(1);
  const file = join(server.folder, "record.json");
  await writeFile(file, JSON.stringify(records[0]));
  const verdict = await verdictOn(file);
  const table = page.locator(`[data-table="${verdict.game}"]`);
  await expect(table).toHaveAttribute("data-winners", verdict.winners);
  return verdict;
}
