import type { Playthrough } from "../../../playthrough/playthrough";
import type { ActorPositions, Turn } from "./turn";

/** Follows the game on the screen, and tells when a turn has been played in it. */
export class TurnTracker {
  private seen: { game: Playthrough; stepsPlayed: number; positions: ActorPositions } | undefined;

  follows(game: Playthrough): boolean {
    return this.seen?.game === game;
  }

  /**
   * Returns the last turn if it was played since the previous call. If several were, the positions
   * before the last are unknown, so the result shows no actor moving.
   */
  takeNewTurn(game: Playthrough): Turn | undefined {
    const { seen } = this;
    const { stepsPlayed, events } = game;
    const view = game.view();
    const positions = { mario: view.mario, actors: view.actors };
    this.seen = { game, stepsPlayed, positions };
    if (seen?.game !== game || stepsPlayed <= seen.stepsPlayed) return undefined;
    return {
      before: stepsPlayed === seen.stepsPlayed + 1 ? seen.positions : positions,
      events,
      view,
    };
  }
}
