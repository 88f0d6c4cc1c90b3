# Themes, eras and the rules that the sheet prints. A theme of your own takes its rows from
# empire/THEME/small, large, opening, message, ending and cast.

empire/theme: [Aliens, Animal, Death, Drugs, Fate, Government, Identity, Machine, Mars, Media, Migration, Money, Planet, Psychic, Reality, Robots, Sex, Status, Time, War]

empire/era:
  - text: Twenty years on
    detail: Nothing has changed. The same roadworks are still up, and the same people are waiting to hear back.
  - text: Tuesday, 12 March 1982
    detail: The calendars all say Friday, and nobody has brought it up.
    tags: [not-hovel]
  - text: The future, with rockets
    detail: They leave on the hour and rattle the crockery. Everyone still wears a hat, and doors take coins.
  - text: "1974"
    detail: Everything is brown or orange. The telephone is in the hall, and clicks before you speak.
    tags: [not-hovel]
  - text: Here and now
    detail: It is this week, near here. Use the real names of things.
    tags: [not-hovel]

# For two themes that have no plot of their own, or whose plot touches an excluded theme.
empire/meeting/any:
  - title: The Two Departments
    text: ${neighbour} has had two letters, each cancelling the other, and both come into force at midnight. Please find out who sent them.
    secret: The town is run from two desks at ${hidden_place}, marked ${first_theme} and ${second_theme}. ${stranger} sits at both, on alternate days, and does not know about the other job.
    clues:
      - Both letters have the same tea ring, from a mug marked “Property of ${hidden_place}”.
      - ${stranger} has put up a notice asking whoever keeps moving the stapler to stop.
      - A cleaner’s rota for ${hidden_place} says “two offices, one coat”.
  - title: Crossed Lines
    text: ${neighbour} keeps getting somebody else’s evenings, and wants the right ones back before tonight’s begins.
    secret: Two cables, ${first_theme} and ${second_theme}, have been swapped at ${hidden_place}. ${stranger} did it by mistake, has never been happier, and is guarding the fuse box.
    clues:
      - An engineer’s card says “Sorry we missed you. Fault traced to ${hidden_place}.”
      - ${stranger} has been asking after relatives who belong to ${neighbour}.
      - A length of warm flex runs along ${outside} towards ${hidden_place}.

# Rules tagged public are on the players’ copy.
empire/rule:
  - text: Who you are
    rule: Prophets, which is to say ordinary people who have begun to notice. Anyone may stop a scene or strike out a subject, without giving a reason.
    tags: [public]
  - text: A roll
    rule: Say what you want, and agree on the Bad Thing, such as a threat in the scene. Roll three d6 and put one in each box of the mat. Then answer its questions; each yes moves a die of your choice, within 1 to 6.
    tags: [public]
  - text: Results
    rule: Good Thing 5+, you do it; otherwise find another way. Bad Thing 5+, it does not happen; otherwise the other players say how it does. Reality at or under the Reality Die turns that die down by one. Once it has been at 2, a higher Reality may turn it up by one.
    tags: [public]
  - text: Moving a die
    rule: You may add 1 for each of being high, being good at it, its being your job, and having read about it. You must take 1 for each of too high, not high enough, never having seen the like, a strange place, and being hurt.
    sober: You may add 1 for each of having indulged your habit, being good at it, its being your job, and having read about it. You must take 1 for each of overdoing it, going without, never having seen the like, a strange place, and being hurt.
  - text: States
    rule: Your card names what you take, or your habit. Indulging once in a scene raises a die; twice lowers one, as does going two scenes without. A Bad Thing can leave you hurt, until someone spends a scene looking after you.
    tags: [public]
  - text: Pace
    rule: Roll only when a scene turns on it. If two scenes pass with no roll, turn the die down anyway, as if the last to speak had rolled. Once the plot is settled, make one last roll each, and end.
    tags: [public]
  - text: The deadline
    rule: Midnight, or whatever is due tonight, comes when the Reality Die reaches 1. Prophets who have reached the hidden place’s door still get their showdown; others are too late. Whatever was won comes through the ending.
    tags: [public]
  - text: Clues
    rule: Three places have a clue, for whoever looks and braves any danger. Following one takes a scene, and finds the hidden place. Going in with fewer than two clues turns the Reality Die down. In the showdown, lower a die for each clue missed, or raise one for all three. Any threat there takes a roll, or a scene to draw off. A gadget or favour works once, or raises a die, and never settles the plot.
    tags: [public]

