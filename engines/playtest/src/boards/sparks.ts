import type { Cell } from "gridwright";
import { animate, svg } from "../dom.js";
import { at } from "./grid.js";

const COUNT = 7;

/** Dots that fly from a cell, and remove themselves. */
export function burst(layer: SVGElement, cell: Cell, colour: string, delay: number): void {
  for (let index = 0; index < COUNT; index++) {
    const spark = svg("circle", { r: 7 + 5 * Math.random(), fill: colour, opacity: 0 });
    const place = at(cell, spark);
    const angle = (2 * Math.PI * (index + Math.random())) / COUNT;
    const transform = `translate(${85 * Math.cos(angle)}px, ${85 * Math.sin(angle)}px) scale(.2)`;
    layer.append(place);
    animate(
      spark,
      [{ opacity: 1 }, { opacity: 0.8, transform }],
      { duration: 420, delay, fill: "none" },
      () => place.remove(),
    );
  }
}
