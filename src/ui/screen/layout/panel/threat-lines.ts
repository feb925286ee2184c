import { stepsBetween } from "../../../../engine/geometry";
import { Status } from "../../../../game/status";
import { TRAIT_NAMES } from "../../../../game/traits";
import type { Visible } from "../../../../playthrough/tile-view";
import type { View } from "../../../../playthrough/view";
import { padded, shorten, widthOf } from "../../../../support/cells";
import { roleOf } from "../../../colour/themes";
import {
  foesOf,
  isIdle,
  isMenacing,
  nextMove,
  type Foe,
} from "../../../wording/descriptions/intents";
import { isExtra } from "../../../wording/descriptions/goals";
import { protectionOf } from "../../../wording/descriptions/signs";
import { capitalised } from "../../../wording/names";
import { SHIELD } from "../../art/figures";
import type { MapGlyphs } from "../map/map-glyphs";
import type { Line, Span } from "../panel-lines";
import type { PanelEntry } from "./entries";

/** An enemy this near can reach Mario in a turn or two. */
const NEAR = 3;
const LEAP = 2;

/** Lists enemies and timed grounds. What matters most comes first, as a short panel drops the rest. */
export function threatEntries(view: View, width: number, glyphs: MapGlyphs): PanelEntry[] {
  const foes = foesByUrgency(view);
  const entriesOf = (isAsleep: boolean): PanelEntry[] =>
    foeEntries(
      foes.filter(({ intent }) => (intent === "sleep") === isAsleep),
      view,
      width,
      glyphs,
    );
  return [...entriesOf(false), ...deviceEntries(view, width, glyphs), ...entriesOf(true)];
}

/** Those about to hit come first, then a boss, those near, and the idle. Equals stay nearest first. */
export function foesByUrgency(view: View): Foe[] {
  const rankOf = (foe: Foe): number =>
    [
      isMenacing(foe) && !hasOnlyFarMarks(foe, view),
      foe.actor.boss !== undefined,
      foe.intent !== "sleep" && stepsBetween(foe, view.mario) <= NEAR,
      foe.actor.hasCapability(Status.Hostile) && !isIdle(foe),
      foe.intent !== "sleep",
      true,
    ].indexOf(true);
  return foesOf(view).toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** A fire bar across the level always has marks, but they are no threat to Mario. */
const hasOnlyFarMarks = ({ actor: { marks } }: Foe, { mario }: View): boolean =>
  marks.length > 0 && marks.every((mark) => stepsBetween(mark, mario) > LEAP);

/** Enemies of one kind with the same next move share a line, in the place of the first of them. */
function foeEntries(
  foes: readonly Foe[],
  view: View,
  width: number,
  glyphs: MapGlyphs,
): PanelEntry[] {
  const noteOn = ({ actor }: Foe): string => {
    const note = protectionOf(actor) ?? (isExtra(actor, view) ? "extra" : undefined);
    return note ? ` (${note})` : "";
  };
  const groups = new Map<string, { foe: Foe; count: number }>();
  for (const foe of foes) {
    const { kind, appearance } = foe.actor;
    const key = JSON.stringify([kind, appearance.name, noteOn(foe), nextMove(foe)]);
    const group = groups.get(key) ?? { foe, count: 0 };
    groups.set(key, { ...group, count: group.count + 1 });
  }
  return [...groups.values()].map(({ foe, count }) =>
    entry(
      [glyphs.glyphOf(foe.actor), roleOf(foe.actor.appearance)],
      foe.actor.appearance.name,
      count,
      [nextMove(foe), isMenacing(foe) ? "danger" : isIdle(foe) ? "faint" : "text"],
      width,
      noteOn(foe),
    ),
  );
}

/**
 * Lists the grounds with a timer, the soonest first. Those of one kind with the same timer share a
 * line.
 */
export function deviceEntries(view: View, width: number, glyphs: MapGlyphs): PanelEntry[] {
  if (view.outcome !== "playing") return [];
  const groups = new Map<string, { ground: Visible; turns: number; count: number }>();
  for (const { ground, facts } of view.features) {
    const turns = facts.turnsLeft;
    if (!turns) continue;
    const key = `${ground.kind} ${turns}`;
    groups.set(key, { ground, turns, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()]
    .sort((a, b) => a.turns - b.turns)
    .map(({ ground, turns, count }) => {
      const { name, tone, verb } = ground.appearance;
      // Only a harmful ground has a verb.
      const change = verb ? "strikes" : "changes";
      return entry(
        [glyphs.glyphOf(ground), tone],
        capitalised(name),
        count,
        turns > 1 ? [`${change} in ${turns}`] : [change, verb ? "danger" : "text"],
        width,
      );
    });
}

/**
 * A long name loses its first words before it is cut. A trait is the last of them to go, as in
 * "giant Boo" for "giant Fishin' Boo".
 */
function abridged(name: string, room: number): string {
  const words = name.split(" ");
  const keepsTrait = words.length > 2 && TRAIT_NAMES.some((trait) => trait === words[0]);
  const rest = words.length > 1 ? words.toSpliced(keepsTrait ? 1 : 0, 1).join(" ") : name;
  return widthOf(name) <= room || rest === name ? shorten(name, room) : abridged(rest, room);
}

/** A long name is abridged, but never its count or its note. */
function entry(
  glyph: Span,
  name: string,
  count: number,
  move: Span,
  width: number,
  note = "",
): PanelEntry {
  const tail = (count > 1 ? ` x${count}` : "") + note;
  const whole = width - widthOf(glyph[0]) - 1;
  const room = whole - widthOf(move[0]) - 1;
  const inFull: Line[] = [
    [glyph, [` ${abridged(name, whole - tail.length)}${tail}`]],
    [[" ".repeat(Math.max(0, width - widthOf(move[0])))], move],
  ];
  const isWhole = widthOf(name + tail) <= room;
  // The shield of the map's figures takes less of the name than the word does.
  const end = isWhole ? tail : tail.replace("(shielded)", SHIELD);
  // Where not even a word fits, the glyph is name enough.
  const short = abridged(name, Math.max(2, room - end.length));
  const isCut = !name.endsWith(short.slice(short.lastIndexOf(" ") + 1));
  const label = !isCut && widthOf(short + end) <= room ? short + end : end.trim();
  const lines: Line[] = [[glyph, [` ${padded(label || short, room)} `], move]];
  return { lines, count, inFull: isWhole ? undefined : inFull };
}
