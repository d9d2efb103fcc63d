import { once } from 'node:events';
import { readFile } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

/** Serves a built site on this machine alone, on `port` or, if that is taken, on any free one. */
export async function serveSite(
  folder: string,
  base: string,
  port: number,
): Promise<{ server: Server; url: string }> {
  const serveFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const notFound = (): void =>
      readFile(join(folder, '404.html'), (_, page) =>
        response.writeHead(404, { 'content-type': 'text/html' }).end(page),
      );
    if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      serveFile(request, response, notFound);
    } else if (request.url === '/') {
      response.writeHead(302, { location: base }).end();
    } else {
      notFound();
    }
  });
  const listen = (on: number): Promise<unknown> =>
    once(server.listen(on, 'localhost'), 'listening');
  await listen(port).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    return listen(0);
  });
  return { server, url: `http://localhost:${(server.address() as AddressInfo).port}${base}` };
}
