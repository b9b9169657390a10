// Two students and a teacher, from joining to the marks.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, watchedPage } from "./support/browser.js";
import { Classroom, HOST, MAP_HOST, SINKING, TABLET, warmUpWith } from "./support/classroom.js";
import { check, chooseFromMenu, code, downloaded, gameFrame, place, press, run, saved, settled, write } from "./support/classroom.js";
import { ROOT } from "./support/course.js";
import { launchFirefox, watchedPuppeteerPage } from "./support/puppeteer.js";

/** @typedef {import("./support/browser.js").Page} Page */

const EXERCISE = "edit/my_sink_to_floor";
const room = new Classroom();
const browser = await launch(MAP_HOST);
before(() => room.start().then(() => room.built()));
after(() => browser.close().then(() => room.close()));

/**
 * A new student, with the exercise open.
 * @param {import("node:test").TestContext} t
 * @param {string} name
 * @param {import("./support/browser.js").Device} [device]
 */
async function student(t, name, device) {
  return room.begin(await watchedPage(t, browser, device), name);
}

test("a student goes from the lesson's page, through an error and a failure, to the next exercise", async (t) => {
  const page = await watchedPage(t, browser);
  await room.join(page, "Ana");
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.goto(room.address("lessons/0-warm-up.html"));
  await page.locator("[data-exercise=sink_to_floor]").getByRole("link", { name: "Edit here" }).click();
  await settled(page);
  assert.match(await page.locator("#task").innerText(), /floor|bottom/);

  await write(page, warmUpWith("self.y += SQUARE_SIZE;"));
  const oldGame = await gameFrame(page);
  await run(page);
  assert.match(await page.locator("#result").innerText(), /as i32[^]*Read about it[^]*error\[E0/);
  assert.match(await page.locator("#mirror > .error").innerText(), /SQUARE_SIZE;/);
  assert.equal(await gameFrame(page), oldGame);

  await write(page, warmUpWith("self.y += 1;"));
  assert.match(await check(page), /Failing[^]*Expected:/);
  const [frame, , y] = await place(page);
  assert.equal(y, 100 + frame);
  assert.ok(y > 360);

  await write(page, warmUpWith(SINKING));
  await run(page);
  await (await gameFrame(page)).waitForFunction(() => /,360,[^\n]*\n$/.test(Reflect.get(window, "game").trace()));
  assert.match(await check(page), /Passed/);
  await page.getByRole("link", { name: /^Next: / }).click();
  await page.waitForURL(/edit\/my_wait_first$/);
  await settled(page);
});

test("printing and panics are shown, and an endless loop freezes nothing, even after a reload", async (t) => {
  const page = await student(t, "Ben");
  await write(page, warmUpWith(`println!("<b>{}", self.x); assert!(self.x < 20, "too far");`));
  await run(page);
  await page.locator("#result").getByText("too far").waitFor();
  await page.locator("#printed").getByText("<b>18").waitFor();

  for (const endless of ["loop {}", "fn f(n: u64) -> u64 { if n < 2 { 1 } else { f(n - 1) ^ f(n - 2) } } f(99);"]) {
    await write(page, warmUpWith(endless));
    await run(page);
    await page.locator("#result").getByText("a loop that never ends").waitFor();
  }
  await page.reload();
  await page.locator("#result").getByText("a loop that never ends").waitFor();
  await write(page, warmUpWith(SINKING));
  assert.match(await check(page), /Passed/);
  assert.equal(await (await gameFrame(page)).evaluate(() => origin), "null");
});

test("a `main` that starts no game shows what it printed, and says why", async (t) => {
  const page = await student(t, "Bea");
  for (const { ending, why } of [
    { ending: "", why: /must call `common::run`/ },
    { ending: 'panic!("not yet");', why: /main panicked[^]*not yet\nsrc.main.rs:1:/ },
    { ending: "loop {}", why: /a loop that never ends/ },
  ]) {
    await write(page, `fn main() { println!("Hello"); ${ending} }`);
    await run(page);
    await page.locator("#printed").getByText("Hello").waitFor();
    const game = await gameFrame(page);
    assert.match(await game.getByRole("alert").innerText(), why);
    assert.equal(await game.locator("#needs").isVisible(), false);
  }
  await write(page, warmUpWith(SINKING));
  await run(page);
  assert.equal((await place(page)).length, 3);
});

test("one long call is stopped early, but a long run of short ones is played again", async (t) => {
  const page = await student(t, "Bo");
  const turns = "if _frame.held(common::Scancode::Q) { 20_000_000 } else { 200_000 }";
  await write(page, warmUpWith(`let (mut turn, turns) = (0, ${turns}); while turn < turns { turn += 1; }`));
  await run(page);
  const game = await gameFrame(page);

  /** @type {(frames: number, events?: string) => Promise<number>} Returns the frame that it gets to. */
  function open(frames, events = "") {
    const link = `at=${frames}&replay=${encodeURIComponent(`frames=${frames}\nevents=[${events}]`)}`;
    return game.evaluate((link) => {
      dispatchEvent(new MessageEvent("message", { source: parent, data: { type: "open", link } }));
      return Number(new URLSearchParams(Reflect.get(window, "game").link()).get("at"));
    }, link);
  }

  await open(1);
  // Now that it is paused, time passes only when it is read. So a frame takes 10 ms, or 1 s with Q.
  await game.evaluate(() => {
    let time = performance.now();
    performance.now = () => ++time;
  });
  assert.equal(await open(300), 300);
  assert.equal(await open(5, '{frame=5,keys=["q"]}'), 4);
  assert.ok((await open(700)) < 700);
});

test("work outlasts a reload, lost Wi-Fi and a killed server, and continues on another device", async (t) => {
  const page = await student(t, "Cy");
  const onDisk = () => room.read("Cy/my_sink_to_floor/src/main.rs");
  await write(page, warmUpWith("// at once"));
  await page.reload();
  await settled(page);
  assert.equal(onDisk(), warmUpWith("// at once"));

  await page.context().setOffline(true);
  await write(page, warmUpWith("// no Wi-Fi"));
  await page.getByText("kept in this browser").waitFor();
  assert.equal(await page.locator("#save-status").innerText(), "Not saved");
  await page.context().setOffline(false);
  await saved(page);
  assert.equal(onDisk(), warmUpWith("// no Wi-Fi"));

  // The server takes this save, and its answer never arrives.
  await page.route("**/api/crates/*", async (route) => {
    if (route.request().method() !== "PUT" || !room.server) return route.continue();
    const token = (await route.request().allHeaders()).authorization.split(" ")[1];
    await room.call(token, "PUT", "crates/my_sink_to_floor", route.request().postDataJSON());
    await room.stop("SIGKILL");
    await route.abort();
  });
  await write(page, warmUpWith("// answer lost"));
  await page.getByText("kept in this browser").waitFor();
  await write(page, warmUpWith("// no server"));
  await page.unrouteAll();
  await room.start();
  await saved(page);

  const { students } = await room.call(room.key, "GET", "class");
  const other = await watchedPage(t, browser);
  await other.goto(room.address(EXERCISE));
  await other.getByLabel("Your personal code").fill(students.find((/** @type {{ name: string }} */ it) => it.name === "Cy").personal_code);
  await press(other, "Continue");
  await other.getByRole("link", { name: "Continue" }).click();
  await settled(other);
  assert.equal(await code(other), warmUpWith("// no server"));
});

test("two tabs say that they differ, and both versions are kept", async (t) => {
  const one = await student(t, "Di");
  const two = await one.context().newPage();
  await two.goto(room.address(EXERCISE));
  await press(two, "Continue as Di");
  await settled(two);
  await two.route("**/api/crates/*", (route) => route.abort());
  await write(one, warmUpWith("// one"));
  await saved(one);
  await write(two, warmUpWith("// two"));
  await two.getByText("kept in this browser").waitFor();
  await two.unrouteAll();
  await press(two, "Continue with the other");
  await saved(two);
  assert.equal(await code(two), warmUpWith("// one"));

  await chooseFromMenu(two, "Earlier versions");
  await two.getByRole("button", { name: "Look" }).first().click();
  assert.match(await two.locator(".diff").innerText(), /-\s+\/\/ one\n\+\s+\/\/ two/);
  await press(two, "Go back to this version");
  await two.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await code(two), warmUpWith("// two"));
  assert.equal(room.read("Di/my_sink_to_floor/src/main.rs"), warmUpWith("// two"));
});

