// Inviting someone far away, through a stand-in for cloudflared. The server's own tests try every
// route through the tunnel, and every way in which the program can fail.
import { expect, test } from "../../support/fixtures.js";
import { visit } from "../../support/page.js";
import { expectAccessible } from "../../support/screens.js";
import { openRoom, SIX_FIVES } from "../../support/wire.js";
import { Match } from "../halli/match.js";
import { farOrigin, install, kill } from "./stand-in.js";

test.use({ expectedNoise: /WebSocket|Failed to load resource/, ignoreHTTPSErrors: true });

test("a far guest plays a whole game, and is offered nothing of the household's", async ({
  phone,
  server,
}) => {
  const [mum, granny] = [await phone(), await phone()];
  const code = await openRoom(server.url, SIX_FIVES);
  await mum.enter(code, "Mum");
  await mum.action("invite-far").tap();
  const offer = mum.page.getByRole("dialog");
  await expect(offer).toContainText("passes through Cloudflare");
  await expect(offer).toContainText("First install cloudflared");
  await mum.action("confirm").tap();
  await expect(offer.getByRole("alert")).toContainText("cannot be found yet");
  await expectAccessible(mum.page, "the offer");

  install(server);
  await expect(offer).not.toContainText("First install");
  await mum.action("confirm").tap();
  const origin = await farOrigin(mum);
  const link = `${origin}/room/${code}`;
  await expect(mum.page.locator(".qr img")).toHaveAttribute("alt", `QR code for ${link}`);

  await granny.enter(code, "할머니", origin);
  await expect(granny.action("copy")).toHaveAttribute("data-link", link);
  await expect(granny.action("invite-far").or(granny.action("close-far"))).toHaveCount(0);
  const picture = granny.page.locator('meta[property="og:image"]');
  await expect(picture).toHaveAttribute("content", `${origin}/preview.png`);

  await mum.start(granny);
  await new Match({ 1: mum, 3: granny }).playOut(3);
  await expect(granny.table.root).toHaveAttribute("data-winners", "3");
  await expect(mum.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  expect(await server.records()).toMatchObject([{ seats: [{ name: "Mum" }, { name: "할머니" }] }]);
  const intoBook = granny.page.locator('[href^="/records"]:visible');
  await expect(intoBook).toHaveCount(0);

  await visit(granny.page, `${origin}/?key=${server.key}`);
  await expect(granny.page.locator("[data-door]")).toHaveAttribute("data-door", "far");
  await expect(intoBook.or(granny.action("knock"))).toHaveCount(0);
  expect((await granny.page.goto(`${origin}/records`))?.status()).toBe(403);
  const preview = await granny.page.goto(`${origin}/preview.png`);
  expect(preview?.headers()["content-type"]).toBe("image/png");
});

test("when the tunnel dies the family is told, plays on, and can invite again", async ({
  phone,
  server,
}) => {
  install(server);
  const [mum, friend] = [await phone(), await phone()];
  const code = await openRoom(server.url, SIX_FIVES);
  await mum.enter(code);
  await friend.enter(code, undefined, server.lanUrl);
  await mum.table.confirm(mum.action("invite-far"));
  await farOrigin(friend);
  await expect(friend.action("invite-far").or(friend.action("close-far"))).toHaveCount(0);
  await mum.start(friend);

  kill(server);
  await expect(mum.page.locator(".tunnel-trouble")).toContainText("has stopped working");
  await mum.action("dismiss").tap();
  await expect(mum.page.locator(".tunnel-trouble")).toBeHidden();
  await new Match({ 1: mum, 3: friend }).flip();

  await mum.action("room-menu").tap();
  await expect(mum.action("copy")).toHaveAttribute("data-link", `${server.url}/room/${code}`);
  await mum.table.confirm(mum.action("invite-far"));
  await farOrigin(mum);
  await mum.table.confirm(mum.action("close-far"));
  await expect(mum.action("copy")).toHaveAttribute("data-link", `${server.url}/room/${code}`);
});

test("a far guest whose room is put away is told to ask for a new link", async ({
  phone,
  server,
}) => {
  install(server);
  const [mum, granny] = [await phone(), await phone()];
  const code = await mum.open();
  await mum.table.confirm(mum.action("invite-far"));
  await granny.enter(code, "할머니", await farOrigin(mum));
  await mum.choose("put-away");
  await expect(granny.page.getByRole("heading")).toContainText("ask your host for a new link");
  await expect(granny.page.getByRole("link")).toHaveCount(0);
});

test("it works beside https, and ends even if the server is killed", async ({ phone, server }) => {
  install(server);
  await server.restart({ flags: ["--tls-cert", "cert.pem", "--tls-key", "key.pem"] });
  const [mum, granny] = [await phone(), await phone()];
  const code = await mum.open("", `https://localhost:${server.port}`);
  await mum.table.confirm(mum.action("invite-far"));
  const origin = await farOrigin(mum);
  await granny.enter(code, "할머니", origin);

  await server.stop("SIGKILL");
  const knock = () => granny.page.request.get(origin.replace("table.test", "127.0.0.1"));
  await expect.poll(() => knock().catch(String)).toContain("ECONNREFUSED");
});

test("Share uses the share sheet, and copies the link where there is none", async ({
  phone,
  server,
}) => {
  const guest = await phone();
  const code = await openRoom(server.url);
  const link = `${server.lanUrl}/room/${code}`;
  await guest.enter(code, undefined, server.lanUrl);
  await guest.action("share").tap();
  await expect(guest.page.locator(".invite .note")).toContainText("Paste it into a message");
  await guest.action("chat").tap();
  await guest.page.locator('[name="message"]').press("Control+v");
  await expect(guest.page.locator('[name="message"]')).toHaveValue(link);

  const shared: ShareData[] = [];
  await guest.page.exposeFunction("share", (data: ShareData) => shared.push(data));
  await guest.page.addInitScript("navigator.share = (data) => window.share(data)");
  await guest.enter(code, undefined, server.lanUrl);
  await guest.action("share").tap();
  await expect.poll(() => shared).toEqual([{ url: link }]);
});
