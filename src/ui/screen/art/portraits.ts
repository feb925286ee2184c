import { artRows } from "./art-rows";

/** The portrait of each kind of boss. Each is at most 22 columns by 6 rows. */
export const PORTRAITS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "boom-boom": artRows(String.raw`
 (##)    .---.    (##)
  \ \   ( \ / )   / /
   \ \__( o o )__/ /
    \___ \VVV/ ___/
        (=====)
       _/ / \ \_
`),
    "king-bob-omb": artRows(String.raw`
        \^^^^^/
      .-'-----'-.
     /   0   0   \
 O--( ~~~~/^\~~~~ )--O
     \           /
     _'-._____.-'_
`),
    "raging-boom-boom": artRows(String.raw`
 (##)  ^ .---. ^  (##)
= \ \   ( \_/ )   / /
== \ \__( > < )__/ /
=== \___ \VVV/ ___/
  ==   <(=====)>
      __/ /  \ \_
`),
    "big-bob-omb": artRows(String.raw`
        \^^^^^/     ,*
      .-'-----'-.  (@)
     /  \0   0/  \  O
 O--( ~~~~/^\~~~~ )-'
     \    ===    /
     _'-._____.-'_
`),
    "chill-bully": artRows(String.raw`
          /\
      .--/__\--.
     /  \    /  \
    |   (o)(o)   |
     \          /
    __'-.____.-'__
`),
    lakithunder: artRows(String.raw`
         .---.
        ( O-O )
     .--'\_=_/'--.
   (    \     /    )
    '--.__o_o__.--'
       /_  /_  /_
`),
    "king-boo": artRows(String.raw`
        \^^^^/
      .-'----'-.
     /  \    /  \
   <|   (o)(o)   |>
    |  \VVVVVV/   \_
     '-.__\_/____.-'
`),
    bowser: artRows(String.raw`
   /\   \\|||//   /\
   \ \.-'     '-./ /
    \  \\_   _//  /
    (   (o) (o)   )
   (  .-' . . '-.  )
    '-\V\/VVV\/V/-'
`),
  }),
);
