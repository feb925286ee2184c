import { Family, Status } from "../game/status";
import type { ItemView } from "../playthrough/tile-view";

/** Picks out items by what they do, so that the bot also knows a world's own kinds. */
export type ItemTest = (item: ItemView) => boolean;

const having =
  (capability: Status): ItemTest =>
  (item) =>
    item.hasCapability(capability);

export const isKey = having(Status.UnlocksHandcuffs);
export const isWrench = having(Status.BreaksKoopaShell);
export const isBottle = having(Status.HoldsWater);
export const isCoin: ItemTest = ({ family }) => family === Family.Coins;
export const isStar: ItemTest = ({ effect }) => effect?.grants.includes(Status.Invincible) === true;
export const isMushroom: ItemTest = (item) => item.hasCapability(Status.Restores) && !isStar(item);
export const raisesMaxHp: ItemTest = ({ bonus = 0 }) => bonus > 0;
