// Joining the household, on plain http. Under the name table.test, a browser is another device.
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { recordOf } from "../../support/server.js";
import { action, visit } from "../../support/page.js";
import { passGate } from "../../support/people.js";

const picture = (page: Page) => page.locator("[data-picture]");

test("a tablet that scans the code plays and saves with no extra tap", async ({
  page,
  table,
  server,
}) => {
  await server.join(page);
  await expect(page).toHaveURL(`${server.lanUrl}/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole("link", { name: /Halli Galli/ }).tap();
  await action(page, "start").tap();
  await table.flip();
  await table.finishNow();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  await action(page, "record").tap();
  await expect(page.locator(".results")).toBeVisible();
});

test.describe("a guest", () => {
  test.use({ expectedNoise: /status of 403/ });

  test("plays, knocks, is let in, and then its game is saved", async ({
    page,
    phone,
    table,
    server,
  }) => {
    const { page: parent } = await phone();
    await visit(parent, server.url);
    await visit(page, `${server.lanUrl}/halli`);
    await action(page, "open-room").tap();
    await expect(page.getByRole("dialog")).toContainText("Only the family's devices");
    await table.start("players=2", server.lanUrl);
    await table.finishNow();
    await expect(page.locator('[data-save="waiting"]')).toContainText("knock from the menu");

    await visit(page, server.lanUrl);
    await action(page, "knock").tap();
    const shown = await picture(page).getAttribute("data-picture");
    await page.reload();
    for (const screen of [page, parent]) {
      await expect(picture(screen)).toHaveAttribute("data-picture", shown ?? "");
    }
    await expect(action(parent, "let-in")).toBeInViewport({ ratio: 1 });
    expect(await server.records()).toEqual([]);
    await action(parent, "let-in").tap();
    await expect(page.locator('[data-door="joined"]')).toBeVisible();
    await expect(picture(parent)).toHaveCount(0);
    await expect.poll(() => server.records()).toHaveLength(1);
  });

  test("is turned away from the book, and sees it once it is let in", async ({
    page,
    phone,
    server,
  }) => {
    await server.upload(recordOf(["하늘"]));
    const { page: parent } = await phone();
    await visit(parent, `${server.url}/records`);
    await visit(page, `${server.lanUrl}/records`);
    await action(page, "knock").tap();
    await action(parent, "turn-away").tap();
    await expect(page.getByText("Nobody has let this device in.")).toBeVisible();
    await expect(page.locator("body")).not.toContainText("하늘");
    await action(page, "knock").tap();
    await action(parent, "let-in").tap();
    await expect(page.locator(".standings")).toContainText("하늘");
  });

  test("keeps the games that the released version left waiting", async ({ page, server }) => {
    const record = recordOf(["하늘"]);
    await visit(page, server.lanUrl);
    await page.evaluate(
      ([id, json]) => {
        localStorage.setItem(
          `tablegame.outbox.${id}`,
          `{"format":1,"id":"${id}","record":${json}}`,
        );
      },
      [record.id, JSON.stringify(record)],
    );
    await page.reload();
    await expect(page.getByText("Games waiting to be saved: 1")).toBeVisible();
    await server.join(page);
    await expect.poll(() => server.records()).toMatchObject([{ id: record.id }]);
  });

  test("is what every other device becomes after a new link", async ({ page, phone, server }) => {
    const { page: lost } = await phone();
    for (const device of [page, lost]) await server.join(device);
    await visit(page, `${server.lanUrl}/records`);
    await action(page, "new-link").tap();
    await action(page, "confirm").dblclick();
    const link = await page.locator("[data-secret-link]").innerText();
    await expect(action(lost, "knock")).toBeVisible();
    await visit(lost, link);
    expect((await lost.goto(`${server.lanUrl}/records`))?.status()).toBe(200);
  });
});

test("the book is erased only after the gate, a tick and a tap", async ({ page, server }) => {
  await server.upload(recordOf(["하늘"]));
  await visit(page, "/records");
  await action(page, "erase").tap();
  await page.locator("html[data-hydrated] [data-grown-ups]").tap();
  await passGate(page);
  expect(await server.records()).toHaveLength(1);
  await page.getByRole("checkbox").check();
  await action(page, "confirm").tap();
  await expect(page.getByRole("status")).toHaveText("The book was erased.");
  expect(await server.records()).toEqual([]);
});
