# Concerts (title, text, snag), hoverboard crews (text, armband, nature, quirk), race legs and famous ghosts.
# Slots: ${benefactor} in a snag, ${other_place} in a notable.
everling/concert:
  - title: Concerto for Bubble Wrap
    text: A virtuoso in white gloves works through one sheet. Each pop is paid for separately.
    snag: The sheet was left in the foyer, and only nine bubbles remain.
  - title: Ninety Flying Cellos
    text: A soloist plays them all by telekinesis as they circle the crowd, spikes outward.
    snag: Nobody has budgeted for the landing, and the front rows are starting to work this out.
  - title: The Last Sneeze
    text: A comedian builds for fifty minutes to one real sneeze. The front rows are issued with capes.
    snag: A rival plans to text “bless you” to the whole house a second early.
  - title: Swan Lake, With Lake
    text: Forty dancers perform on real seawater, whipped into shapes by telekinesis from the spare hyres.
    snag: A real seal has found the stage and keeps stealing the second act.
  - title: Everybody’s Beautiful
    text: The band stays plain and spends every spare hyre on finer avatars for the audience.
    snag: ${benefactor} will pull out unless guaranteed to be the best-looking ghost there.
  - title: Death Gets the Bill
    text: A pantomime in which Death is chased by creditors. Every thud can be heard.
    snag: The actor playing Death has been booed so well in rehearsal that they will not come out.
  - title: Lullabies for the Sleepless
    text: Six grandmothers sing in six languages. The voices are real, with the cracks left in.
    snag: Each grandmother has been promised that she is on last.
  - title: Kitchen, Sunday, Ten Past Nine
    text: A sound artist recreates breakfast. The kettle has a solo, over a distant radio.
    snag: The only recording of a kettle belongs to ${benefactor}, who is sulking.
  - title: Heavy Metal, Actual Weight
    text: Four shy archivists play anvils. Sound takes half the spare hyres, and lifting takes the rest.
    snag: A Noble district has served a noise order, the first in the city’s history.
  - title: The Shoal Symphony
    text: A conductor steers live herring through a giant harp. The big ones take the bass.
    snag: The herring are three districts away and heading in the wrong direction.
  - title: Duet With My Sorx
    text: A singer joins a tape of her living self. The tape takes the high notes.
    snag: Lifestock has seized the tape over the word “owned” in the second verse.
  - title: One Perfect Triangle
    text: An orchestra of eighty counts rests until a single ting. The whole budget goes on the ting.
    snag: The triangle player has traded away the very hyre of the concert.
  - title: Gamelan in Four Dimensions
    text: Bronze gongs slide charm and strange through the seats. Each listener hears one from the inside.
    snag: The largest gong went strange in rehearsal and is now in somebody’s flat.
  - title: The Wrinkle Revue
    text: Elderly chorus girls dance as they really were. The avatars show every line.
    snag: ${benefactor} is in one of the old photographs and wants it suppressed.
  - title: Berjuice Boogie
    text: Hoverboarders ride the walls to a brass band. The trombones double as ramps.
    snag: Two crews were booked by mistake, and each has greased the other’s ramp.
  - title: The Shipping Forecast
    text: A retired announcer reads gales to a house in blankets, with a real voice and a creaking hull.
    snag: ${benefactor} was lost in one of the sea areas and wants it left out.
  - title: The Moth Opera
    text: A soprano courts a lamp for an hour. She burns out on the top note, nightly.
    snag: The lamp has had a better offer from a nightclub.
  - title: Tap Dance for Centipede
    text: One dancer, a hundred shoes. The sound is switched on a foot at a time.
    snag: Thirty-one left shoes have gone missing since the dress rehearsal.
  - title: Karaoke Tombola
    text: Guests are drawn by lot to sing. Each winner gets three minutes of voice.
    snag: ${benefactor} has rigged the draw and prepared nineteen ballads.
  - title: Thunder, by Request
    text: A retired forecaster takes orders for weather. The rumble is audible and the wind shoves.
    snag: An asterist has swapped the finale for a storm that really corrupts.
  - title: The Quarrelling Quartet
    text: Four former spouses play out their divorces on strings. The crockery is thrown on the beat.
    snag: They have made up, and the music is now dreadful.
  - title: Puppets Without Strings
    text: Two hundred odd socks stage a war epic, lifted by telekinesis from the spare hyres.
    snag: The villain sock is clearly ${benefactor}, who has not yet seen it.
  - title: Highlife at Low Tide
    text: A twelve-piece dance band plays until the floor bounces. Hats are left at the door, or lost.
    snag: The horn section is stuck in an escape game and too proud to ask for a hint.
  - title: A Brief History of Hats
    text: A model changes hat on every drumbeat. Connoisseurs come for the felt.
    snag: Hat 212 is a glitch, and has eaten hats 213 to 260.
  - title: Whale Answers Back
    text: A throat singer calls into the real ocean. The second half is the reply.
    snag: Last time the whale came, and Lifestock has sent an inspector to forbid it.
  - title: Overture for Dominoes
    text: A million tiles topple in tune. A raffle decides who gives the nudge.
    snag: They are already set up, and ${benefactor} is arriving in a very wide gown.
  - title: The Unfinished Album
    text: A band scanned in mid-career plays the last track at last. Even the old amplifier’s buzz is back.
    snag: Their sorxes have finished it differently and sent a lawyer’s letter.
  - title: Forty Doors Slamming
    text: A farce with the plot removed. The budget goes on oak, brass and one perfect final click.
    snag: Door 31 has been fitted with a soft closer by a well-meaning carpenter.
  - title: Tango for Two Skyscrapers
    text: Two lovers dance as forty-storey towers. There is a life in every window.
    snag: Squatters have moved into the leading partner and refuse to be dipped.
  - title: Anthem of a Sunken Island
    text: Its last nine citizens sing it with full brass, while the flag is flown by telekinesis.
    snag: They remember three different tunes, and ${benefactor} has sold a fourth.
  - title: Sonata for Squeaky Shoes
    text: A head waiter crosses forty kinds of floor. The slow movement is linoleum.
    snag: A valet sent by ${benefactor} has oiled the shoes, as a surprise.
  - title: The Great Purr
    text: A choir of retired vets sustains one cat for an hour. The seats vibrate.
    snag: The basses will only do it on a warm lap, and six laps are still needed.
  - title: Steel Pans in a Gale
    text: Thirty players chase their drums round the hall, striking them as they blow past.
    snag: The wind was bought second-hand and still has somebody’s washing in it.
  - title: Last Orders
    text: A pub at closing time, scored for bell, stools and one man who will not go home.
    snag: The man has gone home, and says that he likes it there.
  - title: Yodel and Return
    text: A herdsman calls across a hired valley. His twin sister does the answers by hand.
    snag: She wants top billing, and has started answering first.
  - title: Ballet for Forklifts
    text: Eight warehouse drivers lift one another tenderly. The reversing beeps are in tune.
    snag: ${benefactor} is asleep on the pallet needed for the big lift.
  - title: The Dial-Up Cantata
    text: Sixty voices perform a modem connecting. The oldest ghosts stand for it.
    snag: In rehearsal it connected, and a bank in Wineholm is still on the line.
  - title: Fireworks, Indoors
    text: A widow sets off her husband’s whole shed. Each bang arrives a tasteful second late.
    snag: The husband was scanned this morning and is asking after his shed.
  - title: Qawwali Till Maintenance
    text: Nine singers and two hundred real handclaps, which are raffled among the guests.
    snag: ${benefactor} has bought up every clap and has no sense of rhythm.
  - title: Fugue for Four Typists
    text: A typing pool plays a resignation letter. Each bell is flown round the hall.
    snag: The alto has read the letter, agreed with it and left.
  - title: Requiem for a Car Alarm
    text: A choir keeps a whole street awake. The climax is a man in slippers finding his keys.
    snag: ${benefactor} has borrowed the keys and cannot think where they went.
  - title: The Thaw
    text: A frozen waterfall is let go one drip at a time. Each lands on a tuned saucepan.
    snag: It was stored beside the stage lights and has started without the audience.
  - title: Kora and Knitting
    text: A griot sings the family tree of anyone present, while his aunts keep time on needles.
    snag: He has looked into the ancestors of ${benefactor}, and means to be accurate.
  - title: Bagpipes at a Distance
    text: A piper walks slowly away for an hour. The dearest seats are those that lose him first.
    snag: He has no sense of direction and keeps coming back.
  - title: Cup Final, Second Half
    text: Four hundred singers perform a crowd. There is no match, but the penalty is unbearable.
    snag: The away end has been given the losing part again, and has sat down.
  - title: The Snoring Beauty
    text: A ballet danced on tiptoe round one sleeper, who has the entire sound budget.
    snag: The sleeper is too nervous to drop off.
  - title: Mariachi Free Fall
    text: Seven players are dropped from a great height, and finish the song just in time.
    snag: The trumpeter has added a verse, and nobody has added any height.
  - title: Nocturne for Fridge
    text: A kitchen at three in the morning. The motor stops halfway, and strong ghosts weep.
    snag: ${benefactor} has had it repaired, and now it makes no noise at all.
  - title: The Auctioneer’s Aria
    text: A tobacco seller sings four hundred words a minute. The gavel is flown in for the end.
    snag: Everything sold in rehearsal was binding, including the stage.
  - title: Popcorn Variations
    text: One pan, heated slowly under a glass lid. Bets are taken on the last kernel.
    snag: A bookmaker has swapped the corn for gravel, and is backing silence.

