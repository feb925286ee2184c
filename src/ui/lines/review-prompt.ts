import type { LostHeart, Review } from "../../bot/review";
import { asText } from "../../support/user-text";
import { count } from "../wording/names";
import {
  heartText,
  lineSteps,
  NO_HEART_LOST,
  reviewSummary,
  TRY_AGAIN,
} from "../wording/records/review";
import { PracticePrompt, type PracticeStyle } from "./practice-prompt";

const REVIEW_COMMAND = /^(review|try|line|back)\s*(\d{1,9})?$/;

/** Offers a finished review at a line prompt: its list, its lines, and practice on any heart. */
export class ReviewPrompt {
  private practice: PracticePrompt | undefined;
  /** A command without a number means this heart. */
  private heart: LostHeart | undefined;

  constructor(
    private readonly review: Review,
    private readonly style: PracticeStyle,
  ) {
    this.heart = review.lastSavable ?? review.hearts.at(-1);
  }

  /** The lines that follow the ending of a game. */
  offer(): string[] {
    const { review } = this;
    if (review.hearts.length === 0) return [];
    const offers = review.lastSavable ? `try to ${TRY_AGAIN}, line to see how, or ` : "";
    return [reviewSummary(review), `Type ${offers}review for each heart.`];
  }

  list(): string[] {
    const { review } = this;
    if (review.hearts.length === 0) return [NO_HEART_LOST];
    const number = review.lastSavable && review.hearts.indexOf(review.lastSavable) + 1;
    return [
      ...review.hearts.flatMap((heart) => heartText(heart, review)),
      ...(number ? [`Type try ${number} to ${TRY_AGAIN}, or line ${number} to see how.`] : []),
    ];
  }

  /** Returns the text to print, or undefined for a line that is not meant for the review. */
  take(line: string): string | undefined {
    const [, command, number] = REVIEW_COMMAND.exec(line.trim().toLowerCase()) ?? [];
    if (command === undefined) return this.practice?.take(line);
    if (command === "back") return this.leavePractice();
    const { hearts } = this.review;
    if (command === "review" || hearts.length === 0) return asText(this.list());
    const heart = number === undefined ? this.heart : hearts[Number(number) - 1];
    if (!heart)
      return asText([
        `There is no heart ${number ?? ""}: this game lost ${count(hearts.length, "heart")}.`,
      ]);
    this.heart = heart;
    if (command === "line" && heart.rescue) return asText(lineSteps(heart.rescue));
    if (command === "try" && (heart.rescue ?? heart.gaveUp)) return this.startPractice(heart);
    return asText(heartText(heart, this.review));
  }

  private startPractice(heart: LostHeart): string {
    const commands = "Type try to start over, line to see how, or back to leave the practice.";
    this.practice = new PracticePrompt(this.review.attempt(heart), this.style, commands);
    return this.practice.frame();
  }

  private leavePractice(): string {
    if (!this.practice) return asText(["There is no practice to leave."]);
    this.practice = undefined;
    return asText(["The practice is over, and the game is as it was.", ...this.list()]);
  }
}
