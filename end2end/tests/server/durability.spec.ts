// No finished game is lost: to a crash, a full disk, a move or an upgrade.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, needs, test } from "../../support/fixtures.js";
import {
  emptyPostgres,
  hasPostgres,
  recordOf,
  ROOT,
  type Server,
  tablegame,
} from "../../support/server.js";

const GOLDEN_EXPORT = join(ROOT, "store/tests/golden/export-1.json");

async function uploadUntilKilled(server: Server, confirmed: string[]) {
  for (let count = 0; count < 500; count++) {
    const record = recordOf(["Mum", "Dad"]);
    const response = await server.upload(record).catch(() => undefined);
    if (!response) return;
    if (response.ok) confirmed.push(record.id);
  }
}

for (const kind of ["SQLite", "PostgreSQL"]) {
  test.describe(`on ${kind}`, () => {
    test.beforeEach(async ({ server }) => {
      if (kind === "SQLite") return;
      needs(hasPostgres, "PostgreSQL");
      server.database = emptyPostgres();
      await server.restart({});
    });

    test("kill -9 during uploads loses nothing that was confirmed", async ({ page, server }) => {
      const confirmed: string[] = [];
      for (let round = 1; round <= 3; round++) {
        const uploaders = Array.from({ length: 8 }, () => uploadUntilKilled(server, confirmed));
        const uploads = Promise.all(uploaders);
        await expect.poll(() => confirmed.length).toBeGreaterThan(round * 30);
        await server.stop();
        await uploads;
        await server.start();
      }
      const stored = (await server.records()).map(({ id }) => id);
      expect(stored).toEqual(expect.arrayContaining(confirmed));
      await page.goto("/records/player?name=Mum");
      await expect(page.locator(".tiles dd").first()).toHaveText(String(stored.length));
    });

    test("the golden export is imported, backed up and restored whole", ({ server }) => {
      const run = (database: string, ...args: string[]) => {
        const { status, stdout, stderr } = tablegame(...args, "--database", database);
        expect([status, stderr]).toEqual([0, ""]);
        return stdout;
      };
      const golden = JSON.parse(readFileSync(GOLDEN_EXPORT, "utf8")) as Record<string, unknown>;
      expect(run(server.database, "import", GOLDEN_EXPORT)).toContain("added: 4");
      expect(run(server.database, "import", GOLDEN_EXPORT)).toContain("added: 0");
      expect(JSON.parse(run(server.database, "export"))).toMatchObject(golden);
      expect(run(server.database, "export", "--csv")).toMatch(
        /,엄마,Mom,,1,56,13,0,279,253,+true,true(,false){6}\r\n/,
      );

      const backup = join(server.folder, "백업.db");
      run(server.database, "backup", backup);
      const bytes = readFileSync(backup);
      expect(tablegame("backup", backup, "--database", server.database).stderr).toContain("exists");
      const elsewhere = `sqlite://${join(server.folder, "elsewhere.db")}`;
      expect(run(elsewhere, "import", backup)).toContain("added: 4");
      expect(JSON.parse(run(elsewhere, "export"))).toMatchObject(golden);
      expect(readFileSync(backup).equals(bytes)).toBe(true);
    });
  });
}

test.describe("on a full disk", () => {
  test.use({ expectedNoise: /status of 503/ });

  test("an upload fails, and its game waits on the device", async ({ page, table, server }) => {
    await server.restart({ diskBlocks: 800 });
    let stored = 0;
    await expect
      .poll(
        async () => {
          const { status } = await server.upload(recordOf([]));
          stored += Number(status === 200);
          return status;
        },
        { intervals: [0] },
      )
      .toBe(503);
    // A short game could still fit into a page that is there, so now the journal has no room either.
    await server.restart({ diskBlocks: 1 });
    await table.start("players=4");
    await table.finishNow();
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "waiting");
    expect(await server.records()).toHaveLength(stored);

    await server.restart({});
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved", {
      timeout: 40_000,
    });
    expect(await server.records()).toHaveLength(stored + 1);
  });
});

/** Says whether it could. Permissions do not bind root, who has another way on most disks. */
function writeProtect(folder: string, isProtected: boolean): boolean {
  const paths = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  const [command, change] =
    process.getuid?.() === 0
      ? ["chattr", isProtected ? "+i" : "-i"]
      : ["chmod", isProtected ? "-w" : "u+w"];
  return spawnSync(command, [change, ...paths]).status === 0;
}

test.describe("on a disk that turns read-only", () => {
  test.use({ expectedNoise: /status of 503/ });

  test.afterEach(({ server }) => writeProtect(server.folder, false));

  test("the book still opens, and a new game waits", async ({ page, table, server }) => {
    await server.upload(recordOf(["Mum"]));
    needs(writeProtect(server.folder, true), "a disk that can be write-protected");
    await table.start("players=2");
    await table.finishNow();
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "waiting");
    expect((await server.upload(recordOf([]))).status).toBe(503);
    expect(await server.records()).toHaveLength(1);
    expect(tablegame("export", "--database", server.database).stdout).toContain("Mum");

    writeProtect(server.folder, false);
    await expect(page.locator("[data-save]")).toHaveAttribute("data-save", "saved", {
      timeout: 40_000,
    });
    expect(await server.records()).toHaveLength(2);
  });
});

test("a database is read as it is: an old one, and one that a crash left", async ({ server }) => {
  const old = join(server.folder, "old.db");
  await copyFile(join(ROOT, "store/tests/golden/schema-1.db"), old);
  const bytes = readFileSync(old);
  const { stdout } = tablegame("export", "--database", `sqlite://${old}`);
  expect((JSON.parse(stdout) as { records: unknown[] }).records).toHaveLength(4);
  expect(tablegame("backup", `${old}.copy`, "--database", `sqlite://${old}`).status).toBe(0);
  expect(readFileSync(old).equals(bytes)).toBe(true);

  await server.upload(recordOf([]));
  await server.stop();
  const crashed = join(server.folder, "games.db");
  expect(tablegame("import", crashed, "--database", `sqlite://${old}`).stdout).toContain(
    "added: 1",
  );
});

test("import refuses a bad or newer file with the cause, and adds nothing", async ({ server }) => {
  const [good, file] = [recordOf(["Mum"]), join(server.folder, "export.json")];
  for (const [contents, cause] of [
    [{ records: [good, { ...recordOf([]), format: 2 }] }, /record 2 \(id \w+\): .* format 2/],
    [{ records: [good, { ...good, started_at: 1 }] }, new RegExp(`different game .* ${good.id}`)],
    [{ format: 2, records: {} }, /newer version/],
    [{ records: [good], names: [{ name: " ", player: "Mum" }] }, /name 1 of the export is blank/],
    [[good], /not a record or an export/],
  ] as const) {
    await writeFile(file, JSON.stringify(contents));
    const { status, stderr } = tablegame("import", file, "--database", server.database);
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  }
  expect(await server.records()).toEqual([]);
  expect(tablegame("export", "--database", `${server.database}.typo`).stderr).toContain(
    "cannot read",
  );
});
