import { build } from "esbuild";
import { readdirSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";

it("bundles all of app/ for a browser, and loads it without Node's globals", async () => {
  const files = readdirSync("src/app", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const exports = files.map((name) => `export * from ${JSON.stringify(`./${name}`)};`);
  // For this platform, esbuild fails on any import of a module of Node's.
  const { outputFiles, metafile } = await build({
    stdin: { contents: exports.join("\n"), resolveDir: "src/app" },
    platform: "browser",
    globalName: "app",
    bundle: true,
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => path.startsWith("src/cli/"))).toEqual([]);
  const app = runInNewContext(`${outputFiles[0].text}; app`, { TextEncoder, TextDecoder });
  expect(Object.keys(app)).toEqual(expect.arrayContaining(["Session", "runScreen", "Catalog"]));
});
