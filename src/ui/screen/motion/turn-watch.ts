import type { Playthrough } from "../../../playthrough/playthrough";
import type { Lineup, Turn } from "./turn";

/** Follows the game on the screen, and tells when a turn has been played in it. */
export class TurnWatch {
  private seen: { game: Playthrough; turnsPlayed: number; lineup: Lineup } | undefined;

  follows(game: Playthrough): boolean {
    return this.seen?.game === game;
  }

  /** The last turn, if it is new since the last look. After several, nobody is seen to move. */
  look(game: Playthrough): Turn | undefined {
    const { seen } = this;
    const { turnsPlayed, events } = game;
    const view = game.view();
    const lineup = { mario: view.mario, actors: view.actors };
    this.seen = { game, turnsPlayed, lineup };
    if (seen?.game !== game || turnsPlayed <= seen.turnsPlayed) return undefined;
    return { before: turnsPlayed === seen.turnsPlayed + 1 ? seen.lineup : lineup, events, view };
  }
}
