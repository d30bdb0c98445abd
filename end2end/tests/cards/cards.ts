import { expect, type Locator, type Page } from "@playwright/test";
import type { Player } from "../../support/player.js";
import { action, outlastTaps, visit } from "../../support/page.js";
import { centreOf, Fingers, type Point } from "../../support/touch.js";
import { skipUntil } from "../../support/clock.js";
import { openScene, type SceneOptions } from "../../support/games.js";

export const CARD_GAMES = ["kariba", "queens"] as const;
export type CardGame = (typeof CARD_GAMES)[number];

const OWN_TURN = "[data-here][data-turn]";

/** Plays a card game on one device, by looking at the page and touching it. */
export class Cards {
  readonly root: Locator;
  /** The seat that this device may move for just now. */
  readonly turn: Locator;

  constructor(
    readonly page: Page,
    readonly game: CardGame,
  ) {
    this.root = page.locator(`[data-table="${game}"]`);
    this.turn = page.locator(OWN_TURN);
  }

  static async start(page: Page, game: CardGame, query: string): Promise<Cards> {
    await visit(page, `/${game}?${query}`);
    await action(page, "start").tap();
    const cards = new Cards(page, game);
    await cards.nextTurn();
    return cards;
  }

  static async open(
    page: Page,
    game: CardGame,
    scene: string,
    options?: SceneOptions,
  ): Promise<Cards> {
    await openScene(page, game, scene, options);
    return new Cards(page, game);
  }

  /** Skips to this device's next turn. False once the game is over. */
  async nextTurn(): Promise<boolean> {
    await skipUntil(this.page, `${OWN_TURN}, [data-winners]`);
    return !(await this.isOver());
  }

  /** Why the last tap did nothing. */
  get refusal(): Locator {
    return this.page.locator('.card-caption[data-kind="refusal"]');
  }

  spot(name: string): Locator {
    return this.page.locator(`[data-spot="${name}"]`);
  }

  seat(seat: number): Locator {
    return this.page.locator(`[data-seat="${seat}"]`);
  }

  card(name: string): Locator {
    return this.turn.locator(`[data-hand-card="${name}"][aria-pressed="false"]`).first();
  }

  hand(within = this.root): Promise<(string | undefined)[]> {
    const cards = within.locator("[data-hand-card]");
    return cards.evaluateAll((cards) => cards.map((card) => card.dataset.handCard));
  }

  lit(): Promise<(string | undefined)[]> {
    const targets = this.page.locator(".target[data-lit]");
    return targets.evaluateAll((targets) => targets.map((target) => target.dataset.spot));
  }

  async step(): Promise<string | null> {
    return this.root.getAttribute("data-step");
  }

  async isOver(): Promise<boolean> {
    return (await this.root.getAttribute("data-phase")) === "over";
  }

  async isAnswering(): Promise<boolean> {
    return (await this.turn.locator('[data-icon="shield"]').count()) > 0;
  }

  async drag(card: Locator, to: Point): Promise<void> {
    const fingers = await Fingers.on(this.page);
    // Waits for the card to lie still. A trial tap would touch it, and the page may hear that.
    await card.hover({ trial: true });
    await outlastTaps(this.page);
    const from = await centreOf(card);
    await fingers.press({ 0: from });
    await fingers.move(0, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await fingers.move(0, to);
    await expect(this.page.locator(".card-ghost")).toHaveCount(1);
    await fingers.liftAll();
  }

  /** Picks cards, and gives their target. */
  aim(): Promise<Locator> {
    return this.game === "kariba" ? this.aimAnimal() : this.aimAtQueens();
  }

  async play(target: Locator): Promise<void> {
    const step = await this.step();
    await target.tap();
    await expect(this.root).not.toHaveAttribute("data-step", step ?? "");
  }

  async move(): Promise<void> {
    await this.play(await this.aim());
  }

  private async aimAnimal(): Promise<Locator> {
    if ((await this.lit()).length > 0) return this.page.locator(".target[data-lit]").last();
    const strongest = (await this.hand(this.turn)).at(-1) ?? "";
    while ((await this.card(strongest).count()) > 0) await this.card(strongest).tap();
    return this.page.locator(".animal-pile[data-lit]");
  }

  private async aimAtQueens(): Promise<Locator> {
    const lit = (kind: string) => this.page.locator(`${kind}[data-lit]`).first();
    if (await this.isAnswering()) return lit(".hand-offers button");
    if ((await this.lit()).length > 0) return lit(".bed");
    const hand = await this.hand(this.turn);
    const wishes = {
      knight: ".held-queen",
      potion: ".held-queen",
      king: ".bed",
      jester: ".card-deck",
    };
    for (const [card, kind] of Object.entries(wishes)) {
      if (!hand.includes(card)) continue;
      await this.card(card).tap();
      if ((await lit(kind).count()) > 0) return lit(kind);
      await this.turn.locator('[aria-pressed="true"][data-hand-card]').tap();
    }
    // Whatever is of no use, or else anything.
    const spare = hand.find((card) => card !== "knight" && card !== "potion") ?? hand[0];
    await this.card(spare ?? "").tap();
    const bin = this.turn.locator('[data-action="bin"]');
    if ((await bin.count()) > 0) await bin.tap();
    return this.turn.locator('.hand-offers .button:has([data-icon="bin"])');
  }

  /** Picks cards by name, and taps a spot. */
  async put(cards: string[], spot: string): Promise<void> {
    await this.nextTurn();
    for (const card of cards) await this.card(card).tap();
    await this.play(this.spot(spot));
  }

  /** Takes the cover off every hand that is played here. */
  async uncover(): Promise<void> {
    const covers = this.page.locator('[data-action="cover"][aria-pressed="true"]');
    while ((await covers.count()) > 0) await covers.first().tap();
  }
}

/** In a room, waits for a device that may move. */
export async function nextToMove(devices: Cards[]): Promise<Cards> {
  const mayMove = async () => {
    const turns = await Promise.all(devices.map(({ turn }) => turn.count()));
    return devices.find((_, index) => turns[index]);
  };
  await expect.poll(mayMove, { intervals: [100], timeout: 60_000 }).toBeDefined();
  const mover = await mayMove();
  if (!mover) throw new Error("the turn passed by itself");
  return mover;
}

/** For a driver. */
export async function firstMove(page: Page, game: CardGame): Promise<void> {
  const cards = new Cards(page, game);
  await cards.nextTurn();
  await cards.uncover();
  await cards.move();
}

/** Opens a room on `table`, seats the phones in it, and gives its code. */
export async function seatFamily(game: CardGame, table: Player, phones: Player[]): Promise<string> {
  const code = await table.open("", "", game);
  await table.page.locator('[name="part"][value="table"]').check();
  await expect(table.page.locator('[data-chair="1"] [data-action="sit"]')).toBeVisible();
  for (const [index, phone] of phones.entries()) {
    await phone.enter(code, ["엄마", "Sky"][index]);
    await phone.action("ready").tap();
  }
  return code;
}
