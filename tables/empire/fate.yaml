# The Empire Never Ended, fate theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}, ${neighbour}, ${stranger}, ${place}, ${other_place}. Tags name the other themes a row touches.

empire/fate/small:
  - text: ${prophet}’s **shopping list** has tomorrow’s errands on it, already ticked. The last is “forgive ${neighbour}”.
  - text: Every **coin** tossed at ${place} lands on its edge and rolls to the feet of ${prophet}.
  - text: Crosses of **tape** mark the floor wherever ${prophet} is about to stand. One, across the street, has sandbags round it.
  - text: A **fortune cookie** says SORRY, THIS WAS MEANT FOR ${stranger}. PLEASE PASS IT ON. DO NOT READ THE BACK.
  - text: ${neighbour} hands over a **sticking plaster** and a clean shirt, says “for after”, and steps well back.
  - text: A red **thread** runs from ${prophet}’s cuff, out of the door and into ${other_place}. Someone is reeling it in.
  - text: The **lost property** box at ${place} holds a scorched shoe. ${prophet} is wearing it, not yet scorched.
  - text: The **lines** on ${prophet}’s palm have been crossed out in ballpoint. New ones are drawn in, with a phone number.

empire/fate/large:
  - text: A **piano** hangs in the air above ${prophet} and follows at walking pace. It has to land on something today. ${place} is nearby.
  - text: Every **road** now leads to ${place}, where a table is laid for ${prophet}’s wedding. The other party is just as upset.
  - text: ${neighbour} got ${prophet}’s **destiny** by mistake and is about to be great. They will swap back, but theirs involves a lift shaft.
    tags: [death]
  - text: Three old women at ${place} have run out of **wool**. ${stranger} stands frozen in mid-step. They are eyeing ${prophet}’s sleeve.
  - text: ${place} is due to burn down at four, and the crowd has brought chairs. The **match** is in ${prophet}’s pocket. They are all so sure.
  - text: All the town’s **luck** has drained into ${stranger}, who cannot stop winning hams. Ceilings are falling elsewhere. One lost bet would free it.
  - text: Everyone at ${place} has a **script**, and ${prophet} has missed a cue. They will stand there until they hear “I never loved you.”
  - text: ${neighbour} was meant to die at noon and missed the **bus**. It is going from door to door. It will take any passenger with the right change.
    tags: [death]

empire/fate/opening:
  - text: "A parcel comes for ${prophet} holding one crutch, a trumpet and a card: WITH THANKS FOR WHAT YOU DID ON THE BRIDGE. It is dated tonight. Then ${neighbour} rings to ask for a lift across the river. What do you tell them?"
  - text: At the yearly review at ${place}, the boss reads from a thick old book. It seems ${prophet}’s whole life has been leading up to holding a door open at 3.15 today, after which there are no further duties. It is 3.11. Where are you standing?
  - text: ${prophet} reaches for the usual cereal, changes their mind and has toast. Outside there is a long squeal of brakes. The telephone rings, and a hoarse voice says, “Four hundred years we’ve been setting that up. Is the milk still out?” Well, is it?
  - text: ${prophet}’s dealer has the order bagged before anyone speaks. He has all the future ones bagged too, in a shoebox, with dates on. He has always done it that way. He is sorry to bring it up, but there are only two left. What do you ask him?
    tags: [drugs]

empire/fate/message:
  - text: I planned everything up to this afternoon and then ran out of ideas. Go to ${other_place} and do something I would never think of.
  - text: All of history was a way of getting ${prophet} and ${stranger} into the same room. I forget why. Introduce them.
  - text: You have had free will since Monday. I thought you would notice. Use it on ${neighbour} before I have to give it to someone else.
  - text: Every bad thing that happened to you was a detour round something worse. I have run out of road. Take the next left, whatever is there.

empire/fate/ending:
  - text: The strings go slack and come down all over town, miles of them, on cars and hedges. ${neighbour} lies where they fell, waiting. Nothing is meant to happen now. Each player says the first thing they do unprompted.
  - text: Every road not taken arrives at once, and ${place} is buried in other lives. There is just time to dig one out. Each player describes the life they nearly had, and says whether they swap.
  - text: The last page of the world is read out and it stops in mid-sentence. The streets go white from the edges in. A pencil stub rolls up to ${prophet}. Each player writes one line that has to come true.
  - text: Causes stop having effects. Dropped cups hang about; apologies land on the wrong people. One last coin is spinning, and it still counts. Each player says what they stake on it, and calls it.

empire/fate/cast:
  - text: a fortune teller who is always a day late
    doing: warning ${prophet} urgently about yesterday
    wants: to be ahead of events just once
    offers: the true reason for anything that has already happened
    secret: They see tomorrow perfectly well, and cannot bring themselves to say it.
    tags: [psychic]
  - text: an arranger of coincidences
    doing: loosening a paving stone outside ${place}
    wants: two strangers to collide by six o’clock
    offers: one chance meeting with anyone you name
    secret: They brought the Prophets together by mistake. It was meant to be a jazz band.
  - text: a chosen one who was never called
    doing: sitting by a telephone with a packed bag
    wants: permission to go and do something else
    offers: a sword, still in its wrapping
    secret: The call came years ago. ${prophet} took the message and forgot.
  - text: the unluckiest person in town
    doing: smouldering gently after the second lightning strike
    wants: someone to walk beside them as far as ${place}
    offers: to go and stand near your enemies
    secret: The bad luck is all ${other_prophet}’s. They have been taking it out of fondness.
  - text: a bookmaker who takes bets on lives
    doing: chalking up new odds whenever ${prophet} speaks
    wants: a favourite to throw the afternoon
    offers: forty to one against your ever being happy
    secret: They have put everything they own on ${prophet} coming good.
    tags: [money]
