/** The player's language. */

import { type Words, english } from "./languages/en.js";
import { korean } from "./languages/ko.js";
import { chinese } from "./languages/zh-CN.js";
import { load, save } from "./storage.js";

const KEY = "gridwright language";
const FIRST = { tag: "en", name: "English", words: english };
export const LANGUAGES = [
  FIRST,
  { tag: "zh-CN", name: "中文", words: chinese },
  { tag: "ko", name: "한국어", words: korean },
];

export let words: Words = english;

export function setLanguage(tag: string): void {
  save(KEY, { tag });
  adoptLanguage();
}

/** The one that was chosen, or else the first of the browser's that there is. */
export function adoptLanguage(): void {
  const wanted = [load(KEY, { tag: "" }).tag, ...navigator.languages];
  const known = wanted.flatMap((tag) => LANGUAGES.filter((one) => isSame(one.tag, tag)));
  const language = known[0] ?? FIRST;
  words = language.words;
  document.documentElement.lang = language.tag;
}

function isSame(a: string, b: string): boolean {
  return a.split("-")[0] === b.split("-")[0];
}

export function refusalText(code: string): string {
  const known: Record<string, string | undefined> = words.refusals;
  return known[code] ?? words.refused;
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, "0")}`;
}
