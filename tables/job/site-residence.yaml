# Heist site: a rich family’s walled villa. Names, looks, rooms, night staff, events, covers and signature devices.
# Slots (encounter, change and lockdown only): public_room, staff_room, secure_room, vault, staffer, other_staffer, chief.

job/site/residence/name:
  - Villa Serafina
  - Wetherall House
  - Dunmergin
  - Casa de los Pavos
  - Okafor-Lyle Compound
  - Little Versailles
  - Heron’s Rest
  - Villa Al-Mansour
  - Humble Cottage
  - Takamine Residence
  - Dividend Hall
  - Number One, Cedar Rise

job/site/residence/look:
  - Roses cover a four-metre wall and most of its razor wire. The only green lawn in the district is watered at midnight, and neighbours hold out pans for the spray.
  - A French manor, shipped here stone by stone and put together slightly wrong. Lights go on and off by timer, so nobody knows when the family is home.
  - Low white roofs show above a moat of ornamental carp. Servants use a side gate until eleven; the youngest heir comes home at about four, usually through the hedge.
  - A private blue sky is projected over the grounds all night. Caterers and doctors come and go, and lately there have been more doctors.
  - The gates bear a coat of arms with a trademark sign. There is a party most nights, and the guests’ drivers play cards along the wall until it ends.

