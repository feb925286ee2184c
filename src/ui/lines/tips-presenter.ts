import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import type { Coach } from "../coach";
import type { Controls } from "../wording/quest/tips";
import type { Reply } from "./commands";
import { PresenterDecorator, type Presenter } from "./presenter";

const AT_A_PROMPT: Controls = {
  howTo: (key) => `type ${key}`,
  build: "type build",
  step: "A digit steps that way, as on a number pad.",
};

/** Wraps a presenter, and adds a quest's tips to the messages of each turn. */
export class TipsPresenter extends PresenterDecorator {
  constructor(
    inner: Presenter,
    private readonly coach: Coach,
  ) {
    super(inner);
  }

  override frame(game: RecordedPlaythrough, reply: Reply): string {
    const tips = this.coach.tipsAt(game, AT_A_PROMPT);
    return super.frame(game, { ...reply, messages: [...reply.messages, ...tips] });
  }
}
