// The screens of Nothing to Report that no scene shows by itself, written to target/screenshots.
import { test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { action, visit } from "../../support/page.js";
import { forEachScreen } from "../../support/screenshot.js";
import { Fingers } from "../../support/touch.js";
import { drag, swipe } from "../../tests/bureau/bureau.js";

forEachScreen((shoot) => {
  test("bureau", async ({ page, clock }) => {
    const fingers = await Fingers.on(page);
    const shootSheet = async (opener: string, name: string) => {
      await page.locator(opener).first().tap();
      await shoot(page, `bureau-${name}`);
      await page.keyboard.press("Escape");
    };
    await visit(page, "/bureau");
    await shoot(page, "bureau-front");
    await shootSheet("[data-action=guide]", "guide");
    await visit(page, "/bureau/learn");
    await page.locator("[data-hint]").waitFor();
    await shoot(page, "bureau-learning");

    await openScene(page, "bureau", "full-shelf");
    await shootSheet("[data-action=legend]", "legend");
    await shootSheet("[data-action=tray]", "tray");
    await shootSheet("[data-action=forecast]", "forecast");
    await shootSheet("[data-action=chronicle]", "chronicle");
    await shootSheet("[data-asset=pen]", "asset");
    await swipe(page, "left");
    await shoot(page, "bureau-chain");

    await openScene(page, "bureau", "blame");
    await clock.atOnce(async () => {
      await swipe(page, "left");
      await shoot(page, "bureau-deputy");
    });

    await openScene(page, "bureau", "council");
    await shootSheet("[data-member=fox]", "member");
    await action(page, "audit").tap();
    for (const nth of [0, 1]) await page.locator(".member[data-tier=neutral]").nth(nth).tap();
    await shoot(page, "bureau-audit");

    await openScene(page, "bureau", "fatal");
    await drag(page, fingers, "left");
    await shoot(page, "bureau-drag");
    await fingers.liftAll();
    await page.locator("[data-save=saved]").waitFor();
    await shoot(page, "bureau-ending");
    await shootSheet("[data-action=codex]", "codex");
  });
});
