import { expect, it } from "vitest";
import { adventure } from "../../src/editions/adventure/adventure";
import { Random } from "../../src/engine/random";
import { Content } from "../../src/game/content/content";
import { isActorKind, isGroundKind } from "../../src/game/content/kind";
import { Status } from "../../src/game/status";
import { Playthrough } from "../../src/playthrough/playthrough";
import { readWorld } from "../../src/worlds/world-file";
import { everyField } from "../support/every-field";
import { adventureText } from "./support";

// A short run of the seeded properties may never meet a new kind, so each kind gets games of its own here.

const { kinds, hero } = new Content(adventure);
const kindsWithState = kinds.filter(
  (kind) => kind !== hero && (isActorKind(kind) || (isGroundKind(kind) && kind.prototype.hasState)),
);

it.each(kindsWithState)("$id passes each field that changes through persist", (kind) => {
  const { id, definition, prototype } = kind;
  const picture = ["......", `.m.${definition.glyph}..`, "......"].join("\n");
  const legend = prototype.hasCapability(Status.SharesGlyph) ? { [definition.glyph]: id } : {};
  const text = adventureText(picture, { legend, rules: { "mario.hp": 9 } });
  const plan = readWorld({ syntax: "toml", text });

  for (const opening of [["wait", "wait", "wait"], ["leap:e"], ["move:e", "shove:e"]]) {
    const game = new Playthrough(plan, "1");
    const dice = new Random(opening[0], "test");
    for (let turn = 0; turn < 6 && !game.isOver; turn++) {
      const choices = game.choices().filter((id) => id !== "reset");
      const choice = choices.includes(opening[turn]) ? opening[turn] : dice.pick(choices);
      const copy = game.copy();
      for (const one of [game, copy]) one.step(choice);
      expect(everyField(copy.world), `${opening[0]}, turn ${turn}`).toEqual(everyField(game.world));
    }
  }
});
