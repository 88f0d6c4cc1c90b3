# Trouble at a stop by group (text, choice), asterists’ exploits (text, effect, risk on 6 or less) and shortcuts (text, cost).
# Slots in trouble: ${ghost}, ${other_place}. A miss is a roll of 6 or less.
everling/trouble/religious:
  - text: An **effigy of Death** has taken one insult too many. It is climbing off its plinth and testing its scythe.
    choice: Fight it (roll; a miss is a mark of corruption), or hide among the faithful while a hyre passes.
  - text: The four **horsemen** from a pageant have stayed in character. They are lining up hobby horses for a charge.
    choice: Unseat them (roll; a miss is a mark of corruption), or bolt mid-service and take a bad rating.
  - text: Ceremonial **locusts** pour from a cracked urn, eating the detail off every avatar they settle on.
    choice: Swat a way to the urn (roll; a miss coarsens your avatar), or pay a hyre for a burst of speed.
  - text: Masked **zealots** have cast ${ghost} as Old Age, and are closing in with buckets of raw static.
    choice: Beat them back (roll; a miss is a mark of corruption), or flee with their victim and lose Popularity.
  - text: A **procession** against Lateness is about to cross the only exit. Its far end is out of sight.
    choice: Let it by while a hyre passes, or duck under the banners and take a bad rating.
  - text: The **collection plate** is working its way along, and posts each gift overhead in tall gold letters.
    choice: Put in a hyre, or pass it on empty and lose Popularity.
  - text: An **usher** is handing a blank card to each visitor. All must mock a Misfortune before they may leave.
    choice: Improvise a taunt (roll; a miss is a bad rating), or buy a used one for a hyre.
  - text: A **font** of concentrated Bad Luck is brimming over. Those with wet feet keep walking into pillars.
    choice: Wade through for -1 to your next roll, or help to bail while a hyre passes.
  - text: ${ghost} has let slip that Death has its good points. A **tribunal** is setting out chairs.
    choice: Speak for the defence (roll; a miss loses Popularity), or sit on the jury while a hyre passes.
  - text: Grey **incense** is rolling down the aisle, and everyone it touches looks ninety years old.
    choice: Walk through and wear a coarser avatar, or hire a fan-bearer for a hyre.
  - text: A **relic**, the last parking ticket, is gone. Vergers are searching everyone going to ${other_place}.
    choice: Be searched while a hyre passes, or slip out behind the choir (roll; a miss is a bad rating).
  - text: A **vow** of no texting starts when the big candle burns down, and ${ghost} is in mid-sentence.
    choice: Get the rest by charades while a hyre passes, or keep typing and lose Popularity.

everling/trouble/getaway:
  - text: A **watchdog** program, abandoned by the maintainers, is sniffing along the party’s trail with its teeth loading.
    choice: Fight it (roll; a miss is a mark of corruption), or throw it a hyre to chew and run.
  - text: A stone **ball** from somebody’s escape game is rumbling this way. The caption RUMBLE arrives first.
    choice: Outrun it (roll; a miss coarsens your avatar), or squeeze into a niche while a hyre passes.
  - text: Three novice **asterists** are aiming a home-made corrupter at ${ghost}. One holds the instructions.
    choice: Rush them (roll; a miss is a mark of corruption), or scatter and take a bad rating from their target.
  - text: The **garbage collector** is sweeping up everything without a label. The next bench along has just gone.
    choice: Jam its brushes (roll; a miss is a mark of corruption), or flee and circle back as a hyre passes.
  - text: Both **walls** have begun to slide inwards. A cheery sign offers hints at reasonable rates.
    choice: Solve the tile puzzle (roll; a miss coarsens your avatar), or buy the hint for a hyre.
  - text: A **door** marked FREE HYRES stands ajar across the path. Many footprints lead in and none lead out.
    choice: Cut through and pick the far lock (roll; a miss costs two hyres), or go round as a hyre passes.
  - text: Red **tripwires** criss-cross the way ahead, each tagged with the ID of someone it has reported.
    choice: Limbo through (roll; a miss loses Popularity), or pay a local a hyre to hold them up.
  - text: A **pickpocket** is bumping into everyone in turn, apologising, and getting visibly more arched.
    choice: Catch the hand (roll; a miss costs your latest hyre), or dress down to a coarser avatar and be spared.
  - text: An open pair of **handcuffs** is hopping after the party. ${ghost} already wears the other half.
    choice: Be cuffed together for -1 to your next roll, or pay a hyre for the key.
  - text: A **trapdoor**, neatly labelled, takes up the whole floor. It drops ghosts off at ${other_place}.
    choice: Edge round the rim (roll; a miss coarsens your avatar), or drop and walk back as a hyre passes.
  - text: An **informer** in a false beard is noting the IDs of all who talk to ${ghost}.
    choice: Buy the page for a hyre, or let it be filed and lose Popularity.
  - text: The **exit** has seven copies today. Six are very slightly the wrong shade of green.
    choice: Trust your eye (roll; a miss is a mark of corruption), or try each with a stick as a hyre passes.