test("a student adds a file and a picture, sees the changes, takes the game home, and starts again", async (t) => {
  const page = await student(t, "Ed");
  await chooseFromMenu(page, "Pictures and sounds");
  await page.getByLabel("Add your own").setInputFiles(join(ROOT, "assets/player.png"));
  const line = await page.locator(".to-copy").innerText();
  await press(page, "Close");
  await chooseFromMenu(page, "Add a file");
  await page.getByLabel("Its name").fill("../build.rs");
  await press(page, "Add");
  await page.getByText("cannot be written").waitFor();
  await page.getByLabel("Its name").fill("fall");
  await press(page, "Add");
  await page.locator("dialog").waitFor({ state: "detached" });
  await write(page, "pub const SPEED: i32 = 3;");
  await press(page, "main.rs");
  const moving = (await code(page)).replace("self.x += step;", "$& self.y += fall::SPEED;");
  await write(page, moving.replace("screen.clear(Color::WHITE);", `$& ${line}`));

  await chooseFromMenu(page, "Changes");
  assert.deepEqual(await page.locator("dialog").waitFor().then(() => page.locator("dialog h3").allInnerTexts()), ["src/fall.rs", "src/main.rs"]);
  await press(page, "Close");
  const atHome = await watchedPage(t, browser);
  const game = await downloaded(page, () => chooseFromMenu(page, "Download the game"));
  await atHome.goto(`${pathToFileURL(game)}#at=10&replay=frames%3D10`);
  await atHome.waitForFunction(() => Reflect.get(window, "game")?.trace().includes("\n10,20,130"));
  const archive = await downloaded(page, () => chooseFromMenu(page, "Download the crate"));
  assert.ok(readFileSync(archive).includes("my_sink_to_floor/assets/player.png"));
  await press(page, "Close");

  await chooseFromMenu(page, "Start again");
  await page.locator("dialog").getByRole("button", { name: "Start again" }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await page.locator("#tabs button").allInnerTexts(), ["main.rs"]);
  assert.doesNotMatch(room.read("Ed/my_sink_to_floor/src/main.rs"), /fall/);
});

