// Each person is made once, and what is theirs follows them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { action, finishNow, keepWindowed, unfoldOptions, visit } from "../../support/page.js";
import { addPerson, face, passGate, sitters, synced } from "../../support/people.js";
import { ROOT } from "../../support/server.js";

test.beforeEach(({ page }) => keepWindowed(page));

async function edit(page: Page, name: string, change: () => Promise<void>) {
  await page.locator(`[data-action="edit-person"][data-name="${name}"]`).tap();
  await change();
  await action(page, "save").tap();
}

async function peopleIn(page: Page, url: string) {
  const book = (await (await page.request.get(`${url}/api/export`)).json()) as { people: unknown };
  return book.people;
}

test("three people play all four games on three typed names", async ({ page, server }) => {
  await visit(page, "/halli");
  for (const name of ["엄마", "아빠", "하늘"]) await addPerson(page, name);
  const three = ["1 엄마", "2 하늘", "3 아빠"];
  const playWith = async (seated: string[]) => {
    await action(page, "start").tap();
    await page.locator("[data-table]").waitFor();
    expect(await sitters(page)).toEqual(seated);
    const portrait = page.locator('[data-sitter="아빠"] .portrait').first();
    await expect(portrait).toHaveAttribute("data-art", "pudding");
    await finishNow(page);
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  };
  await playWith(three);
  const others = { alkkagi: ["1 엄마", "3 아빠"], kariba: three, queens: three };
  for (const [next, seated] of Object.entries(others)) {
    await action(page, "change-game").tap();
    await page.getByRole("dialog").locator(`[data-game="${next}"]`).tap();
    await page.waitForURL(`/${next}`);
    await playWith(seated);
  }
  expect(await server.records()).toHaveLength(4);
});

test("a head start follows its person to another seat and another device", async ({
  page,
  phone,
  server,
}) => {
  const delays = async (page: Page) => {
    await unfoldOptions(page);
    await action(page, "head-starts").tap();
    const sliders = page.locator('[name^="delay-"]');
    return [await sliders.first().inputValue(), await sliders.last().inputValue()];
  };
  await visit(page, "/halli");
  for (const name of ["엄마", "하늘"]) await addPerson(page, name);
  await delays(page);
  await page.locator('[name="delay-1"]').fill("500");
  await page.keyboard.press("Escape");
  for (const name of ["엄마", "하늘", "하늘", "엄마"]) await face(page, name).tap();
  expect(await sitters(page)).toEqual(["1 하늘", "3 엄마"]);
  expect(await delays(page)).toEqual(["0", "500"]);
  await synced(page);

  const other = (await phone()).page;
  await visit(other, `${server.url}/halli`);
  for (const name of ["엄마", "하늘"]) await face(other, name).tap();
  expect(await delays(other)).toEqual(["500", "0"]);
});

test("the drill asks whose each go is, and keeps each person's own time", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/halli");
  for (const name of ["엄마", "하늘"]) await addPerson(page, name);
  await action(page, "drill").tap();
  await page.waitForURL("/halli/drill");
  await action(page, "start").tap();
  await page.locator(".drill-table").waitFor();
  await table.drill();
  await expect(page.locator(".drill h2")).toContainText("엄마");
  await expect(face(page, "엄마")).toContainText("Best");
  await expect(face(page, "하늘")).not.toContainText("Best");
  await expect(action(page, "start")).toBeDisabled();
  await face(page, "하늘").tap();
  await expect(action(page, "start")).toBeEnabled();
});

test.describe("with the server away for a while", () => {
  test.use({ expectedNoise: /ERR_INTERNET_DISCONNECTED/ });

  test("two devices' changes to people all hold when they meet", async ({
    page,
    phone,
    server,
  }) => {
    await visit(page, "/people");
    await addPerson(page, "Mum");
    await synced(page);
    const other = (await phone()).page;
    await visit(other, `${server.url}/people`);
    await synced(other);
    for (const device of [page, other]) await device.context().setOffline(true);

    await edit(page, "Mum", () => page.locator('[name="person"]').fill("엄마"));
    await addPerson(page, "하늘");
    await edit(other, "Mum", () => other.getByRole("radio", { name: "Colour 6" }).check());
    await addPerson(other, "하늘");
    await edit(other, "하늘", () => other.getByRole("switch", { name: "A child" }).check());
    await addPerson(other, "할머니");
    for (const device of [page, other]) {
      await device.context().setOffline(false);
      await synced(device);
    }
    expect(await peopleIn(page, server.url)).toMatchObject([
      { name: "엄마", other_names: ["Mum"], face: { colour: 5 } },
      { name: "하늘", is_child: true },
      { name: "할머니" },
    ]);
    await page.reload();
    await expect(action(page, "edit-person")).toHaveText(["엄마", "하늘", "할머니"]);
  });
});

test("a guest's people wait on the device, and reach the book once it joins", async ({
  page,
  server,
}) => {
  await visit(page, `${server.lanUrl}/kariba`);
  await addPerson(page, "하늘");
  await page.reload();
  await expect(face(page, "하늘")).toHaveAttribute("aria-pressed", "true");
  expect(await peopleIn(page, server.url)).toEqual([]);
  await server.join(page);
  await synced(page);
  expect(await peopleIn(page, server.url)).toMatchObject([{ name: "하늘" }]);
});

test("a photo shows at the table, and only a grown-up removes its person", async ({
  page,
  server,
}) => {
  await visit(page, "/people");
  await addPerson(page, "하늘");
  await edit(page, "하늘", async () => {
    const buffer = readFileSync(join(ROOT, "public/icons/app-180.png"));
    await page.locator('[name="photo"]').setInputFiles({ name: "a.png", mimeType: "", buffer });
    await action(page, "use-photo").tap();
  });
  await visit(page, "/kariba");
  await face(page, "하늘").tap();
  await action(page, "start").tap();
  const portrait = page.locator('[data-table] [data-sitter="하늘"] .portrait');
  await expect(portrait).toHaveAttribute("style", /data:image\/jpeg/);

  await visit(page, "/people");
  await action(page, "edit-person").tap();
  await action(page, "delete").tap();
  await page.locator('[name="answer"]').fill("1");
  await action(page, "pass-gate").tap();
  await expect(page.locator(".gate")).toContainText("That is not it");
  await passGate(page);
  await action(page, "confirm").tap();
  await expect(action(page, "edit-person")).toHaveCount(0);
  await synced(page);
  expect(await peopleIn(page, server.url)).toEqual([]);
  await visit(page, "/");
  await synced(page);
  await expect(action(page, "resume")).toHaveCount(0);
  await visit(page, "/kariba");
  expect(await sitters(page)).toEqual([]);
});

test("a person brings their head start into a room", async ({ page }) => {
  await visit(page, "/halli");
  await addPerson(page, "엄마");
  await unfoldOptions(page);
  await action(page, "head-starts").tap();
  await page.locator('[name="delay-1"]').fill("500");
  await page.keyboard.press("Escape");
  await action(page, "open-room").tap();
  await page.locator('[data-room] [data-sitter="엄마"]').waitFor();
  await action(page, "head-starts").tap();
  await expect(page.locator('[name="delay-1"]')).toHaveValue("500");
});
