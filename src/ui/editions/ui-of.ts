import type { Content } from "../../game/content/content";
import type { Edition } from "../../game/content/edition";
import { adventureUi } from "./adventure";
import { classicUi } from "./classic";
import type { EditionUi } from "./edition-ui";

const EDITION_UIS: Readonly<Record<Edition["ui"], EditionUi>> = {
  classic: classicUi,
  adventure: adventureUi,
};

/** Gives the front end's parts for a game. No other code in src/ui asks which edition it shows. */
export const uiOf = ({ edition }: Pick<Content, "edition">): EditionUi => EDITION_UIS[edition.ui];
