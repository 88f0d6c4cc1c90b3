# Rows that know nothing of the plot, and must fit every one.

# Who comes after the Prophets once they have a clue. Each can be fought, or fled from by way of ${place}.
empire/pursuer:
  - "Two **removal men** have a docket for ${prophet}, and a crate. Fight (roll; Bad Thing: hurt), or run through ${place} and brave its danger."
  - "A **nurse** with a rolled-up sleeve and a wet sheet says that ${prophet} is overexcited. Wrestle her (roll; Bad Thing: bound for a scene), or lose her in ${place}, braving its danger."
  - "A **man in a wet raincoat** wants the clue back, and has a length of pipe. Take it off him (roll; Bad Thing: hurt), or bolt through ${place} and brave its danger."
  - "Three **concerned neighbours** link arms across ${outside}, and advance. Charge them (roll; Bad Thing: one of you is sat on for a scene), or duck into ${place} and brave its danger."
  - "A **bailiff** has come for ${prophet}’s shoes, feet optional. Kick (roll; Bad Thing: barefoot and hurt), or run through ${place} and brave its danger."
  - "A **window cleaner** has been behind every pane since you began asking, and now lowers his ladder like a lance. Meet it (roll; Bad Thing: hurt), or dive into ${place} and brave its danger."
  - "${prophet}’s old **games teacher** blows a whistle, and gives you ten seconds’ start. Stand and box (roll; Bad Thing: hurt), or sprint through ${place} and brave its danger."
  - "A **woman with a pram** full of bricks takes aim along ${outside}. Tip it (roll; Bad Thing: run over, hurt), or jump into ${place} and brave its danger."
  - "Two **decorators** have orders to paper over ${prophet}. Fight them off (roll; Bad Thing: pasted to a wall for a scene), or run through ${place} and brave its danger."
  - "A **barber** follows you, stropping, and says that he has been asked to take a little off. Disarm him (roll; Bad Thing: hurt), or shake him off in ${place}, braving its danger."
  - "A frightened **youth** has been paid to hit ${prophet} with a spade, and has spent the money. Grab it (roll; Bad Thing: hurt), or outrun him through ${place} and brave its danger."
  - "An **usher** says that you are in the wrong evening, and takes an ear in each hand. Break free (roll; Bad Thing: marched home, losing a scene), or drag him through ${place} and brave its danger."
  - "Four **bell ringers** close in, making a noose of a spare rope. Rush the smallest (roll; Bad Thing: hung up by a foot, hurt), or scatter through ${place} and brave its danger."
  - "A **tailor** measures ${prophet} at a run, and shakes out a jacket with very long sleeves. Put him in it (roll; Bad Thing: you wear it for a scene), or flee through ${place} and brave its danger."
  - "A **cleaner** is mopping up every trace of you, and gaining. Seize the mop (roll; Bad Thing: your keepsake goes in the bucket), or run through ${place} and brave its danger."
  - "A large, sorry **stranger in a cardigan** has been told to hold ${prophet} until morning. Struggle (roll; Bad Thing: a cracked rib, hurt), or squeeze through ${place} and brave its danger."

# Why the pursuer came. It must fit a guilty ${stranger} and a well-meaning one.
empire/sender:
  - Word has got round that ${stranger} would rather not be asked questions.
  - This is meant as a favour to ${stranger}, who did not ask for it.
  - ${stranger} once wished aloud to be left in peace, and was overheard.
  - ${stranger} will be blamed for this, and is surprised to hear of it.
  - It repays an old debt to ${stranger}, who has forgotten all about it.
  - An admirer of ${stranger} arranged it, on hearing that ${neighbour} had found help.

# What meets those who try the hidden place with fewer than two clues. ${place} has another.
empire/rebuff:
  - A voice calls out “Staff only! And whatever they say at ${place} is a lie.”
  - A card bars the way. “Private. Take all complaints to ${place}.”
  - Somebody shouts “We’re shut! Who talked? Was it ${place}?”
  - A customer blocks the way. “You know nothing. Nor did I, until I tried ${place}.”
  - A cleaner bars the way with a mop. “Snoopers generally start at ${place}.”
  - A voice says “Go away. You can prove nothing,” and mutters about ${place}.
  - A porter wants your exact business, and sends the vague to ${place}.
  - A chain is across. Its label says “Enquiries, ${place}.”

