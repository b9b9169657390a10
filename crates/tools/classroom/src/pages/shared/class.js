// The class that the server has now. One browser may visit several, at the same address.

import { make } from "./dom.js";
import { address } from "./places.js";
import { forget, recall, remember } from "./storage.js";

/** @type {import("./types.js").Title} */
export const theClass = await (await fetch(address("classroom/class.json"))).json();

/** The names under which the browser keeps a student's token and the teacher's key. */
export const TOKEN = `token/${theClass.id}`;
export const TEACHER_KEY = `teacher-key/${theClass.id}`;

export const nameOfClass = () => make("span", { id: "class-name", translate: false }, theClass.name);

// With class folder 1, a token was kept without its class. It moves to the class that accepts it.
const oldToken = recall("token");
if (oldToken && (await fetch(address("api/me"), { headers: { Authorization: `Bearer ${oldToken}` } })).ok) {
  remember(TOKEN, oldToken);
  forget("token");
}
