import type { GoalName } from "../../game/objectives";
import type { PickOption, RoomSummary } from "../../game/picks";
import type { View } from "../../playthrough/view";
import { capitalised } from "../wording/names";
import { powerUpOf } from "../wording/quest/build";
import { goalAbout, goalName } from "../wording/quest/goal-rules";

/** A trait or a goal that the player has met. */
export interface MetRule {
  readonly sort: "trait" | "goal";
  readonly kind: string;
  readonly name: string;
  readonly about: string;
}

/** Finds what a view shows besides the kinds on its map: all that is on offer, traits and goals. */
export function questMeetings(view: View): { kinds: string[]; rules: MetRule[] } {
  const options = view.pick?.options ?? [];
  const rooms = options.flatMap((option) => (option.type === "room" ? option.room : []));
  const traitNames = [
    ...view.actors.flatMap(({ traits }) => traits),
    ...rooms.flatMap(({ enemies }) => enemies.map(({ trait }) => trait)),
  ];
  const traits = (view.content.edition.traits ?? []).filter(({ name }) =>
    traitNames.includes(name),
  );
  const goals: GoalName[] = rooms.map(({ goal }) => goal);
  if (view.objective && !view.pick) goals.push(view.objective.kind);
  return {
    kinds: [...options.flatMap(itemsIn), ...rooms.flatMap(enemiesIn), ...powerUpsOf(view)],
    rules: [
      ...traits.map(({ name, about }): MetRule => ({
        sort: "trait",
        kind: name,
        name: capitalised(name),
        about,
      })),
      ...goals.map((goal): MetRule => ({
        sort: "goal",
        kind: goal,
        name: goalName(goal),
        about: goalAbout(goal),
      })),
    ],
  };
}

const enemiesIn = ({ enemies }: RoomSummary): string[] => enemies.map(({ id }) => id);

function itemsIn(option: PickOption): string[] {
  if ("badge" in option) return [option.badge.id];
  if ("powerUp" in option) return [option.powerUp.id];
  return option.type === "room" && option.reward.type === "power-up"
    ? [option.reward.powerUp.id]
    : [];
}

/** A quest hands Mario his power-up's effect, so the item itself is never in his hands. */
function powerUpsOf(view: View): string[] {
  const powerUp = view.level?.quest && powerUpOf(view);
  return powerUp ? [powerUp.id] : [];
}