# The mat’s questions. `sober` is asked when Drugs is left out.
empire/question:
  - {text: "Are you high?", sober: "Have you just indulged your habit?", tags: [raise]}
  - {text: "Are you good at this?", tags: [raise]}
  - {text: "Is it your job?", tags: [raise]}
  - {text: "Have you read about it?", tags: [raise]}
  - {text: "Are you too high?", sober: "Have you overdone your habit?", tags: [lower]}
  - {text: "Not high enough?", sober: "Have you had to go without it?", tags: [lower]}
  - {text: "Never seen the like?", tags: [lower]}
  - {text: "Is the place strange to you?", tags: [lower]}
  - {text: "Are you hurt?", tags: [lower]}

empire/step:
  dice: d6
  rows:
    6: All is as usual
    5: One thing is odd
    4: Too odd to ignore
    3: Whoever rolled takes over as game master
    2: A vast mind gets in touch
    1: Time is up, and it all comes apart

# What brings the opening round to the plot. ${place} is where ${neighbour} is to be found.
empire/link:
  - Whatever they answer, the telephone rings. It is ${neighbour}, at ${place}, who says “So it has started with you too.”
  - Whatever they answer, a note comes under the door from ${neighbour}. It quotes the answer, and says “Come to ${place}.”
  - Whatever they answer, ${neighbour} has seen it all from the far end of ${outside}, and holds up a card saying “Me too. ${place}.”
  - Whatever they answer, the radio reads it out as a dedication to ${neighbour}, “who is waiting at ${place}”.
  - Whatever they answer, an usher with a torch arrives for all the Prophets. ${neighbour} booked them seats last year, at ${place}.
  - Whatever they answer, a child knocks with a message from ${neighbour}. The same thing happened last week at ${place}, just before the trouble.
  - Whatever they answer, tomorrow’s paper lands on the mat. It shows the Prophets at ${place}, listening to ${neighbour}.
  - Whatever they answer, ${prophet} finds a reminder in their own handwriting, written five times. It says “${neighbour}, ${place}, today.”
  - Whatever they answer, a laundry ticket turns up in every Prophet’s pocket. Laid side by side, they read “${neighbour} needs you at ${place}.”
  - Whatever they answer, somebody starts banging on the pipes. It is ${neighbour}, spelling out “${place}” and “hurry”, with mistakes.
  - Whatever they answer, a loudspeaker asks all those who have noticed anything to report to ${neighbour} at ${place}. Only the Prophets look up.
  - Whatever they answer, ${neighbour} puts a head round the door, says “Oh, thank God, it isn’t just me,” and runs back to ${place}.
  - Whatever they answer, a ball of wool rolls in, with a label saying “Please follow, and bring friends.” ${neighbour} is holding the other end, at ${place}.
  - Whatever they answer, a cleaner says that ${neighbour} gave the very same answer this morning, and has been sitting at ${place} ever since.
  - Whatever they answer, an invitation comes for each Prophet, to “a small emergency” at ${place}. ${neighbour} has crossed out “sherry”.
  - Whatever they answer, ${prophet} remembers promising to look in on ${neighbour} at ${place} if this ever happened. It had seemed a safe promise.
  - Whatever they answer, a man with a clipboard says that this is the second case today, and lets slip the first. It is ${neighbour}, at ${place}.
  - Whatever they answer, a paper dart hits ${prophet} on the ear. It says “I can explain some of it. ${neighbour}, ${place}.”
  - Whatever they answer, the lights fail, all but a line of them along ${outside}. It ends at ${place}, where ${neighbour} is waving.
  - Whatever they answer, a sandwich is delivered, with a message in the mustard. ${neighbour} is at ${place} and dares not use the telephone.
  - Whatever they answer, the Prophets find that they are down on a rota to sit with ${neighbour} at ${place}. Everybody else has crossed themselves off.
  - Whatever they answer, a card goes up in ${outside}. “Has this happened to you? Ask for ${neighbour} at ${place}.” It has one tear-off strip for each Prophet.
  - Whatever they answer, a crossed line lets them hear ${neighbour}, at ${place}, asking the operator for anybody at all.
  - Whatever they answer, a parcel comes for ${prophet}, holding one shoe. The label says that ${neighbour} has the other at ${place}, and had to be sure of a visit.
  - Whatever they answer, there is a crash from ${place}, and then the voice of ${neighbour}, calling the Prophets in alphabetical order.
  - Whatever they answer, an old woman says “You want ${neighbour}, you do,” and marches them to ${place} by the sleeve.
  - Whatever they answer, a voice in the air vent says “Psst.” ${neighbour} has been trying every vent from ${place}, and nobody else has replied.
  - Whatever they answer, ${prophet}’s favourite book falls open at a slip from ${neighbour}. “When you get to this bit, come to ${place}.”
  - text: Whatever they answer, two officials call to warn them against speaking to ${neighbour}, who is at ${place} until late. They repeat the address.
    tags: [government]
  - Whatever they answer, chalk arrows appear underfoot, getting shakier as they near ${place}. ${neighbour} is there with the stub.
  - Whatever they answer, a boy groans and turns out his pockets. He had bet against that answer, and must now pay ${neighbour}, who is waiting at ${place} to hear.
  - Whatever they answer, ${prophet}’s keepsake is gone, and an IOU is in its place. ${neighbour} will give it back at ${place}, after five minutes of everyone’s time.
  - Whatever they answer, a tape recorder starts up in a drawer. It is ${neighbour}, saying “If you can hear this, I am still at ${place}, and it has got worse.”
  - Whatever they answer, a doctor looks in, and recommends a group for people who think such things. It meets now, at ${place}, and so far consists of ${neighbour}.
  - text: Whatever they answer, the television shows ${neighbour} at ${place}, holding the Prophets’ names up to the camera and mouthing “Please.”
    tags: [media]
  - text: Whatever they answer, a dog trots up with a note in its collar, and will not give it to anyone else. ${neighbour} needs help at ${place}.
    tags: [animal]
  - Whatever they answer, a form arrives naming the Prophets as next of kin to ${neighbour}, who is at ${place} and has nobody else to ask.
  - Whatever they answer, everyone in ${outside} turns to look towards ${place}, and then pretends not to have. ${neighbour} is in the doorway, beckoning.
  - Whatever they answer, a tin can is lowered on a string. The voice in it is ${neighbour}’s, and says “Not here. ${place}. Walk normally.”
  - Whatever they answer, ${prophet} is handed the wrong post. It is all from ${neighbour}, at ${place}, begging various authorities for help, and all marked “Return”.
  - Whatever they answer, a singing telegram arrives, and is too upset to sing. The gist is that ${neighbour} is at ${place} and cannot cope.
  - Whatever they answer, the fire drill begins. The Prophets’ assembly point is ${place}, where ${neighbour} owns up to having set it off.
  - Whatever they answer, a cake comes round from ${neighbour}, iced in a hurry. It says “HELP”, and, round the side, “${place}”.
  - Whatever they answer, they find it already written on a beer mat, with “Thought so. See me at ${place}.” The writing is ${neighbour}’s.
  - Whatever they answer, a porter arrives with a trolley and a docket to collect “witnesses, assorted” for ${neighbour} at ${place}.
  - Whatever they answer, a mirror flashes from the far end of ${outside}. ${neighbour} knows only the signal for distress, and has been sending it from ${place} since noon.
  - Whatever they answer, ${prophet}’s mother rings to say that ${neighbour} is in a state at ${place}, and that she has said they will all go round.
  - Whatever they answer, the wall gives two knocks, and a lodger passes on a message that has come through six walls. ${neighbour}, ${place}, urgent, bring a herring.
  - text: Whatever they answer, the Prophets’ horoscopes all turn out to read “You will help ${neighbour} at ${place}.” The other signs get a quiet night in.
    tags: [fate]
  - text: Whatever they answer, a vending machine drops a cup with writing in the bottom. ${neighbour} has put one in every cup, and is at ${place}, hoping.
    tags: [machine]
  - text: Whatever they answer, ${prophet}’s dealer calls to say that it is not the drugs, and that ${neighbour}, at ${place}, has noticed it too.
    tags: [drugs]
  - text: Whatever they answer, a black-edged card invites them to ${place}. ${neighbour} has added “Nobody dead yet, but these were all I had.”
    tags: [death]
  - text: Whatever they answer, the same thought comes to every Prophet, in ${neighbour}’s voice. It is “${place}”, followed by “Is this working?”
    tags: [psychic]
  - text: Whatever they answer, a bill arrives for a consultation with ${neighbour} at ${place}, starting in five minutes. Missed appointments are charged double.
    tags: [money]
  - Whatever they answer, a woman hurrying past says “Don’t go to ${place}, ${neighbour} is telling people things.” She looks back to see that they heard.
  - Whatever they answer, a photograph slides out from behind the skirting, of the Prophets and ${neighbour} at ${place}. They are in the clothes they have on.
  - Whatever they answer, ${neighbour} hurries by, drops a glove with great care, and goes into ${place}. There is a note in each finger, and all say “Follow me.”
  - Whatever they answer, a wind-up toy crosses the floor and falls over. Its flag says that ${neighbour} is at ${place}, and has no more toys.
  - Whatever they answer, the caretaker says that he is not allowed to discuss it, or to mention ${neighbour}, or to point at ${place}. He scratches his ear that way.
  - Whatever they answer, the minutes of a residents’ meeting come round. In their absence, the Prophets were elected to go to ${place} and do something about ${neighbour}.

