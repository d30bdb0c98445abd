// Whether a head start gives `easy` a real chance against `hard`. docs/bots.md has the figures.
import { expect, test } from "../support/fixtures.js";
import { simulate } from "../support/simulate.js";

const SERIES = [
  { game: "halli", most: 5, games: 2_000, flags: [] },
  { game: "kariba", most: 5, games: 2_000, flags: [] },
  { game: "queens", most: 4, games: 2_000, flags: [] },
  { game: "alkkagi", most: 5, games: 400, flags: ["--set", "plain=true"] },
  { game: "alkkagi", most: 5, games: 400, flags: [] },
];

test.describe.configure({ timeout: 3_600_000 });

for (const { game, most, games, flags } of SERIES) {
  test(`${game} ${flags.join(" ")}`, () => {
    const percentWon = (...more: string[]) => {
      const { wins, draws } = simulate(game, "easy,hard", "--games", `${games}`, ...flags, ...more);
      return (100 * (wins[0] ?? 0)) / (games - draws);
    };
    for (let step = 0; step <= most; step++) percentWon("--steps", `${step},0`);
    for (const start of [
      ["--head-starts"],
      ["--head-starts", "--settle", "4"],
      ["--settle", "4"],
    ]) {
      const percent = percentWon(...start);
      expect.soft(percent, start.join(" ")).toBeGreaterThanOrEqual(35);
      expect.soft(percent, start.join(" ")).toBeLessThanOrEqual(65);
    }
  });
}
