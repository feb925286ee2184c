import type { Random } from "../../engine/random";
import { FLAG, FLOOR, MARIO, Room, WALL } from "./room";
import type { PuzzleTheme } from "./themes";

/** How large a grade's rooms are, without their outer wall, and how many enemies they start with. */
export interface RoomSpec {
  readonly sizes: readonly (readonly [width: number, height: number])[];
  readonly enemies: readonly [least: number, most: number];
}

/** A room may lose its spare enemies, down to this many. */
const FEWEST_ENEMIES = 2;
/** A room is clear with these still in it, so they do not make a fight. */
const MAY_REMAIN = "cxj/Y";

/** Draws rooms of one theme at random, and small changes to them. It knows nothing of the rules. */
export class Drafter {
  /** The glyphs of the enemies that its rooms may hold. */
  readonly enemies: string;

  constructor(
    readonly theme: PuzzleTheme,
    private readonly spec: RoomSpec,
    private readonly dice: Random,
  ) {
    this.enemies = theme.cast + (theme.isDevice ? "" : theme.glyphs);
  }

  draw(): Room {
    const { theme, spec, dice } = this;
    for (;;) {
      const [width, height] = dice.pick(spec.sizes) ?? [0, 0];
      const goal = dice.pick(theme.goals) ?? "clear";
      const enemies = dice.between(...spec.enemies) - (theme.isDevice ? 0 : 1);
      const area = width * height;
      let room = Room.empty(goal, width, height);
      if (goal === "flag") {
        const [left, right] = [0, width - 1].map((x) => x + width * dice.between(0, height - 1));
        room = room.with(left ?? 0, MARIO).with(right ?? 0, FLAG);
      } else room = this.add(room, MARIO);
      room = this.add(room, theme.glyphs);
      for (let count = 0; count < enemies; count++) room = this.add(room, theme.cast);
      for (let count = 0; count < area / 6; count++) room = this.add(room, WALL);
      for (let count = 0; count < area / 8; count++) room = this.add(room, theme.grounds);
      if (this.isSound(room)) return room;
    }
  }

  /** Moves, adds or takes away one thing. */
  vary(room: Room): Room {
    for (;;) {
      const varied = this.change(room);
      if (varied.picture !== room.picture && this.isSound(varied)) return varied;
    }
  }

  /** Whether a room is in one piece, shows its theme, and has a fitting number of enemies. */
  isSound(room: Room): boolean {
    const [, most] = this.spec.enemies;
    const { length } = room.find(this.enemies);
    const hasTheme = room.find(this.theme.glyphs).length > 0;
    const hasFight =
      room.goal === "flag" || length - room.find(MAY_REMAIN).length >= FEWEST_ENEMIES;
    return length >= FEWEST_ENEMIES && length <= most && hasTheme && hasFight && room.isConnected;
  }

  private change(room: Room): Room {
    const { theme, dice, enemies } = this;
    const terrain = WALL + theme.grounds;
    const roll = dice.between(1, 10);
    if (roll <= 3) return this.move(room, MARIO + FLAG + enemies + theme.glyphs);
    if (roll <= 5) return this.move(room, terrain);
    if (roll <= 7) return this.add(room, dice.chance(0.5) ? WALL : theme.grounds);
    if (roll <= 8) return this.replace(room, terrain, FLOOR);
    if (roll <= 9) return this.add(room, enemies);
    return this.replace(room, enemies, enemies + FLOOR);
  }

  private add(room: Room, glyphs: string): Room {
    return this.replace(room, FLOOR, glyphs);
  }

  private replace(room: Room, old: string, glyphs: string): Room {
    const cell = this.dice.pick(room.find(old));
    const glyph = glyphs.charAt(this.dice.between(0, glyphs.length - 1));
    return cell === undefined ? room : room.with(cell, glyph);
  }

  private move(room: Room, glyphs: string): Room {
    const from = this.dice.pick(room.find(glyphs));
    const to = this.dice.pick(room.find(FLOOR));
    if (from === undefined || to === undefined) return room;
    return room.with(to, room.at(from)).with(from, FLOOR);
  }
}
