import type { Mario } from "../actors/mario";
import type { Appearance } from "../appearance";
import type { Bonus, Objective } from "../objectives";
import type { Verb } from "../offers";
import type { Status } from "../status";
import type { Trait } from "../traits";
import type { MarioWorld } from "../world/mario-world";
import type { KindDefinition } from "./kind";
import type { WorldPlan } from "./plan";
import type { Numbers, Rules, RuleTable } from "./rules";

/** What the world checker must know of a hero's perk or an effect, or it may call a world unwinnable. */
export interface Ability {
  /** Grounds with these capabilities may be no obstacle to a Mario who has this ability. */
  readonly overcomes?: readonly Status[];
  /** Mario can take a key without standing on it. */
  readonly takesFromBeside?: boolean;
}

/** A character that the player can be. The actor's kind is "mario" whichever hero he is. */
export interface Hero {
  /** The hero's name in a world file and after `--hero`. */
  readonly name: string;
  readonly appearance?: Partial<Appearance>;
  readonly perks?: readonly Ability[];
  /** Gives the hero as he is under a world's rules, if they can change him. */
  under?(rules: Rules): Hero;
}

export const DEFAULT_HERO: Hero = { name: "mario" };

/** How the travel command walks Mario in an edition. */
export interface TravelRules {
  /** Whether each step is first played on a copy, so that the walk stops before any harm. */
  readonly previewsSteps: boolean;
  /** Whether it keeps to plain ground, because other ground may move Mario or give way. */
  readonly prefersPlainGround: boolean;
  /** How often a walk may plan a new way when something has come to block it. */
  readonly maxDetours: number;
}

/** One way to play, with its own kinds, numbers and rules. A released edition's games never change. */
export interface Edition {
  readonly name: string;
  /** One line on what a game of this edition is about. */
  readonly story: string;
  /** The bundled world that teaches the edition. */
  readonly tutorial: string;
  /** The kind of the player's actor. */
  readonly hero: KindDefinition<Mario>;
  /** The first hero plays any world that names none. */
  readonly heroes: readonly [Hero, ...Hero[]];
  /** The other kinds, in the order of the help page. One must be "dirt", the default ground. */
  readonly kinds: readonly KindDefinition[];
  /**
   * The ids that the edition had in its first release, if it has gained kinds since. An older world
   * file may use any other id for a kind of its own, and must play as if the edition lacked that id.
   */
  readonly originalKinds?: ReadonlySet<string>;
  /** The traits that a world's legend can give to an enemy. */
  readonly traits?: readonly Trait[];
  /** The items that Toad sells, each at its number `price`. */
  readonly stock: readonly KindDefinition[];
  /** The numbers that belong to no one kind. */
  readonly tables: readonly RuleTable[];
  readonly resets: RuleTable<Numbers<"uses">>;
  /** The first goal is that of any world that names none. */
  readonly goals: readonly [Objective, ...Objective[]];
  readonly bonuses?: readonly Bonus[];
  /** Without dice, the same choices always give the same game, so a bot or the solver can search it. */
  readonly hasDice: boolean;
  /** The file in src/ui/editions that shows the edition. One that extends another inherits this. */
  readonly ui: "classic" | "adventure";
  readonly travel: TravelRules;
  /** The streams of dice that every save holds. Any other is saved once it has been drawn from. */
  readonly dice: readonly string[];
  /** Every verb that the menu can offer. The help page and the reasons for a refusal use this list. */
  readonly verbs: readonly Verb[];
  /** Makes an empty world of the edition's own class, which holds its menu and its turn. */
  createWorld(plan: WorldPlan, seed: string): MarioWorld;
}
