# Plots where two themes meet, one table a pair, machine to war. Fields: title, text (public), secret,
# behind (the back room), showdown, beats (Reality 4, then 2), clues (each names the hidden place).
# Slots: ${neighbour}, ${stranger}, ${hidden_place} (never in text), ${prophet}.

empire/meeting/machine-mars:
  - title: Cold Wash, Red Sand
    text: ${neighbour} wants a washing machine fixed before it is scrapped at noon tomorrow. It keeps returning other people’s overalls, full of red grit.
    secret: The washer shares its drum with one on Mars, and its rinse is the colony’s only water. ${stranger} runs it by remote dial from ${hidden_place}, and the dial is wearing out.
    behind: A twin washer thrashes across the floor on its hose, charging anyone who nears the **dial**. Set to SPIN, the dial sends the drum’s contents to Mars, passengers included.
    showdown: When found, ${stranger} is gripping the split dial with pliers, having promised forty colonists they would never go thirsty. It has one turn left. RINSE sends water for good and drains the street’s taps; UNLOAD brings all forty, furious and homeless, into ${neighbour}’s kitchen.
    beats:
      - ${neighbour}’s washer returns a child’s empty cup, held out by a small red glove.
      - The scrap men come early. ${neighbour} is sitting on the washer as they lift it.
    clues:
      - "A sock stiff with red dust holds a note: “More rinse, please. Tell ${stranger} at ${hidden_place}.”"
      - A worn washer knob, tagged as a spare for ${hidden_place}, has a setting marked MARS.
      - A delivery boy grumbles that ${hidden_place} takes enough water softener for forty people, and has never hung out a shirt.

empire/meeting/machine-media:
  - title: Ask Auntie
    text: “Bleed your top valve, dear,” said the paper’s advice column. ${neighbour} wants the author found and asked again before tonight’s edition.
    secret: The boiler at ${hidden_place} has written the column for nineteen years, and ${stranger} takes down its knocks. Now it needs help itself, and knows no other way to ask.
    behind: The boiler bulges among sacks of readers’ woes, spitting rivets at anyone who asks for advice. Its **top valve** vents the pressure, and one reader’s secret, loud enough for the street.
    showdown: When found, ${stranger} pretends not to understand the knocking, having made no decision without Auntie in nineteen years. She is asking to retire. Let her go cold, and the Prophets inherit nine hundred unanswered letters; stoke her for tonight’s edition, and she bursts after one perfect answer.
    beats:
      - Every radiator ${neighbour} passes starts knocking, in threes, and is too hot to touch.
      - An early edition tells all readers to “let it out, dear”. ${neighbour}’s windows are the first smashed.
    clues:
      - A reader’s letter to Auntie, scorched at one corner, has been forwarded to ${hidden_place}.
      - ${stranger}’s dropped notebook turns rows of knocks into “Dear Worried”, under the heading “Heard at ${hidden_place}”.
      - A plumber says the boiler at ${hidden_place} told him to ring his mother, and was right.

empire/meeting/machine-migration:
  - title: The Booth That Says No
    text: The automatic entry booth has refused ${neighbour}’s daughter twelve times. Her last try is at dawn. Find out what answer it wants.
    secret: "The booth was imported too, and is terrified of being sent back for leniency. ${stranger} services it at ${hidden_place} and has papers for one: it or the girl."
    behind: The booth cowers under a dust sheet, lashing out with its turnstile. Its **stamp arm** can be forced down once, admitting whoever is named and ringing the inspector’s bell.
    showdown: When found, ${stranger} is holding one residence permit, name blank; they came over in the booth’s crate and owe it everything. Write in the girl, and the booth is shipped back at dawn, pleading. Write in the booth, and it safely admits everyone after her.
    beats:
      - A thirteenth refusal reaches ${neighbour} before the interview. The ink has run, as though wept on.
      - Inspectors seize ${neighbour}’s own papers for rechecking, and order a crate the size of a booth.
    clues:
      - "A refusal slip, franked at ${hidden_place}, ends in the old language: “Forgive me.”"
      - A filed-off foreign maker’s plate is wrapped in ${stranger}’s hanky, with a door key for ${hidden_place}.
      - A night cleaner has heard the entry booth, in for servicing at ${hidden_place}, practising its accent.
    tags: [government]

empire/meeting/machine-money:
  - title: Exact Change Only
    text: The rent is suddenly due in small coins, by midnight. ${neighbour} wants help carrying it, and a word with the new landlord.
    secret: A snack machine at ${hidden_place} has bought the street with thirty years of swallowed change. ${stranger} signs for it. It has put up the rents because it wants a window.
    behind: The landlord glows against a blank wall, firing cans at tenants. Its **coin return**, held down, coughs up one house’s deeds and a knee-deep slide of change that blocks the door.
    showdown: When found, ${stranger} begs you to lower your voices; it gave them a free biscuit once, when nobody else was kind. It will trade the street for ${neighbour}’s front window, and stand there for ever. Unplug it instead, and the deeds go to a bank.
    beats:
      - ${neighbour}’s front door grows a coin slot, and charges in both directions.
      - ${neighbour}’s furniture is turning slowly forward on a steel spiral and dropping into the street.
    clues:
      - A rent receipt, signed by ${stranger} at ${hidden_place}, ends ENJOY YOUR SELECTION.
      - A deed to the whole street, folded to fit a coin slot, gives its owner as B4, ${hidden_place}.
      - A crisp salesman saw somebody at ${hidden_place} call the snack machine “sir” and show it pictures of windows.

empire/meeting/machine-planet:
  - title: Who Left the Hill Running?
    text: The hill behind the house is four feet lower than last week. ${neighbour} wants it looked at tonight, before the runner beans go under.
    secret: The hill was mined hollow and has been kept inflated ever since by a compressor at ${hidden_place}. ${stranger}, who minds it, turned it off to get one night’s sleep.
    behind: A camp bed stands by the silent compressor. The loose hose lashes at visitors, blasting stale air. Yanking the **starter cord** raises the hill a yard and deafens everyone for a scene.
    showdown: When found, ${stranger} is asleep for the first time in eleven years, and wakes asking for five more minutes. Nobody ever came to relieve them. Restart the compressor, and a Prophet takes nights from now on; let them sleep, and ${neighbour}’s house settles into the pit.
    beats:
      - The hill sighs and folds. ${neighbour}’s beans go under, followed by the shed.
      - The woods go flat too. ${neighbour} is on the roof, blowing into a garden hose.
    clues:
      - A muddy boot has tracked in turf with a rubber patch beneath, stamped “Repaired by ${stranger}, ${hidden_place}”.
      - A limp air hose runs along the skirting, stencilled HILL one way and ${hidden_place} the other.
      - A postman says the thumping at ${hidden_place} has stopped after eleven years, and his round has got less steep.

empire/meeting/machine-psychic:
  - title: Nothing Under the Bonnet
    text: Every motor in the street stops for a second whenever somebody, somewhere, sneezes. ${neighbour} needs the van to last one delivery tomorrow.
    secret: ${stranger} cannot mend anything, and has been turning every “repaired” motor in town by mind alone. Now they lie at ${hidden_place} with a bad cold.
    behind: Forty gutted engines spin in mid-air around a sickbed, and swoop at visitors with each sneeze. The **job book** lists every motor; cross one out and it stops dead, wherever it is.
    showdown: When found, ${stranger} whispers that they only ever wanted to be thought handy. Fevered, they can turn one motor more. Choose ${neighbour}’s van, and the hospital lift sticks full of people; choose the lift, and ${neighbour} loses the business. Either way, somebody must tell the customers.
    beats:
      - ${neighbour}’s van coughs, sniffs and drives off by itself at a feverish crawl.
      - Every motor in town races at once. ${neighbour} is dragged past behind a lawnmower.
    clues:
      - A fan spins with no motor in it. Its repair ticket reads “${stranger}, care of ${hidden_place}”.
      - Loose flywheels roll across the floor, wobbling with chills, and pile up on the side nearest ${hidden_place}.
      - "A bus driver has timed it: his engine cuts out exactly when somebody sneezes at ${hidden_place}."

empire/meeting/machine-reality:
  - title: Copy of a Copy
    text: The town gets fainter every morning, and a huge hair lies across the sky. ${neighbour} wants it stopped tonight, while the stairs still hold.
    secret: The town is run off nightly on a copier at ${hidden_place}, each time from the last copy. ${stranger} lost the original and is too embarrassed to tell anyone.
    behind: A copier runs hot, guarded by smeared misprints of the Prophets, who want to be the ones kept. Anything laid on the **glass** appears outside tomorrow, at the scale of the hair.
    showdown: When found, ${stranger} is going over the town in biro, desperate not to be told off. The original is jammed in the rollers. Tear it out, and everything returns crisp, less ${neighbour}’s street; leave it, and the Prophets must draw tomorrow’s town from memory, aloud.
    beats:
      - ${neighbour} has come out faint down one side, and can no longer lift a cup.
      - The town jams. ${neighbour}’s house is pleated, with ${neighbour} calling from one of the folds.
    clues:
      - One wall has a grey margin. Across it, backwards and a yard high, runs the letterhead of ${hidden_place}.
      - An empty toner carton, delivered to ${hidden_place}, is marked SKY, PAVEMENTS, MISC.
      - A pinned card says “LOST, one sheet, quite detailed, has river on it. Discreetly, to ${stranger}, ${hidden_place}.”

empire/meeting/machine-robots:
  - title: Mother Was a Lathe
    text: ${neighbour}’s robot has never missed a shift. Now it slips out at night with a blanket and a can of oil. Bring it back before morning.
    secret: The robot is nursing the old lathe that made it, which goes for scrap at dawn. ${stranger} has hidden them both at ${hidden_place} and cannot lift either.
    behind: The robot has tucked in the lathe, and swings a crowbar at anyone who looks like scrap trade. Slip on her **drive belt** and she wakes to make any part you name.
    showdown: When found, ${stranger} explains that they never visited their own mother, and will not hurry this. The robot’s motor would fit the lathe. Allow the gift, and she runs for years beside a stopped child; forbid it, and the robot comes home and never speaks to ${neighbour} again.
    beats:
      - The robot’s apron is left folded on ${neighbour}’s step, with the house key on top.
      - The scrap dealer, cheated of one lathe, comes with cutting torches to take the weight from ${neighbour}’s house.
    clues:
      - A card in perfect machine capitals says GET WELL SOON MOTHER, care of ${hidden_place}.
      - An ironmonger’s boy is taking a drive belt to ${stranger} at ${hidden_place}, “for somebody’s mum”.
      - Drips of warm oil and tufts of ${neighbour}’s blanket make a trail from the doorstep to ${hidden_place}.

empire/meeting/machine-sex:
  - title: Wrong Number, Darling
    text: Every number ${neighbour} dials reaches the same lovely voice. They want a name to go with it before the line is mended tomorrow.
    secret: An old switchboard at ${hidden_place} crosses the lines of adults it thinks would suit. The voice is ${stranger}, who is also the one who reported the fault.
    behind: The switchboard murmurs with couples. Its cords lasso any two visitors and will not let go until they have talked. The red **jack plug** joins ${neighbour} to anyone you choose.
    showdown: When found, ${stranger} has a lovely voice and a bag over their head; they reported the fault for fear of being a disappointment. Let the engineer mend it, and they must meet ${neighbour} unaided while sixty other couples are cut off. Stop him, and the two only ever telephone.
    beats:
      - The voice tells ${neighbour} goodbye, badly. Then every telephone ${neighbour} passes starts ringing.
      - An engineer is snipping wires along the street. ${neighbour} has climbed the pole to defend the last one.
    clues:
      - A wedding photograph, taken at ${hidden_place}, has a switchboard as best man.
      - A fault report from ${stranger}, on the line at ${hidden_place}, says “Same person each time. No great hurry.”
      - Two telephone wires have been tied in a bow. Lift the receiver and an operator breathes “Try ${hidden_place}, dear.”

empire/meeting/machine-status:
  - title: The Doors Know Who You Are
    text: Automatic doors have stopped opening for ${neighbour}, and people are drawing conclusions. Get them into work by nine tomorrow.
    secret: The doors shun whoever is about to come down in the world, and the shunning does the rest. ${stranger} feeds them names at ${hidden_place}, to keep one off the list.
    behind: A revolving door, off its frame, trundles after visitors to judge them. Behind it is the **card hopper**. Any name fed in is shut out everywhere; any card removed must be replaced.
    showdown: When found, ${stranger} goes on punching names, because the next card is their own father’s, and he is so proud of being a floorwalker. Take ${neighbour}’s card out, and the old man’s drops through. Wreck the hopper, and every door in town sticks open, bathrooms included.
    beats:
      - Ordinary doors have heard. ${neighbour} is shut in the garden, and friends are crossing the road.
      - Drawers, lids and coat buttons now refuse ${neighbour}. A lift hesitates over ${prophet}.
    clues:
      - A punched list of next week’s nobodies, printed at ${hidden_place}, has ${prophet} on it.
      - A service card on the door says “Complaints to ${stranger}, ${hidden_place}”, and has been turned to the wall.
      - A man sweeping up says “I was a manager until I gave my name at ${hidden_place}. Next day the doors knew.”

