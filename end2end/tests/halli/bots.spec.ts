// Computer players, gentle rules and head starts.
import { expect, test } from "../../support/fixtures.js";
import { tablegame } from "../../support/server.js";
import { action, unfoldOptions, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { showsFive } from "./table.js";

test.describe("bots and head starts", { tag: "@halli" }, () => {
  test("a person who rings first beats an easy bot", async ({ page, table, server }) => {
    await visit(page, "/halli?seed=1&pace=0");
    await page.locator('[data-owner="3"] [data-action="bot"]').tap();
    await action(page, "start").tap();
    await table.skipTo("play");
    await expect(table.seat(3).locator(".name")).toHaveText("Bloop");
    await table.playUntil(async () => ((await table.seats())[1]?.down ?? 0) < 22, { rings: true });
    await table.finishNow();
    await expect(table.root).toHaveAttribute("data-winners", "1");
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
    expect(await server.records()).toMatchObject([
      { seats: [{ seat: 1 }, { seat: 3, bot: "easy" }] },
    ]);
  });

  test("a person who never rings loses, and sees the paw", async ({ page, table }) => {
    await table.start("players=2&seed=1&pace=0&bots=expert");
    await table.ring(3);
    await expect(table.zone(3)).toHaveAttribute("data-state", "idle");
    await table.playUntil(() => page.locator('[data-zone="3"][data-state="correct"]').isVisible());
    await table.clock.hold();
    await expect(table.zone(3).locator('[data-art="paw"]')).toHaveCSS("opacity", "1");
    await table.playOn();
    await table.playUntil(async () => ((await table.seats())[1]?.down ?? 0) > 29);
    await table.finishNow();
    await expect(table.root).toHaveAttribute("data-winners", "3");
  });

  test("once the last person has left, the bots finish in moments", async ({
    page,
    table,
    server,
  }) => {
    await table.start("players=3&seed=2&bots=easy,easy");
    await table.pause();
    await table.confirm(action(page, "leave").first());
    await action(page, "resume").tap();
    await table.skipTo("over");
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
    expect((await server.records())[0]?.end).toBeGreaterThan(120_000);
  });

  test("one tap sets up a family game, which ranks nobody", async ({ page, table, server }) => {
    await visit(page, "/halli?players=3&seed=2");
    await unfoldOptions(page);
    await action(page, "family").tap();
    await action(page, "start").tap();
    const seat = await table.turn();
    await table.fingers.tap(await table.along(seat, 0));
    await expect(table.seat(seat)).toHaveAttribute("data-top", /./);
    expect(showsFive(await table.seats())).toBe(false);
    const before = await table.seats();
    await table.ringAndHold(seat);
    const changes = (await table.seats()).map(
      ({ down }, index) => down - (before[index]?.down ?? 0),
    );
    expect(changes.toSorted()).toEqual([-1, 0, 1]);
    await table.playOn();

    await table.finishNow();
    await expect(page.getByRole("heading", { name: "Well played, everyone!" })).toBeVisible();
    await expect(page.locator(".praise li")).toHaveCount(3);
    await expect(page.locator("[data-rank]")).toHaveCount(0);
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
    const config = { gentle: true, pace: 3000, ending: { timed: { minutes: 5 } } };
    expect(await server.records()).toMatchObject([{ config }]);
  });

  test("a slowed parent's light waits, and a later child wins", async ({ page, table }) => {
    await visit(page, "/halli?players=2&seed=3&pace=0");
    await unfoldOptions(page);
    await action(page, "head-starts").tap();
    await page.locator('[name="delay-1"]').fill("1500");
    await page.keyboard.press("Escape");
    await action(page, "start").tap();
    await table.flipUntil(true);
    const now = await table.clock.hold();
    await table.ring(1, now + 10);
    await table.phase("bell");
    await expect(table.zone(1)).toHaveAttribute("data-state", "idle");
    await table.clock.advance(1000);
    await table.ring(3, now + 1000);
    await expect(table.zone(3)).toHaveAttribute("data-state", "lit");
    await table.judge();
    await expect(table.zone(3)).toHaveAttribute("data-state", "correct");
  });

  test("a drill gives times, then a head start, which a game adjusts", async ({
    page,
    table,
    server,
  }) => {
    // Drawing costs by the pixel.
    await page.setViewportSize({ width: 360, height: 640 });
    await visit(page, "/halli?players=2&bots=easy&pace=0");
    await addPerson(page, "Mum");
    await action(page, "drill").tap();
    await action(page, "start").tap();
    await page.locator(".drill-table").waitFor();
    await table.drill();
    await expect(page.getByRole("status")).toHaveText("Mum Your best yet!");
    await expect(page.getByRole("radio", { name: /Mum\s*Best \d\.\d\d s/ })).toBeChecked();

    await action(page, "back").tap();
    await unfoldOptions(page);
    await action(page, "head-starts").tap();
    await page.getByRole("switch").check();
    const suggested = Number(await page.locator('[name="delay-1"]').inputValue());
    expect(suggested).toBeGreaterThan(1000);
    await page.keyboard.press("Escape");
    await action(page, "start").tap();
    await table.playUntil(() => page.locator('[data-zone="3"][data-state="correct"]').isVisible());
    await table.finishNow();
    await table.again();
    await table.finishNow();
    await expect.poll(async () => (await server.records()).length).toBe(2);
    const [first, second] = (await server.records()).map(({ config }) => config.delays[0]);
    expect(first).toBe(suggested);
    expect(second).toBeLessThan(suggested);
  });

  test("simulate prints its totals, the same for the same seed, or says what is wrong", () => {
    const run = (flags: string) => tablegame("simulate", ...flags.split(" "));
    const flags = "halli --games 20 --seed 7 --json --bots easy,expert,easy";
    const { stdout, stderr } = run(flags);
    expect(JSON.parse(stdout)).toMatchObject({
      games: 20,
      finished: 20,
      wins: [0, 20, 0],
      draws: 0,
    });
    expect([run(flags).stdout, stderr]).toEqual([stdout, ""]);
    for (const [bad, cause] of [
      ["chess", "does not know the game"],
      ["halli --bots easy", "two to four"],
      ["halli --bots easy,genius", "easy, normal, hard or expert"],
      ["halli --set pace=9000", "pace must be"],
    ] as const) {
      expect(run(bad).stderr).toContain(cause);
    }
  });
});
