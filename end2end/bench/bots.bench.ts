// Fairness and strength of the bots, by simulation. docs/bots.md has the figures.
import { execFileSync } from "node:child_process";
import { expect, test } from "../support/fixtures.js";
import { BINARY } from "../support/server.js";

const GAMES = 10_000;
const ENDINGS = ["last", "final-bell", '{"timed":{"minutes":10}}'];

interface Totals {
  finished: number;
  wins: number[];
  wins_from_starter: number[];
  draws: number;
  median_seconds: number;
  longest_seconds: number;
}

function simulate(bots: string, ...flags: string[]) {
  const args = ["simulate", "halli", "--json", "--games", String(GAMES), "--bots", bots, ...flags];
  const totals = JSON.parse(execFileSync(BINARY, args, { encoding: "utf8" })) as Totals;
  expect(totals.finished).toBe(GAMES);
  const won = GAMES - totals.draws;
  const shares = (wins: number[]) => wins.map((it) => ((100 * it) / won).toFixed(1)).join(" ");
  const minutes = [totals.median_seconds, totals.longest_seconds].map((it) => Math.round(it / 60));
  console.log(
    `${bots} ${flags.join(" ")}: seats ${shares(totals.wins)};`,
    `from the starter ${shares(totals.wins_from_starter)};`,
    `${totals.draws} shared; minutes, median and longest: ${minutes.join(" ")}`,
  );
}

test("equal bots", () => {
  for (const players of [2, 3, 4]) {
    const bots = Array<string>(players).fill("normal").join();
    for (const ending of ENDINGS) simulate(bots, "--set", `ending=${ending}`);
  }
});

test("each level against the one below, and head starts", () => {
  for (const bots of ["easy,normal", "normal,hard", "hard,expert", "easy,hard"]) {
    simulate(bots);
    simulate(bots, "--head-starts");
  }
  const family = ["gentle=true", "pace=3000", 'ending={"timed":{"minutes":5}}'];
  simulate("easy,hard", "--head-starts", ...family.flatMap((it) => ["--set", it]));
});
