import type { MenuAction } from "../game/actions/menu-action";
import type { Content } from "../game/content/content";
import { picksMadeIn, type WorldPlan } from "../game/content/plan";
import type { GameEvent } from "../game/events";
import { allowableAction, allowableActions, canAfford } from "../game/actions/menu";
import { copyWorld, copyAsSeen } from "../game/world/copy";
import type { MarioWorld } from "../game/world/mario-world";
import { stateKey, type StateKeyOptions } from "../game/world/state-key";
import { LIMITS } from "../support/limits";
import { levelAfter } from "./campaign/campaign";
import { findChoice, type Choice } from "./choices";
import { isPickId } from "./ids";
import { keyOf } from "./keys";
import { LazyMenuEntry, type MenuEntry } from "./menu-entry";
import { Refusal } from "./refusal";
import { checksum } from "./snapshot/checksum";
import type { Snapshot } from "./snapshot/schema";
import { takeSnapshot, worldAt } from "./snapshot/snapshot";
import { View } from "./view";

export type { MenuEntry };

/** One game as seen from outside. Front ends, the bot, scripts and replays all play through it. */
export class Playthrough {
  /** The id that was last played. */
  lastAction = "";
  private lastEvents: readonly GameEvent[];
  /** These values are cached for the present turn, and the next step clears them. */
  private cache: {
    actions?: ReadonlyMap<string, MenuAction>;
    menu?: MenuEntry[];
    /** The copies on which the menu's forecasts were played, by the id of the choice. */
    played?: Map<string, MarioWorld>;
    view?: View;
    levelLeft?: MarioWorld;
    snapshotText?: string;
    /** Whether the turn that ended the last level cost a heart. */
    leftWounded?: boolean;
  } = {};

  constructor(
    plan: WorldPlan,
    readonly seed: string,
    private world = worldAt(undefined, plan, seed),
    /** A copy for a search ends with its level, because a player could not see the next one. */
    private readonly isFork = false,
  ) {
    this.lastEvents = this.world.events.take();
  }

  /** What happened in the last turn. */
  get events(): readonly GameEvent[] {
    return this.lastEvents;
  }

  /** The plan of the world. In a run, it is the plan of the present level. */
  get plan(): WorldPlan {
    return this.world.plan;
  }

  get content(): Content {
    return this.plan.content;
  }

  get isOver(): boolean {
    return this.world.isOver;
  }

  /** Counts every step, as the history and the game's file do. */
  get stepsPlayed(): number {
    return this.world.turn - (this.isOver ? 0 : 1);
  }

  /** Counts the steps that were turns, as a score does. The picks of a quest are none. */
  get turnsTaken(): number {
    return this.stepsPlayed - picksMadeIn(this.plan);
  }

  /** The number of the turn at which the last action was chosen. A pick has that of the next turn. */
  get turnOfLastAction(): number {
    return this.turnsTaken + Number(isPickId(this.lastAction));
  }

  view(): View {
    return (this.cache.view ??= new View(this.world));
  }

  menu(): readonly MenuEntry[] {
    if (this.cache.menu) return this.cache.menu;
    const { world } = this;
    const played = (this.cache.played = new Map<string, MarioWorld>());
    // The copies of a large world would fill the memory.
    const keeps = world.tactics && this.view().thingCount <= LIMITS.cornerThings;
    const menu: MenuEntry[] = [];
    for (const [id, action] of this.actions) {
      const offer = action.offer(world);
      const keep = keeps ? (after: MarioWorld) => played.set(id, after) : undefined;
      menu.push({ id, key: keyOf(action), offer, forecast: world.forecast(action, keep) });
    }
    return (this.cache.menu = menu);
  }

  /** Lists the menu's entries without working them out. Each is valid only until the next step. */
  lazyMenu(): MenuEntry[] {
    const entries = [];
    for (const [id, action] of this.actions)
      entries.push(new LazyMenuEntry(id, action, this.world));
    return entries;
  }

  /** Lists the ids that can be played, without the cost of labels and forecasts. */
  choices(): string[] {
    const ids: string[] = [];
    for (const [id, action] of this.actions) if (canAfford(action, this.world)) ids.push(id);
    return ids;
  }

  /** Makes a copy for a search. It has no history, and holds nothing that is hidden from a player. */
  fork(): Playthrough {
    return new Playthrough(this.plan, this.seed, copyAsSeen(this.world), true);
  }

