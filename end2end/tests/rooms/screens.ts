import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import {
  atEachSize,
  expectAccessible,
  expectReadable,
  type Screens,
} from "../../support/screens.js";
import { Match } from "../halli/match.js";

/** The seats whose rows something lies over, at any point as the lobby scrolls. */
function coveredSeats(page: Page) {
  return page.locator(".lobby").evaluate((lobby) => {
    const STEP = 20;
    const frame = lobby.getBoundingClientRect();
    const covered = new Set<string | undefined>();
    for (let top = 0; top < lobby.scrollHeight - lobby.clientHeight + STEP; top += STEP) {
      lobby.scrollTop = top;
      for (const row of lobby.querySelectorAll<HTMLElement>(".person")) {
        const { x, y, width, height } = row.getBoundingClientRect();
        const middle = y + height / 2;
        if (middle < frame.top + 1 || middle > frame.bottom - 1) continue;
        if (!row.contains(document.elementFromPoint(x + width / 2, middle)))
          covered.add(row.dataset.chair);
      }
    }
    return [...covered];
  });
}

export default function roomScreens({ sizes, lang }: Screens): void {
  test(`the ${lang} lobby is readable, and nothing covers its seats`, async ({ phone }) => {
    const host = await phone({ locale: lang });
    await host.open();
    await host.rename("할아버지와할머니");
    for (const name of ["add-bot", "add-player"]) await host.action(name).tap();
    await expect(host.page.locator(".person[data-free]")).toHaveCount(1);
    await expectReadable(host.page, "the lobby", sizes, ".room-stage");
    await atEachSize(host.page, sizes, async (size) => {
      expect(await coveredSeats(host.page), size).toEqual([]);
    });
  });

  test(`axe finds nothing in a ${lang} room`, async ({ phone }) => {
    const [host, guest] = [await phone({ locale: lang }), await phone({ locale: lang })];
    const expectBothAccessible = async (screen: string) => {
      for (const { page } of [host, guest]) await expectAccessible(page, screen);
    };
    await guest.enter(await host.open("pace=0"));
    await guest.action("add-player").tap();
    await guest.action("vacate").locator("visible=true").tap();
    await guest.action("chat").tap();
    await guest.page.locator("[data-reaction]").first().tap();
    await expectBothAccessible("lobby");
    await host.start(guest);
    await new Match({ 1: host, 3: guest }).flip();
    await host.action("room-menu").tap();
    await expectBothAccessible("table and menu");
    await host.table.confirm(host.action("finish"));
    await guest.table.phase("over");
    await expectBothAccessible("result");
  });
}
