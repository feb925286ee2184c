import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/editions/editions";
import { Content } from "../../src/game/content/content";
import { jsonLine } from "../../src/playthrough/game-file/format";
import { Recording } from "../../src/playthrough/game-file/recording";
import { Replay, verify } from "../../src/playthrough/game-file/replay";
import { Playthrough } from "../../src/playthrough/playthrough";
import { readScores } from "../../src/playthrough/scores/scores";
import { parseScript } from "../../src/playthrough/script/parse-script";
import { checksum } from "../../src/playthrough/snapshot/checksum";
import { LIMITS } from "../../src/support/limits";
import { runCommand } from "../../src/ui/lines/commands";
import { decodeKeys } from "../../src/ui/screen/keys/key-decoder";
import { readSettings } from "../../src/ui/settings/settings";
import { hintFor } from "../../src/ui/wording/choices/hints";
import { menuLines } from "../../src/ui/wording/choices/labels";
import { lastTurn } from "../../src/ui/wording/events/messages";
import { whyRefused } from "../../src/ui/wording/choices/refusals";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { kebabCase, rulesOf } from "../../src/worlds/reading/numbers";
import { checkRun } from "../../src/worlds/runs/check-run";
import { stopsOn } from "../../src/worlds/runs/itinerary";
import { LevelMaker } from "../../src/worlds/runs/levels";
import { readRun } from "../../src/worlds/runs/read-run";
import { readWorld } from "../../src/worlds/world-file";
import { runOf, SHORT_RUN } from "../adventure/run-support";
import { file, mangled, NONSENSE, orOneMessage, scrap } from "../support/fuzzing";
import {
  asksForHint,
  brokenInvariants,
  crowdedWorld,
  holds,
  pick,
  runsFor,
} from "../support/properties";
import { gamesOf, sourceOf } from "../support/random-worlds";
import { recordedOn, resumed } from "../support/recorded";
import { screenOf } from "../support/screen";

const BUSY = "O@$K.t HgD+*Y | C.BP";

