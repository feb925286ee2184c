import { DefeatAction } from "../actions/fighting/defeat-action";
import { GlideAction } from "../actions/moving/glide-action";
import { ruleTable } from "../content/rules";
import { THROW_COUNT } from "../content/throw-rule";
import { bestow, type Effect } from "../effects";
import { isSmall } from "../fight/shove";
import { smash, strike } from "../fight/strike";
import type { Tile } from "../kingdom";
import { LEAP, leaps, throws } from "../menu/adventure-moves";
import { isStrikable } from "../roles/actor-roles";
import { Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

const FIREBALL = ruleTable("fireball", { reach: 4 });
const ICEBALL = ruleTable("iceball", { reach: 4, turns: 3 });
const TONGUE = ruleTable("tongue", { reach: 2 });
const EGG = ruleTable("egg", { reach: 6 });
const DASH = ruleTable("dash", { reach: 3 });
export const POWER_UP_TABLES = [FIREBALL, ICEBALL, TONGUE, EGG, DASH, THROW_COUNT];

const GLIDE_LENGTH = 3;

const POWER_UP = { slot: "power-up", endsWhenHurt: true, grants: [] } as const;

/** A lane as far as the first tile that passes a test, that one included. */
function upTo(lane: readonly Tile[], stops: (tile: Tile) => boolean): readonly Tile[] {
  const last = lane.findIndex(stops);
  return last < 0 ? lane : lane.slice(0, last + 1);
}

const toFirstActor = (lane: readonly Tile[]): readonly Tile[] =>
  upTo(lane, ({ actor }) => actor !== undefined);

const isShielding = ({ actor }: Tile): boolean => actor !== undefined && !isStrikable(actor);

export const FIERY: Effect = {
  ...POWER_UP,
  name: "fiery",
  grants: [Status.Fiery],
  about: "he can throw fire",
  move: throws(FIREBALL, {
    missile: "fire",
    path: toFirstActor,
    land(path, world) {
      for (const tile of path) tile.ground.burnt?.(tile, world);
      const actor = path.at(-1)?.actor;
      if (!actor || !isStrikable(actor)) return;
      if (actor.burnt) actor.burnt(world);
      else actor.struck(world.mario.kind, world);
    },
  }),
};

/** It stays who it is, with all that it had begun, so a thaw brings nothing new into play. */
const FROZEN: Effect = {
  name: "frozen",
  grants: [Status.Frozen],
  about: "it does nothing; shoved, it slides like a shell and shatters",
  endsUnannounced: true,
};

export const ICY: Effect = {
  ...POWER_UP,
  name: "icy",
  about: "he can throw ice; shoved, what it freezes slides like a shell and shatters",
  brings: [FROZEN],
  move: throws(ICEBALL, {
    missile: "ice",
    path: toFirstActor,
    land(path, world) {
      const actor = path.at(-1)?.actor;
      if (!actor?.hasCapability(Status.Hostile) || !isSmall(actor)) return;
      bestow(actor, FROZEN, world, world.content.rules.of(ICEBALL).turns);
    },
  }),
};

export const CAPED: Effect = {
  ...POWER_UP,
  name: "caped",
  about: `his throw is a leap of ${GLIDE_LENGTH} tiles`,
  overcomes: [Status.Breakable, Status.Bottomless],
  move: (world) => leaps(world, GLIDE_LENGTH, world.content.rules.of(LEAP).rest, GlideAction),
};

/** Yoshi's two states are one power-up to the player, so the change is not told. */
function turnInto(next: Effect, from: Effect, { mario }: MarioWorld): void {
  mario.loseEffect(from);
  mario.gainEffect(next);
}

const READY_TO_SPIT: Effect = {
  ...POWER_UP,
  name: "ready-to-spit",
  about: "his throw is an egg that strikes all in its lane",
  move: throws(EGG, {
    missile: "egg",
    path: (lane) => upTo(lane, isShielding),
    land(path, world, direction) {
      // First, since a blast that it sets off may cost him Yoshi.
      turnInto(RIDING, READY_TO_SPIT, world);
      for (const tile of path) strike(tile, world.mario.kind, world);
      const end = path.at(-1);
      const beyond = end && !isShielding(end) ? end.toward(direction) : undefined;
      if (beyond) smash(beyond, world);
    },
  }),
};

export const RIDING: Effect = {
  ...POWER_UP,
  name: "riding",
  about: "his throw has Yoshi swallow an enemy, and the next spits an egg",
  brings: [READY_TO_SPIT],
  overcomes: [Status.Breakable],
  move: throws(TONGUE, {
    missile: "tongue",
    path(lane) {
      const path = toFirstActor(lane);
      const prey = path.at(-1)?.actor;
      return prey && isSmall(prey) ? path : [];
    },
    land(path, world) {
      const prey = path.at(-1)?.actor;
      turnInto(READY_TO_SPIT, RIDING, world);
      if (prey) new DefeatAction(prey, world.mario.kind).execute(world);
    },
  }),
};

export const INVINCIBLE: Effect = {
  ...POWER_UP,
  name: "invincible",
  grants: [Status.Invincible],
  about: "nothing hurts him, and his throw is a dash that strikes all in his way",
  move: throws(DASH, {
    missile: "dash",
    path(lane, { mario }) {
      const end = lane.findIndex((tile) => isShielding(tile) || !tile.ground.canActorEnter(mario));
      return end < 0 ? lane : lane.slice(0, end);
    },
    land(path, world) {
      const { mario } = world;
      for (const tile of path) {
        strike(tile, mario.kind, world);
        if (!tile.canActorEnter(mario)) return;
        mario.stepTo(tile, world);
        // The ground may have carried him off.
        if (mario.location !== tile) return;
      }
    },
  }),
};
