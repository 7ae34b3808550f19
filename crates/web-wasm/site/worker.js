// Runs the WebAssembly. The first message says as what, and each later one is a request or a command.

import { Engine, initSync, Service } from "./twinrook.js";

/** @param {MessageEvent<{module: WebAssembly.Module, game: string, role: "service" | "engine"}>} first */
self.onmessage = ({ data: { module, game, role } }) => {
  initSync({ module });
  if (role === "service") {
    const service = new Service(game);
    self.onmessage = ({ data }) => postMessage(service.answer(data));
  } else {
    const engine = new Engine(game);
    self.onmessage = ({ data }) => {
      engine.send(data);
      // Tells engine.js that the command is done.
      postMessage(null);
    };
  }
};