everling/trouble/experiential:
  - text: A **tiger** has got one paw out of a very realistic picture, and is working on the shoulder.
    choice: Shove it back (roll; a miss is a mark of corruption), or run, toppling the display, for a bad rating.
  - text: A **spoiler** is loose, a fat moth with endings printed on its wings. Visitors are stampeding ahead of it.
    choice: Net it with eyes shut (roll; a miss loses Popularity), or run with the herd while a hyre passes.
  - text: The **storm** from an immersive seascape has burst its frame. The first wave is carrying the benches off.
    choice: Race it to the stairs (roll; a miss is a mark of corruption), or be rinsed to a coarser avatar.
  - text: Furious **fans** are advancing on ${ghost}, who called the sequel better. They have rolled-up posters.
    choice: Hold the line (roll; a miss coarsens your avatar), or flee together and lose Popularity.
  - text: An attendant with a forty-page **survey** stands at the exit, already making eye contact.
    choice: Fill it in while a hyre passes, or tick “Poor” throughout and get a bad rating back.
  - text: A **sunset** is on show, so lovely that the front row has not moved since Tuesday. Its glow is spreading.
    choice: Cross with your back turned (roll; on a miss two hyres pass), or blur your eyes with a coarser avatar.
  - text: A **curator** is roping the party off and writing a small white label.
    choice: Be admired while a hyre passes, or step over the rope and take a bad rating.
  - text: Somebody paid for sound, and now a **jingle** is spreading. The infected nod in time.
    choice: Catch it for -1 to your next roll, or spend a hyre on a better tune.
  - text: A **tour group** of two hundred is bearing down, sweeping all before it to ${other_place}.
    choice: Swim against it (roll; on a miss a hyre passes), or climb on an exhibit and lose Popularity.
  - text: A **critic** is going round awarding stars to bystanders. ${ghost} got one and a half.
    choice: Pose for review (roll; a miss loses Popularity), or spend a hyre on looking arched.
  - text: The **end credits** are rolling up through the floor, solid and sharp-edged, starting with the caterers.
    choice: Hop from name to name (roll; a miss is a mark of corruption), or sit through them as a hyre passes.
  - text: A very tall **hat** blocks the only view. Its owner has just been to ${other_place} and is recounting it.
    choice: Hear the story out while a hyre passes, or tip the hat off and take a bad rating.

everling/trouble/performance:
  - text: A troupe of **mimes** is building an invisible box round the party. With telekinesis, it will hold.
    choice: Fight out before the lid goes on (roll; on a miss two hyres pass), or tip them a hyre.
  - text: A method **actor** is nine days into playing a bear, and has just noticed the party.
    choice: Wrestle (roll; a miss is a mark of corruption), or exit, pursued, and lose Popularity.
  - text: The long **hook** that removes bad acts has stopped being choosy. It is creeping up on ${ghost}.
    choice: Grapple it (roll; a miss is a mark of corruption), or run and take a bad rating from its catch.
  - text: A **chorus line** forty wide has lost its director and is high-kicking this way, wall to wall.
    choice: Break through (roll; a miss is a mark of corruption), or retreat before it while a hyre passes.
  - text: A roving **spotlight** is hunting for a volunteer. The conjuror behind it has a saw.
    choice: Be sawn in half and rejoined as a coarser avatar, or refuse in public and lose Popularity.
  - text: A **poet** has locked the exit and is unrolling a scroll. It is still unrolling.
    choice: Hear it out while a hyre passes, or supply a last line (roll; a miss is a bad rating).
  - text: A **sandbag** hangs over the path by a fraying rope. Students have gathered to sketch what happens.
    choice: Dash under (roll; a miss is a mark of corruption), or spend a hyre on telekinesis to lower it.
  - text: Wet **paint** is flying from a blindfolded artist, and it overwrites whatever it hits.
    choice: Cross and wear a coarser avatar, or lift the blindfold and take a bad rating.
  - text: The lead has flounced off to ${other_place}. A **director** is holding the costume up to the party.
    choice: Go on unrehearsed (roll; a miss loses Popularity), or coax the star back by text as a hyre passes.
  - text: A **heckler** is pasting huge captions over ${ghost}, and looking round for fresh material.
    choice: Trade insults (roll; a miss loses Popularity), or pay a hyre to have them heckle elsewhere.
  - text: The **applause** has run for two hyres because nobody dares stop first. Ushers are watching all hands.
    choice: Clap along while a hyre passes, or be the first to stop and take a bad rating.
  - text: An **impressionist** is studying the party’s walks, and is due on next at ${other_place}.
    choice: Pay a hyre for a flattering version, or be done accurately and lose Popularity.

