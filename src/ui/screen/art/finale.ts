import { artRows } from "./art-rows";

export const THE_END = artRows(String.raw`
___ _  _ ___    ___ _  _ __  
 |  |__| |_     |_  |\ | | \ 
 |  |  | |__    |__ | \| |_/ 
`);

export const CASTLE = artRows(String.raw`
        |>
 |>    /^\    |>
/^\  |"'-'"|  /^\
| |__|  O  |__| |
|  ^   .-.   ^  |
|______| |______|
`);

export const HERO = artRows(String.raw`
  _n__
\(^w^)
  |H|\
 _/ \_
`);

export const PEACH = artRows(String.raw`
  vVv
((^.^))
 /)_(\
 /___\
`);

/** The stages of a firework, from its first spark to its full spread. */
export const FIREWORK_STAGES = [
  ["", "  .", ""],
  ["", "  *", ""],
  ["  .", " -*-", "  '"],
  [String.raw`\ | /`, "- * -", "/ | \\"],
];
