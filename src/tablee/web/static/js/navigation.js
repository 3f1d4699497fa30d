// @ts-check
// Go to another page: by loading it on a server, and within the same document on the static site.

import { tablePage } from "./addresses.js";
import { transport } from "./api.js";
import { credentialsFragment } from "./local-storage.js";

/** site/router.js replaces both functions. */
export const navigation = {
  /** @type {(address: string) => void | Promise<void>} */
  go: (address) => location.assign(address),
  /** @type {() => void | Promise<void>} */
  reload: () => location.reload(),
};

/**
 * Go to a table. If its credentials cannot be stored, they go in the URL's fragment.
 * @param {string} id @param {Partial<import("./local-storage.js").Credentials>} credentials
 */
export async function openTable(id, credentials) {
  const stored = await transport.saveCredentials(id, credentials);
  await navigation.go(tablePage(id, stored ? "" : credentialsFragment(credentials)));
}
