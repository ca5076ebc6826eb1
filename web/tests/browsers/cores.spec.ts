// From its second visit, a served page searches on all cores, and gives the answers of one.

import { appendFileSync, cpSync, existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { serve } from "../../tools/server";
import { HARD } from "../visitor";
import { expect, test, type Visitor } from "./visitor";

const SEARCH = "shortest R U F2 R' U2 F U' R2 F' U R U2 F R2 to solved in R, U, F top 3";

test.skip(({ isServed }) => !isServed, "a file has one core");
test.skip(({ browserToDrive }) => browserToDrive === "webkit", "WebKitGTK shares no memory");
test.skip(!existsSync("dist/cube-threads.wasm") || availableParallelism() < 2, "there can be no threads");

async function coresOnReturning(visitor: Visitor): Promise<number> {
  await visitor.browser.executeScript("return navigator.serviceWorker.ready.then(() => true)");
  // Firefox's driver reloads past the service worker.
  const address = await visitor.browser.getCurrentUrl();
  await visitor.stored();
  await visitor.browser.get("about:blank");
  await visitor.goTo(address);
  await visitor.run("R");
  return Number(await visitor.texts("#cores"));
}

test("the second visit has all cores, also after Stop and offline", async ({ visitor }) => {
  const site = await serve();
  await visitor.goTo(site.address);
  const onOneCore = await visitor.run(SEARCH);
  expect(await visitor.texts("#cores")).toEqual(["1"]);

  // On a busy machine the engine may come too late for one visit.
  await expect.poll(() => coresOnReturning(visitor)).toBeGreaterThan(1);
  expect(await visitor.run(SEARCH)).toBe(onOneCore);
  expect(await visitor.stop(`shortest ${HARD} to solved qtm`)).toContain("the best known");
  expect(await visitor.run("distances to cross, fr")).toContain("3041280 states");
  expect(Number(await visitor.texts("#cores"))).toBeGreaterThan(1);

  site.close();
  await expect.poll(() => coresOnReturning(visitor)).toBeGreaterThan(1);
});

test("an engine of another release is left alone", async ({ visitor }, info) => {
  const folder = info.outputPath("site");
  cpSync("dist", folder, { recursive: true });
  // This is a section with the name `x`, so the engine is still valid.
  appendFileSync(join(folder, "cube-threads.wasm"), Uint8Array.of(0, 2, 1, 120));
  const site = await serve(folder);
  await visitor.goTo(site.address);
  expect(await coresOnReturning(visitor)).toBe(1);
  expect(await visitor.browser.executeScript("return crossOriginIsolated")).toBe(true);
  site.close();
});
