// Speaking the room protocol with no browser, and a slow network to put in between.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";

export interface Lobby {
  host: number;
  members: { id: number; quality: string }[];
  chairs: { seat: number }[];
  round: { is_over: boolean; is_filed: boolean } | null;
}

export interface View {
  phase: string | { verdict?: { ringer: number; race: { reaction: number }[] } };
  seats: { seat: number; down: number; up: number; may_flip: boolean }[];
  reveal: number | null;
}

interface Frame {
  now: number;
  view: View;
}

interface Message {
  sync?: { lobby: Lobby; frame: Frame | null };
  lobby?: { lobby: Lobby };
  frame?: { frame: Frame };
  ping?: { number: number };
  refused?: unknown;
  closed?: string;
}

/** Six cards, each a five of another character, so that whatever shows is a five. */
export const SIX_FIVES = {
  deck: { characters: 6, copies: [0, 0, 0, 0, 1] },
  target: 5,
  pace: 0,
  ending: "last",
  delays: [0, 0, 0, 0],
};

export function post(url: string, body: unknown, headers = {}): Promise<Response> {
  return fetch(url, { method: "POST", body: JSON.stringify(body), headers });
}

export async function openRoom(origin: string, config?: unknown): Promise<string> {
  const response = await post(`${origin}/api/rooms`, { game: "halli", config });
  return ((await response.json()) as { code: string }).code;
}

export function hello(code: string, token = randomBytes(16).toString("hex")) {
  return { protocol: 1, code, token };
}

export class Wire {
  lobby: Lobby | undefined;
  frame: Frame | undefined;
  readonly refusals: unknown[] = [];
  /** Why the connection ended, or "cut" if it was not told. */
  closed: string | undefined;
  private syncs = 0;

  private constructor(readonly socket: WebSocket) {
    // A close follows.
    socket.on("error", () => undefined);
    socket.addEventListener("close", () => (this.closed ??= "cut"));
    socket.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data as string) as Message;
      this.lobby = (message.sync ?? message.lobby)?.lobby ?? this.lobby;
      this.frame = (message.sync ?? message.frame)?.frame ?? this.frame;
      this.closed ??= message.closed;
      this.syncs += Number("sync" in message);
      if (message.refused) this.refusals.push(message.refused);
      if (message.ping) this.send({ pong: message.ping.number });
    });
  }

  /** Waits for the first answer. */
  static async to(origin: string, greeting: unknown, from = origin): Promise<Wire> {
    const wire = new Wire(
      new WebSocket(`${origin.replace("http", "ws")}/api/rooms/socket`, { origin: from }),
    );
    wire.socket.addEventListener("open", () => {
      wire.send(greeting);
    });
    await Promise.race(["message", "close"].map((event) => once(wire.socket, event)));
    return wire;
  }

  /** Two devices at seats 1 and 3, once the deal is over. */
  static async pair(origin: string, hellos: unknown[]): Promise<[Wire, Wire]> {
    const [host, guest] = [await Wire.to(origin, hellos[0]), await Wire.to(origin, hellos[1])];
    guest.send({ ready: true });
    await guest.barrier();
    host.send({ host: "start" });
    await expect.poll(() => host.turn).toBeDefined();
    return [host, guest];
  }

  get turn(): number | undefined {
    return this.frame?.view.seats.find((seat) => seat.may_flip)?.seat;
  }

  get faceUp(): number {
    return this.frame?.view.seats.reduce((sum, { up }) => sum + up, 0) ?? 0;
  }

  send(request: unknown): void {
    this.socket.send(JSON.stringify(request));
  }

  act(seat: number, action: unknown): void {
    this.send({ act: { seat, action } });
  }

  /** Waits until the room has handled everything sent so far. */
  async barrier(): Promise<void> {
    const before = this.syncs;
    this.send("resync");
    while (this.syncs === before) await once(this.socket, "message");
  }
}

/** A proxy on loopback that holds each way up by half a round trip, give or take `jitter`. */
export class SlowLink {
  /** While set, it hangs up on every new connection. */
  isDown = false;
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer({ noDelay: true }, (near) => {
    if (this.isDown) return void near.destroy();
    const far = connect({ host: "127.0.0.1", port: this.target, noDelay: true });
    this.relay(near, far);
    this.relay(far, near);
  });

  private constructor(
    private readonly target: number,
    private readonly roundTrip: number,
    private readonly jitter: number,
  ) {}

  static async to(port: number, roundTrip: number, jitter = 0): Promise<SlowLink> {
    const link = new SlowLink(port, roundTrip, jitter);
    await once(link.listener.listen(0, "127.0.0.1").unref(), "listening");
    return link;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Breaks every connection, and goes on taking new ones. */
  cut(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  private relay(from: Socket, to: Socket): void {
    // A chain, since nothing may overtake.
    let passed = Promise.resolve();
    const later = (pass: () => void) => {
      const delay = this.roundTrip / 2 + (Math.random() * 2 - 1) * this.jitter;
      const due = new Promise((resolve) => setTimeout(resolve, Math.max(0, delay)));
      passed = Promise.all([passed, due]).then(pass);
    };
    this.sockets.add(from);
    from.on("data", (chunk) => {
      later(() => to.write(chunk));
    });
    from.on("error", () => undefined);
    from.on("close", () => {
      this.sockets.delete(from);
      later(() => to.destroy());
    });
  }
}
