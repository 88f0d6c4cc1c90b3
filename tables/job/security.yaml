# A site’s guards, responders, approaches and legwork. job/tighten/* may use ${public_room}, ${staff_room},
# ${secure_room}, ${vault}, ${staffer} and ${chief}; job/prize may use ${site} and ${owner}; the rest use no slots.
job/tighten/first:
  - ${chief} walks to ${public_room}, shining a torch behind every door on the way.
  - A guard in ${staff_room} counts to three, fires into the ceiling and listens for who moves.
  - ${staffer} is sent to look round ${staff_room} with a torch, and would love to find nothing.
  - ${chief} goes to ${secure_room} to call the roll by radio. Anyone who fails to answer gets a visit.
  - ${chief} goes to ${staff_room} and tapes plastic sheeting over the floor, minding the corners.
  - ${chief} goes to tape the door of ${vault}, and returns to check every 3 turns.
  - Staff are ordered into yellow vests, so as not to be shot. ${staffer} goes to search ${staff_room} for one.
  - A guard scatters broken glass across ${public_room}. Crossing quietly takes an extra turn.
  - ${staffer} is fetched and marched to ${secure_room} ahead of a guard, as cover.
  - ${chief} goes to ${secure_room} to review the last hour of footage on a handheld. It takes 4 turns.
  - ${chief} announces what was done to the last intruder, then goes to wait in ${public_room}.
  - ${chief} goes to ${public_room} to give out a password. ${staffer} writes it on one hand.
  - A guard sets a gin trap inside the door of ${staff_room} (${moderate-harm}). The chain shows; prodding springs it.
  - ${chief} takes the staff’s phones to ${staff_room}. Any that rings elsewhere is the crew’s.
  - A camera on a tripod goes up in ${secure_room}, facing the door. It is not on the network.
  - ${chief} sends a guard out to photograph everybody and everything waiting outside. It takes 3 turns.
  - A guard in a heat visor takes post in ${secure_room}. Only something wet or warm hides a body there.
  - ${staffer} is sent to ${public_room} with an air horn and a month’s pay at stake.
  - ${chief} goes to ${staff_room} and feels each door handle for warmth.
  - A guard dusts the floor of ${secure_room} with flour, and comes back in 3 turns to read it.
  - ${staffer} is sent to ${public_room} to count heads, and keeps getting one too many.
  - ${chief} goes to ${secure_room} and has the fans stopped, to listen. Sneaking is at -1 for 3 turns.
  - A guard ties cans to a string across ${staff_room}. Anyone with a light can step over.
  - The patrol turns round and walks its route backwards.
  - The patrol splits up. Its guards are met one at a time now, and twice as often.
  - ${chief} goes to ${public_room} and offers 200 ${currency} a head. Bribes must now beat that.
  - ${staffer} is told to prop open every door of ${staff_room}, so that it can be seen into.
  - Staff are told to go about in pairs. ${staffer} has nobody, and will take anyone in a lanyard.
  - ${chief} goes to ${staff_room} to wake the relief guard, who needs 3 turns to find both boots.
  - A guard leaves a radio in ${secure_room} with its button taped down. It hears all that is said there.
  - ${chief} goes to ${public_room} and stamps the staff’s hands. The ink is wet enough to borrow.
  - A wallet is left in plain view in ${staff_room}. It holds 50 ${currency}, and has a thread tied to it.
  - The lights come up full in ${public_room}. Nobody can hide there until a fuse is pulled.
  - ${chief} goes to ${secure_room} to ring the day shift at home and ask who is expected tonight.
  - A guard takes a chair to ${staff_room} and sits facing the door, but nods off in 4 turns.
  - ${staffer} is sent to ${secure_room} to check the stock against a list, aloud, for 3 turns.
  - A toy-sized drone (${pest-stats}) circles ${public_room}, audible next door. It never looks straight down.
  - The speakers ask “Inspector Sands” to come to ${staff_room}. Every guard does, for 2 turns.
  - ${chief} goes to ${secure_room} and pulls the door logs. The next pass used shows where its holder is.
  - A guard chalks a tick on each room searched, starting with ${public_room}, and skips any with a tick.
  - ${staffer} is handed a pistol and posted in ${staff_room}, with no idea where the safety catch is.
  - ${chief} collects the guards’ spare keys and sits on them in ${secure_room}.
  - Guards move to a new radio channel. The number is written up in ${staff_room}, for the slow ones.
  - A guard mops ${public_room} with neat soap. It shines; runners roll ${speed-check} or fall.
  - ${chief} goes to ${public_room}, calls it a false alarm, loudly, and waits there in silence.
  - ${staffer} is sent to bolt the back door, and stays there for a cigarette.
  - A guard goes through the bins in ${staff_room}. Anything the crew has dropped is found in 2 turns.
  - ${chief} goes to rattle the door of ${vault}, and pats the pocket with the key in it.
  - All leave to use the toilet is cancelled. ${staffer} will do nearly anything for 2 turns’ cover.
  - A guard sets up a bag search in ${public_room}. Empty hands go through unasked.
  - ${chief} goes to ${staff_room} and tips out the staff’s bags. The staff stop reporting what they see.
  - Each screen on the site shows a blurred still of one of the crew. A change of coat defeats it.
  - A guard hangs a bell on the door of ${secure_room}. Reaching in to hold it takes a roll ${speed-check}.
  - ${staffer} is sent round with coffee, starting in ${staff_room}. No guard dozes after drinking it.
  - ${chief} goes to ${public_room} and turns out all visitors. Cover stories now need a roll ${charm-check}.

job/tighten/second:
  - ${chief} goes to ${secure_room} and changes the codes. Every hacked lock loses a Duration.
  - Loudspeakers order everyone to ${public_room}, to kneel. Anyone still standing a turn later is a target.
  - A guard in ${staff_room} shouts “Come out”, waits a turn, then shoots each thing big enough to hide in.
  - ${chief} carries body armour to ${secure_room}. Guards who go there gain ${light-armour}.
  - Guards drag a steel barrier across ${public_room}. Shifting it takes a turn and a roll ${force-check}.
  - ${staffer} is taken to ${vault} and shut in, with a whistle to blow at anything.
  - ${chief} goes to ${secure_room} and kills the wireless. Hacking now needs a cable.
  - Guards stack furniture across ${staff_room}. Crossing takes an extra turn, or makes a din.
  - ${chief} marches ${staffer} to ${staff_room} and learns all that the staff have seen.
  - The lights go off in ${public_room}, where a guard waits in night goggles. A torch dazzles them.
  - A rented dog (${staff-stats}) barks in ${staff_room}, then is loosed on the crew’s scent. Food diverts it.
  - ${chief} fetches ${staffer} and, over the speakers, promises a broken finger each turn until someone surrenders.
  - The door handles of ${secure_room} are wired live (${serious-harm}). A dead moth hangs from one. A wrapped hand is safe.
  - ${chief} issues stimulants. Guards get +1 in a fight and stop taking bribes.
  - A guard lies in ${staff_room}, shamming a wound, bloodless, gun showing. Keeping clear is safe.
  - ${chief} has the crew’s way in found and padlocked. Cutting through takes 2 turns.
  - Razor wire is dragged across ${public_room}. Crossing takes 2 turns, or one turn and ${moderate-harm}.
  - ${staffer} is sent into ${secure_room} to offer the crew a deal, wearing a microphone.
  - ${chief} goes to ${secure_room} and cancels every pass. Staff now knock, and guards open without looking.
  - Guards fill ${public_room} with foam, chest high. Crossing takes 2 turns, but hides a crawler.
  - A tripod gun (${serious-harm}) is set up in ${staff_room}, and beeps as it sweeps. Its plug is by the door.
  - ${chief} goes to ${staff_room} and hands out shotguns. Guards do ${severe-harm}, and every shot is a noise.
  - A strobe starts in ${secure_room}. Anyone without dark glasses, or a guard’s visor, acts at -1 there.
  - Guards link arms and sweep from ${public_room} inwards, a room a turn. Nobody watches behind them.
  - ${staffer} is made to swap clothes with a guard, and sent to ${public_room} to draw fire.
  - ${chief} goes to ${secure_room} and restarts the network. No device answers anyone for 2 turns.
  - Two off-duty guards (${thug-stats}) arrive in ${public_room} from a party, keen and unsteady.
  - A guard takes the inside handles off the doors of ${staff_room}. Wedge one, or be shut in for 2 turns.
  - ${chief} goes to ${secure_room} and jams all radio. The crew’s earpieces die, and so do the guards’.
  - Tacks are sown across ${staff_room}, glinting. Sweep a path for a turn, or take ${slight-harm} and limp.
  - ${chief} takes a guard’s family photograph to ${public_room} and holds it up. Old bribes are off.
  - A guard climbs on a cupboard in ${secure_room} with a net. One boot shows.
  - Guards drill spyholes into ${staff_room} and watch from next door. Fresh dust marks each one.
  - ${staffer} is taken to ${secure_room} and cuffed to the door, as a bolt that screams. A hairpin frees them.
  - ${chief} has the crew’s vehicle found and its tyres let down. Pumping them up takes 2 turns.
  - A dye mist is turned on in ${public_room}. Anyone who crosses uncovered is purple, and no story works.
  - ${chief} carries a locked case from ${vault} to ${staff_room}, in plain view. It is empty, and too light.
  - Guards bang on the ducts and hatches, then spray pepper into each. Crawlways do ${slight-harm} for 4 turns.
  - The sprinklers run in ${staff_room}, and a guard stands by with a live lead (${serious-harm}). The furniture is dry.
  - ${chief} goes to ${public_room} and has the staff name each other in turn. Disguises fail there.
  - A siren starts in ${secure_room}. Nobody can talk there, and no other noise there is heard.
  - Guards wheel a steel shield into ${public_room}. It gives them ${light-armour} from the front, and turns slowly.
  - ${chief} goes to ${staff_room} with a heartbeat scanner. It finds hiders through one wall, and rats too.
  - ${staffer} panics, locks the door of ${staff_room} from inside and stabs at whatever comes under it.
  - A guard tapes a stun grenade to the door of ${secure_room}. The pin’s string shows; tripped, it costs 2 turns.
  - ${chief} goes to ${secure_room} and wakes the spare ice. Every rating rises by 1.
  - Guards shout a countdown outside ${staff_room}, then storm it. The room they came from is left empty.
  - The head of a mop is lit and thrown into ${public_room}. Smoke drives out anyone hiding there in 2 turns.
  - ${chief} doubles the patrol’s pace. It moves two places a turn, and can be heard panting a room away.
  - ${chief} goes to ${public_room} and sacks a guard on the spot, who leaves slowly and would like revenge.
  - The cameras are set to shriek at any movement. ${staffer} sets one off in ${staff_room} every other turn.
  - Guards pour quick cement into the nearest pinned lock. It sets in 2 turns, and then needs a crowbar.
  - ${chief} goes to ${secure_room} and straps on a loader frame (${brute-stats}). It sticks in doorways.
  - Guards ring every phone in range, one by one. Any of the crew’s still on next turn gives them away.
  - ${staffer} is promised promotion, and leads two guards to ${staff_room} and all the best hiding places.

job/tighten/third:
  - ${chief} makes the call, then sits outside ${vault} for 3 turns with a gun across both knees.
  - ${chief} makes the call and leads every guard to ${secure_room}. The rest is unwatched for 3 turns.
  - ${chief} makes the call and reports the crew as good as dead, then heads for ${secure_room} to see to it.
  - "${chief} makes the call. A canister hisses in ${staff_room}: leave before the gas (${slight-harm} a turn)."
  - ${chief} makes the call over the loudspeakers, then walks to ${public_room} to offer terms.
  - After making the call, ${chief} padlocks the outer doors and takes that key to ${secure_room}.
  - ${chief} makes the call and goes to weld ${vault} shut. That takes 3 turns, and so does cutting in.
  - ${chief} makes the call, names ${other_staffer} as the insider and marches them to ${staff_room} at gunpoint.
  - ${chief} makes the call, drags ${other_staffer} to ${vault} and cuffs them across its door.
  - ${chief} makes the call and carries petrol to ${staff_room}. Unless stopped, fire (${serious-harm}) takes a room every 3 turns.
  - ${chief} makes the call. Guards shout “Down!”, then shoot anyone in ${public_room} (${serious-harm}) who is not crawling.
  - ${chief} makes the call, then goes to loot ${secure_room}, since the crew will get the blame.
  - ${chief} makes the call and lists the staff as hostiles. ${other_staffer} begs to leave with the crew.
  - ${chief} makes the call and goes to ${staff_room}, shouting “Grenade!” Get out, or take ${serious-harm}.
  - Head office makes the call and writes off the guards. They charge to ${public_room}, yelling, shooting whoever blocks them.
  - "${chief} makes the call. Pumps start draining ${vault} of air: wedge the door, or ${slight-harm} a turn."
  - ${other_staffer} runs to ${staff_room}, makes the call from under cover and stays on the line, describing.
  - ${chief} makes the call, walks to ${public_room} and offers to let all but one of the crew go.
  - ${chief} makes the call, goes to ${public_room} and swallows the vault key, if it is still to hand.
  - ${chief} makes the call and goes to ${secure_room} to smash the network. One device dies each turn.
  - ${chief} makes the call and takes every guard outside to watch the exits. Indoors is left to the crew.
  - ${chief} makes the call, then has ${other_staffer} ring again, screaming. Take 2 off Heat.
  - ${chief} makes the call and cuts all the power. Electronic locks stay as they are, and only guards have torches.
  - ${chief} makes the call and goes into ${vault} with a flask, locking the door from inside.
  - ${chief} makes the call and bursts a main in ${staff_room}. In 3 turns it is knee deep, and takes 2 to cross.
  - ${chief} makes the call, changes into overalls in ${staff_room} and joins the staff, with a pistol.
  - ${chief} makes the call and walks to ${public_room}, unarmed, to fight any one of the crew for the keys.
  - ${chief} makes the call and goes to mine the door of ${secure_room} (${serious-harm}). A red light shows where.
  - "${chief} makes the call. Shutters grind down round ${public_room}: one turn to choose a side, 3 to cut through."
  - ${chief} makes the call and herds the staff into ${public_room}, as a wall between the crew and the door.
  - ${chief} makes the call, then rings the press. Cameras wait outside in 3 turns, and nobody shoots in front of them.
  - ${chief} makes the call and sends a guard to burn the crew’s vehicle. It takes 3 turns to find.
  - "${chief} makes the call, goes to ${secure_room} and takes a drug: ${brute-stats} for 4 turns, then sleep."
  - ${chief} makes the call and goes to ${staff_room} to burn the logs. For 500 ${currency} the footage goes in too.
  - ${chief} makes the call. Guards rap on the walls of ${staff_room}, then fire through (${serious-harm}). Lie flat.
  - ${chief} makes the call and uncrates a war robot (${contractor-stats}) in ${secure_room}. It boots for 2 turns.
  - ${chief} makes the call and opens every door but the vault’s, for a clear shot from ${public_room}.
  - ${chief} makes the call, hands ${other_staffer} the keys and the blame, and runs for the back door.
  - ${chief} makes the call and posts the crew’s faces to the district. Anyone outside may try for the reward.
  - ${chief} makes the call and goes to ${public_room} to fake a wound. Guards who see it stop taking prisoners.
  - "${chief} makes the call. Fumes hiss into ${secure_room}: after a turn’s grace, ${slight-harm} a turn."
  - ${chief} makes the call and has ${vault} blocked with furniture. Clearing it takes 2 turns, or one, loudly.
  - ${chief} makes the call and reads out the crew’s route so far. Guards go to hold each room on it.
  - ${chief} makes the call, goes to ${staff_room} and arms the staff with tools. A roll ${charm-check} sends them home.
  - ${chief} makes the call and lies down in the doorway of ${secure_room}, holding a grenade (${serious-harm}) with no pin.
  - ${other_staffer} makes the call by leaning on a panic button in ${staff_room}, and would love to explain it away.
  - ${other_staffer} makes the call, then goes to ${public_room} to let the responders in. Until stopped, Heat falls 1 a turn.
  - ${other_staffer} makes the call against orders. ${chief} runs to ${secure_room} to hide contraband, and pays for help.
  - ${other_staffer} slips outside and makes the call, then stands by the crew’s way out, filming.
  - The insurer’s computer makes the call and fogs ${secure_room}. For 4 turns nobody there can see past an arm.
  - A guard’s heart monitor makes the call. Its wearer is down in ${staff_room}, and dies in 3 turns without help.
  - A radio ham makes the call. ${chief} goes to ${public_room}, wanting the crew caught or gone before anyone comes.
  - Head office makes the call, and takes over the speakers to offer 1,000 ${currency} to the first of the crew to desert.
  - The guards vote, make the call and shut themselves in ${staff_room}. They shoot at its door if it moves.
  - A missed check-in makes the call. Floor lights now run towards the crew, until smashed in ${secure_room}.

