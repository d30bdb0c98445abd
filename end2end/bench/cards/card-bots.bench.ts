// Whether the card games end, and how strong their bots are. docs/bots.md has the figures.
import { expect, test } from "../../support/fixtures.js";
import { simulate } from "../../support/simulate.js";

const GAMES = [
  {
    game: "kariba",
    most: 4,
    options: ["expert=true", "match=true"],
    beats: [
      ["easy", 95],
      ["normal", 70],
    ],
  },
  {
    game: "queens",
    most: 5,
    options: ["sixteen=true"],
    beats: [
      ["easy", 90],
      ["normal", 60],
    ],
  },
] as const;

test.describe.configure({ timeout: 3_600_000 });

for (const { game, most, options, beats } of GAMES) {
  test(`${game} ends at every player count`, () => {
    for (let players = 2; players <= most; players++) {
      for (const level of ["easy", "normal"]) {
        const bots = Array<string>(players).fill(level).join();
        simulate(game, bots);
        simulate(game, bots, ...options.flatMap((option) => ["--set", option]));
      }
    }
  });

  test(`${game}'s levels against each other`, () => {
    for (const bots of ["normal,easy", "hard,normal", "expert,hard"]) simulate(game, bots);
    for (const [level, percent] of beats) {
      const { wins, games } = simulate(game, `expert,${level}`);
      expect((100 * (wins[0] ?? 0)) / games).toBeGreaterThanOrEqual(percent);
    }
  });
}
