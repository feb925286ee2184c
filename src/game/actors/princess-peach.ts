import { Actor } from "../../engine/actor";
import type { Behavior } from "../../engine/behavior";
import type { Direction } from "../../engine/geometry";
import type { MenuAction } from "../actions/menu-action";
import { SwapAction } from "../actions/moving/swap-action";
import { VictoryAction } from "../actions/victory-action";
import type { Nature } from "../content/kind";
import { refer } from "../events";
import { strike } from "../fight/strike";
import type { GameArchive, Kingdom, Traits } from "../kingdom";
import { ESCORT } from "../objectives";
import type { Speaker, Strikable } from "../roles/actor-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

export class PrincessPeach extends Actor<Kingdom> implements Speaker, Strikable {
  static readonly nature: Nature = {
    kind: "peach",
    glyph: "P",
    name: "Princess Peach",
    pronoun: "she",
    tone: "friend",
    lines: [
      "I tried a hairpin. It takes the real key.",
      "Do not stand in the fire, Mario!",
      "For once, you have the right castle.",
    ],
    capabilities: [Status.Captive],
  };
  /** On the way home she follows Mario, and he must keep harm from her. */
  isFree = false;

  constructor(
    traits: Traits & { readonly behaviors?: readonly Behavior<Kingdom, PrincessPeach>[] },
  ) {
    super(traits, 0, traits.behaviors);
  }

  get canBeStruck(): boolean {
    return this.isFree;
  }

  override settle({ plan }: MarioWorld): void {
    this.isFree = plan.goal === ESCORT;
  }

  /** He throws himself in the way. */
  struck(cause: string, world: MarioWorld): void {
    if (world.skirmish.woundedBy === undefined)
      world.report({ type: "shielded", actor: refer(this) });
    strike(world.mario.location, cause, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isFree = archive.flag("free", this.isFree);
  }

  override allowableActions({ mario, plan }: MarioWorld, direction: Direction): MenuAction[] {
    if (this.isFree) return [new SwapAction(this, direction)];
    const isGoal = plan.goal.destination === Status.Captive;
    return isGoal && mario.hasCapability(Status.UnlocksHandcuffs) ? [new VictoryAction(this)] : [];
  }

  lines(): readonly string[] {
    return this.appearance.lines ?? [];
  }
}
