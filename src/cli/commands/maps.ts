import { ADVENTURE, QUEST } from "../../playthrough/worlds";
import { table } from "../../ui/wording/table";
import { CATALOG } from "../files/bundled";
import { Output } from "../terminal/output";

export async function maps(): Promise<void> {
  const rows = CATALOG.worlds().map(({ map, description }) => [map, description]);
  const runs = [
    [ADVENTURE, `${CATALOG.adventure().description}.`],
    [QUEST, `${CATALOG.quest().description}.`],
  ];
  await new Output(process.stdout).print(table([...rows, ...runs]));
}
