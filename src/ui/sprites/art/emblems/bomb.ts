export const BOMB_EMBLEMS = {
  "fuse-badge": `
    .....y.y
    ......o.
    ....cc.y
    ..wwc...
    .wwww...
    wwwwww..
    wwwwww..
    .wwww...`,
  "bunker-badge": `
    ........
    ..wwww..
    .wwwwww.
    wwwwwwww
    wwkkkkww
    wwwwwwww
    wwwwwwww
    gggggggg`,
  "dropper-badge": `
    ..wwww..
    .w....w.
    ......w.
    ..y..www
    .rr...w.
    rrrr....
    rrrr....
    .rr.....`,
  "sapper-badge": `
    .ww.....
    .ww.....
    wwww..y.
    .ww..rr.
    ....rrrr
    oooorrrr
    oooo.rr.
    ........`,
  "powder-badge": `
    .tttttt.
    tnnnnnnt
    tttttttt
    tnrrrrnt
    tnrrrrnt
    tttttttt
    tnnnnnnt
    .tttttt.`,
  "grenade-badge": `
    ...ww.y.
    ..wwww.y
    ..gggg..
    .glglgg.
    .gggggg.
    .glglgg.
    .gggggg.
    ..gggg..`,
  "cluster-badge": `
    .y....y.
    rrr..rrr
    rrr..rrr
    ........
    ....y...
    ..rrrr..
    ..rrrr..
    ..rrrr..`,
  "shockwave-badge": `
    ..wwww..
    .w....w.
    w..rr..w
    w.ryyr.w
    w.ryyr.w
    w..rr..w
    .w....w.
    ..wwww..`,
  "cross-badge": `
    ...oo...
    ...yy...
    ...yy...
    oyywwyyo
    oyywwyyo
    ...yy...
    ...yy...
    ...oo...`,
  "flash-badge": `
    w..ww..w
    .w.ww.w.
    ..wwww..
    wwwyywww
    wwwyywww
    ..wwww..
    .w.ww.w.
    w..ww..w`,
};
