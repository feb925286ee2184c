import type { MenuAction } from "../game/actions/menu-action";
import type { GameEvent } from "../game/events";
import type { MarioWorld } from "../game/mario-world";
import { allowableActions } from "../game/menu";
import type { Danger, Offer } from "../game/offers";
import type { WorldPlan } from "../game/plan";
import { populate } from "../game/populate";
import { findChoice } from "./choices";
import { Refusal, whyNot, whyTooDear } from "./refusal";
import { checksum } from "./snapshot/checksum";
import { loadSnapshot } from "./snapshot/load";
import { saveSnapshot } from "./snapshot/save";
import type { Snapshot } from "./snapshot/schema";
import { View } from "./view";

export interface MenuEntry {
  readonly id: string;
  readonly key: string;
  readonly offer: Offer;
  readonly danger: Danger | undefined;
}

/** One game, from outside. Front ends, the bot, scripts and replays all play through this. */
export class Playthrough {
  private world: MarioWorld;
  private lastEvents: readonly GameEvent[];
  private known: { actions?: ReadonlyMap<string, MenuAction>; menu?: MenuEntry[]; view?: View } =
    {};

  constructor(
    readonly plan: WorldPlan,
    readonly seed: string,
  ) {
    this.world = populate(plan, seed);
    this.lastEvents = this.world.takeEvents();
  }

  /** What happened in the last turn. */
  get events(): readonly GameEvent[] {
    return this.lastEvents;
  }

  get isOver(): boolean {
    return this.world.isOver;
  }

  get turnsPlayed(): number {
    return this.world.turn - (this.isOver ? 0 : 1);
  }

  view(): View {
    return (this.known.view ??= new View(this.world));
  }

  menu(): readonly MenuEntry[] {
    const { world } = this;
    return (this.known.menu ??= [...this.actions.values()].map((action) => ({
      id: action.id,
      key: action.key,
      offer: action.offer(world),
      danger: action.danger?.(world),
    })));
  }

  /** The id that a typed key or id means this turn, or a Refusal that says why there is none. */
  resolve(typed: string): string {
    const choice = typed.trim().toLowerCase();
    if (this.actions.has(choice)) return choice;
    const offered = [...this.actions.values()];
    return (findChoice(choice, offered) ?? this.refuse(choice)).id;
  }

  /** Plays one turn. A Refusal leaves everything as it was. */
  step(id: string): readonly GameEvent[] {
    const action = this.actions.get(id) ?? this.refuse(id);
    if ((action.price ?? 0) > this.world.wallet.balance) {
      throw new Refusal(whyTooDear(action.offer(this.world)));
    }
    this.known = {};
    this.world.playTurn(action);
    return (this.lastEvents = this.world.takeEvents());
  }

  snapshot(): Snapshot {
    return saveSnapshot(this.world);
  }

  /** A short fingerprint of the whole state. */
  sum(): string {
    return checksum(JSON.stringify(this.snapshot()));
  }

  /** Goes to a snapshot, or without one to the first menu. */
  restore(snapshot: Snapshot | undefined, events?: readonly GameEvent[]): void {
    const { plan, seed } = this;
    this.world = snapshot ? loadSnapshot(snapshot, plan, seed) : populate(plan, seed);
    const opening = this.world.takeEvents();
    this.lastEvents = events ?? opening;
    this.known = {};
  }

  private get actions(): ReadonlyMap<string, MenuAction> {
    return (this.known.actions ??= allowableActions(this.world));
  }

  private refuse(choice: string): never {
    throw new Refusal(whyNot(choice, this.view(), [...this.actions.values()]));
  }
}
