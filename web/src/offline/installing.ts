// Lets a page that is served with its companion files be installed, and work offline.

import { element } from "../dom";

export async function offerToInstall(): Promise<void> {
  // A file, or a copy under another name, is on its own.
  const isTheSite = location.protocol.startsWith("http") && /\/(index\.html)?$/.test(location.pathname);
  if (!isTheSite) return;
  try {
    await navigator.serviceWorker.register("cube-offline.js");
  } catch {
    // The page is served alone, or the browser refuses, as it does over plain HTTP. All else works as it is.
    return;
  }
  document.head.append(
    element("link", { rel: "manifest", href: "manifest.webmanifest" }),
    element("link", { rel: "apple-touch-icon", href: "icon-192.png" }),
  );
}
