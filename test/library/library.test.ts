import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { bundledTexts } from "../../scripts/bundled-texts.mjs";
import { playOut } from "../../src/bot/play";
import { Random } from "../../src/engine/random";
import { Library } from "../../src/library/library";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { JsonPresenter } from "../../src/ui/json/json-presenter";
import { runCommand } from "../../src/ui/lines/commands";
import { lastTurn } from "../../src/ui/wording/events/messages";
import { summaryText } from "../../src/ui/wording/records/summary";
import { SHORT_RUN } from "../adventure/run-support";
import { bundledGame } from "../support/bundled";
import { SAVED_FORMS } from "../support/program";
import { resumed } from "../support/recorded";

const library = new Library(bundledTexts());
const newGame = (options?) => library.newGame(options);
const loadGame = (text) => library.loadGame(text);

function wander(game, turns, seed = "1") {
  const dice = new Random(seed, "test");
  const steps = [];
  while (steps.length < turns && game.choices().length > 0) {
    const id = dice.pick(game.choices());
    steps.push({ id, frame: game.step(id) });
  }
  return steps;
}

describe("frames", () => {
  it.each(["random", "adventure", "puzzle-3", "quest"])(
    "equal JSON mode's in %s, even when read long after, last first",
    (map) => {
      const game = newGame({ map, seed: 7 });
      const twin = resumed(game.save());
      const shown = (reply) => JSON.parse(new JsonPresenter().frame(twin, reply));
      expect(game.frame()).toStrictEqual(shown({ messages: lastTurn(twin) }));

      const steps = wander(game, 40);
      const wanted = steps.map(({ id }) => shown(runCommand(id, twin)));
      for (const [turn, { frame }] of [...steps.entries()].reverse())
        expect(frame).toStrictEqual(wanted[turn]);
      expect(game.frame()).toStrictEqual(wanted.at(-1));

      // Each field is worked out alone, so one is read in its turn and the others afterwards.
      const again = newGame({ map, seed: 7 });
      const frames = steps.map(({ id }, turn) => {
        const frame = again.step(id);
        expect(frame.rows).toStrictEqual(wanted[turn].rows);
        return frame;
      });
      expect(frames).toStrictEqual(wanted);
    },
  );

  it("can be cloned, printed and changed as any data, with no effect on the game", () => {
    const game = newGame();
    const frame = game.step("wait");
    const before = game.frame();
    expect(structuredClone(frame)).toStrictEqual(before);
    expect(inspect(frame)).not.toContain("Getter");

    const spoil = (value) => {
      for (const key of value instanceof Object ? Object.keys(value) : []) {
        spoil(value[key]);
        value[key] = 0;
      }
    };
    const kept = structuredClone(before);
    [frame, before].forEach(spoil);
    expect(frame.rows).toBe(0);
    expect(game.frame()).toStrictEqual(kept);
  });
});

describe("a refused choice", () => {
  it.each([
    ["move:w", '"move:w" is refused. The zone ends to the west.'],
    ["warp", '"warp" is refused. To warp, stand on a pipe that leads somewhere.'],
    ["pickup:coin", '"pickup:coin" is refused. There is no coin here to pick up.'],
    ["6", '"6" is refused. It is no id; the choices are move:e, wait, reset.'],
    ["move:east", '"move:east" is refused. It is no id; the choices are move:e, wait, reset.'],
    [undefined, 'An id is text such as "wait", and this is undefined.'],
    [{ id: "wait" }, 'An id is text such as "wait", and this is of type object.'],
  ])("such as %j says why, and changes nothing", (id, message) => {
    const game = newGame({ world: "m.." });
    const before = [game.frame(), game.save()];
    expect(() => game.step(id)).toThrow(message);
    expect([game.frame(), game.save()]).toEqual(before);
  });
});

describe("a fork", () => {
  it("has the same dice and past, and shares nothing", () => {
    const game = newGame({ seed: "2" });
    for (let turn = 0; turn < 30; turn++) game.step("wait");
    const [twin, other, before] = [game.fork(), game.fork(), game.frame()];
    wander(other, 30, "other");
    expect(game.frame()).toEqual(before);
    expect(twin.frame()).toEqual(before);
    for (const { id } of wander(game, 30)) twin.step(id);
    expect(twin.frame()).toEqual(game.frame());
    expect(twin.save()).toBe(game.save());
    expect(other.save()).not.toBe(game.save());
  });

  it("goes on into a run's next level", () => {
    const game = newGame({ world: SHORT_RUN, hero: "Luigi", rank: 2 });
    const model = resumed(game.save());
    for (const id of playOut(model.fork(), "planner", 1)) {
      const twin = game.fork();
      expect(twin.step(id).events).toEqual(game.step(id).events);
    }
    expect(game.frame()).toMatchObject({ outcome: "playing", level: { name: "Shop" } });
    expect(game.fork().frame()).toEqual(game.frame());
  });

  it("keeps what a block holds", () => {
    const legend = `[legend]\n"1" = ["question-block", { holds = "feather" }]`;
    const game = newGame({ world: `edition = "adventure"\n${legend}\n[[zone]]\nmap = "m1.>"` });
    const bump = (some) => some.step(some.choices().find((id) => id.endsWith(":e")));
    const frame = bump(game.fork());
    expect(JSON.stringify(frame)).toContain("feather");
    expect(frame).toEqual(bump(game));
  });
});

