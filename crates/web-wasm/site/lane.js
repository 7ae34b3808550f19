// A worker that answers the page's requests in order.

/** A search cannot be interrupted, but it often ends by itself sooner than a new worker would start. */
const GRACE_MILLISECONDS = 150;

export class WorkerLane {
  #setup;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {WebAssembly.Module} module
   * @param {GameName} game
   */
  constructor(module, game) {
    this.#setup = { module, game, role: "service" };
  }

  /** @type {(request: string, signal?: AbortSignal) => Promise<string>} */
  call(request, signal) {
    const answer = this.#queue.then(() => this.#run(request, signal));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** @type {(request: string, signal?: AbortSignal) => Promise<string>} */
  async #run(request, signal) {
    signal?.throwIfAborted();
    if (!this.#worker) {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.postMessage(this.#setup);
    }
    const worker = this.#worker;
    try {
      return await new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message ?? "its worker did not load"));
        signal?.addEventListener("abort", () =>
          setTimeout(() => reject(signal.reason), GRACE_MILLISECONDS),
        );
        worker.postMessage(request);
      });
    } catch (error) {
      worker.terminate();
      this.#worker = null;
      throw error;
    }
  }
}
