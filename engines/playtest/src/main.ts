/** Starts the runtime, and shows the screen that the address names, so that a phone's Back works. */

import { Gridwright, type Pack } from "gridwright";
import { html } from "./dom.js";
import { embedded } from "./embedded.js";
import { levelList } from "./list.js";
import { Play } from "./play.js";
import { Entry } from "./progress.js";
import { closeSheets } from "./sheet.js";
import { startOrCarryOn } from "./start.js";
import { adoptLanguage, words } from "./text.js";

class App {
  private readonly entries: Entry[];
  private play?: Play;
  /** Counts the screens, by which a deal that ends late sees that it is no longer wanted. */
  private visit = 0;
  private listScroll = 0;
  /** Whether the list is the page before this one in the browser's history. */
  private cameFromList = false;

  constructor(private readonly pack: Pack) {
    this.entries = Entry.allOf(pack);
    addEventListener("hashchange", () => this.showAddressed());
    this.showAddressed();
  }

  /** A level, or with none the list. */
  private open = (entry?: Entry): void => {
    const hash = entry ? `#${entry.index + 1}` : "";
    if (hash === location.hash) {
      this.showAddressed();
    } else if (!entry && this.cameFromList) {
      history.back();
    } else if (this.play) {
      // From level to level, so that Back leads to the list.
      location.replace(hash || "#");
    } else {
      location.hash = hash;
    }
  };

  private showAddressed(): void {
    if (document.querySelector(".list")) {
      this.listScroll = scrollY;
      this.cameFromList = true;
    }
    const left = this.play?.entry;
    this.play?.leave();
    this.play = undefined;
    this.visit++;
    closeSheets();
    const entry = this.entries[Number(location.hash.slice(1)) - 1];
    if (entry) {
      this.showLevel(entry).catch((error: unknown) => showFault(words.cannotStart, error));
    } else {
      show(levelList(this.pack, this.entries, this.open));
      scrollTo(0, this.listScroll);
      if (left) {
        document.querySelectorAll(".card")[left.index]?.scrollIntoView({ block: "nearest" });
      }
    }
  }

  private async showLevel(entry: Entry): Promise<void> {
    const visit = this.visit;
    const { game, remark } = await startOrCarryOn(this.pack, entry);
    if (visit !== this.visit) {
      game.free();
      return;
    }
    this.play = new Play(game, entry, this.entries, this.open);
    show(this.play.element);
    this.play.begin(remark);
  }
}

function show(screen: HTMLElement): void {
  document.getElementById("app")?.replaceChildren(screen);
}

function showFault(sentence: string, error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  const back = location.hash !== "" && html("a", { class: "main", href: "#" }, words.levels);
  show(html("div", { class: "notice" }, html("h2", {}, sentence), html("p", {}, cause), back));
}

async function main(): Promise<void> {
  const module = Uint8Array.from(atob(embedded.module), (byte) => byte.charCodeAt(0));
  const gridwright = await Gridwright.load(module);
  new App(gridwright.loadPack(embedded.pack));
}

adoptLanguage();
show(html("div"));
main().catch((error: unknown) => showFault(words.cannotRun, error));
