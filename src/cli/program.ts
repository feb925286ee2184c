import { Command, Option } from "commander";
import { STRATEGY_NAMES, USUAL_DEPTH } from "../bot/names";
import { gradeOfMap } from "../playthrough/puzzle-grades";
import { refuse } from "../support/input-error";
import { LIMITS } from "../support/limits";
import { printable, unknown } from "../support/user-text";
import type { DemoFlags } from "./commands/demo";
import type { GenerateFlags } from "./commands/generate";
import type { HomeFlags } from "./commands/home";
import type { PlayFlags } from "./commands/play";
import type { PuzzlesFlags } from "./commands/puzzles";
import type { ReplayFlags } from "./commands/replay";
import type { ResumeFlags } from "./commands/resume";
import type { SavesFlags } from "./commands/saves";
import type { ScoresFlags } from "./commands/scores";
import type { SimulateFlags } from "./commands/simulate";
import type { SolveFlags } from "./commands/solve";
import type { WebFlags } from "./commands/web";
import type { DisplayFlags } from "./display";
import { MAPS, PUZZLES } from "./files/bundled";
import {
  hero,
  json,
  level,
  noSave,
  rank,
  theme,
  withDisplayOptions,
  withGameOptions,
  withLookOptions,
  withPlayOptions,
  withUsualOptions,
} from "./options";

