import { stepsBetween } from "../../engine/geometry";
import { Family, Status } from "../../game/status";
import { goBeside, toward } from "../navigation";
import type { Goal, Situation } from "../situation";
import { attack, isFairFight } from "./combat";
import { awaitTheForest, buy, fetch } from "./trade";

const MUSHROOM = "super-mushroom";
/** Enough to stand three of Bowser's worst turns, and two full heals on top. */
const BLOWS_TO_STAND = 3;
const SPARES = 2;
/** By this turn, a world that yields no mushrooms has had its chance. */
const PATIENCE = 1500;

function isTooSmall({ mario, bowsersWorst, view: { rules } }: Situation): boolean {
  const enough = BLOWS_TO_STAND * bowsersWorst;
  return mario.maxHp < enough && rules.superMushroom.bonus > 0;
}

export const grow: Goal = (situation) =>
  isTooSmall(situation)
    ? situation.choose(`consume:${MUSHROOM}`, "Bowser hits too hard for a small Mario")
    : undefined;

/** From the ground, from Toad, from a shell, or from a Koopa that has yet to become one. */
export const gatherMushrooms: Goal = (situation) => {
  const { view, mario, enemies } = situation;
  const isSupplied = !isTooSmall(situation) && situation.carried(MUSHROOM) >= SPARES;
  if (isSupplied || view.turn > PATIENCE) return undefined;
  const reason = "mushrooms add HP, and a spare one is a full heal";
  const atHand =
    fetch(situation, MUSHROOM, reason) ??
    buy(situation, MUSHROOM, view.rules.superMushroom.price, reason);
  if (atHand || !mario.hasCapability(Status.BreaksKoopaShell)) return atHand;

  const shells = situation.actors("dormant-koopa");
  const shell = shells.find((near) => stepsBetween(near, mario) === 1);
  const koopas = enemies.filter(
    (enemy) => enemy.family === Family.Koopas && isFairFight(situation, enemy),
  );
  const inShell = "every shell holds a mushroom";
  return (
    (shell ? toward(situation, shell, inShell) : goBeside(situation, shells, inShell)) ??
    attack(situation, koopas, "a beaten Koopa leaves a shell with a mushroom") ??
    awaitTheForest(situation, "mature trees will breed Koopas, whose shells hold mushrooms")
  );
};
