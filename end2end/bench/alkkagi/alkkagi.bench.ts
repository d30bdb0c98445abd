// How strong Alkkagi's bots are, and how long they think. docs/bots.md has the figures.
import { Alkkagi } from "../../tests/alkkagi/alkkagi.js";
import { expect, test } from "../../support/fixtures.js";
import { simulate } from "../../support/simulate.js";

const GAMES = 2_000;

test.use({ isRealTime: true, reducedMotion: "no-preference" });
test.describe.configure({ timeout: 3_600_000 });

test("the levels against each other, and against themselves", () => {
  const play = (bots: string) => simulate("alkkagi", bots, "--games", String(GAMES));
  for (const bots of ["normal,easy", "hard,normal", "expert,hard"]) play(bots);
  for (const level of ["easy", "normal", "hard", "expert"]) play(`${level},${level}`);
  expect(play("expert,easy").wins[0]).toBeGreaterThanOrEqual(0.9 * GAMES);
});

test("how long an expert thinks in the browser", async ({ page }) => {
  // A bot thinks in timers, and within whatever asks it. Each is charged to the turn then on show.
  await page.addInitScript(() => {
    const turns: number[][] = [];
    let turn: number[] | undefined;
    const timed = (work: () => void) => () => {
      const began = performance.now();
      work();
      const took = performance.now() - began;
      queueMicrotask(() => {
        const isBots = document.querySelector('[data-seat="3"][data-turn]');
        if (!isBots) turn = undefined;
        else if (turn) turn.push(took);
        else turns.push((turn = [took]));
      });
    };
    const schedule = window.setTimeout.bind(window);
    Object.assign(window, {
      turns,
      setTimeout: (work: () => void, wait: number) => schedule(timed(work), wait),
    });
  });
  const turns: number[][] = [];
  for (let seed = 1; seed <= 4; seed++) {
    const game = await Alkkagi.start(page, `bots=expert&seed=${seed}`);
    await game.setOut();
    await game.keep();
    await game.playOut();
    turns.push(...(await page.evaluate<number[][]>("turns")));
  }
  const totals = turns.map((turn) => turn.reduce((sum, took) => sum + took)).sort((a, b) => a - b);
  const figures = [totals[totals.length >> 1], totals.at(-1), Math.max(...turns.flat())];
  console.log(
    `${turns.length} turns. Median, longest, longest task (ms):`,
    figures.map((millis) => millis?.toFixed(0)).join(" "),
  );
  expect(turns.length).toBeGreaterThan(10);
});
