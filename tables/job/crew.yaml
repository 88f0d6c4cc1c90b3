# Ready-made operatives, fit for a heist or for a floor of the mainframe.
# job/bond uses ${mate}, another operative’s handle; the other tables use no slots.
job/role:
  - text: Deck jockey
    stats: {FRC: -1, TAC: 1, CRE: 1, RFX: 1}
    hacking: 3
    tags: [hacker]
    trick: "Undo: once a session, take back a roll you just made against a machine or program, and all that came of it."
    weapon: holdout pistol (3 damage)
    armour: 0
    kit: [deck held together with tape, twenty metres of cable]
  - text: Phone phreak
    stats: {FRC: -1, TAC: 0, CRE: 2, RFX: 1}
    hacking: 2
    tags: [hacker]
    trick: "Call for You: twice a session, make something ring in a room you have seen. The nearest occupant goes to answer it."
    weapon: weighted handset (3 damage)
    armour: 0
    kit: [deck in a lunchbox, engineer’s clip-on phone]
  - text: Sacked admin
    stats: {FRC: 0, TAC: 2, CRE: 1, RFX: -1}
    hacking: 3
    tags: [hacker]
    trick: "Old Password: once a session, a lock or card check still accepts your login. Whoever is in charge hears of it later."
    weapon: steel keyboard (3 damage)
    armour: 0
    kit: [deck never handed back, ring binder of manuals]
  - text: Repair tech
    stats: {FRC: 1, TAC: 1, CRE: 1, RFX: -1}
    hacking: 2
    tags: [hacker]
    trick: "Off and On Again: twice a session, thump a machine or program to stop it for a turn. It restarts with no alarms set."
    weapon: rewired stun gun (1d6 damage)
    armour: 0
    kit: [deck made of other decks, soldering iron]
  - text: Bouncer
    stats: {FRC: 2, TAC: 0, CRE: 0, RFX: 0}
    hacking: 0
    tags: [muscle]
    trick: "Not Tonight: once a session, stand in a doorway. Nothing gets past for 3 rounds, and you take half damage."
    weapon: knuckledusters (1d6 damage)
    armour: 1
    kit: [velvet rope with steel hooks, very heavy torch]
  - text: Bailiff
    stats: {FRC: 2, TAC: 1, CRE: 0, RFX: -1}
    hacking: 0
    tags: [muscle]
    trick: "Seize Goods: twice a session, take one thing out of the hands of anyone in reach, with no roll. You must leave a receipt."
    weapon: sawn-off shotgun (1d6+1 damage)
    armour: 1
    kit: [crowbar, pad of blank warrants]
  - text: Wrecker
    stats: {FRC: 2, TAC: -1, CRE: 1, RFX: 0}
    hacking: 0
    tags: [muscle]
    trick: "Open Plan: once a session, knock a doorway through an inside wall. Everyone within two rooms hears it."
    weapon: sledgehammer (1d6+1 damage)
    armour: 1
    kit: [hydraulic jack, can of marker paint]
  - text: Army medic
    stats: {FRC: 1, TAC: 2, CRE: -1, RFX: 0}
    hacking: 1
    tags: [muscle]
    trick: "Walk It Off: twice a session, shout a crewmate back up from 0 HP to 3. They must be able to hear you."
    weapon: unreturned carbine (1d6+1 damage)
    armour: 1
    kit: [surgical stapler, folding stretcher]
  - text: Con artist
    stats: {FRC: -1, TAC: 0, CRE: 2, RFX: 1}
    hacking: 1
    tags: [face]
    trick: "In the Post: once a session, pay any one bribe or toll with a promise. They come looking for you three rooms later."
    weapon: sleeve pistol (3 damage)
    armour: 0
    kit: [wallet of business cards, reversible jacket]
  - text: Fake inspector
    stats: {FRC: 0, TAC: 1, CRE: 2, RFX: -1}
    hacking: 1
    tags: [face]
    trick: "Spot Check: twice a session, anyone not yet fighting must answer one question about their work truthfully."
    weapon: shock pen (3 damage)
    armour: 0
    kit: [clipboard and lanyard, roll of Condemned tape]
  - text: Union rep
    stats: {FRC: 1, TAC: 0, CRE: 1, RFX: 0}
    hacking: 0
    tags: [face]
    trick: "Statutory Break: once a session, talk a roomful of underlings into stopping work for 2 turns. Bosses are immune."
    weapon: placard handle (1d6 damage)
    armour: 1
    kit: [loudhailer, chain and padlock]
  - text: Ex-soap star
    stats: {FRC: 0, TAC: -1, CRE: 2, RFX: 1}
    hacking: 0
    tags: [face]
    trick: "Death Scene: once a session, die at length. All who can see you do nothing else for a round, then ignore your body."
    weapon: real prop revolver (1d6 damage)
    armour: 0
    kit: [make-up case, bag of stage blood]
  - text: Cat burglar
    stats: {FRC: -1, TAC: 1, CRE: 0, RFX: 2}
    hacking: 1
    tags: [sneak]
    trick: "Never Here: once a session, when the crew is spotted, you turn out to be hidden elsewhere in the room. Say where."
    weapon: dart pistol (1d6 damage)
    armour: 0
    kit: [rope and padded grapnel, glass cutter]
  - text: Night cleaner
    stats: {FRC: 0, TAC: 2, CRE: 0, RFX: 0}
    hacking: 1
    tags: [sneak]
    trick: "Beneath Notice: twice a session, cross an occupied room unchallenged, so long as you are alone and cleaning it."
    weapon: lead-cored mop (1d6 damage)
    armour: 0
    kit: [ring of unlabelled keys, spray that shifts anything]
  - text: Pickpocket
    stats: {FRC: -1, TAC: 0, CRE: 1, RFX: 2}
    hacking: 0
    tags: [sneak]
    trick: "Is This Yours: once a session, reveal that you took one small thing from someone you have already passed."
    weapon: straight razor (3 damage)
    armour: 0
    kit: [coat with a false arm, long tweezers]
  - text: Courier
    stats: {FRC: 0, TAC: 1, CRE: -1, RFX: 2}
    hacking: 1
    tags: [sneak]
    trick: "Same Day: once a session, dash to any room you have visited and back. No time passes and no clock is rolled."
    weapon: bicycle chain (1d6 damage)
    armour: 1
    kit: [parcel with a blank label, folding skateboard]
  - text: Arcade champion
    stats: {FRC: -1, TAC: 1, CRE: 0, RFX: 2}
    hacking: 2
    tags: [hacker]
    trick: "Extra Life: once a session, when a machine or program hurts you, take no damage and act again at once."
    weapon: overdriven light gun (3 damage)
    armour: 0
    kit: [deck with a joystick, sock full of coins]
  - text: Tax examiner
    stats: {FRC: 0, TAC: 2, CRE: 0, RFX: 0}
    hacking: 2
    tags: [hacker]
    trick: "Follow the Money: twice a session, look at any screen or desk and learn who here can be bribed, and with what."
    weapon: sharpened ruler (3 damage)
    armour: 0
    kit: [government-issue deck, box of other people’s receipts]
  - text: Removal hand
    stats: {FRC: 2, TAC: 0, CRE: -1, RFX: 1}
    hacking: 0
    tags: [muscle]
    trick: "Mind Your Backs: twice a session, carry off anything up to the size of a piano. Onlookers hold the door for you."
    weapon: piano leg (1d6 damage)
    armour: 1
    kit: [webbing straps, quilted blanket]
  - text: Masked wrestler
    stats: {FRC: 2, TAC: -1, CRE: 1, RFX: 0}
    hacking: 0
    tags: [muscle]
    trick: "Call Out: once a session, name a foe in earshot. It attacks only you for 3 rounds, and its friends stop to watch."
    weapon: folding chair (1d6+1 damage)
    armour: 1
    kit: [spare mask, bottle of baby oil]
  - text: Wedding planner
    stats: {FRC: -1, TAC: 1, CRE: 2, RFX: 0}
    hacking: 1
    tags: [face]
    trick: "Places, Please: once a session, tell everyone in a room where to stand. Anyone not yet fighting goes there."
    weapon: cake knife (3 damage)
    armour: 0
    kit: [headset, two hundred safety pins]
  - text: Undertaker
    stats: {FRC: 1, TAC: 0, CRE: 2, RFX: -1}
    hacking: 0
    tags: [face]
    trick: "Mark of Respect: once a session, lead the crew slowly past any one guard or check. One of you must be carried."
    weapon: brass-topped cane (1d6 damage)
    armour: 0
    kit: [zip-up body bag, wreath with a blank card]
  - text: Lift engineer
    stats: {FRC: 1, TAC: 1, CRE: -1, RFX: 1}
    hacking: 1
    tags: [sneak]
    trick: "Service Hatch: once a session, find a panel that lets you alone into a neighbouring room. It locks behind you."
    weapon: long spanner (1d6 damage)
    armour: 0
    kit: [triangular key, climbing harness]
  - text: Magician’s assistant
    stats: {FRC: -1, TAC: 0, CRE: 1, RFX: 2}
    hacking: 0
    tags: [sneak]
    trick: "Small Box: twice a session, vanish into anything bigger than a suitcase, or step out of any bonds, with no roll."
    weapon: throwing knives (1d6 damage)
    armour: 0
    kit: [flash powder, disloyal dove]