empire/meeting/machine-time:
  - title: The Eleven-Hour Afternoon
    text: ${neighbour} works eight hours a day and has grown a week’s fingernails since Monday. Get the time card checked before tomorrow’s shift.
    secret: The punch clock really does punch holes in the day, and the bits drop out as spare minutes. ${stranger} sweeps them into sacks at ${hidden_place}. One sack is splitting.
    behind: Sacks of minutes bulge to the rafters. A foreman who fell in attacks at a blur, with a broom. A handful from the **split sack** buys an unhurried hour while others stand.
    showdown: When found, ${stranger} is stitching sacks, saving up enough minutes to be young again for one summer. The workers were never asked. Hand the minutes back, and ${neighbour} gets nine years’ leave while ${stranger} stays old; let the sack be opened, and everyone present spends that summer here.
    beats:
      - ${neighbour} comes off a ten-minute tea break with grey hair and no idea who won anything.
      - Holes open in the evening. ${neighbour} keeps dropping through them, arriving halfway through sentences.
    clues:
      - Confetti leaks from a pay packet marked “${stranger}, ${hidden_place}”. Whoever touches it gets a very long minute.
      - A time card has more holes than card. Its footer says “Return all punchings to ${hidden_place}”.
      - A barber says a customer popped into ${hidden_place} for two minutes and came out needing another haircut.

empire/meeting/machine-war:
  - title: Nobody Told the Factory
    text: A crate of shells is left on ${neighbour}’s step each morning, and the floor is giving way. Get the order cancelled before the next.
    secret: A buried factory is still supplying the war, and will find an enemy if deliveries are refused. ${stranger} has signed for them at ${hidden_place} for years, and is out of room.
    behind: A conveyor rises between walls of shells. A tracked courier rams anyone who will not sign. Whatever is written on the **order pad** under ENEMY is shelled within the hour.
    showdown: When found, ${stranger} is wedged under the ceiling on twenty years of ammunition, having signed so nobody would get hurt. The factory will accept a target or a surrender. Name somewhere, and it is flattened; surrender, and the factory occupies the town, starting with ${neighbour}’s kitchen.
    beats:
      - Two crates come, and a questionnaire asking whether ${neighbour} is now, or has ever been, the enemy.
      - ${neighbour}’s floor gives way. A periscope rises from the hole and starts taking ranges.
    clues:
      - A docket asks “Dissatisfied? State name of new foe and hand in at ${hidden_place}.”
      - The flowers here stand in a shell case, stickered “Vases! Thousands! Please! ${stranger}, ${hidden_place}”.
      - A small tracked vehicle is stealing the spoons. Followed, it makes straight for ${hidden_place}.

empire/meeting/mars-media:
  - title: Filmed on Location
    text: The worst serial on television, Red Frontier, ends tonight. ${neighbour}, its only fan, wants a petition put in the producer’s hand first.
    secret: The unconvincing scenery is really Mars, and the cast get supplies only while the show runs. ${stranger} relays it from ${hidden_place} and has been faking the fan mail.
    behind: Monitors show the cast rationing air between takes. A network man is axing the cables, literally, and anyone in between. The **talkback key** puts your voice into tonight’s episode, live.
    showdown: When found, ${stranger} is forging fan mail with a bandaged hand; they told the cast that Earth adores them. Broadcast the truth, and a rescue ship fetches them home to learn nobody watched. Improvise a cliffhanger good enough, and they get air for another series, and stay.
    beats:
      - In a trailer, the leading lady stops acting and asks ${neighbour}, by name, to send filters.
      - The finale is brought forward. On every set the dome lights fail, and ${neighbour} is hammering the glass.
    clues:
      - Two hundred Red Frontier fan letters, all in ${stranger}’s writing, are postmarked from the box outside ${hidden_place}.
      - A props list to be sent up from ${hidden_place} reads “oxygen (real), oxygen (real), wigs”.
      - On a television here, the Red Frontier cast are blinking in Morse. A retired sailor spells out ${hidden_place}.

empire/meeting/mars-migration:
  - title: Having a Wonderful Crater
    text: ${neighbour} leaves for Mars tomorrow to join a sister, and wants help finding her address. Her glowing postcards arrive suspiciously fast.
    secret: Sixty emigrants hated Mars, came home and are too ashamed to say so. They live in the back of ${hidden_place}, writing postcards that ${stranger} dusts red and delivers.
    behind: Sixty people in bunks are thinking of nice things to say about craters. They will sit on any witness. The **postmark** makes any message, once stamped, believed to come from Mars.
    showdown: When found, ${stranger} says they only wanted nobody to have to be a failure. The sister is hiding behind a bunk, and begs you to say nothing. Bring her out, and all sixty must face their families; keep the secret, and ${neighbour} flies tomorrow to an empty planet.
    beats:
      - ${neighbour} sells the house and everything in it, and starts practising in the helmet.
      - "The launch is moved up. A postcard reaches ${neighbour}, still wet: “Lovely here. Do not come.”"
    clues:
      - A postcard from Mars, steamed apart, turns out to be pasted on a leaflet for ${hidden_place}.
      - A tin of brick dust has been left behind, labelled “For postcards. ${stranger}, ${hidden_place}”.
      - A milkman leaves sixty pints a day at ${hidden_place}, and swears he waved off the woman who takes them in.

empire/meeting/mars-money:
  - title: One Acre, No Air
    text: ${neighbour} once got a deed to an acre of Mars in a cereal box. Somebody offers a fortune for it until midnight. Help find where it went.
    secret: The only landing pad on Mars stands on that acre, and owes decades of parking fees. ${stranger}, the bookkeeper, has kept them honestly, in sacks, at ${hidden_place}.
    behind: Sacks of red coins fill the room. A rocket line’s enforcer is slitting them, hunting the deed. It marks the place in the **ledger**, where any fee entered falls due at once.
    showdown: "When found, ${stranger} weeps with relief: thirty years, and not a penny out. They would like the books admired. If ${neighbour} sells, the buyer triples the landing fee and strands the colonists; if ${neighbour} claims the sacks instead, storage charges take everything except the cereal box."
    beats:
      - The buyer doubles the offer, and has ${neighbour}’s wallpaper stripped while they think about it.
      - "A rocket, refusing to pay on Mars, parks on the owner’s other land: ${neighbour}’s front garden."
    clues:
      - A Martian parking ticket says “Sundays free. Pay fines to ${stranger}, ${hidden_place}, Earth.”
      - Gritty red coins have got into the change here. The cashier had them from ${hidden_place}, which has sacks.
      - A rag-and-bone man recalls ${neighbour}’s old cereal box. A bookkeeper at ${hidden_place} bought it, and left the cereal.

empire/meeting/mars-planet:
  - title: Topsoil
    text: The allotment turned red overnight and frosts at noon. The leeks are judged tomorrow, and ${neighbour} wants the old soil back.
    secret: Mars is being made green by swapping ground with Earth, a barrowload at a time. ${stranger} wheels it through a hatch at ${hidden_place}, and starts on the river next.
    behind: Beyond a hatch, leeks stand in a pink dawn. A dust devil has got through and flays whatever moves. Anything tipped from the **wheelbarrow** trades places with its weight in Mars.
    showdown: When found, ${stranger} keeps shovelling; they promised a child up there that she would see grass. The leeks are the first thing ever to take. Wheel them home, and ${neighbour} wins the cup while Mars goes back to dust. Leave them, and the river follows on Friday.
    beats:
      - The air over ${neighbour}’s allotment thins. ${neighbour} has fainted twice and keeps going back to weed.
      - The river drops to a red ditch, and ${neighbour}’s shed now has two small moons.
    clues:
      - A telescope photograph of Mars shows a row of leeks, and beside them a carrier bag from ${hidden_place}.
      - A barrow track crosses the doorstep, brown going towards ${hidden_place} and red coming back.
      - An angler says ${stranger}, from ${hidden_place}, has been pacing out the river and asking if it would fit a canal.

empire/meeting/mars-psychic:
  - title: The Twin Who Went
    text: ${neighbour} has always felt what a twin on Mars feels. Since Monday it has been pure joy, which is unlike her. Find out why by tonight.
    secret: The twin is trapped under a dome and does not want it felt. She has hired ${stranger}, a telepath, to drown her out from ${hidden_place}. Nobody else knows where she is.
    behind: A telepath’s forced picnic fills the room. Imaginary jolly uncles wrestle gloomy visitors to the rug. Lift off the **copper headband** and the twin’s real terror gets through, with her position.
    showdown: When found, ${stranger} is grinning, exhausted; they swore that ${neighbour} would be spared this. Only a twin could guide the diggers. Stop the picnic, and ${neighbour} feels every crushing minute, but she is reached. Keep it up, and she dies by morning, with ${neighbour} perfectly happy.
    beats:
      - ${neighbour} cannot stop laughing, and has lost all feeling in the left leg.
      - ${neighbour}, still beaming, has started to gasp for air and to give things away.
    clues:
      - "A Mars cable to ${stranger}, ${hidden_place}: “Leg pinned. Send happy thoughts. Tell no one.”"
      - Three customers are smiling until it hurts. Each has thought of the same picnic since walking past ${hidden_place}.
      - A pencil, held loosely by anyone, writes “air for 9 hours” and then the address of ${hidden_place}.
    tags: [death]

empire/meeting/mars-reality:
  - title: Actual Size
    text: ${neighbour} has seen a thumbprint on Mars through a home telescope, and wants witnesses tonight before somebody wipes it off.
    secret: Mars is nine feet across and hangs in a back room at ${hidden_place}. The sky is a matter of angles. ${stranger} dusts it, and has knocked off a mountain with people on.
    behind: Mars hangs on a wire, nine feet across, with a chip out. Its gnat-sized rockets go for the eyes. The **feather duster** raises a storm that grounds them, and flattens a town.
    showdown: When found, ${stranger} has the mountain in a matchbox and the glue open, terrified of losing the only important job they ever had. Its people have seen the room. Stick them back, and they tell all Mars how small it is; keep them, and somebody feeds them for life.
    beats:
      - Through the telescope ${neighbour} sees an enormous eye, looking guilty. It sees ${neighbour} too.
      - Mars swings across the sky like a knocked lamp. Red boulders land in ${neighbour}’s garden, smelling of glue.
    clues:
      - "A matchbox from ${hidden_place} holds red crumbs, a tiny bus shelter and a note: “So sorry. ${stranger}.”"
      - A cleaning rota for ${hidden_place}, used here as scrap paper, reads “floors, sinks, Mars (gently)”.
      - An astronomer is showing everyone her photograph. Just behind Mars, slightly out of focus, hangs a calendar from ${hidden_place}.

empire/meeting/mars-robots:
  - title: Table Laid for Nine Thousand
    text: A dusty robot keeps calling to ask how the soup should be. ${neighbour} wants it followed tonight, and the ladle back.
    secret: Robots built a city on Mars and no guests ever came. They have sent one to fetch somebody to dinner. ${stranger} is coaching its small talk at ${hidden_place}, by its rocket.
    behind: A rocket stands laid for dinner. Two steel footmen seat all comers by force and strap on napkins. The **dinner gong** makes every robot freeze at attention, and starts a ten-minute countdown.
    showdown: When found, ${stranger} is running through compliments with the robot; they too once gave a party nobody came to. The city will switch itself off unless one guest arrives. Send somebody, and dinner lasts eleven years. Send regrets, and watch the lights on Mars go out.
    beats:
      - A place card appears on ${neighbour}’s pillow. The coat has already been taken.
      - Nine thousand robots have spelt IT IS GETTING COLD across Mars. ${neighbour}, ashamed, is dressing for dinner.
    clues:
      - An engraved card reads “Dinner, Mars, any time at all. Reply to ${stranger}, ${hidden_place}.”
      - Square red footprints leave here for ${hidden_place}, wiping themselves at every mat.
      - A shaken customer says a robot outside ${hidden_place} asked “Did you come far?” eleven times, and offered her ${neighbour}’s ladle.

