import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { action, finishNow, keepWindowed, visit } from "../../support/page.js";
import { passGate, synced } from "../../support/people.js";

test.use({ timezoneId: "Asia/Seoul" });

/** From now on, and on each later page, the device's clock says this time of one evening. */
async function setTime(page: Page, time: string) {
  const stopClock = (now: number) => {
    window.Date = class extends Date {
      static override now = () => now;
      override getTime = () => now;
      override getHours = () => (new Date(now).getUTCHours() + 9) % 24;
      override getMinutes = () => new Date(now).getUTCMinutes();
    } as DateConstructor;
  };
  const now = Date.parse(`2026-12-24T${time}+09:00`);
  await page.addInitScript(stopClock, now);
  await page.evaluate(stopClock, now);
}

async function setLastGame(page: Page, time: string) {
  await visit(page, "/people");
  await action(page, "set-last-game").tap();
  await passGate(page);
  await page.locator('[name="last-game"]').fill(time);
  await action(page, "save").tap();
  await synced(page);
}

test("after the time that a grown-up has set, the game being played is the last", async ({
  page,
  clock,
  phone,
  server,
}) => {
  await keepWindowed(page);
  await setTime(page, "20:50");
  await setLastGame(page, "21:00");
  await expect(page.locator(".last-game-time")).toContainText("9:00 pm");

  await visit(page, "/kariba");
  await action(page, "start").tap();
  await setTime(page, "21:00");
  await clock.advance(5_000);
  await expect(page.getByText("This game is the last")).toBeVisible();
  await finishNow(page);
  await expect(page.locator(".good-night")).toBeVisible();
  await expect(action(page, "again")).toBeHidden();

  const other = (await phone({ timezoneId: "Asia/Seoul" })).page;
  await setTime(other, "23:30");
  await visit(other, `${server.url}/halli`);
  await expect(other.locator(".good-night")).toBeVisible();
  await expect(action(other, "start")).toBeHidden();

  await action(page, "last-game").tap();
  await action(page, "not-tonight").tap();
  await passGate(page);
  await expect(page.locator(".last-game-time")).toContainText("Not tonight");
  await synced(page);
  await other.reload();
  await synced(other);
  await expect(action(other, "start")).toBeVisible();
});

test("at bedtime only the game that was last played can go on", async ({ page }) => {
  await keepWindowed(page);
  await setTime(page, "20:50");
  await setLastGame(page, "21:00");
  for (const game of ["alkkagi", "kariba"]) {
    await visit(page, `/${game}`);
    await action(page, "start").tap();
    await page.locator("[data-table]").waitFor();
  }
  await visit(page, "/");
  await expect(action(page, "resume")).toHaveCount(2);
  await setTime(page, "21:05");
  await page.reload();
  await expect(action(page, "resume")).toHaveText([/Kariba/]);
  await visit(page, "/alkkagi");
  await expect(page.locator(".good-night")).toBeVisible();
  await expect(action(page, "resume")).toHaveCount(0);
});

test("a time that is set on another device makes a room's game the last", async ({
  page,
  phone,
}) => {
  const [host, guest] = [await phone({ timezoneId: "Asia/Seoul" }), await phone()];
  await setTime(host.page, "21:05");
  await guest.enter(await host.open());
  await host.start(guest);
  await setLastGame(page, "21:00");
  await guest.choose("give-up");
  await expect(host.page.locator(".result .good-night")).toBeVisible();
  for (const name of ["again", "change-game"]) await expect(host.action(name)).toBeHidden();
});
