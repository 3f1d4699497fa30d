// @ts-check
// Where this site is, which version of it is running, and how it fails.

/** This file is at ROOT/v/VERSION/browser/. */
export const root = new URL("../../../", import.meta.url);
export const version = new URL("../", import.meta.url).pathname.split("/").slice(-2)[0];

/** Starts the name of all that is stored, so two sites on one host share nothing. */
export const name = `tablee:${root.pathname}`;

/** @typedef {"download" | "unsupported" | "storage" | "restarted" | "crashed"} FailureKind */

export class HostFailure extends Error {
  /** @param {FailureKind} kind @param {unknown} [cause] */
  constructor(kind, cause) {
    super(`${kind}: ${cause ?? "failed"}`);
    this.kind = kind;
  }
}
