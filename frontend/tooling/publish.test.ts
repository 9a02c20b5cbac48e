import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { moveIn } from "./publish.ts";

test("a build keeps the files of a recent one and removes older ones", () => {
  const root = mkdtempSync(join(tmpdir(), "publish-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = ["new/index.html", "new/assets/c.js", "site/assets/a.js", "site/assets/b.js"];
  for (const path of files.map((name) => join(root, name))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "");
  }
  utimesSync(join(root, "site/assets/a.js"), 0, 0);

  moveIn(join(root, "new"), join(root, "site"));

  expect(readdirSync(join(root, "site")).sort()).toEqual(["assets", "index.html"]);
  expect(readdirSync(join(root, "site/assets")).sort()).toEqual(["b.js", "c.js"]);
});