describe("a save", () => {
  it("is a sound game file, whether or not the game was saved on the way", () => {
    const [game, quiet] = [newGame({ map: "tutorial" }), newGame({ map: "tutorial" })];
    for (const id of playOut(bundledGame("tutorial"), "wrench")) {
      quiet.step(id);
      if (game.step(id).turn % 50 === 0) game.save();
    }
    expect(game.frame().summary[0]).toMatch(/^Victory/);
    expect(game.choices()).toEqual([]);
    expect(() => game.step("wait")).toThrow("The game is over.");
    expect(game.save()).toBe(quiet.save());
    expect(verify(new Recording(game.save()))).toBeUndefined();
    expect(loadGame(game.save()).frame()).toEqual({ ...game.frame(), played: [] });
  });

  it("of the first release opens however it was stored, and goes on after its own lines", () => {
    const text = readFileSync("test/fixtures/format-1/game.jsonl", "utf8");
    const { turn, rows, mario, actors } = JSON.parse(
      readFileSync("test/fixtures/format-1/last-frame.json", "utf8"),
    );
    const forms = SAVED_FORMS.map(([, form]) => form(text)).filter((form) => form.trim);
    for (const form of [...forms, `${text}{"type":"tu`])
      expect(loadGame(form).frame()).toMatchObject({ turn, rows, mario, actors });

    const lines = text.split("\n").slice(0, 150).join("\n");
    const game = loadGame(`${lines}\n{"type":"tu`);
    const [{ frame }] = wander(game, 3);
    expect(frame.played).toHaveLength(1);
    expect(game.save().startsWith(`${lines}\n{"type":"turn"`)).toBe(true);
    expect(verify(new Recording(game.save()))).toBeUndefined();
    expect(loadGame(game.save()).frame().rows).toEqual(game.frame().rows);
  });

  it("of a daily run ends with the lines to share, which tell of turns before and after it", () => {
    const game = newGame({ world: SHORT_RUN });
    const [first, ...rest] = playOut(resumed(game.save()), "planner", 1);
    game.step(first);
    const daily = loadGame(game.save().replace('"seed"', '"daily":true,"seed"'));
    for (const id of rest) daily.step(id);
    const twin = resumed(daily.save());
    expect(daily.frame().summary).toEqual(summaryText(twin.view(), twin));
    expect(daily.frame().summary.at(-1)).toMatch(/^Home /);
  });

  it("that is damaged is refused with its line", () => {
    expect(() => loadGame(`${newGame().save()}oops\n{}\n`)).toThrow("game:2: damaged");
    expect(() => loadGame(Buffer.from(""))).toThrow("loadGame takes the text of a game file");
  });
});

describe("options", () => {
  it("take a world's text however it was saved", () => {
    const text = readFileSync("maps/garden.toml", "utf8");
    const forms = SAVED_FORMS.map(([, form]) => form(text)).filter((form) => form.trim);
    for (const world of forms)
      expect(newGame({ world }).frame()).toEqual(newGame({ map: "Garden" }).frame());
  });

  it.each([
    ["classic", "newGame takes an object"],
    [{ sead: "1" }, 'unknown option "sead"; did you mean "seed"?'],
    [{ map: "clasic" }, 'unknown map "clasic"; did you mean "classic"?'],
    [{ map: "constructor" }, 'unknown map "constructor"'],
    [{ map: "./mine.toml" }, "the library reads no file; give the file's text as world"],
    [{ map: "classic", world: "m" }, "give a map or a world, not both"],
    [{ seed: "" }, "the seed is empty"],
    [{ seed: NaN }, "seed must be text or a number"],
    [{ hero: "luigi" }, "a hero and a rank are for a run"],
    [{ hero: "", rank: 2 }, "a hero and a rank are for a run"],
    [{ map: "adventure", hero: "luige" }, 'unknown hero "luige"; did you mean "luigi"?'],
    [{ map: "adventure", rank: 0 }, "rank must be a whole number from 1"],
    [{ level: 2 }, "a level to begin at is for a run"],
    [{ map: "quest", level: 1.5 }, "level must be a whole number from 1"],
    [{ map: "quest", level: 99 }, "there is no level 99"],
    [{ map: "adventure", level: 17 }, "has levels 1 to 16"],
    [{ map: "adventure", rank: 99 }, "there is no rank 99"],
    [{ world: 'name = "x"\nname = "y"' }, /^world:2:/],
    [{ world: "m.\n.\u00a7" }, /^world:2:2: /],
    [{ world: ".".repeat(2 ** 22 + 1) }, "larger than the limit of 4 MiB"],
  ])("are checked: %#", (options, message) => {
    expect(() => newGame(options)).toThrow(message);
  });
});
