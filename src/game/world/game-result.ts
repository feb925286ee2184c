import { TALLY } from "../../engine/archive";
import type { GameArchive } from "../types";

export const OUTCOMES = ["playing", "won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Whether the game is won or lost, and what its summary tells. */
export class GameResult {
  outcome: Outcome = "playing";
  causeOfDeath: string | undefined = undefined;
  enemiesDefeated = 0;
  /** In a level that leads on, the outcome is then still "won": it is over, and Mario goes on. */
  hasFailedGoal = false;
  /** The number of the option that ended a pick. */
  choice = 0;

  /** The goal is met. A level that Mario leaves by failing it is no success. */
  get isSuccess(): boolean {
    return this.outcome === "won" && !this.hasFailedGoal;
  }

  persist(archive: GameArchive): void {
    this.outcome = archive.word("outcome", this.outcome, OUTCOMES) ?? "playing";
    this.causeOfDeath = archive.word("causeOfDeath", this.causeOfDeath);
    this.enemiesDefeated = archive.count("enemiesDefeated", this.enemiesDefeated, TALLY);
    this.hasFailedGoal = archive.flag("failedGoal", this.hasFailedGoal);
    this.choice = archive.count("choice", this.choice);
  }
}
