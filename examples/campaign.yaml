# A campaign book:  cyberprep batch examples/campaign.yaml
title: Four Bad Weekends
seed: weekends
sheets:
  # A name alone is one sheet.
  - crew

  # Any of the sheet's own options can follow it.
  - sheet: job
    count: 2
    fixers: 1

  # A seed of its own keeps a sheet the same when the plan is reordered.
  - sheet: dungeon
    floors: 2
    seed: basement

  # A saved document is printed as it stands, edits and all. Its path starts from this file.
  - file: the-goat-floor.json