everling/trouble/interaction:
  - text: An end-of-level **boss** has wandered out of its game. A health bar is filling across the ceiling.
    choice: Hit the glowing bit (roll; a miss is a mark of corruption), or run laps until a hyre passes.
  - text: A **pawn** has reached the far wall, become a queen, and lined itself up with the party.
    choice: Take her first (roll; a miss is a mark of corruption), or resign, run and lose Popularity.
  - text: Two **dodgeball** teams have made peace, and are looking for a common enemy. The balls crackle with static.
    choice: Return fire (roll; a miss is a mark of corruption), or flee and be pelted to a coarser avatar.
  - text: A sore **loser**, just beaten by ${ghost}, has begun flipping tables and is moving on to people.
    choice: Tackle them (roll; a miss is a mark of corruption), or lose a hyre to them on purpose.
  - text: A **tutorial** fairy has spotted new players and is hurrying over to explain walking.
    choice: Complete the lesson while a hyre passes, or skip it for -1 to your next roll.
  - text: A countdown on the **floor** says it will be lava in ten seconds. Regulars are already on the furniture.
    choice: Leap from seat to seat (roll; a miss is a mark of corruption), or rent a stool for a hyre.
  - text: Coloured **blocks** are dropping from above and filling the exit. Nobody has seen a long one for ages.
    choice: Clear a line (roll; a miss coarsens your avatar), or wait for the long one while a hyre passes.
  - text: A **hustler** who keeps dropping the cards blocks the way, wearing eleven other people’s hyres.
    choice: Play (roll; win a hyre, or lose two on a miss), or decline and take a bad rating.
  - text: The **scoreboard** has entered the party as a team, in last place, just below ${ghost}.
    choice: Play a round to climb it while a hyre passes, or forfeit and lose Popularity.
  - text: A painted **snake** lies across the only path, yawning. Its tail ends at ${other_place}.
    choice: Jump for the ladder (roll; on a miss a hyre passes), or pay the banker a hyre for a double six.
  - text: Giant **dice** are being shaken overhead, and their shadows are getting bigger.
    choice: Guess where they land (roll; a miss is a mark of corruption), or catch one and get a bad rating.
  - text: ${ghost} has been sent to **jail** by a board game. Its constable is now after known associates.
    choice: Post a hyre as bail, or go quietly and throw for doubles while a hyre passes.

