import { Family, Status } from "../game/status";
import type { ItemView } from "../playthrough/tile-view";

/** What the bot looks for in an item. It asks what one does, so it knows a world's own kinds too. */
export type Want = (item: ItemView) => boolean;

const having =
  (capability: Status): Want =>
  (item) =>
    item.hasCapability(capability);

export const KEY = having(Status.UnlocksHandcuffs);
export const WRENCH = having(Status.BreaksKoopaShell);
export const BOTTLE = having(Status.HoldsWater);
export const COIN: Want = ({ family }) => family === Family.Coins;
export const STAR: Want = ({ effect }) => effect?.grants.includes(Status.Invincible) === true;
export const MUSHROOM: Want = (item) => item.hasCapability(Status.Restores) && !STAR(item);
export const GROWTH: Want = ({ bonus = 0 }) => bonus > 0;
