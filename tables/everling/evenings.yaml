# Concerts (title, text, snag), hoverboard crews (text, armband, nature, quirk), race legs and famous ghosts.
# Slots: ${benefactor} in a snag, ${other_place} in a notable.
everling/concert:
  - title: Rain on a Tin Roof
    text: One ghost, one watering can, one sheet of tin. Every spare hyre goes on sound, drop by drop.
    snag: ${benefactor} grew up in a desert and has asked for the rain to be cut.
  - title: Ninety Flying Cellos
    text: A soloist plays them all by telekinesis as they circle the crowd. Each spare hyre keeps ten aloft.
    snag: Nobody has budgeted for the landing, and the front rows are starting to work this out.
  - title: The Last Sneeze
    text: A comedian builds for fifty minutes to one real sneeze. The spare hyres buy it in full sound.
    snag: A rival plans to text “bless you” to the whole house a second early.
  - title: Swan Lake, With Lake
    text: Forty dancers perform on real seawater, whipped into shapes by telekinesis from the spare hyres.
    snag: A real seal has found the stage and keeps stealing the second act.
  - title: Everybody’s Beautiful
    text: The band stays plain and spends every spare hyre on finer avatars for the audience.
    snag: ${benefactor} will pull out unless guaranteed to be the best-looking ghost there.
  - title: Death Gets the Bill
    text: A pantomime in which Death is chased by creditors. Spare hyres buy the slapstick its thuds.
    snag: The actor playing Death has been booed so well in rehearsal that they will not come out.
  - title: Lullabies for the Sleepless
    text: Six grandmothers sing in six languages. The spare hyres buy voices with the cracks left in.
    snag: Each grandmother has been promised that she is on last.
  - title: Kitchen, Sunday, Ten Past Nine
    text: A sound artist recreates breakfast. Spare hyres buy the kettle, the toast and a distant radio.
    snag: The only recording of a kettle belongs to ${benefactor}, who is sulking.
  - title: Heavy Metal, Actual Weight
    text: Four shy archivists play anvils. Sound takes half the spare hyres, and lifting takes the rest.
    snag: A Noble district has served a noise order, the first in the city’s history.
  - title: The Shoal Symphony
    text: A conductor steers live herring through a giant harp. Spare hyres buy telekinesis and strings.
    snag: The herring are three districts away and heading in the wrong direction.
  - title: Duet With My Sorx
    text: A singer joins a tape of her living self. The spare hyres buy back the voice she had.
    snag: The filters have seized the tape over one word in the second verse.
  - title: One Perfect Triangle
    text: An orchestra of eighty counts rests until a single ting. All the spare hyres go on the ting.
    snag: The triangle player has traded away the very hyre of the concert.
  - title: Gamelan in Four Dimensions
    text: Bronze gongs slide ana and kata through the seats. Spare hyres let each be heard from inside.
    snag: The largest gong went kata in rehearsal and is now in somebody’s flat.
  - title: The Wrinkle Revue
    text: Elderly chorus girls dance as they really were. Spare hyres buy avatars fine enough for every line.
    snag: ${benefactor} is in one of the old photographs and wants it suppressed.
  - title: Berjuice Boogie
    text: Hoverboarders ride the walls to a brass band. The spare hyres buy trombones you can hear.
    snag: Two crews were booked by mistake, and each has greased the other’s ramp.
  - title: Bring Your Own Cough
    text: A hushed piano recital with the spare hyres spent on the audience, who may rustle and cough.
    snag: Touts have cornered the coughs and are asking two hyres apiece.
  - title: The Moth Opera
    text: A soprano courts a lamp for an hour. Spare hyres buy her top notes and wings with every scale.
    snag: The lamp has had a better offer from a nightclub.
  - title: Tap Dance for Centipede
    text: One dancer, a hundred shoes. Each spare hyre buys the sound of five more feet.
    snag: Thirty-one left shoes have gone missing since the dress rehearsal.
  - title: Karaoke Tombola
    text: Guests are drawn by lot to sing. The spare hyres give each winner three minutes of voice.
    snag: ${benefactor} has rigged the draw and prepared nineteen ballads.
  - title: Thunder, by Request
    text: A retired forecaster takes orders for weather. Spare hyres buy the rumble and a wind that shoves.
    snag: An asterist has swapped the finale for a storm that really corrupts.
  - title: The Quarrelling Quartet
    text: Four former spouses play out their divorces on strings. Spare hyres buy sound and thrown crockery.
    snag: They have made up, and the music is now dreadful.
  - title: Puppets Without Strings
    text: Two hundred odd socks stage a war epic, lifted by telekinesis from the spare hyres.
    snag: The villain sock is clearly ${benefactor}, who has not yet seen it.
  - title: Highlife at Low Tide
    text: A twelve-piece dance band plays until the floor bounces. Spare hyres buy horns and the bounce.
    snag: The horn section is stuck in an escape game and too proud to ask for a hint.
  - title: A Brief History of Hats
    text: A model changes hat on every drumbeat. The spare hyres buy an avatar fine enough to show the felt.
    snag: Hat 212 is a glitch, and has eaten hats 213 to 260.
  - title: Whale Answers Back
    text: A throat singer calls into the real ocean. The spare hyres buy enough sound to get a reply.
    snag: Last time the whale came, and Lifestock has sent an inspector to forbid it.
  - title: Overture for Dominoes
    text: A million tiles topple in tune. Spare hyres buy the clatter and one telekinetic nudge.
    snag: They are already set up, and ${benefactor} is arriving in a very wide gown.
  - title: The Unfinished Album
    text: A band scanned in mid-career plays the last track at last. Spare hyres buy the old amplifier’s buzz.
    snag: Their sorxes have finished it differently and sent a lawyer’s letter.
  - title: First Night Nerves
    text: A ghost scanned last week sings one folk song. The spare hyres buy a guitar with a real twang.
    snag: ${benefactor} has slipped in Popularity and can no longer get the promised hyres.
  - title: Tango for Two Skyscrapers
    text: Two lovers dance as forty-storey towers. Spare hyres buy avatars with a life in every window.
    snag: Squatters have moved into the leading partner and refuse to be dipped.
  - title: Ten Minutes to Maintenance
    text: A choir sings ever faster as the hour runs out. Spare hyres add a voice with each verse.
    snag: A speculator has bought up the hour and is waiting for the price to peak.

