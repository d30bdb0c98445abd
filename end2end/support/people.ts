// The family's people, as a test makes and finds them.
import { expect, type Locator, type Page } from "@playwright/test";
import { action } from "./page.js";

/** Makes someone on a front page, which also seats them. */
export async function addPerson(page: Page, name: string, { isChild = false } = {}): Promise<void> {
  await action(page, "add-person").tap();
  await page.locator('[name="person"]').fill(name);
  if (isChild) await page.getByRole("dialog").getByRole("switch").check();
  await action(page, "save").tap();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

export function face(page: Page, name: string): Locator {
  return page.locator(`[data-person=${JSON.stringify(name)}]`);
}

/** Who has a seat, clockwise, as in "1 Mum". */
export function sitters(page: Page): Promise<string[]> {
  return page.locator("[data-sitter]").evaluateAll((seats: HTMLElement[]) => {
    return seats.map(({ dataset }) => `${dataset.owner} ${dataset.sitter}`).sort();
  });
}

/** Waits until the book has every change that this device has made. */
export async function synced(page: Page): Promise<void> {
  await page.locator("html[data-synced]").waitFor({ state: "attached" });
}

/** Answers the sum that the grown-ups' gate is asking. */
export async function passGate(page: Page): Promise<void> {
  const sum = await page.locator(".gate label").innerText();
  const [one = 0, other = 0] = sum.match(/\d+/g)?.map(Number) ?? [];
  await page.locator('[name="answer"]').fill(String(one * other));
  await action(page, "pass-gate").tap();
}
