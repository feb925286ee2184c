import type { View } from "../../../playthrough/view";
import { uiOf } from "../../editions/ui-of";
import { badgeTitle } from "../events/perks";
import { capitalised, withHeroName } from "../names";
import {
  badgesText,
  carriedText,
  chainText,
  clockText,
  itemText,
  statusText,
  tally,
} from "./stats";

/** Gives Mario's state in one line. */
export function stateText(view: View): string {
  const { mario, coins } = view;
  const { wording } = uiOf(view.content);
  const carried = carriedText(view);
  return [
    `${capitalised(wording.healthUnit)} ${mario.hp}/${mario.maxHp}`,
    `Coins $${coins}`,
    ...wording.abilities(view),
    ...(view.chain > 0 ? [chainText(view)] : []),
    ...clockText(view),
    ...mario.statuses.map(statusText),
    ...badgesText(view),
    ...(carried.length > 0 ? [`Carrying ${carried.join(", ")}`] : []),
  ].join(" | ");
}

export function inventoryText(view: View): string[] {
  const lines = tally(
    view.inventory,
    (item) => `${itemText(item)}: ${withHeroName(item.appearance.about, view.content)}.`,
  );
  const powers = view.mario.statuses.filter(({ effect }) => effect.slot);
  const wealth = [`$${view.coins}`, ...uiOf(view.content).wording.strength(view)];
  const { name, about } = view.mario.appearance;
  const { talent } = view.mario;
  return [
    ...(view.content.player.perks ? [`${name}: ${about}.`] : []),
    ...(talent ? [`Talent: ${talent.about}.`] : []),
    `${name} has ${wealth.join(", and ")}.`,
    ...(lines.length > 0 ? lines : ["He carries nothing."]),
    ...powers.map(({ effect }) => `He is ${effect.name}: ${effect.about}.`),
    ...view.mario.badges.map(({ name, about }) => `${badgeTitle(name)}: ${about}.`),
  ];
}
