// `cargo course site`: the book, and the players in its pages.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { LESSON_3, LESSON_7, framesShown, playerIn, search } from "./support/book.js";
import { LAPTOP, PHONE, launch, watchedPage } from "./support/browser.js";
import { ROOT, allPrograms, desktopTrace, docsReplay } from "./support/course.js";
import { boxOf, open, running, settle, trace, untilReplayHas } from "./support/player.js";
import { ON_DISK, SITE, SOLVED_SITE, bookPages, serve, siteFiles } from "./support/site.js";
import { spyOn } from "./support/spy.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Locator} Locator */

/** A name that only the solution to `double_jump` has. */
const SOLVED = "has_spare_jump";

const browser = await launch();
after(() => browser.close());

/** @param {string} name */
const read = (name) => readFileSync(join(SITE, name), "utf8");
/** @param {string} site */
const filesWithSolution = (site) =>
  siteFiles(site).filter((name) => readFileSync(join(site, name)).includes(SOLVED));

/**
 * Each page's ids, and the whole address of all that it links to or loads.
 * @param {Page} page
 */
async function linksOfEveryPage(page) {
  const names = [...bookPages(), "toc.html", "zh/toc.html"];
  const sources = names.map((name) => [ON_DISK + name, read(name)]);
  return page.evaluate((sources) => {
    return sources.map(([address, html]) => {
      const parsed = new DOMParser().parseFromString(html, "text/html");
      const links = [...parsed.querySelectorAll("[href], [src]")].map((element) => ({
        to: new URL(element.getAttribute("href") ?? element.getAttribute("src") ?? "", address).href,
        isLoaded: element.tagName !== "A",
      }));
      return { address, links, ids: [...parsed.querySelectorAll("[id]")].map(({ id }) => id) };
    });
  }, sources);
}

/**
 * Waits until a heading is the one at the top of the window.
 * @param {Page} page
 * @param {Locator} heading
 */
async function arrivedAt(page, heading) {
  await heading.and(page.locator(":target")).waitFor();
  const { y } = await boxOf(heading);
  assert(y >= 0 && y < 100, `it is ${y} px down`);
}

test("the solutions are there only when they are asked for", () => {
  assert(filesWithSolution(SOLVED_SITE).includes("solutions/double_jump.html"));
  assert.deepEqual(filesWithSolution(SITE), []);
  assert(!siteFiles().some((name) => /solutions|\.diff/.test(name)));
});

test("every lesson has its page, in order, and every program its player and source", () => {
  const lessons = readdirSync(join(ROOT, "docs/lessons")).sort();
  const listed = read("toc.html").match(/(?<=href="lessons\/)[^"]+/g);
  assert.deepEqual(listed, lessons.map((name) => name.replace(".md", ".html")));
  for (const name of allPrograms()) {
    assert(read(`programs/${name}.html`).includes(`play/${name}.html`), name);
  }
  assert(!siteFiles().includes("play/ball_0_window.html"));
  assert(!siteFiles().some((name) => name.endsWith(".test.js")), "a folder's link led too far");
  assert.match(read("index.html"), /still needs Rust/);
});

test("every link leads to a file of the site, and to its anchor", async (t) => {
  const pages = await linksOfEveryPage(await watchedPage(t, browser));
  const files = new Set(siteFiles().map((name) => ON_DISK + name));
  const idsIn = new Map(pages.map(({ address, ids }) => [address, ids]));
  const broken = pages.flatMap(({ address, links }) => {
    const bad = links.filter(({ to, isLoaded }) => {
      if (/^https?:/.test(to)) return isLoaded;
      const [file, anchor] = to.split("#").map(decodeURIComponent);
      const ids = idsIn.get(file);
      return !files.has(file) || (anchor && ids && !ids.includes(anchor));
    });
    return bad.map(({ to }) => `${address} -> ${to.slice(0, 200)}`);
  });
  assert(pages.length > 100);
  assert.deepEqual(broken, []);
});

