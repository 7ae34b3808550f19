// The interface of ../src/lib.rs, whose JavaScript the build writes as twinrook.js.

export function initSync(source: { module: WebAssembly.Module }): void;

export class Service {
  constructor(game: string);
  answer(request: string): string;
}

export class Engine {
  constructor(game: string);
  send(command: string): void;
}
