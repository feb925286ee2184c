import type { Playthrough } from "../../playthrough/playthrough";
import { worthTrying } from "./solver";

/** Neither does more than a wait. */
const isUseful = (id: string): boolean => !id.startsWith("drop") && !id.startsWith("talk");

/** A copy of the game, and those that its choices lead to. Each is played once, when first asked for. */
export class GameTree {
  private played: readonly GameTree[] | undefined = undefined;
  private knownKey: string | undefined = undefined;

  private constructor(readonly game: Playthrough) {}

  /** The tree of a game as it is seen now. If that is a branch of an earlier tree, its work is kept. */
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

  /** An old tree would keep its young branches from the garbage collector's quick passes. */
  private releaseAllBut(kept: GameTree): void {
    if (this === kept) return;
    for (const branch of this.played ?? []) branch.releaseAllBut(kept);
    this.played = undefined;
  }
}
