// The words of fresh seeds. They are short and plainly spelt, so that a seed can be passed on aloud.

const words = (text: string): readonly string[] => text.trim().split(/\s+/);

export const ADJECTIVES = words(`
  airy amber bold brave brisk busy calm chief civil clean clear cold cool coral crisp curly
  damp dark deep dizzy dry dusty eager early easy empty epic even fair fancy fast fiery
  fine firm flat foggy fond free fresh full funny fuzzy giant glad good grand great green
  handy happy hardy hasty hazy heavy hot huge icy ideal jolly juicy keen kind large late
  lazy light lofty long loud loyal lucky lunar magic merry mild minty misty mossy muddy neat
  new nice noble odd old pink plump polar proud quick quiet rainy rapid rare ready rich
  ripe rocky rosy round royal rusty safe salty sandy sharp shiny shy silky sly smart snowy
  soft solar spicy steep sunny sweet swift tall tame tidy tiny vast warm wild windy wise
`);

export const NOUNS = words(`
  acorn apple arrow badge barn bean bell berry bird boat bone boot brick brook bush cake
  camel cap cave chair cliff cloak clock cloud coin comet corn crab crow crown cup daisy
  dove drum duck dune eagle egg elm fern field fig fish flag flute fort fox frog
  gate gem goat goose grape hat hawk hill honey horn horse house kite lake lamp leaf
  lemon lime lion mango map maple melon mole moon moth mouse nest nut oak olive onion
  otter owl panda path peach pear pearl piano pie pine pipe plum pond pony raft reef
  ring river road robin rock roof rope rose seal sheep shell ship snail sock spoon star
  stone storm swan tent tiger toast torch tower train tree tulip vine wagon whale wolf zebra
`);
