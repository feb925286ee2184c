import { stepsBetween } from "../../../engine/geometry";
import { Status } from "../../../game/status";
import { DIRECTION_PREFIXES } from "../../../playthrough/keys";
import type { MenuEntry, Playthrough } from "../../../playthrough/playthrough";
import type { Visible } from "../../../playthrough/tile-view";
import type { View } from "../../../playthrough/view";
import { nearestFirst } from "../descriptions/bearings";
import { isExtra } from "../descriptions/goals";
import { capitalised, the, withHeroName } from "../names";
import { lacksCharge } from "./build";
import { goalRule } from "./goal-rules";
import { ROOM_RULES, resetRule, leapTip } from "./room-rules";
import { FORTRESS_RULE } from "./stops";

/** One line that a quest teaches in passing. */
export interface Tip {
  /** The name under which it is remembered. */
  readonly id: string;
  readonly text: string;
  /** A tip that teaches a verb comes again while it is of use, until the player has tried that. */
  readonly teachesVerb?: boolean;
}

/** What the tips must know of a front end's controls. */
export interface Controls {
  /** Says how to make a choice, as in "press Space, then 6". */
  readonly howTo: (key: string) => string;
  /** Says how to see the build and the road. */
  readonly build: string;
  readonly step: string;
  /** These lines take the place of the keys in the help. */
  readonly help?: readonly string[];
}

export const introduction = (heroGlyph: string, { step }: Controls): string =>
  `You are Mario (${heroGlyph}). ${step}`;

/** Lists what could be taught at this moment of a quest, the most urgent first. */
export function tipsFor(game: Playthrough, controls: Controls): Tip[] {
  const view = game.view();
  if (!view.level?.quest || game.isOver) return [];
  const tips = view.pick ? pickTips(view, controls) : roomTips(game, controls);
  return tips.map((tip) => ({ ...tip, text: withHeroName(tip.text, view.content) }));
}

function pickTips({ pick }: View, { build }: Controls): Tip[] {
  const text = {
    badge: "A badge lasts the whole quest, and those of one family feed each other.",
    road: `Win a room to get its prize. To see your build and the road, ${build}.`,
    shop: "Toad never restocks. Buy as much as you like, and then leave.",
    bargain: "A bargain holds for the rest of the quest. You may leave without one.",
  }[String(pick?.kind)];
  const hasFortress = pick?.options.some((it) => it.type === "room" && it.room.tier === "fortress");
  return [
    ...(hasFortress ? [{ id: "fortress", text: `${FORTRESS_RULE}.` }] : []),
    ...(text ? [{ id: `pick:${pick?.kind ?? ""}`, text }] : []),
  ];
}

function roomTips(game: Playthrough, controls: Controls): Tip[] {
  const view = game.view();
  const { goal, objective, actors, mario } = view;
  const rule = (id: keyof typeof ROOM_RULES, applies: boolean): Tip[] =>
    applies ? [{ id, text: ROOM_RULES[id] }] : [];
  const resetKey = game.menu().find(({ offer }) => offer.type === "restart")?.key;
  const reset = resetKey ? [{ id: "reset", text: resetRule(view, controls.howTo(resetKey)) }] : [];
  return [
    { id: "step", text: introduction(mario.appearance.glyph, controls) },
    // A boss's own rule says more than his goal's does.
    ...(goal.name === "boss" ? [] : [{ id: `goal:${goal.name}`, text: `${goalRule(goal.name)}.` }]),
    { id: "rest", text: leapTip(view, controls.howTo(DIRECTION_PREFIXES.leap)) },
    ...(mario.hp < mario.maxHp ? reset : []),
    ...rule("clock", view.isLate),
    ...rule(
      "blows",
      actors.some(({ boss }) => boss?.blowsToOpen),
    ),
    // Mario could land on these with his very next move.
    ...groundTips(view, LEAP),
    ...verbTips(game, controls),
    ...rule("bounce", game.menu().some(bounces)),
    ...meetings(view),
    ...rule(
      "shielded",
      actors.some(({ isShielded }) => isShielded),
    ),
    ...rule(
      "extra",
      actors.some((actor) => isExtra(actor, view)),
    ),
    ...rule("bonus", objective?.bonus !== undefined),
    ...rule("intents", actors.length > 0),
    ...rule("clock", view.timeLeft !== undefined),
    ...reset,
  ];
}

