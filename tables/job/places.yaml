# One line of key for a site’s stairs, lifts and open spaces, and for the approaches and passages of trains and ships;
# then hazards outside rooms, and ways of breaking in with their cost and mean turns. No slots. A row must be true of any such place.
job/stair:
  - One bolt holds the **handrail**. Pocket it, and the next person to hurry takes ${serious-harm}.
  - The fifth **tread** is the only one with dust on it. Step over it as the staff do, or it rings like a gong and brings a guard.
  - A **stairlift** takes 20 ${currency} and 2 turns, playing a waltz. Sent off empty, it draws the patrol along.
  - A **sofa** has been wedged halfway since spring. Climbing over takes a turn; freed, it descends for ${serious-harm}.
  - A **trainee** comes here to cry. Listen for a turn, and she tells the patrol that nobody passed.
  - The lamps run off a **coin meter**, 10 ${currency} a turn. Unlit, runners roll ${speed-check} or take ${light-harm}.
  - A **fire hose** is reeled at the top. It sweeps the flight clear for 2 turns, if two hold it.
  - Two **lovers**, married to other staff, share a step. Either will misdirect a guard to have a photograph deleted.
  - Someone rents the **cupboard** under the steps. He hides guests for 40 ${currency} each, shoes off.
  - A **fitness tracker** is taped to a swinging mop, doing a guard’s rounds. Stop it, and he comes running.
  - A **delivery robot** has been stuck on the bottom step for days. Carried up, it trails its rescuer, saying thanks.
  - The **safety net** catches whatever falls from pockets. A turn’s groping finds 60 ${currency} and a knife.
  - A **suggestion box** feeds a shredder, long jammed. A turn’s reading reveals which guard can be bought, for 100 ${currency}.
  - A **porter** is pinned under a fridge, politely. Roll ${force-check} to lift it, and he opens one staff door.
  - A **wellness speaker** congratulates each climber at full volume. Go up backwards, taking a turn, and it sulks in silence.
  - A **claimant** in a neck brace waits for witnesses. For 100 ${currency} he falls now, occupying a guard 3 turns.
  - Staff hoist contraband in a **basket** on a string. Tug twice and add 30 ${currency} for a stimulant (+1 ${force-stat}).
  - Three missing steps have been replaced by a **plank**. Take it along, and pursuers lose 2 turns.
  - A bald **cat** sleeps on the darkest step. Roll ${wits-check} to miss it, or the scream fetches a guard.
  - "**Candles** mark where a supervisor fell, or was helped. Staff will not pass for 3 turns if they go out."
  - The **banister** is waxed by years of sliding. Going down takes no time; roll ${speed-check}, or land with a noise.
  - A **drum of polish** stands on the top step. Tipped, it makes the flight a 2-turn crawl for everyone.
  - The **well** carries every sound. Wait a turn to hear where the patrol is; anything said here is heard too.
  - A **runner** from the staff club trains here nightly. Time her for a turn, and she holds one staff door.
  - A **baby gate** has been fitted at the top, by order. Guards cannot work the catch, and lose a turn.
  - The **floor numbers** are only magnets. Swap them, and responders get off at the wrong level.
  - A **smoker** has wedged the alarm with a spoon. He trades the patrol’s timing for a light.
  - Every other **step** has just been varnished. Roll ${wits-check} to recall which, or leave a shoe.
  - A **pulley** hangs over the well, with rope. It lowers loot in a moment, or a person in a turn.
  - A **mirror** on the landing shows the next flight. In poor light, an alerted guard shoots it first.
  - "**Box files** are stored up one side of the steps. Pull the lowest, and the way is shut for 2 turns."
  - A **tea tray** has been left on the landing. Carry it, and nobody coming the other way asks anything.
  - An **old clerk** is resting halfway, as she has been for an hour. Give her an arm, and she vouches for the crew once.
  - One **riser** is hinged. Behind it are a guard’s savings, 180 ${currency}, and a note saying that they are counted.
  - The **carpet rods** are loose. Draw two, and the next person down arrives at once, with ${light-harm}.
  - A **counter** clicks for each climber, and the guards check it. Vault the first step, or be missed in 4 turns.
  - A **pram** is parked at the top, full of tins. Sent down, it draws every guard in earshot for a turn.
  - "**Luminous tape** edges each step. Peel it and lay it a little further out, and pursuers fall for ${light-harm}."
  - A **card school** of three cleaners fills the landing. Lose 50 ${currency} to them, and they saw nobody.
  - A **rescue chair** hangs on the wall. It takes a casualty or a heavy load down at a run, rattling.
  - A **Keep Left sign** is strictly observed. Anyone on the right is known at once for a stranger.
  - A **steam pipe** crosses at shin height, with a rag for warning. Take the rag, and a pursuer takes ${light-harm}.
  - A **sleeping guard** is stretched along one step. Step over with a roll ${speed-check}, or tie the laces first.
  - A **bucket of sand** hangs for fires. Scattered on the treads, it gives a turn’s warning of anyone following.
  - A **painter** is working downwards, and lets nobody up. For 40 ${currency} he says the same to the patrol.

job/lift:
  - The **attendant** has not been let out since March. For 50 ${currency} he stalls any guard’s ride for 3 turns.
  - An **advert** must be watched before the doors open. It takes a turn, and restarts if anyone looks away.
  - The **overload buzzer** sounds at three people, or two with loot. Hanging from the light fitting fools it.
  - The **emergency phone** reaches a call centre overseas. Roll ${charm-check}, and they shut the lift down for 4 turns.
  - A **hatch** leads to the car’s top. Two can ride unseen; roll ${speed-check}, or the counterweight does ${serious-harm}.
  - The **door sensor** has been sold. The doors close on anything, for ${light-harm}, and hold it a turn.
  - A **priority slot** takes 100 ${currency}. It fetches the car at once and ejects whoever was riding.
  - Quilted **pads** hang round the car. One thin person fits behind; worn, a pad gives ${light-armour} and -1 ${speed-stat}.
  - A **salesman** rides all night, waiting to pitch to someone important. Point out a guard, who loses 2 turns.
  - The **inspection certificate** is in crayon. One good jump trips the brake and strands the car for 3 turns.
  - The **chime** announces each arrival to everyone nearby. Digging it out takes a turn, and it still works when thrown.
  - A **fire key** has snapped off in the panel. After a turn’s fiddling, the car ignores all other calls.
  - A **voice panel** obeys only expensive accents. Roll ${charm-check}, or it holds the doors shut a turn and offers lessons.
  - Someone’s **dinner** rides alone on a stool. A guard collects it in 3 turns, and eats whatever has been added.