job/handle:
  - Overdraft
  - Teaspoon
  - Dry Rot
  - Kipper
  - Plan B
  - Vicar
  - Sixpence
  - Baud
  - Gasket
  - Auntie
  - Low Battery
  - Moth
  - Jollof
  - No Refunds
  - Tinnitus
  - Biscuit
  - Shim
  - Deposit
  - Zloty
  - Half Day
  - Shoehorn
  - Pilchard
  - Dial-Up
  - Sundry
  - Night Rate
  - Grout
  - Two Phones
  - Wasabi
  - Decaf
  - Parsnip
  - Fusebox
  - Pierogi
  - Typo
  - Limpet
  - Last Bus
  - Chutney
  - Asbestos
  - Spare Room
  - Curfew
  - Gherkin
  - Small Beer
  - Petty Cash
  - Ratchet
  - Kimchi
  - Alibi
  - Duchess
  - Splint
  - Wet Paint
  - Siesta
  - Cutlery
  - Tuk-Tuk
  - Flat Pack
  - Small Print
  - Bunion
  - Origami
  - Postcode
  - Samovar
  - Tuesday
  - Weevil
  - Encore
  - Rain Check
  - Doorstep
  - Tiffin
  - Second Post
  - Dumpling
  - Hubcap
  - Biltong
  - Sick Note
  - Marzipan
  - Offcut