job/site/residence/room:
  - text: Entrance hall
    tags: [entrance]
    furniture: [table, plinth, plant, bench]
    details:
      - The **coat stand** is a servant, paid to hold still. He trades a staff door code for having his nose scratched.
      - The **family portrait** is a screen that sizes each member by share of the will. It shows who is home, and who is bitter.
      - The **marble floor** is polished like ice, and felt slippers wait in a basket. Put them on, or your steps bring a guard.
    device: Door butler
    code: BW00DC
    does: Admits and announces anyone on its guest list
  - text: Gate court
    tags: [entrance]
    furniture: [car, planter, pool, bench]
    details:
      - A guest’s **sports car** stands with its door up. The gates open for it unasked, and it seats two at a pinch.
      - The **fountain** has a dial behind its cherub. At full strength, the spray hides the whole court from the cameras.
      - A **robot gardener** with blades for arms trims anything taller than the hedge. Stoop across (1 turn), or take 1d6.
    device: Gate intercom
    code: AW00DC
    does: Opens the gates; stores the family’s voices
  - text: Drawing room
    tags: [public]
    furniture: [sofa, piano, cabinet, round-table]
    details:
      - "**Place cards** for tomorrow’s party have notes on the back: each guest’s price, vice and door code."
      - The **bell pull** brings one servant, alone, within a turn. They are trained to obey anyone who is sitting down.
      - A **tiger rug** lies before the door, breathing. Go round by the furniture (roll +RFX) or take 1d6 from its new teeth.
    device: Player piano
    code: DW00dC
    does: Plays loudly; hides recordings of the guests
  - text: Pool room
    tags: [public]
    furniture: [pool, chair, plant, counter]
    details:
      - The **wave machine** has a setting marked DIVORCE. It empties the pool across the room, flooring everyone for a turn.
      - A waiter’s **jacket** floats in the deep end, after a bet among the guests. Show it to any servant and they drop their keys.
      - A **cleaning robot** lurks in the shallows, chewing a shoe. Stay off the wet tiles, or roll +FRC against a ducking (1d6).
    device: Pool controls
    code: EW000C
    does: Makes waves or steam; slides the cover shut
  - text: Orangery
    tags: [public]
    furniture: [planter, plant, round-table, chair]
    details:
      - Real **oranges** hang here, each numbered. One is worth 100 credits, or a small favour from any servant.
      - A grey **parrot** does the owner’s voice. For nuts it says “open up, it’s me”, which works on one staff door.
      - "**Orchids** turn to follow you, beside a gas mask on a hook. Wear it, or roll +FRC to keep from sleeping for 2 turns."
    device: Garden system
    code: CW000C
    does: Runs the sprinklers; fogs the glass
  - text: Kitchen
    tags: [back]
    furniture: [stove, counter, sink, table]
    details:
      - A **supper tray** waits under a silver dome, labelled ON RINGING. Its bearer is waved through staff doors.
      - A **poison tester** shrieks at anything harmful, and fits in a pocket. Thrown, it draws a guard for 2 turns.
      - A pair of **chef arms** dices along a ceiling rail, in the dark. Shout an order to keep them busy, or roll +RFX against 1d6.
    device: Larder fridge
    code: Bw00DC
    does: Admits deliveries; lists the family’s allergies
  - text: Garage
    tags: [back]
    furniture: [car, workbench, locker]
    details:
      - The **armoured limousine** stops bullets and is waved through checkpoints. It will not move until every belt is fastened.
      - Under a sheet is an heir’s **roadster**, a bicycle still in its grille. The family would pay 1,000 credits for a photo.
      - A vintage **coupé** warns you to step back, and blue sparks cross its paint. Breathe in and slide past, or touch it for 1d6.
    device: Limousine
    code: 8w00DC
    does: Drives itself to any door; logs secret trips
  - text: Servants’ hall
    tags: [staff]
    furniture: [long-table, chair, locker, screen]
    details:
      - The **house rules** require servants to face the wall when family pass. A good coat and a loud voice will do it.
      - The **dinner gong** is wired to every servant’s collar. One stroke brings them running; two floor them for a turn.
      - A servant’s **collar** lies on charge, scorched inside. It opens staff doors, but does 2 damage whenever its wearer runs.
    device: Bell board
    code: AN00DC
    does: Shows who is where; rings for any servant
  - text: Laundry
    tags: [staff]
    furniture: [machine, sink, shelf, table]
    details:
      - A dish of **pocket finds** holds cufflinks, 240 credits and a small key that its owner has not dared to ask about.
      - A **dress shirt** soaks in a basin of pink water. Threaten to publish it, and the family stalls the police (add 3 to Heat).
      - The **steam press** gapes across the aisle and shuts on any cloth. Hold your coat tight (roll +RFX) or take 1d6 and a crease.
    device: Linen tracker
    code: CN00D0
    does: Shows who has slept in which bed, and when
  - text: Butler’s pantry
    tags: [staff]
    furniture: [cabinet, counter, sink, safe]
    details:
      - Each **key** hangs on a hook that weighs it. A gap is noticed in 2 turns, unless a teaspoon is hung in its place.
      - A **notebook** lists what each relative must never be told. Read out one line and any of them will leave the room to phone.
      - A **spoon counter** frisks all who pass, and bites. Leave every metal thing on the tray, or force by for 2 damage and a bell.
    device: Household ledger
    code: 8N00d0
    does: Hides the wages, bribes and hush money
  - text: Wine store
    tags: [staff]
    furniture: [rack, barrel, table]
    details:
      - One **bottle** is worth 1,200 credits and stands among forty worth 12. The dust on the cheap ones is sprayed on.
      - An empty **cask** holds a cushion, a lamp and a novel. A servant hides here daily, and no guard knows about it.
      - "**Champagne** is fermenting again in a warm rack, and corks stud the far wall. Cross low, or set off a volley like gunfire."
    device: Robot sommelier
    code: 9N00DC
    does: Lists the best bottles; delivers one to any room
  - text: Pet suite
    tags: [staff]
    furniture: [cage, sofa, sink]
    details:
      - The **lapdog**, ninth clone of its line, has a collar that opens staff doors. It goes with anyone who smells of chips.
      - The dog’s **will** leaves 2 million to whoever is holding it at the end. Report a cough and every guard races here.
      - A **cheetah** dozes on a heated couch, off its chain. It ignores anyone walking and does 1d6+1 to anyone who hurries.
    device: Collar tracker
    code: Bw00DC
    does: Finds the pets; calls the cheetah to any room
  - text: Servants’ bunks
    tags: [staff]
    furniture: [bunk, locker, sink]
    details:
      - A bolted **tin box** holds the servants’ passports. Whoever hands them back can ask each owner for one favour.
      - A **punishment cupboard** holds a footman who dropped a spoon on Sunday. Let out, he says where each guard is.
      - The **bed sensors** show green for present. Sit or set a load on one and the count comes out too high, bringing a guard.
    device: Curfew lock
    code: 9N000C
    does: Locks the servants in, or lets them all out
  - text: Master bedroom
    tags: [secure]
    furniture: [bed, cabinet, sofa, safe]
    details:
      - A **wardrobe** holds three late spouses’ clothes, and an empty rail. Wear any, and servants flee the ghost.
      - The **jewel case** holds paste, and pawn tickets for the real stones. Their owner would open one door to keep that quiet.
      - The **canopy** hides a wire net, with a lover’s sock in it. Keep off the rug, or be held for 2 turns.
    device: Smart bed
    code: 7w00D0
    does: Records heartbeats and talk during sleep
  - text: Study
    tags: [secure]
    furniture: [desk, shelf, safe, chair]
    details:
      - The latest **will** lies unsigned on the blotter. Three relatives would each pay 500 credits to see it, or to see it burnt.
      - A **card index** lists everyone the family has ruined. A guard’s father is in it; shown the card, that guard changes sides.
      - The owner’s **chair** turns to face intruders and asks their business. Bluff it (+CRE), or its arms fire for 1d6.
    device: Family accounts
    code: IN00E0
    does: Holds the trusts and all eleven drafts of the will
  - text: Nursery
    tags: [secure]
    furniture: [bed, shelf, screen, chair]
    details:
      - The **doll’s house** is an exact model of the villa. Its dolls move as the guards do, and new ones are being printed.
      - A **teddy bear** has a panic button in its paw. Squeeze it and every guard runs to wherever the bear is.
      - "**Toy soldiers** drill on the rug with live, tiny ammunition. Salute as you pass, or take 2 damage in the ankles."
    device: Robot nanny
    code: 8w00DC
    does: Carries off anyone it calls tired; logs secrets
  - text: Private clinic
    tags: [secure]
    furniture: [bed, machine, cabinet, tank]
    details:
      - Two bags of young **blood** lie in the fridge. Each restores 1d6 HP, and was a servant’s until Tuesday.
      - The **ambulance button** brings paramedics to the street in 4 turns. They load one stretcher and ask nothing.
      - The **surgical couch** raises its needles at any wrinkle. Hide your face, or take 2 damage and look surprised for a month.
    device: Health monitor
    code: 6N00EC
    does: Fakes a family emergency; holds their DNA
  - text: Trophy room
    tags: [secure]
    furniture: [plinth, cabinet, sofa]
    details:
      - An **elephant gun** (1d6+2) hangs over the fireplace with one cartridge. It opens any door but the vault’s, loudly.
      - The last **polar bear** stands stuffed in the corner. A child has hollowed it out as a den, with eyeholes.
      - Mounted **heads** sniff the air, and bellow at strangers. Borrow the smoking jacket from the chair, or alert the site.
    device: Gun cabinet
    code: 7N00DC
    does: Unlocks the hunting guns; lists who shot what
  - text: Panic room
    tags: [vault]
    furniture: [safe, bunk, console, shelf]
    details:
      - A **red handle** seals the room for 6 turns against anyone at all. There is caviar for a year and no tin opener.
      - A **seating plan** for the end of the world has eight places and no guards. Show it to one and they go home.
      - Gas **nozzles** ring the door, and a voice asks for the family motto. Give it or guess (roll +CRE), or sleep for 2 turns.
    device: Siege console
    code: 5N00DC
    does: Shows all cameras; jams any one door shut
  - text: Family crypt
    tags: [vault]
    furniture: [tank, plinth, bench, safe]
    details:
      - Frozen **ancestors** stand in tanks and still hold voting shares. An heir has taped 500 credits to one plug, with an arrow.
      - One **casket** is empty, engraved and waiting. It has air for 6 turns, and no servant would dare to open it.
      - A stone **angel** turns to follow you, sword raised. Kneel for a turn as the family does, or roll +RFX against 1d6+1.
    device: Ancestor archive
    code: 6N00EC
    does: Encrypted wills; wakes an ancestor, who shouts
  - text: Heirloom vault
    tags: [vault]
    furniture: [safe, cabinet, plinth]
    details:
      - Rival heirs have put **name stickers** under everything. Leave one sticker at the scene and that heir gets the blame.
      - A **christening mug** holds the teeth of the founder’s partner. His heirs would pay 1,200 credits, and then go to war.
      - A **tiara** worth 2,000 credits sits under a raised steel shutter. Snatch it (roll +RFX) or be trapped by the arm for 1d6.
    device: Bloodline lock
    code: IN00dC
    does: Hides who is not really related to whom

