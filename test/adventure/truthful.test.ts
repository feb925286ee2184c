import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solve } from "../../src/bot/search/solver";
import { adventure as edition } from "../../src/editions/adventure/adventure";
import { gaitOf } from "../../src/editions/adventure/walk-cache";
import { Content } from "../../src/game/content/content";
import { isActorKind, isGroundKind, isItemKind } from "../../src/game/content/kind";
import { canBeHidden } from "../../src/game/roles";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { Playthrough } from "../../src/playthrough/playthrough";
import { VERSION } from "../../src/support/version";
import { everyTile } from "../support/every-field";
import { holds } from "../support/properties";
import { gamesOf, planFor } from "../support/random-worlds";
import { recorded, resumed } from "../support/recorded";
import { adventure, adventureText } from "./support";

const { kinds } = new Content(edition);
const intents = (game) => game.view().actors.map(({ kind, intent }) => `${kind} ${intent}`);

/** Plays a choice without reading a label, a forecast or an intent. */
function pickBlindly(game, number) {
  const ids = game.choices();
  if (ids.length > 0) game.step(ids[number % ids.length]);
}

describe("looking at a game changes nothing", () => {
  const ESCORT = ["PYo .m>", { goal: "escort" }];
  const CHOICES = "wait shove:n move:nw move:s move:e move:ne".split(" ");

  it("when Peach and an enemy both chase Mario past a pipe", () => {
    const { game, file } = recorded({ syntax: "toml", text: adventureText(...ESCORT) }, "1");
    for (const id of CHOICES) {
      game.menu();
      game.step(id);
    }
    expect(verify(new Recording(file.text))).toBeUndefined();
    expect(game.sum()).toBe(
      adventure(...ESCORT)
        .do(CHOICES.join(" "))
        .sum(),
    );
  });

  it("so the solver's script wins there", () => {
    const { actions } = solve(adventure(...ESCORT));
    expect(adventure(...ESCORT).do(actions.join(" ")).outcome).toBe("won");
  });

  it("and a game that the release saved there still opens, even if it was killed", () => {
    const text = readFileSync("test/fixtures/format-1/5a39e5f/escort-by-a-pipe.jsonl", "utf8");
    expect(resumed(text, VERSION).view().rows()).toEqual([".Cm", ".P>"]);
    const withoutSnapshot = text.slice(0, text.lastIndexOf('{"type":"snapshot"'));
    expect(resumed(withoutSnapshot, VERSION).stepsPlayed).toBe(6);
  });

  it("because actors that share cached walks can enter the same grounds", () => {
    const grounds = kinds.filter(isGroundKind).map(({ prototype }) => prototype);
    const byGait = new Map();
    for (const { id, prototype: actor } of kinds.filter(isActorKind)) {
      const open = grounds.filter((ground) => ground.canActorEnter(actor)).map(({ kind }) => kind);
      if (!byGait.has(gaitOf(actor))) byGait.set(gaitOf(actor), open);
      expect(open, id).toEqual(byGait.get(gaitOf(actor)));
    }
  });

  it("in random worlds", () => {
    holds(150, gamesOf(edition), ({ seed, picks, ...world }) => {
      const [blind, watched] = [0, 1].map(() => new Playthrough(planFor(world, edition), seed));
      for (const number of picks.slice(0, 15)) {
        watched.menu();
        intents(watched);
        for (const game of [blind, watched]) pickBlindly(game, number);
        expect(watched.sum()).toBe(blind.sum());
      }
    });
  });

  it("and those worlds have every goal and every ground", () => {
    const met = new Set();
    for (const world of fc.sample(gamesOf(edition), { seed: 1, numRuns: 40 })) {
      const game = new Playthrough(planFor(world, edition), "1");
      met.add(game.plan.goal.name);
      for (const { ground } of game.world.maps.flatMap(everyTile)) met.add(ground.kind);
    }
    const wanted = [
      ...edition.goals.map(({ name }) => name),
      ...kinds.filter(isGroundKind).map(({ id }) => id),
    ];
    expect(wanted.filter((name) => !met.has(name))).toEqual([]);
  });
});

