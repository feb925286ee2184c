import { ruleTable } from "./rules";

/** A power-up is used up by so many throws; with 0, never. */
export const THROW_COUNT = ruleTable("power-up", { throws: 0 });