job/roof:
  - A **pigeon coop** holds six couriers with chips on their legs. Each flies one small thing to any address.
  - A pirate **radio mast** is clamped on with jump leads. A turn’s retuning drowns the guards’ radios in dance music.
  - The **dish** brings the guards their football. Nudge it, and one climbs up alone in 2 turns.
  - A **sniper** (${thug-stats}) is waiting for someone unrelated. She lends her scope to anyone who keeps low.
  - Soft **tar** takes one boot from anyone who stops moving. Prising it back out takes a turn.
  - A **parcel drone** is recharging on stolen current. Roll ${wits-check} to readdress it; it lifts 10 kg.
  - "**Gulls** nest round the vents. Come close and they raise a din, and do ${slight-harm} to the hatless."
  - A **hologram projector** advertises toothpaste. Anyone on its plate appears ten metres tall, and guards stare for a turn.
  - A dead **skydiver** still wears his reserve. It gets one person down and well away, with a roll ${speed-check}.
  - The **air intake** is unguarded. Anything burnt beside it sets the room below coughing for 3 turns.
  - A **gardener** tends illegal tomatoes in old helmets. For silence she gives the guards’ rounds; 50 ${currency} buys her rope.
  - The **solar panels** are only photographs of solar panels. Each is light enough to creep behind, adding a turn.
  - A **microwave relay** has a row of cooked starlings under it. Crawl past (1 turn), or take ${light-harm}.
  - A **tarpaulin** sags with a month’s rain. One cut dumps it over the edge, flattening anyone beneath for a turn.
  - A **copper thief** is rolling up the lightning conductor. For 150 ${currency} he runs off noisily and takes the blame.
  - A **searchlight** sweeps by itself, every second turn. Wrenched round, with a roll ${force-check}, it blinds the patrol instead.

job/balcony:
  - A concrete **planter** balances on the rail. One push does ${serious-harm} below, and alerts the site.
  - A **banner** thanks the staff for their sacrifice. It bears one climber going down, then tears on 3 in 6.
  - The **glass balustrade** lacks a pane, and is kept too clean to tell. Anyone lured there falls for ${serious-harm}.
  - A **telescope** takes 10 ${currency} a turn. It reads lips, badges and whatever a guard is typing.
  - A **lawyer** is on hold, and has been since six. Mind her phone for 2 turns, and she opens one staff door.
  - The floor is open **mesh**. Anyone below who looks up sees everything; edging along the wall takes an extra turn.
  - A **cardboard guard** leans on the rail to save wages. The patrol waves to it, or to whoever stands there.
  - A caged **finch** tests the air. Hide it, and the next employee past clears the area for 3 turns.
  - "**Party lights** run along the rail on a bare flex. A turn’s work makes the rail live (${light-harm})."
  - A **drunk** left over from a leaving do knows everyone’s business. Each answer costs 20 ${currency} and is shouted.
  - A **net** of balloons awaits the first profitable quarter. Pull the cord, and any camera below is blind for 2 turns.
  - A supervisor’s **megaphone** hangs by a worn place on the rail. Staff obey one order from it without looking up.

job/court:
  - A **fountain** runs on recycled coolant. It masks any talk, and holds 80 ${currency} in coins (${slight-harm} to gather).
  - The founder’s **statue** is hollow, and the back has been stolen. One person can stand inside and watch.
  - A **golf buggy** has 3 turns of charge. It seats four, and is slightly faster than a guard.
  - The site’s only **tree** has its own alarm. Snap a twig, and the patrol drops everything for 2 turns.
  - A **peacock** (${pest-stats}) screams at strangers. It will fight its own reflection quietly for 3 turns.
  - An **assembly point** has a bell on a post. Ring it, and nearby staff queue here for 2 turns.
  - The **sprinklers** spray purple dye at anyone on the plastic lawn. Going round takes a turn.
  - A **worker** stands on a crate as a punishment, and has seen everything. He talks if someone takes a turn.
  - The switch of a rising **bollard** is exposed. Roll ${wits-check} to lift a vehicle, or a pursuer (${serious-harm}).
  - "**Sheets** hang across the way, getting dirtier. They screen everything above the knee, until taken in after 5 turns."
  - A **sweeper** circles on a fixed route, with room to crouch alongside. Crossing unseen takes 2 turns and wet legs.
  - The **bench** grows spikes after a turn, to discourage rest. It does ${light-harm} to anyone talked into sitting.
  - Wet **concrete** lies behind a string of flags. It holds a runner for 2 turns, or hides something for good.
  - A **chauffeur** is waiting for someone who left by helicopter. For 200 ${currency} he waits for the crew instead.
  - The **flagpole** has twenty metres of good cord. Lower the flag halfway, and staff spend 2 turns asking who died.
  - A **fogging machine** stands ready for mosquitoes. It hides the whole place for 2 turns; the unmasked take ${slight-harm}.

job/deck:
  - A **robot skimmer** laps the pool, and reports whatever it bumps. Flip it over, and a guard comes in 2 turns.
  - The **patio heaters** blind the heat sensors. Light all four (1 turn), and cross unseen until somebody minds the bill.
  - An **inflatable swan** is big enough to hide two. It drifts to the far side in 2 turns.
  - A **pool cleaner** has been locked out since noon. For a door held open, he says who is home.
  - The **pool cover** winds shut in a turn, bears a runner’s weight, and does not bear two guards.
  - A **tray of drinks** has been put down and forgotten. Whoever carries it passes for staff, once.
  - The **wave machine** has a setting marked NO. It drowns all noise, and the furniture, for 3 turns.
  - A **heron** guards the fish, and screams at strangers. A sandwich buys 2 turns of its silence.

job/deck/ship:
  - A **mooring line** groans under strain. Cut, it whips across for ${serious-harm}, and the lurch alerts the site.
  - A **life raft** canister has a red cord. Pulled, it fills any doorway for 3 turns, or floats six.
  - A **deckhand** is chipping rust, paid by the bucket. For 40 ${currency} he hammers over any noise for 3 turns.
  - The **derrick** has been left switched on. It swings one load to the quay in 2 turns, beeping.
  - A **lifebuoy** sounds the overboard alarm when wet. Throw it, and the patrol lines the rail for 2 turns.
  - The anti-pirate **water cannon** swivels further than it should. Roll ${force-check} to hose a guard over the side.
  - The **cook** is fishing, and has hooked something with a wristwatch. Help haul (1 turn), and keep its pistol.
  - One **lifeboat** is real and the other is plywood. Telling takes a turn; lowering either takes 2 turns.
  - A **cowl vent** carries the patrol’s voices. Listen a turn to learn its route; roll ${charm-check} to suggest another.
  - Lashed **drums** strain at one frayed strap. Cut, they roll to and fro for 3 turns, doing ${light-harm}.
  - A **pilot** has waited nine days for her fee. For 300 ${currency} she radios her launch to collect the crew.
  - A **signal lamp** is winking at smugglers. Take over for a turn, and three (${thug-stats}) board, annoyed.
  - A **seal** has hauled out across the walkway, and is legally protected. Guards go round, losing a turn.
  - The **anchor brake** is held by a spoon. Remove it, and nobody aboard hears anything else for 2 turns.

