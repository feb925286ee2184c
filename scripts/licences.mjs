import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Returns the licence notice of every package that has code among these files. */
export function licencesOf(files, root) {
  const folders = files.flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const read = (name) => readFileSync(join(root, folder, name), "utf8");
    const { name, license } = JSON.parse(read("package.json"));
    const file = readdirSync(join(root, folder)).find((other) => /^licen[cs]e/i.test(other));
    // seedrandom keeps its licence at the end of its README.
    const text = file ? read(file) : (/^LICENSE[^]*/m.exec(read("README.md"))?.[0] ?? "");
    return `${name} (${license})\n\n${text.trim()}\n`;
  });
  return notices.join("\n---\n\n");
}
