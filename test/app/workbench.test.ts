import { describe, expect, it } from "vitest";
import { EXAMPLE } from "../../src/app/workbench/example";
import { Workbench } from "../../src/app/workbench/workbench";
import { refuse } from "../../src/support/input-error";
import { cleanText } from "../../src/support/user-text";

const room = (map, head = "") =>
  `edition = "adventure"\ngoal = "flag"${head}\n\n[[zone]]\nmap = '''\n${map}\n'''\n`;

function open(text) {
  const file = {
    name: "a.toml",
    text,
    read: () => cleanText(file.text ?? refuse("cannot be read: there is no such file")),
    edit: (edit) => void (file.text = edit(file.text)),
  };
  const bench = new Workbench(file);
  const status = () => {
    while (bench.draft.isSolving) bench.draft.think();
    return bench.status("= writes it");
  };
  const save = (next) => {
    file.text = next;
    bench.poll();
    bench.poll();
    return status();
  };
  return { file, bench, status, save };
}

describe("the workbench", () => {
  it("can be played before the solver has begun", () => {
    const { bench, status } = open(EXAMPLE);
    bench.game.step("leap:e");
    expect(bench.status("")).toContain("Solving");
    expect(bench.writePar()).toBe("The par is not known yet.");
    expect(status()).toBe("Par 2, with 1 shortest solution. The file has none; = writes it.");
    expect(bench.writePar()).toBe("Wrote par = 2.");
    expect([bench.game.stepsPlayed, bench.game.plan.par]).toEqual([1, 2]);
  });

  it("ignores a save that is half done, and keeps the game if nothing has changed", () => {
    const { file, bench } = open(EXAMPLE);
    const { game } = bench;
    for (const text of [undefined, "", EXAMPLE.slice(0, 200), EXAMPLE, EXAMPLE]) {
      file.text = text;
      bench.poll();
      expect(bench.game).toBe(game);
    }
  });

  it("shows each fault by its line, and recovers with the next save", () => {
    const { bench, save } = open(EXAMPLE);
    expect(save(room("m.\u00a7>"))).toMatch(/^1 error/);
    expect(bench.faults()).toEqual([
      expect.stringMatching(/^a\.toml:6:3: error: /),
      "  | m.\u00a7>",
      "  |   ^",
    ]);
    expect([bench.game, bench.writePar()]).toEqual([undefined, "There is no par to write."]);
    for (const text of [undefined, "", "[[piece]]", "a = \x1b[2J"]) {
      expect(save(text)).toMatch(/^1 error/);
      expect(bench.faults().join()).not.toContain("\x1b");
    }
    expect(save(room("m..>", "\npar = 9"))).toMatch(/^Par 2, with 2 .* The file says 9; /);
  });

  it("takes every beginning of a file without a crash", () => {
    const { save } = open("");
    for (let length = 150; length < EXAMPLE.length; length += 9)
      expect(save(EXAMPLE.slice(0, length))).toMatch(/error/);
  });

  it("says why a world has no par", () => {
    const { save } = open("");
    expect(save(room("mSSS>"))).toContain("No par: there is no win without losing a heart");
    expect(save(`[[zone]]\nmap = "mkP"`)).toContain("classic has dice");
  });

  it.each([
    ["a new line", "", "\npar = 2"],
    ["a line after a comment", " # 🍄 par = 1", " # 🍄 par = 1\npar = 2"],
    ["an old value", "\n# 🍄\n  par=17   # so far", "\n# 🍄\n  par=2   # so far"],
    ["a quoted key", '\n"par" = 0x10', '\n"par" = 2'],
    [
      "no text that looks like one",
      `\nname = '''\npar = 5'''`,
      `\nname = '''\npar = 5'''\npar = 2`,
    ],
  ])("writes the par as %s, and changes nothing else", (_, before, after) => {
    for (const form of [(text) => text, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`]) {
      const { file, bench, status } = open(form(room("m..>", before)));
      status();
      bench.writePar();
      expect(file.text).toBe(form(room("m..>", after)));
      expect(status()).toContain("The file says so.");
    }
  });

  it("writes no par into a file that was saved after it was solved", () => {
    const { file, bench, status } = open(room("m..>"));
    status();
    file.text = room("m....>");
    expect(bench.writePar()).toContain("has changed since it was solved");
    expect(file.text).toBe(room("m....>"));
  });
});
