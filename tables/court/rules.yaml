# Motives, and the rules that the sheet prints. ${mark} is another courtier.

court/motive:
  - End the night holding the most hearts, which are favours.
  - End the night holding the most spades, which are arms.
  - End the night holding the most diamonds, which are wealth.
  - End the night holding the most clubs, which are knowledge.
  - "Silence ${mark}: have them agree, before witnesses, to say no more tonight."
  - "Slander ${mark}: have most of the court believe something false of them."
  - "Rob ${mark}: end the night with a proof of theirs, or more cards than they have."
  - "Seduce ${mark}: have them offer, unasked, to leave with you."

court/rule:
  - text: You need
    rule: One deck of 52 cards, and no starting hand. Hearts are favours, spades arms, diamonds wealth and clubs knowledge. Hearts act first, then diamonds, spades and clubs.
  - text: A turn
    rule: Draw a card for each secret that you still keep. Take one or two actions. Discard a card.
  - text: Actions
    rule: "**Barter** cards, rumours or promises. **Plot** with someone in private. **Present** cards to the court, to back a claim; it stands unless someone shows more of that suit. **Reveal** a secret or rumour aloud; if it is true, its Keeper hands you the proof and keeps it no longer."
  - text: The end
    rule: Dawn comes when the deck has run out three times. The court votes on the night’s question, and then Motives are read out. In a campaign, mark the evening for each who met theirs and is still alive. Where these notes are silent, the table decides.
