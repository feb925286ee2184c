import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/bot/play";
import { bundledGame } from "../support/bundled";
import { sandbox, SAVED_FORMS } from "../support/program";

const ESC = "\x1b";
const winning = `${playOut(bundledGame("classic", "2"), "wrench").join("\n")}\n`;

describe("plain mode", () => {
  it("wins the classic world through stdin, and saves nothing unasked", () => {
    const box = sandbox();
    const { status, stdout, stderr } = box.run("--seed 2", winning);
    expect([status, stderr, readdirSync(box.folder)]).toEqual([0, "", []]);
    expect(stdout).toMatch(
      /Victory! Mario freed Peach in \d+ turns.*\n.*enemies defeated.*\n.*mario-cli --seed 2\n$/,
    );
  });

  it("prints what happened, the map, the state and the menu", () => {
    const box = sandbox();
    box.write("w.txt", "mL#");
    expect(box.run("--map w.txt --seed 1", " MOVE:E \r\n\r\n").stdout.split("\n\n").at(-1)).toBe(
      [
        "The lava burns Mario for 15 damage.",
        ".m#",
        "Turn 2 | Mushroom Kingdom | Seed 1",
        "HP 85/100 | Coins $0",
        "6: Jump onto the wall (80%, a fall costs 20)",
        "4: Walk west",
        "5: Wait",
        "r: Reset the world (heals Mario, clears enemies and coins; 1 left)\n",
      ].join("\n"),
    );
  });

  it("refuses on stderr, and at no cost", () => {
    const { run } = sandbox();
    const { stdout, stderr } = run(
      "--seed 1",
      `run\n${"5".padEnd(4097)}\n${ESC}[2J\n${"6".padEnd(4096)}\n`,
    );
    expect(stdout).toBe(run("--seed 1", "6\n").stdout);
    expect(stderr).toMatch(
      /^Unknown choice "run".*\n.*limit of 4 KiB.*\nUnknown choice "\ufffd\[2j".*\n$/,
    );
  });

  it("shows a fresh seed, and no control character of a given one", () => {
    const { run } = sandbox();
    expect(run("").stdout).toMatch(/Seed \w{6}\n/);
    for (const mode of ["--plain", "--json", "--screen-reader"]) {
      expect(run([mode, "--seed", `a${ESC}[2J\u009b`]).stdout.replaceAll("\n", "")).not.toMatch(
        /\p{Cc}/u,
      );
    }
  });

  it.each([
    ["", {}, false],
    ["", { FORCE_COLOR: "1" }, true],
    ["--no-color", { FORCE_COLOR: "1" }, false],
  ])("with %j and %j has colour: %s", (flags, env, hasColour) => {
    expect(sandbox().run(flags, "", env).stdout.includes(ESC)).toBe(hasColour);
  });

  it("ends quietly when its reader goes", async () => {
    const child = sandbox().start("--seed 1");
    let errors = "";
    child.stderr.on("data", (text) => (errors += text));
    child.stdin.on("error", () => {}).write("5\n".repeat(20_000));
    child.stdout.once("data", () => child.stdout.destroy());
    expect([(await once(child, "close"))[0], errors]).toEqual([0, ""]);
  });
});

it("answers a program line by line in JSON mode", async () => {
  const child = sandbox().start("--seed 1 --json");
  const turns = [];
  for await (const line of createInterface(child.stdout)) {
    child.stdin.write(turns.push(JSON.parse(line).turn) < 3 ? "wait\n" : "quit\n");
  }
  expect(turns).toEqual([1, 2, 3]);
});

describe("screen-reader mode", () => {
  it("tells what is near, and the state only when it changes", () => {
    const box = sandbox();
    box.write("w.txt", "..B\n...\nmL.");
    const turns = box
      .run("--map w.txt --screen-reader", "5\n6\nlook bowser\n")
      .stdout.split(/^Turn \d\.\n/m);
    expect(turns[1]).toContain("Bowser, 2 north-east.");
    expect(turns.slice(1).map((turn) => turn.match(/HP \d+/)?.[0])).toEqual([
      "HP 100",
      undefined,
      "HP 85",
    ]);
    expect(turns[3]).toContain("Mario needs 100 hits");
  });

  it("wins a whole game with no map art and no cursor movement", () => {
    const { stdout } = sandbox().run("--seed 2 --screen-reader", winning, { FORCE_COLOR: "1" });
    expect(stdout).toContain("Victory!");
    expect([stdout.includes(ESC), /\.\.\.|##/.test(stdout)]).toEqual([false, false]);
  });
});

describe("a world file", () => {
  const text = readFileSync("maps/tutorial.toml", "utf8");

  it.each(SAVED_FORMS)("gives the same game with %s", (_name, save) => {
    const box = sandbox();
    box.write("W.TOML", save(text));
    const frames = (map) => box.frames(`--seed 1 --map ${map}`, "6\n".repeat(7));
    expect(frames("W.TOML")).toEqual(frames("tutorial"));
  });

  it("may be 4 MiB and no more", () => {
    const box = sandbox();
    box.write("most.txt", "m.".padEnd(4 * 2 ** 20));
    box.write("more.txt", "m.".padEnd(4 * 2 ** 20 + 1));
    expect(box.run("--map most.txt").status).toBe(0);
    expect(box.run("--map more.txt")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("limit of 4 MiB"),
    });
  });

  it.skipIf(process.platform === "win32")("is refused if it never ends", () => {
    expect(sandbox().run("--map /dev/zero").stderr).toContain("limit of 4 MiB");
  });

  it("is refused if it is not UTF-8", () => {
    const box = sandbox();
    box.write("w.toml", Buffer.from('\nname = "é"', "latin1"));
    expect(box.run("--map w.toml").stderr).toContain("w.toml:2: this is not text in UTF-8");
  });

  it("plays at the largest size in 256 MB of heap", () => {
    const box = sandbox();
    box.write(
      "w.toml",
      `[[zone]]\nmap = '''\n${`${".".repeat(500)}\n`.repeat(500)}'''\n`.repeat(16),
    );
    const frames = box.frames("--map w.toml", "6\ntravel 0,0\nz\n", {
      NODE_OPTIONS: "--max-old-space-size=256",
    });
    expect(frames.map(({ turn }) => turn)).toEqual([1, 2, 252, 251]);
  });
});
