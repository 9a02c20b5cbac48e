import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Plugin } from "vite";

/** How long an earlier build's files stay, for the pages that are still loading them. */
const KEEP_MS = 10 * 60_000;

/**
 * Builds beside `site` and then moves the files in, so that a running server never hands out
 * half a file, or a page whose scripts are missing.
 */
export function publish(site: string): Plugin {
  const staging = join(site, `.build-${process.pid}`);
  return {
    name: "publish",
    apply: "build",
    config: () => ({ build: { outDir: staging, emptyOutDir: true } }),
    writeBundle: { order: "post", handler: () => moveIn(staging, site) },
    closeBundle: () => rmSync(staging, { recursive: true, force: true }),
  };
}

export function moveIn(staging: string, site: string): void {
  const built = filesIn(staging);
  // The page names all the others, so it goes last.
  for (const name of [...built.filter((name) => name !== "index.html"), "index.html"]) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    renameSync(join(staging, name), join(site, name));
  }
  for (const name of readdirSync(join(site, "assets"))) {
    const path = join(site, "assets", name);
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > KEEP_MS) rmSync(path, { force: true });
  }
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}
