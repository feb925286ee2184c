export const SHELL_EMBLEMS = {
  "punt-badge": `
    ww......
    ww....gg
    ww...ggg
    ww....gg
    www.....
    wwwww...
    wwwww...
    aaaaa...`,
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
  "husk-badge": `
    ...ww...
    .wwwwww.
    ..wwww..
    ...ww...
    ..yyyy..
    .yyyyyy.
    yyyyyyyy
    wwwwwwww`,
  "shed-badge": `
    .....oo.
    ww..oooo
    ....oooo
    .....oo.
    .yyy....
    yyyyy...
    yyyyy...
    wwwww...`,
  "volley-badge": `
    ....oo..
    o.ooyyo.
    ....oo..
    ........
    ...yyy..
    w.yyyyy.
    ..yyyyy.
    w.wwwww.`,
  "ricochet-badge": `
    w.......
    .w.....s
    ..w....s
    ...w...s
    ....ww.s
    .yy.w..s
    yyyy...s
    wwww...s`,
  "wake-badge": `
    aa......
    ..aa....
    ....yy..
    ...yyyy.
    ...wwww.
    ........
    ..aa....
    aa......`,
};
