# Mouths and cheeks for a part called head.
version: 2
palette:
  lips: "#631f35"
  tongue: "#f0708a"
  cheeks: "#f0908a"
  white: "#fffaf0"
inks: {w: white, t: tongue}
categories:
  mouth: {usual: mouth-small, chance: 0.7, random: [mouth-small, mouth-smile, mouth-smirk, mouth-grin]}
  cheeks: {usual: cheeks-rosy, chance: 0.5, random: [cheeks-rosy, cheeks-freckles, cheeks-plain]}
parts:
  small-mouth: {front_of: head, at: [0, -0.52, 0], pixels: [xx], colour: lips, option: mouth-small}
  smile: {front_of: head, at: [0, -0.58, 0], pixels: [x..x, .xx.], colour: lips, option: mouth-smile}
  grin: {front_of: head, at: [0, -0.58, 0], pixels: [xxxx, .tt.], colour: lips, option: mouth-grin, emotes: [happy]}
  smirk: {front_of: head, at: [0, -0.58, 0], pixels: [...x, xxx.], colour: lips, option: mouth-smirk}
  cat-mouth: {front_of: head, at: [0, -0.58, 0], pixels: [x.xx.x, .x..x.], colour: lips, option: mouth-cat}
  fangs: {front_of: head, at: [0, -0.58, 0], pixels: [xxxx, w..w], colour: lips, option: mouth-fangs}
  flat-mouth: {front_of: head, at: [0, -0.66, 0], pixels: [xxxx], colour: lips, option: mouth-flat, emotes: [bruh]}
  frown: {front_of: head, at: [0, -0.58, 0], pixels: [.xx., x..x], colour: lips, option: mouth-frown, emotes: [sad]}
  teeth: {front_of: head, at: [0, -0.58, 0], pixels: [.xxxx., xwwwwx], colour: lips, option: mouth-gritted, emotes: [angry]}
  tongue: {front_of: head, at: [0, -0.66, 0], pixels: [xxxx, .tt., .tt.], colour: lips, option: mouth-tongue, emotes: [silly]}
  pout: {front_of: head, at: [0, -0.58, 0], pixels: [xx, tt], colour: lips, option: mouth-pout, emotes: [pout]}
  open-mouth: {front_of: head, at: [0, -0.66, 0], pixels: [.xx., xxxx, .tt.], colour: lips, option: mouth-open, emotes: [talk]}
  laugh: {front_of: head, at: [0, -0.66, 0], pixels: [xxxxxx, xxxxxx, .xttx.], colour: lips, option: mouth-laughing, emotes: [happy-talk, silly-talk]}
  shout: {front_of: head, at: [0, -0.66, 0], pixels: [.xwwx., xxxxxx, xxttxx], colour: lips, option: mouth-shouting, emotes: [angry-talk]}

  cheek: {front_of: head, at: [0.66, -0.38, 0], size: [2, 1, 1], colour: cheeks, pair: true, dot: true, option: cheeks-rosy}
  plain-cheek: {front_of: head, pixels: [.], colour: cheeks, option: cheeks-plain}
  freckles: {front_of: head, at: [0.62, -0.46, 0], pixels: [x.x, .x.], colour: cheeks, pair: true, option: cheeks-freckles}
  whiskers: {front_of: head, at: [0.9, -0.38, 0], pixels: [xx, .., xx], colour: cheeks, pair: true, option: cheeks-whiskers}
  flush: {front_of: head, at: [0.7, -0.46, 0], pixels: [xxx, xxx], colour: cheeks, pair: true, option: cheeks-flushed, emotes: [pout]}
