import type { Edition } from "../game/content/edition";
import { classic } from "./classic/classic";

/** The edition of a world file or a save that names none. */
export const DEFAULT_EDITION: Edition = classic;
