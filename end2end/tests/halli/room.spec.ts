// The bell and the piles, with each player on a device of their own.
import { skipUntil } from "../../support/clock.js";
import { expect, test } from "../../support/fixtures.js";
import { Player } from "../../support/player.js";
import { openRoom, SIX_FIVES, SlowLink } from "../../support/wire.js";
import { Match } from "./match.js";

test.use({ expectedNoise: /WebSocket|Failed to load resource/ });

const isRing = (event: unknown) => Object.hasOwn(Object(event) as object, "rang");

test.describe("in a room", { tag: "@halli" }, () => {
  test("the far player's bell sounds at once, and wins by being quicker", async ({
    phone,
    server,
  }) => {
    // A touch is timed from the turning of the card.
    const device = () => phone({ reducedMotion: "no-preference" });
    const [near, far] = [await device(), await device()];
    const link = await SlowLink.to(server.port, 250);
    const code = await openRoom(server.url, SIX_FIVES);
    await near.enter(code);
    await far.enter(code, "Busan", link.url);
    await expect(near.page.locator('[data-chair="3"] [data-quality$="slow"]')).toBeVisible();
    await near.start(far);
    const races = Promise.all([near.react(1, 900), far.react(3, 750)]);
    await new Match({ 1: near, 3: far }).flip();
    const [, { soundsAtOnce, isLitAtOnce }] = await races;
    expect([soundsAtOnce, isLitAtOnce]).toEqual([true, true]);
    await expect(near.page.locator(".announcer")).toContainText("Busan is right!");
  });

  test("a double tap that closes the menu or the chat rings no bell", async ({
    page,
    phone,
    table,
    clock,
  }) => {
    const [host, guest] = [await Player.on(page), await phone()];
    await guest.enter(await host.open());
    await host.start(guest);
    const match = new Match({ 1: host, 3: guest });
    await match.flip();
    for (const [name, shown] of [
      ["room-menu", "dialog[open]"],
      ["chat", ".chat"],
    ] as const) {
      await host.action(name).tap();
      await expect(page.locator(shown)).toBeVisible();
      const zone = (await table.zone(1).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
      const corner = { x: zone.x + zone.width - 30, y: zone.y + zone.height - 30 };
      await clock.atOnce(async () => {
        await table.fingers.tap(corner);
        await clock.advance(200);
        await skipUntil(page, `body:not(:has(dialog[open], .chat:not([hidden])))`);
        await table.fingers.tap(corner);
      });
    }
    await match.flip();
    expect(host.frames().flatMap(({ events }) => events.filter(isRing))).toEqual([]);
  });

  test("a refused move says why, and the tap that closes the chat is no move", async ({
    phone,
  }) => {
    const [host, guest] = [await phone(), await phone()];
    await guest.enter(await host.open());
    await host.start(guest);
    const seat = 4 - (await host.table.turn());
    const idle = new Match({ 1: host, 3: guest }).at(seat);
    await idle.swipe(seat);
    await expect(idle.page.locator(".room-news")).toContainText("It is not your turn.");

    await new Match({ 1: host, 3: guest }).flip();
    await idle.action("chat").tap();
    // Off the middle, so that the ring below is not taken for the second half of a double tap.
    await idle.table.zone(seat).tap({ position: { x: 40, y: 40 } });
    await expect(idle.page.locator(".chat")).toBeHidden();
    await new Match({ 1: host, 3: guest }).flip();
    const rings = () => idle.frames().flatMap(({ events }) => events.filter(isRing));
    expect(rings()).toEqual([]);
    await idle.table.ring(seat);
    await expect.poll(rings).toEqual([{ rang: seat }]);
  });
});
