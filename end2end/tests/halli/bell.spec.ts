import { expect, test } from "../../support/fixtures.js";
import type { Table } from "./table.js";
import { centreOf } from "../../support/touch.js";

function zoneStates(table: Table) {
  const zones = table.page.locator("[data-zone]");
  return zones.evaluateAll((zones) => zones.map((zone) => zone.dataset.state));
}

test.describe("the bell", { tag: "@halli" }, () => {
  test("an earlier timestamp delivered later takes the light and the cards", async ({ table }) => {
    await table.open("five");
    const before = await table.seats();
    const now = await table.clock.hold();

    await table.fingers.press({ 0: await centreOf(table.zone(1)) }, now + 15);
    await expect.poll(() => zoneStates(table)).toEqual(["lit", "idle", "idle", "idle"]);
    await table.fingers.press({ 1: await centreOf(table.zone(2)) }, now + 10);
    await expect.poll(() => zoneStates(table)).toEqual(["idle", "lit", "idle", "idle"]);
    await table.judge();

    expect(await zoneStates(table)).toEqual(["idle", "correct", "idle", "idle"]);
    const pot = before.reduce((cards, { up }) => cards + up, 0);
    const gains = (await table.seats()).map(({ down }, index) => down - (before[index]?.down ?? 0));
    expect(gains).toEqual([0, pot, 0, 0]);
    await expect(table.zone(1)).toContainText("0.01 s behind");
    await expect(table.zone(1).locator(".race-margin")).toHaveAttribute("data-behind", /^[456]$/);
    await expect(table.pile(2)).toContainText(`+${pot}`);
    await expect(table.page.locator("[aria-live=polite]")).toContainText("Moon is right!");
  });

  test("tied touches are spread over the seats, whichever finger is which", async ({ table }) => {
    const tie = async (seed: number, order: number[]) => {
      const seats = [1, 2, 3, 4].map((seat) => ({ seat }));
      await table.open("start", { edit: () => ({ seats, seed: `0${seed}`.padEnd(64, "0") }) });
      await table.flip();
      const points = await Promise.all(order.map((seat) => centreOf(table.zone(seat))));
      const oneScan = Object.fromEntries(points.entries());
      await table.fingers.press(oneScan, (await table.clock.hold()) + 10);
      await table.fingers.liftAll();
      await table.judge();
      await expect(table.page.getByText("A tie: won the draw")).toHaveCount(1);
      await expect(table.page.getByText("A tie: lost the draw")).toHaveCount(3);
      return (await zoneStates(table)).findIndex((state) => state !== "idle") + 1;
    };
    // The judge's tests show that the draw is even. These seeds draw each seat once.
    const ringers = [];
    for (const seed of [0, 1, 4, 5]) ringers.push(await tie(seed, [1, 2, 3, 4]));
    expect(ringers).toEqual([1, 2, 3, 4]);
    expect(await tie(0, [4, 3, 2, 1])).toBe(ringers[0]);
  });

  for (const [spot, degrees, share] of [
    ["the ribbon", 0, 0],
    ["a bot's face", 180, 0.74],
    ["a gutter", 45, 0.9],
  ] as const) {
    test(`one person among bots has the whole bell, even ${spot}`, async ({ table }) => {
      await table.start("players=4&seed=1&pace=0&bots=easy,easy,easy");
      await table.playUntil(async () => (await table.seats()).some(({ top }) => top));
      await table.fingers.tap(await table.onBell(degrees, share));
      await expect(table.zone(1)).not.toHaveAttribute("data-state", "idle");
    });
  }

  test("a ring during someone's swipe counts, and stops that flip", async ({ table }) => {
    await table.open("five");
    const swiper = await table.turn();
    const ringer = (swiper % 4) + 1;
    const down = (await table.seat(swiper).getAttribute("data-down")) ?? "";
    const now = await table.clock.hold();

    await table.fingers.press({ 0: await table.along(swiper, 0) }, now + 5);
    await table.fingers.move(0, await table.along(swiper, 30), now + 10);
    await table.fingers.press({ 1: await centreOf(table.zone(ringer)) }, now + 20);
    await table.fingers.move(0, await table.along(swiper, 80), now + 30);
    await table.judge();
    await expect(table.zone(ringer)).toHaveAttribute("data-state", "correct");
    await expect(table.seat(swiper)).toHaveAttribute("data-down", down);
  });

  test("a five still counts while the card that covers it is turning", async ({ table }) => {
    await table.open("five-for-two");
    const seat = await table.turn();
    const [from, to] = [await table.along(seat, 0), await table.along(seat, 70)];
    const now = await table.clock.hold();
    await table.fingers.press({ 0: from }, now + 5);
    await table.fingers.move(0, to, now + 10);
    await table.fingers.press({ 1: await centreOf(table.zone(3)) }, now + 60);
    await table.judge();
    await expect(table.zone(3)).toHaveAttribute("data-state", "correct");
    expect((await table.seats()).map(({ up }) => up)).toEqual([0, 0]);
  });

  test("a wrong ring pays everyone, and a touch during its verdict is free", async ({ table }) => {
    await table.open("no-five");
    const before = await table.seats();
    await table.ringAndHold(3);
    await table.ring(1, await table.clock.hold());
    expect(await zoneStates(table)).toEqual(["idle", "idle", "wrong", "idle"]);
    await expect(table.pile(3)).toContainText("−3");
    await table.playOn();
    await table.turn();
    const gains = (await table.seats()).map(({ down }, index) => down - (before[index]?.down ?? 0));
    expect(gains).toEqual([1, 1, -3, 1]);
  });

  test("only a fresh touch in a zone, with a card showing, rings", async ({ page, table }) => {
    await table.open("start");
    const [zone, hub] = [await centreOf(table.zone(1)), await centreOf(page.locator(".hub"))];
    const seat = await table.turn();

    // It rests there from before the first card.
    await table.fingers.press({ 0: zone });
    await table.fingers.press({ 1: await table.along(seat, 0) });
    await table.fingers.move(1, await table.along(seat, 70));
    await expect(table.seat(seat)).toHaveAttribute("data-top", /-/);
    await table.fingers.move(0, { x: zone.x + 20, y: zone.y });
    await table.fingers.liftAll();

    // It lands on the ribbon, and slides in.
    await table.fingers.press({ 0: hub });
    await expect(table.zone(1)).toHaveAttribute("data-pointed-at");
    await table.fingers.move(0, zone);
    await table.fingers.liftAll();

    await table.flip();
    expect((await table.seats()).map(({ down }) => down)).toEqual([27, 27]);
  });
});