everling/crew:
  - text: The Late Departures
    armband: a stopped clock on yellow felt
    nature: They have never been on time and see no reason to start.
    quirk: The start is whenever everyone drifts up. Whoever sets off first takes -1 to every roll for being keen.
  - text: Berjuice Barons
    armband: a gold fuel can on navy silk
    nature: They hoard fuel and respect nothing except a full tank.
    quirk: Each rider gets three swigs of berjuice, worth +1 to a roll apiece. Stealing a rival’s swig is encouraged.
    tags: [ambitious]
  - text: Nobody Left Behind
    armband: two knotted bootlaces
    nature: They would sooner lose together than hear about it afterwards.
    quirk: Riders who go back for someone who has turved up get +2 to their next roll. Riding past gives -1.
  - text: The Wallie Flowers
    armband: a daisy growing sideways
    nature: Shy to a ghost, they ride walls to avoid meeting anyone.
    quirk: The floor is out of bounds. A wallie gets +1 to the roll; texting anyone during a leg gives -1.
  - text: Apex Predators
    armband: a white band with a bite out of it
    nature: They time everything, including each other’s apologies.
    quirk: Whoever is last after each leg is jeered by name and takes -1 to the next roll. The leader gets +1.
    tags: [ambitious]
  - text: Turv Turtles
    armband: an upturned turtle in blue thread
    nature: They hold that a fine crash is worth more than a finish.
    quirk: Turv up and describe it well, and the cheers give +2 to your next roll. Safe lines take -1.
  - text: The Aunties
    armband: a crocheted cuff with a tissue in it
    nature: They fuss over every rider and are terrifyingly fast.
    quirk: "Each newcomer is made to wear a big warm coat: -1 to rolls on fast lines, but the first crash does no harm."
  - text: Slick Transit
    armband: a chrome stripe, polished hourly
    nature: They ride for the spectators and drop anyone who looks tired.
    quirk: Judges line the route. An arched avatar gets +1 to every roll, and a coarsened one takes -1.
    tags: [ambitious]
  - text: The Off-Boarders
    armband: a bare footprint on white
    nature: They regard the board as a colleague who needs some space.
    quirk: Every leg must include an off-boarder. Name what you run across for +1 to the roll; repeat one and take -2.
  - text: Dead Heat
    armband: a photo-finish strip
    nature: Every member believes that they are the leader.
    quirk: Riders may challenge a neighbour on any leg. The higher roll gains +1 on the next leg, the lower takes -1.
    tags: [ambitious]
  - text: Second Class Post
    armband: a franked stamp, stuck on crooked
    nature: They run errands for the housebound and never drop a parcel.
    quirk: Everyone carries a wobbling jelly. Fast lines take -1 to the roll; a whole jelly gives +2 on the last leg.
  - text: The Wrong Way Club
    armband: an arrow pointing at its wearer
    nature: They disagree with everything, on principle and at speed.
    quirk: The race is ridden backwards. Roll three dice on each leg and drop the highest, unless a friend is calling the turns.
  - text: Pilot Fish
    armband: black and silver stripes
    nature: They follow real sea life about and hate to disturb it.
    quirk: The route follows a passing shoal. Keep behind it on the safe line for +1 to the roll; scatter it and take -2 next.
  - text: The Top Hundred
    armband: a rank number, restitched nightly
    nature: They are social climbers who happen to own hoverboards.
    quirk: The grid is set by Popularity. The most popular rider gets +2 to the first roll, and the least takes -1.
    tags: [ambitious]
  - text: Borrowed Boards
    armband: a luggage tag with six names struck out
    nature: They share everything, and have stopped asking first.
    quirk: Once in the race, each rider may leap on to a rival’s board and swap rolls with them. Complaining gives -1 next leg.
  - text: Null Pointers
    armband: a band that has failed to load
    nature: They are asterists who think of walls as a matter of opinion.
    quirk: One exploit is allowed, for +3 to a roll. If that roll still misses, take a mark of corruption.
    tags: [ambitious]
  - text: The Sunday Drivers
    armband: tartan, with a flask pocket
    nature: They ride for the view and stop for every plaque.
    quirk: There is a quiz on the scenery after each leg. Anyone who took the safe line gets +1 to the next roll.
  - text: Three-Legged Comets
    armband: one long scarf, shared between two
    nature: They do everything in pairs and finish each other’s texts.
    quirk: Each newcomer is tied to a member. Both roll on every leg and use the lower, with +1 if they chose the same line.
  - text: Last Hyre
    armband: the number 23 in glowing white
    nature: They gamble for everything and sulk at even odds.
    quirk: Before any leg, stake a hyre for +2 to the roll. A miss forfeits it to whoever is leading.
    tags: [ambitious]
  - text: The Polite Notices
    armband: a small laminated apology
    nature: They break every by-law in the city, with perfect manners.
    quirk: Overtaking needs a bow and a “slick!” to the rider passed. Remember for +1 to the roll; forget for -2.
  - text: Blackout Bats
    armband: black velvet with two shut eyes
    nature: They trust each other completely and prove it too often.
    quirk: "Riders go blindfold, steered by a friend’s texts: +1 to a roll if the friend picks the line, -2 if they argue."
  - text: The Scrapheap Saints
    armband: a twist of cable and a bent washer
    nature: They build boards from deleted furniture and love a bodge.
    quirk: "Everyone rides a door or a tea tray. Doubles mean a part falls off: -1 to rolls until you name a repair."
  - text: Hostile Overtakers
    armband: pinstripes with a rising graph
    nature: They hold quarterly reviews, and somebody always cries.
    quirk: Before any leg a rider may promise results. Roll 9 or more for +2 on the next leg; fall short and take -1.
    tags: [ambitious]
  - text: The Loose Ends
    armband: a frayed band, worn anywhere
    nature: They prize freedom so highly that no two ride the same route.
    quirk: There is a finish but no course. Invent a line nobody else has taken for +1 to the roll; followers take -1.

