import { chmodSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { release } from "node:os";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { sandbox } from "../support/program";

const PUZZLE = 'edition = "adventure"\ngoal = "flag"\npar = 1\n[[zone]]\nmap = "m>"\n';

function attachmentFor(box, name) {
  expect(box.run(["web", name, "--out", "page.html"])).toMatchObject({ status: 0 });
  const page = readFileSync(box.path("page.html"), "utf8");
  expect(page).not.toContain(box.folder);
  return JSON.parse(/type="application\/json">(.*?)<\/script>/.exec(page)[1]);
}

describe("mario-cli web --out", () => {
  it("writes one file of less than 1 MB, which may ask for nothing", () => {
    const box = sandbox();
    expect(box.run("web --out page.html")).toMatchObject({ stdout: "Wrote page.html.\n" });
    expect(statSync(box.path("page.html")).size).toBeLessThan(1_000_000);
    const page = readFileSync(box.path("page.html"), "utf8");
    const parts = ["default-src 'none'", "preact (MIT)", "SIL Open Font License"];
    expect(parts.filter((part) => !page.includes(part))).toEqual([]);
  });

  it("attaches a world, a pack, a game or a bundled name, without their folders", () => {
    const box = sandbox();
    mkdirSync(box.path("pack"));
    const text = `name = "</script> $& <!--"\n${PUZZLE}`;
    box.write("pack/a.toml", text);
    box.write("pack/broken.toml", "=");
    box.run("--record game.jsonl --json", "5\n");
    expect(attachmentFor(box, box.path("pack/a.toml"))).toEqual({
      type: "world",
      name: "a.toml",
      source: { syntax: "toml", text },
    });
    const files = { "a.toml": text };
    expect(attachmentFor(box, box.path("pack"))).toEqual({ type: "pack", name: "pack", files });
    expect(box.run("web pack --out page.html").stderr).toContain("Left out of the pack");
    expect(attachmentFor(box, box.path("game.jsonl"))).toEqual({
      type: "game",
      name: "game.jsonl",
      text: readFileSync(box.path("game.jsonl"), "utf8"),
    });
    expect(attachmentFor(box, "Quest")).toEqual({ type: "bundled", name: "quest" });
  });

  it.each([
    ["web bad.toml --out page.html", "bad.toml:1"],
    ["web bad.jsonl --out page.html", "not a mario-cli game file"],
    ["web missing.toml --out page.html", "missing.toml"],
    ["web --out no/such/page.html", "cannot be written"],
    ["web --out bad.toml", "already exists, and is no page to replace"],
  ])("refuses %s, and changes no file", (args, message) => {
    const box = sandbox();
    box.write("bad.toml", "=");
    box.write("bad.jsonl", '{"game":"other"}\n');
    expect(box.run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(box.path("page.html"))).toBe(false);
    expect(readFileSync(box.path("bad.toml"), "utf8")).toBe("=");
  });
});

// Only there does the PATH alone decide what opens a page, so that no real browser can.
describe.runIf(process.platform === "linux" && !/microsoft/i.test(release()))(
  "mario-cli web",
  () => {
    it("writes the same path each time, and prints it even with no browser", () => {
      const box = sandbox();
      for (const args of ["web", "web garden"]) {
        const { status, stdout, stderr } = box.run(args, "", { PATH: box.folder });
        expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
        expect(stdout).toContain(`Wrote ${box.path("mario-cli.html")}. If no browser opens`);
      }
    });

    it("hands the page to the system's opener", async () => {
      const box = sandbox();
      box.write("xdg-open", `#!/bin/sh\necho "$1" > '${box.path("opened")}'\n`);
      chmodSync(box.path("xdg-open"), 0o755);
      box.run("web", "", { PATH: box.folder });
      await expect
        .poll(() => readFileSync(box.path("opened"), "utf8"), { timeout: 60_000 })
        .toBe(`${pathToFileURL(box.path("mario-cli.html")).href}\n`);
    });
  },
);
