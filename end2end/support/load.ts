// Running the load generator, and reading what a process costs. Linux only.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "./server.js";

export interface Report {
  rooms: number;
  actions: number;
  /** Milliseconds from an action until the room's last socket has its frame. */
  median: number;
  p99: number;
  worst: number;
  messages: number;
  bytes: number;
  refusals: number;
  overtaken: number;
  reconnections: number;
  /** The ids of the games that were seen to end. */
  finished: string[];
  failures: Record<string, number>;
}

/** Since all the load comes from one address. */
export const NO_ADDRESS_LIMIT = ["--max-per-address", "20000", "--max-upload-mb", "10000"];

export class Load {
  private readonly process;
  private readonly lines;

  constructor(port: number, flags: string[]) {
    this.process = spawn(join(ROOT, "target/release/load"), [`127.0.0.1:${port}`, ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();
  }

  get pid(): number | undefined {
    return this.process.pid;
  }

  async measuring(): Promise<void> {
    await this.lines.next();
  }

  async report(): Promise<Report> {
    return JSON.parse((await this.lines.next()).value as string) as Report;
  }

  async ended(): Promise<void> {
    if (this.process.exitCode === null) await once(this.process, "exit");
  }
}

/** Keeps all of a process's threads on one core. */
export function pin(pid: number | undefined, core: number): void {
  execFileSync("taskset", ["--all-tasks", "--pid", "--cpu-list", String(core), String(pid)]);
}

/** Of all its threads, in its own code and in the kernel. */
export function cpuSeconds(pid: number | undefined): { own: number; kernel: number } {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
  return { own: Number(fields[11]) / 100, kernel: Number(fields[12]) / 100 };
}

/** What it has allocated, without the program's own file or the kernel's socket buffers. */
export function megabytes(pid: number | undefined): number {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(/RssAnon:\s+(\d+)/.exec(status)?.[1]) / 1024;
}
