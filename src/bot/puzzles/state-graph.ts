import type { WorldPlan } from "../../game/content/plan";
import { Playthrough } from "../../playthrough/playthrough";
import type { Work } from "../../support/task";
import { bold, type Glance } from "./glances";
import { FLAG, type Room } from "./room";

/** A choice that Mario survives. */
export interface Move {
  readonly id: string;
  /** The state that it leads to, or undefined if it wins. */
  readonly to: State | undefined;
  /** Whether it stomps, shoves or defeats something. */
  readonly isAttack: boolean;
}

export interface State {
  readonly game: Playthrough;
  moves?: readonly Move[];
}

const VERBS = /^(move|leap|shove|wait)/;
const ATTACKS: ReadonlySet<string> = new Set(["stomped", "shoved", "defeated"]);

/** The states of one room, found on demand. All the searches that grade the room share them. */
export class StateGraph {
  readonly start: State;
  private readonly states = new Map<string, State>();
  private readonly stepsToFlag: ReadonlyMap<number, number> | undefined;

  constructor(
    private readonly room: Room,
    plan: WorldPlan,
  ) {
    this.start = this.stateOf(new Playthrough(plan, "1"));
    const [flag] = room.find(FLAG);
    this.stepsToFlag = flag === undefined ? undefined : room.stepsFrom(flag);
  }

  /** Lists a state's moves by id, so that the order of the game's menu decides nothing. */
  *movesOf(state: State): Work<readonly Move[]> {
    if (state.moves) return state.moves;
    const moves: Move[] = [];
    for (const id of state.game.choices().sort()) {
      if (!VERBS.test(id)) continue;
      const after = state.game.exactFork();
      const isAttack = after.step(id).some(({ type }) => ATTACKS.has(type));
      if (after.wasWounded) continue;
      moves.push({ id, to: after.isOver ? undefined : this.stateOf(after), isAttack });
    }
    yield;
    return (state.moves = moves);
  }

  /** How far from a win a state looks at a glance. */
  distanceOf(state: State | undefined, glance: Glance = bold): number {
    if (!state) return -Infinity;
    const view = state.game.view();
    return glance(view, this.stepsToFlag?.get(this.room.cellOf(view.mario)));
  }

  /** Whether a move goes nearer to the flag or, in a room that must be cleared, attacks. */
  looksLikeProgress(from: State, { id, to, isAttack }: Move): boolean {
    if (id === "wait") return false;
    return this.stepsToFlag ? this.distanceOf(to) < this.distanceOf(from) : isAttack;
  }

  private stateOf(game: Playthrough): State {
    const key = game.stateKey();
    const state = this.states.get(key) ?? { game };
    this.states.set(key, state);
    return state;
  }
}