job/street/train:
  - A **trainspotter** has logged every door and who used it. He shares for 50 ${currency}, or a turn’s sincere interest.
  - A **wheeltapper** works along the train. For 200 ${currency} he hears a crack, and makes a guard listen too.
  - The **announcer’s microphone** has been left live. Roll ${charm-check} to clear the platform for 3 turns; nobody need understand it.
  - A **luggage tug** has six trailers and no driver. Sent along the platform, it screens the doors for 2 turns.
  - The **departure board** takes orders from a loose keypad. Roll ${wits-check} to post Boarding Now, and crowds swamp every door.
  - The **photo booth** hides two from the shins up. It demands 10 ${currency} a turn, and keeps the negatives.
  - A **porter** carries anything aboard for 60 ${currency}, unsearched. Without a tip on top, he drops it.
  - A **weeper** can be hired for farewells, at 30 ${currency}. One guard waves through whoever she is clinging to.
  - The **gap** is wider than advertised. Anyone who hides down by the live rail must roll ${speed-check}, or take ${serious-harm}.
  - An **unattended bag** holds only socks. Reported, it draws the patrol for 3 turns, and is then blown up.
  - A **ticket inspector** (${staff-stats}) hunts on commission. Loiterers pay 80 ${currency}, or point out someone shabbier.
  - A **pickpocket**, aged nine, is off duty. For 100 ${currency} she fetches a guard’s radio or gun.

job/yard/train:
  - The **brake wheel** is stiff with paint. Roll ${force-check}, and the train jolts, spilling everyone who is not holding on.
  - A **brakeman** fries eggs on a shovel. He sees nothing for 50 ${currency}, or for a turn’s washing-up.
  - A tin of **track detonators** holds three. Each bangs like a gunshot when trodden on, for ${slight-harm}.
  - The red **tail lamp** unhooks. Without it the signaller rings up, and a guard spends 3 turns apologising.
  - A **goat** has eaten its address label. Loosed through a door, it occupies a guard for 2 turns.
  - A **periscope** looks along the train’s roof and sides. A turn’s watching shows where the patrol is.
  - The **coupling lever** is tied with string. In 2 turns the van rolls gently away, with whoever is in it.
  - A **tramp** lives behind the sandbags and considers himself staff. For 30 ${currency} he demonstrates the private knock that brings a guard out.
  - A hooked **shunter’s pole** rests on nails. It does ${light-harm} from afar, or bars a door for 3 turns.
  - Shut the damper on the **stove**, and in 2 turns a guard comes out, locking up behind, to ask what’s burning.

job/corridor/train:
  - A **tip-up seat** has a murderous spring. Held down and let go, it does ${light-harm} to whoever is following.
  - The **gangway plates** shift underfoot. Lift one (1 turn), and the next runner drops to the hip, for ${serious-harm}.
  - A **cellist** could afford the fare only for the cello. For 40 ${currency} she fetches it and blocks the way.
  - The guards’ **coat pegs** have name slips, in order of rank. Swap two, and the argument holds up the patrol for 2 turns.
  - A **luggage rack** runs overhead. One person can crawl along it unseen, taking 2 turns.
  - The **sliding door** opens for anyone solvent. Others wait a turn, or follow closely behind someone who is.
  - An **escape hammer** sits behind glass that needs a hammer. Roll ${force-check} to get it; it breaks one window quietly.
  - A **conscript** sleeps full length on the floor, going home. Roll ${speed-check} to step over, or he wakes up shouting.
  - A **Quiet Coach** sign is enforced by a ceiling taser. Anyone who shouts takes ${light-harm}, guards included.
  - The **steward’s call button** works. He comes in 2 turns, alone, with a spare key to one staff door on a weak chain.
  - A long **carpet** has lost its tacks. One heave, with a roll ${force-check}, floors everyone on it for a turn.
  - A **fare dodger** is working up the train ahead of the patrol. For 20 ${currency} she whistles when it’s near.
  - The **heater dial** has come off, leaving a spindle. Turned up, it steams every window and lens for 3 turns.
  - A lost **child** with a label wants the toilet. Whoever takes her hand passes for family, and loses a turn.

job/street/ship:
  - A **crane driver** is eating supper in his cab. For 250 ${currency} he sets anything down on deck, fairly gently.
  - The **shore cable** feeds the ship’s lights. Unplugging it takes two people, and darkens the deck for 2 turns.
  - A drunk **stoker** cannot find his ship, which is this one. Anyone carrying him is waved past one guard.
  - An empty **container** has air holes and a bucket. It hides the whole crew, and gets collected in 6 turns.
  - A **customs officer** is short of seizures. Tip her off, and she ties up a guard for 4 turns.
  - A **bailiff** has a writ to tape to the mast, and vertigo. Whoever takes it may board for 3 turns.
  - A **crewing agent** with a cosh needs one more sailor by dawn. He pays 200 ${currency} for anyone unconscious.
  - A driverless **straddle carrier** passes every third turn. Anyone using its wheels as cover rolls ${speed-check}, or takes ${serious-harm}.
  - A **chaplain** with a box of woolly hats may board any ship. He lends collar and box for 120 ${currency}.
  - Wet **nets** are heaped below the ship’s rail. They break one fall, and take 2 turns to get out of.
  - The **gangway** rests on two wheels and one chock. Kick that out, and nobody uses it for 3 turns.
  - Two **wives** are waiting for the same guard. Introduce them, and he is called ashore for 5 turns.

job/yard/ship:
  - The **bargee** is paid by the hour and in no hurry. For 150 ${currency} she keeps the engine running.
  - Only the **bilge pump** keeps the barge up. Stop it, and guards come to rescue the beer in 3 turns.
  - "**Cabbages** wait in sacks to go aboard. For 100 ${currency} a head, the loader throws people too (${slight-harm})."
  - A tyre **fender** keeps barge and ship apart. Haul it in, and the booming covers any drilling for 3 turns.
  - A **dinghy** trails astern, with one oar. It takes three people ashore in 2 turns, mostly in circles.
  - A **tally clerk** is eleven crates short. Sign for them, or pay 100 ${currency}, and pass one guard as a loader.
  - A split sack of **flour** has whitened the planks. Thrown, it blinds for a turn; lit, it does ${serious-harm}.
  - A **boathook** reaches the ship’s rail. Roll ${speed-check} to lift a guard’s radio, or ankle.
  - A tub of live **crabs** is bound for the officers. Tipped out, they cost pursuers a turn and ${slight-harm}.
  - Under the onions is the guards’ smuggled **rum**. Leave a bottle by the door, and one sleeps in 3 turns.