/** Each command's code is loaded only when it runs, which keeps the start short. */
export function buildProgram(): Command {
  const program = new Command("mario-cli")
    .description("A Mario roguelike for the terminal. Without a command, it starts a game.")
    .configureOutput({ outputError: (text, write) => write(`mario-cli: ${oneMessage(text)}\n`) })
    .helpOption("-h, --help", "show this help")
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride();

  program
    .command("resume [file]")
    .description(
      "go on with a game, or from the end of a script; without a file, the latest unfinished one",
    )
    .option("--recover", "if the file is damaged, go on in a copy of its good part")
    .action(async (file: string | undefined, flags: ResumeFlags) =>
      (await import("./commands/resume")).resume(file, flags),
    );
  withGameOptions(program.command("quest"), "play today's quest")
    .description("play a run of short rooms, with a build that grows between them")
    .action(async (flags: PlayFlags) => (await import("./commands/play")).playRun("quest", flags));
  withGameOptions(program.command("adventure"), "play today's run")
    .description("play the first run, of 16 long levels")
    .action(async (flags: PlayFlags) =>
      (await import("./commands/play")).playRun("adventure", flags),
    );
  program.commands.forEach(withDisplayOptions);

  withLookOptions(
    program
      .command("home")
      .description("open the menu of games, saves, scores and settings; in a game it is Tab")
      .addOption(noSave()),
  ).action(async (flags: HomeFlags) => (await import("./commands/home")).home(flags));

  program
    .command("web [file]")
    .description("play in a browser; the page can open on a world, a pack's folder or a game")
    .option("--out <file>", "only write the page, as one file to keep or to send")
    .action(async (file: string | undefined, flags: WebFlags) =>
      (await import("./commands/web")).web(file, flags),
    );

  program
    .command("saves")
    .description("list saved games, or remove some")
    .option("--remove <ids...>", "remove these games")
    .option("--remove-finished", "remove every game that is over; the scores stay")
    .addOption(json("the list").conflicts(["remove", "removeFinished"]))
    .action(async (flags: SavesFlags) => (await import("./commands/saves")).saves(flags));

  withLookOptions(
    program
      .command("replay <file>")
      .description("watch a game or a script, check it, or turn it into a script or an asciicast")
      .option("--verify", "play it again and compare every checksum")
      .addOption(
        new Option(
          "--map <name|file>",
          "verify it, and that it was played on this very world",
        ).implies({ verify: true }),
      )
      .addOption(
        new Option("--script", "print it as a script that expects its end").conflicts([
          "verify",
          "cast",
          "playFrom",
        ]),
      )
      .option("--cast <out>", "write an asciicast v2 file")
      .addOption(
        new Option(
          "--play-from <turn>",
          "play on from that turn, as practice with no score; this marks an unfinished run as assisted",
        ).conflicts(["verify", "cast"]),
      ),
  ).action(async (file: string, flags: ReplayFlags) =>
    (await import("./commands/replay")).replay(file, flags),
  );

  withLookOptions(
    program
      .command("review <file>")
      .description(
        "find the turn that could have saved each lost heart, and try it again; this marks an unfinished run as assisted",
      )
      .addOption(json("the hearts").conflicts(["plain", "screenReader"])),
  ).action(async (file: string, flags: DisplayFlags) =>
    (await import("./commands/review")).reviewGame(file, flags),
  );

  program
    .command("demo [scripts...]")
    .description("play scripts, by name or file, and check what they expect")
    .option("--quiet", "print one line for each script that passes")
    .option("--junit <file>", "also write a JUnit XML report")
    .addOption(theme())
    .action(async (names: string[], flags: DemoFlags) =>
      (await import("./commands/demo")).demo(names, flags),
    );

  program
    .command("simulate")
    .description("let the bot play")
    .option("--seeds <list>", "the seeds to play, such as 1..10,42,pear", "1..100")
    .option("--map <name|file>", "the world", "classic")
    .addOption(
      new Option(
        "--strategy <name>",
        "how to play (default: wrench, or planner where there are no dice)",
      ).choices(STRATEGY_NAMES),
    )
    .addOption(
      new Option("--bot <file>", "play with the default export of your own module").conflicts([
        "strategy",
        "depth",
        "prefer",
      ]),
    )
    .option("--depth <n>", `the turns that the planner looks ahead (default: ${USUAL_DEPTH})`)
    .option("--prefer <family>", "in a quest, the badges that the planner picks, or none")
    .option("--jobs <n>", "threads to play on (default: one for each core)")
    .option("--record <dir>", "leave a script of each game there")
    .addOption(hero())
    .addOption(rank())
    .addOption(level())
    .addOption(json("each game's result"))
    .action(async (flags: SimulateFlags) => (await import("./commands/simulate")).simulate(flags));

  program
    .command("check <files...>")
    .description("check worlds, runs and quests, or folders of puzzles")
    .action(async (files: string[]) => (await import("./commands/check")).check(files));

  withLookOptions(
    program
      .command("make <file>")
      .description("make a puzzle: play and solve its file anew each time you save it"),
  ).action(async (file: string, flags: DisplayFlags) =>
    (await import("./commands/make")).make(file, flags),
  );

  program
    .command("solve <name|file>")
    .description("print a shortest script that wins an adventure world unhurt")
    .option("--states <n>", `give up past so many states (default: ${LIMITS.solverStates})`)
    .option("--seed <text>", "which generated puzzle, for a name such as puzzle-easy (default: 1)")
    .action(async (name: string, flags: SolveFlags) =>
      (await import("./commands/solve")).solveWorld(name, flags),
    );

  program
    .command("generate")
    .description("print a generated world as a world file")
    .option("--seed <text>", "the seed (default: a fresh one)")
    .option("--map <name|file>", "what to generate: random, or a run such as quest")
    .addOption(
      new Option("--puzzle <grade>", "print a puzzle: easy, medium or hard").conflicts("map"),
    )
    .option("--level <n>", "which level of a run (default: 1)")
    .addOption(hero())
    .addOption(rank())
    .action(async (flags: GenerateFlags) => (await import("./commands/generate")).generate(flags));

  program
    .command("maps")
    .description("list the bundled worlds")
    .action(async () => (await import("./commands/maps")).maps());

  program
    .command("puzzles [folder]")
    .description("list the puzzles, or those of a folder, with par and your best")
    .addOption(json("them"))
    .action(async (folder: string | undefined, flags: PuzzlesFlags) =>
      (await import("./commands/puzzles")).puzzles(folder, flags),
    );

  program
    .command("scores")
    .description("list finished games, best first")
    .option("--feats", "list the quest's feats, earned or not")
    .addOption(
      new Option("--bests", "list the best quest of each hero and rank").conflicts("feats"),
    )
    .addOption(json("them"))
    .action(async (flags: ScoresFlags) => (await import("./commands/scores")).scores(flags));

  program.commands.forEach(withUsualOptions);
  return withUsualOptions(withDisplayOptions(withPlayOptions(program)))
    .addHelpText(
      "after",
      "\nNew here? Try: mario-cli --map tutorial\nFor stomps and shells: mario-cli quest\nFor a menu of everything: mario-cli home",
    )
    .allowExcessArguments()
    .hook("preSubcommand", passOptionsToCommand)
    .action(async (flags: PlayFlags) => {
      const [word] = program.args;
      if (word && (MAPS.find(word) ?? PUZZLES.find(word) ?? gradeOfMap(word)))
        refuse(`${word} is a world; play it with --map ${word}`);
      if (word !== undefined)
        refuse(
          unknown(
            "command",
            word,
            program.commands.map((command) => command.name()),
          ),
        );
      await (await import("./commands/play")).play(flags);
    });
}

/** A flag typed before a command counts for that command, and is never silently dropped. */
function passOptionsToCommand(program: Command, command: Command): void {
  for (const option of program.options) {
    const name = option.attributeName();
    if (program.getOptionValueSource(name) !== "cli") continue;
    if (!command.options.some(({ long }) => long === option.long))
      refuse(`${command.name()} takes no ${option.long ?? name}`);
    command.setOptionValueWithSource(name, program.getOptionValue(name), "cli");
  }
}

function oneMessage(text: string): string {
  return printable(
    text
      .replace(/^error: /, "")
      .trim()
      .replaceAll("\n", " "),
  );
}
