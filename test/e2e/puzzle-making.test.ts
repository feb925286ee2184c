import { mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { jsonLines, sandbox, SAVED_FORMS } from "../support/program";
import { onTerminal } from "../support/pty";

const room = (map, head = "") =>
  `edition = "adventure"\ngoal = "flag"${head}\n[[zone]]\nmap = '''\n${map}\n'''\n`;

describe("make", () => {
  it("starts a file, follows saves by rename, and writes the par with one key", async () => {
    const box = sandbox();
    const save = (text) => {
      box.write("a.tmp", text);
      renameSync(box.path("a.tmp"), box.path("a.toml"));
    };
    const game = onTerminal(box, "make a.toml");
    await game.shows("Par 2, with 1 shortest solution");
    expect(game.text()).toMatch(/\? help .*= write par {2}! solution {2}q quit/);
    await game.press("!", "A shortest win: leap:e shove:e");
    save(room("m.\u00a7>"));
    await game.shows(/a\.toml:5:3: error/);
    rmSync(box.path("a.toml"));
    await game.shows("there is no such file");
    save(room("m...>"));
    await game.shows("Par 3, with 3 shortest solutions");
    await game.press("6", "Turn 2");
    await game.press("=", "Wrote par = 3");
    expect(game.text()).toContain("Turn 2");
    expect(readFileSync(box.path("a.toml"), "utf8")).toBe(room("m...>", "\npar = 3"));
    expect(await game.quit()).toMatchObject({ exitCode: 0 });
    await game.isRestored();
    expect(box.run("saves --json").stdout).toBe("");
  });

  it("fails in a pipe if there is no par to write", () => {
    const box = sandbox();
    box.write("a.toml", `edition = "adventure"\ngoal = "clear"\n[[zone]]\nmap = "mg"\n`);
    const { status, stdout } = box.run("make a.toml", "par\n");
    expect([status, stdout]).toEqual([1, expect.stringContaining("No par: ")]);
  });

  it("follows saves line by line too", async () => {
    const box = sandbox();
    box.write("a.toml", room("m>"));
    const game = onTerminal(box, "make a.toml --plain");
    await game.shows("Par 1, with 1 shortest");
    box.write("a.toml", room("m..>"));
    await game.shows("Par 2, with 2 shortest");
  });

  it.each(SAVED_FORMS.slice(0, 5))("keeps every other byte of a file with %s", (_, form) => {
    const box = sandbox();
    box.write("a.toml", form(room("m..>", " # é")));
    expect(box.run("make a.toml", "par\n").stdout).toContain("Wrote par = 2.");
    const expected = Buffer.from(form(room("m..>", " # é\npar = 2")));
    expect(readFileSync(box.path("a.toml"))).toEqual(expected);
  });
});

describe("a pack", () => {
  function withPack() {
    const box = sandbox();
    mkdirSync(box.path("pack"));
    box.write("pack/10 last.toml", room("m..>", '\nname = "Last"\npar = 2'));
    box.write("pack/2.TOML", `\ufeff${room("m>", '\nname = "First"\npar = 1')}`);
    box.write("pack/3.toml", room("m.>"));
    for (const other of [".#2.toml", "2.toml~", "notes.txt"]) box.write(`pack/${other}`, "[");
    return box;
  }

  it("is listed and played in order, with bests that follow it when it moves", () => {
    const box = withPack();
    const { stdout, stderr } = box.run("--map pack --record a.jsonl", "6\n");
    expect(stdout).toMatch(/Next puzzle: mario-cli --map .pack.10 last\.toml.\n/);
    expect(stderr).toMatch(/^Left out of the pack: pack.3\.toml: .* needs a par.*\n$/);
    renameSync(box.path("pack"), box.path("moved"));
    expect(jsonLines(box.run("puzzles moved/ --json").stdout)).toEqual([
      { map: join("moved", "2.TOML"), name: "First", par: 1, best: 1 },
      { map: join("moved", "10 last.toml"), name: "Last", par: 2, best: null },
    ]);
    expect(box.frames("--map moved", "")[0].name).toBe("Last");
  });

  it("is proved by check", () => {
    const box = withPack();
    box.write("pack/4.toml", room("m>", "\npar = 5"));
    const { status, stdout } = box.run("check pack");
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /2\.TOML: ok\n.*3\.toml: error: .*needs a par[^]*par is 5[^]*last\.toml: ok/,
    );
  });

  it("is no single file", () => {
    const box = sandbox();
    box.write("a.toml", room("m..>", "\npar = 2"));
    expect(box.run("puzzles a.toml").stderr).toContain("a pack is a folder");
  });

  it("is refused past its limits", () => {
    const box = withPack();
    box.write("pack/big.toml", "#".repeat(65_537));
    expect(box.run("puzzles pack").stderr).toContain("larger than the limit of 64 KiB");
    for (let file = 0; file < 500; file++) box.write(`pack/x${file}.toml`, "");
    expect(box.run("--map pack")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("limit of 500 .toml files"),
    });
  });
});

describe("a generated puzzle", () => {
  it("is the same in generate, solve, a script and a game", () => {
    const box = sandbox();
    const { stdout } = box.run("generate --puzzle easy --seed 4");
    expect(stdout).toMatch(/^# mario-cli generate --seed 4 --puzzle easy\n[^]*par = 6\n/);
    box.write("a.toml", stdout);
    expect(box.run("check a.toml").status).toBe(0);
    const [drawn] = box.frames("--map a.toml", "");
    expect(box.frames("--map Puzzle-Easy --seed 4", "")[0].rows).toEqual(drawn.rows);
    box.write("win.txt", box.run("solve puzzle-easy --seed 4").stdout);
    expect(box.run("demo --quiet win.txt").stdout).toContain("(6 turns)");
  });

  it("gives way to a user's file of the same name", () => {
    const box = sandbox();
    box.write("puzzle-easy", "m.P");
    expect(box.frames("--map puzzle-easy", "")[0].rows).toEqual(["m.P"]);
  });
});
