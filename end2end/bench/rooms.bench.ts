// How fair a room's bell is, and what closed rooms leave behind. docs/performance.md has the method.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../support/fixtures.js";
import { megabytes, NO_ADDRESS_LIMIT } from "../support/load.js";
import { Match } from "../tests/halli/match.js";
import { hello, openRoom, SIX_FIVES, SlowLink, Wire } from "../support/wire.js";

const RACES = 100;
const [NEAR, FAR, SOONER] = [20, 250, 40];
const ROOMS = 1_000;

// A touch is timed from the turning of the card.
test.use({ reducedMotion: "no-preference" });

for (const [jitter, transport] of [
  [0, "socket"],
  [20, "socket"],
  [20, "polling"],
] as const) {
  test(`races by ${transport}, with ${jitter} ms of jitter each way`, async ({ phone, server }) => {
    const [near, far] = [await phone(), await phone()];
    if (transport === "polling")
      await far.page.routeWebSocket(/socket/, (socket) => socket.close());
    // The winner flips next, so there is one card on the table and it is a five.
    const deck = { characters: 4, copies: [0, 0, 0, 0, 10] };
    const code = await openRoom(server.url, { ...SIX_FIVES, deck });
    await near.enter(code, "Near", (await SlowLink.to(server.port, NEAR, jitter)).url);
    await far.enter(code, "Far", (await SlowLink.to(server.port, FAR, jitter)).url);
    await near.start(far);
    const match = new Match({ 1: near, 3: far });
    for (let race = 0; race < RACES; race++) {
      const time = 350 + Math.floor(Math.random() * 300);
      const touches = Promise.all([near.react(1, time), far.react(3, time - SOONER)]);
      const seat = await far.table.turn();
      await match.at(seat).swipe(seat);
      await touches;
      await far.table.phase("verdict");
    }
    const verdicts = near.heard.flatMap((text) => {
      const [, ringer, behind] =
        /"judged":\{"ringer":(\d).*?"behind":0.*?"behind":(\d+)/.exec(text) ?? [];
      return /"judged":\{"ringer":3/.test(text) ? [ringer ? Number(behind) : NaN] : [];
    });
    const margins = verdicts.filter((margin) => !Number.isNaN(margin)).sort((a, b) => a - b);
    console.log(`the far player won ${verdicts.length} of ${RACES}`);
    console.log(`by ${margins[0]} to ${margins.at(-1)} ms, median ${margins[margins.length >> 1]}`);
    expect(verdicts.length).toBeGreaterThanOrEqual(0.95 * RACES);
  });
}

test("what kill -9 loses", async ({ server }) => {
  for (const after of [25, 50, 100, 250]) {
    let kept = 0;
    for (let trial = 0; trial < 10; trial++) {
      const code = await openRoom(server.url);
      const [first, second] = [hello(code), hello(code)];
      const [host, guest] = await Wire.pair(server.url, [first, second]);
      // Something else is being written all the time.
      const busy = setInterval(() => {
        host.send({ introduce: { profile: { name: String(Math.random()), mascot: 0 } } });
      }, 25);
      await sleep(100 + Math.random() * 100);
      (host.turn === 1 ? host : guest).act(host.turn ?? 0, "flip_now");
      await sleep(after);
      clearInterval(busy);
      await server.restart({});
      kept += (await Wire.to(server.url, first)).faceUp;
    }
    console.log(`killed ${after} ms after a flip: it was kept ${kept} times of 10`);
  }
});

test("memory, as rooms open and close", async ({ server }) => {
  await server.restart({ flags: NO_ADDRESS_LIMIT });
  const resident = () => `${megabytes(server.pid).toFixed(1)} MB`;
  console.log(`at the start: ${resident()}`);
  for (let wave = 1; wave <= 5; wave++) {
    const wires: Wire[] = [];
    for (let opened = 0; opened < ROOMS; opened += 100) {
      const play = async () => {
        const code = await openRoom(server.url);
        return Wire.pair(server.url, [hello(code), hello(code)]);
      };
      wires.push(...(await Promise.all(Array.from({ length: 100 }, play))).flat());
    }
    const busy = resident();
    for (const wire of wires) wire.send("leave");
    await expect.poll(() => server.records(), { timeout: 60_000 }).toHaveLength(wave * ROOMS);
    // Idle database connections and threads go a little later.
    await sleep(12_000);
    console.log(`wave ${wave}: ${busy} with ${ROOMS} games, ${resident()} after them`);
  }
});
