import { readStored, setAside, writeStored } from "../kit/storage.js";

/**
 * A list under one storage key, read afresh each time, as another tab may have written since.
 * If any of it cannot be read, the whole text is set aside before anything is written.
 * @template Entry
 */
export class StoredList {
  text = "[]";
  /** @type {Entry[]} */
  entries = [];
  /** The text is damaged, and there was no room to set it aside. */
  locked = false;
  /** The key that holds a text that could not be read, if one was met. */
  damagedAt = "";

  /** @param {string} key @param {number} most @param {(entry: any) => unknown} isSound */
  constructor(key, most, isSound) {
    this.key = key;
    this.most = most;
    this.isSound = isSound;
  }

  read() {
    const text = readStored(this.key) ?? "[]";
    if (text === this.text) return this.entries;
    const all = parseList(text);
    this.text = text;
    this.entries = all?.filter(this.isSound) ?? [];
    this.locked = false;
    if (this.entries.length !== all?.length) {
      const copy = setAside(this.key, text);
      this.damagedAt = copy ?? this.key;
      this.locked = !copy;
      this.write(this.entries);
    }
    return this.entries;
  }

  /** Says whether they will outlive the page. @param {Entry[]} entries Newest first. */
  write(entries) {
    this.entries = entries.slice(0, this.most);
    if (this.locked) return false;
    this.text = JSON.stringify(this.entries);
    return writeStored(this.key, this.text);
  }
}

/** @param {string} text @returns {any[] | null} */
function parseList(text) {
  try {
    const list = JSON.parse(text);
    return Array.isArray(list) ? list : null;
  } catch {
    return null;
  }
}
