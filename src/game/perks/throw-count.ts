import type { Spell } from "../../engine/actor";
import { THROW_COUNT } from "../content/throw-rule";
import { lift } from "../effects";
import type { Kingdom } from "../kingdom";
import type { MarioWorld } from "../world/mario-world";

/** Nothing for an effect whose throws are not counted, as those of one that runs out in time are not. */
export function throwsLeft(
  { effect, lastTurn }: Spell<Kingdom>,
  { content, mario }: MarioWorld,
): number | undefined {
  if (effect.slot !== "power-up" || lastTurn > 0) return undefined;
  const { throws } = content.rules.of(THROW_COUNT);
  return throws > 0 ? Math.max(1, throws - mario.throwsMade) : undefined;
}

export function countThrow(world: MarioWorld): void {
  const { mario } = world;
  for (const spell of mario.spells) {
    const left = throwsLeft(spell, world);
    if (left === 1) lift(mario, spell.effect, world);
    else if (left !== undefined) mario.throwsMade++;
  }
}
