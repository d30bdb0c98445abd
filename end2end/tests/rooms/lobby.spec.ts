// Getting into a room, sitting down, and talking.
import { expect, test } from "../../support/fixtures.js";
import { Player } from "../../support/player.js";
import { doubleTap, visit } from "../../support/page.js";
import { centreOf } from "../../support/touch.js";

const chair = ({ page }: Player, seat: number) => page.locator(`[data-chair="${seat}"]`);

test.describe("a typed code", () => {
  test.use({ expectedNoise: /status of 404/ });

  test("is taken in any form, and a wrong one is explained", async ({ phone, server }) => {
    const [host, guest] = [await phone(), await phone()];
    const code = await host.open();
    expect(code).toMatch(/^\d{8}$/);
    const field = guest.page.locator('[name="code"]');
    await visit(guest.page, "/");
    await guest.page.getByRole("link", { name: "Join a room" }).tap();
    for (const [typed, problem] of [
      ["1234", "eight digits"],
      ["0000 0000", "No room has that code"],
    ] as const) {
      await field.fill(typed);
      await guest.action("join").tap();
      await expect(guest.page.getByRole("status")).toContainText(problem);
    }

    const wide = code.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
    for (const typed of [
      wide,
      ` ${code.slice(0, 4)}-${code.slice(4)}`,
      `${server.url}/room/${code}`,
    ]) {
      await visit(guest.page, "/join");
      await field.fill(typed);
      await guest.page.locator('[name="nickname"]').fill("<b>하늘</b>");
      await guest.page.getByRole("radio", { name: "Cinna Roll" }).check();
      await guest.action("join").tap();
      await expect(guest.room).toHaveAttribute("data-room", code);
    }
    await expect(host.page.locator(".person:not([data-free])")).toHaveCount(2);
    await expect(chair(host, 3)).toContainText("<b>하늘</b>");
    await expect(chair(host, 3).locator('[data-art="cinna"]')).toBeVisible();

    const missing = await guest.page.goto("/room/00000000?lang=ko");
    expect(missing?.status()).toBe(404);
    await expect(guest.page.getByRole("heading")).toContainText("그런 번호의 방이 없어요");
  });
});

test("the link is one that others can reach, and copies on plain http", async ({
  phone,
  server,
}) => {
  const host = await phone();
  const origin = server.lanUrl;
  await server.join(host.page);
  const code = await host.open("", origin);
  await host.action("copy").tap();
  await expect(host.action("copy")).toHaveText("Copied!");
  await host.action("chat").tap();
  await host.page.locator('[name="message"]').press("Control+v");
  await expect(host.page.locator('[name="message"]')).toHaveValue(`${origin}/room/${code}`);

  await server.restart({ host: "0.0.0.0" });
  const tablets =
    /On the tablet +(\S+)\/\?key=/.exec(server.output)?.[1] ?? `http://localhost:${server.port}`;
  const own = await host.open("", `http://localhost:${server.port}`);
  await expect(host.page.locator(".qr img")).toHaveAttribute(
    "alt",
    `QR code for ${tablets}/room/${own}`,
  );
});

