import { expect, type Locator, type Page } from "@playwright/test";
import { action, visit } from "./page.js";
import { Table } from "../tests/halli/table.js";

export interface Frame<View> {
  events: unknown[];
  view: View;
  other_views?: [seat: number, view: View][];
}

/** One device in a room, used as a person would use it. */
export class Player {
  readonly room: Locator;
  /** Everything that its sockets have been sent. */
  readonly heard: string[] = [];

  private constructor(
    readonly page: Page,
    readonly table: Table,
  ) {
    this.room = page.locator("[data-room]");
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => this.heard.push(payload.toString()));
    });
  }

  static async on(page: Page): Promise<Player> {
    return new Player(page, await Table.on(page));
  }

  /** The game, as it has been told to this device. */
  frames<View>(): Frame<View>[] {
    return this.heard.flatMap((text) => {
      const message = JSON.parse(text) as Record<string, { frame?: Frame<View> | null }>;
      return (message.frame ?? message.sync)?.frame ?? [];
    });
  }

  async anotherTab(): Promise<Player> {
    return Player.on(await this.page.context().newPage());
  }

  action(name: string): Locator {
    return action(this.page, name);
  }

  /** Opens a room from a game's front page, and gives its code. */
  async open(query = "", origin = "", game = "halli"): Promise<string> {
    await visit(this.page, `${origin}/${game}?${query}`);
    await this.action("open-room").tap();
    await this.connection("online");
    return (await this.room.getAttribute("data-room")) ?? "";
  }

  /** As by the QR code. */
  async enter(code: string, name?: string, origin = ""): Promise<void> {
    await visit(this.page, `${origin}/room/${code}`);
    await this.connection("online");
    if (name) await this.rename(name);
  }

  async rename(name: string): Promise<void> {
    await this.page.locator('[name="nickname"]').fill(name);
    await expect(this.page.locator('.person:has([data-tag="you"])')).toContainText(name);
  }

  async connection(state: "online" | "reconnecting"): Promise<void> {
    await expect(this.room).toHaveAttribute("data-connection", state, { timeout: 20_000 });
  }

  async start(...guests: Player[]): Promise<void> {
    for (const guest of guests) await guest.action("ready").tap();
    await this.action("start").tap();
    for (const player of [this, ...guests]) await player.table.phase("play");
  }

  /** Picks something from the room's menu, and confirms it. */
  async choose(name: string): Promise<void> {
    await this.action("room-menu").tap();
    await this.table.confirm(this.action(name));
  }

  /** Touches the bell `millis` after the next card's face turns into view on this screen. */
  react(seat: number, millis: number) {
    return this.table.zone(seat).evaluate(async (zone, millis) => {
      const nextFrame = () => new Promise(requestAnimationFrame);
      const turning = () =>
        (document.getAnimations() as CSSAnimation[]).find(
          ({ animationName }) => animationName === "turn-up",
        );
      const card = await new Promise<Animation>((resolve) => {
        const look = () => {
          const found = turning();
          if (!found) return;
          observer.disconnect();
          resolve(found);
        };
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        look();
      });
      // On a busy machine the turn can be over before its first frame.
      const shown = await card.ready.then(
        ({ startTime }) => Number(startTime) + 200,
        () => performance.now(),
      );
      const due = shown + millis;
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));

      let soundsAtOnce = false;
      const { prototype } = AudioBufferSourceNode;
      const start = Object.getOwnPropertyDescriptor(prototype, "start") ?? {};
      prototype.start = () => (soundsAtOnce = true);
      const touch = new PointerEvent("pointerdown");
      // As a screen would stamp it, however late this timer is.
      zone.dispatchEvent(Object.defineProperty(touch, "timeStamp", { value: due }));
      Object.defineProperty(prototype, "start", start);
      await nextFrame();
      return { soundsAtOnce, isLitAtOnce: zone.dataset.state === "lit" };
    }, millis);
  }

  /** One's own flip is always an upward swipe. */
  async swipe(seat: number): Promise<void> {
    await this.table.swipe(seat, 70, 1);
  }
}