test("a pass stays after starting again, and the student and the teacher can open its version", async (t) => {
  const page = await student(t, "Eva");
  await write(page, warmUpWith(SINKING));
  await check(page);
  await chooseFromMenu(page, "Start again");
  await page.locator("dialog").getByRole("button", { name: "Start again" }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.match(await check(page), /Failing/);
  await chooseFromMenu(page, "The version that passed");
  await page.getByText("is kept as it is").waitFor();
  await settled(page);
  await write(page, "typed");
  assert.equal(await code(page), warmUpWith(SINKING));

  const board = await watchedPage(t, browser);
  await board.goto(`http://127.0.0.1:${room.port}/teacher/${room.key}#progress`);
  const cell = board.locator("tr", { hasText: "Eva" }).locator("td.passed a");
  const [shown] = await Promise.all([board.context().waitForEvent("page"), cell.click()]);
  await shown.locator("#result").getByText("Passed").waitFor();
  assert.equal(await code(shown), warmUpWith(SINKING));
});

test("a page goes on waiting for a slow build, and offers an iPhone the sounds by their endings", async (t) => {
  const page = await student(t, "Eli");
  const build = { ok: false, module: null, messages: [{ level: "error", message: "Late", text: "A late answer" }] };
  await page.route("**/build", (route) => {
    assert.ok(Number(route.request().headers().prefer.replace("wait=", "")) < 60);
    return route.fulfill({ status: 202, json: { later: "/api/replies/one" } });
  });
  await page.route("**/replies/one", (route) => route.fulfill({ status: 202, json: { later: "/api/replies/two" } }));
  await page.route("**/replies/two", (route) => route.fulfill({ json: build }));
  await run(page);
  assert.match(await page.locator("#result").innerText(), /A late answer/);

  await chooseFromMenu(page, "Pictures and sounds");
  const accepted = (await page.getByLabel("Add your own").getAttribute("accept"))?.split(",");
  assert.ok(accepted?.includes(".mp3") && !accepted.includes("audio/*"));
});

test("a tablet has a row of keys, and the pages are in Chinese", async (t) => {
  const page = await student(t, "王玥", { ...TABLET, locale: "zh-CN" });
  await write(page, "a");
  for (const key of [";", "Tab", "(", ")"]) await page.locator("#keys").getByText(key, { exact: true }).tap();
  assert.equal(await code(page), "a;  ()");
  await write(page, warmUpWith("self.y += 1;"));
  await press(page, "检查");
  await page.locator("#result").getByText("未通过").waitFor();
  assert.match(await page.locator("#result p").first().innerText(), /\p{Script=Han}/u);
  await settled(page);
  assert.equal(await (await gameFrame(page)).evaluate(() => document.documentElement.lang.slice(0, 2)), "zh");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), TABLET.viewport.width);
});

