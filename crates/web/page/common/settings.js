// The bar at the top of the page, and the settings behind it.

import { figure } from "../board/figures.js";
import { field, iconButton, menu, openDialog } from "./controls.js";
import { html, svg } from "./dom.js";
import { recall, remember } from "./preferences.js";
import { locale, say } from "./words.js";

/** @type {(name: string, label: string, options: [string, string][], chosen: string) => HTMLElement} */
function setting(name, label, options, chosen) {
  const control = menu(options, chosen);
  control.addEventListener("change", () => remember(name, control.value));
  return field(label, control);
}

/** @type {(locales: [string, string][]) => void} */
function openSettings(locales) {
  /** @type {(...ids: string[]) => [string, string][]} */
  const named = (...ids) => ids.map((id) => [id, say(id)]);
  const isXiangqi = document.documentElement.dataset.game === "xiangqi";
  const dialog = openDialog(
    say("settings"),
    locales.length > 0 && setting("locale", say("language"), locales, locale()),
    isXiangqi &&
      setting(
        "pieces",
        say("pieces"),
        named("characters", "pictures"),
        recall("pieces", "characters"),
      ),
    setting(
      "theme",
      say("theme"),
      named("automatic", "light", "dark"),
      recall("theme", "automatic"),
    ),
  );
  // A reload loses nothing, so it is the simplest way to draw everything anew.
  dialog.addEventListener("change", () =>
    dialog.addEventListener("close", () => location.reload()),
  );
  dialog.append(
    html("form", { method: "dialog" }, html("button", { class: "button primary" }, say("done"))),
  );
}

/** Colours the page as the person has chosen, or else as the device does, now and when that changes. */
export function followTheme() {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const chosen = recall("theme", "automatic");
    document.documentElement.dataset.theme =
      chosen === "automatic" ? (prefersDark.matches ? "dark" : "light") : chosen;
  };
  prefersDark.addEventListener("change", apply);
  apply();
}

/** @type {(locales: [string, string][], ...content: import("./dom.js").Child[]) => HTMLElement} */
export function topBar(locales, ...content) {
  const rook = (/** @type {string} */ letter, /** @type {number} */ x) =>
    svg("g", { transform: `translate(${x} 0)` }, figure(letter));
  const logo = svg(
    "svg",
    { viewBox: "-50 -40 100 84", "aria-hidden": "true" },
    rook("r", 18),
    rook("R", -18),
  );
  return html(
    "header",
    { class: "top" },
    html("h1", {}, logo, html("span", {}, "Twinrook")),
    ...content,
    iconButton("settings", say("settings"), () => openSettings(locales)),
  );
}
