# Empire, time theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}, ${neighbour}, ${stranger}, ${place}, ${other_place} (cast: the two Prophets and ${place} only).

empire/time/small:
  - text: It is ten past three at ${place}, and has been all day. The **staff** go outside to get hungry.
  - text: ${prophet}’s **tea** is getting hotter. A ring from the cup is already on a table across the room.
  - text: The **calendar** at ${place} has an extra day between Tuesday and Wednesday. ${prophet} is down to work it.
  - text: ${neighbour} is running four **seconds** behind everyone else, and asks for help crossing the road.
  - text: A **photograph** at ${place} shows its opening in 1911. ${prophet} is there in today’s clothes, waving you off.
  - text: Lost property at ${place} has an **afternoon** ${prophet} wasted years ago, still sunny. It is binned at five.
  - text: ${prophet}’s **oven** serves tomorrow’s dinner and sulks over what ${prophet} is going to say about it.
    tags: [machine]
  - text: ${prophet}’s **wage slip** includes overtime for next March. There is a great deal of it, and a deduction for one canoe.
    tags: [money]

empire/time/large:
  - text: "The same **minute** keeps repeating at ${place}. ${neighbour} drops a tray each time and begs to be left: it is the happiest they have been."
  - text: ${neighbour} ages a **year** for every step away from ${place}, and gets it back returning. They need to reach ${other_place} tonight.
  - text: Last **winter** has come back for ${place}, with everyone as they were then. ${prophet} can undo one mistake by staying until spring.
  - text: The town has used up its **Fridays**. ${stranger} has the last one in a shed, and will spend it on the Prophets or on ${neighbour}.
  - text: ${place} is now forty years on, and a **ruin**. In it sits ${neighbour}, grey, naming one small thing the Prophets must not do today.
  - text: All the **waiting** ever done at ${place} is being handed back in one lump. Someone must take 900 years, or everyone takes a share.
  - text: A **pensioner** at ${place} is ${prophet}, forty years on, and offers one warning in return for swapping places tonight.
    tags: [identity]
  - text: ${neighbour}’s **funeral** has arrived thirty years early at ${place}. Send it away, and nobody will come to the later one.
    tags: [death]

empire/time/opening:
  - text: ${prophet} clocks in at nine, hangs up a coat, and the hooter goes for five. Everyone is stretching and saying what a day, and how well ${prophet} handled it. Your knuckles are skinned. The boss will not come out of the cupboard. Whom do you ask?
  - text: ${prophet} gets up for a glass of water and finds the kitchen is still yesterday. Yesterday’s sun is on the floor and yesterday’s egg is uneaten. The telephone begins to ring, with the call you handled so badly. Who picks it up?
  - text: "A librarian calls on ${prophet} about an overdue Sunday. It was borrowed eleven years ago and other people are waiting. You know the one: you think about it all the time. She has brought a box, and says it will not hurt. What happened that Sunday?"
  - text: ${prophet}’s dealer is forty minutes early for the first time ever, and has a long white beard. “I got here as fast as I could,” the dealer says. “Don’t take what I sold you this morning.” Which of you already has?
    tags: [drugs]

empire/time/message:
  - text: Tomorrow is not ready. I need you to make today last. Go to ${place} and ask a very long question.
  - text: This is the ninth time we have had this talk. You always go to ${place}. Please try ${other_place}.
  - text: The past is full. I must throw out a year. Agree on one, and write it on ${neighbour}’s hand.
  - text: I left a minute running at ${place} and it has been dripping ever since. That is where your lives went. Turn it off.

empire/time/ending:
  - text: Every day arrives at once. ${place} is a field, a building and a ruin, and the kettle is always just boiling. Each player picks the one moment they will live in, and says who else is there.
  - text: "Time runs out, with a noise like a bath. ${neighbour} goes round with a saucer, sharing out the last few seconds. There are ten each. Ask each player: how do you spend yours, or to whom do you give them?"
  - text: Tomorrow fails to turn up. The town waits outside ${place} in the dark, then starts making one from leftovers. Each player gives an hour from their past. Which, and will they miss it?
  - text: "The years are rewound for the next customer. Wrinkles smooth out, spilt milk climbs the table leg and the town unbuilds. Ask each player: what note do you leave for whoever has your life next?"

empire/time/cast:
  - text: a watch repairer who keeps the offcuts
    doing: sweeping spare seconds into an envelope
    wants: help with a customer who is due last week
    offers: five extra minutes, to be opened when needed
    secret: They have saved up a whole summer in the back room and are afraid to start it.
  - text: a commuter who is eleven years late
    doing: running, with toast
    wants: a really good excuse, in writing
    offers: a ticket still valid for the morning they set out
    secret: The meeting is still waiting for them at ${place}. Nobody in it has aged.
  - text: a night porter who lives the week backwards
    doing: saying a tearful goodbye on first meeting
    wants: to be told how the friendship began
    offers: tomorrow’s gossip in exchange for yesterday’s
    secret: They have already forgiven ${prophet} for it, and still have the limp.
  - text: a time-and-motion clerk
    doing: standing behind someone with a stopwatch
    wants: ${prophet} to account for a missing Wednesday
    offers: to stop the watch, and the room with it, once
    secret: Every minute they save the firm comes off the end of the century.
  - text: a pensioner who has not been born yet
    doing: looking fondly at a car park where the hospital will be
    wants: two strangers at ${place} to fall in love
    offers: a hazy account of the next eighty years
    secret: Their parents met yesterday and loathed each other. Their feet have gone already.
    tags: [sex]
