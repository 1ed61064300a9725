/** A card over the screen. The clock stands still while one is open. */

import { type Child, button, html } from "./dom.js";

export interface SheetButton {
  label: string;
  /** Besides closing the sheet. */
  action?: () => void;
}

/** The first button stands out. `onEscape` is what Escape and Android's Back do. */
export function openSheet(
  content: Child[],
  buttons: (SheetButton | false | undefined)[],
  options: { class?: string; onEscape?: () => void } = {},
): HTMLDialogElement {
  const sheet = html("dialog", { class: options.class }, ...content);
  const shown = buttons.filter((one): one is SheetButton => Boolean(one));
  const elements = shown.map(({ label, action }, index) => {
    const onClick = () => {
      sheet.close();
      action?.();
    };
    return button({ class: index === 0 ? "main" : "plain" }, onClick, label);
  });
  sheet.append(html("div", { class: "choices" }, ...elements));
  sheet.addEventListener("cancel", () => options.onEscape?.());
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

export function isSheetOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

export function closeSheets(): void {
  for (const sheet of document.querySelectorAll("dialog")) {
    sheet.close();
  }
}
