// Sharing a student's own game.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { after, test } from "node:test";
import { PHONE, launch, watchedPage } from "./support/browser.js";
import { ROOT, SCRATCH, course, pageOf, share, studentCrate } from "./support/course.js";
import { click, frames, linkTo, message, open, padsOf, saved } from "./support/player.js";
import { trace, untilFrames } from "./support/player.js";

const MODULE = `${ROOT}target/wasm32-unknown-unknown/web/students_game.wasm`;
const [game] = share(studentCrate("students_game"));
const browser = await launch();
after(() => browser.close());

test("its title stays text, and it has SDL's rectangles", async (t) => {
  const page = await watchedPage(t, browser);
  const run = 'frames = 2\nevents = [{ frame = 2, keys = ["s"] }]';
  await open(page, linkTo(game, run, "at=2"));
  assert.equal(await page.title(), "</title><script>alert(1)</script> & 球");
  assert.equal(await trace(page), "frame,x,y,vx,vy,score\n1,20,270,0,0,1\n2,20,273,0,3,2\n");
});

test("the file does not say where it was made", () => {
  const module = readFileSync(MODULE);
  assert.ok(module.includes("src/main.rs") && !module.includes(ROOT));
  assert.ok(!readFileSync(new URL(game)).includes(ROOT));
});

test("it gets a button for each key, however late it asks, and both players get theirs", async (t) => {
  const page = await watchedPage(t, browser, PHONE);
  await open(page, `${game}#at=0`);
  assert.deepEqual(await padsOf(page), ["W S", "Left Shift ↓ ↑"]);
  await open(page, `${game}#at=1001`);
  assert.deepEqual(await padsOf(page), ["W S", "X Left Shift ↓ ↑"]);
});

test("a panic shows its message, line and frame, and offers the replay", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, `${game}#set=bug=1`);
  const report = /update panicked at frame 30:\na <b>bug<\/b> in update\nsrc\/main.rs:\d+/;
  assert.match(await message(page), report);
  const replay = await saved(page, "save_replay");
  assert.match(replay, /frames = 30\n[^]*bug = 1/);

  await click(page, "frame_before");
  assert.ok(await page.isHidden("#message"));
  assert.equal(await frames(page), 29);
  await page.keyboard.press(".");
  assert.match(await message(page), report);
});

test("so does any other kind of panic, and the page then works again", async (t) => {
  const page = await watchedPage(t, browser);
  const reports = {
    2: /draw panicked at frame 30:\na bug in draw/,
    3: /new panicked at frame 0:\na bug in new/,
    4: /update panicked at frame 30:\nattempt to subtract with overflow/,
    5: /update panicked at frame 30:\n.*call itself forever/,
  };
  for (const [bug, report] of Object.entries(reports)) {
    await open(page, `${game}#set=bug=${bug}&at=30`);
    assert.match(await message(page), report);
    await page.evaluate(() => (location.hash = "at=40"));
    await untilFrames(page, 40);
  }
});

test("an endless loop is stopped, and the page then works again", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, `${game}#set=bug=6&at=30`);
  assert.match(await message(page), /stopped at frame 30\. Look for a loop that never ends/);
  await page.evaluate(() => (location.hash = "at=40"));
  await untilFrames(page, 40);
});

test("the high score is kept, but only from a run that counts", async (t) => {
  const page = await watchedPage(t, browser);
  const kept = () => page.evaluate(() => localStorage.getItem(`how-games-move/students_game@${location.pathname}`));
  for (const [fields, best] of [["pause=8", null], ["pause=4", "8"], ["at=500", "8"], ["", "8"]]) {
    await open(page, `${game}#${fields}`);
    assert.equal(await kept(), best);
    await untilFrames(page, Number(fields?.split("=")[1] ?? 0));
  }
});

test("two games of one name have a high score each, and both start from an older player's", async (t) => {
  const page = await watchedPage(t, browser);
  const other = pathToFileURL(`${SCRATCH}/students_game.html`);
  copyFileSync(new URL(game), other);
  await open(page, `${game}#at=0`);
  await page.evaluate(() => localStorage.setItem("how-games-move/students_game", "6"));
  for (const [address, frame] of [[game, 9], [other.href, 5], [other.href, 7]]) {
    await open(page, `${address}#pause=${frame}`);
    await untilFrames(page, Number(frame));
    await page.evaluate(() => dispatchEvent(new Event("pagehide")));
    const scores = await page.evaluate(() => Object.values(localStorage).sort());
    assert.deepEqual(scores, frame === 7 ? ["6", "7", "9"] : ["6", "9"]);
  }
});

test("in a sandboxed frame, a player takes its program from its parent, and reports to it", async (t) => {
  const page = await watchedPage(t, browser);
  const empty = gzipSync("").toString("base64");
  const html = readFileSync(new URL(game), "utf8").replace(/(?<=id="program"[^>]*>)[^<]*/, empty);
  writeFileSync(`${SCRATCH}/empty.html`, html);
  writeFileSync(`${SCRATCH}/parent.html`, '<iframe sandbox="allow-scripts"></iframe>');
  await page.goto(pathToFileURL(`${SCRATCH}/parent.html`).href);
  const heard = await page.evaluate(async (base64) => {
    /** @type {(type: string) => Promise<{text: string, link: string}>} */
    const next = (type) =>
      new Promise((done) => addEventListener("message", ({ data }) => data.type === type && done(data)));
    document.querySelector("iframe")?.setAttribute("src", "empty.html");
    await next("ready");
    const module = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer;
    window[0].postMessage({ type: "program", module, link: "set=bug=1" }, "*");
    const [, panic] = await Promise.all([next("started"), next("panic")]);
    window[0].postMessage({ type: "handover" }, "*");
    return [panic.text, (await next("handover")).link];
  }, readFileSync(MODULE).toString("base64"));
  assert.match(heard.join("\n"), /a <b>bug<\/b> in update[^]*at=29/);
});

test("a crate that uses SDL or the system's random numbers is told why it cannot be shared", () => {
  /** @type {(name: string, cause: RegExp) => void} */
  const assertRefused = (name, cause) => {
    const { status, stderr } = course("share", name);
    assert.equal(status, 2);
    assert.match(stderr, cause);
    assert.equal(stderr.trim().split("\n").length, 1);
  };
  assertRefused("ball_0_window", /uses the `sdl2` crate directly/);
  assertRefused(studentCrate("stopwatch", 'sdl2 = "0.38"'), /uses the `sdl2` crate directly/);
  assertRefused(studentCrate("stopwatch", 'rand = "0.10"'), /frame\.random\(\)/);
});

test("a game that reads the clock is warned of, and no other is", async (t) => {
  assert.doesNotMatch(course("share", studentCrate("students_game")).stderr, /std::time/);
  assert.match(course("share", studentCrate("stopwatch")).stderr, /warning: .*`std::time`/);
  const page = await watchedPage(t, browser);
  await open(page, pageOf("stopwatch"));
  assert.match(await message(page), /time not implemented/);
});
