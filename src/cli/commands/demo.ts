import { Playthrough } from "../../playthrough/playthrough";
import { runScript } from "../../playthrough/script/run-script";
import { describeFault, InputError, refuse } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { asText, printable, unknown } from "../../support/user-text";
import type { Palette } from "../../ui/colour/palette";
import { FailureScene } from "../../ui/plain/failure-scene";
import { plainFrame } from "../../ui/plain/plain-frame";
import { scriptFailureText } from "../../ui/wording/choices/refusals";
import { lastTurn } from "../../ui/wording/events/messages";
import { count } from "../../ui/wording/names";
import { paletteFor, type DisplayFlags } from "../display";
import { EXIT } from "../exit-status";
import { DEMOS, isUnknownName } from "../files/bundled";
import { JunitReport, type TestCase } from "../files/junit";
import { readScript, type ScriptFile } from "../files/script-file";
import { readText } from "../files/text-file";
import { expandWildcards } from "../files/wildcards";
import { Output } from "../terminal/output";

export interface DemoFlags extends DisplayFlags {
  readonly quiet?: boolean;
  readonly junit?: string;
}

interface Demo extends ScriptFile {
  readonly name: string;
}

export async function demo(names: readonly string[], flags: DemoFlags): Promise<void> {
  const report = flags.junit === undefined ? undefined : new JunitReport(flags.junit);
  // Every script is read first, so that a bad file is reported before any game is printed.
  const demos =
    names.length > 0
      ? expandWildcards(names).map((name) => load(name, findDemo, report))
      : DEMOS.names().map((name) => load(name, () => DEMOS.pathOf(name), report));
  const output = new Output(process.stdout);
  const palette = flags.quiet ? undefined : paletteFor(flags);
  const results: TestCase[] = [];
  for (const one of demos) results.push(await run(one, output, palette));
  report?.write(results);
  const failed = results.filter(({ problem }) => problem).length;
  if (failed > 0) process.exitCode = EXIT.checkFailed;
  await output.print([`${demos.length - failed} passed, ${failed} failed`]);
}

function findDemo(name: string): string {
  return (
    DEMOS.find(name) ?? (isUnknownName(name) ? refuse(unknown("demo", name, DEMOS.names())) : name)
  );
}

/** A script that cannot be read goes into the report too, or CI would show an older run's results. */
function load(name: string, find: (name: string) => string, report?: JunitReport): Demo {
  try {
    const path = find(name);
    return { name, ...readScript(path, readText(path, LIMITS.fileBytes)) };
  } catch (error) {
    if (error instanceof InputError) {
      const { message, fault, file = name } = error;
      const problem = { type: "error", message, line: fault.line, details: [] } as const;
      report?.write([{ name, file, seconds: 0, problem }]);
    }
    throw error;
  }
}

/** Without a palette, only the result is printed. */
async function run(
  { name, path, script, plan }: Demo,
  output: Output,
  palette?: Palette,
): Promise<TestCase> {
  const started = performance.now();
  const game = new Playthrough(plan, script.seed);
  const scene = new FailureScene(game);
  const show = (heading: string): void => {
    if (!palette || output.isClosed) return;
    output.add(
      asText([printable(heading), ...plainFrame(game, { messages: lastTurn(game) }, palette)]),
    );
  };
  show(`=== ${name}`);
  const turns = runScript(script, game, lastTurn);
  let step = turns.next();
  for (; !step.done; step = turns.next()) {
    scene.note(step.value);
    show(`> ${step.value.choice}`);
    if (output.isFull) await output.flush();
  }
  const result = { name, file: path, seconds: (performance.now() - started) / 1000 };
  if (!step.value) {
    await output.print([printable(`ok   ${name} (${count(game.turnsTaken, "turn")})`)]);
    return result;
  }
  const { line } = step.value;
  const message = describeFault({ line, message: scriptFailureText(step.value, game) }, path);
  const details = scene.lines();
  const shown = [`${name}, seed ${script.seed}:`, ...details].map((text) => `     ${text}`);
  await output.print([...shown, `FAIL ${message}`].map((text) => printable(text).trimEnd()));
  return { ...result, problem: { type: "failure", message, line, details } };
}
