/**
 * This page's address with only these parameters. Empty in a downloaded copy, whose address is a
 * private path that nobody else can open.
 * @param {Record<string, string>} parameters
 */
export function linkWith(parameters) {
  if (location.protocol === "file:") return "";
  const query = String(new URLSearchParams(parameters)).replaceAll("%2C", ",");
  return new URL(`?${query}`, location.href).href;
}

/** @param {File} file */
export function saveFile(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Opens the device's share sheet; without one, saves the file and copies the text and link.
 * After "uncopied" (plain HTTP has no clipboard) the caller shows the link.
 * @param {{ text: string, url: string, file?: File }} offer
 * @returns {Promise<"shared" | "cancelled" | "copied" | "uncopied">}
 */
export async function share({ text, url, file }) {
  const sheet = { text, url, ...(file && { files: [file] }) };
  try {
    if (navigator.canShare?.(sheet)) {
      await navigator.share(sheet);
      return "shared";
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  if (file) saveFile(file);
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return "copied";
  } catch {
    return "uncopied";
  }
}