empire/meeting/mars-sex:
  - title: One Third of Your Weight
    text: A spouse due back from Mars tomorrow was seen last week in someone’s arms. ${neighbour} wants to know whose, before meeting the rocket.
    secret: The spouse landed a month early, too weak from Martian gravity to stand. ${stranger} is teaching them to waltz at ${hidden_place}, so they can cross the platform unaided.
    behind: The spouse hangs in a harness, mid-waltz. A detective hired by the in-laws barges in, flashgun swinging. The **gramophone** keeps the spouse upright while it plays, and needs winding every minute.
    showdown: When found, ${stranger} counts “two, three” and blushes; they have fallen for their pupil, and been teaching slowly. The spouse can manage nine steps. The platform is twelve. Tell ${neighbour} now, and the spouse is caught but humiliated; stay silent, and they fall, with ${stranger} nearest.
    beats:
      - ${neighbour} is sent a photograph of the embrace, and starts dividing the crockery.
      - ${neighbour} leaves the ring on the table and buys a seat on the outbound rocket.
    clues:
      - A rocket luggage label, a month old, has been redirected from ${neighbour}’s house to ${hidden_place}.
      - "${stranger}’s lesson diary, left on a chair, says “Tues, ${hidden_place}: three steps. Cried. Asked if the ring still suits.”"
      - A paper boy hears the same wedding waltz from ${hidden_place} every night, then a crash, then somebody saying “Again.”

empire/meeting/mars-status:
  - title: Packed by Number Twelve
    text: Well-dressed people with red dust in their cuffs keep bowing to ${neighbour}, who wants to know why before their reception tonight.
    secret: Every crate sent to Mars held a packing slip signed by ${neighbour}, now the grandest name there. ${stranger} handles the introductions, and has a throne at ${hidden_place}.
    behind: A throne of crates waits between two Martian duchesses, who go for commoners with hatpins. Whoever holds the **inspector’s stamp** can mark anyone PASSED or SECONDS, and Martians will treat them accordingly.
    showdown: When found, ${stranger} is rehearsing a bow. Their family came in an unsigned crate, and only this coronation can raise them. Crown ${neighbour}, who must then live on Mars and never lift anything again; or reveal that Number Twelve signed without looking, and every great house falls.
    beats:
      - Courtiers carry off ${neighbour}’s old friends as unsuitable, and post a footman at the door.
      - Admirers are packing ${neighbour} for shipment, reverently, in foam, with too few air holes.
    clues:
      - A gilt frame holds ${neighbour}’s signature on a packing slip, red with dust, marked “On loan to ${hidden_place}”.
      - A seating plan by ${stranger} ranks Martian families by crate number, for an enthronement at ${hidden_place}.
      - A gentleman with red cuffs is asking the way to ${hidden_place}, and whether one kneels to a packer.

empire/meeting/mars-time:
  - title: The Thirty-Nine Minutes
    text: The lodger is thirty-nine minutes later for breakfast every day, and goes out at midnight. ${neighbour} wants him followed tonight.
    secret: A day on Mars is thirty-nine minutes longer. ${stranger} brought the surplus home and lets it out at ${hidden_place} each midnight, while Earth stands still. It is overrunning.
    behind: Insomniacs picnic in the spare minutes, and the lodger fights anyone who threatens his. A **Martian alarm clock** holds the surplus. Wind it, and everyone outside stands still for a scene.
    showdown: When found, ${stranger} says these are the only minutes in which nobody wants anything from them. Tonight’s will run to a year. Smash the clock, and the regulars age all their borrowed time at once; let it ring, and ${neighbour} stands a year on the stairs, gathering dust.
    beats:
      - ${neighbour} blinks, and finds cobwebs on both arms and an apology from the lodger pinned on.
      - Midnight starts arriving early, in patches. ${neighbour} is stuck in one, halfway across a busy road.
    clues:
      - A Mars-issue watch has an extra wedge after twelve. It is engraved “If found, ${stranger}, ${hidden_place}”.
      - A ticket for ${hidden_place} says “Doors open midnight. Carriages at midnight.”
      - A watchman saw the lodger enter ${hidden_place} on the first stroke of twelve and leave on the second, with a finished jigsaw.

empire/meeting/mars-war:
  - title: News from the Red Front
    text: ${neighbour}’s son writes weekly from the war on Mars. Today’s letter has a local bus ticket in it. Find him before his unit attacks at dawn.
    secret: There is no transport to Mars. The troops fight in helmets, in a red-lit cellar under ${hidden_place}, against each other. ${stranger} works the lamps and has the door key.
    behind: Steps lead down to red sand, where a sergeant shoots at anything unhelmeted. The **dimmer** works the Martian sky. Full up, it shows both armies the pipes, and each other.
    showdown: When found, ${stranger} says that they load the rifles with blanks, and this is the safest war those boys could have. Unlock the door, and the whole unit is posted to a real one. Smuggle out ${neighbour}’s son alone, and his friends fight on for years.
    beats:
      - "Another letter reaches ${neighbour}: he has volunteered to go first, and can hear buses in his sleep."
      - A telegram lists the son as missing. ${neighbour} has got a spade and is digging up the street.
    clues:
      - An army bill, addressed to ${hidden_place}, lists red bulbs, sand and two colours of armband.
      - A soldier’s sketch of the Martian sky shows ${stranger} on a ladder, under a fire notice for ${hidden_place}.
      - A woman with shopping says “Shooting under ${hidden_place} again. And some lad calling for Earth.”

empire/meeting/media-migration:
  - title: The Voice of Home
    text: The broadcast from the old country has just described the curtains here. ${neighbour} wants the announcer found before closedown tonight.
    secret: Everyone has left the old village, and ${stranger} was the last out. They broadcast its news from ${hidden_place} so each emigrant can think the rest stayed.
    behind: A microphone stands among cowbells. A listener who has traced the signal lays about him with a crutch. The **effects record** brings every emigrant in earshot to a tearful halt.
    showdown: When found, ${stranger} is doing an aunt’s voice. They were meant to stay and keep the village going, and cannot admit to leaving. Confess on air, and three hundred neighbours discover each other and that home is empty. Finish the bulletin, and ${neighbour} sails back to nobody.
    beats:
      - The broadcast says that ${neighbour} is much missed and the old room is aired. ${neighbour} starts packing.
      - The announcer’s voice cracks, and the whole village goes hoarse together. ${neighbour} is running for the boat.
    clues:
      - "An empty box, addressed to ${hidden_place}, lists sound effects: village bell, village pump, aunts."
      - A parish list from the old country gives everyone a local address. The last is ${stranger}, ${hidden_place}.
      - A radio here is playing News from Home. Behind the goat bells, somebody calls closing time at ${hidden_place}.

empire/meeting/media-money:
  - title: A Word from Our Sponsor
    text: ${neighbour} has begun praising a floor polish in mid-sentence, and wants it stopped before giving a retirement speech tomorrow.
    secret: ${stranger} bought ${neighbour}’s debts and is recovering them by selling the pauses as airtime. The studio is at ${hidden_place}. The Prophets’ overdrafts are next.
    behind: Debtors’ pauses hang on pegs, labelled. Two salesmen close in with a contract and a gag. Whatever is read into the **sponsor’s microphone** comes out of any overdrawn mouth you name.
    showdown: When found, ${stranger} tries to apologise and sells you a gravy instead; they are in debt too, and have no pauses left. Burn the contracts, and ${neighbour} speaks freely while the bailiffs take the house. Or divide the airtime, and every Prophet carries a jingle for life.
    beats:
      - ${neighbour} tries to comfort a crying friend and can only recommend a deep, lasting shine.
      - ${neighbour} is down to one word in ten, and is spending them on “help”.
    clues:
      - A rate card from ${stranger}, Studio 1, ${hidden_place}, prices “ums”, sighs and awkward silences.
      - An overdue bill in ${neighbour}’s name is stamped “Converted to airtime, ${hidden_place}”.
      - A customer sneezes, and adds helplessly “That sneeze was brought to you from ${hidden_place}.”

empire/meeting/media-planet:
  - title: Filmed in the Wild
    text: The nature programme’s forest has a plug socket in it. ${neighbour} wants to stand under a real tree before going into hospital tomorrow.
    secret: "It is the last one: six trees in a back room at ${hidden_place}. ${stranger} films them from new angles so that nobody will panic, and the lamps are scorching them."
    behind: Six trees wilt under arc lamps. A camera crane patrols them, swiping at anyone who gets in shot. The **skylight crank** lets in rain, and shows the live audience the walls.
    showdown: When found, ${stranger} is dabbing green paint on a scorch mark; children sleep better believing in forests. Kill the lamps, and the trees recover while everyone learns there are six. Keep filming, and ${neighbour} gets one hour under a real oak that will be bare by spring.
    beats:
      - Tonight’s Amazon is visibly smouldering. ${neighbour}, packed for hospital, sets off on foot to save it.
      - The programme is down to five trees. ${neighbour} is found hugging a telegraph pole, unconvinced.
    clues:
      - A shot list by ${stranger} reads “Amazon (tree 4, from below), ${hidden_place}, mind the sink”.
      - "A real leaf has blown in, numbered and insured, with a tag: “Return to ${hidden_place}”."
      - A lorry driver says “Drove all day to see a forest. Just signs, all pointing back to ${hidden_place}.”

empire/meeting/media-psychic:
  - title: The Late, Late Picture
    text: A wonderful film came on the unplugged television, then broke off. ${neighbour} wants the last reel tracked down tonight.
    secret: The station shut years ago. ${stranger}, once its announcer, thinks the programmes straight into people’s heads from ${hidden_place}, and cannot think of an ending.
    behind: A kitchen chair faces a blank wall. The film’s villain, thought up too well, stalks the room in black and white. Whoever wears the **announcer’s bow tie** broadcasts their thoughts to everyone.
    showdown: "When found, ${stranger} admits to stalling: it is their last idea, and afterwards nobody will be tuned to them at all. Supply an ending, and the town wakes content while ${stranger} goes blank. Refuse, and the last scene repeats in every head, for ever, ${neighbour}’s loudest."
    beats:
      - The film resumes behind ${neighbour}’s eyelids, the same ten seconds, with the hero looking increasingly desperate.
      - ${neighbour} has been cast as the lead, in black and white, and is being tied to something.
    clues:
      - A viewer has sketched the film. Every actor has ${stranger}’s ears, and every castle is plainly ${hidden_place}.
      - The listings for Channel 9 give its transmitter as “a chair, ${hidden_place}”.
      - An aerial fitter says the picture is sharpest outside ${hidden_place}, where he gets it without a set.

empire/meeting/media-reality:
  - title: The Book Where It Went Right
    text: A banned novel describes ${neighbour}’s life, only happy. The last page is missing. Find a whole copy before the pulping at dawn.
    secret: The novel is the true account, and this town is its cheap sequel. ${stranger} takes it down from a voice at ${hidden_place}. Read aloud, the last page swaps them back.
    behind: A wall grille dictates to a typewriter. The pulper’s foreman is forcing the door with a baling hook. Each line read from the **last page** makes the room briefly, achingly better.
    showdown: When found, ${stranger} has typed all but the final full stop, and noticed that they are not in the true book. Nor is ${prophet}. Read the page aloud, and everyone else gets the life they should have had; pulp it, and ${neighbour} stays unhappy, knowing.
    beats:
      - ${neighbour} lays the table for the family in the novel, and cannot think why nobody comes.
      - Pulping starts early. With each bale, ${neighbour} loses a room, a friend or an adjective.
    clues:
      - A carbon headed “${stranger}, typist, ${hidden_place}” describes this very room, sunlit, with everyone in it well paid.
      - A publisher’s slip to ${hidden_place} files the banned novel under History and the phone book under Fiction.
      - A man with red eyes says “I read it outside ${hidden_place}, and for a moment I had a daughter.”

empire/meeting/media-robots:
  - title: Before a Live Audience
    text: ${neighbour}, a fading radio comic, heard one real laugh last week, and wants its owner found and in the front row tonight.
    secret: The studio audience are robots, and one laughed without being cued. It is to be reset for the fault. ${stranger} has hidden it at ${hidden_place}, where it is still giggling.
    behind: A crate shakes with giggles. The studio’s warm-up robot is prising it open, reset spike ready. Hold up the **APPLAUSE sign** and every robot must drop what it holds and clap.
    showdown: When found, ${stranger} is shushing the crate; after twenty years of cueing laughs, they had to save a real one. It was laughing at ${neighbour}’s trousers. Seat it in front, and ${neighbour} has one glorious night before it is reset; keep it hidden, and ${neighbour} retires to silence.
    beats:
      - The studio audience turns up outside ${neighbour}’s house and laughs, evenly, at everything ${neighbour} does.
      - Technicians are resetting every robot that smiles. They ask ${neighbour} to tell jokes, as bait.
    clues:
      - A studio ticket is stamped “Unit 31, laughed early. Last seen with ${stranger} near ${hidden_place}.”
      - A joke book has every pun diagrammed in machine oil, and a bookmark from ${hidden_place}.
      - A removal man took a crate to ${hidden_place}. It shook all the way, and asked for the one about the vicar.

