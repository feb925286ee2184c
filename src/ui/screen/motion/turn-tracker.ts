import type { Playthrough } from "../../../playthrough/playthrough";
import type { ActorPositions, Turn } from "./turn";

/** Follows the game on the screen, and tells when a turn has been played in it. */
export class TurnTracker {
  private seen: { game: Playthrough; turnsPlayed: number; positions: ActorPositions } | undefined;

  follows(game: Playthrough): boolean {
    return this.seen?.game === game;
  }

  /**
   * Returns the last turn if it was played since the previous call. If several were, the positions
   * before the last are unknown, so the result shows no actor moving.
   */
  takeNewTurn(game: Playthrough): Turn | undefined {
    const { seen } = this;
    const { turnsPlayed, events } = game;
    const view = game.view();
    const positions = { mario: view.mario, actors: view.actors };
    this.seen = { game, turnsPlayed, positions };
    if (seen?.game !== game || turnsPlayed <= seen.turnsPlayed) return undefined;
    return {
      before: turnsPlayed === seen.turnsPlayed + 1 ? seen.positions : positions,
      events,
      view,
    };
  }
}
