import { EDITIONS } from "../../src/editions/editions";
import { DIRECTIONS } from "../../src/engine/geometry";
import { Content } from "../../src/game/content/content";
import { TRAIT_NAMES } from "../../src/game/traits";
import { BOSSES } from "../../src/ui/sprites/art/bosses";
import { ENEMIES } from "../../src/ui/sprites/art/enemies";
import { GROUNDS } from "../../src/ui/sprites/art/grounds";
import { ITEMS } from "../../src/ui/sprites/art/items";
import { OVERLAYS, type Figure, type TilePicture } from "../../src/ui/sprites/tile";

export type Sample = Omit<TilePicture, "place">;

const contents = EDITIONS.map((edition) => new Content(edition));

/** The kinds of one sort in both editions, and then each state that has a drawing. */
function figures(sort: "actors" | "items" | "grounds", drawings: object): Figure[] {
  const kinds = contents.flatMap((content) =>
    content.kinds.map(({ id }) => id).filter((name) => content[sort].find(name)),
  );
  const names = new Set([...kinds, ...Object.keys(drawings)]);
  return Array.from(names, (name) => {
    const [kind = "", ...states] = name.split(":");
    return { kind, states };
  });
}

const POWER_UPS = ["", "fiery", "icy", "caped", "riding", "ready-to-spit", "invincible"];
const actors = figures("actors", { ...ENEMIES, ...BOSSES });
const goomba = { kind: "goomba" };
const ASCII = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));

export const SAMPLES: Readonly<Record<string, readonly Sample[]>> = {
  actors: [
    ...["mario", "luigi", "wario"].flatMap((kind) =>
      POWER_UPS.map((state) => ({ kind, states: [state] })),
    ),
    ...["", "fiery", "invincible"].map((state) => ({ kind: "mario", states: ["tall", state] })),
    { kind: "peach", states: ["captive"] },
    ...actors,
  ].map((actor) => ({ actor })),
  things: [
    ...figures("items", ITEMS).map((item) => ({ item })),
    ...figures("grounds", GROUNDS).map((ground) => ({ ground })),
    ...(["n", "s", "w"] as const).map((facing) => ({ ground: { kind: "conveyor", facing } })),
  ],
  signs: [
    ...OVERLAYS.flatMap((overlay) =>
      [undefined, goomba, { kind: "mario" }].map((actor) => ({ actor, overlays: [overlay] })),
    ),
    { overlays: ["marked", "hurts"] },
    { actor: { kind: "mario" }, overlays: ["marked", "hurts"] },
    ...DIRECTIONS.map((heading) => ({ actor: { kind: "bullet-bill", facing: heading }, heading })),
    ...[1, 2, 3, 12].map((timer) => ({ actor: { kind: "bob-omb", states: ["lit"] }, timer })),
    ...["goomba", "koopa", "bully"].map((kind) => ({ actor: { kind, states: ["frozen"] } })),
    ...["boom-boom", "chill-bully", "lakithunder", "bowser"].map((kind): Sample => ({
      actor: { kind, states: ["open"] },
      overlays: ["dazed"],
    })),
    ...["fuzzy", "bullet-bill"].map((kind) => ({ actor: { kind }, ground: { kind: "pit" } })),
    ...[[], ["hiding"]].flatMap((states) => [
      { actor: { kind: "piranha-plant", states }, ground: { kind: "warp-pipe" } },
      { actor: { kind: "podoboo", states }, ground: { kind: "lava" } },
    ]),
    ...actors
      .filter(({ kind, states }) => kind in ENEMIES && states?.length === 0)
      .map(({ kind }): Sample => ({ actor: { kind }, overlays: ["asleep"] })),
  ],
  traits: [...TRAIT_NAMES, "shielded"].flatMap((state) =>
    actors
      .filter(({ kind, states }) => kind in ENEMIES && states?.length === 0)
      .map(({ kind }) => ({ actor: { kind, states: [state] } })),
  ),
  letters: [...ASCII, "é", "Ω"].map((glyph, index) => ({
    actor: { kind: actors[index % actors.length]?.kind ?? "goomba", own: { glyph } },
  })),
};