job/guard:
  - text: revising for a promotion exam with flash cards
    wants: one arrest, with all the forms filled in
    offers: the patrol timetable, recited from memory
    leans: law
  - text: soaking both feet in a fire bucket
    wants: a night with no walking in it
    offers: a very slow response to the next noise
    leans: nature
  - text: reading a bedtime story down the phone
    wants: 1,200 ${currency} for a child’s new lung filter
    offers: one door short of the vault, left unlocked
    leans: nature
  - text: filing a notch in a baton, beside six others
    wants: someone to hurt who will not be missed
    offers: every other intruder ignored, in return for one
    leans: death
  - text: forging a month of patrol logs
    wants: a hacker to make the door records match
    offers: the loss of tonight’s footage too
    leans: law
  - text: eating someone else’s clearly labelled dinner
    wants: somebody to blame for a year of missing food
    offers: a false description of the crew
    leans: nature
  - text: arguing with a lender about a leased arm
    wants: 600 ${currency} before the arm locks at dawn
    offers: one staff door, torn off its hinges
    leans: death
  - text: scrubbing a boot with a toothbrush
    wants: an alibi for the night the last burglar died
    offers: a quiet exit for anyone who swears to it
    leans: death
  - text: dictating a thriller about a brilliant guard
    wants: an hour’s interview with a real criminal
    offers: one staff door’s code, as used in chapter six
    leans: nature
  - text: picking at a company implant with a fork
    wants: the tracker out, by anyone with a clean knife
    offers: the blind spot of any one camera
    leans: nature
  - text: selling vitamins over the radio
    wants: three recruits, at 150 ${currency} a starter pack
    offers: one staff door, held for business partners
    leans: law
  - text: rehearsing a resignation speech
    wants: a disaster that lands on the day manager
    offers: the day manager’s code for one staff door
    leans: death
  - text: losing at cards on a cracked handheld
    wants: a debt of 2,000 ${currency} to go away
    offers: 3 turns’ delay in making the call
    leans: death
  - text: stitching a torn uniform while wearing it
    wants: proof that the site needs a bigger budget
    offers: a list of every hazard on the site
    leans: law
  - text: timing the other guards’ toilet breaks
    wants: evidence of who started the nickname
    offers: a surprise parade of the patrol, for 2 turns
    leans: law
  - text: holding a shaking hand under the other arm
    wants: a dose of what the firm has stopped issuing
    offers: a spare radio, tuned and charged
    leans: nature
  - text: trying on a ring taken from an intruder
    wants: a fence who will not ask about the finger
    offers: that intruder’s map, hardly stained
    leans: death
  - text: filling in a job application for a rival firm
    wants: a glowing reference, by phone, tonight
    offers: a spare badge, which fools people but not locks
    leans: law
  - text: nursing a bad tooth with a cold pistol
    wants: painkillers, or anyone with steady hands
    offers: one staff door’s code, written down to save talking
    leans: nature
  - text: writing to the mother of a burglar
    wants: to be told that it was quick, by a professional
    offers: a warning shot in place of the first real one
    leans: death
  - text: counting pills into two unequal heaps
    wants: 400 ${currency} for a partner’s half of the month
    offers: the back door left on the latch
    leans: nature
  - text: watching a feed of a locked flat
    wants: a hacker to let the family out of it
    offers: any door but the vault’s, once they ring
    leans: nature
  - text: loading a pistol with one bought bullet
    wants: a reason not to have to pay for another
    offers: a loud miss and a slow chase
    leans: death
  - text: coughing into a helmet
    wants: a clean lung scan with the right name on it
    offers: a uniform, boiled first
    leans: law
  - text: reading a list of who is to be replaced
    wants: a name moved from the top to the bottom
    offers: a guard sent to the wrong end of the site
    leans: law
  - text: praying, with the safety catch off
    wants: forgiveness for shooting a burglar last March
    offers: an escort through the next two rooms
    leans: death
  - text: pasting a face on to a target sheet
    wants: an address for the one who got away
    offers: a blind eye to everyone else, once
    leans: death
  - text: shaving with a confiscated knife
    wants: a tenth of the pay, and no haggling
    offers: a patrol that runs 3 turns late
    leans: nature
  - text: drawing blood into a bag, to sell
    wants: a pint from someone else for a change
    offers: a faint, on cue, across any doorway
    leans: death
  - text: staring at a wall while the eyes reboot
    wants: 200 ${currency} to get the adverts turned off
    offers: a look through those eyes for 3 turns
    leans: nature
  - text: learning a language from a phrase book
    wants: a place on any boat that leaves this week
    offers: a spare key to one staff door, for a ticket
    leans: nature
  - text: sorting through a bag of intruders’ phones
    wants: one of them unlocked, to stop it ringing
    offers: a confiscated crowbar
    leans: death
  - text: standing very still, thirty hours into a shift
    wants: 3 turns of sleep, with someone keeping watch
    offers: the loan of a cap and a radio meanwhile
    leans: nature
  - text: taping a magazine round the ribs as armour
    wants: a real vest, in any condition
    offers: a turn’s warning before anyone shoots
    leans: law
  - text: burning a notebook one page at a time
    wants: its list of bribes posted to a detective
    offers: one staff door’s code, from the last page
    leans: law
  - text: oiling a pair of pliers
    wants: a name, any name, to give head office
    offers: a head start of 2 turns
    leans: law
  - text: ringing a number that never answers
    wants: news of a brother who burgled this place
    offers: a walk through one staff door, in cuffs
    leans: death
  - text: eating dog food from the company’s tin
    wants: a hot meal with a recognisable animal in it
    offers: the word that calls off one search
    leans: nature
  - text: practising a quick draw, and dropping the gun
    wants: one fight won in front of the others
    offers: a staged defeat of the crew, then the exit
    leans: nature
  - text: measuring a doorway for a wheelchair
    wants: a safety report forged, to get a ramp built
    offers: a way round the next hazard
    leans: law
  - text: rocking a baby in an ammunition box
    wants: a sitter for 2 turns, and no word to anyone
    offers: a whole round of the site left out
    leans: nature
  - text: reading a leaflet about a lump
    wants: an honest opinion from anyone medical
    offers: no interest at all in the next alarm
    leans: death
  - text: polishing a medal bought from a stall
    wants: a war story good enough to go with it
    offers: a salute, and passage through one staff door
    leans: law
  - text: composing a love poem on a charge sheet
    wants: a rhyme, and the poem left on a colleague’s peg
    offers: two guards off the floor for 3 turns
    leans: nature
  - text: chalking the days to retirement on a boot
    wants: nine more shifts with nothing to report
    offers: anything short of gunfire, left unreported
    leans: law
  - text: feeding a mouse in a breast pocket
    wants: the mouse taken out before the fumigation
    offers: the place where the guards never look
    leans: nature
  - text: wearing a dead colleague’s name badge
    wants: the death kept quiet, for the widow’s wages
    offers: the dead guard’s pass, for one staff door
    leans: death
  - text: doing squats with a fire extinguisher
    wants: a fair bout of arm wrestling, at last
    offers: one heavy thing carried, and no questions
    leans: nature
  - text: writing a ticket for an unattended mop
    wants: a fine of 80 ${currency} paid, with respect
    offers: a receipt that satisfies the next guard
    leans: law
  - text: streaming the shift to eleven viewers
    wants: a chase that looks good, with no real risk
    offers: the camera pointed elsewhere afterwards
    leans: nature
  - text: casting dice to decide which way to walk
    wants: a sign that the luck is about to turn
    offers: a route chosen by the crew’s own dice
    leans: death
  - text: ironing a shirt with a hot mess tin
    wants: a tie, for a custody hearing at nine
    offers: the loan of a uniform jacket until dawn
    leans: law
  - text: holding a staff rulebook upside down
    wants: a letter from home read out, discreetly
    offers: any piece of paper accepted as a pass
    leans: law
  - text: sucking a mint to cover the gin
    wants: someone else’s breath in the shift tester
    offers: a flask that would fell another guard
    leans: nature
  - text: drafting a will on a sandwich wrapper
    wants: two witnesses who are not beneficiaries
    offers: a promise not to die for this place
    leans: death
  - text: tapping out a message on a pipe
    wants: a union card signed by one more guard
    offers: a go-slow by the patrol, for 3 turns
    leans: law
  - text: sleepwalking, with both eyes open
    wants: to be steered back to a chair, unwoken
    offers: a true answer to any one question
    leans: nature
  - text: bandaging a bite from a colleague
    wants: the colleague shown up in front of everyone
    offers: a false alarm, pinned on the biter
    leans: nature
  - text: pricing the fittings on a resale app
    wants: help getting a copper tank outside
    offers: the same quiet way out for the crew
    leans: nature
  - text: listening to a tape on being assertive
    wants: to give one order and see it obeyed
    offers: to look away for a turn, in gratitude
    leans: law
  - text: laying out a colleague’s effects in rows
    wants: the name of whoever signed off the faulty vest
    offers: a turn alone in any staff room
    leans: death
  - text: checking each shadow twice, and whimpering
    wants: company as far as the next light switch
    offers: the word that the crew are colleagues
    leans: nature
  - text: fasting, and staring at a wrapped bun
    wants: to be told on good authority that it is dawn
    offers: a blessing, and a back turned for prayers
    leans: law
  - text: testing a stun gun on a forearm
    wants: to feel anything since the nerve job
    offers: the stun gun, with one charge left
    leans: death
  - text: marking a child’s fractions in red
    wants: question six explained, slowly
    offers: one camera turned to face the wall
    leans: law
  - text: singing a hymn and sharpening a spade
    wants: a decent burial for the last intruder
    offers: that intruder’s lockpicks
    leans: death
  - text: murmuring into a lapel, to the real police
    wants: one solid crime by the owner, on paper
    offers: 2 more Heat, by a word to the station
    leans: law
  - text: comparing two rival gangs’ envelopes
    wants: a way to satisfy both by Friday
    offers: the loan of either gang’s password
    leans: death
  - text: walking on a blister the size of an egg
    wants: somebody’s boots, size nine
    offers: the old boots, whose tread the guards ignore
    leans: nature
  - text: folding cranes out of incident reports
    wants: forty more, to make the thousand
    offers: tonight’s report folded with the rest
    leans: death
  - text: tuning a radio to a distant football match
    wants: the blocked feed restored by the second half
    offers: the guards’ channel jammed with commentary
    leans: nature
  - text: reciting the use-of-force policy aloud
    wants: a signed waiver before anyone is hit
    offers: three full warnings, a turn apart
    leans: law
  - text: hiding a new pair of gills under a scarf
    wants: a turn in cold water, with the door watched
    offers: a wet way out that nobody guards
    leans: nature
  - text: waiting on hold to the pay office
    wants: someone to keep the place in the queue
    offers: a radio left lying beside the phone
    leans: law
  - text: rubbing out a gang tattoo with salt
    wants: word taken to the gang that the debt is paid
    offers: a knife, and where the others keep theirs
    leans: death
  - text: sniffing the air and frowning
    wants: the gas leak believed by somebody
    offers: one room evacuated, on the crew’s word
    leans: law
  - text: choosing a coffin from a catalogue
    wants: 500 ${currency}, to get the one with handles
    offers: a body in the way of the next bullet
    leans: death
  - text: working through a tray of wedding cake samples
    wants: a good reason to call the wedding off
    offers: to be taken hostage, for up to a week
    leans: nature
  - text: copying out a citizenship oath
    wants: a sponsor with a clean record, or a fake one
    offers: no call to the police, on any account
    leans: law
  - text: juggling three live rounds
    wants: an audience, and an honest review
    offers: a show that holds the other guards 2 turns
    leans: nature
  - text: shadowing an imaginary suspect
    wants: to be let in on a real conspiracy
    offers: total loyalty to a secret inspection
    leans: law
  - text: smoothing out a losing lottery ticket
    wants: one digit changed, by a real forger
    offers: the keys dropped on the way out, for good
    leans: nature
  - text: talking to a partner who died in June
    wants: a second cup poured, and no remarks
    offers: the half of the round that was the partner’s
    leans: death
  - text: cutting a pill into eighths
    wants: any stimulant, to last until six
    offers: a list of who else is asleep, and where
    leans: nature
  - text: wiping a visor that is cracked on the inside
    wants: the eye test’s bottom line, to learn by heart
    offers: a sworn failure to identify anyone
    leans: law
  - text: watering a tomato plant in a helmet
    wants: a lamp from anywhere that will not miss it
    offers: one room left dark all night
    leans: nature
  - text: circling small ads for getaway drivers
    wants: an introduction to a fixer
    offers: a trial shift as lookout, starting now
    leans: nature
  - text: signing a stack of blank confessions
    wants: one thumbprint, from anybody
    offers: a release form, already stamped
    leans: law
  - text: winding a dead father’s watch
    wants: its chain back from the day shift’s bully
    offers: the exact minute of every radio check
    leans: death
  - text: dabbing foundation over a black eye
    wants: a safe address to go to after the shift
    offers: a locker key, and the pistol behind it
    leans: nature
  - text: playing both sides of a chess game
    wants: an opponent, for a turn, who tries
    offers: one question answered for each piece lost
    leans: law
  - text: weighing a collection tin for a sick guard
    wants: 100 ${currency}, and a name in the card
    offers: an introduction all round, as a friend
    leans: death
  - text: fighting a jammed exoskeleton
    wants: the reset button pressed, between the shoulders
    offers: one staff door, walked straight through
    leans: nature
  - text: standing to attention for a dead camera
    wants: proof that somebody has been watching
    offers: a resignation on the spot, if nobody has
    leans: law
  - text: sealing a finger in a sandwich bag
    wants: ice, and a cab called without a report
    offers: the use of the finger, on one staff door
    leans: death
  - text: teaching a cleaning robot to heel
    wants: its name taken off the scrap list
    offers: the robot, sent ahead to spring one hazard
    leans: nature
  - text: counting heartbeats against a company meter
    wants: the meter fooled into logging a brisk walk
    offers: 3 turns sitting down, facing the wall
    leans: nature
  - text: sketching the exits in a private notebook
    wants: a third hand for a robbery next month
    offers: tonight treated as a rehearsal
    leans: death
  - text: blowing up balloons for a leaving do
    wants: anybody at all to come to it
    offers: every guard in one room for 2 turns
    leans: nature
  - text: rereading a summons to give evidence
    wants: a broken arm, to get out of going
    offers: first blow, and no shout until afterwards
    leans: death
  - text: labelling everything with a label maker
    wants: the stolen stapler found and returned
    offers: a label saying Authorised, which works once
    leans: law
  - text: peering at a photograph of the crew, blurred
    wants: a better likeness, of anyone, to hand in
    offers: the original, and who sent it
    leans: law
  - text: eating cold beans off a riot shield
    wants: 250 ${currency} for a room, after a month here
    offers: a hiding place with a mattress in it
    leans: nature
  - text: lighting a joss stick in a bullet hole
    wants: the room next door checked for the ghost
    offers: a fixed belief that any noise is the ghost
    leans: death
  - text: calling the time to an empty channel
    wants: a reply, from anyone, in correct procedure
    offers: tonight’s call signs
    leans: law
  - text: unpicking a sergeant’s stripes
    wants: the appeal moved to the top of the pile
    offers: one last order, which the others still obey
    leans: law
  - text: swallowing a ring for safe keeping
    wants: no search of the guards tonight
    offers: a firm report that nothing has been taken
    leans: nature
  - text: scrolling through a list of old victims
    wants: one of them rung, and told sorry
    offers: the gun unloaded, and the rounds handed over
    leans: death
  - text: wearing a trainee’s bib at sixty
    wants: a mistake put right before anyone sees
    offers: the induction pack, with a map in it
    leans: law
  - text: pacing out the range to each doorway
    wants: an opponent worth the trouble, one to one
    offers: free passage for the rest, win or lose
    leans: death

