# The shroud hangs from the head, and the motions lift both off the ground.
version: 2
include: [eyes, mouths, hats, ears]
palette:
  skin: ["#f2f0ff", "#c8ecf5", "#e0c8f5", "#c8f0cc", "#ffd9e0"]
  hair: ["#b8b4e0", "#8fc4dc"]
  lips: "#4a3a70"
shape:
  bulk: [0.85, 1.2]
  height: [0.7, 1.3]
categories:
  hat: {title: Hats, chance: 0.6, random: [hat-crown, hat-bow, hat-top, hat-wizard, hat-pirate, hat-straw, hat-chef]}
  ears: {chance: 0.15, random: [ears-cat, ears-bear, ears-rabbit]}
  horns: {chance: 0.1, random: [horns-small]}
parts:
  head: {centre: [0, 0, 0], size: [20, 17, 17], round: 3.6, colour: skin, soft: true, grow: [bulk, none, bulk]}
  shroud: {hang_under: head, sink: 4, size: [21, 10, 17], form: cone, top: 0.68, colour: skin, grow: [bulk, height, bulk]}
  front-hem: {hang_under: shroud, at: [0.35, 0, 0.55], sink: 3, size: [6, 6, 6], form: ball, colour: skin, grow: [none, none, none], pair: true}
  side-hem: {hang_under: shroud, at: [0.76, 0, -0.05], sink: 3, size: [5, 6, 6], form: ball, colour: skin, grow: [none, none, none], pair: true}
  back-hem: {hang_under: shroud, at: [0.3, 0, -0.6], sink: 3, size: [6, 6, 6], form: ball, colour: skin, grow: [none, none, none], pair: true}
  arm: {left_of: head, at: [0, -0.6, 0], from: [0, 0.8, 0], sink: 3, rotate: [0, 0, 48], size: [4, 8, 4], form: ball, colour: skin, grow: [none, none, none], pair: true, over: head}
