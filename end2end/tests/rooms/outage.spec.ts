// A room while the network is away, and its chat while others are talking.
import { expect, test } from "../../support/fixtures.js";
import { flakyProxy } from "../../support/proxy.js";

test.use({ expectedNoise: /Failed to load resource|WebSocket/ });

test("a line typed during a drop says that it waits, and is then sent once", async ({
  phone,
  server,
}) => {
  const [host, guest, network] = [await phone(), await phone(), await flakyProxy(server.port)];
  await guest.enter(await host.open(), "Sky", network.url);
  for (const player of [host, guest]) await player.action("chat").tap();
  network.setUp(false);
  await guest.connection("reconnecting");
  await guest.page.locator('[name="message"]').fill("still here");
  await guest.action("send").tap();
  await expect(guest.page.getByRole("log")).toContainText("Not sent yet");
  network.setUp(true);
  for (const { page } of [host, guest])
    await expect(page.locator(".chat .said:not([data-unsent]) bdi")).toHaveText(["still here"]);
  await expect(guest.page.locator("[data-unsent]")).toHaveCount(0);
});

test("Leave works with no server, and the room hears of it later", async ({ phone, server }) => {
  const [host, guest, network] = [await phone(), await phone(), await flakyProxy(server.port)];
  await guest.enter(await host.open(), "Sky", network.url);
  network.setUp(false);
  await guest.connection("reconnecting");
  await guest.choose("leave");
  await expect(guest.page.locator("[data-shut] h1")).toHaveText("You have left the room.");
  await guest.page.locator("html[data-hydrated]").waitFor();
  await guest.action("menu").tap();
  await expect(guest.page.getByRole("dialog")).toContainText("The server cannot be reached");
  network.setUp(true);
  await expect(host.page.locator(".people")).not.toContainText("Sky");
});

test("a new line leaves a reader where they were", async ({ phone }) => {
  const [host, guest] = [await phone({ viewport: { width: 360, height: 640 } }), await phone()];
  await guest.enter(await host.open());
  for (const player of [host, guest]) await player.action("chat").tap();
  const log = host.page.getByRole("log");
  const say = async (count: number) => {
    await guest.page.locator('[name="message"]').fill(`line ${count}`);
    await guest.page.keyboard.press("Enter");
    await expect(log.locator(".said")).toHaveCount(count);
    await log.evaluate(() => new Promise(requestAnimationFrame));
  };
  for (let count = 1; count < 8; count++) await say(count);
  await expect(log.getByText("line 7")).toBeInViewport();
  await log.evaluate(async (log) => {
    log.scrollTop = 0;
    await new Promise(requestAnimationFrame);
  });
  await say(8);
  await expect(log).toHaveJSProperty("scrollTop", 0);
});

test("a room's family game flips by a tap whatever its length", async ({ phone }) => {
  const host = await phone();
  await host.open();
  await host.action("family").tap();
  await host.page.locator('[name="ending"][value="timed-10"]').check();
  await host.action("settings").tap();
  await expect(host.page.getByRole("switch", { name: "Tap to flip" })).toBeChecked();
  await host.page.keyboard.press("Escape");
  await host.action("guide").tap();
  await expect(host.page.getByRole("dialog")).toContainText("A wrong ring costs just one card.");
  await host.page.keyboard.press("Escape");
  for (const name of ["add-bot", "start"]) await host.action(name).tap();
  await expect(host.table.pile(1)).toHaveAttribute("data-taps");
});
