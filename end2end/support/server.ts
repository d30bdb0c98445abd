import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";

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
  seats: { seat: number; name?: string }[];
  config: { pace: number; ending: unknown; deck: { copies: number[] } };
  seed_chosen: boolean;
  inputs: [number, unknown][];
  end: number;
}

interface Launch {
  host?: string;
  flags?: string[];
  binary?: string;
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

  constructor(readonly folder: string) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get database(): string {
    return join(this.folder, "games.db");
  }

  /** After a stop, it comes back on the same port. */
  async start({ host = "127.0.0.1", flags = [], binary = BINARY }: Launch = {}): Promise<void> {
    const args = ["--addr", `${host}:${this.port}`, "--database", `sqlite://${this.database}`];
    const child = spawn(binary, [...args, ...flags], { env, cwd: this.folder });
    this.process = child;
    let printed = "";
    this.port = await new Promise<number>((listening, failed) => {
      const read = (chunk: Buffer) => {
        printed += chunk.toString();
        this.output += chunk.toString();
        const port = /On this computer .*:(\d+)\n.*\n/.exec(printed)?.[1];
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

  /** Restarts as a copy of the binary that has another build id, and so none of the old files. */
  async upgrade(build: string): Promise<string> {
    const fresh = build.replace(/./g, (digit) => (15 - parseInt(digit, 16)).toString(16));
    const binary = join(this.folder, "upgraded");
    const bytes = (await readFile(BINARY, "latin1")).replaceAll(build, fresh);
    await writeFile(binary, bytes, { encoding: "latin1", mode: 0o755 });
    await this.restart({ binary });
    return fresh;
  }

  async stop(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  async records(): Promise<GameRecord[]> {
    const response = await fetch(`${this.url}/api/export`);
    return ((await response.json()) as { records: GameRecord[] }).records;
  }
}
