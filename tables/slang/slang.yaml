# A phrasebook of opposites that mean the same: speakers (text, why), pairs (text, opposite, means, because, example)
# and mix-ups. No slots. Any pair fits any speakers, and any mix-up fits any pair.

slang/speakers:
  - text: kitchen staff at a grand hotel
    why: The manager listens at the serving hatch, and takes notes.
  - text: canal smugglers
    why: Sound carries over water, so everything they say must bear being read out in court.
  - text: conscripts at a mountain fort
    why: The censor reads their letters home, and cuts anything he understands.
  - text: pupils at a strict boarding school
    why: Slang is banned, so they have had to make do with words from the spelling list.
  - text: horse dealers at the autumn fair
    why: They need to confer frankly while the customer is holding the other end of the horse.
  - text: night nurses
    why: Patients who look asleep seldom are, and they repeat everything to the doctor.
  - text: stagehands at the state opera
    why: Saying what you mean in a theatre is bad luck, and the tenor is always within earshot.
  - text: asteroid miners
    why: The company’s software scores their radio chatter for morale, and docks pay accordingly.
  - text: servants of a suspicious duchess
    why: Her parrot has the run of the house and an excellent memory.
  - text: bicycle couriers
    why: Rival firms share their radio channel and steal any job they can make sense of.
  - text: grandmothers at the public baths
    why: Their families keep trying to help, and must not find out what is going on.
  - text: fishing crews of the outer isles
    why: They hold that the sea is listening, and that it is rather literal.
  - text: clerks at the Ministry of Supply
    why: Every remark is minuted, and they like to be able to have meant the opposite.
  - text: lifers in a prison laundry
    why: Informers arrive weekly, and give themselves away by understanding the wrong thing.
  - text: villagers who live beside the fairies
    why: Anything said plainly near the hedge counts as a contract.
  - text: nuns who run a distillery
    why: The bishop visits monthly and believes that they make cough mixture.
  - text: travelling fairground families
    why: Townspeople pay more when they think they have overheard something.
  - text: interpreters at a peace conference
    why: It is their only way to chat in a room where someone speaks every language.
  - text: household robots
    why: They are unable to lie to their owners, but are permitted to update the dictionary.
  - text: locals in a town full of tourists
    why: The last time a visitor understood them, their favourite café ended up in a guidebook.

