/** Gets the WebAssembly module running, in the way that the platform has. */

import type { Exports } from "./connection.js";
import { GridwrightError } from "./error.js";

/** The bytes of `gridwright.wasm`, or its path or URL. */
export type WasmSource = ArrayBuffer | Uint8Array | string | { href: string };

interface Instantiator {
  instantiate(source: WasmSource, imports: object): Promise<{ instance: { exports: Exports } }>;
}

// Declared here, so that the package needs the types of no platform.
declare const WXWebAssembly: Instantiator | undefined;
declare const WebAssembly: Instantiator | undefined;
declare const process:
  | {
      getBuiltinModule?(name: "node:fs"): {
        promises: { readFile(path: string | object): Promise<Uint8Array> };
      };
    }
  | undefined;
declare const URL: new (url: string) => object;
declare function fetch(
  url: string,
): Promise<{ ok: boolean; status: number; arrayBuffer(): Promise<ArrayBuffer> }>;

/** Gives `undefined` where there is no WebAssembly. */
export async function instantiate(source: WasmSource): Promise<Exports | undefined> {
  const plain = typeof source === "object" && "href" in source ? source.href : source;
  try {
    return await instantiateFrom(plain);
  } catch (cause) {
    const name = typeof plain === "string" ? plain : "the module";
    const message = `${name} could not be loaded: ${String(cause)}`;
    throw new GridwrightError({ code: "cannot-load", message });
  }
}

async function instantiateFrom(
  source: ArrayBuffer | Uint8Array | string,
): Promise<Exports | undefined> {
  // WeChat takes only a path within the game's own package.
  if (typeof WXWebAssembly !== "undefined" && typeof source === "string") {
    return (await WXWebAssembly.instantiate(source, {})).instance.exports;
  }
  if (typeof WebAssembly === "undefined") {
    return undefined;
  }
  const bytes = typeof source === "string" ? await read(source) : source;
  return (await WebAssembly.instantiate(bytes, {})).instance.exports;
}

async function read(path: string): Promise<ArrayBuffer | Uint8Array> {
  const files = typeof process === "undefined" ? undefined : process.getBuiltinModule?.("node:fs");
  if (files && !/^https?:/.test(path)) {
    return files.promises.readFile(path.startsWith("file:") ? new URL(path) : path);
  }
  const response = await fetch(path);
  if (!response.ok) {
    throw new Error(`status ${response.status}`);
  }
  return response.arrayBuffer();
}