test("every player starts, at the frame that the book asks for", async (t) => {
  const page = await watchedPage(t, browser);
  const links = (await linksOfEveryPage(page)).flatMap(({ links }) => links.map(({ to }) => to));
  const runs = links.filter((to) => to.startsWith(`${ON_DISK}play/`) && to.includes("lang=en"));
  // To save time: one run for each player, and one for each mix of fields.
  const playerOf = (/** @type {string} */ to) => to.split("#")[0];
  const fieldsOf = (/** @type {string} */ to) => to.replace(/.*#|(?<=(at|pause|set|replay)=)[^&]*/g, "");
  const kinds = new Map(runs.flatMap((to) => [playerOf(to), fieldsOf(to)].map((kind) => [kind, to])));
  assert(kinds.size > allPrograms().length);
  await spyOn(page);
  for (const address of new Set(kinds.values())) {
    await assert.doesNotReject(open(page, address), address);
    assert(await page.locator("#message").isHidden(), address);
    const at = /[#&]at=(\d+)/.exec(address)?.[1];
    if (at && address.includes("&lab")) assert.deepEqual(await framesShown(page), [+at], address);
  }
});

test("on a phone no page is too wide, and no script fails", async (t) => {
  const page = await watchedPage(t, browser, PHONE);
  const isSample = (/** @type {string} */ name) => !/(programs|changes|files)\/(?!jumpy_part4|docs)/.test(name);
  for (const name of bookPages().filter(isSample)) {
    await page.goto(ON_DISK + name);
    const width = await page.locator(".content").evaluate((content) => content.scrollWidth);
    assert(width <= PHONE.viewport.width, `${name} is ${width} px wide`);
  }
});

for (const [place, device] of Object.entries({ "file://": LAPTOP, "a server's subfolder": PHONE })) {
  /** @param {import("node:test").TestContext} t */
  const top = (t) => (place === "file://" ? ON_DISK : serve(t));

  test(`from ${place}, an answer's player loads when it is opened, at its frame`, async (t) => {
    const page = await watchedPage(t, browser, device);
    await spyOn(page);
    await page.goto((await top(t)) + LESSON_3);
    const answer = page.locator("details").first();
    await answer.scrollIntoViewIfNeeded();
    await settle(page, 10);
    assert.equal(await page.locator("iframe").count(), 0);

    await answer.locator("summary").click();
    await answer.locator(".run").scrollIntoViewIfNeeded();
    const player = await playerIn(answer);
    await settle(player, 10);
    const replay = docsReplay("turtle_one_jump");
    assert.equal(await trace(player), desktopTrace("turtle_1_per_frame", replay));
    assert.deepEqual(await framesShown(player), [44]);
    assert.equal(await page.locator("iframe").count(), 1);
  });

  test(`from ${place}, search finds English and Chinese, and leads to the section`, async (t) => {
    const page = await watchedPage(t, browser, device);
    const address = await top(t);
    await page.goto(address + LESSON_7);
    await (await search(page, "WHY the average")).first().locator("a").click();
    await page.waitForURL(/3-turtle-jump/);
    await arrivedAt(page, page.locator("#why-the-average"));

    await page.goto(`${address}zh/index.html`);
    const result = (await search(page, "重力")).filter({ has: page.locator("[href*='3-turtle']") });
    assert.match(await result.first().innerText(), /重力/);
    await result.first().locator("a").click();
    await page.waitForURL(/zh\/lessons\/3-turtle-jump/);
  });

  test(`from ${place}, the language switch keeps the section, there and back`, async (t) => {
    const page = await watchedPage(t, browser, device);
    await page.goto((await top(t)) + LESSON_3);
    const heading = page.locator("main h2").nth(3);
    await heading.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const height = (await boxOf(heading)).y;
    for (const [label, language] of [["中文", "zh-Hans"], ["English", "en"]]) {
      await page.locator("#other-language").getByText(label).click();
      await page.locator(`html[lang=${language}]`).waitFor();
      await page.waitForLoadState();
      await settle(page);
      assert(Math.abs((await boxOf(heading)).y - height) < 20, language);
    }
  });
}

test("a prediction's run waits for a click, and then has the keyboard", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  await page.goto(ON_DISK + LESSON_7);
  const run = page.locator(".run:not(.of-picture)", { hasText: "jumpy_first_jump, frame 71" });
  await run.scrollIntoViewIfNeeded();
  await settle(page, 10);
  assert.equal(await page.locator("iframe").count(), 0);

  await run.locator(".play").click();
  const player = await playerIn(run);
  await player.locator("#picture:focus").waitFor();
  assert.deepEqual(await framesShown(player), [71]);
  await page.keyboard.press(".");
  assert.deepEqual(await framesShown(player), [71, 72]);

  await run.locator(".close").click();
  assert.equal(await page.locator("iframe").count(), 0);
});

test("the arrows steer a game, and turn the page only when no game is in sight", async (t) => {
  const page = await watchedPage(t, browser);
  await page.goto(ON_DISK + LESSON_7);
  const run = page.locator("pre + .run").first();
  await run.locator(".play").click();
  const player = await playerIn(run);
  await player.locator("#picture:focus").waitFor();
  await page.keyboard.down("ArrowRight");
  await untilReplayHas(player, /right/i);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await settle(page, 20);
  assert.equal(page.url(), ON_DISK + LESSON_7);

  await run.locator(".close").click();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/lessons\/8-/);
});