job/site/residence/staff:
  - text: footman
    tags: [public]
    doing: standing by in case anyone drops a glove
    wants: ten minutes sitting down, with a lookout
    offers: your names announced as expected guests
  - text: night gardener
    tags: [public]
    doing: painting a brown leaf green
    wants: a match for the prize orchid that died on Monday
    offers: a ladder left against the outer wall
  - text: butler
    tags: [staff]
    doing: ironing tomorrow’s news, printed for the purpose
    wants: a certain guest out of the house by morning
    offers: a lapse of memory and the loan of one key
  - text: cook
    tags: [staff]
    doing: tasting the family’s supper for poison
    wants: a message carried to a child in the city
    offers: a sleeping draught in the guards’ cocoa
  - text: chauffeur
    tags: [staff]
    doing: sponging a stain out of a seat cover
    wants: the footage of a crash the heir blamed on them
    offers: a ride out through the gates behind dark glass
  - text: maid
    tags: [staff]
    doing: packing a very small bag, very quietly
    wants: a passport back from the family’s keeping
    offers: a cap, an apron and the key to one door
  - text: nanny
    tags: [secure]
    doing: rocking on the spot out of habit
    wants: the toddler’s lost rabbit, before it is missed
    offers: the toddler’s clay handprint, good on one lock
  - text: live-in doctor
    tags: [secure]
    doing: sorting pills into a box with forty lids
    wants: a second signature on a death certificate
    offers: a quarantine order on any one room
  - text: body double
    tags: [secure]
    doing: practising the owner’s laugh, joylessly
    wants: a way out before Friday’s planned kidnapping
    offers: one order to the guards, in the owner’s manner