# How the stranger takes being found, and what the Prophets can then do. It must fit the guilty and the innocent.
empire/showdown:
  - ${stranger} is hugely relieved and tries to hand the whole business to ${prophet}. Take it on, end it, or talk ${stranger} into one more year.
  - ${stranger} has notes of this very conversation, and says that it always goes badly. Follow the notes, burn them, or do something not in them.
  - ${stranger} offers each Prophet an ordinary life back, in return for telling ${neighbour} a lie. Ask each in turn; it takes only one refusal.
  - ${stranger} runs. Give chase, or stay with what has been left unattended, which will not keep.
  - ${stranger} makes tea and asks how the Prophets know that their own side of this is the real one. Anyone who cannot answer lowers a die next roll.
  - ${stranger} explains everything, and then two officials arrive to tidy away all who know. Hide ${stranger}, bluff, or point at ${neighbour}.
  - ${stranger} agrees to whatever the Prophets decide, provided that they tell ${neighbour} face to face. ${neighbour} is already on the stairs.
  - ${stranger} has no memory of any of it and is frightened. Explain it kindly, use the chance, or leave things as they were.
  - ${stranger} says that it can be put right only by someone who stays behind. Pick a Prophet, fetch ${neighbour}, or let it stay wrong.
  - ${stranger} produces a signed order for all of it. The signature is ${prophet}’s. Honour it, deny it, or sign another.

