// How quickly a stone is gripped, and how smoothly the shots run.
import { test } from "../../support/fixtures.js";
import { Alkkagi } from "../../tests/alkkagi/alkkagi.js";
import { trace } from "../trace.js";

test.use({ isRealTime: true, reducedMotion: "no-preference" });

test("Alkkagi, to the last stone", { tag: "@alkkagi" }, async ({ browser, page }) => {
  const game = await Alkkagi.open(page, "start");
  await trace(browser, page, { touch: "pointerdown", answered: ".alkkagi-middle" }, async () => {
    await game.playOut();
    await page.locator("[data-table]:not([data-slow]) .result").waitFor();
  });
});
