// Sends requests to rtg-play over HTTP. The standalone page replaces this module with
// ../standalone/transport.js.

import { UNREADABLE_FILE_MESSAGE } from "./files.js";

/**
 * @typedef {object} RequestOptions
 * @property {Blob} [file] sent after the request's JSON
 * @property {AbortSignal} [signal] marks a long-running job, and cancels it
 */

// A request may legitimately be slow, so it has no timeout. Instead, a liveness probe runs while it is pending.
const PROBE_INTERVAL_MS = 1000;
const PROBE_TIMEOUT_MS = 3000;

const NO_RESPONSE_MESSAGE = "rtg-play is not responding, so start or resume it; the address keeps your game";

/**
 * @param {string} name
 * @param {object} request
 * @param {RequestOptions} options
 * @returns {Promise<any>}
 */
export async function sendRequest(name, request, { file, signal } = {}) {
  const json = JSON.stringify(request);
  const body = file ? new Blob([json, file]) : json;
  const controller = new AbortController();
  const abortRequest = () => controller.abort();
  signal?.addEventListener("abort", abortRequest);
  const probeTimer = setInterval(() => {
    fetch(".", { method: "HEAD", signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }).catch(abortRequest);
  }, PROBE_INTERVAL_MS);

  let response, text;
  try {
    response = await fetch(`api/${name}`, { method: "POST", body, signal: controller.signal });
    text = await response.text();
  } catch (cause) {
    const isReadable = await file?.slice(0, 1).arrayBuffer().then(() => true, () => false) ?? true;
    throw new Error(isReadable ? NO_RESPONSE_MESSAGE : UNREADABLE_FILE_MESSAGE, { cause });
  } finally {
    clearInterval(probeTimer);
  }
  if (!response.ok) throw new Error(text.trim());
  return JSON.parse(text);
}
