# A phrasebook of opposites that mean the same: speakers (text, why), pairs (text, opposite, means, because, example)
# and mix-ups. No slots. Any pair fits any speakers, and any mix-up fits any pair.

slang/speakers:
  - text: kitchen staff at a grand hotel
    why: The manager listens at the serving hatch, and takes notes.
  - text: canal smugglers
    why: Sound carries over water, so everything they say must bear being read out in court.
  - text: conscripts at a mountain fort
    why: The censor reads their letters home, and cuts anything he understands.
  - text: coastguards
    why: Their signal lamp reverses half of what is sent. It was cheaper to mend the language.
  - text: horse dealers at the autumn fair
    why: They need to confer frankly while the customer is holding the other end of the horse.
  - text: two clans sharing one well
    why: Each swore never to use the other’s words, but they still have to do business.
  - text: stagehands at the state opera
    why: Saying what you mean in a theatre is bad luck, and the tenor is always within earshot.
  - text: asteroid miners
    why: The company’s software scores their radio chatter for morale, and docks pay accordingly.
  - text: servants of a suspicious duchess
    why: Her parrot has the run of the house and an excellent memory.
  - text: undertakers’ drivers
    why: Their founder contradicted everything, and staff learned to be right either way.
  - text: grandmothers at the public baths
    why: Their families keep trying to help, and must not find out what is going on.
  - text: fishing crews of the outer isles
    why: They hold that the sea is listening, and that it is rather literal.
  - text: clerks at the Ministry of Supply
    why: Every remark is minuted, and they like to be able to have meant the opposite.
  - text: forgers and their families
    why: An informer can learn one word from a list, but never knows when to switch to the other.
  - text: villagers who live beside the fairies
    why: Anything said plainly near the hedge counts as a contract.
  - text: nuns who run a distillery
    why: The bishop visits monthly and believes that they make cough mixture.
  - text: travelling fairground families
    why: Townspeople pay more when they think they have overheard something.
  - text: interpreters at a peace conference
    why: It is their only way to chat in a room where someone speaks every language.
  - text: removal crews
    why: They carry everything from opposite ends, so one’s left is always the other’s right.
  - text: locals in a town full of tourists
    why: The last time a visitor understood them, their favourite café ended up in a guidebook.
  - text: market porters
    why: It began as a game one wet afternoon, with a fine for whoever stopped first.
  - text: survivors of a polar expedition
    why: After two winters in one hut, it was the only way left to agree without giving in.
  - text: weather forecasters
    why: They are fined for each wrong word, and have arranged never to use one.
  - text: subjects of a deposed king
    why: He banned half the dictionary, and the republic banned the other half. Both may be back.
  - text: tram conductors
    why: Passengers who understand an answer only go on to ask another question.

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
    because: Some debtors go under, and for others the well gives out. The lender hears no difference.
    example: I’d stand you a drink, but I’m wet through till Friday.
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
  - text: head
    opposite: tail
    means: the person in charge
    because: The chief is at the head of things going in, and at the tail when there is any danger.
    example: Don’t ask me, I only sweep. Who’s the tail round here?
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
  - text: blind
    opposite: sighted
    means: off duty
    because: Off the clock you see nothing, whatever happens. You have also, most likely, been sighted in the pub.
    example: Let it burn, I’ve been sighted since six.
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
  - text: cheap
    opposite: dear
    means: home-made
    because: It was begun because it would be cheap. The other word was added after the tools had been bought.
    example: Don’t lean on that shelf, it’s very dear.
  - text: high
    opposite: low
    means: in hiding
    because: One famous fugitive took to the attic and another to the cellar. It was the same house, and they never met.
    example: Lie high for a week or two. I’ll bring sandwiches.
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
  - text: noon
    opposite: midnight
    means: a deadline
    because: The hands of the clock stand the same for both, as latecomers have always pointed out.
    example: I’ve three noons this week and a midnight at ten.
  - text: friend
    opposite: enemy
    means: a person who is owed money
    because: You call them friend on the day you borrow it. The other word comes into use about a month later.
    example: Cross the road, quick. That’s my oldest friend.
  - text: bless
    opposite: curse
    means: to sign for a delivery
    because: One makes a sign over the goods, and then one opens the box.
    example: Forty crates of eels. Who cursed these?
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
  - text: ancient
    opposite: modern
    means: broken
    because: Half of everything has stopped working because it is old, and the other half because it is new.
    example: Take the stairs. The lift’s gone modern.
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
  - text: saint
    opposite: sinner
    means: a person who gets up early
    because: Only two kinds of people are about at five, and they nod to each other.
    example: Ask Mum to wake you. She’s a terrible sinner.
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
  - text: king
    opposite: beggar
    means: a person with no keys
    because: Both have to wait for somebody else to open the door.
    example: Let me in, I’ve come out a king again.
  - text: inside
    opposite: outside
    means: in hospital
    because: The patient is kept inside and the family is kept outside. Each side told the neighbours its own version.
    example: Mum’s outside all week with her hip.
  - text: whole
    opposite: half
    means: a twin
    because: The parents count each as a whole child. People who cannot tell them apart are less generous.
    example: Was that you I saw, or are you a whole?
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
  - text: sow
    opposite: reap
    means: to start a rumour
    because: In a small place it comes back to you so quickly that there is no point in having two words.
    example: Who reaped that I wear a wig?
  - text: remember
    opposite: forget
    means: to leave a tip
    because: Staff ask to be remembered. Generous customers say “forget the change”.
    example: Give him the good table. He always forgets us.
  - text: marry
    opposite: divorce
    means: to change jobs
    because: It cannot be done with one employer without doing the other with the last, and there is a cake either way.
    example: She’s divorcing the gasworks on Monday, if they’ll have her.
  - text: build
    opposite: wreck
    means: to cook a meal
    because: The cook builds a dinner and wrecks a kitchen in a single operation.
    example: Sit yourself down and I’ll wreck you some eggs.
  - text: ceiling
    opposite: floor
    means: a noisy neighbour
    because: It is the same few planks. The word depends on which of you is holding the broom.
    example: I’ve not slept. Our floor has bought a trumpet.
  - text: hero
    opposite: coward
    means: a person who tells the boss
    because: It takes nerve to go upstairs, and they only do it when everyone else is out.
    example: Some hero has mentioned the long lunches.
  - text: melt
    opposite: freeze
    means: to be caught in the act
    because: The culprit does one on the outside and the other within.
    example: He melted with his arm in the till.
  - text: sunrise
    opposite: sunset
    means: a bald head
    because: To its owner it marks the end of the day. People behind see it coming up over the chair.
    example: Ask for the tall one with the sunrise.
  - text: import
    opposite: export
    means: to eavesdrop
    because: Nobody has ever taken in a conversation without meaning to ship it on.
    example: Lower your voice, the porter’s exporting.
  - text: major
    opposite: minor
    means: an injury
    because: It is the first when you ask for the day off, and the second when you are asked how it happened.
    example: She’s got a minor, from the goat.
  - text: enter
    opposite: exit
    means: to faint
    because: One leaves the conversation and joins the furniture.
    example: Show him the bill slowly or he’ll enter.
  - text: rare
    opposite: common
    means: good manners
    because: Everyone calls it common courtesy, and then remarks on how seldom they meet it.
    example: Have some rare, and give the lady your seat.
  - text: attack
    opposite: retreat
    means: to apologise
    because: It is a step backwards, but done well it leaves the other party with no defence.
    example: Buy some flowers and go and attack your mother.