job/look:
  - A wedding suit, worn daily since the divorce
  - One chrome eye, still showing the demo overlay
  - A shaved head with the surgeon’s pen marks on it
  - Immaculate nails on a rusting hand
  - A bulletproof vest with the receipt pinned on
  - A sponsor’s tattoo for a drink that was banned
  - Hand-knitted balaclava with a bobble
  - Rented teeth, with the shop’s name on them
  - A tan line where the handcuffs usually go
  - Creased down one side from a fold-up bed
  - A fur coat over hospital pyjamas
  - Reading glasses on a length of fibre-optic
  - The factory default face, number four
  - A grey plait with a lock pick through it
  - Racing leathers and a learner’s L-plate
  - A burn scar in the shape of a keypad
  - Beekeeper’s veil, against the cameras
  - Somebody else’s name on every garment
  - A second-hand arm with a stranger’s tattoos
  - A school blazer, let out eleven times
  - Nicotine patches worn in a neat row, like medals
  - Cardigan with ceramic plates sewn in
  - A nose broken in both directions
  - Hair that shows the battery level
  - Broad as a door, with a very small rucksack
  - Clear plastic raincoat, repaired with plasters
  - A voice box salvaged from a lift
  - Eyebrows that are still growing back
  - Football shirt of a club that is now a car park
  - A skull socket stopped with a wine cork
  - Perfect posture, owing to a recalled spine
  - Carpet slippers, for the quiet
  - Anti-camera face paint, slept in
  - An airline uniform with the wings picked off
  - Gold hearing aids, turned off during arguments
  - Freckles that scan as a tin of peaches
  - A magnificent moustache, kept in a case
  - Court tag on each ankle, from different courts
  - Looks like everyone’s old geography teacher
  - Sunburnt on one side from sleeping by a billboard
  - Mirror shades with the price tag still on
  - A neck brace kept on for the lawsuit
  - One very good shoe and one like it
  - A barcode tattoo, crossed out and redone
  - Chef’s whites, with a bullet hole darned
  - Knuckles that spell a former password
  - A poncho cut from a shop’s awning
  - Always damp, from living over a laundry

