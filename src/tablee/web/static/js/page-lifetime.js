// @ts-check
// Mount and unmount pages. The static site shows one page after another in the same document.

let controller = new AbortController();

/** Aborted when the current page is unmounted. Pass it to listeners that outlive its elements. */
export let pageSignal = controller.signal;

/** Run the module that the page's template names, if it names one. */
export async function mountPage() {
  if (controller.signal.aborted) controller = new AbortController();
  pageSignal = controller.signal;
  const signal = pageSignal;
  const { module } = document.body.dataset;
  if (module) await (await whileMounted(import(`./${module}`))).mount(signal);
}

export function unmountPage() {
  controller.abort();
}

/**
 * The same promise, except that it never settles once the page is unmounted. Code that awaits it
 * then stops, as it would if the document were unloaded, and cannot touch the next page.
 * @template T @param {Promise<T>} promise @returns {Promise<T>}
 */
export function whileMounted(promise, signal = pageSignal) {
  return new Promise((resolve, reject) => {
    promise.then(
      (value) => signal.aborted || resolve(value),
      (error) => signal.aborted || reject(error),
    );
  });
}

/** `setInterval`, until the page is unmounted. @param {() => void} action @param {number} ms */
export function repeatWhileMounted(action, ms) {
  const timer = setInterval(action, ms);
  pageSignal.addEventListener("abort", () => clearInterval(timer));
}
