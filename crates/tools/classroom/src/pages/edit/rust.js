// What the editor knows of Rust's text.

const KEYWORDS = new Set(
  `as break const continue crate else enum false fn for if impl in let loop match mod move mut pub
  return self Self static struct super trait true type use where while`.split(/\s+/),
);

const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$))/u,
    /(?<string>b?r(?<hashes>#*)"[^]*?"\k<hashes>|"[^"\\]*(?:\\[^][^"\\]*)*"?|'(?:\\.[^'\n]*|[^'\\\n])')/u,
    /(?<number>\d\w*(?:\.\d\w*)?)/u,
    /(?<word>[\p{L}_][\p{L}\d_]*)/u,
  ].map(({ source }) => source).join("|"),
  "gu",
);

/** @typedef {[kind: string, text: string]} Piece */

/**
 * All of the text, in pieces. Signs, spaces and plain names have no kind.
 * @param {string} text
 */
export function pieces(text) {
  /** @type {Piece[]} */
  const all = [];
  let end = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const ofWord = KEYWORDS.has(token) ? "keyword" : /^[A-Z]/.test(token) && "capital";
    const kind = ["comment", "string", "number"].find((name) => groups[name]) ?? ofWord;
    if (!kind) continue;
    all.push(["", text.slice(end, index)], [kind, token]);
    end = index + token.length;
  }
  return [...all, /** @type {Piece} */ (["", text.slice(end)])].filter(([, piece]) => piece);
}

/**
 * The text with spaces for its comments, and quotes for its strings. All else stays in its place.
 * @param {string} text
 */
export function codeOnly(text) {
  /** @type {Record<string, string | undefined>} */
  const blanks = { comment: " ", string: '"' };
  return pieces(text).map(([kind, piece]) => (blanks[kind] ? piece.replace(/./g, blanks[kind]) : piece)).join("");
}

/** @param {string} text */
export const namesIn = (text) => (codeOnly(text).match(/[\p{L}_][\p{L}\d_]*/gu) ?? []).filter((name) => !KEYWORDS.has(name));

/**
 * A file with one more line, after its first comments and its `use` and `mod` lines.
 * @param {string} text
 * @param {string} line
 */
export function withItem(text, line) {
  const code = codeOnly(text);
  if (code.includes(codeOnly(line)) && text.includes(line)) return text;
  const items = code.match(/^(?:\s*(?:#!\[.*\]|(?:pub )?(?:use [^;]*|mod \w+);))+.*\n/);
  const end = (items ?? text.match(/^(?:\s*\/\/!.*\n)+/))?.[0].length ?? 0;
  return `${text.slice(0, end)}${line}\n${text.slice(end)}`;
}

/**
 * What was pasted after `before`, without the signs that slides and chats bring. Strings keep theirs.
 * @param {string} before
 * @param {string} pasted
 */
export function cleaned(before, pasted) {
  const isInString = pieces(`${before} `).at(-1)?.[0] === "string";
  const text = isInString ? pasted : pasted.replace(/^\s*```[\w ]*\n|\n[ \t]*```\s*$/g, "");
  let start = 0;
  const clean = (/** @type {Piece} */ [kind, whole]) => {
    const piece = whole.slice(Math.max(0, before.length - start));
    start += whole.length;
    if (kind === "string") return piece;
    const visible = piece.replace(/\p{Cf}/gu, "").replace(/\p{Zs}/gu, " ").replace(/[\p{Zl}\p{Zp}]/gu, "\n");
    if (kind === "comment") return visible;
    return visible.replace(/^ *```.*\n?/gm, "").replace(/[“”„]/g, '"').replace(/[‘’]/g, "'").replace(/[–−]/g, "-");
  };
  return pieces(before + text).map(clean).join("");
}
