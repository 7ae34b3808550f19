// The engines' code. It is compiled once and handed to each worker, so that a new one starts warm.

/** @type {() => Promise<WebAssembly.Module>} */
export async function compile() {
  const response = await fetch(new URL("twinrook_bg.wasm", import.meta.url));
  if (!response.ok)
    throw new Error(`cannot load the engine: ${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
