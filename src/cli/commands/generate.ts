import { Output } from "../terminal/output";
import { shellWord } from "../../ui/wording/summary";
import { generateWorld } from "../../worlds/generator/generate";
import { readSeed } from "../../support/seed";
import { bundledPieces } from "../files/world-choice";
import { freshSeed } from "../storage/saved-game";

export async function generate(flags: { readonly seed?: string }): Promise<void> {
  const seed = readSeed(flags.seed ?? freshSeed());
  const { text } = generateWorld(seed, bundledPieces());
  await new Output(process.stdout).print([
    `# mario-cli generate --seed ${shellWord(seed)}`,
    text.trimEnd(),
  ]);
}
