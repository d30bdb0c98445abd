// Several devices in one village. They all run in real time.
import type { Page } from "@playwright/test";
import { setTextSize } from "../../support/fit.js";
import { expect, test } from "../../support/fixtures.js";
import { action, keepWindowed, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { flakyProxy } from "../../support/proxy.js";
import { expectAccessible } from "../../support/screens.js";
import { farOrigin, install } from "../tunnel/stand-in.js";
import {
  GOLDEN,
  guestsSave,
  type Save,
  SMALL,
  start,
  storeSave,
  TABLE,
  tapEach,
} from "./village.js";

test.use({ expectedNoise: /WebSocket|Failed to load resource/, ignoreHTTPSErrors: true });

const GEM = 5;

/** A player with so many gems, in a village with this key, at the door of home. */
async function prepare(page: Page, origin: string, key: number, gems: number) {
  const save = JSON.parse(GOLDEN) as Save;
  Object.assign(save.village.clock, { key, steps: key * 1_000 });
  Object.assign(save.player, { errand: null, favours: [], bag: [0, 0, 0, 0, 0, gems] });
  await keepWindowed(page);
  await storeSave(page, JSON.stringify(save), origin);
}

async function expectPlayers(count: number, ...pages: Page[]) {
  for (const page of pages)
    await expect(page.locator(TABLE)).toHaveAttribute("data-players", String(count), {
      timeout: 30_000,
    });
}

async function knock(page: Page, link: string) {
  await visit(page, link);
  await action(page, "start").tap();
  await expect(page.locator(".door")).toBeVisible();
}

/** Has the page write its save now, and gives that. */
async function saveOf(page: Page): Promise<Save> {
  await page.evaluate(() => window.dispatchEvent(new Event("pagehide")));
  return guestsSave(page);
}

test.describe("village", { tag: "@village" }, () => {
  test("three devices share a village through a reload, a cut and a restart, and a gift counts once", async ({
    phone,
    server,
  }) => {
    test.slow();
    const network = await flakyProxy(server.port);
    const [child, mum, gran] = [
      (await phone(SMALL)).page,
      (await phone(SMALL)).page,
      (await phone(SMALL)).page,
    ];
    const granUrl = network.url.replace("127.0.0.1", "table.test");
    await mum.addInitScript(() => Reflect.deleteProperty(window, "WebSocket"));
    await server.join(mum);
    await Promise.all([
      prepare(child, server.url, 30, 0),
      prepare(mum, server.lanUrl, 20, 0),
      prepare(gran, granUrl, 90, 3),
    ]);
    for (const [page, origin] of [
      [child, server.url],
      [mum, server.lanUrl],
    ] as const) {
      await visit(page, `${origin}/village`);
      await start(page);
    }
    await expectPlayers(2, child, mum);
    await tapEach(child, "friends", "invite-friend");
    const code = (await child.locator(".room-code").innerText()).replace(" ", "");
    await knock(gran, `${granUrl}/room/${code}`);
    // With large text, the open sheet fills the screen.
    await setTextSize(child, 200);
    await tapEach(child, "let-in");
    await setTextSize(child, 100);
    await expectPlayers(3, child, mum, gran);

    const gems = () =>
      Promise.all([child, gran].map(async (page) => (await saveOf(page)).player.bag[GEM]));
    const [before = 0] = await gems();
    await tapEach(gran, "friends", "give", "gem");
    await expect(child.locator(".news")).toContainText("gave you a gem");
    await child.reload();
    await start(child);
    await expectPlayers(3, child, mum, gran);

    // The server takes this one, but its giver never hears so.
    await gran.locator('.friend [data-action="give"]').last().tap();
    network.stopReplies();
    await tapEach(gran, "gem");
    await expect(child.locator(".news")).toContainText("gave you a gem");
    network.setUp(false);
    await expect(gran.locator("[data-link-trouble]")).toBeVisible();
    await expectPlayers(2, child, mum);
    await server.restart({});
    network.setUp(true);
    await expectPlayers(3, gran, child, mum);
    await expect.poll(async () => (await saveOf(gran)).player.gift_on_its_way).toBeUndefined();
    expect(await gems()).toEqual([before + 2, 1]);

    // A pause stops nothing in company.
    await action(child, "pause").tap();
    const table = child.locator(TABLE);
    await expect(table).not.toHaveAttribute(
      "data-minute",
      (await table.getAttribute("data-minute")) ?? "",
    );
    const shared = (page: Page) =>
      page
        .locator(TABLE)
        .evaluate(({ dataset }: HTMLElement) =>
          [dataset.weather, dataset.season, dataset.heading].join(),
        );
    await expect
      .poll(async () => new Set(await Promise.all([child, mum, gran].map(shared))).size)
      .toBe(1);
    const keys = await Promise.all(
      [child, mum, gran].map(async (page) => (await saveOf(page)).village.clock.key),
    );
    expect(keys).toEqual([30, 30, 90]);
  });

  test("a grandparent comes through the tunnel, cheers, sees the child's room, and is sent home", async ({
    phone,
    server,
  }) => {
    test.slow();
    install(server);
    const [host, { page: gran }] = [await phone(SMALL), await phone(SMALL)];
    const child = host.page;
    await Promise.all([prepare(child, server.url, 30, 0), keepWindowed(gran)]);
    await visit(child, "/village");
    await start(child);
    await tapEach(child, "friends", "invite-friend", "invite-far");
    await expect(child.getByRole("dialog")).toContainText("can knock");
    await tapEach(child, "confirm");
    const origin = await farOrigin(host);
    const asked: string[] = [];
    gran.on("request", (request) => asked.push(new URL(request.url()).pathname));

    await visit(gran, `${origin}/join`);
    await gran.locator('[name="code"]').fill(await child.locator(".room-code").innerText());
    await action(gran, "join").tap();
    await gran.locator("[data-invited]").waitFor();
    await addPerson(gran, "<b>할머니</b>");
    await action(gran, "start").tap();
    await expect(child.locator(".knock")).toContainText("<b>할머니</b> is knocking");
    await expectAccessible(child, "a knock");
    await tapEach(child, "let-in");
    await expectPlayers(2, child, gran);
    await expect(action(gran, "quest")).toContainText("visiting");

    await tapEach(gran, "friends", "cheer");
    await expect(child.locator(".cheer-bubble", { hasText: "Hello!" })).toBeInViewport({
      ratio: 1,
    });
    await tapEach(gran, "see-room");
    await expect(gran.locator(TABLE)).toHaveAttribute("data-indoors", "home", { timeout: 30_000 });
    // The sticker that is on the child's wall.
    await expect.poll(() => asked.join()).toContain("stickers/queens-rose.svg");
    await expect(action(gran, "decorate")).toHaveCount(0);
    expect(new Set(asked.filter((path) => path.startsWith("/api/")))).toEqual(
      new Set(["/api/rooms/find"]),
    );

    await expectAccessible(child, "the friends");
    await tapEach(child, "put-out", "confirm");
    await expect(gran.locator("[data-taken]")).toContainText("cannot stay");
    await action(gran, "start").tap();
    await tapEach(child, "pause", "let-in", "set-up");
    await expect(gran.locator("[data-taken]")).toContainText("visit is over");
    await expect(action(gran, "start")).toBeHidden();
  });
});
