import { mkdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sandbox } from "../support/program";

describe("a bundled name", () => {
  const rows = (box, map) => box.frames(`--map ${map}`)[0].rows;

  it("of the first release wins over a file", () => {
    const box = sandbox();
    box.write("garden", "mkP");
    box.write("star", "expect hp 1");
    expect([rows(box, "garden").length, rows(box, "./garden")]).toEqual([11, ["mkP"]]);
    expect(box.run("demo --quiet star").stdout).toContain("1 passed");
  });

  it("that came later gives way to a file", () => {
    const box = sandbox();
    box.write("outpost", "m$P");
    box.write("win-outpost", "map outpost\nexpect hp 100");
    expect(rows(box, "outpost")).toEqual(["m$P"]);
    expect(box.run("check outpost").stdout).toContain("outpost: 1 error");
    expect(box.run("demo --quiet win-outpost").stdout).toContain("ok   win-outpost (0 turns)");
    // The lists are of what is bundled, whatever lies in the folder.
    expect(box.run("maps").stdout).toMatch(/^outpost +Own kinds/m);
    expect(box.run("demo --quiet").stdout).toMatch(/win-outpost \(\d{3} turns\)[^]* 0 failed/);
  });

  it("gives way to no folder, and in a script only to a file beside it", () => {
    const box = sandbox();
    mkdirSync(box.path("outpost"));
    expect(box.frames("--map outpost")[0].zone).toBe("Outpost");
    box.write("outpost/outpost", "mkP");
    box.write("outpost/own.txt", "map outpost\nexpect hp 100");
    box.write("bundled.txt", "map outpost\nexpect hp 150");
    expect(box.run("demo --quiet outpost/own.txt bundled.txt").stdout).toContain("2 passed");
  });
});
