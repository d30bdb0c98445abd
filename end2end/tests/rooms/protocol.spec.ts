// The room server's limits, and its protocol spoken without a page.
import { mkdir, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../../support/fixtures.js";
import { hello, openRoom, post, SIX_FIVES, Wire } from "../../support/wire.js";

async function flip([host, guest]: [Wire, Wire]) {
  await expect.poll(() => host.turn, { intervals: [20] }).toBeDefined();
  const [seat = 0, before] = [host.turn, host.faceUp];
  (seat === 1 ? host : guest).act(seat, "flip_now");
  await expect.poll(() => host.faceUp, { intervals: [5] }).toBe(before + 1);
}

test("garbage, oversized and flooding clients are cut off, and another room plays on", async ({
  server,
}) => {
  const deck = { characters: 4, copies: [9, 0, 0, 0, 1] };
  const code = await openRoom(server.url, { ...SIX_FIVES, deck });
  const pair = await Wire.pair(server.url, [hello(code), hello(code)]);
  const other = await openRoom(server.url);
  for (const [texts, reason] of [
    [["{"], "malformed"],
    [[new Uint8Array(9)], "malformed"],
    [['{"act":{"seat":300,"action":1}}'], "malformed"],
    [[JSON.stringify({ say: { text: "a".repeat(5_000) } })], "too_large"],
    [["a".repeat(1_000_000)], /malformed|cut/],
    [Array<string>(5_000).fill('{"pong":0}'), "too_fast"],
  ] as const) {
    const rogue = await Wire.to(server.url, hello(other));
    for (const text of texts) rogue.socket.send(text);
    await flip(pair);
    await expect.poll(() => rogue.closed).toMatch(reason);
  }
  for (const [greeting, reason] of [
    ["hi", "malformed"],
    [hello(other, "short"), "malformed"],
    [{ protocol: 2 }, "outdated"],
    [hello("00000000"), "no_such_room"],
  ] as const) {
    expect((await Wire.to(server.url, greeting)).closed).toBe(reason);
  }
  expect((await post(`${server.url}/api/rooms`, { game: "chess" })).status).toBe(400);
  await flip(pair);
  expect(pair.map((wire) => wire.closed)).toEqual([undefined, undefined]);
});

test("nobody acts for another seat, or by their own clock", async ({ server }) => {
  const code = await openRoom(server.url);
  const [host, guest] = await Wire.pair(server.url, [hello(code), hello(code)]);
  guest.act(1, "flip_now");
  guest.act(3, { ring: { at: 0 } });
  guest.send({ host: "finish" });
  await guest.barrier();
  expect(guest.refusals).toEqual(["not_your_seat", "malformed", "not_host"]);
  expect(host.faceUp).toBe(0);
});

test("a stop loses nothing, a kill only the last moments, and no time passes", async ({
  server,
}) => {
  const config = { ...SIX_FIVES, ending: { timed: { minutes: 5 } } };
  const code = await openRoom(server.url, config);
  const hellos = [hello(code), hello(code)];
  const rejoin = async (): Promise<[Wire, Wire]> => {
    await server.start();
    return [await Wire.to(server.url, hellos[0]), await Wire.to(server.url, hellos[1])];
  };
  let pair = await Wire.pair(server.url, hellos);
  await flip(pair);
  await server.stop("SIGTERM");
  await expect.poll(() => pair[0].closed).toBe("unavailable");
  const stoppedAt = pair[0].frame?.now ?? 0;
  pair = await rejoin();
  expect(pair[1].faceUp).toBe(1);
  expect(pair[1].frame?.now).toBeGreaterThanOrEqual(stoppedAt);

  // The second is 400 ms old by the third. How little is lost is a benchmark's to measure.
  await flip(pair);
  await flip(pair);
  await server.stop();
  const killedAt = pair[0].frame?.now ?? 0;
  pair = await rejoin();
  expect(pair[1].faceUp).toBeGreaterThanOrEqual(2);
  expect(pair[1].frame?.now).toBeLessThan(killedAt + 1_000);
  await flip(pair);
});

test("polling neither loses nor doubles what is sent twice", async ({ server }) => {
  const opened = await post(`${server.url}/api/rooms/poll`, hello(await openRoom(server.url)));
  const url = `${server.url}/api/rooms/poll/${(await opened.json()) as string}`;
  const say = (...words: string[]) => words.map((text) => JSON.stringify({ say: { text } }));
  const poll = async (known: number) =>
    (await (await fetch(`${url}?known=${known}`)).json()) as { texts: string[] };
  await post(url, { first: 0, texts: say("one", "two") });
  await post(url, { first: 0, texts: say("one") });
  await post(url, { first: 1, texts: say("two", "three") });

  const heard: string[] = [];
  while (!heard.join().includes("three")) {
    const lost = await poll(heard.length);
    expect(await poll(heard.length)).toEqual(lost);
    heard.push(...lost.texts);
  }
  expect(heard.join().match(/(?<="text":")\w+/g)).toEqual(["one", "two", "three"]);
  expect((await post(url, { first: 9, texts: say("gap") })).status).toBe(400);
});

test("rooms and connections have limits, and come free again", async ({ server }) => {
  await server.restart({ flags: ["--max-rooms", "2", "--max-connections", "2"] });
  const [code, open] = [
    await openRoom(server.url),
    () => post(`${server.url}/api/rooms`, { game: "halli" }),
  ];
  await openRoom(server.url);
  expect(await (await open()).json()).toBe("too_many_rooms");
  const wires = [await Wire.to(server.url, hello(code)), await Wire.to(server.url, hello(code))];
  const third = await post(`${server.url}/api/rooms/poll`, hello(code));
  expect([third.status, await third.json()]).toEqual([429, "too_many_connections"]);

  for (const wire of wires) wire.send("leave");
  await expect.poll(async () => (await open()).status).toBe(200);
  await expect
    .poll(async () => (await Wire.to(server.url, hello(code))).closed)
    .toBe("no_such_room");
});

for (const trustsProxy of [false, true]) {
  test(`wrong codes shut out an address, ${trustsProxy ? "behind a trusted proxy" : "whatever it claims"}`, async ({
    server,
  }) => {
    await server.restart({ flags: ["--trust-proxy"].filter(() => trustsProxy) });
    const code = await openRoom(server.url);
    const member = hello(code);
    await Wire.to(server.url, member);
    const find = async (code: string, forwarded: string) =>
      (await post(`${server.url}/api/rooms/find`, { code }, { "x-forwarded-for": forwarded }))
        .status;
    for (let guess = 0; guess < 30; guess++) {
      expect(await find("00000000", `192.0.2.${guess}, 127.0.0.1`)).toBe(404);
    }
    expect(await find(code, "127.0.0.1")).toBe(429);
    for (const page of [code, "00000000"])
      expect((await fetch(`${server.url}/room/${page}`)).status).toBe(200);
    expect(await find(code, "192.0.2.99")).toBe([429, 200][Number(trustsProxy)]);
    expect((await Wire.to(server.url, hello(code))).closed).toBe("too_many_guesses");
    expect((await Wire.to(server.url, member)).closed).toBeUndefined();
  });
}

test("another site's page can neither open a room nor connect to one", async ({ server }) => {
  const [code, origin] = [await openRoom(server.url), "https://elsewhere.test"];
  expect((await post(`${server.url}/api/rooms`, { game: "halli" }, { origin })).status).toBe(403);
  expect((await post(`${server.url}/api/rooms/poll`, hello(code), { origin })).status).toBe(403);
  await expect(Wire.to(server.url, hello(code), origin)).rejects.toThrow("403");
});

test("rooms play on while the database fails, and a stop waits to store them", async ({
  server,
}) => {
  const code = await openRoom(server.url, SIX_FIVES);
  const hellos = [hello(code), hello(code)];
  const pair = await Wire.pair(server.url, hellos);
  // SQLite can write nothing without its journal.
  const journal = join(server.folder, "games.db-journal");
  await expect(() => mkdir(journal)).toPass();
  await flip(pair);
  pair[1].send({ give_up: 3 });
  await expect.poll(() => pair[0].lobby?.round).toMatchObject({ is_over: true, is_filed: false });
  await expect.poll(() => server.output).toContain("cannot be saved");

  const stopping = server.stop("SIGTERM");
  await expect.poll(() => pair[0].closed).toBe("unavailable");
  await rmdir(journal);
  await stopping;
  await server.start();
  expect(await server.records()).toHaveLength(1);
  expect((await Wire.to(server.url, hellos[0])).lobby?.round).toMatchObject({ is_over: true });
});