job/response/none:
  - text: neighbours in dressing gowns
    gear: a borrowed pickup, garden tools and one old shotgun
    tactic: They block the way out and shout. They go home if shown that only the owner stands to lose.
  - text: scrap dealers with a police scanner
    gear: a flatbed lorry, crowbars and a cutting torch
    tactic: They start on anything parked, wheels first. An open door and ten minutes inside would suit them better.
  - text: gig workers from a bounty app
    gear: hired scooters, cable ties and rented stun guns
    tactic: Each rushes in alone to claim the fee. All of them leave if a better job comes up on the app.
  - text: teenagers from the local protection racket
    gear: an uncle’s saloon, machetes and a very large speaker
    tactic: They park across the way home, revving. An apology and 400 ${currency} for working on their patch will settle it.
  - text: organ scavengers who follow the alarms
    gear: an ice-cream van, cleavers and plenty of ice
    tactic: They wait outside for whoever loses. One body, from either side, and they drive off content.
  - text: regulars from the nearest bar
    gear: pool cues and a stray dog (${staff-stats})
    tactic: They beat the first person out, whoever it is. A round for the house, at 200 ${currency}, ends it.
  - text: debt collectors who are owed by the site
    gear: a tow truck and a nail gun
    tactic: They take anything that is carried out, as part payment. Show them a better asset and they go for that.
  - text: vigilantes from the nearest flats
    gear: bicycle chains and a tyre soaked in petrol
    tactic: They lost a child to the last gang. They want one culprit, and will listen to anyone who unmasks.

job/response/poor:
  - text: constables at the end of a double shift
    gear: a dented van, batons and one working torch
    tactic: They cover the front and give the crew ample time to use the back. Gunfire sends them off to await support.
  - text: officers short of their arrest quota
    gear: a prison bus, shotguns and forms already filled in
    tactic: They cuff the first three people they meet, staff included, and leave. Nobody is ever acquitted.
  - text: detectives who take a percentage
    gear: a confiscated sports car, revolvers and an empty holdall
    tactic: They wait across the way home. A payment of 1,000 ${currency} moves them, and so does a live camera.
  - text: riot police on the way back from a riot
    gear: a scorched carrier, shields and their last gas grenade
    tactic: They gas the entrance and walk in abreast. Their overtime ends in 4 turns, and they stop where they stand.
  - text: officers with their badges taped over
    gear: a van with no seats and a drain in the floor
    tactic: They make no arrests. They shoot out the cameras first, and will not act in front of one that works.
  - text: officers who have bought this beat
    gear: shotguns and a card reader
    tactic: They charge 300 ${currency} a head to leave, and shoot anyone whose card is declined.
  - text: reservists who were promised it was quiet
    gear: a borrowed bus and one rifle each, unzeroed
    tactic: They fire through the walls at any noise, staff included. The first casualty of their own routs them.
  - text: dog officers with more dogs than leads
    gear: a caged pickup and four dogs (${staff-stats})
    tactic: They put the dogs in at the front and shut the door. Any meat buys a turn, and so does any guard.

job/response/rich:
  - text: courtesy officers in white gloves
    gear: a silent limousine, dart pistols and padded handcuffs
    tactic: They cordon off the site and check everyone’s credit. Anyone who appears to be worth a million gets an apology.
  - text: police drone handlers
    gear: a control van and four net drones (${pest-stats})
    tactic: They put a drone over each exit and stay in the van. They may not fly over the neighbours’ gardens.
  - text: mounted police
    gear: shock lances and armoured horses (${elite-stats})
    tactic: They ride down anyone in the open. The horses are worth more than the site, and any risk to one ends the chase.
  - text: stars of a live police show
    gear: two polished cruisers, chrome carbines and a camera crane
    tactic: They storm the best-lit door after the adverts. They pull back from anything that would embarrass the sponsor.
  - text: marksmen of the residents’ association
    gear: electric estate cars and silenced hunting rifles
    tactic: They take cover opposite and shoot at tyres. Enough noise to wake the chairman gets them recalled.
  - text: officers of the discreet removals unit
    gear: a florist’s van and a roll of thick plastic
    tactic: They use knives, so as not to wake anyone. They will not follow into light or on to a main road.
  - text: negotiators with a perfect record
    gear: a loudhailer and a rifle behind every hedge
    tactic: They agree to everything, then shoot whoever comes out to collect. They leave the back unwatched.
  - text: paramedics licensed to use force
    gear: a white helicopter and sedative darts
    tactic: They treat everyone they shoot, at 2,000 ${currency} each. Proof of no insurance makes them lose interest.

job/response/contractor:
  - text: rapid responders paid by the minute
    gear: a branded van, carbines and a running meter
    tactic: They clear one room a turn, starting at the front. The client’s credit covers 6 rooms, and then they go.
  - text: bounty clerks paid by the head
    gear: a freezer van and bolt guns
    tactic: The contract says head. They go for whoever is slowest, and stop to do the paperwork for 2 turns after each.
  - text: dog handlers on commission
    gear: a kennel truck and a steel hound (${brute-stats})
    tactic: They loose the hound at the back and wait at the front. They will trade the crew’s escape for its safe return.
  - text: veterans of a cancelled war
    gear: a surplus troop carrier, rifles and a door ram
    tactic: They cut the power and enter by two doors at once. They have no medical cover, so the first wound stops them.
  - text: subcontractors of the subcontractor
    gear: a removals van, foam guns and another firm’s jackets
    tactic: They glue the exits shut, one a turn. They have never been here, and can be persuaded it is the wrong address.
  - text: prisoners working off their sentences
    gear: blast collars and company shotguns
    tactic: They get a year off for each kill. Their handler sits in the van with the switch, and the door unlocked.
  - text: strike breakers between strikes
    gear: pick handles and a water cannon
    tactic: They go for the staff first, from habit, which takes 2 turns. Anyone in a tie can give them orders.
  - text: pest controllers with a wider licence
    gear: a tanker of gas and a very large tent
    tactic: They tent the site in 3 turns and then gas it, for ${slight-harm} a turn. The tanker’s hose is unguarded.

job/response/corporation:
  - text: asset recovery specialists
    gear: a black tiltrotor, smart rifles and numbered crates
    tactic: They drop in on ropes and go for whatever is worth most. They lose all interest in anyone who is empty-handed.
  - text: troopers from Human Resources
    gear: an armoured coach, stun rifles and ten-year contracts
    tactic: They surround the site and call for applicants. One signature fills the vacancy, and the rest may go.
  - text: reputation managers in body armour
    gear: unmarked vans, jammers, silenced guns and tarpaulins
    tactic: They jam all signals, then collect witnesses. Proof that the story is already out sends them back to head office.
  - text: remote-piloted security frames
    gear: a self-driving container, riot guns and floodlights
    tactic: They advance in line, half a second behind events. They freeze if the dish on their container is knocked down.
  - text: auditors from the write-off department
    gear: incendiaries and a list of everyone on shift
    tactic: They burn a room a turn, from the front, staff and all. They stop for an asset worth more than the claim.
  - text: former burglars with company brain stems
    gear: their old tools and no expressions
    tactic: They go straight to the way the crew came in. Each stops for a turn on hearing an old street name.
  - text: repossession surgeons
    gear: a mobile theatre and bone saws
    tactic: They shoot for the legs and take implants on the spot. One good implant, thrown, occupies them for 2 turns.
  - text: product testers from the arms division
    gear: prototype rifles and a high-speed camera
    tactic: They want one clean hit on a runner, for the brochure. They will not waste a round on anyone walking.

job/response/military:
  - text: conscripts with live ammunition
    gear: a canvas lorry, assault rifles and a coil of razor wire
    tactic: They wire off the way out and fire at shadows. Without their sergeant, they would all rather guard the lorry.
  - text: airborne commandos
    gear: a gunship, ropes, stun grenades and carbines
    tactic: They rope down and blow their own way in. The gunship has fuel for 5 turns, and they leave when it does.
  - text: military police in powered armour
    gear: a tank transporter, autocannon and hydraulic fists
    tactic: They walk in through the nearest wall. They will not follow into water, or anywhere that cannot bear a tonne.
  - text: artillery spotters
    gear: a jeep, a laser and a battery nine miles away
    tactic: They mark one room a turn with a red dot, and it is shelled the next (${severe-harm}). Smoke or a mirror spoils it.
  - text: intelligence officers with no insignia
    gear: an ambulance, dart rifles and a supply of hoods
    tactic: They watch the exits and take the last one out. The name of whoever is paying buys them off.
  - text: soldiers just back from the border
    gear: night sights and necklaces they do not discuss
    tactic: They come in silently by the back and take no prisoners. A bugle call or an officer’s voice halts them a turn.
  - text: sappers with orders to deny the site
    gear: a bulldozer and a crate of charges
    tactic: They mine the exits, one a turn, then bring the roof down. Each leaves a taped safe lane for the others.
  - text: recruiters for a penal battalion
    gear: nets and a lorry with a barber in it
    tactic: They take anyone who can stand, guards included. The wounded are left, so a real wound is a way out.

job/city:
  - {text: A rolling blackout puts out every traffic light east of the river., heat: 1}
  - {text: The police night shift goes on strike over unpaid bullets. Managers take the calls., heat: 2}
  - {text: "A sniper opens up across town, and every patrol goes to watch.", heat: 1}
  - {text: "The bakeries post the new price of bread, and the riot starts at once.", heat: 2}
  - {text: An acid storm breaks. Nobody wants to take the good vehicles out., heat: 1}
  - {text: A flood comes through the sea wall and fills the underpasses., heat: 2}
  - {text: "Smog rolls in, grounding what flies and slowing what does not.", heat: 2}
  - {text: "The cab drivers strike, and park across three of the four bridges.", heat: 2}
  - {text: "A tower block catches fire, and its insured floors have priority.", heat: 1}
  - {text: "The organ lorries leave for the airport, and the ring road is closed for them.", heat: 1}
  - {text: "The clubs turn out, and the stabbings are answered in order of credit rating.", heat: 1}
  - {text: "Curfew begins, with an armed post at every junction and no warning shots.", heat: -2}
  - {text: "An officer is shot three streets away. Every car comes, and anyone will do.", heat: -2}
  - {text: "The roads close to anyone without a permit, which leaves them clear for sirens.", heat: -1}
  - {text: "The smog lifts, and the drones that were waiting above it come down.", heat: -1}
  - {text: "The mayor’s street has a blackout, and all leave is cancelled across the city.", heat: -1}
  - {text: "Armoured cars park two streets away, early for tomorrow’s riot.", heat: -2}
  - {text: "Double pay for arrests begins, and vans start cruising with their doors open.", heat: -2}
  - {text: A hard frost sends the usual troublemakers home. The switchboard is bored., heat: -1}
  - {text: "A minister arrives at a flat round the corner, and the escort has time to kill.", heat: -1}
  - {text: "The dispatch system is held to ransom, and the city haggles.", heat: 2}
  - {text: "A prison barge breaks its moorings and comes ashore, doors first.", heat: 2}
  - {text: "The lantern festival turns into the main road, and a paper dragon has right of way.", heat: 2}
  - {text: Two gangs keep an appointment at the bus station., heat: 1}
  - {text: "The patrols go to collect their weekly envelopes, and hate to be hurried.", heat: 1}
  - {text: "A sweep for rough sleepers starts outside the site, with room left in the vans.", heat: -1}
  - {text: "The morning shift comes on early, sober and behind on its targets.", heat: -1}
  - {text: "A child of someone important goes missing, and roadblocks go up everywhere.", heat: -2}
  - {text: The nearest all-night café starts serving police for free., heat: -1}

