// The classroom beside the bare compiler: one Run, a class's Runs at once, a full room, a restart.
// `classroom.js [EDITS] [STUDENTS]`. It reads the server's memory from /proc.

import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { LAPTOP, launch } from "../browser_tests/support/browser.js";
import { Classroom, MAP_HOST, settled, write } from "../browser_tests/support/classroom.js";
import { ROOT, SCRATCH } from "../browser_tests/support/course.js";

const [EDITS = 30, STUDENTS = 300] = process.argv.slice(2).map(Number);
const LESSON = "jumpy_part4";
const RUNS = 7;
const TARGET = "wasm32-unknown-unknown";
/** As a student looks at the result, and the server marks it. */
const PAUSE_MS = 5000;

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @type {(name: string, ours: number, floor: number) => void} */
const compare = (name, ours, floor) =>
  console.log(`| ${name} | ${ours.toFixed(0)} ms | ${floor.toFixed(0)} ms | ${(ours / floor).toFixed(2)} |`);

const source = (/** @type {string} */ name) => readFileSync(join(ROOT, "crates", LESSON, "src", name), "utf8");
let edits = 0;
/** No two are the same, so none is served from what the server keeps. */
const newEdit = () => source("main.rs").replace("fn main() {", `$&\n    std::hint::black_box(${++edits});`);

/** Returns a function that compiles a new edit with one plain call of rustc, against the server's `common`. */
function bareCompiler() {
  const built = join(ROOT, "target", TARGET, "web");
  const rustc = join(execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim(), "bin/rustc");
  const flags = ["--edition=2024", `--target=${TARGET}`, "-Cstrip=symbols", `-Ldependency=${built}/deps`];
  return () => {
    const [text, cwd] = [newEdit(), join(SCRATCH, "bare", String(edits))];
    mkdirSync(cwd, { recursive: true });
    for (const [, name] of text.matchAll(/^mod (\w+);/gm)) writeFileSync(join(cwd, `${name}.rs`), source(`${name}.rs`));
    writeFileSync(join(cwd, "main.rs"), text);
    return promisify(execFile)(rustc, ["main.rs", ...flags, `--extern=common=${built}/libcommon.rlib`], { cwd });
  };
}

/**
 * @param {Classroom} room
 * @param {() => Promise<unknown>} compile
 */
async function measureRun(room, compile) {
  const browser = await launch(MAP_HOST);
  const page = await browser.newPage(LAPTOP);
  await room.join(page, "Timed");
  await page.goto(room.address(`edit/game?from=${LESSON}`));
  await settled(page);
  const [runs, compiles, openings] = /** @type {number[][]} */ ([[], [], []]);
  for (let n = 0; n < RUNS; n++) {
    await write(page, newEdit());
    runs.push(await page.evaluate(timeOfRun));
    await sleep(PAUSE_MS);
  }
  await page.close();
  for (let n = 0; n < RUNS; n++) {
    compiles.push(await timed(compile));
    const player = await browser.newPage(LAPTOP);
    await player.goto(room.address(`play/${LESSON}.html#lab`));
    openings.push(await (await player.waitForFunction(() => "game" in window && performance.now())).jsonValue() || 0);
    await player.close();
  }
  await browser.close();
  compare("From Run to the new picture; rustc and opening a player", median(runs), median(compiles) + median(openings));
}

/**
 * Runs in the page, which is busy until the new game has drawn.
 * @returns {Promise<number>}
 */
function timeOfRun() {
  const start = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true }));
  return new Promise((resolve) => {
    new MutationObserver(() => resolve(performance.now() - start)).observe(document.body, { attributes: true });
  });
}

/**
 * @param {Classroom} room
 * @param {string} token
 */
async function editAndRun(room, token) {
  await room.call(token, "PUT", "crates/game", { version: 1, files: { "src/main.rs": newEdit() } });
  const { module } = await room.call(token, "POST", "crates/game/build");
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(`http://127.0.0.1:${room.port}${module}`, { headers });
  if (!response.ok || !(await response.arrayBuffer())) throw new Error("an edit did not compile");
}

/** @type {(room: Classroom, first: number, count: number) => Promise<string[]>} */
async function joinMany(room, first, count) {
  const tokens = [];
  for (let n = first; n < first + count; n++) {
    const { token } = await room.call("", "POST", "join", { code: room.code, name: `Student ${n}` });
    await room.call(token, "POST", "crates", { name: "game", from: LESSON });
    tokens.push(token);
  }
  return tokens;
}

/**
 * @param {Classroom} room
 * @param {() => Promise<unknown>} compile
 */
async function measureClass(room, compile) {
  let left = EDITS;
  const core = async () => {
    while (left-- > 0) await compile();
  };
  const floor = await timed(() => Promise.all(Array.from({ length: availableParallelism() }, core)));
  const tokens = await joinMany(room, 0, EDITS);
  const ours = await timed(() => Promise.all(tokens.map((token) => editAndRun(room, token))));
  compare(`${EDITS} edits at once; as many calls of rustc`, ours, floor);
}

/** @param {Classroom} room */
async function measureFullRoom(room) {
  const tokens = await joinMany(room, EDITS, STUDENTS - EDITS);
  const waits = [];
  let isBusy = true;
  const running = Promise.all(tokens.slice(0, EDITS).map((token) => editAndRun(room, token))).finally(() => (isBusy = false));
  while (isBusy) waits.push(await timed(() => room.call(room.key, "GET", "class")).finally(() => sleep(500)));
  await running;
  const [, kilobytes] = readFileSync(`/proc/${room.server?.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/) ?? [];
  console.log(`\nWith ${STUDENTS} students, and ${EDITS} builds at once:`);
  console.log(`- the server's memory, at most: ${(Number(kilobytes) / 1000).toFixed(0)} MB`);
  console.log(`- the board's slowest answer: ${Math.max(...waits).toFixed(0)} ms`);
  await room.stop();
  console.log(`- a second start: ${(await timed(() => room.start())).toFixed(0)} ms`);
}

const [compile, room] = [bareCompiler(), new Classroom()];
await room.start();
try {
  console.log("| Ours; the floor | Classroom | Floor | Ratio |\n|---|---|---|---|");
  await measureRun(room, compile);
  await measureClass(room, compile);
  await measureFullRoom(room);
} finally {
  await room.close();
}
