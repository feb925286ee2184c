/** Each sign has a shape of its own and a dark edge, so it needs no colour and reads on any ground. */
export const SIGNS = {
  hurts: `
    .kk.
    kwwk
    kwwk
    kwwk
    kwwk
    kwwk
    .kk.
    kwwk
    .kk.`,
  // It has the colours of the large sign, since a yellow one is lost on a cape or on Wario.
  smallHurts: `
    RRRRk
    RwwRk
    RwwRk
    RwwRk
    RRRRk
    RwwRk
    RRRRk
    kkkkk`,
  blocked: `
    kkkkkkk
    kwwRwwk
    kwwRwwk
    kwwRwwk
    kwwwwwk
    .kwRwk.
    ..kwk..
    ...k...`,
  corners: `
    kkkkkk....kkkkkk
    kooook....kooook
    koook......koook
    kook........kook
    kok..........kok
    kk............kk
    ................
    ................
    ................
    ................
    kk............kk
    kok..........kok
    kook........kook
    koook......koook
    kooook....kooook
    kkkkkk....kkkkkk`,
  doubt: `
    ..kkkk..
    .kooook.
    kookkook
    .kkkook.
    ..kook..
    ...kk...
    ..kook..
    ...kk...`,
  cursor: `
    aaaaak....kaaaaa
    aAAAAk....kAAAAa
    aAkkkk....kkkkAa
    aAk..........kAa
    aAk..........kAa
    kkk..........kkk
    ................
    ................
    ................
    ................
    kkk..........kkk
    aAk..........kAa
    aAk..........kAa
    aAkkkk....kkkkAa
    aAAAAk....kAAAAa
    aaaaak....kaaaaa`,
  target: `
    akkaakkaakkaakka
    k..............k
    k..............k
    a..............a
    a..............a
    k..............k
    k..............k
    a..............a
    a..............a
    k..............k
    k..............k
    a..............a
    a..............a
    k..............k
    k..............k
    akkaakkaakkaakka`,
  falls: `
    .k........k.
    kwk......kwk
    kwwk....kwwk
    .kwwk..kwwk.
    ..kwwkkwwk..
    ...kwwwwk...
    ...kwwwwk...
    ..kwwkkwwk..
    .kwwk..kwwk.
    kwwk....kwwk
    kwk......kwk
    .k........k.`,
  asleep: `
    kkkkkk
    kwwwwk
    kkkwkk
    kkwkkk
    kwwwwk
    kkkkkk`,
  resting: `
    kkkkk
    kakak
    kakak
    kakak
    kakak
    kkkkk`,
  dazed: `
    ..k..........k..
    .kwk........kwk.
    kwywk......kwywk
    .kwk........kwk.
    ..k..........k..`,
  frozen: `
    kkkkkkkkkkkkkkkk
    kAAAAAAAAAAAAAAk
    kAw..........wAk
    kw............wk
    kA............Ak
    kA............Ak
    kA............Ak
    kA............Ak
    kA............Ak
    kA............Ak
    kA............Ak
    kA............Ak
    kA............Ak
    kAa..........aAk
    kaaaaaaaaaaaaaak
    kkkkkkkkkkkkkkkk`,
  markedBand: `
    yyrryyrryyrryyrr
    yrryyrryyrryyrry`,
  east: `
    kkkkkkk
    kkkykkk
    kkkkykk
    kyyyyyk
    kkkkykk
    kkkykkk
    kkkkkkk`,
  northEast: `
    kkkkkkk
    kkyyyyk
    kkkkyyk
    kkkykyk
    kkykkyk
    kykkkkk
    kkkkkkk`,
};
