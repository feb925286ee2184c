import type { Direction } from "../../../engine/geometry";
import {
  DirectedAction,
  type MenuAction,
  type Possibility,
} from "../../../game/actions/menu-action";
import type { Appearance } from "../../../game/appearance";
import type { Jump } from "../../../game/ground-facts";
import { damageTo, harm } from "../../../game/combat/harm";
import type { Offer } from "../../../game/offers";
import { Status } from "../../../game/status";
import type { GameActor, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";

/** A ground that Mario must jump to get onto. */
export interface Jumpable {
  readonly jump: Jump;
}
export const isJumpable = (entity: object): entity is Jumpable => "jump" in entity;

/** A forecast names this as the source of the damage from a failed jump. */
const FALL: Appearance = { glyph: "", name: "fall", tone: "stone", about: "a jump that fails" };

export const chanceOf = ({ jumpChance }: Jump, jumper: GameActor): number =>
  jumper.hasCapability(Status.Tall) ? 1 : jumpChance;

/** Mario tries to jump onto high ground. If he fails, he stays where he is and takes damage. */
export class JumpAction extends DirectedAction implements MenuAction {
  readonly verb = "jump";

  constructor(
    private readonly destination: Tile,
    readonly direction: Direction,
    private readonly jump: Jump,
  ) {
    super();
  }

  execute(world: MarioWorld): void {
    const { mario } = world;
    const { ground } = this.destination;
    if (world.dice.of("luck").chance(chanceOf(this.jump, mario))) {
      mario.moveTo(this.destination);
      world.report({ type: "jumped", ground: ground.kind });
      ground.onEnter?.(mario, world);
      return;
    }
    const damage = damageTo(mario, this.jump.fallDamage);
    world.report({ type: "fell", ground: ground.kind, damage });
    harm(mario, damage, mario.defeatedAction(FALL.name), world);
  }

  offer(world: MarioWorld): Offer {
    return {
      type: "jump",
      direction: this.direction,
      ground: this.destination.ground.appearance,
      jumpChance: chanceOf(this.jump, world.mario),
      fallDamage: this.jump.fallDamage,
    };
  }

  possibilities({ mario }: MarioWorld): Possibility[] {
    const chance = chanceOf(this.jump, mario);
    const fall = { source: FALL, damage: damageTo(mario, this.jump.fallDamage) };
    return [
      ...(chance > 0 ? [{ at: this.destination }] : []),
      ...(chance < 1 ? [{ at: mario.location, threats: [fall] }] : []),
    ];
  }
}
