import type { Direction } from "../../../engine/geometry";
import type { Appearance, Jump } from "../../appearance";
import { damageTo, harm } from "../../fight/harm";
import { threatsTo } from "../../forecast/threats";
import type { Outlook } from "../../forecast/worst-case";
import type { GameActor, Tile } from "../../kingdom";
import type { Offer } from "../../offers";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { DirectedAction, type MenuAction } from "../menu-action";

const FALL: Appearance = { glyph: "", name: "fall", tone: "stone", about: "a jump that fails" };

export const chanceOf = ({ jumpChance }: Jump, jumper: GameActor): number =>
  jumper.hasCapability(Status.Tall) ? 1 : jumpChance;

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

  outlooks(world: MarioWorld): Outlook[] {
    const { mario } = world;
    const chance = chanceOf(this.jump, mario);
    const fall = { source: FALL, damage: damageTo(mario, this.jump.fallDamage) };
    return [
      ...(chance > 0 ? [{ threats: threatsTo(this.destination, world) }] : []),
      ...(chance < 1 ? [{ threats: [fall, ...threatsTo(mario.location, world)] }] : []),
    ];
  }
}
