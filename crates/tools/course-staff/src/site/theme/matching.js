// Turns what a reader types into patterns to search for.

"use strict";
{
  const HAN = /\p{Script=Han}/u;
  /** A run of Chinese letters, or a run of any others. */
  const RUNS = /\p{Script=Han}+|\P{Script=Han}+/gu;
  /** Where one writer puts a space and another does not: "lesson5", "第5课". */
  const MAY_HAVE_SPACE = /(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu;
  /** Spaces, Chinese punctuation, and the words that make a Chinese sentence a question. */
  const BETWEEN_WORDS = /[\s。、“”《》]+|[,;?!](?=\p{Script=Han})|为什么|什么是|是什么|怎么样?|如何|[的吗]/u;
  const PUNCTUATION_ROUND_A_WORD = /^["'`‘(]+(?=\p{L})|(?<=[\p{L}\d])["'`’).,:;?!]+$/gu;
  const ENGLISH_ENDING = /(?<=^[a-z]{3,})(ies|es|ed|ing|(?<!s)s)$/;
  /** What is typed loses these, and the pages keep them. */
  const [RAISED, LOWERED] = ["⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"];
  const NUMERALS = "一二三四五六七八九十";

  /** @param {string} text */
  const literally = (text) => {
    const spaced = text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(MAY_HAVE_SPACE, " ?");
    return spaced.replace(/\d/g, (digit) => `[${digit}${RAISED[Number(digit)]}${LOWERED[Number(digit)]}]`);
  };

  /**
   * Chinese does not show where its words end, so a long run is its pairs of neighbouring letters.
   * @param {string} run
   */
  const pairsOf = (run) => (run.length < 3 ? [run] : [...run].slice(1).map((next, n) => run[n] + next));

  /**
   * @param {string} word
   * @returns {string[][]} For each term in it, the patterns of its parts.
   */
  const termsIn = (word) => {
    if (/^第\d+.$/.test(word)) return [[literally(word)]];
    return (word.match(RUNS) ?? []).map((run) => {
      if (HAN.test(run)) return pairsOf(run);
      const stem = run.replace(ENGLISH_ENDING, "");
      return [literally(stem) + (/^[a-z]{3,}$/.test(stem) ? "[a-z]*" : "")];
    });
  };

  window.searchTerms = (typed) => {
    const text = typed
      .replace(/[^…½¼¾µ]+/g, (letters) => letters.normalize("NFKC"))
      .toLowerCase()
      .replace(/第 ?(\d+|[一二三四五六七八九十]) ?(.)/g, (_, number, thing) => {
        return ` 第${NUMERALS.indexOf(number) + 1 || number}${thing} `;
      });
    const words = text.split(BETWEEN_WORDS).map((word) => word.replace(PUNCTUATION_ROUND_A_WORD, ""));
    return words.flatMap(termsIn).map((parts) => parts.map((part) => new RegExp(part, "giu")));
  };
}