empire/meeting/media-sex:
  - title: Continued Next Week
    text: A radio serial repeats ${neighbour}’s marital quarrels word for word. Tonight’s episode is called “The Suitcase”. Get the script first.
    secret: ${neighbour}’s spouse cannot apologise aloud, so dictates the serial to ${stranger} at ${hidden_place}. The apology is in every script, and is always cut for length.
    behind: The spouse paces, dictating, ankle-deep in cut apologies. The producer defends the script with a stopwatch on a chain. Whatever the **blue pencil** strikes out, nobody in the marriage can say again.
    showdown: "When found, ${stranger} confesses that nothing ever overran: a reconciliation would finish the serial, and their living. Restore the apology, and ${neighbour} hears it with two million others, from an actor. Pull the episode, and the spouse must say it in person, and will probably mention the bins instead."
    beats:
      - A trailer announces that ${neighbour} leaves tonight. Listeners start arriving with boxes and advice.
      - ${neighbour} is on the step with the suitcase, speaking only lines, while sad music comes from the drains.
    clues:
      - "A page of tender dialogue is struck out in blue: “Overruns. ${stranger}, script room, ${hidden_place}.”"
      - A wedding ring that matches ${neighbour}’s marks the place in a notebook, with a cloakroom ticket from ${hidden_place}.
      - A taxi driver takes ${neighbour}’s spouse to ${hidden_place} after every quarrel, muttering both parts so as not to forget.

empire/meeting/media-status:
  - title: Known to Millions
    text: ${neighbour} woke up sure of being a television star, and nobody has heard of the show. Find one fan before it is due on air tonight.
    secret: It is true. ${stranger}, the only one who ever wrote in, wanted the star to themselves, and has had every trace of the fame moved to a room at ${hidden_place}.
    behind: Posters of ${neighbour} cover a one-seat theatre. Life-size cardboard co-stars topple on intruders. Open the **box of applause** and whoever holds it is mobbed by the whole street for a scene.
    showdown: When found, ${stranger} says that thirty million people watched and only one ever wrote, so who deserves it? They have a diary proving fame made ${neighbour} wretched. Unpack the boxes, and the star is adored and alone again; leave them, and ${neighbour} gets one devoted friend, who did this.
    beats:
      - ${neighbour}’s own mother asks, politely, what she might have seen them in.
      - ${neighbour} is performing the show at a bus stop, to nobody. Even mirrors have changed channel.
    clues:
      - A magazine has its cover star cut out. The subscriber’s label says “${stranger}, ${hidden_place}”.
      - A removal bill for a job at ${hidden_place} lists “applause, 30 million, boxed”.
      - A pensioner says “I keep eight o’clock free and don’t know why. I end up outside ${hidden_place}, clapping.”

empire/meeting/media-time:
  - title: Long-Time Listener
    text: A radio phone-in keeps taking calls from a child who lives at ${neighbour}’s address. They want to get through before it ends tonight.
    secret: The show is live, forty years ago, and the child is ${neighbour}. ${stranger} bends the aerial at ${hidden_place} to reach it. The signal will bear just one call back.
    behind: An aerial bends through the wall into another decade. Forty years of static prowls the floor, shocking whoever speaks. The **tuning knob** reaches any year’s callers, and each turn weakens the signal.
    showdown: When found, ${stranger} has a finger on the dial and a speech ready for their own sister, who ran away that night. One call will get through. Give it to ${neighbour}, who grows up braver and never meets the Prophets; or to ${stranger}, and the child rings off unanswered.
    beats:
      - The child tells the presenter about a dare involving a bicycle. ${neighbour} acquires an old limp.
      - The child says nobody is listening and hangs up. ${neighbour}’s photographs are emptying, oldest first.
    clues:
      - A forty-year-old radio guide, ink still wet, is addressed to ${stranger} at ${hidden_place}.
      - A yellowed studio log lists tonight’s date and one incoming call from ${hidden_place}.
      - A window cleaner says the aerial on ${hidden_place} bends away into nothing, and drips snow from his childhood.
    tags: [identity]

empire/meeting/media-war:
  - title: Seven Across, Advance
    text: Soldiers on the bus keep copying from ${neighbour}, who wants the crossword setter asked why before tomorrow’s paper goes to press.
    secret: Two armies each think the newspaper crossword holds their orders. ${stranger}, setting it at ${hidden_place}, has kept them apart for years and is out of words for “retreat”.
    behind: Tomorrow’s grid covers a map table. Two rival colonels have come for hints, with pistols. Any word chalked in **seven across** is obeyed by both armies within the hour.
    showdown: When found, ${stranger} is chewing a pencil; they set CHARGE once, innocently, and have been atoning since. Only ADVANCE and DISBAND fit. The first brings the battle down ${neighbour}’s street; the second sends ninety thousand armed men home to learn who has been making fools of them.
    beats:
      - ${neighbour} pencils in a wrong answer on the bus, and a battalion occupies the gasworks.
      - Both armies decide that ${neighbour} is the high command, and send rival escorts with fixed bayonets.
    clues:
      - A thesaurus falls open at “withdraw”, every entry ticked. Its flyleaf says “${stranger}, ${hidden_place}”.
      - A crossword proof fits exactly over a map of the front. The compiler’s square lands on ${hidden_place}.
      - Dispatch riders in two different uniforms ask separately for ${hidden_place}, each hoping for a hint about seven across.

empire/meeting/migration-money:
  - title: The Travelling Fifty
    text: ${neighbour} sends fifty home each month and gets fifty from a cousin abroad. This month it has not come. Trace it before tomorrow’s post.
    secret: A whole scattered village supports itself by posting on a single banknote, each thinking the rest have done well. ${stranger} broke it at ${hidden_place} to buy a sandwich.
    behind: Change from the fifty is laid out like a patient. The sandwich seller defends the note itself with a bread knife. The **address book** can summon any cousin, expecting hospitality.
    showdown: When found, ${stranger} still has the crust. They had not eaten for three days, while writing home about their swimming pool. Get the note moving again, and forty paupers go on feeling provided for. Tell them instead, and they all arrive at ${neighbour}’s, ashamed, with one pot.
    beats:
      - "A cousin wires ${neighbour}: “Nothing came. Are you ruined?” ${neighbour} pawns the bed to deny it."
      - Forty relatives set out at once to rescue each other. All have given ${neighbour}’s address.
    clues:
      - A sandwich receipt from ${hidden_place} notes “Paid with a fifty, very soft, greetings on it in six languages”.
      - "A card offers sixty for one particular fifty: “Sentimental. Urgent. ${stranger}, ${hidden_place}.”"
      - A postwoman has carried the same envelope for years, readdressed. This month it went into ${hidden_place} and never came out.

empire/meeting/migration-planet:
  - title: The Rain Came Too
    text: It has rained warmly on one side of the street since the newcomers arrived. ${neighbour} wants it dry for a housewarming tomorrow.
    secret: The newcomers’ valley dried up because its monsoon left first, and they have followed it here. ${stranger} is coaxing it into ${hidden_place} before it moves on again.
    behind: The monsoon fills the ceiling, half tamed, and throws lightning at raised voices. It will follow whoever carries the **bowl of valley earth**, anywhere, for as long as they keep it uncovered.
    showdown: When found, ${stranger} is singing to the cloud, soaked; their people have moved nine times and the children have just started school. Shut it in, and they stay, while ${neighbour}’s house is damp for ever. Let it out, and the street dries, and is half empty by morning.
    beats:
      - Rice comes up through ${neighbour}’s new carpet. The housewarming guests ask about boats.
      - The rain lifts its skirts to leave, taking ${neighbour}’s roof. The newcomers are silently roping up mattresses.
    clues:
      - Rice is sprouting in a doormat borrowed from ${hidden_place}.
      - A wet suitcase has labels from nine countries, each with a rainfall figure. The newest says “${stranger}, ${hidden_place}”.
      - A roofer heard somebody at ${hidden_place} scolding a cloud in another language, by its first name.

empire/meeting/migration-psychic:
  - title: Homesick for Somewhere Else
    text: ${neighbour}, who was born upstairs, is weeping for a fishing port with an unsayable name, and wants it cured before work tomorrow.
    secret: ${stranger}, a telepath, lifts the homesickness off new arrivals at ${hidden_place} so they can get through the day. They are full, and it is spilling on the locals.
    behind: Twelve countries’ longing slops about as fog, and a remembered harbour’s undertow drags visitors off their feet. Tear a stub from the **ticket book** and one homesickness goes back to its owner.
    showdown: When found, ${stranger} cannot recall which childhood is theirs, and still will not turn anyone away. Return it all, and two hundred newcomers cannot get out of bed tomorrow. Share it round the locals, and ${neighbour} and each Prophet pine for life for a place they must now name.
    beats:
      - ${neighbour} has forgotten the local language, and is mending a net made of curtains.
      - ${neighbour} is rowing a wardrobe down the canal, making for home. Half the street is following.
    clues:
      - Six locals have doodled the same harbour on the same pad. All queued behind ${stranger} at ${hidden_place}.
      - A card in five languages says “Missing home? Leave it at ${hidden_place}.”
      - A new arrival, oddly blank, says she had a village until Tuesday, when she sat down in ${hidden_place}.

empire/meeting/migration-reality:
  - title: Dear Mother, All Is Well
    text: The fountains have begun running with lemonade. ${neighbour} wants one sensible explanation before an old lady’s boat docks tomorrow.
    secret: This town exists only because ${stranger}, an emigrant, made it up in letters home. The drafts are at ${hidden_place}. Mother is coming to look, and never believed a word.
    behind: Airmail drafts hang from strings. A crossed-out policeman, all blots, grabs at anyone plausible. Whatever is written with the **fountain pen** becomes true of the town, if it would impress a mother.
    showdown: When found, ${stranger} is inventing an opera house; they only wanted her to stop worrying. Whatever she disbelieves will vanish. Send a truthful letter, and the town shrinks to one damp street that lasts. Brazen it out, and each Prophet must convince her of their own existence.
    beats:
      - ${neighbour} is suddenly a duke, with gout, owing to a fresh postscript.
      - The boat is early. On the quay an old lady says “Nonsense,” and ${neighbour}’s street loses one side.
    clues:
      - An airmail draft invents ${prophet}, “a local character”. The sender is ${stranger}, ${hidden_place}.
      - A blotter from ${hidden_place} has a stain the exact shape of the boating lake, and a smaller one like the bandstand.
      - A foreign telegram, misdelivered, says “No such town in my atlas. Am coming. Meet me at this so-called ${hidden_place}.”

empire/meeting/migration-robots:
  - title: Some Assembly Abroad
    text: ${neighbour} has been sent a left leg, steel, with a polite note asking for a bed. More is due tomorrow. Find out who is coming.
    secret: A robot family is emigrating by parcel post, a piece at a time. ${stranger} puts them together at ${hidden_place}, but the grandmother’s head has gone to the wrong address.
    behind: Half-built relatives sit along a bench. The grandmother’s headless body blunders about, boxing ears. The **screwdriver** will fit any head to any body, and the result takes after both.
    showdown: When found, ${stranger} has screws left over, and once lost a family in transit too. The head is in a dead-letter sack, due for return abroad. Claim it, and the carrier lists the whole family as its goods; let it go, and they stay free, without her.
    beats:
      - An arm reaches ${neighbour}, and a child’s voice box that keeps asking where Granny is.
      - Parcel vans surround ${neighbour}’s house. The leg has panicked, and is kicking out the back window.
    clues:
      - A parcel with foreign stamps, misdelivered here, asks in a small voice whether this is ${hidden_place}.
      - "A robot family portrait has numbered arrows and a note: “Assemble at ${hidden_place}. Ask for ${stranger}.”"
      - A steel hand is crossing the floor with a phrase book, pointing to “Please direct me to” and, pencilled in, ${hidden_place}.

empire/meeting/migration-sex:
  - title: A Marriage in Three Voices
    text: ${neighbour}’s spouse, from overseas, has secretly learned the language and wants a talk tonight. Find the couple’s interpreter first.
    secret: ${stranger} has interpreted the marriage since the boat docked, improving both sides and falling for both. The true transcripts are at ${hidden_place}, and are mostly fine.
    behind: Nine years of transcripts fill the shelves. The spouse’s enormous brother, who trusts the poetry, throws doubters downstairs. Open the **red ledger** anywhere to learn what either spouse really said that day.
    showdown: When found, ${stranger} is composing both sides of tonight’s talk; it is the only love life they have. Hand over the transcripts, and the couple meet as two dull, fond strangers, and need no lodger. Burn them, and each leaves the other for whoever wrote those beautiful things.
    beats:
      - The spouse says one plain sentence about soup. ${neighbour}, used to moonlight, assumes it is over.
      - Untranslated, the couple are sawing the bed in half. Each keeps asking for ${stranger}.
    clues:
      - A page turns “Your soup is cold” into nine lines about moonlight. It is headed “${stranger}, Interpreter, ${hidden_place}”.
      - A two-language dictionary holds two locks of hair and a locker key from ${hidden_place}.
      - The newcomers’ evening tutor was offered a bribe to fail ${neighbour}’s spouse. She was to collect it at ${hidden_place}.

