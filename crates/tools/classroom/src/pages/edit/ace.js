// The editor, Ace, which the site carries. These are the parts of it that the page uses.

/**
 * @typedef {object} Session One file, with its own cursor and its own undo.
 * @property {() => string} getValue
 * @property {() => { setValue(text: string): void }} getDocument
 * @property {(event: "change", listener: () => void) => void} on
 * @property {(notes: { row: number, text: string, type: string }[]) => void} setAnnotations
 * @property {(range: object, className: string, type: "text") => number} addMarker
 * @property {(marker: number) => void} removeMarker
 * @property {(options: object) => void} setOptions
 */

/**
 * @typedef {object} Editor
 * @property {(session: Session) => void} setSession
 * @property {(options: object) => void} setOptions
 * @property {(line: number, column: number) => void} gotoLine
 * @property {(row: number, inTheMiddle: boolean) => void} scrollToLine
 * @property {(command: string, argument?: string) => void} execCommand
 * @property {() => void} focus
 * @property {(atOnce?: boolean) => void} resize
 * @property {{ bindKey(keys: string, action: (() => void) | null): void, removeCommands(names: string[]): void }} commands
 * @property {{ getElement(): HTMLElement }} textInput
 */

/**
 * @typedef {object} Ace
 * @property {(element: HTMLElement) => Editor} edit
 * @property {(text: string, mode: string) => Session} createEditSession
 * @property {new (row: number, column: number, endRow: number, endColumn: number) => object} Range
 */

/** @type {Ace} */
export const ace = Reflect.get(window, "ace");
