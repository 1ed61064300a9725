export type * from "./data.js";
export { GridwrightError } from "./error.js";
export { Game, type Result } from "./game.js";
export { Gridwright, type PlainModule } from "./gridwright.js";
export type { WasmSource } from "./instantiate.js";
export { type LevelName, Pack } from "./pack.js";
export { Search } from "./search.js";
