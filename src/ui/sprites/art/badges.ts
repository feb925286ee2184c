/** A badge is this medal with an emblem on it. */
export const MEDAL = {
  blank: `
    .....kkkkkk.....
    ...kkyyyyyykk...
    ..kyyVVVVVVyyk..
    .kyVVVVVVVVVVyk.
    .kyVVVVVVVVVVyk.
    kyVVVVVVVVVVVVyk
    kyVVVVVVVVVVVVyk
    kyVVVVVVVVVVVVyk
    kYVVVVVVVVVVVVYk
    kYVVVVVVVVVVVVYk
    kYVVVVVVVVVVVVYk
    .kYVVVVVVVVVVYk.
    .kYVVVVVVVVVVYk.
    ..kYYVVVVVVYYk..
    ...kkYYYYYYkk...
    .....kkkkkk.....`,
};

/** Each is 8 by 8, and goes by its badge's kind. */
export const EMBLEMS = {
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
  "punt-badge": `
    ww......
    ww....gg
    ww...ggg
    ww....gg
    www.....
    wwwww...
    wwwww...
    aaaaa...`,
  "quake-badge": `
    ...ww...
    ...ww...
    .wwwwww.
    ..wwww..
    y..ww..y
    .y....y.
    ........
    oooooooo`,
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
  "splash-badge": `
    ...aa...
    a..aa..a
    .a....a.
    ........
    ..gggg..
    .gggggg.
    .wwwwww.
    ..wwww..`,
  "boomerang-badge": `
    .wwwwwoo
    wwwwwwoo
    www.....
    ww......
    ww......
    ww......
    oo......
    oo......`,
  "fuse-badge": `
    .....y.y
    ......o.
    ....cc.y
    ..wwc...
    .wwww...
    wwwwww..
    wwwwww..
    .wwww...`,
  "tempo-badge": `
    ...www..
    ...wwww.
    ...w..ww
    ...w...w
    ...w....
    .www....
    wwww....
    .ww.....`,
  "heart-badge": `
    ........
    .pp..pp.
    pwppppwp
    pppppppp
    pppppppp
    .pppppp.
    ..pppp..
    ...pp...`,
  "ember-badge": `
    ...o....
    ...oo...
    ..ooo.o.
    .ooyooo.
    .oyyyoo.
    .oywyyo.
    .oywwyo.
    ..oooo..`,
  "bunker-badge": `
    ........
    ..wwww..
    .wwwwww.
    wwwwwwww
    wwkkkkww
    wwwwwwww
    wwwwwwww
    gggggggg`,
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
  "thorn-badge": `
    ...ll..w
    w..llww.
    .wwll...
    ...ll...
    ...ll..w
    w..llww.
    .wwll...
    ...ll...`,
  "mario-talent": `
    ........
    rr....rr
    rrr..rrr
    rrrrrrrr
    rr.rr.rr
    rr....rr
    rr....rr
    ........`,
  "luigi-talent": `
    .ll.....
    .ll.....
    .ll.....
    .ll.....
    .ll.....
    .ll.....
    .llllll.
    .llllll.`,
  "wario-talent": `
    ........
    yy....yy
    yy....yy
    yy.yy.yy
    yyyyyyyy
    yyy..yyy
    yy....yy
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
};
