// Sends requests to web workers, which run internal/web/api as WebAssembly. In the standalone page this module
// replaces ../files/transport.js. It reads the data elements that internal/standalone embeds in the file.

import { UNREADABLE_FILE_MESSAGE } from "./files.js";

/** @import { RequestOptions } from "../files/transport.js" */
/** @typedef {{file?: Blob, resolve: (response: any) => void, reject: (error: Error) => void}} PendingRequest */

// A file is streamed in chunks, so that a long log is never in memory as a whole.
const CHUNK_BYTES = 4 << 20;

/** @param {string} id */
const getEmbeddedText = (id) => document.getElementById(id)?.textContent ?? "";

async function compileModule() {
  const binary = atob(getEmbeddedText("module"));
  const gzipped = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) gzipped[i] = binary.charCodeAt(i);
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** The Content-Security-Policy requires Trusted Types, and allows only the policy "worker". */
function createWorkerUrl() {
  const url = URL.createObjectURL(new Blob([getEmbeddedText("worker")], { type: "text/javascript" }));
  const { trustedTypes } = /** @type {any} */ (globalThis);
  return trustedTypes?.createPolicy("worker", { createScriptURL: () => url }).createScriptURL("") ?? url;
}

const modulePromise = compileModule();
const workerUrl = createWorkerUrl();

/** A worker and its pending requests. worker.js documents the messages. */
class WorkerClient {
  worker = new Worker(workerUrl);
  /** @type {Map<number, PendingRequest>} */
  requestsById = new Map();
  nextId = 0;
  isTerminated = false;

  constructor() {
    this.worker.addEventListener("message", ({ data }) => this.handleMessage(data));
    this.worker.addEventListener("error", () => this.terminate("the browser or the host blocks web workers"));
  }

  /** @type {(name: string, request: object, file?: Blob) => Promise<any>} */
  sendRequest(name, request, file) {
    const id = this.nextId++;
    const json = JSON.stringify(request);
    modulePromise
      .then((module) => this.worker.postMessage({ type: "request", id, module, name, json }))
      .catch(() => this.terminate("the browser or the host blocks WebAssembly"));
    return new Promise((resolve, reject) => this.requestsById.set(id, { file, resolve, reject }));
  }

  /** @param {{type: string, id: number, offset: number, json: string, error: string}} message */
  handleMessage({ type, id, offset, json, error }) {
    if (type === "crash") this.terminate(error);
    else if (type === "read") this.sendChunk(id, offset);
    else if (error) this.removeRequest(id)?.reject(new Error(error));
    else this.removeRequest(id)?.resolve(JSON.parse(json));
  }

  /** @param {number} id */
  removeRequest(id) {
    const request = this.requestsById.get(id);
    this.requestsById.delete(id);
    return request;
  }

  /**
   * The page reads the file, because in WebKit the worker of a page on disk cannot read a Blob.
   * @param {number} id
   * @param {number} offset
   */
  async sendChunk(id, offset) {
    const file = this.requestsById.get(id)?.file ?? new Blob();
    const chunk = await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer().catch(() => null);
    if (!chunk) this.removeRequest(id)?.reject(new Error(UNREADABLE_FILE_MESSAGE));
    // After an error, the end of the file lets the worker finish the request, whose response is ignored.
    const buffer = chunk ?? new ArrayBuffer(0);
    this.worker.postMessage({ type: "chunk", id, buffer }, [buffer]);
  }

  /** @param {string} cause */
  terminate(cause) {
    this.isTerminated = true;
    this.worker.terminate();
    for (const { reject } of this.requestsById.values()) reject(new Error(`the solver stopped: ${cause}`));
    this.requestsById.clear();
  }
}

let sharedClient = new WorkerClient();

/**
 * A long-running job gets its own worker. So the game stays responsive, the job can be cancelled, and its
 * memory, which WebAssembly never returns, is freed with the worker.
 * @param {string} name
 * @param {object} request
 * @param {RequestOptions} options
 * @returns {Promise<any>}
 */
export function sendRequest(name, request, { file, signal } = {}) {
  if (!signal) {
    if (sharedClient.isTerminated) sharedClient = new WorkerClient();
    return sharedClient.sendRequest(name, request, file);
  }
  const client = new WorkerClient();
  const terminate = () => client.terminate("the job was cancelled");
  signal.addEventListener("abort", terminate);
  return client.sendRequest(name, request, file).finally(terminate);
}
