import { Actor } from "../../../engine/actor";
import type { Direction } from "../../../engine/geometry";
import type { Numbers } from "../../../game/content/rules";
import type { Timed } from "../../../game/roles";
import type { Config, GameActor, GameArchive, MarioTypes } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { changeForm, isCrowded } from "../rules/breed";
import { TacticalDefeatAction } from "../rules/defeat";
import { countDown, EnemyAction } from "../rules/enemy-action";
import { slide } from "../rules/forced-moves";
import type { Shovable, Strikable } from "../rules/roles";

/** What an enemy leaves behind, and gets up from after some turns. It attacks nobody. */
export abstract class Shell extends Actor<MarioTypes> implements Shovable, Strikable, Timed {
  readonly canBeShoved = true;
  readonly canBeStruck = true;
  timer: number;
  /** The kind that hid in it. A shell that a map starts with has none. */
  owner: string | undefined = undefined;
  protected abstract readonly defaultOwner: string;

  constructor(config: Config & Numbers<"turns">) {
    super(config);
    this.timer = config.turns;
  }

  /** A shell lies still, and spends the last turn of its timer on getting up. */
  override playTurn(world: AdventureWorld): EnemyAction {
    if (this.timer > 1) return countDown("doze", this);
    if (isCrowded(this.location, world)) return new EnemyAction("stay");
    const kind = world.content.actors.find(this.owner ?? this.defaultOwner);
    return new EnemyAction("wake", () => changeForm(this, kind?.id ?? this.defaultOwner, world));
  }

  onShove(direction: Direction, world: AdventureWorld): void {
    slide(this, direction, world, { strikes: true });
  }

  onStrike(cause: string, world: AdventureWorld): void {
    new TacticalDefeatAction(this, cause).execute(world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.timer = archive.count("timer", this.timer);
    this.owner = archive.word("owner", this.owner);
  }
}

/** Turns a stomped enemy into a shell that remembers who is inside. */
export function hideInShell(shellKind: string, enemy: GameActor, world: AdventureWorld): void {
  const shell = changeForm(enemy, shellKind, world);
  if (shell instanceof Shell) shell.owner = enemy.kind;
}