everling/leg:
  - "A spiral stair: follow the banister down, or drop through the well in the middle."
  - Washing lines cross the street. Duck under them all, or ride along the top one.
  - A real shoal hides the bend. Skirt round it, or go through blind.
  - Two ghosts carry a sheet of glass. Brake, or bet that it has not loaded yet.
  - The bridge is still being drawn. Take the towpath, or keep up with the pencil.
  - A wedding fills the square. Circle the guests, or wallie over the cake.
  - "Revolving doors: wait for a gap, or match their spin and be flung out ahead."
  - "A low arch: crouch and crawl, or do an off-boarder over the top."
  - The street folds ana. Follow the signs, or cut through the inside of a wall.
  - Somebody’s flat is in the way. Use the corridor, or go window to window.
  - A berjuice stall has spilt. Steer clear, or skim the puddle and catch fire a bit.
  - An argument clogs the lane with text. Weave through, or jump off the capitals.
  - The hyre is ending and the crowd will change. Hang back, or guess the gaps.
  - A real wreck juts through the road. Go round the bow, or thread the portholes.
  - An escalator runs the wrong way. Take the stairs, or slalom up through the riders.
  - A fountain fires in bursts. Pass between them, or ride a jet to the rooftops.
  - Gravity flips at the district line. Slow for it, or turv up early on purpose.
  - A giant avatar naps across the road. Pass by the feet, or shoot down a sleeve.
  - Hairpins descend a terrace. Take all six, or bounce down the café awnings.
  - A patch of lag covers the straight. Go round, or hit it fast enough to skip.
  - Inspectors are checking soles. Queue with the rest, or cross on the ceiling.
  - A tunnel has no lighting. Follow the glowing soles ahead, or overtake in the dark.
  - The lift doors are closing. Take the ramp, or lie flat and slide in.
  - "A street of mirrors: feel along the kerb, or charge the one with no rider in it."
  - Scaffolding wraps a tower. Circle up the planks, or wallie the sheer face.
  - A parade balloon has come down. Edge under it, or use it as a trampoline.
  - Pigeons carpet the plaza. Roll through gently, or launch them and ride the flock.
  - The map has a seam here. Cross it square on, or run along the crack for speed.
  - A long banquet blocks the arcade. Follow the waiters, or ride the tablecloth.
  - The road ends at the city’s edge. Turn at the sign, or bank off the dark outside.

