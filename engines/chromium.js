// Starts the Chromium that is on the path, or that CHROMIUM names, for the tests.

import { execFileSync } from "node:child_process";
import { env } from "node:process";
import { chromium } from "playwright-core";

export function launchChromium() {
  const executablePath = env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
