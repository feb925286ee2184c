import { squaredDistance } from "../../../engine/geometry";
import type { Numbers } from "../../../game/content/rules";
import type { Pose } from "../../../game/pose";
import type { Breeder } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { TelegraphedBehavior } from "../behaviors/telegraphed";
import { breed, hasRoomFor, isCrowded } from "../rules/breed";
import { EnemyAction } from "../rules/enemy-action";
import { strike } from "../rules/strike";
import { minBy } from "../rules/tiles";
import { defineEnemy } from "./define-enemy";
import { goomba } from "./goomba";
import { ToughEnemy } from "./tough-enemy";

class Nest extends ToughEnemy implements Breeder {
  breeds: string | undefined = undefined;
  /** A hit shuts it until its next turn, so that two free stomps in a row cannot break it. */
  isShut = false;

  override get canBeStruck(): boolean {
    return !this.isShut;
  }

  protected override onHit(): void {
    this.isShut = true;
  }

  broodKind({ content }: AdventureWorld): string {
    return content.actors.find(this.breeds ?? "")?.id ?? goomba.id;
  }

  pose(): Pose {
    return this.hp < this.maxHp ? { state: "crumbling" } : {};
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.breeds = archive.word("breeds", this.breeds);
    this.isShut = archive.flag("shut", this.isShut);
  }
}

/** Marks the free tile beside it that is nearest to Mario, and hatches an enemy there. */
class HatchBehavior extends TelegraphedBehavior<Nest> {
  protected readonly intent = "hatch";

  constructor(private readonly numbers: Numbers<"rest" | "brood">) {
    super(numbers.rest);
  }

  override getAction(nest: Nest, world: AdventureWorld): EnemyAction | undefined {
    const action = super.getAction(nest, world);
    if (!nest.isShut) return action;
    return new EnemyAction(action?.intent ?? "wait", () => {
      nest.isShut = false;
      action?.execute(world);
    });
  }

  protected aim(nest: Nest, world: AdventureWorld): Tile[] {
    if (!this.mayHatch(nest, world)) return [];
    const free = nest.location.neighbours.filter(
      (tile) => hasRoomFor(nest.broodKind(world), tile, world) && !world.isMarked(tile),
    );
    const nearest = minBy(free, (tile) => squaredDistance(tile, world.mario.location));
    return nearest ? [nearest] : [];
  }

  protected carryOut(nest: Nest, tiles: readonly Tile[], world: AdventureWorld): void {
    const kind = nest.broodKind(world);
    for (const tile of tiles) {
      strike(tile, nest.kind, world);
      // The strike may have set off a bomb, whose blast destroyed the nest.
      if (!nest.isOnMap) return;
      if (this.mayHatch(nest, world) && hasRoomFor(kind, tile, world)) breed(kind, tile, world);
    }
  }

  private mayHatch(nest: Nest, world: AdventureWorld): boolean {
    if (isCrowded(nest.location, world)) return false;
    // Every form counts, or each Koopa in its shell would make room for another.
    return world.countBred() < this.numbers.brood;
  }
}

export const nest = defineEnemy(Nest, {
  id: "nest",
  glyph: "<",
  name: "nest",
  family: "artillery",
  verb: "pelts",
  capabilities: [Status.Nest, Status.Unshovable, Status.Bounty],
  unfitTraits: ["winged"],
  numbers: { hp: 2, rest: 3, brood: 4 },
  about: ({ hp }) =>
    `hatches enemies on a marked tile; ${hp} hits break it, but each shuts it until the enemies move`,
  behaviors: (numbers) => [new HatchBehavior(numbers)],
});
