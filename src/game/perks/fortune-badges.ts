import { bestow, lift, wornIn, type Effect } from "../effects";
import { Status } from "../status";
import { badge, invoke, strikeAround } from "./badge";
import { FIERY } from "./power-ups";

// The badges that bear on hearts, coins and power-ups. Only what pays joins a chain, so none can be farmed.

const HEALING_CHAIN = 3;
const KINDLING_CHAIN = 2;
const LEAST_RANSOM = 15;

export const HEART: Effect = {
  ...badge("heart", `a chain of ${HEALING_CHAIN} heals a heart`),
  onChain(length, world) {
    const { mario } = world;
    if (length !== HEALING_CHAIN || mario.hp === 0 || mario.heal(1) === 0) return;
    invoke(this, world);
    world.report({ type: "healed", hearts: 1 });
  },
};

export const EMBER: Effect = {
  ...badge("ember", `a chain of ${KINDLING_CHAIN} gives fire, if he has no power-up`),
  brings: [FIERY],
  onChain(length, world) {
    if (length !== KINDLING_CHAIN || wornIn("power-up", world.mario).length > 0) return;
    invoke(this, world);
    bestow(world.mario, FIERY, world);
  },
};

export const BUNKER: Effect = {
  ...badge("bunker", "blasts do no harm"),
  grants: [Status.BlastProof],
};

export const GUARD: Effect = {
  ...badge("guard", "a hit takes the power-up instead of a heart"),
  wards(_blow, world) {
    const [power] = wornIn("power-up", world.mario);
    if (!power) return false;
    invoke(this, world);
    lift(world.mario, power, world);
    return (world.skirmish.isShielded = true);
  },
};

export const RANSOM: Effect = {
  ...badge("ransom", `all his coins, $${LEAST_RANSOM} or more, save his last heart`),
  wards(_blow, world) {
    const { mario, wallet, skirmish } = world;
    const amount = wallet.balanceOf(mario);
    if (mario.hp > 1 || amount < LEAST_RANSOM) return false;
    invoke(this, world);
    world.report({ type: "paid", amount, balance: wallet.pay(mario, amount) });
    return (skirmish.isShielded = true);
  },
};

export const THORN: Effect = {
  ...badge("thorn", "a lost heart strikes every enemy beside him"),
  afterOthers(world) {
    const { mario, skirmish } = world;
    if (skirmish.woundedBy !== undefined) strikeAround(mario.location, mario.kind, this, world);
  },
};

export const MAGNET: Effect = {
  ...badge("magnet", "he takes coins and keys from beside him too"),
  takesFromBeside: true,
  afterChoice(world) {
    const here = world.mario.location;
    for (const tile of here.neighbours) {
      for (const item of tile.items.filter((it) => it.hasCapability(Status.TakenInPassing))) {
        tile.removeItem(item);
        here.addItem(item);
      }
    }
  },
};
