import { Actor } from "../../engine/actor";
import { Ground } from "../../engine/ground";
import { Item } from "../../engine/item";
import type { Appearance } from "../appearance";
import { Status } from "../status";
import type { GameActor, GameEntity, GameGround, GameItem } from "../types";
import { ruleTable, type Numbers, type Rules, type RuleTable } from "./rules";

/** What a kind is called, how it looks, and what it can do from the start. */
export interface KindInfo extends Omit<Appearance, "about"> {
  /** The kind's name in world files, saves and JSON. */
  readonly id: string;
  readonly capabilities?: readonly Status[];
  /** The kinds of item that an actor starts with, and leaves where it falls. */
  readonly drops?: readonly string[];
}

/** A kind as its own file states it. `C` is what the constructor of its class takes. */
export interface KindSpec<N, Extra, C> extends KindInfo {
  /** A world file can change each of these, as `id.number` under `[rules]`. */
  readonly numbers?: N;
  /** The name of the numbers under `[rules]`, if that is not the id. */
  readonly table?: string;
  /** Only a world file's own kind, under `[kinds]`, can change these numbers. */
  readonly extraNumbers?: Extra;
  /** What the kind is or does, for look and the help page. */
  readonly about: string | ((numbers: N & Extra) => string);
  /** Gives whatever the constructor needs besides the numbers. */
  readonly configure?: (numbers: N & Extra, rules: Rules) => NoInfer<Partial<C>>;
}

/** How a world file's own kind differs from the built-in kind that it is like. */
export interface Variant {
  readonly kind?: string;
  readonly numbers?: Numbers;
  readonly appearance?: Partial<Appearance>;
  /** These phrases follow the model's `about`, unless the appearance has an `about` of its own. */
  readonly extraAbout?: readonly string[];
  /** The rows of a picture that replaces the model's. */
  readonly sprite?: readonly string[] | undefined;
  readonly flies?: boolean | undefined;
  readonly drops?: readonly string[] | undefined;
  /** Toad sells a variant that has a price. */
  readonly price?: number | undefined;
}

/** A kind as an edition defines it, before any world has changed its numbers. */
export interface KindDefinition<T extends GameEntity = GameEntity> {
  readonly id: string;
  readonly glyph: string;
  readonly table: RuleTable;
  make(rules: Rules, variant?: Variant): Kind<T>;
}

/** One kind of actor, item or ground, with the numbers of one world. */
export interface Kind<T extends GameEntity = GameEntity> {
  readonly id: string;
  readonly definition: KindDefinition<T>;
  readonly variant: Variant;
  readonly numbers: Numbers;
  readonly drops: readonly string[];
  /** An instance that answers questions about the kind. It never enters a world. */
  readonly prototype: T;
  create(text?: string): T;
}
export type ActorKind = Kind<GameActor>;
export type ItemKind = Kind<GameItem>;
export type GroundKind = Kind<GameGround>;

/** Defines a kind from the class that gives its rules and the spec that gives its looks and numbers. */
export function defineKind<T extends GameEntity, C, N = object, Extra = object>(
  Class: new (config: C, text?: string) => T,
  spec: KindSpec<N, Extra, C>,
): KindDefinition<T> {
  const { id, capabilities = [], drops = [], about, configure, ...others } = spec;
  const { numbers: defaults, table: tableName = id, extraNumbers, ...look } = others;
  const table = ruleTable(tableName, { ...defaults } as N & Numbers);

  const make = (rules: Rules, variant: Variant = {}): Kind<T> => {
    const numbers = { ...(extraNumbers as Extra), ...rules.of(table), ...variant.numbers };
    const ownAbout = typeof about === "string" ? about : about(numbers);
    const fullAbout = [ownAbout, ...(variant.extraAbout ?? [])].join("; ");
    const config = {
      ...numbers,
      kind: variant.kind ?? id,
      appearance: { ...look, about: fullAbout, ...variant.appearance },
      capabilities: withFlight(capabilities, variant.flies),
      ...configure?.(numbers, rules),
    };
    const create = (text?: string): T => new Class(config as C, text);
    return {
      id: config.kind,
      definition,
      variant,
      numbers,
      drops: variant.drops ?? drops,
      prototype: create(),
      create,
    };
  };
  const definition = { id, glyph: look.glyph, table, make };
  return definition;
}

function withFlight(capabilities: readonly Status[], flies?: boolean): readonly Status[] {
  if (flies === undefined) return capabilities;
  const others = capabilities.filter((capability) => capability !== Status.Flying);
  return flies ? [...others, Status.Flying] : others;
}

export const isActorKind = (kind: Kind): kind is ActorKind => kind.prototype instanceof Actor;
export const isItemKind = (kind: Kind): kind is ItemKind => kind.prototype instanceof Item;
export const isGroundKind = (kind: Kind): kind is GroundKind => kind.prototype instanceof Ground;
