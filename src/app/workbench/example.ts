/** What `make` writes into a file that does not exist yet. */
export const EXAMPLE = `# Edit this file and save it, and "mario-cli make" shows the change.
#   m Mario   g Goomba   K Koopa   S Spiny   o Bob-omb
#   . floor   # wall     = brick   : pit     > flag, for goal = "flag"
edition = "adventure"
name = "My Puzzle"
description = "A Spiny cannot be stomped, but a shell gets it."
goal = "clear"

[rules]
mario.hp = 1

[[zone]]
map = '''
#########
#..:....#
#m.K...S#
#..:....#
#########
'''
`;
