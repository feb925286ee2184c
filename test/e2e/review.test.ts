import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { adventureText } from "../adventure/support";
import { sandbox } from "../support/program";

const RUN = "test/fixtures/format-1/5a39e5f/runs/wario-rank-6-short-pin15.jsonl";

it("offers practice at a prompt, and keeps it out of the file and the scores", () => {
  const box = sandbox();
  box.write("w.toml", adventureText("Sm......"));
  const lines = ["5", "5", "5", "review", "line 2", "try 9", "try", "5", "retry", "a6", "6", "6"];
  const { stdout } = box.run("--map w.toml --record game.jsonl", [...lines, "back", ""].join("\n"));
  const said = [
    "Type try to try it again from there",
    "Heart 1 of 3",
    "Turn 2 (6): Walk east.",
    "There is no heart 9",
    "Not that way: turn 2 cost a heart.",
    "That works!",
    "The practice is over",
  ];
  expect(stdout).toMatch(new RegExp(said.join("[^]*").replace(/[()]/g, "\\$&")));

  const stored = () => [readFileSync(box.path("game.jsonl"), "utf8"), box.run("scores").stdout];
  const before = stored();
  expect(before[0].match(/"type":"(turn|undo)"/g)).toHaveLength(3);
  expect(box.run("review game.jsonl").stdout).toContain("  Turn 1 (6): Walk east.");
  expect(box.run("replay game.jsonl --play-from 3", "5\n").stdout).toMatch(
    /killed by a Spiny after 3 turns. This is practice/,
  );
  expect(stored()).toEqual(before);
});

it("marks an unfinished run as assisted, once, and leaves a finished one alone", () => {
  const box = sandbox();
  const whole = readFileSync(RUN, "utf8");
  const textOf = (name) => readFileSync(box.path(name), "utf8");
  box.write("whole.jsonl", whole);
  box.write("part.jsonl", `${whole.split("\n").slice(0, 21).join("\n")}\n`);
  expect(box.run("review whole.jsonl --json").stderr).toBe("");
  expect(textOf("whole.jsonl")).toBe(whole);

  expect(box.run("review part.jsonl --json").stderr).toContain("marked it as assisted");
  const marked = textOf("part.jsonl");
  expect(box.frames("review part.jsonl")).toMatchObject([{ turn: 11, from: 8 }]);
  expect(textOf("part.jsonl")).toBe(marked);
  expect(box.run("replay part.jsonl --verify").status).toBe(0);
  const rest = whole.match(/(?<="action":").*?(?=")/g).slice(20);
  const end = box.frames("resume part.jsonl", `${rest.join("\n")}\n`).at(-1);
  expect(end.summary.join("\n")).toContain("points, assisted");
});

it("marks an unfinished run as assisted for practice from its replay, but not for watching", () => {
  const box = sandbox();
  const whole = readFileSync(RUN, "utf8");
  const part = `${whole.split("\n").slice(0, 21).join("\n")}\n`;
  const textOf = (name) => readFileSync(box.path(name), "utf8");
  box.write("whole.jsonl", whole);
  box.write("part.jsonl", part);
  expect(box.run("replay whole.jsonl --play-from 5", "5\n").stderr).toBe("");
  box.run("replay part.jsonl");
  expect([textOf("whole.jsonl"), textOf("part.jsonl")]).toEqual([whole, part]);

  const practise = () => box.run("replay part.jsonl --play-from 21", "5\n");
  expect(practise().stderr).toContain("marked it as assisted");
  expect(textOf("part.jsonl").slice(part.length)).toContain('"hints":1');
  expect(practise()).toMatchObject({ status: 0, stderr: "" });
});

it("refuses to review a file whose turns are not those that were played", () => {
  const box = sandbox();
  box.write("game.jsonl", readFileSync(RUN, "utf8").replace(/"action":".*?"/, '"action":"wait"'));
  expect(box.run("review game.jsonl --json")).toMatchObject({ status: 2, stdout: "" });
});

it("refuses to review a game with dice", () => {
  const box = sandbox();
  box.run("--seed 1 --record game.jsonl", "5\n");
  expect(box.run("review game.jsonl")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("game.jsonl: this game has the classic rules"),
  });
});
