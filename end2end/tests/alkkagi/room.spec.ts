// Alkkagi between two browsers. The room crate's tests play whole matches, and check every frame
// for secrets.
import { Alkkagi } from "./alkkagi.js";
import { expect, test } from "../../support/fixtures.js";
import type { Player } from "../../support/player.js";
import { expectStoredAsShown } from "../../support/stored.js";

test.describe("Alkkagi in a room", { tag: "@alkkagi" }, () => {
  test.use({ expectedNoise: /WebSocket/ });

  async function begin(host: Player, guest: Player): Promise<[Alkkagi, Alkkagi, string]> {
    const code = await host.open("", "", "alkkagi");
    await host.page.locator('[name="plain"][value="false"]').check();
    await guest.enter(code, "Sky");
    await guest.action("ready").tap();
    await host.action("start").tap();
    return [await Alkkagi.on(host.page), await Alkkagi.on(guest.page), code];
  }

  function ownFirst(seat: number, bottom: Alkkagi, top: Alkkagi): [Alkkagi, Alkkagi] {
    return seat === 1 ? [bottom, top] : [top, bottom];
  }

  async function prepare(boards: Alkkagi[]) {
    for (const board of boards) await board.setOut(1);
    // With a second shot, the turn would not pass.
    await Promise.all(boards.map((board) => board.keep("agile")));
  }

  test("each browser has its own side nearest, and they agree on a shot and the result", async ({
    phone,
    server,
  }) => {
    const [host, guest] = [await phone(), await phone()];
    const [bottom, top] = await begin(host, guest);
    await expect(top.root).toHaveAttribute("data-bottom", "3");
    await prepare([bottom, top]);
    await bottom.phase("play");
    await expect(host.page.getByRole("timer")).toHaveText(/^(30|[12]\d)$/);
    const own = await guest.page.locator('[data-stone][data-owner="3"]').first().boundingBox();
    const others = await guest.page.locator('[data-stone][data-owner="1"]').first().boundingBox();
    expect(own?.y).toBeGreaterThan(others?.y ?? Infinity);

    const seat = Number(await bottom.root.locator("[data-turn]").getAttribute("data-seat"));
    const [shooter, waiter] = ownFirst(seat, bottom, top);
    await shooter.attack(seat);
    await waiter.turn();
    await host.choose("finish");
    // The shot has knocked one stone off.
    expect(await expectStoredAsShown(host.page, server)).toMatchObject({ winners: String(seat) });
    await expect(top.root).toHaveAttribute("data-winners", String(seat));
    expect(await top.stones()).toHaveLength(13);
    expect(await top.stones()).toEqual(await bottom.stones());
    expect(await server.records()).toMatchObject([{ game: "alkkagi", config: { timed: true } }]);

    for (const player of [host, guest]) await player.action("again").tap();
    await top.phase("place");
    await guest.choose("give-up");
    await expect.poll(async () => (await server.records()).length).toBe(2);
  });

  test("a shot moves before the server answers, a dropped connection stops the clock, and giving up loses", async ({
    phone,
    server,
  }) => {
    const players = [await phone(), await phone()] as const;
    const [bottom, top, code] = await begin(...players);
    await prepare([bottom, top]);
    await bottom.phase("play");
    const seat = Number(await bottom.root.locator("[data-turn]").getAttribute("data-seat"));
    const [shooter, waiter] = ownFirst(seat, bottom, top);
    await shooter.turn();

    const card = await shooter
      .seat(seat)
      .locator("[data-hand-card]")
      .getAttribute("data-hand-card");
    await shooter.play(seat, card ?? "");
    await expect(waiter.seat(4 - seat)).toContainText("played");

    const [stone, pull] = await shooter.bestShot(seat);
    const [before, step] = [
      await shooter.stone(stone),
      await shooter.root.getAttribute("data-step"),
    ];
    await shooter.pull(stone, pull);
    // Someone coming in does not spoil the aim.
    const watcher = await phone();
    await watcher.enter(code);
    await (await Alkkagi.on(watcher.page)).phase("play");
    await expect(shooter.root.locator(".aim")).toHaveCount(1);
    server.freeze();
    await shooter.fingers.liftAll();
    await expect.poll(() => shooter.stone(stone)).not.toEqual(before);
    await expect(shooter.root).toHaveAttribute("data-step", step ?? "");
    server.thaw();
    expect(await waiter.turn()).toBe(4 - seat);
    await shooter.phase("play");
    expect((await shooter.stones()).length).toBeGreaterThan(7);
    expect(await shooter.stones()).toEqual(await waiter.stones());

    const address = waiter.page.url();
    await waiter.page.goto("about:blank");
    await shooter.phase("paused");
    await waiter.page.goto(address);
    expect(await waiter.turn()).toBe(4 - seat);
    await players[0].choose("give-up");
    await expect(top.root).toHaveAttribute("data-winners", "3");
    await expect(top.root.locator(".result")).toContainText("did not play to the end");
  });
});
