// What the server's routes return.

/**
 * Text, by its path in the crate.
 * @typedef {Record<string, string>} Files
 */

/**
 * @typedef {{ version: number, files: Files, assets: string[], from: string, is_pass: boolean }} Crate
 * @typedef {{ files: Files, changes: Record<string, string> }} Comparison
 * @typedef {Record<"name" | "program" | "crate" | "title" | "task" | "hint", string>} Exercise
 */

/**
 * @typedef {object} Message
 * @property {"error" | "warning"} level
 * @property {string} message
 * @property {string} text
 * @property {string | null} file
 * @property {number | null} line
 * @property {number | null} column
 * @property {number | null} end_line
 * @property {number | null} end_column
 * @property {string | null} advice
 * @property {string | null} lesson
 */

/**
 * @typedef {{ ok: boolean, messages: Message[], module: string | null }} Build
 * @typedef {{ replay: string, frame: number }} Moment
 * @typedef {Build & { result: string, why: string, moment?: Moment }} Verdict
 */

/**
 * @typedef {{ state: string, cause: string, since: number | null, crate: string }} Progress
 * @typedef {object} Row
 * @property {string} id
 * @property {string} name
 * @property {string[]} crates
 * @property {Record<string, string | undefined>} passes By exercise, the crate in which its pass is kept.
 * @property {Record<string, Progress | undefined>} progress By exercise.
 */

/** @typedef {Row & { personal_code: string }} Student */
/** @typedef {Row & { answers: Record<string, { words: string } | undefined> }} Me */

/**
 * @typedef {{ exercise: string, state: string, cause: string, students: string[] }} Group
 * @typedef {{ prediction: string, answers: [string, number][] }} Vote
 * @typedef {object} Class
 * @property {string} code
 * @property {boolean} open
 * @property {string[]} addresses
 * @property {number} time In seconds, by the server's clock.
 * @property {Student[]} students
 * @property {Group[]} stuck
 * @property {Vote[]} votes
 */

export {};
