// @ts-check
// Start Python in a worker, from the archives that the page has downloaded.

import { HostFailure } from "./site.js";

const ZIP_FILE_HEADER = 0x04034b50;

/**
 * @typedef {object} Runtime
 * @property {string} loader The address of the folder that holds Pyodide's two scripts.
 * @property {object} info What Pyodide's lock file says of its version.
 * @property {Record<string, ArrayBuffer>} archives Decompressed, by role.
 */

/** Pyodide with the standard library alone. @param {Runtime} runtime */
async function startInterpreter({ loader, info, archives }) {
  // Pyodide takes these two files only by address. It has no other use for the network here.
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(archives.interpreter, { headers: { "Content-Type": "application/wasm" } })
      : new Response(archives.library);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${loader}pyodide.js`),
    import(`${loader}pyodide.asm.js`),
  ]).catch((fault) => {
    throw new HostFailure(fault instanceof SyntaxError ? "unsupported" : "download", fault);
  });
  return loadPyodide({
    indexURL: loader,
    createPyodideModule,
    lockFileContents: { info, packages: {} },
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__" },
  });
}

/**
 * Write out an uncompressed zip. Pyodide's `unpackArchive` takes half as long as starting Python.
 * @param {any} files Emscripten's file system. @param {ArrayBuffer} zip @param {string} folder
 */
function unpack(files, zip, folder) {
  const view = new DataView(zip);
  const decoder = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === ZIP_FILE_HEADER; ) {
    const [size, nameLength] = [view.getUint32(at + 18, true), view.getUint16(at + 26, true)];
    const path = `${folder}/${decoder.decode(new Uint8Array(zip, at + 30, nameLength))}`;
    at += 30 + nameLength + view.getUint16(at + 28, true);
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, new Uint8Array(zip, at, size), { canOwn: true });
    at += size;
  }
}

/** Pyodide, with Tablée ready to be imported. @param {Runtime} runtime */
export async function startPython(runtime) {
  const { wheels, extensions, tablee } = runtime.archives;
  const python = await startInterpreter(runtime);
  // Imports make many objects and little garbage. `serve` turns the collector on again.
  const folder = python.runPython("import gc, site; gc.disable(); site.getsitepackages()[0]");
  for (const archive of [wheels, extensions, tablee]) unpack(python.FS, archive, folder);
  return python;
}

/**
 * Be the worker that a `PythonWorker` drives.
 * @param {(python: any) => Promise<(message: any) => void>} prepare Gives the messages' handler.
 */
export function serve(prepare) {
  const die = (/** @type {any} */ fault) =>
    postMessage({ type: "died", kind: fault?.kind ?? "crashed", cause: String(fault) });
  self.onmessage = async ({ data: { runtime, lock } }) => {
    // A worker that is killed sends no event, but its lock is released.
    const held = () => new Promise(() => postMessage({ type: "locked" }));
    navigator.locks?.request(lock, held).catch(() => {});
    // Pyodide only logs a failure to instantiate its module, and then waits for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiate(source, imports).catch((fault) => {
        die(
          fault instanceof WebAssembly.CompileError ? new HostFailure("unsupported", fault) : fault,
        );
        throw fault;
      });
    try {
      const python = await startPython(runtime);
      python._api.on_fatal = die;
      const handle = await prepare(python);
      python.runPython("gc.freeze(); gc.enable()");
      self.onmessage = ({ data }) => handle(data);
      postMessage({ type: "ready" });
    } catch (fault) {
      die(fault);
    }
  };
}
