import { readFile } from "node:fs/promises";
import { expect, test } from "../../support/fixtures.js";
import { tablegame } from "../../support/server.js";
import { action, visit } from "../../support/page.js";
import { passGate } from "../../support/people.js";

test.use({ expectedNoise: /Failed to load resource/ });

test("with the server down play goes on, and games are stored on its return", async ({
  page,
  table,
  server,
}) => {
  await table.start("players=2&seed=1&pace=0");
  await server.stop();
  await table.flip();
  await table.finishNow();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "waiting");
  await table.again();
  await table.flip();
  await table.finishNow();

  await server.start();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved", {
    timeout: 60_000,
  });
  await expect.poll(() => server.records()).toHaveLength(2);
});

test("a game whose first reply is lost is stored exactly once", async ({ page, table, server }) => {
  await page.route("**/api/record_game", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await table.start("players=2");
  const secondTry = page.waitForResponse("**/api/record_game");
  await table.finishNow();
  expect(await (await secondTry).json()).toMatchObject({ new: false });
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  expect(await server.records()).toHaveLength(1);
});

test("a waiting game is sent on the next visit", async ({ page, table, server }) => {
  await page.route("**/api/record_game", (route) => route.abort());
  await table.start("players=2");
  await table.finishNow();
  await visit(page, "/");
  await expect(page.getByText("Games waiting to be saved: 1")).toBeVisible();
  await page.goto("about:blank");
  await page.unrouteAll();
  await visit(page, "/");
  await expect.poll(() => server.records()).toHaveLength(1);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain("outbox");
});

test("the book shows a game that was still waiting when it was opened", async ({ page, table }) => {
  await page.route("**/api/record_game", (route) => route.abort());
  await table.start("players=2");
  await table.finishNow();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "waiting");
  await page.goto("about:blank");
  await page.unrouteAll();
  expect(await (await page.request.get("/records")).text()).toContain("No games yet");
  await page.goto("/records", { waitUntil: "commit" });
  await expect(page.locator("[data-record]")).toHaveCount(1);
});

test("a refused game is kept for download and does not block the next", async ({
  page,
  table,
  server,
}) => {
  // The server really refuses the first game, because its end time is altered on the way.
  await page.route("**/api/record_game", async (route) => {
    const body = route.request().postData() ?? "";
    const isFirst = body.includes('"seed_chosen":true');
    await route.continue({ postData: isFirst ? body.replace(/"end":\d+/, '"end":1') : body });
  });
  await table.start("players=2&seed=1");
  await table.finishNow();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "refused");
  await table.again();
  await table.finishNow();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  expect(await server.records()).toHaveLength(1);

  await visit(page, "/");
  await expect(page.locator("[data-save]")).toContainText("its replay ends at");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).tap();
  const file = await (await download).path();
  expect(await readFile(file, "utf8")).toContain('"seed_chosen":true');
  expect(tablegame("verify", file).status).toBe(0);
  await action(page, "delete").tap();
  await passGate(page);
  await action(page, "confirm").tap();
  await expect(page.locator("[data-save]")).toHaveCount(0);
});
