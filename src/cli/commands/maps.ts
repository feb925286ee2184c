import { table } from "../../ui/wording/table";
import { CATALOG } from "../files/bundled";
import { ADVENTURE } from "../files/world-choice";
import { Output } from "../terminal/output";

export async function maps(): Promise<void> {
  const rows = CATALOG.worlds().map(({ map, description }) => [map, description]);
  const run = [ADVENTURE, `${CATALOG.adventure().description}.`];
  await new Output(process.stdout).print(table([...rows, run]));
}
