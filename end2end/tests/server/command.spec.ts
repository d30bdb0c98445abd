import { readFileSync } from "node:fs";
import { chmod, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../../support/fixtures.js";
import { GOLDEN, tablegame } from "../../support/server.js";

const record = readFileSync(GOLDEN, "utf8");

function failure(...args: string[]) {
  const { status, stderr } = tablegame(...args);
  expect(stderr).not.toContain("panicked");
  expect(status).toBeGreaterThan(0);
  return stderr;
}

test("a server that cannot start says why, and what to do", async ({ server }) => {
  const database = (path: string) => ["--addr", "127.0.0.1:0", "--database", `sqlite://${path}`];
  // Never the default database, which is the developer's own book.
  const serve = (...flags: string[]) =>
    failure("serve", "--database", `sqlite://${join(server.folder, "other.db")}`, ...flags);
  const notes = join(server.folder, "notes.txt");
  await writeFile(notes, "These are my notes, and not a database.");
  await chmod(notes, 0o444);

  expect(serve("--addr", `127.0.0.1:${server.port}`)).toMatch(/already in use[^]*--addr/);
  expect(serve("--addr", "3000")).toContain("HOST:PORT");
  expect(failure("--database", "games.db")).toContain("sqlite://PATH");
  for (const path of [join(notes, "games.db"), server.folder, notes]) {
    expect(failure(...database(path))).toContain(`cannot use the database ${path}`);
  }
  expect(readFileSync(notes, "utf8")).toBe("These are my notes, and not a database.");
  expect(serve("--tls-cert", notes)).toContain("--tls-key");
  expect(serve("--tls-cert", notes, "--tls-key", notes)).toContain("matching pair in PEM");
  expect(serve("--tls-cert", `${notes}.gone`, "--tls-key", notes)).toContain("notes.txt.gone");
});

test("verify takes a record or an export, however an editor saved it", async ({ server }) => {
  const file = join(server.folder, "기록.json");
  const pretty = JSON.stringify(JSON.parse(record), null, 2).replaceAll("\n", "\r\n");
  for (const contents of [
    record,
    `{"format":1,"records":[${record}]}`,
    `\uFEFF${pretty}`,
    Buffer.from(`\uFEFF${pretty}`, "utf16le"),
  ]) {
    await writeFile(file, contents);
    const { status, stdout } = tablegame("verify", file);
    expect(stdout).toContain("halli winners=4 scores=1:0,2:0,3:2,4:54");
    expect(status).toBe(0);
  }
});

test("verify exits 1 with the record and the cause", async ({ server }) => {
  const file = join(server.folder, "export.json");
  const cheat = record.replace('"pace":0', '"pace":4500');
  for (const [contents, cause] of [
    [cheat, /input 4, at \d+ ms, is illegal: it is too soon to flip/],
    [
      `{"records":[${record},${cheat}]}`,
      /record 2 \(id c70e\w+\): input 4[^]*1 of 2 records failed/,
    ],
    [`{"format":9,"records":[]}`, /newer version/],
    [record.slice(0, 500), /not a record or an export/],
  ] as const) {
    await writeFile(file, contents);
    const { status, stderr } = tablegame("verify", file);
    expect(stderr).toMatch(cause);
    expect(status).toBe(1);
  }
  expect(failure("verify", `${file}.gone`)).toContain("cannot read");
});
