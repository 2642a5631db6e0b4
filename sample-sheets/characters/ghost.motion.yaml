# A ghost drifts above the ground, and its hem trails behind it.
version: 2
skeleton: ghost
poses:
  low: {}
  high: {move: [0, 2, 0], turn: {arm: [0, 0, 15]}}
  drift: {turn: {head: [6, 0, 4], shroud: [14, 0, 10], arm: [-25, 0, 0]}, move: [0, 1, 0]}
  crest: {turn: {head: [6, 0, 0], shroud: [20, 0, 0], arm: [-40, 0, 0]}, move: [0, 3, 0]}
  rush: {turn: {head: [14, 0, 0], shroud: [30, 0, 12], arm: [45, 0, 0]}, move: [0, 3, 0]}
  shrink: {stretch: {shroud: [2, -3, 2]}}
  soar: {stretch: {shroud: [-2, 2, -2]}, turn: {arm: [0, 0, -25]}}
  billow: {stretch: {shroud: [4, -2, 4]}, turn: {arm: [0, 0, 50]}, move: [0, 2, 0]}
  boo: {turn: {head: [12, 0, 0], shroud: [20, 0, 0], arm: [-70, 0, 45]}, stretch: {head: [2, 1, 1], arm: [0, 2, 0]}, move: [0, 2, 4]}
  recoil: {turn: {head: [-14, 0, 0], shroud: [-12, 0, 0], arm: [-40, 0, 30]}, move: [0, 1, -2]}
animations:
  idle:
    ms: 1400
    frames: 4
    keys:
      - {at: 0, pose: low}
      - {at: 700, pose: high}
  walk:
    ms: 880
    frames: 8
    keys:
      - {at: 0, pose: drift, marks: [step]}
      - {at: 220, pose: crest}
      - {at: 440, pose: drift, mirror: true, marks: [step]}
      - {at: 660, pose: crest}
  run:
    ms: 400
    frames: 4
    keys:
      - {at: 0, pose: rush}
      - {at: 200, pose: rush, mirror: true}
  jump:
    ms: 160
    frames: 2
    loop: once
    keys:
      - {at: 0, pose: shrink}
      - {at: 80, pose: soar}
  fall:
    ms: 280
    frames: 2
    keys:
      - {at: 0, pose: billow}
      - {at: 140, pose: high}
  attack:
    ms: 480
    frames: 6
    loop: once
    keys:
      - {at: 0, pose: shrink, ease: hold}
      - {at: 160, pose: boo, ease: in, marks: [hit]}
      - {at: 400, pose: low}
  hit:
    ms: 300
    frames: 3
    loop: once
    keys:
      - {at: 0, pose: recoil, ease: in}
      - {at: 200, pose: low}
