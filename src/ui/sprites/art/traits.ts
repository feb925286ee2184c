/** What is drawn on an enemy for its trait or its shield. Each has a shape of its own. */
export const TRAIT_GEAR = {
  wings: `
    kk............kk
    kwk..........kwk
    kwwk........kwwk
    kwwwk......kwwwk
    kkWwk......kwWkk
    kwwwk......kwwwk
    .kkk........kkk.`,
  helmet: `
    ...kkkkkk...
    ..kwwWWWsk..
    .kwWWWWWssk.
    .kWWWWWsssk.
    kyyyyyyyYYYk
    kkkkkkkkkkkk`,
  // A giant is cut off by its tile, and this plus makes sure that it is not taken for another kind.
  plus: `
    ..kkk..
    ..kyk..
    kkkykkk
    kyyyyyk
    kkkykkk
    ..kyk..
    ..kkk..`,
  bubble: `
    ....BBBBBBBB....
    ..BBAAAAAAAABB..
    .BAA........AAB.
    .BA..........AB.
    BA............AB
    BA............AB
    BA............AB
    BA............AB
    BA............AB
    BA............AB
    BA............AB
    BA............AB
    .BA..........AB.
    .BAA........AAB.
    ..BBAAAAAAAABB..
    ....BBBBBBBB....`,
} as const;
