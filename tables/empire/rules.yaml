# Themes, eras and the rules that the sheet prints. A theme of your own takes its rows from
# empire/THEME/small, large, opening, message, ending and cast.

empire/theme: [Aliens, Animal, Death, Drugs, Fate, Government, Identity, Machine, Mars, Media, Migration, Money, Planet, Psychic, Reality, Robots, Sex, Status, Time, War]

empire/era:
  - text: Twenty years on
    detail: Nothing has changed. The same roadworks are still up, and the same people are waiting to hear back.
  - text: Tuesday, 12 March 1982
    detail: The calendars all say Friday, and nobody has brought it up.
  - text: The future, with rockets
    detail: They leave on the hour and rattle the crockery. Everyone still wears a hat, and doors take coins.
  - text: "1974"
    detail: Everything is brown or orange. The telephone is in the hall, and clicks before you speak.
  - text: Here and now
    detail: It is this town, this week. Use the real street names.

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
      - A length of warm flex runs under the pavement towards ${hidden_place}.

# Rules tagged public are on the players’ copy.
empire/rule:
  - text: Who you are
    rule: Prophets, which is to say ordinary people who have begun to notice. Anyone may stop a scene or strike out a subject, without giving a reason.
    tags: [public]
  - text: A roll
    rule: Say what you want, and agree on the Bad Thing, such as a threat in the scene. Roll three d6 and put one in each box of the mat. Then answer its questions; each yes moves a die of your choice, within 1 to 6.
    tags: [public]
  - text: Results
    rule: Good Thing 5+, you do it; otherwise find another way. Bad Thing 5+, it does not happen; otherwise the other players say how it does. Reality at or under the Reality Die turns that die down by one.
    tags: [public]
  - text: States
    rule: Your card names what you take, or your habit. On the mat, once in a scene is enough, twice is too much, and two scenes without is too little. A Bad Thing can leave you hurt, until someone spends a scene looking after you.
    tags: [public]
  - text: Pace
    rule: Reality falls fast, so roll only when a scene turns on it. Anyone who looks finds a clue. If the plot is settled early, ask for one last roll each, and end even if Reality holds.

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
    1: It all comes apart

# What brings the opening round to the plot. ${place} is where ${neighbour} is to be found.
empire/link:
  - Whatever they answer, the telephone rings. It is ${neighbour}, at ${place}, who says “So it has started with you too.”
  - Whatever they answer, a note comes under the door from ${neighbour}. It quotes the answer, and says “Come to ${place}.”
  - Whatever they answer, ${neighbour} has seen it all from a passing bus, and holds up a card saying “Me too. ${place}.”
  - Whatever they answer, the radio reads it out as a dedication to ${neighbour}, “who is waiting at ${place}”.
  - Whatever they answer, a taxi arrives for all the Prophets. ${neighbour} booked it last year, to ${place}.
  - Whatever they answer, a child knocks with a message from ${neighbour}. The same thing happened last week at ${place}, just before the trouble.
  - Whatever they answer, tomorrow’s paper lands on the mat. It shows the Prophets at ${place}, listening to ${neighbour}.
  - Whatever they answer, ${prophet} finds a reminder in their own handwriting, written five times. It says “${neighbour}, ${place}, today.”

# How the stranger takes being found, and what the Prophets can then do. It must fit the guilty and the innocent.
empire/showdown:
  - When found, ${stranger} is hugely relieved and tries to hand the whole business to ${prophet}. Take it on, end it, or talk ${stranger} into one more year.
  - When found, ${stranger} has notes of this very conversation, and says that it always goes badly. Follow the notes, burn them, or do something not in them.
  - When found, ${stranger} offers each Prophet an ordinary life back, in return for telling ${neighbour} a lie. Ask each in turn; it takes only one refusal.
  - When found, ${stranger} runs. Give chase, or stay with what has been left unattended, which will not keep.
  - When found, ${stranger} makes tea and asks how the Prophets know that their own side of this is the real one. Anyone who cannot answer lowers a die next roll.
  - When found, ${stranger} explains everything, and then two officials arrive to tidy away all who know. Hide ${stranger}, bluff, or point at ${neighbour}.
  - When found, ${stranger} agrees to whatever the Prophets decide, provided that they tell ${neighbour} face to face. ${neighbour} is already on the stairs.
  - When found, ${stranger} has no memory of any of it and is frightened. Explain it kindly, use the chance, or leave things as they were.
  - When found, ${stranger} says that it can be put right only by someone who stays behind. Pick a Prophet, fetch ${neighbour}, or let it stay wrong.
  - When found, ${stranger} produces a signed order for all of it. The signature is ${prophet}’s. Honour it, deny it, or sign another.
