# Motives, and the rules that the sheet prints. ${mark} is another courtier.

court/motive:
  - End the night holding the most hearts, which are favours.
  - End the night holding the most spades, which are arms.
  - End the night holding the most diamonds, which are wealth.
  - End the night holding the most clubs, which are knowledge.
  - "Silence ${mark}: a Plot in spades, by any hand."
  - "Slander ${mark}: a Plot in clubs, with you in it, that nobody Reveals."
  - "Rob ${mark}: a Plot in diamonds, with you in it, that nobody Reveals."
  - "Seduce ${mark}: a Plot in hearts, with you in it, that nobody Reveals."

court/rule:
  - text: You need
    rule: A host, 52 cards, and about 30 coins for secrets. Hearts act first, then diamonds, spades and clubs. † marks a ruling, where the game’s notes are silent. Nobody starts with cards†, and ties for order go to the higher card†.
  - text: Secrets are power
    rule: Take a coin for each secret that you keep. Start your turn by drawing a card for each coin, or one if you have none†. Then Barter, Plot, Present or Reveal, up to twice. End by discarding down to seven†, and passing the host a folded note, blank or not†.
  - text: Barter
    rule: Trade cards, rumours or secrets with one player, in private if you like. A secret’s coin goes with it.
  - text: Plot
    rule: Make a new secret. In your note, name a victim and enclose three cards of a suit†; an accomplice may have given one. When the round ends, the host announces each deed but not its doer, and the victim may discard two of that suit, and there is no deed and no secret†. If not, you get the boon, and the host slips a coin to you and any accomplice.
  - text: Boons†
    rule: "**Hearts**, an affair: they are seduced, and you learn one of their secrets. **Diamonds**, a theft: they are robbed of two cards at random. **Clubs**, a libel: they are slandered, and give up a coin. **Spades**, a murder, takes five spades: they are silenced."
  - text: To silence is to kill
    rule: The dead discard everything, and their secrets are Revealed†. Their player carries on as an heir, with one coin and the Motive of Revealing the murderer†.
  - text: Present
    rule: Show two or more cards of a suit, say what gift or feat they are, and discard them†. For two or three, the host tells you whether a rumour is true, or who did one deed†. For more, the host tells you a secret that you do not know, and you take a coin for it†.
  - text: Reveal
    rule: Tell another’s secret or a rumour to all, and who did it. If the host says that it is true, its coins are lost, you draw three cards, and it is a secret no more†. If not, discard your hand†.
  - text: The end
    rule: When the deck runs out, shuffle the discards. The third time, it is dawn once the round is over. Motives are read out, and a tie for the most counts†. Whoever has most coins says how the night’s business ends†. In a campaign, mark the evening for each who met theirs and lived.
