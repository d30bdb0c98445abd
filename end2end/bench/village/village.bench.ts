// The village's soak, its frame time and its memory. docs/performance.md has the methods.
import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { action } from "../../support/page.js";
import { tablegame } from "../../support/server.js";
import { enter, enterGolden, pass, TABLE, tapEach } from "../../tests/village/village.js";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

async function fillVillage(page: Page) {
  for (let count = 9; count < 24; count++) {
    await tapEach(page, "neighbours", "roster", "make-villager");
    await page.locator('[name="villager"]').fill(`Momo ${count}`);
    await action(page, "choose")
      .nth(count % 9)
      .tap();
    await action(page, "choose")
      .nth(9 + (count % 8))
      .tap();
    await tapEach(page, "save");
    await page.locator(`${TABLE}[data-phase="talk"]`).waitFor();
    await tapEach(page, "goodbye");
  }
}

/** The main thread's time for each frame: all of its tasks until the next frame begins. */
function frameTimes(events: TraceEvent[]): number[] {
  const frames = events.filter(({ name }) => name === "FireAnimationFrame");
  const isOnMain = ({ pid, tid }: TraceEvent) => pid === frames[0]?.pid && tid === frames[0].tid;
  const tasks = events.filter((event) => event.name === "RunTask" && isOnMain(event));
  const starts = frames.map(({ ts }) => ts).sort((one, other) => one - other);
  const times: number[] = [];
  for (const { ts, dur = 0 } of tasks.sort((one, other) => one.ts - other.ts)) {
    const hasFrame = (starts[0] ?? Infinity) < ts + dur;
    while ((starts[0] ?? Infinity) < ts + dur) starts.shift();
    times.push((hasFrame ? 0 : (times.pop() ?? 0)) + dur / 1000);
  }
  return times.slice(1).sort((one, other) => one - other);
}

test("soak", () => {
  const { stdout } = tablegame("simulate", "village", "--games", "100", "--json");
  console.log(stdout);
  expect(JSON.parse(stdout)).toMatchObject({
    finished: 100,
    stuck: 0,
    quest_types: 10,
    discoveries: 20,
  });
});

test.describe(() => {
  test.use({ isRealTime: true, reducedMotion: "no-preference" });

  test("frames in a night storm with 24 villagers", async ({ page, browser }) => {
    await enter(page, "seed=1&weather=storm");
    await fillVillage(page);
    await page.waitForFunction(
      (table) =>
        Math.floor(Number(document.querySelector<HTMLElement>(table)?.dataset.minute) / 60) === 20,
      TABLE,
      { timeout: 120_000 },
    );
    await tapEach(page, "pause");
    await page.getByRole("switch", { name: "Long, calm days" }).check();
    await tapEach(page, "resume");
    const walks = {
      outdoors: ["monument", "river", "plaza"],
      "among those who shelter": ["market"],
    };
    for (const [name, places] of Object.entries(walks)) {
      await browser.startTracing(page, {
        categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
      });
      for (const place of places) {
        await tapEach(page, "map", place);
        await setTimeout(24_000 / places.length);
      }
      const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
        traceEvents: TraceEvent[];
      };
      await expect(page.locator(TABLE)).toHaveAttribute("data-weather", "storm");
      const times = frameTimes(traceEvents);
      const at = (share: number) => times[Math.floor(share * times.length)]?.toFixed(1);
      console.log(
        `${name}: ${times.length} frames; median ${at(0.5)} ms, p95 ${at(0.95)}, p99 ${at(0.99)}`,
      );
    }
  });
});

test("memory over an hour of the village's time", async ({ page, clock }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const result = await instantiate(...args);
      const memory = Object.values(result.instance.exports).find(
        (one) => one instanceof WebAssembly.Memory,
      );
      Object.assign(window, { wasmBytes: () => memory?.buffer.byteLength });
      return result;
    };
  });
  await enterGolden(page);
  await clock.hold();
  const devtools = await page.context().newCDPSession(page);
  for (let minute = 1; minute <= 60; minute++) {
    for (const name of ["quest", "quest", "neighbours", "quest", "discoveries", "quest"]) {
      await action(page, name).dispatchEvent("click");
      for (let half = 0; half < 2; half++) {
        await pass(page, 5);
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
    }
    if (minute % 10 > 0) continue;
    await devtools.send("HeapProfiler.collectGarbage");
    const heap = (await devtools.send("Runtime.getHeapUsage")).usedSize;
    // Each SVG picture is a document, whose nodes are counted too.
    const { nodes, documents } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate<number>("wasmBytes()");
    console.log(
      `minute ${minute}: wasm ${(wasm / 1e6).toFixed(1)} MB, script heap ${(heap / 1e6).toFixed(1)} MB, ${nodes} nodes in ${documents} documents`,
    );
  }
});
