// Whether dragging a card holds 60 frames a second, on a phone whose CPU is slowed four times.
import { expect, test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { centreOf } from "../../support/touch.js";
import { dragRate, ON_A_PHONE } from "../drag.js";

test.use(ON_A_PHONE);

// Both have three monsters, and the second four heroes.
for (const scene of ["three-monsters", "party"]) {
  test(`a drag from ${scene}`, async ({ page }) => {
    await openScene(page, "peak", scene);
    const from = await centreOf(page.locator('[data-hand-card][data-kind="attack"]').first());
    const { x, y } = await centreOf(page.locator(".monsters"));
    // Across all three, so that the preview changes twice a second.
    const path = (seconds: number) => ({ x: x + 150 * Math.sin(Math.PI * seconds), y });
    expect(await dragRate(page, scene, from, path)).toBeGreaterThanOrEqual(59);
  });
}
