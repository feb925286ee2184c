import type { Edition } from "../game/content/edition";
import { adventure } from "./adventure/adventure";
import { classic } from "./classic/classic";

export const EDITIONS: readonly Edition[] = [classic, adventure];
