// Every program moves in the browser exactly as it does on the desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch, watchedPage } from "./support/browser.js";
import { allPrograms, busyReplay, desktopTrace, docsReplay } from "./support/course.js";
import { pageOf, share, studentCrate } from "./support/course.js";
import { linkTo, open, settle, trace } from "./support/player.js";

const FRAMES = 900;
const programs = allPrograms();
share(...programs);
const browser = await launch();
after(() => browser.close());

test("every program gives the desktop's trace, and shows the lab", async (t) => {
  assert.ok(programs.includes("ball_1_stuck") && programs.includes("doodle_jump"));
  const page = await watchedPage(t, browser);
  const replay = busyReplay(FRAMES);
  for (const name of programs) {
    await open(page, linkTo(pageOf(name), replay, `at=${FRAMES}&lab`));
    await settle(page);
    assert.equal(await trace(page), desktopTrace(name, replay), name);
    assert.equal(await page.locator("#message-text").textContent(), "", name);
  }
});

test("so does a long climb in Doodle Jump", async (t) => {
  const page = await watchedPage(t, browser);
  const replay = docsReplay("doodle_climb");
  await open(page, linkTo(pageOf("doodle_jump"), replay, "pause=0"));
  assert.equal(await trace(page), desktopTrace("doodle_jump", replay));
});

test("dice that are thrown in `update` show the faces that the desktop's tests expect", async (t) => {
  const page = await watchedPage(t, browser);
  await open(page, `${share(studentCrate("dice"))[0]}#seed=7&at=1`);
  assert.match(await trace(page), /\n1,2902062474,524170081,/);
});

test("jumpy_part4 is at most 300 KB, gzipped", () => {
  const size = gzipSync(readFileSync(new URL(share("jumpy_part4")[0]))).length;
  assert.ok(size <= 300_000, `${size} bytes`);
});