test("a measured number opens the frame that has it, in the page and at full size", async (t) => {
  const page = await watchedPage(t, browser);
  await spyOn(page);
  await page.goto(ON_DISK + LESSON_7);
  const answer = page.locator("details", { hasText: "406" });
  await answer.locator("summary").click();
  await answer.getByRole("link", { name: "406" }).click();
  const run = answer.locator(".run.of-link");
  const player = await playerIn(run);
  const [shown, [frame]] = [await trace(player), await framesShown(player)];
  const rows = shown.trim().split("\n").map((row) => row.split(","));
  assert.equal(Math.round(Number(rows[frame][rows[0].indexOf("y")])), 406);

  const [tab] = await Promise.all([page.waitForEvent("popup"), run.locator(".full-size").click()]);
  await running(tab);
  assert.equal(await trace(tab), shown);
});

test("a search does not quote an answer", async (t) => {
  const page = await watchedPage(t, browser);
  await page.goto(ON_DISK + LESSON_7);
  const result = (await search(page, "406")).filter({ hasText: "Lesson 7" });
  assert.match(await result.innerText(), /hidden answer/);
  assert.doesNotMatch(await result.innerText(), /406/);
});

test("a Chinese page has Chinese labels, and asks for Chinese players", async (t) => {
  const page = await watchedPage(t, browser);
  await page.goto(`${ON_DISK}zh/${LESSON_3}`);
  const labels = await page.evaluate(() => [
    ...[...document.querySelectorAll("[title]")].map((it) => it.getAttribute("title") ?? ""),
    ...[...document.querySelectorAll(".bar button, .full-size, .more")].map((it) => it.textContent),
  ]);
  assert.deepEqual(labels.filter((label) => !/\p{Script=Han}/u.test(label ?? "")), []);
  const languages = read(`zh/${LESSON_3}`).match(/(?<=play\/[^"]*lang=)\w+/g);
  assert.deepEqual(new Set(languages), new Set(["zh"]));
});

test("a diff has the old lines on the left, and the new on the right", async (t) => {
  const page = await watchedPage(t, browser);
  await page.goto(`${ON_DISK}programs/jumpy_part4.html`);
  await page.locator("main").getByRole("link", { name: "from jumpy_first_jump" }).click();
  const line = { hasText: "frame.pressed(Scancode::Space)" };
  const [old, fresh] = [page.locator("del", line), page.locator("ins", line)];
  assert.match(await fresh.innerText(), /&& self.player.touching/);
  const [left, right] = [await boxOf(old), await boxOf(fresh)];
  assert(left.y === right.y && left.x + left.width <= right.x);
});

test("the theme follows the system, until the reader chooses one", async (t) => {
  const page = await watchedPage(t, browser, { ...LAPTOP, colorScheme: "dark" });
  const ground = () => page.locator("html").evaluate((it) => getComputedStyle(it).backgroundColor);
  await page.goto(ON_DISK + LESSON_3);
  assert.match(await ground(), /^rgb\([1-4]\d, /);
  await page.click("#mdbook-theme-toggle");
  await page.getByRole("menuitem", { name: "Light" }).click();
  assert.equal(await ground(), "rgb(255, 255, 255)");
});