# The questions that make a Prophet. `sober` is asked when Drugs is left out.
empire/making:
  - {text: Name, rule: "What is your name? Make it an ordinary one, slightly off."}
  - {text: Looks, rule: "In what way do you look average?"}
  - {text: Wears, rule: "What is your one set of clothes?"}
  - {text: Has read, rule: "What is your favourite book?"}
  - {text: Keeps, rule: "What do you carry that is no use to anybody?"}
  - {text: Habit, rule: "What drugs have you got, and are they the ones you like?", sober: "What habit gets you through the day?"}
  - {text: Job, rule: "What is your job, if you still have it?"}
  - {text: Good at, rule: "Which two ordinary things are you good at?"}
  - {text: Ties, rule: "How do you know the Prophet on your left? What do you owe the one on your right?"}

# For whoever has the job. It changes hands, so every player has these.
empire/taking-over:
  - text: At 3
    rule: Whoever turns the Reality Die to 3 takes the game master’s pages, and hands over their Prophet. Take two minutes to read what is really so, the showdown, and the step for 3. Change whatever the others have not yet seen.
  - text: Keep it moving
    rule: Something is always happening. Say what, to whom, and ask what they do. If nothing comes to mind, roll on the table for when play slows.
  - text: Every roll changes things
    rule: A miss or a Bad Thing always brings something new, whether a person, a debt or a door that was not there. Never say that nothing happens.
  - text: When stuck
    rule: Ask the table what would be worst, or who has seen this before. If there is no rule, make one up and keep to it.
  - text: Be kind
    rule: Be on the Prophets’ side while their world is not. Anyone may stop a scene or strike out a subject, and need not say why.