job/street:
  - A **noodle seller** squats facing the entrance. For 50 ${currency} she reports who went in; for twice that, on the crew.
  - A heap of **bin bags** gives cover for watching the door. The old soldier living in it wants quiet after midnight.
  - A **roadworks sign** stands by an open manhole. The shaft hides two people, and nobody questions a hard hat.
  - One **picket** remains from an old strike, and will trade the guards’ names and habits for a turn holding the sign.
  - A **preacher** with a loudhailer denounces any sin for 20 ${currency} a turn, loudly enough to cover breaking glass.
  - A ten-year-old **car minder** works the kerb. Pay 30 ${currency}, or any getaway vehicle is left with three wheels.
  - A **body** has lain by the door since noon, and been ticketed. Anyone in gloves can loiter as the coroner.
  - A **blood buyer** with a cool box pays 50 ${currency} for ${little-health}. Her folding stool has a clear view of the door.
  - A deep **pothole** gapes by the kerb. Covered with card, it costs a pursuing driver a turn and an axle.
  - A **wheel clamper** does anything parked for 6 turns. For 200 ${currency} he does the first responders’ vehicle too.
  - A **shrine** to a dead courier has a live memorial camera. It films the entrance, and anyone can subscribe.
  - Last month’s **burglar** is chained to a bollard, on a community order. For 200 ${currency} off his fine, he gives one lock’s first two pins.
  - A **gang sentry** logs every stranger. It costs 100 ${currency} to be left out, or twice that to go down as a rival crew.
  - A **crashed drone** is still armed and ticking. It can be carried, gently, and does ${serious-harm} where it is dropped.
  - A **queue** for tomorrow’s one vacancy sleeps along the wall. Say that interviews have begun, and thirty people mob a guard for 2 turns.
  - A **widow** is pasting up missing posters. She knows the guards’ rounds, and wants one put up inside.
  - A **police camera** has a bag over it, for as long as someone pays the man with the pole 20 ${currency} a turn.
  - Two **killers** (${contractor-stats}) with a photograph have lost their man. Told that he works here, they go in shooting.
  - A **steam grating** blows by the kerb every third turn. It hides anyone who chooses to stand on it, for ${slight-harm}.
  - A **hawker** sells things dropped by people who ran from here. A spare pass is 150 ${currency}, and opens one staff door on 3 in 6.
  - A **taxi** idles with its driver asleep. For 150 ${currency} she waits all night, and for 300 she forgets where she went.
  - A **brass band** is rehearsing under a lamp, having nowhere else. For 80 ${currency} it marches wherever it is pointed.
  - A **film crew** is shooting a robbery next door. Anyone masked and armed is taken for an extra, and told where to stand.
  - An **ice-cream van** is a police stakeout, for another address. Blow its cover and it leaves, adding 1 to Heat.
  - A **dog** is tied to a post, and barks at uniforms. Moved near the door, it gives a turn’s warning of anyone coming out.
  - A **sofa** has been dumped facing the entrance. The three pensioners on it know every face, and trade names for cigarettes.
  - A **bus shelter** has a timetable and no buses. Anyone may wait in it all night without being wondered about.
  - A **tailor** works from a handcart. In 2 turns, for 120 ${currency}, he runs up a copy of any uniform that he can see.
  - Two **drivers** are disputing a scrape. Take a side, and it grows until a guard comes out for 2 turns to settle it.
  - A **hearse** is parked with the keys in and a passenger aboard. No patrol stops it, but the family will want him back.
  - A **street dentist** has a drill and a bottle of gas. She hires out either for 100 ${currency}; the gas fells one guard.
  - A **banner** has come down at one end. A turn’s hauling drapes it over the entrance, hiding the door from the street.
  - A **football match** of forty children fills the road. For a new ball, they put the old one through any window.
  - A **mechanic** lies under a van, stripping it. For 100 ${currency} he does the guards’ cars next, and nobody gives chase.
  - A **lamp post** has a door at its foot, and a live socket. A deck can run here all night, behind a raincoat.
  - A **jilted suitor** is shouting up at the wrong address. Give him an employee’s name, and that person comes out for 2 turns.
  - A **fortune teller** has a booth by the kerb. A guard consults her nightly, and for 150 ${currency} is told to avoid any one room.
  - A **tanker** is leaking cooking oil into the gutter. Open the tap, and nothing on wheels or feet can stop here for 4 turns.
  - A **tour party** is hearing about a murder done on this spot. Tickets are 30 ${currency}, and include a look inside the front door.
  - A **sandwich board** stands empty while its wearer eats. Whoever puts it on can pace by the door unseen for 3 turns.
  - A **courier** has crashed, and cannot stand. Deliver her packet inside, and her docket gets one person past the entrance.
  - A **rival burglar** is casing the site from a parked car. He swaps notes on one lock, or tips off the guards if snubbed.
  - A **burnt-out bus** is home to a family of nine. They hide anyone for 50 ${currency}, and lie to the police for nothing.
  - A **shoe** stands in wet cement by the door. The patch takes prints of all who cross, and holds a runner for a turn.
  - A **kite seller** flies his stock from a bollard. For 60 ${currency} one carries a line, or a phone, over the site.
  - An **off-duty guard** is being sick against the wall. See her into a cab, and her cap and jacket get left behind.
  - A **speed camera** flashes at anything above a jog. It dazzles whoever is chasing, and posts a fine to whoever is in front.
  - A **goat** is tethered to a meter, eating the tickets. Let in at any door, it keeps two guards busy for 2 turns.
  - A **vigil** of twelve people holds candles for someone who died inside. They will link arms across the road, if asked by name.
  - A **bill poster** has paste, a ladder and no scruples. For 40 ${currency} he covers any one lens or window.
  - A **cash machine** has been dragged here on a chain and abandoned. Kicking it starts an alarm that the guards have learned to ignore.
  - A **chestnut brazier** draws a guard with cold hands every fourth turn. Its owner will keep that guard talking for 50 ${currency}.
  - Three **muggers** (${thug-stats}) wait for whoever comes out laden. Paid 200 ${currency} now, they pick a guard instead.
  - A **removal van** stands open, half loaded. Anything put aboard leaves in 6 turns, unsearched, for an address on the dashboard.
  - A **sleepwalker** in pyjamas tries the door each night. The guards lead her home, which takes one of them 3 turns, unless she is woken.

job/yard:
  - A **burn barrel** has a belt buckle in its ash. It destroys anything in a turn; the smoke brings a guard.
  - The **smokers’ ash tin** gets a visitor every 4 turns, who lets a fellow smoker in for 100 ${currency} and a roll ${charm-check}.
  - A chained **guard dog** (${staff-stats}) has had its bark repossessed. It bites only within reach, and follows whoever feeds and frees it.
  - A portable **generator** starts a turn after any power cut. Draining it takes a turn and yields a can of fuel.
  - A **laundry sack** holds dirty uniforms. They pass at a distance; up close, people ask about the stain.
  - A **car jack** has been left out. With a roll ${force-check} it bursts one door short of the vault, alerting the site.
  - A heap of **gravel** waits to be laid. Spread before a door, which takes a turn, it gives warning of any guard.
  - The back **wall** is pocked at chest height, above a drain. No camera covers it, and the guards keep away.
  - A **delivery rider** is asleep on a parcel, six hours early. For 100 ${currency} he lends the docket, which satisfies one guard.
  - A leaking **can** is marked Harmless. It eats any lock on the back door in 3 turns; roll ${speed-check}, or a hand too (${serious-harm}).
  - A **floodlight** trips for every rat. After three more false alarms, a guard will switch it off for the night.
  - A **dustbin** holds a sacked employee’s pass, which fools people but not locks. The employee, also in it, wants 50 ${currency}.
  - A live **cable** sags overhead, hung with pigeons. Shorting it costs a tool and darkens the yard for 2 turns.
  - A bare-bladed **robot mower** (${staff-stats}) trims one corner of the concrete. Tipped over, it cries for a human.
  - A **cesspit lid** is rusted thin. It is easily avoided, but a pursuer led over it is gone for 2 turns.
  - A guard’s **bicycle** has a child seat and a cheap alarm. That brings the owner out alone, without a radio.
  - Two **gas bottles** lie by the wall. Knock off a valve and one flies off, for ${serious-harm}, alerting the site.
  - A **mine warning** is stencilled on the wall. The one mine (${serious-harm}) is in a corner, under a bucket, and can be moved.
  - "**Rats** boil out of a split waste sack. Dragged to a door, the sack clears the room behind it for 2 turns."
  - A **rope** of knotted overalls hangs from the wall, cut off short. It is a quick way out, with a drop for ${slight-harm}.
  - A stack of **pallets** leans by the wall. A turn’s restacking makes steps; one pulled slat brings it down across the back door.
  - Six **geese** are kept in place of an alarm. They are quiet while there is bread, and attack guards as readily as anyone.
  - A **forklift** has a screwdriver for a key. It lifts two people a storey, or holds a door shut, and beeps in reverse.
  - A **washing line** carries the staff’s aprons and one guard’s shirt. Lowered to neck height, it fells a pursuer for ${light-harm}.
  - A dead **freezer** lies on its back. It hides two, with air for 3 turns, and blocks any tracker put inside.
  - A **basketball hoop** has a ball wedged in it. Bounce it, and a bored guard comes out to play for 2 turns, leaving the door ajar.
  - A **beehive** stands on bricks, kept by one of the staff. Carried gently and thrown, it clears a room for 3 turns.
  - A **puddle** by the back door is a metre deep. The staff walk round it; responders do not, and lose a turn.
  - A **cook** from next door is plucking pigeons on a crate. For help with the rest, he knocks and asks to borrow salt.
  - A **tarpaulin** covers goods that a guard is stealing. Move them, and that guard searches alone for 4 turns, radio off.
  - The **bell** for deliveries brings one employee to the back door in a turn. After the third ring, nobody comes for anything.
  - A **pressure washer** is still plugged in. It strips off paint, dye and scent, or holds a doorway for a turn.
  - A **tyre pile** has been smouldering since spring. Stirred, it fills the yard with smoke for 3 turns and blackens every face.
  - A **vegetable patch** grows in a bath, under a gnome. Beneath the gnome are the back door’s first two pins, for the forgetful.
  - A **target** on the wall shows the guards’ practice scores. The worst shot is named, and misses on purpose if coached.
  - A **cable drum** taller than a person is chocked with a brick. Let go, it crosses the yard for ${serious-harm} and a noise.
  - A **fox** has a guard’s lanyard in its den under the bins. It swaps for meat, and the pass opens one staff door.
  - A **portable toilet** stands on skids. It can be walked across the yard from inside, a little at a time, without drawing an eye.
  - An **extractor** blows hot air from the wall, and voices with it. A turn’s listening tells who is in the nearest room.
  - A **wrecked van** has a working horn and a full tank. A brick on the seat sounds it 2 turns later, as the springs sag.
  - A heap of **placards** was confiscated from a picket. Set them up, and the guards bolt the back and gather there for 3 turns.
  - A **runaway** is hiding behind the bins, having just got out. For the fare home, 80 ${currency}, she draws the two nearest rooms.
  - A **sandbag post** has a helmet on a stick in it. Anyone who takes the stick’s place is greeted as a guard, from a distance.
  - A **drum of glue** has split, and caught a crow. Rolled about, it lays a strip that takes the boots off whoever runs across.
  - A **satellite dish** lies face up, full of rain. Stood on edge and aimed, it picks up talk from behind any one window.
  - A **milk crate** by the back door is taken in every sixth turn. Whatever goes into the bottles reaches the guards’ tea.
  - A fresh **grave** has been dug and not yet used. It hides three lying down; covered with sacking, it swallows one pursuer.
  - A **scrap collector** is waiting with a pony and cart. For 100 ${currency} she takes out one load, of anything, under old pipes.
  - A **wind chime** of spent cartridges hangs across the way in. Tying it up takes a turn, and the silence brings a guard in 4.
  - A **motorbike** is hidden under sacks, fuelled for somebody’s escape. It carries two, and its owner will come asking.
  - A **stopcock** sits under an iron flap. Turn it, and in 3 turns an employee comes out with a kettle, propping the door.
  - A **skip** of broken mirrors glitters by the wall. One shard sees round corners; a sackful, spread out, is heard underfoot.
  - An **inflatable mascot** lies folded on its pump. Switched on, it fills the yard in a turn, and takes 2 to fight through.
  - A **dummy camera** has a sparrow nesting in it. The real one is in the drainpipe opposite, and a handful of mud blinds it.
  - Two **employees** are settling a quarrel with fists. Hold their coats, and there is a pass for one staff door in a pocket.

job/corridor:
  - A **mop bucket** stands by a wet floor sign. Remove the sign and the next person to run past goes flat.
  - The **ceiling tiles** lift out. The gap hides one person for 3 turns, then delivers them to the floor.
  - A **tea trolley** has room underneath for one burglar. Its wheel squeaks until someone finds some grease.
  - The **noticeboard** has tonight’s rota, with home numbers. A call about a burst pipe gets rid of one employee.
  - A **convex mirror** shows who is coming, in both directions. Turning it takes a moment and a leg up.
  - The **lights** follow movement and can be seen under every door. Crawling does not trip them, but takes 2 turns.
  - A **drag mark** leads to a laundry sack. The burglar inside has ${little-health} and knows the pins of one lock short of the vault.
  - "**Boxes** of unread safety manuals line one wall. One shove blocks the way for 2 turns."
  - The patrol presses a **button** here on each round. Press it first, and they think that they have been, and turn back.
  - The **floor** has just been painted. Anyone who crosses leaves green footprints through the next two rooms.
  - A **riot locker** has been forced before and shuts with tape. It holds a shield (${light-armour}) and somebody’s tooth.
  - An **evacuation plan** shows every room and door. Its frame is screwed down; freeing it takes a turn.
  - A **stepladder** and toolbag have been left under a dead lamp. Whoever is up the ladder is taken for the electrician.
  - A **cable tray** sags at head height. A turn’s splicing connects a deck to the nearest device outside the vault.
  - The **lost property box** holds a coat, a crutch and an expired badge that still looks right.
  - A **bucket** catches a leak. A guard comes to empty it every 6 turns, or sooner if it is helped along.
  - "**Staff portraits** give every name and job title. A turn’s study is worth +1 to bluff an employee."
  - A **sentry gun** (${staff-stats}) hangs overhead with an Out of Order sign. It still twitches. Hug the wall (1 turn), or it fires on 1 in 6.
  - A **sleeping cleaner** is tethered to a pipe by the ankle. Cut loose, she opens one staff door and does not look back.
  - "A **fire door** drops like a guillotine when its string is cut: ${moderate-harm}, and 2 turns to lift."
  - A **sharps bin** has overflowed. Kicked over, it makes anyone following stop for a turn or take ${slight-harm}.
  - "**Bullet holes** have been filled with toothpaste. Poke one out for a view of any adjoining room."
  - A **defibrillator** takes coins. For 50 ${currency} it gives ${little-health} to someone who is down, or ${moderate-harm} to anyone else.
  - A **tip-off box** promises 100 ${currency} a name. Post one, and that employee is taken off the floor in 3 turns.
  - A **yellow line** marks where staff may walk. Keeping to it is worth +1 to pass a guard, who checks only feet.
  - A **body bag** waits on a trolley, labelled and empty. Whoever pushes it gets past one guard, who will not look inside.
  - A long **runner** lies loose on the polished floor. One good pull fells everyone standing on it for a turn.
  - A **water cooler** gulps loudly whenever anyone passes. Its full bottle, bowled, does ${light-harm}.
  - A row of **coats** hangs on pegs, with boots below. One person can stand among them; the pockets hold 40 ${currency}.
  - An **office chair** has been put out for repair. Ridden, it crosses this place in no time, and stops with a noise.
  - A **wall phone** lists every room’s extension. Ring one, and learn who is there, or keep them talking for a turn.
  - The **door signs** slide out of their holders. Swap them, and responders lose 2 turns in the wrong rooms.
  - A **new starter** has been looking for the induction since six. He follows anyone confident, and carries things.
  - A **floorboard** shrieks, and is marked with tape. Move the tape, and the patrol announces itself here.
  - A **plastic curtain** seals off some building work. Shapes show through it, but faces and uniforms do not.
  - A **fire axe** is painted on the wall where the real one was. That is behind the radiator, and does ${serious-harm}.
  - A **bench** outside a door holds one nervous employee, awaiting dismissal. Tell her it is cancelled, and she opens one staff door.
  - The **light switch** is on a timer, and gives one minute. Jam it off, and the patrol goes round another way.
  - A **linen hamper** on wheels is collected every 6 turns. It goes out by the back door, and is not looked into.
  - A **hand scanner** dispenses soap, and logs who skips it. Wash, or a guard comes in 3 turns with a leaflet.
  - A **pipe** runs overhead, lagged and strong. Roll ${force-check} to hang above the patrol as it passes.
  - A **height chart** is painted by one door, for describing robbers. Stoop or tiptoe past, and the police seek the wrong people.
  - "**Bunting** is left from a retirement. It makes ten metres of weak rope, or a tripwire that nobody suspects."
  - A **filing cabinet** has been abandoned in mid-move. Walked in front of a door, it shuts that room for 2 turns.
  - A **trophy case** holds the guards’ darts cup. They will hold their fire sooner than hit whoever carries it.
  - A **draught** slams every door here when an outer one opens. It gives a turn’s warning whenever anybody comes or goes.
  - A **decorator’s radio** plays to nobody. Turned up, it covers one noise next door, and then a guard comes to turn it down.
  - A **meal tray** waits outside a door, under a lid. Whoever knocks with it is let in, unless the door is the vault’s.
  - A **glass panel** in the wall looks into the next room. Pass it on hands and knees, or be seen by anyone there.
  - A **fly killer** crackles overhead. Foil thrown into it blows the lights here for 3 turns.
  - "**Chalk marks** by each door are an earlier burglar’s. Roll ${wits-check} to read which rooms have hazards."
  - A **robot porter** blocks the way, waiting for someone to go first. Bow, and it stays for the next comer, for 2 turns.
  - A **stretcher** is clipped to the wall. Two bearers and a patient may run here, or anywhere, without being asked why.
  - A **sticky mat** takes the dirt off shoes, and a perfect print. Peel off the top sheet, or the guards learn the crew’s number.
  - A **guard’s stool** has a crossword on it, nearly done. Fill in one answer wrongly, and the patrol stops here for 2 turns.

