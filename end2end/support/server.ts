import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BINARY = resolve(ROOT, process.env.TABLEGAME_BINARY ?? "target/debug/tablegame");
const env = { ...process.env, LEPTOS_SITE_ROOT: join(ROOT, "target/site") };

export interface GameRecord {
  id: string;
  seats: { seat: number; name?: string }[];
  config: { pace: number; ending: unknown; deck: { copies: number[] } };
  seed_chosen: boolean;
  inputs: [number, unknown][];
  end: number;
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
  async start(): Promise<void> {
    const args = ["--addr", `127.0.0.1:${this.port}`, "--database", `sqlite://${this.database}`];
    const child = spawn(BINARY, args, { env, cwd: this.folder });
    this.process = child;
    let printed = "";
    this.port = await new Promise<number>((listening, failed) => {
      const read = (chunk: Buffer) => {
        printed += chunk.toString();
        this.output += chunk.toString();
        const port = /:\/\/127\.0\.0\.1:(\d+)\n/.exec(printed)?.[1];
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

  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "exit");
    this.process = undefined;
  }

  async records(): Promise<GameRecord[]> {
    const response = await fetch(`${this.url}/api/export`);
    return ((await response.json()) as { records: GameRecord[] }).records;
  }
}
