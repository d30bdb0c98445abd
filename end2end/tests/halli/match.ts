import { expect } from "@playwright/test";
import type { Player } from "../../support/player.js";
import { showsFive, type Table } from "./table.js";

/** A game among devices, each known by its seat. */
export class Match {
  constructor(readonly players: Record<number, Player>) {}

  at(seat: number): Player {
    const player = this.players[seat];
    if (!player) throw new Error(`nobody has seat ${seat}`);
    return player;
  }

  private get watcher(): Table {
    return this.at(Number(Object.keys(this.players)[0])).table;
  }

  /** Takes the next turn, and waits for the card to land on every screen. */
  async flip(): Promise<void> {
    const seat = await this.watcher.turn();
    const player = this.at(seat);
    await player.table.seat(seat).and(player.page.locator("[data-turn]")).waitFor();
    const down = Number(await player.table.seat(seat).getAttribute("data-down"));
    await player.swipe(seat);
    for (const { table, page } of Object.values(this.players)) {
      await expect(table.seat(seat)).toHaveAttribute("data-down", String(down - 1));
      await page.waitForFunction(() => !document.querySelector("[data-turning]"));
    }
  }

  async flipUntil(five: boolean): Promise<void> {
    do await this.flip();
    while (showsFive(await this.watcher.seats()) !== five);
  }

  /** Rings, and waits for the verdict to pass. */
  async ring(seat: number): Promise<void> {
    const { table } = this.at(seat);
    const before = JSON.stringify(await table.seats());
    await table.ring(seat);
    await expect.poll(async () => JSON.stringify(await table.seats())).not.toBe(before);
    for (const { table } of Object.values(this.players))
      await expect(table.root).toHaveAttribute("data-phase", /play|over/);
  }

  /** With a deck in which a five always shows: the others run out of cards, and `seat` rings. */
  async playOut(seat: number): Promise<void> {
    while ((await this.watcher.seats()).some((other) => other.seat !== seat && other.down > 0))
      await this.flip();
    await this.ring(seat);
    for (const { table } of Object.values(this.players)) await table.phase("over");
  }

  /** Waits until every screen shows the same piles, and gives them. */
  async agreed(): Promise<string> {
    const looks = () =>
      Promise.all(
        Object.values(this.players).map(async ({ table }) => JSON.stringify(await table.seats())),
      );
    await expect.poll(async () => new Set(await looks()).size).toBe(1);
    return (await looks())[0] ?? "";
  }
}
