// One device that students take turns with, and one server that many devices share.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { after, before, test } from "node:test";
import { launchWithPageCache, watchedPage } from "./support/browser.js";
import { Classroom, MAP_HOST, press, saved, settled, warmUpWith, write } from "./support/classroom.js";

/** @typedef {import("./support/browser.js").Page} Page */

const EXERCISE = "edit/my_sink_to_floor";
const LESSON = "lessons/3-turtle-jump.html";
const room = new Classroom();
const browser = await launchWithPageCache(MAP_HOST);
// A Mac's terminal has this limit. Here it cannot even be raised.
before(() => room.start("prlimit", "--nofile=256").then(() => room.built()));
after(() => browser.close().then(() => room.close()));

/** @type {(page: Page) => Promise<string>} */
const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

/** @param {Page} page */
async function signOut(page) {
  await press(page, "Not you?");
  await page.locator("dialog").getByRole("button", { name: "Sign out" }).click();
}

/**
 * Opens the exercise, and types a line that does not get through.
 * @param {Page} page
 */
async function typeUnsent(page) {
  await page.goto(room.address(EXERCISE));
  await settled(page);
  await page.route("**/api/crates/*", (route) => route.abort());
  await write(page, warmUpWith("// unsent"));
  await page.getByText("kept in this browser").waitFor();
}

test("signing out sends what is typed, ends the token, and clears every tab and Back", async (t) => {
  const page = await watchedPage(t, browser);
  await room.join(page, "Ana");
  const token = await page.evaluate(() => Object.entries(localStorage).find(([name]) => name.startsWith("classroom/token"))?.[1]);
  await typeUnsent(page);

  const other = await page.context().newPage();
  await other.goto(room.address(LESSON));
  await press(other, "Continue as Ana");
  await other.locator(".classroom-vote input").first().fill("my own guess");
  await other.evaluate(() => addEventListener("pageshow", () => sessionStorage.setItem("from-cache", "yes")));
  await other.getByRole("link", { name: "Ana · My work" }).click();
  await other.getByText("Hello, Ana").waitFor();
  await signOut(other);

  for (const tab of [page, other]) await tab.getByLabel("Your name").waitFor();
  assert.equal(room.read("Ana/my_sink_to_floor/src/main.rs"), warmUpWith("// unsent"));
  await assert.rejects(room.call(token, "GET", "me"), /not signed in/);
  assert.doesNotMatch(await stored(page), new RegExp(`unsent|${token}`));

  await other.evaluate(() => history.back());
  await other.getByRole("link", { name: "Join", exact: true }).waitFor();
  assert.match(await stored(other), /from-cache/);
  assert.equal(await other.locator(".classroom-vote, #whose-work").count(), 0);
});

test("text that cannot be sent is deleted only after the student is told", async (t) => {
  const page = await watchedPage(t, browser);
  await room.join(page, "Ben");
  await typeUnsent(page);
  await signOut(page);
  await page.getByText("has not reached the teacher's computer").waitFor();
  assert.match(await stored(page), /unsent/);
  await press(page, "Delete that text, and sign out");
  await page.getByLabel("Your name").waitFor();
  assert.doesNotMatch(await stored(page), /unsent|classroom.token/);
});

test("the class's address asks who it is, and the personal code is not shown again", async (t) => {
  const page = await watchedPage(t, browser);
  const code = await room.join(page, "Cy");
  await page.getByRole("link", { name: "Open the course" }).click();
  await page.getByRole("link", { name: "Cy · My work" }).waitFor();
  await page.evaluate(() => history.back());
  await page.getByText("Hello, Cy").waitFor();
  assert.ok(!(await page.content()).includes(code));

  await page.goto(room.address(EXERCISE));
  await saved(page);
  await page.goto(room.address(`join/${room.code}`));
  await page.getByRole("button", { name: "Continue as Cy" }).waitFor();
  assert.doesNotMatch(await page.locator("body").innerText(), new RegExp(`${code}|floor`));
  await press(page, "Not you?");
  await page.getByLabel("Your name").fill("Di");
  await press(page, "Join");
  await page.getByText("Hello, Di").waitFor();
});

test("fifty devices that each leave six connections open are all answered, and idle ones are closed", async () => {
  /** @type {Promise<unknown>[]} */
  const closings = [];
  for (let n = 0; n < 50 * 6; n++) {
    const socket = connect(room.port, "127.0.0.1");
    closings.push(once(socket, "close"));
    socket.write("GET /join/ HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n");
    assert.match(String(await once(socket, "data")), /^HTTP\/1.1 200/);
  }
  const { token } = await room.call("", "POST", "join", { code: room.code, name: "Ed" });
  await room.call(token, "POST", "crates", { name: "game", from: "jumpy_part1" });
  assert.equal((await room.call(token, "POST", "crates/game/build")).ok, true);
  await Promise.all(closings);
});
