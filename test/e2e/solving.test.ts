import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { randomLevel } from "../../bench/levels";
import { adventureText } from "../adventure/support";
import { jsonLines, sandbox, SAVED_FORMS } from "../support/program";
import { onTerminal } from "../support/pty";

const bowling = (head = "") => adventureText("m.K.S.S:", { goal: "clear", head });
const actionsIn = (script) => script.match(/\b(leap|shove|move):\w+/g);

function boxWith(files) {
  const box = sandbox();
  for (const [name, text] of Object.entries(files)) box.write(name, text);
  return box;
}

describe("solve", () => {
  it("prints a script that demo passes", () => {
    const box = boxWith({ "my room.toml": bowling() });
    const { status, stdout, stderr } = box.run(["solve", "my room.toml"]);
    expect([status, stderr, actionsIn(stdout)]).toEqual([0, "", ["leap:e", "shove:e"]]);
    box.write("win.txt", stdout);
    expect(box.run("demo --quiet win.txt").stdout).toContain("1 passed");
  });

  it.each(SAVED_FORMS)("reads a file saved with %s", (_form, save) => {
    const { stdout } = boxWith({ "room.toml": save(bowling()) }).run("solve room.toml");
    expect(actionsIn(stdout)).toEqual(["leap:e", "shove:e"]);
  });

  it.each([
    ["spiny.toml", 1, "there is no win without losing a heart"],
    ["level.toml --states 300", 3, "gave up at its limit of"],
    ["classic", 2, "have dice"],
    ["level.toml --states 99999999", 2, "limit of"],
    ["puzle-1", 2, 'did you mean "puzzle-1"?'],
  ])("%s exits with %i and one message", (args, status, cause) => {
    const box = boxWith({
      "spiny.toml": adventureText("m.S", { goal: "clear" }),
      "level.toml": randomLevel("1", 15).text,
    });
    const result = box.run(`solve ${args}`);
    expect([result.status, result.stdout, result.stderr.split("\n").length]).toEqual([
      status,
      "",
      2,
    ]);
    expect(result.stderr).toContain(cause);
  });

  it("shows its progress on a terminal, and clears it", async () => {
    const box = boxWith({ "level.toml": randomLevel("1", 15).text });
    const solver = onTerminal(box, "solve level.toml --states 1000");
    expect((await solver.exited).exitCode).toBe(3);
    await solver.shows(/^mario-cli: level.toml: the solver gave up/);
    expect(solver.bytes()).toMatch(/Solving \[.*\] \d+ of at most \d+ states/);
  });
});

it.each([
  ["par = 2", 0, "room.toml: ok"],
  [
    "par = 3",
    1,
    "room.toml:3:1: error: par is 3, but the shortest win without losing a heart takes 2",
  ],
  ["par = 1", 1, "takes 2 turns"],
  ["par = 0", 1, "room.toml:3:"],
])("check holds %s to the solver", (head, status, words) => {
  const result = boxWith({ "room.toml": bowling(head) }).run("check room.toml");
  expect([result.status, result.stdout]).toEqual([status, expect.stringContaining(words)]);
});

it("simulates with the planner by default, and with rush and random", () => {
  const box = boxWith({ "level.toml": randomLevel("1", 6).text });
  const outcome = (flags) => box.frames(`simulate --map level.toml --seeds 1 ${flags}`)[0].outcome;
  const flags = ["", "--strategy planner --depth 3", "--strategy random"];
  expect(flags.map(outcome)).toEqual(["won", "won", "lost"]);
  expect(["won", "lost"]).toContain(outcome("--strategy rush"));
  for (const wrong of ["--strategy wrench", "--depth 9", "--strategy rush --depth 2"])
    expect(box.run(`simulate --map level.toml ${wrong}`).status, wrong).toBe(2);
  expect(box.run("simulate --strategy planner").status).toBe(2);
});

