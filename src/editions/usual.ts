import type { Edition } from "../game/content/edition";
import { classic } from "./classic/classic";

/** What a world file or a save means if it names none. Unlike the list of all, it sets up no other. */
export const USUAL_EDITION: Edition = classic;
