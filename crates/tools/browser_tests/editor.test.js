// The classroom's editor, one key at a time.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, watchedPage } from "./support/browser.js";
import { Classroom, MAP_HOST, SINKING, TABLET, warmUpWith } from "./support/classroom.js";
import { check, chooseFromMenu, code, gameFrame, place, press, run, saved, settled, write } from "./support/classroom.js";

/** @typedef {import("./support/browser.js").Page} Page */

const room = new Classroom();
const browser = await launch(MAP_HOST);
before(() => room.start().then(() => room.built()));
after(() => browser.close().then(() => room.close()));

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
async function hit(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @type {(page: Page, text: string) => Promise<string>} Types it into an empty file. */
async function typed(page, text) {
  await page.locator("#code textarea").focus();
  await hit(page, "Control+a", "Delete");
  await page.keyboard.type(text);
  return code(page);
}

/** @type {(page: Page) => Promise<boolean>} */
const hasFocus = (page) => page.evaluate(() => document.activeElement?.tagName === "TEXTAREA");

test("typing indents as rustfmt does, can be undone, and offers names", async (t) => {
  const page = await room.begin(await watchedPage(t, browser), "Ana");
  const block = 'fn f() {\n    if x { // }\n        say("{");\n    } else {\n        y;\n    }\n}';
  assert.equal(await typed(page, block.replace(/^ +/gm, "")), block);
  await hit(page, "Control+a", "Tab", "Control+/");
  assert.equal(await code(page), block.replace(/^ */gm, "    $&// "));
  await hit(page, "Control+z", "Control+z");
  assert.equal(await code(page), block);
  await hit(page, "Control+Shift+z", "Shift+Tab");
  assert.equal(await code(page), block);
  await typed(page, "{}");
  await hit(page, "ArrowLeft", "Enter", "a", "Enter", "Backspace", "b");
  assert.equal(await code(page), "{\n    a\nb\n}");

  await typed(page, "_frame.he");
  assert.match(await page.getByRole("option").innerText(), /held\(key\)\s+Whether the key is down/);
  for (const key of "\n(Scancode::spa\t); let altitude = frame.dt\nalt\t + alt\n") await hit(page, key === "\t" ? "Tab" : key);
  assert.equal(await code(page), "_frame.held(Scancode::Space); let altitude = frame.dt\naltitude + alt\n");
  await typed(page, "// screen.");
  assert.equal(await page.getByRole("option").count(), 0);
});

test("find and replace, pasted text, and an input method", async (t) => {
  const page = await room.begin(await watchedPage(t, browser), "Ben");
  await write(page, "a.b SPEED speed axb speed");
  await hit(page, "Control+Home", "Control+h");
  await page.keyboard.type("speed");
  await page.getByLabel("Replace with").fill("$&pace");
  await hit(page, "Enter");
  assert.equal(await code(page), "a.b SPEED $&pace axb speed");
  await page.getByLabel("Find").fill("a.b");
  await press(page, "Replace all");
  await hit(page, "Escape");
  assert.equal(await code(page), "$&pace SPEED $&pace axb speed");
  assert.ok(await hasFocus(page));

  const pasted = '```rust\nlet\u00a0a\u200b = “hi”; // “好”\nlet b = "1\u00a0“2”";\n```\n';
  await page.evaluate((text) => addEventListener("copy", (event) => (event.clipboardData?.setData("text/plain", text), event.preventDefault())), pasted);
  await hit(page, "Control+a", "Control+c", "Control+v");
  assert.equal(await code(page), 'let a = "hi"; // “好”\nlet b = "1\u00a0“2”";');

  await typed(page, "// ");
  const method = await page.context().newCDPSession(page);
  for (const text of ["n", "ni", "ni hao"]) await method.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await method.send("Input.insertText", { text: "你好" });
  await saved(page);
  assert.equal(room.read("Ben/my_sink_to_floor/src/main.rs"), "// 你好");
  assert.equal(await page.locator("#mirror").innerText(), "// 你好");
});

test("a tablet's finger places the cursor on the letter that it sees, and the keys stay in sight", async (t) => {
  const page = await room.begin(await watchedPage(t, browser, TABLET), "Cy");
  await write(page, `// ${"中文 and long words ".repeat(12)}\n\tlet far = 12345; ${"x".repeat(150)} 678\n`.repeat(40));
  const number = page.locator("#mirror .number").nth(61);
  await number.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const { x = 0, y = 0 } = (await number.boundingBox()) ?? {};
  await page.touchscreen.tap(x + 1, y + 8);
  await page.locator("#keys").getByText("!").tap();
  assert.match((await code(page)).split("\n")[61], /x !678$/);

  await page.keyboard.type("fa");
  assert.ok(await page.locator("#completions").isHidden(), "nothing is offered in the middle of a word");
  await page.keyboard.press("End");
  await page.keyboard.type(" + fa");
  await page.locator("#keys").getByText("Tab").tap();
  assert.match((await code(page)).split("\n")[61], /!fa678 \+ fa678$/);

  for (const viewport of [{ width: 810, height: 600 }, { width: 360, height: 400 }]) {
    await page.setViewportSize(viewport);
    const boxes = await page.locator("#keys button").evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
    assert.ok(boxes.every(({ right, bottom }) => right <= viewport.width && bottom <= viewport.height));
    await page.waitForFunction((it) => {
      const [line, code] = [it, document.getElementById("code")].map((part) => part?.getBoundingClientRect());
      return line && code && line.top < code.bottom && line.bottom > code.top;
    }, await page.locator("#mirror > div").nth(61).elementHandle());
  }
});

test("a failed Run gives the focus back, a panic marks its line, and Ctrl-Enter works in the game", async (t) => {
  const page = await room.begin(await watchedPage(t, browser), "Di");
  await write(page, warmUpWith("self.y++;"));
  await press(page, "▶ Run");
  await settled(page);
  assert.ok(await hasFocus(page));
  assert.doesNotMatch(await page.locator("#result").innerText(), /help/);

  await write(page, warmUpWith("self.y == 1;"));
  await check(page);
  assert.match(await page.locator("#result").innerText(), /Failing[^]*only compares/);
  assert.doesNotMatch(await page.locator("#result").innerText(), /let _/);

  await write(page, warmUpWith("assert!(self.x < 0);"));
  await press(page, "▶ Run");
  await page.locator("#mirror > .error", { hasText: "assert!" }).waitFor();
  await write(page, warmUpWith("loop {}"));
  await (await gameFrame(page)).locator("#message").click();
  await hit(page, "Control+Enter");
  await page.locator("#result").getByText("never ends").waitFor();
  await settled(page);
  assert.doesNotMatch((await page.locator("#result").innerText()) + (await (await gameFrame(page)).locator("#message").innerText()), /panic/);
  assert.equal(await page.locator("#code, #result h2").evaluateAll((all) => all.some((it) => it instanceof HTMLElement && it.translate)), false);
});

test("a Run with no server does not spoil the next one, and a verdict goes when the code changes", async (t) => {
  const page = await room.begin(await watchedPage(t, browser), "Ed");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "Continue as Ed");
  await settled(other);
  await page.context().setOffline(true);
  assert.match(await check(page), /does not answer/);
  await page.context().setOffline(false);
  await write(page, warmUpWith(SINKING));
  assert.match(await check(page), /Passed/);

  await other.locator("#mirror").getByText("HEIGHT > self").waitFor();
  await other.locator("#code textarea").pressSequentially("//");
  await page.locator("#result").getByText("The code has changed").waitFor();
  assert.doesNotMatch(await page.locator("#result").innerText(), /Passed|Next/);
  await chooseFromMenu(page, "Earlier versions");
  assert.deepEqual(await page.locator("dialog li").first().waitFor().then(() => page.locator("dialog li").evaluateAll((all) => all.map((it) => it.textContent?.includes("Passed")))), [true, false]);
});

