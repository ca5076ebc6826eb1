// A web server on this machine, for the tests.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export interface Site {
  address: string;
  close(): void;
}

/** Serves a folder as GitHub Pages does: below the root, and with leave to cache it for ten minutes. */
export async function serve(folder = "dist"): Promise<Site> {
  const server = createServer(({ url = "" }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const name = readdirSync(folder).find((name) => path === `/cube/${name}`);
    if (!name) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)], "Cache-Control": "max-age=600" });
    return response.end(readFileSync(join(folder, name)));
  });
  await once(server.listen(0, "localhost"), "listening");
  return {
    address: `http://localhost:${(server.address() as AddressInfo).port}/cube/`,
    close: () => server.close().closeAllConnections(),
  };
}
