// Typed requests to the host, and telling the person when one fails.

import { iconButton } from "./controls.js";
import { html } from "./dom.js";
import { locale, say } from "./words.js";

/** The host has understood a request, and says why it cannot be met. */
export class Refusal extends Error {}

/** @type {Partial<Record<keyof Requests, Lane>>} */
const LANES = { lines: "lines", review: "review", retry: "review" };

const POLL_MILLISECONDS = 50;

/** An answer may redraw a button, and a click is lost if that comes between press and release. */
async function buttonReleased() {
  while (document.querySelector("button:active"))
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
}

/** @type {<K extends keyof Requests>(host: Host, name: K, values: Requests[K][0], signal?: AbortSignal) => Promise<Requests[K][1]>} */
export async function ask(host, name, values, signal) {
  const request = JSON.stringify({ locale: locale(), request: { [name]: values } });
  const answer = JSON.parse(await host.call(LANES[name] ?? "main", request, signal));
  if (name in LANES) await buttonReleased();
  signal?.throwIfAborted();
  if ("Err" in answer) throw new Refusal(answer.Err);
  return answer.Ok;
}

/** @type {(error: unknown) => string} */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** Shows a message until it is closed or another comes. @type {(text: string) => void} */
export function announce(text) {
  document.querySelector(".banner")?.remove();
  /** @type {HTMLElement} */
  const banner = html(
    "div",
    { class: "banner", role: "alert" },
    html("p", {}, text),
    iconButton("close", say("close"), () => banner.remove()),
  );
  document.body.append(banner);
}

/** @type {(error: unknown) => void} */
export function complain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  announce(
    error instanceof Refusal ? error.message : say("unreachable", { cause: causeOf(error) }),
  );
}
