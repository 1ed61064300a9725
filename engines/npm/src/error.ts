/** An `error` reply. */
export interface Fault {
  code: string;
  message: string;
  line?: number;
  column?: number;
  faults?: string[];
  index?: number;
}

/** Any failure but a refusal by the rules, which is an ordinary result. */
export class GridwrightError extends Error {
  override readonly name = "GridwrightError";
  /** Such as `unreadable`, `newer-format`, `puzzle-changed` or `stale-handle`. */
  readonly code: string;
  /** Of a pack or a record that cannot be read, from 1. */
  readonly line?: number;
  readonly column?: number;
  /** Why a level cannot start. */
  readonly faults?: string[];
  /** The move of a damaged record that the rules refuse, from 0. */
  readonly index?: number;

  constructor(fault: Fault) {
    super(fault.message);
    this.code = fault.code;
    this.line = fault.line;
    this.column = fault.column;
    this.faults = fault.faults;
    this.index = fault.index;
  }
}
