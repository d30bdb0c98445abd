// Bytes that a first visit to each game transfers, counted on the wire. docs/performance.md has the method.
import { bytesOf, firstVisitBytes } from "../support/download.js";
import { test } from "../support/fixtures.js";
import { ALL_GAMES } from "../support/games.js";
import { visit, waitForOfflineCopy } from "../support/page.js";
import { countingProxy } from "../support/proxy.js";
import { LANGUAGES } from "../support/screens.js";

const kilobytes = (bytes: number) => `${Math.round(bytes / 1000)} KB`;

for (const game of ALL_GAMES) {
  for (const host of ["localhost", "table.test"] as const) {
    for (const lang of LANGUAGES) {
      test(`${game} ${host} ${lang}`, async ({ page, server }, { title }) => {
        const total = await firstVisitBytes(page, server, { game, lang, host });
        const [wasm, type] = [await bytesOf(page, /\.wasm$/), await bytesOf(page, /\.woff2$/)];
        console.log(
          `${title}: ${kilobytes(total)} (wasm ${kilobytes(wasm)}, type ${kilobytes(type)})`,
        );
      });
    }
  }
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the menu, with the offline copy", async ({ page, server }, { title }) => {
    const counter = await countingProxy(server.port);
    await visit(page, `http://localhost:${counter.port}/?lang=ko`);
    await waitForOfflineCopy(page);
    console.log(`${title}: ${kilobytes(counter.bytes)}`);
  });
});
