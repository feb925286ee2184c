import { existsSync, readFileSync, rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { sandbox } from "../support/program";

const PUZZLE = `edition = "adventure"\ngoal = "clear"\npar = 1\n[[zone]]\nmap = "m.g."\n`;
const DEATH = `| edition = "adventure"\n| [[zone]]\n| map = "mg"\nwait x3\nexpect outcome won\n`;

function withWin() {
  const box = sandbox();
  box.write("my room.toml", PUZZLE);
  box.run(["--map", "my room.toml", "--record", "win.jsonl"], "wait\nundo\na6\n");
  return box;
}

describe("replay --script", () => {
  it("leaves out undone turns, and holds the world once its file has changed or gone", () => {
    const box = withWin();
    const script = box.run("replay win.jsonl --script").stdout;
    expect(script).toMatch(/\nmap "\.\/my room.toml"\nleap:e\nexpect turn 1\n[^]*at 2,0\n/);
    box.write("named.txt", script);
    expect(box.run("demo --quiet named.txt").status).toBe(0);

    box.write("my room.toml", PUZZLE.replace("m.g.", "m..g"));
    box.write("own.txt", box.run("replay win.jsonl --script").stdout);
    rmSync(box.path("my room.toml"));
    expect(box.run("demo --quiet own.txt").stdout).toContain("1 passed");
  });

  it("keeps a quest's setup and picks, which are no turns", () => {
    const box = sandbox();
    box.run("--map quest --seed pear --hero luigi --level 4 --record g.jsonl", "1\nwait\n");
    const script = box.run("replay g.jsonl --script").stdout;
    expect(script).toContain("map quest\nhero luigi\nlevel 4\nchoose:1\nwait\nexpect turn 2\n");
    box.write("s.txt", script);
    expect(box.run("demo --quiet s.txt").stdout).toContain("ok   s.txt (1 turn)");
    expect(box.run("replay s.txt --play-from 1", "wait\n").stdout).toContain("Turn 2");
    expect(box.frames("resume s.txt", "messages\n")[1].messages[0]).toMatch(/^Turn 1: /);
    expect(box.run("replay g.jsonl --verify").stdout).toContain("Still playing after 1 turn,");
  });
});

it("verifies a win with its outcome, and only on the very world", () => {
  const box = withWin();
  box.write("saved.toml", `\ufeff# A comment.\n${PUZZLE}`.replaceAll("\n", "\r\n"));
  box.write("harder.toml", PUZZLE.replace("m.g.", "m.gg"));
  expect(box.run("replay win.jsonl --verify --map saved.toml")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("\nWon in 1 turn, par 1, unhurt, 1 undo, 0 hints.\n"),
  });
  expect(box.run("replay win.jsonl --verify --map harder.toml")).toMatchObject({
    status: 1,
    stdout: "win.jsonl: was played on another world than harder.toml\n",
  });
});

it("opens a script as practice, which leaves no file and no score", () => {
  const box = sandbox();
  box.write("death.txt", DEATH);
  expect(box.run("replay death.txt").stdout).toContain("Mario was killed by a Goomba");
  expect(box.frames("review death.txt")).toMatchObject([{ turn: 1 }, { turn: 2 }, { turn: 3 }]);
  expect(box.run("resume death.txt", "undo\nshove:e\n").stdout).toContain("shoves the Goomba");
  expect(box.run("replay death.txt --verify")).toMatchObject({
    status: 1,
    stdout: "death.txt:5: expected outcome won, found lost\n",
  });
  expect(readFileSync(box.path("death.txt"), "utf8")).toBe(DEATH);
  expect(existsSync(box.path("scores.jsonl"))).toBe(false);
});

it("names the line of a script that is faulty, or that stops early", () => {
  const box = sandbox();
  box.write("world.txt", `# Mine.\n${DEATH.replace("mg", "m\u00a7")}`);
  expect(box.run("resume world.txt").stderr).toMatch(/^mario-cli: world.txt:4: /);
  box.write("early.txt", DEATH.replace("wait x3", "wait\nmove:w\nwait"));
  const { stdout, stderr } = box.run("resume early.txt --json");
  expect(JSON.parse(stdout).turn).toBe(2);
  expect(stderr).toMatch(/early.txt:5: .* The script ends there/);
});

describe("demo", () => {
  it("shows a failure's last turns and board, and reports it whatever the names", () => {
    const box = sandbox();
    const name = "a&b 'é'.txt";
    box.write(
      name,
      `seed \x1b]]>\uffff\n${DEATH}expect text <"\n`.replace("outcome won", "text <\x01\uffff"),
    );
    const { stdout, status } = box.run(["demo", "--quiet", "--junit", "out/r.xml", "star", name]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/Turn 3, line 5: wait\..*Game over[^]*\n +.g[^]*\nFAIL /);
    expect(stdout).not.toContain("\x1b");
    const xml = readFileSync(box.path("out/r.xml"), "utf8");
    expect(xml).toContain('tests="2" failures="1" errors="0"');
    expect(xml).toContain(`name="a&#38;b '&#233;'.txt"`);
    expect(xml).toContain("expected text &#60;&#65533;&#65533;, found");
    expect(xml).toMatch(/^[ -~\n]*$/);
  });

  it("reports a script that it cannot read, and overwrites nothing but a report", () => {
    const box = sandbox();
    box.write("bad.txt", "expect nothing");
    box.write("r.xml", '<?xml version="1.0"?>\n<testsuites/>');
    expect(box.run("demo --junit r.xml bad.txt").status).toBe(2);
    expect(readFileSync(box.path("r.xml"), "utf8")).toContain('<error message="bad.txt:1: ');
    expect(box.run("demo --junit bad.txt star").stderr).toContain("is no JUnit report");
    expect(readFileSync(box.path("bad.txt"), "utf8")).toBe("expect nothing");
  });
});
