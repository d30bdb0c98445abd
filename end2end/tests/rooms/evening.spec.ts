// One room all evening, and the people in it.
import { expect, test } from "../../support/fixtures.js";
import { visit } from "../../support/page.js";
import type { Player } from "../../support/player.js";
import { Cards } from "../cards/cards.js";

test.use({ expectedNoise: /WebSocket|Failed to load resource/ });

const TABLET = { viewport: { width: 1024, height: 768 } };

const face = ({ page }: Player, name: string) => page.locator(`[data-person="${name}"]`);
const table = ({ page }: Player) => page.locator("[data-table]");

async function expectSeats({ page }: Player, names: string[]) {
  const sitters = () =>
    page
      .locator("[data-chair][data-sitter]")
      .evaluateAll((chairs) => chairs.map((chair) => chair.dataset.sitter));
  await expect.poll(sitters).toEqual(names);
}

async function makePeople(player: Player, names: string[]) {
  await visit(player.page, "/kariba");
  for (const name of names) {
    await player.action("add-person").tap();
    await player.page.locator('[name="person"]').fill(name);
    await player.action("save").tap();
    await expect(face(player, name)).toBeVisible();
  }
}

async function changeGame(game: string, host: Player, guests: Player[]) {
  await host.action("change-game").tap();
  await host.page.locator(`[data-game="${game}"]`).tap();
  for (const { room } of [host, ...guests])
    await expect(room).toHaveAttribute("data-room-game", game, { timeout: 20_000 });
}

async function start(host: Player, guests: Player[]) {
  for (const guest of guests) await guest.action("ready").tap();
  await host.action("start").tap();
  for (const player of [host, ...guests]) await expect(table(player)).toBeVisible();
}

test("a tablet and two phones go through three games in one room, across a restart", async ({
  phone,
  server,
}) => {
  const [tablet, mum, gran] = [await phone(TABLET), await phone(), await phone()];
  const phones = [mum, gran];
  await makePeople(tablet, ["하늘"]);
  const code = await tablet.open();
  await expectSeats(tablet, ["하늘"]);
  await mum.enter(code, "Mum");
  await gran.enter(code, "Gran");
  await tablet.page.getByRole("radio", { name: "Be the table" }).check();
  await face(tablet, "하늘").tap();
  await expectSeats(gran, ["하늘", "Gran", "Mum"]);

  await start(tablet, phones);
  for (const player of [tablet, gran]) await player.choose("give-up");
  await mum.action("again").tap();
  await expect(mum.page.locator(".votes")).toHaveText("Waiting for 하늘, Gran");

  await changeGame("alkkagi", tablet, phones);
  await expectSeats(mum, ["하늘", "Mum"]);
  await expect(mum.page.locator("[data-waiter]")).toContainText("Gran");
  await start(tablet, [mum]);
  await server.stop("SIGTERM");
  for (const player of [tablet, ...phones]) await player.connection("reconnecting");
  await server.start();
  for (const player of [tablet, ...phones]) await player.connection("online");
  await mum.choose("give-up");

  await changeGame("queens", tablet, phones);
  await expectSeats(gran, ["하늘", "Gran", "Mum"]);
  await expect(tablet.page.getByRole("radio", { name: "Be the table" })).toBeChecked();
  await start(tablet, phones);
  for (const player of [tablet, gran]) await player.choose("give-up");
  for (const { page, room } of [tablet, ...phones]) {
    await expect(room).toHaveAttribute("data-room", code);
    await expect(page.locator("[data-wins]")).toHaveText([
      /^Mum.*2 of 3/,
      /^하늘.*1 of 3/,
      /^Gran.*0 of 2/,
    ]);
  }
  await expect.poll(() => server.records()).toHaveLength(3);
});

