import { describe, expect, it } from "vitest";
import { obey } from "../../src/ui/lines/commands";
import { inWords, play } from "../support/play";

const travel = (game, name) => [
  inWords(game, () => obey(`travel ${name}`, game)).messages.at(-1),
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

  it("says what it does not know or cannot find", () => {
    expect(() => travel(play("m."), "taod")).toThrow('did you mean "toad"?');
    expect(() => travel(play("m."), "toad")).toThrow("There is no toad in this zone.");
  });
});
