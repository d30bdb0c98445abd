import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";

export const ROOT = resolve(import.meta.dirname, "../..");
export const GOLDEN = join(ROOT, "judge/tests/golden/halli-four-final-bell.json");
/** The scripts name the built binary. `cargo leptos end-to-end` tests its own development build. */
export const BINARY = resolve(ROOT, process.env.TABLEGAME_BINARY ?? "target/debug/tablegame");
export const isReleaseBuild = process.env.TABLEGAME_BINARY !== undefined;
const env = isReleaseBuild
  ? process.env
  : { ...process.env, LEPTOS_SITE_ROOT: join(ROOT, "target/site") };

export interface GameRecord {
  id: string;
  started_at: number;
  seats: { seat: number; name?: string; bot?: string }[];
  config: { pace: number; ending: unknown; deck: { copies: number[] }; delays: number[] };
  seed: string;
  seed_chosen: boolean;
  inputs: [number, unknown][];
  end: number;
}

interface Launch {
  host?: string;
  flags?: string[];
  binary?: string;
  /** The most that any one file may grow to, in blocks of 512 bytes, as on a disk that fills up. */
  diskBlocks?: number;
  /** The one processor core that it may use. */
  core?: number;
}

/** The golden game, which seat 4 wins, under a new id. */
export function recordOf(names: (string | undefined)[], changes: Partial<GameRecord> = {}) {
  const record = JSON.parse(readFileSync(GOLDEN, "utf8")) as GameRecord;
  const seats = record.seats.map(({ seat }) => ({ seat, name: names[seat - 1] }));
  return { ...record, id: randomBytes(16).toString("hex"), seats, seed_chosen: false, ...changes };
}

/** Stores games with awkward names, and gives the book's pages, each ready for a parameter more. */
export async function fillBook(server: Server): Promise<string[]> {
  const [wide, long] = ["W".repeat(40), "할아버지와할머니".repeat(2)];
  const record = recordOf([wide, "Mum", undefined, long], { seed_chosen: true });
  for (const game of [record, recordOf([long, "Mum", "Dad", wide])]) await server.upload(game);
  const pages = ["?", `/${record.id}?`, `/${record.id}/delete?`, "/standings?"];
  const deleted = recordOf([long, wide]);
  await server.upload(deleted);
  await fetch(`${server.url}/records/${deleted.id}/delete`, { method: "POST" });
  pages.push("/deleted?", "/share?", "/new-link?", "/erase?");
  pages.push(`/player?name=${wide}&`, `/merge?name=${wide}&into=${long}&`);
  return pages.map((page) => `/records${page}`);
}

export const hasPostgres = process.env.TABLEGAME_TEST_POSTGRES !== undefined;

/** The URL of a new database, on the server that the scripts have started. */
export function emptyPostgres(): string {
  const [server, name] = [
    process.env.TABLEGAME_TEST_POSTGRES,
    `e2e_${randomBytes(6).toString("hex")}`,
  ];
  execFileSync("psql", ["-qc", `CREATE DATABASE ${name}`, `${server}/postgres`]);
  return `${server}/${name}`;
}

/** Runs a command that ends by itself. */
export function tablegame(...args: string[]) {
  return spawnSync(BINARY, args, { env, encoding: "utf8", timeout: 60_000 });
}

/** The real server, on a free loopback port, with its database in `folder`. */
export class Server {
  port = 0;
  output = "";
  private process: ChildProcess | undefined;

  /** Takes effect at the next start. */
  database: string;

  constructor(readonly folder: string) {
    this.database = `sqlite://${join(folder, "games.db")}`;
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Under this name, a browser is not the server's own computer. */
  get lanUrl(): string {
    return `http://table.test:${this.port}`;
  }

  get key(): string {
    return new URL(tablegame("link", "--database", this.database).stdout).search.slice(5);
  }

  /** Follows the household's link, as a camera would. */
  async join(page: Page, origin = this.lanUrl): Promise<void> {
    await page.goto(`${origin}/?key=${this.key}`);
    await page.locator("html[data-hydrated]").waitFor();
  }

  /** After a stop, it comes back on the same port. */
  async start(launch: Launch = {}): Promise<void> {
    const { host = "127.0.0.1", flags = [], binary = BINARY, diskBlocks, core } = launch;
    const limited = `trap "" XFSZ; ulimit -f ${diskBlocks}; exec "$@"`;
    const [command = "", ...args] = [
      ...(diskBlocks ? ["sh", "-c", limited, "sh"] : []),
      ...(core === undefined ? [] : ["taskset", "-c", String(core)]),
      // It finds only the programs that a test has put in its folder, and never a real tunnel's.
      ...["env", `PATH=${this.folder}`],
      ...[binary, "--addr", `${host}:${this.port}`, "--database", this.database, ...flags],
    ];
    const child = spawn(command, args, { env, cwd: this.folder });
    this.process = child;
    let printed = "";
    let port: string | undefined;
    this.port = await new Promise<number>((listening, failed) => {
      const read = (chunk: Buffer) => {
        this.output += chunk.toString();
        if (port) return;
        printed += chunk.toString();
        port = /(?:On this computer .*|"address":"[^"]*):(\d+)(?:\n.*\n|")/.exec(printed)?.[1];
        if (port) listening(Number(port));
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.once("error", failed);
      child.once("exit", () => {
        failed(new Error(`the server stopped: ${printed}`));
      });
    });
  }

  async restart(launch: Launch): Promise<void> {
    await this.stop();
    await this.start(launch);
  }

  /**
   * Restarts as a copy of the binary that has a new id in place of its own, `build`, and so none
   * of the old files.
   */
  async upgrade(build: string): Promise<string> {
    const fresh = randomBytes(build.length / 2).toString("hex");
    const binary = join(this.folder, fresh);
    const bytes = (await readFile(BINARY, "latin1")).replaceAll(build, fresh);
    await writeFile(binary, bytes, { encoding: "latin1", mode: 0o755 });
    await this.restart({ binary });
    return fresh;
  }

  /** It then answers nothing, though its connections stay open. */
  freeze(): void {
    this.process?.kill("SIGSTOP");
  }

  thaw(): void {
    this.process?.kill("SIGCONT");
  }

  async stop(signal: "SIGKILL" | "SIGTERM" = "SIGKILL"): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "close");
    this.process = undefined;
  }

  upload(record: GameRecord): Promise<Response> {
    return fetch(`${this.url}/api/record_game`, {
      method: "POST",
      headers: { "content-type": "application/json", origin: this.url },
      body: JSON.stringify({ record }),
    });
  }

  async records(): Promise<GameRecord[]> {
    const response = await fetch(`${this.url}/api/export`);
    return ((await response.json()) as { records: GameRecord[] }).records;
  }
}