test("the host arranges the room, and its guests see it", async ({ phone }) => {
  const [host, guest, stranger] = [await phone(), await phone(), await phone()];
  const code = await host.open("pace=1000");
  await expect(host.action("start")).toBeDisabled();
  await guest.enter(code, "Dad");
  await expect(guest.page.locator('[name="pace"][value="1000"]')).toBeChecked();
  await expect(guest.page.locator('[name="pace"][value="0"]')).toBeDisabled();

  await host.action("add-bot").tap();
  await host.action("bot-level").tap();
  await expect(chair(guest, 2)).toHaveText("TockNormal");
  await host.action("family").tap();
  await expect(guest.action("family")).toHaveAttribute("aria-pressed", "true");
  await expect(host.action("start")).toHaveText("Waiting for Dad");
  await chair(guest, 4)
    .getByRole("button", { name: /sit here/ })
    .tap();
  await guest.action("ready").tap();
  await expect(chair(host, 4)).toContainText("Ready");
  await expect(host.action("start")).toBeEnabled();

  await host.page.getByRole("switch", { name: "Lock the room" }).check();
  await host.table.confirm(host.page.getByRole("button", { name: "Remove Dad" }));
  await expect(guest.page.getByRole("heading")).toContainText("removed you");
  await host.action("readmit").tap();
  await expect(host.action("readmit")).toHaveCount(0);
  await visit(stranger.page, `/room/${code}`);
  await expect(stranger.page.getByRole("heading")).toContainText("locked");
  await host.page.getByRole("switch", { name: "Lock the room" }).uncheck();
  await stranger.action("reload").tap();
  await stranger.connection("online");

  await host.choose("leave");
  await expect(host.page).toHaveURL("/");
  await stranger.action("start").tap();
  await stranger.table.phase("play");
  await expect(stranger.page.getByRole("timer")).toHaveText(/^[45]:/);
});

test("a room's menu gets out of the way of a start", async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  await guest.enter(await host.open());
  await guest.action("ready").tap();
  await guest.action("room-menu").tap();
  await expect(guest.page.getByRole("dialog")).toBeVisible();
  await host.action("start").tap();
  await guest.table.phase("play");
  await expect(guest.page.getByRole("dialog")).toHaveCount(0);
});

test("the chat folds, takes keys and reactions, and has its limits", async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  await guest.enter(await host.open());
  const { page } = guest;
  const [panel, field] = [page.locator(".chat"), page.locator('[name="message"]')];
  await page.keyboard.press("Enter");
  await expect(field).toBeFocused();

  // The Enter that finishes a syllable sends nothing.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", {
    text: "안녕",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await devtools.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await devtools.send("Input.insertText", { text: "안녕" });
  await page.keyboard.type(" <i>");
  await page.keyboard.press("Enter");
  await expect(field).toHaveValue("");
  await expect(host.action("chat")).toHaveAttribute("data-unread");
  await host.action("chat").tap();
  await expect(host.action("chat")).not.toHaveAttribute("data-unread");
  await expect(host.page.getByRole("log").locator("bdi")).toHaveText(["안녕 <i>"]);

  const [stage, chat] = [
    await page.locator(".room-stage").boundingBox(),
    await panel.boundingBox(),
  ];
  expect((stage?.y ?? 0) + (stage?.height ?? Infinity)).toBeLessThanOrEqual((chat?.y ?? 0) + 0.5);
  await field.fill("too many");
  await panel.evaluate((panel) => {
    for (let count = 0; count < 8; count++)
      panel.querySelector<HTMLElement>("[data-reaction]")?.click();
    panel.querySelector("form")?.requestSubmit();
  });
  await expect(page.locator(".room-news")).toContainText("Not so fast");
  await expect(field).toHaveValue("too many");

  for (const close of [
    () => page.keyboard.press("Escape"),
    () => guest.action("close-chat").tap(),
    () => guest.action("ready").tap(),
  ]) {
    await close();
    await expect(panel).toBeHidden();
    await guest.action("chat").tap();
    await expect(panel).toBeVisible();
  }
  await expect(host.action("start")).toBeEnabled();
  await host.page.getByRole("switch", { name: "Chat" }).uncheck();
  await expect(panel).toBeHidden();
  await expect(guest.action("chat")).toBeHidden();
});

test("a double tap on Ready leaves a guest ready", async ({ page, phone, table }) => {
  const [host, guest] = [await phone(), await Player.on(page)];
  await guest.enter(await host.open());
  await doubleTap(page, table.fingers, await centreOf(guest.action("ready")));
  // The server answers in order, so once it has the name it has had every tap.
  await guest.rename("Sky");
  await expect(guest.action("ready")).toHaveAttribute("aria-pressed", "true");
});
