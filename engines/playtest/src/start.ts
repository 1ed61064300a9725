/** Deals a level, or restores its saved game, without holding up a frame. */

import { type Game, GridwrightError, type Pack } from "gridwright";
import type { Entry } from "./progress.js";
import { words } from "./text.js";

export async function startOrCarryOn(
  pack: Pack,
  entry: Entry,
): Promise<{ game: Game; remark?: string }> {
  const { record, isUnfinished } = entry.progress;
  let remark: string | undefined;
  if (record !== undefined && isUnfinished) {
    try {
      return { game: await pack.beginRestore(record).acrossFrames(requestAnimationFrame) };
    } catch (error) {
      if (!(error instanceof GridwrightError)) {
        throw error;
      }
      remark = words.startedAfresh;
    }
  }
  const seed = Math.floor(Math.random() * 1e9);
  const game = await pack.beginStart(entry.index, seed).acrossFrames(requestAnimationFrame);
  entry.update({ isUnfinished: false, isCounted: false });
  return { game, remark };
}
