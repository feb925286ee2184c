import { DIRECTIONS, opposite, type Direction } from "../../../engine/geometry";
import type { HasHeading } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { EnemyAction } from "../rules/enemy-action";
import { takeMarks } from "../rules/marks";
import { strike } from "../rules/strike";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy, type EnemyBehavior } from "./tactical-enemy";

const DEFAULT_HEADING: Direction = "e";

/** Drifts along one line, until a shove turns it onto another. */
class Fuzzy extends TacticalEnemy implements HasHeading {
  heading = DEFAULT_HEADING;
  tilesSinceTurning = 0;

  /** The next tile on its line, if it could go there. */
  get ahead(): Tile | undefined {
    const tile = this.location.toward(this.heading);
    return tile?.ground.canActorEnter(this) ? tile : undefined;
  }

  setHeading(direction: Direction): void {
    this.heading = direction;
    this.tilesSinceTurning = 0;
  }

  turnBack(): void {
    this.setHeading(opposite(this.heading));
  }

  override onShove(direction: Direction, world: AdventureWorld): void {
    this.setHeading(direction);
    super.onShove(direction, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.heading = archive.word("heading", this.heading, DIRECTIONS) ?? DEFAULT_HEADING;
    this.tilesSinceTurning = archive.count("gone", this.tilesSinceTurning);
  }
}

/** Goes to and fro with its next tile marked, and strikes whoever is there, even another enemy. */
class PatrolBehavior implements EnemyBehavior<Fuzzy> {
  constructor(private readonly length: number) {}

  getAction(fuzzy: Fuzzy): EnemyAction {
    return new EnemyAction("patrol", (world) => {
      for (const tile of takeMarks(fuzzy, world)) this.advance(fuzzy, tile, world);
      if (!fuzzy.isOnMap) return;
      if (fuzzy.tilesSinceTurning >= this.length || !fuzzy.ahead) fuzzy.turnBack();
      const next = fuzzy.ahead;
      fuzzy.mark(next ? [next] : [], world);
    });
  }

  private advance(fuzzy: Fuzzy, tile: Tile, world: AdventureWorld): void {
    strike(tile, fuzzy.kind, world);
    if (!fuzzy.isOnMap) return;
    if (tile.canActorEnter(fuzzy)) {
      fuzzy.moveTo(tile);
      fuzzy.tilesSinceTurning++;
    } else fuzzy.turnBack();
  }
}

export const fuzzy = defineEnemy(Fuzzy, {
  id: "fuzzy",
  glyph: "x",
  name: "Fuzzy",
  family: "spiky",
  verb: "stings",
  capabilities: [Status.Flying, Status.Spiked, Status.MayRemain, Status.Bounty],
  numbers: { length: 4 },
  about: ({ length }) =>
    `drifts ${length} tiles to and fro, stinging the one it marks; cannot be stomped; a shove turns it`,
  behaviors: ({ length }) => [new PatrolBehavior(length)],
});