job/pocket:
  - a sign reading Use Other Door
  - a dentist’s mirror
  - a wind-up mouse
  - a tube of instant glue
  - an Out of Order sign
  - a magnet from a scrapyard
  - a bag of ball bearings
  - a recording of a large dog
  - a kipper, sealed for now
  - a card that says I Am New Here
  - an egg timer with a loud bell
  - a wallet on invisible thread
  - a rubber stamp marked Approved
  - a glass eye that takes pictures
  - a relighting birthday candle
  - a coin on a string
  - an inflatable travel companion
  - a sachet of fast laxative
  - a tape of someone snoring
  - a universal remote control
  - a fake parking ticket
  - an envelope of loose glitter
  - a child’s periscope
  - a clerical collar
  - an unsigned leaving card
  - a plaster cast that slips off
  - a tin of wet-paint smell
  - a stethoscope with one earpiece
  - a flask of terrible brandy
  - a pager that can be set to ring
  - a convincing rubber thumb
  - an extending back scratcher
  - a can of squirty cream
  - a blank floppy disk marked Secret
  - a pair of toy handcuffs
  - a sink plunger
  - an engagement ring, often used
  - a live cockroach in a matchbox
  - a sheet of Fragile stickers
  - a key pressed in hotel soap
  - a baby monitor, both halves
  - a folding traffic cone
  - a doorbell with a sticky back
  - a bag of frozen peas
  - a photo of someone’s children
  - a puddle made of clear rubber
  - a smoke alarm with a low battery
  - a name badge reading Trainee
  - a bunch of petrol-station roses
  - a self-inflating life jacket

