// The course on the desktop: its programs, and `cargo course`. prepare.sh has built them.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const SCRATCH = join(ROOT, "target/browser-tests");
mkdirSync(SCRATCH, { recursive: true });

/**
 * `cargo course`, started directly: the Rust on PATH may be another, and would build it again.
 * @param {string[]} words
 */
export function course(...words) {
  const program = words[0] === "share" ? "course-share" : "course";
  return spawnSync(join(ROOT, "target/debug", program), words, { cwd: ROOT, encoding: "utf8" });
}

/**
 * Shares programs, and gives the address of each one's page. A program that is shared alone is made
 * smaller, which takes several seconds.
 * @param {string[]} names
 */
export function share(...names) {
  const { status, stderr } = course("share", ...names);
  if (status !== 0) throw new Error(stderr);
  return names.map((name) => pageOf(name.split("/").at(-1) ?? name));
}

/** @param {string} name */
export function pageOf(name) {
  return pathToFileURL(join(ROOT, "target/share", `${name}.html`)).href;
}

/** Every lesson, draft and starter that runs on `common`. */
export function allPrograms() {
  const names = course("list").stdout.match(/(?<=^ {2})\w+/gm) ?? [];
  return names.filter((name) => name !== "ball_0_window" && !name.includes("sdl"));
}

/**
 * The trace of a headless run on the desktop.
 * @param {string} name
 * @param {string} replay
 * @param {string[]} flags
 */
export function desktopTrace(name, replay, ...flags) {
  const file = join(SCRATCH, `${process.pid}.toml`);
  writeFileSync(file, replay);
  const program = ["target/debug", "target/debug/examples"]
    .map((folder) => join(ROOT, folder, name))
    .find(existsSync);
  const words = ["--headless", "--replay", file, "--trace", "-", ...flags];
  return execFileSync(program ?? name, words, { encoding: "utf8", stdio: "pipe" });
}

/** @param {string} name */
export function docsReplay(name) {
  return readFileSync(join(ROOT, "docs/replays", `${name}.toml`), "utf8");
}

/**
 * Six changes of key a second, the same ones each time.
 * @param {number} frames
 */
export function busyEvents(frames) {
  const choices = [["left"], ["right"], ["left", "space"], ["right", "space"], ["right", "up"]];
  let random = 1;
  return Array.from({ length: Math.ceil(frames / 10) }, (_, n) => {
    random = (random * 48271) % 2147483647;
    return { frame: 10 * n + 1, keys: choices[random % choices.length] };
  });
}

/** @param {number} frames */
export function busyReplay(frames) {
  const lines = busyEvents(frames).map(
    ({ frame, keys }) => `{ frame = ${frame}, keys = ${JSON.stringify(keys)} },\n`,
  );
  return `seed = 7\nframes = ${frames}\nevents = [\n${lines.join("")}]\n`;
}

/**
 * Makes a student's crate out of a file in games/ or in common's examples, and gives its folder.
 * @param {string} name
 * @param {string} [dependencies]
 */
export function studentCrate(name, dependencies = "") {
  const folder = join(SCRATCH, name);
  mkdirSync(join(folder, "src"), { recursive: true });
  const manifest = `[package]
name = "${name}"
edition = "2024"
[workspace]
[dependencies]
common = { path = "../../../crates/common" }
${dependencies}`;
  writeFileSync(join(folder, "Cargo.toml"), manifest);
  copyFileSync(join(ROOT, "Cargo.lock"), join(folder, "Cargo.lock"));
  const [own, example] = ["tools/browser_tests/games", "common/examples"].map((it) => join(ROOT, "crates", it, name));
  const code = readFileSync(`${existsSync(`${own}.rs`) ? own : example}.rs`);
  if (existsSync(`${example}.png`)) copyFileSync(`${example}.png`, join(folder, `src/${name}.png`));
  const main = join(folder, "src/main.rs");
  // Writing the same code again would make cargo build it again.
  if (!existsSync(main) || !code.equals(readFileSync(main))) writeFileSync(main, code);
  return folder;
}
