import { SHORTCUTS, type Keymap } from "../keys/keymap";
import type { GameContext } from "./game-context";

/** The words of the modes that tell what to press. An empty one is left unsaid. */
interface Prompts {
  readonly aim: string;
  readonly anyway: string;
  readonly stuck: string;
  readonly redo: string;
  /** This opens the sentence "... to jump for it". */
  readonly jump: string;
  readonly nextCoin: string;
  readonly fillUp: string;
  readonly nextOfSeveral: (name: string, key: string) => string;
  /** Names the key of the choice that a hint advises. */
  readonly hintKey: (key: string) => string;
}

const byKeys = ({ show }: Keymap): Prompts => ({
  aim: "Press a direction, or click a tile.",
  anyway: "Press Enter to do it anyway, or choose something else.",
  stuck: `Enter tries again, and ${show("z")} undoes a turn.`,
  redo: `${show(SHORTCUTS.redo)} redoes it.`,
  jump: `Press ${show(SHORTCUTS.repeat)}`,
  nextCoin: `Press ${show(SHORTCUTS.repeat)} for the next coin.`,
  fillUp: `Press ${show(SHORTCUTS["fill-up"])} to fill the bottle to the brim.`,
  nextOfSeveral: (name, key) => `Enter travels to this ${name}, and ${key} shows the next.`,
  hintKey: show,
});

/** A finger has only the buttons, and the pad's digits are the only keys that it sees. */
const BY_TOUCH: Prompts = {
  aim: "Tap a marked tile or a direction twice.",
  anyway: "Do it anyway, or choose something else.",
  stuck: "Try again, or undo a turn.",
  redo: "",
  jump: "Tap that way on the pad",
  nextCoin: "For the next coin, tap travel.",
  fillUp: "",
  nextOfSeveral: (name) => `Travel to this ${name}, or tap its button for the next.`,
  hintKey: (key) => (/^\d$/.test(key) ? key : ""),
};

export const promptsOf = ({ controls, keymap }: GameContext): Prompts =>
  controls ? BY_TOUCH : byKeys(keymap);
