/** Passes text to one instance of the module, and back. */

import type { Seed } from "./data.js";
import { type Fault, GridwrightError } from "./error.js";

/** What the WebAssembly module exports, and its plain JavaScript twin too. */
export interface Exports {
  memory: { buffer: ArrayBuffer };
  gridwright_version(): number;
  gridwright_open(): number;
  gridwright_buffer(length: number): number;
  gridwright_call(host: number, request: number, length: number): number;
}

/** A reply that is no error. */
export interface Reply {
  ok?: unknown;
  pending?: number;
  refused?: { code: string; message: string };
}

const VERSION = 1;
/** Few enough for any engine to take as the arguments of one call. */
const CHUNK = 4096;

export class Connection {
  private exports?: Exports;
  private readonly host: number;

  constructor(exports: Exports) {
    if (exports.gridwright_version() < VERSION) {
      throw new GridwrightError({ code: "internal", message: "the module is too old" });
    }
    this.exports = exports;
    this.host = exports.gridwright_open();
  }

  get isOpen(): boolean {
    return this.exports !== undefined;
  }

  close(): void {
    this.exports = undefined;
  }

  /** The reply's JSON text. */
  call(request: string): string {
    const exports = this.exports;
    if (!exports) {
      return errorReply("stale-handle", "this Gridwright is closed");
    }
    const bytes = utf8(request);
    try {
      // Addresses come back as signed numbers.
      const address = exports.gridwright_buffer(bytes.length) >>> 0;
      if (address === 0) {
        return errorReply("bad-request", "the request is over the limit of 64 MiB");
      }
      new Uint8Array(exports.memory.buffer).set(bytes, address);
      const reply = exports.gridwright_call(this.host, address, bytes.length) >>> 0;
      return ascii(new Uint8Array(exports.memory.buffer), reply);
    } catch (trap) {
      // A trap stops the module in the middle of its work, so nothing in it can be trusted.
      this.close();
      return errorReply(
        "internal",
        `a bug or a lack of memory has closed Gridwright: ${String(trap)}`,
      );
    }
  }

  /** Throws if the reply is an error. */
  ask(request: string): Reply {
    const reply = JSON.parse(this.call(request)) as Reply & { error?: Fault };
    if (reply.error) {
      throw new GridwrightError(reply.error);
    }
    return reply;
  }

  /** For a request that neither searches nor is refused. */
  get(request: string): unknown {
    return this.ask(request).ok;
  }

  free(handle: number): void {
    if (this.isOpen) {
      this.ask(`free ${handle}`);
    }
  }
}

export function seedText(seed: Seed): string {
  const text = String(seed);
  if (!/^\d+$/.test(text) || (typeof seed === "number" && !Number.isSafeInteger(seed))) {
    const message = `the seed ${text} must be a whole number from 0, and beyond 2^53 a string of digits or a bigint`;
    throw new GridwrightError({ code: "bad-request", message });
  }
  return text;
}

function errorReply(code: string, message: string): string {
  return JSON.stringify({ error: { code, message } });
}

/** WeChat has no `TextEncoder`. Half of a surrogate pair becomes bytes that the module refuses. */
function utf8(text: string): Uint8Array {
  const bytes = new Uint8Array(3 * text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) ?? 0;
    if (code < 0x80) {
      bytes[length++] = code;
      continue;
    }
    const following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    bytes[length++] = (0xff80 >> following) | (code >> (6 * following));
    for (let shift = 6 * (following - 1); shift >= 0; shift -= 6) {
      bytes[length++] = 0x80 | ((code >> shift) & 0x3f);
    }
    if (following === 3) {
      at++;
    }
  }
  return bytes.subarray(0, length);
}

/** Replies are all ASCII, so they need no `TextDecoder`. */
function ascii(memory: Uint8Array, start: number): string {
  const end = memory.indexOf(0, start);
  let text = "";
  for (let at = start; at < end; at += CHUNK) {
    const chunk = memory.subarray(at, Math.min(at + CHUNK, end));
    text += Reflect.apply(String.fromCharCode, undefined, chunk) as string;
  }
  return text;
}
