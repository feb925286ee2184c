import type { Playthrough } from "../../playthrough/playthrough";
import { worthTrying } from "./solver";

/** Dropping an item or talking gains no more than waiting does, so the search skips both. */
const isUseful = (id: string): boolean => !id.startsWith("drop") && !id.startsWith("talk");

/** Holds a copy of the game, and the copies that its choices lead to, which are made on demand. */
export class GameTree {
  private played: readonly GameTree[] | undefined = undefined;
  private knownKey: string | undefined = undefined;

  private constructor(readonly game: Playthrough) {}

  /** Makes the tree of a game. If that is a branch of an earlier tree, the branch is used again. */
  static of(game: Playthrough, earlier?: GameTree): GameTree {
    const seen = game.fork();
    const branch = earlier?.played?.find((it) => it.game.lastAction === game.lastAction);
    const isSame = branch?.game.plan === seen.plan && branch.game.sum() === seen.sum();
    const tree = isSame ? branch : new GameTree(seen);
    earlier?.releaseAllBut(tree);
    return tree;
  }

  /** The state's key leaves out the clock, since a turn that only runs the clock down gains nothing. */
  get key(): string {
    return (this.knownKey ??= this.game.stateKey({ ignoreClock: true }));
  }

  get branches(): readonly GameTree[] {
    return (this.played ??= worthTrying(this.game)
      .filter(isUseful)
      .map((id) => {
        const copy = this.game.fork();
        copy.step(id);
        return new GameTree(copy);
      }));
  }

  /**
   * Unlinks the branches that are no longer needed. An old tree that still pointed at them would
   * keep them alive through the garbage collector's quick passes.
   */
  private releaseAllBut(kept: GameTree): void {
    if (this === kept) return;
    for (const branch of this.played ?? []) branch.releaseAllBut(kept);
    this.played = undefined;
  }
}
