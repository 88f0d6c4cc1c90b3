# A sheet with no Python and no template: each field becomes a heading.
title: How to talk to ${speakers}
summary: A phrasebook of opposites that mean the same, and who says them.
fields:
  why they talk like this: ${slang/speakers as speakers | hide}${speakers.why}
  phrasebook:
    count: 6
    each:
      name: ${slang/pair as pair | cap}, or ${pair.opposite}
      both mean: ${pair.means | cap}.
      because: ${pair.because}
      overheard: “${pair.example}”
  # Whatever is under `secret` is left out of the players’ copy.
  secret:
    A mix-up to run: ${slang/mixup}
