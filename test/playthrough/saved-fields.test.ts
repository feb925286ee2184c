import { describe, expect, it } from "vitest";
import { classic } from "../../src/editions/classic/classic";
import { Goomba } from "../../src/editions/classic/actors/goomba";
import { defineKind } from "../../src/game/content/kind";
import { Recording } from "../../src/playthrough/game-file/recording";
import { verify } from "../../src/playthrough/game-file/replay";
import { readWorld } from "../../src/worlds/world-file";
import { play, TestGame, worldText } from "../support/play";
import { botPlays, recorded, resumed, withSortedKeys } from "../support/recorded";
import { SMALL_QUEST } from "../support/small-quest";
import { TINY_RUN } from "../support/tiny-run";

const later = (picture, changes) =>
  new TestGame(
    readWorld({ syntax: "toml", text: worldText(picture) }, [{ ...classic, ...changes }]),
    "1",
  );

describe("a save from before", () => {
  const old = later("m_g", {}).do("5");

  it("a new field reads as its declared default, and keeps its sum", () => {
    class Veteran extends Goomba {
      lives = 3;
      isShy = true;
      persist(archive) {
        super.persist(archive);
        this.lives = archive.count("lives", this.lives, { default: 3 });
        this.isShy = archive.flag("shy", this.isShy, true);
      }
    }
    const veteran = defineKind(Veteran, {
      numbers: { hp: 20 },
      id: "goomba",
      glyph: "g",
      name: "Goomba",
      about: "",
      configure: () => ({ behaviors: [] }),
    });
    const game = later("m_g", { kinds: [...classic.kinds, veteran] });
    const goomba = () => [...game.world.actors][1];
    game.restore(old.snapshot());
    expect([goomba().lives, goomba().isShy, game.sum()]).toEqual([3, true, old.sum()]);
    Object.assign(goomba(), { lives: 0, isShy: false });
    game.restore(game.snapshot());
    expect(goomba()).toMatchObject({ lives: 0, isShy: false });
  });

  it("a new stream of dice opens, and the stream is saved once it is drawn from", () => {
    const draw = (game) => game.world.dice.of("weather").between(0, 1e9);
    const [game, twin] = [later("m_g", {}), later("m_g", {})];
    game.restore(old.snapshot());
    expect([game.sum(), draw(game)]).toEqual([old.sum(), draw(twin)]);
    game.restore(JSON.parse(JSON.stringify(game.snapshot())));
    expect(draw(game)).toBe(draw(twin));
  });

  it("opens in an edition that always saves one more stream", () => {
    const game = later("m_g", { dice: [...classic.dice, "weather"] });
    game.restore(old.snapshot());
    expect(game.do("5*3").picture).toBe(later("m_g", {}).do("5*4").picture);
  });
});

describe("a game file", () => {
  const { game, file } = recorded();
  botPlays(game, 120);
  game.saveSnapshot();

  it.each([1, -1])("opens, verifies and undoes with its keys sorted (%i)", (way) => {
    const text = withSortedKeys(file.text, way);
    const [sorted, plain] = [resumed(text), resumed(file.text)];
    expect([verify(new Recording(text)), sorted.sum()]).toEqual([undefined, game.sum()]);
    for (const one of [sorted, plain]) one.goTo(100);
    expect(sorted.sum()).toBe(plain.sum());
  });

  it.each([
    ["run", TINY_RUN],
    ["quest", SMALL_QUEST],
  ])("of a %s opens at a later level with its keys sorted", (_sort, text) => {
    const { game, file } = recorded({ syntax: "run", text });
    while (game.view().level.number < 2) botPlays(game, 1);
    game.saveSnapshot();
    for (const way of [1, -1]) {
      const sorted = withSortedKeys(file.text, way);
      expect([verify(new Recording(sorted)), resumed(sorted).sum()]).toEqual([
        undefined,
        game.sum(),
      ]);
    }
  });

  it("is still found damaged when a sorted snapshot is changed", () => {
    const text = withSortedKeys(file.text).replace(/"lastId":/, "$&1");
    expect(() => resumed(text)).toThrow("does not match its checksum");
  });

  it("pins its edition, and without one is classic", () => {
    const edition = (name) => file.text.replace('"edition":"classic",', name);
    expect(resumed(edition("")).content.edition).toBe(classic);
    expect(() => resumed(edition('"edition":"remix",'))).toThrow(
      'a game of the edition "remix" needs a newer mario-cli',
    );
  });
});

it("keeps a balance for each actor", () => {
  const game = play("mOP", { "mario.coins": 5 });
  const balances = ({ actors, wallet }) => [...actors].map((actor) => wallet.balanceOf(actor));
  const [, toad, peach] = game.world.actors;
  game.world.wallet.deposit(toad, 30);
  game.world.wallet.pay(toad, 10);
  expect(() => game.world.wallet.pay(peach, 1)).toThrow("$1 short");
  game.restore(JSON.parse(JSON.stringify(game.snapshot())));
  expect([balances(game.world), game.view().coinsEarned]).toEqual([[5, 20, 0], 0]);
});
