// A real wait for a stand-in, which the tests shorten by editing the room's messages.
import { expect, test } from "../support/fixtures.js";

test("a seat that stays away is played by a bot, until its player is back", async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  const code = await host.open("pace=0");
  await guest.enter(code, "Grandpa");
  await host.start(guest);
  await guest.page.goto("/");
  await host.action("stand-in").tap({ timeout: 100_000 });
  await host.table.playUntil(
    async () => (await host.table.seat(3).getAttribute("data-down")) !== "28",
  );
  await guest.enter(code);
  await expect(host.table.seat(3).getByRole("img", { name: /connection/ })).toBeVisible();

  // The bot has made all of the seat's moves, so the win is the bot's.
  await host.choose("give-up");
  await expect(guest.page.locator("[data-credit]")).toContainText("Grandpa");
  await expect(host.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  await host.page.goto("/records");
  await expect(host.page.locator(".entry [data-won]")).toContainText("Tock");
});
