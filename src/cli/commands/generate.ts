import { Output } from "../terminal/output";
import { shellOption } from "../../ui/wording/shell";
import { generateWorld } from "../../worlds/generator/generate";
import { readSeed } from "../../support/seed";
import { bundledPieces } from "../files/world-choice";
import { freshSeed } from "../storage/library";

export async function generate(flags: { readonly seed?: string }): Promise<void> {
  const seed = readSeed(flags.seed ?? freshSeed());
  const { text } = generateWorld(seed, bundledPieces());
  await new Output(process.stdout).print([
    `# mario-cli generate ${shellOption("--seed", seed)}`,
    text.trimEnd(),
  ]);
}
