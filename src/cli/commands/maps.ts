import { worldCards } from "../files/cards";
import { Output } from "../terminal/output";

export async function maps(): Promise<void> {
  await new Output(process.stdout).print(
    worldCards().map(({ map, description }) => `${map.padEnd(8)} ${description}`),
  );
}