job/need:
  - My eyes are on a free trial that ends on Friday.
  - My mother thinks I am a dentist, and she is coming to see the surgery.
  - I stood bail for a friend who is now sending postcards.
  - My daughter got into a good school, and it charges for air.
  - I sold the same kidney to two people.
  - My father is frozen, and the storage firm has put up its rates.
  - I am four payments from owning my own name again.
  - The dog needs a new heart, and I will not discuss it.
  - I borrowed from my grandmother, who has people for this sort of thing.
  - My landlord has sold the other half of my bed.
  - My wedding is in a month and I have invited three hundred people.
  - I left a taxi waiting in March, and I can still see it from here.
  - There is a noodle stall for sale, and I have already bought the hat.
  - I pay extra to keep the adverts out of my dreams.
  - My brother’s prison lets you buy the sentence down by the week.
  - I crashed a borrowed hearse, and it was not empty.
  - The sea has reached my parents’ second floor.
  - My knees are leased, and the firm has started asking for them.
  - My clone has run up debts, and the court cannot tell us apart.
  - I am being blackmailed by someone with a growing family.
  - It costs nine thousand credits to prove that I am not dead.
  - My shop went bust a year ago and I cannot bear to tell the staff.
  - I told my son we were rich, and he has told a kidnapper.
  - There is a bullet near my spine, and the surgeon quotes by the millimetre.
  - I promised my village a water pump six years ago.
  - I ate a real peach once and I mean to do it again.
  - The man I put in hospital has nobody else to pay for the bed.
  - I bid on a racehorse to impress someone, and nobody else bid.
  - I want to buy the firm that sacked me, and it gets cheaper every month.
  - I was born in a company clinic and the bill has caught up with me.
  - My late wife’s voice is on a subscription.
  - I am the only one paying into my old gang’s pension scheme.
  - I ran over a delivery robot, and it had dependants.
  - The last tree in my street is up for sale, and so is a chainsaw.
  - My sister is standing for office and I have promised to move abroad.
  - I sent the ransom to the wrong account, and my uncle is still waiting.
  - My face has been licensed to a cream for piles, and I want it back.
  - I have eleven foster pigeons and an inspection on Monday.
  - I won a year of free noodles and the tax on it is ruinous.
  - My twin did the last sentence for me, and it is my turn to pay.

job/bond:
  - ${mate} carried me eleven blocks and has mentioned it daily since.
  - I did eight months for something ${mate} did. We have not discussed it.
  - I married ${mate} for a visa, and neither of us has filed to end it.
  - ${mate} has one of my kidneys, so I object to the drinking.
  - I taught ${mate} to defuse things from a book I have since finished.
  - My mother has ${mate} round on Sundays, and I am not always asked.
  - ${mate} bought my debts as a birthday present and has not cancelled them.
  - ${mate} shot me once. It was the right decision.
  - If I die, ${mate} has promised to wipe my drives without looking.
  - I was paid to spy on ${mate}. The client died, but I keep up the notes.
  - I read ${mate} the wrong wire once. The hair has mostly grown back.
  - I always let ${mate} go through a door first, and call it manners.
  - Only ${mate} knows my real name, and pronounces it wrongly.
  - I sold ${mate} a faulty implant and I listen for the ticking.
  - ${mate} thinks I saved us both that night. I was running away.
  - We were in the same orphanage, where ${mate} ran the biscuit racket.
  - I have insured ${mate} for a sum that troubles my conscience.
  - ${mate} holds my share after each job, because I asked to be stopped.
  - ${mate} gave a lovely speech at my faked funeral.
  - I promised a dying friend that I would get ${mate} out of this trade.
  - ${mate} and I own half a racing greyhound each.
  - I forged the reference that got ${mate} this job, and I half believe it.
  - The first place I ever burgled belonged to ${mate}, who made me tea.
  - ${mate} arrested me twice, back when we both had careers.
  - I pack a second sandwich because ${mate} forgets to eat.
  - A fortune teller said I would die next to ${mate}, so I keep my distance.
  - ${mate} and I were dumped by the same person, in the same message.
  - I am keeping score of rescues, and ${mate} is one ahead.
  - ${mate} is my emergency contact and has not been told.
  - I have never seen a plan by ${mate} work, and I vote for every one.
  - ${mate} still has my ladder, and I bring it up under fire.
  - I have a reward poster for ${mate} folded in my wallet, for a rainy day.
  - ${mate} and I swore to retire together, and neither will go first.
  - I was the hostage on a job by ${mate}, and asked to come along.
  - ${mate} talks me to sleep over the radio when the implants itch.
  - I lost a bet and must agree with ${mate} until midnight.
  - ${mate} took the blame for my worst night and got famous for it.
  - I am writing a book about ${mate}, and it needs a better ending.
  - ${mate} and I share one false passport and cannot be seen together.
  - I named my cat after ${mate}, and the wrong one keeps answering.
