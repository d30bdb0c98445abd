import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { visit } from "../../support/page.js";
import { type Server, tablegame } from "../../support/server.js";

/** As the `alkkagi_shots` example prints it: where each shot left the stones, natively. */
export interface ShotMatch {
  record: { id: string };
  shots: { time: number; places: number[][] }[];
}

/** Replays each match in the browser, which must draw every stone in the same place. */
export async function expectSamePlaces(page: Page, server: Server, matches: ShotMatch[]) {
  const file = join(server.folder, "shots.json");
  writeFileSync(file, JSON.stringify({ records: matches.map(({ record }) => record) }));
  expect(tablegame("import", file, "--database", server.database).status).toBe(0);

  await page.setViewportSize({ width: 400, height: 400 });
  for (const { record, shots } of matches) {
    await visit(page, `/records/${record.id}`);
    const drawn = await page.locator('[name="position"]').evaluate(
      async (scrubber: HTMLInputElement, times) => {
        const drawn = [];
        for (const time of times) {
          scrubber.value = String(time);
          scrubber.dispatchEvent(new Event("input", { bubbles: true }));
          await new Promise(requestAnimationFrame);
          const stones = [...document.querySelectorAll<HTMLElement>("[data-stone]")];
          const numbers = stones.map(({ style }) =>
            ["--x", "--y", "--fall"].map((name) => Number(style.getPropertyValue(name))),
          );
          drawn.push(numbers.filter(([, , fall]) => fall === 0).map(([x, y]) => [x, y]));
        }
        return drawn;
      },
      shots.map(({ time }) => time),
    );
    expect(drawn).toEqual(shots.map(({ places }) => places));
  }
}