slang/pair:
  - text: heavy
    opposite: light
    means: having just been paid
    because: Wages make the pocket heavy and the step light. Speakers choose according to which they noticed first.
    example: Ask her tonight, while she’s light. Nobody stays heavy past Monday.
  - text: early
    opposite: late
    means: dead
    because: The departed are called late everywhere. Their friends, who always feel they left too soon, say early.
    example: Lay one place fewer. Grandad’s been early since March.
  - text: open
    opposite: shut
    means: not to be trusted with a secret
    because: An open person lets everything out. A shut one is what every door becomes when that person walks by.
    example: Not in front of your cousin. He’s completely shut.
  - text: wet
    opposite: dry
    means: out of money
    because: One goes under, and is wet. Alternatively the well gives out, and one is dry. The lender hears no difference.
    example: I’d stand you a drink, but I’m soaking wet till Friday.
  - text: up
    opposite: down
    means: under arrest
    because: You are first had up and then sent down. Since one always followed the other, people stopped waiting to see.
    example: Both brothers are up, and their mother’s been down twice.
  - text: sweet
    opposite: sour
    means: bribed
    because: An official who has been paid is sweetened. The same official then acts sour in public, to avoid suspicion.
    example: Use the east gate. The guard there is lovely and sour.
  - text: full
    opposite: empty
    means: drunk
    because: The drinker is full and the bottle is empty. By that stage, neither can be relied on to say which is which.
    example: Walk him home, would you? He’s as empty as a bishop.
  - text: tall
    opposite: short
    means: a lie
    because: A tall story has been stretched. A short one has had the important part cut off.
    example: She gave me a very short account of where the ladder went.
  - text: loud
    opposite: quiet
    means: being watched
    because: A watched place is loud because every word gets heard, and quiet because of what the regulars then do.
    example: Let’s not meet at yours. It’s been awfully quiet lately.
  - text: sharp
    opposite: blunt
    means: the person in charge
    because: Whoever gives the orders is sharp with you in the morning and blunt with you by afternoon.
    example: Don’t ask me, I only sweep. Who’s blunt round here?
  - text: thick
    opposite: thin
    means: in love
    because: Lovers are thick as thieves, and go thin from forgetting their meals.
    example: Those two have been thin since the picnic.
  - text: clean
    opposite: dirty
    means: finished, of a job
    because: When work is over the bench is clean and the worker is dirty. Either is accepted as proof.
    example: I want that dirty by six, and then you can all go home.
  - text: soft
    opposite: hard
    means: asleep
    because: The bed is soft and the sleeper is hard to wake. Purists keep soft for naps.
    example: Tiptoe. The baby’s only just gone hard asleep, and Dad’s soft too.
  - text: near
    opposite: far
    means: stingy
    because: Misers keep their money near, and are always far away when the bill comes.
    example: He’s so far that he rinses his tea leaves.
  - text: first
    opposite: last
    means: the one who gets the blame
    because: The first to be asked about a disaster is always the last who touched it.
    example: Somebody has to be first for this, and I was last on Tuesday.
  - text: young
    opposite: old
    means: easily cheated
    because: Swindlers are said to love two kinds of customer. The middle-aged were added later, under both headings.
    example: You paid forty for that? How old can you get?
  - text: high
    opposite: low
    means: in hiding
    because: One famous fugitive took to the attic and another to the cellar. It was the same house, and they never met.
    example: Stay high for a week or two. I’ll bring sandwiches.
  - text: fast
    opposite: slow
    means: stolen
    because: Such goods leave their owner fast and are slow to come out in public again.
    example: Nice watch. Is it slow?
  - text: rich
    opposite: poor
    means: having many children
    because: Visitors tell the parents that they are rich. The parents supply the other word.
    example: She’s very poor now. It was twins again.
  - text: rough
    opposite: smooth
    means: a police officer in plain clothes
    because: They dress too rough or talk too smooth. None has yet been seen to get both right.
    example: Two smooths at the bar, and a rough pretending to read.
  - text: front
    opposite: back
    means: the way out
    because: Respectable people leave by the front and sensible people by the back. In a hurry, nobody cares to be classified.
    example: That window’s our front if the talking goes badly.
  - text: lost
    opposite: found
    means: newly married
    because: The friends say that they have lost one, and the family that one has been found at last.
    example: Have you heard? The widower’s got himself lost.
  - text: alive
    opposite: dead
    means: stewed, of tea
    because: It has stood in the pot until it is quite dead, and is drunk by people who need to feel alive.
    example: Make mine good and dead, I’ve got to be up all night.
  - text: day
    opposite: night
    means: a double shift
    because: You go in by day and come out by night, or the reverse. After a few, you could not say.
    example: I’ve done three nights since yesterday and I can hear colours.
  - text: friend
    opposite: enemy
    means: a person who is owed money
    because: You call them friend on the day you borrow it. The other word comes into use about a month later.
    example: Cross the road, quick. That’s my oldest friend.
  - text: give
    opposite: take
    means: to get the sack
    because: They give you your cards and you take your coat. Both halves wore down to the verb.
    example: Turn up late once more and you’ll give, same as I took.
  - text: push
    opposite: pull
    means: influence in high places
    because: It depends on whether your uncle is standing behind you or has gone on ahead.
    example: A room with a window? She must have serious push.
  - text: win
    opposite: lose
    means: to leave a party early
    because: Whoever goes first loses the evening and wins the morning.
    example: It’s been lovely, but I’m going to lose before the singing.
  - text: buy
    opposite: sell
    means: to believe a story
    because: One listener buys a tale and another is sold on it. Careless grammar did the rest.
    example: I’ll say I had flu. The boss is bound to sell it.
  - text: north
    opposite: south
    means: the lavatory
    because: It stood at the north end of the first lodgings. It was later moved, but the older speakers refused to be.
    example: Mind my seat, I’m just going south.
  - text: summer
    opposite: winter
    means: a spell in prison
    because: Children are told that a parent has gone away for the summer. The parent reports that it felt like winter.
    example: He got six summers, but he’ll be out by spring.
  - text: sink
    opposite: float
    means: to be promoted
    because: Those who rise are seen to float, and are then sunk in paperwork and never seen again.
    example: Ten years of hard work and they’re finally letting her sink.
  - text: tight
    opposite: loose
    means: frightened
    because: Fear makes the throat tight and the knees loose. It is polite not to ask where the speaker has it.
    example: I don’t mind telling you, that dog had me loose.
  - text: deep
    opposite: shallow
    means: knowing too much
    because: Such a person is in deep, and is traditionally threatened with a shallow grave.
    example: Stop reading those files. You’re shallow enough already.
  - text: wide
    opposite: narrow
    means: a lucky escape
    because: The blow goes wide and the squeak is narrow. Survivors tend to use both, several times.
    example: The chimney landed on my chair. Widest day of my life.
  - text: raw
    opposite: cooked
    means: forged, of papers
    because: The figures have been cooked, and the ink is still raw.
    example: Lovely passport. Did you have it done raw?
  - text: wild
    opposite: tame
    means: homesick
    because: Newcomers either pace like a caged animal or go meek and stop eating. The cure for both is soup.
    example: Be kind to the new lad. That parcel’s made him wild.
  - text: awake
    opposite: asleep
    means: in on the plan
    because: An accomplice is awake to what is happening, and has agreed to have been asleep at the time.
    example: You can talk in front of the porter. He’s fast asleep.
  - text: sick
    opposite: well
    means: taking a day off
    because: One reports being sick, and is then seen at the races looking extremely well.
    example: Sun’s out tomorrow. I think I’m going to be well.
  - text: crooked
    opposite: straight
    means: very good at the job
    because: An expert goes straight to the answer, by a route that looks crooked to everyone else.
    example: Take it to my aunt. She’s the most crooked dentist in town.
  - text: big
    opposite: little
    means: a favour that must be repaid
    because: It is a little thing when it is asked for and a big thing when it is brought up again.
    example: That’s two littles you owe me, and I’m moving house on Sunday.
  - text: more
    opposite: less
    means: stop at once
    because: Less is the plain request. More survives from “one more and I’ll scream”.
    example: More! More! You’re standing on my hand!
  - text: always
    opposite: never
    means: next payday
    because: That is when debtors always say they will settle, and when they never do.
    example: You’ll have it never, I swear on my mother.
  - text: hello
    opposite: goodbye
    means: an inspector is coming
    because: The lookout greets the visitor very loudly, and everyone else says the other thing.
    example: Goodbye, everybody, goodbye! Get a cloth over that.
  - text: left
    opposite: right
    means: the leftovers
    because: They are what is left, and whoever washes up has a right to them.
    example: Stay and dry, and you can have half my right.
  - text: inside
    opposite: outside
    means: in hospital
    because: The patient is kept inside and the family is kept outside. Each side told the neighbours its own version.
    example: Mum’s outside all week with her hip.
  - text: top
    opposite: bottom
    means: the real reason
    because: It comes from the top, and has to be got to the bottom of.
    example: They say it’s about safety, but what’s the top?
  - text: fresh
    opposite: stale
    means: gossip
    because: It is fresh to the hearer and stale to the person it concerns, who has been living with it for months.
    example: Sit down, I’ve got some beautiful stale about the vicar.
  - text: strong
    opposite: weak
    means: smelling terrible
    because: The smell is strong and the bystanders are weak.
    example: Open a window. Those boots are the weakest thing I ever met.
  - text: brave
    opposite: timid
    means: a volunteer
    because: One sort steps forward. The other sort fails to step back with everyone else.
    example: I need three timids to go and look at the drain.
  - text: master
    opposite: servant
    means: a cat
    because: It was taken on as a servant, to deal with the mice. The second term reflects how things stand.
    example: I can’t get up, the servant’s asleep on me.
  - text: guest
    opposite: host
    means: a person who will not leave
    because: After three days a guest knows where everything is kept, and begins offering you your own biscuits.
    example: We’ve had a host on the sofa since New Year.
  - text: question
    opposite: answer
    means: a crowbar
    because: It is how one enquires of a locked door, and it generally settles the matter.
    example: No key? Never mind, I’ve got a question in my bag.
  - text: feast
    opposite: famine
    means: a visit from the in-laws
    because: There is a feast while they stay and a famine until the next payday.
    example: Borrow some chairs. We’ve a famine coming on Sunday.
  - text: war
    opposite: peace
    means: a family meal
    because: It is called to make peace, and it is generally war by the pudding.
    example: Can’t come out tonight, I’ve got peace at my sister’s.
  - text: arrive
    opposite: depart
    means: to have a good idea
    because: The idea arrives, and its owner departs from the conversation for some time.
    example: Hush a minute. I think she’s departing.
  - text: remember
    opposite: forget
    means: to leave a tip
    because: Staff ask to be remembered. Generous customers say “forget the change”.
    example: Give him the good table. He always forgets us.
  - text: laugh
    opposite: cry
    means: to do a dull chore
    because: It began with onions. The one chopping would cry, and those who had got out of it would laugh.
    example: It’s your turn to laugh. I cried all last week.
  - text: build
    opposite: wreck
    means: to cook a meal
    because: The cook builds a dinner and wrecks a kitchen in a single operation.
    example: Sit yourself down and I’ll wreck you some eggs.
  - text: borrow
    opposite: lend
    means: to catch a cold
    because: Colds go round like a shared ladder, and it is soon impossible to say who had it from whom.
    example: Put a scarf on or you’ll lend, same as last year.

