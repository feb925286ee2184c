import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./build-record.cjs";
import { bundledFolders } from "./bundled-texts.mjs";

export const pageOptions = () => ({
  entryPoints: ["src/web/main.tsx", "src/web/styles/page.css"],
  outdir: "dist",
  platform: "browser",
  format: "iife",
  target: ["chrome111", "firefox121", "safari16.4"],
  minify: true,
  loader: { ".woff2": "dataurl" },
  define: { BUNDLED: JSON.stringify(bundledFolders()) },
});

const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Puts the script, the styles and the licences into one file, whose policy forbids any request. */
export function pageOf({ outputFiles }, licences) {
  const [script, style] = [".js", ".css"].map(
    (extension) => outputFiles.find(({ path }) => path.endsWith(extension)).text,
  );
  // esbuild escapes the end of a script, but a browser would also misread this.
  if (script.includes("<!--")) throw new Error("the page's script must not contain <!--");
  const parts = {
    policy: `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; font-src data:; base-uri 'none'; form-action 'none'`,
    style: `<style>${style}</style>`,
    script: `<script>${script}</script>\n<!--\n${licences.replaceAll(/-{2,}/g, "-")}-->`,
  };
  const template = readFileSync(join(ROOT, "src/web/page.html"), "utf8");
  return template.replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
}
