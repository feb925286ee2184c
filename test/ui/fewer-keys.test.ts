import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DIRECTION_PREFIXES } from "../../src/playthrough/keys";
import { Refusal } from "../../src/playthrough/refusal";
import { travelTo } from "../../src/playthrough/travel/journeys";
import { BRISK, CAUTIOUS } from "../../src/playthrough/travel/travel-styles";
import { runCommand } from "../../src/ui/lines/commands";
import { withPreset } from "../../src/ui/screen/keys/key-presets";
import { Keymap, SHORTCUTS, USUAL_KEYS } from "../../src/ui/screen/keys/keymap";
import { readSettings } from "../../src/ui/settings/settings";
import { adventureText } from "../adventure/support";
import { inWords, play } from "../support/play";
import { recorded, recordedOn, resumed } from "../support/recorded";
import { click, placeOf, screenOf } from "../support/screen";

function keymapOf(text) {
  const { preset, keys } = readSettings(text);
  return new Keymap(withPreset(preset, keys));
}

function shown({ game, file }, settings = "") {
  const screen = screenOf(game, { keymap: keymapOf(settings) });
  /** Each key waits for the journey before it. */
  const press = (...keys) => keys.map((key) => (screen.type(key), screen.settle())).at(-1);
  return { game, file, press, ...screen };
}
const classic = (picture, options, settings) => shown(recordedOn(picture, options), settings);
const level = (picture, options) =>
  recorded({ syntax: "toml", text: adventureText(picture, { goal: "flag", ...options }) });
const adventure = (picture, options, settings) => shown(level(picture, options), settings);

const onWall = (chance, more) => ({
  legend: { "@": ["wall", "coin"] },
  rules: { "wall.jump-chance": chance, ...more },
});
const BOTTLE = { legend: { "@": ["health-fountain", "mario", "bottle"] } };

describe("travel to a coin", () => {
  it("picks it up by ordinary turns, and one key fetches the next", () => {
    const { game, file, press } = classic("m.$.$");
    expect(press("tc")).toContain("Press ; for the next coin.");
    press(";");
    expect(resumed(file.text).actionsPlayed().join(" ")).toBe(
      "move:e move:e pickup:coin move:e move:e pickup:coin",
    );
    expect(press(";")).toContain("There is no coin in this zone.");
    press("z");
    expect(game.view().coins).toBe(20);
    press("T");
    expect(game.view().coins).toBe(40);
  });

  it("does so by a click too, but not on the way to somewhere else", () => {
    const { game, press, text } = classic("m$.$.");
    press(click(placeOf("$.", text().replace("m$", "m?"))));
    expect([game.view().mario.x, game.view().coins]).toEqual([3, 20]);
  });

  it("throws dice only after it has told the odds", () => {
    const { game, press } = classic("m.@", onWall(0.999));
    expect(press("tc")).toContain("Press ; to jump for it (99.9%, a fall costs 20).");
    press("5", ";");
    expect(game.actionsPlayed()).toEqual(["move:e", "wait"]);
    press(";");
    expect(game.actionsPlayed().slice(2)).toEqual(["jump:e", "pickup:coin"]);
  });

  it("takes no held key for consent", () => {
    const { game, press, timed } = classic("m.$@", onWall(0.999));
    press("tc");
    for (let repeat = 0; repeat < 10; repeat++) timed(";", 30);
    timed(2000);
    expect(game.actionsPlayed().at(-1)).toBe("pickup:coin");
    expect(game.view().coins).toBe(20);
  });

  it.each([
    ["jumps at once if that is sure", onWall(1), "move:e jump:e pickup:coin", "next coin"],
    ["stops at a fall", onWall(0), "move:e jump:e", "he is hurt"],
    ["never risks half of Mario", onWall(0.9, { "wall.fall-damage": 50 }), "move:e", "up on the"],
  ])("%s", (_name, options, played, said) => {
    const { game, press } = classic("m.@", options);
    const texts = [press("tc"), press(";")];
    expect(game.actionsPlayed().join(" ")).toBe(played);
    expect(texts.join()).toContain(said);
  });

  it("picks it up under a light threat only if Mario already stands on it", () => {
    const { game, press } = classic("m.$Y", { rules: { "piranha-plant.damage": 1 } });
    expect(press("tc")).toContain("The coin is 1 east.");
    press("6", ";");
    expect(game.actionsPlayed()).toEqual(["move:e", "move:e", "pickup:coin"]);
  });

  it("is `collect` at a prompt, where `travel` stays as it was released", () => {
    const game = play("m.$.$.$");
    runCommand("travel coin", game);
    expect(game.view().coins).toBe(0);
    expect(runCommand("COLLECT", game).played).toMatchObject([{ action: "pickup:coin" }]);
    for (const line of ["repeat", ";"]) runCommand(line, game);
    expect(game.view().coins).toBe(60);
  });
});

