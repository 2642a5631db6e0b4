version: 1
id: "lever"
cell: [32, 32]
pivot: [16, 27]
modes:
  - id: "off"
    loop: "loop"
    frames:
      - {file: "lever_off_0.png", ms: 1000}
  - id: "turning-on"
    loop: "once"
    frames:
      - {file: "lever_turning-on_0.png", ms: 90}
      - {file: "lever_turning-on_1.png", ms: 70}
      - {file: "lever_turning-on_2.png", ms: 50}
      - {file: "lever_turning-on_3.png", ms: 70, marks: ["switch"]}
      - {file: "lever_turning-on_4.png", ms: 100}
  - id: "on"
    loop: "loop"
    frames:
      - {file: "lever_on_0.png", ms: 1000}
  - id: "turning-off"
    loop: "once"
    frames:
      - {file: "lever_turning-off_0.png", ms: 90}
      - {file: "lever_turning-off_1.png", ms: 70}
      - {file: "lever_turning-off_2.png", ms: 50}
      - {file: "lever_turning-off_3.png", ms: 70, marks: ["switch"]}
      - {file: "lever_turning-off_4.png", ms: 100}
