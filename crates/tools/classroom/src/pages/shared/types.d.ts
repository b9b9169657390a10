// Made by the test in routes/replies.rs. Change the structs, and run that.

/** Text, by its path in the crate. */
export type Files = Crate["files"];

export type Joined = { token: string, personal_code: string, };

export type Resumed = { token: string, };

export type Me = {
/**
 * By prediction.
 */
answers: { [key in string]: Answer },
/**
 * The names of today's exercises.
 */
today: Array<string>, id: string, name: string, crates: Array<string>,
/**
 * By exercise, the crate in which the version that passed is kept.
 */
passes: { [key in string]: string },
/**
 * The teacher's, by crate.
 */
comments: { [key in string]: Comment },
/**
 * By exercise, as in `marks.csv`. They are the states of `progress`, but for `started`.
 */
results: { [key in string]: string },
/**
 * Only the exercises that the student has worked on.
 */
progress: { [key in string]: Progress }, };

export type Exercise = { name: string, program: string, crate: string, title: string, task: string, hint: string, page: Page | null, };

export type Crate = { version: number, files: { [key in string]: string }, assets: Array<string>, from: string, is_pass: boolean, page: Page | null, comment: Comment | null, };

export type Saved = { version: number, };

export type Version = { version: number, time: number,
/**
 * The exercises that it passed.
 */
passed: Array<string>, };

export type Comparison = { files: { [key in string]: string },
/**
 * A unified diff for each file that differs.
 */
changes: { [key in string]: string }, };

export type Asset = { path: string,
/**
 * The line of Rust that gives it a name, and one that uses that name.
 */
line: string, example: string, notes: Array<string>, };

export type Build = { ok: boolean, messages: Array<Message>, module: string | null, };

export type Verdict = { result: string,
/**
 * As `cargo course check` prints it.
 */
verdict: string, why: string, moment?: Moment, ok: boolean, messages: Array<Message>, module: string | null, };

export type Moment = { replay: string, frame: number, };

export type Class = { name: string, code: string, open: boolean, addresses: Array<string>, today: Array<string>,
/**
 * The crates whose marks are still to be compared with their files.
 */
waiting: number, troubles: Array<Trouble>, gallery: Array<Game>, stuck: Array<Group>, students: Array<Student>, votes: Array<Vote>, };

export type Row = { id: string, name: string, crates: Array<string>,
/**
 * By exercise, the crate in which the version that passed is kept.
 */
passes: { [key in string]: string },
/**
 * The teacher's, by crate.
 */
comments: { [key in string]: Comment },
/**
 * By exercise, as in `marks.csv`. They are the states of `progress`, but for `started`.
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
 * The teacher's, by crate.
 */
comments: { [key in string]: Comment },
/**
 * By exercise, as in `marks.csv`. They are the states of `progress`, but for `started`.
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

export type Title = { id: string, name: string, };

export type Game = { title: string, module: string,
/**
 * Its author's, if the teacher shows that.
 */
name?: string,
/**
 * For the teacher: the student's id, and the crate.
 */
source?: [string, string], };

export type Page = {
/**
 * Within its edition of the site.
 */
path: string, title: string, };

export type Period = { title: string, exercises: Array<string>, };

export type Comment = { text: string,
/**
 * A number, or text such as `B+`.
 */
mark: string | number | null, };

export type Trouble = { words: string,
/**
 * The id of the folder.
 */
student: string,
/**
 * If that is a copy, the id of its original.
 */
copy_of: string | null, };

export type Name = {
/**
 * What is typed before it, such as `frame.`.
 */
owner: string, name: string,
/**
 * A method's brackets, with the names of its arguments.
 */
takes: string, line: string, };
