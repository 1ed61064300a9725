/** Builds elements. Strings only ever become text nodes, so a level's text stays text. */

type Attributes = Record<string, string | number | undefined>;
export type Child = Node | string | false | undefined;

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function setChildren(element: Element, children: Child[]): void {
  element.replaceChildren();
  for (const child of children) {
    if (child) {
      element.append(child);
    }
  }
}

export function button(
  attributes: Attributes,
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** Calls `then` when it ends, which is at once for a player who has asked for less motion. */
export function animate(
  element: Element,
  frames: Keyframe[],
  options: KeyframeAnimationOptions,
  then?: () => void,
): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    then?.();
    return;
  }
  const animation = element.animate(frames, { easing: "ease-out", fill: "backwards", ...options });
  animation.onfinish = then ?? null;
}

export function shake(element: Element): void {
  const frames = [0, -8, 7, -5, 3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(element, frames, { duration: 300 });
}

export function popIn(element: Element, delay = 0): void {
  const frames = [{ transform: "scale(0)" }, { transform: "scale(1.12)", offset: 0.7 }, {}];
  animate(element, frames, { duration: 260, delay });
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  setChildren(element, children);
  return element;
}