job/third-way:
  - {text: Greasy vent, cost: "Takes 2 turns, without armour. Everything held afterwards is slippery, for -1 ${speed-stat}.", turns: 2}
  - {text: Old rubbish chute, cost: "A compactor still chews at its foot. Roll ${speed-check} to climb between strokes, or take ${serious-harm}.", turns: 1}
  - {text: Bricked-up door, cost: "Takes 4 quiet turns with a chisel, or one with a hammer, which alerts security.", turns: 4}
  - {text: Last crew’s dig, cost: "A 2-turn crawl, over the last crew. On 2 in 6 it falls in behind, for good.", turns: 2}
  - {text: Storm drain, cost: "A 2-turn crawl, mostly under water, to a floor grating. Unwrapped electronics die for 1d6 turns.", turns: 2}
  - {text: Frozen pipeway, cost: "A 2-turn slither along a coolant main. Each crawler then shivers, at -1, for 3 turns.", turns: 2}
  - {text: Cooling unit, cost: Two people can lift it out in a turn. Someone comes about the heat 4 turns later., turns: 1}
  - {text: Parcel chute, cost: "Forgotten indoors, it still accepts one boxed person a turn, at 80 ${currency} postage. The drop does ${slight-harm}.", turns: 3}
  - {text: Cable conduit, cost: "Takes 2 turns, inches from live wires. Anyone carrying metal takes ${serious-harm}.", turns: 2}
  - {text: Rotten panel, cost: Comes away in a turn and cannot be put back. The spores cause coughing for 3 turns., turns: 1}
  - {text: Fan housing, cost: "The blades can be jammed for a turn, ruining a tool or weapon. Each trip costs another.", turns: 1}
  - {text: Squatter’s hole, cost: "The squatter charges 150 ${currency} a head and will describe the crew for a third of that.", turns: 1}
  - {text: Shell hole, cost: "Patched with tarpaulin. The shell is still in it: roll ${speed-check}, or all take ${serious-harm}.", turns: 1}
  - {text: Old fuel hatch, cost: "A quick slide in, and a rope to get out. It leaves black handprints on everything.", turns: 1}
  - {text: Cracked flue, cost: "It passes behind a loose panel, and is cool one turn in three. Roll ${wits-check} to time it, or take ${serious-harm}.", turns: 2}
  - {text: Burst sewer, cost: A turn’s wade to a floor hatch. Afterwards any dog or guard within a room knows that someone is there., turns: 1}
  - {text: Smugglers’ door, cost: "Its owners want 400 ${currency}, and a parcel left inside. The parcel ticks.", turns: 1}
  - {text: Cracked footing, cost: "Breathe out and roll ${speed-check}. On a miss, stick fast for 2 turns with the legs showing.", turns: 2}
  - {text: Escape tunnel, cost: "Dug outwards by staff. It takes 2 turns, and two of them are coming the other way.", turns: 2}
  - {text: Steam duct, cost: "Takes a turn and does ${light-harm}, or none in a wet coat, which then drips for 3 turns.", turns: 1}
  - {text: Boss’s bolthole, cost: "It opens from inside. Ring, and one of the staff will do it for 500 ${currency}, and be blamed.", turns: 1}
  - {text: Rat run, cost: "Widening it takes 3 turns. Each crawler rolls ${force-check}, or is bitten and at -1 until dawn.", turns: 3}