everling/trouble/philosophy:
  - text: A **straw man**, knocked down in a thousand debates, has got up and is rolling back its sleeves.
    choice: Knock it down again (roll; a miss is a mark of corruption), or concede, run and lose Popularity.
  - text: A runaway **tram** from an ethics class is heading for the party. ${ghost} is dithering at the lever.
    choice: Derail it (roll; a miss is a mark of corruption), or divert it into five dons and lose Popularity.
  - text: A **demon** kept for thought experiments has rubbed a gap in its chalk circle and is sorting people by speed.
    choice: Wrestle it back in (roll; a miss is a mark of corruption), or spend a hyre on being too fast to sort.
  - text: A thousand typing **monkeys** have been told the grant is over. They are picking up the typewriters.
    choice: Fight through (roll; a miss is a mark of corruption), or flee and be dented to a coarser avatar.
  - text: A **tortoise** in the doorway is proving that nobody can reach the door. Those who listen slow to a halt.
    choice: Refute it (roll; on a miss a hyre passes), or step over it and take a bad rating.
  - text: A **beaker** of corruption is boiling over while its owners dispute what “over” means.
    choice: Cap it (roll; a miss is a mark of corruption), or settle the definition while a hyre passes.
  - text: A **questioner** has risen with more of a comment, really. Stewards are closing the doors.
    choice: Sit tight while a hyre passes, or interrupt and take a bad rating.
  - text: An **ethics panel** has found that ${ghost} never consented to meeting the party. Forms are coming.
    choice: Do the paperwork while a hyre passes, or carry on unapproved and lose Popularity.
  - text: A **sceptic** is doubting things out of existence. The handrail has gone, and the party is next in view.
    choice: Prove you exist (roll; a miss coarsens your avatar), or hand over a hyre as evidence.
  - text: A **slippery slope** starts at a harmless remark chalked on the floor and ends at ${other_place}.
    choice: Pick your way across (roll; on a miss a hyre passes), or crawl in public and lose Popularity.
  - text: A **razor** swings across the path, shaving off whatever is not strictly necessary. Hats lie everywhere.
    choice: Walk through and come out with a coarser avatar, or spend a hyre on telekinesis to hold it.
  - text: A sealed **box** blocks the way, and may hold a cat. ${ghost} begs everyone not to look.
    choice: Shift it unopened while a hyre passes, or peek, ruin the study and take a bad rating.

everling/trouble/noble:
  - text: Identical **footmen** are forming ranks to remove whatever does not match. They have brought tongs.
    choice: Fight them off (roll; a miss is a mark of corruption), or be chased out and lose Popularity.
  - text: A **duellist** has taken offence on behalf of ${ghost}, and is peeling off a glove finger by finger.
    choice: Fence (roll; a miss is a mark of corruption), or flee the field and lose Popularity.
  - text: Two heraldic **lions** have dropped the shield they were holding and are stalking anyone without a crest.
    choice: Drive them off (roll; a miss is a mark of corruption), or spend a hyre on a coat of arms.
  - text: Flying **shears** that keep the hedges identical have started on the visitors, tallest first.
    choice: Bat them down (roll; a miss is a mark of corruption), or run and be clipped to a coarser avatar.
  - text: A clerk is pinning up a new **by-law** against walking forwards. The ink is nearly dry.
    choice: Reverse out with dignity while a hyre passes, or stride on and take a bad rating.
  - text: The **dress code** changes on the hour. A warden is holding a swatch of tomorrow’s beige up to each guest.
    choice: Spend a hyre on the right shade, or accept the house smock and a coarser avatar.
  - text: A **receiving line** of ninety dignitaries has formed between the party and the exit.
    choice: Greet them all while a hyre passes, or try one sweeping bow (roll; a miss loses Popularity).
  - text: A **quadrille** is closing in from all four sides, and there is a gap in it exactly the size of the party.
    choice: Dance through (roll; a miss is a bad rating), or pay a hyre for a professional partner.
  - text: A **herald** is announcing everyone’s exact Popularity. ${ghost} is trying to hide behind the party.
    choice: Tip a hyre to be mumbled, or be announced and suffer -1 to your next roll.
  - text: Fresh **footprints** cross a perfect lawn, pointing to ${other_place}. A beadle is measuring all feet.
    choice: Queue to be cleared while a hyre passes, or own up to get away and lose Popularity.
  - text: Eleven **forks** have been laid before each visitor. A dowager is watching to see which is picked up.
    choice: Guess (roll; a miss is a bad rating), or slip the butler a hyre for a wink.
  - text: A **doorway** is jammed by ${ghost} and a marquis, each insisting that the other go first.
    choice: Negotiate precedence while a hyre passes, or barge between them and take a bad rating.

