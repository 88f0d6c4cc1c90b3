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
  - The heating goes off in ${secure_room}, so that bodies will show on the guards’ visors.
  - ${staffer} is sent to ${public_room} with an air horn and a month’s pay at stake.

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
  - {text: Old fuel hatch, cost: "A quick slide in, but no way back up. It leaves black handprints on everything.", turns: 1}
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
