export const STOMP_EMBLEMS = {
  "vault-badge": `
    ..www...
    .w...w..
    w.....w.
    w...wwww
    w....ww.
    ..oo....
    .oooo...
    .oooo...`,
  "skewer-badge": `
    ...ww...
    ..wwww..
    .wwwwww.
    ...ww...
    .oowwoo.
    .oowwoo.
    ...ww...
    ...ww...`,
  "boots-badge": `
    .wwww...
    .aaaa...
    .wwww...
    .wwwww..
    .wwwwwww
    .wwwwwww
    .o..o..o
    ooooooo.`,
  "pounce-badge": `
    w......w
    ww....ww
    .ww..ww.
    ..wwww..
    y......y
    yy....yy
    .yy..yy.
    ..yyyy..`,
  "hover-badge": `
    ......ww
    ...wwwww
    .wwwwww.
    wwwaaa..
    wwwwww..
    wwaa....
    www.....
    w.......`,
  "heart-badge": `
    ........
    .pp..pp.
    pwppppwp
    pppppppp
    pppppppp
    .pppppp.
    ..pppp..
    ...pp...`,
  "luigi-talent": `
    .ll.....
    .ll.....
    .ll.....
    .ll.....
    .ll.....
    .ll.....
    .llllll.
    .llllll.`,
  "trample-badge": `
    ..www...
    .w...w..
    w.....w.
    w..y..ww
    ..yyy...
    ........
    .oooooo.
    oooooooo`,
  "tremor-badge": `
    ...ww...
    ...ww...
    ..wwww..
    y..ww..y
    yy....yy
    y......y
    ..oooo..
    .oooooo.`,
  "meteor-badge": `
    y..y....
    .y.yy...
    ..yyoo..
    yyyowwo.
    .yowwwwo
    ..owwwwo
    ...owwo.
    ....oo..`,
  "encore-badge": `
    ........
    .ww..yy.
    w..wy..y
    w..wy..y
    w..w...y
    w..w.yyy
    w..w..y.
    ........`,
  "lasso-badge": `
    ..tttt..
    .t....t.
    t..oo..t
    t..oo..t
    .t....t.
    ..tttt..
    ..t.....
    tt......`,
};
