import * as v from "valibot";
import { lastView } from "../../playthrough/game-file/open-recording";
import type { View } from "../../playthrough/view";
import { InputError } from "../../support/input-error";
import { VERSION } from "../../support/version";
import type { Save } from "../../ui/wording/records/saves";
import { tryStorage, type Storage, type StoredGame } from "../storage";
import { headerOf, summaryOf, type GameSummary } from "./game-summary";
import { parseGame } from "./read-game";
import { ListedHeader, type SaveIndex } from "./save-index";

type Details = Partial<Pick<Save, "place" | "quest" | "fault">>;

/** A row of the list. What the index lacks and is slow to read is read when it is first asked for. */
export class LazySave implements Save {
  readonly path: string;
  readonly isLinked: boolean;
  readonly outcome: Save["outcome"];
  readonly turn: number;
  readonly playedAt: number;
  private readonly summary: Partial<GameSummary> | undefined;
  private firstLine: Pick<Save, "header"> | undefined;
  private cachedDetails: Details | undefined;

  constructor(
    readonly id: string,
    readonly isOpen: boolean,
    private readonly game: StoredGame,
    private readonly storage: Storage,
    private readonly index: SaveIndex,
  ) {
    const known = index.get(game);
    const summary = (this.summary = known ?? summaryOf(game));
    this.firstLine = this.cachedDetails = known;
    this.path = game.path;
    this.isLinked = game.isLinked;
    this.outcome = summary?.outcome;
    this.turn = summary?.turn ?? 1;
    this.playedAt = summary?.playedAt ?? 0;
  }

  get header(): Save["header"] {
    return (this.firstLine ??= { header: this.readHeader() }).header;
  }

  get place(): string | undefined {
    return this.details.place;
  }

  get quest(): Save["quest"] {
    return this.details.quest;
  }

  get fault(): string | undefined {
    return this.details.fault;
  }

  /** A fault may pass without a change to the file, so only a sound game joins the index. */
  private get details(): Details {
    if (this.cachedDetails) return this.cachedDetails;
    const details = (this.cachedDetails = this.readDetails());
    const { header, outcome, turn, playedAt } = this;
    if (header && details.fault === undefined)
      this.index.add(this.game, { header, outcome, turn, playedAt, ...details });
    return details;
  }

  private readHeader(): Save["header"] {
    const header = this.summary && tryStorage(() => headerOf(this.game));
    return header && v.parse(ListedHeader, header);
  }

  private readDetails(): Details {
    if (this.outcome) return {};
    try {
      return parseGame(this.path, this.storage.readGame(this.path), ({ recording }) =>
        detailsOf(lastView(recording, VERSION)),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { fault: error.message };
    }
  }
}

function detailsOf({ level, zone, mario }: View): Details {
  const quest = level?.quest && {
    stop: level.number,
    stops: level.trail.flat().at(-1)?.levels.at(-1)?.number ?? level.number,
    badges: mario.badges.map(({ name }) => name),
  };
  return { place: level?.name ?? zone, quest };
}
