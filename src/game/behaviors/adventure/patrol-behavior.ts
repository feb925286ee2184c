import type { Behavior } from "../../../engine/behavior";
import { opposite } from "../../../engine/geometry";
import { Deed, type IntendedAction } from "../../actions/intent";
import type { Fuzzy } from "../../actors/enemies/fuzzy";
import { takeMarks } from "../../fight/marks";
import { strike } from "../../fight/strike";
import type { Kingdom, Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** Goes to and fro, with its next tile marked. It strikes whoever is there, friend or not. */
export class PatrolBehavior implements Behavior<Kingdom, Fuzzy> {
  constructor(private readonly length: number) {}

  getAction(fuzzy: Fuzzy): IntendedAction {
    return new Deed("patrol", (world) => {
      for (const tile of takeMarks(fuzzy, world)) this.advance(fuzzy, tile, world);
      if (!fuzzy.isOnMap) return;
      if (fuzzy.gone >= this.length || !ahead(fuzzy)) turnBack(fuzzy);
      const next = ahead(fuzzy);
      fuzzy.mark(next ? [next] : [], world);
    });
  }

  private advance(fuzzy: Fuzzy, tile: Tile, world: MarioWorld): void {
    strike(tile, fuzzy.kind, world);
    if (!fuzzy.isOnMap) return;
    if (tile.canActorEnter(fuzzy)) {
      fuzzy.moveTo(tile);
      fuzzy.gone++;
    } else turnBack(fuzzy);
  }
}

const turnBack = (fuzzy: Fuzzy): void => fuzzy.head(opposite(fuzzy.heading));

function ahead(fuzzy: Fuzzy): Tile | undefined {
  const tile = fuzzy.location.toward(fuzzy.heading);
  return tile?.ground.canActorEnter(fuzzy) ? tile : undefined;
}
