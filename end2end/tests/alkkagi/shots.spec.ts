// shots.json is a few shots from the `alkkagi_shots` example. `scripts/bench alkkagi-shots` has 1,000.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../../support/fixtures.js";
import { expectSamePlaces, type ShotMatch } from "./shots.js";

test.describe("Alkkagi's physics", { tag: "@alkkagi" }, () => {
  test("shots end in the same places, bit for bit, as natively", async ({ page, server }) => {
    const json = readFileSync(join(import.meta.dirname, "shots.json"), "utf8");
    const match = JSON.parse(json) as ShotMatch;
    expect(match.shots).toHaveLength(6);
    await expectSamePlaces(page, server, [match]);
  });
});
