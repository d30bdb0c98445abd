import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { action, doubleTap, unfoldOptions, visit } from "../../support/page.js";
import { passGate } from "../../support/people.js";
import { centreOf } from "../../support/touch.js";

const file = (name: string, contents: string | Buffer) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(contents),
});

/** Stored with red on the left and blue on the right, and marked to be turned so that red is on top. */
async function sidewaysPhoto(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    for (const [half, colour] of ["#f00", "#00f"].entries()) {
      pen.fillStyle = colour;
      pen.fillRect(half * 1500, 0, 1500, 2000);
    }
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
  const exif = "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 0006 0000 00000000";
  const turned = [
    jpeg.subarray(0, 2),
    Buffer.from(exif.replaceAll(" ", ""), "hex"),
    jpeg.subarray(2),
  ];
  return file("photo.jpg", Buffer.concat(turned));
}

async function step(page: Page, stepper: string, direction: "more" | "fewer", times = 1) {
  const button = page.locator(`[data-stepper="${stepper}"]`).getByLabel(`One ${direction}`);
  for (let count = 0; count < times; count++) await button.tap();
}

async function newDeck(page: Page) {
  await visit(page, "/halli/decks");
  await action(page, "new-deck").tap();
}

test.describe("decks", { tag: "@halli" }, () => {
  test("a photo deck is made, played, exported, imported and kept", async ({
    page,
    table,
    server,
  }) => {
    const sent: string[] = [];
    page.on("request", (request) => sent.push(request.postData() ?? ""));
    await newDeck(page);
    await page
      .locator('[name="photo"]')
      .first()
      .setInputFiles(await sidewaysPhoto(page));
    const redAt = (y: number) =>
      page.locator("canvas").evaluate((canvas: HTMLCanvasElement, y) => {
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy?.drawImage(canvas, -300, -y);
        return copy?.getImageData(0, 0, 1, 1).data[0];
      }, y);
    await expect.poll(() => redAt(20)).toBeGreaterThan(200);
    expect(await redAt(300)).toBeLessThan(50);
    await action(page, "use-photo").tap();
    await page.getByRole("radio", { name: "Heart" }).first().check();
    // The photo that was swapped out outlasts a save, and picking it leaves the name alone.
    for (const name of ["save", "edit"]) await action(page, name).tap();
    await page.getByRole("radio", { name: "Photo" }).first().check();
    await expect(page.getByRole("radio", { name: "Photo" })).toHaveCount(1);
    await expect(page.locator('[name="character-1"]')).toHaveValue("Heart");
    await page.locator('[name="character-1"]').fill("<할머니>");
    await action(page, "remove-character").nth(1).scrollIntoViewIfNeeded();
    await doubleTap(page, table.fingers, await centreOf(action(page, "remove-character").nth(1)));
    await expect(action(page, "remove-character")).toHaveCount(3);
    await action(page, "remove-character").last().tap();
    await step(page, "target", "more");
    await expect(page.getByText("28 cards in all")).toBeVisible();
    await page.reload();
    await action(page, "save").tap();

    await action(page, "play").tap();
    await unfoldOptions(page);
    await expect(page.getByRole("radio", { name: "Our family" })).toBeChecked();
    await action(page, "guide").tap();
    await expect(page.getByRole("dialog")).toContainText("Exactly 6 of one friend?");
    await expect(page.locator('[data-step="five"] .sums')).toHaveText("3 + 3 = 6");
    await expect(page.getByRole("dialog")).not.toContainText("five");
    await table.start("seed=1&pace=0");
    const photoCard = page.locator('[data-top^="photo-0"]').first();
    await table.flipWhile(async () => !(await photoCard.isVisible()));
    // Editing the deck leaves the saved game as it was.
    await visit(page, "/halli/decks");
    await action(page, "edit").tap();
    await step(page, "target", "more");
    await page.locator('[name="character-1"]').fill("Granny");
    for (const name of ["save", "play"]) await action(page, name).tap();
    await table.resume();
    await expect(photoCard.locator(".lying i").first()).toHaveCSS(
      "background-image",
      /^url\("data:image\/jpeg/,
    );
    await expect(photoCard.locator("[data-face]")).toHaveAccessibleName(/<할머니>/);
    await table.finishNow();
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
    expect(await server.records()).toMatchObject([
      { config: { target: 6, deck: { characters: 2 } } },
    ]);
    expect(sent.join()).not.toContain("base64");

    await visit(page, "/halli/decks");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      action(page, "export").tap(),
    ]);
    const exported = await readFile(await download.path(), "utf8");
    expect(exported.length).toBeLessThan(40_000);
    await action(page, "delete").tap();
    await passGate(page);
    await action(page, "confirm").tap();
    for (const contents of [Buffer.from(`\uFEFF${exported}`, "utf16le"), exported]) {
      await page.locator('[name="decks"]').setInputFiles(file("decks.json", contents));
      await expect(page.getByRole("alert")).toHaveText("The file's decks are now on this device.");
      await page.keyboard.press("Escape");
    }
    await expect(page.locator('[data-deck="own"] img')).toHaveCount(1);

    await action(page, "keep").tap();
    await expect(action(page, "keep")).toHaveText("In the record book");
    const book = await (await page.request.get("/api/export")).text();
    server.database += "-new";
    await server.restart({});
    await page.request.post("/records/import", { multipart: { file: file("book.json", book) } });
    await page.evaluate("localStorage.clear()");
    await page.reload();
    await action(page, "fetch").tap();
    await expect(page.locator('[data-deck="own"] img')).toHaveCount(1);
  });

  test("Start says so if another tab has made the deck unfit for the seats", async ({ page }) => {
    await newDeck(page);
    await action(page, "save").tap();
    const front = await page.context().newPage();
    await visit(front, "/halli");
    await unfoldOptions(front);
    await front.locator('[name="deck"]').last().check();
    await action(page, "edit").tap();
    await step(page, "target", "more", 7);
    await action(page, "save").tap();
    await action(page, "edit").waitFor();
    await action(front, "start").tap();
    await expect(action(front, "start")).toBeDisabled();
  });

  test("a deck that cannot be played is refused, with the reason", async ({ page }) => {
    await newDeck(page);
    await expect(page.locator(".odds dd").first()).toHaveText("1 flip in 4");
    for (const count of [1, 3]) await step(page, `copies-${count}`, "fewer", 3);
    await step(page, "copies-5", "fewer", 2);
    await expect(page.getByRole("alert")).toContainText("can never add up");
    await expect(action(page, "save")).toBeDisabled();

    await step(page, "target", "more", 7);
    await expect(page.locator(".odds dd")).toHaveText([/Cannot/, /1 flip in/, /1 flip in/]);
    await action(page, "save").tap();
    await action(page, "play").tap();
    await expect(action(page, "start")).toHaveText("This deck needs more players");
  });

  test("a bad file gets a clear message, and runs nothing", async ({ page, server }) => {
    const script = '<svg xmlns="http://www.w3.org/2000/svg" onload="window.ran=1"/>';
    let uploads = 0;
    const refuses = async (input: string, contents: string | Buffer, message: RegExp) => {
      // From the disk, since a large buffer takes seconds to pass into a page.
      const path = join(server.folder, `upload-${++uploads}`);
      await writeFile(path, contents);
      await page.locator(`[name="${input}"]`).first().setInputFiles(path);
      await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(message);
      await page.keyboard.press("Escape");
    };
    await newDeck(page);
    for (const contents of [
      "",
      "notes",
      script,
      (await sidewaysPhoto(page)).buffer.subarray(0, 90),
    ]) {
      await refuses("photo", contents, /not a photo/);
    }
    await refuses("photo", Buffer.alloc(31e6), /over 30 MB/);
    await action(page, "cancel").tap();

    const character = { name: "A", colour: "#ffffff", picture: "star" };
    const characters = [character, { ...character, picture: `data:image/svg+xml,${script}` }];
    const deck = {
      format: 1,
      id: "0".repeat(32),
      name: "B",
      characters,
      copies: [1, 1, 1, 1, 1],
      target: 5,
    };
    await refuses("decks", JSON.stringify({ format: 1, decks: [deck] }), /damaged/);
    await refuses("decks", JSON.stringify({ format: 2 }), /newer version/);
    await refuses("decks", '{"format":1,"records":[]}', /holds no decks/);
    await expect(page.locator("[data-deck]")).toHaveCount(0);
    expect(await page.evaluate(() => "ran" in window)).toBe(false);
    const kept = await page.request.post(`${server.url}/api/keep_deck`, { data: { deck } });
    expect(kept.status()).toBe(422);
  });
});
