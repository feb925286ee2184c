import type { Point } from "../../../engine/geometry";
import { shuffled, type Random } from "../../../engine/random";
import { Status } from "../../../game/status";
import { LIMITS } from "../../../support/limits";
import type { Table } from "../../../support/toml/parse";
import { mergeRules } from "../../reading/numbers";
import { setTile, type Rows } from "../../levels/rows";
import type { CastMember, Layout } from "./layout";
import { mirrored } from "./mirror";
import { narrow } from "./narrow";
import { settingsOf } from "../file/room-tables";
import type { RoomFile } from "./rooms";

/** A member stands up to this many steps further from its post than it has to. */
const SCATTER = 1;
/** A room's own legend takes the digits that are free, and then letters from here on. */
const FIRST_SPARE_LETTER = 0x100;
const LONGEST_WAY = LIMITS.roomWidth * LIMITS.roomHeight;

/** Puts the cast on its tiles, and writes the room's part of a world file. */
export function buildRoom(
  layout: Layout,
  cast: readonly CastMember[],
  keys: Table,
  random: Random,
): RoomFile {
  const { quest, goal, piece } = layout;
  const rows: Rows = layout.rows.map((row) => [...row]);
  const legend = new Map<string, unknown[]>();
  const place = placer(layout, random);
  for (const member of cast) {
    const tile = member.tile ?? place(member);
    const options = newOptionsOf(member, layout);
    if (member.tile && !options) continue;
    const drawn = member.tile && quest.legend[layout.rows[tile.y]?.[tile.x] ?? ""];
    const parts = [drawn ?? member.kind.id, options ?? []].flat();
    setTile(rows, tile, glyphFor(parts, legend, layout));
  }
  return {
    rows: mirrored(rows, quest, random),
    keys,
    rules: [settingsOf(goal, quest).rules, piece.rules].reduce(mergeRules, timeForRedCoins(layout)),
    legend: Object.fromEntries(legend),
  };
}

/** The legend options that a member needs, beyond those with which its layout draws it. */
function newOptionsOf(member: CastMember, { enemies }: Layout): Table | undefined {
  const drawn = enemies.find(({ tile }) => tile === member.tile);
  const options = Object.entries({
    trait: drawn?.trait ? undefined : member.trait,
    wave: drawn?.wave ? undefined : member.wave,
    breeds: drawn?.breeds ? undefined : member.breeds?.id,
  }).filter(([, value]) => value !== undefined);
  return options.length > 0 ? Object.fromEntries(options) : undefined;
}

/**
 * A group gathers around one post, and the first around the nearest, so that the fight starts at once.
 * The enemies of a wave each take the next post, and so surround Mario.
 */
function placer(layout: Layout, random: Random): (member: CastMember) => Point {
  const { piece, quest } = layout;
  const { spread } = settingsOf(layout.goal, quest);
  const drawn = shuffled(layout.posts, random);
  const ordered = new Set([...narrow(drawn, layout.stepsTo).slice(0, 1), ...drawn]);
  const posts = Array.from(ordered, (post) => layout.walksFrom(post));
  let free = shuffled(layout.safeTiles, random);
  let next = -1;
  return ({ squad = 0, wave }) => {
    next = wave || spread ? next + 1 : squad;
    const stepsFromPost = posts[next % posts.length] ?? layout.stepsTo;
    const [tile] = narrow(free, (it) => stepsFromPost(it) + random.between(0, SCATTER));
    free = free.filter((other) => other !== tile);
    if (!tile) throw new Error(`${piece.name} was given more enemies than it has safe tiles.`);
    return tile;
  };
}

/** Finds the glyph that places these parts, or adds one to the room's legend. */
function glyphFor(parts: unknown[], legend: Map<string, unknown[]>, { quest }: Layout): string {
  const { content, meanings } = quest;
  const kind = parts.length === 1 ? content.actors.find(String(parts[0])) : undefined;
  const own = kind?.prototype.appearance.glyph ?? "";
  if (kind && meanings.get(own)?.contents?.actor === kind && !(own in quest.legend)) return own;
  for (let index = 1; ; index++) {
    const glyph = index <= 9 ? String(index) : String.fromCodePoint(FIRST_SPARE_LETTER + index);
    const taken = legend.get(glyph) ?? parts;
    if (meanings.has(glyph) || JSON.stringify(taken) !== JSON.stringify(parts)) continue;
    legend.set(glyph, parts);
    return glyph;
  }
}

/** There is time to walk from each red coin to the nearest that is left. Leaps and stomps gain on that. */
function timeForRedCoins(layout: Layout): Table {
  let left = layout.tilesWith(Status.RedCoin);
  if (left.length === 0) return {};
  let [here, turns] = [layout.start, layout.quest.rooms.slack];
  while (left.length > 0) {
    const [walk, leaps] = [layout.walksFrom(here), layout.walksFrom(here, true)];
    // With its rest, a leap takes three turns. The checker reports a coin that is out of reach.
    const turnsTo = (tile: Point): number => Math.min(walk(tile), 3 * leaps(tile), LONGEST_WAY);
    here = narrow(left, turnsTo)[0] ?? here;
    turns += turnsTo(here);
    left = left.filter((tile) => tile !== here);
  }
  return { collect: { turns } };
}
