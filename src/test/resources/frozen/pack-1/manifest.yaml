version: 1
sheets:
  - id: "lever"
    file: "sprites/lever.yaml"
