// node [--jitless] replay-in-node.js TRANSCRIPT prints the slowest calls of each request.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Gridwright } from "gridwright";
import { plain } from "gridwright/plain";
import { replay } from "./replay.js";

const transcript = readFileSync(process.argv[2], "utf8");
const wasm = createRequire(import.meta.url).resolve("gridwright/gridwright.wasm");
delete globalThis.TextDecoder;
delete globalThis.TextEncoder;
const gridwright = await Gridwright.load(wasm, plain);
// The transcript begins with the native budget, whatever the build.
gridwright.setBudget(1000);

const times = replay(gridwright, transcript);
const worst = {};
for (const [request, time] of times) {
  const name = request.split(" ", 1)[0];
  worst[name] = Math.max(worst[name] ?? 0, time);
}
const slowest = Object.entries(worst).sort((a, b) => b[1] - a[1]);
const build = typeof WebAssembly === "undefined" ? "JavaScript" : "WebAssembly";
console.log(`${build}: ${times.length} replies are the same. The slowest, in ms:`);
console.log(
  slowest
    .slice(0, 8)
    .map(([name, time]) => `${name} ${time.toFixed(1)}`)
    .join(", "),
);
