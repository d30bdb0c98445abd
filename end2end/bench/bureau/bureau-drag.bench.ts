// Whether dragging a paper holds 60 frames a second, on a phone whose CPU is slowed four times.
import { setTimeout } from "node:timers/promises";
import { expect, test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { centreOf, Fingers } from "../../support/touch.js";

const SECONDS = 10;
const FRAME_MS = 1000 / 60;

/** Runs in the page. Gives the time from each frame to the next. */
function timeFrames(seconds: number) {
  return new Promise<number[]>((resolve) => {
    const times: number[] = [];
    const note = (time: number) => {
      times.push(time);
      if (time - (times[0] ?? 0) < seconds * 1000) requestAnimationFrame(note);
      else resolve(times.slice(1).map((next, index) => next - (times[index] ?? 0)));
    };
    requestAnimationFrame(note);
  });
}

test.use({ isRealTime: true, viewport: { width: 390, height: 844 } });

// The second has the worst stains, the pulsing vignette and a fatal preview.
for (const scene of ["start", "fatal"]) {
  test(`a drag from ${scene}`, async ({ page }) => {
    await openScene(page, "bureau", scene);
    const fingers = await Fingers.on(page);
    const { x, y } = await centreOf(page.locator(".blotter"));
    await page.evaluate(() => document.fonts.ready);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await fingers.press({ 1: { x, y } });

    const timing = page.evaluate(timeFrames, SECONDS);
    const began = performance.now();
    const moves: Promise<void>[] = [];
    // From side to side, so that the preview changes once a second.
    for (let seconds = 0; seconds < SECONDS; seconds = (performance.now() - began) / 1000) {
      // Not awaited, since a real screen reports a finger 120 times a second however busy the page is.
      moves.push(fingers.move(1, { x: x + 140 * Math.sin(Math.PI * seconds), y: y - 20 }));
      await setTimeout(FRAME_MS / 2);
    }
    const frames = await timing;
    await Promise.all(moves);
    await fingers.liftAll("touchCancel");

    const rate = frames.length / SECONDS;
    const late = frames.filter((frame) => frame > 1.5 * FRAME_MS).length;
    console.log(
      `${scene}: ${rate.toFixed(1)} frames a second, ${late} late, ${moves.length} moves`,
    );
    expect(rate).toBeGreaterThanOrEqual(59);
  });
}
