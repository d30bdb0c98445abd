// A table's responsiveness on a CPU slowed four times. docs/performance.md has the method.
import type { Browser, Page } from "@playwright/test";

const SLOWDOWN = 4;

/** The touches that are timed: events of this type, whose target is then within `answered`. */
interface Timed {
  touch: "pointerdown" | "click";
  answered: string;
}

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

/** Traces `play`, and prints the figures. */
export async function trace(browser: Browser, page: Page, timed: Timed, play: () => Promise<void>) {
  // Marks each such touch, and each change to the page, in the trace.
  await page.locator("[data-table]").evaluate((root, { touch, answered }) => {
    const mark = (name: string) => {
      console.timeStamp(name);
    };
    new MutationObserver(() => {
      mark("changed");
    }).observe(root, { subtree: true, attributes: true, childList: true, characterData: true });
    addEventListener(touch, ({ target }) => {
      if ((target as HTMLElement).closest(answered)) mark("answered");
    });
  }, timed);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await play();
  await report(browser, timed);
}

async function report(browser: Browser, { touch }: Timed) {
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  const anchor = traceEvents.find(({ args }) => args.data?.message === "answered");
  const events = traceEvents.filter(({ pid, tid }) => pid === anchor?.pid && tid === anchor.tid);
  events.sort((a, b) => a.ts - b.ts);
  const named = (name: string) => events.filter((event) => event.name === name);
  const marks = (message: string) => events.filter(({ args }) => args.data?.message === message);
  const millis = (event?: TraceEvent) => (event?.dur ?? 0) / 1000;
  const end = (event: TraceEvent) => event.ts + (event.dur ?? 0);

  const presses = named("EventDispatch").filter(({ args }) => args.data?.type === touch);
  // An SVG picture is a small document of its own, with layouts and frames of its own.
  const isThePages = ({ args }: TraceEvent) =>
    (args.beginData ?? args.data)?.frame === anchor?.args.data?.frame;
  const styles = named("UpdateLayoutTree");
  const [frames, layouts] = [
    named("PrePaint").filter(isThePages),
    named("Layout").filter(isThePages),
  ];
  const answers = marks("answered").map(({ ts }) => {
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
    `from a touch to its answer, script and style: ${describe(answers.map(({ cost }) => cost))}`,
  );
  console.log(
    `layouts in a touch's frame: ${answers.reduce((sum, { layouts }) => sum + layouts, 0)}`,
  );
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
}
