/** What a tester sends to QA. */

import { button, html } from "./dom.js";
import { type Entry, lastPlayed } from "./progress.js";
import { openSheet } from "./sheet.js";
import { words } from "./text.js";

/** As Pack ▸ Show players' results reads them. */
function results(entries: Entry[]): string {
  const played = entries.filter(({ progress }) => progress.attempts > 0);
  const rows = played.map(({ facts, progress: { attempts, wins, hints } }) => {
    const median = [...wins].sort((a, b) => a - b)[Math.floor(wins.length / 2)];
    const seconds = median === undefined ? "" : Math.max(Math.ceil(median / 100), 1) / 10;
    return [facts.csv_id, attempts, wins.length, seconds, hints, facts.puzzle_hash].join(",");
  });
  return ["level,attempts,wins,seconds,hints,puzzle_hash", ...rows].join("\n");
}

/** The last game's record. The results are comments in it, so `gridwright replay` reads the whole. */
function report(record: string, entries: Entry[]): string {
  return `${record}\n${results(entries).replace(/^/gm, "// ")}\n`;
}

/** Copies the report, and shows it in case the browser has not allowed that. */
export function copyForQa(entries: Entry[], then?: () => void): void {
  const record = lastPlayed(entries)?.progress.record;
  if (record === undefined) {
    openSheet([html("p", {}, words.nothingToCopy)], [{ label: words.close }]);
    return;
  }
  const area = html("textarea", { readonly: "", rows: 9, "aria-label": words.copyForQa });
  const outcome = html("p", { role: "status" });
  const copy = (text: string) => {
    area.value = text;
    outcome.textContent = words.copyByHand;
    void copyFrom(area).then((isCopied) => {
      outcome.textContent = isCopied ? words.copied : words.copyByHand;
    });
  };
  const onlyResults = button({ class: "plain" }, () => copy(results(entries)), words.copyResults);
  const content = [html("h2", {}, words.copyForQa), outcome, area, onlyResults];
  openSheet(content, [{ label: words.close, action: then }], { onEscape: then });
  copy(report(record, entries));
}

async function copyFrom(area: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(area.value);
    return true;
  } catch {
    // A file from a chat app is no secure context, where only the old way works.
    area.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    return document.execCommand("copy");
  }
}
