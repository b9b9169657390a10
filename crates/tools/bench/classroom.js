// The classroom beside the bare compiler: one Run, a class's Runs at once, their bytes, a full room, a restart.
// `classroom.js [EDITS] [STUDENTS]`. It reads the server's memory from /proc.

import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { LAPTOP, launch } from "../browser_tests/support/browser.js";
import { Classroom, HOST, MAP_HOST, press, run, settled, warmUpWith, write } from "../browser_tests/support/classroom.js";
import { ROOT, SCRATCH } from "../browser_tests/support/course.js";
import { Wifi } from "./wifi.js";

const [EDITS = 30, STUDENTS = 300] = process.argv.slice(2).map(Number);
const LESSON = "jumpy_part4";
const RUNS = 7;
const MEGABITS = 20;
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

/** @type {Map<string, string>} By token, the module that a page would have. */
const lastModules = new Map();

/**
 * @param {Classroom} room
 * @param {string} token
 */
async function editAndRun(room, token, port = room.port) {
  const { version } = await room.call(token, "GET", "crates/game");
  await room.call(token, "PUT", "crates/game", { version, files: { "src/main.rs": newEdit() } });
  const { module } = await room.call(token, "POST", "crates/game/build");
  const since = lastModules.get(token)?.replace(/.*\//, "?since=") ?? "";
  lastModules.set(token, module);
  const response = await fetch(`http://127.0.0.1:${port}${module}${since}`, { headers: { Authorization: `Bearer ${token}` } });
  if (!response.ok || !(await response.arrayBuffer())) throw new Error("an edit did not compile");
}

/**
 * @param {Classroom} room
 * @param {Wifi} wifi
 */
async function measureBytes(room, wifi) {
  const browser = await launch(MAP_HOST);
  const [page, top] = [await browser.newPage(LAPTOP), `http://${HOST}:${wifi.port}/`];
  /** @type {(name: string, work: () => Promise<unknown>) => Promise<void>} */
  const report = async (name, work) => console.log(`- ${name}: ${(await wifi.kilobytesOf(work)).toFixed(1)} KB`);
  await report("joining, the first lesson's page, its first exercise and one Run", async () => {
    await page.goto(`${top}join/${room.code}`);
    await page.getByLabel("Your name").fill("Counted");
    await press(page, "Join");
    await page.getByRole("link", { name: "Open the course" }).click();
    await page.waitForLoadState("networkidle");
    await page.goto(`${top}lessons/0-warm-up.html`, { waitUntil: "networkidle" });
    await page.locator("[data-exercise] a").first().click();
    await settled(page);
    await write(page, warmUpWith("self.y += 1;"));
    await run(page);
  });
  await page.goto(`${top}edit/game?from=${LESSON}`);
  await settled(page);
  await write(page, newEdit().replace("black_box(", 'black_box(format!("{:?}", vec![0.5])); drop('));
  await report("a Run after an edit", () => run(page));
  await report("a Run with no edit", () => run(page));
  await page.goto(`http://127.0.0.1:${wifi.port}/teacher/${room.key}`);
  await page.waitForResponse("**/api/class");
  await sleep(PAUSE_MS);
  await report("the board's poll", () => page.waitForResponse("**/api/class").then(() => sleep(500)));
  await browser.close();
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
 * @param {Wifi} wifi
 */
async function measureClass(room, compile, wifi) {
  let left = EDITS;
  const core = async () => {
    while (left-- > 0) await compile();
  };
  const floor = await timed(() => Promise.all(Array.from({ length: availableParallelism() }, core)));
  const tokens = await joinMany(room, 0, EDITS);
  const ours = await timed(() => Promise.all(tokens.map((token) => editAndRun(room, token))));
  compare(`${EDITS} edits at once; as many calls of rustc`, ours, floor);
  await sleep(3 * PAUSE_MS);
  wifi.megabits = MEGABITS;
  const overWifi = await timed(() => Promise.all(tokens.map((token) => editAndRun(room, token, wifi.port))));
  wifi.megabits = Infinity;
  compare(`Their next edits, through ${MEGABITS} Mbit/s; the same calls`, overWifi, floor);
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
await room.built();
try {
  console.log("| Ours; the floor | Classroom | Floor | Ratio |\n|---|---|---|---|");
  await measureRun(room, compile);
  const wifi = await new Wifi().open(room.port);
  await measureClass(room, compile, wifi);
  await measureBytes(room, wifi);
  await measureFullRoom(room);
} finally {
  await room.close();
}
