import { once } from "node:events";
import { copyFileSync, readFileSync, truncateSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { emulator, textOf } from "../support/emulator";
import { jsonLines, sandbox } from "../support/program";

function withGame(input = "6\n6\n2\n") {
  const box = sandbox();
  const last = box.frames("--seed 1 --record g.jsonl", input).at(-1);
  return { ...box, last, text: () => readFileSync(box.path("g.jsonl"), "utf8") };
}

describe("resume", () => {
  it("goes on in any mode, and only appends", () => {
    const box = withGame();
    const before = box.text();
    expect(box.frames("resume g.jsonl", "z\n2\n")).toMatchObject([
      { ...box.last, played: [] },
      { turn: 3 },
      box.last,
    ]);
    expect(box.run("resume g.jsonl --screen-reader", "5\n").stdout).toContain("Turn 5.");
    expect(box.text().startsWith(before)).toBe(true);
    expect(box.run("replay g.jsonl --verify").status).toBe(0);
  });

  it("is refused while another process has the file, and not once that is killed", async () => {
    const box = withGame();
    const child = box.start("resume g.jsonl --json");
    await child.nextLine();
    child.stdin.write("5\n");
    await child.nextLine();
    expect(box.run("resume g.jsonl")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(`in use.*g.jsonl.lock.${child.pid}`),
    });
    child.kill("SIGKILL");
    await once(child, "close");
    expect(box.frames("resume g.jsonl")[0].turn).toBe(5);
  });

  it("names a damaged line, and recovers into a copy", () => {
    const box = withGame();
    const damaged = box.text().replace('"turn":3,', '"turn":3;');
    box.write("g.jsonl", damaged);
    expect(box.run("resume g.jsonl")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/g.jsonl:4: damaged.*from turn 3.*--recover/),
    });
    expect(box.frames("resume --recover g.jsonl", "5\n").map(({ turn }) => turn)).toEqual([3, 4]);
    expect([box.text(), box.frames("resume g.recovered.jsonl")[0].turn]).toEqual([damaged, 4]);
  });

  it("takes bytes that are no text in a middle line for damage too", () => {
    const box = withGame();
    box.write("g.jsonl", box.text().replace('"turn":3,', "\0\0\0"));
    expect(box.run("resume g.jsonl").stderr).toMatch(/g.jsonl:4: damaged.*--recover/);
  });

  it.each([
    ["resume g.jsonl", () => "Dear diary", "not a mario-cli game file"],
    ["resume g.jsonl", (text) => text.replace('"format":1', '"format":99'), "newer mario-cli"],
    ["--record g.jsonl", (text) => text, "already exists"],
    ["replay g.jsonl --cast g.jsonl", (text) => text, "already exists"],
  ])("%s leaves a file that it refuses unchanged", (args, change, cause) => {
    const box = withGame();
    const text = change(box.text());
    box.write("g.jsonl", text);
    expect(box.run(args, "5\n")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
    expect(box.text()).toBe(text);
  });

  it("refuses a file past its limit", () => {
    const box = withGame();
    truncateSync(box.path("g.jsonl"), 256 * 2 ** 20 + 1);
    expect(box.run("resume g.jsonl").stderr).toContain("limit of 256 MiB");
  });
});

describe("replay", () => {
  it("prints every turn into a pipe", () => {
    expect(
      withGame()
        .run("replay g.jsonl")
        .stdout.match(/^(Turn \d|> .*)/gm),
    ).toEqual(["Turn 1", "> move:e", "Turn 2", "> move:e", "Turn 3", "> move:s", "Turn 4"]);
  });

  it("fails --verify at the first turn that differs", () => {
    const box = withGame();
    box.write(
      "g.jsonl",
      box.text().replace('"turn":2,"action":"move:e"', '"turn":2,"action":"wait"'),
    );
    expect(box.run("replay g.jsonl --verify")).toMatchObject({
      status: 1,
      stdout: "g.jsonl:3: turn 2 differs from the recording\n",
    });
  });

  it("names the version that recorded a file which fails --verify, if it is another", () => {
    const box = withGame();
    const older = box.text().replace(/"version":"[^"]+"/, '"version":"0.0.9"');
    box.write("g.jsonl", older.replace('"turn":2,"action":"move:e"', '"turn":2,"action":"wait"'));
    expect(box.run("replay g.jsonl --verify").stdout).toContain(
      "turn 2 differs from the recording, which version 0.0.9 made; this is ",
    );
  });

  it("writes an asciicast that ends on the last turn", async () => {
    const box = withGame();
    box.run("replay g.jsonl --cast g.cast");
    const [header, ...events] = jsonLines(readFileSync(box.path("g.cast"), "utf8"));
    expect(header).toMatchObject({ version: 2, width: 80, height: 24 });
    const times = events.map(([time]) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    const terminal = emulator(80, 24);
    await terminal.feed(events.map(([, , bytes]) => bytes).join(""));
    expect(textOf(terminal)).toContain("Turn 4");
    expect(terminal.buffer.active.baseY).toBe(0);
  });

  it("replaces a cast, and nothing that only begins like one", () => {
    const box = withGame();
    const cast = () => box.run("replay g.jsonl --cast out").status;
    expect([cast(), cast()]).toEqual([0, 0]);
    const real = readFileSync(box.path("out"), "utf8");
    for (const text of ['{"version":2,"name":"x"}', real.split("\n")[0], `${real}my notes`]) {
      box.write("out", text);
      expect([cast(), readFileSync(box.path("out"), "utf8")]).toEqual([2, text]);
    }
  });
});

it("scores a game once, with its undos, after a death is undone", () => {
  const box = sandbox();
  box.write("w.txt", "PkmL");
  box.run("--map w.txt --seed 1 --record g.jsonl", `6\n${"5\n".repeat(6)}`);
  expect(box.frames("scores")).toMatchObject([{ outcome: "lost", cause: "lava", turns: 7 }]);
  box.run("resume g.jsonl", "z\n");
  expect(box.run("scores").stdout).toBe("No game has been finished yet.\n");
  box.run("resume g.jsonl", "4\n4\ng\nv\n");
  box.run("resume g.jsonl");
  expect(box.frames("scores")).toMatchObject([{ outcome: "won", turns: 10, undos: 1, seed: "1" }]);
  expect(box.run("scores").stdout).toMatch(/\n1 +won +10 /);
});

// These files were made by released programs. They are never edited or made again.
describe("what format 1 stored", () => {
  function withFixtures() {
    const box = sandbox();
    for (const name of ["game.jsonl", "scores.jsonl", "settings.toml"]) {
      copyFileSync(`test/fixtures/format-1/${name}`, box.path(name));
    }
    return box;
  }

  it("opens whole, and goes on", () => {
    const box = withFixtures();
    const { turn, zone, rows, mario, actors, items } = JSON.parse(
      readFileSync("test/fixtures/format-1/last-frame.json", "utf8"),
    );
    expect(box.frames("resume game.jsonl", "em\nz\nz\n")).toMatchObject([
      { turn, zone, rows, mario, actors, items },
      { turn: turn + 1 },
      { turn, mario },
      { turn: turn - 1 },
    ]);
    expect(box.run("resume game.jsonl")).toMatchObject({ status: 0, stderr: "" });
  });

  it("is still in the scores", () => {
    expect(
      withFixtures()
        .frames("scores")
        .map(({ outcome }) => outcome),
    ).toEqual(["won", "lost"]);
  });
});