job/site/residence/encounter:
  - The youngest heir is creeping in, shoes in hand. She assumes you are her dealers and will vouch for you to anyone.
  - A boy of six in pyjamas asks if you are the kidnappers. He has packed, knows one door code and expects to be taken along.
  - Grandmother, officially senile, is picking a lock with a hatpin. She wants a cigarette and a witness to her new will.
  - The eldest son is out with a night sight and a rifle (1d6+1), having given ${staffer} a start. He offers you the same.
  - A guest from a party last spring has never left. She knows the guards’ rounds and wants help avoiding the hostess.
  - The owner sleepwalks past, and staff doors open for him. He mutters for warm milk, and will wake if it does not come.
  - A disinherited son is filling a pillowcase with spoons. He offers a guided tour for a third of your take.
  - The owner’s spare clone has got out and is trying on hats. Guards obey him once. He wants to see a bus.

job/site/residence/change:
  - A maid is dismissed in ${public_room}, and must return her implants. The guards spend 3 turns there, collecting.
  - The heir brings home thirty friends. They take over ${public_room}, and the gates stand open for the rest.
  - An earring is missing. ${chief} lines the servants up in ${staff_room} for 3 turns and searches them.
  - A relative turns off the cameras in ${secure_room} for private reasons, and will arrive there with company in 2 turns.
  - The owner cannot sleep and settles in ${secure_room} with a shotgun and a sandwich, ringing for service every turn.
  - The cat is shut in ${vault}. ${staffer} opens the door and spends 2 turns begging it to come out.
  - The house switches to night mode. Lights in ${staff_room} go out, and its floor starts reporting footsteps.
  - Florists fill ${public_room} with lilies for a funeral nobody has announced. Their van waits open for 4 turns.

job/site/residence/lockdown:
  - Steel shutters close round ${vault} and the family is herded towards it. The door waits for any straggler in pyjamas.
  - ${chief} lets the mastiffs into ${public_room} (1d6). They sit for anyone wearing the family’s unwashed clothes.
  - The house fills ${secure_room} with lavender sleeping gas. It stops at once if it hears a baby cry, even a recording.
  - Every servant is ordered to block ${staff_room} bodily, on pain of dismissal. They would be grateful to be tied up.

job/site/residence/cover:
  - You are agency staff for tomorrow’s party. You may go wherever a tray goes, but must not speak or sit.
  - You are friends of the heir, who is too drunk to deny it. This holds until the heir sobers up or a parent appears.
  - You are the dog’s emergency therapists. Nobody will question the hour, but the dog must be with you at all times.
  - You are valuing the contents for a divorce. Half the household will help you, and the other half will ring a lawyer.

job/site/residence/signature:
  - text: House mind
    code: 6NW3DC
    does: Runs doors and lights; knows who is family
    note: Enrol the crew as children and all doors but the vault’s obey you. It also sets a bedtime, and enforces it in 6 turns.
  - text: Legal engine
    code: 5NB2EC
    does: Serves notices by speaker; holds family files
    note: This software can sack one guard or disinherit one heir a turn. It bills the hacker 300 credits a time, and always collects.
