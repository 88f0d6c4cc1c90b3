# yaml-language-server: $schema=tables.schema.json
# Every .yaml file in this folder is read. Try:  cyberprep roll rumour
# After a change:  cyberprep tables check

weather:                      # A list: each row is as likely as the next...
  - Acid rain for ${1d6} hours
  - Warm fog that smells of onions
  - text: Smog
    weight: 3                 # ...unless it has a weight.

mood:                         # A dice table. Every total needs exactly one row.
  dice: 2d6
  rows:
    2-5: packing up in a hurry
    6-8: open to haggling
    9-12: giving out samples

trader:                       # Rows can have fields and tags. A secret is for the game master alone.
  - text: knife grinder
    hp: ${1d6+2}
    secret: Copies every key that passes through the stall.
    tags: [armed]
  - text: eel seller
    hp: 3
    secret: One of the eels is a police drone.
  - text: used-eye dealer
    hp: 4
    secret: The stock still reports to its last owners.
  - text: noodle cook
    hp: 5
    secret: Holds the deeds to the whole street.

rumour:                       # Slots draw from other tables, roll dice and remember results.
  - The ${trader as t} (${t.hp} HP) owes ${2d6*100} credits, and will trade a key for the debt.
  - ${trader | a | cap} is buying up every umbrella, and will not say why.
  - "Stall #4 is for rent: quotes keep a # or a colon safe."

job/twist:                    # A built-in name replaces that table, unless it extends it.
  extend: true
  rows:
    - ${staffer} went to school with one of the crew, and is delighted to see them.
