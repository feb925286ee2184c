import type { Direction, Point } from "../../engine/geometry";
import type { Phase } from "../../engine/world";
import {
  groundActions,
  itemActions,
  neighbourActions,
  waitActions,
  walkActions,
  type ActionSource,
} from "../../game/actions/action-sources";
import type { MenuAction } from "../../game/actions/menu-action";
import type { WorldPlan } from "../../game/content/plan";
import { wearOffEffects } from "../../game/effects";
import type { Intent, NextTurn } from "../../game/intents";
import type { ObjectiveView } from "../../game/objectives";
import type { Forecast } from "../../game/forecast";
import type { GameAction, GameActor, GameArchive, Tile } from "../../game/types";
import { MarioWorld, type Charges, type Tactics } from "../../game/world/mario-world";
import { objectiveOf } from "./goals/objective-view";
import { RoomState } from "./goals/room";
import type { TacticalMario } from "./heroes";
import { runClock } from "./rules/clock";
import { bombedActors } from "./rules/bombed";
import { forecastOnCopy } from "./rules/forecast";
import { forgetStomps } from "./rules/idle-stomp";
import { intentsIfMarioWaits } from "./rules/intents";
import { canStomp, leapActions } from "./rules/leap";
import { perkActions } from "./rules/perk";
import { restartActions } from "./rules/restart";
import { isShielded } from "./rules/shield";
import { shoveActions } from "./rules/shove";
import { THROW_LIMIT } from "./rules/throw";
import {
  checkOutcome,
  collectUnderfoot,
  endTurn,
  playOthers,
  runPerksAfterChoice,
  runPerksAfterOthers,
} from "./rules/turn";
import { TurnState } from "./rules/turn-state";
import { TacticalZone } from "./tactical-zone";

/** The menu lists its actions in this order. */
const ACTION_SOURCES: readonly ActionSource<AdventureWorld>[] = [
  walkActions,
  shoveActions,
  waitActions,
  leapActions,
  perkActions,
  neighbourActions,
  groundActions,
  itemActions,
  restartActions,
];

/** These phases follow Mario's action in every turn. */
const PHASES: readonly Phase<AdventureWorld>[] = [
  runPerksAfterChoice,
  collectUnderfoot,
  checkOutcome,
  playOthers,
  forgetStomps,
  runPerksAfterOthers,
  runClock,
  wearOffEffects,
  endTurn,
];

/**
 * One game of the adventure. The adventure's kinds live in no other world, so their methods declare
 * this class where the engine's say MarioWorld.
 */
export class AdventureWorld extends MarioWorld implements Tactics {
  declare readonly maps: readonly TacticalZone[];
  declare readonly mario: TacticalMario;
  readonly turnState = new TurnState();
  readonly room = new RoomState();
  /** A copy that is played to learn the intents reports each actor's action here. */
  onActorTurn: ((actor: GameActor, action: GameAction | undefined) => void) | undefined = undefined;
  // These two are worked out at most once for each menu.
  private bombed: ReadonlySet<number> | undefined = undefined;
  private intents: ReadonlyMap<number, NextTurn> | undefined = undefined;

  constructor(plan: WorldPlan, seed: string) {
    super(plan, seed, TacticalZone);
  }

  override get tactics(): Tactics {
    return this;
  }

  get leapIn(): number {
    return this.mario.leapIn;
  }

  get chain(): number {
    return this.turnState.chain;
  }

  get nextPay(): number {
    return this.chain - this.turnState.bredInChain + 1;
  }

  get charges(): Charges | undefined {
    const { usesCharges, charges: now, mostCharges: most } = this.mario;
    return usesCharges ? { now, most } : undefined;
  }

  get throwLimit(): number {
    return this.mario.usesCharges ? 0 : this.content.rules.of(THROW_LIMIT).throws;
  }

  get wasWounded(): boolean {
    return this.turnState.woundedBy !== undefined;
  }

  get objective(): ObjectiveView | undefined {
    return objectiveOf(this);
  }

  markedTiles(): Point[] {
    return this.zoneOf(this.mario.location).markedTiles;
  }

  isMarked(tile: Tile): boolean {
    return this.zoneOf(tile).isMarked(tile);
  }

  canStomp(actor: GameActor): boolean {
    return canStomp(actor, this);
  }

  isShielded(actor: GameActor): boolean {
    return isShielded(actor);
  }

  isBombed({ id }: GameActor): boolean {
    return (this.bombed ??= bombedActors(this)).has(id);
  }

  intentOf(actor: GameActor): Intent {
    return this.nextTurnOf(actor)?.intent ?? "wait";
  }

  nextTileOf(actor: GameActor): Point | undefined {
    const { x, y } = actor.location;
    return this.isOver ? { x, y } : this.nextTurnOf(actor)?.end;
  }

  *actionGroups(ways?: readonly Direction[]): Iterable<readonly MenuAction[]> {
    for (const source of ACTION_SOURCES) yield source(this, ways);
  }

  forecast(action: MenuAction, keep?: (after: MarioWorld) => void): Forecast {
    return forecastOnCopy(action, this, keep);
  }

  override playTurn(action: GameAction & Partial<Pick<MenuAction, "verb">>): void {
    this.intents = this.bombed = undefined;
    this.turnState.beginTurn(action.verb);
    super.playTurn(action);
  }

  protected finishTurn(): void {
    this.runPhases(PHASES);
  }

  protected override playActor(actor: GameActor): void {
    const action = actor.playTurn(this);
    this.onActorTurn?.(actor, action);
    if (!action) return;
    action.execute(this);
    checkOutcome(this);
  }

  protected override persistEdition(archive: GameArchive): void {
    this.turnState.persist(archive);
    this.room.persist(archive);
  }

  private nextTurnOf({ id }: GameActor): NextTurn | undefined {
    return (this.intents ??= intentsIfMarioWaits(this)).get(id);
  }
}
