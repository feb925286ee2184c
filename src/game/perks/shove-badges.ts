import type { Effect } from "../effects";
import { refer } from "../events";
import { isShell, isSmall, sendOff } from "../fight/shove";
import { strike } from "../fight/strike";
import type { GameActor } from "../kingdom";
import { isExplosive, isShovable } from "../roles/actor-roles";
import { Status } from "../status";
import { isSolid } from "../world/tiles";
import { badge, invoke, strikeAround } from "./badge";

export const DOMINO: Effect = {
  ...badge("domino", "a shove carries through a whole row"),
  beforeShove(target, direction, world) {
    const behind = ({ location }: GameActor): GameActor | undefined =>
      location.toward(direction)?.actor;
    const row: GameActor[] = [];
    for (let next = behind(target); next && isShovable(next); next = behind(next)) row.push(next);
    // A shell needs no room made for it.
    if (row.length === 0 || isShell(target)) return;
    invoke(this, world);
    for (const actor of row.reverse()) sendOff(actor, direction, world);
  },
};

export const CRUSH: Effect = {
  ...badge("crush", "a shove with no room behind it is a strike"),
  afterShove({ target, direction, from, end }, world) {
    if (end !== from || !target.isOnMap || isShell(target) || !isSmall(target)) return;
    const behind = from.toward(direction);
    if (behind && !behind.actor && !isSolid(behind)) return;
    invoke(this, world);
    strike(from, world.mario.kind, world);
  },
};

export const BOOMERANG: Effect = {
  ...badge("boomerang", "a shoved shell comes back to where it lay"),
  afterShove({ target, from, end }, world) {
    if (!isShell(target) || !target.isOnMap || end === from || !from.canActorEnter(target)) return;
    invoke(this, world);
    target.moveTo(from);
    world.report({ type: "returned", actor: refer(target), x: from.x, y: from.y });
  },
};

export const SPLASH: Effect = {
  ...badge("splash", "a shell strikes enemies beside where it stops"),
  afterShove({ target, end }, world) {
    if (isShell(target) && end) strikeAround(end, target.kind, this, world);
  },
};

export const FUSE: Effect = {
  ...badge("fuse", "a shoved bomb goes off as soon as it stops"),
  afterShove({ target }, world) {
    if (!target.isOnMap || !isExplosive(target) || target.hasCapability(Status.Boss)) return;
    invoke(this, world);
    target.explode(world);
  },
};

export const TEMPO: Effect = {
  ...badge("tempo", "no enemy acts after a shove that defeats one"),
  afterShove({ defeatsBefore }, world) {
    const { skirmish, standing } = world;
    if (standing.enemiesDefeated === defeatsBefore || skirmish.isStopped) return;
    invoke(this, world);
    skirmish.isStopped = true;
  },
};
