// Replays a transcript, in Node or in a browser.

/** Throws at the first reply that differs. Returns each request's milliseconds. */
export function replay(gridwright, transcript) {
  const entries = transcript.split("\u001e");
  const times = [];
  for (let at = 0; at + 1 < entries.length; at += 2) {
    const start = performance.now();
    const reply = gridwright.call(entries[at]);
    times.push([entries[at], performance.now() - start]);
    if (reply !== entries[at + 1]) {
      throw new Error(`${entries[at].slice(0, 80)}\ngave ${reply}\nand not ${entries[at + 1]}`);
    }
  }
  if (times.length < 1000) {
    throw new Error("the transcript is cut short");
  }
  return times;
}
