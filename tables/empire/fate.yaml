# The Empire Never Ended, fate theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.

empire/fate/small:
  - text: ${prophet}’s **shopping list** has tomorrow’s errands on it, already ticked. The last is “forgive ${neighbour}”.
  - text: "Three **coins** at ${place} give the same answer to every question: “Ask ${prophet}.” A queue is forming."
  - text: Crosses of **tape** mark the floor wherever ${prophet} is about to stand. One, across ${outside}, has sandbags round it.
  - text: A **bookmaker** at ${other_place} has stopped taking bets on ${prophet}. He is sorry, and offers a chair.
    tags: [money, death]
  - text: ${neighbour} hands over a **sticking plaster** and a clean shirt, says “for after”, and steps well back.
  - text: A red **thread** runs from ${prophet}’s cuff, out of the door and into ${other_place}. Someone is reeling it in.
  - text: The **lost property** box at ${place} holds a scorched shoe. ${prophet} is wearing it, not yet scorched.
  - text: A **prompter** under a table hisses ${prophet}’s next remark. When it is not said, he gets a slap.

empire/fate/large:
  - text: A **piano** hangs in the air above ${prophet} and follows at walking pace. It has to land on something today. ${place} is nearby.
  - text: Every **door** now leads to ${place}, where a table is laid for ${prophet}’s wedding. The other party is just as upset.
    tags: [sex]
  - text: Two men in overalls say ${prophet} should never have met ${other_prophet}. They have a **kit**, and can undo that or the day ${neighbour} was born.
  - text: Three old women at ${place} have run out of **wool**. ${stranger} stands frozen in mid-step. They are eyeing ${prophet}’s sleeve.
  - text: ${place} is due to burn at four, with ${neighbour} to blame. The **match** is in ${prophet}’s pocket, and keeps coming back.
  - text: An **actuary** at ${place} proves that ${prophet}’s next kind act will ruin everyone. ${neighbour} has just fallen over.
  - text: Everyone at ${place} has a **script**, and ${prophet} has missed a cue. They will stand there until they hear “I never loved you.”
  - text: ${neighbour} was meant to die at noon and missed the **ferry**. It is going door to door. It will take any passenger with the right change.
    tags: [death]

empire/fate/opening:
  - text: "A parcel comes for ${prophet} holding one crutch, a trumpet and a card: WITH THANKS FOR WHAT YOU DID ON THE LADDER. It is dated ten minutes from now. Then ${neighbour} rings to ask for help with a high bulb. What do you tell them?"
  - text: At the yearly review at work, the boss reads from a thick old book. ${prophet}’s whole life has been leading up to holding a door open at 3.15 today, after which there are no further duties. It is 3.11. Where are you standing?
  - text: ${prophet} reaches for the usual cereal, changes their mind and has toast. Far off there is a long crunch of gears. The telephone rings, and a hoarse voice says, “Four hundred years we’ve been setting that up. Is the milk still out?” Well, is it?
  - text: "A tired woman sits by ${prophet} on a bench and says she arranged the near misses: the lost letter, the job that went elsewhere. It was all to keep you off this bench. She did her best. The bench has begun to move. What do you ask her?"

empire/fate/message:
  - text: I planned everything up to this afternoon and then ran out of ideas. Go to ${other_place} and do something I would never think of.
  - text: All of history was a way of getting ${prophet} and ${stranger} into the same cupboard. I forget why. See to it.
  - text: You have had free will since Monday. I thought you would notice. Use it on ${neighbour} before I have to give it to someone else.
  - text: Every bad thing that happened to you was a detour round something worse. I have run out of road. Take the next left, whatever is there.

empire/fate/ending:
  - text: The strings go slack and come down everywhere, miles of them, on beds and tables. ${neighbour} lies where they fell, waiting. Nothing is meant to happen now. Each player says the first thing they do unprompted.
  - text: Every road not taken arrives at once, and ${place} is buried in other lives. There is just time to dig one out. Each player describes the life they nearly had, and says whether they swap.
  - text: The last page of the world is read out and it stops in mid-sentence. Things go white from the edges in. A pencil stub rolls up to ${prophet}. Each player writes one line that has to come true.
  - text: Causes stop having effects. Dropped cups hang about; apologies land on the wrong people. One last coin is spinning, and it still counts. Each player says what they stake on it, and calls it.

empire/fate/cast:
  - text: a fortune teller who is always a day late
    doing: warning ${prophet} urgently about yesterday
    wants: to be ahead of events just once
    offers: the true reason for any one mishap of your own
    secret: They see tomorrow perfectly well, and cannot bring themselves to say it.
    tags: [psychic]
  - text: an arranger of coincidences
    doing: loosening a floor tile outside ${place}
    wants: two strangers to collide by six o’clock
    offers: one chance meeting with anyone you name
    secret: They brought the Prophets together by mistake. It was meant to be a jazz band.
  - text: a chosen one who was never called
    doing: sitting by a telephone with a packed bag
    wants: permission to go and do something else
    offers: a sword, still in its wrapping
    secret: The call came years ago. ${prophet} took the message and forgot.
  - text: the unluckiest person alive
    doing: smouldering gently after the second lightning strike
    wants: someone to walk beside them as far as ${other_place}
    offers: to go and stand near your enemies
    secret: The bad luck is all ${other_prophet}’s. They have been taking it out of fondness.
  - text: a bookmaker who takes bets on lives
    doing: chalking up new odds whenever ${prophet} speaks
    wants: a favourite to throw the afternoon
    offers: forty to one against your ever being happy
    secret: They have put everything they own on ${prophet} coming good.
    tags: [money]
  - text: a clerk who consults an oracle about everything
    doing: tossing three coins to see whether to say hello
    wants: to be made to do one thing unadvised
    offers: one true answer, too vague to use until later
    secret: For a month every throw has said to get away from ${prophet}.
