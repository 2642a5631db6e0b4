# Ears and horns for a part called head, of about 18 × 14 × 14.
version: 2
palette:
  skin: "#f6c9a0"
  hair: "#7a4630"
  pink: "#f5a3b0"
  bone: ["#f7e3b0", "#d9504e", "#5d5470"]
  gold: "#f7cf4f"
categories:
  ears: {}
  horns: {}
parts:
  cat-ear: {stack_on: head, at: [0.66, 0, 0], sink: 1, rotate: [0, 0, -14], size: [9, 10, 7], form: cone, colour: hair, pair: true, option: ears-cat, layer: high-ears}
  cat-ear-inside: {inside: cat-ear, paint: {x: [-0.25, 0.25], y: [-0.45, 0.25], z: [0.2, 1]}, colour: pink}
  rabbit-ear: {stack_on: head, at: [0.45, 0, 0], sink: 1.7, rotate: [-6, 0, -14], size: [5, 10.5, 4], form: ball, colour: hair, pair: true, option: ears-rabbit, layer: high-ears}
  rabbit-ear-inside: {inside: rabbit-ear, paint: {x: [-0.35, 0.35], y: [-0.4, 0.7], z: [0.3, 1]}, colour: pink}
  bear-ear: {stack_on: head, at: [0.8, 0, 0], sink: 1.5, size: [7, 7, 5], form: ball, colour: hair, pair: true, option: ears-bear, layer: high-ears}
  bear-ear-inside: {inside: bear-ear, paint: {x: [-0.35, 0.35], y: [-0.1, 0.55], z: [0.3, 1]}, colour: pink}
  dog-ear: {left_of: head, at: [0, 0.85, -0.1], from: [0, 0.8, 0], sink: 0.5, rotate: [0, 0, 14], size: [5, 13, 7], form: ball, colour: hair, pair: true, option: ears-dog, layer: ears}
  elf-ear: {inside: head, at: [0.9, -0.2, 0.1], from: [0, -1, 0], rotate: [-35, 0, -68], size: [5, 9, 4], form: cone, colour: skin, pair: true, option: ears-elf, layer: ears}

  small-horn: {stack_on: head, at: [0.5, 0, 0.4], sink: 1, rotate: [10, 0, -18], size: [5, 9, 5], form: cone, colour: bone, pair: true, option: horns-small, layer: high-ears}
  bull-horn: {inside: head, at: [0.8, 0.7, 0.1], from: [0, -1, 0], rotate: [0, 0, -78], size: [5, 7, 5], form: cone, top: 0.75, colour: bone, pair: true, option: horns-bull, layer: high-ears}
  bull-horn-tip: {stack_on: bull-horn, sink: 1.5, rotate: [0, 0, 70], size: [4, 8, 4], form: cone, colour: bone}
  ram-horn: {left_of: head, at: [0, 0.5, -0.15], size: [5, 10, 10], form: ball, colour: bone, pair: true, option: horns-ram, layer: ears}
  ram-horn-tip: {inside: ram-horn, at: [0.2, -0.6, 0.3], from: [0, -1, 0], rotate: [100, 20, 0], size: [4, 6, 4], form: cone, colour: bone}
  antler: {stack_on: head, at: [0.5, 0, 0], sink: 1, rotate: [0, 0, -34], size: [1.6, 10, 1.6], colour: bone, pair: true, option: horns-antlers, layer: high-ears}
  antler-tine: {inside: antler, at: [0, 0.2, 0], from: [0, -1, 0], rotate: [35, 0, 55], size: [1.4, 4, 1.4], colour: bone}
  antler-branch: {inside: antler, at: [0, -0.2, 0], from: [0, -1, 0], rotate: [-20, 0, -55], size: [1.4, 7, 1.4], colour: bone}
  unicorn-horn: {stack_on: head, at: [0, 0, 0.55], sink: 1, rotate: [25, 0, 0], size: [5, 10, 5], form: cone, top: 0.1, colour: gold, option: horns-unicorn, layer: high-ears}
