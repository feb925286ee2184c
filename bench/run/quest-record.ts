import type { RoomSummary, Ware } from "../../src/game/picks";
import type { Playthrough } from "../../src/playthrough/playthrough";

export interface RoomRecord extends RoomSummary {
  readonly number: number;
  /** The enemies that were there when it started. */
  readonly enemyCount: number;
  turns: number;
  /** The turns in which no entry of the menu had any harm or defeats. */
  quietTurns: number;
  heartsLost: number;
}

/** A Toad's house that the road offered, and the coins that Mario had then. */
export interface ShopRecord {
  readonly wares: readonly Ware[];
  readonly coins: number;
}

/** What a person would feel of one quest: its rooms, its shops and its picks of badges. */
export class QuestRecord {
  readonly rooms: RoomRecord[] = [];
  readonly shops: ShopRecord[] = [];
  private readonly stopsWithBadges = new Set<string>();

  constructor(readonly game: Playthrough) {}

  get badgePicks(): number {
    return this.stopsWithBadges.size;
  }

  /** Plays one step of the game, and notes it. */
  step(id: string): void {
    const { game } = this;
    const { pick, level, coins } = game.view();
    if (pick) {
      for (const option of pick.options)
        if (option.type === "shop") this.shops.push({ wares: option.wares, coins });
      if (pick.kind === "badge") this.stopsWithBadges.add(`${level?.quest?.visits.length ?? 0}`);
      game.step(id);
      return;
    }
    const visit = level?.quest?.visits.at(-1);
    if (visit?.stop.type === "room" && this.rooms.at(-1)?.number !== visit.number) {
      const { number, stop } = visit;
      const enemyCount = game.view().enemies.length;
      this.rooms.push({ ...stop.room, number, enemyCount, turns: 0, quietTurns: 0, heartsLost: 0 });
    }
    const isQuiet = game
      .lazyMenu()
      .every(({ forecast }) => forecast.harm === 0 && !forecast.preview?.defeats);
    game.step(id);
    const room = this.rooms.at(-1);
    if (!room) return;
    room.turns++;
    if (isQuiet) room.quietTurns++;
    if (game.wasWounded) room.heartsLost++;
  }
}