test("the teacher sees who is stuck, shows a run and the votes without names, and takes the marks", async (t) => {
  const names = ["<img src=x>Flo", "Gus"];
  const [flo, gus] = [await student(t, names[0]), await student(t, names[1])];
  const board = await watchedPage(t, browser);
  await board.goto(`http://127.0.0.1:${room.port}/teacher/${room.key}`);
  await board.locator("#link").getByText(room.code).waitFor();
  await board.waitForFunction(() => document.querySelector("img")?.naturalWidth);
  assert.ok(!board.url().includes(room.key));

  await board.getByRole("link", { name: "Progress" }).click();
  for (const page of [flo, gus]) {
    await write(page, warmUpWith("self.y += 5;"));
    await check(page);
  }
  const group = board.locator("article", { hasText: names[0] }).filter({ hasText: names[1] });
  assert.match(await group.innerText(), /^\d × Failing[^]*Expected: /);
  const [shown] = await Promise.all([board.context().waitForEvent("page"), group.getByText("Gus").click()]);
  await settled(shown);
  assert.equal(await code(shown), warmUpWith("self.y += 5;"));
  assert.deepEqual(await place(shown), await place(gus));
  assert.doesNotMatch(shown.url() + (await shown.content()), /Gus/);
  await shown.close();

  for (const [page, edition] of /** @type {const} */ ([[flo, ""], [gus, "zh/"]])) {
    await page.goto(room.address(`${edition}lessons/3-turtle-jump.html`));
    await page.locator(".classroom-vote input").first().fill("<i>higher");
    await page.keyboard.press("Enter");
    await page.locator(".classroom-vote [role=status]:not(:empty)").waitFor();
  }
  await board.getByRole("link", { name: "Votes" }).click();
  await board.getByText("Answers: 2").click();
  const question = await flo.locator(".prediction").first().innerText();
  await board.getByRole("heading", { name: question }).waitFor();
  assert.match(await board.locator("#votes li").innerText(), /^<i>higher\s+2$/);
  assert.doesNotMatch(await board.locator("body").innerText(), /Flo|Gus/);

  await board.getByRole("link", { name: "Students" }).click();
  await board.locator("li", { hasText: "Flo" }).getByRole("button", { name: "Rename" }).click();
  await board.getByLabel("New name").fill("Florence");
  await board.keyboard.press("Enter");
  await board.locator("li", { hasText: "Gus" }).getByRole("button", { name: "Remove" }).click();
  await board.locator("dialog").getByRole("button", { name: "Remove" }).click();
  await board.locator("li", { hasText: "Gus" }).waitFor({ state: "detached" });
  const marks = readFileSync(await downloaded(board, () => press(board, "Marks as CSV")), "utf8");
  assert.match(marks, /\nFlorence,0,,,fail,/);
  assert.doesNotMatch(marks, /Gus/);

  await board.getByRole("link", { name: "Invite" }).click();
  await press(board, "Close joining");
  await board.getByText("Joining is closed").waitFor();
  await flo.getByRole("link", { name: "My work" }).click();
  await press(flo, "Sign out");
  await flo.locator("dialog").getByRole("button", { name: "Sign out" }).click();
  await flo.getByLabel("Your name").fill("Hal");
  await flo.getByLabel("Class code").fill(room.code.toLowerCase());
  await press(flo, "Join");
  await flo.getByText("Joining is closed").waitFor();
  await press(board, "Open joining");
  await board.getByRole("button", { name: "Close joining" }).waitFor();
});

