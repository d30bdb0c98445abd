// Unfinished games, on their way between devices.
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { action, finishNow, keepWindowed, visit } from "../../support/page.js";
import { addPerson, face, sitters, synced } from "../../support/people.js";
import { firstMove } from "../cards/cards.js";

test.beforeEach(({ page }) => keepWindowed(page));

async function moveAndPause(page: Page) {
  await firstMove(page, "kariba");
  await action(page, "pause").tap();
}

async function playOn(page: Page) {
  await action(page, "resume").tap();
  await moveAndPause(page);
}

/** Leaves a game of Kariba paused after one move. */
async function beginKariba(page: Page, name: string, query = "&bots=easy,easy") {
  await visit(page, `/kariba?seed=1${query}`);
  await addPerson(page, name);
  await action(page, "start").tap();
  await moveAndPause(page);
  await synced(page);
}

async function resumeFromMenu(page: Page, url = "") {
  await visit(page, `${url}/`);
  await action(page, "resume").tap();
  await page.locator("html[data-hydrated] [data-table]").waitFor();
}

test("a cleared browser gets its people and their game back, and resumes in one tap", async ({
  page,
  server,
}) => {
  await beginKariba(page, "하늘");
  const step = await page.locator("[data-table]").getAttribute("data-step");
  await visit(page, "/about");
  await synced(page);
  await page.evaluate(() => {
    localStorage.clear();
  });
  await visit(page, "/");
  await expect(action(page, "resume")).toHaveText(/Kariba\s*하늘/);
  await expect(action(page, "resume").locator(".portrait")).toHaveCount(1);
  await resumeFromMenu(page);
  expect(await sitters(page)).toEqual(["1 하늘"]);
  const resumed = await page.locator("[data-table]").getAttribute("data-step");
  expect(Number(resumed)).toBeGreaterThanOrEqual(Number(step));

  await finishNow(page);
  await expect.poll(() => server.records()).toMatchObject([{ seed_chosen: true }]);
  await visit(page, "/");
  await synced(page);
  await expect(action(page, "resume")).toHaveCount(0);
});

test("each person has a save of their own, and is asked only about that", async ({ page }) => {
  await beginKariba(page, "하늘");
  await visit(page, "/kariba");
  await face(page, "하늘").tap();
  await addPerson(page, "엄마");
  await action(page, "start").tap();
  await page.locator("[data-table]").waitFor();
  await page.reload();
  await expect(action(page, "resume")).toHaveCount(2);
  for (const name of ["start", "confirm"]) await action(page, name).tap();
  await page.locator("[data-table]").waitFor();
  await visit(page, "/");
  await expect(action(page, "resume")).toHaveText([/엄마/, /하늘/]);
});

test("a game with other company leaves a person's game as it was", async ({ page }) => {
  await beginKariba(page, "하늘");
  await visit(page, "/kariba");
  await addPerson(page, "엄마");
  await action(page, "start").tap();
  await page.locator("[data-table]").waitFor();
  await visit(page, "/");
  await expect(action(page, "resume")).toHaveText([/하늘, 엄마/, /하늘$/]);
});

test("a look at a game that another device is playing does not make two of it", async ({
  page,
  phone,
  server,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem("tablegame.settings", '{"format":1,"fullscreen":false,"open_hands":true}');
  });
  // With no bots, which would move while the other device looked.
  await beginKariba(page, "하늘", "&players=2");
  const other = (await phone()).page;
  await resumeFromMenu(other, server.url);
  await action(other, "pause").tap();
  await synced(other);
  await playOn(page);
  await synced(page);
  await visit(other, `${server.url}/`);
  await synced(other);
  await expect(action(other, "resume")).toHaveCount(1);
  await expect(page.locator("[data-table]")).toBeVisible();
});

test.describe("with the server away for a while", () => {
  test.use({ expectedNoise: /ERR_INTERNET_DISCONNECTED/ });

  test("two devices go on with one save, and both games are kept", async ({
    page,
    phone,
    server,
  }) => {
    await beginKariba(page, "하늘");
    await page.context().setOffline(true);
    await playOn(page);

    const other = (await phone()).page;
    await keepWindowed(other);
    await resumeFromMenu(other, server.url);
    await moveAndPause(other);
    await synced(other);
    await page.context().setOffline(false);
    await synced(page);
    await visit(other, `${server.url}/`);
    await expect(action(other, "resume")).toHaveCount(2);

    await action(page, "resume").tap();
    await finishNow(page);
    await synced(page);
    await other.reload();
    await expect(action(other, "resume")).toHaveCount(1);
    await resumeFromMenu(other, server.url);
    await finishNow(other);
    await expect.poll(async () => (await server.records()).length).toBe(2);
  });
});

test("a table that another device has gone on from gives way to it", async ({
  page,
  phone,
  server,
}) => {
  await beginKariba(page, "하늘");
  const other = (await phone()).page;
  await resumeFromMenu(other, server.url);
  await moveAndPause(other);
  await synced(other);
  await page.evaluate(() => window.dispatchEvent(new Event("online")));
  await expect(page.locator("[data-taken]")).toContainText("another device");
  await expect(action(page, "resume")).toHaveCount(1);
});

test("a lost database gets the people and their games back, and an erased book does not", async ({
  page,
  server,
}) => {
  const holdings = async () => {
    await synced(page);
    const book = await page.request.get("/api/export");
    const { people, saves = [] } = (await book.json()) as { people: unknown[]; saves?: unknown[] };
    return [people.length, saves.length, await action(page, "resume").count()];
  };
  await beginKariba(page, "하늘");
  await visit(page, "/about");
  await synced(page);
  server.database += ".new";
  await server.restart({});
  await visit(page, "/");
  expect(await holdings()).toEqual([1, 1, 1]);
  await page.request.post("/records/erase", { form: { sure: true } });
  await page.reload();
  expect(await holdings()).toEqual([0, 0, 0]);
});

test("with a saved game on offer, Start stays in view and covers no seat", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await beginKariba(page, "하늘");
  await visit(page, "/kariba");
  await expect(action(page, "resume")).toBeInViewport({ ratio: 1 });
  await expect(action(page, "start")).toBeInViewport({ ratio: 1 });
  const start = await action(page, "start").evaluate((start) => start.getBoundingClientRect().left);
  const seats = page.locator(".seat-picker");
  expect(await seats.evaluate((seats) => seats.getBoundingClientRect().right)).toBeLessThan(start);
});
