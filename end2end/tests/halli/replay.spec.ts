import { expect, test } from "../../support/fixtures.js";
import { recordOf } from "../../support/server.js";
import { action, visit } from "../../support/page.js";
import { centreOf } from "../../support/touch.js";

test.describe("replays", { tag: "@halli" }, () => {
  test("a close race is settled by the list of rings and by watching it", async ({
    page,
    table,
  }) => {
    await table.start("players=2&seed=3&pace=0");
    await table.flipUntil(true);
    const now = await table.clock.hold();
    await table.fingers.press({ 0: await centreOf(table.zone(3)) }, now + 10);
    await table.fingers.press({ 1: await centreOf(table.zone(1)) }, now + 48);
    await table.fingers.liftAll();
    await table.judge();
    const atVerdict = await table.seats();
    await table.playOn();
    await table.finishNow();
    await action(page, "record").tap();

    await expect(page.locator(".rings .entry-seats li")).toHaveText([
      /Clover/,
      /Heart\s*\+3[789] ms/,
    ]);
    await page.locator("html[data-hydrated]").waitFor();
    await page.locator("[data-seek]").tap();
    await expect(page.locator(".replay-caption")).toHaveText(
      /Right: Clover \d+ ms · Heart \+3[789] ms/,
    );
    await expect(action(page, "replay")).toHaveAccessibleName("Play");
    await expect(table.zone(3)).toHaveAttribute("data-state", "correct");
    await expect(table.zone(1)).toContainText("0.04 s behind");
    expect(await table.seats()).toEqual(atVerdict);
    await expect(table.root).toBeInViewport({ ratio: 0.95 });
  });

  test("a replay plays, pauses, speeds up and scrubs", async ({ page, table, server }) => {
    const record = recordOf(["엄마", "</script>"]);
    await server.upload(record);
    await visit(page, `/records/${record.id}`);
    const position = page.getByRole("slider");
    const cards = async () => (await table.seats()).map(({ down, up }) => down + up);
    await expect(table.seat(2).locator(".name")).toHaveText("</script>");
    await expect(page.locator(".rings > li")).toHaveCount(12);

    await position.fill(String(record.end));
    await expect(table.root).toHaveAttribute("data-winners", "4");
    expect(await cards()).toEqual([0, 0, 2, 54]);
    await action(page, "previous").tap();
    await table.phase("verdict");
    await expect(action(page, "next")).toBeDisabled();
    await position.fill("0");
    await table.phase("deal");
    expect(await cards()).toEqual([14, 14, 14, 14]);
    await position.press("ArrowRight");
    await expect(position).toHaveValue("500");

    await page.getByRole("button", { name: "Play", exact: true }).tap();
    await expect(table.seat(1)).toHaveAttribute("data-top", /./);
    await page.getByRole("button", { name: "Pause" }).tap();
    const pausedAt = await position.inputValue();
    await table.ring(1);
    await page.keyboard.press("x");
    await page.getByRole("radio", { name: "8×" }).check();
    await expect(position).toHaveValue(pausedAt);
    await action(page, "replay").tap();
    await expect(table.root).toHaveAttribute("data-winners", "4", { timeout: 40_000 });
    await expect(action(page, "replay")).toHaveAccessibleName("Play");
  });

  test("a very long game's replay fetches its record", async ({ page, table, server }) => {
    const record = recordOf(["Mom"]);
    record.inputs.unshift(...Array.from({ length: 3_000 }, (): [number, string] => [0, "resumed"]));
    await server.upload(record);
    await page.request.post("/records/rename", { form: { name: "Mom", to: "엄마" } });
    await visit(page, `/records/${record.id}`);
    expect(await page.content()).not.toContain("resumed");
    await expect(table.seat(1).locator(".name")).toHaveText("엄마");
    await page.getByRole("slider").fill(String(record.end));
    await expect(table.root).toHaveAttribute("data-winners", "4");
  });
});