describe("an intent is what happens if Mario waits", () => {
  it("when an enemy steps out of the way of those after it", () => {
    const game = adventure("m.KgI>", { goal: "flag" });
    expect(intents(game)).toEqual(["koopa chase", "goomba chase", "bill-blaster fire"]);
    expect(game.do("wait").picture).toBe("mKgbI>");
  });

  it("when Mario is shoved into an enemy's reach", () => {
    const game = adventure("um.H>", { goal: "flag" });
    expect(intents(game)).toEqual(["bully shove", "hammer-bro bite"]);
    expect(game.do("wait").hp).toBe(2);
  });

  it.each([
    ["g", "goomba fall"],
    ["d", "dry-bones fall"],
    ["o", "bob-omb explode"],
  ])("when %s is hit before its turn", (glyph, intent) => {
    const legend = { 1: ["bullet-bill", { facing: "e" }] };
    expect(intents(adventure(`1${glyph}..m`, { legend }))).toEqual(["bullet-bill fly", intent]);
  });

  it("and an enemy whose turn comes after Mario's death still shows what it was about to do", () => {
    const game = adventure("gmg", { rules: { "mario.hp": 1 } });
    expect(intents(game)).toEqual(["goomba bite", "goomba bite"]);
  });

  it("in random worlds", () => {
    holds(150, gamesOf(edition), ({ seed, picks, ...world }) => {
      const game = new Playthrough(planFor(world, edition), seed);
      for (const number of picks.slice(0, 20)) {
        if (game.isOver) break;
        if (number % 2 === 0) {
          pickBlindly(game, number / 2);
          continue;
        }
        const told = new Map(game.view().actors.map(({ id, intent }) => [id, intent]));
        for (const { type, actor, attacker } of game.step("wait")) {
          const intent = told.get((attacker ?? actor)?.id);
          const expected = { attacked: ["bite", "shoot"], fired: ["fire"] }[type];
          if (intent && expected) expect(expected).toContain(intent);
          if (intent && ["aimed", "struck", "lunged"].includes(type)) {
            expect(["wait", "sleep", "rest", "chase", "fall"]).not.toContain(intent);
          }
        }
      }
    });
  });
});

describe("a shove that opens a block", () => {
  // Ransom saves the last heart only with $15. Mario has $14, and Magnet would bring him a coin.
  const beforeShove = (holds) =>
    adventure("g.....@21..>", {
      goal: "flag",
      rules: { "mario.hp": 1, "mario.coins": 14 },
      legend: {
        "@": ["mario", "ransom-badge"],
        2: ["question-block", { holds: "magnet-badge" }],
        1: ["question-block", { holds }],
      },
    }).do("pickup:ransom-badge shove:e move:e pickup:magnet-badge wait wait");

  it.each(
    kinds
      .filter(isItemKind)
      .filter(canBeHidden)
      .map(({ id }) => id),
  )("is forecast at its worst, and gives away nothing, with %s inside", (item) => {
    const game = beforeShove(item);
    expect(game.harm("shove:e")).toBe(1);
    expect(game.label("6")).toBe(beforeShove("coin").label("6"));
    expect(game.label("6")).toContain("may lose his last heart");
    expect(game.do("shove:e").outcome).toBe(item === "coin" ? "playing" : "lost");
  });

  it("is forecast exactly when no item could change the turn", () => {
    expect(adventure("m0.").harm("shove:e")).toBe(0);
    expect(adventure("gm0").label("6")).toContain("loses a heart");
  });
});

describe("a label tells of a fall that is no defeat", () => {
  it("of a bullet", () => {
    const game = adventure("m.b");
    expect(game.label("a6")).toContain("stops a bullet");
    expect(game.forecast("leap:e").defeats).toBe(0);
  });

  it("of bred enemies, beside the defeats that count", () => {
    const game = adventure("mDggg#");
    for (const goomba of [...game.world.actors].slice(-2)) goomba.isBred = true;
    expect(game.label("6")).toBe("Shove the shell east (defeats 3)");
    expect(game.forecast("shove:e").defeats).toBe(1);
  });
});

it("a label does not speak of a ground as if it could reach for Mario", () => {
  expect(adventure("m~:.").label("6")).toContain("loses a heart at the pit");
  expect(adventure("m;").do("wait*2").label("6")).toContain("loses a heart at the spike trap");
});
