// Icons, buttons, dialogs and tabs.

import { fill, html, svg } from "./dom.js";
import { say } from "./words.js";

/** Strokes on a grid of 24. */
const ICONS = {
  first: "M6 5v14M18 5l-8 7l8 7",
  back: "M15 5l-8 7l8 7",
  forward: "M9 5l8 7l-8 7",
  last: "M18 5v14M6 5l8 7l-8 7",
  mark: "M12 3.5l9.5 16.5h-19zM12 10v4M12 17v.1",
  flip: "M8 20V5M4 9l4-4l4 4M16 4v15M12 15l4 4l4-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11H9",
  draw: "M5 9h14M5 15h14",
  resign: "M6 21V4M6 4h13l-3 4.5l3 4.5H6",
  plus: "M12 5v14M5 12h14",
  play: "M7 4l13 8l-13 8z",
  review: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
  learn: "M12 6Q8 3 3 4v14q5-1 9 2q4-3 9-2V4q-5-1-9 2v14",
  open: "M3 19V5h6l2 3h10v11z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  save: "M12 4v11M7 10l5 5l5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  close: "M6 6l12 12M18 6L6 18",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @type {(name: IconName) => SVGElement} */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );

/** A button that shows its name. @type {(name: IconName | null, label: string, onclick: () => unknown, kind?: string) => HTMLButtonElement} */
export const button = (name, label, onclick, kind = "") =>
  html(
    "button",
    { type: "button", class: `button ${kind}`, onclick },
    name && icon(name),
    html("span", {}, label),
  );

/** @type {(name: IconName, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const iconButton = (name, label, onclick) =>
  html(
    "button",
    { type: "button", class: "button bare", "aria-label": label, title: label, onclick },
    icon(name),
  );

/** Unlike `disabled`, this leaves the keyboard's focus where it is. @type {(control: HTMLElement, isUseful: boolean) => void} */
export function enable(control, isUseful) {
  control.setAttribute("aria-disabled", String(!isUseful));
}

/** Opens a modal dialog, which removes itself when it closes. @type {(title: string, ...content: import("./dom.js").Child[]) => HTMLDialogElement} */
export function openDialog(title, ...content) {
  const close = iconButton("close", say("close"), () => dialog.close());
  close.classList.add("corner");
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    html("h2", {}, title),
    ...content,
    close,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) =>
  html("label", { class: "field" }, html("span", {}, label), control);

/** @type {(options: [string, string][], chosen: string) => HTMLSelectElement} */
export const menu = (options, chosen) =>
  html(
    "select",
    { autocomplete: "off" },
    ...options.map(([value, text]) => html("option", { value, selected: value === chosen }, text)),
  );

/** Tabs that are one stop for the Tab key. */
export class Tabs {
  #list = html("div", {
    role: "tablist",
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
  });
  #panel = html("div", { role: "tabpanel", tabindex: 0 });
  element = html("div", { class: "tabs card" }, this.#list, this.#panel);
  #chosen = 0;
  #pages;

  /** @param {[string, HTMLElement][]} pages Each one's name and content. */
  constructor(pages) {
    this.#pages = pages;
    const tabs = pages.map(([name], index) =>
      html("button", { type: "button", role: "tab", onclick: () => this.#choose(index) }, name),
    );
    fill(this.#list, ...tabs);
    this.#choose(0);
  }

  /** @param {number} index */
  #choose(index) {
    const [name, content] = this.#pages[index];
    this.#chosen = index;
    this.#list.querySelectorAll("button").forEach((tab, place) => {
      tab.setAttribute("aria-selected", String(place === index));
      tab.tabIndex = place === index ? 0 : -1;
    });
    this.#panel.setAttribute("aria-label", name);
    fill(this.#panel, content);
    this.#panel.scrollTop = 0;
    content.dispatchEvent(new Event("reveal"));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    this.#choose((this.#chosen + step + this.#pages.length) % this.#pages.length);
    this.#list.querySelectorAll("button")[this.#chosen].focus();
  }
}
