// One teacher, two classes at one address, and three periods with a restart between them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { after, test } from "node:test";
import { launch, watchedPage } from "./support/browser.js";
import { Classroom, MAP_HOST, SINKING, check, downloaded, gameFrame, press, settled, warmUpWith, write } from "./support/classroom.js";

/** @typedef {import("./support/browser.js").Page} Page */

const [red, blue] = [new Classroom(), new Classroom()];
const browser = await launch(MAP_HOST);
after(() => Promise.all([browser.close(), red.close(), blue.close()]));

/** @type {(board: Page, room: Classroom) => Promise<void>} Starts its server, in the place of the other's. */
async function nextPeriod(board, room) {
  await board.goto("about:blank");
  await Promise.all([red.stop(), blue.stop()]);
  const isNew = !room.key;
  room.port = red.port;
  await room.start();
  await board.goto(`http://127.0.0.1:${room.port}/teacher/${isNew ? room.key : ""}`);
}

/** @type {(board: Page, view: string) => Promise<void>} */
const open = (board, view) => board.getByRole("link", { name: view }).click();

/** @type {(page: Page, label: string) => Promise<void>} */
async function confirm(page, label) {
  await page.locator("dialog").getByRole("button", { name: label, exact: true }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** @type {(board: Page, name: string) => Promise<void>} */
async function nameClass(board, name) {
  await open(board, "Students");
  await press(board, "Rename the class");
  await board.getByLabel("New name").fill(name);
  await confirm(board, "Rename");
}

/** @type {(board: Page, file: string) => Promise<void>} */
async function compareWithDownload(board, file) {
  await open(board, "Students");
  const path = await downloaded(board, () => press(board, "Marks as CSV"));
  assert.equal(basename(path), file);
  const [columns, ...rows] = readFileSync(path, "utf8").trim().split(/\r?\n/).map((line) => line.split(","));
  await board.reload();
  await open(board, "Progress");
  await board.getByLabel("Exercises").selectOption("in use");
  const names = await board.locator("thead th").evaluateAll((all) => all.map((it) => it.getAttribute("title") ?? ""));
  const cells = await board.locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.querySelectorAll("td")].map((it) => it.title.split("\n")[0])));
  /** @type {Record<string, string>} */
  const words = { Passed: "pass", Failing: "fail", "Does not compile": "does not compile", Started: "", "Not started": "" };
  const exercises = columns.slice(2, columns.findIndex((it) => ["mark", "comment", "notes"].includes(it)));
  const shown = cells.map((row) => exercises.map((name) => words[row[names.indexOf(name)] ?? "Not started"]));
  assert.deepEqual(rows.map((row) => row.slice(2, 2 + exercises.length)), shown);
}

test("a teacher sets work, answers it, shows a game and takes marks, in two classes", async (t) => {
  const [board, pupil] = [await watchedPage(t, browser), await watchedPage(t, browser)];
  await nextPeriod(board, red);
  await nameClass(board, "<b>Red");
  await open(board, "Progress");
  await press(board, "Choose today's work");
  await board.getByLabel("A period of the teaching plan").selectOption({ index: 1 });
  await confirm(board, "Save");
  await red.join(pupil, "Ana");
  await pupil.getByText("<b>Red").waitFor();
  await pupil.locator("section", { hasText: "Today's work" }).getByRole("link", { name: "Down to the floor" }).click();
  await settled(pupil);
  await write(pupil, warmUpWith(SINKING));
  await check(pupil);
  for (let n = 1; n < 30; n++) {
    const { token } = await red.call("", "POST", "join", { code: red.code, name: `Student ${n}` });
    const name = ["my_sink_to_floor", "my_warm_up", "my_slide_in"][n % 3];
    await red.call(token, "POST", "crates", { name, from: "warm_up" });
    const files = { "src/main.rs": warmUpWith(["// nothing", "self.y += 5;", "}", SINKING][n % 4]) };
    await red.call(token, "PUT", `crates/${name}`, { version: 1, files });
  }

  await pupil.goto("about:blank");
  await nextPeriod(board, blue);
  await nameClass(board, "Blue");
  await blue.begin(pupil, "Ben");
  await write(pupil, warmUpWith("self.y += 1;"));
  await check(pupil);
  await compareWithDownload(board, "Blue-marks.csv");

  await pupil.goto("about:blank");
  await nextPeriod(board, red);
  await board.getByRole("rowheader", { name: "Student 9" }).waitFor();
  assert.equal(await board.getByLabel("Exercises").inputValue(), "today");
  assert.ok(await board.locator(".scrolls").evaluate((it) => it.scrollHeight <= it.clientHeight));
  await pupil.goto(red.address("edit/my_sink_to_floor"));
  await press(pupil, "Continue as Ana");
  await settled(pupil);

  const cell = board.locator("tr", { hasText: "Ana" }).locator("td.passed a");
  const [work] = await Promise.all([board.context().waitForEvent("page"), cell.click()]);
  await press(work, "Comment");
  await work.getByLabel("What the student will read").fill("<i>Neat");
  await work.getByLabel("A mark").fill("9");
  await confirm(work, "Save");
  await pupil.locator("#comment").getByText("<i>Neat").waitFor();
  await press(work, "Put it in the gallery");
  await confirm(work, "Show");
  await work.close();
  await pupil.getByRole("link", { name: "My work" }).click();
  await press(pupil, "Play");
  const game = await gameFrame(pupil);
  await game.waitForFunction(() => origin === "null" && Reflect.get(window, "game").trace().includes("\n20,40,120"));
  await compareWithDownload(board, "_b_Red-marks.csv");

  await open(board, "Students");
  await board.locator("li", { hasText: "Student 29" }).getByRole("button", { name: "Merge" }).click();
  await board.getByLabel("Is the same student as").selectOption("Ana");
  await confirm(board, "Merge");
  await press(board, "Sheet of codes");
  assert.equal(await board.locator("#sheet .secret").count(), 29);
  await press(board, "Close");
  await press(board, "Sign everybody out");
  await confirm(board, "Sign out");
  await pupil.reload();
  await pupil.getByLabel("Your personal code").waitFor();
});

test("a token that a browser kept without its class still signs its student in", async (t) => {
  await blue.stop();
  if (!red.server) await red.start();
  const { token } = await red.call("", "POST", "join", { code: red.code, name: "Old" });
  const page = await watchedPage(t, browser);
  await page.goto(red.address("join/"));
  await page.evaluate((token) => localStorage.setItem("classroom/token", token), token);
  await page.reload();
  await page.getByRole("button", { name: "Continue as Old" }).waitFor();
});
