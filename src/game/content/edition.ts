import type { Phase } from "../../engine/world";
import type { MenuAction } from "../actions/menu-action";
import type { Mario } from "../actors/mario";
import type { Appearance } from "../appearance";
import type { Kingdom } from "../kingdom";
import type { Objective } from "../objectives";
import type { Forecast, Verb } from "../offers";
import type { Perk } from "../perks/perk";
import type { MarioWorld } from "../world/mario-world";
import type { Definition } from "./kind";
import type { Numbers, Rules, RuleTable } from "./rules";

/** One source of entries for the menu. It changes nothing and draws no random number. */
export type Move = (world: MarioWorld) => readonly MenuAction[];

/** Who is played. His kind is "mario" whoever he is. */
export interface Hero {
  /** As a world file names him. */
  readonly name: string;
  readonly appearance?: Partial<Appearance>;
  readonly perks?: readonly Perk[];
}

export const MARIO: Hero = { name: "mario" };

/** How the travel command walks Mario in an edition. */
export interface TravelRules {
  /** Whether each step is first played on a copy, so that the walk stops before any harm. */
  readonly previewsSteps: boolean;
  /** Whether it keeps to plain ground, because other ground may move Mario or give way. */
  readonly prefersPlainGround: boolean;
  /** How often a walk may plan a new way when something has come to block it. */
  readonly maxDetours: number;
}

/** One way to play: its kinds, numbers, actions and turn order. Once released, it never changes. */
export interface Edition {
  readonly name: string;
  /** What a game of it is about, in a line. */
  readonly story: string;
  /** The bundled world that teaches it. */
  readonly primer: string;
  readonly hero: Definition<Mario>;
  /** The first is who plays a world that names none. */
  readonly heroes: readonly [Hero, ...Hero[]];
  /** In the order of the help page. It has a "dirt", which lies under whatever names no ground. */
  readonly kinds: readonly Definition[];
  /** The items that Toad sells, each at its number `price`. */
  readonly stock: readonly Definition[];
  /** The numbers that belong to no one kind. */
  readonly tables: readonly RuleTable[];
  readonly resets: RuleTable<Numbers<"uses">>;
  /** The first is what a world has if it names none. */
  readonly goals: readonly [Objective, ...Objective[]];
  /**
   * Without dice, the same choices always give the same game. Then forecasts are exact, enemies
   * show their intent, and a bot can search.
   */
  readonly hasDice: boolean;
  readonly travel: TravelRules;
  /** The file in src/ui/editions that shows it. An edition that extends another inherits this. */
  readonly ui: "classic" | "adventure";
  /** The streams of dice that every save holds. Any other is saved once it has been drawn from. */
  readonly dice: readonly string[];
  /** All that its moves can offer, for help and for the reasons of a refusal. */
  readonly verbs: readonly Verb[];
  /** In the order of the menu. */
  moves(rules: Rules): readonly Move[];
  /** What follows Mario's action. */
  turn(rules: Rules): readonly Phase<Kingdom>[];
  forecast(action: MenuAction, world: MarioWorld): Forecast;
}
