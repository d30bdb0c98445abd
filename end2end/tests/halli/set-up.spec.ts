import { expect, test } from "../../support/fixtures.js";
import { action, unfoldOptions, visit } from "../../support/page.js";
import { addPerson, sitters } from "../../support/people.js";

test.describe("the set-up", { tag: "@halli" }, () => {
  test("seats, names and rules are chosen, played and remembered", async ({
    page,
    table,
    server,
  }) => {
    const seat = (name: string) => page.getByRole("button", { name: `${name} seat` });
    const markup = "<b>하늘</b>{0}'\"";
    await visit(page, "/halli");
    await seat("Heart").tap();
    await expect(action(page, "start")).toBeDisabled();
    await expect(action(page, "start")).toHaveText("Tap at least two seats");
    await seat("Star").tap();
    await addPerson(page, ` ${markup} `);
    await unfoldOptions(page);
    for (const name of ["1 s", "15 min", "Classic"]) {
      await page.getByRole("radio", { name, exact: true }).check();
    }
    await action(page, "start").tap();
    await expect(table.seat(4).locator(".name")).toHaveText(markup);
    await table.finishNow();
    await expect
      .poll(() => server.records())
      .toMatchObject([
        {
          seats: [{ seat: 3 }, { seat: 4, name: markup }],
          config: {
            pace: 1000,
            ending: { timed: { minutes: 15 } },
            deck: { copies: [5, 3, 3, 2, 1] },
          },
        },
      ]);

    await visit(page, "/halli/");
    await expect(seat("Star")).toHaveAttribute("aria-pressed", "true");
    await expect(seat("Heart")).toHaveAttribute("aria-pressed", "false");
    expect(await sitters(page)).toEqual([`4 ${markup}`]);
    await unfoldOptions(page);
    await expect(page.getByRole("radio", { checked: true })).toHaveCount(3);
    await expect(page.getByRole("radio", { name: "15 min" })).toBeChecked();
  });

  test("a nonsense query gives the defaults", async ({ table, server }) => {
    await table.start(
      "players=9&pace=-1&deck=%FF%00&ending=never&seed=99999999999999999999999&lang=x",
    );
    await table.finishNow();
    await expect
      .poll(() => server.records())
      .toMatchObject([
        {
          seats: [{ seat: 1 }, { seat: 3 }],
          config: { pace: 2000, ending: "last" },
          seed_chosen: false,
        },
      ]);
  });

  test("damaged storage gives the defaults", async ({ page, table }) => {
    await page.addInitScript(() => {
      for (const key of ["settings", "halli.setup", "halli.game", "outbox.1"]) {
        localStorage.setItem(`tablegame.${key}`, '{"format":1,"volume":"loud","taken":[');
      }
    });
    await table.start("");
    expect((await table.seats()).map(({ down }) => down)).toEqual([28, 28]);
  });

  test("the guide shows a right ring, and gives the focus back", async ({ page }) => {
    await visit(page, "/halli");
    await action(page, "guide").tap();
    await expect(page.locator('[data-step="five"] .sums')).toHaveText("2 + 3 = 5");
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(action(page, "guide")).toBeFocused();
  });
});