const LEAP = 2;

const bounces = ({ forecast: { preview } }: MenuEntry): boolean =>
  preview?.events.some(({ type }) => type === "bounced") ?? false;

const defeats = ({ forecast: { preview } }: MenuEntry): number =>
  preview ? preview.defeats + preview.uncountedDefeats.length : 0;

/** Each verb is taught by a choice of this turn that is safe, so that following the tip goes well. */
function verbTips(game: Playthrough, { howTo }: Controls): Tip[] {
  const view = game.view();
  const safe = game.menu().filter(({ forecast }) => forecast.harm === 0);
  const best = safe.toSorted((a, b) => defeats(b) - defeats(a));
  const taught = new Map<string, string>();
  const teach = (verb: string, text: string): void => {
    if (!taught.has(verb)) taught.set(verb, text);
  };
  for (const entry of best) {
    const { offer, key } = entry;
    if (offer.type === "leap" && offer.target && key.startsWith(DIRECTION_PREFIXES.leap))
      teach(
        "leap",
        `To stomp ${the(offer.target)}, leap on it: ${howTo(key)}. Nobody else then moves.`,
      );
    if (offer.type === "shove")
      teach(
        "shove",
        `To shove ${the(offer.target)}, step at it: ${howTo(key)}. It loses its turn.`,
      );
    if (offer.type === "throw" && defeats(entry) > 0)
      teach("throw", `To throw, ${howTo(key)}. That spends a charge.`);
  }
  const hasCharged = game.events.some(({ type }) => type === "charged");
  return [
    ...(hasCharged || lacksCharge(view) ? [{ id: "charges", text: ROOM_RULES.charges }] : []),
    ...[...taught].map(([verb, text]) => ({ id: verb, teachesVerb: true, text })),
  ];
}

function kindTip(thing: Visible, { content }: View): Tip[] {
  const { kind } = thing;
  const appearance = content.findKind(kind)?.prototype.appearance;
  if (!appearance || appearance.isPlain || kind === "coin") return [];
  const { name, glyph, about } = appearance;
  // A mark is known by its colour and its sign, and its glyph is borrowed.
  const sign = thing.hasCapability(Status.MarksTile) ? "a marked tile" : glyph;
  return [{ id: `kind:${kind}`, text: `${capitalised(name)} (${sign}): ${about}.` }];
}

/** Gives the rule of each item and ground within some steps of Mario, the nearest first. */
function groundTips(view: View, steps = Infinity): Tip[] {
  const tiles = view.findTiles(({ ground }) => !ground.hasCapability(Status.BlocksLeaps));
  return nearestFirst(tiles, view.mario)
    .filter((tile) => stepsBetween(tile, view.mario) <= steps)
    .flatMap(({ items, ground }) => [...items, ground])
    .flatMap((thing) => kindTip(thing, view));
}

/** Gives the rule of each enemy, trait, item and device in the room, the nearest first. */
export function meetings(view: View): Tip[] {
  const { content, mario } = view;
  const actors = nearestFirst(view.actors, mario).flatMap((actor) => [
    ...(content.edition.traits ?? [])
      .filter(({ name }) => actor.traits.includes(name))
      .map(({ name, about }) => ({
        id: `trait:${name}`,
        text: `${capitalised(actor.appearance.name)} (${actor.appearance.glyph}): ${about}.`,
      })),
    ...kindTip(actor, view),
  ]);
  return [...actors, ...groundTips(view)];
}
