import type { KindFacts } from "../api";
import type { Content } from "../game/content/content";
import { isActorKind, isGroundKind, type Kind } from "../game/content/kind";
import { Status } from "../game/status";

/** Gives the facts of each kind of a world, by its id. */
export function kindsOf(content: Content): Record<string, KindFacts> {
  return Object.fromEntries(content.kinds.map((kind) => [kind.id, factsOf(kind, content)]));
}

function factsOf(kind: Kind, { hero }: Content): KindFacts {
  const { id, prototype } = kind;
  const { glyph, name, about } = prototype.appearance;
  const has = (capability: Status): boolean => prototype.hasCapability(capability);
  // A stance, such as a mole's hiding, passes. So this asks what the kind allows at all.
  const answers = (verb: string): boolean => verb in prototype && !has(Status.Armoured);
  return {
    id,
    type: isActorKind(kind) ? "actor" : isGroundKind(kind) ? "ground" : "item",
    glyph,
    name,
    about,
    blocks: isGroundKind(kind) ? !kind.prototype.canActorEnter(hero.prototype) : isActorKind(kind),
    blocksLeaps: has(Status.BlocksLeaps),
    bottomless: has(Status.Bottomless),
    hostile: has(Status.Hostile),
    boss: has(Status.Boss),
    flies: has(Status.Flying),
    stompable: answers("onStomp") && !has(Status.Spiked) && !has(Status.StompProof),
    shovable: answers("onShove") && !has(Status.Unshovable),
  };
}
