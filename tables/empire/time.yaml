# Empire, time theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/time/small:
  - text: It is ten past three at ${place}, and has been all day. The **staff** go outside to get hungry.
  - text: ${prophet} has a **bruise** that gets fresher by the hour. ${stranger} keeps rubbing a fist and looking puzzled.
  - text: The **calendar** at ${place} has an extra day between Tuesday and Wednesday. ${prophet} is pencilled in.
  - text: ${neighbour} is running four **seconds** behind everyone else, and needs help crossing ${outside}.
  - text: A **photograph** at ${place} shows its opening in 1911. ${prophet} is there in today’s clothes, waving you off.
  - text: Lost property at ${place} has an **afternoon** ${prophet} wasted years ago, still sunny. It is binned at five.
  - text: ${neighbour} has had this **conversation** already, and skips to the part where ${prophet} apologises.
  - text: Everything in ${prophet}’s **pockets** is thirty years old, and the coins show a ruler nobody has heard of.

empire/time/large:
  - text: "The same **minute** keeps repeating at ${place}. ${neighbour} drops a tray each time and begs to be left: it is the happiest they have been."
  - text: ${neighbour} has started growing **younger**, a year an hour, and wants to tell ${prophet} one thing before losing the words.
  - text: Last **winter** has come back for ${place}, with everyone as they were then. ${prophet} can undo one mistake by staying until spring.
  - text: A **boy** at ${place} sees everyone as they will end up, and has not spoken for a year. He has drawn ${prophet}. Look, or burn it?
    tags: [psychic, death]
  - text: ${place} is now forty years on, and a **ruin**. In it sits ${neighbour}, grey, naming one small thing the Prophets must not do today.
  - text: Behind ${place} it is still the year **70**, and soldiers are hunting someone with ${neighbour}’s face. Hide them here, or shut the door.
    tags: [war]
  - text: A **pensioner** at ${place} is ${prophet}, forty years on, and offers one warning in return for swapping places tonight.
    tags: [identity]
  - text: ${neighbour}’s **funeral** has arrived thirty years early at ${place}. Send it away, and nobody will come to the later one.
    tags: [death]

empire/time/opening:
  - text: ${prophet} clocks in at nine, hangs up a coat, and the hooter goes for five. Everyone is stretching and saying what a day, and how well ${prophet} handled it. Your knuckles are skinned. The boss will not come out of the cupboard. Whom do you ask?
  - text: ${prophet} gets up for a glass of water and finds the kitchen is still yesterday. Yesterday’s tea is on the floor and yesterday’s egg is uneaten. The telephone begins to ring, with the call you handled so badly. Who picks it up?
  - text: "A librarian calls on ${prophet} about an overdue Sunday. It was borrowed ten years ago and other people are waiting. You know the one: you think about it all the time. She has brought a box, and says it will not hurt. What happened that Sunday?"
  - text: ${prophet} nods off at work and wakes at the usual time. At home the key fits, but the child’s height marks on the door frame go up eight years further than this morning. A deep voice inside calls, “Is that you?” What do you call back?

empire/time/message:
  - text: Tomorrow is not ready. I need you to make today last. Go to ${place} and ask a very long question.
  - text: This is the ninth time we have had this talk. You always go to ${place}. Please try ${other_place}.
  - text: It has been the same afternoon for two thousand years. The rest was put in to keep you quiet. Wake ${neighbour} first.
  - text: I left a minute running at ${place} and it has been dripping ever since. That is where your lives went. Turn it off.

empire/time/ending:
  - text: Every day arrives at once. ${place} is a field, a building and a ruin, and the kettle is always just boiling. Each player picks the one moment they will live in, and says who else is there.
  - text: "Time runs out, with a noise like a bath. ${neighbour} goes round with a saucer, sharing out the last few seconds. There are ten each. Ask each player: how do you spend yours, or to whom do you give them?"
  - text: Tomorrow fails to turn up. Everyone waits outside ${place} in the dark, then starts making one from leftovers. Each player gives an hour from their past. Which, and will they miss it?
  - text: "The years are rewound for the next customer. Wrinkles smooth out, spilt milk climbs the table leg and the walls unbuild. Ask each player: what note do you leave for whoever has your life next?"

empire/time/cast:
  - text: a watch repairer who keeps the offcuts
    doing: sweeping spare seconds into an envelope
    wants: help with a customer who is due last week
    offers: five extra minutes, to be opened when needed
    secret: They have saved up a whole summer in the back room and are afraid to start it.
  - text: a typist whose mornings go missing
    doing: checking a watch against three others
    wants: a witness to where they go from eight to noon
    offers: a ticket valid for any morning last year
    secret: They spend them at ${place}, decades ago, where they have a family.
  - text: a night porter who lives the week backwards
    doing: saying a tearful goodbye on first meeting
    wants: to be told how the friendship began
    offers: a minute’s warning of the next Bad Thing
    secret: They have already forgiven ${prophet} for it, and still have the limp.
  - text: a time-and-motion clerk
    doing: standing behind someone with a stopwatch
    wants: ${prophet} to account for a missing Wednesday
    offers: to stop the watch, and the room with it, once
    secret: Every minute they save the firm comes off the end of the century.
  - text: a historian of the coming week
    doing: putting a small plaque on an ordinary chair
    wants: an interview with ${prophet}, before it happens
    offers: one page of the book, with the names inked out
    secret: They got a date wrong, and are arranging events to match.
