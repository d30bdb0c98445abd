// Tries every way of building TableGame, on a clone of the last commit. The clone and what it
// builds stay in the temporary folder, so only the first run is slow.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.js";
import { ROOT } from "../support/server.js";
import { action, visit } from "../support/page.js";

/** Outside the repository, whose cargo settings and npm packages a clone would inherit. */
const HOME = join(tmpdir(), "tablegame-installs");
const CLONE = join(HOME, "clone");
const BUILD_TIMEOUT_MS = 60 * 60_000;
/** Where Cargo.toml tells cargo-leptos to serve. */
const WATCHED = "http://127.0.0.1:3000";

/** A newcomer's shell has none of what scripts/bench has set. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(CARGO_TARGET_DIR|TABLEGAME_BINARY|TEST_|PW_)/.test(name),
  ),
);

function run(command: string, cwd = CLONE): void {
  execFileSync("bash", ["-ec", command], { cwd, env, stdio: ["ignore", "inherit", "inherit"] });
}

function edit(path: string, change: (text: string) => string): void {
  const [file, before] = [join(CLONE, path), readFileSync(join(CLONE, path), "utf8")];
  expect(change(before), `the edit to ${path}`).not.toBe(before);
  writeFileSync(file, change(before));
}

/** Starts each game that the menu offers. */
async function startEveryGame(page: Page, origin: string): Promise<void> {
  await visit(page, `${origin}/`);
  const games = await page
    .locator(".game-card")
    .evaluateAll((cards) => cards.map((card) => card.dataset.game ?? ""));
  expect(games.length).toBeGreaterThan(3);
  for (const game of games) {
    await visit(page, `${origin}/${game}`);
    await action(page, "start").tap();
    await expect(page.locator(`[data-table="${game}"]`)).toBeVisible();
  }
}

test.describe.configure({ timeout: BUILD_TIMEOUT_MS });

test.beforeEach(() => {
  mkdirSync(HOME, { recursive: true });
  if (!existsSync(CLONE)) run(`git clone --quiet "${ROOT}" clone`, HOME);
  run(`git fetch --quiet "${ROOT}" HEAD && git reset --quiet --hard FETCH_HEAD`);
});

test.describe("cargo leptos", () => {
  // The page loses its server at each rebuild.
  test.use({ expectedNoise: /WebSocket|Failed to load resource|Live-reload/ });

  test("watch shows an edit to a game's code, styles and content", async ({ page }) => {
    const command = 'eval "$(scripts/env)" && exec cargo leptos watch';
    const watch = spawn("bash", ["-ec", command], {
      cwd: CLONE,
      env,
      stdio: "inherit",
      detached: true,
    });
    const slowly = expect.configure({ timeout: 10 * 60_000 });
    try {
      const isUp = async () => (await fetch(`${WATCHED}/health`).catch(() => undefined))?.ok;
      await expect.poll(isUp, { timeout: BUILD_TIMEOUT_MS }).toBe(true);
      await startEveryGame(page, WATCHED);
      await visit(page, `${WATCHED}/kariba`);

      // Nothing here reloads the page: each edit must do that by itself.
      edit("app/games/kariba/src/text.rs", (text) =>
        text.replace('NAME: "Kariba"', 'NAME: "Edited"'),
      );
      await slowly(page.locator("h1")).toHaveText("Edited");
      edit("style/games/kariba/_table.scss", (text) => `${text}\nh1 { color: rgb(1, 2, 3); }\n`);
      await slowly(page.locator("h1")).toHaveCSS("color", "rgb(1, 2, 3)");
      await page.locator("html[data-hydrated]").waitFor();

      await page.keyboard.press("F7");
      const scene = page.locator('[data-game="kariba"] [data-scene="result"]');
      await expect(scene).toBeVisible();
      await page.locator("html[data-hydrated]").waitFor();
      const named = (text: string) => {
        const record = JSON.parse(text) as { seats: { name?: string }[] };
        return JSON.stringify({
          ...record,
          seats: record.seats.map((seat) => ({ ...seat, name: "Edited" })),
        });
      };
      edit("app/games/kariba/scenes/result.json", named);
      await slowly(scene).toHaveAttribute("data-record", /Edited/);
      await page.locator("html[data-hydrated]").waitFor();
      await scene.locator('[lang="ko"]').tap();
      await expect(page.locator('[lang="ko"] [data-phase="over"] .ranking')).toContainText(
        "Edited",
      );

      await visit(page, `${WATCHED}/gallery?lang=en`);
      await page.getByText("Log a room's traffic").tap();
      await page.screenshot({ path: join(HOME, "gallery.png") });
      await visit(page, `${WATCHED}/kariba`);
      const logged = page.waitForEvent("console", (line) => /^room .*"sync"/.test(line.text()));
      await action(page, "open-room").tap();
      await logged;
    } finally {
      if (watch.pid !== undefined && watch.exitCode === null) {
        process.kill(-watch.pid, "SIGTERM");
        await once(watch, "close");
      }
    }
  });

  test("end-to-end passes on the development build", () => {
    const results = join(CLONE, "end2end/test-results/.last-run.json");
    rmSync(results, { force: true });
    run('eval "$(scripts/env)" && cargo leptos end-to-end');
    // cargo-leptos exits with 0 even when nothing compiled, and so nothing ran.
    expect(JSON.parse(readFileSync(results, "utf8"))).toMatchObject({ status: "passed" });
  });
});

test("cargo install --git needs no Node.js", async ({ page, server }) => {
  // A `node` that fails, in front of the real one.
  mkdirSync(join(HOME, "no-node"), { recursive: true });
  writeFileSync(join(HOME, "no-node/node"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const flags = `--locked --force --root "${HOME}/installed" --target-dir "${HOME}/target"`;
  // From outside the clone, where its .cargo/config.toml does not apply.
  run(`PATH="${HOME}/no-node:$PATH" cargo install ${flags} --git "file://${CLONE}" tablegame`, "/");
  await server.restart({ binary: join(HOME, "installed/bin/tablegame") });
  await startEveryGame(page, server.url);
});

test("the archive runs from any folder, and has its licences", async ({ page, server }) => {
  run(
    `rm -rf dist && scripts/build && tar -xzf dist/*.tar.gz --strip-components=1 -C "${server.folder}"`,
  );
  expect(readFileSync(join(server.folder, "THIRD-PARTY-NOTICES.txt"), "utf8")).toContain(
    "leptos v",
  );
  await server.restart({ binary: join(server.folder, "tablegame") });
  await startEveryGame(page, server.url);
});

test("scripts/build --windows makes a program with the site inside", () => {
  run("rm -rf dist && scripts/build --windows");
  expect(readdirSync(join(CLONE, "dist")).join(" ")).toMatch(/windows-gnu\.zip/);
  const program = readFileSync(join(CLONE, "dist/tablegame.exe"), "latin1");
  expect(program.slice(0, 2)).toBe("MZ");
  expect(program.includes("pkg/halli/tablegame.wasm")).toBe(true);
});
