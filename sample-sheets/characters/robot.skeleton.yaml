# Its face is drawn in light on a screen.
version: 2
include: [eyes, mouths, hats, gear]
palette:
  shell: ["#b8c4d6", "#e9e4d8", "#f0b64a", "#d9705a", "#6fb8a8"]
  joints: ["#5d6480", "#4a4058"]
  screen: "#232a45"
  eyes: ["#5ff0d0", "#ffd45f", "#ff8ac0", "#9af06a"]
  brows: "#dff8f4"
  lips: "#dff8f4"
  cheeks: "#a8507a"
  dark: "#8fa0c9"
shape:
  height: [0.8, 1.2]
  bulk: [0.8, 1.3]
  legs: [0.7, 1.3]
  arms: [0.8, 1.2]
  head: [0.85, 1.1]
categories:
  aerial: {chance: 0.85}
  chest: {chance: 0.9}
  eyes: {usual: eyes-round, chance: 0.6, random: [eyes-round, eyes-dots, eyes-stern, eyes-smiling]}
  cheeks: {usual: cheeks-plain}
  glasses: {}
  back: {chance: 0.3, random: [back-jetpack, back-cape]}
parts:
  torso: {centre: [0, 0, 0], size: [12, 8, 8], round: 0.5, colour: shell, grow: [bulk, height, bulk]}
  neck: {stack_on: torso, size: [4, 2, 4], colour: joints, grow: [none, none, none]}
  head: {stack_on: neck, size: [18, 13, 13], round: 1, colour: shell, grow: [head, head, head]}
  screen: {inside: head, paint: {y: [-0.8, 0.7], z: [0.25, 1]}, colour: screen}
  bolt: {left_of: head, at: [0, 0, -0.2], size: [2, 5, 5], round: 0.5, colour: joints, pair: true, layer: ears}
  leg: {hang_under: torso, at: [0.5, 0, 0], sink: 1, size: [2, 5, 3], colour: joints, grow: [none, legs, none], pair: true}
  foot: {hang_under: leg, from: [0, 0, -0.2], sink: 1, size: [5, 3, 6], colour: shell, grow: [none, none, none]}
  arm: {left_of: torso, at: [0, 0.6, 0], from: [0, 0.7, 0], size: [2, 6, 3], colour: joints, grow: [none, arms, none], pair: true, over: head}
  hand: {hang_under: arm, at: [0.5, 0, 0], sink: 1, size: [3, 3, 4], colour: shell, grow: [none, none, none]}
  stalk: {stack_on: head, size: [2, 3, 2], colour: joints, option: aerial-ball, layer: high-hair}
  bulb: {stack_on: stalk, sink: 0.5, size: [4, 4, 4], form: ball, colour: accent}
  rod: {stack_on: head, at: [0.5, 0, 0], sink: 1, rotate: [-10, 0, -25], size: [1.6, 7, 1.6], colour: joints, pair: true, option: aerial-twin, layer: high-hair}
  rod-tip: {inside: rod, paint: {y: [0.4, 1]}, colour: accent}
  siren: {stack_on: head, sink: 3, size: [8, 8, 8], form: ball, colour: accent, option: aerial-siren, layer: high-hair}
  lights: {front_of: torso, pixels: [xx.ff., xx.ff.], colour: accent, option: chest-lights}
  heart: {front_of: torso, pixels: [xx..xx, xxxxxx, .xxxx., ..xx..], colour: heart, option: chest-heart}
  grille: {front_of: torso, pixels: [xxxxxx, ......, xxxxxx], colour: joints, option: chest-grille}