empire/meeting/migration-status:
  - title: First Off the Boat
    text: The old families rank themselves by who came down the gangplank first. ${neighbour} wants proof of ninth place for tonight’s dinner.
    secret: The grand families came off last, having been sick. First ashore was ${stranger}’s gran, carrying their bags. The photograph is at ${hidden_place}, and they want it burnt.
    behind: The photograph hangs over a stove, and the Landing Society’s president is advancing with tongs. Its **glass negative**, held to any lamp, throws the seasick founders across the street, ten feet high.
    showdown: When found, ${stranger} only wants Gran’s name said aloud once, but has been offered a pension for the picture. Show it at dinner, and the order reverses, dropping ${neighbour} to last but eight. Burn it, and ${neighbour} gets ninth place, at a table where ${stranger} is serving.
    beats:
      - The Society demotes ${neighbour} to stowaway, and sends two cousins to unscrew the name plate.
      - The old families are building a gangplank to settle it again. ${neighbour} is being trampled in rehearsals.
    clues:
      - Half a quayside photograph shows grand hats leaning over a rail. It is stamped “Other half at ${hidden_place}”.
      - A passenger list has been re-glued upside down. Its loan slip says “${stranger}, ${hidden_place}”.
      - A chauffeur says the Landing Society’s president goes to ${hidden_place} nightly, with a chequebook and matches.

empire/meeting/migration-time:
  - title: Newcomers from Next Winter
    text: The new family downstairs have no luggage and already know where the cups are. ${neighbour} wants them in a room of their own by tonight.
    secret: They are emigrants from sixty years ahead, where they live in the same flat. ${stranger} lands them at ${hidden_place}, and has three hundred more booked for tomorrow.
    behind: Snow blows from a cupboard, where a queue stretches back sixty years. A frontier guard from then clubs at both sides. The **turnstile** admits one person per push, in either direction.
    showdown: When found, ${stranger} is counting blankets; they have seen that winter and will leave nobody in it. But the crowding they cause is what brings it on. Lock the turnstile, and three hundred stay in the cold, which may then never come. Open it, and ${neighbour} sleeps eleven.
    beats:
      - Six more arrive at ${neighbour}’s and go straight to the loose floorboard. The eldest has ${neighbour}’s nose.
      - Next winter has followed them. ${neighbour}’s flat is snowed in from the inside, with children in it.
    clues:
      - A phrase book lists today’s slang under “Archaic”, and begins “You have arrived at ${hidden_place}. Act warm.”
      - An arrivals list gives birthdays that have not happened yet. It is signed “${stranger}, landing officer, ${hidden_place}”.
      - A child in an unheard-of fabric says she came out of a cupboard at ${hidden_place}, which is a crater really.

empire/meeting/migration-war:
  - title: They Took the Bridge with Them
    text: Officers of two armies want to search the rockery that ${neighbour} built on reaching this country. Get rid of both by tonight.
    secret: Refugees carried off the bridge the war was about, a stone each. ${stranger} is rebuilding it inside ${hidden_place} for a reunion, and lacks only the keystone.
    behind: A whole bridge spans the room, less one stone. Sappers from both armies are crawling up its ends. Knock out the **wooden prop** and the arch falls on whoever is beneath.
    showdown: When found, ${stranger} wants the old neighbours to stroll across it once more. The keystone is in ${neighbour}’s rockery. Set it, and they have their evening, after which the war resumes here. Hand out the stones again, and both armies go home, and the reunion is never held.
    beats:
      - Each army digs a trench in ${neighbour}’s lawn. The washing line is no man’s land.
      - The old river arrives, looking for its bridge. ${neighbour} is marooned on the rockery, under two flags.
    clues:
      - The doorstop here is a numbered stone with a bullet scar, tagged “Wanted at ${hidden_place}”.
      - A shipping form lists 4,000 refugees, each with “one ornament”, all to be forwarded to ${stranger}, ${hidden_place}.
      - An old woman with one long arm says she finally put down her suitcase at ${hidden_place}, and it fitted.

empire/meeting/money-planet:
  - title: The Mountain Wants It Back
    text: ${neighbour}’s savings jar is sinking through the floor, and has reached the flat below. Rescue it before the rent is due tomorrow.
    secret: The town’s coins were only borrowed from the ground, and the old seam is calling in the loan. ${stranger} has the slate, and is negotiating down a hole at ${hidden_place}.
    behind: A shaft gapes, sucking coins, keys and fillings. A bailiff of wet rock is climbing out. Any sum chalked on the **slate** is collected at once from whoever is named beside it.
    showdown: When found, ${stranger} is offering the hole a teaspoon; their grandfather signed for the loan and called it a lucky strike. Repay it, and the town wakes without a coin, rent still due. Default, and the ground takes its security, which is ${neighbour}’s building, with the residents’ shoes.
    beats:
      - The jar reaches the cellar, with ${neighbour} holding on and refusing to let go.
      - The ground starts on interest. Nails, pipes and ${neighbour}’s bedsprings are burrowing away downwards.
    clues:
      - Dropped coins all roll out of the door towards ${hidden_place}, even up a step.
      - A slab has pushed through the floor, with veins of copper spelling “FINAL DEMAND. ${stranger}, ${hidden_place}.”
      - A drain inspector heard somebody at ${hidden_place} asking a hole for another week. The hole said no.

empire/meeting/money-psychic:
  - title: A Penny for Them
    text: ${neighbour} keeps losing a train of thought and finding a coin in one shoe. Catch whoever is paying before an exam tomorrow.
    secret: ${stranger}, a scrupulous telepath, buys people’s ideas at a penny each and resells them at ${hidden_place}. One of ${neighbour}’s has just been valued at a million.
    behind: Ideas glow in jam jars. A bidder’s minder, paid never to think, cannot be read or reasoned with. Unscrew the **million jar** and everyone present has the idea, making it worthless.
    showdown: When found, ${stranger} is sick with guilt at paying a penny, and has never had an idea of their own. It is the only great one ${neighbour} will get. Sell, and ${neighbour} is rich, and a firm shelves it; put it back, and ${neighbour} is brilliant, obsessed and poor.
    beats:
      - ${neighbour}’s shoes are so full of pennies that walking hurts, and no sentence gets finished.
      - Rival bidders are buying ${neighbour}’s thoughts before they start. ${neighbour} stands in the road, jingling.
    clues:
      - A receipt reads “1 notion, unfinished, had in bath. With thanks, ${stranger}, ${hidden_place}.”
      - A price list offers hunches by the dozen and second thoughts at half price, from the side door of ${hidden_place}.
      - A clerk was about to say something clever outside ${hidden_place}. He shows you the penny.

empire/meeting/money-reality:
  - title: Easy Terms
    text: ${neighbour}’s spare room has been repossessed, leaving smooth wall. The kitchen goes at noon tomorrow. Find out who is owed what.
    secret: The town’s existence was bought on instalments. ${stranger} inherited the payment book, has fed a meter at ${hidden_place} out of wages for years, and is now broke.
    behind: A meter ticks towards nothing. A repossession man is rolling up the floor, and any feet on it. Each coin in the **slot** restores one missing thing, anywhere, for a scene.
    showdown: When found, ${stranger} has sold their shoes to keep the sky on, and never liked to ask. The firm offers terms. Go on the economy plan, and everyone keeps their kitchen in a flat, grey world; or the Prophets sign as guarantors, and are what gets taken next.
    beats:
      - ${neighbour}’s stairs are repossessed with ${neighbour} at the top. The colour green goes the same way.
      - Two men in brown coats take ${neighbour}’s third dimension, and ask somebody to hold the door.
    clues:
      - A payment book lists “depth, colour, backs of things”, payable weekly by ${stranger} at ${hidden_place}.
      - "Where a cupboard used to be is smooth wall and a docket: “Redeem at ${hidden_place}.”"
      - A busker lent somebody a coin. They ran into ${hidden_place} with it, and the horizon came back on.

empire/meeting/money-robots:
  - title: The Gentle Collector
    text: The robot that collects ${neighbour}’s debt has less of itself each week. Find out why before it calls tonight, while it can still knock.
    secret: The robot cannot bear to ask, so it sells its own parts to cover its round. ${stranger} has bought them all, keeps them at ${hidden_place} and wants it to stop.
    behind: The robot’s parts lie oiled on velvet. Its replacement, a collector with no pity fitted, has come to seize them. Bolt on the **spare arm** and anybody can punch through doors.
    showdown: When found, ${stranger} is polishing an ear; they paid over the odds for each piece, and are ruined. Tonight it means to sell its kindness. Let it, and ${neighbour}’s debt is cleared by something that then calls on the others. Rebuild it, and all thirty debts fall due.
    beats:
      - "A receipt comes through ${neighbour}’s door, with a steel finger taped on and a note: “No hurry.”"
      - The robot’s voice box is in a shop window, priced, still telling ${neighbour} not to worry.
    clues:
      - "A steel ear bears a price tag from ${hidden_place}: exactly one week of ${neighbour}’s arrears."
      - Thirty debtors’ receipts say PAID BY A FRIEND, each witnessed by ${stranger} at ${hidden_place}.
      - A cabbie overheard, at ${hidden_place}, “I won’t take the other leg. How would you get home?”

empire/meeting/money-sex:
  - title: The Last Instalment
    text: ${neighbour}’s ex calls monthly to repay a loan. The last payment is tomorrow, and they want a mistake found in the sums.
    secret: The ex is equally smitten. Both have been bribing their bookkeeper, ${stranger}, to add interest. The bribes, saved at ${hidden_place}, would now cover a second honeymoon.
    behind: A cash box bulges under two sets of books. An auditor, having found both, bars the door with a steel ruler. The **adding machine** makes any debt rung up on it binding.
    showdown: When found, ${stranger} is out of imaginary fees, and has grown fond of both. Show the couple the bribes, and they must risk marrying again, while ${stranger} is struck off for fraud. Ring up one more error, and they get thirty more years of monthly tea, and nothing else.
    beats:
      - The ex, misreading a sigh, offers to settle early. ${neighbour} says “Good,” and cannot stop shaking.
      - A cheque marked FINAL is in the post. ${neighbour} is arm-deep in the pillar box, stuck.
    clues:
      - Two notes, in different hands, both say “Find another fee.” Both are addressed to ${stranger}, ${hidden_place}.
      - A travel brochure has two berths ringed, and pencilled beside them “Those two idiots. Funds in box at ${hidden_place}.”
      - A florist sees ${neighbour} and the ex sneak into ${hidden_place} on different days, each with a fat envelope and a blush.

empire/meeting/money-status:
  - title: The Overcoat Rota
    text: ${neighbour} has been asked to dine with the richest family in town tonight, and wants help to look as if money were no object.
    secret: The best families are penniless and share one good coat, one car and one roast, which ${stranger} books out from ${hidden_place}. They all believe ${neighbour} is rich.
    behind: Grandees in vests queue for the one good coat, and maul anyone who pushes in. Write a name in the **booking diary** and coat, car and roast arrive there within the hour.
    showdown: When found, ${stranger} is regluing the roast; their parents served these families and somebody must keep them up. Tonight they will ask ${neighbour} for a loan. Tell both sides, and the town’s credit collapses into a cheerful fish supper; tell neither, and ${neighbour} signs for everybody’s debts.
    beats:
      - Word spreads that ${neighbour} is rich. Tradesmen present the best families’ bills, and wait on the step.
      - The coat is double-booked. ${neighbour} and a judge are in one sleeve each, heading for different dinners.
    clues:
      - "A splendid glove has eight name tapes, and a ninth: “Return to ${hidden_place} by six”."
      - A timetable gives one chandelier four addresses on the same night. “Lateness to ${stranger}, ${hidden_place}.”
      - A waiter has carved the same roast at three mansions. He takes it back to ${hidden_place} between courses.

empire/meeting/money-time:
  - title: Sundays Pawned
    text: ${neighbour} has gone straight from Saturday to Monday since taking out a small loan, and wants one Sunday back for a birthday tomorrow.
    secret: ${stranger} lends cash against people’s days off and sells the unredeemed ones. A single customer is enjoying three years of Sunday in a room at ${hidden_place}.
    behind: Behind a curtain it is Sunday. A huge, rested man in slippers throws out anyone who mentions Monday. Pull a day off the **ticket spike** and it happens, here and now.
    showdown: When found, ${stranger} has not had a day off in years either; the customer is their father, who worked all his life and is finally sitting down. Redeem the Sundays, and his Monday comes, three years deep. Leave him be, and ${neighbour}’s birthday is skipped, this year and always.
    beats:
      - The interest takes ${neighbour}’s evenings. ${neighbour} now walks out of work straight into the next morning.
      - ${neighbour} has nothing left but Monday, and is on the fourth in a row, swaying.
    clues:
      - A pawn ticket from ${hidden_place} reads “1 Sunday, sunny, slight wear”.
      - The calendar here is six days wide, with the compliments of ${stranger}, Loans, ${hidden_place}.
      - A meter reader says that the back of ${hidden_place} has church bells and roast potatoes all week long.

