import type { CDPSession, Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export async function centreOf(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error("the element is not on the screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real multitouch, through DevTools. `at` stamps an event, in milliseconds since 1970. */
export class Fingers {
  private readonly down = new Map<number, Point>();

  private constructor(private readonly devtools: CDPSession) {}

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Puts fingers down in one scan of the screen. */
  async press(fingers: Record<number, Point>, at?: number): Promise<void> {
    for (const [id, point] of Object.entries(fingers)) this.down.set(Number(id), point);
    await this.send("touchStart", at);
  }

  async move(id: number, to: Point, at?: number): Promise<void> {
    this.down.set(id, to);
    await this.send("touchMove", at);
  }

  /** The other fingers stay down. */
  async lift(id: number): Promise<void> {
    const point = this.down.get(id);
    if (!point) return;
    this.down.delete(id);
    const touchPoints = [{ id, ...point }];
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  async liftAll(type: "touchEnd" | "touchCancel" = "touchEnd"): Promise<void> {
    if (this.down.size === 0) return;
    this.down.clear();
    await this.send(type);
  }

  /** Any other fingers stay down. */
  async tap(point: Point, at?: number): Promise<void> {
    await this.press({ 0: point }, at);
    await this.lift(0);
  }

  /** Undoes any pinch. */
  async zoomOut(): Promise<void> {
    await this.devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1 });
  }

  private async send(
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    at?: number,
  ): Promise<void> {
    const touchPoints = [...this.down].map(([id, point]) => ({ id, ...point }));
    const stamp = at === undefined ? {} : { timestamp: at / 1000 };
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, ...stamp });
  }
}