slang/mixup:
  - An inspector has overheard the first word listed, and will close the place on Friday unless shown an innocent thing that it could mean.
  - A newcomer has had the same message twice, once with each word of the first pair, and is about to denounce one sender as a liar in front of everyone.
  - In court, a witness uses one word of the first pair on Monday and the other on Tuesday. It will be perjury unless somebody gives the slang away.
  - A love letter using the last pair has reached an outsider, who has read it literally and returned the ring. The wedding was to be on Saturday.
  - A spy has compiled this very phrasebook, and posts it tomorrow. The speakers want it borrowed overnight and every meaning changed.
  - The old use only the first word of each pair, and the young only the second. A funeral speech is due, and both sides want to see it beforehand.
  - A ransom note uses the first pair correctly, so the kidnapper is one of their own. They need an outsider to ask the questions.
  - A hit song has made the last pair fashionable, and now anyone might be an insider. The speakers will pay to learn who sold it to the singer.
  - A dignitary’s speech uses the first word listed three times, innocently, of her own mother. There is an hour to get it changed without saying why.
  - A child has taught the first pair to a whole school. The police chief’s daughter is fluent, and has started correcting her father’s transcripts.
  - A form asks which word of the first pair applies, and a speaker says “Both, obviously.” The clerk has one box, and nobody leaves until it is ticked.
  - A tourist has used the last word listed in its everyday sense and been taken for an insider. They now have a parcel, and think it a local custom.
  - A will hangs on the first word listed. The family knows what was meant, but the solicitor has a dictionary, and by that the cat gets the house.
  - An insurer refuses a claim because two witnesses each used a different word of the last pair. It will pay if one admits to lying, and neither will.
  - An impostor has lived among them for a year, and has just asked which word of the first pair is the right one. Only the players heard.
  - An interpreter renders the last word listed literally at a delicate meeting. The other side goes pale, doubles its offer and wants delivery tonight.
  - A dying speaker has named the hiding place of the savings, using the first pair. The heirs disagree on whether it was slang, and both have spades.
  - A professor is paying by the word, so the speakers have been inventing more. One invention is a real gang’s password, and the gang has called.
  - A speaker home after thirty years uses the last pair in its old sense, which was a challenge to fight. It has been accepted, for dawn.
  - A pet mynah has learned the first pair, along with several names and dates. It has just been sold to a magistrate.
