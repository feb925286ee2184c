import { kind, type Definition } from "../../game/content/kind";
import { Dirt } from "../../game/grounds/dirt";
import { Pipe } from "../../game/grounds/pipe";
import { Brick, SheerWall } from "../../game/grounds/sheer/barrier";
import { Exit } from "../../game/grounds/sheer/exit";
import { Flag } from "../../game/grounds/sheer/flag";
import { OpenFloor } from "../../game/grounds/sheer/open-floor";
import { LavaPit, Pit } from "../../game/grounds/sheer/pit";
import { Sign } from "../../game/grounds/sign";
import { Coin } from "../../game/items/coin";
import { FireFlower } from "../../game/items/fire-flower";
import { HandcuffKeys } from "../../game/items/handcuff-keys";
import { SuperMushroom } from "../../game/items/super-mushroom";
import { FIERY } from "../../game/perks/power-ups";
import { Status } from "../../game/status";

const mushroom = kind(SuperMushroom, {
  numbers: { price: 10, heal: 1 },
  fit: ({ heal }) => ({ about: `heals ${heal} ${heal === 1 ? "heart" : "hearts"}`, bonus: 0 }),
});

const flower = kind(FireFlower, {
  numbers: { price: 20 },
  extras: { heal: 0 },
  fit: () => ({ about: "throw fire, which strikes the first in its lane", effect: FIERY }),
});

export const ADVENTURE_STOCK: readonly Definition[] = [mushroom, flower];

export const ADVENTURE_ITEMS: readonly Definition[] = [
  kind(Coin, {
    table: "coins",
    numbers: { value: 1 },
    fit: ({ value }) => ({ about: Coin.worth(value), capabilities: [Status.TakenInPassing] }),
  }),
  kind(HandcuffKeys, {
    fit: () => ({ about: "step on it to take it", capabilities: [Status.TakenInPassing] }),
  }),
  mushroom,
  flower,
];

const BOTTOMLESS = "leap over it; what is shoved in is gone, unless it flies";

export const ADVENTURE_GROUNDS: readonly Definition[] = [
  kind(Dirt, { fit: () => ({ about: "anyone walks on it" }) }),
  kind(OpenFloor, { fit: () => ({ about: "anyone walks on it" }) }),
  kind(Flag, { fit: () => ({ about: "step on it once no key is left" }) }),
  kind(Exit, { fit: () => ({ about: "step on it once the level's goal is met" }) }),
  kind(Pit, { fit: () => ({ about: BOTTOMLESS }) }),
  kind(LavaPit, { fit: () => ({ about: BOTTOMLESS }) }),
  kind(Brick, { fit: () => ({ about: "leap over it; a shell or a blast breaks it" }) }),
  kind(SheerWall, { fit: () => ({ about: "too high to leap over" }) }),
  kind(Pipe, { fit: () => ({ about: "walk on, then warp" }) }),
  kind(Sign, { fit: () => ({ about: "step on it to read it" }) }),
];