everling/crew:
  - text: The Late Departures
    armband: a stopped clock on yellow felt
    nature: They have never been on time and see no reason to start.
    quirk: Riders drift up late. Idle on the first leg, at -1, for +2 on the last, or be thought keen.
  - text: Berjuice Barons
    armband: a gold fuel can on navy silk
    nature: They hoard fuel and respect nothing except a full tank.
    quirk: The rider gets two swigs of berjuice, worth +1 to a roll apiece. Stealing a third earns a bad rating.
    tags: [ambitious]
  - text: Nobody Left Behind
    armband: two knotted bootlaces
    nature: They would sooner lose together than hear about it afterwards.
    quirk: Go back for a rider who has turved up, at -1 on that leg, and the crew gives you +2 on the next.
  - text: The Wallie Flowers
    armband: a daisy growing sideways
    nature: Shy to a ghost, they ride walls to avoid meeting anyone.
    quirk: "Ride any leg as a wallie, for +1 to the roll. A miss lands you among people: a bad rating."
  - text: Apex Predators
    armband: a white band with a bite out of it
    nature: They time everything, including each other’s apologies.
    quirk: After a miss, you are jeered by name and take -1 to the next roll. After a 10+, take +1.
    tags: [ambitious]
  - text: Turv Turtles
    armband: an upturned turtle in blue thread
    nature: They hold that a fine crash is worth more than a finish.
    quirk: Turv up and describe it well, and the cheers give +2 to your next roll. This works once.
  - text: The Aunties
    armband: a crocheted cuff with a tissue in it
    nature: They fuss over every rider and are terrifyingly fast.
    quirk: "Each newcomer is made to wear a big warm coat: -1 on the first leg, but, once warm, +2 on the last."
  - text: Slick Transit
    armband: a chrome stripe, polished hourly
    nature: They ride for the spectators and drop anyone who looks tired.
    quirk: Judges line the route. The best-dressed rider gets +1 to every roll; a coarser avatar takes -1.
    tags: [ambitious]
  - text: The Off-Boarders
    armband: a bare footprint on white
    nature: They regard the board as a colleague who needs some space.
    quirk: Once, leap off, run and land again. Name what you run across for +2; a miss is a coarser avatar.
  - text: Dead Heat
    armband: a photo-finish strip
    nature: Every member believes that they are the leader.
    quirk: Challenge a neighbour on any leg. Roll 9+ for +1 on the next leg; roll less and take -1 on it.
    tags: [ambitious]
  - text: Second Class Post
    armband: a franked stamp, stuck on crooked
    nature: They run errands for the housebound and never drop a parcel.
    quirk: Everyone carries a wobbling jelly. A miss spills it, for a bad rating; a whole jelly gives +1 on the last leg.
  - text: The Wrong Way Club
    armband: an arrow pointing at its wearer
    nature: They disagree with everything, on principle and at speed.
    quirk: The race is ridden backwards, at -1 on each leg, or at +1 on one where a friend calls the turns.
  - text: Pilot Fish
    armband: black and silver stripes
    nature: They follow real sea life about and hate to disturb it.
    quirk: The route follows a passing shoal. Tuck in behind it for +1 on a leg; a miss scatters it, for a bad rating.
  - text: The Top Hundred
    armband: a rank number, restitched nightly
    nature: They are social climbers who happen to own hoverboards.
    quirk: Popularity tells. With more good ratings than bad, take +2 on the first roll; otherwise take -1.
    tags: [ambitious]
  - text: Borrowed Boards
    armband: a luggage tag with six names struck out
    nature: They share everything, and have stopped asking first.
    quirk: Once in the race, leap on to a rival’s board and roll a leg again. Its owner gives you a bad rating.
  - text: Null Pointers
    armband: a band that has failed to load
    nature: They are asterists who think of walls as a matter of opinion.
    quirk: One exploit is allowed, for +2 to a roll. If that roll still misses, take a mark of corruption.
    tags: [ambitious]
  - text: The Sunday Drivers
    armband: tartan, with a flask pocket
    nature: They ride for the view and stop for every plaque.
    quirk: There is a quiz on the scenery after each leg. Anyone who took the first way gets +1 to the next roll.
  - text: Three-Legged Comets
    armband: one long scarf, shared between two
    nature: They do everything in pairs and finish each other’s texts.
    quirk: Each newcomer is tied to a member. Let your partner lead one leg, for +1; a miss drags you to a coarser avatar.
  - text: Last Hyre
    armband: the number 23 in glowing white
    nature: They gamble for everything and sulk at even odds.
    quirk: Before any leg, stake a hyre for +1 to the roll. Only a miss forfeits it, to the leader.
    tags: [ambitious]
  - text: The Polite Notices
    armband: a small laminated apology
    nature: They break every by-law in the city, with perfect manners.
    quirk: Overtaking needs a bow and a “slick!” to the rider passed. Remember for +1 to the roll; forget for -2.
  - text: Blackout Bats
    armband: black velvet with two shut eyes
    nature: They trust each other completely and prove it too often.
    quirk: "Riders go blindfold, steered by a friend’s texts: +1 to one roll if the friend picks the way, -1 if they argue."
  - text: The Scrapheap Saints
    armband: a twist of cable and a bent washer
    nature: They build boards from deleted furniture and love a bodge.
    quirk: "Everyone rides a door or a tea tray. Doubles mean a part falls off: -1 to rolls until you name a repair."
  - text: Hostile Overtakers
    armband: pinstripes with a rising graph
    nature: They hold quarterly reviews, and somebody always cries.
    quirk: Before any leg a rider may promise results. Roll 9+ for +2 on the next leg; fall short and take -1.
    tags: [ambitious]
  - text: The Loose Ends
    armband: a frayed band, worn anywhere
    nature: They prize freedom so highly that no two ride the same route.
    quirk: No two riders take a leg alike. Invent a flourish for +1 to the roll; on a miss it is a bad rating.
  - text: The Slipstream Sisters
    armband: a line of geese in silver thread
    nature: They ride nose to tail and take turns at everything.
    quirk: Break the wind for the others on one leg, at -1, and ride in their slipstream on the next, at +2.
  - text: Learner Plates
    armband: a red L, upside down
    nature: They have all failed the test, and are very supportive.
    quirk: An examiner rides along. Signal before you roll for +1; on doubles, an emergency stop is -2 on the next leg.
  - text: The Photo Finishers
    armband: a strip of negatives
    nature: They idle all race and live for the last ten yards.
    quirk: Take -1 on an early leg to save your strength. Each point saved is +1 on the last leg.
    tags: [ambitious]
  - text: Fare Dodgers
    armband: a punched ticket, ten years old
    nature: They have never bought berjuice, and hang on to whatever is passing.
    quirk: Name a vehicle to grab for +1 to the roll. On a miss its conductor also charges you a hyre.
  - text: The Pallbearers
    armband: black crêpe with racing stripes
    nature: They are solemn, punctual and faster than is decent.
    quirk: "Carry the coffin, at -1 on the first two legs, and all make way for it on the last: +2."
  - text: Sore Winners
    armband: a rosette with smaller rosettes on it
    nature: They take a lap of honour after everything, including lunch.
    quirk: After gaining a place, gloat aloud for +1 to your next roll. Miss that one and you take a bad rating.
    tags: [ambitious]
  - text: The Tea Trolleys
    armband: a doily, pinned at the corners
    nature: They worked in one hospital and still cannot pass anyone thirsty.
    quirk: Serve tea as you ride one leg, at -1. The crew is refreshed, and gives you +2 on the next.
  - text: Copycats
    armband: another crew’s, traced in pencil
    nature: They have never had an idea, and win quite often.
    quirk: Once in the race, copy your last roll instead of rolling. The crew copies that, and gives a bad rating.
    tags: [ambitious]
  - text: The Ballast Club
    armband: a small anchor, dragging
    nature: They believe in fairness and keep a shed full of sandbags.
    quirk: Gain a place and you are handed a sandbag, for -1 to your next roll. Miss, and the next is +2.
  - text: Night School
    armband: a pencil behind an embroidered ear
    nature: They have read everything about riding, and hope to try it.
    quirk: Before each roll, predict 10+, 7–9 or a miss. Get it right for +1 on the next leg.
  - text: The Lollipop Patrol
    armband: a black bar on a yellow disc
    nature: They are strict about road safety, for other people.
    quirk: Once in the race, you may call “Stop!” and roll a leg again. The caller takes -1 on the next leg.
  - text: Running on Fumes
    armband: a fuel gauge, pointing at E
    nature: They fill up by the thimble and think thrift is a sport.
    quirk: There is berjuice for two legs only. Choose one to coast, at -2; the other two get +1.
  - text: The Hand-Me-Downs
    armband: a cuff let out three times
    nature: They are one enormous family and keep the seating plan.
    quirk: Newcomers ride the eldest’s old board, at -1. It knows the last leg by heart, and gives +2 there.
  - text: Kata Tonic
    armband: a staircase seen from underneath
    nature: They find three dimensions cramped and say so.
    quirk: One leg may be ridden one floor kata, for +2. On a miss you surface in a flat and take a bad rating.
  - text: The Ringers
    armband: a plain band with another under it
    nature: Each claims to have started riding last week.
    quirk: Play the novice on the first leg, at -2, for +1 on the others. Roll 10+ on it, and take a bad rating.
    tags: [ambitious]
  - text: Musical Boards
    armband: a crotchet, running
    nature: They met at a children’s party and have never calmed down.
    quirk: After each leg everyone leaps for a new board. A miss gets the ironing board, and -1 on the next; 10+ gets +1.
  - text: The Stewards’ Enquiry
    armband: a small red flag, always raised
    nature: They have won more races afterwards than during.
    quirk: After the last leg, you may object and roll. Success gains a place; a miss loses one.
    tags: [ambitious]
  - text: Egg and Spoon
    armband: a yolk stain, worn with pride
    nature: They take sports day more seriously than anyone alive.
    quirk: Carry an egg. Doubles break it, for a bad rating; bring it home whole for a good one.
  - text: The Homing Pigeons
    armband: a numbered ring, worn on the ankle
    nature: They hate going out and are very quick at getting back.
    quirk: The first leg is at -1 and the last at +2. Say what you miss about home for +1 on the second.
  - text: Tall Stories
    armband: a fish, continued on the other arm
    nature: No member has ever been seen to do what they describe.
    quirk: "Boast of a stunt before each leg, for +1. If you then miss, it is told all over town: a bad rating."
  - text: The Understudies
    armband: a star with a name taped over it
    nature: Each is waiting, warmly, for a friend to fall off.
    quirk: "Wish the rider ahead luck, once. They fall off: +2 on that leg, and a bad rating."
    tags: [ambitious]
  - text: Wet Weekend
    armband: a grey cloud on grey
    nature: They expect the worst and like to be there early.
    quirk: Name what will go wrong before you roll. On a miss it does, but you get +2 on the next leg, once.
  - text: The Piggybacks
    armband: a small band riding on a large one
    nature: They think it rude to leave a friend on the pavement.
    quirk: Every rider carries a passenger, who rolls one of the two dice and may reroll it once in the race.
  - text: Union of Riders
    armband: two clasped gloves on blue serge
    nature: They vote on every corner and are solid to a ghost.
    quirk: The party votes on which way to take each leg. Obey for +1 on one leg; defy them for a bad rating.
  - text: The Magpies
    armband: foil, ring pulls and one real earring
    nature: They cannot pass anything shiny, including trophies.
    quirk: Take -1 on a leg to snatch a trinket. Each trinket buys a hyre at the finish.
    tags: [ambitious]
  - text: Beginner’s Luck
    armband: a four-leaved clover, price tag on
    nature: They distrust practice and expel anyone caught at it.
    quirk: Once in the race, any die that shows a 1 may be turned over to a 6.

