# Empire, psychic theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/psychic/small:
  - text: ${neighbour} answers ${prophet}’s **questions** just before they are asked, and is offended by one still to come.
  - text: A **customer** at ${place} slaps ${prophet} for next Thursday, then sees a little further and apologises.
  - text: ${prophet} keeps getting someone else’s **thoughts**, mostly about a gas ring left on. They are getting more urgent.
  - text: A **sign** at ${place} says PLEASE THINK QUIETLY. The staff keep glancing at ${prophet} and tapping it.
  - text: ${stranger} returns a **daydream** that ${prophet} left in a queue. It has been tidied, and the ending improved.
  - text: One **headache** is going round ${place}, a minute each. Whoever has it knows where everyone hides their spare key.
  - text: ${neighbour} sings **jingles** whenever ${stranger} is near, sweating, and begs ${prophet} to join in.
  - text: A **bill** comes for reading ${prophet}’s mind, with a surcharge for Tuesday and a card for a counsellor.

empire/psychic/large:
  - text: A **child** at ${place} is thinking everyone into the family she wanted. ${neighbour} is already Baby. There is a vacancy for a dog.
  - text: ${prophet}’s private **opinions** are coming out of ${neighbour}’s mouth, in public. Own up, or let ${neighbour} take the consequences.
  - text: ${stranger} is asleep at ${place}, holding the **roof** ten feet up by mind alone. Wake them now or clear the room in silence.
  - text: ${neighbour} has moved into ${prophet}’s **head** to get some peace, leaving a body in ${outside}. Evict them, or go and look after it.
    tags: [identity]
  - text: Three **precogs** at ${place} say ${prophet} will betray ${other_prophet} by six. One dissents, and is being led away.
    tags: [fate]
  - text: ${stranger} has been keeping a bad **thought** out of ${prophet}’s head for years, and must sleep. Have it now, or find a relief.
  - text: A police **telepath** has sealed off ${place} over one thought. It was ${prophet}’s, but ${neighbour} is about to confess.
    tags: [government]
  - text: A **clairvoyant** has posted tomorrow’s accidents outside ${place}. Each can be swapped but none cancelled. ${neighbour} has the ladder.
    tags: [fate]

empire/psychic/opening:
  - text: ${prophet} is called in to see the supervisor about a tune. It has been going round ${prophet}’s head for three days and the whole floor is sick of it. There have also been complaints about the other thing. Now everyone turns to listen. What do you try to think about?
  - text: The woman from next door is at ${prophet}’s door in her dressing gown. She has been getting your dreams through the wall for a year and has never complained. But last night’s stopped halfway, and she has to know who was in the van. What do you tell her?
  - text: ${prophet} thinks about the salt, and it slides across the breakfast table. So does the marmalade. Then, from the far end of ${outside}, comes the scrape of a much larger thing that ${prophet} thought about only for a second. What was it?
  - text: A firm has been hired to keep telepaths out of ${prophet}’s head, nobody will say by whom. Their man sits in the kitchen, being blank. This morning he is packing up. He says there are six in there already, and one of them is the one you call “me”. What do you ask?

empire/psychic/message:
  - text: I hear every thought at once, and ${neighbour}’s is the only one that is a cry for help. Go round. Take soup.
  - text: That voice you think in is mine. I need it back for one minute. Stand outside ${place} and hold hands.
  - text: You were all one mind until I put up partitions. One is coming down. Lean hard on ${stranger} until I can get there.
  - text: I have read all your minds and it is the same worry in every one. Go to ${place} and say it out loud.

empire/psychic/ending:
  - text: The walls between minds go, like walls in a cheap hotel. Everyone knows everything, and mostly they are embarrassed. Each player may keep one thought private or give it to everyone. Which, and what is it?
  - text: "Whatever anyone pictures, appears. The air fills with dinners, old kitchens and ${neighbour}’s enormous mother. There is space for one more thought each. Ask each player: what do you try not to think of?"
  - text: All the pain is shared out evenly, and it comes to a little less than each had thought. ${neighbour} stands up straight for the first time. Each player says whose they got, and what they do about it.
  - text: "Everybody slides one head to the left. Then it happens again, faster, until nobody can say who they began as. The music is about to stop. Ask each player: whose head do you stay in, and what do you fix there?"
    tags: [identity]

empire/psychic/cast:
  - text: a telepath who gets only shopping lists
    doing: muttering “eggs, bleach” at passers-by
    wants: to overhear one profound thought
    offers: to overhear what any one person is about to buy
    secret: For a week, everyone at ${place} has had exactly the same list.
    tags: [death]
  - text: a shelf stacker who moves things by mind
    doing: sweating at a tin of peas, hands in pockets
    wants: a witness, since it never works when watched
    offers: to shift any one object an inch, from any distance
    secret: They moved ${prophet}’s home an inch last year and cannot get it back.
  - text: a mind-proofing contractor
    doing: lining a hat with carpet underlay
    wants: ${prophet} to stop thinking so loudly at night
    offers: an hour in a box where nobody can hear you think
    secret: The underlay soaks thoughts up. They wring it out at home and listen.
  - text: a hypnotist who has lost their nerve
    doing: counting backwards and stalling at four
    wants: help finding a volunteer they never woke up
    offers: to put anyone under who is willing to be patient
    secret: The volunteer is ${prophet}, who was told to act as if everything were fine.
  - text: a medium who gets only wrong numbers
    doing: telling a dead man there is no Doris here
    wants: someone to take a message for Doris
    offers: three minutes with anyone dead, chosen at random
    secret: The dead keep asking when ${prophet} is coming back from lunch.
    tags: [death]
  - text: a precog who sees ten seconds ahead
    doing: wincing just before ${prophet} speaks
    wants: to be surprised, just once
    offers: a shout of warning, in good time
    secret: Since this morning they have seen only eight seconds. Now it is seven.
    tags: [time]
