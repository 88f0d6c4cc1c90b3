# Empire, status theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/status/small:
  - text: A **velvet rope** has appeared round ${neighbour}. It moves when they do. ${prophet} is not on the list.
  - text: Everyone at ${place} wears a small **number**. ${prophet}’s is 4,112, and people are being very kind about it.
  - text: ${prophet}’s **chair** is an inch lower every day. ${stranger} now gets into theirs by stepladder.
  - text: ${stranger} hurries over to give ${prophet} a **coin** and a tract. Two more people are getting out purses.
  - text: A **plaque** outside ${place} says ${prophet} once came here and it made no difference. It is polished daily.
  - text: ${neighbour} has the same **doormat** as ${prophet}, only slightly better. Also the same limp, only slightly better.
  - text: A **letter** thanks ${prophet} for years of service as the local bad example. The post is being advertised.
  - text: ${neighbour} has been regraded to **Class D**, and asks ${prophet} not to be seen waving. A man notes who does.
    tags: [government]

empire/status/large:
  - text: The **floor** at ${place} now slopes by social standing. ${neighbour} is sliding towards the drain, and whoever helps will slide too.
  - text: ${prophet} is suddenly the height of **fashion**. Everyone at ${place} has the same stain. One word will ruin ${neighbour} or end it.
  - text: ${neighbour} is now too unimportant to work a **door handle**, and is shut in at ${place}. Only a Prophet’s own good name will buy them out.
  - text: The residents’ **committee** has ranked everybody. Last place must live in the bin at ${place}. It is ${neighbour}, unless anyone swaps.
  - text: "The **results** are up at ${place}: ${neighbour} is officially a dimwit and must move out. The paper was ${prophet}’s."
    tags: [government]
  - text: A **reunion** at ${place} is for those who were told to let ${prophet} win. They want thanks, or a rematch.
  - text: The mop at ${place} is the **sceptre** of the realm, and ${prophet} just picked it up. Reign, or hand it to ${stranger}.
    tags: [government]
  - text: The best families are having their **foreheads** enlarged. ${neighbour}’s has gone wrong, and they beg you to admire it.

empire/status/opening:
  - text: "${prophet} arrives at work to be named Employee of the Month, Lowest Grade But One. There is a sash. The person in the lowest grade, whom nobody has ever seen, has sent up a note from under the floor: “Enjoy it.” A tile is lifting. What do you do?"
  - text: The neighbours call on ${prophet} in a body, with a sponge cake. They have been keeping up with you for years, they say, downwards, and they cannot go on. One has had a perfectly good window broken. Could you try to do a bit better? What do you offer?
  - text: A thick cream card invites ${prophet} to a dinner for the twelve people who matter. It is tonight, and the address is ${prophet}’s own home. Caterers are already carrying out the bed. One hands you an apron and asks when the host is expected. What do you say?
  - text: ${prophet} is stopped at the door of the staff canteen. Overnight somebody has been found who is lower, and everyone has moved up except you. The somebody is out by the bins with a tray, and has been told to call you “Chief”. Where do you both eat?

empire/status/message:
  - text: I have been holding the list upside down. ${neighbour} is the most important person alive. Go and carry their bags.
  - text: There is no top. I have been up to look. Take the ladder away from ${place} before anyone else is hurt.
  - text: I came among you as a nobody, to see how I would be treated. Tonight I am ${stranger}. Offer me a chair.
  - text: Nobody has ever been better than anybody. It was a seating plan for one lunch. It is at ${place}. Tear it up.

empire/status/ending:
  - text: "Creation sorts itself by importance, the best people rising like balloons until they are specks. The Prophets stay on the ground with the mops. Ask each player: whose string do you catch, and whom do you let go?"
  - text: "Grades are abolished, and whatever had only a grade goes too: the bank, the hill, most of ${stranger}. The rest stands about. Each player says what is left of them, and who knows it."
  - text: "Existence becomes members only. The hills are turned away, then ${place}, for its shoes. The doorman finds the Prophets on the list, plus one. Ask each player: do you go in, and with whom?"
  - text: "The stars come down for a prize-giving, and each thing vanishes as it is thanked. The last cups are for the Prophets, for work nobody saw. Ask each player: what is engraved on yours, and do you go up for it?"

empire/status/cast:
  - text: a head waiter between restaurants
    doing: seating passers-by in order of merit
    wants: to be snubbed by somebody really first-rate
    offers: a nod that gets anyone the best table going
    secret: They can see everyone’s true rank, and can hardly stay upright near ${prophet}.
  - text: a deputy assistant under-manager
    doing: measuring a colleague’s carpet by torchlight
    wants: one subordinate, if only for the afternoon
    offers: an executive pass, which any doorkeeper obeys once
    secret: Everyone above them left years ago. They are in charge and could not bear to know.
  - text: a hired social inferior
    doing: admiring a client’s shoes, cap in hand
    wants: to be asked their opinion, once
    offers: to make any Prophet look important for an hour
    secret: They are the last of a grand old family, and find the work a great rest.
  - text: a chairperson of the residents’ committee
    doing: noting down the colour of people’s curtains
    wants: ${prophet} to move, or at least to crouch
    offers: a place on the list that decides the other lists
    secret: Their home is only a front wall. They sleep behind it in a deckchair.
  - text: a former celebrity of the soup adverts
    doing: waiting in dark glasses to be pestered
    wants: to be recognised at ${place}, loudly
    offers: a famous smile with two uses left in it
    secret: They fade a little with each viewer who forgets. ${prophet} is the last one.
    tags: [media]
  - text: a dealer in fake heirlooms
    doing: beating a new clock with a chain
    wants: a plausible grandmother for a client
    offers: an accent and a school tie, by the hour
    secret: One piece in the stock is real, and they can no longer tell which.
