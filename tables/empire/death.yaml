# The Empire Never Ended, death theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.

empire/death/small:
  - text: A **sympathy card** is going round at ${place}. It is for ${prophet}, who is asked to sign it anyway.
  - text: ${neighbour} died on Sunday but has come in as usual, with a **doctor’s note** allowing light duties.
  - text: Cut **flowers** turn to face ${prophet}. People at ${place} have begun speaking well of them.
  - text: The **wreath** on the door of ${other_place} has a blank ribbon. A name fades in whenever anyone stands on the mat.
  - text: ${prophet}’s late aunt is on the **telephone**. She is fine, but needs to know who got the good saucepan.
  - text: ${neighbour} lays a **place** for a late sister. Today the plate is clean, and a note asks for ${prophet}.
  - text: Fresh **flowers** are tied to a pipe outside ${place}. The card says “${prophet}, we told you about that step.”
  - text: ${stranger} is trying on ${prophet}’s **coat**, and says sorry, they were told it would be free by now.

empire/death/large:
  - text: The **dead** are being cleared for flats. ${prophet}’s gran is at ${place} with a bag, and can stay only with someone who visited.
  - text: ${neighbour}’s **funeral** is under way and ${neighbour} objects. The mourners have come a long way, and will settle for a volunteer.
  - text: Death has put its back out at ${place}. Nothing can die, even the lunch. It holds out its **list** and asks you to do just the next one.
  - text: ${stranger} rents a dead son’s **voice** by the minute at ${place}. Three minutes are left, and the boy is asking for ${prophet}.
  - text: A **staircase** has opened in ${place} and everyone’s late mother is coming up it. They will stay for good unless someone walks them home.
  - text: ${place} is now a tomb, with the shelves still stocked. ${neighbour} finds it restful and has bolted the **door**. You are handed a crowbar.
  - text: ${prophet}’s **body** has been found at ${place}, in better shape than the one in use. The coroner says one must be buried by five.
    tags: [government, identity]
  - text: A **list** at ${place} names those lost in last year’s flood. The Prophets are on it. Only ${neighbour} has read it, and has a match.

empire/death/opening:
  - text: ${prophet}’s father, eight years dead, is under the kitchen sink with a spanner. He says he can only stay until it is fixed. It is nearly fixed. Without looking out, he asks someone to pass him the last washer. What do you hand him?
  - text: There is cake in the back room at work, and everyone is in black. The boss says a few words about ${prophet}, gets the job title wrong, and asks if ${prophet} could possibly finish the week before lying down. What do you say?
  - text: ${neighbour} leaves an urn with ${prophet}, just for the afternoon. It is warm, and engraved with ${neighbour}’s own name. Around three it clears its throat and says, “Whatever happens, don’t give me back.” There is a knock. Who answers?
  - text: ${prophet}’s late mother is kept on at the clinic, for ten minutes each Sunday. Today the nurse admits that since Easter the voice has been somebody else, who had no visitors and is very sorry. The receiver is off the hook. Do you pick it up?

empire/death/message:
  - text: Nobody has ever died. They are all in the next room, keeping quiet, for a surprise. It has gone on too long. Open the door at ${place}.
  - text: I am Death, and I was only meant to be filling in. Find ${stranger} and say that their lunch break is over.
  - text: The dead can hear you, but only when you are washing up. Go to ${neighbour}’s sink. Somebody has been waiting for years.
  - text: I came for ${prophet} years ago, but you were all having such a nice time. I am in trouble over it. Write me a note.

empire/death/ending:
  - text: The graves open like bus doors and the dead get off, stiff from the journey. It is the living’s turn to get on. Each player says who they meet on the step, and what they tell them about the house.
  - text: The world has died in its sleep. The colour leaves the hills and ${place} goes cold. You are the only ones who turned up for the service. Each player says a few words, and chooses what to put in the coffin.
  - text: Chairs are being stacked all over creation. Death, in a cardigan, switches off the stars one by one and says there is no hurry, really. Each player names the one thing they want to finish first.
  - text: Everyone who ever lived is back, and the ground sags under them until it tears. ${neighbour} shouts that it will hold if a few people leave. Each player says who they would give up their place for, if anyone.

empire/death/cast:
  - text: an undertaker’s trainee
    doing: practising a grave expression in a spoon
    wants: a volunteer to lie still for the practical exam
    offers: a coffin until morning, occupant included
    secret: They let the customers out at night for a walk, and one is not back.
  - text: a porter who was once dead for six minutes
    doing: holding a mirror to their mouth, just in case
    wants: someone to ask what it was like
    offers: to take a message next time
    secret: They saw ${prophet} there, behind a desk, looking quite at home.
  - text: a mourner who goes to every funeral
    doing: filling their pockets with ham sandwiches
    wants: a few nice things to say about ${prophet}, by Friday
    offers: the last words of anybody here
    secret: Anyone they have wept for stays dead. They have skipped a few.
  - text: a headstone carver who cannot spell
    doing: asking ${other_prophet} to write their name down
    wants: help moving a mistake before the family sees it
    offers: to leave your second date blank indefinitely
    secret: Death works from their stones. Three people are alive because of bad spelling.
  - text: a life insurance agent
    doing: steering ${prophet} away from ladders
    wants: every client to last until the end of the quarter
    offers: a cash advance on your own death
    secret: They have paid out on ${prophet} twice already and dare not ask how.
    tags: [money]
  - text: a clearer of dead people’s homes
    doing: reading a stranger’s diary and crying
    wants: one relative for the tenant of number 30
    offers: a dead man’s suit, in which anyone passes for a relative
    secret: Next week’s addresses come by post. ${other_prophet}’s came today.