it("writes the adventure's frame", () => {
  const box = boxWith({ "room.toml": adventureText("m.o..T ....g.", { goal: "clear" }) });
  const [first, next] = box.frames("--map room.toml", "leap:e\n");
  expect(first).toMatchObject({
    edition: "adventure",
    goal: "clear",
    marked: [],
    mario: { hp: 3, leapIn: 0 },
  });
  expect(first.menu).toContainEqual(
    expect.objectContaining({ id: "leap:e", key: "a6", harm: 0, defeats: 0 }),
  );
  expect(next.marked).toContainEqual({ x: 1, y: 0 });
  expect(next.actors.find(({ kind }) => kind === "bob-omb")).toMatchObject({
    intent: "fuse",
    timer: 3,
  });
});

it("saves, resumes, undoes and verifies an adventure", () => {
  const box = boxWith({ "level.toml": randomLevel("2", 15).text });

  const ids = "6 6 6 6 5 5 6".split(" ");
  const whole = box.frames("--map level.toml --seed 1 --no-save", `${ids.join("\n")}\n`);
  box.run("--map level.toml --seed 1 --json --record game.jsonl", "6\n6\n6\n");
  const rest = box.frames("resume game.jsonl", "5\nundo\n6\n5\n5\n6\n");
  expect(rest.at(-1)).toEqual(whole.at(-1));
  expect(box.run("replay game.jsonl --verify").status).toBe(0);
  expect(jsonLines(readFileSync(box.path("game.jsonl"), "utf8"))[0].edition).toBe("adventure");
});

describe("puzzles", () => {
  const solution = (box, map) => actionsIn(box.run(`solve ${map}`).stdout);

  it("lists each with its par and the player's best", () => {
    const box = sandbox();
    const [first] = box.frames("puzzles");
    expect(first).toEqual({
      map: "puzzle-1",
      name: expect.any(String),
      par: expect.any(Number),
      best: null,
    });
    const win = solution(box, "puzzle-1");
    const { stdout } = box.run(
      "--map puzzle-1 --plain --record a.jsonl",
      `wait\n${win.join("\n")}\n`,
    );
    expect(stdout).toContain("Next puzzle: mario-cli --map puzzle-2");
    expect(box.frames("puzzles")[0].best).toBe(first.par + 1);
    box.run("--map puzzle-1 --plain --record b.jsonl", `${win.join("\n")}\n`);
    expect(box.run("puzzles").stdout).toMatch(/puzzle-1 .* (\d+) +\1 \*[^]*--map puzzle-2/);
  });

  it("lets a user's file win over a bundled name, and keeps its score apart", () => {
    const box = boxWith({ "puzzle-1": "mkP" });
    const frames = box.frames("--map puzzle-1 --record a.jsonl", "6\ng\nv\n");
    expect(frames.at(-1).outcome).toBe("won");
    expect(box.frames("puzzles")[0].best).toBeNull();
  });

  it("offers the next after a win, and a retry when no win is left or Mario falls", async () => {
    const box = boxWith({
      "room.toml": adventureText("#:g.m#", {
        goal: "clear",
        head: "par = 1",
        rules: { "mario.hp": 1 },
      }),
      "stuck.toml": adventureText(":S.m.. ######", { goal: "clear", head: "par = 2" }),
    });
    const env = { NO_COLOR: "1" };
    const first = onTerminal(box, "--map puzzle-1", { env });
    await first.shows(/Turn 1 /);
    const keys = { e: "6", w: "4", n: "8", s: "2", ne: "9", nw: "7", se: "3", sw: "1" };
    for (const [turn, id] of solution(box, "puzzle-1").entries()) {
      const [verb, way] = id.split(":");
      await first.press(
        `${verb === "leap" ? "a" : ""}${keys[way]}`,
        new RegExp(`Turn ${turn + 2} |Enter`),
      );
    }
    await first.press("\r", box.frames("puzzles")[1].name);

    const lost = onTerminal(box, "--map room.toml", { env });
    await lost.shows(/Turn 1 /);
    await lost.press("5", /Turn 2 /);
    await lost.press("5", "Press Enter to do it anyway");
    await lost.press("\r", /try again|tries again/i);
    await lost.press("\r", /Turn 1 /);

    const { stdout } = box.run("--map stuck.toml --plain", "6\n6\n");
    expect(stdout).toMatch(/no win is left.* try again/i);
  });
});
