import { Actor } from "../../engine/actor";
import { Ground } from "../../engine/ground";
import { Item } from "../../engine/item";
import type { Appearance } from "../appearance";
import type { GameActor, GameGround, GameItem, GameThing, Traits } from "../kingdom";
import { Status } from "../status";
import { ruleTable, type Numbers, type Rules, type RuleTable } from "./rules";

/** What a class is in every edition. Each has one, as its static `nature`. */
export interface Nature extends Omit<Appearance, "about"> {
  readonly kind: string;
  readonly capabilities?: readonly Status[];
}

/** What an edition adds to a class, besides whatever its constructor asks for. */
interface Fitting {
  readonly about: string;
  /** How its harm is told, if not as by its nature. */
  readonly verb?: string;
  readonly capabilities?: readonly Status[];
  /** The kinds of item that it comes into the world with, and leaves where it falls. */
  readonly drops?: readonly string[];
}

/** How a world file's kind differs from its model. */
export interface Variant {
  readonly kind?: string;
  readonly numbers?: Numbers;
  readonly appearance?: Partial<Appearance>;
  /** Said after the model's own words, unless the appearance has words of its own. */
  readonly besides?: readonly string[];
  readonly flies?: boolean | undefined;
  readonly drops?: readonly string[] | undefined;
  /** With one, Toad sells it. */
  readonly price?: number | undefined;
}

/** A class as an edition puts it together, before any world has changed its numbers. */
export interface Definition<T extends GameThing = GameThing> {
  readonly name: string;
  readonly table: RuleTable;
  make(rules: Rules, variant?: Variant): Kind<T>;
}

/** One kind of thing in one world. */
export interface Kind<T extends GameThing = GameThing> {
  readonly name: string;
  readonly definition: Definition<T>;
  readonly variant: Variant;
  readonly numbers: Numbers;
  readonly drops: readonly string[];
  /** To be asked about the kind. It never enters a world. */
  readonly specimen: T;
  create(text?: string): T;
}
export type ActorKind = Kind<GameActor>;
export type ItemKind = Kind<GameItem>;
export type GroundKind = Kind<GameGround>;

interface Model<T, Needs> {
  readonly nature: Nature;
  new (traits: Needs, text?: string): T;
}

export interface Recipe<N, Extra, Needs> {
  /** They are rules, under the kind's name unless `table` gives another. */
  readonly numbers?: N;
  readonly table?: string;
  /** Numbers that only a kind in a world file may set. */
  readonly extras?: Extra;
  /** Gives all that the class needs besides its numbers. */
  readonly fit: (
    numbers: N & Extra,
    rules: Rules,
  ) => Fitting & NoInfer<Omit<Needs, keyof (Traits & N & Extra)>>;
}

/** Defines a kind: a class, its numbers, and what else the edition gives it. */
export function kind<
  T extends GameThing,
  Needs,
  N extends Numbers | object = object,
  Extra extends Numbers | object = object,
>(model: Model<T, Needs>, recipe: Recipe<N, Extra, Needs>): Definition<T> {
  const { kind: usualName, capabilities: inborn = [], ...look } = model.nature;
  const table = ruleTable(recipe.table ?? usualName, { ...recipe.numbers } as N & Numbers);

  const make = (rules: Rules, variant: Variant = {}): Kind<T> => {
    const numbers = { ...(recipe.extras as Extra), ...rules.of(table), ...variant.numbers };
    const fitting = recipe.fit(numbers, rules);
    const name = variant.kind ?? usualName;
    const about = [fitting.about, ...(variant.besides ?? [])].join("; ");
    const traits = {
      ...numbers,
      ...fitting,
      kind: name,
      appearance: { ...look, about, verb: fitting.verb ?? look.verb, ...variant.appearance },
      capabilities: withFlight([...inborn, ...(fitting.capabilities ?? [])], variant.flies),
    } as Needs;
    const create = (text?: string): T => new model(traits, text);
    const drops = variant.drops ?? fitting.drops ?? [];
    return { name, definition, variant, numbers, drops, specimen: create(), create };
  };
  const definition = { name: usualName, table, make };
  return definition;
}

function withFlight(capabilities: Status[], flies: boolean | undefined): Status[] {
  if (flies === undefined) return capabilities;
  return [
    ...capabilities.filter((has) => has !== Status.Flying),
    ...(flies ? [Status.Flying] : []),
  ];
}

export const isActorKind = (some: Kind): some is ActorKind => some.specimen instanceof Actor;
export const isItemKind = (some: Kind): some is ItemKind => some.specimen instanceof Item;
export const isGroundKind = (some: Kind): some is GroundKind => some.specimen instanceof Ground;
