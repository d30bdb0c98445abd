// Whether dragging a paper holds 60 frames a second, on a phone whose CPU is slowed four times.
import { expect, test } from "../../support/fixtures.js";
import { openScene } from "../../support/games.js";
import { centreOf } from "../../support/touch.js";
import { dragRate, ON_A_PHONE } from "../drag.js";

test.use(ON_A_PHONE);

// The second has the worst stains, the pulsing vignette and a fatal preview.
for (const scene of ["start", "fatal"]) {
  test(`a drag from ${scene}`, async ({ page }) => {
    await openScene(page, "bureau", scene);
    const { x, y } = await centreOf(page.locator(".blotter"));
    // From side to side, so that the preview changes once a second.
    const path = (seconds: number) => ({ x: x + 140 * Math.sin(Math.PI * seconds), y: y - 20 });
    expect(await dragRate(page, scene, { x, y }, path)).toBeGreaterThanOrEqual(59);
  });
}
