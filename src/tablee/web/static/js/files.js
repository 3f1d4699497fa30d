// Read the JSON files that a person opens, and download files.

import { toast } from "./dialogs.js";
import { html } from "./dom.js";
import { say } from "./i18n.js";

const MEGABYTE = 2 ** 20;

/** @param {HTMLElement} input A file input. @param {(file: File) => Promise<unknown>} open */
export function onFileChosen(input, open) {
  input.addEventListener("change", async () => {
    if (input.files[0]) await open(input.files[0]).catch(toast);
    // Otherwise choosing the same file again would send no event.
    input.value = "";
  });
}

/** JSON as people save it: UTF-8 or UTF-16, with or without a byte order mark. */
export async function readJson(file, megabytes = 1) {
  if (file.size > megabytes * MEGABYTE) {
    throw new Error(say("error.too_large", { name: file.name, megabytes }));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    // The browser's message is always in English, so only its line number is shown.
    const line = /line (\d+)/.exec(error.message)?.[1];
    throw new Error(say(line ? "error.broken_json" : "error.not_json", { name: file.name, line }));
  }
}

/** @param {string} title @param {Blob | unknown} content A Blob is a zip, and all else is JSON. */
export function download(title, content) {
  const isZip = content instanceof Blob;
  const blob = isZip ? content : new Blob([JSON.stringify(content, null, 1)]);
  const href = URL.createObjectURL(blob);
  html("a", { href, download: `${title}.${isZip ? "zip" : "json"}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
