import type { Nature } from "../../content/kind";
import type { GameArchive, Tile } from "../../kingdom";
import { Status } from "../../status";
import { nearestTile } from "../../world/tiles";
import { Boss } from "./boss";

const PHASES = ["breath", "leap", "both"] as const;

/** Without dice, he fights in three phases. With them, a reset sends him back to where he began. */
export class Bowser extends Boss {
  static readonly nature: Nature = {
    kind: "bowser",
    glyph: "B",
    name: "Bowser",
    pronoun: "he",
    tone: "enemy",
    verb: "punches",
    lines: ["The key stays with me.", "I like my plumbers well done.", "Wipe your feet, shorty."],
    capabilities: [Status.Fiery],
  };
  readonly weakness = "breather";
  /** The middle of the leap that he has marked. */
  landing: Tile | undefined = undefined;

  /** Each has a third of his hits. */
  get phase(): (typeof PHASES)[number] {
    return PHASES[Math.floor((PHASES.length * this.hitsTaken) / this.maxHp)] ?? "both";
  }

  get postAfterReset(): Tile {
    return this.home ?? this.location;
  }

  /** He steps off the map until the reset has cleared the tiles that he may return to. */
  override reset(): void {
    this.heal();
    this.isEngaged = false;
    this.home = this.postAfterReset;
    this.leaveMap();
  }

  afterReset(): void {
    const { home } = this;
    if (!home) return;
    const { map } = home;
    const open = home.actor ? nearestTile(map, home, (tile) => tile.canActorEnter(this)) : home;
    this.moveTo(open ?? nearestTile(map, home, (tile) => !tile.actor) ?? home);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.landing = archive.place("landing", this.landing);
  }

  /** A whole phase. */
  protected override get costOfFall(): number {
    return Math.ceil(this.maxHp / PHASES.length);
  }
}
