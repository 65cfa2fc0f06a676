/** Stands for an element that holds whatever is looked for, and keeps what is written to it. */
export function standIn() {
  const [parts, attributes, classes] = [new Map(), new Map(), new Set()];
  const toggle = (name, on) => (on ? classes.add(name) : classes.delete(name));
  return {
    classes,
    classList: { toggle, remove: (name) => classes.delete(name) },
    getAttribute: (name) => attributes.get(name),
    setAttribute: (name, value) => attributes.set(name, value),
    toggleAttribute: (name, on) => (on ? attributes.set(name, "") : attributes.delete(name)),
    querySelector(selector) {
      if (!parts.has(selector)) parts.set(selector, standIn());
      return parts.get(selector);
    },
    // Two, which is enough for a row of the table of times.
    querySelectorAll(selector) {
      return [1, 2].map((place) => this.querySelector(`${selector}:nth-of-type(${place})`));
    },
  };
}
