import { readGame } from "../../src/playthrough/game-source";
import { UndoablePlaythrough } from "../../src/playthrough/undoable-playthrough";

const room = (name, more = "") =>
  `[[piece]]\nname = "${name}"\n${more}\nmap = '''\n?.....\n......\n......\n......\n.....?\n'''\n`;

/** A run of empty rooms: a field, a shop, one of two worlds, and the way home. */
export const SHORT_RUN = `edition = "adventure"
name = "Short"
description = "For tests"
[rules]
mario.coins = 30
[shop]
name = "Shop"
wares = 1
badges = 1
badge-price = 25
prices = { fire-flower = 20 }
[[prize]]
label = "a mushroom"
items = ["super-mushroom"]
danger = "busy"
enemies = 1
[[prize]]
label = "a coin"
items = ["coin"]
danger = "quiet"
[[rank]]
about = "plain"
[[rank]]
about = "hard"
haste = 20
markup = 100
rules = { mario = { hp = 2 } }
[[world]]
id = "field"
name = "Field"
shop = true
levels = [{ goals = ["key"], clock = 60 }]
[[world]]
id = "ice"
name = "Ice"
levels = [{ goals = ["flag"], clock = 60 }]
[[world]]
id = "sky"
name = "Sky"
instead = true
levels = [{ goals = ["flag"], clock = 60 }]
[[world]]
id = "home"
name = "Home"
levels = [{ goals = ["escort"], clock = 60 }]
[[piece]]
name = "Counter"
role = "shop"
map = '''
.??.E
mO...
.?..E
'''
${["a", "b", "c", "d", "e", "f"].map((name) => room(name)).join("")}`;

export const runOf = (text, seed = "1", setup = {}) =>
  new UndoablePlaythrough(readGame({ syntax: "run", text, ...setup }, seed), seed);
