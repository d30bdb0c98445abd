// Resting fingers, double taps, reloads and second tabs, from every scene of every game.
import { test } from "../support/fixtures.js";
import { GAMES, scenesOf } from "../support/games.js";
import { declareFamilyTests } from "../tests/contract/family.js";

const DEVICES = { tablet: { width: 1024, height: 600 }, phone: { width: 360, height: 640 } };

for (const [device, viewport] of Object.entries(DEVICES)) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport });
    for (const game of GAMES) {
      for (const scene of scenesOf(game)) declareFamilyTests(game, scene);
    }
  });
}
