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
  - The order was meant for somebody who is pestering ${stranger}, and the description fits.
  - A relative of ${stranger} is behind this, and thinks that it is helping.
  - The bill for this will go to ${stranger}, who has not heard of it.
  - This is a standing order, left by whoever had the premises before ${stranger}.
  - Somebody hopes to impress ${stranger}, and has chosen this way.
  - A rumour says that ${stranger} would be grateful. The rumour is wrong.
  - ${neighbour} told one person about the Prophets, in confidence.
  - ${neighbour} advertised for help, and the enemies of help read the same paper.
  - The Prophets were seen with ${neighbour}, who owes money in several quarters.
  - This was booked last week for ${neighbour}, and has been transferred to any friends.
  - A creditor of ${stranger} wants no scandal until the debt is paid.
  - An old friend of ${stranger} has misread a postcard.
  - The Prophets have been mistaken for bailiffs, come for ${stranger}.
  - A neighbours’ committee has voted that ${stranger} has had trouble enough.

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
  - A child on the step wants a password, and learned it at ${place}.
  - A dog lies across the door. Its collar gives the address of ${place}.
  - A painter has just done the threshold, and suggests killing time at ${place}.
  - The bell plays a recording. “We are out. Try ${place}.”
  - A queue will not let you by. Everyone in it got a ticket at ${place}.
  - Two removal men have a wardrobe stuck in the door. They say that there is more going on at ${place}.
  - An old woman knits in the doorway. “Too soon, dears. ${place} first.”
  - A hatch opens, and an eye asks who sent you. It hopes to hear ${place}.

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
  - whoever rolled is followed home by a small piece of it
  - the newspaper prints it all wrong, with ${prophet}’s address
  - whoever rolled must go through it again every Tuesday, in dreams
  - ${neighbour} moves away without saying goodbye
  - whoever rolled is sent the bill
  - whoever rolled comes out of it ten years older
  - ${prophet} is never quite sure again which version happened
  - nobody will ever believe that it happened
  - ${stranger} blames whoever rolled, loudly and for life
  - the Prophets come out of it as strangers to one another
