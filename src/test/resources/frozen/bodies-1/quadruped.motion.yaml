# These animations have plain ids, which a mode finds because they are for the same skeleton.
version: 1
skeleton: quadruped
poses:
  stand: {}
  pant: {stretch: {body: [0, -1, 0]}, turn: {rump: [0, 25, 0], wing-left: [0, 0, -12], wing-right: [0, 0, 12]}}
  stride:
    turn: {fore-left: [-32, 0, 0], fore-right: [32, 0, 0], hind-left: [32, 0, 0], hind-right: [-32, 0, 0], rump: [0, 18, 0]}
    stretch: {body: [0, -1, 0], fore-right: [0, -1, 0], hind-left: [0, -1, 0]}
  pass: {stretch: {fore-right: [0, -2, 0], hind-left: [0, -2, 0]}}
  bound: {turn: {fore: [-65, 0, 0], hind: [60, 0, 0], rump: [-15, 0, 0], wing-left: [0, 0, -30], wing-right: [0, 0, 30]}, move: [0, 3, 0]}
  gather: {turn: {fore: [35, 0, 0], hind: [-35, 0, 0], rump: [12, 0, 0]}}
  crouch: {stretch: {fore: [0, -3, 0], hind: [0, -3, 0]}, turn: {rump: [20, 0, 0]}, move: [0, 0, -1]}
  rise: {turn: {body: [-18, 0, 0], head: [18, 0, 0], fore: [-50, 0, 0], hind: [45, 0, 0]}}
  drop: {turn: {body: [14, 0, 0], head: [-14, 0, 0], fore: [-35, 0, 0], hind: [25, 0, 0], rump: [20, 0, 0]}}
  flail: {turn: {body: [14, 0, 0], head: [-14, 0, 0], fore: [-15, 0, 0], hind: [45, 0, 0], rump: [35, 0, 0], wing-left: [0, 0, -30], wing-right: [0, 0, 30]}}
  pounce: {turn: {head: [15, 0, 0], fore: [-70, 0, 0], hind: [45, 0, 0]}, move: [0, 1, 3]}
  recoil: {turn: {head: [-18, 0, 0], fore: [-25, 0, 0], hind: [-20, 0, 0], rump: [25, 0, 0]}, move: [0, 0, -1]}
animations:
  idle:
    ms: 900
    frames: 2
    keys:
      - {at: 0, pose: stand}
      - {at: 450, pose: pant}
  walk:
    ms: 560
    frames: 8
    keys:
      - {at: 0, pose: stride, marks: [step]}
      - {at: 140, pose: pass}
      - {at: 280, pose: stride, mirror: true, marks: [step]}
      - {at: 420, pose: pass, mirror: true}
  run:
    ms: 420
    frames: 6
    keys:
      - {at: 0, pose: gather, ease: out, marks: [step]}
      - {at: 210, pose: bound, ease: in}
  jump:
    ms: 160
    frames: 2
    loop: once
    keys:
      - {at: 0, pose: crouch}
      - {at: 80, pose: rise}
  fall:
    ms: 240
    frames: 2
    keys:
      - {at: 0, pose: drop}
      - {at: 120, pose: flail}
  attack:
    ms: 450
    frames: 5
    loop: once
    keys:
      - {at: 0, pose: crouch, ease: hold}
      - {at: 180, pose: pounce, ease: in, marks: [hit]}
      - {at: 400, pose: stand}
  hit:
    ms: 300
    frames: 3
    loop: once
    keys:
      - {at: 0, pose: recoil, ease: in}
      - {at: 200, pose: pant}
