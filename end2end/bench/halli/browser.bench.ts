// The table's responsiveness on a CPU slowed four times. docs/performance.md has the method.
import { setPriority } from "node:os";
import type { Browser } from "@playwright/test";
import { test } from "../../support/fixtures.js";
import { showsFive } from "../../tests/halli/table.js";

const RINGS = 20;
const SLOWDOWN = 4;

interface TraceEvent {
  name: string;
  /** Microseconds. */
  ts: number;
  dur?: number;
  pid: number;
  tid: number;
  args: {
    data?: { type?: string; message?: string; frame?: string };
    beginData?: { frame?: string };
  };
}

function describe(millis: number[]): string {
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1) ?? "-";
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms, worst ${at(1)} ms (n = ${sorted.length})`;
}

/**
 * With no GPU, Chromium composites in software, on the cores that the page needs. Its throttle then
 * counts each wait for a core as the page's own work, and multiplies it.
 */
async function putPageFirst(browser: Browser): Promise<boolean> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  try {
    for (const { type, id } of processInfo) if (type === "renderer") setPriority(id, -19);
    return true;
  } catch {
    return false;
  }
}

test.use({ isRealTime: true, reducedMotion: "no-preference" });

test("a four-player game", async ({ browser, context, page, table }) => {
  await table.start("players=4&seed=11&pace=0");
  // Marks each ring, and each change to the page, in the trace.
  await table.root.evaluate((root) => {
    const mark = (name: string) => {
      console.timeStamp(name);
    };
    new MutationObserver(() => {
      mark("changed");
    }).observe(root, { subtree: true, attributes: true, childList: true, characterData: true });
    addEventListener("pointerdown", ({ target }) => {
      if ((target as HTMLElement).dataset.state === "lit") mark("rang");
    });
  });
  const isFirst = process.env.EQUAL_PRIORITY === undefined && (await putPageFirst(browser));
  console.log(`the page's main thread has ${isFirst ? "high" : "ordinary"} priority`);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });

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

  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const anchor = traceEvents.find(({ args }) => args.data?.message === "rang");
  const events = traceEvents.filter(({ pid, tid }) => pid === anchor?.pid && tid === anchor.tid);
  events.sort((a, b) => a.ts - b.ts);
  const named = (name: string) => events.filter((event) => event.name === name);
  const marks = (message: string) => events.filter(({ args }) => args.data?.message === message);
  const millis = (event?: TraceEvent) => (event?.dur ?? 0) / 1000;
  const end = (event: TraceEvent) => event.ts + (event.dur ?? 0);

  const presses = named("EventDispatch").filter(({ args }) => args.data?.type === "pointerdown");
  // An SVG picture is a small document of its own, with layouts and frames of its own.
  const isThePages = ({ args }: TraceEvent) =>
    (args.beginData ?? args.data)?.frame === anchor?.args.data?.frame;
  const styles = named("UpdateLayoutTree");
  const [frames, layouts] = [
    named("PrePaint").filter(isThePages),
    named("Layout").filter(isThePages),
  ];
  const rings = marks("rang").map(({ ts }) => {
    const press = presses.findLast((event) => event.ts <= ts);
    const frame = frames.find((event) => event.ts > ts)?.ts ?? ts;
    const untilFrame = (event: TraceEvent) => event.ts > ts && event.ts < frame;
    const style = styles.filter(untilFrame).reduce((sum, event) => sum + millis(event), 0);
    return { cost: millis(press) + style, layouts: layouts.filter(untilFrame).length };
  });
  const changes = marks("changed");
  const unprovoked = layouts.filter((layout) => {
    const lastFrame = frames.findLast((frame) => end(frame) < layout.ts)?.ts ?? 0;
    return !changes.some(({ ts }) => ts > lastFrame && ts < layout.ts);
  });
  const tasks = named("RunTask");
  const long = tasks.filter((task) => millis(task) > 50);
  const inside = (task: TraceEvent) =>
    events.filter(
      (event) =>
        event !== task && event.ts >= task.ts && end(event) <= end(task) && millis(event) > 10,
    );

  console.log(
    `touch to light and sound, script and style: ${describe(rings.map(({ cost }) => cost))}`,
  );
  console.log(`layouts in a ring's frame: ${rings.reduce((sum, { layouts }) => sum + layouts, 0)}`);
  console.log(
    `tasks over 50 ms: ${long.length} of ${tasks.length}; longest ${tasks.reduce((most, task) => Math.max(most, millis(task)), 0).toFixed(0)} ms`,
  );
  for (const task of long.slice(0, 10)) {
    console.log(
      `  ${millis(task).toFixed(0)} ms: ${inside(task)
        .map((event) => `${event.name} ${millis(event).toFixed(0)}`)
        .join(", ")}`,
    );
  }
  console.log(
    `layouts of the page: ${layouts.length}, of which ${unprovoked.length} came from an animation and not from a move`,
  );
});
