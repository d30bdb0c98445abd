import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.mjs";

// Every test starts a server of its own, with an empty database: see support/fixtures.ts.
export default defineConfig({
  testDir: "tests",
  outputDir: "test-results",
  fullyParallel: true,
  workers: 4,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: [["list"], [join(import.meta.dirname, "support/time-reporter.ts")]],
  use: {
    // The smallest tablet, since drawing costs by the pixel. screens.spec.ts has other sizes.
    viewport: { width: 1024, height: 600 },
    hasTouch: true,
    locale: "en-GB",
    // Endless animations cost more than the tests do, and axe would judge things as they fade in.
    reducedMotion: "reduce",
    // Requests that pass through a service worker cannot be watched. Tests of offline play allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions,
  },
});
