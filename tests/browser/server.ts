import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const dist = fileURLToPath(new URL('../../dist', import.meta.url));

export interface Site {
  url: string;
  stop(): Promise<void>;
}

/** Serves on a free loopback port. */
export async function startServer(listener: RequestListener): Promise<Site> {
  const server = createServer(listener);
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () =>
      new Promise((stopped) => {
        server.close(() => stopped());
        server.closeAllConnections();
      }),
  };
}

export function serveFolder(folder = dist, headers: Record<string, string> = {}): Promise<Site> {
  const files = sirv(folder, { dev: true });
  return startServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    files(request, response);
  });
}
