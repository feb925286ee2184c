import { describe, expect, it } from "vitest";
import { runCommand } from "../../src/ui/lines/commands";
import { inWords, play, playWith } from "../support/play";
import { recordedOn } from "../support/recorded";
import { screenOf } from "../support/screen";

const travel = (game, name) => [
  inWords(game, () => runCommand(`travel ${name}`, game)).messages.at(-1),
  game.picture,
];

describe("travel", () => {
  it("walks to the nearest by ordinary turns", () => {
    const game = play("$....m..$");
    expect(travel(game, "coin")).toEqual(["Mario has arrived.", "$.......m"]);
    expect(game.view().turn).toBe(4);
  });

  it("goes on to the next when Mario stands on one", () => {
    expect(travel(play("mH..A").do("6"), "fountain")[1]).toBe(".H..m");
  });

  it("stops beside a friend, and goes to a pair of numbers", () => {
    expect(travel(play("m...O"), "toad")).toEqual(["Toad is 1 east.", "...mO"]);
    expect(travel(play("m..."), "2,0")[1]).toBe("..m.");
  });

  it.each([..."Lv#"])("goes round %s, and refuses where it cannot", (glyph) => {
    const game = play(`m${glyph}$ .${glyph}. ...`);
    travel(game, "coin");
    expect([game.view().turn, game.hp, game.view().mario.x]).toEqual([5, 100, 2]);
    expect(() => travel(play(`m${glyph}$`), "coin")).toThrow("no way there");
  });

  it("keeps out of a plant's reach", () => {
    expect(travel(play("m....C"), "pipe")[1]).toBe("...m.Y");
    expect(() => travel(play("m...$ ..Y.."), "coin")).toThrow("no way there");
  });

  it("stops when an enemy comes near", () => {
    const game = play("m_______$ ######### ######B##");
    expect(travel(game, "coin")[0]).toBe("Mario stops for Bowser, 3 east and 2 south.");
  });

  it("stops for an enemy as far off as it can strike", () => {
    const kinds = { archer: { like: "bowser", glyph: "a", reach: 5, damage: 1, "hit-chance": 0 } };
    expect(travel(playWith(kinds, "m.....$.a"), "coin")[0]).toBe(
      "Mario stops for an archer, 5 east.",
    );
  });

  it.each([
    ["mO.$", "Toad is in the way, 1 east"],
    ["m.D.$", "the shell is in the way, 2 east"],
    ["m.L.$", "the lava is in the way, 2 east"],
    ["m.v.$", "the fire is in the way, 2 east"],
    ["m.#.$", "the wall, 2 east, needs a jump"],
    ["m.....$ ###Y###", "the Piranha Plant can reach the tile 2 east"],
  ])("names what is in the way on %s", (picture, cause) => {
    expect(() => travel(play(picture), "coin")).toThrow(`There is no way there: ${cause}.`);
  });

  it("does not count on a star", () => {
    expect(() => travel(play("m*LL.$").do("6 es"), "coin")).toThrow("the lava is in the way");
  });

  it("says what it does not know or cannot find", () => {
    expect(() => travel(play("m."), "taod")).toThrow('did you mean "toad"?');
    expect(() => travel(play("m."), "toad")).toThrow("There is no toad in this zone.");
  });
});

describe("travel on the full screen", () => {
  function toCoin(picture, rules, ...first) {
    const { game } = recordedOn(picture, { rules });
    const { type, settle } = screenOf(game);
    type(...first, "t", "c");
    return { text: settle(), x: game.view().mario.x, hp: game.view().mario.hp };
  }

  it("crosses the lava that a star outlasts, and no more", () => {
    const cross = (tiles) => toCoin(`m*${"L".repeat(tiles)}$`, {}, "6", "e", "s");
    expect(cross(10)).toMatchObject({ x: 12, hp: 100 });
    expect(cross(11)).toMatchObject({ x: 1, text: expect.stringContaining("lava is in the way") });
  });

  it("passes an enemy that cannot reach Mario", () => {
    expect(toCoin("m_______$ ######### ######B##").x).toBe(8);
  });

  it("stops before a step into an enemy's reach", () => {
    const { x, hp, text } = toCoin("m_______$ ######B##", { "mario.hp": 500 });
    expect([x, hp]).toEqual([4, 500]);
    expect(text).toContain("Mario stops: Bowser can reach the tile 1 east.");
  });
});
