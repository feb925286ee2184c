import type { SavedGame } from "../../app/saves/saved-game";
import type { Session } from "../../app/session";
import type { MenuStack } from "../../ui/home/menu-stack";
import { JsonPresenter } from "../../ui/json/json-presenter";
import { NavigationPresenter, type NavigationCommand } from "../../ui/lines/navigation-presenter";
import { menuText, runMenuCommand } from "../../ui/lines/home-lines";
import type { Presenter } from "../../ui/lines/presenter";
import { PuzzlePresenter } from "../../ui/lines/puzzle-presenter";
import { TipsPresenter } from "../../ui/lines/tips-presenter";
import { hasMenus } from "../display";
import { makeWithProgress } from "../solving";
import { playByLines } from "./line-game";
import { streamLines } from "./line-sources";
import { Output } from "./output";
import { practiceStyle, wordsPresenter } from "./presenters";
import { Prompt } from "./prompt";

/** Saves the game just before printing, so that lines which arrive together cost one write. */
class SavingOutput extends Output {
  saved: SavedGame | undefined;

  override flush(): Promise<void> {
    this.saved?.flush();
    return super.flush();
  }
}

/** Shows a session line by line, until it ends or the settings ask for the full screen. */
export class LineFrontEnd {
  private readonly output = new SavingOutput(process.stdout);

  constructor(
    private readonly session: Session,
    private readonly errors: Output,
  ) {}

  async run(): Promise<void> {
    const { session } = this;
    if (!hasMenus(session.display)) return session.saved && this.playOne(session.saved);
    const prompt = new Prompt();
    try {
      for (let continues = true; continues && session.display.mode !== "screen";) {
        makeWithProgress(session.pending?.task);
        session.pending?.start();
        const { menus, saved } = session;
        if (menus) continues = await this.askInMenu(menus, prompt);
        else continues = saved !== undefined && (await this.playAtPrompt(saved, prompt));
      }
    } finally {
      await prompt.close();
    }
  }

  /** Plays a single game for a pipe or a program, with no menus. */
  private playOne(saved: SavedGame): Promise<void> {
    const { output, errors } = this;
    const { display } = this.session;
    saved.isBatching = true;
    output.saved = saved;
    return playByLines(saved.game, presenterFor(saved, this.session), {
      input: streamLines(process.stdin),
      output,
      errors,
      isInteractive: display.device.isTerminal,
      warnsOfCorners: display.mode === "json" || display.settings.corners,
      practice: display.mode === "json" ? undefined : practiceStyle(display),
      notices: this.session.notices,
    });
  }

  /** Plays a game at the prompt, and returns whether the session continues. */
  private async playAtPrompt(saved: SavedGame, prompt: Prompt): Promise<boolean> {
    const { session, output, errors } = this;
    const { game } = saved;
    const sequel = session.catalog.sequelTo(game);
    const taught = new TipsPresenter(presenterFor(saved, session), session.coach);
    const presenter = new NavigationPresenter(taught, sequel !== undefined);
    const taken: { way?: NavigationCommand | undefined } = {};
    const input = prompt.until((line) => {
      taken.way = presenter.commands(game).find((way) => way === line.trim().toLowerCase());
      return taken.way !== undefined;
    });
    const { notices } = session;
    const channels = { input, output, errors, notices, isInteractive: true, outlivesGame: true };
    const warnsOfCorners = session.display.settings.corners;
    const practice = practiceStyle(session.display);
    await playByLines(game, presenter, { ...channels, warnsOfCorners, practice });
    if (taken.way === "next" && sequel) makeWithProgress(session.catalog.prepareNext(sequel));
    if (taken.way === "home") session.openMenu();
    else if (taken.way) session.startAfter(game, taken.way === "next" ? sequel : undefined);
    return taken.way !== undefined;
  }

  /** Shows a menu and takes one choice, and returns whether the session continues. */
  private async askInMenu(menus: MenuStack, prompt: Prompt): Promise<boolean> {
    const isSpoken = this.session.display.mode === "screen-reader";
    await this.output.print(
      menuText(menus, isSpoken ? Infinity : process.stdout.columns || Infinity),
    );
    let line = await prompt.line();
    while (line?.trim() === "" && !menus.menu.question) line = await prompt.line();
    return line !== undefined && !this.output.isClosed && !runMenuCommand(line, menus);
  }
}

function presenterFor({ game }: SavedGame, { display, catalog }: Session): Presenter {
  if (display.mode === "json") return new JsonPresenter();
  const words = wordsPresenter(display);
  return game.plan.par === undefined
    ? words
    : new PuzzlePresenter(words, game, catalog.sequelTo(game));
}
