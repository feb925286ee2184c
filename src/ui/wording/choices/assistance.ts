import type { Aid } from "../../../playthrough/scores/points";
import type { View } from "../../../playthrough/view";

const AIDS: Readonly<Record<Aid, string>> = { undo: "An undo", hint: "A hint" };

export const aidQuestion = (aid: Aid): string =>
  `${AIDS[aid]} marks this run as assisted, in the scores and in the lines to share. After that, undos and hints ask no more.`;

export const STILL_UNASSISTED = "Nothing was done, and the run is still unassisted.";

export const undoneText = ({ turn }: View): string => `Undone: back to turn ${turn}.`;
