import { DIRECTIONS } from "../../engine/geometry";
import type { Effect } from "../effects";
import { shoveAway } from "../fight/shove";
import { strike } from "../fight/strike";
import type { Tile } from "../kingdom";
import { isShovable, isStrikable } from "../roles/actor-roles";
import { Status } from "../status";
import { badge, invoke } from "./badge";

const hasEnemy = ({ actor }: Tile): boolean => actor?.hasCapability(Status.Hostile) === true;

export const QUAKE: Effect = {
  ...badge("quake", "a plain leap shoves all around its landing"),
  onLanding({ hasStomped }, world) {
    const { location } = world.mario;
    if (hasStomped || !location.neighbours.some(({ actor }) => actor && isShovable(actor))) return;
    invoke(this, world);
    for (const way of DIRECTIONS) shoveAway(location.toward(way)?.actor, way, world);
  },
};

export const PUNT: Effect = {
  ...badge("punt", "what outlasts a stomp is shoved on at once"),
  onLanding({ hasStomped, to: { actor }, direction }, world) {
    if (!hasStomped || !actor || !isShovable(actor)) return;
    invoke(this, world);
    shoveAway(actor, direction, world);
  },
};

export const SKEWER: Effect = {
  ...badge("skewer", "a stomp also strikes whoever stands just beyond"),
  onLanding({ hasStomped, to, direction }, world) {
    const beyond = to.toward(direction);
    if (!hasStomped || !beyond?.actor || !isStrikable(beyond.actor)) return;
    invoke(this, world);
    strike(beyond, world.mario.kind, world);
  },
};

export const BOOTS: Effect = {
  ...badge("boots", "spiked enemies can be stomped"),
  mayStomp: (target) =>
    target.hasCapability(Status.Spiked) &&
    !target.hasCapability(Status.Boss) &&
    isStrikable(target),
};

export const POUNCE: Effect = {
  ...badge("pounce", "a stomp needs no rest from the last leap"),
  grants: [Status.Pounces],
};

export const VAULT: Effect = {
  ...badge("vault", "no rest follows a leap over an enemy"),
  onLanding({ hasStomped, over }, world) {
    if (hasStomped || !over.some(hasEnemy)) return;
    invoke(this, world);
    world.mario.leapIn = 0;
  },
};

export const HOVER: Effect = {
  ...badge("hover", "in the turn of a leap, only a bite can hurt"),
  wards(blow, world) {
    if (blow.type === "attacked" || !world.skirmish.hasLeapt) return false;
    invoke(this, world);
    return true;
  },
};
