export const POWER_EMBLEMS = {
  "ember-badge": `
    ...o....
    ...oo...
    ..ooo.o.
    .ooyooo.
    .oyyyoo.
    .oywyyo.
    .oywwyo.
    ..oooo..`,
  "guard-badge": `
    wwwwaaaa
    wwwwaaaa
    wwwwaaaa
    aaaawwww
    aaaawwww
    .aaawww.
    ..aaww..
    ...aw...`,
  "ransom-badge": `
    ...yy...
    .yyyyyy.
    yy.yy...
    .yyyyyy.
    ...yy.yy
    ...yy.yy
    .yyyyyy.
    ...yy...`,
  "mario-talent": `
    ........
    rr....rr
    rrr..rrr
    rrrrrrrr
    rr.rr.rr
    rr....rr
    rr....rr
    ........`,
  "magnet-badge": `
    ww....ww
    ww....ww
    rr....rr
    rr....rr
    rr....rr
    rrr..rrr
    .rrrrrr.
    ..rrrr..`,
  "trident-badge": `
    o..oo..o
    y..yy..y
    y..yy..y
    yy.yy.yy
    .yyyyyy.
    ...yy...
    ...yy...
    ...yy...`,
  "arc-badge": `
    ..yy....
    .y..y.y.
    .y...y.y
    .y.....y
    oo....ww
    ooo..www
    ooo..www
    .o....w.`,
  "frost-badge": `
    ...A....
    .A.A.A..
    ..AAA...
    AAAwAAA.
    ..AAA...
    .A.A.A..
    ...A....
    ........`,
  "gust-badge": `
    ....ww..
    ......w.
    wwwwww..
    ........
    AAAAAAA.
    .......A
    www..AA.
    ........`,
  "quickdraw-badge": `
    wwwwww..
    .w..w...
    ..ww....
    ..ww..o.
    .wyyw.oo
    wwwwwoyo
    .....oyo
    ......o.`,
  "dynamo-badge": `
    ..www...
    .w...w..
    w...y.w.
    w..yy.w.
    ..yyyy..
    ...yy...
    ...y....
    .oooo...`,
  "static-badge": `
    ...ww...
    .wwwwww.
    .w....w.
    .w....w.
    .w....w.
    .wyyyyw.
    .wyyyyw.
    .wwwwww.`,
  "zap-badge": `
    ....yyy.
    ...yyy..
    ..yyy...
    .yyyyyy.
    ...yyy..
    ..yyy...
    ..yy....
    .y......`,
};
