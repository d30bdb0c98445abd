import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { BINARY } from "./server.js";

const GAMES = 10_000;

interface Totals {
  games: number;
  finished: number;
  wins: number[];
  wins_from_starter: number[];
  draws: number;
  median_seconds: number;
  longest_seconds: number;
}

/** Prints how the games went, and checks that each one ended. */
export function simulate(game: string, bots: string, ...flags: string[]): Totals {
  const count = flags.includes("--games") ? [] : ["--games", String(GAMES)];
  const args = ["simulate", game, "--json", ...count, "--bots", bots, ...flags];
  const totals = JSON.parse(execFileSync(BINARY, args, { encoding: "utf8" })) as Totals;
  expect(totals.finished).toBe(totals.games);
  const won = totals.games - totals.draws;
  const shares = (wins: number[]) =>
    wins.map((count) => ((100 * count) / won).toFixed(1)).join(" ");
  const minutes = [totals.median_seconds, totals.longest_seconds].map((seconds) =>
    Math.round(seconds / 60),
  );
  console.log(
    `${game} ${bots} ${flags.join(" ")}: seats ${shares(totals.wins)};`,
    `from the starter ${shares(totals.wins_from_starter)};`,
    `${totals.draws} shared; minutes, median and longest: ${minutes.join(" ")}`,
  );
  return totals;
}
