// Whose book a request reaches, and who may change it.
import type { Page } from "@playwright/test";
import { closeContext } from "../../support/close.js";
import { expect, test } from "../../support/fixtures.js";
import { recordOf, type Server, tablegame } from "../../support/server.js";
import { action, visit } from "../../support/page.js";

async function goPublic(server: Server, url = server.url) {
  await server.restart({ flags: ["--public-url", url] });
}

async function store(page: Page, name: string) {
  const record = recordOf([name]);
  await expect(await page.request.post("/api/record_game", { data: { record } })).toBeOK();
  return record.id;
}

async function exported(page: Page) {
  return (await page.request.get("/api/export")).text();
}

test("two browsers on a public site share nothing until one joins", async ({
  browser,
  page,
  table,
  server,
}) => {
  await server.upload(recordOf(["Household"]));
  await goPublic(server);
  await table.start("players=2");
  await table.finishNow();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  const id = await store(page, "하늘");
  expect(await page.context().cookies()).toMatchObject([
    { name: "book", httpOnly: true, secure: false, sameSite: "Lax" },
  ]);

  const other = await (await browser.newContext({ baseURL: server.url })).newPage();
  await visit(other, "/records");
  await expect(other.getByText("No games yet")).toBeVisible();
  await store(other, "Stranger");
  for (const path of ["", "/record.json", "/delete"]) {
    expect((await other.request.get(`/records/${id}${path}`)).status()).toBe(404);
  }
  for (const path of [`${id}/delete`, "rename", "merge", "separate"]) {
    const form = { name: "하늘", to: "Mine", into: "Stranger" };
    expect((await other.request.post(`/records/${path}`, { form })).status()).toBe(404);
  }
  for (const path of ["/records", "/records/standings", "/api/export", "/api/export.csv"]) {
    expect(await (await other.request.get(path)).text()).not.toMatch(/하늘|Household/);
  }
  expect(await exported(page)).not.toMatch(/Stranger|Household/);
  expect(await server.records()).toEqual([]);

  await visit(page, "/records");
  await action(page, "share").tap();
  await expect(page.getByRole("img", { name: /QR code/ })).toBeVisible();
  const link = await page.locator("[data-secret-link]").innerText();
  expect((await other.request.get(link.slice(0, -1))).status()).toBe(400);
  await other.goto(link);
  expect(await exported(other)).not.toContain("하늘");
  await other.getByRole("radio", { name: "Bring them along" }).check();
  await action(other, "confirm").click();
  await expect(other.locator("[data-record]")).toHaveCount(3);
  expect(await exported(page)).toBe(await exported(other));

  const printed = tablegame("export", "--database", server.database, "--book", link);
  expect(printed.stdout).toBe(await exported(page));
  expect(tablegame("export", "--database", server.database).stderr).toContain("--book");
  await closeContext(other.context());
});

test("a game is not called saved until its book's cookie has come back", async ({
  page,
  table,
  server,
}) => {
  // Over plain http, the browser drops this site's secure cookie.
  await goPublic(server, "https://games.test");
  await table.start("players=2", `http://table.test:${server.port}`);
  await table.finishNow();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "refused");

  await goPublic(server);
  await table.start("players=2");
  await page.context().clearCookies();
  await table.finishNow();
  await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  expect(JSON.parse(await exported(page))).toMatchObject({ records: [{ game: "halli" }] });
});

test("behind an https proxy the cookie is secure, and uploads are accepted", async ({ server }) => {
  await goPublic(server, "https://games.test");
  const response = await fetch(`${server.url}/api/record_game`, {
    method: "POST",
    headers: { "content-type": "application/json", origin: "https://games.test" },
    body: JSON.stringify({ record: recordOf([]) }),
  });
  expect(response.status).toBe(200);
  expect(response.headers.get("set-cookie")).toMatch(/^__Host-book=\w{44};.*HttpOnly.*; Secure;/);
});

for (const [mode, prepare] of [
  ["household", () => Promise.resolve()],
  ["public site", goPublic],
] as const) {
  test.describe(() => {
    test.use({ expectedNoise: /status of 403/ });

    test(`another site's page changes nothing in a ${mode}`, async ({ page, server }) => {
      await prepare(server);
      const id = await store(page, "Mum");
      const before = await exported(page);
      for (const path of [`${id}/delete`, "rename", "merge", "separate", "import", "join"]) {
        // To a browser, the same server under another name is another site.
        await page.route("http://table.test/", (route) =>
          route.fulfill({
            contentType: "text/html",
            body: `<form method="post" action="${server.url}/records/${path}">
                     <input name="name" value="Mum"><input name="to" value="X"><button>Go</button>
                   </form>`,
          }),
        );
        await page.goto("http://table.test/");
        await page.getByRole("button").tap();
        await expect(page.getByRole("alert")).toContainText("Nothing was changed");
      }
      expect(await exported(page)).toBe(before);
    });
  });
}
