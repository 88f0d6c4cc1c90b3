# The Empire Never Ended, animal theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.

empire/animal/small:
  - text: A **pigeon** follows ${prophet} everywhere. At noon a second pigeon arrives and the first goes to lunch.
  - text: ${neighbour}’s **dog** has been calling itself to heel, in ${neighbour}’s voice, and ignoring it.
  - text: "A **tortoise** reaches ${prophet} with a note on its shell, sent in childhood: “Come quickly.”"
  - text: The last **sparrow** is on show at ${place}. ${neighbour} has seen the stitches. Tell nobody.
  - text: Lost-cat **posters** on every door show ${prophet}, asleep. The handwriting is poor and very near the ground.
  - text: A warm **egg** has been laid in ${prophet}’s pocket. A swan in ${outside} is watching how they carry it.
  - text: Every **dog** that passes ${stranger} lies down and shows its throat. Today one does it to ${prophet}.
  - text: A **moth** has eaten the words CALL ME out of ${prophet}’s jumper. It is halfway through the number.

empire/animal/large:
  - text: Lab **rats** have made ${place} a maze, with ${neighbour} in it. The shocks stop when someone explains what theirs were for.
  - text: A swarm of **bees** have settled on ${stranger} and are working the legs. They will leave for a better home, and like the look of your bed.
  - text: A **whale** is stranded in ${place}, singing ${prophet}’s address. Flood ${outside} for it, or sit and hear it out.
  - text: Every last **dog** sits outside ${place} with its collar off. They will give people one more chance if ${prophet} says sorry.
  - text: ${neighbour} is turning into a **deer** and has never been happier. The family want the door kept shut. The nearest woods are on a calendar.
    tags: [identity]
  - text: The **geese** have come for ${prophet}, who promised, aged six, to go with them. They will block the way until someone does, or talks them round.
  - text: The **cattle** are back from the abattoir, in their packets, lowing outside ${place}. They want a field. ${stranger} has lit a grill.
    tags: [death]
  - text: A worn-out **carthorse** at ${place} has been carrying ${prophet}’s grief for years. Take it back, or watch the knees go.

empire/animal/opening:
  - text: ${prophet}’s cat comes in at breakfast with another person in tow, about the same height and a little better dressed. It shows them the tin opener, the warm chair and the bed. Then they both look at ${prophet}, and at the door. What do you do?
  - text: "${prophet} is minding ${neighbour}’s parrot. All week it has done the sounds of this home: the tap, the cough, the key in the lock. Tonight it does the wardrobe opening, and a stranger saying, “Not while the bird’s watching.” Who checks?"
  - text: At work, the boss hands ${prophet} a trap and says to deal with the mouse. Behind the skirting board is a tiny desk, where the mouse is redoing all of ${prophet}’s work, correctly. It looks exhausted. What do you say to it?
  - text: A man from the kennels is at ${prophet}’s door with the dog that went to live on a farm when ${prophet} was seven. It has not aged. It has been waiting in a pen, he says, because you told it to stay. It has not sat down yet. What do you say to it?
    tags: [death]

empire/animal/message:
  - text: I am all the animals. There has only ever been one of me, running about. I am tired. Leave the door of ${place} open tonight.
  - text: You could all talk to us once. You stopped over something ${neighbour} said. Take a crumb to the nearest mouse and make it up.
  - text: I was the toad you put in a jar. I have thought about it a long time, and I forgive you. Now unscrew the lid at ${other_place}.
  - text: You named us and never asked what we call you. ${prophet}, yours is Stands In Doorways. Go outside and answer to it.

empire/animal/ending:
  - text: The animals stop pretending. They stand, stretch and start rolling up the grass. An old ewe says there is room on the next world for a few pets. Each player says which creature takes them in, or why they stay.
  - text: Every wall takes a breath. The rooms are the folds of a huge sleeping dog, and it has heard its owner’s car. Each player says what they hold on to when it gets up, and who they hope is at the door.
  - text: The words leave first, in a flock, from the roof of ${place}. Then fur comes, and feathers, and great relief. Each player says the last thing they will ever say, and what animal walks away.
  - text: Two of everything are filing into ${place} as the rain dissolves the rest. The stork with the list has one human down already, and it is ${neighbour}. Each player says who should be the other.

empire/animal/cast:
  - text: a dog catcher with an empty net
    doing: reading a statement aloud to a spaniel
    wants: a go-between whom both sides trust
    offers: a lead, the net and a bag of liver
    secret: The dogs caught them in April. They are allowed out on weekdays.
  - text: a pet-shop assistant covered in scratches
    doing: carrying a box with air holes at arm’s length
    wants: a home for the box by tonight, no peeking
    offers: a mynah that repeats what people meant to say
    secret: The animal in the box has already chosen ${prophet}.
  - text: a zoo keeper with one animal left
    doing: cutting a bun into very small pieces
    wants: somewhere to hide an old bear until March
    offers: to bring the bear to any conversation
    secret: The bear asked to be let go last winter. They pretended not to understand.
    tags: [death]
  - text: a pigeon fancier with no pigeons
    doing: rattling a tin of corn at a vent
    wants: to know what they did to make the birds leave
    offers: a whistle that brings down any bird for questioning
    secret: The birds never liked racing. They have been coming home by post for years.
  - text: a struck-off vet
    doing: feeling ${prophet}’s nose and frowning
    wants: one more patient, of any species
    offers: horse tranquillisers and a lovely bedside manner
    secret: They were struck off for passing on what the patients said.
    tags: [drugs]
  - text: a pest controller who has lost heart
    doing: unsetting traps at ${place}
    wants: safe passage for a sack of mice
    offers: word of anything said near a skirting board
    secret: The mice have promised to spare one household, and want a name.
