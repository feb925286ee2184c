import type { Appearance } from "./appearance";
import type { ActorKind } from "./content/kind";
import type { Effect } from "./effects";
import type { GameActor } from "./types";

export const TRAIT_NAMES = ["winged", "helmeted", "giant"] as const;
export type TraitName = (typeof TRAIT_NAMES)[number];

/** An effect that an enemy starts with, and that Mario can take from it. An enemy has one at most. */
export interface Trait extends Effect {
  /** The name stands before the enemy's own: "winged Goomba". */
  readonly name: TraitName;
  readonly slot: "trait";
  /** Says why an enemy that has no trait cannot have this one, if that is so. */
  whyUnfit(enemy: GameActor): string | undefined;
}

export const isTrait = (effect: Effect): effect is Trait => effect.slot === "trait";

export function traitOf({ effects }: Pick<GameActor, "effects">): Trait | undefined {
  for (const { effect } of effects) if (isTrait(effect)) return effect;
  return undefined;
}

/** Whether a kind can be given a trait. An edition lists its traits in `Edition.traits`. */
export const traitFits = (trait: Trait, { prototype }: ActorKind): boolean =>
  trait.whyUnfit(prototype) === undefined;

/** Puts a trait's name, if there is one, before the name of a thing. */
export const withTraitName = <T extends Pick<Appearance, "name">>(thing: T, trait?: string): T =>
  trait === undefined ? thing : { ...thing, name: `${trait} ${thing.name}` };

/** How an enemy with a trait is named and described. The trait comes first, as it overrides the rest. */
export const appearanceWith = ({ name, about }: Trait, usual: Appearance): Appearance => ({
  ...withTraitName(usual, name),
  trait: name,
  about: `${about}. Without that: ${usual.about}`,
});
