import { Random, shuffled } from "../../engine/random";
import type { Kind } from "../../game/content/kind";
import { exit as exitKind } from "../../editions/adventure/grounds";
import { COIN } from "../../game/items/coin";
import { KEY } from "../../game/items/handcuff-keys";
import type { Objective } from "../../game/objectives";
import { isWearable } from "../../game/roles";
import { Status } from "../../game/status";
import { firstCharacters } from "../../support/graphemes";
import { refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { isTable, type Table } from "../../support/toml/parse";
import { mergeRules } from "../reading/numbers";
import type { WorldSource } from "../world-file";
import { badgePoolOf } from "./badge-pool";
import { drawField } from "./field";
import { Itinerary, type Stop } from "./itinerary";
import { layOutPiece } from "./rooms";
import { levelSource } from "../levels/level-source";
import { findTiles, setTile, type Rows } from "../levels/rows";
import {
  BADGES,
  EXIT,
  EXITS,
  piecesOf,
  PRIZE,
  SPOT,
  type LevelGoal,
  type Run,
  type RunLevel,
  type RunWorld,
} from "./run-file";
import { ranksUpTo, type Setup } from "../levels/setup";

/** The goal of the world file that is made for each goal of a level. */
const WORLD_GOALS: Readonly<Record<LevelGoal, Objective["name"]>> = {
  flag: "flag",
  key: "flag",
  keys: "flag",
  sweep: "sweep",
  boss: "sweep",
  escort: "escort",
};

const KEY_COUNTS: Partial<Record<LevelGoal, number>> = { key: 1, keys: 2 };

/** Makes the levels of one seed's run, each as an ordinary world file. */
export class LevelMaker {
  readonly itinerary: Itinerary;
  private readonly ranks: Run["rank"];

  constructor(
    private readonly run: Run,
    private readonly seed: string,
    private readonly setup: Setup,
  ) {
    this.itinerary = new Itinerary(run, seed);
    this.ranks = ranksUpTo(setup, run);
  }

  /** `effects` names the effects that Mario has, so that a shop offers no badge that he wears. */
  make(stop: Stop, effects: readonly string[] = []): WorldSource {
    const { run } = this;
    const { level, prize, world } = stop;
    const random = new Random(this.seed, `${world.id} ${stop.number} ${level ? "level" : "shop"}`);
    const goal = (level && random.pick(level.goals)) ?? "flag";
    const legend: Record<string, unknown> = {
      ...run.legend,
      ...(prize && { [PRIZE]: prize.items }),
    };
    const rows =
      level && goal !== "boss"
        ? this.fieldRows(stop, level, goal, random)
        : this.arenaOrShopRows(stop, random);
    const kinds = level
      ? run.kinds
      : { ...run.kinds, ...this.stockShop(rows, legend, effects, random) };
    const labels = this.itinerary.after(stop).map(exitLabel);
    findTiles(rows, (glyph) => glyph === EXIT).forEach((tile, index) => {
      const glyph = EXITS[index] ?? ".";
      const text = labels[index] ?? (index === 0 ? "Home" : undefined);
      setTile(rows, tile, text ? glyph : closedExit(rows[tile.y - 1]?.[tile.x], world, run));
      if (text) legend[glyph] = [exitKind.id, { text }];
    });

    // These texts are joined from several of the run's, so they can be too long for a world file.
    const name = firstCharacters(stop.name, LIMITS.nameLength);
    const description = [openingText(stop), exitsText(labels)].join(" ").trim();
    const head = {
      edition: run.edition,
      name,
      description: firstCharacters(description, LIMITS.textLength),
      goal: WORLD_GOALS[goal],
      hero: this.setup.hero,
      clock:
        level?.clock === undefined ? undefined : Math.max(1, level.clock - this.handicap("haste")),
      rules: this.ranks.reduce((rules, rank) => mergeRules(rules, rank.rules), run.rules),
      kinds,
      legend,
    };
    return levelSource(head, rows);
  }

  private fieldRows(stop: Stop, level: RunLevel, goal: LevelGoal, random: Random): Rows {
    const enemies = level.enemies + (stop.prize?.enemies ?? 0) + this.handicap("enemies");
    const treasures = [
      ...new Array<string>(KEY_COUNTS[goal] ?? 0).fill(KEY.glyph),
      ...(stop.prize ? [PRIZE] : []),
    ];
    return drawField({ stop, goal, enemies, treasures }, this.run, random).map((row) =>
      row.map((glyph) => (glyph === "." ? stop.world.ground : glyph)),
    );
  }

  /** An arena or a shop is a single piece. The spots of an arena get coins. */
  private arenaOrShopRows({ world, level, name }: Stop, random: Random): Rows {
    const piece = random.weighted(piecesOf(this.run, world, level ? "arena" : "shop"));
    const { rows } =
      (piece && layOutPiece(piece, this.run, random, () => true)) ??
      refuse(`there is no piece for ${name}`);
    for (const spot of level ? findTiles(rows, (glyph) => glyph === SPOT) : [])
      setTile(rows, spot, COIN.glyph);
    return rows;
  }

  /** Puts badges on a shop's spots, and returns the `[kinds]` that give Toad's wares their prices. */
  private stockShop(
    rows: Rows,
    legend: Record<string, unknown>,
    effects: readonly string[],
    random: Random,
  ): Table {
    const { content, kinds, shop } = this.run;
    const isNew = ({ prototype }: Kind): boolean =>
      isWearable(prototype) && !effects.includes(prototype.effect.name);
    const badges = shuffled(badgePoolOf(this.run).filter(isNew), random).map(({ id }) => id);
    findTiles(rows, (glyph) => glyph === SPOT).forEach((spot, index) => {
      const [glyph, badge] = [BADGES[index], badges.pop()];
      setTile(rows, spot, glyph && badge ? glyph : ".");
      if (glyph && badge) legend[glyph] = [badge];
    });
    const wares = [
      ...content.stock.map(({ kind, price }) => [kind.id, price] as const),
      ...shuffled(Object.entries(shop.prices), random).slice(0, shop.wares),
      ...badges.slice(0, shop.badges).map((name) => [name, shop["badge-price"]] as const),
    ];
    const markup = 1 + this.handicap("markup") / 100;
    return Object.fromEntries(
      wares.map(([name, price]) => {
        const own = kinds[name];
        return [
          name,
          { ...(isTable(own) ? own : { like: name }), price: Math.round(price * markup) },
        ];
      }),
    );
  }

  private handicap(what: "enemies" | "haste" | "markup"): number {
    return this.ranks.reduce((sum, rank) => sum + rank[what], 0);
  }
}

/** The glyph for an exit that leads nowhere: more of the wall above it, or else the world's ground. */
export function closedExit(above: string | undefined, world: RunWorld, run: Run): string {
  return above && run.meanings.get(above)?.terrain.hasCapability(Status.Solid)
    ? above
    : world.ground;
}

const exitLabel = ({ name, prize }: Stop): string =>
  prize ? `${name}: ${prize.label}, ${prize.danger}` : name;

function openingText({ world, level }: Stop): string {
  if (!level) return "One badge (@) is free, and Toad (O) sells more.";
  return (level === world.levels[0] && world.intro) || "";
}

const exitsText = ([first, second]: readonly string[]): string =>
  second
    ? `North exit to ${first ?? ""}. South exit to ${second}.`
    : `The exit leads ${first ? `to ${first}` : "home"}.`;
