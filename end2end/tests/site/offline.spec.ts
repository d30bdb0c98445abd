import type { Page } from "@playwright/test";
import { expect, needs, test } from "../../support/fixtures.js";
import { isReleaseBuild } from "../../support/server.js";
import { action, visit, waitForOfflineCopy } from "../../support/page.js";
import { ALL_GAMES, GAMES } from "../../support/games.js";
import { failingProxy } from "../../support/proxy.js";

test.use({ serviceWorkers: "allow", expectedNoise: /Failed to load resource/ });

test.beforeEach(() => {
  needs(isReleaseBuild, "the built binary, which alone is cached");
});

/**
 * Runs in the page, and ends once the new worker is in charge of the old build's tab too. With
 * DevTools attached to the workers, and only then, Chromium can lose a navigation made as they swap.
 */
async function installUpdate() {
  if (!isSecureContext) return;
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("the new worker failed to install");
    await new Promise((changed) => {
      worker.addEventListener("statechange", changed, { once: true });
    });
  }
}

function buildOf(page: Page) {
  return page.locator("html").getAttribute("data-build");
}

test("with no server, the record book is our own page that says so", async ({ page, server }) => {
  await visit(page, "/?lang=ko");
  await waitForOfflineCopy(page);
  await server.stop();
  await page.locator('a[href="/records"]:visible').tap();
  await expect(page.getByRole("main")).toContainText("서버에 연결할 수 없어요");
  await page.locator('main a[href="/"]').tap();
  await expect(page.locator("[data-game]")).toHaveCount(ALL_GAMES.length);
});

test("when one game's files fail, the menu and the other games still open offline", async ({
  context,
  page,
  server,
}) => {
  const [broken = "", ...others] = GAMES;
  const files = new RegExp(`^/b/\\w+/(pkg/${broken}|art/${broken}/)`);
  const proxy = await failingProxy(server.port, (path) => files.test(path));
  await visit(page, proxy.url);
  await waitForOfflineCopy(page);
  expect(proxy.failed).not.toEqual([]);
  await server.stop();
  await context.setOffline(true);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

  for (const game of others) {
    await visit(page, proxy.url);
    await page.locator(`[data-game="${game}"]`).tap();
    await action(page, "start").tap();
    await expect(page.locator(`[data-table="${game}"]`)).toBeVisible();
  }
  await expect(page.goto(`${proxy.url}/${broken}`)).rejects.toThrow("net::ERR");
});

test("a game whose new copy fails opens offline from an earlier build", async ({
  page,
  server,
}) => {
  const [broken = "", whole = ""] = GAMES;
  let fresh = "none";
  const proxy = await failingProxy(server.port, (path) =>
    path.startsWith(`/b/${fresh}/pkg/${broken}`),
  );
  await visit(page, proxy.url);
  await waitForOfflineCopy(page);
  const old = (await buildOf(page)) ?? "";
  const builds = [old];
  while (builds.length < 4) {
    builds.push((fresh = await server.upgrade(old)));
    await page.evaluate(installUpdate);
  }
  await server.stop();
  const kept = (await page.evaluate(() => caches.keys())).join(" ");
  expect(builds.map((build) => kept.includes(build))).toEqual([true, false, true, true]);

  for (const [game, build] of [
    [broken, old],
    [whole, fresh],
  ]) {
    await visit(page, `${proxy.url}/${game}`);
    expect(await buildOf(page)).toBe(build);
    await action(page, "start").tap();
    await expect(page.locator(`[data-table="${game}"]`)).toBeVisible();
  }
});

test("a new build's worker takes over while the page is calling the API", async ({
  page,
  server,
}) => {
  await visit(page, "/");
  await waitForOfflineCopy(page);
  const fresh = await server.upgrade((await buildOf(page)) ?? "");
  await page.evaluate(() => setInterval(() => void fetch("/api/knocks").catch(() => undefined), 5));
  await page.evaluate(installUpdate);
  await server.stop();
  await visit(page, "/");
  expect(await buildOf(page)).toBe(fresh);
});

test("after one visit a game plays offline, and is stored once on reconnecting", async ({
  context,
  page,
  table,
  server,
}) => {
  await visit(page, "/");
  await waitForOfflineCopy(page);
  await server.stop();
  await context.setOffline(true);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  const failed: string[] = [];
  page.on("requestfailed", (request) => failed.push(new URL(request.url()).pathname));

  await page.reload();
  await page.getByRole("link", { name: /Halli Galli/ }).tap();
  await expect(action(page, "start")).toBeEnabled();
  await table.start("players=3&seed=2&pace=250&lang=ko");
  await expect(table.seat(2)).toContainText("달님");
  await table.flipUntil(true);
  await table.ringAndHold(2);
  // A reload would cancel the request for the verdict's type, which would count as a failure.
  await page.locator(".pile-change").waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.reload();
  await action(page, "resume").tap();
  await table.turn();
  await table.finishNow();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "waiting");
  // The tab's icon is the browser's own request, which no page waits for.
  expect(failed.filter((path) => !/^\/api\/|\/icons\/app\.svg$/.test(path))).toEqual([]);

  await server.start();
  await context.setOffline(false);
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  expect(await server.records()).toMatchObject([{ config: { pace: 250 } }]);
});

test("offline, pages are in the language that was last chosen", async ({ page, server }) => {
  await visit(page, "/");
  await waitForOfflineCopy(page);
  await server.stop();
  await page.getByRole("link", { name: "한국어" }).tap();
  await page.locator('html[lang="ko"][data-hydrated]').waitFor();
  await expect.poll(() => page.evaluate(async () => (await caches.match("/"))?.text())).toBe("ko");
  for (const [path, heading] of [
    ["/halli/", "할리갈리"],
    ["/check", "기기 점검"],
  ] as const) {
    await visit(page, path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
});

test("the site can be installed", async ({ context, page }) => {
  await visit(page, "/");
  await waitForOfflineCopy(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

for (const host of ["127.0.0.1", "table.test"]) {
  test(`on ${host}, an upgrade takes over between games and strands nobody`, async ({
    context,
    page,
    table,
    server,
  }) => {
    const origin = `http://${host}:${server.port}`;
    const menu = await context.newPage();
    await server.join(menu, origin);
    await page.bringToFront();
    await table.start("players=2&seed=1&pace=0", origin);
    await page.evaluate(async () => isSecureContext && (await navigator.serviceWorker.ready));
    await table.flip();
    const old = (await buildOf(page)) ?? "";
    const builds = new Set<string>();
    page.on("request", (request) => builds.add(/\/b\/(\w+)/.exec(request.url())?.[1] ?? old));

    const fresh = await server.upgrade(old);
    await menu.locator('a[href="/halli"]').tap();
    await expect(action(menu, "start")).toBeEnabled();
    expect(await buildOf(menu)).toBe(fresh);
    await menu.evaluate(installUpdate);
    await menu.close();

    await table.flipUntil(true);
    await table.ringAndHold(1);
    await table.playOn();
    await table.finishNow();
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
    expect([...builds]).toEqual([old]);

    await action(page, "menu").tap();
    await page.getByRole("link", { name: /Halli Galli/ }).tap();
    await expect(page.locator("html")).toHaveAttribute("data-build", fresh);
    await action(page, "start").tap();
    await table.flip();
  });
}
