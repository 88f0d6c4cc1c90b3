# Motives, and the rules that the sheet prints. ${mark} is another courtier.

court/motive:
  - End the night holding the most hearts, which are favours.
  - End the night holding the most spades, which are arms.
  - End the night holding the most diamonds, which are wealth.
  - End the night holding the most clubs, which are knowledge.
  - "Silence ${mark}, for good: a Plot in spades, by any hand."
  - "Slander ${mark}: a Plot in clubs, with you in it, that nobody Reveals."
  - "Rob ${mark}: a Plot in diamonds, with you in it, that nobody Reveals."
  - "Seduce ${mark}: a Plot in hearts, with you in it, that nobody Reveals."

court/rule:
  - text: You need
    rule: One deck of 52 cards, and a coin for each secret. Hearts act first, then diamonds, spades and clubs. † marks a ruling, where the game’s notes are silent. Nobody starts with cards†, and ties for order go to the higher card†.
  - text: Secrets are power
    rule: Take a coin for each secret that you keep. Start your turn by drawing a card for each coin, or one if you have none†. Then take one or two actions. Discard only when you hold more than seven†.
  - text: Barter
    rule: Trade cards, rumours or secrets with one player, in private if you like. A secret’s coin goes with it.
  - text: Plot
    rule: Make a new secret. Discard three cards of a suit†, and tell the host what you do, and to whom. Take a coin and that suit’s boon; the host announces the deed, but not the doer. An accomplice who pays a card takes a coin too. The victim foils it by discarding two of that suit†.
  - text: Boons†
    rule: "**Hearts**, an affair: they are seduced, and must tell the host one of their secrets, for you. **Diamonds**, a theft: they are robbed of two cards at random, which the host passes on. **Clubs**, a libel: they are slandered, and lose a coin. **Spades**, a murder, costs five cards: they are silenced."
  - text: To silence is to kill
    rule: The dead discard everything, and their secrets are read out†. They come back as their own heir, with one coin and the Motive of naming the murderer in a Reveal†.
  - text: Present
    rule: Show two or more cards of a suit, say what gift or feat they are, and discard them†. For two, the host tells you whether a rumour is true, or who did one announced deed†. For four, the host tells you a secret that you do not know, and you take a coin for it†.
  - text: Reveal
    rule: Tell a secret or rumour to all, and who did it. If the host says that it is true, everyone who holds a coin for it loses that coin, and you draw three cards†. If not, discard your hand†.
  - text: The end
    rule: When the deck runs out, shuffle the discards. The third time, it is dawn, and Motives are read out. In a campaign, mark the evening for each who met theirs and lived.