everling/trouble/weird:
  - text: A **knot of elbows**, left over from deleted avatars, is nudging its way towards the party at speed.
    choice: Fight it (roll; a miss is a mark of corruption), or feed it yours and flee in a coarser avatar.
  - text: The party’s **reflections** have climbed out of a puddle and are cracking their knuckles, left-handed.
    choice: Fight them (roll; a miss is a mark of corruption), or run and let them earn you a bad rating.
  - text: A real **shark** swam through and the city made a copy. The copy has noticed that it can touch things.
    choice: Punch its nose (roll; a miss is a mark of corruption), or play dead while a hyre passes.
  - text: A giant **cursor** is dragging things to a bin. It has just highlighted ${ghost}.
    choice: Wrestle it (roll; a miss is a mark of corruption), or run for it and take a bad rating.
  - text: Pink **chequers** are spreading over the floor where the textures have run out. A bench has just sunk.
    choice: Jump the gap (roll; a miss is a mark of corruption), or patch it with your avatar, which coarsens.
  - text: The same **pigeon** has flown past four times. The edge of the loop shows as a seam in the air.
    choice: Dive through the seam (roll; on a miss two hyres pass), or feed the loop a hyre to end it.
  - text: "**Gravity** is about to turn left. All the hanging lamps are already pointing that way."
    choice: Run along the wall (roll; a miss is a mark of corruption), or hold on while a hyre passes.
  - text: A bank of **lag** is drifting in. Inside it, a ghost has been falling off a stool since breakfast.
    choice: Trudge through while a hyre passes, or shed detail and dart across with a coarser avatar.
  - text: Name **labels** are peeling off and swapping owners. ${ghost} is currently FIRE EXIT.
    choice: Chase your own down while a hyre passes, or go on as WET FLOOR and lose Popularity.
  - text: A **staircase** from ${other_place} has turned up here, lost, and is following the party about.
    choice: Give it a hyre for the fare home, or keep tripping over it for -1 to your next roll.
  - text: Loose **punctuation** is hailing down ahead. The exclamation marks land point first.
    choice: Sprint (roll; a miss is a mark of corruption), or shelter in a bracket while a hyre passes.
  - text: ${ghost} has begun to sneeze **copies**, and each copy sneezes. There are sixteen so far.
    choice: Find the original (roll; a miss is a mark of corruption), or report them all and get a bad rating.

everling/trouble/personal:
  - text: A robot **vacuum cleaner**, enlarged by a bored owner, has classed the party as crumbs.
    choice: Flip it over (roll; a miss is a mark of corruption), or perch on the furniture while a hyre passes.
  - text: Someone’s **lapdog**, rebuilt at the size it always thought it was, is chewing through its lead.
    choice: Face it down (roll; a miss is a mark of corruption), or run and be chewed to a coarser avatar.
  - text: A **houseplant** set to grow a little every second has filled the landing and taken hold of ${ghost}.
    choice: Hack it back (roll; a miss is a mark of corruption), or flee and take a bad rating from its captive.
  - text: A **wardrobe** has burst, and a resident’s old avatars are shambling out in search of wearers.
    choice: Beat them off (roll; a miss leaves you in a coarser avatar), or pay a hyre for the express lift.
  - text: The **residents’ committee** is four short of a quorum, and its chair is counting the party.
    choice: Attend while a hyre passes, or send apologies to their faces and take a bad rating.
  - text: A **sofa** is wedged across the way in four dimensions. Its owners have stopped texting each other.
    choice: Pivot it kata (roll; a miss is a bad rating), or spend a hyre on telekinesis.
  - text: A neighbour’s private **ocean** is dripping through the ceiling, which has begun to bulge.
    choice: Run under it (roll; a miss coarsens your avatar), or find the tap while a hyre passes.
  - text: A resident is advancing with nineteen **albums** of their sorx’s grandchildren.
    choice: Admire them while a hyre passes, or buy your freedom with a hyre for the birthday fund.
  - text: A **parcel** for someone at ${other_place} is ticking. The courier needs only a signature.
    choice: Sign and open it (roll; a miss is a mark of corruption), or refuse it and take a bad rating.
  - text: ${ghost} is feuding with next door over a **fence**, and both sides are waving the party over.
    choice: Pick a side and take a bad rating from the other, or mediate while a hyre passes.
  - text: Dozens of ghosts crouch behind the furniture for a **surprise party**. The wrong people are about to walk in.
    choice: Crouch with them while a hyre passes, or set it off early and lose Popularity.
  - text: The neighbourhood **watch** is pasting up a poster, “Suspicious Friends of ${ghost}”. It shows the party.
    choice: Talk them round (roll; a miss loses Popularity), or switch to a coarser avatar and slink by.

