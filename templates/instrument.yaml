# A sheet with no Python. `as` keeps a row, so that later fields can read its other fields.
title: The ${name | title}
summary: An invented musical instrument, and the chain of inventions that explains it.
fields:
  name: ${instrument/name}
  players: ${instrument/people}
  chain:
    - {step: What sounds, text: "${instrument/sounder as part}", origin: "${part.origin}"}
    - {step: It is set off by, text: "${instrument/trigger as part}", origin: "${part.origin}"}
    - {step: Pitch is changed with, text: "${instrument/control as part}", origin: "${part.origin}"}
    - {step: Its scale has, text: "${instrument/scale as part}", origin: "${part.origin}"}
    - {step: It is built as, text: "${instrument/shape as part}", origin: "${part.origin}"}
  voice: ${instrument/voice}
  customs: {count: 2, each: "${instrument/custom}"}
  # Whatever is under `secret` is left out of the players’ copy.
  secret: {count: 2, each: "${instrument/hook}"}
