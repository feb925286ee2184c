import { isShovable, isStompable } from "../../../editions/adventure/rules/roles";
import type { Random } from "../../../engine/random";
import { mustBeDefeated, type Bonus } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { CastMember, Layout } from "./layout";
import { narrow } from "./narrow";
import { isProp } from "./props";
import { settingsOf } from "../file/room-tables";
import type { RoomRequest } from "./rooms";

type Condition = (prey: readonly CastMember[], layout: Layout) => boolean;

const has = ({ kind }: CastMember, ...all: readonly Status[]): boolean =>
  all.every((capability) => kind.prototype.hasCapability(capability));

const fallsToStomp = (member: CastMember): boolean =>
  isStompable(member.kind.prototype) && !member.trait && !has(member, Status.OutlastsStomps);

/** A biter that can break bricks does so by its shell, as a Koopa does. */
const leavesShell = (member: CastMember): boolean =>
  has(member, Status.OnlyBites, Status.BreaksBricks);

/** What a room must hold for a bonus to be earned in it. A bonus that is not listed needs nothing. */
const CONDITIONS: Readonly<Partial<Record<Bonus["name"], Condition>>> = {
  chain(prey) {
    const present = prey.filter(({ wave }) => !wave);
    const soft = present.filter((member) => fallsToStomp(member) && !leavesShell(member));
    return soft.length >= 3 || (present.some(leavesShell) && present.length >= 5);
  },
  shell: (prey) => prey.length >= 3 && prey.some((member) => !member.wave && leavesShell(member)),
  pit: (prey, { hasPit }) =>
    hasPit &&
    prey.filter((it) => isShovable(it.kind.prototype) && !it.trait && !has(it, Status.Flying))
      .length >= 2,
  "no-leap": (_, layout) =>
    layout.hasPit &&
    [Status.Finish, Status.UnlocksHandcuffs, Status.RedCoin]
      .flatMap((capability) => layout.tilesWith(capability))
      .every((tile) => layout.stepsTo(tile) < Infinity),
};

/** Draws a bonus that the room's enemies and ground allow, and if it can, not the last room's. */
export function drawBonus(
  layout: Layout,
  cast: readonly CastMember[],
  { played }: RoomRequest,
  random: Random,
): string | undefined {
  const { piece, goal, quest } = layout;
  const prey = cast.filter(
    ({ kind: { prototype } }) =>
      mustBeDefeated(prototype) && prototype.hasCapability(Status.Bounty) && !isProp(prototype),
  );
  const listed = piece.bonuses ?? settingsOf(goal, quest).bonuses;
  // A piece that names its own bonuses was drawn for them.
  const fitting = listed.filter(
    (name) => piece.bonuses ?? CONDITIONS[name as Bonus["name"]]?.(prey, layout) ?? true,
  );
  return random.pick(narrow(fitting, (name) => name === played.at(-1)?.bonus));
}