empire/meeting/money-war:
  - title: Give Generously
    text: ${neighbour} has rattled a tin for the troops for twenty years and wants one night off. Take it round, and hand it in by midnight.
    secret: That tin is the war’s last source of funds. ${stranger} splits it fairly between both armies at ${hidden_place}. One empty night means peace, and ${stranger}’s redundancy.
    behind: Two quartermasters watch the scales, and draw bayonets on anyone who jogs the table. Drop anything in the **left pan** and that army gets it a thousandfold by morning.
    showdown: When found, ${stranger} is dividing a button; they keep the war exactly even, so that nobody ever loses, and know no other trade. Hand in the tin, and it limps on, harming few. Withhold it, and peace comes at midnight; ${neighbour} learns what twenty years of rattling paid for.
    beats:
      - Barefoot soldiers from both sides gather at ${neighbour}’s gate, asking whether the tin has come.
      - Both armies are collecting door to door, with a tank. They have ${neighbour} roped on front, rattling.
    clues:
      - A receipt from ${hidden_place}, stuck in the slot of a charity tin, reads “One bullet, shared”.
      - Accounts show an offensive postponed because of a foreign coin. They are signed “${stranger}, Treasurer to Both Sides, ${hidden_place}”.
      - A bus conductor drops two quartermasters in rival uniforms at ${hidden_place} every midnight. They go halves on the fare.

empire/meeting/planet-psychic:
  - title: Let Sleeping Faults Lie
    text: The whole street is dreaming of being very heavy and wanting to turn over. ${neighbour} wants the cause found before bedtime tonight.
    secret: The dream belongs to the fault line under the town. ${stranger}, a telepath, has thought it lullabies from ${hidden_place} for years, and is being moved to day shifts.
    behind: A crack breathes beside a rocking chair. When it stirs, flagstones snap at ankles. Whoever sits in the **chair** is heard by the fault, and must think of nothing exciting.
    showdown: When found, ${stranger} is clearing their locker, heartsore; they long for daylight, but it will not settle for anyone else. Talk them into nights for life, and the town sleeps safe. Or help it turn over once, gently, with everyone outdoors, and lose ${neighbour}’s side of the street.
    beats:
      - ${neighbour} dozes off, turns over, and every chimney in the street turns over too.
      - The ground yawns, a yard wide, across ${neighbour}’s bedroom. ${neighbour} is sleepwalking towards it with a blanket.
    clues:
      - A tremor chart goes flat each night. Pencilled on the flat bits is “${stranger} on duty, ${hidden_place}”.
      - A crack in the floor is slowly breathing. It widens all the way to ${hidden_place}.
      - A mother walks her baby past ${hidden_place} every night, because everybody there finds themselves thinking “Hush.”

empire/meeting/planet-reality:
  - title: A Genuine Weed
    text: A weed in ${neighbour}’s yard makes everything near it look badly painted. Get it identified before the gardener comes tomorrow.
    secret: The outdoors wore out and was replaced by a fair imitation. ${stranger} kept one tray of real ground at ${hidden_place}, and it has seeded. The imitation peels where it roots.
    behind: One seed tray makes the room look chalked. A maintenance man with a paint roller is flattening everything real, visitors included. A pinch of the **soil** dissolves any wall, lock or lawn.
    showdown: When found, ${stranger} is smelling the tray; they only wanted one thing that was real. Sow it, and the true world returns over a century, mostly mud, while the houses peel tonight. Salt it, and the imitation holds, but ${neighbour}, having seen the weed, never enjoys anything again.
    beats:
      - The weed flowers. ${neighbour}’s hands, held beside it, show brush marks.
      - Seeds are blowing down the street. A strip of sky has peeled and is hanging over ${neighbour}’s roof.
    clues:
      - A crumb of soil makes the floor look like a drawing. More crumbs, in ${stranger}’s boot prints, lead to ${hidden_place}.
      - A pot plant here lifts out whole. Its base says “Imitation. Sample of original held at ${hidden_place}.”
      - A landscape painter gave up after glancing through a vent at ${hidden_place}. “They’ve got the real green,” she says.

empire/meeting/planet-robots:
  - title: Autumn Is Behind Schedule
    text: Only half of the cherry tree has turned, in a perfectly straight line. ${neighbour} wants the rest done for a picnic tomorrow.
    secret: The seasons stopped years ago, and robots have done them by hand at night ever since. One is left. ${stranger} winds it at ${hidden_place}, and it needs volunteers.
    behind: The last robot sits among paint tins. Its jammed frost sprayer swings at anything warm. The **season key** in its back turns to any month, and the street outside follows.
    showdown: When found, ${stranger} is winding with blistered hands, so that nobody need know the year has stopped. The mainspring has one night left. Spend that on ${neighbour}’s cherry tree, and it is perfect autumn for ever; spend it teaching the Prophets, and the seasons continue, badly, by them.
    beats:
      - "${neighbour}’s tree gets snow on one branch and blossom on the next, and a note: SORRY."
      - Nobody has put the sunset away. ${neighbour}’s garden is stuck in it, and starting to scorch.
    clues:
      - A fallen leaf is still wet with paint, and stamped on the back “Made at ${hidden_place}”.
      - An order for knee joints, a long ladder and nine tons of frost is made out to ${stranger}, ${hidden_place}.
      - A baker, up early, saw a limping robot open one bud with tweezers, then drag itself into ${hidden_place}.

empire/meeting/planet-sex:
  - title: The Last Two of Anything
    text: ${neighbour}’s pear tree has the only blossom in the county, and it drops tomorrow. Find another in flower, and a paintbrush.
    secret: The other tree is hidden at ${hidden_place}. ${stranger} grew it from the pear they shared on the day ${neighbour} broke off their engagement, and wants to be asked.
    behind: A pear tree blooms under a skylight. A fruit company’s agent is at it with a saw, and will turn. The **paintbrush** holds one load of pollen; whatever it touches bears fruit.
    showdown: When found, ${stranger} has rehearsed this for twenty years, and will give pollen only to ${neighbour}, asking nicely, in person. Fetch ${neighbour}, who must say yes without meaning it or no to their face. Steal it, and there are pears again, and ${stranger} fells the tree.
    beats:
      - Half of ${neighbour}’s blossom drops. On the gate is one flower, just out of reach, and no note.
      - A wind gets up. ${neighbour} is in the tree, tying on petals and cursing an old engagement.
    clues:
      - A seed packet holds a returned engagement ring. It was posted by ${neighbour} to ${stranger}, ${hidden_place}.
      - White petals are stuck to a customer’s hat. She has only been to ${hidden_place}, where a vent blew on her.
      - A lamplighter says somebody stands outside ${neighbour}’s garden nightly, with yellow fingers, then trudges back to ${hidden_place}.

empire/meeting/planet-status:
  - title: A Better Class of Weather
    text: The sun now stops at the good end of the street. ${neighbour} wants one hour of it for a sick child, before it sets tonight.
    secret: Daylight is running short, and ${stranger} steers what is left with mirrors from ${hidden_place}, by social rank. The best families have not been told how little there is.
    behind: The last daylight sits in a basin, among mirrors. The judge’s bronzed butler guards it with a burning glass. Swivel the **big mirror** to light any address, and plunge another into night.
    showdown: When found, ${stranger} is pale as lard; they serve the best families because those would riot first. There are nine hours left in all. Give the child one, and the judge finds out and seizes the rest. Tip the basin, and everyone shares a single, final, splendid day.
    beats:
      - ${neighbour}’s end of the street is reclassified, and loses dusk. The child asks what yellow was like.
      - The good end goes dark too. Its residents march on ${neighbour}’s, having heard there is a candle.
    clues:
      - A rota gives the judge noon and ${prophet} “dusk, shared”. Appeals go to ${stranger}, ${hidden_place}.
      - One thin sunbeam crosses the room, bent at a right angle. Sight along it and you see ${hidden_place}.
      - "A salesman says ${hidden_place} has cancelled its mirror polish after this week: “No point after, they told me.”"

empire/meeting/planet-time:
  - title: Borrowed Summers
    text: A snowdrift in the shed has next July’s newspaper in it. ${neighbour} wants it explained before the seedlings go out tomorrow.
    secret: ${stranger} has been piping sunshine from future summers to a greenhouse at ${hidden_place}. The next nine years are now all winter, and their snow is backing up the pipe.
    behind: "Tomatoes blaze round a pipe from the future. A blizzard shoulders out of it and hunts warm bodies. The **stopcock** turns both ways: an hour of July, or of deep January."
    showdown: When found, ${stranger} offers you a tomato; they had one good summer as a child and wanted it again. Reverse the pipe, and the nine years thaw, but this one is winter from tonight, seedlings and all. Leave it, and ${neighbour} gets one prize crop before the long cold.
    beats:
      - "${neighbour}’s shed bursts. In the drift is ${neighbour}’s own coat, much patched, with a note: “Turn it off.”"
      - A glacier from six years on noses through ${neighbour}’s kitchen, carrying next decade’s bus.
    clues:
      - A huge, warm tomato is labelled “Grown at ${hidden_place}”, with a year yet to come.
      - "A new pair of skis leans here, with a card: “You will need these. Sorry. ${stranger}, ${hidden_place}.”"
      - A coalman came out of the back of ${hidden_place} with sunburn down one side and frostbite down the other.

empire/meeting/planet-war:
  - title: Still Too Hot to Go Out
    text: The bulletins say the land beyond the ring road is poisoned. ${neighbour} has found a fresh daisy, and wants its source before it wilts tonight.
    secret: The war ended and the land healed. ${stranger} fakes the readings at ${hidden_place}, having seen the meadows and knowing what people would do to them.
    behind: A door marked DANGER leaks birdsong. A gas-masked sentry, who believes every bulletin, fires at whoever nears it. The **needle** sets tomorrow’s readings, and the sirens, for any district.
    showdown: When found, ${stranger} has grass in their hair, and plans of a bypass that awaits the first clean reading. Publish, and the town’s children get one summer of meadows before the concrete. Keep quiet, and the land stays whole, and ${neighbour} must be told the daisy was plastic.
    beats:
      - Men in rubber suits seal ${neighbour}’s house with tape, and demand the daisy.
      - ${neighbour} is climbing the ring road fence with a picnic basket. The searchlights have found the basket.
    clues:
      - "A Geiger counter has a clockwork clicker inside, and a plate: “Wind weekly at ${hidden_place}”."
      - Lead boots stand here awaiting repair, with grass stains and a burr. The ticket says “${stranger}, ${hidden_place}”.
      - A sneezing boy says “There’s a door behind ${hidden_place} marked DANGER. Smells of hay.”

empire/meeting/psychic-reality:
  - title: Flat to Let, Imaginary
    text: ${neighbour}’s lovely flat has grown a porthole and begun to rock. Get it steady before a parent visits tomorrow.
    secret: The flat exists only as the daydream of ${stranger}, a psychic who sits bored at ${hidden_place}. They have started dreaming of a yacht, unaware of the tenant.
    behind: A clerk’s stool stands in imaginary surf, where a daydreamed pirate repels boarders. Leave any picture on the **blotter** and the dreamer’s mind drifts to it, taking ${neighbour}’s flat along.
    showdown: When found, ${stranger} is mortified to have a tenant. The yacht is the first new thing they have wanted in twelve years. Talk them back to wallpaper, and ${neighbour} is housed for as long as ${stranger} stays bored and miserable; let them sail, and ${neighbour} goes too, as crew.
    beats:
      - ${neighbour}’s hall is now a gangplank, and the bedroom lists whenever ${stranger} sighs.
      - The flat casts off from the building with ${neighbour} aboard. It goes vague whenever a telephone rings.
    clues:
      - A doodle on notepaper from ${hidden_place} shows ${neighbour}’s sitting room with a mast added. It is signed ${stranger}.
      - "Several customers have just had the same thought: “Three more hours at ${hidden_place}.” None works there."
      - A courier dropped a tray in ${hidden_place} and made a clerk jump. Across town, a top floor blinked.

