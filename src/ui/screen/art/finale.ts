import { drawn } from "./drawn";

export const THE_END = drawn(String.raw`
___ _  _ ___    ___ _  _ __  
 |  |__| |_     |_  |\ | | \ 
 |  |  | |__    |__ | \| |_/ 
`);

export const CASTLE = drawn(String.raw`
        |>
 |>    /^\    |>
/^\  |"'-'"|  /^\
| |__|  O  |__| |
|  ^   .-.   ^  |
|______| |______|
`);

export const HERO = drawn(String.raw`
  _n__
\(^w^)
  |H|\
 _/ \_
`);

export const PEACH = drawn(String.raw`
  vVv
((^.^))
 /)_(\
 /___\
`);

/** A firework, from its first spark to its full spread. */
export const BURSTS = [
  ["", "  .", ""],
  ["", "  *", ""],
  ["  .", " -*-", "  '"],
  [String.raw`\ | /`, "- * -", "/ | \\"],
];
