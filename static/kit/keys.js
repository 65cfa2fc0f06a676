/**
 * The key that a shortcut goes by, in lower case: the one typed or, for a letter that is not
 * Latin, the one at its place on a US keyboard.
 * @param {{ key: string, code: string }} event
 */
export function shortcutKey({ key, code }) {
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  const atThatPlace = /^Key([A-Z])$/.exec(code)?.[1];
  return ((isOtherScript && atThatPlace) || key).toLowerCase();
}

/**
 * Ctrl or Cmd with Z undoes; with Shift+Z, or Y, it redoes.
 * @param {KeyboardEvent} event @returns {"undo" | "redo" | undefined}
 */
export function undoOrRedo(event) {
  // Windows reports AltGr, which types letters, as Ctrl with Alt.
  if (event.altKey || !(event.ctrlKey || event.metaKey)) return undefined;
  const key = shortcutKey(event);
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