everling/leg:
  - A spiral stair. Follow it, or drop down the well (+1; a miss is a coarser avatar).
  - Washing lines. Duck them, or ride along the top one (+1; a miss is a bad rating).
  - A real shoal hides the bend. Skirt it, or go blind (+1; a miss costs a hyre).
  - A glass wall. Brake, or bet it has not loaded (+1; a miss is a coarser avatar).
  - A half-drawn bridge. Wade, or chase the pencil (+1; a miss is a coarser avatar).
  - A wedding. Go round, or wallie over the cake (+1; a miss is a bad rating).
  - Revolving doors. Wait, or be flung out ahead (+1; a miss costs a hyre).
  - A toll booth. Queue, or pay a hyre for the express lane (+2).
  - A rival has turved up. Ride past (+1), or help them up for a good rating.
  - A flat. Use the corridor, or go window to window (+1; a miss is a bad rating).
  - Spilt berjuice. Steer clear, or light it (+2; a miss is a mark of corruption).
  - A row fills the lane with text. Weave, or jump it (+1; a miss is a bad rating).
  - A marshal looks away. Take the bend, or cut it (+2, and a certain bad rating).
  - A real wreck. Go round, or thread the portholes (+1; a miss is a coarser avatar).
  - A child holds out a hand. Speed by, or slow to slap it (-1, and a good rating).
  - A fountain. Dodge the jets, or ride one up (+1; a miss is a coarser avatar).
  - Gravity flips. Slow, or turv up on purpose (+2; a miss is a mark of corruption).
  - A napping giant. Pass the feet, or shoot a sleeve (+1; a miss is a bad rating).
  - A hyre glints on an awning. Ignore it, or swerve and keep it (-1).
  - A patch of lag. Go round, or skim it (+2; a miss is a mark of corruption).
  - A sole inspection. Queue, or cross on the ceiling (+1; a miss costs a hyre).
  - An unlit tunnel. Follow, or overtake blind (+2; a miss is a mark of corruption).
  - Closing lift doors. Take the ramp, or slide in (+1; a miss is a coarser avatar).
  - Mirrors. Creep, or charge the one with no rider in it (+1; a miss costs a hyre).
  - A milk float going your way. Overtake, or tip the driver a hyre for a tow (+2).
  - A fallen balloon. Edge under, or bounce off it (+1; a miss is a bad rating).
  - Pigeons. Coast through, or ride the flock (+1; a miss is a coarser avatar).
  - The leader’s scarf trails by. Let it go, or grab hold (+2, and a bad rating).
  - A banquet. Follow a waiter, or ride the tablecloth (+1; a miss is a bad rating).
  - The city’s edge. Turn, or bank off the dark (+2; a miss is a mark of corruption).
  - A car wash. Go round, or ride the rollers (+1; a miss is a coarser avatar).
  - A level crossing. Wait, or jump the train (+2; a miss is a mark of corruption).
  - A life class. Avert your eyes, or vault the model (+1; a miss is a bad rating).
  - Wet cement. Take the planks, or skim it (+1; a miss is a coarser avatar).
  - A down escalator. Find the stairs, or fight it (+1; a miss costs a hyre).
  - A pane carried by two glaziers. Stop, or limbo (+1; a miss costs a hyre).
  - A lost tourist waves a map. Sweep by, or give directions (-1, and a hyre’s tip).
  - A windmill. Pass behind, or time the sails (+1; a miss is a coarser avatar).
  - A queue. Find its end, or barge through the middle (+2, and a bad rating).
  - A real anchor drops. Hang back, or spiral its chain (+1; a miss costs a hyre).
  - A hedge maze. Keep left, or ride the top (+1; a miss is a bad rating).
  - A berjuice stall. Pass it, or pay a hyre for the stuff under the counter (+2).
  - A sleeping dog. Tiptoe, or hurdle it (+1; a miss is a bad rating).
  - A library. Ride at a walk, or take the book chute (+1; a miss costs a hyre).
  - A hole in the sky. Keep low, or cut through (+2; a miss is a mark of corruption).
  - A fruit barrow. Swerve, or do the traditional thing (+2, and a bad rating).
  - A drawbridge rises. Take the ferry, or leap (+1; a miss is a coarser avatar).
  - A photographer. Keep your head down, or pose (-1, and a good rating).
  - An organ. Pass the pedals, or be blown up a pipe (+1; a miss is a bad rating).
  - Scaffolding. Go under, or take the rubble chute (+1; a miss is a coarser avatar).
  - A kelp bed. Follow the path, or slalom the stalks (+1; a miss costs a hyre).
  - A street being deleted. Detour, or outrun it (+2; a miss is a mark of corruption).
  - A bowling alley. Take the gutter, or go for a strike (+1; a miss is a bad rating).
  - A runaway pram. Leave it to others, or catch it (-1, and a good rating).
  - A speed camera. Slow down, or smile and pay the fine of a hyre (+2).
  - A hall of vases. Inch along, or wallie past them all (+1; a miss costs a hyre).
  - A kite festival. Duck, or grab a tail (+1; a miss is a coarser avatar).
  - A picket line. Stop and sign (-1, and a good rating), or go round the back.
  - A ball pit. Wade, or skip across like a stone (+1; a miss costs a hyre).
  - A one-way street. Go round the block, or face the traffic (+2, and a bad rating).
  - Jellyfish. Pick your way, or hop from bell to bell (+1; a miss costs a hyre).
  - A clock tower. Circle it, or dart through the gears (+1; a miss is a bad rating).
  - A raw data stream. Bridge it, or surf (+2; a miss is a mark of corruption).
  - A paint shop. Hold back, or burst through the spray (+2, and a coarser avatar).
  - A rival’s board sputters. Pass (+1), or share your berjuice for a good rating.
  - A tea dance. Edge round, or waltz through in time (+1; a miss is a bad rating).
  - A cat flap. Use the door, or shrink to fit (+2, and a certain coarser avatar).
  - A helter-skelter. Ride down it, or down the outside (+1; a miss costs a hyre).
  - A flock of sheep. Follow, or run across their backs (+1; a miss is a bad rating).
  - A painted tunnel. Turn aside, or believe in it (+2; a miss is a coarser avatar).
  - A tout sells a map of the drains. Stay above ground, or pay a hyre (+2).
  - A skipping rope. Wait your turn, or jump in (+1; a miss is a bad rating).
  - A falling chimney. Let it land, or ride up it (+1; a miss is a coarser avatar).
  - A film set. Wait for “cut”, or join the chase scene (+1; a miss costs a hyre).
  - A fogbank of small print. Read it, or accept all (+1; a miss costs a hyre).
  - A hairpin. Brake, or swing round a lamp post (+1; a miss is a coarser avatar).
  - A proposal, on one knee. Give them room, or leapfrog (+1; a miss is a bad rating).
  - A floor of loose pixels. Creep, or plough (+2; a miss is a mark of corruption).
  - A sushi belt. Walk beside it, or ride a plate (+1; a miss costs a hyre).
  - A dropped wallet. Leave it, or stop to hand it back (-1, and a hyre’s reward).
  - A marching band. Keep step, or thread the trombones (+1; a miss is a bad rating).
  - An ice rink. Hug the rail, or cross in a spin (+1; a miss is a coarser avatar).
  - A whale’s ribs. Go over, or rattle down the inside (+1; a miss costs a hyre).
  - A signpost on a swivel. Obey it, or turn it behind you (+2, and a bad rating).
  - A greenhouse. Go round, or in at the skylight (+1; a miss costs a hyre).
  - An amber leak. Step over, or slide on it (+2; a miss is a mark of corruption).
  - A bouncy castle. Pass the gate, or clear the keep (+1; a miss is a bad rating).
  - A stalled rider in an arch. Wait, or use them as a ramp (+2, and a bad rating).
  - A roundabout. Give way, or go over the flower bed (+1; a miss is a bad rating).
  - A loom. Go behind, or follow the shuttle (+1; a miss is a coarser avatar).
  - An auction. Keep your hands down, or wave to pass (+1; a miss costs a hyre).
  - Your own lagging double. Follow, or merge (+2; a miss is a mark of corruption).
  - A canal. Take the towpath, or hop the barges (+1; a miss is a coarser avatar).
  - A fan has knitted you a huge scarf. Decline, or wear it (-1, and a good rating).
  - A speech. Wait for the end, or cut behind the mayor (+1; a miss is a bad rating).
  - A hot vent in the sea bed. Skirt it, or ride the plume (+1; a miss costs a hyre).
  - Turnstiles. Feed them one by one, or hurdle the lot (+1; a miss costs a hyre).
  - A bakery. Use the yard, or go through the oven (+1; a miss is a coarser avatar).
  - A house of cards. Glide by, or take the third storey (+1; a miss is a bad rating).
  - A crane swings a girder. Duck, or board it (+1; a miss is a coarser avatar).
  - An advert fills the lane. Sit through it, or pay a hyre to skip (+2).
  - A seam in the street. Cross it, or ride it (+2; a miss is a mark of corruption).
  - Ducklings. Steer wide, or see them over the road (-1, and a good rating).
  - A dry ski jump. Take the steps, or take off (+2; a miss is a coarser avatar).
  - A chess game. Go round, or cross as a bishop (+1; a miss is a bad rating).
  - A tailor’s. Use the aisle, or dive through the coats (+1; a miss costs a hyre).
  - A cloud of squid ink. Wait, or steer by memory (+1; a miss is a coarser avatar).
  - A red carpet. Keep behind the rope, or arrive (+1; a miss is a bad rating).
  - A piano on the stairs. Wait, or squeeze under it (+1; a miss is a coarser avatar).
  - A locked gate. Climb it, or slip the keeper a hyre (+2).
  - A sinkhole, going strange. Rim it, or drop in (+2; a miss is a mark of corruption).
  - A snowball fight. Plead neutral, or charge (+1; a miss is a coarser avatar).
  - A tightrope. Take the net, or share it with the artiste (+1; a miss costs a hyre).
  - A street artist’s chalk. Go round, or leave a stripe on it (+2, and a bad rating).
  - A rolling cheese. Let it lead, or ride on top (+1; a miss is a coarser avatar).
  - A survey taker. Dodge, or answer three questions (-1, and gain a hyre).
  - An archery range. Go behind, or race the arrows (+1; a miss is a coarser avatar).
  - A séance. Pass the door, or rise through the table (+1; a miss is a bad rating).
  - A corridor that repeats. Count doors, or guess (+1; a miss costs a hyre).
  - A lobster pot, real. Go round, or in and out (+1; a miss is a coarser avatar).
  - A balcony scene. Pass below, or borrow the ladder (+1; a miss is a bad rating).
  - A giant magnet. Steer wide, or slingshot round it (+1; a miss costs a hyre).
  - A heap of error messages. Close each, or ram (+2; a miss is a mark of corruption).
  - A stile. Dismount, or send the board under and jump (+1; a miss costs a hyre).
  - A veteran wobbles ahead. Overtake (+1), or ride alongside for a good rating.
  - A printing press. Go round, or through the rollers (+2, and a coarser avatar).
  - A beer tent. Follow the guy ropes, or ride the ridge (+1; a miss is a bad rating).
  - A swing bridge. Wait, or let it bat you over (+1; a miss is a coarser avatar).
  - A bookie wants you slower. Refuse, or ease off (-2, and gain two hyres).
  - A yoga class. Tiptoe, or shoot the row of arches (+1; a miss is a bad rating).
  - A waterfall, paused. Pass it, or climb the drops (+1; a miss costs a hyre).
  - A beehive. Give it room, or let the swarm hurry you (+2, and a coarser avatar).
  - A customs post. Declare the board, or look bored (+1; a miss costs a hyre).
  - A street in wireframe. Ride the lines, or the gaps (+2; a miss is a bad rating).
  - A sandcastle contest. Weave, or jump the winner (+1; a miss is a bad rating).
  - A spinning carousel. Go round, or be thrown off it (+1; a miss costs a hyre).
  - A submarine’s wake. Let it settle, or tuck in (+1; a miss is a coarser avatar).
  - A cyclist with a ladder. Hang back, or ride its rungs (+1; a miss costs a hyre).
  - A minute’s stillness for a goldfish. Join it (-1, and a good rating), or detour.
  - Fireworks, lit. Take cover, or sit on a rocket (+2; a miss is a coarser avatar).
  - A model village. Use the bypass, or the high street (+1; a miss is a bad rating).
  - An asterist offers a boost. Decline, or accept (+2, and a mark of corruption).
  - A laundry chute. Take the stairs, or go with the sheets (+1; a miss costs a hyre).
  - A rope bridge. Cross it, or cut it and swing (+2, and a certain bad rating).
  - A barber’s. Go by, or duck under the razor (+1; a miss is a coarser avatar).
  - A fork. Follow the arrows, or the skid marks (+1; a miss costs a hyre).
  - A dinosaur skeleton. Use the hall, or the spine (+1; a miss is a bad rating).
  - A save in progress. Wait, or cross anyway (+2; a miss is a mark of corruption).
  - A hat blows past. Let it go, or fetch it for its owner (-1, and a good rating).
  - A cornfield. Take the lane, or make a circle (+1; a miss is a bad rating).
  - A giant’s pinball table. Edge by, or take the plunger (+1; a miss costs a hyre).
  - A street that narrows. Back out, or go on edge (+1; a miss is a coarser avatar).
  - A coach on a bench has a tip. Ride on, or pay a hyre to hear it (+2).
  - An exam hall. Creep, or sprint down the desks (+1; a miss is a bad rating).
  - A whirlpool. Keep to the rim, or use it (+2; a miss is a coarser avatar).
  - A mattress sale. Take the aisle, or bounce through (+1; a miss costs a hyre).
  - A zebra crossing, with zebra. Stop, or go under (+1; a miss is a bad rating).
  - An unfinished sentence. Wait, or dash in the gap (+1; a miss is a bad rating).
  - A row of dominoes. Steer off, or race their fall (+1; a miss costs a hyre).
  - A tar pit. Take the boardwalk, or the mammoth (+1; a miss is a coarser avatar).
  - A stuck lift of tourists. Pass, or press the button (-1, and a good rating).
  - A cable car. Ride below, or grind the wire (+1; a miss is a coarser avatar).
  - A door marked PRIVATE. Obey it, or cross the bathroom (+2, and a bad rating).
  - A swarm of cursors. Lie low, or get dragged (+2; a miss is a mark of corruption).
  - A seesaw. Go by, or land on it opposite a wrestler (+1; a miss costs a hyre).
  - A sponsor holds out a silly hat. Refuse, or wear it (-1, and gain a hyre).
  - A rubbish barge. Let it pass, or tunnel through (+2, and a coarser avatar).
  - A tennis match. Wait for the point, or ride the net (+1; a miss is a bad rating).
  - A turtle, real and in no hurry. Follow, or loop it (+1; a miss costs a hyre).
  - A belfry at the hour. Wait, or beat the clapper (+1; a miss is a coarser avatar).

