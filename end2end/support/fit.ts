// Whether what is drawn can be read and reached, whichever game drew it.
import { expect, type Page } from "@playwright/test";
import { atEachSize, type Size } from "./screens.js";

/** The smallest phone, held each way. */
export const SMALLEST: Size[] = [
  [360, 640],
  [740, 360],
];

/** As the browser's own setting does. It lasts until the page closes. */
export async function setTextSize(page: Page, percent: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const fontSizes = { standard: (16 * percent) / 100, fixed: (13 * percent) / 100 };
  await devtools.send("Page.setFontSizes", { fontSizes });
}

/** Runs in the page. */
function findFaults(root: Element): string[] {
  const SMALLEST_TEXT = 12;
  // In Latin letters. Any other counts as two.
  const SHORT_NAME = 8;
  const USEFUL_EMS = 3;
  const SLACK = 1;

  const lineage = (element: Element | null): Element[] =>
    element ? [element, ...lineage(element.parentElement)] : [];
  const label = (element: Element) =>
    `"${element.ariaLabel ?? element.textContent}" in .${element.closest("[class]")?.classList[0]}`;
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    lineage(element).every((each) => getComputedStyle(each).clipPath !== "inset(50%)");
  const shown = (selector: string) => [...root.querySelectorAll(selector)].filter(isShown);

  const scaleOf = (element: Element) =>
    lineage(element).reduce((product, each) => {
      const { transform, scale } = getComputedStyle(each);
      const { a, b } = new DOMMatrix(transform);
      return product * Math.hypot(a, b) * (scale === "none" ? 1 : parseFloat(scale));
    }, 1);

  /** What can be scrolled up and down to is not cut off, nor what is along a `data-scrolls` row. */
  const isCutOff = (drawn: DOMRect, parent: Element | null) => {
    let { top, bottom, left, right } = drawn;
    const isOutside = (frame: DOMRect) =>
      left < frame.left - SLACK ||
      right > frame.right + SLACK ||
      top < frame.top - SLACK ||
      bottom > frame.bottom + SLACK;
    for (const each of lineage(parent)) {
      const { overflowY, contain } = getComputedStyle(each);
      const frame = each.getBoundingClientRect();
      const scrolls = overflowY === "auto" || each === document.scrollingElement;
      if (scrolls && each.scrollHeight > each.clientHeight) ({ top, bottom } = frame);
      if (!scrolls && each.matches("[data-scrolls]")) ({ left, right } = frame);
      if ((overflowY !== "visible" || contain === "strict") && isOutside(frame)) return true;
      if (each.matches(":modal")) break;
    }
    const height = Math.max(innerHeight, document.documentElement.scrollHeight);
    return isOutside(new DOMRect(0, -scrollY, innerWidth, height));
  };

  /** The box of each line's letters, without the font's blank margins. */
  const linesOf = (text: Node, size: number) => {
    const range = new Range();
    range.selectNode(text);
    const margin = size * 0.2;
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) =>
        new DOMRect(x + margin, y + margin, width - 2 * margin, height - 2 * margin),
    );
  };

  const textFaults = (element: Element) => {
    const texts = [...element.childNodes].filter(
      (node) => node instanceof Text && node.data.trim(),
    );
    if (texts.length === 0 || !isShown(element)) return [];
    const size = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    if (size < SMALLEST_TEXT - 0.05) return `${label(element)} is ${size.toFixed(1)} px`;
    if (element.closest(".name")) return [];
    // Older news leaves by the top, as the latest needs the room.
    if (element.matches('p:has(~ p[role="status"])')) return [];
    const lines = texts.flatMap((text) => linesOf(text, size));
    return lines.some((line) => isCutOff(line, element)) ? `${label(element)} is cut off` : [];
  };

  const nameFaults = (name: Element) => {
    if (isCutOff(name.getBoundingClientRect(), name.parentElement))
      return `${label(name)} is cut off`;
    if (name.scrollWidth <= name.clientWidth) return [];
    const isShort = name.textContent.replace(/[^ -~]/gu, "__").length <= SHORT_NAME;
    const ems = name.clientWidth / parseFloat(getComputedStyle(name).fontSize);
    return isShort || ems < USEFUL_EMS ? `${label(name)} has only ${name.clientWidth} px` : [];
  };

  // Buttons may lie over the name of a seat that is played here.
  const seatFaults = (seat: Element) => {
    const names = [...seat.querySelectorAll(".name")];
    const isNamed = names.length === 0 || names.some(isShown) || seat.matches("[data-here]");
    return isNamed ? [] : `${label(seat)} shows no name`;
  };

  const controlFaults = (control: Element) => {
    if (isCutOff(control.getBoundingClientRect(), control.parentElement))
      return `${label(control)} is cut off`;
    // Something else takes its touches, or it is only a picture of a control, as in a replay.
    if (getComputedStyle(control).pointerEvents === "none" || control.closest("[inert]")) return [];
    const scrolled = lineage(control).map(
      (each) => [each, each.scrollLeft, each.scrollTop] as const,
    );
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    // Its middle may hold other controls, as a pond does an island.
    const isReached = [0.5, 0.1, 0.9].some((share) =>
      control.contains(document.elementFromPoint(x + width * share, y + height / 2)),
    );
    for (const [each, left, top] of scrolled) each.scrollTo(left, top);
    return isReached ? [] : `${label(control)} is out of reach`;
  };

  // Pulses and shakes are not layout.
  for (const animation of document.getAnimations()) animation.cancel();
  return [
    ...[...root.querySelectorAll("*")].flatMap(textFaults),
    ...shown(".name").flatMap(nameFaults),
    ...shown("[data-seat]").flatMap(seatFaults),
    ...shown("button:enabled, input:enabled, a[href]").flatMap(controlFaults),
  ];
}

/** Text within `root` that is tiny or cut off, names that are lost, and controls out of reach. */
export function fitFaults(page: Page, root: string): Promise<string[]> {
  return page.locator(root).evaluate(findFaults);
}

/** Each of `roots`, which are selectors, must fit each size, with text at 200% and as usual. */
export async function expectFit(
  page: Page,
  screen: string,
  roots: string[],
  sizes = SMALLEST,
): Promise<void> {
  const faults = async () => (await Promise.all(roots.map((root) => fitFaults(page, root)))).flat();
  await page.evaluate(() => document.fonts.ready);
  for (const percent of [200, 100]) {
    await setTextSize(page, percent);
    await atEachSize(page, sizes, async (size) => {
      await expect.poll(faults, `${screen} at ${size}, with text at ${percent}%`).toEqual([]);
    });
  }
}