describe("repeating a travel", () => {
  it("says when there is none, or its tile is in another zone", () => {
    const game = play("@. | C.", {}, { "@": ["warp-pipe", "mario"] });
    const repeat = () => inWords(game, () => runCommand("repeat", game));
    expect(repeat).toThrow("There is no travel to repeat yet.");
    runCommand("travel 0,0", game);
    game.do("w");
    expect(repeat).toThrow("a tile that Mario has left behind");
  });

  it("goes on after a stop, and a second press does not call it off", () => {
    const { game, type, settle } = classic("m......$");
    type("tc", "4", ";", ";");
    settle();
    expect(game.view().coins).toBe(20);
  });
});

describe("filling up", () => {
  it("takes a turn a portion, to the brim", () => {
    const { game, press } = classic("@", BOTTLE);
    expect(press("F")).toContain("To fill, stand on a running fountain");
    expect(press("gb", "F")).toContain("The bottle is full.");
    expect(game.actionsPlayed().slice(1)).toEqual(Array(5).fill("fill"));
  });

  it("ends with the fountain", () => {
    const game = play("@", { "fountain.portions": 2 }, BOTTLE.legend).do("gb");
    expect(runCommand("fill-up", game).messages.slice(-2)).toEqual([
      expect.stringContaining("2 portions"),
      "The fountain has run dry.",
    ]);
  });

  it("takes only one portion where a blow could come", () => {
    const game = play("@Y", { "piranha-plant.damage": 1 }, BOTTLE.legend).do("gb");
    const { messages, played } = runCommand("fill-up", game);
    expect([played.length, messages.at(-1)]).toEqual([
      1,
      "Mario stops: the Piranha Plant could hurt him.",
    ]);
  });
});

