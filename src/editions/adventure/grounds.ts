import { kind, type Definition } from "../../game/content/kind";
import { Brick, SheerWall } from "../../game/grounds/barrier";
import { Dirt } from "../../game/grounds/dirt";
import { Exit } from "../../game/grounds/exit";
import { Flag } from "../../game/grounds/flag";
import { OpenFloor } from "../../game/grounds/open-floor";
import { Pipe } from "../../game/grounds/pipe";
import { LavaPit, Pit } from "../../game/grounds/pit";
import { Sign } from "../../game/grounds/sign";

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
