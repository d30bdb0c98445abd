// What the device keeps, when there are several tabs, no room, or values that cannot be read.
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { GAMES, openScene, readScene } from "../../support/games.js";
import { action, fillStorage, finishNow, unfoldOptions, visit } from "../../support/page.js";
import { addPerson, sitters } from "../../support/people.js";
import { Cards } from "../cards/cards.js";

const stored = (page: Page, key: string) =>
  page.evaluate((key) => localStorage.getItem(`tablegame.${key}`), key);

async function store(page: Page, values: Record<string, string>) {
  await visit(page, "/about");
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`tablegame.${key}`, value);
  }, values);
}

async function anotherTab(page: Page, url: string): Promise<Page> {
  const tab = await page.context().newPage();
  await visit(tab, url);
  return tab;
}

for (const game of GAMES) {
  test.describe(game, { tag: `@${game}` }, () => {
    test("set-up outlasts a reload, and Start asks before it replaces a game", async ({ page }) => {
      await visit(page, `/${game}`);
      const older = await anotherTab(page, `/${game}`);
      await addPerson(page, "하늘");
      await page.reload();
      for (const tab of [page, older]) await expect.poll(() => sitters(tab)).toEqual(["1 하늘"]);
      await action(page, "start").tap();
      await page.locator("[data-table]").waitFor();

      const id = () =>
        older.evaluate(
          () => /"value":{"format":1,"id":"(\w+)"/.exec(Object.values(localStorage).join())?.[1],
        );
      await expect(action(older, "resume")).toHaveClass(/primary large/);
      await expect(action(older, "start")).not.toHaveClass(/primary/);
      const first = await id();
      expect(first).toBeDefined();
      for (const name of ["start", "cancel"]) await action(older, name).tap();
      expect(await id()).toBe(first);
      for (const name of ["start", "confirm"]) await action(older, name).tap();
      await expect(page.locator("[data-taken]")).toBeVisible();
      expect(await id()).not.toBe(first);
    });
  });
}

test("a move that is saved just as another tab drops its game does not bring it back", async ({
  page,
}) => {
  await visit(page, "/kariba");
  await addPerson(page, "하늘");
  await action(page, "start").tap();
  await page.locator("[data-table]").waitFor();
  const other = await anotherTab(page, "/kariba");
  const saves = () =>
    other.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".save.")));
  await expect.poll(saves).toHaveLength(1);
  const [dropped] = await saves();
  // The playing tab's write lands last, as if this tab had written nothing there.
  await other.evaluate((dropped) => {
    const setItem = localStorage.setItem.bind(localStorage);
    Storage.prototype.setItem = (key, value) => {
      if (key !== dropped) setItem(key, value);
    };
  }, dropped);
  for (const name of ["start", "confirm"]) await action(other, name).tap();
  await expect(page.locator("[data-taken]")).toBeVisible();
  await expect.poll(saves).not.toContain(dropped);
  await expect(action(page, "resume")).toHaveCount(1);
});

test("a newer or broken value is kept as it is, and the app still remembers", async ({ page }) => {
  const values = {
    "kariba.game": JSON.stringify({ ...readScene("kariba", "start"), rules: 99 }),
    "queens.game": '{"format":1,"id":',
    "kariba.setup": '{"format":2,"people":[]}',
    settings: '{"format":2,"volume":"loud"}',
  };
  await store(page, values);
  await visit(page, "/queens");
  await expect(page.locator('[data-unreadable="broken"]')).toBeVisible();
  await visit(page, "/kariba");
  await expect(page.locator('[data-unreadable="newer"]')).toBeVisible();
  await unfoldOptions(page);
  await page.getByRole("switch", { name: "Play with open hands" }).check();
  await action(page, "start").tap();
  await page.locator("[data-table]").waitFor();
  await page.reload();
  await unfoldOptions(page);
  await expect(page.getByRole("switch", { name: "Play with open hands" })).toBeChecked();
  await action(page, "resume").tap();
  await finishNow(page);
  for (const [key, value] of Object.entries(values)) expect(await stored(page, key)).toBe(value);
});

test("what the first release stored still opens", async ({ page }) => {
  const seat = (name: string, is_seated: boolean) => ({ is_seated, name, bot: null });
  const seats = [seat("엄마", true), seat("", false), seat("하늘", true)];
  await store(page, {
    settings:
      '{"format":1,"nickname":"Jun","volume":30,"vibration":true,"motion":null,"fullscreen":null,"tap_to_flip":true}',
    "alkkagi.skin": '{"format":1,"skin":"marbles"}',
    "alkkagi.game": JSON.stringify(readScene("alkkagi", "last-stone")),
    "alkkagi.setup": JSON.stringify({
      format: 1,
      sitters: [...seats, seat("", false), seat("", false)],
      config: { timed: true },
    }),
  });
  await visit(page, "/alkkagi");
  await expect(page.locator('[data-sitter="하늘"]')).toHaveAttribute("data-owner", "3");
  await action(page, "settings").tap();
  await expect(page.locator('[name="nickname"]')).toHaveValue("Jun");
  await page.keyboard.press("Escape");
  await action(page, "resume").tap();
  await expect(page.locator("[data-table]")).toHaveAttribute("data-skin", "marbles");
});

test("an older tab's change of volume keeps a newer nickname", async ({ page }) => {
  await visit(page, "/");
  // As for a page that comes back from the Back button's cache, no event tells it of this.
  await page.evaluate(() => {
    localStorage.setItem("tablegame.settings", '{"format":1,"nickname":"하늘"}');
  });
  await action(page, "settings").tap();
  await page.locator('[name="volume"]').fill("20");
  const settings: unknown = JSON.parse((await stored(page, "settings")) ?? "");
  expect(settings).toMatchObject({ format: 1, nickname: "하늘", volume: 20 });
});

test("Play again asks before it replaces another tab's game", async ({ page }) => {
  await openScene(page, "kariba", "result");
  await action(await anotherTab(page, "/kariba"), "start").tap();
  await expect.poll(() => stored(page, "kariba.game")).not.toBeNull();
  await action(page, "again").tap();
  await expect(page.getByRole("dialog")).toContainText("You have a game in progress.");
});

test("with storage full, the table says so before the game is left", async ({ page }) => {
  const cards = await Cards.open(page, "kariba", "alone");
  await fillStorage(page);
  await cards.move();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await action(page, "pause").tap();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("storage is full");
  const asking = page.waitForEvent("dialog");
  const leaving = page.evaluate(() => void setTimeout(() => (location.href = "/")));
  await (await asking).dismiss();
  await leaving;

  await page.evaluate(() => {
    localStorage.removeItem("filler");
  });
  await action(page, "resume").tap();
  await action(page, "pause").tap();
  await expect(action(page, "resume")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
