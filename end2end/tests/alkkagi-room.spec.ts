// Alkkagi between two browsers.
import { Alkkagi, CARDS } from "../support/alkkagi.js";
import { expect, test } from "../support/fixtures.js";
import type { Player } from "../support/player.js";

test.use({ expectedNoise: /WebSocket/ });

interface Frame {
  view: { stage: unknown; board: { stones: { owner: number }[] } };
}

function framesOf({ heard }: Player): Frame[] {
  return heard.flatMap((text) => {
    const message = JSON.parse(text) as Record<string, { frame?: Frame | null }>;
    return (message.frame ?? message.sync)?.frame ?? [];
  });
}

async function begin(host: Player, guest: Player): Promise<[Alkkagi, Alkkagi, string]> {
  const code = await host.open("", "", "alkkagi");
  await guest.enter(code, "Sky");
  await guest.action("ready").tap();
  await host.action("start").tap();
  return [await Alkkagi.on(host.page), await Alkkagi.on(guest.page), code];
}

function ownFirst(seat: number, bottom: Alkkagi, top: Alkkagi): [Alkkagi, Alkkagi] {
  return seat === 1 ? [bottom, top] : [top, bottom];
}

/** Gives the cards that each was dealt. */
async function prepare(boards: Alkkagi[]): Promise<string[][]> {
  for (const board of boards) await board.setOut(1);
  return Promise.all(boards.map((it) => it.keep()));
}

test("two browsers play a match and a rematch, and no frame tells a secret", async ({
  phone,
  server,
}) => {
  test.setTimeout(600_000);
  const [host, guest, watcher] = [await phone(), await phone(), await phone()];
  const [bottom, top, code] = await begin(host, guest);
  await watcher.enter(code);
  await expect(top.root).toHaveAttribute("data-bottom", "3");
  const dealt = await prepare([bottom, top]);
  await bottom.phase("play");
  await expect(host.page.getByRole("timer")).toHaveText(/^(30|[12]\d)$/);
  const own = await guest.page.locator('[data-stone][data-owner="3"]').first().boundingBox();
  const others = await guest.page.locator('[data-stone][data-owner="1"]').first().boundingBox();
  expect(own?.y).toBeGreaterThan(others?.y ?? Infinity);
  await Promise.all([bottom.playOut(), top.playOut()]);

  const winners = (await bottom.root.getAttribute("data-winners")) ?? "";
  await expect(top.root).toHaveAttribute("data-winners", winners);
  expect(await top.stones()).toEqual(await bottom.stones());
  await expect(host.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  const [record] = await server.records();
  expect(record).toMatchObject({ game: "alkkagi", config: { timed: true } });

  // No card was played, so none but one's own may be named.
  for (const [device, seat, cards] of [
    [host, 1, dealt[0]],
    [guest, 3, dealt[1]],
    [watcher, 0, []],
  ] as const) {
    // A turn has a field of the same name as a card.
    const heard = device.heard.join().replaceAll('"invincible":null', "");
    expect(new Set(CARDS.filter((it) => heard.includes(`"${it}"`)))).toEqual(new Set(cards));
    expect(heard).not.toContain(record?.seed);
    const placing = framesOf(device).filter((it) => it.view.stage === "placing");
    const seen = placing.flatMap((it) => it.view.board.stones.map((it) => it.owner));
    expect(placing).not.toEqual([]);
    expect(seen.filter((it) => it !== seat)).toEqual([]);
  }

  for (const player of [host, guest]) await player.action("again").tap();
  await prepare([bottom, top]);
  await Promise.all([bottom.playOut(), top.playOut()]);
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

  const card = await shooter.seat(seat).locator("[data-hand-card]").getAttribute("data-hand-card");
  await shooter.play(seat, card ?? "");
  await expect(waiter.seat(4 - seat)).toContainText("played");

  const [stone, pull] = await shooter.bestShot(seat);
  const [before, step] = [await shooter.stone(stone), await shooter.root.getAttribute("data-step")];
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
  expect(await shooter.stones()).toEqual(await waiter.stones());

  const address = waiter.page.url();
  await waiter.page.goto("about:blank");
  await shooter.phase("paused");
  await waiter.page.goto(address);
  expect(await waiter.turn()).toBe(4 - seat);
  await players[0].choose("give-up");
  await expect(top.root).toHaveAttribute("data-winners", "3");
  await expect(top.root.locator(".result")).toContainText("gave up");
});
