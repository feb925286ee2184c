import { defineBadge, reportBadge } from "../badge";

const MIN_RANSOM = 15;

export const ransomBadge = defineBadge({
  name: "ransom",
  family: "power",
  letter: "1",
  about: `all his coins, $${MIN_RANSOM} or more, save his last heart`,
  blocksDamage(_blow, world) {
    const { mario, wallet } = world;
    const amount = wallet.balanceOf(mario);
    if (mario.hp > 1 || amount < MIN_RANSOM) return false;
    reportBadge(this, world);
    world.report({ type: "paid", amount, balance: wallet.pay(mario, amount) });
    world.turnState.hasBlockedHit = true;
    return true;
  },
});
