// The local server as the page's host. The static site has a file of its own in this one's place.

/** The token is in the page's own path, so relative addresses carry it. @type {(path: string, body?: string, signal?: AbortSignal) => Promise<Response>} */
async function request(path, body, signal) {
  const response = await fetch(`api/${path}`, { method: "POST", body, signal });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @type {() => Promise<Host>} */
export async function connect() {
  const { game, ...launch } = await (await request("launch")).json();
  return {
    game,
    games: [game],
    launch,
    call: async (lane, body, signal) => (await request(lane, body, signal)).text(),
    savedGames: async () => (await request("saved")).json(),
    save: async (pgn, previous) =>
      (await request("save", JSON.stringify({ pgn, previous }))).json(),
  };
}
