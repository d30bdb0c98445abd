// Bytes that a first visit to /halli transfers, counted on the wire. docs/performance.md has the method.
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { test } from "../support/fixtures.js";

test.use({ serviceWorkers: "allow" });

for (const host of ["localhost", "table.test"]) {
  for (const lang of ["en", "ko"]) {
    test(`${host} ${lang}`, async ({ page, table, server }, { title }) => {
      let bytes = 0;
      const counter = createServer((browser) => {
        const upstream = connect(server.port, "127.0.0.1");
        upstream.on("data", (chunk) => (bytes += chunk.length));
        for (const socket of [browser, upstream]) socket.on("error", () => socket.destroy());
        browser.pipe(upstream).pipe(browser);
      });
      await once(counter.listen(0, "127.0.0.1"), "listening");
      const { port } = counter.address() as AddressInfo;

      await table.start(`lang=${lang}`, `http://${host}:${port}`);
      await table.flip();
      const throughFirstFlip = Math.round(bytes / 1000);
      await page.evaluate(async () => isSecureContext && (await navigator.serviceWorker.ready));
      const files = await page.evaluate(() =>
        [
          ...performance.getEntriesByType("navigation"),
          ...performance.getEntriesByType("resource"),
        ].map((entry) => ({
          name: entry.name,
          size: (entry as PerformanceResourceTiming).transferSize,
        })),
      );
      const kilobytes = (pattern: RegExp) => {
        const sizes = files.filter(({ name }) => pattern.test(name)).map(({ size }) => size);
        return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1000);
      };
      console.log(
        `${title}: ${throughFirstFlip} KB (wasm ${kilobytes(/\.wasm$/)}, type ${kilobytes(/\.woff2$/)});`,
        `with the offline copy ${Math.round(bytes / 1000)} KB`,
      );
      counter.close();
    });
  }
}