  /** Makes a copy as `fork` does, but its blocks keep what they hold. A proof needs the truth. */
  exactFork(): Playthrough {
    return new Playthrough(this.plan, this.seed, copyWorld(this.world), true);
  }

  /**
   * Makes a fork in which a choice has been played, without that turn's events. It takes over the
   * forecast's copy if there is one, which saves making another.
   */
  forkAfter(id: string): Playthrough {
    const played = this.cache.played?.get(id);
    this.cache.played?.delete(id);
    if (played) return new Playthrough(this.plan, this.seed, played, true);
    const fork = this.fork();
    fork.step(id);
    fork.lastEvents = [];
    return fork;
  }

  /** Makes a copy that plays on exactly as this game would, to the end of a run. */
  copy(): Playthrough {
    const copy = new Playthrough(this.plan, this.seed, copyWorld(this.world), this.isFork);
    copy.lastAction = this.lastAction;
    copy.lastEvents = this.lastEvents;
    return copy;
  }

  /** Two games without dice have the same key only if the same choices lead to the same ends. */
  stateKey(options?: StateKeyOptions): string {
    return stateKey(this.world, options);
  }

  /** Whether the last turn cost Mario a heart. */
  get wasWounded(): boolean {
    return this.cache.leftWounded ?? this.world.tactics?.wasWounded ?? false;
  }

  /** Whether the last turn led to the next level of a run, or to a pick. */
  get hasEnteredLevel(): boolean {
    return this.events.some(({ type }) => type === "entered" || type === "offered");
  }

  /** The level that the last step has left, as it ended. A front end shows its last turn. */
  levelLeft(): Playthrough | undefined {
    const world = this.cache.levelLeft;
    return world && new Playthrough(world.plan, this.seed, world, true);
  }

  /** Returns the id that a typed key or id means this turn, or throws a Refusal that says why not. */
  resolve(typed: string): string {
    const choice = typed.trim().toLowerCase();
    if (this.actions.has(choice)) return choice;
    const offered: Choice[] = [];
    for (const [id, action] of this.actions) offered.push({ id, key: keyOf(action) });
    return (findChoice(choice, offered) ?? this.refuse(choice)).id;
  }

  /** Plays one turn. A Refusal leaves everything as it was. */
  step(id: string): readonly GameEvent[] {
    const action =
      this.cache.actions?.get(id) ?? allowableAction(this.world, id) ?? this.refuse(id);
    if (!canAfford(action, this.world)) {
      throw new Refusal({ why: "too-dear", offer: action.offer(this.world) });
    }
    this.cache = {};
    this.lastAction = id;
    this.world.playTurn(action);
    this.lastEvents = this.world.events.take();
    const next = this.entersNextLevel ? levelAfter(this.world) : undefined;
    if (next?.plan.level) {
      const { pick, level } = next.plan;
      this.cache.leftWounded = this.wasWounded;
      this.cache.levelLeft = this.world;
      this.world = next;
      this.lastEvents = [
        ...this.lastEvents.filter(({ type }) => type !== "won"),
        pick
          ? { type: "offered", kind: pick.kind }
          : { type: "entered", number: level.number, name: level.name },
        ...next.events.take(),
      ];
    }
    return this.lastEvents;
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.world);
  }

  /** Returns the snapshot as JSON. It is cached, since the checksum, history and file all need it. */
  snapshotText(): string {
    return (this.cache.snapshotText ??= JSON.stringify(this.snapshot()));
  }

  /** Returns a short checksum of the whole state. */
  sum(): string {
    return checksum(this.snapshotText());
  }

  /** Puts the game in a snapshot's state, or at its first menu if there is no snapshot. */
  restore(snapshot: Snapshot | undefined, events?: readonly GameEvent[]): void {
    const { plan, seed } = this;
    this.world = worldAt(snapshot, plan, seed);
    const opening = this.world.events.take();
    this.lastEvents = events ?? opening;
    this.cache = {};
  }

  /** Whether an exit leads on to the run's next level. If not, it ends the game. */
  protected get entersNextLevel(): boolean {
    return !this.isFork;
  }

  private get actions(): ReadonlyMap<string, MenuAction> {
    return (this.cache.actions ??= allowableActions(this.world));
  }

  private refuse(choice: string): never {
    throw new Refusal(this.isOver ? { why: "over" } : { why: "not-offered", typed: choice });
  }
}
