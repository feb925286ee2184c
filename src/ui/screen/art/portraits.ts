import { drawn } from "./drawn";

/** The bosses, by kind. Each is at most 22 by 6. */
export const PORTRAITS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "boom-boom": drawn(String.raw`
 (##)    .---.    (##)
  \ \   ( \ / )   / /
   \ \__( o o )__/ /
    \___ \VVV/ ___/
        (=====)
       _/ / \ \_
`),
    "king-bob-omb": drawn(String.raw`
        \^^^^^/
      .-'-----'-.
     /   0   0   \
 O--( ~~~~/^\~~~~ )--O
     \           /
     _'-._____.-'_
`),
    "chill-bully": drawn(String.raw`
          /\
      .--/__\--.
     /  \    /  \
    |   (o)(o)   |
     \          /
    __'-.____.-'__
`),
    lakithunder: drawn(String.raw`
         .---.
        ( O-O )
     .--'\_=_/'--.
   (    \     /    )
    '--.__o_o__.--'
       /_  /_  /_
`),
    "king-boo": drawn(String.raw`
        \^^^^/
      .-'----'-.
     /  \    /  \
   <|   (o)(o)   |>
    |  \VVVVVV/   \_
     '-.__\_/____.-'
`),
    bowser: drawn(String.raw`
   /\   \\|||//   /\
   \ \.-'     '-./ /
    \  \\_   _//  /
    (   (o) (o)   )
   (  .-' . . '-.  )
    '-\V\/VVV\/V/-'
`),
  }),
);
