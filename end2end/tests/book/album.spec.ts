// Evenings, stickers and open hands in the record book.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../../support/fixtures.js";
import { ALL_GAMES } from "../../support/games.js";
import { action, visit } from "../../support/page.js";
import { type GameRecord, recordOf, ROOT } from "../../support/server.js";

const DAY_MS = 24 * 60 * 60 * 1_000;

test("a best moment opens its replay, which plays it and stops", async ({
  page,
  server,
  table,
}) => {
  await server.upload(recordOf(["Dad", "Mum", undefined, "하늘"]));
  await visit(page, "/records");
  await expect(page.locator("[data-attendee]")).toHaveCount(3);
  await expect(page.locator("[data-winner]")).toHaveText("하늘");
  const best = page.locator('[data-attendee="하늘"] [data-action="best-moment"]');
  await expect(best).toContainText("Lightning");
  await best.tap();
  await expect(page.locator(".replay-caption")).toHaveText(/^Right: 하늘 [1-4]\d\d ms/);
  await expect(action(page, "replay")).toHaveAccessibleName("Play");
  await expect(table.zone(4)).toHaveAttribute("data-state", "correct");
  await expect(table.root).toBeInViewport({ ratio: 0.95 });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("evenings are paged through, and a face opens its stickers", async ({ page, server }) => {
    const started_at = Date.parse("2026-03-01T19:00:00Z");
    await server.upload(recordOf(["A", "B", "C", "Gran"], { started_at }));
    await server.upload(recordOf(["Mum"], { started_at: started_at + DAY_MS }));
    await page.goto("/records");
    const day = page.locator(".evening h2");
    await expect(day).toHaveText("2026-03-02");
    await page.getByRole("link", { name: "The time before" }).tap();
    await expect(day).toHaveText("2026-03-01");
    await page.locator('[data-attendee="Gran"] .signature').tap();

    await expect(page.locator(".sticker")).toHaveCount(10 * ALL_GAMES.length);
    await expect(page.locator('[data-earned] [data-sticker="halli-won"]')).toBeVisible();
    const locked = page.locator('li:not([data-earned]):has([data-sticker="kariba-mouse"])');
    await expect(locked).toContainText("Chase an elephant with the mice");
    await action(page, "figures").tap();
    await expect(page.locator(".tiles")).toContainText("0.31 s");
  });
});

for (const [game, file, cards] of [
  ["kariba", "kariba-four-expert", '[role="img"]'],
  ["queens", "queens-five-sixteen", '[role="img"]'],
  ["alkkagi", "alkkagi-timed-cards", ".ability"],
] as const) {
  test(
    `a switch opens the hands in a ${game} replay`,
    { tag: `@${game}` },
    async ({ page, server }) => {
      const json = readFileSync(join(ROOT, `judge/tests/golden/${file}.json`), "utf8");
      const record = JSON.parse(json) as GameRecord;
      await server.upload(record);
      await visit(page, `/records/${record.id}`);
      // When the first cards are kept or played, every seat has some.
      const [time] = record.inputs.find((input) => /keep|move/.test(JSON.stringify(input))) ?? [0];
      await page.getByRole("slider").fill(String(time - 1));
      await expect(page.locator(`[data-open-hand] ${cards}`)).toHaveCount(0);
      const showHands = page.getByRole("switch", { name: "Show everyone's cards" });
      await showHands.check();
      for (const { seat } of record.seats)
        await expect(page.locator(`[data-open-hand="${seat}"] ${cards}`).first()).toBeVisible();
      await showHands.uncheck();
      await expect(page.locator(`[data-open-hand] ${cards}`)).toHaveCount(0);
    },
  );
}
