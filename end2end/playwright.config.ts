import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.mjs";

// Every test starts a server of its own, with an empty database: see support/fixtures.ts.
export default defineConfig({
  testDir: "tests",
  outputDir: "test-results",
  fullyParallel: true,
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1180, height: 820 },
    hasTouch: true,
    locale: "en-GB",
    // Requests that pass through a service worker cannot be watched. offline.spec.ts allows it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions,
  },
});
