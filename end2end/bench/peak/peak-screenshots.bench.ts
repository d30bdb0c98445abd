// The screens of Pillow Peak that no scene shows by itself, written to target/screenshots.
import { skipUntil } from "../../support/clock.js";
import { test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { action, visit } from "../../support/page.js";
import { forEachScreen } from "../../support/screenshot.js";
import { centreOf, Fingers } from "../../support/touch.js";
import { card, carry, monster, tapEach } from "../../tests/peak/peak.js";

forEachScreen((shoot) => {
  test("peak", async ({ page, clock }) => {
    const fingers = await Fingers.on(page);
    const shootSheet = async (opener: string) => {
      await tapEach(page, action(page, opener));
      await shoot(page, `peak-${opener}`);
      await page.keyboard.press("Escape");
    };
    await visit(page, "/peak");
    await shoot(page, "peak-front");
    await shootSheet("guide");
    await visit(page, "/peak/learn");
    await skipUntil(page, "[data-hint]");
    await shoot(page, "peak-learning");

    await openScene(page, "peak", "three-monsters");
    for (const opener of ["bag", "pile", "map"]) await shootSheet(opener);
    await fingers.press({ 1: await centreOf(monster(page, 1)) });
    await skipUntil(page, ".explanation");
    await shoot(page, "peak-holding");
    await fingers.liftAll("touchCancel");

    await openScene(page, "peak", "rest");
    await tapEach(page, page.locator("[data-ware=offer-1]"), page.locator("[data-ware=pick-0]"));
    await shoot(page, "peak-upgrade");

    await openScene(page, "peak", "fight");
    await clock.hold();
    await clock.atOnce(async () => {
      await carry(fingers, card(page, "bop"), monster(page, 1));
      await shoot(page, "peak-drag");
      await fingers.lift(1);
      await shoot(page, "peak-cover");
      await skipUntil(page, ".damage");
      await shoot(page, "peak-damage");
      await tapEach(page, card(page, "cushion"));
      await shoot(page, "peak-picked");
      await tapEach(page, page.locator(".hero"), action(page, "end-turn"));
      await skipUntil(page, '[data-place="1"] .turn-frame');
      await shoot(page, "peak-monsters");
    });
  });
});