job/corridor/ship:
  - A **watertight door** is hooked open. Shutting it takes a turn, and any tool through the wheel keeps it so.
  - A low **pipe** is padded with a sock. Remove the sock, and the next tall pursuer takes ${light-harm}.
  - An occupied **hammock** bars the way. Crawl under (1 turn), or pay the sleeper’s toll of 20 ${currency}.
  - Orange **survival suits** hang in a row. Anyone inside one is invisible until they move, and 2 turns getting out.
  - A **voice pipe** has a cork in it. Roll ${charm-check} to sound like an officer and send the patrol elsewhere.
  - A **fire axe** (${serious-harm}) is clipped over its painted outline. The patrol notices the gap in 3 turns.
  - A **wooden bung** sticks out of a seawater main. Pulled, it keeps two guards busy for 3 turns.
  - The ship’s **ferret** has a collar that opens one staff door. Roll ${speed-check} to borrow it, or take ${slight-harm}.
  - An **efficiency consultant** is seasick, in harbour. Hold his tie for a turn, and he signs an order that one guard will obey.
  - Stencilled **arrows** point the way out. A turn with the stencil, left nearby, sends responders round in a circle.
  - A **floor plate** lifts on black water. It hides one person, who has 2 turns of air and some company.
  - The **cockroach race** has drawn three off-duty hands. Bet 50 ${currency}, and they swear the crew was here all night.
  - A **ballast valve** is marked Never. A turn’s winding tilts the ship, and everything on wheels sets off.
  - The **emergency lantern** comes on only when wet. Dunked, it strobes for 3 turns, and all shooting is at -1.

job/deck/train:
  - A **signal wire** sags across at neck height. Those who know duck; the first pursuer takes ${light-harm} and sits down.
  - A loose **tarpaulin** cracks in the wind. Two can lie under it; cut free, it wraps a pursuer for a turn.
  - A **freight hopper** is roped on, frying an egg. For 30 ${currency} she tells when the patrol next passes.
  - A tin of **fog signals** has been left out. Laid underfoot, each goes off like a shot and fetches a guard.
  - A **brake hose** hisses through a bandage. Unwound, it thrashes for 2 turns, doing ${light-harm} to anyone passing.
  - A **greaser** is working along with a bucket. For 40 ${currency} he spills it, and pursuers lose 2 turns.
  - A **signal lantern** has been forgotten. Show green, and a guard waves back; show red, and the patrol comes running.
  - A basket of **racing pigeons** is labelled Release On Arrival. Opened early, it hides one dash across.

job/court/train:
  - A **points lever** has lost its padlock. Roll ${force-check} to throw it, and a guard spends 3 turns on the phone.
  - A **mail barrow** has no brake. It carries two under the sacks, or does ${light-harm} to whoever it meets.
  - A **water crane** drips on a long chain. One pull flattens anyone beneath for a turn, and drowns their radio.
  - A **shunter** is counting wagons, and is nearly done. Say any number, and he starts again, ignoring everyone for 3 turns.
  - An **inspection pit** is covered by one old door. It hides three, or, uncovered, takes a pursuer for ${light-harm}.
  - Two **coal pickers** are working along the track. For 50 ${currency} they run, and a guard chases them for 2 turns.
  - A **lookout’s horn** hangs on a post. One blast, and all staff in earshot face the wall for a turn.
  - Eight **milk churns** have missed their connection since June. Opening one clears the place for 2 turns.

job/court/ship:
  - A **cargo net** lies spread under its hook. One kick at the winch hoists whoever is on it for 2 turns.
  - A **scupper** is blocked with a cap. Pull it out, and the gurgling covers any noise for 2 turns.
  - The ship’s **hens** live in a lashed coop. Let out, they occupy a guard for 3 turns.
  - A **steward** is stacking deckchairs. For 40 ${currency} he leaves them across the way, and pursuers lose a turn.

job/balcony/ship:
  - A **rope ladder** is rolled against the rail. It reaches the water, and a guard notices it in 4 turns.
  - A seasick **guard** hangs over the rail, off duty and past caring. His radio can be had for a kind word.
  - The **rail** is mostly paint. Anyone lured into leaning on it goes overboard, and is 4 turns getting back.
  - A **flare pistol** is clipped in a box. Its one shot does ${light-harm}, or has the patrol looking up for a turn.

job/roof/ship:
  - The **foghorn** has a lanyard. One pull covers any noise for a turn, and deafens whoever is up here.
  - The **radar** sweeps round at head height. Crawl under (1 turn), or roll ${speed-check} to dodge ${light-harm}.
  - A locker holds **signal flags**. Hoist the yellow one, and the patrol spends 2 turns looking for masks.
  - A **lookout** is asleep, with eyes painted on her lids. Woken kindly, she tells where the patrol is.

job/stair/train:
  - The **steps** fold up for cleaning. Pull the pin, and pursuers lose a turn.
  - A **trunk** is wedged at the bend. Climbing over takes a turn; freed, it descends for ${light-harm}.
  - A **commuter** has a season ticket for the third step. For 20 ${currency} she refuses to budge for the patrol.
  - The **ceiling** is low, and padded with a timetable. Remove that, and the next tall pursuer takes ${light-harm}.
  - A **steward** is stuck halfway with six soups. Take three (1 turn), and he opens one staff door.
  - Brass **rods** hold the carpet down. Slide one out for a cosh, and the next runner toboggans to the bottom.

job/hazard/outdoors:
  - {text: "A **floodlight** sweeps to and fro. Learn its rhythm, or roll ${speed-check} to dash across without bringing a guard.", turns: 1}
  - {text: "**Razor wire** has uncoiled across the way. Snip through, or roll ${speed-check} to hurdle it without ${light-harm}.", turns: 2}
  - {text: "Nesting **gulls** mutter at every step. Creep round, or roll ${speed-check} to cross without a din that brings a guard.", turns: 1}
  - {text: "A fallen **cable** spits in a puddle. Hook it aside, or roll ${speed-check} to jump without ${serious-harm}.", turns: 1}
  - {text: "A **drone** circles, photographing litter. Wait until it recharges, or roll ${wits-check} to keep beneath it without bringing a guard.", turns: 2}
  - {text: "A chained **dog** has worn a neat circle. Edge round it, or roll ${charm-check} to cross without ${light-harm}.", turns: 1}
  - {text: "Leaking **coolant** has frozen into a shining sheet. Crawl, or roll ${speed-check} to skate over without ${light-harm}.", turns: 1}
  - {text: "Cooked starlings lie before a **relay dish**. Crawl under its beam, or run through for ${light-harm}.", turns: 1}
  - {text: "A **vent** whistles, then blasts steam across the way. Wait for a lull, or roll ${speed-check} to dodge ${serious-harm}.", turns: 1}
  - {text: "A **tripwire** glitters with dew, and ends at a flare. Disarm it, or roll ${speed-check} to cross without bringing a guard.", turns: 1}
  - {text: "Stacked **drums** groan against one frayed strap. Lash them, or roll ${speed-check} to slip by without ${serious-harm}.", turns: 2}
  - {text: "**Acid rain** has pooled here, and is eating a boot. Lay stepping stones, or wade for ${light-harm}.", turns: 1}
  - {text: "A **pigeon gun** twitches above a heap of feathers. Move very slowly, or roll ${speed-check} to outrun ${light-harm}.", turns: 2}
  - {text: "Rusty **plates** boom underfoot. Pad them with coats, or roll ${wits-check} to pick the sound ones without bringing a guard.", turns: 1}

