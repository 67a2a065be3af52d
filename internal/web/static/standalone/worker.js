// Runs in a web worker, after Go's wasm_exec.js, and passes requests to internal/standalone/module.
//
// From the page:  {type: "request", id, module, name, json}  and  {type: "chunk", id, buffer}
// To the page:    {type: "response", id, json, error},  {type: "read", id, offset}  and  {type: "crash", error}
//
// The page answers each "read" with one "chunk" of the request's file, which is empty at the end of the file.

/** @type {any} has the globals that the type checker does not know: Go, and the module's handleRequest */
const scope = globalThis;

/** @type {Promise<void> | undefined} */
let startup;

/** @type {Map<number, (chunk: Uint8Array) => void>} */
const chunkCallbacksById = new Map();

/** @param {unknown} error */
const reportCrash = (error) => postMessage({ type: "crash", error: String(error) });

/** @param {WebAssembly.Module} module */
async function startGo(module) {
  const go = new scope.Go();
  // go.run returns once main blocks. Its promise resolves only if the program exits.
  go.run(await WebAssembly.instantiate(module, go.importObject))
    .then(() => reportCrash("it may have run out of memory"), reportCrash);
}

/** @param {{id: number, module: WebAssembly.Module, name: string, json: string}} request */
async function runRequest({ id, module, name, json }) {
  startup ??= startGo(module);
  await startup;
  /** @type {(offset: number, callback: (chunk: Uint8Array) => void) => void} */
  const readChunk = (offset, callback) => {
    chunkCallbacksById.set(id, callback);
    postMessage({ type: "read", id, offset });
  };
  /** @type {(responseJson: string, error: string) => void} */
  const respond = (responseJson, error) => {
    chunkCallbacksById.delete(id);
    postMessage({ type: "response", id, json: responseJson, error });
  };
  scope.handleRequest(name, json, readChunk, respond);
}

/** @param {any} message */
async function handleMessage(message) {
  if (message.type === "request") await runRequest(message);
  else chunkCallbacksById.get(message.id)?.(new Uint8Array(message.buffer));
}

addEventListener("message", ({ data }) => handleMessage(data).catch(reportCrash));
