import { isItemKind } from "../../game/content/kind";
import { Family, Status } from "../../game/status";
import type { Goal, Situation } from "../situation";
import { GROWTH, MUSHROOM } from "../wants";
import { attack, isFairFight } from "./combat";
import { awaitTheForest, buy, fetch } from "./trade";

/** Enough to stand three of Bowser's worst turns, and two full heals on top. */
const BLOWS_TO_STAND = 3;
const SPARES = 2;
/** By this turn, a world that yields no mushrooms has had its chance. */
const PATIENCE = 1500;

function isTooSmall({ mario, bowsersWorst, view }: Situation): boolean {
  const canGrow = view.content.kinds.some((kind) => isItemKind(kind) && GROWTH(kind.specimen));
  return mario.maxHp < BLOWS_TO_STAND * bowsersWorst && canGrow;
}

export const grow: Goal = (situation) => {
  const decision = situation.use("consume", GROWTH, "too-small");
  return decision && isTooSmall(situation) ? decision : undefined;
};

/** From the ground, from Toad, from a shell, or from a Koopa that has yet to become one. */
export const gatherMushrooms: Goal = (situation) => {
  const { view, mario, enemies } = situation;
  const isSupplied = !isTooSmall(situation) && situation.carried(MUSHROOM) >= SPARES;
  if (isSupplied || view.turn > PATIENCE) return undefined;
  const want = situation.carried(MUSHROOM) >= SPARES ? GROWTH : MUSHROOM;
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
