// Alkkagi in a room, at every size in both languages.
import { test } from "../../support/fixtures.js";
import { forEachScreen } from "../../support/screenshot.js";
import { Alkkagi } from "../../tests/alkkagi/alkkagi.js";

forEachScreen((shoot) => {
  test("alkkagi", { tag: "@alkkagi" }, async ({ phone }) => {
    const [host, guest] = [await phone(), await phone()];
    await guest.enter(await host.open("", "", "alkkagi"), "하늘");
    await guest.action("ready").tap();
    await shoot(host.page, "room-alkkagi-lobby");
    await host.action("start").tap();
    const boards = [await Alkkagi.on(host.page), await Alkkagi.on(guest.page)];
    for (const board of boards) await board.setOut(2);
    for (const board of boards) await board.keep();
    await boards[1]?.phase("play");
    await shoot(guest.page, "room-alkkagi-play");
  });
});
