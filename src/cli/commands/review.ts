import type { Display } from "../../app/display";
import { markAssisted } from "../../app/saves/mark-assisted";
import { canReview, Review, type LostHeart } from "../../bot/review";
import { jsonLine } from "../../playthrough/game-file/format";
import { openRecording } from "../../playthrough/game-file/open-recording";
import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { wouldMarkAssisted } from "../../playthrough/scores/points";
import { refuse } from "../../support/input-error";
import { asText } from "../../support/user-text";
import { VERSION } from "../../support/version";
import { isQuit } from "../../ui/lines/commands";
import { ReviewPrompt } from "../../ui/lines/review-prompt";
import { QUIT } from "../../ui/screen/modes/mode";
import { ReviewMode } from "../../ui/screen/modes/review-mode";
import {
  heartText,
  lineSteps,
  MARKED_ASSISTED,
  NO_HEART_LOST,
} from "../../ui/wording/records/review";
import { chooseDisplay, type DisplayFlags } from "../display";
import { gameFileFor } from "../games/game-names";
import { readGameOrScript } from "../games/game-or-script";
import { DiskStorage } from "../storage/disk-storage";
import { Output } from "../terminal/output";
import { practiceStyle } from "../terminal/presenters";
import { showScreen } from "../terminal/side-screen";
import { answerLines } from "../terminal/side-prompt";

export async function reviewGame(name: string, flags: DisplayFlags): Promise<void> {
  const notices: string[] = [];
  const display = chooseDisplay(flags, notices);
  const storage = new DiskStorage(name);
  const file = gameFileFor(name);
  const { game, review } = reviewFile(file, storage, notices);
  if (wouldMarkAssisted("hint", game)) {
    markAssisted(file, storage, "a review");
    notices.push(MARKED_ASSISTED);
  }
  await new Output(process.stderr).print(notices);

  const output = new Output(process.stdout);
  const first = review.hearts.find(({ rescue }) => rescue) ?? review.hearts[0];
  if (display.mode === "json") {
    output.add(review.hearts.map(heartLine).join(""));
    await output.flush();
  } else if (!first) await output.print([NO_HEART_LOST]);
  else if (!display.device.isTerminal) await output.print(report(review));
  else if (display.mode !== "screen") await offerAtPrompt(review, display, output);
  else {
    const mode = new ReviewMode({ review, preferences: display, back: QUIT }, first, notices);
    await showScreen(mode, display);
  }
}

function reviewFile(
  file: string,
  storage: DiskStorage,
  notices: string[],
): { game: RecordedPlaythrough; review: Review } {
  return readGameOrScript(file, storage, ({ recording, notices: ofScript }) => {
    notices.push(...ofScript);
    const { content } = recording.plan;
    if (!canReview(content))
      refuse(`this game has the ${content.edition.name} rules, which have dice and so no review`);
    const { game, driftsAt } = openRecording(recording, VERSION);
    const review = new Review(game).think();
    const turn = review.differsAt ?? driftsAt;
    if (turn !== undefined)
      refuse(`by turn ${turn} the game differs from its recording, so it cannot be reviewed`);
    return { game, review };
  });
}

const heartLine = ({ turn, rescue, gaveUp }: LostHeart): string =>
  jsonLine({
    turn,
    from: rescue?.from ?? null,
    line: rescue?.line ?? null,
    gaveUp: gaveUp || undefined,
  });

/** A pipe cannot ask for a line, so it gets them all. */
const report = (review: Review): string[] =>
  review.hearts.flatMap((heart) => [
    ...heartText(heart, review),
    ...(heart.rescue ? lineSteps(heart.rescue).map((step) => `  ${step}`) : []),
  ]);

function offerAtPrompt(review: Review, display: Display, output: Output): Promise<void> {
  const prompt = new ReviewPrompt(review, practiceStyle(display));
  const help = asText([
    "Type try or line with a heart's number, review for the list, or q to quit.",
  ]);
  const answer = (line: string): string | undefined =>
    isQuit(line) ? undefined : (prompt.take(line) ?? help);
  return answerLines(asText(prompt.list()), answer, output);
}
