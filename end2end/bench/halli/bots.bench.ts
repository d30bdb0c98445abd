// Fairness and strength of Halli Galli's bots, by simulation. docs/bots.md has the figures.
import { test } from "../../support/fixtures.js";
import { simulate } from "../../support/simulate.js";

const ENDINGS = ["last", "final-bell", '{"timed":{"minutes":10}}'];

test("equal bots", () => {
  for (const players of [2, 3, 4]) {
    const bots = Array<string>(players).fill("normal").join();
    for (const ending of ENDINGS) simulate("halli", bots, "--set", `ending=${ending}`);
  }
});

test("each level against the one below, and head starts", () => {
  for (const bots of ["easy,normal", "normal,hard", "hard,expert", "easy,hard"]) {
    simulate("halli", bots);
    simulate("halli", bots, "--head-starts");
  }
  const family = ["gentle=true", "pace=3000", 'ending={"timed":{"minutes":5}}'];
  simulate("halli", "easy,hard", "--head-starts", ...family.flatMap((option) => ["--set", option]));
});
