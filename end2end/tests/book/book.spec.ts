// The record book's pages, in a household.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { recordOf } from "../../support/server.js";
import { action, visit } from "../../support/page.js";
import { passGate, addPerson } from "../../support/people.js";

const standings = (page: Page) => page.locator(".standings tbody tr");
const entries = (page: Page) => page.locator("[data-record]");

test("an empty book invites a game, which then shows with its ring", async ({ page, table }) => {
  await visit(page, "/");
  await page.getByRole("link", { name: "Record book" }).tap();
  await page.getByRole("link", { name: "Halli Galli" }).tap();
  await page.locator("html[data-hydrated]").waitFor();
  await addPerson(page, "하늘");
  await action(page, "start").tap();
  await table.flip();
  await table.finishNow();
  await expect(page.getByText("It's a draw!").first()).toBeVisible();
  await action(page, "record").tap();
  await expect(page.locator(".results")).toContainText("하늘");
  await expect(page.getByText("Nobody rang in this game.")).toBeVisible();
  await expect(page.locator("[data-mark]")).toHaveText(["Finished early", "Draw"]);
  await expect(action(page, "replay")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".new-stickers a")).toHaveAccessibleName("Halli Galli: Let's play!");
  await page.getByRole("link", { name: "Record book" }).tap();
  await expect(standings(page)).toHaveText([/하늘\s*0\/1/]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("history is paged, filtered and marked", async ({ page, server }) => {
    for (let n = 0; n < 24; n++) {
      await server.upload(recordOf([n % 2 ? "Mum" : "Dad"], { started_at: 1_760_000_000_000 + n }));
    }
    const { config, seats } = recordOf([]);
    const odd = recordOf([], {
      seed_chosen: true,
      seats: seats.map(({ seat }) => (seat === 2 ? { seat, bot: "hard" } : { seat })),
      config: { ...config, delays: [0, 1, 0, 0] },
    });
    expect((await server.upload(odd)).status).toBe(200);

    await page.goto("/records");
    await expect(entries(page)).toHaveCount(20);
    await expect(page.locator("[data-mark]")).toHaveText([
      "With bots",
      "Head starts",
      "Chosen deal",
    ]);
    await expect(entries(page).first()).toContainText("Sparky");
    await expect(standings(page)).toHaveCount(2);
    await page.getByRole("link", { name: "Older" }).tap();
    await expect(entries(page)).toHaveCount(5);
    await page.getByRole("link", { name: "Newer" }).tap();
    await expect(entries(page).first()).toHaveAttribute("data-record", odd.id);

    await page.getByLabel("Player").selectOption("Mum");
    await page.getByLabel("Game", { exact: true }).selectOption("Halli Galli");
    await action(page, "filter").tap();
    await expect(entries(page)).toHaveCount(12);
    await expect(entries(page).filter({ hasText: "Dad" })).toHaveCount(0);
  });
});

test("a win in a seat that a bot took over is the bot's", async ({ page, server }) => {
  const seats = [{ seat: 1 }, { seat: 2 }, { seat: 3 }, { seat: 4, name: "Gran", bot: "normal" }];
  await server.upload(recordOf([], { seats }));
  await page.goto("/records");
  await expect(page.locator(".entry [data-won]")).toContainText("Tock");
});

test.describe("in Seoul", () => {
  test.use({ timezoneId: "Asia/Seoul" });

  test("a player's page has their figures, and times are local", async ({ page, server }) => {
    const started_at = Date.parse("2026-03-01T20:30:00Z");
    await server.upload(recordOf(["A", "B", "C", "Mina"], { started_at, seed_chosen: true }));
    await visit(page, "/records/player?name=mina");
    await expect(page.locator(".tiles dd")).toHaveText(["1", "1", "100%", "0.31 s", "-"]);
    await expect(entries(page).locator("time")).toHaveText(/Mar 2, 2026, 5:30\sAM/);

    await server.upload(recordOf(["Dad", "Mum", "Gran", " MINA "]));
    await page.reload();
    await expect(page.locator(".tiles dd")).toHaveText(["2", "2", "100%", "0.31 s", "0.27 s"]);
    await expect(page.locator(".chart-dots").first()).toHaveAttribute("d", /^(M[\d. ]+h0){2}$/);
  });
});

