import { once } from "node:events";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sandbox, SAVED_FORMS } from "../support/program";
import { onTerminal } from "../support/pty";

const WIN = "g\nv\n";
const LOSE = `2\n${"5\n".repeat(9)}`;

function withTwoCopies() {
  const box = sandbox();
  box.write("w.txt", "mkP\nLLL");
  box.run("--map w.txt --record a.jsonl", "6\n");
  copyFileSync(box.path("a.jsonl"), box.path("b.jsonl"));
  return { ...box, outcomes: () => box.frames("scores").map(({ outcome }) => outcome) };
}

describe("scores", () => {
  it("keep both ends of a copied game, and withdraw only the one that is undone", () => {
    const box = withTwoCopies();
    box.run("resume b.jsonl", LOSE);
    box.run("resume a.jsonl", WIN);
    box.run("resume b.jsonl");
    expect(box.outcomes()).toEqual(["won", "lost"]);
    box.run("resume b.jsonl", "z\n");
    expect(box.outcomes()).toEqual(["won"]);
  });

  it.each(SAVED_FORMS.filter(([name]) => /UTF-16|final/.test(name)))(
    "take another after %s",
    (_name, save) => {
      const box = withTwoCopies();
      box.write("scores.jsonl", save(readFileSync("test/fixtures/format-1/scores.jsonl", "utf8")));
      box.run("resume a.jsonl", WIN);
      expect(box.outcomes()).toEqual(["won", "won", "lost"]);
    },
  );
});

it("counts hints in the share line and the scores, across leaving", () => {
  const box = sandbox();
  box.write("w.txt", "mkP");
  box.run("--map w.txt --seed 1 --record g.jsonl", "hint\n6\nhint\nhint\n");
  box.write(
    "g.jsonl",
    readFileSync(box.path("g.jsonl"), "utf8").replace('"world"', '"daily":true,"world"'),
  );
  const { summary } = box.frames("resume g.jsonl", "o\ng\no\nv\n").at(-1);
  expect(summary.at(-1)).toBe("mario-cli daily 1: freed Peach, 3 turns, 0 undos, 3 hints");
  expect(box.frames("scores")).toMatchObject([{ hints: 3 }]);
  expect(box.run("scores").stdout).toMatch(/^w.txt\n.*Undos +Hints +Date.*\n.* 0 +3 +\d{4}-/);
});

describe("a piped record", () => {
  async function interrupted(meddle) {
    const box = sandbox();
    const child = box.start("--seed 1 --json --record g.jsonl");
    let stderr = "";
    child.stderr.on("data", (text) => (stderr += text));
    await child.nextLine();
    child.stdin.write("5\n");
    await child.nextLine();
    meddle(box);
    child.stdin.end("5\n");
    const [status] = await once(child, "close");
    return { box, status, stderr };
  }

  it("that is deleted is written again", async () => {
    const { box, status, stderr } = await interrupted((box) => rmSync(box.path("g.jsonl")));
    expect([status, box.frames("resume")[0].turn]).toEqual([0, 3]);
    expect(stderr).toContain("deleted");
  });

  it("that is overwritten fails, and says where the game is", async () => {
    const { box, status, stderr } = await interrupted((box) => box.write("g.jsonl", "mine"));
    expect([status, box.frames("resume")[0].turn]).toEqual([2, 3]);
    expect(stderr).toContain(readdirSync(box.path("games"))[0]);
  });

  it("that can be written nowhere fails", async () => {
    const { status, stderr } = await interrupted((box) => {
      box.write("g.jsonl", "mine");
      box.write("games", "in the way");
    });
    expect(status).toBe(2);
    expect(stderr).toContain("g.jsonl: does not hold the whole game");
  });
});

it("names the file in the farewell if a bare resume would miss it", async () => {
  const game = onTerminal(sandbox(), "--seed 1 --no-save --record g.jsonl");
  await game.shows("Turn 1");
  await game.press("q", "To go on: mario-cli resume g.jsonl");
});

it("takes a replacement character that a file really holds", () => {
  const box = sandbox();
  const text = `# \ufffd\n${readFileSync("maps/tutorial.toml", "utf8")}`;
  box.write("a.toml", text);
  box.write("b.toml", Buffer.from(`\ufeff${text}`, "utf16le"));
  expect(box.run("check a.toml b.toml").status).toBe(0);
});

it.each(SAVED_FORMS)("takes piped lines with %s", (_name, save) => {
  expect(
    sandbox()
      .frames("--seed 1", save("5\nwait\n"))
      .map(({ turn }) => turn),
  ).toEqual([1, 2, 3]);
});

// Like the other fixtures, these are never edited or made again.
it("opens what format 1 stored with hints and times", () => {
  const box = sandbox();
  const fixture = (name) => `test/fixtures/format-1/with-hints/${name}`;
  mkdirSync(box.path("games"));
  copyFileSync(fixture("game.jsonl"), box.path("games/game.jsonl"));
  copyFileSync(fixture("scores.jsonl"), box.path("scores.jsonl"));
  expect(box.run("replay games/game.jsonl --verify").status).toBe(0);
  expect(box.frames("resume", "hint\nv\n").at(-1).summary[1]).toContain("1 undo, 2 hints");
  expect(box.frames("scores")).toMatchObject([
    { turns: 3, hints: 2 },
    { turns: 4, hints: 2 },
  ]);
});
