// Whether the browser's physics is the native one's, over many more shots than the tests try.
import { execFileSync } from "node:child_process";
import { expect, test } from "../../support/fixtures.js";
import { ROOT } from "../../support/server.js";
import { expectSamePlaces, type ShotMatch } from "../../tests/alkkagi/shots.js";

test("1,000 seeded shots end in the same places, bit for bit", async ({ page, server }) => {
  const example = "run --quiet --locked --package judge --example alkkagi_shots".split(" ");
  const json = execFileSync("cargo", example, { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 26 });
  const matches = JSON.parse(json) as ShotMatch[];
  expect(matches.flatMap(({ shots }) => shots).length).toBeGreaterThanOrEqual(1000);
  await expectSamePlaces(page, server, matches);
});
