import { expect, type Locator, type Page } from "@playwright/test";
import { action, outlastTaps, unfoldOptions, visit } from "../../support/page.js";
import { Fingers, type Point } from "../../support/touch.js";
import { skipUntil } from "../../support/clock.js";
import { openScene, type SceneOptions } from "../../support/games.js";

export const CARDS = ["reinforcement", "rockfall", "invincible", "shockwave", "agile"] as const;
const BOARD = 600;
const FULL_PULL = 150;

export interface Stone extends Point {
  id: number;
  owner: number;
}

/** An Alkkagi board, used as a person would use it. Places are in the board's own units. */
export class Alkkagi {
  readonly root: Locator;

  private constructor(
    readonly page: Page,
    readonly fingers: Fingers,
  ) {
    this.root = page.locator('[data-table="alkkagi"]');
  }

  static async on(page: Page): Promise<Alkkagi> {
    return new Alkkagi(page, await Fingers.on(page));
  }

  /** On the front page: secret formations and cards, which the plain game does without. */
  static async chooseFullGame(page: Page): Promise<void> {
    await unfoldOptions(page);
    await page.locator('[name="plain"][value="false"]').check();
  }

  static async start(page: Page, query: string): Promise<Alkkagi> {
    await visit(page, `/alkkagi?${query}`);
    await Alkkagi.chooseFullGame(page);
    await action(page, "start").tap();
    return Alkkagi.on(page);
  }

  static async open(page: Page, scene: string, options?: SceneOptions): Promise<Alkkagi> {
    await openScene(page, "alkkagi", scene, options);
    return Alkkagi.on(page);
  }

  static async practise(page: Page, query = ""): Promise<Alkkagi> {
    await visit(page, `/alkkagi/practice?${query}`);
    const game = await Alkkagi.on(page);
    await game.phase("play");
    return game;
  }

  seat(seat: number): Locator {
    return this.root.locator(`[data-seat="${seat}"]`);
  }

  /** Skips whatever comes first. */
  async phase(name: string): Promise<void> {
    await skipUntil(this.page, `[data-table="alkkagi"][data-phase="${name}"]`);
  }

  stones(): Promise<Stone[]> {
    return this.root.locator("[data-stone]").evaluateAll((stones: HTMLElement[]) =>
      stones.map(({ dataset, style }) => ({
        id: Number(dataset.stone),
        owner: Number(dataset.owner),
        x: Number(style.getPropertyValue("--x")),
        y: Number(style.getPropertyValue("--y")),
      })),
    );
  }

  async stone(id: number): Promise<Stone> {
    const stone = (await this.stones()).find((stone) => stone.id === id);
    if (!stone) throw new Error(`stone ${id} is not on the board`);
    return stone;
  }

  async onScreen({ x, y }: Point): Promise<Point> {
    const box = await this.root.locator(".goban").boundingBox();
    if (!box) throw new Error("there is no board");
    const way = (await this.root.getAttribute("data-bottom")) === "1" ? 1 : -1;
    return {
      x: box.x + box.width * (0.5 + way * (x / BOARD - 0.5)),
      y: box.y + box.height * (0.5 + way * (y / BOARD - 0.5)),
    };
  }

  /** The finger stays down. */
  async carry(from: Point, to: Point): Promise<void> {
    // A stone may lie just where a card or a button was.
    await outlastTaps(this.page);
    await this.fingers.press({ 0: await this.onScreen(from) });
    await this.fingers.move(0, await this.onScreen(to));
  }

  async pull(id: number, by: Point): Promise<void> {
    const stone = await this.stone(id);
    await this.carry(stone, { x: stone.x + by.x, y: stone.y + by.y });
  }

  /** Waits until the judge has taken it. */
  async shoot(id: number, pull: Point): Promise<void> {
    const step = (await this.root.getAttribute("data-step")) ?? "";
    await this.pull(id, pull);
    await this.fingers.liftAll();
    await expect(this.root).not.toHaveAttribute("data-step", step);
  }

  /** The seat's live stone that is nearest to one of the other's, and the full pull that hits it. */
  async bestShot(seat: number): Promise<[number, Point]> {
    // A reinforcement is not live in the turn that it came.
    const live = this.root.locator(`[data-stone][data-owner="${seat}"]:enabled`);
    await live.first().waitFor();
    const ids = await live.evaluateAll((all: HTMLElement[]) =>
      all.map((stone) => Number(stone.dataset.stone)),
    );
    const stones = await this.stones();
    const [best] = stones
      .filter(({ id }) => ids.includes(id))
      .flatMap((own) =>
        stones
          .filter(({ owner }) => owner !== seat)
          .map(({ x, y }) => ({ id: own.id, x: own.x - x, y: own.y - y })),
      )
      .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
    if (!best) throw new Error("one side has no stones");
    const scale = FULL_PULL / Math.hypot(best.x, best.y);
    return [best.id, { x: best.x * scale, y: best.y * scale }];
  }

  async attack(seat: number): Promise<void> {
    await this.shoot(...(await this.bestShot(seat)));
  }

  /** Waits for a turn that is played on this screen. Gives nothing once the match is over. */
  async turn(): Promise<number | undefined> {
    const selector = '[data-phase="play"] [data-stone]:enabled';
    await skipUntil(this.page, `${selector}, .result`);
    const live = this.page.locator(selector).first();
    return (await live.count()) ? Number(await live.getAttribute("data-owner")) : undefined;
  }

  /** The seat that has the next turn here, in a match that must still be going on. */
  async shooter(): Promise<number> {
    const seat = await this.turn();
    if (!seat) throw new Error("the match is over");
    return seat;
  }

  async playOut(): Promise<void> {
    for (let seat; (seat = await this.turn());) await this.attack(seat);
  }

  /** Past the hand-over screen, if there is one. */
  private async reach(button: string): Promise<void> {
    const [unveil, wanted] = [action(this.page, "unveil"), action(this.page, button)];
    await skipUntil(this.page, `[data-action="unveil"], [data-action="${button}"]`);
    if (await unveil.count()) await unveil.tap();
    await wanted.waitFor();
  }

  async setOut(formation?: number): Promise<void> {
    await this.reach("place");
    if (formation !== undefined) await action(this.page, "formation").nth(formation).tap();
    await action(this.page, "place").tap();
    await action(this.page, "place").waitFor({ state: "detached" });
  }

  /** Keeps all but `unwanted`, or else all but the first, and gives all that were dealt. */
  async keep(unwanted = ""): Promise<string[]> {
    await this.reach("keep");
    const offers = this.root.locator("[data-dealt]");
    const dealt = await offers.evaluateAll((all: HTMLElement[]) =>
      all.map((offer) => offer.dataset.dealt ?? ""),
    );
    const spare = Math.max(0, dealt.indexOf(unwanted));
    for (const index of dealt.keys()) if (index !== spare) await offers.nth(index).tap();
    await action(this.page, "keep").tap();
    await action(this.page, "keep").waitFor({ state: "detached" });
    return dealt;
  }

  /** Whatever it adds goes where it is first shown. */
  async play(seat: number, card: string): Promise<void> {
    await this.seat(seat).locator(`[data-hand-card="${card}"]`).tap();
    await this.seat(seat).locator('[data-action="use-card"]').tap();
  }
}
