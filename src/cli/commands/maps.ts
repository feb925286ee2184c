import { Output } from "../terminal/output";
import { MAPS } from "../files/bundled";
import { chooseWorld, RANDOM } from "../files/world-choice";

export async function maps(): Promise<void> {
  const bundled = MAPS.names().map(
    (name) => [name, chooseWorld(MAPS.pathOf(name)).forSeed("").plan.description] as const,
  );
  const rows = [...bundled, [RANDOM, "A new world for every seed."] as const];
  await new Output(process.stdout).print(
    rows.map(([name, description]) => `${name.padEnd(8)} ${description}`),
  );
}
