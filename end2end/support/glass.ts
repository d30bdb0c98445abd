// What a table shows and where it can be touched, whatever its game.
import type { Page } from "@playwright/test";
import type { Point } from "./touch.js";

/** Everything on a table that answers to a finger. */
export const TOUCHABLE = "button, a, input, [data-zone], [data-pile]";

export interface Target extends Point {
  name: string;
}

/** The middle of each match of `selector` that a finger would reach there. */
export function targets(page: Page, selector: string): Promise<Target[]> {
  return page.evaluate((selector) => {
    return [...document.querySelectorAll<HTMLElement>(selector)].flatMap((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const isReached = element.contains(document.elementFromPoint(x, y));
      const name = element.dataset.action ?? element.dataset.spot ?? element.className;
      return isReached && !element.matches(":disabled") ? { x, y, name } : [];
    });
  }, selector);
}

/** A place near a corner of the screen where there is only cloth. */
export function bareCloth(page: Page): Promise<Point> {
  return page.evaluate((touchable) => {
    for (let x = 8; x < innerWidth; x += 20) {
      const isBare = (y: number) =>
        [-24, 0, 24].every((by) => !document.elementFromPoint(x + by, y + by)?.closest(touchable));
      const y = [8, innerHeight - 8].find(isBare);
      if (y) return { x, y };
    }
    throw new Error("the table has no bare cloth along its top or bottom");
  }, TOUCHABLE);
}

/** The page's words, and the attributes that say how its game stands, one element to a line. */
export function screenState(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const TELLING =
      /^(aria-pressed|data-(action|table|phase|step|winners|seat|turn|down|up|top|state|stone|owner|hand-card|card|lit|spot|preview))$/;
    // They tell of what has just happened, and not of how things stand.
    const PASSING = "[data-save], .announcer, .card-flights, .flight";
    const shown = [...document.querySelectorAll<HTMLElement>("main *")].filter(
      (element) => element.checkVisibility() && !element.closest(PASSING),
    );
    return shown.flatMap((element) => {
      const attributes = [...element.attributes].filter(({ name }) => TELLING.test(name));
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      const parts = [
        ...attributes.map(({ name, value }) => `${name}=${value}`).sort(),
        ...texts.map((text) => text.data.trim()),
        element.style.getPropertyValue("--x"),
        element.style.getPropertyValue("--y"),
      ];
      return parts.filter(Boolean).join(" ") || [];
    });
  });
}