describe("any input gives a result or one message:", () => {
  it.each([
    ["toml", file("maps/tutorial.toml")],
    ["toml", file("maps/outpost.toml")],
    [
      "toml",
      '[rules]\nmario = { hp = 5 }\n[legend]\n"@" = ["mario", "key"]\n[[zone]]\nname = "a"\nmap = "@P"',
    ],
    ["grid", "m.+C\n#$kP\n"],
  ])("a %s world", (syntax, good) => {
    holds(500, mangled(good), (text) => {
      const { errors } = checkWorld({ syntax, text });
      const plan = orOneMessage(() => readWorld({ syntax, text }));
      if (plan) pick(new Playthrough(plan, "1"), 0);
      else expect(errors).not.toEqual([]);
    });
  });

  it.each(EDITIONS)("any [kinds] of $name", (edition) => {
    const { kinds } = new Content(edition);
    const name = fc.constantFrom("a", "b", "7", "constructor", ...kinds.map((kind) => kind.id));
    const numbers = kinds.flatMap((kind) => Object.keys(kind.numbers).map(kebabCase));
    const fields = "name about glyph colour verb lines flies drops letter price".split(" ");
    const key = fc.oneof(fc.constantFrom(...fields), fc.constantFrom(...numbers));
    const value = fc.oneof(
      fc.constantFrom(..."mgCk. ", "", "red", "🍄", "\x1b", 0, 1, 0.5, -1, 1e9, 1e10, true, {}),
      name,
      fc.array(name, { maxLength: 2 }),
    );
    const table = fc
      .tuple(name, fc.dictionary(key, value, { maxKeys: 1 }))
      .map(([like, rest]) => ({ like, ...rest }));
    const tables = fc.dictionary(name, table, { minKeys: 1, maxKeys: 2 });
    holds(runsFor(edition, 1000), tables, (own) => {
      const options = { head: `edition = "${edition.name}"`, kinds: own };
      const source = sourceOf({ picture: "m.gC .kYP | C+B.", options });
      const { errors } = checkWorld(source);
      const plan = orOneMessage(() => readWorld(source));
      if (!plan) return expect(errors[0].line).toBeGreaterThan(1);
      const game = new Playthrough(plan, "1");
      for (const number of [0, 1, 2]) pick(game, number);
      expect(hintFor(game).text).not.toMatch(NONSENSE);
    });
  });

  it("a run", () => {
    holds(150, mangled(SHORT_RUN), (text) => {
      const game = orOneMessage(() => runOf(text));
      if (!game) return expect(checkRun(text).errors).not.toEqual([]);
      const maker = new LevelMaker(readRun(text), "1", {});
      for (const stop of stopsOn(maker.itinerary, 1))
        orOneMessage(() => readWorld(maker.make(stop)));
    });
  });

  it("a script", () => {
    holds(1000, mangled(file("demos/trade.txt")), (text) => orOneMessage(() => parseScript(text)));
  });

  it("settings", () => {
    const good = file("test/fixtures/format-1/settings.toml");
    holds(1000, mangled(good), (text) => orOneMessage(() => readSettings(text)));
  });

  it("scores", () => {
    holds(300, mangled(file("test/fixtures/format-1/scores.jsonl")), (text) => {
      const { scores, badLines } = readScores(text);
      expect(scores.length + badLines.length).toBeGreaterThan(0);
    });
  });

  const saved = recordedOn(BUSY, crowdedWorld);
  for (const number of [3, 9, 1, 12, 7, 2, 30, 8]) pick(saved.game, number);
  saved.game.undo();
  saved.game.saveSnapshot();

  function useInEveryWay(text) {
    orOneMessage(() => verify(new Recording(text)));
    orOneMessage(() => new Replay(new Recording(text)).seek(Infinity));
    const game = orOneMessage(() => resumed(text));
    if (!game) return;
    for (const number of [0, 5, 11]) pick(game, number);
    screenOf(game).type("zzzz", "o", "m");
  }

  it("a game file", () => {
    holds(400, mangled(saved.file.text), useInEveryWay);
  });

  it("a snapshot under a right checksum", () => {
    const lines = saved.file.text.trimEnd().split("\n");
    const value = fc.oneof(
      fc.nat(4),
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom("mario", "wall", "sign", "bowser", "won", undefined),
    );
    const slots = (node) =>
      Object.entries(node).flatMap(([key, inner]) => [
        [node, key],
        ...(typeof inner === "object" ? slots(inner) : []),
      ]);
    holds(600, fc.tuple(fc.noBias(fc.nat()), value), ([where, put]) => {
      const entry = JSON.parse(lines.at(-1));
      const all = slots(entry.state);
      const [node, key] = all[where % all.length];
      node[key] = put;
      useInEveryWay(
        `${lines.slice(0, -1).join("\n")}\n${jsonLine({ ...entry, sum: checksum(JSON.stringify(entry.state)) })}`,
      );
    });
  });

  it("a typed line", () => {
    const words = fc.constantFrom("travel ", "look ", "t ", "x ", "move:", "buy:", "0", "g", "");
    holds(300, fc.array(fc.tuple(words, scrap), { maxLength: 20 }), (lines) => {
      const { game } = recordedOn(BUSY, crowdedWorld);
      for (const line of lines) {
        const said = [];
        said.push(whyRefused(game, () => said.push(...runCommand(line.join(""), game).messages)));
        expect(said.join("")).not.toMatch(/\p{Cc}/u);
      }
    });
  });

  it("a stream of keys", () => {
    const piece = fc.oneof(
      scrap,
      fc.constantFrom(
        "\x1b",
        "\x1b[",
        "\x1bO",
        "\x1b[<0;",
        "\x1b[200~",
        "\x1b]",
        ..."0123456789;MAtxr~",
      ),
    );
    holds(300, fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      const { screen, text } = screenOf(recordedOn(BUSY, crowdedWorld).game);
      let rest = "";
      for (const read of pieces) {
        const decoded = decodeKeys(rest + read);
        screen.take(decoded.inputs);
        rest = decoded.rest;
        // A paste may be a seed, so more of it is kept.
        expect(rest.length).toBeLessThanOrEqual(rest.startsWith("\x1b[200~") ? 8192 : 64);
      }
      expect(text().replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    });
  });
});

it.each(EDITIONS)("plays, saves and shows any kinds of $name under extreme rules", (edition) => {
  const extremes = [...rulesOf(edition).keys()].map((name) => {
    const values = /(chance|regrowth)$/.test(name)
      ? [0, 1]
      : name.endsWith("reach")
        ? [1, LIMITS.reach]
        : [name.endsWith(".hp") ? 1 : 0, 1, 1e9];
    return [name, fc.constantFrom(...values)];
  });
  const rules = fc.record(Object.fromEntries(extremes), { requiredKeys: [] });
  holds(
    runsFor(edition, 60),
    fc.tuple(gamesOf(edition), rules),
    ([{ picture, options, picks }, overrides]) => {
      const extreme = { ...options, rules: { ...overrides } };
      expect(JSON.stringify(checkWorld(sourceOf({ picture, options: extreme })))).not.toMatch(
        NONSENSE,
      );
      const { game, file: saved } = recordedOn(picture, extreme);
      for (const [turn, number] of picks.entries()) {
        pick(game, number);
        const hint = asksForHint(edition, turn) ? hintFor(game).text : "";
        const words = [hint, ...lastTurn(game), ...menuLines(game.menu())];
        expect(words.join()).not.toMatch(NONSENSE);
        expect(brokenInvariants(game)).toEqual([]);
      }
      game.saveSnapshot();
      expect(resumed(saved.text).sum()).toBe(game.sum());
      expect(screenOf(game).type("x\t")).not.toMatch(NONSENSE);
      expect(runCommand("help", game).messages.join()).not.toMatch(NONSENSE);
    },
  );
});
