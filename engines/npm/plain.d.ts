import type { PlainModule } from "gridwright";

/** The module as JavaScript, for platforms without WebAssembly. */
export declare const plain: PlainModule;
