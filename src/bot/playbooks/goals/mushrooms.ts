import { isItemKind } from "../../../game/content/kind";
import { Family, Status } from "../../../game/status";
import type { Goal, Situation } from "../situation";
import { raisesMaxHp, isMushroom } from "../../item-tests";
import { attack, isFairFight } from "./combat";
import { awaitTheForest, buy, fetch } from "./trade";

/** Mario gathers until he can survive this many of Bowser's worst turns and has some spares. */
const BLOWS_TO_SURVIVE = 3;
const SPARE_MUSHROOMS = 2;
/** The bot stops gathering at this turn, since some worlds never yield enough mushrooms. */
const LAST_GATHERING_TURN = 1500;

function isTooSmall({ mario, keyBearersWorstBlow, view }: Situation): boolean {
  const canGrow = view.content.kinds.some(
    (kind) => isItemKind(kind) && raisesMaxHp(kind.prototype),
  );
  return mario.maxHp < BLOWS_TO_SURVIVE * keyBearersWorstBlow && canGrow;
}

export const grow: Goal = (situation) => {
  const decision = situation.use("consume", raisesMaxHp, "too-small");
  return decision && isTooSmall(situation) ? decision : undefined;
};

/** Gets mushrooms from the ground, from Toad, from a shell, or from a Koopa, in that order. */
export const gatherMushrooms: Goal = (situation) => {
  const { view, mario, enemies } = situation;
  const isSupplied =
    !isTooSmall(situation) && situation.countCarried(isMushroom) >= SPARE_MUSHROOMS;
  if (isSupplied || view.turn > LAST_GATHERING_TURN) return undefined;
  const wanted = situation.countCarried(isMushroom) >= SPARE_MUSHROOMS ? raisesMaxHp : isMushroom;
  const atHand = fetch(situation, wanted, "mushrooms") ?? buy(situation, wanted, "mushrooms");
  if (atHand || !mario.hasCapability(Status.BreaksKoopaShell)) return atHand;

  const koopas = enemies.filter(
    (enemy) => enemy.family === Family.Koopas && isFairFight(situation, enemy),
  );
  return (
    attack(situation, situation.actors(Status.Remains), "shell") ??
    attack(situation, koopas, "koopa") ??
    awaitTheForest(situation, "await-koopas")
  );
};
