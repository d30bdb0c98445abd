import type { Page } from "@playwright/test";
import { expect, test } from "../../support/fixtures.js";
import { action, outlastTaps, unfoldOptions, visit } from "../../support/page.js";
import { addPerson } from "../../support/people.js";
import { centreOf } from "../../support/touch.js";

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the menu is complete, in either language", async ({ page }) => {
    await page.goto("/");
    const games = page.getByRole("main").getByRole("listitem").getByRole("link");
    await expect(page.getByRole("link", { name: "Record book" })).toBeVisible();
    await expect(games.first()).toHaveText(/Halli Galli.*2–4 players.*10–25 min.*Play/);
    await expect(games.nth(1)).toContainText("Kariba");
    await expect(games.nth(2)).toContainText("Sleeping Queens");
    await page.getByRole("link", { name: "한국어" }).click();
    await expect(games.first()).toHaveText(/할리갈리.*놀러 가기/);
  });
});

test("language comes from the query, then the cookie, then the browser", async ({ server }) => {
  const language = async (query: string, headers: Record<string, string>) => {
    const html = await (await fetch(`${server.url}/halli${query}`, { headers })).text();
    return /<html lang="(\w+)"/.exec(html)?.[1];
  };
  const korean = { "accept-language": "ko-KR,ko;q=0.9,en;q=0.8" };
  expect(await language("", { "accept-language": "fr" })).toBe("en");
  expect(await language("", korean)).toBe("ko");
  expect(await language("", { ...korean, cookie: "a=b; lang=en" })).toBe("en");
  expect(await language("?lang=ko", { cookie: "lang=en" })).toBe("ko");
});

test("settings change in place, mid-game, and are remembered", async ({ page, table }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.start("players=2&seed=1&pace=0&lang=en");
  const seat = await table.flip();
  await table.pause();
  await action(page, "settings").tap();
  await page.locator('[name="nickname"]').fill("하늘");
  await page.getByRole("switch", { name: "Animations" }).uncheck();
  await page.getByRole("radio", { name: "한국어" }).check();
  await page.getByRole("button", { name: "닫기" }).tap();
  await expect(action(page, "resume")).toHaveText("이어 하기");
  await expect(table.seat(seat)).toHaveAttribute("data-up", "1");

  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");
  await expect(page).toHaveTitle("할리갈리 · TableGame");
  for (const name of ["start", "confirm"]) await action(page, name).tap();
  await expect(table.seat(1).locator(".name")).toHaveText("하늘");
});

/** The slices of type that a first visit asks for. The list grows as the page asks for more. */
async function fontsOf(page: Page, url: string) {
  const fonts: string[] = [];
  page.on("request", (request) => fonts.push(...(/jua-[\w-]+/.exec(request.url()) ?? [])));
  await visit(page, url);
  await page.evaluate(() => document.fonts.ready);
  return fonts;
}

test("an English page loads no Korean type", async ({ page }) => {
  expect(await fontsOf(page, "/halli?lang=en")).toEqual(["jua-latin"]);
});

test("a Korean page loads only the type that it shows, and any name displays", async ({ page }) => {
  const fonts = await fontsOf(page, "/halli?lang=ko");
  expect(fonts.splice(0).sort()).toEqual(["jua-first", "jua-signs"]);
  await addPerson(page, "뿅");
  await expect.poll(() => fonts.sort()).toEqual(["jua-halli", "jua-names-8", "jua-switch"]);
});

test("going from page to page shows what loading each would", async ({ page, table }) => {
  const loaded = new Map<string, string>();
  const read = async (tab = page) =>
    `${await tab.title()}\n${await tab.locator("body").ariaSnapshot()}`;
  for (const path of ["/halli", "/check", "/about", "/"]) {
    await visit(page, path);
    loaded.set(path, await read());
  }
  for (const path of ["/about", "/", "/check", "/", "/halli", "/", "/halli"]) {
    await page.locator(`a[href="${path}"]:visible`).tap();
    await expect.poll(read).toBe(loaded.get(path));
  }

  await action(page, "start").tap();
  const seat = await table.flip();
  await page.goBack();
  await expect(page.locator('[data-unfinished="halli"]')).toBeVisible();
  const afterBack = await read();
  const second = await page.context().newPage();
  await visit(second, "/");
  await expect.poll(() => read(second)).toBe(afterBack);
  await second.close();
  await page.goForward();
  await action(page, "resume").tap();
  await expect(table.seat(seat)).toHaveAttribute("data-up", "1");
});

test.describe("an unknown address", () => {
  test.use({ expectedNoise: /404/ });

  test("gets a 404 with a way back", async ({ page }) => {
    expect((await page.goto("/no/such/page"))?.status()).toBe(404);
    await page.locator("html[data-hydrated]").waitFor();
    await page.getByRole("link", { name: "Back to the menu" }).tap();
    await expect(page.getByRole("link", { name: /Halli Galli/ })).toBeVisible();
  });
});

test("every icon in the style sheet is a picture that the browser can draw", async ({ page }) => {
  await visit(page, "/");
  const icons = await page.evaluate(async () => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    const drawn = rules
      .filter((rule) => rule instanceof CSSStyleRule)
      .filter((rule) => rule.style.getPropertyValue("--icon") !== "")
      .map(async (rule) => {
        const picture = new Image();
        picture.src = /"(.*)"/.exec(rule.style.getPropertyValue("--icon"))?.[1] ?? "";
        const isWhole = await picture.decode().then(
          () => true,
          () => false,
        );
        return { name: rule.selectorText, isWhole };
      });
    return Promise.all(drawn);
  });
  expect(icons.length).toBeGreaterThan(30);
  expect(icons.filter(({ isWhole }) => !isWhole)).toEqual([]);
});

test("a name can be typed while another finger rests on the page", async ({ page, table }) => {
  await visit(page, "/halli");
  await action(page, "add-person").tap();
  const field = page.locator('[name="person"]');
  await field.blur();
  await table.fingers.press({ 1: { x: 4, y: 300 } });
  await table.fingers.tap(await centreOf(field));
  await expect(field).toBeFocused();
});

test("a tap on the same spot after a scroll is no double tap", async ({ clock, page, table }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, "/halli");
  // So that the page is long enough to scroll.
  await unfoldOptions(page);
  await page.evaluate("scrollTo(0, 0)");
  const seat = (number: number) => page.locator(`[data-owner="${number}"] [data-action="seat"]`);
  const [top, bottom] = [await centreOf(seat(3)), await centreOf(seat(1))];
  await clock.atOnce(async () => {
    await table.fingers.tap(top);
    await expect(seat(3)).toHaveAttribute("aria-pressed", "false");
    await page.evaluate(async (down) => {
      // The tap's work is drawn first, as it is before any finger can scroll.
      await new Promise(requestAnimationFrame);
      scrollBy(0, down);
    }, bottom.y - top.y);
    await table.fingers.tap(top);
  });
  await expect(seat(1)).toHaveAttribute("aria-pressed", "false");
});

test("a scroll ends a tap also on a page that the tap made long enough to scroll", async ({
  clock,
  page,
  table,
}) => {
  await visit(page, "/halli");
  await expect(page.locator("html")).toHaveJSProperty("scrollHeight", page.viewportSize()?.height);
  const spot = await centreOf(action(page, "options"));
  await clock.atOnce(async () => {
    await table.fingers.tap(spot);
    await expect(action(page, "options")).toHaveAttribute("aria-expanded", "true");
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      scrollBy(0, 40);
    });
    await outlastTaps(page);
  });
});
