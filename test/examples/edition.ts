import { classic } from "../../src/editions/classic/classic";
import type { Edition } from "../../src/game/content/edition";
import { boulder } from "./boulder";
import { feather } from "./feather";
import { lakitu } from "./lakitu";

/** Classic, with the three kinds that docs/architecture.md shows how to add. */
export const extended: Edition = {
  ...classic,
  name: "extended",
  kinds: [...classic.kinds, lakitu, feather, boulder],
};