describe("the adventure's travel", () => {
  const EXITS = { legend: { 1: ["exit", { text: "Ice" }], 2: ["exit", { text: "Sky" }] } };

  it("goes to the key and the flag, which is shut until then", () => {
    const { game, press } = adventure("k..m..>");
    expect(press("tf")).toContain("The way on is still shut. Take the key");
    press("tK", "tf");
    expect(game.view().outcome).toBe("won");
  });

  it("lets the player choose among exits", () => {
    const { game, press } = adventure("m..1 .... ...2", EXITS);
    expect(press("te")).toContain("Ice");
    expect(press("e")).toContain("Sky");
    press("\r");
    expect(game.view()).toMatchObject({ outcome: "won", mario: { x: 3, y: 2 } });
    expect(runCommand("travel exit", level("m.1 ..2", EXITS).game)).toMatchObject({
      type: "told",
      messages: [/which/, /^travel 2,0: .*Ice/, /^travel 2,1: .*Sky/].map((text) =>
        expect.stringMatching(text),
      ),
    });
  });

  it("does not leave by an exit that lies in its way", () => {
    const { game, press } = adventure("m.1.$", EXITS);
    expect(press("tc")).toContain("the exit is in the way");
    expect(game.isOver).toBe(false);
  });

  it("stops while there is room for a stomp", () => {
    const { press } = adventure("m.......g..k>");
    expect(press("tK")).toMatch(/Mario stops for a Goomba, 2 east[^]*stomp 6/);
  });

  it("goes round ice, and on from a slide along its way", () => {
    for (const picture of ["m~~.> .....", "m~~.>"]) {
      const { game, press } = adventure(picture);
      press("tf");
      expect([picture, game.view().outcome]).toEqual([picture, "won"]);
    }
  });

  it("offers only what is there", () => {
    expect(adventure("m$.>").press("t")).toMatch(/^f flag {2}c coin$/m);
  });

  it("never costs a heart, however often it is repeated", () => {
    const tiles = fc.constantFrom(...`${".".repeat(30)}#=:L~&}gKFSoHTIY`);
    const rooms = fc.array(tiles, { minLength: 38, maxLength: 38 });
    let turns = 0;
    const holds = (room, manner) => {
      const { game } = level(`m${room.join("")}>`.match(/.{10}/g).join(" "));
      try {
        for (let asked = 0; asked < 5; asked++) Array.from(travelTo(game, "flag", manner));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      turns += game.stepsPlayed;
      expect(game.view().mario.hp).toBe(3);
    };
    fc.assert(fc.property(rooms, fc.constantFrom(BRISK, CAUTIOUS), holds), {
      numRuns: 30,
      seed: 1,
    });
    expect(turns).toBeGreaterThan(40);
  });
});

describe("keys", () => {
  const LAPTOP = 'preset = "laptop"\n';
  const editions = [recordedOn("m").game, level("m>").game].map(({ content }) => content.edition);

  it("of the laptop go all eight ways, and wait", () => {
    const { game, press } = classic("... .m. ...", {}, LAPTOP);
    press(..."wxadqcezs");
    expect(game.actionsPlayed().join(" ").replaceAll("move:", "")).toBe("n s w e nw se ne sw wait");
    expect(press("Z")).toMatch(/Undone[^]*X look.*Z undo.*Q quit/);
  });

  it("of the laptop leap with Space, and still travel by c until the cursor moves", () => {
    const { game, press } = adventure("m...$ ..... ....>", {}, LAPTOP);
    press(" d", "tc", "taac\r");
    expect(game.view()).toMatchObject({ coins: 1, mario: { x: 3, y: 1 } });
    expect(game.actionsPlayed()[0]).toBe("leap:e");
  });

  it("of the laptop are what lessons and puzzles teach, and other signs stay as they are", () => {
    const text = "A sip with s heals Mario's (w) wounds; e, then c, eats a coin.";
    const { game, press } = classic("@.", { legend: { "@": ["sign", "mario", { text }] } }, LAPTOP);
    expect(press("")).toContain(text);
    game.header.map = "tutorial-2";
    for (const key of ["", "m", "\rX"])
      expect(press(key)).toContain("with S heals Mario's (w) wounds; E, then c,");
    const puzzle = adventure(
      "m..>",
      { head: 'par = 2\ndescription = "Take a leap: a, then 6."' },
      LAPTOP,
    );
    expect(puzzle.text()).toContain("Take a leap: Space, then 6.");
    expect(puzzle.press("?")).toMatch(/^Space {4}shows[^]*^Shift {4}with/m);
  });

  it("leave every action a key and every binding its meaning, whatever is bound", () => {
    const binding = fc.tuple(
      fc.constantFrom(...USUAL_KEYS.keys()),
      fc.constantFrom(..."qweasdzxcQWEASDZXC;TF' ."),
    );
    const holds = (pairs, preset) => {
      const own = new Map(pairs.map(([name, key]) => [name, [key]]));
      const keys = [...USUAL_KEYS].flatMap(([name, usual]) => own.get(name) ?? usual);
      fc.pre(new Set(keys).size === keys.length);
      for (const edition of editions) {
        const keymap = new Keymap(withPreset(preset, own)).forEdition(edition);
        const later = edition.hasDice ? SHORTCUTS["fill-up"] : DIRECTION_PREFIXES.leap;
        for (const [name, [key]] of own) expect(keymap.meaning(key)).toBe(USUAL_KEYS.get(name));
        for (const usual of [...USUAL_KEYS.values(), SHORTCUTS.repeat, later])
          expect(keymap.meaning(keymap.show(usual))).toBe(usual);
      }
    };
    const presets = fc.constantFrom("usual", "laptop");
    fc.assert(fc.property(fc.array(binding, { maxLength: 6 }), presets, holds), { seed: 1 });
  });

  it("that were bound to ; and F stay so, and help tells where the shortcuts went", () => {
    const { game, press } = classic("m.", {}, '[keys]\nwait = [";", "T"]\neast = "F"');
    expect(press(";", "F", "?")).toContain("' repeats the last travel; / fills");
    expect(game.actionsPlayed()).toEqual(["wait", "move:e"]);
  });

  it("can be given to the shortcuts", () => {
    const { game, press } = classic("m$$", {}, '[keys]\nrepeat = "a"');
    press("tc", "a");
    expect(game.view().coins).toBe(40);
  });
});
