import type { Edition } from "../game/content/edition";
import { adventure } from "./adventure/adventure";
import { classic } from "./classic/classic";

/** What a world file or a save means if it names none. */
export const USUAL_EDITION: Edition = classic;

export const EDITIONS: readonly Edition[] = [classic, adventure];