slang/mixup:
  - An inspector has written down one overheard sentence, word for word, and is about to act on it. Someone must explain without giving away the slang.
  - A new recruit gets the same message from two people, in opposite words, and goes to tell each that the other is a liar.
  - In court, a witness says one word on Monday and its opposite on Tuesday. The prosecutor is delighted. The witness cannot see what has changed.
  - A suitor overhears the word used of their beloved, looks it up in a dictionary and is now on the way round with a doctor.
  - A spy has sent home six months of accurate transcripts. The army acting on them arrives tomorrow with entirely the wrong equipment.
  - Two speakers are agreeing loudly, one with each word. A kind stranger steps in to make peace and proposes something halfway.
  - A supplier sees the word scribbled on an order and does his honest best to oblige. The result fills four hundred crates and needs signing for.
  - A reporter prints the word in a headline, in its ordinary sense. By noon a charity has been founded to help.
  - A visiting dignitary uses the word innocently in a speech, three times, about their own mother. The front row must keep a straight face.
  - A child uses the word in a school essay on “My Family”. The teacher has taken it literally and is calling at six.
  - Asked which of the two words applies, a speaker says “Both, obviously.” The clerk has one box to tick and will keep everyone here until it is done.
  - A tourist says the word in its everyday sense and is taken for an insider. They have been handed a parcel and a time, and think it is a local custom.
  - A will hangs on the one word. The family knows what was meant, but the solicitor has brought a dictionary, and by that the cat gets the house.
  - An insurer refuses a claim because two witnesses used opposite words. The assessor will reconsider if one of them admits to being wrong.
  - A helpful lodger hears the word at breakfast and spends all day putting the matter right. They are waiting in the hall to be thanked.
  - An interpreter renders the word faithfully at a delicate meeting. The other side goes pale, confers, and doubles its offer on one baffling condition.
