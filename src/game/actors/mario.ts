import { Actor } from "../../engine/actor";
import { GameOverAction } from "../actions/game-over-action";
import type { Appearance } from "../appearance";
import type { GameArchive, Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Resettable } from "../roles";
import type { Rules } from "../rules";
import { EFFECTS, Status, type Effect } from "../status";

const SMALL: Appearance = {
  glyph: "m",
  name: "Mario",
  tone: "hero",
  about: "you; M while tall",
  isNamed: true,
};
const TALL: Appearance = { ...SMALL, glyph: "M" };

/** With this many turns of an effect left, the player is warned. */
export const WARNING_TURNS = 3;

/** The player. He has no behaviors: his action comes from the menu. */
export class Mario extends Actor<Kingdom> implements Resettable {
  readonly kind = "mario";
  private effects: Effect[] = [];
  /** The last turn of each effect that runs out, and 0 for the others. */
  private readonly lastTurns = new Map<Effect, number>(EFFECTS.map((effect) => [effect, 0]));

  constructor({ mario }: Rules) {
    super(mario.hp, { verb: "punches", damage: mario.damage, hitChance: mario.hitChance });
  }

  get appearance(): Appearance {
    return this.effects.includes(Status.Tall) ? TALL : SMALL;
  }

  override hasCapability(capability: Status): boolean {
    return this.effects.some((effect) => effect === capability) || super.hasCapability(capability);
  }

  /** Gives an effect for the rest of this turn and so many more, or until something ends it. */
  gain(status: Effect, world: MarioWorld, turns?: number): void {
    this.startWith(status);
    this.lastTurns.set(status, turns === undefined ? 0 : world.turn + turns);
    world.report({ type: "status-gained", status, ...(turns !== undefined && { turns }) });
  }

  startWith(status: Effect): void {
    if (!this.effects.includes(status)) this.effects.push(status);
  }

  /** How many menus, counting that of this turn, an effect that runs out will still be on. */
  turnsLeft(status: Effect, turn: number): number | undefined {
    const last = this.lastTurns.get(status);
    return last ? last - turn + 1 : undefined;
  }

  /** The very last step of a turn, so that a star still guards against that turn's fire. */
  wearOffEffects(world: MarioWorld): void {
    for (const status of this.effects) {
      const turns = this.turnsLeft(status, world.turn + 1);
      if (turns === WARNING_TURNS) world.report({ type: "status-fading", status, turns });
      if (turns !== undefined && turns <= 0) this.lose(status, world);
    }
  }

  override onHurt(world: MarioWorld): void {
    if (this.effects.includes(Status.Tall)) this.lose(Status.Tall, world);
  }

  override defeatedAction(cause: string): GameOverAction {
    return new GameOverAction(cause);
  }

  reset(world: MarioWorld): void {
    this.heal();
    for (const status of this.effects) this.lose(status, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.effects = archive.words("effects", this.effects, EFFECTS);
    for (const [status, last] of this.lastTurns) {
      this.lastTurns.set(status, archive.count(`${status}Until`, last));
    }
  }

  private lose(status: Effect, world: MarioWorld): void {
    this.effects = this.effects.filter((effect) => effect !== status);
    this.lastTurns.set(status, 0);
    world.report({ type: "status-lost", status });
  }
}
