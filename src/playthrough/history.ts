import { isPickId } from "./ids";
import type { Snapshot } from "./snapshot/schema";

/** A game leaves a checkpoint this often, in its history and in its file. */
export const SNAPSHOT_EVERY = 100;
/** Checkpoints older than this many turns are thinned out, so that a long game stays small. */
const RECENT_TURNS = 400;
/** Thinning spares one checkpoint in this many turns, which is therefore the longest replay. */
const OLD_SNAPSHOT_EVERY = 1000;

/** The whole state of a game after some turn, from which a replay can start. */
export interface Checkpoint {
  /** The snapshot is kept as JSON, which takes a fraction of the memory of its objects. */
  readonly json: string;
  /** A game file may be from older rules, so no replay could make its snapshots again. */
  readonly isFromFile: boolean;
}

/**
 * One point in a game's history: the action that led here, and a link to the point before.
 *
 * The links never change, so a node stands for the whole game up to it. To undo is to go to the
 * parent, and games that were forked share the nodes of their common past. A game is deterministic,
 * so the state at any node can be made again by replaying from an earlier checkpoint.
 */
export class HistoryNode {
  checkpoint: Checkpoint | undefined;

  private constructor(
    readonly parent: HistoryNode | undefined,
    /** The id that was played to come here. It is empty at the root. */
    readonly action: string,
    readonly stepsPlayed: number,
    /** The picks of a quest are steps too, but a player does not count them as turns. */
    readonly turnsTaken: number,
  ) {}

  /** Starts a history, at a game's first menu. */
  static root(): HistoryNode {
    return new HistoryNode(undefined, "", 0, 0);
  }

  get hasFileSnapshot(): boolean {
    return this.checkpoint?.isFromFile === true;
  }

  after(action: string): HistoryNode {
    const turnsTaken = this.turnsTaken + Number(!isPickId(action));
    return new HistoryNode(this, action, this.stepsPlayed + 1, turnsTaken);
  }

  /** Finds the latest node up to this one that passes a test, or else the root. */
  latest(test: (node: HistoryNode) => boolean): HistoryNode {
    if (test(this) || !this.parent) return this;
    let node = this.parent;
    while (!test(node) && node.parent) node = node.parent;
    return node;
  }

  /** Finds the earlier node at which so many steps had been played. */
  rewoundTo(stepsPlayed: number): HistoryNode {
    return this.latest((node) => node.stepsPlayed <= stepsPlayed);
  }

  /** Finds the earlier node at the menu of a turn, once the picks before that turn have been made. */
  atMenuOf(turn: number): HistoryNode {
    return this.latest((node) => node.turnsTaken < turn);
  }

  /** Lists the turns after an earlier node and up to this one, oldest first. By default, all. */
  turnsSince(start?: HistoryNode): HistoryNode[] {
    const nodes: HistoryNode[] = [this];
    for (let node = nodes[0]; node !== start && node?.parent; node = node.parent) {
      nodes.push(node.parent);
    }
    return nodes.reverse().slice(1);
  }

  /** Keeps the state at this node, and drops the checkpoints that have grown old meanwhile. */
  keepCheckpoint(json: string): void {
    this.checkpoint ??= { json, isFromFile: false };
    const old = this.rewoundTo(this.stepsPlayed - RECENT_TURNS);
    // Nodes before this stretch were thinned when an earlier checkpoint was kept.
    for (const node of old.turnsSince(old.rewoundTo(old.stepsPlayed - SNAPSHOT_EVERY))) {
      const isSpared = node.hasFileSnapshot || node.stepsPlayed % OLD_SNAPSHOT_EVERY === 0;
      if (!isSpared) node.checkpoint = undefined;
    }
  }
}

export const snapshotAt = ({ checkpoint }: HistoryNode): Snapshot | undefined =>
  checkpoint && (JSON.parse(checkpoint.json) as Snapshot);
