# Eyes, brows and glasses for a part called head. A pair is written as its left one, which is on the right of the picture.
version: 2
palette:
  eyes: ["#2a2040", "#1f3570", "#174a34", "#47200f", "#4f1d63"]
  brows: "#4a3038"
  frames: ["#5a3a4a", "#c9922f", "#d9433f", "#3f6fd0"]
  glass: "#d6f1ff"
  white: "#fffaf0"
  dark: "#2a2040"
  heart: "#e8455f"
inks: {w: white, k: dark, g: glass, f: frames}
categories:
  eyes: {usual: eyes-round, chance: 0.8, random: [eyes-round, eyes-bright, eyes-wide, eyes-lashes, eyes-dots, eyes-cat, eyes-stern]}
  brows: {chance: 0.45, random: [brows-thin, brows-thick, brows-raised]}
  glasses: {chance: 0.12, random: [glasses-round, glasses-square, glasses-shades]}
parts:
  eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [xx, xx, xx], colour: eyes, pair: true, option: eyes-round}
  bright-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [kkk, xxw, xxw], colour: eyes, pair: true, option: eyes-bright}
  wide-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [wxx, xxx, xxx], colour: eyes, pair: true, option: eyes-wide}
  lashed-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [.kkk, .xxw, .xx.], colour: eyes, pair: true, option: eyes-lashes}
  dot-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [.., xx, xx], colour: eyes, pair: true, option: eyes-dots}
  cat-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [.kkk, wxxw, .xx.], colour: eyes, pair: true, option: eyes-cat}
  stern-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [...., xxxx, .xx.], colour: eyes, pair: true, option: eyes-stern, emotes: [bruh]}
  shut-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [...., ...., xxxx], colour: eyes, pair: true, option: eyes-shut, emotes: [blink]}
  smiling-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [.xx., x..x, x..x], colour: eyes, pair: true, option: eyes-smiling, emotes: [happy]}
  sleepy-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [...., x..x, .xx.], colour: eyes, pair: true, option: eyes-sleepy, emotes: [tired]}
  tearful-eye: {front_of: head, at: [0.44, -0.2, 0], pixels: [...., .xx., .xxg, ...g, ...g], colour: eyes, pair: true, option: eyes-tearful, emotes: [sad]}
  fierce-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [..., xxw, xxw], colour: eyes, pair: true, option: eyes-fierce, emotes: [angry]}
  squeezed-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [..xx, xx.., ..xx], colour: eyes, pair: true, option: eyes-squeezed, emotes: [silly]}
  pleading-eye: {front_of: head, at: [0.44, -0.06, 0], pixels: [xwx, xxx, xxw], colour: eyes, pair: true, option: eyes-pleading, emotes: [pout]}
  heart-eye: {front_of: head, at: [0.48, -0.06, 0], pixels: [xx.xx, .xxx., ..x..], colour: heart, pair: true, option: eyes-hearts}

  thin-brow: {front_of: head, at: [0.44, 0.36, 0], pixels: [xxx], colour: brows, pair: true, option: brows-thin}
  thick-brow: {front_of: head, at: [0.44, 0.44, 0], pixels: [xxx., xxxx], colour: brows, pair: true, option: brows-thick}
  raised-brow: {front_of: head, at: [0.44, 0.44, 0], pixels: [.xx., x..x], colour: brows, pair: true, option: brows-raised}
  angry-brow: {front_of: head, at: [0.44, 0.16, 0], pixels: [..xx, xx..], colour: brows, pair: true, option: brows-angry, emotes: [angry]}
  worried-brow: {front_of: head, at: [0.44, 0.3, 0], pixels: [xx.., ..xx], colour: brows, pair: true, option: brows-worried, emotes: [sad, pout]}

  round-lens: {front_of: head, at: [0.44, -0.06, 0], pixels: [.xxxx., xg...x, x....x, x....x, .xxxx.], colour: frames, pair: true, option: glasses-round}
  round-bridge: {front_of: head, at: [0, 0.06, 0], pixels: [xx], colour: frames, option: glasses-round}
  square-lens: {front_of: head, at: [0.44, -0.06, 0], pixels: [xxxxxx, xg...x, x....x, x....x, xxxxxx], colour: frames, pair: true, option: glasses-square}
  square-bridge: {front_of: head, at: [0, 0.06, 0], pixels: [xx], colour: frames, option: glasses-square}
  shade: {front_of: head, at: [0.44, -0.06, 0], pixels: [xxxxxx, xxgxxx, .xxxx.], colour: dark, pair: true, option: glasses-shades}
  shade-bridge: {front_of: head, at: [0, 0.06, 0], pixels: [xx], colour: dark, option: glasses-shades}
  monocle: {front_of: head, at: [0.44, -0.2, 0], pixels: [.xxxx., xg...x, x....x, x....x, .xxxxx, .....x, .....x], colour: frames, option: glasses-monocle}
  patch: {front_of: head, at: [0.44, -0.06, 0], pixels: [xxxx, xxxx, xxxx, xxxx, .xx.], colour: dark, option: glasses-eyepatch}
  patch-string: {inside: head, paint: {y: [0.3, 0.45]}, colour: dark, option: glasses-eyepatch}
  mask: {inside: head, paint: {y: [-0.18, 0.45]}, colour: frames, option: glasses-mask}
