// The service worker. It asks the server first, so a new release arrives with the next visit, and keeps a copy of
// each answer for when the server is out of reach. It also isolates the page, which a static host cannot.

// TypeScript's own types for a service worker cannot be used beside those of the document.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  skipWaiting(): Promise<void>;
  oninstall(event: ExtendableEvent): void;
  onfetch(event: FetchEvent): void;
};

const CACHE = "cube";
const FILES = ["./", "cube-threads.wasm", "manifest.webmanifest", "icon-192.png", "icon-512.png"].map(
  (name) => new URL(name, location.href).href,
);

/** After this many milliseconds the copy is shown. The server's answer then serves the next visit. */
const PATIENCE = 3000;

/** Asks the server, past the browser's own cache, and keeps a good answer once the whole of it has come. */
async function refresh(file: string, request: Request): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.status >= 500) throw new Error(`the server answered ${response.status}`);
  // A full storage must not keep the new page from the visitor.
  if (response.ok) await keep(file, response.clone()).catch(() => {});
  return response;
}

const keep = async (file: string, response: Response) => (await caches.open(CACHE)).put(file, response);

async function freshOrKept(file: string, fresh: Promise<Response>): Promise<Response> {
  const kept = await caches.match(file, { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return fresh;
  // The page checks that the engine is of its own release, and can do without it for one visit.
  if (file.endsWith(".wasm")) return kept;
  const tooLate = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), tooLate]);
}

/** A page with these headers may share memory between its workers. */
function isolated(response: Response): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

self.oninstall = (event) => {
  const copies = FILES.map((file) => refresh(file, new Request(file)));
  event.waitUntil(Promise.all(copies).then(() => self.skipWaiting()));
};

self.onfetch = (event) => {
  const file = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (!FILES.includes(file)) return;
  const fresh = refresh(file, event.request);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrKept(file, fresh).then(isolated));
};

export {};
