// What real devices are known to do, acted out in Chromium. None of this replaces trying one.
import { expect, test } from "../../support/fixtures.js";
import { action, keepWindowed, visit } from "../../support/page.js";
import { centreOf } from "../../support/touch.js";

declare global {
  interface Window {
    contexts: AudioContext[];
    soundsStarted: number;
  }
}

function watchSound() {
  [window.contexts, window.soundsStarted] = [[], 0];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
  AudioBufferSourceNode.prototype.start = () => window.soundsStarted++;
}

function setHidden(hidden: boolean) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

test("after a lock the sound is made anew, and none piles up while it is stopped", async ({
  page,
  table,
}) => {
  const states = () => page.evaluate(() => window.contexts.map(({ state }) => state));
  await page.addInitScript(watchSound);
  await table.start("players=2&seed=1&pace=0");
  await page.evaluate(setHidden, true);
  await expect.poll(states).toEqual(["closed"]);
  await page.evaluate(setHidden, false);
  await table.resume();
  await expect.poll(states).toEqual(["closed", "running"]);

  const started = await page.evaluate(async () => {
    await window.contexts[1]?.suspend();
    return window.soundsStarted;
  });
  await table.turn();
  await page.keyboard.press("z");
  await page.keyboard.press("o");
  await expect(page.locator("[data-top]")).not.toHaveCount(0);
  expect(await page.evaluate(() => window.soundsStarted)).toBe(started);
  await table.flip();
  await expect.poll(states).toEqual(["closed", "running"]);
});

test("a touch whose start was dropped still rings", async ({ page, table }) => {
  await table.open("five");
  await table.turn();
  await table.clock.hold();
  const { x, y } = await centreOf(table.zone(1));
  const lift = { pointerId: 9, pointerType: "touch", clientX: x, clientY: y };
  await table.zone(1).dispatchEvent("pointerup", lift);
  await expect(page.locator('[data-state="lit"]')).toHaveAttribute("data-zone", "1");
});

test("a Home Screen app plays the video too, and says that it cannot save files", async ({
  page,
  table,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await table.start("players=2");
  await expect(page.locator("video")).toHaveJSProperty("paused", false);
  await table.finishNow();
  await page.locator('[data-save="saved"]').waitFor();
  await visit(page, "/records");
  await action(page, "export").tap();
  await expect(page.getByRole("dialog")).toContainText("Open TableGame in Safari or Chrome");
  const { "content-disposition": disposition } = (await page.request.get("/api/export")).headers();
  expect(disposition).toMatch(/^attachment; filename=/);
});

test.describe(() => {
  test.use({ expectedNoise: /Failed to load resource|WebAssembly|Failed to fetch/ });

  test("a page whose code never runs says which browsers will do", async ({ page }) => {
    const note = page.getByText("the browser may be too old");
    const wait = () => {
      for (const animation of document.querySelector(".not-started")?.getAnimations() ?? [])
        animation.finish();
    };
    await visit(page, "/halli");
    await page.evaluate(wait);
    await expect(note).toBeHidden();
    await page.route("**/*.wasm", (route) => route.abort());
    await page.reload();
    await expect(note).toBeHidden();
    await page.evaluate(wait);
    await expect(note).toBeVisible();
  });

  test("on home Wi-Fi, a link to a server that is away says so", async ({ page, server }) => {
    await server.join(page);
    await visit(page, `${server.lanUrl}/`);
    const book = page.getByRole("link", { name: "Record book" });
    await server.stop();
    await book.tap();
    await expect(page.getByRole("dialog")).toContainText("The server cannot be reached");
    await page.keyboard.press("Escape");
    await server.start();
    await book.tap();
    await expect(page).toHaveURL(`${server.lanUrl}/records`);
  });
});

test("a table that began zoomed in can be pinched back, and then stays put", async ({
  page,
  table,
}) => {
  const pinch = async (from: number, to: number) => {
    const at = (offset: number) => ({ x: 512 + offset, y: 30 });
    await table.fingers.press({ 0: at(-from), 1: at(from) });
    for (let step = 1; step <= 8; step++) {
      const offset = from + ((to - from) * step) / 8;
      await table.fingers.move(0, at(-offset));
      await table.fingers.move(1, at(offset));
    }
    await table.fingers.liftAll();
  };
  const scale = () => page.evaluate(() => visualViewport?.scale);
  await keepWindowed(page);
  await visit(page, "/kariba?players=2");
  await pinch(40, 100);
  await expect(page.locator("html")).toHaveAttribute("data-zoomed");
  await action(page, "start").press("Enter");
  await page.locator("[data-table]").waitFor();
  expect(await scale()).toBeGreaterThan(1);
  await pinch(150, 20);
  await expect.poll(scale).toBe(1);
  await expect(page.locator("html")).not.toHaveAttribute("data-zoomed");
  await pinch(40, 100);
  expect(await scale()).toBe(1);
});
