// A page that was served once goes on without its server, and still gets each new release.

import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../tools/server";
import { expect, test } from "./visitor";

test.skip(({ isServed }) => !isServed, "a file needs no server");

test("a new release arrives, and then works offline", async ({ visitor }, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const site = await serve(folder);
  await visitor.goTo(site.address);
  await visitor.run("joe = R U");
  await visitor.browser.executeScript("return navigator.serviceWorker.ready.then(() => true)");

  appendFileSync(join(folder, "index.html"), '<template id="new-release"></template>');
  await visitor.goTo(`${site.address}?again`);
  await visitor.sees("#new-release");

  site.close();
  await visitor.goTo(`${site.address}index.html`);
  await visitor.sees("#new-release");
  expect(await visitor.run("joe^105")).toBe("Identity");
});