job/source:
  - {text: a cleaner sacked by text message, price: "three weeks’ back pay, 450 ${currency}"}
  - {text: a fire inspector who never goes inside, price: "a long lunch costing 200 ${currency}"}
  - {text: the courier who brings the night shift’s food, price: two hours spent covering the round}
  - {text: an alarm fitter who was never paid, price: "the unpaid bill settled, 320 ${currency}"}
  - {text: a guard’s widow with the firm’s wreath, price: "250 ${currency} towards the headstone"}
  - {text: the head guard’s former spouse, price: an hour of agreeing about the head guard}
  - {text: a licensing clerk with a damp archive, price: "120 ${currency}, or three hours in the queue"}
  - {text: a burglar who tried the site last year, price: a parcel smuggled in at today’s visiting hour}
  - {text: a crime scene cleaner who visits the site monthly, price: an afternoon’s help with a bad one}
  - {text: an insurance surveyor with a gambling habit, price: "600 ${currency} by the last race"}
  - {text: a prisoner who laid the cables, price: "300 ${currency} to the right warder"}
  - {text: the designer’s uncredited assistant, price: a brick through the designer’s window}
  - {text: a union organiser barred for life, price: "an hour of leafleting, on camera"}
  - {text: the bartender at the guards’ local, price: "a tab of 350 ${currency} settled"}
  - {text: a temp who has worked everywhere, price: "a forged degree, 150 ${currency} while you wait"}
  - {text: a debt collector who visits the staff, price: holding someone still for a minute}
  - {text: a plumber who knows the site from underneath, price: "a call-out fee of 280 ${currency}"}
  - {text: a rough sleeper who uses the warm vent, price: "300 ${currency} for a hotel bed"}
  - {text: an emergency dispatcher on sick leave, price: "a doctor’s note, forged or 100 ${currency}"}
  - {text: a rival crew’s sulking driver, price: a 3-in-6 risk that the rivals tip off the site}
  - {text: a director’s discarded body double, price: a signed IOU for a tenth of the pay}
  - {text: a burglar who left a leg inside, price: "400 ${currency} down on a new leg"}
  - {text: a journalist whose story was spiked, price: "an interview now, with faces hidden"}
  - {text: an outsourced help desk operator, price: a five-star rating and an hour on hold}
  - {text: a street doctor who patches up the guards, price: "a litre of blood (start the job ${little-health} down)"}
  - {text: a priest who hears the staff’s confessions, price: an oath that nobody will be hurt}
  - {text: a locksmith with shaking hands, price: a place on the crew for one last job}
  - {text: a bin diver who sorts by firm, price: "90 ${currency} a sack, unsorted"}
  - {text: an auditor who was told to stop asking, price: "200 ${currency} and a lift to the station"}
  - {text: a cab driver who takes the late shift home, price: "an hour on the meter, 140 ${currency}"}
  - {text: a salesperson for a rival security firm, price: "two hours of demonstration, and a real address"}
  - {text: a detective who keeps files as a pension, price: "the crew’s real names, for the files"}
  - {text: a duct cleaner who has grown too big, price: "a bed under a high ceiling, 80 ${currency}"}
  - {text: the night manager’s lover, price: "an alibi for last Thursday, sworn today"}
  - {text: a mortuary porter who collects from the site, price: a signature on a blank consent form}
  - {text: a torturer’s receptionist, price: a reference for any other job}
  - {text: a loan shark with clients on the staff, price: one debt collected this afternoon}
  - {text: an insomniac who is suing over the noise, price: "a witness statement, signed in a real name"}
  - {text: a guard sacked for firing high, price: a 1-in-6 risk of a guilty call to the site}
  - {text: a dealer in second-hand office drives, price: "500 ${currency} for the crate, no refunds"}
  - {text: a surgeon who fits the staff’s trackers, price: "one working implant, or 500 ${currency}"}
  - {text: a dealer who supplies the night shift, price: a package carried across town by dusk}
  - {text: a gang that has the place marked for later, price: "400 ${currency}, or a fingertip each"}
  - {text: a bailiff who has listed the contents, price: a door kicked in this afternoon}
  - {text: a hospice patient who helped to build the site, price: "enough morphine, 250 ${currency}"}
  - {text: a sniper who once watched the site for a week, price: "an hour as spotter, no questions"}
  - {text: a runaway with the firm’s barcode, price: "a ferry ticket, 350 ${currency}"}
  - {text: a pawnbroker holding a guard’s eye, price: "the pledge redeemed, 400 ${currency}"}
  - {text: a tank cleaner with a rash, price: "a course of antibiotics, 180 ${currency}"}
  - {text: a police clerk who files the complaints, price: one witness talked out of it by teatime}
  - {text: a manager’s former food taster, price: "an hour in the dialysis queue, as a stand-in"}
  - {text: a hacker who got halfway and drools, price: "the nurse’s wages, 300 ${currency}"}
  - {text: a coroner who has stopped asking, price: "a bottle, and company while it is drunk"}
  - {text: a cult that has seen the site in a vision, price: "one of the crew baptised, with a brand"}
  - {text: a bookmaker who takes bets on break-ins, price: a 2-in-6 risk that the guards hear the odds}
  - {text: an arsonist who has quoted for the site, price: "twenty litres of petrol, 150 ${currency}"}
  - {text: a teacher whose pupils’ parents work there, price: "thirty air filters, 450 ${currency}"}
  - {text: a thief who married into the firm, price: a spouse followed through lunch}
  - {text: a sign painter who did the warnings, price: "60 ${currency}, and the ladder held"}
  - {text: a blackmailer with a spare file, price: one true secret from each of the crew}
  - {text: a tattooist who does the guards, price: two hours as a practice skin}
  - {text: a scrap dealer who bought the old doors, price: "ten metres of copper, or 120 ${currency}"}
  - {text: a striker who was shot on the picket line, price: "the bullet dug out, with a roll ${speed-check}"}
  - {text: a kidnapper who studied the manager, price: a cellar minded for two hours}
  - {text: a nurse who certifies the staff as fit, price: "a clean sample, and 100 ${currency}"}
  - {text: a drone pilot who maps for the army, price: "500 ${currency}, and a face on file"}
  - {text: a beggar who used to own the site, price: "being called sir or madam, and 20 ${currency}"}
  - {text: a lawyer who settles the firm’s accidents, price: "a widow’s signature, got by this evening"}
  - {text: a printer who makes the staff passes, price: a rival’s press jammed this afternoon}
  - {text: a lip reader with binoculars, price: "15 ${currency} a sentence, about 200 ${currency} in all"}
  - {text: a switchboard operator who never hangs up, price: "a new headset, 130 ${currency}"}
  - {text: a postal sorter with a kettle, price: two hours of gluing envelopes shut again}
  - {text: a credit rater struck off for pity, price: "the crew’s ratings, lent to a poor family"}
  - {text: an obituarist who writes well in advance, price: "the crew’s life stories, for the drawer"}
  - {text: a court stenographer with ruined wrists, price: three hours of typing from dictation}
  - {text: an interpreter who is taken for furniture, price: "240 ${currency}, and a dinner with no talking"}
  - {text: a head waiter who bugs the cruets, price: "a table booked and paid for, 380 ${currency}"}
  - {text: a barber who shaves both sides of the law, price: "70 ${currency}, and a very memorable haircut"}
  - {text: a notary who keeps the carbons, price: a dead man’s hand held steady while he signs}
  - {text: a tax inspector on gardening leave, price: "the crew’s last job declared, 420 ${currency}"}
  - {text: a retired spy who is bored to tears, price: "an afternoon of dead drops, done properly"}
  - {text: a fortune teller with a research department, price: one prophecy made to come true by six}
  - {text: a process server who has never missed, price: a summons served on a cage fighter}
  - {text: a divorce photographer with a bad back, price: two hours up a tree with the long lens}
  - {text: a wedding planner who vets every guest, price: four hundred napkins folded into swans}
  - {text: a florist who delivers the apologies, price: "sixty unsold lilies, 190 ${currency}"}
  - {text: an undertaker who measures people early, price: "one funeral paid in advance, 550 ${currency}"}
  - {text: a dentist whose patients talk under gas, price: "a sound molar, for a client who needs one"}
  - {text: a masseur who is told everything, price: "160 ${currency}, and an hour face down"}
  - {text: a therapist who sells by the folder, price: fifty minutes on the crew’s childhoods}
  - {text: a hypnotist with a sideline, price: "ten minutes under, and no asking why"}
  - {text: a chauffeur whose partition does not work, price: a dent knocked out before the owner wakes}
  - {text: a butler between employers, price: a set of spoons returned without being seen}
  - {text: a nanny who has raised half the boardrooms, price: triplets minded until five}
  - {text: a dog walker with ninety front door keys, price: a lost borzoi found before supper}
  - {text: a window cleaner who reads upside down, price: "an hour on the rope, forty floors up"}
  - {text: a piano tuner who takes all day, price: an upright carried down six flights}
  - {text: a dry cleaner who goes through the pockets, price: "an unclaimed fur taken away, 210 ${currency}"}
  - {text: a shoeshiner outside the law courts, price: "every boot done twice, 40 ${currency}"}
  - {text: a cloakroom attendant with quick fingers, price: "a wallet slipped back, with a roll ${speed-check}"}
  - {text: a lift operator who stops between floors, price: "a stool, and 50 ${currency}"}
  - {text: a hotel detective with a drawer of keys, price: "a guest moved out of room 9, feet first"}
  - {text: a caddie who has heard every deal, price: "a ball moved on the quiet, at the twelfth"}
  - {text: a sauna attendant at the police club, price: an hour on the top bench without fainting}
  - {text: a tailor who cuts for hidden holsters, price: "a suit ordered, 480 ${currency} down"}
  - {text: a wig maker who knows who is hiding, price: the longest hair in the crew}
  - {text: a forger who has to see the originals, price: "a genuine passport, to take apart"}
  - {text: a fence who asks where everything came from, price: first refusal on whatever else is taken}
  - {text: a getaway driver who has lost the nerve, price: "one slow lap of the block, with kind words"}
  - {text: a safecracker gone deaf, price: "a hearing aid, 340 ${currency}"}
  - {text: a pickpocket who reads before returning, price: an hour as the one who bumps into people}
  - {text: a confidence trickster in a care home, price: "a visit from the crew, as loving heirs"}
  - {text: a police informer with two handlers, price: a small true crime to report this week}
  - {text: a bail agent who keeps tabs on everyone, price: a bail jumper fetched out of a launderette}
  - {text: a parole officer with six hundred clients, price: forty home visits signed off as done}
  - {text: a prison librarian who reads the margins, price: a dozen thrillers with their last pages in}
  - {text: a hangman made redundant by a machine, price: "each of the crew weighed, for old times’ sake"}
  - {text: a defence lawyer who sleeps in the office, price: "a retainer of 300 ${currency}, against tonight"}
  - {text: a magistrate who drinks before lunch, price: "being got home unseen, and the robe sponged"}
  - {text: a juror who has been bought eleven times, price: "260 ${currency}, the usual rate"}
  - {text: an evidence clerk with a shortfall, price: "one of the crew’s guns, to make up the count"}
  - {text: a police artist who never forgets a face, price: a sitting by each of the crew}
  - {text: a traffic warden with twenty years of notebooks, price: "the crew’s old fines paid, 270 ${currency}"}
  - {text: a hostage negotiator on the wagon, price: "500 ${currency}, or half with a roll ${charm-check}"}
  - {text: a customs officer with a full garage, price: nine crates of wigs shifted before an audit}
  - {text: a border guard who collects gossip, price: a cousin met off the bus and not asked about}
  - {text: a census taker who would not go away, price: "the long form, filled in truthfully"}
  - {text: a registrar of births and deaths, price: "a stranger married by noon, on paper"}
  - {text: a land registry clerk with a grudge, price: a neighbour’s hedge gone by morning}
  - {text: a planning officer with a new swimming pool, price: "a thick envelope, 520 ${currency}"}
  - {text: a mayor’s diary secretary, price: "a ribbon cut, by someone who looks the part"}
  - {text: a speechwriter who knows what was left out, price: "one good joke, by four o’clock"}
  - {text: a lobbyist who has lost the last client, price: "being seen at lunch with the crew, as tycoons"}
  - {text: a losing candidate with a dirt file, price: two thousand posters taken down}
  - {text: an election agent who canvasses the dead, price: thirty names copied from the cemetery}
  - {text: an embassy cook with a short-wave radio, price: "a pinch of real saffron, 230 ${currency}"}
  - {text: a defector whom nobody has debriefed, price: "three hours of listening, and notes taken"}
  - {text: a censor who keeps the cuttings, price: "one banned novel, with the ending"}
  - {text: a gossip columnist with a blank page, price: "a scandal by five, true or otherwise"}
  - {text: a paparazzo living in a van, price: a singer lured to a window}
  - {text: "a fact checker, the last in the city", price: two sources for everything the crew says}
  - {text: a pirate radio host with a tip line, price: the transmitter lugged to a new roof}
  - {text: a true crime podcaster short of a series, price: "the job told afterwards, voices disguised"}
  - {text: a ghostwriter of gangsters’ memoirs, price: a late chapter explained to the gangster}
  - {text: a newspaper librarian with no newspaper, price: "a tarpaulin over the archive, 110 ${currency}"}
  - {text: a location scout who gets in everywhere, price: "an afternoon as corpses, in the rain"}
  - {text: a documentary maker nine years over budget, price: "a camera worn on the job, by one of the crew"}
  - {text: a street photographer who files by face, price: "the crew’s own pictures bought, 170 ${currency}"}
  - {text: a satellite analyst working from a bedsit, price: "one pass of the satellite, 580 ${currency}"}
  - {text: a radio ham who logs every channel, price: an aerial put up on a steeple}
  - {text: a data broker’s work experience pupil, price: "a glowing report, and 30 ${currency}"}
  - {text: a content moderator who has seen everything, price: "an hour of the queue, taken over"}
  - {text: a retired hacker who keeps goats, price: "a fence mended, with the goats helping"}
  - {text: a phone repairer who copies first, price: "one of the crew’s phones, left overnight"}
  - {text: a spam merchant with very good lists, price: every address in the crew’s phones}
  - {text: an advert targeter with a conscience, price: "200 ${currency} to a charity, with the receipt"}
  - {text: a chatbot that was once a company lawyer, price: "a month’s hosting, 150 ${currency}"}
  - {text: "a dead fixer, running on a rented server", price: "flowers on the grave, and a photo as proof"}
  - {text: a city traffic computer that gets lonely, price: "a game of chess, honestly lost"}
  - {text: "a second-hand robot butler, never wiped", price: "a new knee joint, 220 ${currency}"}
  - {text: a games tester who maps real places for fun, price: "a boss beaten, with a roll ${speed-check}"}
  - {text: a password reseller aged eleven, price: a parent impersonated at the school}
  - {text: a ransomware gang’s customer adviser, price: a frightened dentist talked through paying}
  - {text: a cable jointer who listens on the line, price: "two hours down a hole, holding the lamp"}
  - {text: a meter reader with a master key, price: "the top twelve floors read, by the stairs"}
  - {text: a grid engineer who can tell who is up late, price: a dead swan got off a live pylon}
  - {text: a sewer worker who knows what gets flushed, price: "a shift on the rake, in borrowed waders"}
  - {text: a rat catcher with cameras on the rats, price: "a wheel of real cheese, 140 ${currency}"}
  - {text: a pigeon fancier who reads the messages, price: a neighbour’s hawk dealt with}
  - {text: a dustcart driver with a museum at home, price: "the full tour, and an entry in the book"}
  - {text: a shredder operator who likes jigsaws, price: four hours of matching strips}
  - {text: a photocopier engineer who keeps the drums, price: "a cartridge of real toner, 260 ${currency}"}
  - {text: a vending machine filler whom nobody sees, price: a hundredweight of coins taken to the bank}
  - {text: a plant waterer with a pass for everywhere, price: a home for a two-metre cactus}
  - {text: a carpet fitter who looks underneath, price: "a rolled carpet dumped, and not unrolled"}
  - {text: a glazier who follows the shootings, price: "a street of shop windows, broken by dusk"}
  - {text: a scaffolder who sees in at every floor, price: "a lorry unloaded, with a roll ${force-check}"}
  - {text: a crane driver who has not come down in years, price: "hot soup, carried up sixty metres"}
  - {text: a demolition surveyor who plans ahead, price: a squatter coaxed out before the noon blast}
  - {text: a removals porter who has shifted everybody, price: a safe walked up to a ninth-floor flat}
  - {text: an estate agent who copies every key, price: a damp flat praised in front of a buyer}
  - {text: a landlady who steams and listens, price: "a month’s rent on the box room, 360 ${currency}"}
  - {text: a caretaker with a wall of monitors, price: a boiler kicked in the right place}
  - {text: a housebound neighbour with a police scanner, price: "the week’s shopping, carried up"}
  - {text: a grandmother who is owed by everyone, price: "lunch eaten, all five courses"}
  - {text: a matchmaker who checks the finances, price: one of the crew sent on a date at six}
  - {text: a midwife who knows whose is whose, price: "a lift across town, through every red light"}
  - {text: a genealogist who hunts for heirs, price: a cheek swab from each of the crew}
  - {text: a professional mourner with sharp ears, price: an hour of wailing at a moneylender’s grave}
  - {text: a gravedigger who lets out the spare room, price: "six feet dug, in clay"}
  - {text: a medium who bugs the bereaved, price: "an hour in the cabinet, knocking"}
  - {text: a nun who used to run guns, price: one weapon handed in for good}
  - {text: an imam who settles the district’s quarrels, price: an apology to someone the crew has wronged}
  - {text: a rabbi who plays poker with the police, price: "a seat at the table, 250 ${currency} to lose"}
  - {text: a monk who begs at every back door, price: "the crew’s dinner, and their shoes"}
  - {text: a doorstep missionary who takes notes, price: "a whole tract heard out, with questions"}
  - {text: a soup kitchen cook who knows who fell, price: "a sack of onions, peeled"}
  - {text: a charity collector with a list of the guilty, price: "a standing order for 25 ${currency} a month"}
  - {text: a night school teacher of lockpicking, price: "a term’s fees, 310 ${currency}"}
  - {text: a professor of crime who has never seen any, price: "a questionnaire, and a go with the gun"}
  - {text: a student writing a thesis on the site, price: forty footnotes checked by teatime}
  - {text: a local historian whom everyone avoids, price: "both volumes bought, 95 ${currency}"}
  - {text: a model maker who works from life, price: "six hundred tiny railings, painted"}
  - {text: an urban explorer with a broken pelvis, price: a camera fetched from the foot of a shaft}
  - {text: a graffiti writer who has been everywhere, price: "a tag left inside the site, with a photo"}
  - {text: a roof runner who carries sealed letters, price: "a race won, with a roll ${speed-check}"}
  - {text: a tour guide who does the murder walk, price: "three leaps out of an alley, in a cape"}
  - {text: a busker who has the pitch by the bank, price: a rival accordion silenced}
  - {text: a living statue whom people talk beside, price: "an hour on the plinth, painted silver"}
  - {text: a children’s entertainer to the underworld, price: "the back half of a horse, at three o’clock"}
  - {text: a drag queen who knows everybody’s husband, price: "a front table filled, 180 ${currency}"}
  - {text: a lounge singer with a jealous admirer, price: "a walk home, past the admirer’s car"}
  - {text: a croupier who hears the losers out, price: "300 ${currency}, lost at the right table"}
  - {text: a bouncer with a book of the barred, price: "an hour on the door, on cup final day"}
  - {text: a boxer who is paid to fall over, price: "three rounds’ sparring (start ${little-health} down)"}
  - {text: a wrestling promoter with friends all over, price: "a bout lost, in a mask, this afternoon"}
  - {text: a jockey who rides for the syndicates, price: a stand-in at the drugs test}
  - {text: a personal trainer to the nervous rich, price: "a year’s membership, 440 ${currency}"}
  - {text: a shooting instructor who trains the guards, price: "two hundred rounds bought, 290 ${currency}"}
  - {text: a gunsmith who asks what each is for, price: an untested pistol carried on the job}
  - {text: an armour dealer who follows up on customers, price: "a vest tried out, from ten paces"}
  - {text: a mercenary waiting for a visa, price: a sponsor’s name and address on the form}
  - {text: a quartermaster who supplies all sides, price: eighty left boots taken off the books}
  - {text: a deserter from army intelligence, price: "civilian clothes, off somebody’s back"}
  - {text: a bomb disposal officer with the shakes, price: "one wire cut, on a job this afternoon"}
  - {text: a bodyguard whose client died of old age, price: "one of the crew guarded all day, closely"}
  - {text: an assassin who over-researches, price: "a door knocked on at four, and a step back"}
  - {text: a poisoner turned caterer, price: a tray of canapés tasted}
  - {text: a kidnap insurer’s bag carrier, price: "a ransom left in a locker, all there"}
  - {text: a hostage who was never asked for back, price: "a call home, made on the hostage’s behalf"}
  - {text: a witness on a fourth new identity, price: "a fifth, at 560 ${currency}"}
  - {text: a gang boss’s mother, price: a word with her son about visiting}
  - {text: a syndicate bookkeeper with an ulcer, price: "a hole of 470 ${currency} filled by Friday"}
  - {text: a protection racketeer who knows the patch, price: "60 ${currency} a week, from now on"}
  - {text: a numbers runner who calls at every door, price: a bag of slips run past a police cordon}
  - {text: a money launderer with nine nail bars, price: a bank account lent for a week}
  - {text: a smuggler who pays off the same people, price: a tortoise taken through a checkpoint}
  - {text: a people finder who would like to be lost, price: "a drowning witnessed, and sworn to"}
  - {text: an alibi agency’s longest-serving aunt, price: an afternoon as somebody’s old school friends}
  - {text: a lookout who has outgrown the gang, price: "a first grown-up job, and a reference"}
  - {text: a child who sells what the other children see, price: "sweets for thirty, 45 ${currency}"}
  - {text: "a fixer’s former partner, keeping score", price: the name of whoever found the crew this job}
  - {text: a crew that turned this job down, price: "a round of drinks, and being laughed at"}
  - {text: the sole survivor of a job like this one, price: a promise to ring when the crew is out}
  - {text: an information broker holding a closing sale, price: "330 ${currency}, with a filing cabinet thrown in"}
  - {text: a rumour wholesaler who sells by weight, price: "75 ${currency}, and three hours of sifting"}
  - {text: a mole who forgets which side is paying, price: a 2-in-6 risk of a report to the site}
  - {text: a private eye who is following the crew, price: "a day’s movements, written up to save trouble"}
  - {text: a stalker with excellent records, price: a restraining order lost from the court file}
  - {text: a conspiracy theorist who is right this once, price: all phones left in a fridge until dusk}
  - {text: a whistleblower whom nobody rang back, price: a dossier put into a minister’s own hand}
  - {text: a serial complainant with nine box files, price: the crew’s signatures on every petition}
  - {text: a small shareholder who reads everything, price: a question shouted at an annual meeting}
  - {text: a short seller who scents bad news, price: an hour’s notice before the crew goes in}
  - {text: a bank teller who notices things, price: "a till made up before closing, 190 ${currency}"}
  - {text: a liquidator who circles early, price: "a bid for 900 office chairs, to start things"}
  - {text: an actuary who has the site down as doomed, price: "a life policy on the hacker, 120 ${currency}"}
  - {text: a loss adjuster who believes nobody, price: a limping claimant made to run}
  - {text: a headhunter who has rung all the staff, price: one of the crew put up for an interview}
  - {text: a redundancy consultant who cannot sleep, price: "six strangers told the news, kindly"}
  - {text: a payroll clerk at a staffing agency, price: a ghost employee played for one roll call}
  - {text: a management guru’s slide maker, price: ninety slides sat through}
  - {text: a mystery shopper who has gone too deep, price: "being called by a real name, once found out"}
  - {text: an industrial spy on parental leave, price: "a baby got to sleep, with a roll ${charm-check}"}
  - {text: a patent clerk who sees what is coming, price: a perpetual motion machine returned in person}
  - {text: a security consultant whose advice was ignored, price: "a note left at the site, saying so"}
  - {text: a penetration tester still awaiting payment, price: "a copy of the crew’s plan, to bill as research"}
  - {text: a camera watcher paid by the incident, price: a scuffle staged under camera 212}
  - {text: a lie detector operator who takes requests, price: "five questions answered, wired up"}
  - {text: a vetting officer with a drinks trolley, price: "the crew’s known associates, listed"}
  - {text: a guard dog trainer with eight fingers, price: ten minutes in the padded suit}
  - {text: a uniform supplier who knows every size, price: "a gross of misspelt caps, 160 ${currency}"}
  - {text: a key cutter who always cuts two, price: a copy of the key to the crew’s hideout}
  - {text: a night bus driver with regulars, price: the back seat cleared of the other regulars}
  - {text: a ferry pilot who carries no lights, price: "twenty minutes of bailing, each way"}
  - {text: a rickshaw puller with a long memory, price: "being pulled home, for once, by the crew"}
  - {text: a tow truck driver who reads the satnavs, price: "the crew’s vehicle, lent until dusk"}
  - {text: a valet who goes through the gloveboxes, price: a sports car got out of a canal}
  - {text: a toll collector who writes down every plate, price: "an hour in the booth, breathing the fumes"}
  - {text: a left-luggage clerk with a hatpin, price: a ticking trunk claimed and taken away}
  - {text: a travel agent who does sudden departures, price: "open tickets for the whole crew, 590 ${currency}"}
  - {text: a docker who knows what is really in the boxes, price: "one container left unwatched, by a distraction"}
  - {text: a freight forwarder with two sets of labels, price: "a crate signed for, in a name that is wanted"}
  - {text: a delivery drone that has gone feral, price: "a full charge, and the tracker prised off"}
  - {text: a milk float driver who is up before anyone, price: the empties collected from a gang’s doorstep}
  - {text: a noodle cook who feeds both shifts, price: "the washing-up, back to Tuesday’s"}
  - {text: a tea seller who goes from desk to desk, price: "a new urn, 170 ${currency}"}
  - {text: a butcher who lends out the cold room, price: "a side of something carried in, unexamined"}
  - {text: a fishmonger with cousins in every trade, price: a job in the crew for the slowest cousin}
  - {text: a wine merchant who knows who is celebrating, price: "a case of the undrinkable, 280 ${currency}"}
  - {text: a moonshiner who delivers after dark, price: "a glass of the new batch (start ${little-health} down)"}
  - {text: a food inspector with a long blackmail list, price: a mouse let loose in a rival’s favourite café}
  - {text: a pharmacist who can read a life from a label, price: a blank prescription pad}
  - {text: a paramedic who hears last words, price: "a stretcher’s other end, for two calls"}
  - {text: a blood courier who reads the labels, price: "a bag of a rare group, 370 ${currency}"}
  - {text: an organ broker with a waiting list, price: "an option on a kidney, to be taken up later"}
  - {text: a plastic surgeon who keeps the old faces, price: the right to copy one of the crew’s noses}
  - {text: an optician who backs up customers’ eyes, price: a week of adverts in someone’s left eye}
  - {text: a limb repossessor with a van full, price: a leg chased down and brought back}
  - {text: a vet who does bullet wounds, price: a mastiff held for an injection}
  - {text: a drug trial regular who meets all sorts, price: "today’s pill, swallowed by someone else"}
  - {text: a rehab counsellor with famous clients, price: a singer talked down from a wardrobe}
  - {text: a ward orderly who sits with the dying, price: "a night off, covered next week"}
  - {text: a pathologist who likes a chat while working, price: "lunch fetched, and eaten in there"}
  - {text: a sleep researcher who records the talkers, price: "two hours asleep, wired up and taped"}
  - {text: a care home resident who once ran the police, price: "an outing to the dogs, and back by six"}
  - {text: a retired judge who is writing everything down, price: "a manuscript lodged abroad, 210 ${currency}"}
  - {text: a disinherited heir with the family albums, price: a portrait got back from the pawnshop}
  - {text: a bankrupt who was at school with everybody, price: "a club subscription renewed, 540 ${currency}"}
  - {text: a society hostess down to one room, price: "the crew as footmen, for one tea party"}
  - {text: a tycoon’s discarded clone, price: "a birthday party, with a cake"}
  - {text: an art valuer who has been in every strongroom, price: a fake admired loudly at an auction}
  - {text: an auctioneer’s spotter who knows who is broke, price: "a bid run up to 400 ${currency}, and the risk"}
  - {text: a rare book dealer who stocks stolen diaries, price: "350 ${currency}, and clean hands"}
  - {text: a stamp collector who buys whole mailbags, price: "one envelope from inside the site, franked"}
  - {text: a crossword setter who used to break codes, price: "seven across, with a roll ${wits-check}"}
  - {text: a chess hustler who plays the night shift, price: "five games at 30 ${currency} each"}
  - {text: a quiz champion who cannot forget anything, price: a team made up for tonight’s early round}
  - {text: a train spotter who notes down everything else, price: "a flask filled, and an hour on the bridge"}
  - {text: a birdwatcher whose hide faces the wrong way, price: a nest guarded from an egg thief until dusk}
  - {text: an astronomer with no stars left to watch, price: one advertising blimp switched off}
  - {text: a beekeeper who rents roofs all over town, price: a swarm fetched out of a cash machine}
  - {text: an allotment holder who buries things for people, price: "two rows dug, and nothing noticed"}
  - {text: an angler who fishes below the police bridge, price: help with landing something in a raincoat}
  - {text: a mudlark with a shed full of phones, price: "a sack of dry rice, 65 ${currency}"}
  - {text: a flood warden who has a list of everybody, price: fifty sandbags filled}
  - {text: a firefighter who sells the salvage, price: "a scorched sofa bought, 130 ${currency}"}
  - {text: a lost property clerk of forty years’ standing, price: a false leg reunited with the owner}
  - {text: a public letter writer outside the post office, price: "a ream of real paper, 85 ${currency}"}
  - {text: a queue stander who hears everyone’s business, price: "a place held for four hours, in sleet"}
  - {text: a lavatory attendant at the stock exchange, price: "a note in the saucer, 100 ${currency}"}
  - {text: a laundry worker who can read a stain, price: an hour at the mangle}
  - {text: a cobbler who knows where people have been, price: "the crew’s best boots, left as a pledge"}
  - {text: a watch mender who is trusted with heirlooms, price: "a tiny screw found, somewhere on the floor"}
  - {text: a seamstress who sews in the trackers, price: "one worn on the job, to test the range"}
  - {text: a market porter with a bad hip, price: a barrow pushed until the market shuts}
  - {text: a water seller who is let in anywhere, price: a standpipe won back from a gang}
  - {text: a battery swapper who copies what is plugged in, price: "the deck charged there, for a full hour"}
  - {text: a coffin hotel clerk with thin walls, price: "capsule 40 opened, and dealt with"}
  - {text: a squatters’ committee with an intelligence wing, price: "a four-hour meeting, and a vote"}
  - {text: an anarchist who keeps immaculate files, price: "a tenth of the pay, for the bail fund"}
  - {text: an old revolutionary under house arrest, price: the ankle tag worn for an afternoon}
  - {text: a riot organiser who hires by the hour, price: the crew in the front row on Saturday}
  - {text: a strike breaker with no friends left, price: "a birthday drink, in a union pub"}
  - {text: a protester camped outside since the spring, price: the tent minded during one hot bath}
  - {text: a vigilante who keeps a wall of string, price: a promise to leave one guard tied up for later}
  - {text: a bounty hunter having a slow month, price: "one of the crew handed in, and bailed by six"}
  - {text: a refugee who was a chief of police, price: "a letter of support, on good notepaper"}
  - {text: a cartographer who draws what is really there, price: "one street paced out, in a gang’s territory"}
  - {text: a telephone pollster who asks one extra question, price: "twenty surveys completed, in twenty voices"}
  - {text: a wrong number who has been taking messages, price: "six years of them, passed on at last"}
  - {text: a twin who gets the other one’s post, price: the other one kept busy for the afternoon}
  - {text: a parrot from a fixer’s back office, price: "a bag of cashews, and two hours’ patience"}
  - {text: an amnesiac with very thorough tattoos, price: "a mirror held, and a name suggested"}
  - {text: a coma patient who heard every visitor, price: "the will changed back, by this evening"}
  - {text: a voice actor who does ransom calls, price: "a scream, recorded in twelve takes"}
  - {text: a sign language teacher who watches the news, price: the whole deal done without a word spoken}
  - {text: a handwriting expert who keeps samples, price: "a page from each of the crew, signed"}
  - {text: a perfumer who can tell who has met whom, price: "a shirt from each of the crew, unwashed"}
  - {text: a taxidermist to the criminal classes, price: "a bear delivered, by public transport"}
  - {text: a portrait painter whose sitters ramble, price: "a tube of real blue, 200 ${currency}"}
  - {text: a feng shui adviser who is shown every room, price: "the crew’s start put back by 2 turns, for luck"}
  - {text: an exorcist who checks the wiring first, price: a bed held down for half an hour}
  - {text: a lottery winner who buys secrets for fun, price: one that the winner has not heard before}
  - {text: a hermit who lives in a phone mast, price: "a month’s tins, hauled up on a rope"}
  - {text: a voice on a payphone that rings at noon, price: "250 ${currency}, taped under the shelf"}
  - {text: an anonymous account that is never wrong, price: "one question answered truly, at a later date"}
  - {text: "a guard’s teenager, grounded and furious", price: a ladder at the bedroom window by eight}
  - {text: "a guard’s mother, who is rung every night", price: a promise that her child will not be touched}
  - {text: an applicant who has failed six interviews, price: "a mock interview, and a job offer at the end"}
  - {text: a night worker’s lodger, price: "a deposit on anywhere else, 390 ${currency}"}
  - {text: a pen friend of half the city’s prisoners, price: "three hundred stamps, 150 ${currency}"}
  - {text: a police cadet with homework on the site, price: "an arrest to practise, handcuffs and all"}
  - {text: a desk sergeant a week from the pension, price: a promise of no paperwork before Friday}
  - {text: "an internal affairs officer, eating alone", price: "a bribe offered to a colleague, on tape"}
  - {text: a gambler who takes secrets as stakes, price: "a cut of the cards, for 600 ${currency} or nothing"}
  - {text: a drunk who was somebody until last year, price: a 1-in-6 risk that the whole bar hears}
  - {text: a rival bidder for the crew’s services, price: the next job done at half price}
  - {text: a night porter at the fixers’ favourite hotel, price: a trunk got downstairs before the maid comes}
  - {text: a stranger who already knows the crew’s names, price: nothing yet}