job/hazard/passage:
  - {text: "A **floor polisher** charges up and down, dented. Wait until it tires, or roll ${speed-check} to dodge ${light-harm}.", turns: 1}
  - {text: "Alarm **beams** show in the dust. Wriggle under, or roll ${speed-check} to step through without bringing a guard.", turns: 1}
  - {text: "A **light fitting** dangles, sparking, over a wet floor. Tie it back, or roll ${speed-check} to pass without ${serious-harm}.", turns: 1}
  - {text: "Crates of **empties** block the way, clinking. Restack them, or roll ${speed-check} to squeeze by without bringing a guard.", turns: 2}
  - {text: "A split **pipe** jets steam at face height. Bind it, or run through for ${light-harm}.", turns: 1}
  - {text: "Black **mats** say Do Not Tread. Bridge them, or roll ${speed-check} to leap across without bringing a guard.", turns: 1}
  - {text: "Rat **glue** covers the floor, and holds one shoe. Lay cardboard, or roll ${force-check} to avoid sticking for 2 turns.", turns: 1}
  - {text: "A talking **advert** lights up at footsteps. Crawl past, or roll ${wits-check} to mute it without bringing a guard.", turns: 1}
  - {text: "The **floor panels** are up, over bare wiring. Replace them, or roll ${speed-check} to walk the joists without ${serious-harm}.", turns: 2}
  - {text: "Yellow **fumes** creep from a dropped drum. Let them thin, or roll ${force-check} to cross without ${light-harm}.", turns: 2}
  - {text: "A **stun turret** clicks, and asks for a badge. Sidle behind it, or roll ${charm-check} to bluff past without ${light-harm}.", turns: 1}
  - {text: "A **guard dog** snores across the way. Wait until it rolls over, or roll ${speed-check} to step across without ${light-harm}.", turns: 2}

job/hazard/stair:
  - {text: "The **handrail** buzzes, and has singed a glove. Earth it, or roll ${speed-check} to keep clear and avoid ${light-harm}.", turns: 1}
  - {text: "A **load sensor** blinks amber. Go one at a time, or roll ${wits-check} to fool it without bringing a guard.", turns: 1}
  - {text: "**Grease** drips from above and shines underfoot. Mop it up, or roll ${speed-check} to avoid a fall for ${light-harm}.", turns: 1}
  - {text: "A **plate** underfoot sags over a long drop. Wedge it, or roll ${speed-check} to step over without ${serious-harm}.", turns: 1}
  - {text: "A **wasps’ nest** mutters in the light fitting. Smoke it quiet, or hurry through for ${light-harm}.", turns: 2}
  - {text: "A **speaker** clears its throat to announce each arrival. Unscrew it, or roll ${speed-check} to smother it without bringing a guard.", turns: 1}
  - {text: "**Fumes** have pooled at the bottom, round a dead rat. Fan them out, or roll ${force-check} to avoid ${light-harm}.", turns: 2}
  - {text: "A **safety gate** snaps like a jaw. Unhook its spring, or roll ${force-check} to hold it without ${serious-harm}.", turns: 1}

job/way/window:
  - {text: Tiny window, cost: "Too small for armour or bags, which stay outside. Everyone arrives head first.", turns: 1}
  - {text: Barred window, cost: "Sawing takes 4 turns, and the blade is good for nothing afterwards.", turns: 4}
  - {text: Cracked pane, cost: "It falls in at a touch. Roll ${speed-check} to catch it, or a guard comes.", turns: 1}
  - {text: Painted-shut window, cost: "Scoring through nine coats takes 3 turns. It never shuts again.", turns: 3}
  - {text: Smoker’s window, cost: "A smoker slips in to use it every other turn, and will lean aside for 100 ${currency}.", turns: 2}
  - {text: Broken window, cost: "The frame still has its teeth. Each person takes ${light-harm}, or shreds a coat.", turns: 1}
  - {text: Wired window, cost: "Bridging the foil takes 2 turns. Roll ${wits-check}, or the site is alerted.", turns: 2}
  - {text: Sprung shutter, cost: "Roll ${force-check} to raise it. It slams behind the last one in, and locks.", turns: 1}
  - {text: Armoured glass, cost: "The seal is only bath sealant. Lifting the pane takes two people and suckers costing 300 ${currency}.", turns: 2}
  - {text: Advert screen, cost: "It covers an empty frame. Swing it aside, and a repairer comes in 5 turns.", turns: 1}
  - {text: Emergency window, cost: "Pops out at once, and photographs whoever did it for the fine.", turns: 1}
  - {text: Self-healing pane, cost: "Cutting takes a turn per person. Anyone slow or laden leaves one item set in the glass.", turns: 3}
  - {text: Sash window, cost: "Its cords have gone. Someone must hold it up, or it drops on the last one for ${light-harm}.", turns: 1}
  - {text: Fan light, cost: "It opens a hand’s width. Fishing for the catch takes wire and a roll ${speed-check}.", turns: 2}
  - {text: Boarded window, cost: "The nails shriek. Ease them out over 3 turns, or time one heave to a passing siren.", turns: 3}
  - {text: Cactus window, cost: "Thirty pots line the sill. Hand them out one by one, or take ${slight-harm} and make a noise.", turns: 3}
  - {text: Nesting window, cost: "A gull (${pest-stats}) nests against it. Food moves her; anything else is a noise.", turns: 2}
  - {text: One-way mirror, cost: "There is no seeing who is inside. On 2 in 6, somebody has watched the whole attempt.", turns: 1}
  - {text: Stained glass, cost: "Unpicking the lead takes 4 turns. Kept whole, the panel sells for 300 ${currency}.", turns: 4}
  - {text: Pivot window, cost: "It tips like a seesaw. Without a second person on the frame, it swings round and breaks.", turns: 1}
  - {text: Cash window, cost: "An employee sells stock through it. Buy 200 ${currency} of goods, and it is left unlatched.", turns: 2}
  - {text: Fogged pane, cost: "The gap is full of tear gas, and labelled. Drill and wait 3 turns, or weep, at -1, for 4.", turns: 3}
  - {text: False window, cost: "It is a picture on plasterboard. A knife goes through, and the next patrol sees the hole.", turns: 1}
  - {text: Motorised window, cost: "It opens when the room is hot. Hold a flame to the sensor; it shuts again in 2 turns.", turns: 2}
  - {text: Cable window, cost: "Held ajar by a stolen power lead. Unplug it to get by, and its owner comes in 3 turns.", turns: 1}
  - {text: Glass bricks, cost: "The mortar scrapes out in 4 turns. The hole is too small for anything bulky to leave by.", turns: 4}
  - {text: Taped window, cost: "Shot out last week and mended with bin bags. Once slit, it flaps until a guard comes, in 4 turns.", turns: 1}
  - {text: Blind window, cost: "A metal blind hangs just inside. Each person rolls ${speed-check}, or it clatters.", turns: 1}
  - {text: Mesh window, cost: "The mesh is live, and dotted with moths. Earth it with a crowbar, left behind, or take ${serious-harm}.", turns: 2}
  - {text: Escape window, cost: "It has a handle on the inside only. A child who can fit the vent wants 50 ${currency}.", turns: 2}

