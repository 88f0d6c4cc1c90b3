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
    trick: "Off and On Again: twice a session, thump a machine or program to stop it for a turn. It restarts with no memory of you."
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
    weapon: prop revolver, real (1d6 damage)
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
  - Verruca
  - Pilchard
  - Mojibake
  - Sundry
  - Lagniappe
  - Grout
  - Two Phones
  - Wasabi
  - Decaf
  - Parsnip
  - Fusebox
  - Babushka
  - Typo
  - Limpet
  - Last Bus
  - Chutney
  - Asbestos
  - Domino
  - Curfew
  - Gecko
  - Small Beer
  - Pronto
  - Ratchet
  - Kimchi
  - Alibi
  - Duchess
  - Splint
  - Wet Paint
  - Mañana
  - Cutlery
  - Tuk-Tuk
  - Halogen
  - Nil
  - Bunion
  - Origami
  - Postcode
  - Samovar
  - Tuesday
  - Weevil
  - Encore

job/look:
  - A wedding suit, worn daily since the divorce
  - One chrome eye, still showing the demo overlay
  - A shaved head with the surgeon’s pen marks on it
  - Immaculate nails on a rusting hand
  - Hi-vis jacket, dyed black
  - A sponsor’s tattoo for a drink that was banned
  - Hand-knitted balaclava with a bobble
  - Steel teeth, a size too large
  - Three watches, none of them right
  - Tall, and stooped from years of capsule beds
  - A fur coat over hospital pyjamas
  - Reading glasses on a length of fibre-optic
  - The factory default face, number four
  - Grey plait long enough to sit on
  - Motorcycle leathers and a bus pass
  - A burn scar in the shape of a keypad
  - Silk headscarf and welding goggles
  - Somebody else’s name on every garment
  - A second-hand arm with a stranger’s tattoos
  - Tiny, in boots that add a hand’s height
  - Nicotine patches worn in a neat row, like medals
  - Cardigan with ceramic plates sewn in
  - A nose broken in both directions
  - Glowing hair that will no longer switch off
  - Broad as a door, with a very small rucksack
  - Clear plastic raincoat, repaired with plasters
  - A voice box salvaged from a lift
  - Eyebrows drawn on in a hurry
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

job/pocket:
  - a rubber door wedge
  - a dentist’s mirror
  - a wind-up mouse
  - a tube of instant glue
  - an Out of Order sign
  - a magnet from a scrapyard
  - a bag of ball bearings
  - a recording of a large dog
  - a tin of sardines
  - a stick of yellow chalk
  - an egg timer with a loud bell
  - a reel of fishing line
  - a rubber stamp marked Approved
  - a glass eye that takes pictures
  - a relighting birthday candle
  - a coin on a string
  - an inflatable travel companion
  - a sachet of fast laxative
  - a referee’s whistle
  - a universal remote control
  - a foil blanket
  - a pot of glitter
  - a child’s periscope
  - a clerical collar
  - an unsigned leaving card
  - a stink bomb
  - a roll of black tape
  - a stethoscope with one earpiece
  - a flask of terrible brandy
  - a laser pointer
  - a convincing rubber thumb
  - an extending back scratcher
  - a can of squirty cream
  - a blank floppy disk marked Secret
  - a pair of toy handcuffs
  - a sink plunger
  - an engagement ring, often used
  - a live cockroach in a matchbox
  - a sheet of Fragile stickers
  - a bar of hotel soap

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
  - I want one year in a flat with a window.
  - My wedding is in a month and I have invited three hundred people.
  - I still owe for a degree in a job that no longer exists.
  - There is a noodle stall for sale, and I have already bought the hat.
  - I pay extra to keep the adverts out of my dreams.
  - My brother’s prison lets you buy the sentence down by the week.
  - I crashed a borrowed hearse, and it was not empty.
  - The sea has reached my parents’ second floor.
  - I have a system for the dog track, and it is nearly right.
  - My clone has run up debts, and the court cannot tell us apart.
  - I am being blackmailed by someone with a growing family.
  - It costs nine thousand credits to prove that I am not dead.
  - I have been paying the wages of a shop that closed, so nobody finds out.
  - My divorce lawyer has hired a lawyer.
  - There is a bullet near my spine, and the surgeon quotes by the millimetre.
  - I promised my village a water pump six years ago.
  - I ate a real peach once and I mean to do it again.
  - The man I put in hospital has nobody else to pay for the bed.
  - My band needs just one more week in the studio.
  - I want to buy the firm that sacked me, and it gets cheaper every month.
  - I was born in a company clinic and the bill has caught up with me.

job/bond:
  - ${mate} carried me eleven blocks and has mentioned it daily since.
  - I did eight months for something ${mate} did. We have not discussed it.
  - I married ${mate} for a visa, and neither of us has filed to end it.
  - ${mate} has one of my kidneys, so I object to the drinking.
  - I taught ${mate} everything, and some of it was wrong.
  - My mother prefers ${mate}.
  - I owe ${mate} 900 credits and get nervous when we are alone.
  - ${mate} shot me once. It was the right decision.
  - If I die, ${mate} has promised to wipe my drives without looking.
  - I was paid to spy on ${mate}. The client died, but I keep up the notes.
  - ${mate} and I rent the same bed in shifts.
  - I always let ${mate} go through a door first, and call it manners.
  - Only ${mate} knows my real name, and pronounces it wrongly.
  - I sold ${mate} a faulty implant and I listen for the ticking.
  - ${mate} thinks I saved us both that night. I was running away.
  - We were in the same orphanage, where ${mate} ran the biscuit racket.
  - I have insured ${mate} for a sum that troubles my conscience.
  - When ${mate} says run, I run, and ask at the bus stop.
  - ${mate} gave a lovely speech at my faked funeral.
  - I promised a dying friend that I would get ${mate} out of this trade.
  - ${mate} and I own half a racing greyhound each.
  - I cannot lie to ${mate} without sneezing.
  - The first place I ever burgled belonged to ${mate}, who made me tea.
  - ${mate} arrested me twice, back when we both had careers.
  - I pack a second sandwich because ${mate} forgets to eat.
  - A fortune teller said I would die next to ${mate}, so I keep my distance.
  - ${mate} and I were dumped by the same person, in the same message.
  - I am keeping score of rescues, and ${mate} is one ahead.
  - My child wants to grow up to be ${mate}.
  - I have never seen a plan by ${mate} work, and I vote for every one.
