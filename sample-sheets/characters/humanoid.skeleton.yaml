# x is the character's left, y is up and z is forward. A unit is a pixel of a 48-pixel cell.
version: 2
include: [hair, eyes, mouths, hats, ears, clothes, gear]
# A slot's first colour is its default, and Random picks among them all.
palette:
  skin: ["#f6c9a0", "#e3a678", "#b97a52", "#86523a", "#ffe0c4", "#9ccf8a"]
  hair: ["#7a4630", "#f2b84a", "#d9583b", "#3a3350", "#e8e6f0", "#e87fae", "#4fa8c9", "#ee8a3a"]
  top: ["#4a86d9", "#d9504e", "#54a866", "#8a5fc9", "#f0b64a", "#3fb0ad", "#e9e4d8", "#e87fae"]
  bottom: ["#4a4a70", "#6b4a3a", "#39605c", "#70405a", "#4a6fb0"]
  leather: ["#7a4a32", "#4d3a44", "#a06a3c"]
  accent: ["#d9433f", "#3f6fd0", "#7f4fc0", "#3d9a62", "#ee8a3a", "#5a449e"]
  metal: ["#b8c4d6", "#e6bf5c", "#7d86a3"]
shape:
  height: [0.7, 1.3]
  bulk: [0.8, 1.4]
  legs: [0.7, 1.4]
  arms: [0.8, 1.3]
  head: [0.8, 1.15]
outfits:
  knight: [hat-helmet, armour-plate, armour-tabard, pauldrons, legs-greaves, back-cape, weapon-sword, weapon-spear, shield, shield-tall]
  raider: [hat-viking, armour-leather, pauldrons-spiked, legs-high-boots, belt, weapon-axe, weapon-hammer, shield-round]
  wizard: [hat-wizard, hat-hood, robe-wizard, weapon-staff, weapon-wand, weapon-broom]
  monk: [robe-monk, hold-book, hold-lantern]
  ranger: [hat-hood, hat-beret, armour-leather, legs-high-boots, back-quiver, hold-bow]
  elf: [ears-elf, top-waistcoat, legs-high-boots, belt, back-cape, weapon-dagger]
  royal: [hat-crown, robe-gown, robe-long-coat, scarf-pendant]
  pirate: [hat-pirate, hat-bandana, top-striped, belt-sash, legs-high-boots, legs-bare-feet, weapon-sword, weapon-dagger]
  farmer: [hat-straw, top-overalls, legs-bare-feet, legs-high-boots, hold-flower]
  cook: [hat-chef, top-apron]
  gentry: [hat-top, top-suit, top-waistcoat, scarf-bow-tie]
  traveller: [hat-beanie, hat-cap, scarf, back-pack, legs-high-boots, hold-torch, hold-lantern]
  town: [top-t-shirt, top-tank, top-striped, legs-shorts, legs-trainers, legs-socks]
  dancer: [hat-bow, top-tank, skirt, skirt-frilly, skirt-kilt, legs-socks]
  cat: [ears-cat, tail-cat, tail-fox, mouth-cat, cheeks-whiskers, top-t-shirt, top-overalls]
  rabbit: [ears-rabbit, ears-bear, tail-rabbit, top-waistcoat, top-overalls]
  fairy: [ears-elf, wings-fairy, wings-feathered, skirt-frilly, weapon-wand]
  imp: [horns-small, horns-bull, horns-ram, wings-bat, tail-imp, tail-lizard, mouth-fangs, top-tank, belt]
parts:
  torso: {centre: [0, 0, 0], size: [10, 10, 7], round: 1, colour: top, grow: [bulk, height, bulk]}
  head: {stack_on: torso, sink: 1, size: [18, 14, 14], round: 3, colour: skin, soft: true, grow: [head, head, head]}
  leg: {hang_under: torso, at: [0.6, 0, 0], sink: 1, size: [4, 6, 4], colour: bottom, grow: [bulk, legs, bulk], pair: true}
  boot: {hang_under: leg, from: [0, 0, -0.2], sink: 1, size: [4, 3, 5], colour: leather, grow: [bulk, none, bulk]}
  arm: {left_of: torso, at: [0, 0.6, 0], from: [0, 0.7, 0], size: [3, 6, 4], round: 0.5, colour: top, grow: [none, arms, bulk], pair: true, over: head}
  hand: {hang_under: arm, sink: 1, size: [3, 3, 3], colour: skin, grow: [none, none, none]}
