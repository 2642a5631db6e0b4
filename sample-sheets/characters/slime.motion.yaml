# A slime has no legs, so it squashes, stretches and hops.
version: 2
skeleton: slime
poses:
  rest: {}
  swell: {stretch: {head: [0, -1, 0], base: [2, 0, 1]}}
  squash: {stretch: {head: [4, -4, 2], base: [4, 0, 3]}}
  spring: {stretch: {head: [-2, 2, -1], base: [-6, 0, -5]}, move: [0, 2, 0]}
  soar: {stretch: {head: [-2, 1, -1], base: [-8, 1, -7]}, turn: {base: [12, 0, 0]}, move: [0, 6, 0]}
  drip: {stretch: {head: [-4, 3, -2], base: [-8, 1, -7]}, move: [0, 1, 0]}
  lunge: {stretch: {head: [-2, 1, 0], base: [-4, 0, -2]}, turn: {base: [20, 0, 0]}, move: [0, 0, 3]}
  recoil: {stretch: {head: [2, -3, 0]}, turn: {head: [-10, 0, 0]}, move: [0, 0, -2]}
animations:
  idle:
    ms: 900
    frames: 2
    keys:
      - {at: 0, pose: rest}
      - {at: 450, pose: swell}
  walk:
    ms: 640
    frames: 8
    keys:
      - {at: 0, pose: squash, marks: [step]}
      - {at: 160, pose: spring}
      - {at: 320, pose: swell, marks: [step]}
      - {at: 480, pose: drip}
  run:
    ms: 480
    frames: 6
    keys:
      - {at: 0, pose: squash, ease: out, marks: [step]}
      - {at: 240, pose: soar, ease: in}
  jump:
    ms: 160
    frames: 2
    loop: once
    keys:
      - {at: 0, pose: squash}
      - {at: 80, pose: spring}
  fall:
    ms: 240
    frames: 2
    keys:
      - {at: 0, pose: drip}
      - {at: 120, pose: spring}
  attack:
    ms: 480
    frames: 6
    loop: once
    keys:
      - {at: 0, pose: squash, ease: hold}
      - {at: 160, pose: spring}
      - {at: 240, pose: lunge, ease: in, marks: [hit]}
      - {at: 400, pose: rest}
  hit:
    ms: 300
    frames: 3
    loop: once
    keys:
      - {at: 0, pose: recoil, ease: in}
      - {at: 200, pose: swell}
