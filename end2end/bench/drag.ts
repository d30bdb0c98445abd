// Counting frames during a drag, on a phone whose CPU is slowed four times.
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { Fingers, type Point } from "../support/touch.js";

const SECONDS = 10;
const FRAME_MS = 1000 / 60;

/** With every animation running, which the tests' own settings turn off. */
export const ON_A_PHONE = {
  isRealTime: true,
  reducedMotion: "no-preference",
  viewport: { width: 390, height: 844 },
} as const;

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

/** Presses at `from`, and follows `path` second by second. Prints and gives the frames a second. */
export async function dragRate(
  page: Page,
  name: string,
  from: Point,
  path: (seconds: number) => Point,
): Promise<number> {
  const fingers = await Fingers.on(page);
  await page.evaluate(() => document.fonts.ready);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await fingers.press({ 1: from });

  const timing = page.evaluate(timeFrames, SECONDS);
  const began = performance.now();
  const moves: Promise<void>[] = [];
  for (let seconds = 0; seconds < SECONDS; seconds = (performance.now() - began) / 1000) {
    // Not awaited, since a real screen reports a finger 120 times a second however busy the page is.
    moves.push(fingers.move(1, path(seconds)));
    await setTimeout(FRAME_MS / 2);
  }
  const frames = await timing;
  await Promise.all(moves);
  await fingers.liftAll("touchCancel");

  const rate = frames.length / SECONDS;
  const late = frames.filter((frame) => frame > 1.5 * FRAME_MS).length;
  console.log(`${name}: ${rate.toFixed(1)} frames a second, ${late} late, ${moves.length} moves`);
  return rate;
}