job/way/climb:
  - {text: Drainpipe, cost: "It bears two climbers. With the third it peels away, for ${serious-harm}.", turns: 1}
  - {text: Fire ladder, cost: "It comes down with a shriek of rust. Oiling it first takes 2 more turns.", turns: 1}
  - {text: Scaffolding, cost: "Half the clamps have been stolen. Tying it together on the way up uses all the crew’s rope.", turns: 3}
  - {text: Neon sign, cost: "Climb each letter while it is dark. Roll ${wits-check}, or take ${light-harm}, brightly lit.", turns: 2}
  - {text: Cleaner’s cradle, cost: "Cranking takes 3 turns, and someone must stay below to do it.", turns: 3}
  - {text: Engineered ivy, cost: "It grips back. Each climber rolls ${force-check}, or leaves a weapon in it.", turns: 2}
  - {text: Lamp brackets, cost: "They make a fine ladder. Each one bends, and a guard investigates the lighting in 4 turns.", turns: 1}
  - {text: Loose cladding, cost: "Each handhold comes off after use. There is no climbing back down.", turns: 2}
  - {text: Giant mascot, cost: "Bolted to the wall, and ticklish. Its recorded giggle brings a guard on 3 in 6.", turns: 1}
  - {text: Cherry picker, cost: "Parked nearby, at 250 ${currency} a go. It beeps while it waits for the way down.", turns: 1}
  - {text: Stolen power line, cost: "Hand over hand, unarmoured. The neighbours’ lights dip, and they come out to watch.", turns: 2}
  - {text: Bird spikes, cost: "Flattening them into footholds takes 4 turns. Hurrying takes one, and ${moderate-harm}.", turns: 4}

job/way/climb/ship:
  - {text: Anchor chain, cost: "Thick with harbour slime. Roll ${force-check}, or drop in and lose one piece of gear.", turns: 2}
  - {text: Mooring rope, cost: "Getting round the rat guard takes 3 turns, in full view of the quay.", turns: 3}
  - {text: Pilot ladder, cost: "A deckhand lowers it for 200 ${currency}, and pulls it up again afterwards.", turns: 1}
  - {text: Painter’s stage, cost: "It lifts two at a time. The pulleys squeal, and a guard looks over on 3 in 6.", turns: 2}
  - {text: Barnacled side, cost: "There are holds all the way up, every one a razor. Each climber takes ${light-harm}.", turns: 1}
  - {text: Bare plating, cost: "Needs magnets, hired for 120 ${currency}. They wipe any pass carried near them.", turns: 2}

job/way/skylight:
  - {text: Skylight, cost: "Unpicking the putty takes 3 turns. A boot takes none, and alerts the site.", turns: 3}
  - {text: Smoke vent, cost: "It opens for smoke. Burn something useful, and expect a guard with an extinguisher in 3 turns.", turns: 1}
  - {text: Roof hatch, cost: "Its ladder was sold. The drop does ${light-harm}, and the way back up needs a rope.", turns: 1}
  - {text: Plastic dome, cost: "Melts quietly in 2 turns. The drips do ${slight-harm} to the first one down.", turns: 2}
  - {text: Leak patch, cost: "Peels back in a turn. A puddle goes in first, and anyone below looks up.", turns: 1}
  - {text: Glass louvres, cost: "Slide out nine slats, one by one. Roll ${speed-check}, or the last goes in ahead.", turns: 2}
  - {text: Aerial mount, cost: "Unbolting it takes 2 turns and cuts the guards’ television. They come to see in 4 turns.", turns: 2}
  - {text: Sun pipe, cost: "A mirrored squeeze, stripped and greased. Gear follows on a string, one item a turn.", turns: 3}
  - {text: Rescue panel, cost: "Marked Cut Here. It takes 4 turns and 150 ${currency} in cutting discs.", turns: 4}
  - {text: Drone port, cost: "Opens for any delivery. Order something for 90 ${currency}, wait 3 turns and follow it in.", turns: 3}

job/way/fence:
  - {text: Chain-link, cost: "Snipping takes 2 turns. The patrol finds the hole in 6 turns.", turns: 2}
  - {text: Razor wire, cost: "Leave one person’s armour draped over it, or take ${light-harm} each.", turns: 1}
  - {text: Electric fence, cost: "It rests one turn in three, to save money. Roll ${wits-check}, or take ${serious-harm}.", turns: 2}
  - {text: Fox hole, cost: "Digging it wider takes 3 turns. The fox (${pest-stats}) comes home on 2 in 6.", turns: 3}
  - {text: Leaning billboard, cost: "Walk up it and jump. It is far too high to reach from inside.", turns: 1}
  - {text: Truants’ gap, cost: "Staff slip out here. Their lookout wants 80 ${currency} a head, and is good with faces.", turns: 1}
  - {text: Tin-can fence, cost: "Hung with cans since the sensors broke. Everyone rolls ${speed-check}, or a guard comes.", turns: 1}
  - {text: Rotten post, cost: "Roll ${force-check}, and thirty metres of fence lie down. The site is alerted in 3 turns.", turns: 1}
  - {text: Memorial railings, cost: "One bar is loose, behind the wreaths. Mourn convincingly for 4 turns until nobody likes to look.", turns: 4}
  - {text: Greased palings, cost: "The grease is a tracer. Guards’ visors show every climber through walls for 4 turns.", turns: 2}

