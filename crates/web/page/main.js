// The start of the page, on either host.

import { App } from "./app.js";
import { ask, causeOf, complain } from "./common/client.js";
import { fill, html } from "./common/dom.js";
import { recall } from "./common/preferences.js";
import { followTheme } from "./common/settings.js";
import { speak } from "./common/words.js";
import { connect } from "./host.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
followTheme();
try {
  const host = await connect();
  document.documentElement.dataset.game = host.game;
  const wanted = [recall("locale", ""), host.launch.locale ?? "", ...navigator.languages];
  const primer = await ask(host, "primer", { wanted });
  speak(primer);
  const app = new App(host, primer);
  fill(root, ...app.elements);
  app.route().catch(complain);
} catch (error) {
  // The translations come from the host, which has just failed.
  fill(
    root,
    html("p", { class: "splash", role: "alert" }, `Twinrook cannot start: ${causeOf(error)}`),
  );
}