everling/notable:
  - "**RXLNC** stops the party to try out three designs for a national flag, and wants a frank opinion. Popularity rides on it."
  - "**RXLNC** is touring incognito as a lamp post, fooling nobody, and wants to be shown an ordinary day out."
  - "**RXLNC** needs a draft declaration of independence carried to ${other_place} before a Lifestock auditor sees it."
  - "**RXLNC** cannot decide between two ghosts for rank 40,112, and offers a hyre each for a report on both by tonight."
  - "**Mister 0FIR** has already put three hyres in every pocket, and would now like a door left open at ${other_place}."
  - "**Mister 0FIR** steps out of a wall and offers to wipe every mark of corruption, in return for the loan of one ID until midnight."
  - "**Mister 0FIR** has forgotten a password, and wants the hint fetched from ${other_place} by people who will never tell."
  - "**Mister 0FIR** pauses the whole district to ask for a volunteer. The new exploit is probably safe, and the volunteer keeps it."
  - "**4T5R** has reported a hole in the floor and wants assistants to dive through it, in sequins, before anyone patches it."
  - "**4T5R** saw the party’s last bit of cheating and will report it at dusk, unless they perform it on stage as the warm-up."
  - "**4T5R** has mislaid half an assistant in a teleport act, and wants the legs collected from ${other_place}. Pays two hyres."
  - "**4T5R** wants a maintainer to read just one report, and offers a good rating for a stunt too big to call “all is well”."
  - "**9DC8** has roped off the path round a real flint on the sea floor, and wants a hyre of telekinesis to turn it over."
  - "**9DC8** needs bodies to re-enact a mammoth hunt, and will rate everyone well. The part of the mammoth is still open."
  - "**9DC8** has heard of a prehistoric handprint at ${other_place}, and wants it traced before the cleaners reset the wall."
  - "**9DC8** is chasing a reconstructed aurochs that has proved a theory wrong, and wants it headed off at the next stop."
  - "**Shark1** has knotted a whisker round a spire while practising for the evening flight, and offers a lift to whoever unties it."
  - "**Shark1**, small and plain by day, lacks one hyre for tonight’s serpent, and will trade a ride for any evening one."
  - "**Shark1** lowers a huge whiskered head to ask if anyone still looks up. A cheering crowd at ${other_place} would help."
  - "**Shark1** has swallowed a hoverboarder by accident, and wants someone to go in with directions to the exit."
  - "**X8R** is home from Wineholm with one day to find a new act, and wants the party to audition or name someone better."
  - "**X8R** needs a whole play cut to ten words, as the only free medium in Wineholm is very slow. Pays a hyre for the best try."
  - "**X8R** has a mortal’s fan letter for a ghost at ${other_place}, and wants it delivered and a reply brought back today."
  - "**X8R**, used to going unseen in Wineholm, has just been rude in full view of everyone, and wants help with the apologies."
