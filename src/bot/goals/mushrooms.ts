import { isItemKind } from "../../game/content/kind";
import { Family, Status } from "../../game/status";
import type { Goal, Situation } from "../situation";
import { raisesMaxHp, isMushroom } from "../wants";
import { attack, isFairFight } from "./combat";
import { awaitTheForest, buy, fetch } from "./trade";

/** Enough to stand three of Bowser's worst turns, and two full heals on top. */
const BLOWS_TO_SURVIVE = 3;
const SPARE_MUSHROOMS = 2;
/** By this turn, a world that yields no mushrooms has had its chance. */
const LAST_GATHERING_TURN = 1500;

function isTooSmall({ mario, keyBearersWorstBlow: bowsersWorst, view }: Situation): boolean {
  const canGrow = view.content.kinds.some((kind) => isItemKind(kind) && raisesMaxHp(kind.specimen));
  return mario.maxHp < BLOWS_TO_SURVIVE * bowsersWorst && canGrow;
}

export const grow: Goal = (situation) => {
  const decision = situation.use("consume", raisesMaxHp, "too-small");
  return decision && isTooSmall(situation) ? decision : undefined;
};

/** From the ground, from Toad, from a shell, or from a Koopa that has yet to become one. */
export const gatherMushrooms: Goal = (situation) => {
  const { view, mario, enemies } = situation;
  const isSupplied =
    !isTooSmall(situation) && situation.countCarried(isMushroom) >= SPARE_MUSHROOMS;
  if (isSupplied || view.turn > LAST_GATHERING_TURN) return undefined;
  const want = situation.countCarried(isMushroom) >= SPARE_MUSHROOMS ? raisesMaxHp : isMushroom;
  const atHand = fetch(situation, want, "mushrooms") ?? buy(situation, want, "mushrooms");
  if (atHand || !mario.hasCapability(Status.BreaksKoopaShell)) return atHand;

  const koopas = enemies.filter(
    (enemy) => enemy.family === Family.Koopas && isFairFight(situation, enemy),
  );
  return (
    attack(situation, situation.actors(Status.Pushable), "shell") ??
    attack(situation, koopas, "koopa") ??
    awaitTheForest(situation, "await-koopas")
  );
};