job/way/duct:
  - {text: Air duct, cost: "It booms under knees. Take 3 turns, or take one and be heard in both rooms.", turns: 3}
  - {text: Floor void, cost: "A 2-turn wriggle. Anyone walking overhead does ${slight-harm} without knowing it.", turns: 2}
  - {text: Lagged pipeway, cost: "Lined with glass wool. Crawlers itch, at -1 to everything, for 3 turns.", turns: 2}
  - {text: Document tube, cost: "Built for very large files. Arrive at once, with ${light-harm} and a ping.", turns: 1}
  - {text: Cleaning-robot run, cost: "The robot (${pest-stats}) comes through on 2 in 6, and cannot reverse.", turns: 2}
  - {text: Filter bank, cost: "Cut through six filters. Both rooms fill with grey fluff, and the patrol sees it.", turns: 2}
  - {text: Baffled vent, cost: "Its sprung flaps fold either way, and snap shut. Roll ${speed-check}, or leave a boot or a tool behind.", turns: 1}
  - {text: Wall cavity, cost: "Sideways, for 4 turns. Nothing bulkier than a pistol gets round the bend.", turns: 4}
  - {text: Contractors’ crawlway, cost: "Clean and well lit. The ventilation firm’s turnstile takes 40 ${currency} a head, each way.", turns: 1}
  - {text: Chilled duct, cost: "Bare skin sticks. Roll ${force-check} to keep moving, or lose a turn and take ${slight-harm}.", turns: 2}
  - {text: Sagging trunking, cost: "It bears one person at a time. With more, or with loot, it drops and alerts the site.", turns: 3}
  - {text: Wasps’ gallery, cost: "Creep past the nest with no light. Roll ${speed-check}, or arrive with ${light-harm} and company.", turns: 2}
  - {text: Speaking tube, cost: "A wide brass relic. Every breath taken in it is heard in both rooms, so go when they are empty.", turns: 2}
  - {text: Linen conveyor, cost: "Lie flat and ride. Roll ${speed-check} to get off before the folder, or take ${light-harm}.", turns: 1}
  - {text: Cat run, cost: "Still used by the mousers. Everyone comes out sneezing, for -1 to hide for 2 turns.", turns: 2}
  - {text: Return plenum, cost: "The draught strips off hats, papers and passes. Anything not zipped in is gone.", turns: 1}
  - {text: Fire damper, cost: "It shuts for good if the site is alerted, with anyone who is halfway.", turns: 2}
  - {text: Heating flue, cost: "Too hot to touch. Wrap knees and hands in a coat, ruining it, or take ${light-harm}.", turns: 2}
  - {text: Ceiling grid, cost: "Only the runners bear weight. Roll ${wits-check}, or put a leg through in full view.", turns: 2}
  - {text: Hoarder’s tunnel, cost: "Packed with an employee’s stolen tins. Passing them back, hand to hand, takes 4 turns.", turns: 4}
  - {text: Sterilising duct, cost: "Its violet lamps burn bare skin for ${slight-harm}. Clothes glow for 3 turns afterwards.", turns: 1}
  - {text: Cable trench, cost: "Crawlers pull out plugs. On 3 in 6 the nearest device dies, and someone comes to see.", turns: 2}
  - {text: Fan tunnel, cost: "The fan rests one turn in four. Wait for it, or jam it with a weapon.", turns: 3}
  - {text: Builders’ gap, cost: "Nails point inwards all the way. Armour comes out worth 1 less; skin takes ${slight-harm}.", turns: 2}
  - {text: Dust extractor, cost: "Ankle deep in fine powder. Crawlers leave white prints through the next two rooms.", turns: 2}
  - {text: Lodger’s crawl, cost: "A sacked clerk lives halfway. He lets people climb over him for food and a turn of news.", turns: 3}
  - {text: Serving hatchway, cost: "Boarded at both ends. Drawing the screws takes 3 turns; a kick takes one, and is a noise.", turns: 3}
  - {text: Fabric duct, cost: "A cloth tube that shows every bulge. Anyone who looks up sees exactly what is going on.", turns: 1}
  - {text: Inspection sled, cost: "It runs on a rail, one rider at a time. A partner must stay behind to wind it.", turns: 2}
  - {text: Bat roost, cost: "Go without lights, or they pour out at the far end and bring a guard.", turns: 2}
  - {text: Silencer box, cost: "A maze of foam. Nothing is heard from outside, radios included, until the far end.", turns: 3}
  - {text: Magnetic filter, cost: "It takes every gun and blade. Roll ${force-check} for each one that is wanted back.", turns: 2}
  - {text: Condensate tray, cost: "A slide through cold slime. Everyone drips and squelches for 3 turns.", turns: 1}
  - {text: Smugglers’ shelf, cost: "The staff pass contraband along it. Disturb the parcels, and none of them will help tonight.", turns: 2}
  - {text: Tapering vent, cost: "It narrows. The largest of the crew rolls ${speed-check}, or plugs it for 2 turns.", turns: 2}
  - {text: Laser-swept duct, cost: "One beam, at the midpoint. A mirror and a turn get past; otherwise the site is alerted.", turns: 3}
  - {text: Poisoned run, cost: "Thick with rat bait. Crawlers wash within 3 turns, or take ${light-harm}.", turns: 2}
  - {text: Forgotten cupboard, cost: "It has a door in each room, and is full of folding chairs. Roll ${speed-check}, or they all go.", turns: 1}
  - {text: Burglar’s rest, cost: "The last one to try is still in it. Pulling him out takes 2 turns, and leaves a body to hide.", turns: 3}
  - {text: Foam-filled void, cost: "Carving through takes 4 turns and a blade. After that it takes one, for guards too.", turns: 4}
  - {text: Busbar casing, cost: "Live on the left side. Cut the power to both rooms first, or roll ${speed-check} against ${serious-harm}.", turns: 2}
  - {text: Scent duct, cost: "It carries the house perfume. For 4 turns guards can smell a crawler from the next room.", turns: 1}
  - {text: Sensor gallery, cost: "Body heat turns up the cooling. In 3 turns someone comes to kick the thermostat.", turns: 2}
  - {text: Ribbed hose, cost: "It stretches under weight and sags to the floor. After two crawlers it tears off the wall.", turns: 2}
  - {text: Listening post, cost: "A spy’s crawlway, with the recorder still running. Take the tape, or be on sale by morning.", turns: 2}

