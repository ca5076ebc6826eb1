// A private window keeps less than another, and must still keep the visitor's work until it is closed.

import { resolve } from "node:path";
import { expect, test } from "./visitor";

test.use({ isPrivate: true });
test.skip(({ isServed }) => !isServed, "one more start of each browser is enough");
test.skip(({ browserToDrive }) => browserToDrive === "webkit", "all of WebKit's jobs run in private windows");

test("a private window keeps names and files across a reload", async ({ visitor }) => {
  await visitor.run("joe = R U");
  await visitor.answerTo(() => visitor.open(resolve("../tests/fixtures/sheet.xlsx")));
  await visitor.reload();
  expect(await visitor.run("forget Sune; joe^105")).toBe("Identity");
  expect(await visitor.run('load "sheet.xlsx"')).toContain("Sune = ");
});