job/exploit:
  - a leaked factory password, for 800 ${currency}
  - a forged update notice, for 650 ${currency}
  - a dead engineer’s login, for 900 ${currency} and flowers
  - a police back door, for 1,500 ${currency}
  - a key cut from a hacker’s skull, for 300 ${currency}
  - a recalled test dongle, for 700 ${currency}
  - a worm with one careful owner, for 550 ${currency}
  - a stolen warranty key, for a tenth of the pay
  - an unread bug report, for 400 ${currency}
  - a poisoned invoice, for 600 ${currency}
  - an army surplus icebreaker, for 1,200 ${currency}
  - a hostage’s passphrase, for 350 ${currency}
  - a tax inspector’s token, for 1,000 ${currency} a night
  - a leap year glitch, for 450 ${currency}
  - a syndicate’s skeleton key, for a favour on demand
  - a war crime’s leftover virus, for 500 ${currency}
  - a manager’s cloned thumb, for 750 ${currency}
  - a ransom gang’s free sample, for the crew’s names
  - a coroner’s override, for 850 ${currency}
  - a bailiff’s entry warrant, for 600 ${currency}
  - a sacked coder’s parting gift, for 400 ${currency}
  - an embassy’s spare implant, for 1,100 ${currency}
  - a prison-made logic bomb, for 500 ${currency} in stamps
  - a fire brigade master code, for 950 ${currency}
  - a counterfeit licence server, for 700 ${currency}
  - a sleepwalker’s recorded login, for 450 ${currency}
  - a loan shark’s lockout tool, for 200 ${currency} a week
  - a chip that must be worn inside, for ${little-health} tonight
  - an AI’s unsolicited gift, for a price to be named
  - a cult’s sacred overflow, for 300 ${currency} and a vow
  - a maker’s debug cable, for 550 ${currency}
  - an expired root certificate, for 400 ${currency}
  - a repair manual’s last page, for 250 ${currency}
  - a school science project, for a new bicycle
  - a spy’s hollow tooth, for 1,300 ${currency}
  - a jukebox virus, for 350 ${currency} in coins
  - a wiretap order, name left blank, for 900 ${currency}
  - a pacemaker’s pairing code, for 500 ${currency}
  - a voting machine patch, for 1,000 ${currency}
  - a lift engineer’s fob, for 450 ${currency}
  - a font that crashes things, for 600 ${currency}
  - a cheat code left in, for 200 ${currency}
  - a cereal box whistle, for 150 ${currency}
  - a founder’s first password, for 1,200 ${currency}
  - a satellite’s dying command, for 1,400 ${currency}
  - a tattooed private key, for the wearer’s bail
  - a zero-day won at cards, for 1,100 ${currency}
  - a forged recall order, for 700 ${currency}
  - an auditor’s guest account, for 650 ${currency}
  - a bank’s fire drill script, for 850 ${currency}
  - a monk’s hand-copied rootkit, for a day’s fast
  - a widow’s box of floppies, for an afternoon’s tea
  - a rival crew’s spare, for a share of the credit
  - a professor’s proof, for a citation and 300 ${currency}
  - a prototype quantum pick, for 1,500 ${currency}
  - a customs inspection mode, for 800 ${currency}
  - a toy robot’s firmware, for 250 ${currency}
  - a captured police drone’s key, for 950 ${currency}
  - a wedding video with a payload, for 400 ${currency}
  - a smuggled navy cipher, for 1,350 ${currency}
  - an intern’s unrevoked token, for a reference
  - a clock set to 1970, for 300 ${currency}
  - a name too long for the form, for 350 ${currency}
  - a sales demo unlock, for an hour’s sales pitch
  - a cracked insurer’s probe, for 750 ${currency}
  - a chain letter with teeth, for ten friends’ numbers
  - a bootleg of a famous hack, for 500 ${currency}
  - a dying hacker’s last work, for the funeral costs
  - a union’s strike switch, for a year’s dues
  - a gambler’s timing rig, for double or nothing
  - a stalker’s toolkit, for an address
  - a censor’s blanking code, for 900 ${currency}
  - a meter fiddler’s magnet, for 150 ${currency}
  - a judge’s signing ring, for 1,250 ${currency}
  - an ambulance priority tone, for 600 ${currency}
  - a self-deleting lockpick, for 700 ${currency}
  - a museum’s antique virus, for a donation
  - a pirate radio test signal, for a night as lookout
  - a director’s voice, spliced, for 800 ${currency}
  - a jar with an admin’s eye, for 1,000 ${currency}
  - a helpline’s reset script, for 300 ${currency}
  - a bounty hunter’s tracer, for a friend’s hideout
  - a botnet of fridges, for 100 ${currency} a minute
  - a carrier pigeon’s lost chip, for 450 ${currency}
  - a weather alert spoofer, for 550 ${currency}
  - a barcode that means yes, for 650 ${currency}
  - a knitted copy of a key, for 200 ${currency} and wool
  - a mole’s dead drop, for the mole’s passage out
  - a typo in the standard, for 1,150 ${currency}
  - a cloned service van beacon, for 750 ${currency}
  - a child lock bypass, for a child’s homework done
  - an advert no filter stops, for 500 ${currency}
  - a liquidator’s seizure code, for 850 ${currency}
  - a lab rat’s trained implant, for the rat’s keep
  - a worm that sings, for 250 ${currency} and earplugs
  - a patch run backwards, for 600 ${currency}
  - a general’s lost lanyard, for 1,400 ${currency}
  - a wrongly issued licence, for 400 ${currency}
  - an unlabelled black cartridge, for a gun in trade
  - a divorce lawyer’s snooper, for 700 ${currency}
  - a fixer’s house special, for the next job free
  - a contest’s winning entry, for 1,050 ${currency}
  - a contest’s banned entry, for a judge’s tyres
  - a power surge in a tin, for 350 ${currency}
  - a rented hour of a war AI, for 1,500 ${currency}
  - a janitor daemon’s disguise, for 550 ${currency}
  - a hash cracked over nine years, for 900 ${currency}
  - a smart bulb’s stolen trust, for 300 ${currency}
  - a diplomat’s immunity flag, for 1,300 ${currency}
  - an undertaker’s account closer, for 650 ${currency}
  - a memory stick from a drain, for 100 ${currency}
  - a key sewn into a racehorse, for the vet’s bill
  - a hymn with a buffer overrun, for a pew mended
  - a pawned icepick, for the ticket and 450 ${currency}
  - a stockbroker’s queue jumper, for 1,200 ${currency}
  - a reporter’s burner kit, for the story first
  - a vendor’s golden image, for 1,000 ${currency}
  - a kidnapped update server, for 800 ${currency}
  - a paradox for guard programs, for 500 ${currency}
  - an open-source crowbar, for a bug fixed in return
  - a street kid’s lucky packet, for a month of dinners
  - a wrecked cab’s handshake, for 350 ${currency}
  - a film prop that really works, for 750 ${currency}
  - a vet’s chip reader, rewired, for 250 ${currency}
  - a police informer’s login, for a name to give them
  - a defector’s dowry, for a bed and no questions
  - a photo of a whiteboard, for 400 ${currency}
  - a keyboard’s recorded clatter, for 550 ${currency}
  - a dormant state implant, for a report to the state
  - a licence audit demand, for 600 ${currency}
  - a perfect random guess, for 50 ${currency} and faith
  - a squatter’s rights script, for a sofa for a week
  - a hospital’s crash override, for a pint of blood
  - a shareholder’s proxy key, for 950 ${currency}
  - a prepaid denial of service, for 450 ${currency}
  - a clone’s matching brainwave, for a day out
  - an arms fair giveaway, for a place on a watch list
  - a burnt deck’s last session, for 700 ${currency}
  - a lawful intercept box, for 1,450 ${currency}
  - a sabotaged compiler, for 1,100 ${currency}
  - a grandmother’s punch cards, for a weekly visit
  - an emoji nobody tested, for 200 ${currency}
  - a repo firm’s wake-up call, for a car fetched back
  - a terrorist’s unused trigger, for no questions
  - a cosmic ray gun, home-made, for 850 ${currency}
  - a blackmailed tester’s notes, for the negatives
  - a virus in a birthday card, for 300 ${currency}
  - a reformed hacker’s relapse, for a lie to a spouse
  - a subscription to Burglr, for 90 ${currency} a month
  - a prison governor’s keycode, for a cake taken in
  - a shipwreck’s crypto module, for 1,250 ${currency}
  - an installer’s unchanged PIN, for 150 ${currency}
  - a cartel’s customs pass, for a suitcase carried
  - a medium’s list of dead logins, for 500 ${currency}
  - a tournament aimbot, retrained, for 650 ${currency}
  - a dream taped off a sysadmin, for 900 ${currency}
  - a ministry’s shutdown order, for 1,350 ${currency}
  - an accessibility shortcut, for a ramp built
  - a honeypot turned inside out, for 800 ${currency}
  - a twin of the device itself, for 1,200 ${currency}
  - a free trial of a cyberweapon, for a real address
  - a watermarked spy tool, for 400 ${currency} and the risk
  - a scavenger’s bag of fuses, for the crew’s boots
  - a race condition, bottled, for 750 ${currency}
  - an ice designer’s apology, for a message delivered
  - a lease on a stolen identity, for 600 ${currency}
  - a mercenary’s field jammer, for a box of rounds
  - a timeshare in a rootkit, for 350 ${currency}
  - a runaway program’s help, for a lift in the deck
  - an auction’s unsold lot 13, for 550 ${currency}

