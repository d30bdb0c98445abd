// Every screen of a room at every size in both languages, written to target/screenshots.
import { test } from "../support/fixtures.js";
import { Match } from "../tests/halli/match.js";
import { type Player } from "../support/player.js";
import { forEachScreen } from "../support/screenshot.js";
import { visit } from "../support/page.js";

const NAMES = {
  en: ["Mum", "Grandpa", "Hello! Shall we start?"],
  ko: ["엄마", "할아버지", "안녕! 이제 시작할까?"],
};

forEachScreen((shootPage, lang) => {
  test("a room", async ({ phone }) => {
    const shoot = ({ page }: Player, name: string) => shootPage(page, `room-${name}`);
    const [host, guest, child] = [await phone(), await phone(), await phone()];
    const [hostName = "", guestName = "", greeting = ""] = NAMES[lang];
    await visit(guest.page, "/join");
    await shoot(guest, "join");
    const code = await host.open("pace=0&ending=timed");
    await host.rename(hostName);
    await shoot(host, "opened");
    await guest.enter(code, guestName);
    await child.enter(code);
    await child.action("ready").tap();
    await guest.action("chat").tap();
    await guest.page.locator('[name="message"]').fill(greeting);
    await guest.action("send").tap();
    await guest.page.locator('[data-reaction="1"]').tap();
    await shoot(host, "host");
    await shoot(guest, "chat");
    await shoot(child, "guest");

    await host.start(guest);
    const match = new Match({ 1: host, 2: child, 3: guest });
    await match.flipUntil(true);
    await shoot(guest, "play");
    await Promise.all([guest.table.ring(3), host.table.ring(1)]);
    await guest.page.locator(".pile-change:visible").waitFor();
    await shoot(guest, "verdict");
    await match.flipUntil(false);
    await guest.table.ring(3);
    await guest.page.locator(".pile-change:visible").first().waitFor();
    await shoot(guest, "wrong");
    await match.flip();
    await child.page.close();
    await host.action("chat").tap();
    await shoot(host, "play-chat");
    await host.action("room-menu").tap();
    await shoot(host, "menu");
    await host.table.confirm(host.action("finish"));
    await guest.action("again").tap();
    await shoot(host, "result");
  });
});
