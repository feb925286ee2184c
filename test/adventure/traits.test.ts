import { describe, expect, it } from "vitest";
import { playOut } from "../../src/bot/play";
import { adventure as edition } from "../../src/editions/adventure/adventure";
import { Content } from "../../src/game/content/content";
import { traitFits } from "../../src/game/traits";
import { inFile } from "../../src/support/input-error";
import { boardOf } from "../../src/ui/json/frame";
import { runCommand } from "../../src/ui/lines/commands";
import { checkWorld } from "../../src/worlds/checker/check-world";
import { readWorld } from "../../src/worlds/world-file";
import { adventure, adventureText } from "./support";

/** In these pictures "1" is an enemy with a trait, and "2" is the same over a pit. */
const withTrait = (trait, kind, picture, wears = []) =>
  adventure(picture, {
    legend: { 1: [kind, { trait }], 2: ["pit", kind, { trait }], m: ["mario", { wears }] },
  });
const names = (game) => game.view().actors.map(({ appearance }) => appearance.name);

describe("a winged enemy", () => {
  it("flies over pits, and a shove does not drop it into one", () => {
    expect(withTrait("winged", "goomba", "m.::1").do("wait wait").picture).toBe("m.g:.");
    expect(withTrait("winged", "goomba", "m1:").do("shove:e").picture).toBe("m.g");
  });

  it("loses only its wings to a stomp, which stops the world", () => {
    const game = withTrait("winged", "koopa", "m.1").do("leap:e");
    expect([game.picture, game.hp, names(game)]).toEqual([".mK", 3, ["Koopa"]]);
    expect(game.messages.slice(0, 2)).toEqual([
      "Mario stomps the winged Koopa.",
      "The Koopa loses its wings.",
    ]);
  });

  it("then falls if it is over a pit", () => {
    const game = withTrait("winged", "goomba", "m.2").do("leap:e");
    expect([game.picture, game.coins]).toEqual([".m:", 1]);
  });

  it("is defeated by one strike", () => {
    expect(withTrait("winged", "goomba", "mD..1").forecast("shove:e").defeats).toBe(1);
  });
});

describe("a helmeted enemy", () => {
  it("cannot be stomped, even with Boots", () => {
    expect(withTrait("helmeted", "goomba", "m.1", ["boots-badge"]).ids).not.toContain("leap:e");
  });

  it("loses its helmet to a shove, which leaves it just right for a stomp", () => {
    const game = withTrait("helmeted", "goomba", "m1.");
    expect(game.film("shove:e leap:e")).toEqual(["m.g", "..m"]);
    expect(names(withTrait("helmeted", "goomba", "m1#").do("shove:e"))).toEqual(["Goomba"]);
  });

  it("is defeated by one strike", () => {
    expect(withTrait("helmeted", "goomba", "mD..1").forecast("shove:e").defeats).toBe(1);
  });
});

describe("a giant", () => {
  it("cannot be shoved or swallowed", () => {
    const { ids } = withTrait("giant", "goomba", "m1.", ["yoshi"]);
    expect(ids.filter((id) => /^(shove|throw)/.test(id))).toEqual([]);
  });

  it("shrinks at the first stomp, and is then as any other", () => {
    const game = withTrait("giant", "goomba", "m.1:");
    expect(game.film("leap:e shove:e")).toEqual([".mg:", ".m.:"]);
  });

  it("stops a shell, and takes two fireballs", () => {
    const game = withTrait("giant", "goomba", "mD..1g").do("shove:e");
    expect(names(game)).toEqual(["shell", "Goomba", "Goomba"]);
    const burnt = withTrait("giant", "goomba", "m...1", ["fire-flower"]);
    expect(burnt.film("throw:e throw:e")).toEqual(["m..g.", "m...."]);
  });
});

it("names a trait in labels, look and JSON, and keeps it in saves, copies and keys", () => {
  const game = withTrait("giant", "goomba", "m.1");
  game.restore(JSON.parse(JSON.stringify(game.snapshot())));
  expect(game.label("a6")).toContain("Stomp the giant Goomba");
  expect(runCommand("look goomba", game).messages.join()).toMatch(/Giant Goomba.*shrinks it/);
  expect(boardOf(game.fork().view()).actors[0].traits).toEqual(["giant"]);
  expect(boardOf(adventure("m.g").view()).actors[0]).not.toHaveProperty("traits");
  expect(game.stateKey()).not.toBe(adventure("m.g").stateKey());
});

it.each([
  ["goomba", "winged helmeted giant"],
  ["bully", "winged helmeted giant"],
  ["boo", "helmeted giant"],
  ["spiny", ""],
  ["bullet-bill", ""],
  ["king-boo", ""],
  ["dormant-koopa", ""],
])("lets %s be: %s", (id, fitting) => {
  const kind = new Content(edition).actors.get(id);
  const traits = edition.traits.filter((trait) => traitFits(trait, kind));
  expect(traits.map(({ name }) => name).join(" ")).toBe(fitting);
});

it("takes a trait in any letter case", () => {
  expect(names(withTrait(" Winged ", "goomba", "m.1"))).toEqual(["winged Goomba"]);
});

it.each([
  ['"spiny", { trait = "giant" }', "spiny cannot be giant: it cannot be stomped"],
  ['"boo", { trait = "winged" }', "boo cannot be winged: it flies already"],
  ['"bowser", { trait = "giant" }', "bowser cannot be giant: it is a boss"],
  ['"toad", { trait = "giant" }', "toad cannot be giant: it is no enemy"],
  ['"coin", { trait = "giant" }', "only an enemy has a trait"],
  ['"goomba", { trait = "wingd" }', 'unknown trait "wingd"; did you mean "winged"?'],
  ['"goomba", { trait = ["giant", "winged"] }', "trait must be a text"],
  ['"goomba", { trait = "giant" }, { trait = "winged" }', "an enemy has one trait at most"],
  ['"goomba", { trait = "giant" }', "classic has no traits", "classic"],
])("refuses [%s] with its line", (entry, cause, name = "adventure") => {
  const text = `edition = "${name}"\n[legend]\n1 = [${entry}]\n[[zone]]\nmap = "m.1"`;
  const read = () => inFile("w.toml", () => readWorld({ syntax: "toml", text }));
  expect(read).toThrow("w.toml:3:");
  expect(read).toThrow(cause);
});

describe("the checker", () => {
  const findings = (picture, trait = "helmeted") => {
    const legend = { 1: ["goomba", { trait }], 2: ["pit", "goomba", { trait }] };
    const text = adventureText(picture, { goal: "clear", legend });
    const { errors, warnings } = checkWorld({ syntax: "toml", text });
    return [...errors, ...warnings].map(({ message }) => message).join();
  };

  it("knows that a helmet comes off, and that wings cross pits", () => {
    expect([findings("m.1.."), findings("m..:::2", "winged")]).toEqual(["", ""]);
    expect(findings("m..:::1")).toContain("this helmeted Goomba cannot be defeated");
  });

  it.each([..."shv"])("knows that %s is no weapon against a Spiny", (glyph) => {
    expect(findings(`m....S .....${glyph}`)).toContain("this Spiny cannot be defeated");
  });
});

it("lets the planner clear a room with every trait, a shield and a shooter", () => {
  const legend = {
    1: ["goomba", { trait: "winged" }],
    2: ["koopa", { trait: "helmeted" }],
    3: ["goomba", { trait: "giant" }],
  };
  const game = adventure("m......v. ......... .......1h .......23 ........s", {
    goal: "clear",
    legend,
  });
  playOut(game, "planner");
  expect(game.outcome).toBe("won");
});
