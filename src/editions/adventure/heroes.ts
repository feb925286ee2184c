import { MARIO, type Edition } from "../../game/content/edition";
import { BACK_KICK, BARGE, RECOIL } from "../../game/perks/heroes";

export const ADVENTURE_HEROES: Edition["heroes"] = [
  MARIO,
  {
    name: "luigi",
    appearance: {
      name: "Luigi",
      about: "you; whoever he leaps over is kicked back, and his shove sends him a tile back too",
    },
    perks: [BACK_KICK, RECOIL],
  },
  {
    name: "wario",
    appearance: {
      name: "Wario",
      about: "you; he follows his shove into the tile that it clears, and it breaks bricks",
    },
    perks: [BARGE],
  },
];
