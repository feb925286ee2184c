import { table } from "../../ui/wording/table";
import { readAdventure, worldCards } from "../files/cards";
import { ADVENTURE } from "../files/world-choice";
import { Output } from "../terminal/output";

export async function maps(): Promise<void> {
  const rows = worldCards().map(({ map, description }) => [map, description]);
  const run = [ADVENTURE, `${readAdventure().description}.`];
  await new Output(process.stdout).print(table([...rows, run]));
}
