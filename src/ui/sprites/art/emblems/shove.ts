export const SHOVE_EMBLEMS = {
  "quake-badge": `
    ...ww...
    ...ww...
    .wwwwww.
    ..wwww..
    y..ww..y
    .y....y.
    ........
    oooooooo`,
  "domino-badge": `
    ........
    w..w..ww
    w..w..ww
    .w..w.ww
    .w..w.ww
    ..w..www
    ........
    oooooooo`,
  "crush-badge": `
    w......w
    w......w
    w.y..y.w
    wwyyyyww
    wwyyyyww
    w.y..y.w
    w......w
    w......w`,
  "tempo-badge": `
    ...www..
    ...wwww.
    ...w..ww
    ...w...w
    ...w....
    .www....
    wwww....
    .ww.....`,
  "thorn-badge": `
    ...ll..w
    w..llww.
    .wwll...
    ...ll...
    ...ll..w
    w..llww.
    .wwll...
    ...ll...`,
  "wario-talent": `
    ........
    yy....yy
    yy....yy
    yy.yy.yy
    yyyyyyyy
    yyy..yyy
    yy....yy
    ........`,
  "launch-badge": `
    ........
    ww......
    ....ooo.
    www.oooo
    www.oooo
    ....ooo.
    ww......
    ........`,
  "billiard-badge": `
    ......y.
    ...y....
    .ww.yrr.
    wwwwrrrr
    wwwwrrrr
    .ww.yrr.
    ...y....
    ......y.`,
  "fan-badge": `
    ....www.
    .....ww.
    ...w..w.
    ww....w.
    wwwwwwww
    ...w..w.
    .....ww.
    ....www.`,
  "ram-badge": `
    ........
    ...w..oo
    ...ww.oo
    wwwwwwoo
    wwwwwwoo
    ...ww.oo
    ...w..oo
    ........`,
};
