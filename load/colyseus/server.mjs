// The least that a Colyseus server must do to carry a TableGame room's traffic. It has no rules and
// stores nothing: each room sends what a real one once sent, on the same timers and actions.
import { readFileSync } from "node:fs";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

/** @typedef {{ after: number | null, message: unknown }} Line With no `after`, an action brings it. */

/** @type {unknown} */
const file = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"));
const recorded = /** @type {Record<string, { after: number | null, text: string }[]>} */ (file);
/** @type {Line[][]} */
const tapes = Object.values(recorded).map((lines) =>
  lines.map(({ after, text }) => ({ after, message: JSON.parse(text) })),
);
let opened = 0;

class TapedRoom extends Room {
  tape = tapes[opened++ % tapes.length] ?? [];
  position = 0;
  /** @type {NodeJS.Timeout | undefined} */
  timer;

  onCreate() {
    // With no state to patch, it needs no tick. `0` would start one for its clock.
    this.patchRate = 60 * 60_000;
    this.onMessageBytes("m", (_, /** @type {Buffer} */ bytes) => {
      /** @type {{ act?: unknown, ready?: boolean }} */
      const request = JSON.parse(bytes.toString());
      if (request.act) this.answer();
      if (request.ready && !this.timer) this.schedule();
    });
  }

  onDispose() {
    clearTimeout(this.timer);
  }

  /** Sends everything up to the frame that shows the action. */
  answer() {
    clearTimeout(this.timer);
    while (typeof this.sendNext()?.after === "number");
    this.schedule();
  }

  schedule() {
    while (this.tape[this.position]?.after === 0) this.sendNext();
    const after = this.tape[this.position]?.after;
    if (typeof after !== "number") return;
    this.timer = setTimeout(() => {
      this.sendNext();
      this.schedule();
    }, after);
  }

  sendNext() {
    const line = this.tape[this.position++];
    if (line) this.broadcastBytes("m", Buffer.from(JSON.stringify(line.message)), {});
    return line;
  }
}

// The tapes have the pings.
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("halli", TapedRoom);
await server.listen(0, "127.0.0.1", 4096);
console.log(JSON.stringify(transport.server?.address()));