everling/exploit:
  - text: Corner Shuffle
    effect: Back into a corner and sit down twice. You pop out at any stop you have already visited.
    risk: Your legs arrive after a hyre has passed.
  - text: Lost Property
    effect: Label yourself as a friend’s umbrella and lie still. You are returned to them, wherever they are.
    risk: You sit on a shelf while a hyre passes.
  - text: Postcard Home
    effect: Hold a picture of a stop to your face and step forward. You and anyone holding on are there.
    risk: You arrive flat, with a coarser avatar.
  - text: Out of Bounds
    effect: Climb above a ceiling and shut your eyes. The city rescues you to the district of your choice.
    risk: "It drops you hard: a mark of corruption."
  - text: Long Handshake
    effect: Shake a ghost’s hand and say goodbye without letting go. They take a mark of corruption.
    risk: The mark goes to you.
  - text: Divide by Nobody
    effect: Offer a foe an equal share of a cake among zero guests. They freeze for a hyre.
    risk: You work it out first and freeze while a hyre passes.
  - text: Accent Avalanche
    effect: Pile two hundred accents on one letter and text it. All who read it take a mark of corruption.
    risk: "You proofread it: a mark of corruption."
  - text: Over the Shoulder
    effect: Stand exactly where a ghost just stood and copy their pose. You see their last ten texts.
    risk: They get yours, and give you a bad rating.
  - text: Back of the Page
    effect: Turn a forbidden document kata and hold it to a lamp. The censor only inked the front.
    risk: "The title prints on your face: lose Popularity."
  - text: Early Edition
    effect: Set your watch to 23:59 and ask a mirror the time. It shows who is rating whom tonight.
    risk: "Your own ratings go public: lose Popularity."
  - text: Recipe Format
    effect: Start with “Serves four” and a story about your aunt. The filters skip whatever comes after.
    risk: "All your texts are recipes: -1 to your next roll."
  - text: Wet Paint
    effect: Hang a WET PAINT sign on yourself and hold out your arms. No guard or barrier will touch you.
    risk: You run and drip into a coarser avatar.
  - text: Night Light
    effect: Start a yawn at 22:59 and never finish it. You stay up and moving all through maintenance.
    risk: You are tidied away, and lose a hyre tomorrow.
  - text: Furniture Clause
    effect: Put a vase on your head just before maintenance. Filed as a table, you see all that the hour hides.
    risk: "You keep the legs: a coarser avatar."
  - text: Split Receipt
    effect: Give a friend a hyre and snatch it back in the same instant. You each have it.
    risk: Both copies vanish.
  - text: Upside-down Nine
    effect: Hand over hyre 6 while standing on your head. It counts as hyre 9, and 16 as 19.
    risk: The hyre is void and you get a bad rating.
  - text: Borrowed Face
    effect: Go through a revolving door in step with another ghost. You wear their avatar and ID for a stop.
    risk: "You come out as the door: a coarser avatar."
  - text: Draw Distance
    effect: Walk away from yourself in two facing mirrors. Too far off to draw, you are invisible for a stop.
    risk: "Only your teeth stay visible: lose Popularity."
  - text: Tray Surfing
    effect: Stand on a tray and pick it up. You fly for as long as you keep lifting.
    risk: "You hit the top of the city: a mark of corruption."
  - text: Chair Through Wall
    effect: Push a chair against a wall, sit, and stand up backwards. You are on the other side.
    risk: You are part of the wall while a hyre passes.
  - text: Spring Clean
    effect: Turn your avatar inside out and shake it over a drain. One mark of corruption falls off.
    risk: "The drain backs up: another mark of corruption."
  - text: Hot Potato
    effect: Gift-wrap a mark of corruption and wait to be thanked. It moves to whoever thanks you.
    risk: You keep the mark and get a bad rating.
  - text: Crowd Scene
    effect: Drop a thousand marbles and ask for a count. The district lags, and this stop takes no time.
    risk: Only you lag, and two hyres pass.
  - text: Bookmark
    effect: Fold down a corner of the floor before a risk. Tug it afterwards to take one roll again.
    risk: "The floor folds you: a mark of corruption."
  - text: Stubbed Toe
    effect: Kick a step while typing in capitals. The city grants you one real shout, heard by the district.
    risk: "It loops all day: lose Popularity."
  - text: Long Sleeves
    effect: Put on a coat while taking it off. Your hands come loose, giving you telekinesis for a stop.
    risk: "One hand strays: -1 to your next roll."
  - text: Clipboard
    effect: Carry a clipboard, sigh, and text “all is well”. Doors take you for a maintainer and open.
    risk: You are assigned a ticket, and a hyre passes.
  - text: Sixth Opinion
    effect: Rate five ghosts, then sneeze on the form. A sixth box appears, and takes your own ID.
    risk: It is counted as a bad rating.
  - text: Rank Overflow
    effect: Apologise until your Popularity falls off the bottom. You rank first in the city for one stop.
    risk: "You stop just short: lose Popularity."
  - text: Portrait Mode
    effect: Carry an empty frame round your face. Taken for fine art, your avatar is arched for a hyre.
    risk: You are hung on a wall while a hyre passes.
  - text: Idle Double
    effect: Tap your foot until it taps by itself, then step aside. A copy stays behind as your alibi.
    risk: "The copy is rude to people: a bad rating."
  - text: Deep Pockets
    effect: Put your left pocket in your right. The result holds one object or willing ghost of any size.
    risk: You fall in, and a hyre passes.
  - text: Hitch a Fish
    effect: Line up exactly with a passing fish and blink. You see through its eyes at any stop you name.
    risk: "You keep the gills: a coarser avatar."
  - text: Name Too Long
    effect: Add titles to your ID until it runs off the label. The next bad rating cannot find you.
    risk: "Good ones miss you too: lose Popularity."
  - text: Yesterday’s Floor
    effect: Rub a spot anticlockwise with a used hyre. It replays all that happened there in that hour.
    risk: You are caught in the replay as a hyre passes.
  - text: Safe Mode
    effect: Hold your nose and both ears, with help. You are a grey cube for one stop, and cannot be corrupted.
    risk: "You stay cubic: a coarser avatar."

