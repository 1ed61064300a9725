// node bundle.js LICENCE… prints the page with its styles, its script and those texts in it. The
// export fills in the title and the data.

import { buildSync } from "esbuild";
import { readFileSync } from "node:fs";
import { argv, stdout } from "node:process";

function bundled(entry) {
  // The first browsers with <dialog>.
  const target = ["safari15.4", "chrome98", "firefox98"];
  return buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target,
  }).outputFiles[0].text;
}

const licences = argv.slice(2).map((file) => readFileSync(file, "utf8"));
const notice = [
  "The player in this page is Gridwright's. The levels and pictures are their makers'.\n",
  ...licences,
];
const page = readFileSync("src/page.html", "utf8")
  .replace("<!--licences-->", () => `<!--\n${notice.join("\n")}-->`)
  .replace("<!--style-->", () => `<style>${bundled("src/styles/index.css")}</style>`)
  .replace("<!--script-->", () => `<script>${bundled("src/main.ts")}</script>`);
stdout.write(page);