test("players are renamed, merged and separated, and names stay text", async ({ page, server }) => {
  const odd = `<img src=x onerror=alert(1)>"'&/../?#`;
  await server.upload(recordOf([odd, "Mom"]));
  await server.upload(recordOf(["엄마"]));
  const rename = async (from: string, to: string) => {
    await page.goto("/records");
    await standings(page).getByRole("link", { name: from }).tap();
    await page.getByLabel("New name").fill(to);
    await action(page, "rename").tap();
  };
  await rename(odd, `${odd}!`);
  await expect(page.locator(".book-player")).toHaveText(`${odd}!`);
  await expect(page.locator("main img")).toHaveCount(0);

  await rename("Mom", "엄마".normalize("NFD"));
  await expect(page.getByText("Are Mom and 엄마 the same person?")).toBeVisible();
  await action(page, "confirm").tap();
  await expect(page.locator(".tiles dd").first()).toHaveText("2");
  await action(page, "separate").tap();
  await expect(page.locator(".book-player")).toHaveText("Mom");
  await page.goto("/records");
  await expect(standings(page)).toHaveCount(3);

  await standings(page).getByRole("link", { name: "엄마" }).tap();
  await page.getByLabel("The same person as").selectOption("Mom");
  await action(page, "merge").tap();
  await action(page, "confirm").tap();
  await expect(page.locator(".book-player")).toHaveText("Mom");
});

test("a game is deleted only after confirming, and can be brought back", async ({
  page,
  server,
}) => {
  const [kept, doomed] = [recordOf(["Mum"]), recordOf(["Guest"])];
  for (const record of [kept, doomed]) await server.upload(record);
  await page.goto(`/records/${doomed.id}`);
  await action(page, "delete").tap();
  await action(page, "cancel").tap();
  expect(await server.records()).toHaveLength(2);
  await action(page, "delete").tap();
  await page.locator("html[data-hydrated] [data-grown-ups]").tap();
  await passGate(page);
  await expect(page.getByRole("status")).toHaveText("The game was deleted.");
  await expect(standings(page)).toHaveText([/Mum/]);
  expect(await server.records()).toMatchObject([{ id: kept.id }]);

  await action(page, "deleted").tap();
  await action(page, "restore").tap();
  await expect(page.locator(".results")).toContainText("Guest");
  expect(await server.records()).toHaveLength(2);
});

test.describe("with refusals expected", () => {
  test.use({ expectedNoise: /status of 422/ });

  test("a book is downloaded, and imported whole or not at all", async ({ page, server }) => {
    const records = [recordOf(["하늘", "=1+1"]), recordOf(["Dad"])];
    for (const record of records) await server.upload(record);
    const download = async (name: string) => {
      const [file] = await Promise.all([page.waitForEvent("download"), action(page, name).tap()]);
      return readFile(await file.path(), "utf8");
    };
    const upload = async (text: string) => {
      await page.goto("/records");
      const file = { name: "기록.json", mimeType: "application/json", buffer: Buffer.from(text) };
      await page.locator('[name="file"]').setInputFiles(file);
      await action(page, "import").tap();
    };
    // Whole, so that the restart below cuts nothing off.
    await visit(page, "/records");
    const [json, csv] = [await download("export"), await download("export-csv")];
    expect(csv).toMatch(/^\uFEFFid,game,[^]*,1,하늘,하늘,,4,0,0,1,+true(,false){7}\r\n/);
    const rows = csv.trimEnd().split("\r\n");
    expect(new Set(rows.map((row) => row.split(",").length)).size).toBe(1);
    expect(csv).toContain(",'=1+1,'=1+1,");

    server.database += "-new";
    await server.restart({});
    await upload(json.replace(/"pace":0(?![^]*"pace")/, '"pace":4500'));
    await expect(page.getByRole("alert")).toContainText(/record 2 \(id \w+\): input 4/);
    expect(await server.records()).toEqual([]);
    await upload(`\uFEFF${JSON.stringify(JSON.parse(json), null, 2).replaceAll("\n", "\r\n")}`);
    await expect(page.getByRole("status")).toHaveText("Games added: 2. Already in the book: 0.");
    await upload(json);
    await expect(page.getByRole("status")).toHaveText(
      "Done. The book has every game in that file: 2.",
    );
    expect(await download("export")).toBe(json);
  });
});

test("a wrong address gets a page that says so", async ({ server }) => {
  await server.upload(recordOf(["Mum"]));
  for (const [path, status, message] of [
    [`/records/${"0".repeat(32)}`, 404, "That game is not in this book."],
    ["/records/%00%FF", 400, "Part of that address or form is wrong."],
    ["/records/player?name=%00", 404, "Nobody in this book has that name."],
    ["/records?before=soon", 400, "Part of that address or form is wrong."],
    ["/records/standings?page=-1", 400, "Part of that address or form is wrong."],
    ["/records/import?lang=en", 200, "Standings"],
    ["/records?player=Nobody", 200, "No games match."],
  ] as const) {
    const response = await fetch(server.url + path);
    expect([path, response.status]).toEqual([path, status]);
    expect(await response.text()).toContain(message);
  }
});
