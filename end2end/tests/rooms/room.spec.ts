// Games in a room, through whatever befalls its devices and its server.
import { expect, needs, test } from "../../support/fixtures.js";
import { Match } from "../halli/match.js";
import { emptyPostgres, hasPostgres, isReleaseBuild } from "../../support/server.js";
import { visit } from "../../support/page.js";
import { type Lobby, openRoom, SIX_FIVES, SlowLink } from "../../support/wire.js";

test.use({ expectedNoise: /WebSocket|Failed to load resource/ });

for (const kind of ["SQLite", "PostgreSQL"]) {
  test.describe(`on ${kind}`, () => {
    test.beforeEach(async ({ server }) => {
      if (kind === "SQLite") return;
      needs(hasPostgres, "PostgreSQL");
      server.database = emptyPostgres();
      await server.restart({});
    });

    test("a whole game survives a reload, a cut and a restart, with one device polling", async ({
      phone,
      server,
    }) => {
      const [mum, dad, child] = [await phone(), await phone(), await phone()];
      await child.page.routeWebSocket(/socket/, (socket) => socket.close());
      const link = await SlowLink.to(server.port, 0);
      const code = await openRoom(server.url, SIX_FIVES);
      await mum.enter(code, "Mum");
      await dad.enter(code, "Dad", link.url);
      await child.enter(code, "하늘", link.url);
      await mum.start(dad, child);
      const match = new Match({ 1: mum, 2: child, 3: dad });

      await match.flip();
      await dad.page.reload();
      await match.flip();
      link.cut();
      await match.flip();
      await match.ring(1);
      await match.flip();
      const before = await match.agreed();
      await server.stop("SIGTERM");
      for (const player of [mum, dad, child]) await player.connection("reconnecting");
      await server.start();
      for (const player of [mum, dad, child]) await player.table.phase("play");
      expect(await match.agreed()).toBe(before);

      await match.playOut(1);
      await expect(child.table.root).toHaveAttribute("data-winners", "1");
      await expect(child.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
      const records = await server.records();
      expect(records).toMatchObject([
        { seats: [{ name: "Mum" }, { name: "하늘" }, { name: "Dad" }] },
      ]);
      expect(child.heard).toEqual([]);
      expect(mum.heard.join()).not.toContain(records[0]?.seed);

      await mum.action("again").tap();
      await expect(mum.page.locator(".votes")).toHaveText("Waiting for Dad, 하늘");
      await child.action("again").tap();
      await dad.table.confirm(dad.action("menu"));
      await child.table.phase("play");
      await child.choose("give-up");
      await expect(mum.table.root).toHaveAttribute("data-winners", "1");
      await mum.action("set-up").tap();
      await expect(child.action("ready")).toBeVisible();
      await expect.poll(() => server.records()).toHaveLength(2);
    });
  });
}

test("a table screen shows the game, and on a public site each player's book gets it", async ({
  phone,
  server,
}) => {
  await server.restart({ flags: ["--public-url", server.url] });
  const screen = await phone({ viewport: { width: 1024, height: 600 } });
  const [guest, watcher] = [await phone(), await phone()];
  const code = await openRoom(server.url, SIX_FIVES);
  await screen.enter(code);
  await screen.page.getByRole("radio", { name: "Be the table" }).check();
  await screen.action("add-player").tap();
  await screen.page.locator('[name="name-1"]').fill("동생");
  await guest.enter(code);
  await screen.start(guest);
  await watcher.enter(code);
  await expect(watcher.page.locator(".room-news")).toContainText("You are watching");
  await expect(guest.table.seat(1)).toContainText("동생");
  await expect(screen.table.seat(3).getByRole("img", { name: /connection/ })).toBeVisible();

  await new Match({ 1: screen, 3: guest }).playOut(3);
  await expect(guest.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  for (const [{ page }, count] of [
    [screen, 1],
    [guest, 1],
    [watcher, 0],
  ] as const) {
    expect(await (await page.request.get("/api/export")).json()).toMatchObject({
      records: { length: count },
    });
  }
  const opening = guest.page.waitForEvent("popup");
  await guest.action("record").tap();
  await expect((await opening).locator('[data-table="halli"]')).toBeVisible();
});

test("a lost message brings a resync, and a second tab takes the seat", async ({
  phone,
  server,
}) => {
  const [host, guest] = [await phone(), await phone()];
  let toLose = 0;
  await guest.page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      if (toLose > 0 && text.toString().startsWith('{"frame"')) toLose--;
      else socket.send(text);
    });
  });
  const code = await openRoom(server.url, SIX_FIVES);
  await host.enter(code);
  await guest.enter(code);
  await host.start(guest);
  const match = new Match({ 1: host, 3: guest });
  await match.agreed();
  // Every frame of one flip, so that only a ping can show the gap.
  toLose = 3;
  await match.flip();
  expect(await match.agreed()).toContain('"up":1');

  const tab = await guest.anotherTab();
  await tab.enter(code);
  await expect(guest.page.getByRole("heading")).toContainText("another tab");
  await new Match({ 1: host, 3: tab }).flip();
  await guest.action("reload").tap();
  await expect(tab.page.getByRole("heading")).toContainText("another tab");
  await match.flip();
  await tab.table.page.close();
  await visit(guest.page, "/join");
  await guest.action("rejoin").tap();
  await match.flip();
});