job/prize:
  - title: The Other Books
    text: A junior partner wants the real accounts from ${site}. The auditors come at nine, and the false set has the junior partner’s name on every page.
    objective: the real accounts
    device: Ledger server
    does: holds both sets of accounts
    finish: Copy both sets, which takes 2 turns. The server then prints a receipt for the copy, slowly, naming the deck, in whichever room has the most people in it.
    tags: [data]
  - title: Nine Missing Minutes
    text: A widow wants the footage of her husband’s accident at ${site}. The firm says he was on a break at the time. The recording is overwritten at dawn.
    objective: the accident footage
    device: Video archive
    does: holds ninety days of camera footage
    finish: Pull the original cartridge, since a copy is no use in court. Every monitor on the site goes blue. The footage shows a director pushing him.
    tags: [data]
  - title: Bad Blood
    text: A clinic’s night porter wants the list of who was given the tainted batch. ${owner} has moved it to ${site}, and is waiting for the problem to solve itself.
    objective: the patient list
    device: Claims register
    does: holds 900 names and how long each has
    finish: Copy the list, which takes 2 turns. The crew’s hacker is on it. Finding the page that names the cure takes 2 more turns, and alerts security.
    tags: [data]
  - title: Do Not Hire
    text: A welder who once asked about overtime has had no work for six years. She wants the blacklist kept at ${site} before it goes out to every other employer tomorrow.
    objective: the blacklist
    device: Personnel archive
    does: holds the blacklist and its informants
    finish: Copy the list and wipe it, a turn for each. Opening it suspends every badge on the site, so no pass opens an electronic lock, even for the guards.
    turns: 2
    tags: [data]
  - title: Where There’s a Will
    text: The founder of ${owner} will not last the night. A nephew wants the latest will out of ${site}, as he did much better in the one before.
    objective: the founder’s last will
    device: Notary terminal
    does: holds the signed will and its seal
    finish: Move the will onto a drive; it cannot be copied or erased. The other heirs are notified at once, and a niece is outside in 4 turns, offering 3,000 ${currency}.
    turns: 1
    tags: [data]
  - title: Safe to Drink
    text: A school nurse wants the true results of the water tests at ${site}. The inquiry closes tomorrow, and her pupils’ teeth have started to glow.
    objective: the water test results
    device: Sample logger
    does: holds five years of unedited readings
    finish: Copy the readings and take the logger’s chilled jar, which proves them. In 6 turns it warms up and fumes, alerting the site.
    turns: 1
    tags: [data]
  - title: Advance Copy
    text: A bookmaker wants the result of Sunday’s election, which ${owner} is storing at ${site}. Betting closes at breakfast.
    objective: the election result
    device: Escrow server
    does: holds Sunday’s result, already certified
    finish: Read the figures and put back the seal, which takes 2 turns. If the guards can show that anyone was in this room, a different winner will be chosen.
    tags: [data]
  - title: Last Words
    text: A mother wants her son’s final call, which ${owner} holds at ${site} as a trade secret. He was locked in when he made it. It is purged at dawn.
    objective: the final call
    device: Call archive
    does: holds every call made from company phones
    finish: Play it through to copy it, which takes 3 turns, aloud. He names the director who locked the door.
    tags: [data]
  - title: Deposit
    text: A courier wants her spine back. It is held at ${site} against a loan and goes to auction at noon. The one she was lent stops working at the same time.
    objective: the courier’s spine
    device: Cold locker
    does: releases pledged goods from cold storage
    finish: Pack the spine (${thug-stats}) in the locker’s ice, which lasts 8 turns. Warm, it goes looking for a host, starting with whoever carries it.
    turns: 1
    tags: [thing]
  - title: Grandmother
    text: A family wants its grandmother’s ashes, seized by ${owner} over an unpaid bill and shelved at ${site}. The ship for the old country sails at six.
    objective: the urn
    device: Seizure cage
    does: opens the cage of seized goods
    finish: There are three urns and the labels have fallen off. Take them all, or spend 2 turns on the cage’s dockets. None of the lids fits well.
    tags: [thing]
  - title: The Black Box
    text: A ferry sank with 300 aboard, and ${owner} has its recorder at ${site}. The only survivor wants it before the inquiry blames her tomorrow.
    objective: the ferry’s recorder
    device: Salvage tank
    does: drains the tank and frees the recorder
    finish: Lift it out of the brine. Once dry it sends a distress call, and Heat falls by 1 each turn until it is dunked. The tank’s bucket leaks.
    tags: [thing]
  - title: Exhibit A
    text: A councillor wants a pistol out of ${site}, where ${owner} has kept it for years to ensure good planning decisions. Tomorrow she means to vote no.
    objective: the councillor’s pistol
    device: Deposit drawer
    does: opens one numbered drawer at a time
    finish: Take the pistol without smudging the prints, which she wants to see. The drawer will not close empty, and starts to beep in 2 turns unless something as heavy goes back in.
    turns: 1
    tags: [thing]
  - title: Trophy
    text: A boxer wants the jaw that a director of ${owner} won from him and keeps at ${site}. His daughter marries tomorrow, and he would like to give a speech.
    objective: the boxer’s jaw
    device: Display case
    does: lifts the glass and stills the scales
    finish: Pick his from a shelf of nine, with a roll ${wits-check}, or take them all. The other eight owners will hear of it, and so will the director.
    tags: [thing]
  - title: Payday
    text: The staff of ${owner} have gone unpaid since spring. Their steward wants the cash box from ${site} before the directors fly out with it at dawn.
    objective: the directors’ cash box
    device: Floor safe
    does: draws the bolts on a safe in the floor
    finish: Lift out the box, which weighs 40 kg and bursts with dye if dropped. Any employee who sees it will want their share there and then.
    tags: [thing]
  - title: Quality Control
    text: A taster has been kept at ${site} for a year, trying the directors’ meals for poison. Her husband wants her out, as he knows what is in tomorrow’s lunch.
    objective: the food taster
    device: Retention lock
    does: opens a cell and releases an ankle tag
    finish: Walk her out. She has ${little-health} and collapses after 6 turns without her daily antidote, one of forty pills by her bed. Roll ${wits-check} to pick it.
    turns: 1
    tags: [person]
  - title: Cold Storage
    text: A daughter wants her father, frozen and stored at ${site} by a firm that has since gone bust. The power to his tank is cut off at six.
    objective: the frozen father
    device: Cryo tank
    does: thaws and releases one sleeper
    finish: Thaw him for 3 turns, or wheel out a 200 kg tank. Awake, he is loud, naked and sure that he still owns the firm.
    tags: [person]
  - title: The Spare
    text: A director of ${owner} keeps a clone at ${site}, for parts. The nurse who taught it to read wants it out before the director’s operation tomorrow.
    objective: the director’s clone
    device: Life support pod
    does: wakes the clone and opens the lid
    finish: Lead the clone out. It has never worn shoes and stops to read every sign. Guards take it for the director until it speaks.
    tags: [person]
  - title: Hostile Witness
    text: A defence lawyer wants the only witness to a shooting, who is a guest of ${owner} at ${site} until the trial is over. It ends tomorrow.
    objective: the witness
    device: Guest suite lock
    does: opens a comfortable cell
    finish: Persuade the witness to leave, with a roll ${charm-check} or 500 ${currency}. He has never eaten so well, and will shout for the guards if the escape looks like hard work.
    tags: [person]
  - title: Surety
    text: A gang left its leader’s son at ${site} as a pledge of peace with ${owner}. It means to break the peace at dawn. His nurse thinks someone should fetch him.
    objective: the hostage
    device: Nursery lock
    does: opens a cell with a mural in it
    finish: Lead him out. He has been taught to scream at strangers, and does so every third turn unless someone rolls ${charm-check}.
    tags: [person]
  - title: Remote Disconnection
    text: A tenants’ committee wants the machine at ${site} that locks people out of their flats. Rent falls due at dawn, and three hundred doors are on the list.
    objective: the eviction engine
    device: Lockout controller
    does: controls the front doors of 300 flats
    finish: Set every door to open, then burn out the controller, which takes 2 turns. The smoke gets under the door a turn later, and alerts the site.
    tags: [machine]
  - title: Peace and Quiet
    text: The neighbours have clubbed together to silence a coin-mining rig hidden at ${site}. It has run for two years, and a second one is being wired to it tomorrow.
    objective: the mining rig
    device: Rig governor
    does: sets the rig’s speed and cooling
    finish: Stop the fans and let it cook for 3 turns. When it dies the site is silent for the first time in years, and all sneaking is at -1.
    tags: [machine]
  - title: Nanny
    text: A grown heir wants the robot that raised him, now in store at ${site}. It is to be wiped and sold in the morning as a car park attendant.
    objective: the nursery robot
    device: Charging cradle
    does: wakes the robot and undoes its clamps
    finish: Walk it out. It will not allow running, fibs or weapons, and stops for a turn to tend anyone who is hurt, on either side, restoring ${much-health}.
    tags: [machine]
  - title: Night Nurse
    text: A machine at ${site} decides which of the firm’s pensioners to stop paying for. A porter wants it broken before it does the winter list at six.
    objective: the triage engine
    device: Benefits engine
    does: ranks 4,000 pensioners by cost
    finish: Feed it the directors’ own medical files, from the drawer beneath, which takes 3 turns. It cancels their implants at once, and two bodyguards (${contractor-stats}) arrive 4 turns later.
    tags: [machine]
  - title: Signed in Absence
    text: The chairman of ${owner} died in May, and a machine at ${site} has signed for him since. His secretary wants it to sign her pension before he is found tomorrow.
    objective: the signing machine
    device: Autopen
    does: signs anything in the chairman’s hand
    finish: Feed in her papers, from the bottom of its tray, which takes 2 turns and sounds like a sewing machine. The ink smears if folded in the next 3 turns. There is enough left for one more document.
    tags: [machine]
