import { expect, test } from "../../support/fixtures.js";
import { listen, render } from "../../support/sound.js";

test.describe("sound", { tag: "@halli" }, () => {
  test("at full volume, no sound is silent and no mix is clipped", async ({ page, table }) => {
    await listen(page, 100);
    await table.start("players=2&seed=1&pace=0");
    for (const five of [false, true]) {
      await table.flipUntil(five);
      await table.ringAndHold(1);
      await table.playOn();
    }
    await table.pause();
    await page.keyboard.press("Enter");
    await table.turn();
    await table.finishNow();

    const { alone, together } = await render(page);
    // Riffle, count-in, swish, tap, bell, boo, fanfare, countdown and tune.
    expect(alone).toHaveLength(9);
    expect(Math.min(...alone)).toBeGreaterThan(0.08);
    expect(together).toBeLessThan(1);
  });

  test("the bell sounds inside the touch's own event", async ({ page, table }) => {
    await listen(page, 100);
    await table.start("players=2&seed=1&pace=0");
    await table.flip();
    const atBubble = await page.evaluateHandle(() => {
      const seen = { sounds: -1, state: "" };
      window.played = [];
      addEventListener("pointerdown", ({ target }) => {
        Object.assign(seen, {
          sounds: window.played.length,
          state: (target as HTMLElement).dataset.state,
        });
      });
      return seen;
    });
    await table.ring(1);
    await expect.poll(() => atBubble.jsonValue()).toEqual({ sounds: 1, state: "lit" });
  });

  test("at zero volume nothing is played", async ({ page, table }) => {
    await listen(page, 0);
    await table.start("players=2&seed=1&pace=0");
    await table.flip();
    await table.ringAndHold(1);
    expect(await page.evaluate(() => window.played.length)).toBe(0);
  });
});
