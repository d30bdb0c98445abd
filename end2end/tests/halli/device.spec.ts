import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import type { Server } from "../../support/server.js";
import { action, visit } from "../../support/page.js";
import { type Table } from "./table.js";
import { centreOf } from "../../support/touch.js";

/** Flips, a right ring and the end. Returns what the server then holds. */
async function playBriefly(table: Table, server: Server) {
  await table.flipUntil(true);
  await table.ringAndHold(1);
  await table.playOn();
  await table.finishNow();
  await table.page.locator('[data-save="saved"]').waitFor();
  return server.records();
}

function missingFeatures(page: Page) {
  const rows = page.locator('[data-feature]:not([data-present], [data-feature="offline"])');
  return rows.evaluateAll((rows) => rows.map((row) => row.dataset.feature));
}

const REMOVALS = {
  storage: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
  sound: () => {
    for (const name of ["AudioContext", "AudioBuffer"]) Reflect.deleteProperty(window, name);
  },
  vibration: () => Reflect.deleteProperty(Navigator.prototype, "vibrate"),
  fullscreen: () => {
    Reflect.deleteProperty(Document.prototype, "fullscreenEnabled");
    Reflect.deleteProperty(Element.prototype, "requestFullscreen");
  },
};

test.describe("on any device", { tag: "@halli" }, () => {
  for (const [feature, remove] of Object.entries(REMOVALS)) {
    test(`without ${feature} a game plays, and /check says so`, async ({ page, table, server }) => {
      await page.addInitScript(remove);
      await table.start("players=2&seed=1&pace=0");
      expect(await playBriefly(table, server)).toHaveLength(1);
      await visit(page, "/check");
      await expect.poll(() => missingFeatures(page)).toEqual([feature]);
    });
  }

  test("with storage full, a game plays and is stored", async ({ page, table, server }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await table.start("players=2&seed=1&pace=0");
    expect(await playBriefly(table, server)).toHaveLength(1);
  });

  test("on plain http a game plays, and a video keeps the screen on", async ({
    page,
    table,
    server,
  }) => {
    const origin = server.lanUrl;
    await server.join(page);
    const isPlaying = () =>
      page.locator("video").evaluate((video: HTMLVideoElement) => !video.paused && !video.error);
    await table.start("players=2&seed=1&pace=0", origin);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await expect.poll(isPlaying).toBe(true);
    expect(await playBriefly(table, server)).toHaveLength(1);
    expect(await isPlaying()).toBe(false);

    await visit(page, `${origin}/check`);
    await expect.poll(() => missingFeatures(page)).toEqual(["awake"]);
    await expect(page.locator('[data-feature="awake"]')).toContainText("Auto-Lock");
    await expect(page.locator('[data-feature="offline"]')).toContainText("only at https addresses");
  });

  test("Start asks for fullscreen and a wake lock, which a pause lets go", async ({
    page,
    table,
  }) => {
    await page.addInitScript(() => {
      const held = new Set<object>();
      const request = () => {
        const lock = { release: () => Promise.resolve(held.delete(lock)) };
        held.add(lock);
        return Promise.resolve(lock);
      };
      Object.defineProperty(navigator, "wakeLock", { value: { request, held } });
    });
    const locks = () => page.evaluate("navigator.wakeLock.held.size");
    await table.start("players=2");
    expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
    expect(await locks()).toBe(1);
    await table.pause();
    expect(await locks()).toBe(0);
    await action(page, "resume").tap();
    await expect.poll(locks).toBe(1);
  });

  test("a flip, a ring and each verdict buzz, unless turned off", async ({ page, table }) => {
    await page.addInitScript(() => {
      const buzzes: string[] = [];
      Object.assign(window, { buzzes });
      navigator.vibrate = (pattern) => buzzes.push(JSON.stringify(pattern)) > 0;
    });
    const buzzes = () => page.evaluate<string[]>("buzzes.splice(0)");
    await table.start("players=2&seed=1&pace=0");
    const verdicts = new Set();
    for (const five of [false, true]) {
      await table.flipUntil(five);
      expect(await buzzes()).toContain("[10]");
      await table.ringAndHold(1);
      const [ring, verdict] = await buzzes();
      expect(ring).toBe("[50]");
      verdicts.add(verdict);
      await table.playOn();
    }
    expect(verdicts.size).toBe(2);

    await table.pause();
    await action(page, "settings").tap();
    await page.getByRole("switch", { name: "Vibration" }).uncheck();
    await page.keyboard.press("Escape");
    await action(page, "resume").tap();
    await table.flip();
    expect(await buzzes()).toEqual([]);
  });

  test("a running game keeps telling the server to stay awake", async ({ page, table }) => {
    await table.start("players=2");
    const heartbeat = page.waitForResponse("**/api/playing");
    await table.clock.advance(30_000);
    expect((await heartbeat).status()).toBe(204);
  });

  test("/check counts the fingers that the screen tracks", async ({ page, table }) => {
    await visit(page, "/check");
    const { x, y } = await centreOf(page.locator(".finger-pad"));
    const points = [-120, -60, 0, 60, 120].map((offset) => ({ x: x + offset, y }));
    await table.fingers.press(Object.fromEntries(points.entries()));
    await expect(page.getByText("Now 5 · most so far 5")).toBeVisible();
    await table.fingers.liftAll();
    await expect(page.getByText("Now 0 · most so far 5")).toBeVisible();
  });
});
