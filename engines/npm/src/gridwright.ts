import { Connection, type Exports } from "./connection.js";
import type { RecordSummary } from "./data.js";
import { GridwrightError } from "./error.js";
import { type WasmSource, instantiate } from "./instantiate.js";
import { Pack } from "./pack.js";

/** What `gridwright/plain` exports: the module as JavaScript, for where there is no WebAssembly. */
export type PlainModule = () => Exports;

/** Such platforms have no JIT either, and a step takes some two hundred times as long. */
const PLAIN_BUDGET = 100;

/** One instance of the runtime. A game needs only one. */
export class Gridwright {
  private readonly connection: Connection;

  private constructor(exports: Exports) {
    this.connection = new Connection(exports);
  }

  /** Starts the WebAssembly module, or the `fallback` where the platform has no WebAssembly. */
  static async load(source: WasmSource, fallback?: PlainModule): Promise<Gridwright> {
    const exports = await instantiate(source);
    if (exports) {
      return new Gridwright(exports);
    }
    if (fallback) {
      return Gridwright.loadPlain(fallback);
    }
    const message = "there is no WebAssembly here; pass `plain` from gridwright/plain too";
    throw new GridwrightError({ code: "no-webassembly", message });
  }

  static loadPlain(plain: PlainModule): Gridwright {
    const gridwright = new Gridwright(plain());
    gridwright.setBudget(PLAIN_BUDGET);
    return gridwright;
  }

  /** Reads the text of an exported `.ron` file. */
  loadPack(text: string): Pack {
    return new Pack(this.connection, text);
  }

  /** What a saved game says of itself, for a level list. */
  readRecord(record: string): RecordSummary {
    return this.connection.get(`read-record ${record}`) as RecordSummary;
  }

  /** The steps that a search takes at a time. With 0 it never pauses. */
  setBudget(steps: number): void {
    this.connection.ask(`budget ${steps}`);
  }

  /** The interface's version, and the newest pack format that it reads. */
  version(): { interface: number; format: number } {
    return this.connection.get("version") as { interface: number; format: number };
  }

  /** A request of the C interface, and the JSON text of its reply. It never throws. */
  call(request: string): string {
    return this.connection.call(request);
  }

  /** Lets go of the module's memory, with every pack and game. */
  close(): void {
    this.connection.close();
  }
}
