// How quickly the bell lights and sounds.
import { test } from "../../support/fixtures.js";
import { showsFive } from "../../tests/halli/table.js";
import { trace } from "../trace.js";

const RINGS = 20;

test.use({ isRealTime: true, reducedMotion: "no-preference" });

test("Halli Galli, with four players", { tag: "@halli" }, async ({ browser, page, table }) => {
  await table.start("players=4&seed=11&pace=0");
  await trace(browser, page, { touch: "pointerdown", answered: '[data-state="lit"]' }, async () => {
    for (let rings = 0; rings < RINGS; rings++) {
      const isCareless = rings % 3 === 2;
      if (showsFive(await table.seats()) === isCareless || isCareless)
        await table.flipUntil(!isCareless);
      // The poorest wins and the richest pays, so that nobody goes out.
      const seats = (await table.seats()).toSorted((a, b) => a.down - b.down);
      await table.ring(seats.at(isCareless ? -1 : 0)?.seat ?? 1);
      await table.phase("verdict");
      await table.turn();
    }
  });
});
