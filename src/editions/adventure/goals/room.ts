import { ruleTable } from "../../../game/content/rules";
import type { Objective } from "../../../game/objectives";
import type { GameArchive } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";

/** With `gather` at 1, a win also collects the coins that lie about. `bonus` is what a bonus pays. */
export const ROOM = ruleTable("room", { gather: 0, bonus: 5 });

const VERDICTS = ["earned", "lost"] as const;

/** What the goal and the bonus of a world remember from turn to turn. */
export class RoomState {
  /** How often the others have had their turn. It runs only under a goal that is `isTimed`. */
  clock = 0;
  /** The bonus is open until it has a verdict. */
  verdict: (typeof VERDICTS)[number] | undefined = undefined;
  /** Whatever the bonus counts, such as turns or the links of a chain. */
  tally = 0;
  /** The enemies of waves that wait for room, by their indexes among the arrivals. */
  heldBack: readonly number[] = [];

  persist(archive: GameArchive): void {
    this.clock = archive.count("goalClock", this.clock);
    this.verdict = archive.word("bonus", this.verdict, VERDICTS);
    this.tally = archive.count("bonusTally", this.tally);
    this.heldBack = archive.counts("heldBack", this.heldBack);
  }
}

/** A world is a room if its goal reports its own progress, or if it has a bonus or gathers its coins. */
export const isRoom = ({ plan, content }: AdventureWorld): boolean =>
  plan.goal.progress !== undefined || plan.bonus !== undefined || content.rules.of(ROOM).gather > 0;

/** Fails a goal, if it is this world's. The room ends once the present action is over. */
export function failGoal(goal: Objective, { plan, result }: AdventureWorld): void {
  if (plan.goal === goal) result.hasFailedGoal = true;
}
