import type { OpenChannel } from '../protocol.js';

export function workerChannel(start: () => Worker): OpenChannel {
  return (receive, fail) => {
    const worker = start();
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message || 'worker error');
    };
    return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
  };
}

/** A worker from source text, for where a script's own address cannot be used. */
export function blobChannel(source: () => string, options?: WorkerOptions): OpenChannel {
  let url: string | undefined;
  return workerChannel(() => {
    url ??= URL.createObjectURL(new Blob([source()], { type: 'text/javascript' }));
    return new Worker(url, options);
  });
}

/** The last resort where workers are forbidden. A call here holds the page until it ends. */
export const mainThreadChannel: OpenChannel = (receive, fail) => {
  let open = true;
  const handler = import('../host.js').then(({ serve }) => serve((message) => open && receive(message)));
  return {
    send(message) {
      const copy = 'wasm' in message ? message : structuredClone(message);
      // A task of its own lets the page paint between calls.
      handler.then((handle) => setTimeout(() => open && handle(copy))).catch((error) => fail(error.message));
    },
    close() {
      open = false;
    },
  };
};
