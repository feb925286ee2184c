import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { atLeast, interleavedMedians, type Figure } from "./figures";
import { ENV, TEMP_FOLDER } from "./installed-game";

const stepsASecond = (reading: "frames" | "nothing") => (): number => {
  const args = ["bench/library-steps.mjs", join(TEMP_FOLDER, "package/dist/library.js"), reading];
  const printed = execFileSync(process.execPath, args, { env: ENV, encoding: "utf8" });
  return (JSON.parse(printed) as { rate: number }).rate;
};

export async function* measureLibrary(): AsyncGenerator<Figure> {
  const [whole = NaN, bare = NaN] = await interleavedMedians(3, [
    stepsASecond("frames"),
    stepsASecond("nothing"),
  ]);
  yield atLeast("Library steps a second, with a frame each", whole, 30_000, "");
  yield atLeast("Library steps a second, with no frame read", bare, 50_000, "");
}
