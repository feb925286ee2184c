import * as v from "valibot";
import { LIMITS } from "../../../support/limits";
import { A_FLAG, A_WORD, aList, aText, aWholeNumber } from "../../../support/toml/schemas";
import type { RunContent } from "../../levels/read-run-file";
import { AnyTable, HEAD, Name, Names, oneOrMore, table, WholeNumber } from "../../levels/schemas";
import { BROODS, DIFFICULTY, ROOM_TABLES } from "./room-tables";

const Amount = v.optional(WholeNumber, 0);
/** A pick's options are chosen by one digit, which limits the slots and every list of options. */
const Few = aWholeNumber(0, LIMITS.slots);
const Handful = aWholeNumber(0, LIMITS.offered);

/** What a bargain gives or costs, or what a rank costs. */
const TermsTable = v.pipe(
  table({
    hearts: Amount,
    "max-hearts": Amount,
    coins: Amount,
    slots: v.optional(Few, 0),
    resets: Amount,
    badges: v.optional(Handful, 0),
    "rare-badges": v.optional(Handful, 0),
    /** How many more enemies of each room have a trait. */
    traits: Amount,
    /** How many turns come off each room's clock. */
    haste: Amount,
    rules: AnyTable,
    /** The words for `traits`, `haste` and `rules`, which the game cannot word by itself. */
    about: v.optional(aText(LIMITS.textLength)),
  }),
  v.transform(({ "max-hearts": maxHearts, "rare-badges": rareBadges, ...terms }) => ({
    ...terms,
    maxHearts,
    rareBadges,
    about: terms.about,
  })),
);

const Start = table({
  hearts: v.optional(aWholeNumber(1, LIMITS.runNumber), 3),
  coins: Amount,
  slots: v.optional(Few, 6),
  resets: v.optional(WholeNumber, 1),
});

const Hero = table({ "power-up": v.optional(A_WORD), talent: v.optional(A_WORD) });

const Pools = table({
  badges: v.optional(aList(A_WORD, LIMITS.pool), []),
  "rare-badges": v.optional(aList(A_WORD, LIMITS.pool), []),
  /** A badge that is listed here is offered only once Mario wears one of those that it needs. */
  needs: v.optional(
    v.pipe(
      v.record(v.string(), Names, `must be a table, such as { a-badge = ["b-badge"] }`),
      v.transform((needs) => new Map(Object.entries(needs))),
    ),
    {},
  ),
  "power-ups": Names,
});

const Picks = table({
  /** How many badges a pick offers. */
  badges: v.optional(aWholeNumber(1, LIMITS.offered), 3),
  /** The coins for a pick that is passed over, and for a heart that Mario has no room for. */
  pass: v.optional(WholeNumber, 10),
});

/** How likely each sort of stop is to be among the road's options. */
const Road = table({
  options: v.optional(aWholeNumber(1, LIMITS.offered), 3),
  badges: v.optional(WholeNumber, 10),
  coins: v.optional(WholeNumber, 10),
  heart: v.optional(WholeNumber, 10),
  "power-up": v.optional(WholeNumber, 10),
  fortress: v.optional(WholeNumber, 10),
  shop: v.optional(WholeNumber, 10),
  bargain: v.optional(WholeNumber, 10),
});

const Shop = table({
  name: v.optional(Name, "Toad's House"),
  badges: v.optional(Handful, 3),
  "badge-price": v.optional(WholeNumber, 30),
  "rare-price": v.optional(WholeNumber, 45),
  "heart-price": v.optional(WholeNumber, 20),
  "power-up-price": v.optional(WholeNumber, 15),
  /** With 0, he sells no slot. */
  "slot-price": Amount,
  /** What Toad pays for a badge. */
  "buy-back": v.optional(WholeNumber, 10),
});

const Bargain = table({ name: Name, gain: TermsTable, cost: TermsTable });

const Rank = table({
  about: Name,
  cost: v.optional(TermsTable, {}),
  /** With `false`, this rank and all above it do not warn of a choice that corners Mario. */
  warns: v.optional(A_FLAG, true),
});

const World = v.pipe(
  table({
    id: v.optional(A_WORD),
    name: Name,
    intro: v.optional(aText(LIMITS.textLength)),
    ...BROODS,
  }),
  v.transform((world) => ({ ...world, id: world.id ?? world.name.toLowerCase() })),
);

/** A place on the road. The seed puts one of its worlds there, which is as hard as the place. */
const Place = table({
  worlds: oneOrMore(A_WORD, LIMITS.runWorlds),
  /** The stops before the world's finale. */
  stops: v.optional(aWholeNumber(0, LIMITS.runLevels), 3),
  /** Whether a fortress can be among the stops. */
  fortress: v.optional(A_FLAG, true),
  /** The goal of the finale. */
  finale: v.optional(A_WORD, "boss"),
  /** What a room pays if its reward is coins. */
  coins: v.optional(WholeNumber, 15),
  /** By how many percent Toad raises his prices. */
  markup: Amount,
  ...DIFFICULTY,
  rules: AnyTable,
});

export const QuestFile = table({
  ...HEAD,
  /** Seeds begin with this, so that a later tuning can keep the games of old seeds. */
  tuning: v.optional(
    v.pipe(
      A_WORD,
      v.regex(/^[a-z]{1,8}[1-9]\d{0,3}$/, `must be letters and a number, such as "q1"`),
    ),
  ),
  start: v.optional(Start, {}),
  heroes: v.optional(v.record(v.string(), Hero, "must be a table of heroes"), {}),
  pools: v.optional(Pools, {}),
  picks: v.optional(Picks, {}),
  road: v.optional(Road, {}),
  shop: v.optional(Shop, {}),
  bargain: v.optional(aList(Bargain, LIMITS.pile), []),
  rank: v.optional(oneOrMore(Rank, LIMITS.runWorlds), [{ about: "no handicap" }]),
  world: oneOrMore(World, LIMITS.runWorlds),
  place: oneOrMore(Place, LIMITS.runWorlds),
  ...ROOM_TABLES,
});

/** A quest's file as it was read. */
export type Quest = v.InferOutput<typeof QuestFile> & RunContent;
export type QuestWorld = Quest["world"][number];
export type QuestPlace = Quest["place"][number];
export type Bargain = Quest["bargain"][number];
export type WrittenTerms = Bargain["gain"];