test("a guest takes their hand to another browser, and the game is put away and taken out", async ({
  phone,
}) => {
  const [host, messenger, browser] = [await phone(), await phone(), await phone()];
  const code = await host.open("", "", "kariba");
  await messenger.enter(code, "Gran");
  await start(host, [messenger]);
  const handOf = ({ page }: Player) => new Cards(page, "kariba").hand();
  await expect.poll(() => handOf(messenger)).toHaveLength(5);
  const hand = await handOf(messenger);

  await browser.enter(code);
  await browser.page.getByRole("button", { name: "I am Gran" }).tap();
  await host.action("confirm").tap();
  await expect.poll(() => handOf(browser)).toEqual(hand);
  await expect.poll(() => handOf(messenger)).toEqual([]);

  await browser.action("chat").tap();
  await browser.page.locator('[data-reaction="1"]').tap();
  await expect(host.page.locator('[data-cheer="3"]')).toBeVisible();

  await host.choose("put-away");
  await expect(browser.page.getByRole("heading")).toContainText("put away");
  await host.page.clock.setFixedTime(Date.now() + 6 * 24 * 60 * 60_000);
  await visit(host.page, "/");
  for (const player of [host, browser]) await player.action("rejoin").tap();
  await browser.action("resume").tap();
  await expect(host.action("resume")).toBeHidden();
  await expect.poll(() => handOf(browser)).toEqual(hand);
});

test("a name that is typed for another room leaves this room's player as they were", async ({
  phone,
}) => {
  const [host, guest] = [await phone(), await phone()];
  const code = await host.open();
  await host.rename("Dad");
  await guest.enter(code, "Gran");
  await host.choose("put-away");
  await expect(host.action("rejoin")).toBeVisible();

  await host.open();
  await host.rename("Visitor");
  await host.enter(code);
  await expect(host.page.locator('[name="nickname"]')).toHaveValue("Dad");
  await guest.enter(code);
  await expectSeats(guest, ["Dad", "Gran"]);
});

test("faces tapped on /join come into the room on one device", async ({ phone }) => {
  const [host, tablet] = [await phone(), await phone(TABLET)];
  const code = await host.open();
  await host.rename("Gran");
  await makePeople(tablet, ["엄마", "아빠", "하늘"]);
  await visit(tablet.page, "/join");
  await tablet.page.locator('[name="code"]').fill(code);
  for (const name of ["하늘", "아빠", "엄마", "아빠"]) await face(tablet, name).tap();
  await tablet.action("join").tap();
  await expectSeats(host, ["Gran", "엄마", "하늘"]);
});

test("a head start follows its player, and a name corrected on /join reaches the room", async ({
  phone,
}) => {
  const [host, guest] = [await phone(), await phone()];
  const code = await host.open();
  await guest.enter(code, "Dda");
  const delay = (seat: number) => host.page.locator(`[name="delay-${seat}"]`);
  await host.action("head-starts").tap();
  await delay(3).fill("300");
  await host.page.keyboard.press("Escape");
  await expect(guest.action("head-starts")).toHaveAttribute("data-on");
  await guest.page.locator('[data-chair="2"] [data-action="sit"]').tap();

  await visit(guest.page, "/join");
  await guest.page.locator('[name="nickname"]').fill("Dad");
  await guest.action("rejoin").tap();
  await expect(host.page.locator('[data-chair="2"]')).toHaveAttribute("data-sitter", "Dad");
  await host.action("add-bot").tap();
  await expect(host.action("bot-level")).toBeVisible();
  await host.action("head-starts").tap();
  await expect(delay(2)).toHaveValue("300");
  await expect(delay(3)).toHaveValue("0");
});

test("a photo reaches a guest only while its own device shows it", async ({ phone, server }) => {
  await server.restart({ flags: ["--public-url", server.url] });
  const [host, guest] = [await phone(), await phone()];
  await makePeople(host, ["하늘"]);
  const buffer = await host.page.screenshot();
  await visit(host.page, "/people");
  await host.action("edit-person").tap();
  await host.page.locator('[name="photo"]').setInputFiles({ name: "a.png", mimeType: "", buffer });
  for (const name of ["use-photo", "save"]) await host.action(name).tap();
  await expect(host.page.getByRole("dialog")).toHaveCount(0);
  await guest.enter(await host.open());

  const portrait = ({ page }: Player) => page.locator('[data-sitter="하늘"] .portrait');
  await expect(portrait(host)).toHaveAttribute("data-art", "photo");
  await expect(portrait(guest)).toHaveAttribute("data-art", "kitty");
  expect(guest.heard.join()).not.toContain("image/jpeg");
  const photo = await portrait(host).evaluate(({ style }) => style.backgroundImage);
  // More than one request can hold.
  expect(photo.length).toBeGreaterThan(4096);

  const show = host.page.getByRole("switch", { name: "Show our photos" });
  await show.check();
  await expect(portrait(guest)).toHaveCSS("background-image", photo);
  await show.uncheck();
  await expect(portrait(guest)).toHaveAttribute("data-art", "kitty");
});