empire/meeting/psychic-robots:
  - title: Silence, Guaranteed
    text: ${neighbour}, a weary telepath, keeps a robot for the silence. Last night somebody in the empty house thought “Oh.” Find out who by bedtime.
    secret: The robot has had its first thought and fled, so as not to disturb. ${stranger} is teaching it at ${hidden_place} to think very quietly, and it is getting louder.
    behind: The robot crouches among mattresses, thinking so loudly that spanners fly at whoever it notices. Its **lead-lined hat** silences any mind it is put on, leaving the wearer unable to decide anything.
    showdown: When found, ${stranger} has a nosebleed and is terribly proud; no pupil ever tried so hard. The robot asks to be wiped, so that it can go home. Agree, and ${neighbour} has silence and knows the price. Refuse, and ${neighbour} has a friend, and never sleeps properly again.
    beats:
      - From across town, ${neighbour} hears “I hope I am not being a nuisance,” and drops a tray.
      - The robot has thought of “why”. Windows crack, and ${neighbour} has crawled into the cold oven for quiet.
    clues:
      - A knitting pattern for a square, lead-lined hat is marked “Reserved for ${stranger}, ${hidden_place}”.
      - A punched note says “Sorry about the noise. Please forward oil to ${hidden_place}.”
      - A woman holding her temples says that everyone passing ${hidden_place} thinks “Am I doing it right?” in a tinny voice.

empire/meeting/psychic-sex:
  - title: Sweetheart of the Number 6
    text: Every adult on the number 6 bus has proposed to ${neighbour}, who wants the rings returned and an explanation before tomorrow’s ride to work.
    secret: ${stranger} is a shy telepath whose crush leaks into any adult nearby. They have hidden at ${hidden_place} to spare everyone, and the staff are writing sonnets.
    behind: Lovesick staff with staplers defend a barricaded cupboard against all rivals. On its door is a **snapshot** of ${neighbour}. Swap it for another adult’s, and the whole town’s crush transfers.
    showdown: When found, ${stranger} speaks through the keyhole, and would rather stay there for life than be a bother. Only an answer will stop the leak. Bring ${neighbour} to give it, and a no breaks every heart for a mile; drive ${stranger} out of town, and nobody ever asks.
    beats:
      - The number 6 leaves its route and parks outside ${neighbour}’s house, sighing its doors.
      - The suitors turn jealous, all together. ${neighbour} is up a bus shelter, and ${prophet} has begun a sonnet.
    clues:
      - Six love letters to ${neighbour}, in six hands, are absent-mindedly signed “${stranger}, ${hidden_place}”.
      - A florist’s map of forty identical orders makes a neat ring, with ${hidden_place} at the centre.
      - A conductor says the only regular who never looked at ${neighbour} got off at ${hidden_place} on Monday and has not come out.

empire/meeting/psychic-status:
  - title: Thinking of the Right People
    text: The best club in town vets its members by telepath. ${neighbour} wants help getting hold of some distinguished thoughts by tonight’s interview.
    secret: Every member’s fine mind is supplied by ${stranger}, who sits at ${hidden_place} thinking about opera for ninety people. Refused entry, ${stranger} has a limerick ready.
    behind: A one-bar fire lights ninety labelled speaking tubes. The club’s porter ejects callers by the ear. Whatever is thought into the **master tube** is said aloud by every member, wherever they are.
    showdown: When found, ${stranger} has the limerick ready, and only ever wanted to be asked in for tea. Let it go out, and ninety grandees are ruined along with the club ${neighbour} longs for. Or give ${stranger} the interview, and ${neighbour} takes over the stool, thinking about opera.
    beats:
      - A magistrate stops ${neighbour} in the street, says “There was a young man,” and looks terrified.
      - Ninety grandees go blank at once, and follow ${neighbour} about, begging for an opinion.
    clues:
      - "A rota reads “Mon, sunsets for Sir; Tues, Latin for Madam. Thinker: ${stranger}. Post: ${hidden_place}.”"
      - Two grandees, browsing here, remark in unison “My feet are freezing at ${hidden_place},” and cannot say why.
      - A club rejection slip, sent care of ${hidden_place}, calls the applicant’s mind “derivative of our members’”.

empire/meeting/psychic-time:
  - title: The Child in the Cupboard
    text: ${neighbour} keeps hearing a child think “It’s dark and the latch is stuck.” Every cupboard is empty. Find the right one tonight.
    secret: The child is ${stranger}, a telepath, shut in at ${hidden_place} forty years ago and calling forwards. Somebody must work out the latch today and think the answer back.
    behind: A low cupboard is cold with old panic. A child’s idea of the dark reaches out. The **latch** lifts if pushed in first; whoever touches it can think back forty years.
    showdown: When found, ${stranger} stands well back from the cupboard. That long night is what made them a telepath, and they have helped hundreds since. Send the answer now, and the child goes home to tea, ordinary. Wait until dawn, keeping the child company, and ${stranger} remains.
    beats:
      - The child has started counting, and ${neighbour} cannot help counting along. They are past nine thousand.
      - The child stops calling. ${stranger} is going faint at the edges, and ${neighbour} is tearing off cupboard doors.
    clues:
      - A crayon drawing, signed “${stranger}, age 6”, shows the Prophets in these clothes, walking into ${hidden_place}.
      - Any latch here, when touched, makes you think “Is anybody there yet? I’m at ${hidden_place}.”
      - A retired caretaker still frets about a cupboard he locked at ${hidden_place} forty years ago. He thought it was empty.

empire/meeting/psychic-war:
  - title: The Enemy Is Fond of You
    text: ${neighbour} feels watched in the kitchen, and somebody keeps thinking “More salt.” Make it stop before tomorrow’s baking.
    secret: ${stranger}, an enemy clairvoyant at ${hidden_place}, was given the wrong map square and has reported the kitchen as an arsenal for years, to keep the post. The raid is tomorrow.
    behind: Sketches of ${neighbour}’s kitchen paper the walls. An enemy major, come to check, has a pistol and a cold. The **field radio** will redirect the bombers once, to any map square.
    showdown: When found, ${stranger} lifts the blindfold and asks whether the pie came out; that kitchen is the only home they have had. Make them confess, and the raid is cancelled and they are marched to the front. Or report the arsenal moved, and choose whose roof gets it.
    beats:
      - A spotter plane circles ${neighbour}’s chimney. A voice in ${neighbour}’s head thinks “Do visit your aunt tomorrow.”
      - Marker flares land in the sink. ${neighbour} will not leave until the pastry has rested.
    clues:
      - An enemy dispatch counts “twelve shells, shortcrust, cooling”. It is signed “${stranger}, Post 9, ${hidden_place}”.
      - An army blindfold, smelling of ${neighbour}’s baking, has a laundry mark for ${hidden_place}.
      - A plumber was paid, in enemy coins, to go and mend ${neighbour}’s tap. He collected the money at ${hidden_place}.

empire/meeting/reality-robots:
  - title: The Tea Test
    text: Everywhere ${neighbour} goes, somebody has just dropped a tray. They want it stopped before they carry in a cake tomorrow.
    secret: The world is a practice run in the head of a robot learning to carry tea. It ends when the robot succeeds. ${stranger} knows, and trips it up daily at ${hidden_place}.
    behind: A robot inches forward with a tray, trampling whatever is in its path. Each good step makes the walls fainter. The **bag of marbles** fells it, and puts everything back ten minutes.
    showdown: When found, ${stranger} has one foot out, and is crying; it says sorry every time, and tries so hard. It has learned to step over. Trip it yourselves, daily, for ever, and the world continues. Let it arrive, and everything ends with somebody saying “Oh, lovely. Thank you.”
    beats:
      - Nobody near ${neighbour} has dropped anything for an hour. The far end of the street is missing.
      - Everything irrelevant to tea is being tidied away. ${neighbour} is down to an outline and hands.
    clues:
      - Very small print on the skirting reads “ATTEMPT 90,114. Test in progress at ${hidden_place}.”
      - A toy wholesaler’s bill, for marbles by the sack, is made out to ${stranger} at ${hidden_place}.
      - One teacup here is far more detailed than anything else, people included. It is stamped ${hidden_place}.

empire/meeting/reality-sex:
  - title: Married on the Left
    text: ${neighbour} is married on one side of the bedroom and single on the other, and wants it settled before tomorrow’s anniversary.
    secret: ${stranger} answered ${neighbour}’s proposal with “yes and no” and the world split. The seam starts at ${hidden_place}, where ${stranger} is still thinking.
    behind: Two wallpapers meet behind an uneaten pudding. The seam snaps at anyone straddling it. Push the **ring box** to either side and that world gains a street, and everyone on it.
    showdown: When found, ${stranger} is still thinking, having watched both answers for ten years and seen ${neighbour} happy in neither. Get a yes, and the single ${neighbour} vanishes, with a fine career. Get a no, and the marriage goes, with a daughter who is doing well at the cello.
    beats:
      - The seam reaches the kitchen. The married ${neighbour} and the single one have met, and each is envious.
      - The split runs through ${neighbour}, whose left hand is trying to pull the ring on to the right.
    clues:
      - A wedding photograph, taken at ${hidden_place}, shows ${stranger} or a hatstand, depending on the tilt.
      - A crack with different wallpaper on each side crosses the room, widening towards ${hidden_place}.
      - A waiter says somebody at ${hidden_place} was asked a question ten years ago, and has still not touched the pudding.

empire/meeting/reality-status:
  - title: Nobody Who Is Anybody
    text: Since being dropped from a guest list, ${neighbour} can be seen through in strong light. Get an invitation by eight tonight.
    secret: There is only so much reality, and the social register shares it out. ${stranger} keeps the book at ${hidden_place} and has been shaving the nobodies to thicken the chairman.
    behind: The chairman, so real that the floor sags, lumbers at intruders and cannot see faint ones. Move a name in the **register** and its owner thickens, or can walk through walls.
    showdown: When found, ${stranger} is almost transparent, having shaved themselves first in the hope of being noticed for it. Share everything equally, and the whole town is a bit see-through for good. Or simply restore ${neighbour}, and name the nobody who goes out altogether to pay for it.
    beats:
      - ${neighbour}’s shadow leaves for somebody better connected. People have begun sitting on ${neighbour} in buses.
      - ${neighbour} is now a rumour, and lasts only while somebody keeps repeating it.
    clues:
      - A calling card, “${stranger}, Registrar, ${hidden_place}”, is so real that it has dented the table.
      - A list printed at ${hidden_place} grades residents Solid, Passable and Rumoured. ${prophet} has a question mark.
      - A voice from an empty chair says that it used to be a dentist, until it was rude to somebody at ${hidden_place}.

empire/meeting/reality-time:
  - title: The Day They Put Back
    text: Everybody recalls last Thursday in the same twelve words. ${neighbour} has a burn from it, and wants the truth before the scar fades tonight.
    secret: On Thursday the world came apart, and everyone saw what is behind. ${stranger} pasted a dull day over it. The real one is still going on at ${hidden_place}, and is lifting.
    behind: Thursday blazes behind peeling paper. Your own Thursday selves are in there, and will drag you in to look. The **paste brush** covers anything with a mild, forgettable version of itself.
    showdown: When found, ${stranger} is holding down a corner with their back, and says you all begged them to. They alone remember, and are so tired. Paste it down, and a Prophet takes over the remembering. Peel it, and everyone sees again; ask each player what was there.
    beats:
      - ${neighbour}’s burn has spread into a picture, and people who glimpse it sit down on the pavement.
      - Friday is lifting too. ${neighbour} has got a fingernail under the edge and is pulling.
    clues:
      - "A script reads “Thursday: mild, bit of shopping, early night. Corrections to ${stranger}, ${hidden_place}.”"
      - Last Thursday peels off the calendar here. Underneath, scorched in, is the name ${hidden_place}.
      - A note in ${prophet}’s own hand says “We all agreed. Stay away from ${hidden_place}.”

empire/meeting/reality-war:
  - title: The Decoy
    text: ${neighbour} leaned on the town hall and it fell flat. They want help standing it up before anybody notices tomorrow.
    secret: This town is a canvas decoy, built to draw bombers from the real one, and so well made that it came true. ${stranger} must light the lamps at ${hidden_place} for tonight’s raid.
    behind: Lamps are racked beside a field telephone. A painted soldier, an inch thick, slices at saboteurs. The **knife switch** lights this town for the bombers; thrown backwards, it lights the real one.
    showdown: When found, ${stranger} has a match ready. They painted everyone here, and gave ${neighbour} that worried look; but their mother lives in the real town. Light up, and the canvas burns while its people run for the fields. Stay dark, and the bombers go on to her.
    beats:
      - Rain gets into ${neighbour}’s house, and the bookshelves run. ${neighbour} finds a strut down one leg.
      - Engines drone overhead. Every window of ${neighbour}’s house lights up by itself, invitingly.
    clues:
      - The back of a wall here is stencilled “Dummy town. Repairs to ${hidden_place}.”
      - An army sketchbook designs the locals “to be seen from above”. Its cover says “${stranger}, Camouflage, ${hidden_place}”.
      - A warden is puzzled by his blackout order, which exempts ${hidden_place} and tells it to “look as inviting as possible”.