test("a page from another build is told to reload, and keeps its seat", async ({ phone }) => {
  needs(isReleaseBuild, "the built binary, which alone has an id");
  const [host, guest] = [await phone(), await phone()];
  let isOld = false;
  let drop = () => Promise.resolve();
  await guest.page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      server.send(isOld ? text.toString().replace(/"build":"\w+"/, '"build":"older"') : text);
    });
    drop = () => socket.close();
  });
  await guest.enter(await host.open("pace=0"));
  await host.start(guest);
  isOld = true;
  await drop();
  await expect(guest.page.getByRole("heading")).toContainText("new version");
  isOld = false;
  await guest.action("reload").tap();
  await new Match({ 1: host, 3: guest }).flip();
});

// The server takes 70 s to offer a bot, so the room crate's tests wait for that. Here the
// lobbies that it would then send are made from real ones.
test("a seat that stays away is offered to a bot, which is credited with its result", async ({
  phone,
}) => {
  const [host, guest] = [await phone(), await phone()];
  const requests: unknown[] = [];
  let lapse: object = { is_overdue: true };
  for (const { page } of [host, guest]) {
    await page.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        requests.push(JSON.parse(text.toString()));
        if (!text.includes("stand_in")) server.send(text);
      });
      server.onMessage((text) => {
        const message = JSON.parse(text.toString()) as Record<string, { lobby?: Lobby }>;
        const lobby = (message.lobby ?? message.sync)?.lobby;
        if (lobby?.round) Object.assign(lobby.chairs.at(-1) ?? {}, lapse);
        // The note about a slow connection must not hide who the game is waiting for.
        for (const member of lobby?.members ?? [])
          if (member.quality !== "away") member.quality = "too_slow";
        socket.send(JSON.stringify(message));
      });
    });
  }
  const code = await host.open("pace=0");
  await guest.enter(code, "Grandpa");
  await host.start(guest);
  await expect(host.page.locator(".room-news")).toContainText("too slow");
  await expect(guest.page.locator(".room-news")).toContainText("Your go!");
  await guest.page.goto("/");
  await expect(host.page.locator(".room-news")).toContainText("Away: Grandpa");
  await expect(host.table.seat(3).getByRole("img", { name: "Away" })).toBeVisible();
  await host.action("stand-in").tap();
  await expect.poll(() => requests).toContainEqual({ stand_in: { seat: 3, bot: "normal" } });

  lapse = {};
  await guest.enter(code);
  await expect(host.table.seat(3).getByRole("img", { name: /connection/ })).toBeVisible();
  lapse = { credited_bot: "normal" };
  await host.choose("give-up");
  for (const { page } of [host, guest]) {
    await expect(page.getByText("Tock wins").first()).toBeVisible();
    await expect(page.locator("[data-credit]")).toContainText("Grandpa");
  }
  await expect(host.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
});