job/way/drain:
  - {text: Foul sewer, cost: "The gas is thick. Any spark or shot does ${serious-harm} to everyone in it.", turns: 2}
  - {text: Fatberg, cost: "Tunnelling through takes 4 turns. It closes up again in 6 turns.", turns: 4}
  - {text: Flap valve, cost: "Roll ${force-check} to lift it against the flow. It cannot be lifted from the other side.", turns: 2}
  - {text: Toshers’ tunnel, cost: "The scavengers who swept it charge 100 ${currency} a head, and search everyone coming out.", turns: 2}
  - {text: Flooded trap, cost: "Ten metres on one breath. Leave armour behind, or take ${serious-harm}.", turns: 1}
  - {text: Metered outfall, cost: "Bodies count as waste. A guard comes to query the bill in 4 turns.", turns: 2}
  - {text: Old culvert, cost: "It forks and forks. Roll ${wits-check}, or spend 2 more turns and come back to the manhole.", turns: 3}
  - {text: Floor gully, cost: "The grating is rusted in. Hammering it up from beneath is heard in every adjoining room.", turns: 2}
  - {text: Solvent line, cost: "Ankle deep and fizzing. It eats soles, ropes and bag straps in 3 turns.", turns: 1}
  - {text: Sump, cost: "An escaped pig (${brute-stats}) lives here. It moves over for a hot meal.", turns: 3}
  - {text: Tidal outfall, cost: "Open for 3 turns in every 6. In between, it is full to the roof.", turns: 2}
  - {text: Laundry outflow, cost: "Hot suds, chest deep. Everyone comes up clean, scented and too slippery to climb.", turns: 2}
  - {text: Grease trap, cost: "Roll ${force-check} to keep dinner down. Anyone who fails is at -1 for 3 turns.", turns: 2}
  - {text: Macerator, cost: "Its blades start at every flush. Jam them with a gun, or risk ${serious-harm} on 2 in 6.", turns: 1}
  - {text: Eel run, cost: "The eels (${pest-stats}) go for lights. Wade in the dark, or fight them.", turns: 2}
  - {text: Buried river, cost: "Fast and waist deep. Without a rope, one person is swept a street away.", turns: 2}
  - {text: Mushroom farm, cost: "The grower wants 60 ${currency} a head, and every boot dipped in bleach.", turns: 3}
  - {text: Barred outlet, cost: "One bar must be sawn under water, in shifts. It takes 4 turns and two people.", turns: 4}
  - {text: Dye drain, cost: "Everyone is crimson to the waist. No disguise works without a change of trousers.", turns: 1}
  - {text: Rooted pipe, cost: "Hacking through takes 3 turns and blunts every blade that the crew has.", turns: 3}
  - {text: Surveyed sewer, cost: "A camera crawler is mapping it. Keep behind it for 3 turns, or pass it and be on file.", turns: 3}
  - {text: Brick sewer, cost: "The arch is held up by habit. Any noise brings it down behind the crew.", turns: 2}
  - {text: Settling tank, cost: "The crust bears one person, unladen. Anyone else goes through and loses an item.", turns: 2}
  - {text: Siphon, cost: "It pulls a swimmer through in seconds, for ${slight-harm}. There is no going back against it.", turns: 1}
  - {text: Gang’s cache, cost: "Guns line the ledge. A lookout (${thug-stats}) wants 150 ${currency} to forget.", turns: 2}
  - {text: Blocked main, cost: "Clearing it takes 2 turns. Every sink then gurgles, and a guard comes to look.", turns: 2}
  - {text: Coolant drain, cost: "So cold that fingers stop working. No locks can be picked for 3 turns afterwards.", turns: 1}
  - {text: Dead-air shaft, cost: "A match goes out in it. Bring bottled air, at 120 ${currency}, or take ${light-harm} each.", turns: 2}
  - {text: Drowned chapel, cost: "Its congregation sings down here nightly. Stay for a hymn, or be denounced up the pipes.", turns: 3}
  - {text: Shower drain, cost: "It comes up under a rubber mat. On 2 in 6, somebody is using the spot for a wash.", turns: 2}

job/third-way/train:
  - {text: Floor plate, cost: "Unbolting it from below takes 3 turns. On 1 in 6, someone is standing on it.", turns: 3}
  - {text: Battery box, cost: "Drag out the cells and push up through the floor. The carriage lights die, and a guard comes in 3 turns.", turns: 2}
  - {text: Canvas patch, cost: "It covers a hole in the carriage end, and a knife opens it. Roll ${speed-check}, or the buffers nip for ${serious-harm}.", turns: 1}
  - {text: Axle hatch, cost: "Needs a railway key, bought beforehand for 200 ${currency}. It latches again behind.", turns: 1}
  - {text: Mail scoop, cost: "It snatches anything hung beside the track and flings it through a forgotten flap, for ${light-harm}.", turns: 1}
  - {text: Water tank, cost: "Drain it, which takes 4 turns, and leave by its inspection lid. Every tap on the train coughs.", turns: 4}
  - {text: Dog box, cost: "Slung under the floor, and chewed through at the top. No armour fits, and the chewer wants feeding first.", turns: 2}
  - {text: Rod riders’ hole, cost: "Those who live under the carriage want one weapon each way, and will not take money.", turns: 2}

job/third-way/ship:
  - {text: Sea chest, cost: "Dive to a cooling intake, and climb to its inspection hatch. Roll ${force-check} against the suction, or take ${serious-harm}.", turns: 2}
  - {text: Concrete patch, cost: "Chipping it out takes 3 turns. Spray gets in, and a guard comes about the puddle in 4 turns.", turns: 3}
  - {text: Slop port, cost: "Tread water for 3 turns until it discharges, then spend another climbing to a rodding hatch.", turns: 4}
  - {text: Keel trunk, cost: "Swim under the hull and up a shaft, to a floor hatch. Breathing sets cost 150 ${currency} a head.", turns: 2}
  - {text: Old pilot door, cost: "It opens by itself for a launch’s beacon. Hiring one costs 350 ${currency}.", turns: 1}
  - {text: Parasite pod, cost: "Smugglers welded it over a hole. Dump their cargo to fit, and they come asking next week.", turns: 2}
  - {text: Ballast tank, cost: "There is no air worth having below its manhole. Each swimmer acts at -1 for 3 turns.", turns: 2}
  - {text: Sonar well, cost: "Shove the dome up and follow its cable to a hatch. It shrieks, alerting the site, and drops shut for good.", turns: 1}

job/third-way/upper:
  - {text: Old stores hoist, cost: "It stops behind a panel. One person hauls while another rides, and the squeal brings a guard in 4 turns.", turns: 2}
  - {text: Dead flue, cost: "A 3-turn climb, by back and knees, to a blanking plate. Climbers leave soot on all that they touch.", turns: 3}
  - {text: Laundry chute, cost: "Still used from higher up. Roll ${force-check} to hold on under a wet load, or drop for ${light-harm}.", turns: 2}
  - {text: Papered-over dumbwaiter, cost: "It takes one folded person a turn, without armour. On arrival it rings a small bell.", turns: 2}
  - {text: Builders’ rubble chute, cost: "It hangs from a boarded hole, and bears one at a time. With more, or with loot, it falls for good.", turns: 2}
  - {text: Cable riser, cost: "The brackets make a ladder, between live wires. Anyone carrying a gun takes ${moderate-harm}.", turns: 2}
  - {text: Pigeons’ vent, cost: "Rungs lead up to a broken louvre. Roll ${speed-check}, or sixty birds go in first and a guard comes.", turns: 2}
  - {text: Smugglers’ basket, cost: "A grandmother winches it to a false panel, for 150 ${currency} a head. The trip down costs double.", turns: 1}
  - {text: Overflow pipe, cost: "A steep crawl to an inspection lid, flushed every third turn. Unwrapped electronics die for 1d6 turns.", turns: 3}
  - {text: Escape slide, cost: "Its hatch is painted over. Only bare feet grip on the way up, so boots stay at the bottom.", turns: 2}
  - {text: Advert housing, cost: "A ladder inside the sign ends at a hatch. Roll ${wits-check} to climb between flashes, or the silhouette alerts security.", turns: 2}
  - {text: Counterweight shaft, cost: "Cut the weight loose and ride the chain up to a loose plate. It works once, and the stop does ${light-harm}.", turns: 1}