# The Bad Thing of the showdown's roll, whichever choice is made.
empire/stakes:
  - whoever rolled is hurt, and gets the blame
  - ${neighbour} never forgives whoever rolled
  - whoever rolled never sleeps a night through again
  - every Prophet’s keepsake is lost in the doing
  - whoever rolled is left out of everyone’s memory of it
  - whoever rolled loses their job over it
  - ${stranger} has nowhere to go but ${prophet}’s sofa
  - whoever rolled loses their home by it
  - the Reality Die falls once more
  - nobody will ever believe that it happened
  - ${stranger} blames whoever rolled, loudly and for life
  - the Prophets come out of it as strangers to one another

# What the players' copy says of a place or a person, since the plot's own words could give it away.
empire/known/business:
  - ${prophet} owes a small sum here, and crosses over to avoid it.
  - ${prophet} once applied for a job here, and has not heard back.
  - ${prophet} left an umbrella here, and is too shy to ask.
  - ${prophet} was asked to leave, years ago, and may have been forgotten.
  - ${prophet} comes here to get warm.
  - ${prophet} had a first kiss in the doorway.
  - ${prophet} has been given the wrong name here for too long to correct it.
  - ${prophet}’s mother does not approve of it.
  - ${prophet} wrote in to complain, and got a calendar.
  - ${prophet} fainted here once, and everyone was very nice.
  - ${prophet} has been meaning to go in for years.
  - ${prophet} helped to paint the sign, and knows about the spelling.
  - ${prophet} broke something here, and put it back.
  - ${prophet} remembers when it was a fish shop.
  - ${prophet} gets its post by mistake, and has a drawerful.
  - ${prophet} waited outside for a date who never came.
  - ${prophet} won its raffle, and has yet to collect.
  - ${prophet} checks their hair in the door every morning.
  - ${prophet} signed a petition against it, and another in favour.
  - ${prophet} worked here for one morning.
  - ${prophet} has its number by heart, from a wrong directory.
  - ${prophet} once held the door here for eleven people.
  - ${prophet} took a pen from here, and still feels bad.
  - ${prophet} tells the family that this is where they work.
# A reason to call. ${prop} is whatever the place's entry has in bold, and may be plural.
empire/known/rumour:
  - {text: "${neighbour} is waiting here. Start with the ${prop}.", tags: [start]}
  - {text: "${neighbour} can tell you how it began. Ask about the ${prop}.", tags: [start]}
  - {text: "${neighbour} thinks they know something here. Ask about the ${prop}.", tags: [clue]}
  - {text: "They go quiet here when ${neighbour} is mentioned. Look at the ${prop}.", tags: [clue]}
  - {text: "${neighbour} has a feeling about this place, and about the ${prop}.", tags: [clue]}
  - {text: "${neighbour} meant to ask here, and lost heart. Try the ${prop}.", tags: [clue]}
  - {text: "People in a fix come here for the ${prop}.", tags: [other]}
  - {text: "You might find a use for the ${prop}.", tags: [other]}
  - {text: "Regulars say to ask about the ${prop}.", tags: [other]}
  - {text: "It is worth a visit for the ${prop}.", tags: [other]}
  - {text: "There is talk about the ${prop}.", tags: [other]}
empire/known/home:
  - ${prophet} watered the plants here one summer.
  - ${prophet} nearly rented it, and still thinks about the cupboards.
  - ${prophet} once took in a parcel for this address, and shook it.
  - ${prophet} came to a party here, on the wrong night.
  - ${prophet} helped to carry a mattress in.
  - ${prophet} sang carols at this door until paid to stop.
  - ${prophet} has tried to get in here by mistake, twice.
  - ${prophet} borrowed a cup of sugar here, and kept the cup.
empire/known/person:
  - whom ${prophet} has nodded to, and fears it is too late to do more
  - who once picked up ${prophet}’s shopping
  - whom ${prophet} has been calling by the wrong name
  - who stood behind ${prophet} in a very long queue
  - whom ${prophet} owes an apology, over a bin
  - who saw ${prophet} fall over, and said nothing
  - whom ${prophet} once waved at, meaning somebody else
  - who has heard ${prophet} sing
  - whom ${prophet} would like to impress
  - who was there when ${prophet} got locked out
  - whose foot ${prophet} has trodden on
  - whom ${prophet} promised to have round some time