everling/shortcut:
  - text: A real whale, whose insides the city has never managed to divide into districts
    cost: Roll to step off in time, or a hyre passes out at sea.
  - text: The maintainers’ service lift, propped open with a manual since launch
    cost: Everyone pays the self-appointed attendant a hyre.
  - text: A tow from a hoverboard crew, on a rope meant for washing
    cost: Roll to hang on, or turv up and lose Popularity.
  - text: The gap behind the sky, reached by a loose corner above a drainpipe
    cost: The glare bleaches everyone to a coarser avatar.
  - text: A wardrobe that two distant flats share through a copying error
    cost: Both owners are in, and one gives you a bad rating.
  - text: The chute that takes deleted furniture to the far side of town
    cost: Roll to jump clear, or take a mark of corruption.
  - text: An unfinished 82nd district, all grey boxes and notes saying TREE HERE
    cost: You come out unfinished too, with a coarser avatar.
  - text: The tail of a conga that has circled the city since opening night
    cost: Leaving before the end earns a bad rating.
  - text: A long film in which the same café stands in for two different streets
    cost: "You must act a scene: roll, or lose Popularity."
  - text: The internal post, for ghosts willing to be folded in three
    cost: Postage is a hyre each, and the creases show.
  - text: One step ana, a brisk walk past the insides of everything, and one step kata
    cost: Roll, or come back mirrored with a mark of corruption.
  - text: A dignitary’s sedan chair, going home empty with the curtains drawn
    cost: The bearers want a hyre and a good rating.
  - text: The warm pipe that carries amber to the hidden computers
    cost: You emerge sticky, with -1 to your next roll.
  - text: A Kolloseum catapult, wheeled outside for cleaning
    cost: One passenger takes a mark of corruption on landing.
  - text: The loading screen of a game that Workshop Deluge never released
    cost: Roll, or it sticks at 99 per cent while a hyre passes.
  - text: A footnote in the Sunken Repository’s street atlas, marked “see also”
    cost: The librarians fine the party one hyre.
  - text: The ejection seat that the Lucky Gem keeps for card counters
    cost: You are listed as cheats and lose Popularity.
  - text: A chain of eleven balconies, and one bathroom
    cost: The ghost in the bath gives you a bad rating.
  - text: The back of Death’s parade float, returning to the depot at speed
    cost: Onlookers pelt your avatars down to coarser ones.
  - text: A complaints desk that refers all comers, bodily, to another department
    cost: Someone must complain, and takes a bad rating for it.
