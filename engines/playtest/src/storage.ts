/** The browser's storage, or memory where a file may not use it or it is full. */

const unsaved = new Map<string, unknown>();

/** Whether something will be forgotten when the page is closed. */
export function isForgetful(): boolean {
  return unsaved.size > 0;
}

/** What was saved under `key`, over the `defaults`. */
export function load<T extends object>(key: string, defaults: T): T {
  try {
    const saved = unsaved.get(key) ?? (JSON.parse(localStorage.getItem(key) ?? "{}") as unknown);
    return { ...defaults, ...(saved as Partial<T>) };
  } catch {
    unsaved.set(key, defaults);
    return defaults;
  }
}

export function save(key: string, value: object): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
