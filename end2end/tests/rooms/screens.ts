import { test } from "../../support/fixtures.js";
import { expectAccessible, type Screens } from "../../support/screens.js";
import { Match } from "../halli/match.js";

export default function roomScreens({ lang }: Screens): void {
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
