import { defineBadge, reportBadge } from "../badge";

const CHAIN_LENGTH = 3;

// `onChain` counts no bred enemy, so this badge cannot be farmed.
export const heartBadge = defineBadge({
  name: "heart",
  family: "stomp",
  letter: "l",
  about: `a chain of ${CHAIN_LENGTH} heals a heart`,
  onChain(length, world) {
    const { mario } = world;
    if (length !== CHAIN_LENGTH || mario.hp === 0 || mario.heal(1) === 0) return;
    reportBadge(this, world);
    world.report({ type: "healed", hearts: 1 });
  },
});
