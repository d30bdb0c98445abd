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

/** A place at the screen's edge where there is only cloth: along the top or bottom, or else the left. */
export function bareCloth(page: Page): Promise<Point> {
  return page.evaluate((touchable) => {
    const along = (length: number) =>
      Array.from({ length: (length - 8) / 20 }, (_, step) => 8 + 20 * step);
    const places = [
      ...along(innerWidth).flatMap((x) => [8, innerHeight - 8].map((y) => ({ x, y }))),
      ...along(innerHeight).map((y) => ({ x: 8, y })),
    ];
    // The browser moves a touch to any control that is near it.
    const around = [-24, 0, 24];
    const bare = places.find(({ x, y }) =>
      around.every((right) =>
        around.every((down) => !document.elementFromPoint(x + right, y + down)?.closest(touchable)),
      ),
    );
    if (!bare) throw new Error("the table has no bare cloth along its edges");
    return bare;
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