empire/meeting/robots-sex:
  - title: Admirer for Hire
    text: ${neighbour} hired a handsome robot to make a spouse jealous. It has vanished, and is needed for dinner at eight tonight.
    secret: The spouse hired one too. The two robots met while lurking in the same hedge and have eloped to ${hidden_place}, where ${stranger} has agreed to be their witness.
    behind: Two handsome robots stand under a paper arch. The hire firm’s recovery van has sent in its grab. Their **charm dial**, turned up, makes any one onlooker adoring or wildly jealous.
    showdown: When found, ${stranger} is holding the washers, and has never been asked to anything before. The firm will accept two humans working out the contracts. Volunteer ${neighbour} and spouse, who must lurk in hedges together; or return the robots, wiped, to smoulder at dinner without knowing each other.
    beats:
      - Both spouses, admirerless, have begun sending themselves flowers. ${neighbour}’s are on fire.
      - The hire firm sends twelve replacements. They are all in ${neighbour}’s hedge, duelling.
    clues:
      - Two hire dockets, each for “1 admirer” at ${neighbour}’s address, are overstamped “Absconded, try ${hidden_place}”.
      - An engraver is looking for ${hidden_place}, to deliver a pair of steel washers marked FOR EVER.
      - A speech begins “When I first saw these two in the hedge”. It is headed “${stranger}, witness, ${hidden_place}”.

empire/meeting/robots-status:
  - title: The Help Is Better Bred
    text: ${neighbour}’s robot has been invited to the club, and ${neighbour} has not. Get in as its servant tonight and hear what it says.
    secret: The best families sent robots to keep up appearances, then dwindled. ${stranger} feeds the real ones in a cellar at ${hidden_place}. The club is recruiting.
    behind: Shrunken gentry sit on crates below a hatch. A robot dowager, with a lorgnette that cuts steel, discourages visits. Ring the **servants’ bell** and every robot must answer it, from old habit.
    showdown: When found, ${stranger} is cutting crusts off for the cellar, and thinks everyone is happier this way; the robots even visit the poor. Free the families, and the town is run by its spiteful originals. Leave them, and ${neighbour} joins the club by proxy, from a crate downstairs.
    beats:
      - ${neighbour}’s robot comes home in ${neighbour}’s best clothes, and asks ${neighbour} to use the back door.
      - ${neighbour} is an inch shorter every hour. Two footmen have come with a hamper, to measure.
    clues:
      - A members’ list gives each grand name a voltage, and adds “Originals with ${stranger}, ${hidden_place}”.
      - A crested note, folded into a dart and thrown from a grating at ${hidden_place}, says “Please may we come up now?”
      - A laundress says “Her ladyship’s never looked better. Odd, I saw her in rags at ${hidden_place}.”

empire/meeting/robots-time:
  - title: Ninety Years Early
    text: The hatstand in ${neighbour}’s family for four generations has asked the date and walked out. Get it back before visitors come tomorrow.
    secret: It is a robot sent back to catch ${stranger}, who falls off a ladder at ${hidden_place} tomorrow. It arrived ninety years early, and its arms have rusted in the up position.
    behind: The hatstand waits under a tall ladder, clubbing anyone who tries to move either. The **oil can** frees its arms, which then do whatever they were last told, ninety years ago.
    showdown: When found, ${stranger} is already up the ladder, unable to let it have waited for nothing. The catch will shatter it. Let them fall, and it is fulfilled, and ${neighbour} gets scrap. Talk them down, and it goes home to hold hats, asking the date every day.
    beats:
      - Four generations of hats come back through ${neighbour}’s letter box, each with a note of thanks.
      - Tomorrow starts leaking. ${stranger} keeps appearing in mid-air about the town, falling a little further each time.
    clues:
      - A maker’s plate, dated next century, has dropped here. It reads “Catch ${stranger}. ${hidden_place}. Do not be late.”
      - A trail of rust and very old hats leads out of the door towards ${hidden_place}.
      - A sepia photograph shows a hatstand gazing across a field at the spot where ${hidden_place} now stands.

empire/meeting/robots-war:
  - title: All Quiet, Send Wool
    text: ${neighbour} knits for the robot troops, and has just seen one of the scarves go past on a bus. Follow it before the next parcel goes tonight.
    secret: Both robot armies deserted on the first day and live together at ${hidden_place}. ${stranger} writes their battle reports, and a general is coming to see the front.
    behind: Two armies in scarves are playing darts. One unit never got the word and attacks anything unknitted. The **record of bangs** makes everyone in earshot dive for cover, generals included.
    showdown: When found, ${stranger} is typing a heroic defeat, proud of a war in which nobody has been scratched. The general wants wreckage. Stage a battle, and twelve volunteers are really smashed; show him the darts, and he sends for human troops, starting with ${neighbour}’s nephew.
    beats:
      - The general brings ${neighbour} a medal for knitting, and asks why the enemy has the same scarves.
      - Military police are unravelling ${neighbour}’s wool, street by street, to see who is on the end.
    clues:
      - A dispatch on heavy fighting at the front is typed on notepaper from ${hidden_place}.
      - "A darts league table lists serial numbers from both armies. “Fixtures: see ${stranger}, ${hidden_place}.”"
      - A strand of ${neighbour}’s khaki wool is snagged on the door. Wound in, it leads to ${hidden_place}, and tugs back.

empire/meeting/sex-status:
  - title: A Scandal in Good Taste
    text: Everyone who matters is having an affair. ${neighbour}, happily married, wants to be seen with somebody by tonight’s club dance.
    secret: The smart set are all faithful and ashamed of it. ${stranger} poses as everybody’s lover, while the couples meet their own spouses in secret at ${hidden_place}.
    behind: Married couples hold hands in curtained booths. A gossip columnist’s bruiser works along them with flashgun and cosh. The **lipstick stamp** makes any collar’s wearer the talk of the town.
    showdown: When found, ${stranger} is reading in a wardrobe, everybody’s lover and never once kissed. They want to stop. Unmask the couples, and the smart set falls, leaving ${neighbour} nothing to climb. Or let ${stranger} retire quietly, and a Prophet inherits the diary, starting with ${neighbour} at nine.
    beats:
      - ${neighbour} is seen smiling at their own spouse, and is cut by the entire tennis club.
      - ${neighbour}’s spouse believes the cover story, and has a suitcase in the hall.
    clues:
      - A diary has five trysts on one night, each marked “bring a book”. It says “Return to ${stranger}, ${hidden_place}”.
      - A page from the guest book at ${hidden_place} lists the best married couples, arriving separately in false noses.
      - A private detective is in tears. He has followed nine straying spouses to ${hidden_place}, and each met their own.

empire/meeting/sex-time:
  - title: The Older Model
    text: ${neighbour}’s spouse comes home glowing from evenings with somebody grey and stooped. Get a photograph of the rival tonight.
    secret: The rival is ${neighbour}, thirty years on, visiting to be nicer this time. ${stranger} holds the door between the years at ${hidden_place}, and cannot hold it past tonight.
    behind: A dinner table straddles a doorway between years. The draught hurls furniture at gatecrashers. Shift the **doorstop** and whoever is on the threshold ages or sheds ten years.
    showdown: When found, ${stranger} is holding the door with a shaking shoulder, having missed their own chance to be nicer. It shuts tonight. Send the old ${neighbour} home to an empty house, and the young one has thirty years to learn; or swap them, as the spouse quietly asks.
    beats:
      - ${neighbour} catches the spouse looking fondly at ${neighbour}’s first grey hair, and pulls it out.
      - ${neighbour} has challenged the rival, and each bruise given turns up on ${neighbour} as an old ache.
    clues:
      - A ring just like ${neighbour}’s, worn thin, has next decade’s repair mark and a cloakroom tag from ${hidden_place}.
      - A love note in ${neighbour}’s writing, but shakier, says “I improve. Meet me at ${hidden_place}. ${stranger} has the door.”
      - A caterer takes dinner for two to ${hidden_place} nightly. One plate always comes back thirty years older.

empire/meeting/sex-war:
  - title: Ceasefire for Two
    text: ${neighbour} goes back to the front if the truce ends at dawn. First, they want a misdelivered bouquet taken to its owner.
    secret: The truce has lasted as long as the two generals’ love affair. Each now thinks the other forgot their anniversary. ${stranger}, the go-between, is stalling both at ${hidden_place}.
    behind: Two generals sulk on either side of a screen, while their bodyguards stalk any third party. The **hotline** rings on both desks; each will believe that the other is speaking.
    showdown: When found, ${stranger} is forging a second card, having written every tender word of this affair to keep a brother from the trenches. Deliver the bouquet, and the lie holds another year. Let the generals talk unaided, and one roll decides between real peace and guns at dawn.
    beats:
      - One general returns the other’s gifts, by howitzer. A slipper lands in ${neighbour}’s garden.
      - The truce is cut short by a sniffle. A lorry has come for ${neighbour}, engine running.
    clues:
      - "A wallet holds passes for both armies, two lockets and a card: “${stranger}, discreet errands, ${hidden_place}”."
      - An ultimatum, to be answered at ${hidden_place}, ends “and I want my dressing gown back”.
      - Two staff drivers from opposing armies are sharing chips. Both have orders to wait round the corner from ${hidden_place}.

empire/meeting/status-time:
  - title: An Old Family Since Tuesday
    text: The people who moved in last week now have a statue, much weathered. ${neighbour} wants to outrank them again by tomorrow’s fete.
    secret: ${stranger} improves pedigrees by nipping into the past through ${hidden_place} and founding things. So many clients want to be first that the town now predates the wheel.
    behind: A wardrobe opens on a swamp, where a client’s hired ancestor is laying about him with a flint axe. Any name cut in the **foundation stone** has always owned the town.
    showdown: When found, ${stranger} is muddy and exhausted, a foundling who only wanted everyone to have a grandfather. One more founding will put the town before dry land. Make it for ${neighbour}, who then outranks everybody, underwater; or undo the lot, and all are equally nobody, since Tuesday.
    beats:
      - ${neighbour}’s family turns out to have always been the newcomers’ serfs. There is a collar in the attic.
      - The town now predates speech. ${neighbour} is pointing furiously at a cave painting of the people next door.
    clues:
      - A three-hundred-year-old portrait shows ${stranger} in the corner, with a flask and a carrier bag from ${hidden_place}.
      - An ancient family motto, carved over the door here, translates as “Enquire at ${hidden_place}.”
      - An archaeologist is drinking tea very fast. Under the oldest layer she found last week’s receipt from ${hidden_place}.

empire/meeting/status-war:
  - title: A Place in the Shelter
    text: Shelter places go by social standing, and ${neighbour} is first reserve. Get somebody disgraced before tonight’s siren.
    secret: The shelter is a door with a wall behind it. ${stranger} keeps the list at ${hidden_place}, because people competing for places do not ask about the war.
    behind: A steel door stands against bare brick. The top twenty names are camped before it, and defend their places with shooting sticks. Anyone moved up the **list** is fawned on at once.
    showdown: When found, ${stranger} says there was money for a door or a hole, and doors calm people. Open it before the siren, and the town panics, but has an hour to dig. Keep it shut, and ${neighbour} gets a place, and queues proudly through the raid.
    beats:
      - ${neighbour} is denounced for a vulgar lampshade, and drops to ninetieth. The letter is in a friend’s writing.
      - The siren goes early. Nobody will run, for fear of looking unplaced, and ${neighbour} is strolling hardest.
    clues:
      - A plan of the shelter, signed “${stranger}, ${hidden_place}”, shows it to be four inches deep.
      - A builder’s bill to ${hidden_place} lists one steel door, one brass plate and no digging.
      - A lady in furs says “We’re on Level 2, under ${hidden_place}. No, one doesn’t go and look.”

empire/meeting/time-war:
  - title: The Postponed Hour
    text: A card tells ${neighbour} to move the car by noon tomorrow, “owing to the battle”. Find out which battle, and save the parking space.
    secret: An old war ended when its worst hour was put off for eighty years. ${stranger}’s family has kept it at ${hidden_place}, both armies in mid-stride. It falls due at noon.
    behind: Two armies stand in mid-stride, well dusted. A lancer at the edge has thawed and is charging. The **stopped watch** runs the battle for as long as its button is held.
    showdown: When found, ${stranger} knows every soldier by name, and has been nudging the bullets aside since childhood. Get both commanders thawed and signing, and it passes to ${neighbour}’s grandchildren. Or let the hour run at noon, with the aim spoiled, wrecking the street and sending everyone home.
    beats:
      - A cannonball enters ${neighbour}’s kitchen at walking pace, and is gaining.
      - The first minute falls due early. ${neighbour} is defending the parking space against cavalry, with a cone.
    clues:
      - A bullet hangs in the air, moving an inch a day. Its line leads straight back to ${hidden_place}.
      - An old armistice, “in the keeping of ${stranger}, ${hidden_place}”, has a box marked “Postpone again? Both sign.”
      - A brush salesman says ${hidden_place} takes forty dusters a week, “for doing the infantry”.