everling/notable:
  - "**RXLNC** has three designs for a national flag, all dreadful. Saying so tactfully (roll) earns a good rating; a miss, a bad one."
  - "**RXLNC** is touring incognito as a lamp post, fooling nobody, and gives a good rating to all who keep up the pretence."
  - "**RXLNC** has lost a bet and must obey the next ghost along for one minute. An aide offers two hyres for a dull request."
  - "**RXLNC** is opening a bridge that has not loaded, and offers a good rating to whoever will walk across it first (roll)."
  - "**Mister 0FIR** has already put two hyres in the purse, and would now like a wedge dropped at ${other_place}."
  - "**Mister 0FIR** steps out of a wall and offers to wipe every mark of corruption, in return for the loan of one ID until midnight."
  - "**Mister 0FIR** has forgotten a password, and pays two hyres for a good guess. The hint is “me”; it is “genius”."
  - "**Mister 0FIR** has been locked out of his own hat. Whoever climbs in and lifts the latch (roll) learns any exploit below."
  - "**4T5R** has reported a hole in the floor and pays a hyre to the first assistant who dives through it in sequins."
  - "**4T5R** saw the party cut a corner and wants it on stage. Roll to win a hyre, or refuse: a bad rating."
  - "**4T5R** has mislaid half an assistant in a teleport act, and wants the legs walked to ${other_place}. Pays two hyres."
  - "**4T5R** wants a maintainer to read just one report, and offers a good rating for a stunt too big to call “all is well”."
  - "**9DC8** has roped off a real flint on the sea floor, and needs a hyre to turn it over. The donor gets a good rating."
  - "**9DC8** needs bodies to re-enact a mammoth hunt, and gives a good rating. The mammoth gets two, and a coarser avatar."
  - "**9DC8** has made fire with two sticks, and the city has no code for putting it out. Any idea that works earns two hyres."
  - "**9DC8** is chasing a reconstructed aurochs that has proved a theory wrong, and pays two hyres to have it headed off (roll)."
  - "**Shark1** has knotted a whisker round a spire in mid-flight, and offers a ride of one stop for untying it."
  - "**Shark1** has shed a skin three streets long, and tourists are moving in. Clearing them out (roll) earns a ride of one stop."
  - "**Shark1** lowers a huge whiskered head to ask if anyone still looks up. A rousing cheer (roll) earns a ride of one stop."
  - "**Shark1** has swallowed a hoverboarder by accident, and pays two hyres for someone to go in with directions."
  - "**X8R** is home from Wineholm with one day to find a new act, and pays two hyres for a passable audition (roll)."
  - "**X8R** needs all of Hamlet cut to ten words, as the only free medium in Wineholm is very slow. Pays a hyre for the best try."
  - "**X8R** has come back with a mortal’s cold, and pays two hyres to whoever will take it: -1 to their next roll."
  - "**X8R**, used to going unseen in Wineholm, has just been rude in plain view, and pays a hyre to have an apology delivered."
  - "**RXLNC** is queueing like anybody else, and hating it. Whoever invents an emergency of state gets a good rating."
  - "**RXLNC** wants a new word for “export” that sounds less like being sold. The best one earns two hyres, and is law by morning."
  - "**Mister 0FIR** is being tailed by that bush, a very bad detective, and pays two hyres to have her encouraged."
  - "**Mister 0FIR** offers to put the clock back one hyre. In return, one of the party must answer his next text with “yes”."
  - "**4T5R** is nailed inside a crate to show off a flaw, which has just been fixed. Opening it unseen (roll) earns two hyres."
  - "**4T5R** offers a hyre for each way the party can think of to misuse a bench, up to two, and tries them at once."
  - "**9DC8** has a tray of mystery objects from the sea floor. One is a bottle opener, and telling her so earns a bad rating."
  - "**9DC8** is dating the party by their slang, and gives a hyre to anyone whose decade she gets wrong."
  - "**Shark1** has an itch forty yards from the nearest claw. Climbing to it (roll) earns two hyres; a miss is a coarser avatar."
  - "**Shark1** is towing a banner with a spelling mistake in a proposal. Fixing it in flight (roll) earns two good ratings."
  - "**X8R** must tell a living painter that a ghost has forged her better. A kind wording earns a good rating."
  - "**X8R** is smuggling a mortal’s tune past customs, and pays a hyre to anyone who will carry the chorus."
  - "**RXLNC** is sitting for a coin, and cannot move. Whoever shoos a pigeon off the royal head with dignity (roll) earns a hyre."
  - "**RXLNC** has drafted a declaration of independence and wants it read out at ${other_place}. Doing so earns two hyres."
  - "**RXLNC** is judging a baby show in a city with no babies, and gives a good rating to anyone who will enter."
  - "**RXLNC** needs a foreign ambassador to practise being firm with. Backing down convincingly (roll) earns two hyres."
  - "**RXLNC** asks what ordinary ghosts really think. Flattery earns a hyre; the truth, a good rating and a hard stare from an aide."
  - "**RXLNC** has knighted a bollard by mistake. Finding it some duties earns a good rating; laughing, a bad one."
  - "**Mister 0FIR** is selling raffle tickets at a hyre each. Every ticket wins the same prize, being left alone by one trouble."
  - "**Mister 0FIR** wants an honest opinion of his poem. Finding one good line (roll) gets a mark of corruption wiped."
  - "**Mister 0FIR** needs an alibi for the next five minutes, and pays a hyre to be seen playing dominoes. He expects to win."
  - "**Mister 0FIR** has stolen the party’s shadows to show that he can. Asking nicely gets them back, with a hyre in one."
  - "**Mister 0FIR** has a ticking parcel for ${other_place}, and will send the party there at once. It is a clock, for his aunt."
  - "**Mister 0FIR** is hiding from an admirer who wants lessons. Passing for him (roll) earns two hyres; a miss, a bad rating."
  - "**4T5R** has been split in two by a demonstration, and each half wants to report the other. Making peace (roll) earns a hyre."
  - "**4T5R** needs a stooge to gasp in the right places. Overdoing it earns a hyre; explaining the trick, a bad rating."
  - "**4T5R** has found that jumping nine times mends a coarser avatar, and lets one ghost try before the report goes in."
  - "**4T5R** is stuck on the ceiling after a matinee, and drops a hyre to whoever can make it look intended (roll)."
  - "**4T5R** bets a hyre that nobody can name a thing with no flaw in it. The party picks the thing, and rolls."
  - "**4T5R** has a cannon aimed at ${other_place} and no volunteer. The trip takes no time, and costs one coarser avatar."
  - "**9DC8** wants a handprint from everyone for a cave wall. The ochre never comes off, and earns a good rating."
  - "**9DC8** is moving a standing stone on rollers, to see how it was done. A shove (roll) earns a hyre; a miss, a coarser avatar."
  - "**9DC8** has dug up the city’s first test ghost, a cube, and pays a hyre to anyone who can get it chatting (roll)."
  - "**9DC8** has tamed a wolf from first principles, and it has picked one of the party. Keeping it for a stop earns a hyre."
  - "**9DC8** is trying to reinvent the wheel without hindsight. Keeping a straight face at the triangle (roll) earns a good rating."
  - "**9DC8** has given up money for the week, and will barter a hyre for any object that the party can prove is useful."
  - "**Shark1** has dozed off across the street. Climbing over is a roll; waking the serpent gently earns a ride of one stop."
  - "**Shark1** has caught up with a tail and is unsure whose it is. Running along to check (roll) earns a hyre."
  - "**Shark1** is being courted by a real conger eel, and pays two hyres to have it let down gently."
  - "**Shark1** wants to try being small, and lends the serpent to anyone who will swap for a minute. Landing it (roll) earns a hyre."
  - "**Shark1** has hiccups, and each one moves a chimney. A good fright (roll) earns a ride of one stop."
  - "**X8R** has one seat left on the Wineholm tour and two weeping jugglers. Whoever chooses gets a hyre, and a bad rating."
  - "**X8R** is rehearsing a haunting, and needs someone to play a mortal who notices nothing. Not flinching (roll) earns a hyre."
  - "**X8R** has brought back the smell of a theatre in a jar. One sniff clears a mark of corruption, and costs a hyre."
  - "**X8R** has a review from Wineholm that says only “draughty”, and gives a good rating to whoever can make a poster of it."
  - "**X8R** has a mortal’s fan letter to go to ${other_place}, and pays a hyre to have it read out there with a flourish."
