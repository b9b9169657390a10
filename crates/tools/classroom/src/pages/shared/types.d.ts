// Made by the test in routes/replies.rs. Change the structs, and run that.

/** Text, by its path in the crate. */
export type Files = Crate["files"];

export type Joined = { token: string, personal_code: string, };

export type Resumed = { token: string, };

export type Me = {
/**
 * By prediction.
 */
answers: { [key in string]: Answer }, id: string, name: string, crates: Array<string>,
/**
 * By exercise, the crate in which the version that passed is kept.
 */
passes: { [key in string]: string },
/**
 * By exercise, as in `marks.csv`: the best that any of the student's crates does.
 */
results: { [key in string]: string },
/**
 * Only the exercises that the student has worked on.
 */
progress: { [key in string]: Progress }, };

export type Exercise = { name: string, program: string, crate: string, title: string, task: string, hint: string, };

export type Crate = { version: number, files: { [key in string]: string }, assets: Array<string>, from: string, is_pass: boolean, };

export type Saved = { version: number, };

export type Version = { version: number, time: number, };

export type Comparison = { files: { [key in string]: string },
/**
 * A unified diff for each file that differs.
 */
changes: { [key in string]: string }, };

export type Asset = { path: string,
/**
 * The line of Rust that uses it.
 */
line: string, notes: Array<string>, };

export type Build = { ok: boolean, messages: Array<Message>, module: string | null, };

export type Verdict = { result: string,
/**
 * As `cargo course check` prints it.
 */
verdict: string, why: string, moment?: Moment, ok: boolean, messages: Array<Message>, module: string | null, };

export type Moment = { replay: string, frame: number, };

export type Class = { code: string, open: boolean, addresses: Array<string>,
/**
 * In seconds, by the server's clock.
 */
time: number, stuck: Array<Group>, students: Array<Student>, votes: Array<Vote>, };

export type Row = { id: string, name: string, crates: Array<string>,
/**
 * By exercise, the crate in which the version that passed is kept.
 */
passes: { [key in string]: string },
/**
 * By exercise, as in `marks.csv`: the best that any of the student's crates does.
 */
results: { [key in string]: string },
/**
 * Only the exercises that the student has worked on.
 */
progress: { [key in string]: Progress }, };

export type Student = { personal_code: string, id: string, name: string, crates: Array<string>,
/**
 * By exercise, the crate in which the version that passed is kept.
 */
passes: { [key in string]: string },
/**
 * By exercise, as in `marks.csv`: the best that any of the student's crates does.
 */
results: { [key in string]: string },
/**
 * Only the exercises that the student has worked on.
 */
progress: { [key in string]: Progress }, };

export type Progress = {
/**
 * A result, or `started`.
 */
state: string, cause: string, since: number | null, crate: string, };

export type Group = { exercise: string, state: string, cause: string,
/**
 * Their ids.
 */
students: Array<string>, };

export type Vote = { prediction: string,
/**
 * The words, and how many gave them. The commonest are first.
 */
answers: Array<[string, number]>, };

export type Answer = { words: string, time: number, };

export type Message = { level: "error" | "warning", code: string | null,
/**
 * Its first line.
 */
message: string,
/**
 * With the code that it points at, and the compiler's help.
 */
text: string, file: string | null, line: number | null, column: number | null, end_line: number | null, end_column: number | null,
/**
 * One plain sentence.
 */
advice: string | null,
/**
 * The page of the site that teaches it.
 */
lesson: string | null, };