test("it works behind an HTTPS proxy, in a folder", async (t) => {
  const FOLDER = "/games/";
  const words = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -keyout - -out -`.split(" ");
  const pem = execFileSync("openssl", words, { stdio: "pipe" });
  const proxy = createServer({ key: pem, cert: pem }, (asked, answer) => {
    if (!asked.url?.startsWith(FOLDER)) return void answer.writeHead(404).end();
    const headers = { ...asked.headers, host: `127.0.0.1:${room.port}` };
    const target = { host: "127.0.0.1", port: room.port, path: asked.url.slice(FOLDER.length - 1) };
    const onward = request({ ...target, method: asked.method, headers });
    asked.pipe(onward).on("response", (reply) => reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers)));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());
  const top = `https://${HOST}:${/** @type {import("node:net").AddressInfo} */ (proxy.address()).port}${FOLDER}`;

  const page = await watchedPage(t, browser, { ignoreHTTPSErrors: true });
  await page.goto(`${top}join/${room.code}`);
  await page.getByLabel("Your name").fill("Ivy");
  await press(page, "Join");
  await page.locator(".secret").waitFor();
  await page.goto(`${top}lessons/0-warm-up.html`);
  await page.locator("[data-exercise=sink_to_floor] a").click();
  await settled(page);
  await write(page, warmUpWith(SINKING));
  assert.match(await check(page), /Passed/);
  assert.equal((await place(page)).length, 3);
});

test("the main path works in Firefox", async (t) => {
  const firefox = await launchFirefox({ "network.dns.localDomains": HOST });
  const page = await watchedPuppeteerPage(t, firefox);
  t.after(() => firefox.close());
  /** @type {(line: string, button: string, result: string) => Promise<void>} */
  async function attempt(line, button, result) {
    await page.waitForSelector("body[aria-busy=false]");
    const [start, end] = warmUpWith("§").split("\n        §");
    await page.focus("textarea");
    await page.$eval("textarea", (box, start, end) => box.setSelectionRange(start, box.value.length - end), start.length, end.length);
    await page.keyboard.type(`\n${line}`);
    await page.locator(`button::-p-text(${button})`).click();
    await page.waitForSelector(`#result ::-p-text(${result})`);
  }

  await page.goto(room.address(`join/${room.code}`));
  await page.locator("input").fill("Jo");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".secret");
  await page.goto(room.address("lessons/0-warm-up.html"));
  await Promise.all([page.waitForNavigation(), page.locator("[data-exercise=sink_to_floor] a").click()]);
  await attempt("self.y += 1.0;", "Run", "Does not compile");
  await attempt("loop {}", "Run", "a loop that never ends");
  await attempt("self.y += 1;", "Check", "Failing");
  await attempt(SINKING, "Check", "Passed");
  await page.waitForSelector("body[aria-busy=false] #game iframe:not([inert])");
  assert.equal(room.read("Jo/my_sink_to_floor/src/main.rs"), warmUpWith(SINKING));
});
