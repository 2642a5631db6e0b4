# The body is called head, so that faces, hats and ears fit it.
version: 2
include: [eyes, mouths, hats, ears]
palette:
  skin: ["#6fd06a", "#5fb4f0", "#f082b4", "#f5c04a", "#a884e8", "#f0705a"]
  hair: ["#3f9a62", "#3f78c9", "#c9508a", "#d9863a"]
  lips: "#2a2040"
shape:
  bulk: [0.8, 1.3]
  height: [0.8, 1.3]
categories:
  tuft: {chance: 0.6}
  hat: {title: Hats, chance: 0.3, random: [hat-crown, hat-bow, hat-top, hat-wizard, hat-straw, hat-beret]}
  ears: {chance: 0.2, random: [ears-cat, ears-rabbit, ears-bear]}
parts:
  base: {centre: [0, 0, 0], size: [26, 6, 19], form: ball, colour: skin, grow: [bulk, none, bulk]}
  head: {stack_on: base, sink: 3.5, size: [22, 16, 19], round: 3.8, colour: skin, grow: [bulk, height, bulk]}
  shine: {inside: head, paint: {x: [-0.55, -0.25], y: [0.55, 0.8], z: [0.2, 1]}, colour: white}
  droplet: {stack_on: head, sink: 2, rotate: [-15, 0, -15], size: [10, 8, 10], form: cone, colour: skin, option: tuft-droplet, layer: high-hair}
  sprout: {stack_on: head, sink: 1, size: [2, 4, 2], colour: hair, option: tuft-sprout, layer: high-hair}
  leaf: {stack_on: sprout, sink: 1, rotate: [0, 30, -62], size: [4, 7, 4], form: ball, colour: hair, pair: true}
  bubble: {stack_on: head, at: [0.4, 0, -0.2], sink: 2, size: [7, 7, 7], form: ball, colour: skin, option: tuft-bubbles, layer: high-hair}
  small-bubble: {stack_on: head, at: [-0.3, 0, 0.2], sink: 1, size: [4, 4, 4], form: ball, colour: skin, option: tuft-bubbles, layer: high-hair}