test("after a failed Check, Run has the student's own settings and plays", async (t) => {
  const page = await room.begin(await watchedPage(t, browser), "Flo", "ice_rink");
  await check(page);
  await run(page);
  const [first] = await place(page);
  await (await gameFrame(page)).waitForFunction((first) => Reflect.get(window, "game").trace().includes(`\n${first + 20},`), first);
  assert.doesNotMatch(await (await gameFrame(page)).evaluate(() => Reflect.get(window, "game").replay()), /keys/);
});

test("the way back is to the lesson, and the way on is through the next lesson's page", async (t) => {
  const page = await room.begin(await watchedPage(t, browser), "Gus", "wait_first");
  assert.match((await page.getByRole("link", { name: "← Course" }).getAttribute("href")) ?? "", /lessons\/0-warm-up.html$/);
  const build = { ok: true, messages: [], module: null, result: "pass", why: "" };
  await page.route("**/check/*", (route) => route.fulfill({ json: build }));
  await check(page);
  await page.getByRole("link", { name: /^Next: / }).click();
  await page.waitForURL(/lessons\/1-bouncing-ball.html$/);
});

test("a Run fetches only what differs from the last one, and nothing if nothing does", async (t) => {
  const page = await room.begin(await watchedPage(t, browser), "Hal");
  /** @param {() => Promise<unknown>} action */
  async function kilobytesOf(action) {
    /** @type {Promise<{ responseBodySize: number }>[]} */
    const sizes = [];
    page.on("requestfinished", (request) => request.url().startsWith("http") && sizes.push(request.sizes()));
    await action();
    page.removeAllListeners("requestfinished");
    return (await Promise.all(sizes)).reduce((sum, it) => sum + Math.max(0, it.responseBodySize), 0) / 1000;
  }
  await write(page, warmUpWith(`${SINKING} if self.x == 20 { println!("{:?}", vec![self.x as f64]); }`));
  // The whole module is 300 KB, and this edit moves most of it.
  assert.ok((await kilobytesOf(() => run(page))) < 200);
  assert.ok((await kilobytesOf(() => check(page))) < 5);
  await (await gameFrame(page)).waitForFunction(() => Reflect.get(window, "game").trace().includes("\n10,20,110"));
});
