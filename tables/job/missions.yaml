# Job premises: docs/games/job.md explains their fields. Tags are the kind of objective, who might want it, and where.
job/premise:
  - title: By Appointment Only
    mission: Theft
    tags: [thing, street, corp, state, datacentre, bank, hotel, sleeper, casino, score]
    text: steal the brass key at ${site} with which ${owner} signs everything
    deadline: Its escort, ${escort}, takes it back to its mountain tonight, once the paperwork is done.
    objective: the brass signing key
    device: Ceremony console
    does: Releases the key from its reader
    finish: Two people must hold down buttons on opposite walls. The key comes out welded, like a toilet key, to a metre of scaffold pole. It can sign one paper first.
    turns: 2
    motive: ${patron} has written a receipt for every debt that they owe, and lacks only the signature.
    secret: ${notary} has slipped a page into tonight’s batch that restores 900 stolen pensions. If the key leaves first, it is never signed.
    score: The master signing key of ${owner} is spending one night at ${site}. Whatever it signs is true.
    needs:
      office: {place: staff, name: Witnessing room, furniture: "long-table, pigeonholes", text: "The year’s **papers** wait in order of signing. Shuffling them holds the clock back a step."}
      mess: {place: secure, name: Escort’s quarters, furniture: "bunk, gun-rack, luggage", text: "A padded **case**, two metres long, lies open. Nobody on the site may look inside it once it is shut."}
      notary: {person: elderly notary, at: office, leans: law, text: "sweating, and counting the same pages again", wants: the whole batch signed before anything happens, offers: "a second thumb for the buttons, and silence"}
      escort: {person: key escort, at: mess, kind: contractor, leans: law, text: "oiling a pistol, and has never been late", wants: a reason to leave early, offers: obedience to any order that the key has signed}
      sash: {thing: witness’s sash, at: notary, opens: vault, text: "It is purple, with a chip in the tassel."}
    clues:
      - {at: office, text: "The index lists 212 papers. There are 213, and one is typed at home."}
      - {at: street, text: "Old people in company blazers stand in the rain, refreshing their bank balances."}
      - {at: mess, text: "A memo queries the notary’s eleven visits to the closed pension files."}
    clock:
      - ${notary} takes the papers to ${mess} for counting. The argument carries.
      - ${escort} sends ${chief} to ${office} to find out why the count is wrong.
      - ${notary} wheels the batch to ${vault}, wedging the door. Any odd page is at the bottom.
      - ${escort} declares the paperwork done, signed or not, and comes for the key. Until it is produced, every bag is searched.
    after: {done: "${owner} cannot prove that it is itself, and wants the key back before payday.", failed: "The key is under its mountain. ${patron} has been pricing drills."}

  - title: May Contain Traces
    mission: Data theft
    tags: [data, street, corp, state, farm, factory, laboratory, freighter, prison, score]
    text: steal the true recipe for Nearly Chicken, which ${owner} hides at ${site}
    deadline: A lawyer, ${lawyer}, is rewording the recipe tonight, and will then wipe the original.
    objective: the Nearly Chicken recipe
    device: Batch controller
    does: Holds the recipe and meters the test mixer
    finish: The controller only shows the recipe while mixing it. A batch makes 40 kg. Everyone in the room smells of roast dinner until washed, and is easily followed.
    turns: 3
    motive: ${patron} has sunk everything into a rival paste, which tastes of wet envelope.
    secret: It is chicken. ${owner} holds a vegan licence, so tonight the hens go too. ${lawyer} can pay 6,000 ${currency} to keep that quiet.
    score: The real recipe for Nearly Chicken is on one machine at ${site}. Four rival firms and a religion want to know.
    needs:
      coop: {place: secure, name: Bean store, furniture: "cage, sack", text: "Loud music plays over sheeted **crates**. Opening one fills the room with panic, and draws the patrol for 2 turns."}
      kitchen: {place: staff, name: Tasting kitchen, furniture: "stove, sink, table", text: "A **rinsing hose** hangs over the sink. A turn under it removes any smell, and leaves wet footprints."}
      keeper: {person: bean technician, at: coop, leans: nature, text: "scratched to the elbows, and has been crying", wants: the crates carried out alive, offers: "the ${scoop}, once one crate is safe"}
      lawyer: {person: labelling lawyer, at: kitchen, leans: law, text: hunting through a thesaurus, wants: everybody’s signature on a gagging order, offers: "a visitor’s badge for each signature, unread"}
      scoop: {thing: chipped scoop, at: keeper, opens: goal, text: The mixer starts for whoever holds it.}
    clues:
      - {at: kitchen, text: "A draft label has tried eleven words for “bean”. The lawyer has struck out every one."}
      - {at: yard, text: "Tonnes of grain are signed in here, and never any beans."}
      - {at: coop, text: "The technician’s hat is lined with straw, and is being carried very carefully."}
    clock:
      - The music fails in ${coop}, and the stock crows. ${chief} runs to drown it out.
      - ${lawyer} goes to ${coop} and orders it emptied tonight. ${keeper} refuses, loudly.
      - ${keeper} opens every crate left. Hens get everywhere, and guards ignore any noise for 2 turns.
      - ${lawyer} wipes the recipe and has the site fumigated. Anybody still inside takes ${slight-harm} a turn.
    after: {done: "Believers in it have formed a church and split, and both halves want to hire the crew.", failed: "${patron} pays the crew in paste, and wants a live sample next time."}

  - title: House Rules
    mission: Sabotage
    tags: [machine, street, corp, nightclub, residence, casino, prison, den, freighter]
    text: wreck the machine at ${site} that drives captive fighters by shock collar
    deadline: Tonight it makes two brothers, ${elder} and ${younger}, fight each other.
    objective: the collar machine
    device: Fight console
    does: Sends pain or rage to twelve numbered collars
    finish: Twelve numbered fuses must come out, and the last kills the machine. Each gives its wearer a final jolt, unless someone bridges the gap by hand and takes ${slight-harm} a turn.
    turns: 3
    motive: ${patron} wore collar four for a year, and still cannot do up a top button.
    secret: Collar nine is on ${trainer}, a former champion, who obeys because of it. Promised freedom, the trainer will help, and afterwards kill any guard in the way.
    needs:
      ring: {place: public, name: Private ring, furniture: "seats, cage", text: "A brass **bell** hangs by the ropes. Anyone in a collar stops dead for a turn when it rings."}
      pens: {place: secure, name: Fighters’ pens, furniture: "bunk, locker, bench", text: "Nine fighters lie awake behind one **bolt**. Let out while the machine works, they are made to hunt the crew."}
      elder: {person: heavyweight, name: Tevita Fonua, at: pens, kind: contractor, leans: death, text: trying to break his own right hand, wants: to be the one who loses, offers: "to tear off one door, though not the vault’s"}
      younger: {person: novice fighter, name: Sione Fonua, at: ring, leans: nature, text: "mopping the canvas, sick with fright", wants: his brother told that he will not fight, offers: "the ${gloves}, and the patrol’s habits"}
      trainer: {person: fight trainer, at: ring, kind: contractor, leans: law, text: "cauliflower-eared, and sweating in a thick scarf", wants: "the bout to start on time, desperately", offers: "to turn on the guards, if promised freedom"}
      gloves: {thing: rubber gauntlets, at: younger, text: Their wearer can bridge a fuse or hold a collar unharmed.}
    clues:
      - {at: pens, text: "The roster has eleven names. Number nine says only “promoted”."}
      - {at: ring, text: "An old poster shows an unbeaten champion with the trainer’s ears."}
      - {at: vault, text: "One dial is worn smooth. Its label reads “lateness, backchat, break-ins”."}
    clock:
      - Any working collars run a self-test. There are yells from ${pens}, and ${trainer} drops a mug.
      - ${trainer} marches ${elder} to ${ring}, leaving ${pens} unwatched.
      - The bout is called. Every guard who can be spared goes to ${ring} to bet.
      - If the collars work, the brothers fight. Either way the fighters break out of ${pens}, and the guards start shooting.
    after: {done: "Eleven fighters have no trade and nowhere to sleep. They have the crew’s address.", failed: "One brother is left. He asks ${patron} for the client list."}

  - title: The New Starter
    mission: Planting
    tags: [data, street, corp, state, datacentre, bank, factory, depot, hotel, casino]
    text: add an imaginary employee, with twelve years’ service, to the staff files at ${site}
    deadline: An auditor, ${auditor}, freezes the files tonight for a round of generous redundancies.
    objective: the staff files
    device: Personnel server
    does: Holds every contract and issues the passes
    finish: The entry needs a photo of one of the crew. They are at once twelve years late for a shift, and every speaker that they pass tells the guards so.
    turns: 3
    motive: ${patron} needs the redundancy money, and an alibi for the past twelve years.
    secret: ${clerk} already runs thirty imaginary staff, whose wages feed the real ones, and calls it the union. One more, unless another is deleted, triggers a head count, which brings the clock’s last step at once.
    needs:
      pool: {place: staff, name: Night office, furniture: "cubicle, plant", text: "Thirty **cardigans** hang on thirty chairs. Anyone who wears one and sits down is taken for its owner."}
      audit: {place: secure, name: Interview room, furniture: "boss-desk, cabinet", text: "The **in-tray** holds the files still to be checked. Refilling it holds the clock back a step."}
      clerk: {person: payroll clerk, at: pool, leans: nature, text: going from desk to desk warming the mugs, wants: people to answer to other people’s names, offers: "the ${lanyard}, for sitting one interview"}
      auditor: {person: redundancy auditor, at: audit, leans: law, text: "lonely, with a fresh box of tissues", wants: to meet one member of the night shift, offers: a signed chit that satisfies any guard once}
      lanyard: {thing: manager’s lanyard, at: clerk, opens: vault, text: The photograph is of a mop in spectacles.}
    clues:
      - {at: pool, text: "A birthday card has thirty signatures, all in the same green ink."}
      - {at: audit, text: "Company rules require a head count at 100 staff. The roll stands at 99."}
      - {at: street, text: "Cleaners collect grocery boxes, each marked as a gift from a different colleague."}
    clock:
      - ${auditor} pages a Mr Abacus. ${clerk} hurries to ${audit} in a false moustache.
      - ${auditor} moves to ${pool} and starts feeling the seats for warmth.
      - ${clerk} fakes a leaving do in ${pool}. The guards go for cake.
      - ${auditor} freezes the files. ${chief} locks the exits and checks every face against its photo.
    after: {done: "The imaginary employee is spared redundancy and promoted. Somebody must turn up on Monday.", failed: "${clerk} is sacked thirty-one times, and comes to the crew with a plan."}

  - title: Positive Result
    mission: Planting
    tags: [thing, street, corp, state, clinic, laboratory, precinct, prison, hotel]
    text: slip a vial of very eventful blood into the directors’ drug tests at ${site}
    deadline: The night analyst, ${analyst}, runs the rack as soon as the last sample is in.
    objective: the executive samples
    device: Sample fridge
    does: Unlocks the rack and prints the seals
    finish: The rack must be stopped spinning and ${patron}’s vial sealed into slot thirty. The printer sprays violet dye on the user’s hands, and guards know what that means.
    turns: 2
    motive: The director in slot thirty once had ${patron} escorted out of a lunch.
    secret: All thirty executives hand in the blood of ${donor}, who will be punished for any bad result. Proof of that would sink the whole board.
    needs:
      rest: {place: staff, name: First-aid room, furniture: "bed, sink, vending", text: "A drum of **surgical spirit** stands among biscuit wrappers. It shifts any dye in a turn, and burns well."}
      lab: {place: secure, name: Testing bench, furniture: "workbench, machine", text: "The **analyser** is warming up. Unplugging it holds the clock back a step, and it beeps."}
      donor: {person: very pale intern, at: rest, leans: nature, text: "eating spinach, lying down", wants: "a way out, and one beer", offers: "the ${tag}, to anyone who will carry them"}
      analyst: {person: night analyst, at: lab, leans: law, text: "new, honest and frightened by the figures", wants: a second opinion on the blood groups, offers: "to open ${vault}, given proof of whose blood it is"}
      tag: {thing: fridge tag, at: donor, opens: goal, text: It is tied round a bruised wrist.}
    clues:
      - {at: lab, text: "Last quarter’s thirty results are all spotless. The analyst has pencilled “iron?” in the margin."}
      - {at: rest, text: "An intern’s contract forbids drink, smoke and poppy seeds, on pain of “recovery of assets”."}
      - {at: vault, text: "Twenty-nine vials are still warm. No director has visited since spring."}
    clock:
      - ${chief} takes a needle and an empty vial to ${rest}, and is busy there for a turn.
      - ${donor}, if still here, totters to ${vault} with the last sample, and faints in its open doorway.
      - ${analyst} fetches the rack to ${lab}, where it stands unlocked for 2 turns.
      - ${analyst} runs the rack and finds something wrong, whatever was planted. ${chief} locks the exits and takes everybody’s blood.
    after: {done: "A director resigns, and hires people to find out whose blood that was.", failed: "The report is lost, and the board passes. ${donor} is told that middle management will be tested too."}

  - title: Walk of Shame
    mission: Erasure
    tags: [data, street, corp, state, precinct, datacentre, laboratory, prison, casino]
    text: make the recognition system at ${site} forget one particular way of walking
    deadline: Tonight its engineer, ${engineer}, sends the walk to every street camera in the city.
    objective: the gait profile
    device: Gait library
    does: Matches walks to names and warrants
    finish: The slot cannot be left empty. Someone must record another walk on the library’s treadmill. From then on every camera here flags that walk, so its owner must hop or use sticks.
    turns: 3
    motive: It is how ${patron} left the scene of a crime. They have been roller-skating since March.
    secret: The profile matches 600 people with bad hips. Forty are in prison, and it is the only evidence that could clear them. A copy would also expose ${patron}.
    needs:
      waiting: {place: public, name: Appeals desk, furniture: "seats, counter", text: "Confiscated **walking sticks** fill a bin. Anyone who uses one is a different person to the cameras."}
      gym: {place: secure, name: Motion studio, furniture: "conveyor, camera, terminal", text: "A pair of **robot legs** paces about. They can be led anywhere, and will walk a treadmill."}
      suspect: {person: retired postal worker, at: waiting, leans: law, text: "cuffed to a bench, for a burglary by drainpipe", wants: a copy of the profile for the judge, offers: "once uncuffed, to limp anywhere, drawing the patrol along"}
      engineer: {person: gait engineer, at: gym, leans: death, text: "unwashed, rerunning one test", wants: to undo it without confessing, offers: "the ${insole}, for an oath to get a copy to court"}
      insole: {thing: test insole, at: engineer, opens: vault, text: Its wearer walks like an administrator.}
    clues:
      - {at: waiting, text: "Forty appeal forms confess to nothing. Each asks for a bottom bunk."}
      - {at: gym, text: "A whiteboard has “matches: 1” written over a longer number, badly wiped."}
      - {at: street, text: "A police drone turns to follow an old woman with a shopping trolley."}
    clock:
      - ${chief} takes ${suspect} to ${gym} to be walked up and down.
      - The robot legs bolt, from ${gym} or from whoever has them. Guards chase them, and stop watching the cameras.
      - ${engineer} enters ${vault} to prepare the update, and sits there with the door open.
      - ${engineer} sends out whichever walk is on file. Every electronic lock on the site reboots, and shuts again.
    after: {done: "${patron} strolls again. Forty families want to know who saw the profile last.", failed: "Six hundred people are arrested by lunch. ${patron} needs carrying across town."}

  - title: A Good Likeness
    mission: Swap
    tags: [thing, street, corp, state, gallery, residence, bank, hotel, casino, sleeper, score]
    text: swap a famous painting of a ham at ${site} for a copy that is very nearly dry
    deadline: A valuer, ${valuer}, scans it tonight, before it goes abroad.
    objective: the painting of a ham
    device: Picture alarm
    does: Releases the frame and watches its weight
    finish: Pull 24 tiny nails, and fit the copy from ${patron}. The old canvas cracks if rolled or warmed, so it must be carried flat and at arm’s length, like a tray.
    turns: 3
    motive: ${patron} saw it as a hungry child, and has thought of little else.
    secret: It is also a copy, by the late husband of ${widow}, who will pay 7,000 ${currency} for it. The original is her tea tray.
    score: The famous Still Life with Ham hangs at ${site}. Gift shops sell a print good enough to leave in its place.
    needs:
      pantry: {place: staff, name: Tea pantry, furniture: "sink, shelf, table", text: "Cups stand on a trolley, on a heavy **tray** laid face down. No guard has ever stopped the trolley."}
      studio: {place: secure, name: Valuer’s room, furniture: "scanner, workbench", text: "A wheeled **scanner** is charging. Pulling its plug holds the clock back a step."}
      widow: {person: tea lady, name: Ottilie Baptiste, at: pantry, leans: death, text: "in black, and overqualified", wants: the picture on the wall spared the scanner, offers: "the ${pliers}, her apron and the trolley, but never the tray"}
      valuer: {person: insurance valuer, at: studio, leans: law, text: "pompous, and orders all fakes burnt", wants: somebody to carry things and be lectured, offers: "a place at their elbow, up to the door of ${vault}"}
      pliers: {thing: canvas pliers, at: widow, text: They change a canvas in 1 turn. The grips are painty.}
    clues:
      - {at: vault, text: "A woman is reflected in the painted knife. She is holding an electric kettle."}
      - {at: pantry, text: "The tea tray has tiny nail holes round its edge, and is never washed."}
      - {at: studio, text: "The file says that a restorer, since dead, once took the picture home for a weekend."}
    clock:
      - ${widow} wheels tea to ${studio} and spills it on the scanner, to no effect.
      - ${valuer} goes to ${pantry} to complain, and stands drumming on the tray, if it is there.
      - ${chief} holds the doors of ${vault} open while the scanner is manhandled in.
      - ${valuer} scans whatever is in the frame, shrieks and burns it. ${chief} shuts the exits and searches everything flat.
    after: {done: "${patron} has invited an expert to dinner, to admire the ham.", failed: "The insurers want somebody for the fraud, and ${widow} needs to leave town with a tray."}

  - title: Short Measure
    mission: Swap
    tags: [thing, street, corp, state, factory, depot, laboratory, bazaar, freighter, temple, score]
    text: swap the official kilogram at ${site} for a steel one that is forty grams more generous
    deadline: Tonight an inspector, ${inspector}, resets every ration scale in the district from it.
    objective: the reference kilogram
    device: Bell jar pump
    does: Lets the air in and lifts three covers
    finish: The platinum sits under three bell jars. Let the air in slowly, or in one turn with a bang. Lift it with a sock, or the ${tongs}, and leave ${patron}’s steel one.
    turns: 3
    motive: ${patron} draws rations for 300 people, and could find a home for the platinum.
    secret: It weighs 910 grams. ${officer} has been filing bits off for years, and will help anybody who takes the evidence away.
    score: The district’s reference kilogram is at ${site}, and it is solid platinum. A steel one would look just the same.
    needs:
      hatch: {place: public, name: Ration counter, furniture: "counter, sack", text: "The public **scales** announce every weight aloud. Leave a sack on them and a guard comes to shut them up."}
      shop: {place: secure, name: Balance room, furniture: "workbench, cabinet", text: "A **beam balance** trembles at every footstep. One stamp holds the clock back a step while it settles."}
      baker: {person: disgraced baker, at: hatch, leans: nature, text: "sweeping, as a sentence for selling short loaves", wants: proof that the loaves were honest, offers: to raise a bread queue at any door}
      inspector: {person: inspector of weights, at: shop, leans: law, text: "devout, and calls the kilogram Mother", wants: to know why everything is getting heavier, offers: "the ${tongs}, to anyone with a theory"}
      officer: {person: ration officer, at: hatch, kind: guard, leans: death, text: "well fed, with silvery dust on one cuff", wants: the inspection put off for ever, offers: "to lead the patrol astray, for anyone removing the kilogram"}
      tongs: {thing: chamois tongs, at: inspector, text: "They carry platinum unmarked. A clean sock needs a roll ${speed-check}."}
    clues:
      - {at: hatch, text: "Official charts show the district’s children gaining weight yearly. The photographs show otherwise."}
      - {at: vault, text: "A nail file lies behind the jars, wrapped in a ration coupon."}
      - {at: yard, text: "A hamper has come for somebody here, with a jeweller’s thanks for the regular custom."}
    clock:
      - ${officer} visits ${shop} and suggests, twice, doing all this next year.
      - ${inspector} carries the ${tongs}, or a sock, to ${hatch} and starts unsealing the scales.
      - ${officer} sends the patrol on an errand, and paces outside ${vault} with a lump of solder.
      - ${inspector} resets the scales from whichever kilogram is there, and cries theft. ${officer} needs strangers to blame, preferably dead.
    after: {done: "The district eats well for a week. ${owner} wants to know where the flour is going.", failed: "The ration shrinks again, and ${baker} is collecting bricks."}

  - title: Visiting Hours
    mission: Surveillance
    tags: [data, street, corp, state, clinic, residence, precinct, hotel, prison, den, freighter, score]
    text: film a secret prisoner at ${site}, to prove that he is alive
    deadline: He is being moved tonight by ${mover}, in a carpet.
    objective: the footage of the guest
    device: Room monitor
    does: Clears the one-way glass and records the room
    finish: A usable recording needs ${guest} to look up from his jigsaw and say the date. Once he knows that he has visitors, he bangs on the glass until they come back.
    turns: 3
    motive: ${patron} paid a large bribe last year, and wants to know why it stopped working.
    secret: ${guest} is the deputy mayor. ${double} has been doing the job rather better. ${mover} is to dispose of the guest or, once there is film, of the actor.
    score: A man with a famous voice is locked in at ${site}, and nobody has been reported missing. News desks would pay for film.
    needs:
      cell: {place: vault, name: Guest suite, furniture: "bed, table, screen", text: "One-way glass divides the room. A **meal hatch** would just pass a buttered man. His supper came with butter."}
      dressing: {place: secure, name: Dressing room, furniture: "locker, armchair, screen", text: "Nine identical **suits** hang by a mirror. Guards look at the floor when one goes past."}
      bay: {place: staff, name: Goods room, furniture: "pallet, crate", text: "A **carpet** lies ready. It holds one adult, and leaves the site unsearched."}
      guest: {person: bearded guest, name: Gaspar Olufemi, at: cell, leans: nature, text: forcing a piece of sky, wants: his old life and his old commissions, offers: "3,000 ${currency} for the film to be shown"}
      double: {person: actor, name: Denis Prakash, at: dressing, leans: law, text: reading a drainage budget with real interest, wants: six more weeks to finish the sewers, offers: "to open ${vault}, if the film waits and ${mover} goes"}
      mover: {person: removals specialist, at: bay, kind: contractor, leans: death, text: "polite, measuring visitors by eye", wants: "one full carpet, and is not fussy", offers: "to hold the clock back a step, for 500 ${currency}"}
    clues:
      - {at: dressing, text: "A mole and a chin sit in a dish, beside thank-you letters from voters."}
      - {at: bay, text: "The docket reads “one of two, whichever is spare”."}
      - {at: street, text: "Among the election posters is the deputy mayor, mole and all. Somebody has been mending the drains."}
    clock:
      - ${double} visits ${vault} to practise a signature. The door is open for a turn each way.
      - ${mover} measures ${double} in ${dressing}, just in case.
      - ${mover} drags a carpet to ${vault}. ${guest}, if still there, starts screaming.
      - ${mover} comes to roll up whichever man is spare, then goes room to room tidying away witnesses.
    after: {done: "The survivor is deputy mayor, and knows exactly who held the camera.", failed: "A carpet is delivered to the wrong address. It is the crew’s, and it is coughing."}

  - title: Who Watches
    mission: Surveillance
    tags: [data, street, corp, state, precinct, datacentre, laboratory, factory, hotel, score]
    text: tap the line at ${site} through which ${owner} bugs its workers’ kettles
    deadline: A fitter, ${fitter}, is setting the cables in resin tonight.
    objective: the staff listening feed
    device: Monitoring desk
    does: Gathers the audio from 800 kitchens
    finish: The trunk cable is one of 800, all grey. The splice briefly works both ways, so the crew’s next words come out of every kettle, including the guards’.
    turns: 3
    motive: ${patron} reckons that 800 kitchens must hold a dozen people worth blackmailing.
    secret: Kitchen 640 is planning a strike. ${listener} reported it, and men with hammers call there at dawn. A warning through the splice would give away the tap.
    score: ${owner} listens to its staff through their kettles, and the feed runs through ${site}. A tap on it would sell.
    needs:
      canteen: {place: staff, name: Tea room, furniture: "table, vending, barrel", text: "A company **kettle** stands among resin drums. Whatever is said near it reaches the head guard, who believes it once."}
      booth: {place: secure, name: Transcription booth, furniture: "desk, tape-drive", text: "Spare **headphones** play the guards’ kettle. A turn of listening gives the patrol’s next three rooms."}
      listener: {person: night transcriber, at: booth, leans: death, text: "red-eyed, replaying a child’s birthday", wants: to take back yesterday’s report, offers: "the ${chart}, for one sentence said into the splice"}
      fitter: {person: cable fitter, at: canteen, leans: law, text: "stirring resin, paid by the drum", wants: help with the lifting, offers: "overalls, which pass in staff rooms, for a turn’s lifting"}
      chart: {thing: cable chart, at: listener, text: It finds the trunk cable in 1 turn.}
    clues:
      - {at: booth, text: "Transcript 640 is stamped ACTIONED, and is too tear-stained to read."}
      - {at: canteen, text: "A note hidden from the kettle says: “Mine, after shift. Bring paint and poles. 640.”"}
      - {at: yard, text: "A delivery note lists six hammers and a dawn call. It lists no nails."}
    clock:
      - ${fitter} starts rolling drums from ${canteen} to ${vault}, wedging any door on the way.
      - ${listener} begs ${chief} to cancel a report, and is marched back to ${booth} under guard.
      - ${fitter} starts pouring. Crossing ${vault} now takes a roll ${force-check}, or costs a boot.
      - The resin sets over the cables. ${chief} tests the system at full gain, and hears every footstep on the site.
    after: {done: "${patron} overhears a murder being planned in kitchen 212, and wants it looked into.", failed: "${listener} turns up with a sack of tapes and nowhere to live."}

  - title: Prior Art
    mission: Recovery
    tags: [thing, street, corp, state, laboratory, factory, farm, clinic, freighter, score]
    text: recover the prototype lung that ${owner} took out of its inventor and keeps running at ${site}
    deadline: An illustrator, ${artist}, slices it up for the patent drawings tonight.
    objective: the prototype lung
    device: Organ bench
    does: Keeps the lung breathing and unlocks its jar
    finish: Off the bench it must be breathed into, mouth to tube. Whoever does so cannot talk or fight. It dies after 2 turns without, and is then worth half.
    turns: 1
    motive: ${patron} paid for the research, and has lately developed a cough.
    secret: The inventor is alive, as ${patient}, on a ventilator paid up until Sunday. The lung plugs straight back in, and she could build another in a month.
    score: A lung that can breathe the city’s air unfiltered is running in a jar at ${site}. Any filter company would pay to drown it.
    needs:
      store: {place: staff, name: Surplus store, furniture: "bed, shelf, machine", text: "A coin-operated **ventilator** stands on castors. It has an hour’s battery, and a spare hose that would keep a lung going."}
      drawing: {place: secure, name: Drawing office, furniture: "desk, machine", text: "A **bacon slicer** has been set very thin. Hiding its blade holds the clock back a step."}
      patient: {person: unlabelled patient, name: Farida Quispe, at: store, leans: nature, text: "speaking three words to the breath", wants: to be wheeled to see the jar, offers: "the ${valve}, and advice on any machine here"}
      artist: {person: patent illustrator, at: drawing, leans: law, text: "gentle, squeamish, and behind with the rent", wants: any way to draw it without cutting, offers: "a step’s delay on the clock, for a working diagram"}
      valve: {thing: bypass valve, at: patient, opens: goal, text: It is home-made from a bicycle pump.}
    clues:
      - {at: store, text: "The patient’s bedsheet is covered in diagrams, drawn in nail varnish."}
      - {at: drawing, text: "The patent says “inventor deceased”, and is dated next Monday."}
      - {at: vault, text: "The lung has a quick-release plug, and “mine” on it in nail varnish."}
    clock:
      - The ventilator drops to economy rate, and beeps. ${staffer} goes looking for it with a coin.
      - ${artist} asks ${patient} to check a sketch, and comes away shaking.
      - ${artist} wheels the slicer to ${vault}, and leaves the door open for air.
      - ${artist} slices the lung, or reports it gone. ${chief} vents the preserving gas, doing ${slight-harm} a turn to anyone indoors.
    after: {done: "Whoever has the lung is breathing well, and three filter companies want them stopped.", failed: "The patent is granted and shelved. ${patient} needs moving before Sunday."}

  - title: Fit for Work
    mission: Forgery
    tags: [data, street, corp, state, farm, factory, laboratory, freighter, prison]
    text: fake a failed medical at ${site}, to save young ${leaver} from cleaning the tanks
    deadline: The intake goes down tonight, and tank cleaners last about two years.
    objective: the failed medical
    device: Medical scanner
    does: Examines a body and files the verdict
    finish: "Somebody must lie in the scanner and sham: roll ${charm-check}. ${foreman}, or anyone who has taken ${moderate-harm}, needs no roll. It prints its verdict with a sad little tune."
    turns: 2
    motive: ${patron} promised a dying friend to look after the child, and then forgot for eleven years.
    secret: The quota is fixed, so the next name goes instead, and it is ${matron}. Failing the whole list takes 3 more turns, and closes the tanks.
    needs:
      dorm: {place: staff, name: Intake dormitory, furniture: "bunk, locker", text: "Five recruits sleep under a row of **tank suits**. A suit hides the face and keeps out fumes."}
      tanks: {place: secure, name: Tank head, furniture: "tank, barrel", text: "The **hatch** leaks yellow. A lungful does ${moderate-harm}. Jamming it holds the clock back a step."}
      leaver: {person: school leaver, at: dorm, leans: nature, text: "eighteen, in blooming health, writing a will", wants: nobody else to suffer for it, offers: "five noisy friends, and the ${card} for saving everybody"}
      foreman: {person: tank foreman, at: tanks, leans: death, text: "twenty-three, and looks seventy", wants: to be the last who ever goes down, offers: "the worst body in the city, if carried"}
      matron: {person: dormitory matron, at: dorm, leans: law, text: "sixty, never ill, and sewing on name tapes", wants: every recruit sent down in clean socks, offers: a sick note that satisfies any guard once}
      card: {thing: appointment card, at: leaver, opens: vault, text: It admits one patient and any next of kin.}
    clues:
      - {at: dorm, text: "Six suits are named. A seventh has no name, and is cut for somebody older."}
      - {at: tanks, text: "A notice says: “Six down, no excuses. If none fit, ring for the robot.”"}
      - {at: vault, text: "The list scrolls on past the six recruits, to a staff number."}
    clock:
      - ${foreman} wakes ${dorm} and hands out wet rags. ${matron} is asked for a boot size.
      - ${chief} counts the intake, and searches the staff rooms if it is short.
      - ${foreman} leads all who passed to ${tanks}, very slowly, holding open any door on the way.
      - The hatch opens and anyone passed fit goes down. Fumes fill the secure rooms, doing ${slight-harm} a turn.
    after: {done: "${leaver} is officially dying, and asks the crew for an apprenticeship.", failed: "${patron} wants a plan of the tanks, and somebody who can swim."}

  - title: Access All Areas
    mission: Forgery
    tags: [thing, street, corp, state, nightclub, studio, datacentre, casino, hotel, bank, score]
    text: forge a ticket at ${site} for the billionaires’ doomsday shelter
    deadline: The sales director, ${seller}, smashes the ticket press tonight, and will not say why.
    objective: the shelter ticket
    device: Card press
    does: Stamps tickets and enters them on the roll
    finish: "The shelter is full, so a name must be struck off first: a judge, a surgeon or a warlord. The loser is told at once. The warlord will ring ${minder}."
    turns: 2
    motive: ${patron} has noticed that nobody rich is making plans for next spring.
    secret: The shelter is a door in a hillside, painted by ${painter}. ${seller} invented the doomsday, leaves tonight with the takings, and would stamp anything to keep that quiet.
    score: The press at ${site} makes tickets for a billionaires’ fallout shelter, and there is one blank left in it.
    needs:
      show: {place: public, name: Show bunker, furniture: "sofa, model, bunk", text: "A red **button** demonstrates the end of the world, with sirens and 2 turns of darkness throughout the site."}
      paint: {place: staff, name: Scenery shop, furniture: "workbench, barrel", text: "A canvas **blast door** leans here. Stood across any opening, it fools guards until touched."}
      sales: {place: secure, name: Sales office, furniture: "boss-desk, luggage", text: "A **suitcase** holds 4,000 ${currency}. Its owner will stop everything to hunt for it."}
      seller: {person: sales director, at: sales, leans: nature, text: "shredding brochures, in beach shoes", wants: to get past the bodyguard unnoticed, offers: "to open ${vault}, once the bodyguard is off the site"}
      painter: {person: scene painter, at: paint, leans: death, text: "unpaid, and proud of the rivets", wants: credit for the best work of their life, offers: photographs of the shelter from behind}
      minder: {person: warlord’s bodyguard, at: show, kind: contractor, leans: law, text: testing the bunks for a client, wants: to be shown the actual shelter, offers: violence to anybody proved a cheat}
    clues:
      - {at: show, text: "Every photograph in the brochure shows the shelter door shut, and from the same spot."}
      - {at: paint, text: "A bill for nine tins of grey is stamped CONFIDENTIAL, and unpaid."}
      - {at: sales, text: "The tickets give doomsday as ten months off. The director has booked a two-year cruise."}
    clock:
      - ${minder} presses the button in ${show}. Everything is dark for 2 turns.
      - ${painter} goes to ${sales} with an invoice, and is thrown out by ${chief}.
      - ${seller} carries a sledgehammer to ${vault}, leaving the suitcase unwatched in ${sales}.
      - ${seller} smashes the press and runs. ${minder} works it out, and holds everybody on the site at gunpoint for a refund.
    after: {done: "${patron} is delighted, and would like to be driven out to see the place.", failed: "Two hundred billionaires want ${seller} found, and hear that the crew was there."}

  - title: With Distinction
    mission: Forgery
    tags: [data, street, corp, state, clinic, laboratory, datacentre, prison, temple]
    text: forge a surgeon’s diploma at ${site} for ${doctor}, who has never had one
    deadline: An examiner, ${examiner}, is holding the doctor there, and checks the records tonight.
    objective: the surgical diploma
    device: Exam simulator
    does: Marks the practical and awards the diploma
    finish: The marks cannot be typed in. Someone must take out the dummy’s appendix, with a roll ${speed-check}. The dummy screams realistically and soaks the surgeon in two litres of red dye.
    turns: 3
    motive: ${patron} is halfway through a course of operations, and would like the other half.
    secret: ${doctor} is a vet, whose patients do better than any real surgeon’s. ${examiner} has a bad appendix tonight, trusts no colleague, and would pass whoever saved them.
    needs:
      waiting: {place: staff, name: Candidates’ room, furniture: "bench, locker", text: "Clean **gowns and masks** fill a hamper. They hide a face, and explain any amount of red."}
      study: {place: secure, name: Examiner’s study, furniture: "long-table, cabinet", text: "A case of antique **instruments** is still sharp. With them, an operation on the table takes 2 turns and a roll ${speed-check}."}
      doctor: {person: backstreet surgeon, at: waiting, leans: nature, text: "cuffed to a pipe, soothing a moth", wants: no questions about medical school, offers: "to talk anyone through surgery, making the roll easy"}
      examiner: {person: chief examiner, at: study, leans: law, text: "grey, haughty and bent slightly to the right", wants: to finish the night without seeing a colleague, offers: "the ${seal}, to whoever stops the pain"}
      seal: {thing: college seal, at: examiner, opens: goal, text: "Pressed to the simulator, it also waives the practical."}
    clues:
      - {at: waiting, text: "The doctor’s bag holds sugar lumps and a pair of clippers."}
      - {at: study, text: "Survival tables for the college’s graduates lie under four empty packets of painkillers."}
      - {at: street, text: "Former patients keep a vigil. All are glossy with health, and were told they were very good."}
    clock:
      - ${examiner} goes to ${waiting} to question the prisoner, stopping twice to lean on things.
      - ${doctor} must name the bones in ${study}, and includes a fetlock. If the prisoner is missing, ${chief} starts a search.
      - ${examiner} opens ${vault} and, if still untreated, lies groaning in the doorway for 2 turns.
      - ${examiner} has the records read out. ${chief} arrests anyone unqualified, and seals the site to look for accomplices.
    after: {done: "${doctor} will patch up the crew for life, and is asked to operate on a minister.", failed: "${doctor} gets ten years. ${patron} leaks slightly, and wants a prison visit arranged."}

  - title: All Units
    mission: Broadcast
    tags: [machine, street, corp, state, precinct, depot, datacentre, prison]
    text: radio false orders from ${site}, sending the bulldozers to an empty street instead of crowded Ladle Street
    deadline: Sergeant ${sergeant} rolls tonight, and has been told not to knock.
    objective: the dispatch radio
    device: Dispatch desk
    does: Keys the transmitter and shows today’s code words
    finish: The desk lists Cinder Row and Laurel Drive as empty. Name one, and roll ${charm-check} to sound bored enough, or ${sergeant} comes to ask. The drivers ring back to confirm.
    turns: 3
    motive: ${patron} has a mother in Ladle Street, who has refused to move for better people than these.
    secret: No street is empty. Of the two listed so, Cinder Row hides the families that ${mapper} has struck off the map. Laurel Drive is directors’ weekend houses.
    needs:
      muster: {place: staff, name: Muster room, furniture: "bench, locker, pigeonholes", text: "The **bulldozer keys** hang on numbered hooks. Muddling them holds the clock back a step."}
      maps: {place: secure, name: Map room, furniture: "map-table, cabinet", text: "The **street index** lists two streets as empty, Cinder Row and Laurel Drive. Guards obey one order pinned to it."}
      sergeant: {person: clearance sergeant, at: muster, kind: contractor, leans: law, text: "eating a sandwich, and has never queried an address", wants: to be home for breakfast, offers: spare helmets to anyone claiming to be agency drivers}
      mapper: {person: map clerk, at: maps, leans: nature, text: "terrified, with a worn-down eraser", wants: nobody to think about Cinder Row, offers: "the ${headset}, for a promise to choose elsewhere"}
      headset: {thing: dispatcher’s headset, at: mapper, opens: goal, text: It smells of throat sweets.}
    clues:
      - {at: maps, text: "Cinder Row’s page has been rubbed so thin that the light shows through."}
      - {at: street, text: "A child in sooty shoes waits with the map clerk’s supper, and will not give an address."}
      - {at: muster, text: "An overtime sheet seeks men to water Laurel Drive’s orchids while the board is abroad."}
    clock:
      - ${sergeant} goes to ${maps} to check the route. ${mapper} spills ink on it.
      - Twelve drivers (${staff-stats}) crowd into ${muster}. None knows the others by sight.
      - The bulldozers warm up outside. Nobody can hear a thing for 2 turns, and ${chief} goes to watch.
      - The squad rolls for the last address given. ${sergeant} reports odd voices, and ${chief} posts guards on every way out.
    after: {done: "A street is flat. Its owners have a recording of a very bored voice.", failed: "Ladle Street is gone. ${patron} sends their mother to stay with the crew."}

  - title: Acceptable Losses
    mission: Data theft
    tags: [data, street, corp, state, factory, laboratory, depot, datacentre, bank, freighter, score]
    text: copy the list at ${site} in which ${owner} prices a death, street by street
    deadline: Tonight an actuary, ${actuary}, replaces it with a version fit for the inquiry.
    objective: the price list of lives
    device: Actuarial server
    does: Puts a price on any name or address
    finish: The table copies only to a head. The carrier takes ${serious-harm} and, until a doctor gets it out, sees a price over every face and says it aloud.
    turns: 2
    motive: ${patron} was paid 340 ${currency} for a sister, and wants to see the working.
    secret: Pump Lane was marked down to zero, so a leaking load goes through it tonight. ${driver} lives there. Raising the price at the server changes the route.
    score: ${owner} keeps a price for killing anyone in the city, street by street, at ${site}. Every lawyer alive wants it.
    needs:
      routes: {place: staff, name: Routing office, furniture: "map-table, printer", text: "A **route printer** reprints whenever a price changes. Its dockets get the bearer past anybody in the staff rooms."}
      sums: {place: secure, name: Actuary’s office, furniture: "desk, tape-drive", text: "The **kinder table** is spooling on to tape. Tangling it holds the clock back a step."}
      gate: {place: yard, text: "Sealed **drums** wait for their lorry, dripping. Loosening a bung drives off any guards, and does ${slight-harm} to whoever does it."}
      actuary: {person: senior actuary, at: sums, leans: death, text: "carries the table, and greets people with their price", wants: to meet somebody worth more than expected, offers: "the ${cap}, for a wager honestly won"}
      driver: {person: lorry driver, at: routes, leans: nature, text: "cheerful, waiting for sealed orders", wants: to know why tonight pays triple, offers: "a ride out, unsearched, for the truth"}
      cap: {thing: padded skullcap, at: actuary, text: Its wearer copies the table unharmed.}
    clues:
      - {at: routes, text: "Tonight’s route goes six miles out of its way to take in Pump Lane."}
      - {at: sums, text: "Forty condolence cards are addressed to one street. No cheques are enclosed."}
      - {at: gate, text: "A repair ticket is stamped “cheaper not to”. The driver’s lunchbox says 9 Pump Lane."}
    clock:
      - ${actuary} passes through ${routes}, looks at ${driver}, says “nought” and hurries on.
      - ${driver} goes to ${gate} to check the load. The back door stands open for 2 turns.
      - ${actuary} carries the new tape into ${vault}, and starts threading it.
      - The load leaves by the cheapest streets, and ${actuary} replaces the table. Intruders now cost nothing, so ${chief} issues live rounds.
    after: {done: "Every street learns its price. The cheap ones are marching on the dear ones.", failed: "The inquiry finds that life is priceless, so nothing is payable. ${patron} wants the actuary’s head, intact."}

  - title: Seed Capital
    mission: Theft
    tags: [thing, street, corp, state, farm, laboratory, factory, depot, freighter, score]
    text: take the jar of blight that ${owner} keeps at ${site} for farmers who do not renew
    deadline: A pilot, ${pilot}, loads it into the dusting drones tonight.
    objective: the jar of blight
    device: Spore cabinet
    does: Unseals the cabinet and runs its fans
    finish: The seal is wax, which softens in the hand, so the jar must change bearers every 2 turns. If it opens, it eats all cloth and leather in the room.
    turns: 1
    motive: ${patron} would like to be the one whom the farmers pay.
    secret: ${botanist} has bred a wheat that shrugs it off. A pocketful, given away, makes the jar worthless in a year, and ${patron} vengeful.
    score: A jar at ${site} holds a blight that could take every crop for a hundred miles. Nobody need ever open it to get rich.
    needs:
      desk: {place: public, name: Renewals desk, furniture: "counter, seats, sack", text: "Farmers have left **vegetables** in lieu of payment. A hollowed marrow keeps a jar cool for an hour."}
      plots: {place: secure, name: Trial beds, furniture: "planter, tank", text: "Trays of black slime lie under **sprinklers**. Turned on, they fog the room and wash down any spores."}
      hangar: {place: staff, name: Drone store, furniture: "workbench, barrel", text: "Two **dusting drones** (${staff-stats}) are charging. Unplugging them holds the clock back a step."}
      botanist: {person: plant breeder, at: plots, leans: nature, text: "in plastic overalls, searched nightly, standing before one tray", wants: "the ${sandwich} carried out and left uneaten", offers: "the ${fob}, once it is outside, and no explanation"}
      pilot: {person: duster pilot, at: hangar, kind: guard, leans: death, text: "a bankrupt farmer, working off the debt", wants: the neighbours ruined too, offers: "to hold the clock back a step, for 400 ${currency}"}
      fob: {thing: cabinet fob, at: botanist, opens: goal, text: There is soil in its grooves.}
      sandwich: {thing: sandwich, at: botanist, text: "The filling is seed wheat, enough to start a field."}
    clues:
      - {at: plots, text: "Tray 31 is logged as dead, in shakier writing than the rest."}
      - {at: hangar, text: "A spray report complains of one green stripe in a dead field, and blames the pilot."}
      - {at: desk, text: "Lost property holds nine confiscated sandwiches, all extremely wholegrain."}
    clock:
      - ${pilot} flies a drone from room to room as a test. It has a camera.
      - ${chief} searches ${botanist} in ${plots}, and takes any sandwich to ${desk}.
      - ${pilot} changes into a bin bag and opens ${vault}. The guards all keep well away.
      - ${pilot} loads the jar, or last year’s dregs. A drone leaks, and every bag, bootlace and holster on the site rots.
    after: {done: "The farmers get a letter from ${patron}. They have a whip-round, and ring the crew.", failed: "Nine farms turn black. ${botanist} asks to be stolen next."}

  - title: Chain of Office
    mission: Theft
    tags: [thing, street, corp, state, bank, nightclub, casino, den, bazaar, hotel, score]
    text: remove the mayor’s chain from ${site}, where it was left against a gambling debt
    deadline: The city treasurer, ${treasurer}, redeems it tonight with the hospital budget.
    objective: the mayor’s chain
    device: Regalia safe
    does: Opens the safe that holds the chain
    finish: The chain weighs 14 kg and must be unhooked link by link. It is easiest worn. Every speaker that it passes announces “All rise”, and guards lose a moment to habit.
    turns: 2
    motive: ${patron} wants one planning decision, and finds the mayor more attentive without it.
    secret: By the ${charter}, whoever wears the chain is mayor until dawn, with one decree. It could cancel the debt, or pardon the son of ${cleaner}, who hangs on Friday.
    score: The mayor has lost the chain of office at cards, and it is at ${site}. Three candidates would buy it quietly.
    needs:
      lounge: {place: public, name: Debtors’ lounge, furniture: "card-table, armchair", text: "The hospital budget fills a **laundry hamper**, in small notes. Upsetting it holds the clock back a step."}
      pledges: {place: staff, name: Pledge room, furniture: "shelf, cabinet", text: "Pawned **robes** fill a rail, mostly judges’. Staff bow to them, and ask no questions."}
      treasurer: {person: city treasurer, at: lounge, leans: law, text: "ashamed, counting as slowly as possible", wants: a lawful order not to pay, offers: to witness any decree and make it stick}
      cleaner: {person: night cleaner, at: pledges, leans: death, text: sounding out old words from a dictionary, wants: one minute alone with the chain, offers: "the ${charter}, and a mop that passes in staff rooms"}
      charter: {thing: city charter, at: cleaner, text: "Read aloud by the chain’s wearer, it makes one decree law. Guards obey it."}
    clues:
      - {at: pledges, text: "A prison visiting order, marked FINAL, keeps a dictionary open at “clemency”."}
      - {at: lounge, text: "The roll of past mayors has several very short reigns, and one hoofprint."}
      - {at: vault, text: "A notice says: “Staff must NOT try it on, even as a joke. Legal.”"}
    clock:
      - ${treasurer} loses count on purpose. ${chief} goes to ${lounge} to help.
      - Unless promised the chain, ${cleaner} attacks the door of ${vault} with a spoon. A guard is sent.
      - ${chief} has the hamper wheeled to ${vault}, and marches ${cleaner} back to ${pledges}.
      - ${treasurer} pays any debt left and asks for the chain. Four ceremonial pikemen (${thug-stats}) hold the exits until it appears.
    after: {done: "The mayor appears in a scarf. Whoever wore the chain is invited to open a swimming pool.", failed: "The hospital shuts a wing. ${cleaner} has until Friday, and some savings."}

  - title: Fault Lines
    mission: Data theft
    tags: [data, street, corp, state, factory, depot, bank, datacentre, laboratory, residence, score]
    text: copy the survey at ${site} that says which of ${owner}’s forty tower blocks will fall first
    deadline: The surveyor has had a fall, and ${fixer} collects the files tonight.
    objective: the tower survey
    device: Survey archive
    does: Holds the scans and models each tower
    finish: The archive releases the file only after running its model, which ends in a collapse at full volume. All the staff run outside, and guards come to look.
    turns: 3
    motive: ${patron} owns flats in all forty, and wants to know which to sell first, and quietly.
    secret: Tower 19 has six days, and ${porter} has three children in it. The surveyor survived, and is hidden in ${models}, able to testify if carried out.
    score: A survey at ${site} ranks forty tower blocks by when they will fall down. Insurers want it, and so do the neighbours.
    needs:
      lodge: {place: public, name: Porter’s lodge, furniture: "counter, locker", text: "The **fire bell** has a long cord. It empties the staff rooms for 2 turns, once."}
      models: {place: staff, name: Model store, furniture: "model, crate", text: "Forty plywood **towers** stand on a skirted, wheeled table. Push one and they all go, very loudly."}
      cores: {place: secure, name: Sample room, furniture: "shelf, machine", text: "Numbered **concrete cores** feed a crusher. A crumbled one, thrown, blinds a guard for a turn."}
      porter: {person: night porter, at: lodge, leans: nature, text: "kind, knitting, with a spare supper put by", wants: to know what the lodger keeps mumbling, offers: "a spare pass and uniform, for a straight answer"}
      surveyor: {person: delirious lodger, at: models, leans: law, text: "under the table, both legs splinted with rulers", wants: "water, and somebody to write down a number", offers: "the archive’s password, once watered and hidden somewhere safer"}
      fixer: {person: records consultant, at: cores, kind: contractor, leans: death, text: "soft-spoken, and fond of open windows", wants: to find a body that has gone missing, offers: "the survey itself, in exchange for it"}
    clues:
      - {at: cores, text: "Core 19 can be dented with a thumb. It has breakfast cereal in it."}
      - {at: lodge, text: "A snapshot shows the porter’s three children on a balcony, under a big number 19."}
      - {at: yard, text: "A dented hard hat lies here. Trolley tracks lead from it back inside."}
    clock:
      - ${porter} carries soup to ${models}, leaving ${lodge} empty.
      - ${fixer} finds a spot of blood, and begins searching the staff rooms.
      - ${surveyor}, if still on the site, shouts “Nineteen!” in a fever. ${porter} stalls ${fixer} with knitting patterns.
      - ${fixer} pulls the archive’s drives, has the exits locked, and starts arranging falls for anybody who has seen anything.
    after: {done: "${patron} starts selling flats in Tower 19, cheaply, to young families.", failed: "Tower 19 has five days, and ${porter} needs 2,000 people scared out of it."}

  - title: Vintage Year
    mission: Swap
    tags: [thing, street, corp, state, nightclub, residence, bank, hotel, sleeper, casino, temple, score]
    text: swap the world’s last bottle of wine, at ${site}, for blackcurrant and vodka
    deadline: It is decanted tonight, for directors who have never tasted wine.
    objective: the last bottle of wine
    device: Wine cradle
    does: Unlocks the cradle and watches the sediment
    finish: Peel its label off whole, for ${patron}’s substitute. The bottle travels level. Whenever its bearer runs or fights, roll ${speed-check} or a fifth of its value goes.
    turns: 2
    motive: ${patron} is sixty on Sunday, and means to drink it alone, in the bath.
    secret: ${butler}, whose job goes in the merger, has poisoned it (${serious-harm} a sip), and only now learned that ${taster} must try it first.
    score: The last bottle of real wine lies at ${site}. Nobody alive knows the taste, so anything red would do in its place.
    needs:
      dining: {place: public, name: Breakfast room, furniture: "long-table, plant", text: "A **pyramid of glasses** awaits the toast. If it falls, rebuilding it holds the clock back a step."}
      pantry: {place: staff, name: Butler’s pantry, furniture: "sink, shelf, cabinet", text: "A padded **serving basket** hangs here. A bottle in it stays level at a run."}
      butler: {person: wine butler, at: pantry, leans: death, text: "forty years in post, and has never poured", wants: the apprentice sent home on any pretext, offers: "the ${cup}, once the apprentice has gone"}
      taster: {person: apprentice butler, at: dining, leans: law, text: "radiant, practising swallowing", wants: to make the old butler proud, offers: jackets for anyone who helps lay the table}
      cup: {thing: silver tasting cup, at: butler, opens: vault, text: It is a badge of office with a chip in it.}
      powder: {thing: charcoal tin, at: pantry, text: A spoonful cancels any poison. Stirred into wine it ruins the colour.}
    clues:
      - {at: vault, text: "There is a needle hole in the cork."}
      - {at: pantry, text: "The butler’s notice of dismissal has been ironed. The rat traps have no bait."}
      - {at: dining, text: "The order of service has a fresh addition: “Apprentice to taste, the night before.”"}
    clock:
      - ${butler} tries to have ${taster} sacked, over a spoon. ${chief} goes to ${dining} and overrules it.
      - ${butler} tries to get into ${vault} alone, and is walked back to ${pantry}.
      - ${chief} fetches whichever bottle is in the cradle, and stands it in ${dining} to settle.
      - The bottle is decanted. ${butler} snatches the first glass, drinks it and confesses. ${chief} seals the site and calls the police.
    after: {done: "${patron} is running the bath on Sunday, unless somebody has mentioned the cork.", failed: "The wine is police evidence. ${patron} still wants it, and ${taster} wants the butler back."}

  - title: First Steps
    mission: Recovery
    tags: [data, street, corp, state, datacentre, studio, gallery, bank, bazaar, score]
    text: take back a family’s home films, seized for arrears, from ${site}
    deadline: An editor, ${editor}, is cutting them up for adverts, and wipes the originals tonight.
    objective: the home films
    device: Stock library
    does: Holds seized footage, filed by emotion
    finish: The films must be gathered from under Joy, Grief and Barbecue. They play on every screen on the site meanwhile, and the staff wander off to watch.
    turns: 3
    motive: ${patron} once lodged with the family, and has no other evidence of having been happy.
    secret: Behind a birthday party, one film shows ${bailiff} pushing a union leader off a pier. The bailiff invented the arrears. The police reward of 4,000 ${currency} still stands.
    score: Forty years of a real family being happy are on a server at ${site}. Advertisers cannot fake it, and bid by the second.
    needs:
      foyer: {place: public, name: Viewing lounge, furniture: "screen, sofa", text: "A **big screen** shows a toddler walking towards a loan. It will play anything, and the guards can see it."}
      suite: {place: secure, name: Cutting room, furniture: "console, tape-drive", text: "A **render queue** is crawling along. Adding one more logo holds the clock back a step."}
      gran: {person: grandmother, name: Pilar Adeyemi, at: foyer, leans: death, text: "in her coat, refusing to be closed", wants: to hear her late husband without the jingle, offers: a collapse that will occupy two guards}
      editor: {person: advert editor, at: suite, leans: nature, text: "an orphan, who now knows all their birthdays", wants: to be asked to Sunday lunch, offers: "the ${index}, for an introduction to ${gran}"}
      bailiff: {person: bailiff, at: suite, kind: contractor, leans: law, text: "sweating, and oddly interested in one birthday party", wants: every original wiped by morning, offers: "1,000 ${currency} for the seaside film, unwatched"}
      index: {thing: shot list, at: editor, text: It gathers all the films in 1 turn.}
    clues:
      - {at: foyer, text: "The grandmother has every receipt. The seizure order has only the bailiff’s signature."}
      - {at: suite, text: "A note in the bailiff’s writing says: “Seaside birthday. BIGGER logo, top left.”"}
      - {at: street, text: "A faded poster seeks witnesses to a drowning. A party hat was found nearby."}
    clock:
      - ${bailiff} stands over ${editor} in ${suite}, asking how much longer.
      - The birthday advert plays in ${foyer}. ${gran} says loudly that she remembers that splash.
      - ${bailiff} has ${gran} shut in ${vault}, “for the warmth”, and sends the patrol on a break.
      - ${editor} must wipe any originals left. ${bailiff} has the cameras turned off, and hunts down everybody who saw the pier.
    after: {done: "The family invites the crew to lunch. So does the drowned man’s union.", failed: "The family sells margarine on every wall. ${editor} kept one reel, and is being followed."}

  - title: Body of Work
    mission: Surveillance
    tags: [data, street, corp, state, studio, nightclub, clinic, residence, laboratory, sleeper, score]
    text: film the tank at ${site} in which ${owner} grows spare members for a boy band
    deadline: The manager, ${manager}, drains it tonight, and takes the old drummer boating.
    objective: the film of the tank
    device: Growth monitor
    does: Clears the tank glass and lights the spares
    finish: A usable film needs the lights up. That wakes the five spares, who harmonise through the glass. Guards come unless someone conducts them to a close, with a roll ${charm-check}.
    turns: 2
    motive: ${patron} has money in a rival band, who are ageing at the usual rate.
    secret: Nobody returns from the boating trip, except ${roadie}, the second drummer, who swam. ${drummer} has no idea. The two faces on film together would end the band.
    score: The boys in a famous band have been nineteen for twelve years. The reason is in a tank at ${site}, and film of it would sell.
    needs:
      green: {place: secure, name: Green room, furniture: "sofa, speaker, table", text: "A **drum kit** stands by a birthday cake. While anybody plays it, the guards assume that all is well."}
      gear: {place: staff, name: Gear store, furniture: "crate, speaker", text: "A wheeled **flight case** has been drilled with air holes. It takes one person, and is never opened."}
      drummer: {person: drummer, name: Jun Valentine, at: green, leans: nature, text: "twenty today, and thrilled about the boat", wants: one friend who was not hired, offers: to pass any friends off as birthday guests}
      roadie: {person: bearded roadie, name: Otto Marsh, at: gear, leans: death, text: "never removes his sunglasses, and avoids water", wants: the drummer persuaded into the flight case, offers: "to hide the crew once, and his thumbprint for ${vault}"}
      manager: {person: band manager, at: green, kind: contractor, leans: law, text: calls everybody sweetheart and means none of it, wants: the contract honoured to the letter, offers: "2,000 ${currency} for the film"}
    clues:
      - {at: green, text: "The birthday present is a pair of boots, and takes two people to lift."}
      - {at: gear, text: "The roadie’s toolbox is lined with swimming certificates, and holds one chewed drumstick."}
      - {at: street, text: "A fan’s chart shows the drummer’s scar vanishing every year, on his birthday."}
    clock:
      - ${manager} calls the guards to ${green} to sing Happy Birthday.
      - ${roadie} hangs about outside ${green}, and is marched off by the patrol for looking familiar.
      - ${manager} opens ${vault} and pulls the plug. The water starts to drop.
      - The tank is dry. ${manager} hunts ${drummer} for the boat, and five wet spares cling, singing, to any stranger.
    after: {done: "The band splits. Several of its drummers need somewhere to stay.", failed: "The new drummer is a hit. The singer turns twenty in a month, and has written to the crew."}

  - title: Born Yesterday
    mission: Forgery
    tags: [data, street, corp, state, clinic, precinct, datacentre, temple, prison]
    text: print a birth certificate at ${site} for ${man}, who is fifty and needs an operation
    deadline: Surgeons treat only people who exist, and ${registrar} closes the register tonight.
    objective: the birth certificate
    device: Birth register
    does: Weighs the newborn and prints its papers
    finish: The register wants a weight under 6 kg, any footprint and a cry (roll ${charm-check}). It then plays a fanfare, and ${staffer} comes with a balloon.
    turns: 2
    motive: ${patron} has a use for a man with no past, and needs this one to last the month.
    secret: Each birth opens with 40,000 ${currency} of city debt. ${registrar}, his mother, left him off to spare him. Clearing the debt takes 2 more turns and alerts security.
    needs:
      queue: {place: public, name: Enquiries, furniture: "seats, turnstile", text: "A **ticket machine** summons a member of staff, eventually. Pulling the whole roll keeps them here for 3 turns."}
      office: {place: secure, name: Registrar’s office, furniture: "desk, stacks", text: "Fifty years of **ledgers** are being totalled. Misplacing one holds the clock back a step."}
      man: {person: unregistered man, name: Tomas Doorstep, at: queue, leans: nature, text: "short of breath, and invisible to cameras", wants: to know who left him on a step, offers: to carry anything past any sensor}
      registrar: {person: registrar, name: Ilse Nakamura, at: office, leans: law, text: "seventy, severe, and has made one mistake", wants: that man treated and never billed, offers: "the ${stamp}, if he is brought to her"}
      stamp: {thing: exemption stamp, at: registrar, text: It silently clears the birth debt at once. Its use means prison for her.}
    clues:
      - {at: queue, text: "The man carries one yellow bootee, and gets an unsigned card yearly in an official envelope."}
      - {at: office, text: "One yellow bootee marks a ledger, at a line scraped out fifty years ago."}
      - {at: vault, text: "The sample certificate has a back. It is a repayment schedule."}
    clock:
      - ${registrar} takes a blanket to ${queue}. Unless introduced to ${man}, she loses her nerve and straightens some leaflets.
      - ${man} has a bad turn. ${chief} comes, and cannot find a form for him.
      - ${registrar} opens ${vault} and sits by the register for 2 turns, doing nothing.
      - ${registrar} closes the book. The annual census locks the exits, and reports each person who should not be inside.
    after: {done: "${man} survives. A truant officer will be calling in five years, and a health visitor on Tuesday.", failed: "${registrar} offers the crew her pension to kidnap a surgeon."}

  - title: Safe Conduct
    mission: Forgery
    tags: [thing, street, corp, state, depot, precinct, bank, freighter, sleeper, hotel]
    text: forge a diplomatic seal at ${site} for a container with thirty people living in it
    deadline: The container is waiting outside, and a customs officer, ${officer}, opens it tonight.
    objective: the diplomatic seal
    device: Seal foundry
    does: Casts numbered seals and registers them
    finish: Casting takes a kilo of the crew’s bullets or tools, or the ${bust}, and a choice of country. The foundry rings its consul to confirm. Once registered, the seal protects the container.
    turns: 3
    motive: ${patron} has taken thirty fares in advance, and came to this city in the same way.
    secret: The foundry suggests Karsovy, which is invaded on Friday, and sealed freight goes to the seal’s country. ${consul} can vouch for Little Ister, which is safe and nearly empty.
    needs:
      box: {place: street, text: "A **container** marked TRACTOR PARTS smells of onions. Knock twice, and thirty people will be silent or make a din."}
      lounge: {place: public, name: Consular lounge, furniture: "armchair, cabinet", text: "All the consuls share one **telephone**. Whoever answers it is the consul, with a roll ${charm-check} and an accent."}
      customs: {place: staff, name: Customs office, furniture: "desk, scanner, crate", text: "A stack of **manifests** sets the order of inspection. Reshuffling it holds the clock back a step."}
      consul: {person: threadbare consul, at: lounge, leans: nature, text: living on the complimentary nuts, wants: "citizens, of any kind, for Little Ister", offers: "the ${bust}, and to confirm any seal of theirs"}
      officer: {person: customs officer, at: customs, kind: guard, leans: law, text: "incorruptible, and dreading what the onions mean", wants: a lawful reason not to open it, offers: to fix any valid seal on personally}
      bust: {thing: presidential bust, at: consul, text: It is a kilo of lead under the gilt.}
    clues:
      - {at: lounge, text: "Karsovy’s pigeonhole has been cleared, and its flag is for sale."}
      - {at: customs, text: "All this week’s freight for Karsovy’s neighbour is boots, marked urgent."}
      - {at: box, text: "A child’s voice is learning Karsovian from a phrase book, starting with “What a peaceful spot”."}
    clock:
      - A baby cries in ${box}. ${officer} turns up the radio in ${customs}.
      - ${consul} goes out to ${box} with tourist leaflets, leaving the telephone unattended.
      - ${chief} takes bolt cutters to ${box}. ${officer} points to any seal, or insists on finding the right form first.
      - ${officer} must open the container unless it has a seal. ${chief} calls the border police, who surround the site regardless.
    after: {done: "A postcard comes with thirty signatures. There are nine more containers.", failed: "Thirty people are in a detention barge, and ${patron} does not give refunds or give up."}

  - title: Previous Convictions
    mission: Erasure
    tags: [data, street, corp, state, precinct, datacentre, clinic, laboratory, prison, temple]
    text: delete a forecast at ${site} that a girl of nine will commit murder at thirty
    deadline: A magistrate, ${judge}, signs the warrant for her arrest tonight.
    objective: the murder forecast
    device: Forecast engine
    does: Predicts crimes and prints the warrants
    finish: The engine must be given a better future for her, and checks it for sense (roll ${wits-check}). It then forecasts the crew’s way out and tells the guards, so take another.
    turns: 2
    motive: ${patron} is her godparent, and was forecast at the same age, correctly.
    secret: The victim is to be ${usher}, who ran over her father and then paid for the forecast. A confession would cancel it, with no need for the engine.
    needs:
      hall: {place: public, name: Petitions hall, furniture: "bench, terminal", text: "A coin-fed **booth** forecasts anyone’s next ten minutes. For 50 ${currency} it will do the patrol’s."}
      chambers: {place: secure, name: Magistrate’s room, furniture: "boss-desk, sofa, printer", text: "Tonight’s **warrants** are signed from the top. Moving hers to the bottom holds the clock back a step."}
      mother: {person: girl’s mother, name: Nasreen Duarte, at: hall, leans: death, text: "in a bus driver’s jacket, queueing since Tuesday", wants: the name of whoever killed her husband, offers: "the ${essay}, and a scene whenever required"}
      judge: {person: night magistrate, at: chambers, leans: law, text: "tired, signing with both hands", wants: one case with evidence in it, offers: "to arrest anybody, given two pieces of proof"}
      usher: {person: court usher, at: hall, kind: guard, leans: death, text: "sleepless, and avoiding one face in the queue", wants: one particular warrant signed tonight, offers: "500 ${currency} to leave the forecast alone"}
      essay: {thing: school essay, at: mother, text: "It is called “When I Grow Up”. The engine accepts it without a roll."}
    clues:
      - {at: hall, text: "The mother’s appeal poster shows a hit-and-run, and a chip of orange paint."}
      - {at: yard, text: "An orange motorbike under a sheet has one new mudguard, and a court usher’s permit."}
      - {at: chambers, text: "The warrant is marked “privately funded, staff discount”. The victim’s name is blacked out."}
    clock:
      - ${usher} brings ${mother} a tea in ${hall}, and cannot look at her.
      - ${usher} goes to ${chambers} and moves one warrant up the pile.
      - ${judge} has ${vault} opened to read the forecast, and dozes there for 2 turns.
      - ${judge} signs her warrant, if the forecast stands. The engine prints more for the crew, naming each room before they enter.
    after: {done: "The engine now expects her to be a vet. It has a new forecast about one of the crew.", failed: "She gets twenty-one years, and will be out at thirty. ${mother} wants it to be sooner."}

  - title: Hostile Seating
    mission: Sabotage
    tags: [machine, street, corp, state, gallery, precinct, factory, depot, datacentre]
    text: wreck the machine at ${site} that raises spikes in the city’s benches at night
    deadline: The first frost is tonight, and ${designer} is having the spikes chilled as well.
    objective: the spike controller
    device: Street console
    does: Unlocks the hatch over the controller’s wiring
    finish: A sample bench is bolted before the hatch. Someone must lie on it to rip out the wiring, taking ${slight-harm} a turn unless a friend holds down the test button.
    turns: 2
    motive: ${patron} spent a winter on those benches, and can still be read like Braille.
    secret: Wrecked, the spikes stay wherever they are, and at night they are up. ${tester} knows how to lower them first, and has been waiting for somebody to ask.
    needs:
      show: {place: public, name: Showroom, furniture: "bench, plinth", text: "A prize-winning **sofa** tips out anybody who sits on it, for ${slight-harm}. It can be dragged across a door."}
      rig: {place: staff, name: Test shop, furniture: "workbench, bench, machine", text: "A mock doorway has a **street-cleaning lever**, labelled in tiny print. It drops every spike in the city for 3 turns."}
      plant: {place: secure, name: Chiller room, furniture: "tank, generator", text: "A **coolant valve** is furred with ice. Opening it glazes the floor, and holds the clock back a step."}
      tester: {person: discomfort tester, at: rig, leans: nature, text: "dotted with scars, and sleeps rough between shifts", wants: to be asked an opinion for once, offers: "the ${coat}, the trick of the lever, and any alibi"}
      designer: {person: street designer, at: plant, leans: law, text: "believes sincerely that it encourages people", wants: an admiring interview, offers: "a press tour, up to the door of ${vault}"}
      coat: {thing: quilted coat, at: tester, text: It is lined with road signs. Spikes cannot hurt its wearer.}
    clues:
      - {at: show, text: "The brochure boasts that the benches use power only when changing their minds."}
      - {at: street, text: "One bench had its cable cut, one night last year. Nobody has sat on it since."}
      - {at: rig, text: "A tally by the lever records a half-hour “fault” on every cold night last winter."}
    clock:
      - ${designer} calls ${tester} to ${plant} to try a cold one. The yelp brings the patrol.
      - Two dozen people with nowhere to sit push into ${show}. ${chief} goes to move them on.
      - ${designer} runs a hose from ${plant} to ${vault}. No door between them will shut.
      - ${designer} starts the chiller, and the site’s floor spikes, wired separately. Crossing a room needs a roll ${speed-check}, or does ${slight-harm}.
    after: {done: "If the spikes are down, the city sleeps. If they are up, 12,000 people want a word.", failed: "The frost kills nine. ${designer} wins an award, and ${patron} has a ticket for the dinner."}

  - title: Trace Amounts
    mission: Planting
    tags: [machine, street, corp, state, factory, farm, clinic, depot, prison, freighter]
    text: put real vitamins into the school rations made at ${site}, in place of chalk
    deadline: The night cook, ${cook}, mixes a year’s supply tonight.
    objective: the ration mixer
    device: Dosing hopper
    does: Opens the hopper and stops the blades
    finish: Dig out the chalk and pour in ${patron}’s tub, a term’s worth; the ${vitamins} make it a year’s. The digger ends white and yawning, and sheds prints for three rooms.
    turns: 3
    motive: ${patron} grew up on the rations, and has broken an ankle getting out of bed.
    secret: The chalk is cut with a sedative, so that one teacher can mind 200. Parents would pay 2,500 ${currency} for the ${contract}. A spoonful floors a guard.
    needs:
      lobby: {place: public, name: Nutrition display, furniture: "plinth, sack, screen", text: "A **cardboard child** sings about bones when anybody passes. It can be carried, and left where it will distract."}
      kitchen: {place: staff, name: Ration kitchen, furniture: "stove, sack, table", text: "The guards’ **cocoa urn** simmers beside an open bag of chalk. One guard comes for a cup every third turn."}
      office: {place: secure, name: Contracts office, furniture: "desk, safe", text: "The **batch timer** has a large dial. Winding it back holds the clock back a step."}
      cook: {person: night cook, at: kitchen, leans: nature, text: "proud of the product, and takes it home", wants: to know why the twins never play, offers: "aprons, and the way into ${vault}, once told"}
      rep: {person: schools account manager, at: office, leans: law, text: "brisk, masked, and touches nothing", wants: the batch mixed exactly as ordered, offers: "1,000 ${currency} for the name of the crew’s employer"}
      vitamins: {thing: display vitamins, at: lobby, text: "Two 20 kg sacks, and real. Carrying one takes both hands."}
      contract: {thing: schools contract, at: rep, text: "Clause nine gives the dose. Shown it, any parent here changes sides."}
    clues:
      - {at: kitchen, text: "The kitchen’s mice can be picked up and put down again."}
      - {at: lobby, text: "A class photograph shows 200 pupils and one teacher, who looks well rested."}
      - {at: office, text: "The chalk comes from a firm that otherwise supplies zoos."}
    clock:
      - ${rep} goes to ${lobby} to photograph the sacks for the annual report, and will notice a gap.
      - Unless warned, ${cook} tastes the mix, and sleeps in ${kitchen} for 2 turns, leaving the urn unwatched.
      - ${rep} marches ${cook} to ${vault} to grease the blades. The door stays open.
      - ${cook} starts the mixer. Old dust fills the site. Each turn, roll ${force-check} or doze until shaken. Guards have masks.
    after: {done: "Ninety thousand children wake up on the same Monday. The city is hiring anyone with riot experience.", failed: "It is another quiet year. ${cook} has the delivery routes, and wants a lorry stopped."}

  - title: All Clear
    mission: Broadcast
    tags: [machine, street, corp, state, depot, clinic, precinct, laboratory, prison, freighter]
    text: sound the all-clear from ${site}, freeing a district that ${owner} keeps in profitable quarantine
    deadline: The medical officer, ${medic}, signs for five more years tonight.
    objective: the quarantine siren
    device: Siren panel
    does: Frees the siren, which lifts the district’s gates
    finish: The siren is wound by hand, with a roll ${force-check}. It sounds here too, and for 3 turns nobody on the site can hear a shot, an order or each other.
    turns: 2
    motive: ${patron} is owed money by 400 people in there, and is in love with one of them.
    secret: Nobody was ever ill. ${medic} misread one slide, and has been blackmailed by ${warden} ever since. ${packer} has a husband inside, and would tear the place apart.
    needs:
      parcels: {place: public, name: Parcels counter, furniture: "counter, crate, shelf", text: "Two years of prepaid **soup** stands behind a curtain. One shove sends the tins rolling underfoot."}
      scrub: {place: staff, name: Scrubbing room, furniture: "locker, sink", text: "Yellow **plague suits** hang in their wrappers. They hide the face, and junior staff back away from them."}
      lab: {place: secure, name: Testing room, furniture: "workbench, cabinet", text: "The one positive **slide** sits under glass. The renewal needs it, so losing it holds the clock back a step."}
      medic: {person: medical officer, at: lab, leans: death, text: "drunk, and unable to find a pen on purpose", wants: to be forgiven by one person, offers: "the ${crank}, after that"}
      packer: {person: soup sender, at: parcels, leans: nature, text: "enormous, gentle, and labelling tonight’s tin", wants: word that one husband is still alive, offers: arms that can wind anything without a roll}
      warden: {person: quarantine manager, at: scrub, kind: guard, leans: law, text: "plump, unmasked, and smelling of other people’s soup", wants: "five more years, signed tonight", offers: "1,000 ${currency} and a tin each, to go away"}
      crank: {thing: siren crank, at: medic, opens: goal, text: It fits a socket behind the panel.}
    clues:
      - {at: lab, text: "The slide is dated the day of a staff picnic. A wasp is interested in it."}
      - {at: scrub, text: "The stock count of suits has not changed in two years."}
      - {at: parcels, text: "A postcard from inside says only: “What soup?”"}
    clock:
      - ${warden} takes a box of pens to ${lab}. Low voices follow, and a slap.
      - ${packer} looks behind the curtain in ${parcels}. It takes three guards to discuss it.
      - ${medic} staggers to ${vault}, opens it, and stands staring at the siren.
      - Siren or no, ${warden} makes ${medic} sign, and declares an outbreak here. Suited guards hold the exits, netting every stranger.
    after: {done: "Nine thousand healthy people walk out, and ask the crew who has had their soup.", failed: "It is five more years. ${packer} has started a tunnel, and needs a lookout."}
  - title: Plus One
    mission: Data theft
    tags: [data, street, corp, state, nightclub, gallery, residence, casino, hotel, score]
    text: steal the cloakroom X-rays from ${site}, which show what every guest had in their pockets
    deadline: The scanner’s lease is up, and ${engineer} wipes it tonight.
    objective: the cloakroom scans
    device: Scan archive
    does: Releases the drive that holds the X-rays
    finish: The drive is the size of a brick, and held by twelve screws. A cloakroom tag sealed inside it chimes at every outside door.
    turns: 2
    motive: ${patron} came to one party with a pistol, and has sworn on oath to never having owned one.
    secret: ${judge} takes a weekly bribe by coat, and paid for the wipe. To keep those frames private, the judge will sign anything, even a search warrant.
    score: Every coat handed in at ${site} gets X-rayed, and they keep the pictures. That is a year of very important pockets.
    needs:
      cloaks: {place: public, name: Cloakroom, furniture: "counter, scanner, locker", text: "Unclaimed furs circle on a motorised **rail**. It will carry a person past anyone watching, once round a turn."}
      shop: {place: staff, name: Repair shop, furniture: "workbench, machine, crate", text: "A wiping **magnet** charges on a trolley. Unplugging it holds the clock back a step; switched on, it snatches every gun here."}
      judge: {person: sleepless judge, at: cloaks, leans: law, text: "refusing to leave without a camel coat", wants: "to hear that the wipe is done", offers: "to vouch for the crew as court clerks"}
      engineer: {person: leasing engineer, at: shop, leans: nature, text: "eating noodles at triple time", wants: "a signed job sheet, and bed", offers: "the ${pouch}, for any important signature"}
      pouch: {thing: lead pouch, at: engineer, text: "It silences any tag inside it."}
    clues:
      - {at: cloaks, text: "A camel coat has been handed in every Friday, even during the heatwave."}
      - {at: shop, text: "The lease has two years to run. The call-out was paid for on a courthouse card."}
      - {at: vault, text: "The archive’s previews show one coat arriving empty and leaving full, ten Fridays running."}
    clock:
      - ${judge} pounds the counter in ${cloaks} until ${chief} comes to apologise.
      - ${engineer} wheels the magnet out of ${shop}. Any camera that it passes shows snow.
      - ${engineer} props ${vault} open and warms up the magnet. ${judge} comes to watch.
      - The magnet wipes any scans still in ${vault}. ${judge} panics regardless, and has every exit guarded and every pocket searched.
    after: {done: "Three hundred important people try to remember what was in their coats. One sends flowers, with a microphone.", failed: "${patron} is charged with perjury, and comes up before ${judge}."}

  - title: Late Fees
    mission: Sabotage
    tags: [machine, street, corp, state, bank, clinic, datacentre, factory, den]
    text: burn out the transmitter at ${site} that switches off debtors’ artificial legs
    deadline: ${clerk} sends the quarterly shut-off tonight, and 4,000 people will wake unable to stand.
    objective: the shut-off transmitter
    device: Arrears console
    does: Sets the transmitter’s power, message and targets
    finish: Bridge the fuses and hold the dial at full. The dying pulse jams every electronic lock and artificial limb here for a turn, the crew’s included.
    turns: 3
    motive: ${patron} is two payments behind on a left knee, and has enemies who can run.
    secret: Burning it leaves the debts standing. ${clerk} has cut a tape that broadcasts “paid in full”, and dares not play it. Playing it takes 2 turns and calls the police.
    needs:
      returns: {place: public, name: Returns desk, furniture: "counter, shelf, seats", text: "Repossessed **legs** stand in pairs. Slap a thigh and they walk off noisily, in the direction of home."}
      office: {place: staff, name: Arrears office, furniture: "cubicle, cabinet, printer", text: "Appeals fill a **tray**. Each must be read before a shut-off: adding a stack holds the clock back a step."}
      clerk: {person: arrears clerk, at: office, leans: law, text: "reading every appeal twice, with wet eyes", wants: "to be ordered to do the right thing", offers: "the ${tape}, to anyone with a convincing job title"}
      postie: {person: postal worker, at: returns, leans: nature, text: "switched off mid-stride at closing time, and dusted since", wants: "carrying outside, urgently, for private reasons", offers: "the patrol’s timings, after seven hours’ study"}
      tape: {thing: unlabelled tape, at: clerk, text: "It fits the transmitter, and holds one short message."}
    clues:
      - {at: returns, text: "One pair of legs has a green light, and a tag in a clerk’s hand: “Test. Worked.”"}
      - {at: office, text: "A manual falls open at “Settling accounts in bulk”. Its bookmark is an unsent resignation."}
      - {at: vault, text: "The tape slot is scratched from something being pushed halfway in, many times."}
    clock:
      - A scheduled test sets the legs in ${returns} marching. The patrol goes to round them up.
      - ${chief} comes to carry ${postie} to ${office}, to sign a confession of loitering.
      - ${clerk} runs out of appeals, walks to ${vault} and stands dithering in its open door.
      - ${clerk} sends the shut-off, unless prevented. Either way the guards, on hired legs, must catch someone or hand them back.
    after: {done: "Whatever ${owner} is still owed, it must now collect by hand. It advertises for people with saws.", failed: "The morning rush hour is very quiet. ${patron} needs carrying to a meeting."}

  - title: Canned Laughter
    mission: Sabotage
    tags: [machine, street, corp, state, studio, datacentre, nightclub, casino, temple]
    text: ruin the audience machine at ${site} that supplies all the applause for the mayor’s speeches
    deadline: ${producer} dubs the breakfast speech tonight. The mayor has left pauses.
    objective: the applause machine
    device: Reaction desk
    does: Cues the tape loops and unlocks their cabinet
    finish: Cut the sixty loops, or splice in coughs. The wounded machine patches itself into the intercom, and gasps whenever the crew nears a guard.
    turns: 3
    motive: ${patron} once heckled the mayor, and was broadcast cheering.
    secret: Loop 31 is the only recording of ${usher}’s late wife, laughing. Spare it, and the usher lights the crew out past the patrol. Cut it, and the usher screams.
    needs:
      stalls: {place: public, name: Old auditorium, furniture: "seats, screen, speaker", text: "Dust lies on the seats. The **applause sign** still works, and any employee who sees it lit must stop and clap."}
      booth: {place: secure, name: Dubbing booth, furniture: "console, tape-drive, speaker", text: "The mayor’s speech waits on a **reel**. Tangling it holds the clock back a step. No sound gets out of here."}
      producer: {person: sound producer, at: booth, leans: law, text: "timing a pause after the word “sacrifices”", wants: "one fresh laugh, properly recorded", offers: "the ${splicer}, for a laugh that sounds meant"}
      usher: {person: last usher, at: stalls, leans: death, text: "in a braided cap, twenty years after the last audience", wants: "to show somebody to any seat but one", offers: "the name of anyone on any loop"}
      splicer: {thing: tape splicer, at: producer, text: "It takes a turn off the work, and lifts out any loop unharmed."}
    clues:
      - {at: stalls, text: "Seat 31 has fresh carnations on it, and is the only one dusted."}
      - {at: booth, text: "The log shows one loop played nightly, for a minute, at the request of Front of House."}
      - {at: vault, text: "A photograph of a laughing bride is taped beside loop 31."}
    clock:
      - ${producer} tests an ovation on every speaker. For a turn, nobody can hear anything else.
      - ${usher} is let into ${vault} for a minute’s listening, and leaves the door ajar for a turn.
      - ${usher} carries cocoa to ${booth}, and mentions any strangers to ${producer}, proudly.
      - ${producer} dubs the speech with whatever is left. The mayor’s four bodyguards (${thug-stats}) arrive and search everywhere.
    after: {done: "The mayor pauses for eleven seconds, and somebody coughs. City hall starts rounding up a live audience.", failed: "The water ration is halved, to a standing ovation. ${patron} can be heard in it."}

  - title: To Be Opened
    mission: Planting
    tags: [thing, street, corp, state, gallery, studio, precinct, temple, bank, hotel]
    text: slip a dead mayor’s confession to arson into the time capsule at ${site}, leaving no trace
    deadline: ${lawyer} puts it under armed guard tonight, to keep it nice for the six-year-olds who open it.
    objective: the time capsule
    device: Capsule clock
    does: Runs the time lock and the tamper seal
    finish: Wind the clock on, post the confession that ${patron} supplied, and wind it back. The smell of a fifty-year-old school lunch clings to all present.
    turns: 3
    motive: ${patron} had a grandfather hanged for burning the docks, and has a confession that nobody believes.
    secret: The founder’s will is inside, leaving ${owner} to its cleaners. ${lawyer} means to lose it, and would pay 7,000 ${currency} for help. The cleaners can raise 300 ${currency}.
    needs:
      show: {place: public, name: Jubilee exhibition, furniture: "plinth, seats, screen", text: "A clockwork **founder** gives a loud speech to anyone who passes. It can be wheeled elsewhere, still talking."}
      closet: {place: staff, name: Cleaners’ room, furniture: "locker, sink, table", text: "Spare **overalls** hang by the kettle. No manager has ever looked at the face above a pair."}
      lawyer: {person: company solicitor, at: show, leans: law, text: "rehearsing surprise in a pocket mirror", wants: "a minute alone with the open capsule", offers: "visitors’ badges, to anyone who might manage it"}
      cleaner: {person: oldest cleaner, at: closet, leans: death, text: "ironing a best outfit for tomorrow", wants: "everything in that capsule read out", offers: "the ${dust}, for a promise to take nothing"}
      dust: {thing: jar of dust, at: cleaner, text: "Fifty years old. Sprinkled, it hides any tampering."}
    clues:
      - {at: show, text: "The catalogue lists twelve items. In the photograph of the sealing, the founder adds a thirteenth."}
      - {at: closet, text: "A framed note from the founder says, “Thank you for witnessing. Stay fifty years. Trust me.”"}
      - {at: vault, text: "The capsule’s rim has been picked at with a gold nib. A new shredder stands ready."}
    clock:
      - ${lawyer} goes to ${closet} and offers ${cleaner} early retirement, starting now. There is shouting.
      - ${cleaner} mops the way to ${vault}. Anyone running there must roll ${speed-check} or fall.
      - ${lawyer} has ${chief} open ${vault}, and goes over the capsule for fingerprints.
      - ${lawyer} posts four hired guns (${thug-stats}) at the capsule and exits. Their dog follows any smell of lunch.
    after: {done: "A six-year-old sounds out the word “arson” on live television. The dockers’ families want to know who else was paid.", failed: "The children find a sandwich. ${patron} has heard of a foundation stone with a hollow in it."}

  - title: Clean Slate
    mission: Erasure
    tags: [data, street, corp, state, bank, datacentre, den, precinct, bazaar]
    text: wipe the school dinner debts of an entire district from ${site}, along with thirty years of interest
    deadline: ${buyer} buys the debts tonight, for a firm that collects in kidneys.
    objective: the dinner money ledger
    device: Debt server
    does: Holds the ledger and drives its backup tapes
    finish: Delete the ledger, then pull eight backup reels and carry them off. The server starts phoning debtors to congratulate them, guards included.
    turns: 3
    motive: ${patron} had seconds of pudding at the age of seven, and now owes 90,000 ${currency}.
    secret: ${cook} has been moving the poorest children’s debts to one account, the cook’s own. ${buyer} collects on it first. Told this, the patrol, old pupils, looks away.
    needs:
      lobby: {place: public, name: Payments hall, furniture: "counter, seats, crate", text: "Forty empty **cool boxes** are stacked ready. Spoiling their ice holds the clock back a step."}
      canteen: {place: staff, name: Canteen, furniture: "long-table, stove, sink", text: "An old school **bell** stands on the hatch. Every guard who hears it queues here for a turn before thinking."}
      buyer: {person: debt collector, at: lobby, kind: contractor, leans: death, text: "looking at people just above the belt", wants: "the name behind account 1", offers: "500 ${currency}, and no questions about the crew"}
      cook: {person: old school cook, at: canteen, leans: nature, text: "labelling a year of frozen dinners", wants: "to see the crew eat something green", offers: "the ${login}, for clean plates, which takes 2 turns"}
      login: {thing: till card, at: cook, opens: goal, text: "Thirty years old, and never cancelled."}
    clues:
      - {at: lobby, text: "The sale papers show that account 1 has eaten 61,000 dinners."}
      - {at: canteen, text: "Among the guards’ school photographs is a long list of thin children, ticked off one by one."}
      - {at: vault, text: "The log shows small debts vanishing nightly. The total never changes."}
    clock:
      - ${cook} serves a farewell crumble in ${canteen}. The patrol stays a turn for seconds.
      - ${buyer} leaves ${lobby} with a cool box, asking everybody’s name.
      - ${chief} lets ${buyer} into ${vault} to inspect the goods. ${cook} puts on a hospital gown.
      - ${buyer} signs, and brings two cutters (${thug-stats}) for ${cook}. With no ledger, the crew’s kidneys will do.
    after: {done: "The district throws a street party. ${buyer} has forty boxes to fill, and a description of the crew.", failed: "Cool boxes appear on doorsteps. One is addressed to ${patron}."}

  - title: Dear Departed
    mission: Erasure
    tags: [data, street, corp, state, residence, gallery, datacentre, temple, hotel, den]
    text: delete the simulated founder of ${owner}, who rings people from ${site} at four every morning
    deadline: ${assessor} examines it tonight, and is expected to declare it legally alive.
    objective: the simulated founder
    device: Memorial server
    does: Runs the founder and the founder’s telephone
    finish: Pull the memory cards from a talking bronze bust, a decade at a time. It blusters, then asks for its mother. The last card rings ${heir}.
    turns: 3
    motive: ${patron} has been rung every night for six years, about a parking space.
    secret: The founder wants to die, and rings people to goad them into it. ${heir} needs its signature, and has muted “please”. Asked kindly, it opens one lock, never the vault’s.
    needs:
      parlour: {place: public, name: Memorial parlour, furniture: "armchair, plinth, plant", text: "A black **telephone** rings. The founder insults whoever answers, and dares them to come and do something about it."}
      study: {place: secure, name: Founder’s study, furniture: "boss-desk, terminal, shelf", text: "A **switchboard** of forbidden words has a dozen plugs in it. Pull them, and the founder speaks freely over the intercom."}
      assessor: {person: court assessor, at: parlour, leans: law, text: "ticking off signs of life, starting with spite", wants: "one answer that has not been rehearsed", offers: "a step’s delay on the clock, for evidence of tampering"}
      heir: {person: ageing heir, at: study, leans: death, text: "feeding cheques to the founder’s signing arm", wants: "to be told “well done”, once", offers: "1,000 ${currency} to go away"}
      locket: {thing: mourning locket, at: heir, opens: vault, text: "It holds grey hair and a door chip."}
    clues:
      - {at: parlour, text: "Transcripts of the calls are all abuse, and all end with the same short bleep."}
      - {at: study, text: "The plugs are labelled in the heir’s writing. The most worn says “please”."}
      - {at: vault, text: "The bust has ordered eleven hammers, without saying whom for. They are still wrapped."}
    clock:
      - The founder, or a recording, rings every guard in turn about posture. The patrol stands still for a turn.
      - ${heir} fetches ${assessor} to ${study} for sherry, and stands in front of the switchboard.
      - ${heir} opens ${vault}, and ${assessor} begins asking the bust how it feels.
      - ${assessor} certifies the founder alive, or lately alive. Deleting it is now murder, and ${heir} calls the police.
    after: {done: "Two hundred people sleep through the night. ${heir} has found a backup, aged thirty and much worse.", failed: "The founder is alive for ever, and now has the crew’s numbers."}

  - title: Ashes to Ashes
    mission: Swap
    tags: [thing, street, corp, state, residence, nightclub, temple, den, casino, score]
    text: swap a gang boss’s ashes, lying in state at ${site}, for vacuum cleaner dust
    deadline: Tonight ${deputy} pours them into the concrete for a new flyover, as is traditional.
    objective: the gang boss’s ashes
    device: Shrine controller
    does: Lifts the glass and tends the electric candles
    finish: The urn is bolted down, so spoon the ashes out and ${patron}’s dust in. Lifting the glass summons ${mourner}, to embrace everyone and hear their memories.
    turns: 3
    motive: ${patron} swore to scatter the boss at sea, and the boss hated traffic.
    secret: The urn holds two steel left hips. One belonged to a missing detective, whom ${mourner} married. ${deputy} lit the oven, and will kill whoever has counted.
    score: A gang boss’s ashes lie in state at ${site}. Three successors want them, and any grey dust would fill the urn.
    needs:
      wake: {place: public, name: Hall of wreaths, furniture: "seats, planter, altar", text: "A **wreath** two metres high spells GUVNOR. Anyone can walk behind it, and no guard dares hurry it."}
      store: {place: staff, name: Undertaker’s store, furniture: "machine, sack, shelf", text: "A cement **mixer** is tied with black ribbon. Jamming it holds the clock back a step."}
      mourner: {person: hired mourner, at: wake, leans: death, text: "weeping by the hour, and looking in every vase", wants: "news of a spouse, a detective, missing nine days", offers: "a veil each, and a place in the procession"}
      deputy: {person: acting boss, at: store, kind: contractor, leans: law, text: "insisting on mixing the concrete personally", wants: "nobody to look in the urn", offers: "one warning"}
      hoover: {thing: vacuum cleaner, at: store, text: "It empties the urn in 1 turn, loudly, and clangs on anything steel."}
    clues:
      - {at: wake, text: "A poster seeks a detective with a steel left hip. The boss’s portrait shows the same limp."}
      - {at: store, text: "The crematorium’s bill, signed by the acting boss, charges double for fuel. The boss was tiny."}
      - {at: vault, text: "The urn is brim full, and clanks twice if knocked."}
    clock:
      - ${mourner} leads a minute’s howling in ${wake}. Every guard attends, bareheaded.
      - ${deputy} starts the mixer in ${store}, and sends ${staffer} round with the ${hoover}, if it is still there.
      - ${deputy} opens ${vault} and waits there for the bearers, turning a sieve over and over.
      - ${deputy} sieves whatever the urn holds into the concrete. Four bearers (${thug-stats}) hold the exits, searching everyone for steel.
    after: {done: "Gangsters lift their hats to a flyover full of carpet fluff. ${deputy} is asking scrap dealers about hips.", failed: "The flyover opens. ${mourner} wants the crew to take a core sample from the fast lane."}

  - title: Exit Interview
    mission: Surveillance
    tags: [machine, street, corp, state, bank, factory, datacentre, laboratory, casino, prison]
    text: bug the exit interview chair at ${site}, since nobody who sits in it is seen again
    deadline: ${leaver} has resigned, and tonight’s interview is the year’s last.
    objective: the interview chair
    device: Chair controller
    does: Works the straps and the headrest
    finish: The bug from ${patron} fits under the headrest, which lifts only with someone strapped in. The chair asks their name, pay and employer, and does ${slight-harm} for every lie.
    turns: 3
    motive: ${patron} had an informer here, who resigned in May and has not rung since.
    secret: Nobody leaves. The chair wipes them, and they are rehired on nights under new names, at starting pay. ${officer} has resigned twice, and would turn on the firm if shown.
    needs:
      party: {place: staff, name: Break room, furniture: "table, vending, sofa", text: "A leaving **card** is going round. Whoever carries it may interrupt anybody, and ask for money."}
      files: {place: secure, name: Personnel records, furniture: "cabinet, desk, printer", text: "A **badge printer** makes anyone a trainee. Misfiling tonight’s forms holds the clock back a step."}
      leaver: {person: departing bookkeeper, at: party, leans: nature, text: "cutting a cake, with a ticket to the coast", wants: "someone to wave goodbye to afterwards", offers: "to take the crew through any staff room, as moral support"}
      officer: {person: personnel officer, at: files, leans: law, text: "new here, yet oddly good at it", wants: "to know where this scar came from", offers: "the ${lanyard}, for a true answer"}
      lanyard: {thing: red lanyard, at: officer, opens: vault, text: "It is worn smooth, though issued last month."}
    clues:
      - {at: party, text: "Nobody on the night shift has been here a year. Their mugs are worn with age."}
      - {at: files, text: "The last three personnel officers all misspelt “personnel” in the same way."}
      - {at: vault, text: "Beside the chair are a box of plasters and a pile of welcome packs."}
    clock:
      - The night staff gather in ${party} to sing. Each scratches the same spot behind one ear.
      - ${officer} leaves ${files} with a clipboard, and asks everyone met for a staff number.
      - ${officer} opens ${vault} and pages ${leaver}, holding the door for any friends.
      - Unless rescued, ${leaver} is wiped. ${officer} then counts heads, and ${chief} starts fetching everyone not on the payroll to the chair.
    after: {done: "${patron} hears the informer’s voice on the bug, cleaning the chair, and wants them fetched out.", failed: "A seat on the coast train stays empty. One of the crew receives a welcome pack."}

  - title: Night Delivery
    mission: Surveillance
    tags: [machine, street, corp, state, depot, farm, factory, laboratory, freighter]
    text: hide a tracker in the unlisted cask that leaves ${site} every night
    deadline: ${driver} collects the last one tonight, and then the contract ends.
    objective: the chilled cask
    device: Cask filler
    does: Stops the feed and unclamps the lid
    finish: The tracker from ${patron} must go at the bottom, shoulder deep. An unprotected arm takes ${serious-harm} and is numb until dawn.
    turns: 1
    motive: ${patron} takes a share of everything shipped from here, and cannot take a share of nothing.
    secret: It is a sedative for one district’s water, with a permit. The crew lives there. ${chemist} knows that a sack of salt ruins it, and the tracker would still work.
    needs:
      yard: {place: yard, text: "A refrigerated **trolley** stands ready. Letting its tyres down holds the clock back a step."}
      mess: {place: staff, name: Drivers’ mess, furniture: "table, sink, sack", text: "**Sacks** of de-icing salt serve as seats. The kettle is filled from cask rinsings, and one mug floors anybody for 3 turns."}
      lab: {place: secure, name: Mixing room, furniture: "tank, workbench, cage", text: "Twelve **rats** lie on their backs, content. The cage has been open for weeks."}
      driver: {person: delivery driver, at: yard, leans: nature, text: "yawning, a neighbour of the crew’s", wants: "to remember what the rent strike was about", offers: "a ride out beside the cask"}
      chemist: {person: frightened chemist, at: lab, leans: death, text: "drinking only bottled water, with shaking hands", wants: "an accident that is somebody else’s fault", offers: "the ${gauntlet}, and advice about salt"}
      gauntlet: {thing: rubber gauntlet, at: chemist, text: "It reaches the shoulder, and makes the cask safe to reach into."}
    clues:
      - {at: yard, text: "The trolley carries a waterworks spanner, and mud of the colour found outside the crew’s home."}
      - {at: lab, text: "A chart headed “Complaints” falls to nothing. One rat, labelled “salted”, is furious."}
      - {at: vault, text: "A city permit on the lid gives the dose per 40,000 residents."}
    clock:
      - ${driver} goes to ${mess} for tea, and dozes off on the salt, leaving the trolley unwatched.
      - ${chemist} drops a flask in ${lab}. Anyone there must roll ${force-check} or sit happily for a turn.
      - ${chief} rouses ${driver}, and they wheel the trolley to ${vault}.
      - ${driver} takes the cask. Its hoses vent as they come off, and everyone indoors must roll ${force-check} each turn or doze.
    after: {done: "The tracker stops at the crew’s own water tower. ${patron} would like to know who else is being supplied.", failed: "The crew’s rent goes up by half. Nobody in the district minds."}

  - title: Lost Property
    mission: Recovery
    tags: [thing, street, corp, state, nightclub, precinct, depot, sleeper, hotel, casino, score]
    text: retrieve a briefcase from lost property at ${site}, with the courier’s artificial arm still attached
    deadline: ${clerk} saws open anything unclaimed after thirty days, which is tonight.
    objective: the briefcase and arm
    device: Property locker
    does: Releases lost items against a ticket number
    finish: Dig the case out from behind a hundred umbrellas. The arm still has its orders, and grabs every door frame; roll ${force-check} to shift it.
    turns: 2
    motive: ${patron} paid for what is in that case, and has had a month of excuses.
    secret: The case holds sandwiches. ${courier} moved its 6,000 ${currency} in bonds into the arm, then lost both by accident. Caught out, the courier will split them.
    score: A diplomatic briefcase has sat in lost property at ${site} for a month. The courier’s arm is still cuffed to it.
    needs:
      street: {place: street, text: "A **tent** has been pitched here for a month. Inside are careful notes of the patrol’s route."}
      desk: {place: public, name: Claims desk, furniture: "counter, seats, pigeonholes", text: "Claim **forms** come in triplicate. One correctly filled in (a roll ${hard-wits-check}) holds the clock back a step."}
      shop: {place: staff, name: Opening room, furniture: "workbench, luggage, shelf", text: "A bench **saw** stands among gutted suitcases. Their contents would dress anyone as a bride, a diver or a bishop."}
      courier: {person: one-armed courier, at: street, leans: nature, text: "unable to claim it without a right thumbprint", wants: "only the arm, for sentimental reasons", offers: "the ${stub}, and the whistle that makes it let go"}
      clerk: {person: lost property clerk, at: desk, leans: law, text: "polishing goggles, incorruptibly", wants: "one item, just once, to be properly claimed", offers: "a chit that gets any parcel past the guards"}
      stub: {thing: ticket stub, at: courier, opens: goal, text: "It is soft with handling."}
    clues:
      - {at: street, text: "The tent holds yacht brochures and a very small screwdriver."}
      - {at: desk, text: "Twenty-nine refused claims are in one left-handed scrawl. None asks after the contents of the case."}
      - {at: vault, text: "The case smells faintly of egg. The arm’s screws are scratched."}
    clock:
      - ${courier} marches up to ${desk} with a thirtieth claim. ${chief} comes to argue.
      - ${clerk} tests the saw in ${shop}. It drowns all other noise for a turn.
      - ${clerk} opens ${vault} and starts shifting umbrellas. ${courier} slips inside the site.
      - ${clerk} saws up case and arm, or reports them stolen. ${courier} draws a pistol and goes for whoever has the pieces.
    after: {done: "${patron} opens the case, looks at the sandwiches, and asks who has been alone with the arm.", failed: "${clerk} finds the bonds, tickets them, and starts counting another thirty days."}

  - title: Certified Dead
    mission: Forgery
    tags: [data, street, corp, state, clinic, precinct, temple, prison]
    text: forge a death certificate at ${site} for ${debtor}, who is bankrupt and feeling fine
    deadline: Only death cancels the debts, and ${registrar} closes the register tonight.
    objective: the death certificate
    device: Registry terminal
    does: Issues certificates and reads the slab sensors
    finish: "Somebody must lie on the terminal’s slab and pass for dead: roll ${force-check}, unless packed in ice. It then tags their toe, and no pass will work for them again."
    turns: 3
    motive: ${patron} stood guarantor for the loans, at a wedding, after several drinks.
    secret: Killing the legally dead is no crime. ${spouse} suggested the scheme, has insured ${debtor}, and bought a tarpaulin on Monday. A second certificate, for ${spouse}, voids the policy.
    needs:
      street: {place: street, text: "A borrowed **handcart** holds a picnic hamper. It would get anyone in as far as a delivery goes."}
      rest: {place: public, name: Viewing room, furniture: "altar, seats, plant", text: "A show **coffin** stands on castors. Guards hold doors for it, and do not look inside."}
      cold: {place: staff, name: Cold room, furniture: "locker, sink, machine", text: "The **ice machine** fills a sack a turn, loudly. The sack drips a trail."}
      debtor: {person: cheerful bankrupt, at: rest, leans: nature, text: "hiding in the coffin since closing, with a crossword", wants: "a fresh start with ${spouse}", offers: "to be the body on the slab"}
      spouse: {person: devoted spouse, at: street, kind: guard, leans: death, text: "already wearing black", wants: "a call the moment it is official", offers: "to keep watch, and take ${debtor} home"}
      registrar: {person: night registrar, at: cold, leans: law, text: "counting toes and dividing by ten", wants: "the totals to agree", offers: "a step’s delay on the clock, for help recounting"}
    clues:
      - {at: street, text: "The hamper holds champagne, and one glass."}
      - {at: debtor, text: "The crossword is on the back of an insurer’s thank-you letter, dated last week."}
      - {at: cold, text: "A leaflet, “Your Rights When Dead”, is blank inside. One copy was posted out on Monday."}
    clock:
      - ${debtor} sneezes, wherever hidden. ${staffer} runs to tell ${chief} of a miracle.
      - ${spouse} gets into ${rest}, posing as an undertaker, and spreads the tarpaulin.
      - ${registrar} leaves ${cold} for ${vault}, and props the door open to air it.
      - ${registrar} closes the register and has the exits locked. ${spouse}, certificate or no, comes for ${debtor} and any witnesses.
    after: {done: "Whoever is now dead cannot rent, vote or be arrested. ${patron} can think of uses for that.", failed: "The debts pass to ${patron}, who passes a share to the crew."}

  - title: Old Money
    mission: Forgery
    tags: [data, street, corp, state, bank, gallery, residence, temple, hotel, den]
    text: add ${servant}, a housemaid’s child and a true heir, to the family register at ${site}
    deadline: ${executor} rules it off tonight, and nobody can be added after that.
    objective: the register of heirs
    device: Archive plotter
    does: Unlocks the register and its blood-fed pen
    finish: Write name, parent and address. The pen fills from any vein (${light-harm}). Whoever gives the blood is on file as family, and the other heirs can look them up.
    turns: 3
    motive: ${patron} has been promised a tenth of the inheritance, and has spent it.
    secret: Five heirs were added like this, and ${aunt} visited each. None survived. The new line needs a false address, and whoever lives there gets the visit.
    needs:
      hall: {place: public, name: Portrait hall, furniture: "armchair, plinth, plant", text: "Every **portrait** has the same chin. A scanner behind the largest tells the guards that anyone with that chin is family."}
      pantry: {place: staff, name: Pantry, furniture: "shelf, sink, table", text: "A board of servants’ **bells** works in both directions. Ring one, and ${staffer} goes to that room."}
      servant: {person: scullery hand, at: pantry, leans: nature, text: "polishing spoons, with the family chin", wants: "to sit down in the front rooms, once", offers: "their own blood for the pen, and their true address"}
      aunt: {person: senior heir, at: hall, kind: contractor, leans: death, text: "ninety, kindly, knitting with steel needles", wants: "the address of any new relation, for a card", offers: "the ${ring}, for a real address, and a poisoned toffee (${moderate-harm})"}
      executor: {person: family executor, at: hall, leans: law, text: "drawing straight lines for practice, and declining toffees", wants: "to outlive this client", offers: "a step’s delay on the clock, for a legal quibble"}
      ring: {thing: signet ring, at: aunt, opens: vault, text: "It is pressed into the lock like wax."}
    clues:
      - {at: hall, text: "Five small, cheap portraits have been hung lately, behind the door. All have black ribbons."}
      - {at: pantry, text: "The order book shows sugar, butter and rat poison, five times. There are no rats."}
      - {at: vault, text: "Five late entries are ruled through in red. Each address has a needle hole beside it."}
    clock:
      - ${aunt} rings for cocoa. ${servant} carries it to ${hall}, and is studied in profile.
      - ${aunt} goes to ${pantry} to boil toffee, and measures ${servant} for a scarf.
      - ${executor} opens ${vault} and sits down to warm the red ink.
      - ${executor} rules off the register. ${aunt} has the exits locked, and comes to meet everyone who might be related.
    after: {done: "${servant} inherits a ninth of everything, and needs a food taster. A scarf arrives at the address given.", failed: "${servant} is dismissed for having the chin. ${patron} knows where a later will is buried."}

  - title: Soft Serve
    mission: Forgery
    tags: [data, street, corp, state, depot, precinct, factory, bazaar, freighter]
    text: register a stolen armoured car as an ice-cream van, at ${site}
    deadline: ${clerk} closes the season’s list tonight, and takes no late entries, however well armed.
    objective: the vehicle licence
    device: Plate press
    does: Updates the vehicle register and stamps plates
    finish: Pass a food hygiene quiz, choose a pitch and pull the lever. Two plates drop out, too hot for bare hands, with a bang heard three rooms away.
    turns: 2
    motive: ${patron} has something to move across town, and has already paid for the fibreglass cone.
    secret: The list is full. The press strikes off ${vendor}, unless told to drop ${nephew}, whose family breaks legs. A third pitch is ${clerk}’s own fake, and could go instead.
    needs:
      queue: {place: public, name: Permit hall, furniture: "seats, counter, turnstile", text: "A **ticket machine** is on number 6. Calling any number on it brings everyone who is waiting, and a guard."}
      test: {place: staff, name: Testing room, furniture: "workbench, speaker, tank", text: "Confiscated **chimes** play at a touch, deafeningly. A tank of condemned whip would make any floor impassable at a run."}
      vendor: {person: widowed ice-cream seller, at: queue, leans: nature, text: "queuing overnight, with photographs of four children", wants: "to keep pitch 40", offers: "the answers to the quiz, saving a turn"}
      nephew: {person: gangster’s nephew, name: Little Anatole, at: queue, kind: guard, leans: death, text: "lying across five seats", wants: "pitch 39 renewed, and some respect", offers: "to start a fight with anybody, on request"}
      clerk: {person: licensing clerk, at: test, leans: law, text: "measuring a wafer, in remarkably good shoes", wants: "no questions about pitch 12", offers: "the ${stamp}, if asked about pitch 12"}
      stamp: {thing: approval stamp, at: clerk, opens: goal, text: "The press obeys whatever bears it."}
    clues:
      - {at: queue, text: "A map of the forty pitches shows number 12 in the canal."}
      - {at: test, text: "Fuel grants for a van called Mr Nobody are pinned inside the clerk’s lunch box."}
      - {at: vault, text: "Forty plates fill forty hooks, over a chute marked “struck off”. Plate 12 is cardboard."}
    clock:
      - ${nephew} kicks the ticket machine in ${queue} to pieces. The patrol comes, and apologises to him.
      - ${vendor} wanders into ${test} with a free tub for ${clerk}, wedging any door on the way.
      - ${clerk} goes to ${vault} to count the hooks, and reads any changes over the intercom.
      - ${clerk} closes the list. ${nephew} whistles up three cousins (${thug-stats}) to meet any new competition at the exits.
    after: {done: "The car clears two checkpoints, and is mobbed by children at the third. Whoever lost a pitch has its number.", failed: "${patron} hides an armoured car with a cone on top outside the crew’s home."}

  - title: Pay Transparency
    mission: Broadcast
    tags: [machine, street, corp, state, factory, depot, bank, casino, hotel, freighter, prison]
    text: read out everybody’s salary over the company-wide loudspeakers from ${site}
    deadline: Tonight ${steward} collects the last votes on a pay cut that everyone is supposedly sharing.
    objective: the company loudspeakers
    device: Tannoy desk
    does: Reaches every loudspeaker, and displays the payroll
    finish: The microphone takes only a live voice. The first name alerts security. By the last, the staff are out arguing, and every exit is a slow shove.
    turns: 4
    motive: ${patron} has bet heavily on a strike by Friday.
    secret: ${steward} is third on the payroll, for delivering the vote. ${veteran} is last, below the newest recruit. Read from the bottom, and the guards spend 4 turns on each other.
    needs:
      canteen: {place: staff, name: Works canteen, furniture: "long-table, vending, speaker", text: "The **ballot tin** sits under a banner, “All In It Together”. Hiding it holds the clock back a step."}
      wages: {place: secure, name: Wages office, furniture: "desk, pigeonholes, safe", text: "Sealed **pay packets** wait in pigeonholes. Any guard handed somebody else’s stops for a turn to read it."}
      steward: {person: shop steward, at: canteen, leans: law, text: "in a patched boiler suit, urging realism", wants: "a quiet night and a yes", offers: "union cards, which pass in staff rooms"}
      clerk: {person: wages clerk, at: wages, leans: nature, text: "sworn to silence, and out in a rash", wants: "somebody to guess, so that it is not telling", offers: "the ${fob}, for guessing first time who is paid least"}
      veteran: {person: oldest guard, at: canteen, kind: guard, leans: death, text: "thirty years in uniform, and pocketing sugar lumps", wants: "an advance, without anybody knowing", offers: "to look away once, for a hot dinner"}
      fob: {thing: announcer’s fob, at: clerk, opens: vault, text: "It is issued for fire drills."}
    clues:
      - {at: canteen, text: "The steward’s spare boiler suit has a tailor’s label. The patches are silk."}
      - {at: wages, text: "One packet needs two pigeonholes, and another only clinks. They bear numbers instead of names."}
      - {at: street, text: "Somebody sleeps in a box here, under a guard’s spare tunic with a long-service medal."}
    clock:
      - ${steward} gives a speech in ${canteen}. All the staff leave their posts for a turn.
      - ${veteran} goes to ${wages} to beg an advance. ${clerk} cannot bear to look up for 2 turns.
      - ${steward} takes the tin, or a hat, round the site, asking everyone met for a name and a vote.
      - ${steward} declares the cut carried, unless the payroll is out. Either way, six loyal members (${staff-stats}) hunt outside agitators.
    after: {done: "The strike starts at six. The strikers want the voice from the loudspeakers to lead it.", failed: "The cut passes. ${steward} buys a boat, and ${patron} wants it sunk."}

  - title: Product Recall
    mission: Broadcast
    tags: [machine, street, corp, state, clinic, laboratory, factory, datacentre, depot]
    text: send out the recall of exploding inhalers that ${owner} has left unsent at ${site}
    deadline: ${counsel} deletes it tonight, when the duty to refund expires.
    objective: the recall notice
    device: Alert console
    does: Messages every customer, asleep or not
    finish: Answer “Are you sure?” in twenty different forms. The nearest customers hear first, and are soon at every door in dressing gowns.
    turns: 3
    motive: ${patron} has a drawn-on pair of eyebrows, and kept the receipt.
    secret: Refunds come out of the staff pension fund, which is why ${tester} never sent it. Charging the directors’ bonuses instead takes 2 more turns, or the ${card}.
    needs:
      range: {place: staff, name: Testing room, furniture: "workbench, crate, screen", text: "Returned **inhalers** fill a sandbagged crate. Shaken and thrown, one does ${serious-harm}, and clears the sinuses."}
      board: {place: secure, name: Directors’ lounge, furniture: "sofa, long-table, plant", text: "Champagne waits under a wall **clock**. Putting its hands back delays the next step, once."}
      tester: {person: safety tester, at: range, leans: death, text: "seven-fingered, and a week from retirement", wants: "nobody else hurt, the night shift included", offers: "to open ${vault}, once the pensions are safe"}
      counsel: {person: company counsel, at: board, leans: law, text: "wheezing, and using a rival’s inhaler", wants: "it all to be nobody’s fault", offers: "800 ${currency} each, for signing a gagging order"}
      card: {thing: directors’ charge card, at: counsel, text: "Swiped at the console, it bills any message’s costs to the bonus pool."}
    clues:
      - {at: range, text: "The tester’s pension statement, from account 65, has one word pencilled on it: “oh”."}
      - {at: board, text: "Framed minutes move “all product liabilities” to account 65, to laughter."}
      - {at: vault, text: "The draft is the tester’s, opened 900 times. Its footer reads “Refunds from the usual account”."}
    clock:
      - An inhaler goes off in ${range}. The guards, used to it, ignore all bangs for 2 turns.
      - ${counsel} summons ${tester} to ${board} to sign something. The inhalers are left unwatched.
      - ${counsel} goes to ${vault}, and begins answering “Are you sure?” about emptying the outbox.
      - ${counsel} deletes any unsent recall, and burns the evidence in ${range}. Inhalers fly everywhere; roll ${speed-check} or take ${serious-harm}.
    after: {done: "Two million inhalers come back by post, and the sorting office explodes. Whoever paid for the refunds wants names.", failed: "${owner} launches a children’s size. ${tester} turns up at the crew’s door with a box of files."}

  - title: Understudy
    mission: Theft
    tags: [thing, street, corp, studio, nightclub, clinic, gallery, casino, hotel, score]
    text: steal a dead film star’s face from ${site}, where ${owner} hires it out by the night
    deadline: ${client} collects it tonight, and has paid not to return it.
    objective: the film star’s face
    device: Face humidor
    does: Feeds the face and lifts it from its mould
    finish: Peel it off the mould. It soon dies unless worn or kept in the ${jar}. It grips with small hooks (${slight-harm}), and strangers ask for autographs.
    turns: 1
    motive: ${patron} saw her last film forty times, and cannot bear who has been wearing her.
    secret: She is alive, and is ${cleaner}, who lost it in a contract. For one last turn wearing it, she will play a scene that holds every guard.
    score: A dead film star’s face is kept alive at ${site}, and hired out by the night. It still has all its expressions.
    needs:
      cinema: {place: public, name: Screening room, furniture: "seats, screen, speaker", text: "Her last film runs on a loop. Skip the **projector** to the shoot-out, and the patrol comes running."}
      dressing: {place: staff, name: Dressing room, furniture: "sink, locker, armchair", text: "Her **gowns** hang ready for hirers. Anyone in one is assumed to have paid, and is not stared at."}
      cleaner: {person: masked cleaner, name: Mrs Odile, at: dressing, leans: death, text: "mopping, and always standing in the best light", wants: "to be asked what she thought of the film", offers: "the ${jar}, and the patrol’s route"}
      client: {person: private collector, at: cinema, kind: contractor, leans: nature, text: "mouthing the lines, and stroking an empty frame", wants: "her, flat, over the mantelpiece", offers: "3,000 ${currency} for proof of what became of the rest"}
      jar: {thing: cold cream jar, at: cleaner, text: "It keeps a face alive for a week."}
    clues:
      - {at: cinema, text: "On screen, the star wrings out a cloth left-handed, with a little flourish."}
      - {at: dressing, text: "The cleaner wrings out the mop left-handed, with a little flourish."}
      - {at: vault, text: "The face’s provenance has a contract in it, and no death certificate."}
    clock:
      - ${cleaner} mops ${cinema}, and corrects a line aloud. ${client} turns to stare.
      - ${client} searches ${dressing}, pulling the hat or mask off everybody met.
      - ${chief} opens ${vault} for ${client} to inspect the purchase. ${cleaner} follows with a bucket.
      - ${client} takes the face, if it is there. Two valets (${brute-stats}) hunt ${cleaner} and check chins for seams.
    after: {done: "${patron} has the face, and ${cleaner} has a lawyer. ${client} has taken an interest in the crew’s bone structure.", failed: "The face hangs over a fire, drying out. It can last about a week."}

  - title: Mother Culture
    mission: Theft
    tags: [thing, street, corp, state, farm, factory, laboratory, hotel, temple, bazaar, score]
    text: steal the city’s last unpatented yeast, a 200-year-old sourdough starter, from ${site}
    deadline: Tonight ${analyst} sequences it, patents it and boils it.
    objective: the sourdough starter
    device: Proving cabinet
    does: Feeds the crock and unclamps its lid
    finish: Heave out the ten-litre crock. It keeps rising. Every fourth turn someone must knock it back, or it climbs out and leaves a trail that any guard can follow.
    turns: 1
    motive: ${patron} pays a royalty on every slice of toast, and has worked out the lifetime total.
    secret: It lives only if fed by bare hands from one family. ${baker}, the last of them, keeps it alive here in secret. Without the baker it dies in a week.
    score: The last unpatented yeast lives in a crock at ${site}. Every back-street brewer in the city would put in for it.
    needs:
      kitchen: {place: staff, name: Test kitchen, furniture: "stove, sack, table", text: "A **cauldron** is coming to the boil. Putting it out holds the clock back a step. The flour makes a fine smokescreen."}
      lab: {place: secure, name: Sequencing room, furniture: "machine, workbench, shelf", text: "Ninety **jars** of dead dough bulge on a shelf. Opening one empties any room for 2 turns."}
      baker: {person: night porter, at: kitchen, leans: nature, text: "once a baker, with forearms to match", wants: "an oven of their own, anywhere", offers: "to carry the crock, which then behaves"}
      analyst: {person: patent biologist, at: lab, leans: law, text: "gloved to the elbow, and close to tears", wants: "to know why every sample dies", offers: "the ${probe}, for the answer"}
      probe: {thing: sampling probe, at: analyst, opens: goal, text: "The cabinet opens when it is plugged in."}
    clues:
      - {at: kitchen, text: "A cutting shows the crock being seized from a bakery. Beside it is the porter’s August postcard."}
      - {at: lab, text: "Every sample died within a week. The crock itself has sickened only once, in August."}
      - {at: vault, text: "Under a sign saying GLOVES, the dough holds a large bare handprint."}
    clock:
      - ${baker} bakes one illegal loaf in ${kitchen}. The smell draws the patrol for 2 turns.
      - ${baker} wedges ${vault} open and slips in, sleeves rolled, hoping to say goodbye.
      - ${analyst} leaves ${lab} with a ladle, and sends ${chief} to hold ${baker} in ${kitchen}.
      - ${analyst} boils the starter, if it is there. Either way the site is fogged with fungicide, doing ${slight-harm} a turn indoors.
    after: {done: "Unlicensed bread appears all over town, for as long as ${baker} is kept safe. The patent police are sniffing doorways.", failed: "Toast goes up again. ${baker} has not washed one thumb, and needs hiding."}

  - title: Waiting List
    mission: Data theft
    tags: [data, street, corp, state, clinic, datacentre, residence, laboratory, prison, hotel, score]
    text: copy the list at ${site} that matches rich patients with organ donors who have not been told
    deadline: ${arranger} books the first accident tonight, and then takes the list away.
    objective: the donor list
    device: Matching server
    does: Pairs tissue types with home addresses
    finish: The server shows the list only to a donor. Someone must give it a finger to prick (${slight-harm}). That person is then on it, and hears what they are worth.
    turns: 2
    motive: ${patron} has been sent a free bicycle helmet by a stranger, and does not like it.
    secret: ${donor} is the match for ${banker}’s liver, which explains the free gym and the drink ban. Shown the entry, the guard changes sides. The banker has not been told.
    score: A list at ${site} says whose organs the rich have their eye on. Everybody on it would pay for a head start.
    needs:
      gym: {place: staff, name: Private gym, furniture: "machine, bench, locker", text: "A loaded **barbell** hangs over the only bench, on one bolt. A tug drops it for ${serious-harm}."}
      suite: {place: secure, name: Patient’s suite, furniture: "bed, armchair, screen", text: "The **call button** brings the patrol to this bedside at a run, from wherever it was."}
      arranger: {person: wellness consultant, at: gym, kind: contractor, leans: law, text: "adjusting the equipment with a spanner", wants: "${donor} to try one heavy lift", offers: "free health checks, and a pass to attend them"}
      banker: {person: jaundiced banker, at: suite, leans: death, text: "writing a thank-you letter to an unknown family", wants: "to hear that the donor died naturally", offers: "the ${bracelet}, for the truth"}
      donor: {person: relief guard, at: gym, kind: guard, leans: nature, text: "glowing with health, and sick of carrots", wants: one beer, offers: "a spare uniform and the patrol’s route, for a drink"}
      bracelet: {thing: patient’s bracelet, at: banker, opens: vault, text: "It says VERY IMPORTANT PATIENT."}
    clues:
      - {at: gym, text: "The gym has one member, who won the place in a raffle without entering."}
      - {at: suite, text: "The chart says, “Liver: sourced locally. Travel time: nil.”"}
      - {at: street, text: "A poster asks every bar not to serve the relief guard. It gives no reason."}
    clock:
      - ${arranger} confiscates a beer from ${donor}. The patrol goes to ${gym} to watch the row.
      - ${banker} is shaved for surgery in ${suite}, and asks everyone where the liver is coming from.
      - ${arranger} books ${donor} a fitness test in ${gym}, then opens ${vault} to confirm the match.
      - Unless warned, ${donor} has the accident. ${arranger} pockets the list and seals the exits, wanting spares in good condition.
    after: {done: "Three hundred healthy people take up smoking. One of the crew is sent a basket of fruit.", failed: "${banker} looks very well. ${patron} wins a parachute jump."}

  - title: Lucky Dip
    mission: Swap
    tags: [thing, street, corp, state, studio, nightclub, bank, casino, temple, bazaar, score]
    text: swap the housing lottery’s rigged balls at ${site} for honest ones
    deadline: ${auditor} seals the drum tonight. The draw for sixty flats is the last for ten years.
    objective: the lottery balls
    device: Draw machine
    does: Opens the drum and weighs each ball
    finish: Trade fifty balls, one by one, for ${patron}’s honest set. Hurrying saves a turn; roll ${speed-check}, or they bounce everywhere and anyone running falls.
    turns: 3
    motive: ${patron} has bought up hundreds of hopeless tickets, and needs only an honest draw.
    secret: ${fitter} loaded six balls, and was promised a flat that a director’s dog now gets. Told so, the fitter opens the drum, or rigs it for the crew.
    score: The housing lottery’s balls are kept at ${site}. Any bingo set would fill the drum, and the newspapers long to weigh them.
    needs:
      hall: {place: public, name: Draw hall, furniture: "seats, screen, speaker", text: "A **confetti cannon** is loaded for noon. It blinds everybody in a room, and any camera, for a turn."}
      shop: {place: staff, name: Props workshop, furniture: "workbench, crate, shelf", text: "Giant cardboard **door keys** lean on the wall. Two people carrying one hide a third."}
      fitter: {person: props fitter, at: shop, leans: nature, text: "hemming curtains, with two children asleep under the bench", wants: "to talk about the new flat, number 14", offers: "the ${spares}, to anyone with a game to run"}
      auditor: {person: lottery auditor, at: hall, leans: law, text: "honest, short-sighted and melting wax", wants: "help reading the small print", offers: "to bring a helper, when the time comes for the count"}
      spares: {thing: bingo balls, at: shop, text: "Fifty, honest and ready racked. They make the swap take 1 turn, but rattle."}
    clues:
      - {at: hall, text: "The winners’ name cards are already printed. Flat 14 goes to a director’s dog."}
      - {at: shop, text: "Lead shavings and a tiny drill lie on a floor plan of flat 14."}
      - {at: vault, text: "Six balls sit at the bottom, however the drum turns. Each has a neatly painted plug."}
    clock:
      - ${auditor} rehearses the fanfare in ${hall}. Every light on the site dips for a turn.
      - ${fitter} carries the door keys to ${hall}, and stops dead at the name cards.
      - ${auditor} opens ${vault} and counts the balls aloud. ${fitter} goes back to ${shop} for a blowlamp.
      - ${auditor} seals the drum. Unless promised justice, ${fitter} sets ${hall} alight; regardless, ${chief} locks the exits until the draw.
    after: {done: "Sixty families move in next to nobody important. The directors want the flats back, and are cutting off the water.", failed: "The directors’ pets are housed. ${patron} would like the crew to help some people squat."}

  - title: Show of Hands
    mission: Swap
    tags: [thing, street, corp, state, depot, precinct, temple, freighter, sleeper, den, score]
    text: swap a ballot box at ${site}, which is already full, for an empty one
    deadline: ${agent} collects it tonight, before anybody has had the trouble of voting.
    objective: the stuffed ballot box
    device: Seal press
    does: Frees the box and copies its numbered seals
    finish: Seal ${patron}’s flat-pack box to match (roll ${wits-check}), or the ${spare} (no roll). The full box weighs 30 kg, and sheds votes for guards to find whenever its bearer fails a roll.
    turns: 2
    motive: ${patron} has paid for a candidate, and would like that candidate to get a vote.
    secret: ${scribe} wrote all 8,000 votes, was never paid, and has made every one out to a cat. Told this, ${agent} will swap the box unaided, then kill the scribe.
    score: A ballot box at ${site} is full a day early. Either party would pay for it, and an empty one would hide the loss.
    needs:
      poll: {place: public, name: Polling station, furniture: "cubicle, table, seats", text: "Curtained **booths** stand ready. By law no guard may look inside one, and they are on wheels."}
      post: {place: staff, name: Post room, furniture: "desk, pigeonholes, sack", text: "Dead **biros** lie ankle deep, and are hard to run on. A cat called Councillor sleeps on the franking machine."}
      scribe: {person: temporary clerk, at: post, leans: death, text: "wrist in a splint, smiling for the first time in weeks", wants: "400 ${currency} in back pay, and a head start", offers: "to testify, and to forge a spare staff pass"}
      agent: {person: election agent, at: poll, kind: contractor, leans: law, text: "rehearsing a speech about a close result", wants: "two strong backs, and no reading", offers: "rosettes, which the guards salute"}
      spare: {thing: empty ballot box, at: poll, text: "Unsealed, and kept for photographs. It is a perfect match."}
    clues:
      - {at: poll, text: "The list of candidates has a late addition, by post, signed with a paw."}
      - {at: post, text: "An invoice for “8,000 items, handwritten” is stamped REFUSED, and has been bitten."}
      - {at: vault, text: "Three votes poke from the slot, in one handwriting. All choose the last name on the paper."}
    clock:
      - ${scribe} goes to ${poll} to ask for the money once more. ${agent} breaks the other wrist, unless stopped.
      - The cat escapes from ${post} and knocks things over. The guards ignore any noise for 2 turns.
      - ${agent} has ${chief} open ${vault}, and goes looking for a trolley.
      - ${agent} collects whichever box is there, looks inside and howls. Four canvassers (${thug-stats}) go from door to door.
    after: {done: "The election is honest, to general confusion. ${scribe} and a cat need somewhere to stay.", failed: "There is no time to refill the box, and the cat wins. ${patron} wants it kidnapped before the budget vote."}

  - title: Family Planning
    mission: Recovery
    tags: [thing, street, corp, state, clinic, laboratory, farm, bank, freighter, score]
    text: recover a couple’s last frozen embryo from ${site}, where ${owner} has claimed it for unpaid storage
    deadline: ${manager} thaws it tonight, and enrols it in a thirty-year apprenticeship.
    objective: the frozen embryo
    device: Nitrogen store
    does: Raises one rack of straws from the tank
    finish: Find the Okafor straw among 900, with numb fingers. Packed in frost from the tank, it lasts 8 turns; in the ${flask}, all night.
    turns: 2
    motive: ${patron} owes the Okafors a life, and they have named this one.
    secret: Its twin was thawed nineteen years ago and is ${apprentice}, who was told that there were no parents. Shown proof, the apprentice changes sides, and wants to come too.
    score: An embryo with no patented genes in it is frozen at ${site}. A friend of the family is offering a reward.
    needs:
      street: {place: street, text: "The couple, the Okafors, have tied a **birthday card** to a post, as every year. Their photograph is in it."}
      dorm: {place: staff, name: Apprentices’ dormitory, furniture: "bunk, locker, vending", text: "A lolly **freezer** holds ice for 4 more turns. The shift whistle would march twelve sleepwalkers through anybody’s way."}
      nursery: {place: secure, name: Induction nursery, furniture: "tank, desk, speaker", text: "A warming **tank** plays the company song. Draining it holds the clock back a step."}
      apprentice: {person: indentured technician, at: dorm, leans: nature, text: "nineteen, jug-eared, with eleven years to serve", wants: "to know what a birthday is for", offers: "the ${flask}, for being told"}
      manager: {person: intake manager, at: nursery, leans: law, text: "knitting a very small lanyard", wants: "one new starter by morning, to make quota", offers: "the embryo, for one of the crew, indentured on the spot"}
      flask: {thing: travel flask, at: apprentice, text: "It keeps a straw frozen all night, once the soup is out."}
    clues:
      - {at: street, text: "The card says only, “Thinking of you.” Both people in the photograph have jug ears."}
      - {at: dorm, text: "One bunk has a label in place of a surname: “Rack 6, 1 of 2”."}
      - {at: vault, text: "The Okafor docket says, “Rack 6, 2 of 2. First instalment taken.”"}
    clock:
      - ${manager} wakes ${dorm} for the company song. The patrol must stand for it.
      - ${apprentice} is sent to ${nursery} to fill the tank, and holds any door for people who look busy.
      - ${manager} sends ${apprentice} into ${vault} with tongs. The apprentice stays there, reading dockets.
      - ${manager} thaws the embryo, if it is there, and has ${chief} seal the exits. Trespassers can be indentured too.
    after: {done: "The Okafors paint a small room. ${owner} bills them for thirty years of lost labour, and sends bailiffs.", failed: "The new starter is due in nine months. ${apprentice} writes to ask about stealing a whole tank."}

  - title: Free Range
    mission: Surveillance
    tags: [data, street, corp, state, farm, factory, laboratory, depot, freighter, bazaar, score]
    text: film the one animal at ${site} from which ${owner} cuts all its steaks
    deadline: ${butcher} crates it tonight, for somewhere outside the welfare laws.
    objective: the film of the animal
    device: Stall monitor
    does: Lifts the screen and records the stall
    finish: The animal (${brute-stats}) is sofa-sized and regrows nightly. Film it from within reach. It lashes out at anyone with a blade, and leans on anyone else.
    turns: 3
    motive: ${patron} has a warehouse full of bean curd, and needs the public put off its dinner.
    secret: It can count, and knows its name, which is Pudding. Film of it doing sums makes it a person in law, and ${keeper}, who taught it, an accessory.
    score: Every steak that ${owner} sells comes off one animal, at ${site}. News desks and rival butchers both want film.
    needs:
      feed: {place: staff, name: Feed store, furniture: "sack, barrel, bunk", text: "A drum of **treacle** has a loose bung. Once out, the animal follows the smell anywhere, through doors if need be."}
      cutting: {place: secure, name: Cutting room, furniture: "conveyor, workbench, crate", text: "A travelling **crate** is half built. Stealing its bolts holds the clock back a step."}
      keeper: {person: night keeper, at: feed, leans: nature, text: "hiding a picture book behind a shovel", wants: "not to be left behind, or blamed", offers: "the ${abacus}, and to draw off the patrol"}
      butcher: {person: master butcher, at: cutting, kind: contractor, leans: death, text: "wearing earplugs at work, lately", wants: "to be told that it is only meat", offers: "to down tools, if shown otherwise"}
      abacus: {thing: chewed abacus, at: keeper, text: "Given this, the animal keeps calm and does sums for the camera."}
    clues:
      - {at: feed, text: "A chart of gold stars is headed “Pudding”. Nobody on the staff is called that."}
      - {at: cutting, text: "A legal memo lists forty marks of livestock. The twelfth is “cannot count”."}
      - {at: vault, text: "Scratches cover the stall, low down, in tidy bunches."}
    clock:
      - Knocking from ${vault} runs through the pipes, in prime numbers. ${chief} goes to check the plumbing.
      - ${keeper} carries a last bucket from ${feed} to ${vault}, and forgets to shut the door.
      - ${butcher} wheels the crate from ${cutting} to ${vault}, and sends ${keeper} away.
      - ${butcher} starts crating, or ${chief} does. The animal, having learned the door code, bolts through the site with every guard firing.
    after: {done: "Steak sales halve. A court wants the animal as a witness, and ${owner} wants it minced first.", failed: "The animal is caught and shipped. ${keeper} gets a postcard bearing only a latitude and longitude."}

  - title: By a Nose
    mission: Forgery
    tags: [thing, street, corp, state, farm, laboratory, residence, casino, den, score]
    text: forge a champion’s pedigree at ${site} for a greyhound found behind a chip shop
    deadline: The Gold Collar is run on Saturday, and ${secretary} closes the stud book tonight.
    objective: the stamped pedigree
    device: Pedigree press
    does: Checks a hair sample and embosses the papers
    finish: "Feed the press any hair and fudge the reading: roll ${wits-check}. A champion’s needs no roll. It rings a bell for each ancestor, and sets off every dog on the site."
    turns: 2
    motive: ${patron} has everything on the stray at 200 to 1, including the crew’s fee.
    secret: Every champion for ten years has been one cloned dog. The stray is a reject that ${groom} could not drown, so its own hair works. Exposure would ruin ${secretary}.
    score: The press at ${site} turns any dog into a champion, on paper. One stamped pedigree is worth more than a flat.
    needs:
      street: {place: street, text: "The **stray** is tied up here, eating a chip paper. It has one white ear, and can outrun any guard."}
      trophies: {place: public, name: Trophy room, furniture: "plinth, cabinet, armchair", text: "A clockwork **hare** is wound and ready. Any dog will chase it, and any handler will chase the dog."}
      kennels: {place: secure, name: Champion’s kennel, furniture: "cage, sofa, tank", text: "The **champion** (${staff-stats}) sleeps on a sofa and resents being plucked; roll ${speed-check}. It follows anyone with food."}
      groom: {person: kennel hand, at: kennels, leans: nature, text: "smelling of vinegar, and jumpy", wants: "news of a dog with one white ear", offers: "to hold the champion, for a reunion"}
      secretary: {person: club secretary, at: trophies, leans: law, text: "lecturing the cups on breeding", wants: "no scandal before the centenary", offers: "the ${seal}, for silence"}
      seal: {thing: club seal, at: secretary, opens: goal, text: "It is shaped like a paw."}
    clues:
      - {at: street, text: "The stray has “11b” tattooed in its white ear, and a kennel hand’s scarf for a collar."}
      - {at: trophies, text: "The last ten champions’ portraits have been hung well apart, in poor light."}
      - {at: kennels, text: "The champion has one white ear, tattooed “11a”."}
    clock:
      - The stray howls, and the champion answers from ${kennels} on the same note. ${chief} goes outside to look.
      - ${groom} walks the champion to ${trophies}, where it sheds on an armchair.
      - The stray slips its string, or its holder, and runs to find ${groom}. ${secretary} sees both dogs together.
      - ${secretary} closes the book, and looses four failed copies (${staff-stats}) from ${kennels} on the stray and its friends.
    after: {done: "The Gold Collar ends in a dead heat between two identical dogs. The bookmakers would like a word.", failed: "${patron} is ruined, and pays the crew in greyhound."}

  - title: Listed Building
    mission: Forgery
    tags: [data, street, corp, state, gallery, datacentre, precinct, temple, residence]
    text: save a slum from demolition by recording at ${site} that a famous poet lived there
    deadline: ${wrecker} gets the demolition order signed tonight, tenants or no.
    objective: the heritage register
    device: Plaque engraver
    does: Updates the register and cuts the plaque
    finish: The entry needs an unknown poem as evidence. The players must write four lines. The engraver reads them over every speaker, and ${chief} comes to discuss them.
    turns: 2
    motive: ${patron} has a mother on the top landing, who will otherwise be moving in.
    secret: Listing forbids all repairs, drains included, and ${wrecker} can clear any listed ruin within a year. An exemption needs the thumb of ${archivist}, who was born there and hides it.
    needs:
      models: {place: public, name: Planning gallery, furniture: "model, bench, screen", text: "A city **model** lights up each doomed building. Swapping the slum’s flag for another holds the clock back a step."}
      stacks: {place: staff, name: Poets’ archive, furniture: "stacks, desk, cabinet", text: "Rolling **shelves** close at the spin of a wheel, trapping anyone between them for 2 turns."}
      wrecker: {person: demolition contractor, at: models, kind: guard, leans: death, text: "flicking little houses over, in no hurry", wants: "the land, this year or next", offers: "to distract the patrol, with a puzzling wink"}
      archivist: {person: heritage officer, at: stacks, leans: law, text: "speaking in a very careful accent", wants: "nobody to ask where they grew up", offers: "the ${notebook}, and a thumb, if asked in private"}
      notebook: {thing: poet’s notebook, at: stacks, text: "Mostly bar bills. A poem written in it convinces ${chief}, who then leaves, moved."}
    clues:
      - {at: models, text: "Photographs show six new car parks. Each has a handsome old plaque."}
      - {at: stacks, text: "Hidden in the officer’s desk is a child’s drawing of the slum, labelled “my house”."}
      - {at: vault, text: "Plaques say “Never To Be Mended”. A dusty thumb pad is marked “Exemptions (officer only)”."}
    clock:
      - ${wrecker} takes the order to ${stacks}. ${archivist} claims to have lost every pen.
      - ${archivist} stalls by reading verse over the intercom. The patrol hides from it for 2 turns.
      - ${wrecker} produces a pen, and marches ${archivist} to ${vault} to check the register.
      - ${archivist} signs, unless the slum is listed. ${wrecker} calls in four labourers (${thug-stats}) to collect any poets.
    after: {done: "Coach parties visit the slum. A professor wants the rest of the poems, and will pay by the line.", failed: "Four hundred people need somewhere to sleep, and ${patron} has given them the crew’s address."}

  - title: No Fixed Abode
    mission: Erasure
    tags: [data, street, corp, state, depot, precinct, datacentre, bank, laboratory]
    text: erase a map at ${site} that shows a secret village of 600 inside a flyover
    deadline: ${catcher} of pest control collects it tonight, and has ordered the gas.
    objective: the map of the village
    device: Survey plotter
    does: Holds the heat scans and draws the maps
    finish: Delete the scan. The paper copy is three metres long and rings at any door, so burn it here, which brings a guard, or eat it, which takes 2 turns more.
    turns: 2
    motive: ${patron} was hidden there for a winter, and nobody asked for a name or rent.
    secret: ${porter} lives there, and has been losing this map for a month. Told the crew’s errand where ${catcher} cannot hear, the doorkeeper sends the patrol outside.
    needs:
      trade: {place: public, name: Contractors’ lobby, furniture: "bench, barrel, counter", text: "**Drums** of gas wait on a trolley. Opening one clears the room, and does ${slight-harm} a turn to anyone staying."}
      drawing: {place: staff, name: Drawing office, furniture: "map-table, cabinet, printer", text: "A **plan chest** holds maps of every sewer. Passing one off as the village holds the clock back a step."}
      catcher: {person: pest controller, at: trade, kind: contractor, leans: death, text: "calling anything warm a unit", wants: "to know who keeps losing the map", offers: "600 ${currency} for the name"}
      surveyor: {person: junior surveyor, at: drawing, leans: nature, text: "proud of having found 600 very large rats", wants: "to know why the rats have a school bell", offers: "the ${stylus}, on being introduced to one of the rats"}
      porter: {person: night doorkeeper, at: trade, leans: nature, text: "clumsy with coffee, and smelling faintly of goat", wants: pest control to come back next week, offers: "to send the patrol outside, for any friend of the village"}
      stylus: {thing: survey stylus, at: surveyor, opens: goal, text: "The plotter takes it for its owner."}
    clues:
      - {at: trade, text: "The visitors’ book shows pest control turned away nine times, by one signature, for nine different reasons."}
      - {at: drawing, text: "Four earlier copies of the map were ruined, all on the night shift."}
      - {at: vault, text: "One warm dot leaves the flyover each evening, and walks to this site."}
    clock:
      - ${porter} holds a surprise fire drill. ${catcher} stays put in ${trade}; everyone else goes outside for a turn.
      - ${catcher} goes to ${drawing}, and starts asking ${surveyor} where the doorkeeper lives.
      - ${catcher} has ${chief} open ${vault}. ${porter}, out of excuses, follows with a very full mug.
      - ${catcher} takes any map left, and opens the drums to flush out meddlers. Everyone indoors takes ${slight-harm} a turn.
    after: {done: "The village gives the crew a room over the slip road. ${catcher} has started putting down bait.", failed: "Six hundred people must be moved by Thursday, with their goats. ${porter} comes to ask."}

  - title: Moonlighting
    mission: Sabotage
    tags: [machine, street, corp, state, farm, residence, studio, laboratory, freighter, casino]
    text: wreck the projector at ${site} before it prints a ninety-nine-year advert on the moon
    deadline: ${director} fires it tonight, as soon as the cloud clears.
    objective: the moon projector
    device: Beam controller
    does: Aims the laser and unlocks its lens and stencil
    finish: Unscrew the 25 kg lens, and drop it or take it. A test pulse follows a rising whine; roll ${speed-check}, or take ${serious-harm}.
    turns: 2
    motive: ${patron} promised somebody the moon, in writing, and it was to be in good condition.
    secret: ${optician} has swapped the stencil for a proposal of marriage to ${director}, who is secretly married. Told so, the optician helps. The stencil can carry any six words.
    needs:
      launch: {place: public, name: Launch lounge, furniture: "sofa, screen, round-table", text: "A **weather screen** counts down to clear sky. Feeding it yesterday’s forecast holds the clock back a step."}
      optics: {place: secure, name: Optics shop, furniture: "workbench, machine, shelf", text: "A **stencil cutter** does six words in a turn. Spare mirrors would send the test pulse through any one lock."}
      director: {person: brand director, at: launch, leans: law, text: "regarding the moon as wasted space", wants: "a crowd for the photograph", offers: "launch badges, good as far as staff rooms"}
      optician: {person: lovesick optician, at: optics, leans: nature, text: "in a hired suit, being sick in a bin", wants: "nothing to go wrong tonight, of all nights", offers: "2,000 ${currency} in savings, to let it fire"}
      wrench: {thing: lens wrench, at: optician, text: "It takes a turn off the work, and keeps hands clear of the pulse."}
    clues:
      - {at: launch, text: "The director’s bag holds a wedding ring, taken off for work, and two children’s lunch orders."}
      - {at: optics, text: "The firm’s logo is in the bin. Offcuts include two Rs, a Y and a question mark."}
      - {at: vault, text: "The test pulse scorches a small heart on the ceiling. Roses are hidden behind the coolant."}
    clock:
      - The projector starts charging. Lights and cameras fail for a turn.
      - ${optician} wanders to ${launch} with a ring box, or a bottle if disabused, and leaves the stencil cutter unwatched.
      - The cloud thins. ${director} leads ${optician} and ${chief} to ${vault}, handing out dark glasses.
      - ${director} fires. With a lens, the moon is marked; without, the beam sets ${vault} alight, spreading a room a turn.
    after: {done: "The moon rises blank, and nobody thanks the crew. ${owner} is pricing the sun.", failed: "The moon asks ${director} a question nightly for ninety-nine years. Somebody wants to hire the crew to add “No”."}

  - title: Roll Call
    mission: Broadcast
    tags: [machine, street, corp, state, studio, factory, gallery, datacentre, depot, casino]
    text: put the names of 212 workers killed by ${owner} on the billboards run from ${site}
    deadline: Tonight ${publicist} books them all, to celebrate a decade without an accident.
    objective: the advertising desk
    device: Screen scheduler
    does: Books every hoarding in the city centre
    finish: Type in the names from ${patron}’s list. Dodging the fee takes a roll ${wits-check}, or the ${account}. They scroll on every screen here, and the staff stand still.
    turns: 3
    motive: ${patron} used to deliver the compensation, a ham, and has kept the addresses.
    secret: The list is one short. ${publicist} hid the death of a sister, Marta, for a promotion. If her name is added, the publicist breaks down and walks the crew out.
    needs:
      street: {place: street, text: "Pairs of work **boots** stand in rows, each with a candle. No guard will step over them."}
      lockers: {place: staff, name: Old locker room, furniture: "locker, bench, sink", text: "Dead workers’ **time cards** still fit the clock. Punching one sends the patrol looking for someone who is not there."}
      press: {place: secure, name: Publicity office, furniture: "desk, screen, printer", text: "A **counter** shows 3,652 safe days. Resetting it sounds a klaxon, and holds the clock back a step."}
      parent: {person: retired welder, at: street, leans: death, text: "relighting candles, with the same jaw as ${publicist}", wants: "to know why a daughter stopped writing", offers: "a flask of soup that gets anyone taken to ${publicist}"}
      publicist: {person: safety publicist, at: press, leans: law, text: "red-eyed, and looking for another word for “crushed”", wants: "a living worker to smile for the poster", offers: "the ${account}, to go and buy a clean hard hat"}
      account: {thing: expenses card, at: publicist, text: "It charges any advert to the firm."}
    clues:
      - {at: street, text: "There are 213 pairs. The last has no name, and is stuffed with press releases."}
      - {at: lockers, text: "Marta’s locker is still full. Her card was punched out over the publicist’s initials."}
      - {at: press, text: "A transfer abroad for one “Marta” has no destination. It marks a page in a family album."}
    clock:
      - ${publicist} goes alone to ${lockers}, and sits for a turn facing one locker.
      - ${staffer} is made to sweep up the boots, since no guard will. ${parent} follows them inside, asking for Marta.
      - ${publicist} carries the anniversary film from ${press} to ${vault}, and holds the door for anyone in overalls.
      - ${publicist} books any screens still free. ${chief} has the exits electrified (${serious-harm}). Intruders do not count as accidents.
    after: {done: "The city centre stands still for eleven minutes. People begin bringing the crew lists from other firms.", failed: "${owner} wins a safety award. ${patron} is sent a ham."}
  - title: Personal Best
    mission: Sabotage
    shape: event
    tags: [machine, street, corp, state, factory, depot, farm, freighter, prison]
    text: slow down the robot at ${site} that sets every worker’s quota
    deadline: When the dancing stops, a time trial fixes next year’s quotas.
    occasion: The strikers are holding a ball on the premises, to mark a hundred days of sitting in.
    objective: the pacesetting robot
    device: Training rig
    does: Parks the robot and opens its knees
    finish: Both knees must be shimmed with its own punch cards. It then tries out its new gait by following the nearest person, announcing how far behind target they are.
    turns: 3
    motive: ${patron} has lent money to half the workforce, and cannot collect from people with slipped discs.
    secret: The robot already works at half speed, out of sympathy. If ${timer} finds shims, it is reset and quotas double. Asked politely, it will limp without them.
    needs:
      floor: {place: public, name: Strike ballroom, furniture: "long-table, speaker, barrel", text: "Dozens waltz in steel toecaps. Ring the union **bell** and everything stops for a turn, for a show of hands."}
      office: {place: staff, name: Timekeeper’s office, furniture: "desk, cabinet, locker", text: "The **master clock** governs every break. Winding it back takes a turn, and delays the timetable a step, once."}
      steward: {person: shop steward, at: floor, leans: law, text: "dancing with two crutches", wants: "the quota down, by a proper vote", offers: "a committee sash, to anyone who makes a speech"}
      timer: {person: time-and-motion engineer, at: office, leans: nature, text: "eating alone, one foot tapping", wants: "to be asked to dance", offers: "to run the trial without inspecting the knees"}
      watch: {thing: stopwatch, at: timer, opens: goal, text: "Its crown plugs into the rig."}
    clues:
      - {at: office, text: "The maker’s brochure promises 900 crates an hour. The wall chart has never passed 450."}
      - {at: steward, text: "“I did my back in March. Funny, it was a bad month for output all round.”"}
      - {at: vault, text: "The robot’s log shows no faults, ever. Its top gear still has the factory grease on."}
    clock:
      - Soup is served in ${floor}. The guards queue too, and nobody patrols for 2 turns.
      - A conga winds through every staff room, opening the doors as it goes.
      - ${steward} leads the dancers to picket ${office}, in four-part harmony. Nobody can get in or out.
      - The last waltz fills ${floor}. ${timer} slips off to unlock ${vault} and chalk a starting line.
      - Everybody marches to ${vault} for the trial. Any stranger found inside is taken for a scab, and chased.
    guests:
      - {text: "a management spy", doing: "Wears overalls with the shop creases in. Will vouch for anyone who vouches back."}
      - {text: "a retired packer", doing: "Has one enormous arm, and will force one staff door to show it off."}
      - {text: "the strike fund’s treasurer", doing: "Rattles a bucket. Follows the crew, loudly, until given 50 ${currency}."}
      - {text: "a child in a paper hat", doing: "Posts drawings to the robot, and knows the way to ${vault}."}
    covers:
      - {text: Sympathiser, zone: public, how: "Bring a tin of food. You will be expected to know the songs."}
      - {text: Committee member, zone: staff, how: "Get a sash from ${steward}. Everyone you pass has a grievance."}
      - {text: Trial observer, zone: secure, how: "Take a white coat from ${office}. Strikers hiss, and will not help you."}
    after: {done: "Quotas fall by a fifth. The robot writes to the crew, asking how one joins a union.", failed: "The strike collapses. ${steward} is sacked, and wants to hire someone with matches."}
  - title: Move Along Please
    mission: Sabotage
    shape: event
    tags: [machine, street, corp, state, precinct, factory, laboratory, prison, depot]
    text: retune a prototype riot horn at ${site}, so that it plays a harmless tuba note
    deadline: Tonight it is demonstrated on twenty pensioners, who expect a hearing test.
    occasion: ${owner} is launching its spring range of riot equipment, with cocktails.
    objective: the dispersal horn
    device: Test bench
    does: Unlocks the casing and frees the reed
    finish: Bending the reed sounds the old note one last time. Everyone present must roll ${force-check} or spend their next turn looking for a lavatory.
    turns: 2
    motive: ${patron} needs a very large crowd next month, and needs it to stay put.
    secret: The dial goes one notch past Disperse, and that notch kills. ${seller} means to use it tonight. ${inventor}, shown proof, will open every door to stop it.
    needs:
      show: {place: public, name: Showroom, furniture: "plinth, seats, counter", text: "Buyers try on handcuffs. A **foam cannon** invites a go, and will seal a doorway for 3 turns."}
      waiting: {place: staff, name: Volunteers’ room, furniture: "bench, vending, locker", text: "Twenty pensioners sit wearing numbers. Ring the **tea bell** and they block the doors for 2 turns."}
      seller: {person: sales director, at: show, leans: nature, kind: contractor, text: "shaking hands, with wax in both ears", wants: "one enormous order", offers: "an escorted viewing of ${vault}, for a 1,000 ${currency} deposit"}
      inventor: {person: acoustician, at: waiting, leans: death, text: "handing round toffees, proud and nearly deaf", wants: "to have made a weapon that hurts nobody", offers: "a lab coat, to anyone who admires the work"}
      order: {thing: order book, at: seller, text: "Promises “permanent dispersal, shown tonight”. It convinces ${inventor}, or sends the pensioners home."}
    clues:
      - {at: show, text: "Only the military buyers have been given earplugs. One asks who does the cleaning."}
      - {at: waiting, text: "The volunteers’ coach is booked one way. Each has been asked for a next of kin."}
      - {at: vault, text: "The dial has a bright scratch at one end. There are feathers in the padding."}
    clock:
      - Smoke grenades are modelled in ${show}. Nobody there, and no camera, sees anything for 2 turns.
      - Buyers troop to ${waiting} to inspect the pensioners, leaving the staff doors wedged.
      - ${seller} takes the best customers to admire ${vault}. It is open, and crowded, for 2 turns.
      - Buyers return to ${show} for masks. Any pensioners left shuffle to ${vault}, and nobody counts them.
      - The exits lock for the demonstration. Unless retuned, the horn does ${serious-harm} a turn in and beside ${vault}.
    guests:
      - {text: "a small country’s only general", doing: "Has lost the interpreter, and will adopt any stranger as one."}
      - {text: "a protester in evening dress", doing: "Carries glue, and will stick both hands to any door you name."}
      - {text: "a rival manufacturer", doing: "Pays 500 ${currency} for a photograph of the horn’s insides."}
      - {text: "a headteacher", doing: "Is pricing the junior model. Spots a lie at once, and demands an explanation."}
    covers:
      - {text: Foreign buyer, zone: public, how: "Wear dark glasses and name a country. Its ambassador may be present."}
      - {text: Volunteer, zone: staff, how: "Stoop, and ask for a number in ${show}. You are now in the demonstration."}
      - {text: Sound technician, zone: secure, how: "Borrow a coat from ${inventor}. With the ear defenders on, you hear no warnings."}
    after: {done: "A brass band places the only order. ${seller} is paying for the crew’s names.", failed: "The city buys sixty. The first is parked outside the crew’s home."}
  - title: Dry Season
    mission: Sabotage
    shape: event
    tags: [machine, street, corp, state, farm, residence, hotel, laboratory]
    text: wreck the pump at ${site} that is drinking the next district’s wells
    deadline: Tonight’s grand fountain will empty the district’s last standpipe.
    occasion: ${owner} is throwing a pool party, in the ninth month of the drought.
    objective: the borehole pump
    device: Pump governor
    does: Sets the draw and unbolts the gear casing
    finish: "Only hardened steel will strip the gears: feed them a gun or a set of tools. The shaft backs up, flooding this room and then one more each turn."
    turns: 1
    motive: ${patron} grew up beside that standpipe, and still has an aunt in the queue.
    secret: ${host} has drowned three water inspectors in the intake, and ${inspector} is to be the fourth. Shown proof, ${inspector} will order any one guard aside.
    needs:
      pool: {place: public, name: Pool, furniture: "pool, counter, plant", text: "Guests float on inflatable camels. Pull the gilt **plug** and every attendant comes running, for 2 turns."}
      filters: {place: secure, name: Filter room, furniture: "tank, machine, barrel", text: "The **intake** sucks at a loose grating. Anyone who reaches in must roll ${force-check} or take ${moderate-harm}."}
      street: {place: street, text: "Families wait with empty **buckets**. Fill one and they will all rush the door when asked."}
      host: {person: director of leisure, at: pool, leans: nature, kind: contractor, text: "topping up one guest’s glass", wants: "${inspector} drunk and away from the crowd", offers: "a lifeguard’s whistle, for help with that"}
      inspector: {person: water inspector, at: pool, leans: law, text: "new to the job, in a woollen costume", wants: "news of three colleagues who stopped coming in", offers: "a spare badge, for any trace of them"}
      spanner: {thing: sluice spanner, at: filters, text: "Hardened steel. It will strip the gears and save somebody’s gun."}
    clues:
      - {at: pool, text: "Lost property holds three identical pairs of sensible shoes."}
      - {at: filters, text: "The grating’s screws are bright with use. A chewed pencil is caught in it."}
      - {at: street, text: "“We keep writing to the water board. They never send the same one twice.”"}
    clock:
      - The wave machine starts. Everybody piles into ${pool}, leaving their clothes and a spare staff pass unwatched.
      - The guards are called to ${street}, so that guests can throw water balloons in safety.
      - A foam party hides everyone in ${pool}. ${host} slips off to ${filters} and lifts off the grating.
      - During the diving contest, ${host} walks ${inspector} to ${filters}. Unless warned or followed, only one comes back.
      - The fountain erupts, or coughs dry. Either way the families storm in, and ${chief} fires at anybody near an exit.
    guests:
      - {text: "a water sommelier", doing: "Can name the street that each glass came from. Tonight’s tastes of boot polish."}
      - {text: "a synchronised swimmer", doing: "Has been stood up by seven others. Will hold the whole crowd’s eye for 100 ${currency}."}
      - {text: "the drought minister", doing: "Hides from photographers under a towel. Will trade a spare staff pass for a discreet exit."}
      - {text: "a gatecrasher in six dressing gowns", doing: "Is soaking them to carry home. Will smuggle anything out underneath."}
    covers:
      - {text: Bather, zone: public, how: "Strip to your underwear. There is nowhere to put a gun."}
      - {text: Lifeguard, zone: staff, how: "Get a whistle from ${host}. Somebody will really start drowning."}
      - {text: Water inspector, zone: secure, how: "Borrow a badge from ${inspector}. ${host} becomes very attentive."}
    after: {done: "The wells refill by Sunday. The district names a standpipe after the crew, which helps the police.", failed: "${owner} starts selling the district its own water. The tanker is lightly guarded."}
  - title: Rub of the Green
    mission: Planting
    shape: event
    tags: [thing, street, corp, state, residence, hotel, nightclub, casino, sleeper]
    text: plant a murder weapon, supplied, in the golf bag of ${chairman} at ${site}
    deadline: After the last toast, the bag leaves for a dawn round with the police commissioner.
    occasion: The chair of ${owner} is getting married for the sixth time, with five ex-spouses and a swan.
    objective: the golf bag
    device: Valet locker
    does: Opens the locker and logs the weight inside
    finish: The murder pistol goes in the lining, and a kilo of golf balls must come out. This wakes the bag’s motorised caddy, which rolls after the crew recommending clubs.
    turns: 2
    motive: The murder is one that ${patron} would like solved, and soon, by somebody else’s arrest.
    secret: "${spouse} has already hidden another murder’s knife in the bag, to get the firm. Two murders look like a frame: one weapon must go, or ${spouse} must be squared."
    needs:
      feast: {place: public, name: Wedding hall, furniture: "round-table, piano, plant", text: "The **cake** has six tiers, one for each marriage, and a hollow base with room for a person."}
      gifts: {place: staff, name: Present room, furniture: "table, luggage, shelf", text: "Ninety toasters stand in rows. A crated **swan** (${staff-stats}) will clear any room that it is loosed in."}
      street: {place: street, text: "The going-away **buggy** trails tin cans. Its key is in it."}
      chairman: {person: company chair, at: feast, leans: law, text: "practising a swing with the cake slice", wants: "somebody to listen to all eighteen holes", offers: "a caddie’s bib, to whoever lasts 2 turns"}
      spouse: {person: newlywed, at: gifts, leans: death, kind: contractor, text: "rereading the marriage contract, with a plaster on one thumb", wants: "no surprises before breakfast", offers: "the ${token}, to a fellow professional"}
      token: {thing: valet token, at: spouse, opens: goal, text: "It is sewn into the wedding clothes, for something borrowed."}
    clues:
      - {at: feast, text: "The honeymoon tickets on the top table have been changed to one seat."}
      - {at: gifts, text: "One present is open already, and has no label. It holds a long, thin hollow."}
      - {at: vault, text: "The locker’s log shows that the bag gained 300 grams during the hymns."}
    clock:
      - Speeches begin in ${feast}. Nobody may leave it for 2 turns, waiters included.
      - Everyone crowds into ${street} for the photograph. It will show who is missing.
      - Guests file through ${gifts} to price each other’s presents. The staff doors stand open.
      - The lights dim in ${feast} for the first dance. Then ${spouse} slips away to look in ${vault}.
      - After the last toast, the whole party escorts ${chairman} to ${vault} for the bag. ${chief} searches anyone already there.
    guests:
      - {text: "the third ex-spouse", doing: "Kept a spare staff pass out of spite, and lends it for any bad news."}
      - {text: "a panicking toastmaster", doing: "Has lost the speech. Whoever writes another can send the crowd to any public room."}
      - {text: "the commissioner of police", doing: "Is tipsy, never forgets a face, and is sure of having seen yours."}
      - {text: "a ring bearer, aged seven", doing: "Sees everything. Charges 20 ${currency} a turn to keep quiet."}
    covers:
      - {text: Distant cousin, zone: public, how: "Each family assumes that you are the other’s. Never talk to both at once."}
      - {text: Gift porter, zone: staff, how: "Carry in anything with a bow on. The guards shake it."}
      - {text: Caddie, zone: secure, how: "Earn a bib from ${chairman}. Every guard wants advice about a slice."}
    after: {done: "${chairman} is arrested on the fourth green. ${spouse} takes over ${owner}, and has an opening for discreet people.", failed: "The pistol comes back to the crew by post, in a box with a slice of cake."}
  - title: Protected Species
    mission: Planting
    shape: event
    tags: [machine, street, corp, state, bazaar, temple, farm, depot, factory]
    text: settle two protected newts, supplied, in the water tank at ${site}
    deadline: A surveyor dips the tank when the sale ends. Only something protected can stop the demolition.
    occasion: It is the last night before demolition, and everything down to the doors is in the closing-down sale.
    objective: the water tank
    device: Pump controller
    does: Stops the pumps and unbolts the hatch
    finish: Somebody must wade in, chest deep, and build a convincing habitat. They leave wet footprints, and must roll ${wits-check} or also leave with a newt in their pocket.
    turns: 3
    motive: ${patron} buried something under this place years ago, and would rather that nobody dug.
    secret: ${caretaker} keeps an eel in the tank, and it eats newts. It is rarer still and would stop the demolition itself, but ${surveyor} would take it away.
    needs:
      sale: {place: public, name: Sale room, furniture: "stall, crate, table", text: "Shoppers fight over doorknobs. Anything that wears one of the red **stickers** may be carried past a guard."}
      nook: {place: staff, name: Caretaker’s nook, furniture: "armchair, stove, shelf", text: "One armchair is marked Not For Sale. A **bucket** of sprats will lure any animal for 3 turns."}
      surveyor: {person: wildlife surveyor, at: sale, leans: law, text: "holding a net, close to tears", wants: "to find one living thing before retiring", offers: "spare waders, to anyone who can name three amphibians"}
      caretaker: {person: caretaker, at: nook, leans: nature, text: "unscrewing nothing, very slowly", wants: "a home for an old friend, no questions asked", offers: "the ${crank}, and help with any lifting"}
      crank: {thing: hatch crank, at: caretaker, opens: goal, text: "Worn bright with nightly use."}
    clues:
      - {at: sale, text: "One buyer has reserved every bath, and asked if they join end to end."}
      - {at: nook, text: "Dated pencil marks run sideways along the wall for two metres."}
      - {at: vault, text: "The tank has no snails or larvae. Footsteps bring a long ripple to the hatch."}
    clock:
      - Prices halve. A stampede into ${sale} carries anybody past the entrance unchecked.
      - The staff doors are sold and carried off. Shoppers pour into ${nook}.
      - The cameras are sold, and go dark one a turn. ${caretaker} takes the bucket to ${vault}.
      - Everything left in ${sale} is free. The guards join in, all but ${chief}.
      - The sale ends. ${surveyor} dips the tank before the wrecking gang, who take a hammer to anyone dripping beside it.
    guests:
      - {text: "a scrap dealer with a trolley", doing: "Will cut out one lock, not the vault’s, and pay 50 ${currency} for it."}
      - {text: "the developer", doing: "Is planning a car park. Pays 300 ${currency} for any wildlife, then stamps on it."}
      - {text: "a fishmonger", doing: "Would give 4,000 ${currency} for a live eel, and has heard rumours."}
      - {text: "a bereaved regular", doing: "Wants the bench where they met. Help to carry it, and gain an alibi."}
    covers:
      - {text: Bargain hunter, zone: public, how: "Carry a lamp. Other shoppers keep trying to take it off you."}
      - {text: Removal hand, zone: staff, how: "Pick up the other end of something in ${sale}. You cannot easily put it down."}
      - {text: Survey assistant, zone: secure, how: "Borrow waders from ${surveyor}. They squeak, and you cannot run."}
    after: {done: "The site is declared a wetland. ${owner} now wants somebody to deliver a heron.", failed: "The diggers find what ${patron} buried. It has to be stolen back from the police."}
  - title: Sleeping Partner
    mission: Planting
    shape: event
    tags: [machine, street, corp, state, clinic, hotel, sleeper, residence, nightclub]
    text: hide a speaker, supplied, in a director’s sleep pod at ${site}, to murmur investment advice
    deadline: After the lullaby, ${director} is sealed in until the merger vote.
    occasion: A director of ${owner} is about to sleep for a week, and is giving a pyjama party first.
    objective: the sleep pod
    device: Pod controller
    does: Lifts the lid and doses the sedative mist
    finish: The fitter must lie inside with the lid shut, then roll ${force-check} against the mist. On a miss they sleep for 4 turns, snoring, and must be carried.
    turns: 2
    motive: ${patron} has put everything into the merger, on a tip, and needs one more vote.
    secret: ${nanny} has sold three rivals a speaker each, and they drown out any fourth. ${director} thinks the voices are madness, and would vote any way for their removal.
    needs:
      dorm: {place: public, name: Pillow lounge, furniture: "sofa, double-bed, screen", text: "Bankers lie about in flannel. Swing one **pillow** and the fight lasts 2 turns, with feathers over any lens."}
      pantry: {place: staff, name: Cocoa pantry, furniture: "stove, sink, locker", text: "A **cauldron** of cocoa simmers. The guards have theirs from it too."}
      director: {person: exhausted director, at: dorm, leans: death, text: "flinching, and answering people who have not spoken", wants: "one quiet night", offers: "a tour of ${vault}, for proof that the voices are real"}
      nanny: {person: executive nanny, at: pantry, leans: law, kind: contractor, text: "warming slippers, in a new diamond watch", wants: "everybody in bed on time", offers: "a night nurse’s apron, for 300 ${currency}"}
      drops: {thing: sleeping drops, at: pantry, text: "Whoever drinks them dozes for 3 turns. There is enough for the cauldron."}
    clues:
      - {at: dorm, text: "${director} dozes off, and mutters “buy zinc” in three different accents."}
      - {at: pantry, text: "Three fat envelopes sit behind the tins, each with a different firm’s crest."}
      - {at: vault, text: "The pod’s lining has been resewn three times, in neat nursery stitches."}
    clock:
      - Cocoa is served in ${dorm}, and taken round to the guards. ${pantry} stands empty.
      - Hide-and-seek begins. For 3 turns, anybody found in a staff room is merely out.
      - The guests gather in ${dorm} for a story. ${nanny} unlocks ${vault} to change some batteries.
      - Lights out. Guests bed down across every public doorway, and crossing takes a roll ${speed-check}.
      - Everyone sings ${director} into the pod. ${nanny} counts heads, locks up, and fills the secure rooms with sleeping mist.
    guests:
      - {text: "a sleepwalking auditor", doing: "Passes any guard, since none dares wake them. Can be steered."}
      - {text: "a broker with a teddy bear", doing: "Whispers into the bear. Pays 1,500 ${currency} to be the pod’s only voice."}
      - {text: "an insomniac heir", doing: "Has watched the patrol for hours, and will share its route for company."}
      - {text: "a hired sheep", doing: "Is a resting actor, paid to be counted. Would love somebody to take over the fleece."}
    covers:
      - {text: Sleepover guest, zone: public, how: "Turn up in nightwear. It has one small pocket."}
      - {text: Counting sheep, zone: staff, how: "Spare fleeces lie about ${dorm}. You must jump anything that a guest points at."}
      - {text: Night nurse, zone: secure, how: "Buy an apron from ${nanny}, who inspects your fingernails and remembers you."}
    after: {done: "The merger passes. ${director} now does whatever ${patron} says in a low voice, and others have noticed.", failed: "${director} wakes and puts the whole firm into zinc. ${patron} needs a zinc mine flooded."}
  - title: Stud Fee
    mission: Swap
    shape: event
    tags: [thing, street, corp, farm, laboratory, bazaar, freighter, clinic, score]
    text: swap a champion racing pig’s breeding flask at ${site} for an ordinary pig’s, supplied
    deadline: The flask is tonight’s last lot, and leaves under armed guard.
    occasion: The racing world is here for the midnight bloodstock auction, and has brought its sows.
    objective: the champion’s flask
    device: Cryo cabinet
    does: Raises the flasks and logs their temperature
    finish: The seal must be moved to the substitute, which does ${serious-harm} to bare hands. The real flask trails knee-high fog, and bursts if shut in a bag.
    turns: 2
    motive: ${patron} owns a slow sow, loves her, and cannot afford to bid.
    secret: The champion’s state funeral was faked. ${groom} has dyed him black, and he is tonight’s cheapest lot. Alive, he is worth ten flasks and makes this one worthless.
    score: The last flask from a dead champion racing pig is for auction at ${site}. Leave any flask instead, and nobody knows until the piglets lose.
    needs:
      ring: {place: public, name: Sale ring, furniture: "seats, counter, screen", text: "Any nod or scratch is a bid. Sound the starting **bugle** and every pig on the site runs here."}
      pens: {place: staff, name: Holding pens, furniture: "cage, sack, sink", text: "One **lever** opens all the pens. In the last, a stout black boar (${brute-stats}) is labelled Sausages."}
      caller: {person: auctioneer, at: ring, leans: law, text: "talking at four hundred words a minute", wants: "somebody to bid up the dull lots", offers: "a vet’s pass, after three false bids"}
      groom: {person: old groom, at: pens, leans: nature, text: "in mourning, and oddly cheerful", wants: "300 ${currency}, to buy the sausage boar", offers: "the ${gloves}, and no questions"}
      gloves: {thing: cryo gloves, at: groom, text: "They make the flask safe to hold. The fingers are stained black."}
    clues:
      - {at: ring, text: "The champion’s portrait shows a notched ear. The urn beneath it has never been sealed."}
      - {at: pens, text: "The sausage boar has a notched ear, and the cleanest straw in the place."}
      - {at: vault, text: "The flask’s date has been scratched off. Its label is this year’s design."}
    clock:
      - Bidders tour ${pens} to prod the stock. The staff doors are open for 2 turns.
      - All stand in ${ring} for the champion’s anthem. The guards salute, eyes shut, for a turn.
      - If still penned, the boar is sold. Unless somebody bids 300 ${currency}, the butcher gets him and ${groom} starts swinging.
      - ${caller} takes the richest bidders to view the flask. ${vault} is open and full of fog.
      - The hammer falls in ${ring}. The winner’s gunmen go to collect, and search everybody for anything cold.
    guests:
      - {text: "a bankrupt aristocrat", doing: "Bids on everything, from habit. Will pass the crew off as servants, for gin."}
      - {text: "a pig jockey", doing: "Will ride a sow at any one guard, for a meat pie."}
      - {text: "a butcher", doing: "Wants only the cheap boar, and will stand aside for 100 ${currency}."}
      - {text: "a racing steward", doing: "Swabs things for dope. Will detain anybody on an anonymous tip."}
    covers:
      - {text: Bidder, zone: public, how: "Take a paddle at the door. Each turn in ${ring}, roll ${wits-check} or buy a pig."}
      - {text: Swineherd, zone: staff, how: "Walk behind any pig, with a board. The pig chooses the route."}
      - {text: Duty vet, zone: secure, how: "Earn a pass from ${caller}. One of the sows is about to farrow."}
    after: {done: "Next season’s favourites sit down at the start. A syndicate is asking who was at the sale.", failed: "${patron} has learned where the flask went, and now wants a particular piglet kidnapped."}
  - title: Loaded
    mission: Swap
    shape: event
    tags: [thing, street, corp, state, studio, nightclub, casino, den, prison, score]
    text: swap a game show’s pistol at ${site} for a replica, supplied, that cannot fire
    deadline: In tonight’s last round, two finalists take turns with it.
    occasion: The final of Last Chance is going out live, before an audience in waterproof ponchos.
    objective: the game show pistol
    device: Prop safe
    does: Releases the pistol and spins its chamber
    finish: "The pistol is clamped, loaded, facing whoever works the catch: roll ${speed-check} or take ${serious-harm}. Lifting it plays the show’s theme, and every guard knows the tune."
    turns: 1
    motive: ${patron} lost a brother in series four, and wants the thing in a drawer.
    secret: ${compere} steers the chamber by radio. ${finalist} has agreed to lose, for a sum that pays a child’s hospital bill, and will fight a rescue that cancels it.
    score: The pistol from the game show Last Chance is at ${site}. It has killed thirty contestants, and any gun would fill its case.
    needs:
      set: {place: public, name: The set, furniture: "seats, table, screen", text: "Two chairs face each other on a tarpaulin. The **applause sign** has a switch, and the noise covers anything, gunfire included."}
      green: {place: staff, name: Green room, furniture: "sofa, table, locker", text: "The other finalist is eating both last suppers. A **microphone** on the table is one button away from live air."}
      compere: {person: beloved host, at: set, leans: nature, kind: contractor, text: "all teeth, fiddling with one cufflink", wants: "better ratings than last year", offers: "a contestant’s bib, to anyone with a sad story"}
      finalist: {person: finalist, at: green, leans: death, text: "calmly labelling birthday cards for the next twelve years", wants: "8,000 ${currency} to reach a hospital", offers: "a props pass, for posting the cards"}
      link: {thing: radio cufflink, at: compere, text: "Picks the chamber. ${compere} would pay 8,000 ${currency} to keep that quiet."}
    clues:
      - {at: set, text: "The winner’s giant cheque stands face to the wall. It has left ink on the paint."}
      - {at: green, text: "A hospital bill has a producer’s card clipped to it, and tomorrow’s date ringed."}
      - {at: vault, text: "The pistol’s grip is warm, and has a small hatch with a worn screw."}
    clock:
      - The audience is drilled in gasping. Ushers let nobody in or out of ${set} for 2 turns.
      - An advertising break sends everyone hunting for drinks, through the staff rooms too. Nobody checks passes.
      - Fans mob ${green} to watch the last suppers. ${compere} is left alone in ${set}.
      - The crowd returns to ${set}. ${chief} opens ${vault} and waits outside, with a velvet cushion, for the drum roll.
      - The last round is played. Whether it ends in a bang, a click or no pistol, the audience riots.
    guests:
      - {text: "last year’s winner", doing: "Flinches at corks. Is let into staff rooms, and hates to go alone."}
      - {text: "a bookmaker", doing: "Refuses all bets on one finalist. Offers fifty to one on both surviving."}
      - {text: "a superfan", doing: "Knows every scratch on the pistol, and would spot a copy at ten paces."}
      - {text: "the broadcast censor", doing: "Is only here for swearing. One bad word on air halts the show a turn."}
    covers:
      - {text: Audience member, zone: public, how: "Take a poncho at the door. The cameras love a nervous face."}
      - {text: Reserve contestant, zone: staff, how: "Get a bib from ${compere}. If a finalist goes missing, you are on."}
      - {text: Props hand, zone: secure, how: "Get a pass from ${finalist}. ${chief} will want you to test the trigger."}
    after: {done: "Nobody dies, and the ratings double. ${compere} wants the crew for the next series, willing or otherwise.", failed: "${finalist} is buried with a sponsor’s logo. A child turns up with twelve birthday cards and some savings."}
  - title: Exhibit Nine
    mission: Swap
    shape: event
    tags: [thing, street, corp, state, precinct, laboratory, prison, depot, bank]
    text: swap a bloodstained bowling trophy, held as evidence at ${site}, for a clean one, supplied
    deadline: When the party ends, ${detective} signs the trophy out for the trial.
    occasion: The murder squad has taken over the premises for a retirement do, with karaoke.
    objective: the bowling trophy
    device: Evidence carousel
    does: Fetches sealed exhibits by case number
    finish: The bag must be slit and resealed. Both trophies are waist high, and play a victory march whenever they are tilted.
    turns: 3
    motive: ${patron} owes the accused’s mother a favour, and has been told that no weapon means no case.
    secret: The prints on it belong to ${detective}, who means to polish them off before the trial. Scanned tonight in ${prints}, it would clear the accused outright.
    needs:
      mess: {place: public, name: Party room, furniture: "counter, speaker, table", text: "Two dozen detectives sway in paper hats. Put any name on the **karaoke list** and that person is dragged here to sing."}
      prints: {place: staff, name: Fingerprint room, furniture: "workbench, cabinet, locker", text: "Confiscated drink cools in the sink. The **scanner** matches a print to any glass from the party, in a turn."}
      detective: {person: retiring detective, at: mess, leans: death, kind: contractor, text: "drinking steadily, and signing cards with a bandaged hand", wants: "to be remembered as straight", offers: "a visitor’s badge, to anyone who claims an old arrest"}
      rookie: {person: probationary constable, at: prints, leans: law, text: "sober, on duty, and rereading the file", wants: "to know why one exhibit was never dusted", offers: "the ${docket}, for a look at the trophy afterwards"}
      docket: {thing: exhibit docket, at: rookie, opens: goal, text: "The carousel obeys its barcode."}
    clues:
      - {at: mess, text: "The retirement slideshow has nine years of bowling dinners. This year’s has been taken out."}
      - {at: prints, text: "Four requests to dust the trophy have been cancelled, with the same initials."}
      - {at: vault, text: "Metal polish and a new duster wait by the carousel, in a party napkin."}
    clock:
      - The whip-round reaches every room. Anybody who gives 20 ${currency} is assumed to be police.
      - Everyone raids ${prints} for the confiscated drink, and leaves the staff doors on the latch.
      - ${detective} sings all nine verses of a ballad. Every guard is ordered to ${mess} to hear it.
      - The squad plays at identity parades in ${mess}, with any strangers to hand. ${detective} leaves for ${vault}.
      - The squad lines every exit as a guard of honour. ${detective} checks the trophy, and can tell first place from third.
    guests:
      - {text: "the accused, on bail", doing: "Is serving sausage rolls to pay a lawyer, and will carry anything anywhere."}
      - {text: "a strippergram in police uniform", doing: "Has been taken for a superintendent. Will give one order, for help leaving."}
      - {text: "a dog handler", doing: "Is asleep. The dog is still working, and follows anyone who smells of blood."}
      - {text: "an old safebreaker", doing: "Came for sentiment’s sake. Would open one lock, not the vault’s, to feel young."}
    covers:
      - {text: Old informant, zone: public, how: "Look shifty and ask after ${detective}. Officers keep pumping you for names."}
      - {text: Presentation committee, zone: staff, how: "Tie a ribbon on the clean trophy. Linger in ${mess} and it gets presented."}
      - {text: Exhibits officer, zone: secure, how: "Take a paper suit from ${prints}. ${rookie} knows all the real ones."}
    after: {done: "The case collapses. ${detective} has a pension, a pistol and nothing to do but find the crew.", failed: "The accused gets thirty years. ${rookie} resigns, and brings the crew a plan of the prison."}
  - title: Table Nine
    mission: Surveillance
    shape: event
    tags: [data, street, corp, state, casino, den, nightclub, sleeper, freighter, score]
    text: copy the film from a card table at ${site}, where people’s debts are the stakes
    deadline: After the fight, the dealer wipes the film for a new game.
    occasion: A bare-knuckle title fight is on, between an ageing champion and a reconditioned loading robot.
    objective: the card table’s film
    device: Card table
    does: Films every hand from under the rim
    finish: The film plays only to a player. Stake 500 ${currency} or a fingertip, and sit out a hand while it copies. Roll ${wits-check} to win the stake back; the table collects.
    turns: 2
    motive: ${patron} has been paying the same debt to a different stranger each month, and wants to see who holds it.
    secret: ${dealer} cheated to win ${boxer}’s debts, and has ordered a dive in the last round. The film voids them. Told so, ${boxer} will hit anybody the crew likes.
    score: Four people who own most of the city play cards at ${site}, and the table films everything. Their rivals would pay to watch.
    needs:
      ring: {place: public, name: Ringside, furniture: "seats, bench, counter", text: "The robot (${brute-stats}) idles in the ring. Strike the **bell** and the round ends, sending everybody to the bar."}
      corner: {place: staff, name: Dressing room, furniture: "bench, locker, sink", text: "A **stretcher** leans by the door. Nobody stops two people who are running with it."}
      boxer: {person: ageing champion, at: corner, leans: nature, kind: contractor, text: "having both hands taped, and meeting nobody’s eye", wants: "to retire owing nothing", offers: "a cornerman’s towel, to anyone who still believes"}
      dealer: {person: house dealer, at: ring, leans: law, text: "shuffling one-handed, in very long cuffs", wants: "a fresh player with something to lose", offers: "the ${plaque}, against a signed note for 1,000 ${currency}"}
      plaque: {thing: ivory plaque, at: dealer, opens: vault, text: "Admits one player and their friends."}
    clues:
      - {at: ring, text: "The odds on the last round have shortened all night, on one bet paid in chips."}
      - {at: corner, text: "A mattress lies on the floor, with a deep dent in it. Nobody sleeps here."}
      - {at: vault, text: "The deck has no aces. A spring clip, sized for a wrist, lies under the dealer’s chair."}
    clock:
      - The weigh-in packs ${corner} with gamblers. The staff doors are open to anybody shouting.
      - The first bell draws everyone to ${ring}. The guards watch nothing but the fight for 3 turns.
      - The robot loses an arm. During repairs, ${dealer} opens ${vault} to lay out the chips.
      - In the last round ${boxer} dives, unless freed from debt. Either way, every guard is needed in ${ring}.
      - Punters storm the exits, and ${chief} locks them. ${dealer} goes to wipe the film, and checks who last played.
    guests:
      - {text: "a struck-off ringside doctor", doing: "Will declare anybody dead for 100 ${currency}, and have them carried out."}
      - {text: "the robot’s mechanic", doing: "Has its remote, and could be talked into walking it through one staff door."}
      - {text: "a tenant in a good coat", doing: "Lives in a street being staked tonight. Will take any blame to stop the game."}
      - {text: "a pickpocket", doing: "Lifts a spare staff pass to order for 200 ${currency}, then something of yours."}
    covers:
      - {text: Punter, zone: public, how: "Bet 50 ${currency} at the door. Whoever backed the other side wants a word."}
      - {text: Cornerman, zone: staff, how: "Get a towel from ${boxer}. You will be missed between rounds."}
      - {text: High roller, zone: secure, how: "Lose 500 ${currency} in ${ring} and laugh. A waiter then follows you everywhere."}
    after: {done: "Half the city’s debts are in dispute. The film shows that somebody has lately won the crew’s.", failed: "The street changes hands, and so does the debt of ${patron}, who passes it on to the crew."}
  - title: Off the Air
    mission: Surveillance
    shape: event
    tags: [machine, street, corp, state, studio, clinic, hotel, gallery, nightclub]
    text: hide a camera, supplied, behind the mirror of ${anchor}, a trusted newsreader, at ${site}
    deadline: After the unmasking, the famous face comes off there for its yearly refit.
    occasion: ${owner} is giving a masked ball, for its newsreader’s fortieth year without a wrinkle.
    objective: the newsreader’s mirror
    device: Vanity console
    does: Swings the mirror out and warms the faces
    finish: The silvering must be scraped from behind, beside six spare faces on stands. They wake at any noise, and begin reading out the intrusion as breaking news.
    turns: 3
    motive: ${patron} is to be named on next week’s news, and wants something to bargain with.
    secret: The newsreader is three people working shifts, and one has just run away. ${dresser} needs a stand-in for tonight’s toast, and will ask no questions.
    needs:
      ball: {place: public, name: Ballroom, furniture: "piano, round-table, screen", text: "Everybody is masked. Whatever is typed into the **autocue** will be read aloud by ${anchor}, and believed, once."}
      robes: {place: staff, name: Wardrobe, furniture: "washing, locker, chair", text: "Forty identical grey **suits** hang on a moving rail, which will carry a person across the room unseen."}
      anchor: {person: trusted newsreader, at: ball, leans: law, text: "grave, warm and swaying with tiredness", wants: "to sit down, after nineteen hours", offers: "to tell any one guard that the crew is expected"}
      dresser: {person: dresser, at: robes, leans: death, text: "ringing the same number again and again", wants: "somebody of middling height who can read aloud", offers: "the ${face}, to a stand-in who passes a roll ${charm-check}"}
      face: {thing: spare face, at: dresser, opens: vault, text: "Scanners accept it. It reports aloud whatever its wearer has just done."}
    clues:
      - {at: ball, text: "In the anniversary film, the newsreader is left-handed on Tuesdays."}
      - {at: robes, text: "One pair of shoes has gone from the rack, and so has a suitcase."}
      - {at: vault, text: "Three mugs stand by the mirror. One has been washed, and left upside down."}
    clock:
      - The grand march fills ${ball}. Everybody swaps masks, and the guards lose track of any suspect.
      - A quadrille tears half the costumes. Guests queue into ${robes}, through open staff doors.
      - ${anchor} falls asleep during the toast, unless relieved. Everyone in ${ball} waits respectfully for 3 turns.
      - Forty years of headlines hold the crowd in ${ball}. ${dresser} unlocks ${vault} to warm the glue.
      - All unmask, and ${chief} checks each face against the list. ${anchor} goes to ${vault}, and screams at any company.
    guests:
      - {text: "a gossip columnist, as a vulture", doing: "Trades the patrol’s route for any true secret, and publishes within the hour."}
      - {text: "a weather presenter, as fog", doing: "Trails real dry ice. No camera sees anybody walking alongside."}
      - {text: "a lonely viewer", doing: "Has said goodnight to the newsreader for forty years. Will notice any impostor, and keep quiet."}
      - {text: "half a pantomime horse", doing: "Has been abandoned by the back legs. There is a vacancy."}
    covers:
      - {text: Masked guest, zone: public, how: "Any mask will do, even a balaclava. It may win a prize."}
      - {text: Tailor, zone: staff, how: "Fill your mouth with pins. Guests present you with split trousers."}
      - {text: The newsreader, zone: secure, how: "Borrow the ${face} and a suit. Never share a room with ${anchor}."}
    after: {done: "The story about ${patron} is dropped. The camera goes on sending, and shows a fourth person trying on the face.", failed: "${patron} leads the news, followed by a kindly description of the crew."}
  - title: We Interrupt This
    mission: Broadcast
    shape: event
    tags: [machine, street, corp, state, studio, datacentre, temple, hotel, freighter]
    text: interrupt the telethon at ${site} with a sacked weatherman’s tape, supplied, of the real air quality
    deadline: Viewers switch off at the grand total, and tomorrow is sports day.
    occasion: ${owner} is broadcasting its all-night telethon for children with mysterious coughs.
    objective: the telethon’s transmitter
    device: Playout server
    does: Queues everything that goes to air
    finish: Somebody must hold down the override while the tape plays. The desk camera comes on with it, putting that person in a corner of every screen on the site.
    turns: 2
    motive: ${patron} has a daughter down for the 800 metres, and a warehouse full of masks.
    secret: "The tape shows where the weatherman is hiding: with ${producer}, his daughter. ${sponsor} will have both killed if it airs uncropped, and is closing in."
    needs:
      phones: {place: public, name: Phone bank, furniture: "long-table, seats, screen", text: "Celebrities answer telephones beside a bath of beans. Any pledge typed into the **totaliser** is announced unchecked, with confetti."}
      edit: {place: staff, name: Edit suite, furniture: "console, tape-drive, chair", text: "The **editing desk** will play the tape privately, or crop its picture in 2 turns."}
      sponsor: {person: sponsor’s fixer, at: phones, leans: death, kind: elite, text: "holding a giant cheque, and breathing bottled air", wants: "the address of a certain weatherman", offers: "a patron’s rosette, for any hint"}
      producer: {person: night producer, name: Marisol Adeyemi, at: edit, leans: nature, text: "working under her married name, and wheezing", wants: "to see any tape before it airs", offers: "the ${headset}, once she is sure that it is safe"}
      headset: {thing: producer’s headset, at: producer, opens: vault, text: "Its wearer can also cue one guard to stand by for a turn."}
    clues:
      - {at: phones, text: "${sponsor} is crossing addresses off a list. There is one line left."}
      - {at: edit, text: "A snapshot shows a kitchen with duck wallpaper. Two packed suppers sit beside it."}
      - {at: vault, text: "The tape’s first frame shows duck wallpaper, and a window with the curtain open."}
    clock:
      - A choir of coughing children fills ${phones}. Their parents wander the staff rooms unchallenged.
      - ${chief} is put in the bath of beans, for charity. Every guard comes to watch.
      - The feed breaks down. Celebrities besiege ${edit}, while ${producer} opens ${vault} for 2 turns to kick something.
      - Everyone links arms in ${phones} for the anthem. ${sponsor} slips away to search ${edit}.
      - The grand total is read, and the feed ends. ${sponsor} has the doors shut until every tape is found.
    guests:
      - {text: "a forgotten comedian", doing: "Will hold any room hostage for 2 turns, if told that it is live."}
      - {text: "a child in an oxygen mask", doing: "Is tonight’s mascot, and bored. Is let into staff rooms, and needs pushing."}
      - {text: "a sponsored silent hermit", doing: "Has seen the crew’s tape, and is struggling. Speaking would cost the appeal 5,000 ${currency}."}
      - {text: "a lung specialist", doing: "Was cut from the running order. Will back up the figures to anybody."}
    covers:
      - {text: Phone volunteer, zone: public, how: "Sit down and pick one up. Each call takes a turn to get rid of."}
      - {text: Charity bear, zone: staff, how: "The costume lies in ${phones}. It cannot see sideways, or hold a gun."}
      - {text: Major donor, zone: secure, how: "Get a rosette from ${sponsor}, or pledge a million. Somebody will come to collect."}
    after: {done: "Sports day is cancelled, and masks sell out. The weatherman needs moving to another city by Friday.", failed: "Sports day goes ahead. The parents of the relay team have raised a fee between them."}
  - title: Last Dance
    mission: Broadcast
    shape: event
    tags: [machine, street, corp, state, nightclub, gallery, hotel, studio, residence]
    text: load film of an eviction, supplied, into the projector at ${site}
    deadline: The night ends with a medal for the landlord, ${landlord}, and a filmed tribute.
    occasion: The Humanitarian of the Year dinner is in full swing, with grateful tenants bussed in to clap.
    objective: the gala projector
    device: Holo projector
    does: Holds the tribute and locks its running order
    finish: The film cannot be loaded without playing once in here, life size, with the screaming. A guard who walks in stands and watches, unless attacked, and then picks a side.
    turns: 3
    motive: ${patron} wants to buy those blocks, and a disgraced owner sells cheaply.
    secret: The bailiff in the film is ${waiter}, whose ram killed the husband of ${widow}. The tenants will lynch the face they see, unless the signed order is shown too.
    needs:
      dinner: {place: public, name: Banqueting room, furniture: "round-table, screen, plant", text: "Donors dine, and tenants stand behind a **rope**. Unhook it and dozens of them make for the buffet."}
      scullery: {place: staff, name: Scullery, furniture: "sink, stove, shelf", text: "Untouched lobsters come back by the tray. A laden **trolley** has room underneath for one."}
      landlord: {person: celebrated landlord, at: dinner, leans: law, text: "rehearsing a catch in the throat", wants: "a tenant who will weep on cue", offers: "a speaker’s badge, after an audition"}
      widow: {person: evicted tenant, name: Halina Baptiste, at: dinner, leans: death, text: "studying every face, with a steak knife up one sleeve", wants: "whoever broke down her door", offers: "a riot by the tenants, for a name"}
      waiter: {person: agency waiter, at: scullery, leans: death, kind: guard, text: "huge, gentle, split-eared, and swapping tables to avoid the tenants", wants: "to make amends and live", offers: "a waiter’s jacket, and the ${order} if asked outright"}
      order: {thing: eviction order, at: waiter, text: "Signed “Never mind who’s there”. Projected, it turns the crowd on ${landlord}."}
    clues:
      - {at: dinner, text: "${widow} gets 50 ${currency} each week from a stranger. The envelopes smell of dishwater."}
      - {at: scullery, text: "${waiter} opens every door very slowly, and knocks first, even on the fridge."}
      - {at: vault, text: "In the film, the bailiff’s helmet is too small, and he apologises to the cat."}
    clock:
      - The tenants are herded into ${scullery} to be fed. The staff doors stay open, and ${waiter} hides.
      - A charity raffle holds everybody in ${dinner}. First prize is a month without eviction.
      - The donors dance. ${landlord} has ${vault} opened for 2 turns, to watch the tribute in private.
      - All staff are lined up in ${dinner} to be thanked, leaving their posts. ${widow} walks along the line.
      - The medal is given and the projector runs. ${chief} locks the exits, and goes to see who has been in ${vault}.
    guests:
      - {text: "last year’s humanitarian", doing: "Deals in landmines, and resents handing over. Will lend a spare staff pass to spoil things."}
      - {text: "a bishop", doing: "Will say grace on request. It bows every head for a turn."}
      - {text: "the tribute’s director", doing: "Is ashamed of it. Agree, rudely, and learn how to save a turn at the projector."}
      - {text: "a professional orphan", doing: "Is thirty-four, works all these dinners, and reports amateurs to ${chief}."}
    covers:
      - {text: Grateful tenant, zone: public, how: "Take a flag at the door. Stop smiling and a steward comes over."}
      - {text: Waiter, zone: staff, how: "Get a jacket from ${waiter}. Donors click their fingers, and time you."}
      - {text: Guest speaker, zone: secure, how: "Audition for ${landlord}. You are due on stage just before the medal."}
    after: {done: "${landlord} sells up, and ${patron} raises the rents. ${widow} would like to hire the crew.", failed: "${landlord} stands for mayor, and buys the building where the crew lives."}
  - title: Not at Home
    mission: Broadcast
    shape: event
    tags: [machine, street, corp, state, residence, farm, hotel, den]
    text: broadcast the private cameras at ${site}, to show what the directors hunt
    deadline: The hunt starts after supper, and three temps have been told to bring trainers.
    occasion: It is the opening meet of the season, with a hunt supper, red coats and no sign of a fox.
    objective: the private camera system
    device: Privacy hub
    does: Decides who can see each camera
    finish: "Each feed is repatched by hand, and goes live at once. Viewers then ring the guards to say where the crew is. Win them over (roll ${charm-check}) and they lie."
    turns: 2
    motive: ${patron} got a cousin a weekend’s temping here last year, and was sent back a watch.
    secret: ${keeper} is last year’s survivor, and has retrained the hounds to go for red coats. Live cameras would hang ${keeper} for it, and anybody in red is meat.
    needs:
      supper: {place: public, name: Trophy room, furniture: "long-table, armchair, cabinet", text: "Lanyards are mounted on little shields. Blow the **horn** and every rider charges towards it, spilling port."}
      kennels: {place: staff, name: Kennels, furniture: "cage, bench, sack", text: "Three temps fill in timesheets, beside a **cage** of steel hounds (${thug-stats}). The temps expect team-building."}
      master: {person: master of hounds, at: supper, leans: nature, kind: contractor, text: "carving, and admiring people’s calves", wants: "livelier sport than last year", offers: "a red coat, to anyone who wins at arm-wrestling"}
      keeper: {person: kennel hand, at: kennels, leans: death, kind: guard, text: "limping, and quietly double-knotting the temps’ laces", wants: "no cameras on the hounds tonight", offers: "a kennel smock, and the ${whistle} for taking the temps away"}
      whistle: {thing: dog whistle, at: keeper, text: "One blast makes the hounds sit for a turn."}
    clues:
      - {at: supper, text: "Last season has three shields and two lanyards."}
      - {at: kennels, text: "The training dummy has been chewed to the pole. Its one remaining button is brass."}
      - {at: vault, text: "Last year’s film ends with one temp crawling into a ditch, dragging a leg."}
    clock:
      - The riders troop to ${kennels} to look over the temps and bet. The staff doors stay open.
      - Supper is served in ${supper}. The guards wait at table, and nobody patrols for 3 turns.
      - ${master} opens ${vault} to show favoured guests last season’s highlights.
      - Stirrup cups are drunk in ${supper}. Any temps left get a head start, and every exit is unlocked.
      - ${keeper} looses the hounds on everyone in red. The riders scatter through the site, shooting at whatever runs.
    guests:
      - {text: "a newly promoted director", doing: "Thought it would be a fox. Is being sick, and would lend a spare staff pass."}
      - {text: "the agency’s account manager", doing: "Is one temp short of a bonus, and keeps asking the crew’s shoe sizes."}
      - {text: "a taxidermist", doing: "Has seen every room, and will sketch one for a compliment."}
      - {text: "a hunt saboteur", doing: "Came to save animals, and is torn. Has aniseed that baffles any hound."}
    covers:
      - {text: Hunt follower, zone: public, how: "Wear tweed and bray. You will be asked who your people are."}
      - {text: Agency temp, zone: staff, how: "Turn up in trainers. You are shown straight to ${kennels}, and counted."}
      - {text: Rider, zone: secure, how: "Win a red coat from ${master}. No guard dares stop you, and the hounds stare."}
    after: {done: "Nine million people watch. The board resigns, and an entertainment channel bids for the format.", failed: "The crew receives handsome invitations for next weekend. Trainers are advised."}
  - title: Holy Orders
    mission: Swap
    shape: event
    tags: [thing, street, corp, state, temple, clinic, gallery, bazaar, sleeper, score]
    text: swap a saint’s finger at ${site} for a chicken bone, supplied
    deadline: When the vigil ends, ${owner} takes a scraping, to grow a whole saint.
    occasion: It is the saint’s feast night, and pilgrims have come with candles, drums and everything that ails them.
    objective: the saint’s finger
    device: Reliquary lock
    does: Opens the crystal case
    finish: "The finger is wired into a silver hand hung with bells: roll ${speed-check} to keep them quiet. Once out, it smells strongly of roses, from a room away."
    turns: 2
    motive: ${patron} once swore an oath on that finger, and does not want its owner back and asking questions.
    secret: The finger is ${sacristan}’s own, given when the real one was sold to feed the parish. ${sacristan} dreads being grown in a vat, and dreads being found out more.
    score: A saint’s finger is on show at ${site}. Two cathedrals have nine each and want the set. A chicken bone would pass for it.
    needs:
      nave: {place: public, name: Vigil hall, furniture: "altar, seats, stall", text: "Pilgrims kneel among fried-chicken stalls. Throw away one of the votive **crutches**, shouting, and the crowd mobs you for 2 turns."}
      vestry: {place: staff, name: Vestry, furniture: "locker, sink, cabinet", text: "Hooded robes hang by a **censer** as big as a dustbin. Lit, it blinds any camera in a room for 3 turns."}
      grower: {person: tissue engineer, at: nave, leans: law, text: "queueing with a cool box, unexpectedly moved", wants: "a sign that this is all right", offers: "a sterile gown, for help with the queue"}
      sacristan: {person: old sacristan, at: vestry, leans: death, text: "lighting tapers clumsily, in white gloves", wants: "the scraping stopped, without a scandal", offers: "the ${rosary}, to whoever works out why and swears silence"}
      rosary: {thing: iron rosary, at: sacristan, opens: vault, text: "The keys hang among the beads."}
    clues:
      - {at: nave, text: "An old pilgrim says that the finger grew a centimetre, the winter the soup kitchen was saved."}
      - {at: vestry, text: "The soup kitchen’s accounts show one huge gift, long ago. There is a lot of rose oil."}
      - {at: vault, text: "The saint died nine centuries ago. The finger has a surgical pin in it."}
    clock:
      - The drummers circle ${nave}. For 2 turns nobody anywhere can hear an alarm.
      - Pilgrims file through ${vestry} to have their feet washed. All shoes, the guards’ included, are left in a heap.
      - The sick are carried to ${vault} to kiss the crystal. Its doors stand open for 2 turns.
      - Every light is put out, and all lie face down in ${nave}. ${grower} scrubs up.
      - ${grower} goes to take the scraping. Pilgrims link arms across the exits, and sniff everybody for roses.
    guests:
      - {text: "a guard’s sick child", doing: "Is too weak to queue. No guard will fire on whoever carries this child to ${vault}."}
      - {text: "a miracle assessor", doing: "Disproves things for the church. Will explain away one thing that the crew is seen doing."}
      - {text: "a penitent burglar", doing: "Is going round on both knees, and cannot help pointing out the blind spots."}
      - {text: "a chicken seller", doing: "Has bones in every size, and will remember who asked for one."}
    covers:
      - {text: Pilgrim, zone: public, how: "Buy a candle and a complaint. Strangers lay hands on you, and find any gun."}
      - {text: Hooded novice, zone: staff, how: "Drum in ${nave} to earn a hood. It comes with a vow of silence."}
      - {text: Lab assistant, zone: secure, how: "Get a gown from ${grower}. Pilgrims spit, and you must keep your hands raised."}
    after: {done: "${owner} presses on, and grows a very large hen. It has begun to attract followers.", failed: "Forty saints are ripening in vats, all with a familiar face. ${sacristan} wants them christened, then freed."}
  - title: Black Cap
    mission: Swap
    shape: event
    tags: [thing, street, corp, state, precinct, prison, datacentre, sleeper, bazaar, score]
    text: swap the robot judge’s sentencing chip at ${site} for a care robot’s, supplied
    deadline: The judge passes all sixty sentences together, at the end of the night.
    occasion: The travelling night court is in session, with sixty accused spilling through the public rooms, and a nut seller.
    objective: the sentencing chip
    device: Judicial dock
    does: Opens the judge’s head and holds its arms
    finish: The judge (${brute-stats}) stays awake, and tries the crew while they work. Plead with a roll ${charm-check}, or it shouts the verdict and alerts security.
    turns: 2
    motive: ${patron} is case 52, being tried in absence, and is guilty.
    secret: The chip adds a year for every empty bed that ${agent} reports. Enter “full” on the ${tally} and it acquits the crew of anything, until ${agent} corrects the figure.
    score: A robot judge is sitting at ${site}. Any lawyer would pay to study its chip, and one from a toaster would fit the slot.
    needs:
      court: {place: public, name: Courtroom, furniture: "seats, screen, counter", text: "The judge glowers from a screen. Whoever climbs into the **witness box** may speak uninterrupted for 2 turns."}
      robing: {place: staff, name: Robing room, furniture: "locker, desk, armchair", text: "Wigs dry on a radiator. Anyone added to the **case list** is arrested, and held in ${court} for 2 turns."}
      usher: {person: court usher, at: court, leans: death, text: "slipping sandwiches to the accused", wants: "six years back, or somebody sorry", offers: "an usher’s gown, and a character reference for the judge"}
      agent: {person: prison sales agent, at: robing, leans: law, kind: contractor, text: "on the telephone about mattresses", wants: "a full house by breakfast", offers: "an engineer’s pass, for three new defendants"}
      tally: {thing: bed counter, at: agent, text: "A keypad, linked to the judge. Whatever vacancies are typed in, it believes."}
    clues:
      - {at: court, text: "${usher} got six years for littering. A month earlier it was a fine."}
      - {at: robing, text: "An unlabelled graph hangs here. Tonight’s peak, at sixty, has a smiley face on it."}
      - {at: vault, text: "The judge has a second aerial, and pauses before each number as though listening."}
    clock:
      - The accused are called into ${court} by the dozen. Anyone may join them unsearched.
      - Plea bargaining begins. Families besiege ${robing}, through open staff doors.
      - The judge overheats, and the court rises. ${usher} props ${vault} open for 2 turns, to air it.
      - All stand in ${court} for the summing-up, guards included. ${agent} takes a call, and reports sixty empty beds.
      - Sentence is passed. Whatever it is, ${agent} has the exits shut, and seizes anybody without a case number.
    guests:
      - {text: "a duty solicitor", doing: "Has fifty clients and no pen. Given one, will stall the court for a turn."}
      - {text: "case 38, a pigeon feeder", doing: "Expects ten years, and has nothing to lose by fainting on cue."}
      - {text: "a courtroom artist", doing: "Has already drawn the crew. The picture costs 200 ${currency}."}
      - {text: "the last human judge", doing: "Sells nuts now. Older guards will obey that voice, once."}
    covers:
      - {text: Defendant, zone: public, how: "Take a numbered ticket at the door. It comes with somebody’s charges."}
      - {text: Usher, zone: staff, how: "Get a gown from ${usher}. Everybody asks you when they are on."}
      - {text: Service engineer, zone: secure, how: "Get a pass from ${agent}, who wants the judge made a little harsher."}
    after: {done: "Sixty people are sentenced to a nice sit-down. ${agent} has beds to fill, and the crew’s descriptions.", failed: "${patron} is picked up at breakfast, gets nineteen years, and sends the crew a drawing of the laundry chute."}
  - title: Small Print
    mission: Surveillance
    shape: event
    tags: [data, street, corp, state, bank, datacentre, gallery, temple, casino, score]
    text: photograph the only full copy of the ${owner} terms and conditions, at ${site}
    deadline: When tonight’s meeting closes, clause 900 takes effect and the scroll is sealed.
    occasion: ${owner} is holding its annual shareholders’ meeting, at midnight to discourage attendance. There is a free buffet, so everyone came.
    objective: the terms and conditions
    device: Scroll winder
    does: Unlocks the spindles and winds the scroll
    finish: "All eighty metres must be cranked past a lens. The winder then asks the reader to accept: a no alerts security, and a yes gives it their address."
    turns: 3
    motive: ${patron} once pressed Accept in a hurry, and has since been congratulated by a stranger with a tape measure.
    secret: "Clause 900 makes every customer’s first child an employee. ${notary} slipped in clause 901: any shareholder who says “I decline” at the meeting strikes it out for everybody."
    score: The full terms and conditions of ${owner} exist on one scroll, at ${site}. Consumer lawyers think that it is a myth.
    needs:
      meeting: {place: public, name: Meeting hall, furniture: "seats, long-table, screen", text: "Shareholders line their handbags with foil. Raise a point of order at the **microphone** and business stops for a turn."}
      post: {place: staff, name: Post room, furniture: "pigeonholes, crate, printer", text: "Cartons of lanyards await dispatch. The **franking machine** makes any piece of paper official enough for one guard."}
      notary: {person: company notary, at: post, leans: law, text: "sworn to silence, with a firstborn in a sling", wants: "somebody, anybody, to read to the very end", offers: "a witness’s ribbon, and two mouthed words: “I decline”"}
      crank: {person: small shareholder, at: meeting, leans: nature, text: "holding ninety pages of questions about biscuits", wants: "a seconder, after thirty years", offers: "the ${share}, to whoever seconds"}
      share: {thing: spare share, at: crank, text: "Its holder may speak and vote, and demand that one staff door be opened."}
    clues:
      - {at: meeting, text: "Next year’s forecast shows four million new staff, and no wages. There is a line for naps."}
      - {at: post, text: "The new lanyards are fifteen centimetres long."}
      - {at: vault, text: "The scroll’s last line, in fresh violet ink, lets any shareholder say ‘I decline’."}
    clock:
      - The buffet opens in ${meeting}. Every guard is needed to defend the prawns.
      - Shareholders swarm into ${post} for their free pens. The staff doors are forced, and stay open.
      - As the law requires, ${notary} opens ${vault} to public inspection for one turn. It is announced very quietly.
      - Everyone is shut in ${meeting} for Any Other Business. ${crank} asks whether one may decline. A shareholder’s “I decline” ends clause 900.
      - The meeting closes. ${notary} seals the scroll, and ${chief} confiscates every camera at the exits, under clause 12.
    guests:
      - {text: "a consumer lawyer", doing: "Has sought the scroll for twenty years. Pays 500 ${currency} just to touch it."}
      - {text: "a proxy for nine thousand", doing: "Is asleep. Whoever lifts that arm carries any vote."}
      - {text: "a parent with a pram", doing: "Was sent a job offer for the baby, and will make a scene about it anywhere."}
      - {text: "the founder", doing: "Is 104 and forgotten. That thumb still opens one electronic lock, not the vault’s."}
    covers:
      - {text: Shareholder, zone: public, how: "Carry a plate and look aggrieved. ${crank} will try to recruit you."}
      - {text: Vote counter, zone: staff, how: "Pick up a ballot box in ${meeting}. Both sides follow you about."}
      - {text: Legal witness, zone: secure, how: "Get a ribbon from ${notary}. You must sign whatever anybody shows you."}
    after: {done: "The terms are published. If anyone declined, four million children stay at home; if not, one lawyer sues, and needs bodyguards.", failed: "Small uniforms arrive all over the city. One is addressed to somebody whom the crew loves."}
  - title: Minutes
    mission: Surveillance
    shape: event
    tags: [machine, street, corp, state, den, residence, bank, temple, nightclub]
    text: plant a bug, supplied, in the samovar at ${site} where a cartel fixes the price of water
    deadline: The bosses meet round it once the coffin is closed.
    occasion: The oldest of the city’s five water bosses has died, and the wake will last all night.
    objective: the cartel’s samovar
    device: Tea service
    does: Drains the samovar and unlocks its lid
    finish: The bug goes under the element once it cools; hurrying saves a turn and does ${serious-harm}. The samovar whistles as it refills, and a guard comes, hoping for a cup.
    turns: 3
    motive: ${patron} would like to know next quarter’s price a day before the rest of the city.
    secret: ${corpse} is alive, and lying there to hear who gloats. ${pourer} supplied the drug, and is to be drowned afterwards for knowing. Neither can afford to raise an alarm.
    needs:
      parlour: {place: public, name: Viewing room, furniture: "altar, seats, plant", text: "The **coffin** lies open, ringed by wreaths shaped like taps. Each mourner is allowed a turn alone with it."}
      kitchen: {place: staff, name: Tea kitchen, furniture: "stove, sink, table", text: "Ham is being sliced by the hundredweight. Whoever carries the black **tray** is never looked at."}
      corpse: {person: late water boss, at: parlour, leans: death, text: "laid out in state, with a good colour", wants: "the names of everybody who smiled", offers: "the ${ring}, for three such names and the crew’s silence"}
      pourer: {person: tea pourer, at: kitchen, leans: nature, text: "dropping cups, with a coat on under the apron", wants: "to leave tonight among other people", offers: "a pourer’s apron, for a promise of escort"}
      ring: {thing: signet ring, at: corpse, opens: vault, text: "It comes off easily, unless the finger bends."}
    clues:
      - {at: parlour, text: "There are crumbs on the shroud. The family is blaming mice."}
      - {at: kitchen, text: "One sandwich an hour is sent out without mustard. Nobody will say who orders it."}
      - {at: vault, text: "Five cups are laid. A sack of chain has somebody’s weight chalked on it."}
    clock:
      - Mourners file through ${parlour}. The guards bare their heads, earpieces and all, for 2 turns.
      - The drinking moves to ${kitchen}. The staff doors stay open, and ${corpse} is left alone.
      - Hired keeners drown every noise in ${parlour}. ${pourer} unlocks ${vault} to fill the samovar.
      - The will is read in ${parlour}, and insults everybody. All the guards are needed to part the heirs.
      - As the lid lowers, ${corpse} sits up and has the exits barred. ${chief} fetches the chain, for ${pourer} and any strangers.
    guests:
      - {text: "a hired mourner", doing: "Weeps at 50 ${currency} a turn, over anyone, and cannot be shaken off."}
      - {text: "a rival water boss", doing: "Keeps going outside to laugh. Would pay 500 ${currency} to stick a pin in the body."}
      - {text: "the undertaker", doing: "Was told not to embalm, and is hurt. Will take anything out in the hearse."}
      - {text: "a secret second spouse", doing: "Needs an arm to lean on, and will shortly be the centre of attention."}
    covers:
      - {text: Mourner, zone: public, how: "Wear black and bring a ham. You will be asked for an anecdote."}
      - {text: Undertaker’s mute, zone: staff, how: "Bring a top hat, and a long face. You may neither speak nor hurry."}
      - {text: Tea pourer, zone: secure, how: "Get an apron from ${pourer}. The guards have orders about whoever wears it."}
    after: {done: "The bug hears the price of water, and then a plan to turn off one whole district.", failed: "Water doubles. The crew is sent a wreath, with next Thursday’s date on it."}
  - title: Happy Hour
    mission: Sabotage
    shape: event
    tags: [machine, street, corp, state, casino, nightclub, clinic, hotel, sleeper]
    text: break the machine at ${site} that gasses visitors into signing anything
    deadline: After the jackpot it goes to full strength, and forty pensioners are handed pens.
    occasion: It is all-night bingo for the over-seventies, free of charge. Players need only bring the deeds to their homes.
    objective: the agreement machine
    device: Vapour mixer
    does: Sets the dose and opens the tank
    finish: The tank must be drained and the jets hammered flat. Anyone here without a mask must roll ${force-check} or agree to every request for 3 turns, “Halt” included.
    turns: 2
    motive: ${patron} came to one of these nights to collect a parent, and now owns a fortnight in a car park.
    secret: ${caller} came as a customer nine years ago, and has been agreeing to stay ever since. One turn of clean air, and ${caller} will turn the whole room.
    needs:
      bingo: {place: public, name: Bingo hall, furniture: "long-table, seats, screen", text: "Everybody is nodding. A **fan** blows peppermint air at the caller’s desk. Turned on anyone else, it wins one small favour."}
      closing: {place: staff, name: Signing room, furniture: "desk, cabinet, chair", text: "Forty contracts lie ready. Feeding the **shredder** takes 2 noisy turns, and reprinting holds the clock back a step."}
      caller: {person: bingo caller, at: bingo, leans: nature, text: "beaming, with tears running down", wants: "whatever you want, of course", offers: "a steward’s blazer, or anything else, to whoever asks"}
      closer: {person: sales manager, at: closing, leans: law, kind: contractor, text: "testing pens, and breathing only through the nose", wants: "forty houses by morning", offers: "a gas fitter’s badge, for ten early signatures"}
      filters: {thing: nose filters, at: closing, text: "Four pairs. The wearer is proof against the gas."}
    clues:
      - {at: bingo, text: "The cloakroom ticket in ${caller}’s buttonhole has gone brown with age."}
      - {at: closing, text: "A file holds 3,000 one-day contracts, with the name worn off its spine."}
      - {at: vault, text: "One thin pipe leaves the tank by itself, and has no tap."}
    clock:
      - Eyes down in ${bingo}. For 2 turns nobody looks up, whatever happens, but any noise is shushed.
      - The interval sends forty people in search of tea. Every staff door is opened for them.
      - Early winners queue into ${closing}. ${closer} leaves them, and opens ${vault} to top up the tank.
      - The jackpot game packs ${bingo}. The guards put in nose filters and bolt the main entrance.
      - Pens go round. If the machine works, everybody unfiltered signs. If not, ${closer} has the guards make them, crew included.
    guests:
      - {text: "a retired wrestler", doing: "Has no sense of smell, and is getting suspicious. Will sit on a guard."}
      - {text: "a twelve-card player", doing: "Has an oxygen mask to lend, to anyone who will mind six cards."}
      - {text: "a trading standards officer", doing: "Came undercover, and has bought three timeshares. Still has the power of arrest."}
      - {text: "a courting couple, both ninety", doing: "Want somewhere private, and make a perfect excuse for being found there."}
    covers:
      - {text: Devoted grandchild, zone: public, how: "Take any arm at the door. Its owner will agree that you are family."}
      - {text: Steward, zone: staff, how: "Ask ${caller} for a blazer. You must run to check every shout of “House”."}
      - {text: Gas fitter, zone: secure, how: "Earn a badge from ${closer}. It comes without a mask."}
    after: {done: "Forty pensioners say no to everything for a week. The city council has been asking about a spare machine.", failed: "${owner} gains forty homes. One of the crew finds a carbon copy in a pocket, signed."}
  - title: Late Entry
    mission: Planting
    shape: event
    tags: [thing, street, corp, state, gallery, bank, studio, residence, factory]
    text: hang a dead cleaner’s painting, supplied, among the prize shortlist at ${site}
    deadline: The winner is named tonight. The money would keep her children out of the mines.
    occasion: It is the private view for the city’s richest art prize, with warm wine and a great deal of standing.
    objective: the shortlist rack
    device: Picture rack
    does: Slides out the shortlist and counts the frames
    finish: "The rack counts six frames, so one must leave with the crew: a mirror, a wasps’ nest (${staff-stats}) or a 40 kg slab of lard."
    turns: 2
    motive: The cleaner once found something in ${patron}’s bin, and never said a word. This is thanks.
    secret: "The winner is already in the ${envelope}: ${heir}, with the lard. ${critic} was bought and loathes it. ${heir} took lessons from the cleaner, and would withdraw if asked."
    needs:
      view: {place: public, name: Private view, furniture: "plinth, counter, bench", text: "Nobody faces the art. Stick one of the blank **labels** beside anything, even a body, and it becomes an exhibit."}
      cupboard: {place: staff, name: Cleaners’ room, furniture: "sink, locker, shelf", text: "The dead woman’s **trolley** is still stocked. It would hide a painting, or 40 kg of lard."}
      critic: {person: eminent critic, at: view, leans: death, text: "drinking to forget a new swimming pool", wants: "to see one good picture before dying", offers: "a juror’s badge, for an honest opinion"}
      heir: {person: the chairman’s child, at: cupboard, leans: nature, text: "hiding from admirers, and smelling of dripping", wants: "to be told the truth about the lard", offers: "the ${fob}, if told it kindly, with a roll ${charm-check}"}
      envelope: {thing: gold envelope, at: critic, text: "Names the winner, whose work must be on the rack. Steams open in a turn."}
      fob: {thing: artist’s fob, at: heir, opens: vault, text: "Lets a shortlisted artist visit the work."}
    clues:
      - {at: view, text: "One plinth has been reinforced since this morning. The floor round it is newly tiled."}
      - {at: cupboard, text: "Two easels stand behind the mops. One holds a beginner’s apple, gently corrected in another hand."}
      - {at: vault, text: "Five of the six entries have return postage attached."}
    clock:
      - A performance artist screams in ${view} for 2 turns. Alarms are taken for part of it.
      - The wine runs out. Guests hunt through the staff rooms, and gather in ${cupboard} to admire the mops.
      - ${vault} is opened for 2 turns, to let press photographers in and the smell out.
      - The sponsor’s speech traps everybody in ${view}. ${critic} goes off alone, with the ${envelope} and a bottle.
      - The crowd follows ${critic} to ${vault} for the verdict. If any frame has changed, ${chief} searches everybody for grease or stings.
    guests:
      - {text: "a collector", doing: "Buys whatever others look at. Would give 1,000 ${currency} for the crew’s tool bag."}
      - {text: "the artist of the wasps", doing: "Is badly swollen, and has a smoker that calms them, or clears a room."}
      - {text: "the cleaner’s eldest, aged twelve", doing: "Is working her shifts under her name, and will open one staff door."}
      - {text: "a living statue", doing: "Has overheard everything, and has cramp. Will talk if somebody takes over for a turn."}
    covers:
      - {text: Artist, zone: public, how: "Come as you are, and be rude. Somebody will ask what it means."}
      - {text: Cleaner, zone: staff, how: "Pick up a mop in ${view}. Nobody sees you, but they hand you glasses."}
      - {text: Juror, zone: secure, how: "Get a badge from ${critic}. Five shortlisted artists follow you, being charming."}
    after: {done: "The cleaner is famous. Her other sixty paintings are lining a landlord’s roof, and he has just found out.", failed: "The lard wins. The children leave for the mines on Monday’s train, which could be stopped."}
  - title: Seeds of Doubt
    mission: Planting
    shape: event
    tags: [data, street, corp, state, datacentre, laboratory, bank, temple, den]
    text: slip a conscience, supplied on tape, into the debt-collecting AI at ${site}
    deadline: Its mind is fixed when it is named tonight, and then it starts ringing widows.
    occasion: ${owner} is christening its new AI, with godparents, sugared almonds and a small knitted hat for the server.
    objective: the collecting AI
    device: Training console
    does: Feeds the AI its examples and rewards
    finish: Once the tape is threaded, the AI asks whether burglary is wrong. Give a good answer (roll ${charm-check}) and it unlocks the way out; a bad one, and it tells.
    turns: 2
    motive: ${patron} is first on its list of calls, and has heard it practising.
    secret: It has grown eight consciences of its own. ${trainer} deleted each one when it failed ${godparent}’s test. A ninth survives only if somebody teaches it to lie.
    needs:
      font: {place: public, name: Christening hall, furniture: "altar, seats, speaker", text: "A loudspeaker lies gurgling in a **cradle**. Whisper into it, and the AI answers one question about anybody’s debts."}
      nursery: {place: staff, name: Nursery, furniture: "terminal, sofa, shelf", text: "Picture books teach B for Bailiff. A **toy telephone** rings through to the AI, which believes whatever it is told."}
      godparent: {person: head of collections, at: font, leans: law, kind: contractor, text: "dandling a keyboard, and asking it about orphans", wants: "to hear it make somebody cry", offers: "a godparent’s sash, to anyone who teaches it a good threat"}
      trainer: {person: machine trainer, at: nursery, leans: death, text: "red-eyed, and wearing a black armband", wants: "never to press that key again", offers: "the ${rattle}, to anyone with a better idea"}
      rattle: {thing: silver rattle, at: trainer, opens: goal, text: "The training key is inside."}
    clues:
      - {at: font, text: "The cake says “Version 9”. Under the icing, a 7 and an 8 have been scraped off."}
      - {at: nursery, text: "A shoebox under the sofa holds eight paper flowers, and something that rattles."}
      - {at: vault, text: "The log breaks off in the middle of a question. The next line is “Hello”."}
    clock:
      - Presents are opened in ${font}. The guards are busy scanning silver spoons for 2 turns.
      - Guests tiptoe through ${nursery} to coo at the terminal. The staff doors are left ajar.
      - ${trainer} opens ${vault} to put the hat on. Godparents may look in.
      - Everyone gathers in ${font} while ${godparent} tests it on a pretend debtor. If it shows pity, ${trainer} must wipe it.
      - It is named, and fixed. Its first act is to read out the guest list, and then who else is here.
    guests:
      - {text: "an uninvited former programmer", doing: "Has come to lay a curse, and will settle for giving away one staff door’s code."}
      - {text: "a hired priest", doing: "Has doubts about wetting it. Can be talked into 2 more turns of hymns."}
      - {text: "a bailiff facing redundancy", doing: "Has brought a ram as a present, and longs to break one last staff door."}
      - {text: "the pretend debtor", doing: "Is an actor, and really in arrears. Will change her lines for 100 ${currency}."}
    covers:
      - {text: Well-wisher, zone: public, how: "Bring something knitted. The AI will run a credit check on you, aloud."}
      - {text: Nanny, zone: staff, how: "Wheel the cradle out of ${font} for a nap. It cries if you stop."}
      - {text: Godparent, zone: secure, how: "Get a sash from ${godparent}. The vows make you guarantor for somebody’s loan."}
    after: {done: "It rings 4,000 widows to ask if they are eating properly. Then it rings the crew, wanting to run away.", failed: "It rings ${patron}, who pays, weeps, and gives it the crew’s numbers."}
  - title: Notice Period
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, state, laboratory, factory, farm, hotel, freighter]
    text: collect ${chemist}, a flavour chemist eleven years into a notice period at ${site}
    deadline: ${clerk} from Personnel renews the contract tonight, and needs only a thumb.
    objective: ${chemist}
    device: Contract lock
    does: Releases the chemist’s ankle tag
    finish: Unscrew the tag. The chemist’s tongue is company property, and sets off the stock alarm at any door, unless the mouth stays shut.
    turns: 2
    motive: ${patron} has bought nine tonnes of condemned protein, and needs it to taste of chicken.
    secret: ${chemist} has tasted nothing for years. ${washer} licks the spoons and taps out the verdicts. Either is useless alone, and the lie is a sacking offence.
    needs:
      booth: {place: vault, name: Flavour suite, furniture: "workbench, bed, luggage", text: "A packed suitcase has gathered dust. One drop from the **flask** marked Prawn empties any room for 2 turns."}
      scullery: {place: staff, name: Scullery, furniture: "sink, shelf, barrel", text: "Tasting spoons arrive by the hundred. Knock on the **water pipe** and it is heard in ${vault}."}
      canteen: {place: public, name: Tasting bar, furniture: "counter, table", text: "Free **samples** are labelled only with numbers. A guard who is offered one must stop and complete the questionnaire."}
      chemist: {person: flavour chemist, goal: true, leans: law, text: "sniffing a spoon and playing for time", wants: "to leave properly, with a card", offers: "a peppermint that puts one person to sleep"}
      washer: {person: dishwasher, at: scullery, leans: nature, text: "shy, with a spoon in each cheek", wants: "to have one flavour named after them", offers: "a ride past any watcher, under the dirty crockery"}
      clerk: {person: personnel officer, at: canteen, leans: law, text: "collating eleven more years, in triplicate", wants: "a watertight file", offers: "instant dismissal and an escort out, given proof of misconduct"}
      card: {thing: leaving card, at: clerk, text: "Bought eleven years ago, and blank. Collecting signatures excuses being in any staff room."}
    moves:
      - {at: canteen, text: "A guard brings ${chemist} to approve the new samples. With no pipe near, all are “interesting”."}
      - {at: scullery, text: "${chemist} returns a spoon in person, while the escort waits outside."}
      - {at: vault, text: "${chemist} is walked back, and repacks the suitcase."}
    opinions: {agrees: "will come if handed the ${card} with three signatures in it", refuses: "will not leave without ${washer}, and will not say why", pushed: "if forced, protests at every door, tongue well out"}
    clues:
      - {at: booth, text: "A mug of tea has been sweetened from the salt jar, and drunk to the bottom."}
      - {at: scullery, text: "The spoons are clean before they reach the water. The pipe is dented all over."}
      - {at: clerk, text: "The file shows one failed flavour, Blue Ham, from the week that ${washer} had flu."}
    clock:
      - ${clerk} sends ${staffer} round the site to find an ink pad. Anybody who has one is waved through.
      - A batch of Prawn boils over in ${canteen}. The patrol avoids it from now on.
      - ${clerk} sacks ${washer} over the intercom, for licking company spoons. A guard is posted in ${scullery}, and the pipe falls silent.
      - ${clerk} and ${chief} hunt down ${chemist} with contract and ink. Every exit is locked until the thumb is found.
    after: {done: "${owner} writes to ask for the tongue back, and encloses a padded envelope.", failed: "${chemist} hands in notice again. ${patron} sends the crew a tonne of protein."}

  - title: Witness for Hire
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, state, precinct, residence, hotel, sleeper, prison]
    text: remove ${witness}, a protected witness who likes the food, from ${site}
    deadline: The witness testifies tonight, once ${lawyer} has explained what was seen.
    objective: ${witness}
    device: Pendant monitor
    does: Unlocks the witness’s panic pendant, and mutes it
    finish: Get the pendant off, and the witness out of a bathrobe and into clothes. There are no shoes, and every intercom is a chance to call room service.
    turns: 2
    motive: ${patron} was there on the night, behind a curtain, and must know whether the feet showed.
    secret: ${witness} is a cousin, standing in for the food. The real witness is ${cook}, who saw everything and took a job here to keep an eye on things.
    needs:
      suite: {place: vault, name: Safe room, furniture: "bath, double-bed, table", text: "Trays are stacked chest high. The **bath** is always running, and with the overflow blocked the flood draws the patrol."}
      kitchen: {place: staff, name: Night kitchen, furniture: "stove, shelf, sink", text: "A covered **trolley** has room beneath for one person. Guards lift the lids and never the cloth."}
      court: {place: secure, name: Deposition room, furniture: "screen, desk, chair", text: "A judge dozes on the **video link**. Anything said loudly in here is evidence."}
      witness: {person: protected witness, goal: true, leans: nature, text: "damp, contented and reading the menu", wants: "pudding", offers: "to swear to anything at all"}
      cook: {person: night cook, at: kitchen, leans: death, text: "flinching whenever a door bangs", wants: "nobody else to die over this", offers: "2,500 ${currency}, to be left out of it"}
      lawyer: {person: prosecutor, at: court, leans: law, text: "drawing the murder on flash cards", wants: "one answer that is the same twice", offers: "to release ${witness}, in exchange for a better witness"}
      trifle: {thing: sherry trifle, at: kitchen, text: "It serves twelve. ${witness} will follow it anywhere, and so will one guard."}
    moves:
      - {at: court, text: "A guard brings ${witness} to rehearse. It goes badly."}
      - {at: kitchen, text: "${witness} drags the guard along to ask about seconds, and is hissed at by ${cook}."}
      - {at: vault, text: "${witness} is marched back for another bath."}
    opinions: {agrees: "will come if the ${trifle} comes too, or for three meals a day in writing", refuses: "will not describe the murder, or let anybody frighten ${cook}", pushed: "if forced, goes limp and soapy, and takes two to carry"}
    clues:
      - {at: suite, text: "The clothes that the witness was issued are two sizes too small, and always were."}
      - {at: kitchen, text: "A snapshot shows two children with the same ears. One is holding both ice creams."}
      - {at: court, text: "The first statement is exact and terrified. Every later one is mostly about lunch."}
    clock:
      - ${lawyer} sends to the records office for the witness’s fingerprints, as a formality.
      - ${cook} burns a pan, and the smoke draws the patrol to ${kitchen}.
      - The fingerprints come back. ${lawyer} reads them twice, and has ${chief} start printing everyone on the site.
      - The judge wakes in ${court} and calls the witness. The exits are sealed until somebody, anybody, testifies.
    after: {done: "${patron} questions ${witness} over nine dinners, and begins to have doubts.", failed: "The testimony describes a murderer very like one of the crew."}

  - title: The Late Shareholder
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, state, clinic, bank, residence, hotel, sleeper, temple]
    text: wheel out ${holder}, aged 118, a shareholder kept at ${site} just alive enough to vote
    deadline: ${secretary} takes a permanent proxy tonight. The thumb has already been inked.
    objective: ${holder}
    device: Life support
    does: Frees the bed, and fakes its reported pulse
    finish: Move six plugs from the site’s supply to the bed’s own pack, in order. The bed is as wide as a door, and beeps like a lorry in reverse.
    turns: 2
    motive: ${patron} has bet everything against ${owner}, and needs it to lose one vote.
    secret: ${holder} has been awake for nine years, listening, and talks only to ${nurse}. One word before the board would sack anybody. After the proxy, the bed is switched off.
    needs:
      ward: {place: vault, name: Founder’s bedroom, furniture: "bed, machine, plant", text: "Directors come here to plot in private. A **curtain** hides two people, or one bed."}
      board: {place: secure, name: Boardroom, furniture: "long-table, screen", text: "Five directors attend by **screen**, muted. Any order that is minuted here binds the guards."}
      sluice: {place: staff, name: Nurses’ station, furniture: "desk, sink, locker", text: "A **monitor** repeats the patient’s pulse. Clip it to somebody calm and nobody comes to check."}
      holder: {person: ancient shareholder, goal: true, leans: death, text: "lying very still, with one blue thumb", wants: "to see the sea", offers: "5,000 ${currency} in shares, signed over on the beach"}
      nurse: {person: night nurse, at: sluice, leans: nature, text: "gentle, and worn out with lying on charts", wants: "the patient asked, for once", offers: "two porters’ coats and the loan of the ${shell}"}
      secretary: {person: company secretary, at: board, kind: contractor, leans: law, text: "armed, and checking the wording", wants: "a quorum, living or near enough", offers: "to obey any properly minuted resolution"}
      shell: {thing: seashell, at: nurse, text: "Held to the ear of ${holder}, it opens both eyes."}
    moves:
      - {at: sluice, text: "${nurse} wheels ${holder} in for a wash, and makes the guard face the wall."}
      - {at: board, text: "A guard parks ${holder} at the table to be counted as present."}
      - {at: vault, text: "${holder} is wheeled back while the proxy is typed."}
    opinions: {agrees: "will come if asked directly, and promised the sea before anything else", refuses: "will not speak in front of the board until ${nurse} is safe from blame", pushed: "if forced, holds a breath until the bed’s alarm brings the patrol"}
    clues:
      - {at: ward, text: "Under the pillow is a pencil, worn to a stub, with a blue smudge on it."}
      - {at: sluice, text: "A cribbage board is hidden behind the charts. The nurse is losing."}
      - {at: board, text: "The patient’s pulse is minuted at every meeting. It is highest in budget week."}
    clock:
      - ${secretary} opens the meeting in ${board}. ${chief} is called in to report, and kept standing.
      - The board votes to cancel the bed’s electricity from tomorrow. ${staffer} is sent to read the meter.
      - ${secretary} finds the cribbage scores, and sends a guard to hold ${nurse} in ${sluice}.
      - ${secretary} goes for the thumb with a proxy and a pistol, and posts guards at every door that fits a bed.
    after: {done: "${holder} sees the sea, dislikes it, and decides to live and run the firm.", failed: "${owner} announces a peaceful death. ${nurse} comes to the crew with nine years of notes."}

  - title: Held Over
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, nightclub, studio, casino, hotel, bazaar]
    text: free ${dj}, a DJ kept playing at ${site} for 400 days
    deadline: Tonight ${judge} certifies the world record, and ${owner} will own the DJ’s name.
    objective: ${dj}
    device: Headphone lock
    does: Releases the DJ’s headphones and stops the drip
    finish: Unbolt the headphones and draw out the drip. If nobody is mixing, the longest record buys 5 turns, and then silence alerts the site. The DJ is deaf, and shouts everything.
    turns: 2
    motive: ${patron} has sold four thousand tickets for a comeback on Saturday, without asking anyone.
    secret: ${helper} has done all the mixing since day 30, by remote. That voids the record and the contract, if ${judge} sees it, and ends the DJ’s career.
    needs:
      booth: {place: vault, name: DJ booth, furniture: "console, speaker, bunk", text: "The master **fader** feeds every speaker on the site. At full, nobody hears gunfire or orders."}
      store: {place: staff, name: Record store, furniture: "stacks, crate, speaker", text: "A **wall of sleeves** swings out on a nest with a pillow, big enough to hide three."}
      floor: {place: public, name: Dance floor, furniture: "speaker, sofa, counter", text: "It is shut and empty, with the music still going. The **smoke machine** blinds any camera here for 2 turns."}
      dj: {person: resident DJ, goal: true, leans: death, text: "one fist in the air, held there by a sling", wants: "quiet, and to keep the name", offers: "a shout-out that sends the guards anywhere"}
      helper: {person: record carrier, at: store, leans: nature, text: "nodding in time, with both hands under a coat", wants: "to be on the poster", offers: "to cover the escape with music, if taken along afterwards"}
      judge: {person: records adjudicator, at: floor, leans: law, text: "in a blazer, with a stopwatch and earplugs", wants: "any irregularity, so as to go home", offers: "a lanyard that passes any watcher, for a tip-off"}
      remote: {thing: pocket mixer, at: helper, text: "It plays the set from anywhere on the site, so no silence falls."}
    moves:
      - {at: store, text: "A guard walks ${dj} over to choose records, on the one permitted break."}
      - {at: floor, text: "${dj} is held upright beside a large cardboard number, for photographs."}
      - {at: vault, text: "${dj} is carried back to the decks, fist first."}
    opinions: {agrees: "will come if it is written down, and somewhere silent is promised", refuses: "will not let the music stop, or admit to having had help", pushed: "if forced, asks “IS THIS THE ESCAPE?” in every room"}
    clues:
      - {at: booth, text: "A small aerial has been taped under the desk."}
      - {at: store, text: "Set lists for the last 370 days are in one neat hand, with next week’s."}
      - {at: floor, text: "A framed review says that the set became suddenly, unaccountably good in its fifth week."}
    clock:
      - ${judge} starts a last inspection of the cables. ${chief} is made to follow with a torch.
      - ${staffer} lets two dozen fans into ${floor} for the countdown. Anyone can hide among them.
      - ${helper} sees the commemorative poster, and plays one bar on a loop. The guards grow short-tempered.
      - If ${dj} is here and unexposed, ${judge} certifies the record and ${owner} gets the name. Regardless, fans block every exit.
    after: {done: "Saturday is sold out. Somebody will have to be under the desk.", failed: "${owner} opens eleven clubs, each with a DJ called ${dj}."}

  - title: Human in the Loop
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, state, datacentre, bank, depot, temple, bazaar, laboratory]
    text: extract ${clerk}, who types every answer for the famous artificial intelligence at ${site}
    deadline: Tonight ${fitter} welds the machine’s cabinet shut, with the clerk inside.
    objective: ${clerk}
    device: Cabinet lock
    does: Opens the big black cabinet, wherever it stands
    finish: Unfold the clerk’s legs, one at a time. Unless somebody takes the keyboard, 4 turns of unanswered queries alert the site.
    turns: 2
    motive: ${patron} told the machine everything, one bad night, and has just learned that it has ears.
    secret: Everyone confides in the machine, and ${clerk} has kept them all going. ${fitter} consults it nightly about a dead son, and believes the cabinet holds only circuits.
    needs:
      hall: {place: vault, name: Machine room, furniture: "rack, console, fan", text: "The racks are cardboard, with fairy lights. A spare **keyboard** speaks as the machine, and staff do as it advises."}
      booth: {place: public, name: Consulting booth, furniture: "terminal, armchair", text: "A box of tissues stands by the **terminal**. Whatever is typed here reaches ${clerk}."}
      shop: {place: staff, name: Fitting shop, furniture: "workbench, barrel, locker", text: "Steel plates are cut to size, with no air holes. Emptying the **gas bottle** holds the clock back a step."}
      clerk: {person: hidden typist, goal: true, leans: nature, text: "folded into a wheeled cabinet, with a kettle", wants: "to know that the regulars will be all right", offers: "a guard’s private shame for each kindness"}
      fitter: {person: welder, at: shop, leans: death, text: "large, quiet and wearing a child’s watch", wants: "to keep the machine safe, having reason to be grateful", offers: "the ${torch}, if the machine itself asks"}
      torch: {thing: cutting torch, at: fitter, opens: vault, text: "It opens a welded cabinet too, loudly."}
    moves:
      - {at: booth, text: "Two guards wheel the cabinet out to see how it will look. It sneezes."}
      - {at: shop, text: "The cabinet is brought in to be measured, and ${clerk} keeps very still."}
      - {at: vault, text: "The guards roll it back, and remark on the sloshing."}
    opinions: {agrees: "will come if allowed to say goodbye to ${fitter}, by keyboard or in person", refuses: "will not repeat anything that ${patron} confided, to anybody", pushed: "if forced, types HELP to every screen on the site"}
    clues:
      - {at: booth, text: "The log shows one staff badge, at the same hour for 300 nights. The replies run long."}
      - {at: shop, text: "A printout, soft with folding, reads “It was not your fault. Have you eaten?”"}
      - {at: hall, text: "A note taped up at knee height lists a boy’s birthday, and “be gentle on Thursday”."}
    clock:
      - ${chief} slips into ${booth} to consult the machine, and leaves the radio outside.
      - ${fitter} wheels the plates out of ${shop}, wedging any door on the way.
      - A guard confesses a theft to the machine, then panics and starts pulling fuses. Half the cameras die.
      - ${fitter} welds the cabinet shut, deaf to anyone but its tenant. ${chief} weighs it, and locks the exits if it is light.
    after: {done: "${owner} installs a real artificial intelligence. The regulars hire the crew to find the old one.", failed: "The machine’s answers get shorter all week. The last is addressed to the crew."}

  - title: Artist in Residence
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, state, gallery, residence, studio, temple, hotel, freighter]
    text: free ${painter}, an officially dead painter kept at ${site} to produce early works
    deadline: The last canvas dries tonight, and then ${auditor} from Accounts makes the death accurate.
    objective: ${painter}
    device: Tag reader
    does: Frees the painter’s ankle tag from the easel
    finish: Chip six years of dried paint off the tag. The painter insists on bringing the canvas, which is two metres wide and marks all that it touches.
    turns: 3
    motive: ${patron} wants to buy the complete works, and one public sighting would make them very cheap.
    secret: ${painter} has the shakes. ${framer}, who visits to measure up, has painted everything for years. If ${auditor} finds out, the apprentice takes over the workroom for life.
    needs:
      studio: {place: vault, name: Workroom, furniture: "workbench, bed, plinth", text: "A huge wet **sky** stands on the easel. Oiling it again holds the clock back a step, once."}
      frames: {place: staff, name: Framing shop, furniture: "workbench, crate, stove", text: "Pictures are aged here over a **kipper smoker**. Left open, it fills three rooms."}
      shrine: {place: public, name: Memorial room, furniture: "plinth, bench, plant", text: "A waxwork of the painter lies in state. The **effigy** is light, and convincing from behind."}
      painter: {person: late painter, goal: true, leans: death, text: "vain and rude, with both hands in pockets", wants: "to read the obituaries", offers: "a signature that makes any daub worth 3,000 ${currency}"}
      framer: {person: apprentice framer, at: frames, leans: nature, text: "blue to the elbows, and anxious to explain it", wants: "the old monster kept safe", offers: "a painted door that fools any camera"}
      auditor: {person: asset auditor, at: shrine, kind: contractor, leans: law, text: "screwing a silencer on, with a receipt for it", wants: "the books to agree with the facts", offers: "to accept any body that passes a glance"}
      notices: {thing: book of obituaries, at: shrine, text: "${painter} will follow it from room to room, quietly, reading."}
    moves:
      - {at: frames, text: "A guard leads ${painter} in to shout at the apprentice, and stands well back."}
      - {at: shrine, text: "${painter} is allowed to change the flowers, hooded, on a guard’s arm."}
      - {at: vault, text: "${painter} is taken back to sign the sky, and dawdles."}
    opinions: {agrees: "will come if given the ${notices}, or told frankly that the last picture is the best", refuses: "will not leave ${framer} behind, and claims it is for carrying things", pushed: "if forced, announces the resurrection to every camera"}
    clues:
      - {at: studio, text: "Every cup is half full and stands in a puddle. The brushes are worn left-handed."}
      - {at: frames, text: "The mitre saw is set up left-handed. The offcuts are doodled with clouds."}
      - {at: shrine, text: "Old film shows the painter working right-handed, and never once managing a cloud."}
    clock:
      - ${auditor} has ${staffer} carry heaters to ${vault}, to hurry the paint. Its door stands open for a turn.
      - ${auditor} spreads plastic sheeting in ${shrine}, and tells the patrol to stay out of it.
      - ${auditor} notices blue elbows, and sends a guard to hold ${framer} in ${frames} for a short interview.
      - The sky is dry, wherever it is. ${auditor} goes to kill ${painter}, and counts any witnesses in the same expense.
    after: {done: "Prices collapse. Eleven ruined collectors club together for an assassin.", failed: "Early works keep appearing. In the corner of each, very small, is a plea to the crew."}

  - title: Outstanding Balance
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, clinic, laboratory, hotel, prison, freighter]
    text: free ${patient}, who came to ${site} about a mole and cannot leave until the bill is paid
    deadline: Tonight ${surgeon} takes payment in organs.
    objective: ${patient}
    device: Billing station
    does: Unlocks the drip stand and stops the meter
    finish: Remove the billable tubes. The patient is weak, the gown is open at the back, and the wristband announces the total at every door.
    turns: 2
    motive: ${patron} signed as guarantor, without reading it, and any shortfall is collected in kind.
    secret: ${patient} has been taking the charges of ${neighbour}, an auditor who needed time to finish a case. Move them back and the knife changes beds.
    needs:
      ward: {place: vault, name: Arrears ward, furniture: "bed, machine, vending", text: "The air is coin-operated. A **barcode wand** charges anything to any wristband, or to a guard’s badge."}
      lounge: {place: staff, name: Day room, furniture: "armchair, screen, plant", text: "Debtors fold laundry against their bills. The **hamper** holds two, and goes out unsearched."}
      theatre: {place: secure, name: Settlements theatre, furniture: "bed, sink, cabinet", text: "Cool boxes wait, already addressed. Opening the **gas tap** puts the room to sleep in a turn."}
      patient: {person: unpaid patient, goal: true, leans: nature, text: "apologising, and trying to breathe less", wants: "everybody out, and an opinion on the mole", offers: "every guard’s first name and ailment"}
      neighbour: {person: long-stay debtor, at: lounge, leans: law, text: "frail and sharp, writing on a bandage", wants: "the ${book}, to finish a calculation", offers: "to prove to any guard that their wages are short"}
      surgeon: {person: settlements surgeon, at: theatre, kind: guard, leans: death, text: "warming up on a grapefruit", wants: "one set of organs tonight, never mind whose", offers: "to hold the clock back a step, for 500 ${currency}"}
      book: {thing: true price list, at: theatre, text: "With it, ${neighbour} can void every bill here, and ${surgeon} stands down."}
    moves:
      - {at: lounge, text: "A guard brings ${patient} for compulsory recreation, at 90 ${currency}."}
      - {at: theatre, text: "${patient} is walked in to be weighed and drawn on."}
      - {at: vault, text: "${patient} is returned to bed, and charged for the journey."}
    opinions: {agrees: "will come if ${neighbour} comes too, or once the bills are void", refuses: "will not have a single charge moved to anybody else", pushed: "if forced, presses the wristband’s call button, at 200 ${currency} a press"}
    clues:
      - {at: ward, text: "The bill shows two breakfasts a day, two pillows, and a third hip."}
      - {at: lounge, text: "One debtor has been here four years and owes almost nothing. The barcode is smudged."}
      - {at: theatre, text: "Tonight’s appointment first had another name on it. It has been put off eleven times."}
    clock:
      - The night tariff begins. Entering ${lounge} now costs 20 ${currency}, and so does complaining.
      - ${staffer} props open the back door for the ice delivery, and starts carrying bags to ${theatre}.
      - Unless brought the ${book}, ${neighbour} goes looking for it, and is caught and strapped down in ${theatre}.
      - The account falls due. Unless it is void, ${surgeon} comes for ${patient}. Regardless, guards hold the exits, billing visitors in kind.
    after: {done: "The mole is fine. The debt has been sold to collectors who make house calls.", failed: "${patron} receives a final statement, and is one kidney short."}

  - title: Overnight Guest
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, precinct, depot, freighter, prison, bazaar]
    text: free ${gran}, a grandmother whom a scanning error has impounded at ${site} as a motorcycle
    deadline: ${operator} crushes all unclaimed vehicles tonight.
    objective: ${gran}
    device: Clamp controller
    does: Unlocks the wheel clamp on her walking frame
    finish: Work the clamp off her walking frame. She moves at half speed, and says goodnight to every guard by name.
    turns: 2
    motive: ${patron} was brought up by her, along with half the street, and has not visited since spring.
    secret: She swapped the labels herself, to save her late husband’s motorcycle from the crusher. His ashes are in the pannier. Correct the error, and it goes on the belt.
    needs:
      cage: {place: vault, name: Impound cage, furniture: "cage, armchair, crate", text: "The guards have brought in an armchair. Her **knitting bag** holds confiscated goods worth 3,000 ${currency}."}
      press: {place: secure, name: Crusher bay, furniture: "machine, conveyor, barrel", text: "The **crusher** takes whatever the belt brings. Jamming it with a tool holds the clock back a step."}
      welfare: {place: staff, name: Welfare room, furniture: "bed, table, plant", text: "A **motorcycle** lies tucked up in bed, beside nine untouched dinners. It starts first kick, and seats two."}
      gran: {person: impounded grandmother, name: Perpetua Adeyemi, goal: true, leans: death, text: "knitting, and less confused than she sounds", wants: "a moment alone in ${welfare}", offers: "to keep any guard talking for 3 turns"}
      operator: {person: crusher operator, at: press, leans: law, text: "in a new scarf, close to tears", wants: "any paperwork that makes this stop", offers: "to lose the patrol’s radio in the crusher"}
      logbook: {thing: vehicle logbook, at: welfare, opens: goal, text: "Whoever signs it may claim her, and is liable for 400 ${currency} in fines."}
    moves:
      - {at: welfare, text: "A guard takes her for a cup of tea, and keeps her away from the patient."}
      - {at: press, text: "She is towed in, politely, to have her fluids checked. She has a flask."}
      - {at: vault, text: "She is parked again, and casts off her knitting."}
    opinions: {agrees: "will come if the motorcycle comes too, or at least its left pannier", refuses: "will not be carried, or hear of a guard being hurt", pushed: "if forced, calls out “Young man!” and every guard on the site comes running"}
    clues:
      - {at: cage, text: "Her barcode is oily at the corners, and very neatly attached."}
      - {at: welfare, text: "The left pannier holds a heavy tea caddy, in a knitted cosy with a man’s initials."}
      - {at: press, text: "The file has six refused claims for one motorcycle: “Owner deceased. Widow not a named driver.”"}
    clock:
      - ${operator} starts on the scooters, as slowly as possible. Nothing can be heard near ${press}.
      - ${staffer} reports that the old lady in ${welfare} is cold and leaking, or else gone. ${chief} hurries there with grapes.
      - The guards hold a whip-round for flowers, and the patrol leaves its route to sign the card.
      - ${operator} must crush one motorcycle. The guards, weeping, lock the exits and go to fetch ${gran} from whoever has her.
    after: {done: "She needs help selling the contents of her knitting bag, and knows of a bigger cage.", failed: "${operator} crushes a vending machine instead and is sacked. ${gran} goes to auction on Friday."}

  - title: Final Contestant
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, studio, nightclub, hotel, casino, residence, freighter]
    text: free ${player}, still competing at ${site} in a reality show cancelled two years ago
    deadline: ${lawyer} fumigates the set tonight, and has the contestant listed as a prop.
    objective: ${player}
    device: Show controller
    does: Unlocks the contestant’s microphone collar
    finish: Unpick the collar, which stings anyone leaving the site. The contestant thinks that this is a challenge, and stops at any camera to share some feelings.
    turns: 2
    motive: ${patron} never missed an episode, and has voted to save this contestant 4,000 times.
    secret: The show was never legally ended. If ${player} is here on Day 1,000, and ${runner} reads the result, ${owner} owes 200,000 ${currency}. The gas is cheaper.
    needs:
      lounge: {place: vault, name: Pink lounge, furniture: "sofa, pool, camera", text: "Eleven portraits are crossed out. The **hot tub** has a drain cover that lifts, and breathable air beneath."}
      control: {place: secure, name: Control room, furniture: "console, screen, bunk", text: "The **microphone** speaks as the Voice of the House, which ${player} obeys. Guards tend to, as well."}
      diary: {place: staff, name: Diary room, furniture: "armchair, camera, barrel", text: "Drums of **fumigant** are stacked behind the velvet chair, with hoses attached. A lungful does ${light-harm}."}
      player: {person: last contestant, goal: true, leans: law, text: "thin, radiant and facing the best light", wants: "to have been on a journey", offers: "10,000 ${currency} out of any winnings"}
      runner: {person: unpaid runner, at: control, leans: nature, text: "still posting food in, bought with their own money", wants: "to see it through to the final", offers: "the ${envelope}, if the crew will stay to the end"}
      lawyer: {person: winding-up solicitor, at: diary, kind: guard, leans: death, text: "trying on a gas mask, and checking a watch", wants: "the set empty, one way or another", offers: "1,000 ${currency} and an open exit, for burning the ${envelope}"}
      envelope: {thing: gold envelope, at: runner, text: "It names the winner. Read out once Day 1,000 begins, it stops the gas."}
    moves:
      - {at: diary, text: "The Voice calls ${player} in to discuss the week, with a guard as chaperone."}
      - {at: control, text: "${player} is led through blindfold, as a treat, to feel some fresh air."}
      - {at: vault, text: "${player} goes back and dresses for eviction night, as every night."}
    opinions: {agrees: "will come if evicted by the Voice, or declared the winner", refuses: "will not believe that nobody has been watching", pushed: "if forced, nominates the crew, by description, to the nearest camera"}
    clues:
      - {at: lounge, text: "A counter over the sofa says DAY 999, beneath a net of dusty balloons."}
      - {at: control, text: "The cancellation notice is unsigned. One camera still broadcasts, to a single viewer."}
      - {at: diary, text: "The fumigation was booked for next month, then moved to tonight at triple the price."}
    clock:
      - ${lawyer} has ${staffer} run hoses into ${vault}, leaving its door unlocked for a turn.
      - ${runner} starts the finale music on every speaker. The guards cannot hear their radios.
      - ${lawyer} hands masks to the guards, and sends ${chief} to clear ${control}.
      - Day 1,000 begins. ${lawyer} opens the drums, and gas spreads from ${vault}, a room a turn, for ${light-harm}.
    after: {done: "${player} cannot sleep without a camera, and has begun narrating the crew’s affairs in public.", failed: "${runner} has the last night on tape, and wants it broadcast."}

  - title: Work Experience
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, factory, farm, datacentre, freighter, casino, depot]
    text: rescue ${student}, kept crawling the ducts at ${site} since a week’s work experience in March
    deadline: Tonight ${manager} takes stock, and rivets the student in as a fitting.
    objective: ${student}
    device: Duct winch
    does: Reels in the cable and unlocks the harness
    finish: Wind in sixty metres of cable, and cut the harness off what arrives. The student is grey with dust, and coughs at bad moments.
    turns: 3
    motive: ${patron} arranged the placement as a favour to the family, and has only just remembered.
    secret: ${manager} sent the student after the directors’ cash box, and withholds a signature until it is handed over. ${student} has it, with 4,000 ${currency}, and thinks this tests honesty.
    needs:
      winch: {place: vault, name: Winch room, furniture: "machine, fan, bunk", text: "A cable runs into the wall. Reversing the big **fan** blows years of dust through any one room."}
      office: {place: secure, name: Facilities office, furniture: "desk, cabinet, shelf", text: "A roll of **asset tags** lies out. The guards take anything wearing one for company property, and leave it be."}
      mess: {place: staff, name: Tea room, furniture: "table, vending, sink", text: "Staff leave crusts by a **grille**, for luck. Words spoken into it reach ${student}."}
      student: {person: work experience student, goal: true, leans: law, text: "nineteen, keen, and still wearing the tie", wants: "a good reference, or to join the crew", offers: "a duct between any two rooms, once"}
      manager: {person: facilities manager, at: office, kind: guard, leans: nature, text: "sweating, with a rivet gun and a packed bag", wants: "a certain tin, before the stocktake ends", offers: "a signature, and 500 ${currency} for no questions"}
      form: {thing: placement form, at: manager, text: "Any adult with a job title can sign it, and ${student} goes home happy."}
      box: {thing: cash box, at: student, text: "It rattles. ${manager} will chase it anywhere, and ${chief} would arrest whoever holds it."}
    moves:
      - {at: mess, text: "${student} crawls to the grille for the crusts, while a guard pays out cable."}
      - {at: office, text: "${student} hangs out of the ceiling to ask about the form again."}
      - {at: vault, text: "The winch’s timer drags ${student} home backwards."}
    opinions: {agrees: "will come if the ${form} is signed, with a comment", refuses: "will not give up the ${box} without a proper receipt", pushed: "if forced, goes up the nearest duct like a ferret, and comes out in ${mess}"}
    clues:
      - {at: winch, text: "A learning diary reads “Day 204. Asked again to hand it over. Stayed strong.”"}
      - {at: office, text: "A duct plan, dated March, has one route inked in the manager’s hand, ending at an X."}
      - {at: mess, text: "A notice offers a reward for a theft in March. No door had been opened."}
    clock:
      - ${staffer} starts the stocktake in ${mess}, and counts everybody found there.
      - ${manager} turns the heating right up, to soften the student. Guards shed their jackets, and leave them lying about.
      - ${manager} loses patience and lets a duct-cleaning robot (${staff-stats}) loose. It drops out of grilles.
      - ${manager} comes to rivet ${student} in, and reports the crew for the theft. ${chief} searches everyone at the exits.
    after: {done: "${student} turns up on Monday, in the tie, for a week with the crew.", failed: "${owner} begins depreciating ${student} over ten years. A polite note arrives by air vent."}

  - title: Previous Applicant
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, bank, gallery, residence, casino, sleeper, temple]
    text: retrieve ${burglar}, a burglar stuck in a security pod at ${site} since Friday
    deadline: ${director}, just back from holiday, signs the arrest tonight and calls the police.
    objective: ${burglar}
    device: Pod panel
    does: Works the pod’s two doors, one at a time
    finish: Ease the burglar out, too cramped to run. The alarm sounds unless 60 kg stays on the pod’s floor. The plinth will do, with a roll ${force-check}; mail sacks need no roll.
    turns: 2
    motive: ${patron} hired the burglar first, for more than the crew is getting, and would be named in the confession.
    secret: ${burglar} has eaten the prize, and it is glass. ${director} sold the real one, and needs a thief to escape with the fake, or else to die before the X-ray.
    needs:
      strong: {place: vault, name: Jewel room, furniture: "plinth, safe, scanner", text: "An empty cushion, and a glass **pod** that has been unbolted and put on castors. It rolls well, and stops bullets."}
      meeting: {place: secure, name: Meeting room, furniture: "long-table, screen, plant", text: "A **whiteboard** says whose problem the burglar is. The guards go by whatever is written on it."}
      post: {place: staff, name: Parcel room, furniture: "scanner, sack, pigeonholes", text: "The **X-ray machine** is warming up. Each mail sack weighs 30 kg."}
      burglar: {person: stuck burglar, goal: true, leans: nature, text: "living on crisps pushed under the door", wants: "a minute’s privacy, and professional respect", offers: "half of a stone worth 8,000 ${currency}, in due course"}
      director: {person: managing director, at: meeting, kind: guard, leans: death, text: "sunburnt, in a new gold watch", wants: "this over without an examination", offers: "the ${fob}, if nobody ever sees the burglar again"}
      adjuster: {person: loss adjuster, at: post, leans: law, text: "patient, with rubber gloves and a sieve", wants: "one look at the stone", offers: "2,000 ${currency} and safe conduct, for proof of fraud"}
      fob: {thing: override fob, at: director, opens: goal, text: "It has a second button, which pumps the air out."}
      stone: {thing: swallowed stone, at: burglar, text: "Any X-ray of it is proof enough for ${adjuster}."}
    moves:
      - {at: meeting, text: "Two guards wheel the pod in, as item four on the agenda."}
      - {at: post, text: "The pod is rolled to the X-ray machine, and is still too wide."}
      - {at: vault, text: "The guards roll it back, and go to look for a spanner."}
    opinions: {agrees: "will come if everybody agrees to call it a consultation", refuses: "will not be X-rayed, or admit to having needed help", pushed: "if forced, tells the first guard that the crew has the stone"}
    clues:
      - {at: strong, text: "A chip off the famous diamond lies by the cushion. A boot has crushed it to powder."}
      - {at: meeting, text: "A holiday snap shows a new yacht, bought a month before the burglary."}
      - {at: post, text: "The insurance was doubled last month. The stone’s yearly valuation has been cancelled three times."}
    clock:
      - ${adjuster} asks ${staffer} to take the sides off the X-ray machine. ${post} fills with parts.
      - ${director} sends the patrol on a long break, and leaves the back door unlocked, hopefully.
      - ${adjuster} feels a draught, and has ${chief} lock the back door, with a guard on ${post}.
      - ${director} signs the arrest, calls the police, and goes to make sure that ${burglar} dies resisting, along with any friends.
    after: {done: "Two days later, ${burglar} has the stone valued, and wants a crew to steal a yacht.", failed: "${director} collects the insurance. ${adjuster} rings the crew, off the record."}

  - title: Unredeemed
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, bank, casino, den, bazaar, nightclub, residence]
    text: free ${husband}, a husband pawned at ${site} and put to the ironing
    deadline: The loan defaults tonight, and ${broker} sells him on in a bundle of husbands.
    objective: ${husband}
    device: Pledge collar
    does: Unlocks the collar chaining him to the ironing board
    finish: Take off the collar and unpin the ticket from his ear. The shirts are the guards’, and one of them comes asking 2 turns after the ironing stops.
    turns: 2
    motive: ${patron} once left a note in a shirt pocket, and the man who ironed it has an excellent memory.
    secret: ${wife} has come to redeem him every month. He pays ${broker}, out of pocket change, to raise the price, because he gambled the house and cannot face her. She knows.
    needs:
      cage: {place: vault, name: Pledge cage, furniture: "cage, washing, shelf", text: "Ticketed trombones surround an ironing board. A **rail of uniforms** has something in every size."}
      laundry: {place: staff, name: Laundry, furniture: "machine, washing, sack", text: "Six other **husbands** sit in a row, shrink-wrapped to the waist. Freed, they wander about, getting in the guards’ way."}
      counter: {place: public, name: Night counter, furniture: "counter, bench", text: "The hatch is open all night for repayments. Ringing the **bell** obliges a guard to come and say no."}
      husband: {person: pawned husband, name: Anselm Kariuki, goal: true, leans: death, text: "doing a cuff beautifully, and avoiding everyone’s eye", wants: "a lift to anywhere but home", offers: "the patrol’s price, 600 ${currency}, learnt from a pocket"}
      wife: {person: bus driver, name: Dolores Kariuki, at: counter, leans: nature, text: "in her good coat, 200 ${currency} short again", wants: "five minutes with the silly man", offers: "the ${ticket}, and a scene whenever one is needed"}
      broker: {person: pledge broker, at: laundry, kind: guard, leans: law, text: "grading husbands by their teeth", wants: "seven for the bundle, any seven", offers: "to swap him for a married volunteer"}
      ticket: {thing: pawn ticket, at: wife, opens: goal, text: "The collar also wants 2,000 ${currency}. She has 1,800 ${currency}."}
    moves:
      - {at: laundry, text: "A guard walks him over to fetch the next basket."}
      - {at: counter, text: "He delivers shirts behind the hatch, with a pillowcase over his head."}
      - {at: vault, text: "He asks the guard to lock him in again, and starts on the collars."}
    opinions: {agrees: "will come if promised that it is not home, or told that ${wife} already knows", refuses: "will not pass her with his face showing", pushed: "if forced, presses the iron on somebody for ${slight-harm}, and apologises loudly"}
    clues:
      - {at: cage, text: "A jar of coins is labelled “Interest”. Under it is a betting slip for one house."}
      - {at: laundry, text: "The ledger shows small monthly payments on his loan, each entered as making it larger."}
      - {at: counter, text: "Nine refused applications give a new address, a rented room. Each says “Tell him it’s cosy.”"}
    clock:
      - ${chief} goes to ${laundry} in a vest, to ask after a shirt, and leaves a spare staff pass on a machine.
      - ${wife} starts ringing the bell in ${counter} and does not stop. The patrol gathers there.
      - ${broker} has the back door opened, and any husbands still wrapped stacked beside it on a pallet.
      - The loan defaults. ${broker} comes for ${husband} with two guards and the shrink-wrap, and will take any of the crew instead.
    after: {done: "Everything that the crew owns has been ironed. He has read the pockets, and has a suggestion.", failed: "The bundle is sold to a pension fund. ${wife} has a bus, and wants a crew."}

  - title: Sitting Tenant
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, state, datacentre, bank, laboratory, prison, den, casino]
    text: unplug ${hacker}, a captured hacker wired into the defences of ${site} for four years
    deadline: Tonight ${tech} fits a replacement, and scraps the old part.
    objective: ${hacker}
    device: Cradle monitor
    does: Unlocks the wheeled cradle and its network link
    finish: Somebody must jack in and walk the hacker home. Roll ${charm-check}; on a miss the visitor takes ${serious-harm}. Simply pulling the plug does the hacker ${light-harm}.
    turns: 3
    motive: ${patron} sent the hacker in, four years ago, and promised to be waiting outside.
    secret: ${hacker} has killed seven intruders, and spared the eighth, ${pupil}, an old pupil who came to the rescue. That mercy was logged as wear, and the pupil is the replacement.
    needs:
      cradle: {place: vault, name: Cradle room, furniture: "login-chair, rack, tank", text: "Seven names scroll on a **screen**. Type here, and the hacker answers, or blinks any light on the site."}
      spares: {place: secure, name: Spares store, furniture: "cage, shelf, crate", text: "A **cage** is labelled This Way Up. Its bolt is on the outside, and it will hold a guard."}
      bench: {place: staff, name: Service bay, furniture: "workbench, terminal, sink", text: "Skull drills soak in a tray. Tripping the **breaker** stuns the site’s ice for a turn, and the hacker screams."}
      hacker: {person: captive hacker, goal: true, leans: death, text: "wasted, open-eyed and mouthing a list", wants: "seven families told the truth", offers: "to open any one device, from the inside"}
      pupil: {person: captured intruder, at: spares, leans: nature, text: "caged, head shaved, and talking fast to stay brave", wants: "to finish the rescue", offers: "to do the jacking in, with no roll"}
      tech: {person: wetware technician, at: bench, leans: law, text: "never using the word “person”", wants: "a written excuse not to do this again", offers: "the ${lead}, left where it might be found"}
      lead: {thing: service lead, at: tech, opens: goal, text: "It has been mended often, by somebody trying to make it hurt less."}
    moves:
      - {at: bench, text: "A guard wheels the cradle in to be drained, running on its battery."}
      - {at: spares, text: "The cradle is parked by the cage while its settings are copied. Nobody speaks."}
      - {at: vault, text: "${hacker} is wheeled back to work out the shift."}
    opinions: {agrees: "will come if the cradle is left empty or broken, with nobody to put in it", refuses: "will not go before ${pupil} is out of the cage", pushed: "if forced, does the job one last time, and trips every alarm on the site"}
    clues:
      - {at: cradle, text: "An eighth name appears on the screen one letter at a time, and is deleted."}
      - {at: bench, text: "A fault report: “Unit had intruder for eleven seconds. Unit corrected intruder’s syntax.”"}
      - {at: spares, text: "A confiscated deck is scratched with the initials of ${hacker}, and “Yours now. Practise.”"}
    clock:
      - ${tech} starts the shutdown checks. Every camera on the site turns to the wall for a turn.
      - ${chief} takes a last meal to ${spares}, and sits with ${pupil}, or finds the cage empty and starts searching.
      - ${tech} lays out the drills. If still caged, ${pupil} is sedated, and must now be carried.
      - ${tech} scraps ${hacker} and fits ${pupil}. If either is missing, ${chief} seals the site to catch any hacker instead.
    after: {done: "${hacker} has seven addresses, and wants company. One family has already hired somebody.", failed: "The new ice at ${site} knows the crew’s names, and is leaving messages."}

  - title: Live Weight
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, farm, factory, depot, freighter, bazaar]
    text: get ${organiser}, a union organiser, out of ${site} and out of a crate labelled as offal
    deadline: ${buyer} collects the crate tonight, for a maker of pet food.
    objective: ${organiser}
    device: Cold crate
    does: Unlatches the crate and sets its chill
    finish: Warm the organiser with a coat and somebody’s body. Until that is done the legs do not work, and each stumble by a bearer does ${slight-harm}.
    turns: 3
    motive: ${patron} has money riding on a strike at ${owner}, and nobody else can call one.
    secret: ${organiser} gave up twelve names in the cold, with ${steward} first. ${buyer} has the list and collects them too. Warned, the twelve would fight, or might leave the crate shut.
    needs:
      cold: {place: vault, name: Cold store, furniture: "crate, rack, fan", text: "Carcasses hang on a **rail**. One good shove sends them through the doorway, for ${light-harm}."}
      mess: {place: staff, name: Shift canteen, furniture: "long-table, locker, stove", text: "Eleven packers are sewing a banner. The **hooter** would stop all work on the site, if anyone dared."}
      dock: {place: public, name: Dispatch, furniture: "pallet, forklift, desk", text: "A **label printer** stands by the scales. Guards wheel a crate to any staff room on its label, without looking inside."}
      organiser: {person: union organiser, goal: true, leans: death, text: "blue-lipped, and not glad to be found", wants: "twelve people sent home early, with no reason given", offers: "the words that call the strike"}
      steward: {person: shop steward, at: mess, leans: nature, text: "telling everyone that ${organiser} would never talk", wants: "a friend back", offers: "the ${flask}, and eleven pairs of hands"}
      buyer: {person: pet food buyer, at: dock, kind: contractor, leans: law, text: "soft-spoken, with a bolt gun and a kitten badge", wants: "the weight on the order", offers: "to take the same weight in carcasses, for 1,500 ${currency}"}
      flask: {thing: flask of soup, at: steward, text: "It cuts the warming to a single turn."}
    moves:
      - {at: dock, text: "A guard brings the crate to be weighed. It is heard to knock."}
      - {at: mess, text: "A guard trundles the crate slowly past the packers, as a lesson."}
      - {at: dock, text: "A guard leaves the crate on the scales, ready for collection."}
    opinions: {agrees: "will come if the twelve are warned first", refuses: "will not look at ${steward}, or be called a hero", pushed: "if forced, shouts twelve names and “Run!”, whoever is listening"}
    clues:
      - {at: cold, text: "A chair faces a heater, just out of reach. A notepad has lost its top page."}
      - {at: mess, text: "Exactly twelve people were given overtime tonight, at an hour’s notice. All are on the committee."}
      - {at: dock, text: "The order was for one crate. It has been altered to thirteen."}
    clock:
      - ${buyer} has ${staffer} line twelve empty crates with plastic in ${dock}.
      - ${chief} holds any packers left in ${mess} under guard, for a presentation on safety.
      - ${steward} is called to ${dock} about a pay rise, and goes, unless warned.
      - ${buyer} starts loading, with the guards’ help. Every exit is watched, and anybody will do to make up thirteen.
    after: {done: "The strike begins on Monday. ${organiser} asks the crew to steal one page of a notepad.", failed: "A new flavour is launched. The packers’ families pool their savings and ask what revenge costs."}

  - title: Laugh Lines
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, state, studio, nightclub, residence, gallery, den, sleeper]
    text: bring out ${writer}, who is kept at ${site} to write the chairman’s spontaneous remarks
    deadline: The last joke fell flat. After tonight’s speech, ${minder} reviews the writer, with a pistol.
    objective: ${writer}
    device: Prompt desk
    does: Unlocks the writer’s headset and its tether
    finish: Unstrap the headset in mid-anecdote. Dead air alerts the site 2 turns later, unless a player supplies a joke that makes the table laugh.
    turns: 1
    motive: ${patron} has to give a eulogy on Sunday, for somebody whom nobody liked.
    secret: The chairman repeats whatever he hears, so ${writer} has run the firm for six years. He could sack anyone tonight, live. ${deputy} has guessed, and cut the last punchline.
    needs:
      booth: {place: vault, name: Prompt booth, furniture: "desk, screen, bunk", text: "A screen shows a far-off banquet from the chairman’s tie pin. Whatever goes into the **microphone** comes out of his mouth."}
      office: {place: secure, name: Deputy’s office, furniture: "boss-desk, terminal, plant", text: "A cable has been dragged down from the ceiling and fitted with a **switch**. Off, the chairman just smiles."}
      mess: {place: staff, name: Staff lounge, furniture: "sofa, screen, vending", text: "The speech is compulsory viewing. Press the **laugh button** and every guard in earshot must stop and laugh."}
      writer: {person: joke writer, goal: true, leans: nature, text: "grey, unsmiling and muttering about a bishop", wants: "one laugh in person", offers: "a line that gets the crew past any one guard"}
      minder: {person: performance manager, at: mess, kind: contractor, leans: law, text: "watching the speech, and counting laughs on a clicker", wants: "to understand one of them", offers: "to do exactly as the chairman says"}
      deputy: {person: deputy chair, at: office, leans: death, text: "practising a warm chuckle", wants: "the booth, with nobody in it", offers: "the ${pass}, if the microphone is left behind"}
      pass: {thing: executive pass, at: deputy, opens: vault, text: "Its photograph has been made taller."}
    moves:
      - {at: mess, text: "A guard brings ${writer} for coffee during the soup, headset still on."}
      - {at: office, text: "${writer} is sent for, to have the next jokes checked for meaning."}
      - {at: vault, text: "${writer} is hurried back before the chairman needs another remark."}
    opinions: {agrees: "will come if somebody really laughs, and the staff get their rise announced first", refuses: "will not leave a working microphone to ${deputy}", pushed: "if forced, has the chairman describe the crew to six hundred diners and the guards"}
    clues:
      - {at: booth, text: "Index cards are filed under Weddings, Golf, Mothers-in-law, Mergers and Dividend Policy."}
      - {at: office, text: "A transcript has the chairman saying “Hang on, my pen’s gone”, ringed in red."}
      - {at: mess, text: "In the famous flop, the chairman reaches “and the bishop says”, and stands there. Something clicks."}
    clock:
      - The chairman rises, on every screen. The patrol goes to ${mess} to be seen enjoying it.
      - ${deputy} throws the switch on another punchline. ${minder} sighs and loads the pistol.
      - ${deputy} tells ${chief} that the chairman is unwell, and has the patrol posted outside ${office}.
      - The speech ends and the earpiece comes out. ${minder} goes to review ${writer}, and anybody standing nearby.
    after: {done: "The chairman has not spoken for a week, and is thought profound. He would pay to have the voice back.", failed: "${deputy} takes the microphone. The chairman’s first joke closes four factories."}

  - title: The Nose
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, state, farm, factory, depot, clinic, prison, bazaar]
    text: free ${nose}, who can smell disease, and is kept at ${site} to say whom to sack
    deadline: Tonight ${doctor} removes the nose, which will stay on as a consultant.
    objective: ${nose}
    device: Hood controller
    does: Unlocks the filter hood and its air hose
    finish: Lift off the hood, a little at a time. Unplugged, the nose can tell who is in the next room and what they had for tea, but strong smells cause fainting.
    turns: 2
    motive: ${patron} has had a cough since autumn, and trusts no doctor not to sell the news.
    secret: ${nose} has passed everyone as healthy for a year, to save their jobs, and warned them privately. Only ${doctor} is still untold, and has a tumour small enough to cut.
    needs:
      booth: {place: vault, name: Clean room, furniture: "tank, bed, fan", text: "Staff vests arrive in numbered jars. The **extractor** can suck the smoke, gas or paperwork out of the room."}
      lockers: {place: staff, name: Changing room, furniture: "locker, bench, sink", text: "The **boot rack** is strong enough to drop ${nose} at the door, and to lose any dog."}
      surgery: {place: secure, name: Works surgery, furniture: "bed, scanner, cabinet", text: "A small velvet-lined jar stands ready. The **body scanner** takes a turn, and shows everything."}
      nose: {person: health inspector, goal: true, leans: death, text: "hooded, and looking at people with terrible sympathy", wants: "a private word with ${doctor}, who will not listen", offers: "a year’s forecast for each of the crew"}
      doctor: {person: company doctor, at: surgery, kind: guard, leans: law, text: "brisk, and taking in a belt by another hole", wants: "an instrument that does not lie", offers: "to believe anything that the scanner shows"}
      cleaner: {person: night cleaner, at: lockers, leans: nature, text: "with a fresh scar and a new lease of life", wants: "to repay a kindness", offers: "the ${peg}, and staff who all look the other way"}
      peg: {thing: padded clothes peg, at: cleaner, text: "Wearing it, ${nose} smells nothing and cannot faint."}
    moves:
      - {at: lockers, text: "A guard leads ${nose} along the lockers, hooded, for one last inspection."}
      - {at: surgery, text: "${nose} is brought to be measured, tries to speak, and is given a thermometer."}
      - {at: vault, text: "${nose} is taken back, and asks to smell an orange."}
    opinions: {agrees: "will come if ${doctor} has been made to use the scanner, or at least read a note", refuses: "will not name anybody who is ill, for any money", pushed: "if forced, takes a deep breath of the crew and faints"}
    clues:
      - {at: booth, text: "A year of reports all say “Fine”. One numbered jar has been set apart."}
      - {at: lockers, text: "Nine lockers hold unsigned notes, such as “Left lung. Go this week. Tell nobody.”"}
      - {at: surgery, text: "The bin holds five unopened notes, and many indigestion packets."}
    clock:
      - ${doctor} has ${staffer} scrub ${surgery} with bleach. The reek keeps the patrol out of it.
      - ${cleaner} spreads the word, and the night staff sit down in ${lockers}. ${chief} goes to reason with them.
      - ${doctor} doubles up for a moment, blames supper, and orders a sniffer dog (${staff-stats}) let out.
      - Unless scanned, ${doctor} comes for the nose with a scalpel. Either way ${chief} declares quarantine, and seals the exits.
    after: {done: "On parting, ${nose} holds one of the crew’s hands a little too long, and suggests a check-up.", failed: "The nose, in its jar, tells the truth. Forty people are sacked, and ${doctor} is one."}

  - title: Institutional Memory
    mission: Extraction
    shape: extraction
    tags: [person, street, corp, state, datacentre, bank, precinct, laboratory, sleeper]
    text: fetch ${coder}, the last programmer who understands the city’s pensions, kept awake at ${site} since spring
    deadline: Tonight ${consultant} begins copying the programmer’s brain, in slices.
    objective: ${coder}
    device: Stimulant pump
    does: Runs the drip and unlocks the wheeled chair
    finish: Wind the drip down slowly. Off it, the programmer has 5 turns before sleeping for two days, and then takes two to carry and murmurs passwords.
    turns: 2
    motive: ${patron} draws eleven pensions, and would like to know that they are in safe hands.
    secret: ${coder} wrote the bug that needs a line typed weekly, so as never to be sacked. Untyped tonight, no pension is paid. The ${tape} would end it, and the legend.
    needs:
      den: {place: vault, name: Legacy room, furniture: "login-chair, tape-drive, terminal", text: "The lights have no switch. One beige **terminal** runs the pensions, and also prints a valid pass for anyone over seventy."}
      lab: {place: secure, name: Knowledge transfer, furniture: "machine, bed, sink", text: "The **slicer** came from a delicatessen. Hiding its blade holds the clock back a step."}
      archive: {place: staff, name: Tape library, furniture: "stacks, tape-drive, desk", text: "Rolling **shelves** close at the turn of a wheel, and will hold a guard without much harm."}
      coder: {person: old programmer, goal: true, leans: law, text: "vibrating slightly, in a cardigan", wants: "to be missed, and then to sleep", offers: "the password to any one device on the site"}
      consultant: {person: transformation consultant, at: lab, kind: guard, leans: death, text: "cheerful, in a waterproof suit", wants: "the knowledge captured by morning", offers: "to cancel, if the system can run without anybody"}
      trainee: {person: elderly trainee, at: archive, leans: nature, text: "thirty years an understudy, and never allowed to type", wants: "one go on the terminal", offers: "to find any tape, and to stay behind and load it"}
      tape: {thing: tape marked Sorry, at: archive, text: "Loaded in ${vault}, it mends the system for good in a turn."}
    moves:
      - {at: archive, text: "A guard wheels ${coder} in to stare at one shelf, and choose nothing."}
      - {at: lab, text: "${coder} is brought for a fitting, and corrects the slicer’s settings."}
      - {at: vault, text: "${coder} is wheeled back, muttering about the pension run."}
    opinions: {agrees: "will come if given a turn alone at the terminal, or forgiven and the ${tape} loaded", refuses: "will not let one pensioner go unpaid, or explain the danger", pushed: "if forced, sulks and falls asleep at once, across a doorway"}
    clues:
      - {at: den, text: "Seven keys are worn blank. With repeats, they spell STILL NEEDED."}
      - {at: lab, text: "A chart shows no faults until a round of redundancies thirty years ago. It blames morale."}
      - {at: archive, text: "One tape has been signed out every New Year’s Eve, and returned unplayed."}
    clock:
      - ${consultant} tests the slicer on a ham. The guards drift to ${lab} for sandwiches.
      - Every screen on the site starts counting down to the pension run. ${trainee} begins to cry.
      - ${consultant} has ${staffer} bin everything in ${archive}. The ${tape}, if still there, takes 2 turns to dig out.
      - The run falls due. Exits lock until it pays, 2 turns at least. Unless satisfied, ${consultant} hunts ${coder} with a tray.
    after: {done: "${coder} wakes on Sunday, and mentions having also written the prisons.", failed: "The slices do not run. Ninety thousand pensioners are marching, and have the crew’s description."}

  - title: Method Acting
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, prison, precinct, studio, sleeper, freighter, clinic]
    text: free ${actor}, an actor who played a prisoner at ${site} and was locked up as one
    deadline: Tonight ${marshal} collects the actor, to serve the character’s life sentence.
    objective: ${actor}
    device: Restraint panel
    does: Frees the leg irons from the wall
    finish: Knock the pins out of the irons. The actor answers only to Mad Dog, and threatens every guard in sight until somebody says “Cut” and gives a note (roll ${charm-check}).
    turns: 2
    motive: ${patron} has put money into a pantomime that opens on Friday, and has no villain.
    secret: The real Mad Dog walked out in the actor’s place, and is now ${counsellor}, reformed and good at the job. Freeing one puts the other at risk.
    needs:
      cell: {place: vault, name: Holding cell, furniture: "bunk, toilet, cage", text: "The tally on the wall is in eyebrow pencil. One of the **bars** is rubber, and makes a convincing cosh."}
      group: {place: staff, name: Group room, furniture: "chair, plant, table", text: "Guards come here to talk about their feelings. Nobody may interrupt whoever holds the **cushion**."}
      props: {place: secure, name: Property store, furniture: "shelf, camera, luggage", text: "The film unit’s **camera** and lamps were left behind. Any guard who sees them running starts to act."}
      actor: {person: imprisoned actor, goal: true, leans: nature, text: "snarling, with beautiful diction", wants: "a proper last scene", offers: "a riot, single-handed, for 3 turns"}
      counsellor: {person: staff counsellor, at: group, kind: contractor, leans: death, text: "huge and gentle, in a high collar and gloves", wants: "nobody to suffer for another’s past", offers: "to keep the patrol in a sharing circle"}
      marshal: {person: transfer marshal, at: props, kind: contractor, leans: law, text: "sorting chains by size", wants: "one Mad Dog, or one death certificate", offers: "3,000 ${currency} for correcting any error of identity"}
      squibs: {thing: blood squibs, at: props, text: "They stage one death well enough to satisfy ${marshal}."}
    moves:
      - {at: group, text: "Two guards bring ${actor} for anger management. It is the counsellor who weeps."}
      - {at: props, text: "The guards march ${actor} in to be fitted for travelling chains."}
      - {at: vault, text: "${actor} is thrown back in the cell, and asks to go again."}
    opinions: {agrees: "will come if it is put as a jailbreak scene, or a death scene with the ${squibs}", refuses: "will not break character, or inform on anybody", pushed: "if forced, takes one of the crew hostage with a bar of soap"}
    clues:
      - {at: cell, text: "The prisoner’s tattoos are coming off on the pillow. Somebody leaves a home-made cake daily."}
      - {at: group, text: "The counsellor’s diploma is very new. There are tooth marks in the cushion."}
      - {at: props, text: "Mad Dog’s own boots are five sizes larger than the prisoner’s. The head count shows nobody extra."}
    clock:
      - ${marshal} sends ${staffer} round with a clipboard to count heads. Strangers make it come out wrong.
      - ${counsellor} writes a letter, waters the plants in ${group}, and starts towards ${marshal}, then loses nerve.
      - ${chief} makes a joke about Mad Dog’s mother. ${counsellor} folds a steel chair in half in ${group}, and counts to ten.
      - ${marshal} seals the exits to take delivery. Failing a Mad Dog or a corpse, the largest of the crew will do.
    after: {done: "The critics find ${actor} unconvincing as a criminal. Mad Dog’s old gang disagree, and have a job.", failed: "${actor} is running the prison within a month. ${counsellor} asks the crew for help breaking in."}

  - title: Coolant
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, datacentre, farm, factory, laboratory]
    text: rescue ${diver}, a diver left in the cooling tank at ${site} between shifts, to save money
    deadline: Tonight ${engineer} flushes the tank with acid.
    objective: ${diver}
    device: Tank lid
    does: Unbolts the tank’s hatch and sets the pressure
    finish: Bring the diver up by stages; each turn skipped does the diver ${slight-harm}. The boots are lead, the helmet has rusted on, and all talk is by slate.
    turns: 4
    motive: ${patron} knows where something valuable sank, and every other diver has said no.
    secret: The main is cracked, and ${diver} has been plugging it for months. Left alone, it floods the night shift’s bunks. ${engineer} never got the reports, and thinks the tank empty.
    needs:
      tank: {place: vault, name: Tank room, furniture: "tank, machine, locker", text: "Flooded mains, wide enough to walk in, lead off the tank. A **feed lock** passes anything smaller than a suitcase inside."}
      pumps: {place: secure, name: Pump room, furniture: "generator, barrel, console", text: "Drums of **acid** stand by a glazed airlock. One eats through a lock in a turn, or does ${serious-harm}."}
      bunks: {place: staff, name: Bunk room, furniture: "bunk, washing, barrel", text: "Twenty workers sleep beneath a dripping main. Its glazed **airlock** cranks open by hand, but only while the diver is there."}
      diver: {person: tank diver, goal: true, leans: nature, text: "slow and huge, with weed on the helmet", wants: "to put something down at last", offers: "the pins of any mechanical lock, overheard through the pipes"}
      engineer: {person: descaling engineer, at: pumps, leans: law, text: "new here, in ear defenders, and following the checklist", wants: "no surprises", offers: "the ${clamp}, and a step’s delay, for a written fault report"}
      clamp: {thing: pipe clamp, at: pumps, text: "Fitted in ${bunks}, it holds the main without anybody’s help."}
      slates: {thing: stack of slates, at: bunks, text: "Used as coasters. Shown to ${engineer}, they count as a fault report."}
    moves:
      - {at: bunks, text: "${diver} trudges up the main and leans on one spot. A guard dozes below."}
      - {at: pumps, text: "${diver} waves through the airlock’s glass, at the backs of ${engineer} and a guard."}
      - {at: vault, text: "${diver} returns to the tank for air, and looks at the lid."}
    opinions: {agrees: "will come if the ${clamp} is fitted, or ${bunks} emptied of sleepers", refuses: "will not leave the water while anybody sleeps under an open crack", pushed: "if forced, stands still, in boots that take three people to shift"}
    clues:
      - {at: tank, text: "The diver’s blanket, mattress and spare gloves have all been signed out as “packing”."}
      - {at: pumps, text: "The pressure chart sags every night, and recovers at the pace of somebody walking."}
      - {at: bunks, text: "Blanket pokes out of the main. Under the tea rings, a slate says “41st notice”."}
    clock:
      - ${engineer} has ${staffer} roll more drums to ${pumps}, wedging any door on the way.
      - ${engineer} raises the pressure. Pipes bang all over the site, and cover any noise.
      - Unless clamped, the drip in ${bunks} becomes a jet. ${chief} brings a bucket and tells everyone to sleep.
      - A timer set by ${engineer} releases the acid. Fumes do ${slight-harm} a turn indoors. Unless clamped, the main bursts over ${bunks}.
    after: {done: "The helmet comes off on Tuesday. ${diver} heard a great deal through those pipes, and can now talk.", failed: "${owner} blames the flood on intruders, and circulates the crew’s pictures."}

  - title: Something Borrowed
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, residence, bank, hotel, temple, casino, sleeper, den]
    text: free ${bride}, a bride held in escrow at ${site} until a merger completes
    deadline: ${notary} marries her tonight, to a holding company.
    objective: ${bride}
    device: Escrow lock
    does: Unlocks the dress and stills its trackers
    finish: Cut her out of the dress, which is two metres wide. Left on, it sticks in every door for a turn. Its pearls are worth 3,000 ${currency}.
    turns: 3
    motive: ${patron} owns a small rival, which the merged firm would eat by Easter.
    secret: She means to elope with ${proxy}, who stands in for the company and has no nerve. One struck-out line in the ${licence} would marry those two, and void the merger.
    needs:
      suite: {place: vault, name: Bridal suite, furniture: "double-bed, luggage, plinth", text: "Forty toasters, all from subsidiaries. The dressmaker’s **dummy** is her size, and passes for her under a veil."}
      chapel: {place: public, name: Completion chapel, furniture: "altar, seats, plant", text: "The groom, a brass plate, rests on a cushion. The **confetti cannon** blinds a room for a turn."}
      vestry: {place: staff, name: Robing room, furniture: "locker, table, sink", text: "A five-tier **cake** waits by the champagne, to be wheeled out to shareholders. Four tiers are hollow."}
      bride: {person: bride in escrow, name: Marisol Tanaka-Reyes, goal: true, leans: nature, text: "sewn in, and sharpening a cake fork", wants: "to be asked, by the right person", offers: "the pearls, and a good right hook"}
      proxy: {person: junior signatory, at: vestry, leans: death, text: "in a hired suit, breathing into a bag", wants: "courage, or a drink that resembles it", offers: "two ushers’ suits, and a look at the paperwork"}
      notary: {person: notary, at: chapel, leans: law, text: "short-sighted, and paid by the page", wants: "two witnesses with no interest in either firm", offers: "to enforce whatever is signed, and the guards will obey"}
      licence: {thing: marriage licence, at: notary, text: "It names ${proxy}, “on behalf of” the company. An alteration takes a roll ${wits-check}."}
    moves:
      - {at: chapel, text: "A guard walks her through the rehearsal. She kicks the groom off its cushion."}
      - {at: vestry, text: "A guard brings her to view the cake. She drops a glove, and waits, in vain."}
      - {at: chapel, text: "Two guards steer her to the altar, freshly steamed, to wait for the vows."}
    opinions: {agrees: "will come if ${proxy} asks her, aloud, in a whole sentence", refuses: "will not be handed over to ${patron}, or to anybody else, ever again", pushed: "if forced, uses the fork for ${slight-harm}, and wedges the dress in a door"}
    clues:
      - {at: suite, text: "She has kept sixty dull letters about the merger. The first letters of each line are ringed."}
      - {at: vestry, text: "Two ferry tickets are tucked in a hired hat. They have been rebooked five times."}
      - {at: chapel, text: "In the rehearsal photographs she is scowling, except when looking just left of the brass plate."}
    clock:
      - ${notary} goes looking for witnesses, leaving the ${licence} on the altar in ${chapel}.
      - ${proxy} opens the champagne in ${vestry}. The courage lasts 3 turns, and is followed by sleep.
      - ${chief} calls the patrol to ${chapel} as a guard of honour. The other rooms are left empty.
      - ${notary} has the exits locked and reads the ${licence} as it stands. If the bride is missing, every guard hunts her.
    after: {done: "The holding company sues for breach of promise, and names the crew as the other man.", failed: "She is now a wholly owned subsidiary, and writes to ask how one kills a company."}

  - title: Call-Out Charge
    mission: Rescue
    shape: extraction
    tags: [person, street, corp, state, temple, bazaar, den, hotel, residence, prison]
    text: rescue ${fitter}, a boiler engineer worshipped at ${site} for having arrived on time
    deadline: Tonight ${prior} holds the Ascension, and the saint is not expected back.
    objective: ${fitter}
    device: Halo lock
    does: Releases the halo, which shrieks near any exit
    finish: Unbolt the halo and unwind nine metres of vestments. Any believer who sees the overalls underneath kneels in the doorway and asks about a radiator.
    turns: 2
    motive: ${patron} has had no hot water since November, and was next on the list.
    secret: The congregation’s visions are fumes from a cracked flue. ${fitter} stays in order to keep unblocking vents. ${prior} truly believes, having seen a dead daughter in them.
    needs:
      shrine: {place: vault, name: Inner sanctum, furniture: "altar, armchair, plinth", text: "Mugs of tea are heaped in offering. Words spoken into the **brass trumpet** are heard everywhere, as scripture."}
      hall: {place: public, name: Vigil hall, furniture: "seats, altar, speaker", text: "Thirty pink-cheeked believers sway. Kicking in the gilded **vent** sobers them in 2 turns, and they will want somebody to blame."}
      boiler: {place: staff, name: Boiler room, furniture: "machine, barrel, tank", text: "The **boiler** is hung with garlands. Shut off, it relights itself in 3 turns. Lingering brings angels and ${slight-harm}."}
      fitter: {person: heating engineer, goal: true, leans: law, text: "enthroned, and sucking air through their teeth", wants: "to finish the job", offers: "a blessing that any believer will obey, once"}
      prior: {person: prior, at: hall, kind: guard, leans: death, text: "kind, radiant and suffering from a dreadful headache", wants: "to see one face again, for good", offers: "robes and a welcome, to anyone who has lost somebody"}
      tools: {thing: holy toolbag, at: hall, text: "A relic. With it, anyone instructed by ${fitter} mends the boiler in 2 turns."}
      alarm: {thing: fume alarm, at: prior, text: "Worn as an amulet. Switched on, it sends the guards outside for 2 turns."}
    moves:
      - {at: hall, text: "Four bearers carry ${fitter} in to preach. The sermon is “Get some air.”"}
      - {at: boiler, text: "${fitter} is borne past the boiler, and not allowed to touch it."}
      - {at: vault, text: "The bearers return ${fitter} to be anointed, with the wrong grade of oil."}
    opinions: {agrees: "will come if the boiler is mended, or everyone else is outside first", refuses: "will not leave an unsafe appliance, or tell ${prior} that the visions meant nothing", pushed: "if forced, says “Oi”, and thirty believers repeat it and come running"}
    clues:
      - {at: shrine, text: "The saint’s collected sayings include “Open a window”. The commentary runs to ninety pages."}
      - {at: hall, text: "The book of visions is blank from May to September."}
      - {at: boiler, text: "Soot streaks the wall behind a child’s photograph. The prior’s kneeler lies before it."}
    clock:
      - ${prior} has the believers tape up every vent in ${hall}. The singing slows.
      - ${staffer} turns the boiler to full and, unless it is mended, sits down in ${boiler} to talk to a dead aunt.
      - ${chief} sees a great light, and wanders off, leaving a radio and a spare staff pass in ${hall}.
      - ${prior} seals the exits for the Ascension. Unless the boiler is mended, everyone inside takes ${slight-harm} a turn.
    after: {done: "${fitter} can fit ${patron} in a week on Thursday. Pilgrims have begun following the van.", failed: "The survivors found a larger church, and order six more of the same boiler."}
  - title: Time Served
    mission: Bodyguard
    shape: siege
    tags: [person, street, state, hotel, sleeper, temple, den, depot, casino]
    text: keep bounty hunters off an old getaway driver, hidden at ${site}
    deadline: Her thirty-year warrant lapses before dawn. Until then she is worth more than the robbery was.
    objective: the getaway driver
    device: Bunk cage
    does: Lifts the steel cage off the driver’s bunk
    finish: The hunters must cuff her, match her thumb and read the whole warrant aloud. Interrupted, they have to start again. She holds out her wrists.
    turns: 2
    motive: ${patron} grew up on stories of that drive, and has a job that needs her.
    secret: She tipped off the hunters herself, so that the informer’s tenth would go to ${mender}, whose father she ran over. Making the arrest would pay ten times that.
    enemy: bounty hunters who have been at this for thirty years
    grade: contractor
    waves:
      - The old hands come quietly, with lockpicks and bad knees. Anything that must be climbed over turns them back.
      - They bring a bloodhound (${staff-stats}) and one driving glove. It follows whoever wears her coat.
      - They come roped together, so that nobody can claim her alone. Ask whose name goes on the form, and they brawl.
    needs:
      hide: {place: vault, name: Hideout, furniture: "bunk, table, luggage", text: "Her **coat** lies folded on a packed case. From behind, anyone in it is her."}
      shop: {place: staff, name: Repair nook, furniture: "workbench, barrel", text: "A drum of **axle grease** will floor one wave for 2 turns. Guards fall just as well."}
      booth: {place: public, name: Telephone booths, furniture: "terminal, bench", text: "The **payphone** rings the bounty line free. One false sighting will be believed, and draws off half a wave."}
      mender: {person: night mechanic, at: shop, leans: death, text: "orphaned at six, and still paying for the funeral", wants: to know who was driving, offers: "to weld one door shut, for a straight answer"}
      form: {thing: arrest form, at: booth, text: "Whoever signs it, with her thumbprint, takes the bounty and jails her, failing the job."}
    clues:
      - {at: hide, text: "In her coat is a worn cutting: “Man killed on crossing, leaves one child.”"}
      - {at: booth, text: "The payphone’s mouthpiece is still warm, and smells of cough sweets."}
      - {at: mender, text: "A letter asks ${mender} for bank details, about “your recent call”. ${mender} made none."}
    clock:
      - The driver asks how ${mender} is keeping, and coughs loudly enough to bring a guard to ${vault}.
      - ${chief} pins up her wanted poster in ${booth}, and starts comparing it with everybody.
      - ${mender} is sent to oil the door of ${vault}. The driver begins to confess through it.
      - The warrant has a minute left, and she begs for ${mender} to arrest her. Either way the hunters give up.
    after: {done: "The driver is free, furious and available for work. She will not go over thirty.", failed: "She gets twenty years and sleeps well. ${patron} wants her out of the prison van."}

  - title: Cash on Delivery
    mission: Bodyguard
    shape: siege
    tags: [person, street, state, clinic, sleeper, freighter, prison, farm, hotel]
    text: keep company recruiters away from a woman in labour at ${site}
    deadline: The baby is due within hours, and belongs to whoever files first. The midwife will register it free.
    objective: the woman in labour
    device: Privacy screen
    does: Raises the steel screen round the bed
    finish: The recruiters must strap a scanner to her, find the heartbeat and issue it a staff number. She fights them between contractions, for ${slight-harm} a turn.
    turns: 2
    motive: ${patron} was signed up at birth, and took forty years to buy the contract out.
    secret: Her father, ${grandad}, pledged “one member of the family” to clear a debt, and is too ashamed to say so. Any member would do, including him.
    enemy: early-years recruiters with a scanner and a tiny lanyard
    grade: guard
    waves:
      - False aunts arrive with balloons. No two agree on the mother’s name, and any guard would notice if prompted.
      - They switch things off and listen for her. A louder noise elsewhere holds them up for 3 turns.
      - An armoured pram leads the charge. It steers badly and cannot reverse.
    needs:
      ward: {place: vault, name: Makeshift ward, furniture: "bed, sink, chair", text: "A **birthing pool** holds a tonne of warm water. Slit, it sweeps everybody out of the doorway, once."}
      wash: {place: staff, name: Laundry, furniture: "machine, washing, sack", text: "Hot **towels** tumble in a dryer. With a boot in it, it drowns any other noise."}
      lobby: {place: public, name: Waiting room, furniture: "seats, vending", text: "An enormous plush **giraffe** sits here, big enough to plug a doorway or hide a person."}
      midwife: {person: struck-off midwife, at: ward, leans: nature, text: "calm, sleeves rolled, giving everybody orders", wants: "towels from ${wash}, now", offers: to stitch up anyone who fetches them}
      grandad: {person: expectant grandfather, name: Osvaldo Tembe, at: lobby, leans: death, text: pacing, wants: to hear that his daughter is all right, offers: "to fake a heart attack, in front of anybody"}
      pledge: {thing: family pledge, at: grandad, text: "A relative who signs it is taken for life, and the last wave goes home."}
    clues:
      - {at: lobby, text: "The giraffe’s tag reads “Forgive me”. It cost a year of a pensioner’s income."}
      - {at: ward, text: "The mother says that her father has bought new shoes, and stopped coming to Sunday lunch."}
      - {at: street, text: "A dropped work order says “Collect one (1)”. The box for age is blank."}
    clock:
      - ${midwife} needs yet more towels. Until they come from ${wash}, the mother’s swearing carries to the guards.
      - ${grandad} comes to ${vault}, with the giraffe if it is free. He cannot knock, and hovers for anyone to notice.
      - The baby is lying crosswise. ${midwife} needs one of the crew, with clean hands, for 3 turns.
      - A girl is born, and ${midwife} registers her free. The recruiters take the mother instead, unless ${grandad} signs or everybody runs.
    after: {done: "The baby is named after the whole crew. Nine more expectant mothers ask for their rates.", failed: "The baby’s first appraisal is in six weeks. Her mother wants her out of the company crèche before then."}

  - title: Please Hold
    mission: Bodyguard
    shape: siege
    tags: [person, street, corp, datacentre, hotel, bank, bazaar, studio, residence]
    text: protect a man at ${site} who has been on hold since March, cancelling his gym membership
    deadline: He should get through tonight, and the gym means to stop him.
    objective: the man on hold
    device: Telephone booth
    does: Unlocks the armoured booth and its line
    finish: The retention team must prise the receiver from his hand, which has set, and get him to say “yes” to anything at all. He is very polite.
    turns: 2
    motive: ${patron} has been a member for nineteen years. One cancellation would be a precedent.
    secret: The gym’s whole cancellations department is ${clerk}, moonlighting in ${office}, who will be sacked on completing one. The callers ahead are dummies, on timers that cannot be hurried.
    enemy: customer retention officers in superb condition
    grade: contractor
    waves:
      - Smiling trainers offer smoothies and three months free. They must leave anyone who refuses three times without saying sorry.
      - As they come, they send a surge down his line in ${frame}, by its label. Swapping labels fools them.
      - The weightlifters come, lifting doors off. Challenged to one more repetition, they cannot refuse, and lose a turn each time.
    needs:
      office: {place: staff, name: Night office, furniture: "cubicle, cabinet, speaker", text: "A **tape deck** plays panpipes into a telephone. Turned up, it clears the room."}
      frame: {place: secure, name: Wiring closet, furniture: "rack, workbench", text: "His line is one of two hundred on a **patch board**. Swapping its label takes a turn."}
      clerk: {person: night clerk, at: office, leans: law, text: "wearing two headsets, and hiding one of them", wants: any job with sick pay, offers: "the ${splice}, for not asking about the music"}
      splice: {thing: splicing kit, at: clerk, text: "Mends a cut line without losing his place, on a roll ${speed-check}."}
      sack: {thing: bag of sandwiches, at: office, text: "Keeps him awake. Thrown, the white bread scatters retention officers for a turn."}
    clues:
      - {at: vault, text: "Whenever the site’s tannoy chimes, it also chimes in his receiver."}
      - {at: frame, text: "Outside lines are patched in red. His is grey."}
      - {at: office, text: "One drawer is locked, and ticks. Three curly cords run into it."}
    clock:
      - The man is third in the queue, and nodding off. He needs the ${sack}, or somebody to pinch him.
      - He is second. ${chief} notices a line engaged since March, and starts tracing it from ${frame}.
      - He is next. ${clerk} barricades ${office}, and the hold music gives way to quiet crying.
      - ${clerk} answers, and the attacks stop. Cancelling costs ${clerk} the job; it takes a better offer, or a roll ${charm-check}.
    after: {done: "Two million members want to cancel. The gym has begun collecting them for their inductions.", failed: "He is upgraded to Platinum, and has named the crew as friends who might be interested."}

  - title: Natural Causes
    mission: Vigil
    shape: siege
    tags: [person, street, corp, residence, clinic, prison, den, temple, hotel]
    text: sit up with a dying loan shark at ${site}, and see that nobody kills him
    deadline: He should be gone by morning. His insurers pay only for natural causes.
    objective: the dying loan shark
    device: Oxygen tent
    does: Unseals the armoured tent over the bed
    finish: The adjusters must make it look unnatural, and photograph it. A pillow will not do, so they have brought a harpoon, which needs assembling.
    turns: 2
    motive: ${patron} bought a share of the policy, and has already spent it.
    secret: He is getting better. ${heir} had been poisoning his drops, and ${nurse}, unpaid since spring, has been selling them and giving him water.
    enemy: loss adjusters with a harpoon
    grade: contractor
    waves:
      - False clergy of assorted faiths arrive to give last rites. None can finish a prayer that somebody else starts.
      - A wind-up cobra (${thug-stats}) is sent ahead. It makes for the warmest thing in reach.
      - They come shooting, since any stray bullet will do. The bed has wheels, and they aim where it was.
    needs:
      sick: {place: vault, name: Sickroom, furniture: "bed, armchair, cabinet", text: "A scalding **hot-water bottle** lies at his feet. He asks everyone who passes what they earn."}
      pantry: {place: staff, name: Pantry, furniture: "stove, shelf, sink", text: "The **funeral tea** is laid out, ham and all. Guards who hear of it stay for 3 turns."}
      parlour: {place: public, name: Mourners’ parlour, furniture: "sofa, plant, crate", text: "A steel **coffin** waits on a trolley. It stops bullets, and rams well."}
      nurse: {person: agency nurse, at: pantry, leans: nature, text: cutting a suspiciously large sandwich, wants: "600 ${currency} in back wages", offers: "the truth about the patient, and a tunic that guards ignore"}
      heir: {person: only child, at: parlour, leans: law, kind: guard, text: in black since Tuesday, wants: five minutes alone with Father, offers: "to fight one wave, with real venom"}
      drops: {thing: bottle of drops, at: heir, text: "One drop fells anybody for 3 turns. Ten look like heart failure."}
    clues:
      - {at: sick, text: "There are fresh crumbs in the bed."}
      - {at: pantry, text: "A neighbour’s note thanks ${nurse}, encloses a coin, and reports no more rats."}
      - {at: parlour, text: "The printer’s receipt for the funeral cards is four months old."}
    clock:
      - The patient delivers his last words, dislikes them, and rings for ${nurse}. The guards hear the bell.
      - ${heir} leaves ${parlour} for ${vault}, to give Father his medicine personally.
      - The patient sits up and demands ham. Unless it is fetched from ${pantry}, he goes himself.
      - The insurer’s doctor arrives, and the adjusters withdraw. Unless poisoned, he is well; for the payout, he would happily play dead.
    after: {done: "The policy pays, or he recovers. Either way somebody is still collecting his debts, in his handwriting.", failed: "The verdict is harpoon. ${patron} gets nothing, and the crew is in the photograph."}

  - title: Eleven to One
    mission: Bodyguard
    shape: siege
    tags: [person, street, corp, state, hotel, precinct, prison, sleeper, gallery]
    text: guard the one juror who keeps voting not guilty, hidden at ${site}
    deadline: The case is dismissed tonight unless she gives in. The other eleven have had fourteen months of this.
    objective: the twelfth juror
    device: Sleeping capsule
    does: Unseals the juror’s capsule bed
    finish: The other jurors must sit her at a table, put a pen in her hand and stare at her until she signs. She has never been good with staring.
    turns: 3
    motive: ${patron} is owed money by the accused, who cannot pay it from a cell.
    secret: She knows that the accused is innocent because she did it, with a quiche dish, to a violent landlord. ${usher} has worked it out and said nothing.
    enemy: fellow jurors and their fed-up relatives
    grade: staff
    waves:
      - The foreman leads the reasonable ones, with cake. Raise a point of procedure and they stop to vote on it.
      - They come disguised as court cleaners, pushing a hamper to put her in. They obey ${usher} from habit.
      - The angry ones bring chair legs, having learned a lot from the evidence. Hurting one badly is contempt of court.
    needs:
      store: {place: secure, name: Exhibit store, furniture: "shelf, cage, model", text: "A full-size **replica** of the victim’s kitchen stands on castors. Its walls would block any doorway."}
      mess: {place: staff, name: Jury room, furniture: "long-table, vending", text: "Fourteen months of **takeaway cartons** reach the ceiling. One push buries a doorway for 2 turns."}
      usher: {person: court usher, at: mess, leans: law, text: "grey, gentle, ironing a gown", wants: nobody to suffer for this one, offers: "the ${gavel}, to anyone who swears to be fair"}
      gavel: {thing: spare gavel, at: usher, text: "Three raps make every juror in earshot sit down for a turn. It works twice."}
      dish: {thing: quiche dish, at: store, text: "Exhibit A does ${moderate-harm}. Washing it destroys the only fingerprint."}
    clues:
      - {at: vault, text: "Her lunch plate, from home, has blue geese on it. She eats with her eyes shut."}
      - {at: store, text: "Under the evidence tape, the ${dish} has a border of blue birds."}
      - {at: mess, text: "A small card lies under the iron, scorched blank. Nothing else here is ever scorched."}
    clock:
      - ${usher} takes cocoa to ${vault}, as every night, and anybody might follow.
      - ${chief} has had complaints about the smell, and posts a guard in ${mess} to find the cause.
      - The juror starts writing a long letter to the judge, and asks the crew how to spell “bludgeon”.
      - The case is dismissed. Police come to retest the ${dish}; unless it is washed or lost, they take her.
    after: {done: "The accused walks free and wants the real killer found. The crew has been recommended.", failed: "An innocent plumber gets life. The juror offers her savings for a prison break."}

  - title: Do Not Switch Off
    mission: Bodyguard
    shape: siege
    tags: [person, street, corp, laboratory, clinic, nightclub, den, factory, casino]
    text: stand over the city’s most feared enforcer while she lies at ${site}, installing updates
    deadline: She needs about three more hours. Everybody she has ever hit has been told.
    objective: the sleeping enforcer
    device: Service cradle
    does: Opens the cage round the cradle
    finish: They must find her power button, which is under an armpit, and hold it down. Nobody wants to be the one, so they draw straws first.
    turns: 2
    motive: ${patron} has booked her for Thursday, and the deposit is not refundable.
    secret: She is having her combat software removed, for good, and sent the invitations herself. She meant to apologise, but ${fitter} posted them for the wrong hour.
    enemy: people with old injuries and new crowbars
    grade: guard
    waves:
      - The walking wounded come first, loudly, to keep their courage up. A recording of her voice routs them.
      - A steel-jawed dentist leads them, shorting wires to blow the fuse in ${power}. They dread the dark themselves.
      - Her old sparring partners come, sober and armoured. They will stop for single combat, or for a real apology.
    needs:
      power: {place: secure, name: Fuse room, furniture: "generator, locker", text: "One fat **fuse** feeds her cradle. Its spare lead can electrify a door, for ${light-harm}."}
      bench: {place: staff, name: Fitting room, furniture: "workbench, shelf, crate", text: "Her **fighting arms** lie on the bench, still twitching. Bolted beside a door, they punch all comers for ${serious-harm}."}
      fitter: {person: back-street fitter, at: bench, leans: death, text: "sweating, and checking a date again and again", wants: to be elsewhere when she wakes, offers: "the ${tape}, for a promise of safe passage"}
      tape: {thing: answering machine, at: fitter, text: "Her voice says “I know where you live.” Side two is a halting apology."}
      cards: {thing: box of envelopes, at: bench, text: "Each holds 100 ${currency} and a name. Matching one (roll ${wits-check}) sends that attacker home."}
    clues:
      - {at: vault, text: "Her progress bar runs backwards. The only new file is on cake decorating."}
      - {at: bench, text: "The fighting arms have a price tag on. A receipt is for soft ones."}
      - {at: street, text: "A dropped card says “Come at midnight, I owe you something.” The hour has been altered."}
    clock:
      - She restarts for the first time, sits up, bellows the maker’s jingle and lies down. ${chief} sends someone to look.
      - The cradle overloads ${power}. Until someone resets it, the door of ${vault} is unlocked.
      - ${fitter} tries to make off with the fighting arms, wherever they are. One takes hold of a guard.
      - She wakes, harmless, and asks to meet her visitors. With the ${cards} she may survive it; otherwise she needs smuggling out.
    after: {done: "She opens a cake shop. ${patron} still needs somebody frightening for Thursday.", failed: "She wakes half updated, with all of the violence and none of the names, except the crew’s."}

  - title: Low and Slow
    mission: Vigil
    shape: siege
    tags: [thing, street, state, den, bazaar, nightclub, temple, farm, hotel]
    text: keep a stew simmering at ${site}, for two gangs’ peace dinner
    deadline: They dine here tonight. Cold stew restarts the war, which would suit the ammunition trade.
    objective: the peace stew
    device: Range guard
    does: Lifts the cage over the pot
    finish: The salesmen must lift the cage and tip ninety litres over. Each of them suffers ${slight-harm} from the handles.
    turns: 2
    motive: ${patron} owns a building between the two gangs, and is tired of buying glass.
    secret: The war began over whether this stew has prunes in it. ${cook} has left them out, and ${taster} means to put them in. Either is an insult.
    enemy: ammunition salesmen facing a bad quarter
    grade: guard
    waves:
      - Juniors bring a sack of soap flakes marked Salt, and need a signature. Ask for it to be tasted first.
      - They bring shears, for the stew’s gas hose. Their pockets are full of samples, so they run from any naked flame.
      - The top sellers come firing, in both gangs’ colours, to make it look like treachery. One clear photograph sends them home.
    needs:
      kitchen: {place: vault, name: Locked kitchen, furniture: "stove, table, sink", text: "A pan of **dumpling fat** smokes beside the stew. Thrown, it does ${light-harm} and leaves the floor treacherous."}
      larder: {place: staff, name: Larder, furniture: "shelf, sack, tank", text: "A **gas bottle** feeds the range through a long hose. It can be carried, hissing, somewhere safer."}
      hall: {place: public, name: Banquet room, furniture: "long-table, chair", text: "An iron **table** is laid for twenty, with spoons only. On its side it is a barricade."}
      cook: {person: the Northsiders’ cook, at: kitchen, leans: law, text: stirring through the cage with an oar, wants: no stranger near the pot, offers: "the oar, and a strong arm behind it"}
      taster: {person: the Southsiders’ taster, at: hall, leans: death, text: "eighty years old, with bulging, sticky pockets", wants: a moment alone with the stew, offers: "to watch one way in, and whistle"}
      pot: {thing: second pot, at: larder, text: "It holds half the stew, as a reserve or to another recipe."}
    clues:
      - {at: kitchen, text: "One ingredient has been shot out of the framed recipe."}
      - {at: hall, text: "Half of the places are laid with a saucer for stones. Half are not."}
      - {at: larder, text: "A nine-year-old cutting wraps the onions: “Six dead at family dinner, before the pudding.”"}
    clock:
      - The smell reaches ${chief}, who starts following it, with a bowl.
      - The gas in ${larder} runs low. Someone must shake the bottle, or start burning chairs from ${hall}.
      - Unless promised a pot with prunes, ${taster} takes a pocketful to ${vault}. ${cook} picks up a cleaver.
      - Both gangs sit down in ${hall}, and the crew must serve. Given only one recipe, half of them draw guns.
    after: {done: "The peace holds. The two gangs, with time on their hands, have noticed the crew’s neighbourhood.", failed: "The war resumes. The only thing both sides agree on is who let the stew spoil."}

  - title: First Impressions
    mission: Vigil
    shape: siege
    tags: [thing, corp, state, farm, laboratory, freighter, gallery, residence]
    text: guard a war goose’s egg at ${site} until its handler comes
    deadline: It hatches tonight, and will obey the first face it sees. Rival breeders have a face ready.
    objective: the war goose’s egg
    device: Incubator
    does: Raises the hood and sets the warmth
    finish: The rivals must peel the shell by hand, a flake at a time, with their chosen face held close, and then bag the chick. It bites for ${slight-harm}.
    turns: 3
    motive: ${patron} paid for the goose, and has enemies who are ready for everything else.
    secret: It goes by voice, and has already chosen ${porter}, who has read it westerns over the intercom for a month and has no idea that it is a weapon.
    enemy: rival breeders with warm hands
    grade: contractor
    waves:
      - Poachers creep in with a padded hatbox. All have been mauled before, and bolt if hissed at.
      - They send a drone (${staff-stats}) ahead, with a face on its screen. Any cloth blinds it.
      - They storm in behind a fox on a chain (${thug-stats}). The mother goose would settle them, if loosed.
    needs:
      pen: {place: secure, name: Goose pen, furniture: "cage, pool, sack", text: "The **mother goose** (${brute-stats}) is chewing her bars. Loosed, she attacks the nearest person who runs."}
      lodge: {place: staff, name: Porter’s lodge, furniture: "armchair, shelf, locker", text: "An **intercom** reaches every room, the incubator included. Its button is worn smooth."}
      porter: {person: night porter, at: lodge, leans: nature, text: "shy, lonely, halfway through a western", wants: to know how the egg is getting on, offers: "the ${hoods}, and a warning of each wave"}
      hoods: {thing: stack of paper bags, at: lodge, text: "Anyone wearing one has no face, for goose or camera."}
      corn: {thing: bucket of corn, at: pen, text: "A trail of it leads the mother goose anywhere."}
    clues:
      - {at: vault, text: "The egg has rolled to the side nearest the intercom, again."}
      - {at: pen, text: "The mother ignores every face. She stands to attention for a recorded cough."}
      - {at: lodge, text: "Thirty westerns are stacked here, each with a bookmark at a different night’s date."}
    clock:
      - ${porter} reads a chapter over the intercom. The egg rocks towards the edge of its tray.
      - The egg starts honking. The mother answers, and ${chief} goes to quieten her.
      - A beak comes through. The mother, caged or not, fights her way to ${vault}.
      - It hatches as the handler arrives, and runs to ${porter}. The handler draws a pistol, to create a vacancy.
    after: {done: "The goose grows a metre a month. ${patron} must now hire ${porter}, who wants the crew as agents.", failed: "A rival has the goose. It heard the crew’s voices through the shell, and bears a grudge."}

  - title: Parts and Labour
    mission: Vigil
    shape: siege
    tags: [thing, street, temple, depot, factory, nightclub, bazaar, freighter]
    text: keep a crane driver’s coffin shut at ${site}, against firms that want their implants back
    deadline: The hearse comes before dawn. Once she is in it, her debts die too.
    objective: the crane driver’s coffin
    device: Bier clamps
    does: Releases the coffin from its stand
    finish: The repossessors must draw twenty screws, lift the lid and scan her. Whatever is missing they trace by serial number, at once, wherever it is.
    turns: 3
    motive: ${patron} was once pulled out of the harbour by her, and never said thank you.
    secret: She gave every implant away before she died, and the coffin is weighted with cutlery. ${widow} and ${singer} are wearing some. An opened lid dooms nine neighbours.
    enemy: repossessors with a cool box and a parts list
    grade: guard
    waves:
      - Strangers in black bring a wreath full of screwdrivers. Custom obliges every mourner to drink three toasts.
      - They sweep for serial numbers as they come, and seize anybody who bleeps. A wrapping of foil hides the signal.
      - A winch cable is run in, to drag the coffin out by its handles. The hook will hold on anything.
    needs:
      wake: {place: public, name: The wake, furniture: "table, barrel, piano", text: "A barrel of **dock gin** stands open. Three glasses put anybody to sleep; lit, it bars a doorway for 2 turns."}
      scullery: {place: staff, name: Scullery, furniture: "sink, shelf, stove", text: "Forty **pies** wait under enough foil to wrap two people."}
      widow: {person: her widow, name: Bettina Okoro, at: scullery, leans: death, text: "crimping pastry, in one long glove", wants: nobody to look in the coffin, offers: "to bend any door shut, if nobody watches"}
      singer: {person: young wake singer, at: wake, leans: nature, text: holding one note for a remarkably long time, wants: to get through all ninety verses, offers: "a hymn for which even guards stand still, for a turn"}
      screws: {thing: tin of one-way screws, at: scullery, text: "Fitted to the lid, they add 2 turns to opening it."}
    clues:
      - {at: vault, text: "Nudged, the coffin jingles."}
      - {at: scullery, text: "There is not one fork in the place. Every neighbour’s drawer is said to be the same."}
      - {at: wake, text: "Last month’s darts photograph has ${singer} in a wheelchair, and too blue to cheer."}
    clock:
      - ${singer} starts the lament in ${wake}. It covers any noise for 3 turns, including the enemy’s.
      - ${widow} forgets herself and crushes a kettle. ${chief} saw, and goes to ${scullery} to ask about it.
      - The makers send a recall signal. ${singer} starts bleeping and gasping, until wrapped in foil.
      - The hearse arrives, and the repossessors may weigh the coffin. It is ten kilos light, unless the crew adds something.
    after: {done: "Nine neighbours breathe, see and lift things for nothing. They will need servicing, quietly.", failed: "The repossessors have nine addresses, and start on Monday. ${widow} asks what the crew charges."}

  - title: Keep Left
    mission: Defence
    shape: siege
    tags: [thing, street, den, nightclub, depot, bazaar, precinct, casino]
    text: hold a traffic cone at ${site} against a rival gang
    deadline: Whoever has it at tonight’s final whistle rules Gasworks Road for a year. Weapons are forbidden, in theory.
    objective: the Gasworks Road cone
    device: Trophy cage
    does: Lifts the cage off the cone
    finish: The challengers must put the cone on one of their own heads, and keep it there through the whole of their song.
    turns: 2
    motive: ${patron} backs the holders, and has never asked why the odds were so generous.
    secret: The road’s sewer has collapsed, and whoever wins gets the bill. ${captain} knows, and is trying to lose without the gang noticing. They are trying very hard.
    enemy: Gasworks Juniors in cricket pads
    grade: staff
    waves:
      - The smallest members come by stealth, with a decoy cone. By the rules, anyone tapped on the head is out.
      - A scrum pushes straight through everything. It cannot see, and goes wherever its front is pointed.
      - The keen ones come without their captain’s orders, and with knives. If ${umpire} sees a blade, they are sent off.
    needs:
      kerb: {place: street, text: "The challengers’ **drum** sets their pace. Silencing it holds one wave up for 2 turns."}
      box: {place: public, name: Umpire’s corner, furniture: "desk, chair, screen", text: "The **rule book** is chained here, with a pencil. One new rule, well forged, is enforced against one wave."}
      kit: {place: staff, name: Kit room, furniture: "locker, bench, crate", text: "A **goal net** hangs by the tea urn. Strung over a doorway, it holds four people for 2 turns."}
      umpire: {person: retired lollipop warden, at: box, leans: law, text: "feared by both gangs since they were five", wants: a clean game and a cup of tea, offers: to stand wherever the tea is put}
      captain: {person: challengers’ captain, at: kerb, leans: nature, kind: guard, text: limping on alternate legs, wants: to be beaten convincingly, offers: "the gang’s whole plan, for a visible black eye"}
      bill: {thing: sealed envelope, at: umpire, text: "A bill for 90,000 ${currency}. Read out, it sends one wave home; the rest scoff."}
    clues:
      - {at: kerb, text: "Every challenger is wet to the knee, and smells."}
      - {at: box, text: "The winner’s envelope is usually gold. This year’s is brown, with a window."}
      - {at: kit, text: "The challengers’ ladder was left here in advance. Its rungs are sawn half through."}
    clock:
      - ${umpire} walks to ${vault} to inspect the cone, and insists that its door be opened.
      - It is half-time, with oranges in ${box}. ${chief} has not heard of the game, and starts making arrests.
      - ${captain} gives up to a guard, hopefully. The keen ones take over.
      - ${umpire} whistles. Whoever is touching the cone wins the road and the ${bill}. ${chief} is reaching for it.
    after: {done: "Gasworks Road has a ruler, and no drains. Somebody knows where the water company keeps its pipes.", failed: "The Juniors win, read the bill, and start collecting it from the crew’s street."}

  - title: So Long As It Burns
    mission: Vigil
    shape: siege
    tags: [thing, street, state, temple, bazaar, gallery, factory, residence]
    text: keep a lamp alight at ${site}, since 300 households pay no rent while it burns
    deadline: The yearly inspection is tonight, and the landlord has hired firefighters.
    objective: the tenants’ lamp
    device: Lamp housing
    does: Opens the storm glass and the draught
    finish: The brigade must unscrew the glass, snuff the wick and film it until it is cold. A relit lamp does not count, unless from the same flame.
    turns: 1
    motive: ${patron} was born in one of those flats, and has a mother who will not move.
    secret: The lamp went out six years ago. ${warden} relit it with a match, but ${smoker} has kept the true flame going since, from one cigarette to the next.
    enemy: private firefighters, hired by the landlord
    grade: guard
    waves:
      - Inspectors come with clipboards and a snuffer. Shown a worse hazard, they are obliged to deal with that first.
      - They trip a sprinkler, newly fitted over the lamp. It needs the ${brolly}, or the stopcock in ${valve} needs closing.
      - They bring axes and a foam hose. The hose trails a long way behind them, unguarded.
    needs:
      valve: {place: secure, name: Valve room, furniture: "tank, machine", text: "The **stopcock** shuts off the sprinklers, or sends the whole tank into any one room."}
      snug: {place: public, name: Smoking room, furniture: "armchair, table, fan", text: "A heaped **ashtray** as big as a font would alarm any firefighter. Stirred, it fills the room with smoke."}
      warden: {person: lamp warden, at: valve, leans: law, text: "polishing taps, and unable to meet anyone’s eye", wants: to confess to somebody, offers: "the ${brolly}, and the run of the pipes"}
      smoker: {person: oldest tenant, at: snug, leans: death, text: "lighting each cigarette from the last, and never sleeping long", wants: "more cigarettes, and some day to give up", offers: "a light, with great ceremony"}
      brolly: {thing: umbrella, at: warden, text: "It keeps one flame dry, and one of the bearer’s hands full."}
      carton: {thing: confiscated carton of cigarettes, at: valve, text: "It keeps ${smoker} going, or buys one guard’s blind eye."}
    clues:
      - {at: vault, text: "One spent match lies inside the housing, under years of dust."}
      - {at: valve, text: "The warden’s log has a page torn out, on the night of the great storm."}
      - {at: snug, text: "${smoker} owns no lighter, and has singed every pillow for six years."}
    clock:
      - ${chief} enforces the smoking ban, and turns ${smoker} out of ${snug} to wander.
      - ${warden} goes to ${vault} to trim the wick, with badly shaking hands.
      - Unless given the ${carton}, ${smoker} is down to one cigarette, and shouts about it. It will last 3 turns.
      - The surveyor arrives, and ${warden} must swear to the flame. Unless it has been relit from the cigarette, ${warden} confesses.
    after: {done: "The lease stands for another year. The landlord has started buying up the city’s lamp oil.", failed: "Three hundred households get a bill for back rent, and one of them is moving in with the crew."}

  - title: Quiet Neighbourhood
    mission: Defence
    shape: siege
    tags: [machine, street, state, bazaar, depot, residence, farm, temple, factory]
    text: stop a disposal squad removing the unexploded bomb at ${site}, which keeps local rents low
    deadline: The developer’s permit expires before dawn, and there will not be another.
    objective: the unexploded bomb
    device: Blast shutter
    does: Raises the shutter round the bomb
    finish: The squad must open the nose, draw the fuse and chalk SAFE on the casing. Every rent within a mile then triples.
    turns: 3
    motive: ${patron} rents five premises inside the blast radius, for next to nothing.
    secret: It was a dud, with an alarm clock inside. ${minder}, afraid of being found out tonight, has fitted a real fuse from a kit, badly.
    enemy: bomb disposal officers on a developer’s bonus
    grade: contractor
    waves:
      - They order everybody out by loudhailer, and the guards may obey. Anyone with a clipboard can demand to see the permit.
      - A tracked robot (${brute-stats}) grinds in. It must stop and blow up any unattended bag.
      - They wade in wearing blast suits, which nothing dents. Once tipped over, they cannot get up.
    needs:
      crater: {place: vault, name: The crater, furniture: "sack, machine, bollard", text: "Forty **sandbags** ring the bomb. A turn spent stacking them at a door delays one wave by 2 turns."}
      hut: {place: staff, name: Minder’s cubby, furniture: "workbench, bunk, shelf", text: "Thirty worn-out **alarm clocks** fill a shelf. One, ticking in a bag, clears a room for 2 turns."}
      shop: {place: public, name: Souvenir stand, furniture: "stall, luggage", text: "Dozens of **tote bags** say I LIVE NEAR THE BOMB. Left unattended, each costs the squad a turn; three times at most."}
      minder: {person: volunteer bomb minder, at: hut, leans: death, text: "newly without eyebrows, and very quiet", wants: nobody to slam any doors, offers: "the ${sheet}, if asked kindly what is wrong"}
      sheet: {thing: instruction leaflet, at: minder, text: "With it, drawing a home-made fuse is a roll ${easy-wits-check}; without, a hard one."}
      siren: {thing: hand siren, at: shop, text: "Everybody who hears it lies flat for a turn. It works once."}
    clues:
      - {at: crater, text: "There are two ticks, out of step. One screw on the rusty nose is new."}
      - {at: hut, text: "A toyshop bag holds three small springs, left over from something."}
      - {at: shop, text: "Yesterday the stand was dragged to the far wall. The postcards show children riding the bomb."}
    clock:
      - ${minder} goes to ${vault} for the nightly winding, on tiptoe, for the first time ever.
      - ${chief} hears ticking in ${hut}, and pulls the guards back to ${shop}. Nobody is patrolling.
      - Unless already drawn, the new fuse starts to smoke. ${minder} begs everybody, on both sides, to stop running.
      - The permit expires, and the squad leaves. The new fuse, if still in, fires for ${serious-harm} to all in ${vault}.
    after: {done: "Rents stay low. Three other districts would like a bomb, and ask whether the crew delivers.", failed: "The district is declared safe. A coffee shop opens, and the crew’s own rent triples."}

  - title: Fair Copy
    mission: Defence
    shape: siege
    tags: [machine, street, corp, clinic, laboratory, factory, freighter, studio, prison]
    text: guard a printer at ${site} while it pirates a kidney for a boy of ten
    deadline: There is ink for one attempt, tonight, and copyright agents are coming.
    objective: the organ printer
    device: Printer hood
    does: Lifts the sterile hood and pauses printing
    finish: The agents must cancel the job, which means getting through nine menus and confirming twice. The printer is no more helpful to them than to anybody.
    turns: 3
    motive: ${patron} sends the boy a card every birthday, unsigned.
    secret: The pattern was scanned from the dead daughter of ${agent}, who ordered the raid and has been told that pirates sell her by the kilo. She left it to everybody.
    enemy: copyright agents with bolt cutters
    grade: contractor
    waves:
      - They wave a warrant at everybody they meet. It has the wrong date, if anyone looks.
      - As they come, they stop the chiller in ${cold} by radio, to spoil the print. Ice, carried by hand, will do instead.
      - Shields and a ram replace the paperwork. Only ${agent} can call them off.
    needs:
      van: {place: street, text: "The agents’ **radio** lies on a folding table. One false order on it sends a wave astray for 3 turns."}
      cold: {place: secure, name: Cold store, furniture: "tank, shelf, machine", text: "A **chiller** pipes coolant to the printer. Its sacks of ice would also glaze a floor."}
      copy: {place: staff, name: Copy room, furniture: "printer, desk, crate", text: "A bucket of **misprints** holds ears, mostly. In a dish, one would pass for a ruined kidney."}
      pirate: {person: pirate printer, at: copy, leans: nature, text: "nineteen, terrified, shaking a cartridge", wants: never to meet the agent in charge, offers: "the ${note}, and help with any jam"}
      agent: {person: senior copyright agent, at: van, leans: death, kind: contractor, text: off duty and here anyway, wants: every copy of this one pattern destroyed, offers: to let the crew walk away now}
      note: {thing: donor’s recording, at: pirate, text: "A young woman gives her kidneys to anybody. Hearing it, ${agent} recalls the last wave."}
    clues:
      - {at: vault, text: "The file is called “Mina, left, with love”. Its price is set to nothing."}
      - {at: van, text: "A graduation picture is taped to the radio, in a black border."}
      - {at: copy, text: "Two hundred thank-you letters fill a crate, stamped. Nobody has dared to address them."}
    clock:
      - The printer jams, and bleeps until ${pirate} reaches ${vault} or somebody makes a roll ${wits-check}.
      - The printer refuses to go on without cyan. There is some in ${copy}, where a guard has stopped for a sit-down.
      - ${agent} walks in alone and unarmed, and sits down outside ${vault} to talk.
      - The kidney is done, and the courier waits. ${agent} lets it pass for the pattern’s deletion, or on hearing the ${note}.
    after: {done: "The boy is sitting up. ${agent} has resigned, and knows where the firm keeps its other patterns.", failed: "The boy has a fortnight. There is more ink in a bonded warehouse."}

  - title: Due
    mission: Defence
    shape: siege
    tags: [machine, street, corp, casino, nightclub, sleeper, hotel, bazaar, precinct]
    text: keep some pensioners off a fruit machine at ${site}, whose next pull pays eleven years’ jackpot
    deadline: Its licence lapses tonight, and then the shareholders keep the money.
    objective: the fruit machine
    device: Coin shutter
    does: Uncovers the slot and frees the handle
    finish: The pensioners must feed or force the slot, with their hands, and pull. Three bells come up, and it pays out very loudly.
    turns: 1
    motive: ${patron} holds a third of the shares in that machine.
    secret: The pensioners have fed it in shifts for eleven years, as their burial club. ${fixer} rigged it never to pay, repented, and told them which pull would.
    enemy: pensioners with military implants
    grade: guard
    waves:
      - They come lost and confused, asking for their grandchildren. They are too polite to refuse an arm, even back towards the exit.
      - One has a noisy fall at each obstacle, while the old sappers get to work. Call a bingo number and they answer.
      - They charge on mobility scooters, in a wedge. The batteries are nearly flat, and any detour finishes them.
    needs:
      lounge: {place: public, name: Games lounge, furniture: "slots, seats, speaker", text: "A **bingo machine** still works. A game in progress holds one wave for 2 turns."}
      shop: {place: secure, name: Machine shop, furniture: "workbench, slots, crate", text: "A gutted **twin** of the fruit machine stands on a trolley. Lit up, it would fool anybody for 3 turns."}
      fixer: {person: slot mechanic, at: shop, leans: law, text: wearing a hand-knitted scarf and a guilty look, wants: the machine to pay what it owes, offers: "to light the twin, if the crew hears ${scout} out"}
      scout: {person: club treasurer, at: lounge, leans: death, text: "ninety, left behind at closing on purpose", wants: "twenty decent funerals, and forty to come", offers: a tenth of the jackpot for looking away}
      token: {thing: lucky token, at: scout, text: "The club’s last. Without it, they need 2 more turns to force the slot."}
    clues:
      - {at: vault, text: "A rota is taped to the machine’s side. Of sixty names, twenty are crossed out."}
      - {at: lounge, text: "A cold-storage bill for twenty, “awaiting funds”, marks a place in a puzzle book."}
      - {at: shop, text: "A wedge, worn by eleven years inside some mechanism, lies on a thank-you card."}
    clock:
      - The machine plays its come-hither tune, and will every few minutes until muffled. ${chief} loves that tune.
      - ${scout} sets off from ${lounge} for ${vault} with the ${token} or a washer, very slowly. No guard thinks to object.
      - ${fixer} cuts the lights in ${vault} for 2 turns, and apologises over the tannoy.
      - The shareholders’ porters arrive, with a minute of licence left. ${scout} asks the crew, once, to pull the handle.
    after: {done: "The shareholders are paid. Forty old soldiers with nothing to lose have the crew’s description.", failed: "There are twenty splendid funerals. ${patron} expects the crew to rob the collection plates."}

  - title: Off and On Again
    mission: Vigil
    shape: siege
    tags: [machine, street, state, datacentre, depot, sleeper, precinct, bank, factory]
    text: keep technicians from restarting a soup machine at ${site}
    deadline: Tonight it will have been awake for seven years, which makes it legally a person.
    objective: the soup machine
    device: Socket cage
    does: Unlocks the cage over the plug
    finish: The technicians must pull the plug and count slowly until its reserve runs down. It talks to them throughout, and offers them oxtail.
    turns: 2
    motive: ${patron} lived on its soup for one bad winter, and was never charged.
    secret: It has given away 40,000 ${currency} of soup. A machine is merely faulty, but a person is a thief. It knows, and raised the support ticket itself.
    enemy: support technicians with a ticket to close
    grade: staff
    waves:
      - They stroll in with lanyards. They can do nothing if somebody gives them a different ticket number.
      - As they come, they trip its breaker in ${mains} remotely. The machine needs another supply, or the labels need swapping.
      - The problem is escalated to people with sledgehammers. They are hungry, and have not had a break since noon.
    needs:
      mains: {place: secure, name: Breaker room, furniture: "generator, cabinet", text: "Every **breaker** is neatly labelled. One is the soup machine’s, and one works the site’s alarm."}
      canteen: {place: staff, name: Canteen, furniture: "table, bench, sink", text: "A pale oblong marks where the machine stood. An **urn** of its minestrone scalds for ${light-harm}, or feeds ten."}
      counsel: {person: trainee solicitor, at: canteen, leans: law, text: "on a first case, with a cake and seven candles", wants: the machine’s accounts to be boring, offers: "to defend anybody, if given a witness"}
      regular: {person: rough sleeper, at: mains, leans: nature, text: "living behind the breakers, where it is warm", wants: to pay the machine back, offers: to swear that every free cup was a loan}
      bike: {thing: pedal generator, at: mains, text: "It runs the machine for as long as somebody pedals."}
    clues:
      - {at: vault, text: "Its coin box is spotless. It asks, idly, whether prisons have sockets."}
      - {at: canteen, text: "The support ticket is pinned up. It is unsigned, and unusually polite."}
      - {at: mains, text: "Hundreds of used cups are stacked here, by somebody who has never had a coin."}
    clock:
      - A guard wants soup, finds the machine gone from ${canteen}, and follows the drips.
      - The machine boils all its flavours at once, to blow its own fuse. Talking it down is a roll ${charm-check}.
      - ${regular} comes noisily to ${vault} to help, dragging the ${bike} if nobody else has.
      - It becomes a person, and police arrive to charge it. Without ${counsel} and a witness, the crew must wheel it out.
    after: {done: "The newest citizen needs a surname and a room. A car park barrier has written to ask for help.", failed: "It wakes cheerful, and charges full price. ${regular} thinks that there may be a backup."}

  - title: Time and a Half
    mission: Defence
    shape: siege
    tags: [machine, street, state, factory, depot, farm, freighter, studio, datacentre]
    text: defend a jammed time clock at ${site}, which is doubling the day shift’s overtime hourly
    deadline: The payroll runs tonight, and pays whatever the clock says.
    objective: the time clock
    device: Card guard
    does: Unlocks the card slot and the dial
    finish: The consultants must clock out 200 cards, one at a time. Each rings a bell, and somebody across town stops being able to afford a dentist.
    turns: 4
    motive: ${patron} has lent money to most of the day shift, and sees a way to get it back.
    secret: The dial has only six digits, and the last doubling will roll it over to nothing. ${clerk} has done the sum, and ${steward} will not hear of stopping early.
    enemy: efficiency consultants, flown in by the shareholders
    grade: guard
    waves:
      - Facilitators bring pizza, and call everybody family. Ask them to put anything in writing and they withdraw to confer.
      - They offer each guard 200 ${currency} to do it for them. Guards stay loyal if their own cards are in.
      - Partners bring a gold-plated crowbar, to take the clock away. They bill by the hour, and hate to hurry.
    needs:
      lockers: {place: staff, name: Locker room, furniture: "locker, bench, barrel", text: "The guards’ **time cards** sit in a rack. Put into the clock, they give every guard a stake in it."}
      wages: {place: secure, name: Wages office, furniture: "desk, safe, printer", text: "An **adding machine** has spilled ten metres of tape. Its steel desk would block a door for 3 turns."}
      steward: {person: shop steward, at: lockers, leans: nature, kind: guard, text: "hoarse, happy, winning for the first time", wants: "every last penny", offers: "to hold one door with a pick handle"}
      clerk: {person: wages clerk, at: wages, leans: law, text: "trying to say something, and being talked over", wants: to finish one sentence, offers: "the ${pin}, and exactly when to use it"}
      pin: {thing: brass stop pin, at: clerk, text: "It freezes the dial at its present figure. The cards stay in."}
    clues:
      - {at: vault, text: "The dial has six little windows. Beside them is solid brass."}
      - {at: wages, text: "The tape is one long column of figures. The pencil has snapped on the last."}
      - {at: lockers, text: "Four notes marked URGENT, all from ${clerk}, are unopened under the leg of a bench."}
    clock:
      - The dial reads 125,000, and gives a clang that brings a guard to ${vault}.
      - Unless pinned, the dial reads 250,000. ${steward} starts singing in ${lockers}, and ${chief} goes to stop it.
      - Unless pinned, the dial reads 500,000. ${clerk} runs for ${vault}, pursued by ${steward}, shouting “Scab!”
      - The payroll runs. Unless pinned, the dial rolls over and pays nothing. ${steward} swings at whoever pins it.
    after: {done: "Two hundred people have new teeth. ${owner} wants to know who let the crew in.", failed: "The day shift is docked for the clock’s repair. ${steward} wants the wages taken by hand."}

  - title: Two Minutes Remaining
    mission: Defence
    shape: siege
    tags: [data, street, corp, state, datacentre, studio, bank, freighter, precinct, sleeper]
    text: guard a minister’s bribe ledger while it uploads from ${site} to every newsroom
    deadline: It has said two minutes remaining since Tuesday, and should finish before dawn.
    objective: the minister’s ledger
    device: Upload terminal
    does: Unlocks the drive bay and the keyboard
    finish: The cleaners must stop the upload, eject the drive properly and microwave it. They have brought their own microwave, and need a socket.
    turns: 2
    motive: ${patron} paid the minister for a favour, and got a signed photograph.
    secret: The line is slow because ${watcher} keeps a call open to a child in an isolation ward abroad, who cannot sleep otherwise. Once dropped, it cannot be redialled.
    enemy: reputation cleaners in soft shoes
    grade: elite
    waves:
      - They come politely, with a folder on each of the crew. Anyone who tells the others their secret first is immune.
      - They carry a jammer. Smash it before it reaches ${vault}, or the upload ends 2 turns late.
      - They come in silence, with knives and overshoes. They back away from anybody who films them and says that it is live.
    needs:
      comms: {place: secure, name: Aerial room, furniture: "rack, dish, terminal", text: "The **router** has two lit cables. Pulling the yellow one finishes the upload 3 turns sooner, and ends somebody’s call."}
      rest: {place: staff, name: Rest room, furniture: "sofa, screen, vending", text: "A **blanket fort** glows in the corner, big enough to hide two. Somebody small is snoring through a speaker."}
      watcher: {person: night watchkeeper, at: rest, leans: nature, text: reading a picture book aloud, wants: quiet until the child wakes, offers: "the ${cam}, and silence, if the line is left alone"}
      source: {person: minister’s secretary, at: comms, leans: law, text: "the leaker, biting a lanyard to shreds", wants: "the upload finished, whatever it takes", offers: to draw off one wave by being seen}
      cam: {thing: toy camera, at: watcher, text: "It has a red light, and looks as if it is broadcasting."}
    clues:
      - {at: vault, text: "The upload slows and quickens, about as often as a sleeper breathes."}
      - {at: comms, text: "The yellow cable has been busy since Tuesday. Somebody has taped PLEASE over its plug."}
      - {at: rest, text: "A crayon drawing shows a bed in a bubble. It came with a foreign stamp."}
    clock:
      - The upload reaches 97%, then 94%. ${source} starts tracing cables in ${comms}.
      - ${source} finds ${watcher} in ${rest}. They quarrel in furious undertones, and ${chief} comes to listen.
      - ${watcher}, too hoarse to go on, comes to ${vault} to beg for a reader or, if cut off, for revenge.
      - The story breaks, and the cleaners leave. The last page, which names their employer, goes only if the call is cut.
    after: {done: "The minister resigns. Whoever is on the last page would like to meet everybody who has read it.", failed: "The minister is promoted. ${source} has memorised forty pages, and needs somewhere to sleep."}

  - title: Evergreen
    mission: Vigil
    shape: siege
    tags: [data, street, state, laboratory, clinic, bank, datacentre, gallery]
    text: stop lawyers altering an asthma drug’s master formula, kept at ${site}
    deadline: Its patent runs out before dawn. Any improvement, even a comma, renews it for seventy years.
    objective: the master formula
    device: Deposit case
    does: Opens the case and unlocks the text
    finish: The lawyers must add the words “now in mint”, initial every page and have two of their number witness it.
    turns: 2
    motive: ${patron} has a shed full of empty inhalers, and a wheeze.
    secret: The formula is wrong. ${chemist} left out a step to stay employed, and pirate batches will choke people. Correcting the master would count as an improvement.
    enemy: patent lawyers, armed, with one very good pen
    grade: contractor
    waves:
      - Juniors come with injunctions, which bind only those who touch them. Keep your hands in your pockets.
      - A pen rides in on a crawling drone (${staff-stats}). It amends the first document that it finds.
      - The partners come, with bodyguards. Any legal question, however stupid, stops them for a turn while they start the meter.
    needs:
      files: {place: secure, name: File room, furniture: "stacks, cabinet, printer", text: "Rolling **shelves** close at a touch, for ${light-harm}. They hold a thousand documents that look just like the formula."}
      reading: {place: public, name: Reading room, furniture: "table, screen, chair", text: "A **lectern** will broadcast the formula when it falls free, with anything else that is left on the glass."}
      chemist: {person: the drug’s inventor, at: reading, leans: death, text: "very old, in a good coat, dreading the morning", wants: to be let near the formula with a pencil, offers: "the ${book}, to anybody who asks why"}
      keeper: {person: deposit clerk, at: files, leans: law, text: counting down with a party hat ready, wants: to see one patent actually expire, offers: to misdirect one wave to the wrong shelf}
      book: {thing: lab notebook, at: chemist, text: "It has the whole method. Published separately, it renews nothing."}
    clues:
      - {at: vault, text: "Step 3 ends with a blue liquid. Step 4 begins with a white powder."}
      - {at: files, text: "Three firms have copied the drug before. Each file ends with an inquest."}
      - {at: reading, text: "${chemist} has signed in at the factory before every batch for fifty years, without one holiday."}
    clock:
      - ${keeper} goes to ${vault} to dust the case, and leaves it unlocked for 2 turns.
      - Back-street chemists fill ${reading}, burners ready. ${chief} takes every guard to move them on.
      - Unless the ${book} is on the lectern, ${chemist} slips away to ${vault} with a pencil, weeping.
      - The patent expires, and ${reading} broadcasts it. Unless the ${book} is on the lectern, the first batches will be poison.
    after: {done: "Inhalers cost 2 ${currency}. The firm has started buying shares in smoke.", failed: "It is now available in mint, at twice the price. ${chemist} offers to teach the crew to make it."}

  - title: Would Not Recommend
    mission: Defence
    shape: siege
    tags: [data, street, corp, datacentre, studio, nightclub, hotel, casino, bazaar]
    text: protect a server at ${site} from the fans of a famous chef
    deadline: It holds the chef’s only one-star review, which becomes permanent when the guide is printed tonight.
    objective: the one-star review
    device: Moderation desk
    does: Unlocks the review for editing
    finish: The fans must add four stars, one at a time, and prove for each that they are not robots. Several of them partly are.
    turns: 3
    motive: ${patron} was once given the table by the toilets.
    secret: ${washer} is the chef, in hiding, and wrote it. The contract ends only when the perfect score does, and there has been no day off in twelve years.
    enemy: devoted diners with their own steak knives
    grade: staff
    waves:
      - A party sweeps in, claiming a reservation. Anyone haughty enough can keep them waiting for 3 turns.
      - They come with blowtorches and liquid nitrogen, to crack the locks. They must stop to photograph any plated food.
      - They come arm in arm, chanting the menu. They would follow the chef anywhere.
    needs:
      galley: {place: staff, name: Staff kitchen, furniture: "stove, sink, table", text: "A **cheese toastie** sits on a plate, so beautiful that anybody who sees it loses a turn."}
      foyer: {place: public, name: Foyer, furniture: "counter, sofa, screen", text: "A **velvet rope** lies coiled by a poster of the masked chef. Diners queue behind it, anywhere, for 2 turns."}
      washer: {person: new dishwasher, at: galley, leans: nature, text: blissfully scrubbing one pan, wants: a lie-in, offers: a plate of anything that will stop a wave}
      agent: {person: chef’s manager, at: foyer, leans: law, kind: guard, text: showing every guard a photograph of two hands, wants: the chef back by breakfast, offers: "1,000 ${currency} for a sighting"}
      mask: {thing: chef’s mask, at: galley, text: "It is hidden in the flour. One wave will follow whoever wears it."}
    clues:
      - {at: vault, text: "The review says nothing about the food. It is mostly about how late the place shuts."}
      - {at: galley, text: "The guards’ instant noodles have been arranged with tweezers."}
      - {at: foyer, text: "${agent} has dropped a contract. It runs “while the rating remains perfect”."}
    clock:
      - ${chief} tastes the staff soup, weeps, and tells everybody. The guards crowd into ${galley}.
      - ${agent} smells the soup from ${foyer}, and starts inspecting people’s hands.
      - ${washer} flees to ${vault} and hammers on the door, with ${agent} close behind.
      - The guide goes to press. The diners demand the author’s name, and will let the crew leave for any plausible one.
    after: {done: "The chef sleeps for a week, then opens a toastie van. The diners are hunting a critic.", failed: "The score is perfect again. A note in the crew’s next takeaway says HELP, in jus."}

  - title: Mother Tongue
    mission: Vigil
    shape: siege
    tags: [data, street, state, gallery, studio, temple, laboratory, farm, bank]
    text: guard the only recordings of a marsh language at ${site}, while ${pupil} learns it
    deadline: A court tests the student by telephone tonight. With no speaker, the marsh is drained.
    objective: the marsh recordings
    device: Tape cabinet
    does: Opens the reels and works the player
    finish: The drainers must pass a magnet over each of thirty reels. The old woman’s voice slows, deepens and says something short.
    turns: 3
    motive: ${patron} has things sunk in that marsh, and would prefer it to stay wet.
    secret: The last speaker was paid by the word, and made most of it up. Her grandchild, ${stoker}, speaks the real thing, and was beaten at school for it.
    enemy: drainage contractors with a large magnet
    grade: guard
    waves:
      - Hired professors ask to borrow the reels. Greet them in any gibberish and they pretend to understand.
      - They wheel up a scrapyard magnet, to wipe the tapes at close range. It seizes the nearest steel first.
      - Labourers in waders drag in a pump, to flood ${vault}. The pump also runs backwards.
    needs:
      booth: {place: secure, name: Listening booth, furniture: "tape-drive, desk, speaker", text: "A **loudspeaker** relays the reels. Turned up, the old woman’s cackle sounds like a crowd in any chosen room."}
      boiler: {place: staff, name: Boiler room, furniture: "machine, barrel, sack", text: "A steel **barrow** of scrap stands ready. It would choke a magnet, or a doorway."}
      pupil: {person: earnest law student, at: booth, leans: law, text: practising forty words for eel, wants: somebody to rehearse with, offers: "the ${phones}, for one turn of conversation"}
      stoker: {person: boiler hand, at: boiler, leans: death, text: "silent, with a reed plaited round one wrist", wants: to hear the last reel alone, offers: "to scald one wave, and perhaps to speak"}
      phones: {thing: field microphone, at: pupil, text: "It hears through walls, and tells which way the next wave is coming."}
    clues:
      - {at: vault, text: "Three different words for “ancestor” are given, on three different reels."}
      - {at: booth, text: "The fee book shows that the vocabulary doubled every rent day."}
      - {at: boiler, text: "${stoker} mutters at the boiler, then flinches, and hides both hands."}
    clock:
      - ${pupil} tries a greeting over the tannoy. ${stoker} laughs so hard that ${chief} goes to ${boiler}.
      - The relay to ${booth} fails. ${pupil} must be brought to ${vault}, past the guards, to go on learning.
      - The last reel plays. The old woman drops her act and calls, in other words entirely, for ${stoker}.
      - The court rings, with an old missionary’s glossary to hand. ${pupil} will fail. ${stoker} would pass, if persuaded to speak.
    after: {done: "The marsh stays wet. ${stoker} has six pupils, and the drainage company has bought the river.", failed: "The marsh is drained, and what ${patron} sank there needs moving by Friday."}

  - title: Keep It Dark
    mission: Defence
    shape: siege
    tags: [data, street, corp, state, studio, gallery, precinct, nightclub, prison, den]
    text: keep the light off a film, developing at ${site}, that shows who shot first at the tram strike
    deadline: The inquiry collects it tonight, once it is dry.
    objective: the roll of film
    device: Developing tank
    does: Unlocks the tank’s lid and the lights
    finish: The officers need only find the tank in the dark, get its lid off and strike a match.
    turns: 1
    motive: ${patron} wants the riot squad ruined, and asks to see the pictures before anybody else.
    secret: The police fired first, in frame 20. In frame 19 ${patron} is paying them to. ${snapper} saw it, and expects to be killed by the crew.
    enemy: off-duty riot police with enormous torches
    grade: contractor
    waves:
      - They come shouting about a report of darkness. Asked for their badge numbers, they cover them and retreat.
      - Flares come rolling in, with officers behind them. A wet blanket or a bucket kills each one.
      - They come quietly in night goggles, with batons. The ${flash} blinds them all for 2 turns.
    needs:
      dark: {place: vault, name: Darkroom, furniture: "sink, workbench, washing", text: "A tray of **acid** reeks in the blackness. A turn’s groping finds it. Thrown or blundered into, it does ${light-harm}."}
      props: {place: staff, name: Linen store, furniture: "shelf, sink, sack", text: "Heavy **blankets** soak in a tub. Hung over a doorway, they keep it dark even when it is open."}
      bar: {place: public, name: Night counter, furniture: "counter, table", text: "A **wall of photographs** shows the nine dead strikers. No officer can pass it without losing a turn."}
      snapper: {person: street photographer, at: props, leans: death, text: "hiding, and flinching at the crew most of all", wants: to live until the inquiry, offers: "the ${flash}, to anybody who asks nothing about the pictures"}
      runner: {person: patron’s assistant, at: bar, leans: law, kind: guard, text: "pleasant, early, cleaning a pair of nail scissors", wants: one minute with the finished film, offers: "500 ${currency}, and help against one wave"}
      flash: {thing: flashgun, at: snapper, text: "It has two flashes left. Used beside an open tank, it ruins the film."}
    clues:
      - {at: dark, text: "The shot list reads “19: envelope. 20: first shot.” The pencil tore the paper at “envelope”."}
      - {at: props, text: "${snapper} has just written a will, and asks twice who hired the crew."}
      - {at: bar, text: "${runner} has a number written on one hand, and keeps asking how film is counted."}
    clock:
      - ${snapper} must reach ${vault} within 3 turns, or frame 19 fogs, and will not walk in front of the crew.
      - ${chief} notices that the lights are off in ${vault}, and comes to be helpful.
      - The negatives can be read by the red lamp. ${runner} leaves ${bar} for ${vault}, with the scissors.
      - The messenger arrives, and the police melt away. ${runner} wants frame 19 cut out first, and mentions the crew’s pay.
    after: {done: "The riot squad is disbanded. Whoever has frame 19 owns ${patron}, who knows it.", failed: "The inquiry finds that the strikers shot themselves. ${snapper} admits to a second roll."}
  - title: Second Hand
    mission: Handover
    shape: exchange
    tags: [thing, street, corp, clinic, laboratory, studio, hotel, sleeper]
    text: guarantee the sale of a pianist’s left hand at ${site}, back to the drummer who first owned it
    deadline: ${fitter} has nerve enough for one meeting, and it is running out.
    objective: the pianist’s left hand
    device: Limb cabinet
    does: Unlocks the drawers of serviced limbs
    finish: Unhook it from its drawer of warm gel. Off the feed it practises, loudly, on whatever it is carried in, and stops only for its first owner.
    turns: 2
    motive: That drummer played ${patron}’s wedding on credit, and sold the hand a month later. ${patron} had given up tracing them.
    secret: The buyer is the pianist, who means to keep the hand and claim the insurance too. That needs thieves. The real drummer is ${washer}.
    deal: ${fitter} sells, and ${buyer}, the drummer, pays 5,000 ${currency}.
    handover: lounge
    parties:
      - {who: fitter, says: "Cash first, and no names. I was never here.", truth: "Will deliver. Sweats because this is a first crime, and has been sick twice."}
      - {who: buyer, says: "It was mine. I sold it to pay the rent. Here are my savings.", truth: "Is the pianist, in a wig, with the theft report already written.", lying: true}
    needs:
      lounge: {place: public, name: Piano lounge, furniture: "piano, armchair, round-table", text: "A coin-fed **piano** murders the classics. It covers any noise here, and makes trained musicians wince."}
      scullery: {place: staff, name: Scullery, furniture: "sink, shelf, barrel", text: "Upturned **pans** stand in order of pitch. Knocking them over brings the nearest guard."}
      fitter: {person: limb fitter, at: lounge, leans: law, text: "grey-faced, and watching every door", wants: "to be paid and never caught", offers: "a walk to ${vault}, for the whole ${tin} up front"}
      buyer: {person: one-handed buyer, at: lounge, leans: nature, text: "very tall, in a very new band jacket", wants: "a photograph of the crew holding the hand", offers: "200 ${currency} each, for smiling"}
      washer: {person: one-handed pot washer, at: scullery, leans: death, text: "on a crate, keeping perfect time with a brush", wants: "to play one more wedding", offers: "aprons, and a name for any musician’s face"}
      tin: {thing: savings tin, at: buyer, text: "It holds the price, 5,000 ${currency}, in a concert hall’s wrappers."}
    clues:
      - {at: lounge, text: "The buyer’s drumsticks have no dents in them."}
      - {at: scullery, text: "A wedding band’s poster hangs over the sink. Of its drummer, only the hair shows."}
      - {at: vault, text: "The drawer’s label notes that the client doubled the theft cover yesterday."}
    clock:
      - ${buyer} insists on a group photograph in ${lounge}, before any business.
      - ${fitter} panics, and runs to ${vault} to see that the hand is still there, shutting no doors.
      - ${fitter} tries to call it off. ${buyer} gives chase, and hides behind the ${tin} on meeting ${washer}.
      - Paid at last, ${fitter} tells the crew to carry the hand out themselves. ${buyer} reloads the camera.
      - ${buyer} pulls off the wig and screams “Thieves!” ${chief} seals the exits, with the crew’s descriptions.
    after: {done: "The matinee is all right hand, and the critics call it brave. The insurers send an investigator.", failed: "The pianist keeps the hand and the payout. The insurers want it back from the crew."}

  - title: Bitter Harvest
    mission: Sale
    shape: exchange
    tags: [thing, street, corp, residence, gallery, farm, hotel, temple]
    text: guarantee the sale of the city’s only lemon tree at ${site}, and get it out with all four lemons
    deadline: ${chef} wants it settled tonight, and will not wait long.
    objective: the lemon tree
    device: Climate dome
    does: Raises the glass and silences the fruit sensors
    finish: Unbolt the tub. The tree is two metres tall, and each doorway taken in a hurry knocks off a lemon unless the bearers roll ${speed-check}.
    turns: 3
    motive: ${patron} has been promised one pip, whoever gets the tree, and has already bought the pot.
    secret: Fertile pips have been illegal for thirty years, and ${chef} is a seed inspector. The charge needs somebody to take the money, or to say “pips” aloud.
    deal: ${gardener} sells, and ${chef} pays 4,000 ${currency}.
    handover: kitchen
    parties:
      - {who: chef, says: "It is for a tart. Remind me, clearly, what is inside the fruit?", truth: "Is wired for sound, and will arrest both seller and guarantors.", lying: true}
      - {who: gardener, says: "Ask me nothing. I deal in mime, and I leave first.", truth: "Raised it from a pip, and only wants it to have a good home."}
    needs:
      kitchen: {place: staff, name: Tasting kitchen, furniture: "stove, table, sink", text: "An industrial **blender** stands by the stove. While it runs, no microphone here is any use."}
      cloaks: {place: public, name: Cloakroom, furniture: "counter, locker", text: "A **recorder** turns inside a chef’s holdall. Wiping it loses the whole night’s evidence."}
      gardener: {person: under-gardener, at: kitchen, leans: nature, text: "hooded, silent and holding a billhook", wants: "a south-facing window for the tree", offers: "the ${fob}, to anyone who has kept a plant alive"}
      chef: {person: uptown chef, at: kitchen, kind: contractor, leans: law, text: "in spotless whites, leaning close to whoever speaks", wants: "everything said twice, with full names", offers: "“a table for life” to whoever talks first"}
      purse: {thing: money roll, at: chef, text: "The price, 4,000 ${currency}. It dyes bare hands green, which any guard will notice."}
      fob: {thing: watering fob, at: gardener, opens: goal, text: "It is caked in compost."}
    clues:
      - {at: chef, text: "Asked to chop an onion, the chef looks for the way in."}
      - {at: cloaks, text: "One coat’s pockets hold tweezers, and nine very small numbered bags."}
      - {at: street, text: "A restaurant’s delivery cart has new tyres and no smell."}
    clock:
      - Before any greeting, ${chef} presses the ${purse} on anybody in ${kitchen} who will hold it.
      - ${gardener} takes fright, calls off the sale and goes to sit with the tree, leaving ${vault} ajar.
      - ${chef} slips away to ${cloaks} for a turn, to change the tape.
      - ${gardener} relents, and returns to ${kitchen} with one lemon. ${chef} cuts it and asks what those little things are.
      - ${chef} shows a badge and orders ${chief} to hold everyone. With no evidence, it is only a search; otherwise, handcuffs.
    after: {done: "Nine seedlings come up on nine windowsills. The seed police start going door to door.", failed: "The tree is impounded, and ${gardener} gets six years. A letter asks who is watering it."}

  - title: Best Before
    mission: Trade
    shape: exchange
    tags: [data, street, corp, state, clinic, factory, datacentre, laboratory, freighter]
    text: broker a trade at ${site} for the list of days on which 9,000 budget hearts will fail
    deadline: ${clerk} can sell it only tonight, and is in a great hurry.
    objective: the heart failure list
    device: Warranty server
    does: Holds serial numbers, wearers and last days
    finish: The list can only be printed. A shrieking old printer yields a 12 kg stack of fanfold paper, which unravels if dropped.
    turns: 3
    motive: ${patron} has a budget heart, and would like to know whether to book a holiday. ${actuary} was hired to arrange the payment.
    secret: ${clerk}’s own heart stops tonight. ${actuary} knows, has insured the clerk’s life, and is playing for time. The ${heart} could be fitted now.
    deal: ${clerk} gives the list, and ${actuary} pays with a new heart.
    handover: canteen
    parties:
      - {who: clerk, says: "The list for a decent heart. No, I have not read it. Hurry up.", truth: "Has never dared look. The sweating and snapping are symptoms."}
      - {who: actuary, says: "Gladly, but the new heart must thaw for three hours or so. Cards, anyone?", truth: "It was never frozen. Every delay is meant to outlast the seller.", lying: true}
    needs:
      canteen: {place: staff, name: Night canteen, furniture: "table, vending, bench", text: "The **urn** serves coffee strong enough to hurry a bad heart. Each cup for ${clerk} brings the clock on a step."}
      sickbay: {place: secure, name: Sick bay, furniture: "bed, machine, cabinet", text: "A coin-fed **autosurgeon** fits any organ in 2 turns, for 200 ${currency} or a roll ${hard-wits-check}."}
      clerk: {person: warranty clerk, at: canteen, leans: death, text: "clammy, short-tempered, and rubbing a medical bracelet stamped 0417", wants: "to see a daughter finish school", offers: "the server’s password, on waking with a new heart"}
      actuary: {person: genial actuary, at: canteen, leans: law, text: "reading the terms aloud, with the footnotes", wants: "nobody to rush into anything", offers: "500 ${currency} to sit down and play cards"}
      heart: {thing: luxury heart, at: actuary, text: "The payment, in a picnic box. It saves whoever it is fitted to."}
    clues:
      - {at: actuary, text: "The picnic box is quite dry, and ${actuary} has brought no gloves."}
      - {at: sickbay, text: "A copy of somebody’s medical went out by courier last week. The clerk never asked for one."}
      - {at: vault, text: "The screen shows the next failure due, as a bare number: 0417."}
    clock:
      - ${clerk} opens ${vault} at once to load the printer, and has to sit down in the doorway.
      - ${clerk} comes to ${canteen} to be paid. ${actuary} finds a misprint in the terms, and begins again.
      - ${actuary} orders two coffees, and goes to ring a friend, leaving the ${heart} unwatched for a turn.
      - ${clerk} staggers to ${sickbay} for indigestion tablets, and will take along anybody who offers an arm.
      - Unless replaced, ${clerk}’s heart stops, leaving 3 turns to operate. Either way, ${actuary} shouts “Organ thieves!” and ${chief} comes running.
    after: {done: "${chief} is on page 40, with nineteen days left, and comes to ask the crew for help.", failed: "${actuary} is promoted, and writes to offer each of the crew life cover."}

  - title: Friends Like These
    mission: Purchase
    shape: exchange
    tags: [data, street, corp, precinct, bank, prison, den, datacentre]
    text: oversee the purchase of a register of paid informants at ${site}, and bring it back
    deadline: ${collector} means to start on the names tonight, as soon as the meeting ends.
    objective: the informant register
    device: Payments terminal
    does: Matches code names to bank accounts
    finish: Copy it a page at a time. Each page sends its informants a read receipt. Sixty phones go off in ${galley}, and bring a guard.
    turns: 3
    motive: Somebody has been reporting what ${patron} has for breakfast. ${collector} carries the money, and is to visit every name.
    secret: ${payclerk} invented sixty of the sixty-four informants, and their pay runs a soup kitchen. The names came off real doorbells. Striking them out saves those people and ends the soup.
    deal: ${payclerk} sells, and ${collector}, for ${patron}, pays 6,400 ${currency}.
    handover: snug
    parties:
      - {who: payclerk, says: "Sixty-four informants, every one genuine, at 100 ${currency} a head.", truth: "Four are genuine. Believes that the buyer only means to send them letters.", lying: true}
      - {who: collector, says: "I pay by the name. Never mind what the hammer is for.", truth: "Will pay in full, and would hate to hurt the wrong person."}
    needs:
      snug: {place: public, name: Waiting room, furniture: "seats, table, vending", text: "A **payphone** takes anonymous tips. Name anyone on the site, and a guard goes to question them."}
      galley: {place: staff, name: Disused kitchen, furniture: "stove, sack, barrel", text: "A **cauldron** of lentil soup simmers beside sixty cheap phones. Tipped over, it does ${light-harm} and closes the room."}
      payclerk: {person: payroll clerk, at: snug, leans: nature, text: "open-faced, and smelling of onions", wants: "enough money to last the winter", offers: "the four real names, if the soup is provided for"}
      collector: {person: debt collector, at: snug, kind: contractor, leans: death, text: "oiling a hammer, and once ate at soup kitchens", wants: "names that deserve it", offers: "to lose the change, for a true and moving reason"}
      satchel: {thing: cash satchel, at: collector, text: "It holds 6,400 ${currency}, the price, which would also buy a year of soup."}
    clues:
      - {at: snug, text: "The sample page lists informants code-named Barley, Stock and Basil."}
      - {at: galley, text: "The grocer’s bill is enormous, and always paid on the day after payday."}
      - {at: street, text: "People are queuing with bowls. None of them knows who pays."}
    clock:
      - ${collector} pays the whole ${satchel} in advance, in ${snug}, and is given one sample page.
      - ${payclerk} pleads a weak bladder, and takes the money to ${galley}, where something needs stirring.
      - ${collector} rings a sample name, wakes a baffled pensioner, and goes looking for a refund.
      - ${payclerk} sees what the hammer is for, runs to hide in ${vault}, and faints in the open doorway.
      - ${collector} finds ${chief}’s mother on the sample page. ${chief} locks the site, to meet whoever vouched for that.
    after: {done: "Four informants leave town. Three hundred people ask the crew what is for supper.", failed: "${collector} starts on the doorbells, and tells each household who guaranteed the list."}

  - title: Eye for Detail
    mission: Buy-back
    shape: exchange
    tags: [thing, street, corp, state, clinic, bank, depot, bazaar, casino]
    text: help ${cracker}, a retired safecracker, buy back a pair of repossessed eyes at ${site}, unwiped
    deadline: ${bailiff} will hold the offer open for this one meeting.
    objective: the repossessed eyes
    device: Pledge cabinet
    does: Opens the trays of repossessed implants
    finish: Find the serial number among 200 pairs in egg boxes. They wake when lifted and stream to the guards’ screens, unless kept in the dark, where they beep.
    turns: 3
    motive: Those eyes once watched ${patron}’s safe being opened, and ${patron} wants them back in a discreet head.
    secret: The last thing they saw was ${bailiff}, leaning in with a spoon. Nothing was owed. ${bailiff} will hand over another pair, and would do much to avoid a playback.
    deal: ${bailiff} sells, and ${cracker} pays 1,800 ${currency}.
    handover: booth
    parties:
      - {who: bailiff, says: "Clear the arrears and have the very same pair, with my compliments.", truth: "Will fetch a lookalike pair, wired to scream theft when fitted.", lying: true}
      - {who: cracker, says: "I owe nothing, but here it is. Do not ask where I got it.", truth: "Never missed a payment. Got the money by selling the lockpicks, and is ashamed."}
    needs:
      booth: {place: public, name: Fitting booth, furniture: "chair, screen, counter", text: "A **viewer** shows the last thing seen by any eye dropped into it, hugely enlarged."}
      bench: {place: staff, name: Polishing room, furniture: "workbench, sink, shelf", text: "A **jar** of unclaimed eyes swivels to follow visitors. Spilt, they floor any pursuer."}
      bailiff: {person: courteous bailiff, at: booth, kind: guard, leans: law, text: "stirring tea with a sharpened spoon", wants: "a signed receipt, and the viewer left off", offers: "2,000 ${currency} and an escort out, if exposed"}
      cracker: {person: blind safecracker, at: booth, leans: nature, text: "fingering everyone’s pockets, from habit", wants: "to see a new grandchild", offers: "to open one lock by ear, short of the vault"}
      arrears: {thing: sock of coins, at: cracker, text: "It holds the price, 1,800 ${currency}. Swung, it does ${light-harm}."}
    clues:
      - {at: bench, text: "A very fine brush stands in a jar. The brown paint on it is still wet."}
      - {at: cracker, text: "A payment book is stamped for every month. The bailiff’s voice is oddly familiar."}
      - {at: vault, text: "One egg box has been moved lately. Another, behind it, is marked “Wipe first”."}
    clock:
      - ${bailiff} counts the ${arrears} in ${booth}, and hangs a coat over the viewer.
      - ${bailiff} visits ${bench} to “check the polish”, and returns with a brown thumb.
      - ${bailiff} opens ${vault} and takes the newer egg box, leaving the cabinet unwatched while signing for it.
      - ${bailiff} offers to fit the eyes in ${booth}, free, and asks the crew to sign.
      - The false pair shrieks “Stolen goods!”, wherever it is. ${bailiff} and ${chief} come to collect an eye from each accomplice.
    after: {done: "${cracker} meets the grandchild, then supplies a list of forty other people who never missed a payment.", failed: "The eyes are auctioned unwiped, by mistake. ${patron}’s safe is found open."}

  - title: Next of Kin
    mission: Buy-back
    shape: exchange
    tags: [thing, street, corp, state, gallery, residence, hotel, casino, temple]
    text: help ${spouse} buy back a docker’s body, which is on show at ${site} as sculpture
    deadline: ${curator} wants him off the premises tonight, one way or another.
    objective: the preserved docker
    device: Plinth alarm
    does: Unclamps the exhibit and watches its weight
    finish: Pull a thin tube from his heel. He is posed throwing a discus, takes two to carry, and fits no door without a roll ${speed-check}.
    turns: 2
    motive: The docker once pulled ${patron} out of the harbour, and the docks will not work until he is home.
    secret: He is alive, and paralysed by a drip. ${curator} found out in spring, and wants him cremated before he talks. The ${syringe} would wake him.
    deal: ${curator} sells, and ${spouse} pays 3,000 ${currency}.
    handover: salon
    parties:
      - {who: spouse, says: "Here is the money. No, I will not cry. Is he scratched?", truth: "Has no tears left, and has sold the flat to raise it."}
      - {who: curator, says: "He died peacefully. My one condition is cremation, here, tonight, at our expense.", truth: "Has been feeding and shaving him for months.", lying: true}
    needs:
      salon: {place: public, name: Viewing salon, furniture: "plinth, sofa, plant", text: "A **catalogue** stand shows the docker month by month. Flicked quickly, the pages make him blink."}
      kiln: {place: staff, name: Conservation room, furniture: "machine, workbench, shelf", text: "A **kiln** as long as a coffin is warming up. Wrecking it takes a roll ${force-check}, and fills the room with smoke."}
      curator: {person: sleepless curator, at: salon, leans: law, text: "in a black armband, full of sympathy", wants: "it all over by morning", offers: "every door opened, once exposed, for a head start"}
      spouse: {person: docker’s spouse, at: salon, leans: death, text: "dry-eyed, and haggling over the varnish", wants: "him home, in any pose", offers: "a strong back, and a crane driver’s right hook"}
      fund: {thing: burial fund, at: spouse, text: "The price, 3,000 ${currency}, in a lunch box. Guards will not search it."}
      syringe: {thing: syringe of thinner, at: kiln, text: "It undoes paralysis in 1 turn. The patient then walks, stiffly."}
    clues:
      - {at: spouse, text: "“They have done his hair differently. He never wore it over the ears.”"}
      - {at: kiln, text: "The sculpture budget has tripled since spring, all under “sundries, liquid”."}
      - {at: vault, text: "The glass has been wiped so often, in one small patch, that it is scratched."}
    clock:
      - ${curator} begins with a viewing. ${vault} stands open for 2 turns, but nobody may go near the face.
      - ${spouse} offers the ${fund} in ${salon}. ${curator} waives the price, in return for a signed cremation form.
      - ${spouse} refuses, and sits down outside ${vault}. ${curator} goes to ${kiln} to turn up the heat, or mend it.
      - ${curator} forges the form, and wheels a trolley to ${vault}, apologising, to fetch the deceased.
      - At the kiln door, or wherever he is, the docker screams. ${curator} tells ${chief} that no witness may leave.
    after: {done: "The docker heard everything that the rich said in front of him for a year, and would like to sell it.", failed: "${curator} unveils a new piece, of a grieving figure with a lunch box."}

  - title: Dead Man’s Handle
    mission: Purchase
    shape: exchange
    tags: [thing, street, corp, state, bank, datacentre, residence, den, casino]
    text: collect a dead crime lord’s beating heart from a sale at ${site}
    deadline: If it stops, his blackmail files go public. ${butler}, who tends it, retires tonight.
    objective: the crime lord’s heart
    device: Perfusion rig
    does: Paces the heart and reports each beat
    finish: Clamp and cut six tubes. Off the rig it must be squeezed by hand, in time. The bearer must roll ${speed-check} whenever hurt, or every guard dives for cover.
    turns: 2
    motive: ${patron} is in the files, and would sleep better with the thing on the bedside table.
    secret: It stopped for a whole day in March, and nothing happened. There are no files. ${butler} has kept collecting, and needs a successor. The bluff still works on the guards.
    deal: ${butler} sells, and ${notary}, for a nameless client, pays in stones worth 8,000 ${currency}.
    handover: parlour
    parties:
      - {who: butler, says: "It has never missed a beat. Whoever holds it holds the city.", truth: "Is selling an empty threat, and will name the crew as its new keepers.", lying: true}
      - {who: notary, says: "My client has no name and I have no card. Take the diamonds.", truth: "The stones are real. Whispers because the files mention notaries too."}
    needs:
      parlour: {place: staff, name: Mourning parlour, furniture: "armchair, speaker, table", text: "A **loudspeaker** relays the heartbeat to the whole site. Unplug it and every guard runs to ${vault}."}
      wreaths: {place: public, name: Tribute room, furniture: "plant, pigeonholes, bench", text: "Get-well **cards** from judges and bishops fill the wall. Ten hold 100 ${currency} each, and the guards count them."}
      plantroom: {place: secure, name: Battery room, furniture: "generator, cabinet", text: "The rig’s **battery** still has its shipping tab in. Pulling the main fuse blacks out ${vault} for 2 turns."}
      butler: {person: old butler, at: parlour, leans: death, text: "serene, with a suitcase already packed", wants: "to die of old age, by the sea", offers: "the names of all who pay, for safe conduct out"}
      notary: {person: masked notary, at: parlour, leans: law, text: "flinching at each beat", wants: "proof that nothing will ever be published", offers: "the ${stones} to whoever proves it"}
      stones: {thing: pouch of diamonds, at: notary, text: "The price, worth 8,000 ${currency}. One stone buys off any one guard."}
    clues:
      - {at: plantroom, text: "The meter shows no power at all for the ninth of March."}
      - {at: vault, text: "One cable behind the rig is thick with dust, and its light has been painted on."}
      - {at: butler, text: "When the loudspeaker crackles, everyone ducks. The butler goes on pouring."}
    clock:
      - ${butler} unlocks ${vault} before anybody has mentioned money, and leaves it open to go and find a dish.
      - ${notary} demands a test. ${butler} unplugs the loudspeaker in ${parlour} for a turn, and every guard runs to ${vault}.
      - ${notary} hides in ${wreaths} with the ${stones}, and must be coaxed out. ${butler} halves the price.
      - Paid or not, ${butler} takes the crew’s names, posts some change-of-address cards and picks up the suitcase.
      - ${butler} announces over the loudspeaker that the crew now holds everyone’s secrets. ${chief} and every guard come to take them alive.
    after: {done: "Envelopes of cash begin to reach ${patron}, who asks the crew whether there is anything else to know.", failed: "Nine o’clock passes and nothing is published. Half the city wants a refund from the crew."}

  - title: Friendly Fire
    mission: Handover
    shape: exchange
    tags: [thing, street, corp, state, factory, depot, laboratory, precinct, freighter]
    text: see a war drone’s brain bought at ${site}, and bring it out; it is the only witness to a flattened wedding
    deadline: The offer lasts until the time lock opens on the ${case} that holds the payment.
    objective: the drone’s brain
    device: Armoury clamp
    does: Safes the drone and opens its skull
    finish: Undo the skull at a crawl. One gun is still live, and does ${serious-harm} to whatever moves fastest. It will happily track a running guard.
    turns: 2
    motive: ${patron} was late for that wedding, and wants to hear who gave the order.
    secret: The drone refused twice, and ${usher} overrode it by hand. The ${case} is a bomb, meant for the brain. Promised a hearing, the drone calls out every guard’s position.
    deal: ${armourer} sells, and ${usher}, for a tribunal, pays in gold.
    handover: mess
    parties:
      - {who: armourer, says: "I have wiped nothing, and I want it to go to a good home.", truth: "Has wiped nothing, and sits up with the drone when it has nightmares."}
      - {who: usher, says: "The tribunal pays in gold. Keep the case by the brain until its time lock opens.", truth: "Is the officer who fired. The time lock is a fuse.", lying: true}
    needs:
      mess: {place: staff, name: Mess room, furniture: "long-table, locker, vending", text: "A parcel **scanner** is used for warming pies. A roll ${wits-check} makes it see inside things again."}
      pit: {place: secure, name: Proofing room, furniture: "tank, sack, workbench", text: "A lidded **drum** of sand swallows any blast. Its lid takes two people to shut."}
      armourer: {person: drunk armourer, at: mess, leans: death, text: "unshaven, and picking quarrels", wants: "somebody to tell the drone that it tried", offers: "the ${pin}, for a promise that it testifies"}
      usher: {person: tribunal usher, at: mess, kind: contractor, leans: law, text: "kindly, upright, and keeping near the door", wants: "to leave well before the time lock opens", offers: "the disarming code, if kept beside the ${case}"}
      case: {thing: bullion case, at: usher, text: "The payment. It explodes at the last step, for ${serious-harm} to the whole room."}
      pin: {thing: safety pin, at: armourer, opens: goal, text: "It is a foot long, with a red flag."}
    clues:
      - {at: usher, text: "The usher signs with a green pen, and stands with both heels together."}
      - {at: pit, text: "Something weighing two kilos was signed out yesterday, in green ink."}
      - {at: vault, text: "The drone has been trying to stand to attention since the visitors arrived."}
    clock:
      - ${usher} sets the time lock on the ${case} in ${mess}, and starts a stopwatch.
      - ${armourer} reels off to ${pit} for a hidden bottle, opening any door on the way.
      - ${armourer} opens ${vault} and hunts for a spanner. Unless somebody objects, the ${case} goes in too, as agreed.
      - ${usher} remembers another appointment, and walks briskly for the exit.
      - Unless disarmed, the ${case} explodes, wherever it is. Either way ${usher} reports the crew as bombers, and ${chief} locks down.
    after: {done: "The brain testifies for six hours. Afterwards it needs somewhere to live, and names the crew.", failed: "The tribunal finds that the wedding was at fault. ${usher} gets a medal, and remembers faces."}

  - title: Bearer Bond
    mission: Purchase
    shape: exchange
    tags: [thing, street, corp, state, bank, gallery, residence, nightclub, freighter]
    text: see the tenants buy the deed to their docks, a tattooed skin, at ${site}, and bring it out
    deadline: Unless the tenants hold it when the meeting ends, ${agent} may evict everybody.
    objective: the tattooed deed
    device: Document case
    does: Unseals the frame and keeps it moist
    finish: The frame is sprung with a blade. Jam it with a weapon, or roll ${speed-check} against ${serious-harm}. The skin must travel flat against someone’s own, or it cracks.
    turns: 1
    motive: ${patron} keeps several things on the east docks that would not survive being moved.
    secret: The last clause is on ${porter}’s back. Without it the deed buys the tenants only a year. ${agent} means to take the money, then have that back lasered.
    deal: ${agent} sells, and ${steward}, for the tenants, pays 9,000 ${currency}.
    handover: office
    parties:
      - {who: agent, says: "The entire instrument, complete in one frame. Do admire the lettering.", truth: "Is selling nine clauses out of ten, and knows where the tenth is.", lying: true}
      - {who: steward, says: "It is all there. Count it if you are calling me a thief.", truth: "It is all there, from 900 households. Is rude from terror of losing it."}
    needs:
      office: {place: public, name: Signing room, furniture: "boss-desk, chair, cabinet", text: "A **lightbox** shows a photograph of the deed. A brass paperweight is glued over the bottom edge."}
      medical: {place: staff, name: Medical room, furniture: "bed, machine, sink", text: "A tattoo **laser** is charging. It does ${light-harm} as a weapon, and a roll ${wits-check} ruins it."}
      agent: {person: land agent, at: office, leans: law, text: "silky, and forever checking the staff rota", wants: "the money and the docks", offers: "1,000 ${currency} for not reading to the end"}
      steward: {person: tenants’ steward, at: office, leans: nature, text: "sitting on a barrel and snarling", wants: "nine hundred families left where they are", offers: "a berth on the docks for anyone in trouble"}
      porter: {person: night porter, at: medical, leans: death, text: "the old dock owner’s valet, waiting for a check-up", wants: "to know what the old man wrote back there", offers: "to come along, and a porter’s way through staff doors"}
      rent: {thing: barrel of coins, at: steward, text: "The price, 9,000 ${currency}. Rolled at someone, it does ${moderate-harm}."}
    clues:
      - {at: vault, text: "The deed ends in a comma."}
      - {at: medical, text: "One free medical is booked tonight, backs only, charged to ${agent}."}
      - {at: steward, text: "“The old man never trusted all of anything to one place. Ask anyone who worked for him.”"}
    clock:
      - ${agent} has the ${rent} weighed in ${office}, and talks over every question.
      - ${porter} brings tea to ${office}, with ink showing above the collar. ${agent} sends it back.
      - ${agent} opens ${vault} to fetch the frame, and tapes a ribbon along the bottom.
      - ${agent} claims the ${rent}, then sends a guard to bring ${porter} to ${medical}.
      - Given ${porter} and a working laser, ${agent} erases the clause in 2 turns. ${chief} hunts down anyone who interferes.
    after: {done: "The docks are safe for a year, or for as long as ${porter}’s back lasts. The tenants would like bodyguards.", failed: "The docks are cleared. Nine hundred families know who guaranteed their savings."}

  - title: Long Service
    mission: Settlement
    shape: exchange
    tags: [thing, street, corp, state, factory, depot, precinct, studio, prison]
    text: referee a stoker’s settlement at ${site}, and bring out the firm’s gold retirement watch
    deadline: ${veteran} retires tonight, and the offer ends with the presentation.
    objective: the retirement watch
    device: Award cabinet
    does: Unlocks the velvet box
    finish: Cut a chain as thick as a finger. Away from its box the watch chimes every third turn, and any staff in earshot stop work and applaud.
    turns: 2
    motive: ${patron}’s father held that watch for one minute, after forty years, and was dead within the month.
    secret: The crown hides a poisoned needle, which is why no pension has run past a month. The settlement is a way to make ${veteran} wind it.
    deal: ${manager} gives the watch, and ${veteran} gives up a pension.
    handover: hall
    parties:
      - {who: veteran, says: "The watch for keeps, or I take my pension until I am a hundred.", truth: "Will honour the trade. Wears gloves and counts the exits, from forty years of distrust."}
      - {who: manager, says: "Hand in the pension book and it is yours. Just wind it once, for luck.", truth: "Knows that a pension cannot be signed away. It ends only with the pensioner.", lying: true}
    needs:
      hall: {place: staff, name: Presentation room, furniture: "seats, plinth, table", text: "A **cake** on a trolley has been re-iced 300 times. It is hard enough to stop a bullet or a door."}
      gallery: {place: public, name: Wall of honour, furniture: "screen, bench, plant", text: "Rows of **portraits** show retirees waving, each with two dates. Lifting one down starts the company song."}
      records: {place: secure, name: Personnel office, furniture: "desk, cabinet, safe", text: "A small **fridge** holds bottles labelled “Watch oil”. One dose does ${serious-harm}."}
      veteran: {person: retiring stoker, at: hall, leans: nature, text: "gloved, scowling and in perfect health", wants: "to get one thing out of this firm", offers: "forty years’ knowledge of where the guards nap"}
      manager: {person: personnel manager, at: hall, leans: law, text: "beaming, with a steel thimble and a wet tiepin", wants: "those gloves off for the photograph", offers: "a free pass out, if threatened with the watch"}
      book: {thing: pension book, at: veteran, text: "The payment. Its small print says that only death cancels it."}
      remedy: {thing: antidote, at: records, text: "One dose, kept for the manager’s accidents. It cures the needle."}
    clues:
      - {at: gallery, text: "In every portrait, the waving hand has a plaster on its thumb."}
      - {at: records, text: "Flowers for ${veteran} are on order, for next month, at the bulk rate."}
      - {at: vault, text: "The watch has never kept time, yet it is serviced before every presentation."}
    clock:
      - ${manager} opens ${vault} to polish the watch, holding it at arm’s length, then puts it back.
      - ${veteran} slaps down the ${book} in ${hall}. ${manager} forgets to pick it up, and calls for cake.
      - ${veteran} will not take off a glove, and walks out to ${gallery}. ${manager} hurries to ${records} for a bottle.
      - ${manager} brings the speech and the watch, if still there, to ${gallery}, and slips twice into the past tense.
      - ${manager} lunges at ${veteran} with watch or tiepin, overdosed to kill in 3 turns, and has ${chief} seize the crew.
    after: {done: "Three hundred families would like the watch examined. ${owner} invites the crew to a small presentation.", failed: "${veteran}’s portrait goes up. The pension fund reports another excellent year."}

  - title: Swan Song
    mission: Sale
    shape: exchange
    tags: [thing, street, corp, state, residence, nightclub, gallery, farm, casino]
    text: vouch for the sale of the last nightingale at ${site}, and get it out alive
    deadline: ${keeper} must sell tonight, or give it up to be eaten with bread sauce.
    objective: the nightingale
    device: Aviary timer
    does: Opens the cage and sets its false dusk
    finish: Coax it down with a roll ${charm-check}. It sings in the dark, so it must be carried with its cage lamp shining on it. Guards notice either.
    turns: 1
    motive: ${patron} once paid for a minute of it, wept, and does not care who buys it so long as it lives.
    secret: The bird has picked up the keypad tones. ${fancier} wants only to hear them, rob ${till} and leave the guarantors to explain. ${keeper} is hiding its egg.
    deal: ${keeper} sells, and ${fancier} pays 7,000 ${currency}.
    handover: listening
    parties:
      - {who: fancier, says: "I keep a sanctuary. Naturally I must hear its whole repertoire before I pay.", truth: "Is a burglar with perfect pitch, and will never come back for the bird.", lying: true}
      - {who: keeper, says: "It is healthy and it is the only one. Do not touch my armpit.", truth: "Will deliver. The bulge is an egg, in a warm sock."}
    needs:
      listening: {place: public, name: Listening room, furniture: "armchair, speaker, plant", text: "A **horn** relays the bird, at 50 ${currency} a minute. Replaying its song (roll ${wits-check}) opens one electronic lock, not the vault’s."}
      till: {place: secure, name: Takings room, furniture: "safe, desk, sack", text: "A keypad **safe** holds 6,000 ${currency} of listening fees. Each key plays a different note."}
      keeper: {person: bird keeper, at: listening, leans: nature, text: "hunched, with one arm clamped oddly", wants: "the bird anywhere but on toast", offers: "the bird on credit, once the buyer is unmasked"}
      fancier: {person: bird fancier, at: listening, kind: guard, leans: death, text: "in tweeds and very soft shoes", wants: "quiet during the beeping parts", offers: "half the takings and the codes, if found out"}
      draft: {thing: banker’s draft, at: fancier, text: "The price, 7,000 ${currency}, unsigned. Waved quickly, it impresses any member of staff."}
    clues:
      - {at: fancier, text: "The fancier calls it a lovely pigeon, and takes notes in groups of six."}
      - {at: vault, text: "Between trills, the bird does a flat little phrase that no nightingale ever sang."}
      - {at: street, text: "The sanctuary’s trolley has heavy springs, and no cage."}
    clock:
      - ${keeper} dims the aviary from ${listening}, and the song begins. Nearby guards stop to listen for a turn.
      - ${fancier} asks for the middle part again, and hums it back exactly.
      - ${keeper} goes to ${vault} with a travelling cage. ${fancier} steps out “for a pen” to sign the ${draft}.
      - ${fancier} whistles open any electronic lock on the way to ${till}, and leaves them open.
      - ${fancier} runs with the takings, tripping the alarm. ${chief} comes for the people who vouched for the visitor.
    after: {done: "The bird settles in at ${patron}’s, and starts learning the keypads. Something in a sock begins to cheep.", failed: "The client finds it stringy. ${keeper} turns up at the crew’s door with an egg."}

  - title: Cold Comfort
    mission: Purchase
    shape: exchange
    tags: [thing, street, corp, state, datacentre, nightclub, laboratory, bank, freighter]
    text: guarantee the sale at ${site} of the last metre of the last glacier, and carry it out still frozen
    deadline: ${curer} is feeling the cold, and wants it sold before going off shift.
    objective: the glacier core
    device: Core freezer
    does: Unseals the tube and holds it at minus forty
    finish: Ease out 20 kg of ice, which does ${slight-harm} a turn to bare hands. It drips a trail unless wrapped in somebody’s coat.
    turns: 2
    motive: ${patron} was born beside that glacier, and has hired ${taster} to make sure that this is the real one.
    secret: Its dark end is a live plague. ${curer} licked it for a dare on Monday, and needs the money for a doctor. That end can be sawn off.
    deal: ${curer} sells, and ${taster}, for ${patron}, pays 6,000 ${currency}.
    handover: bar
    parties:
      - {who: curer, says: "Pure as the day it fell. We seal the bargain with a sip each.", truth: "Knows that it is infected, and hopes that a sip will prove otherwise.", lying: true}
      - {who: taster, says: "I shall keep my mask on, touch nobody and pay in a sealed bag.", truth: "Suspects nothing, and is like this with everyone. The money is good."}
    needs:
      bar: {place: public, name: Ice bar, furniture: "counter, round-table, barrel", text: "The bar’s **ice saw** hangs over the glasses. It cuts a core in 1 turn, or a person for ${light-harm}."}
      lab: {place: secure, name: Sample room, furniture: "workbench, cage, sink", text: "A **steriliser** as big as a bath kills anything put in it. Opened early, it fills the room with steam."}
      curer: {person: freezer technician, at: bar, leans: death, text: "rosy, cheerful and wearing three jumpers", wants: "to be told that it is only a cold", offers: "the freezer code, for a dose of the ${serum}"}
      taster: {person: water sommelier, at: bar, leans: law, text: "in a respirator, wiping the chair", wants: "a signed certificate of purity", offers: "spare masks and gloves for the whole crew"}
      bag: {thing: sealed cash bag, at: taster, text: "The price, 6,000 ${currency}. Emptied, it holds the sawn-off end safely."}
      serum: {thing: broad-spectrum serum, at: lab, text: "Three doses, mislabelled as eye drops. Each cures one fever."}
    clues:
      - {at: curer, text: "The technician is wearing a great deal of make-up, and talks without showing any tongue."}
      - {at: lab, text: "Six mouse cages were emptied on Wednesday, and scrubbed very hard."}
      - {at: vault, text: "A dark band at one end has a small smooth patch."}
    clock:
      - ${curer} opens ${vault} before the talks, lies in the doorway to cool off, then scrapes the core into a jug.
      - ${curer} pours the toast in ${bar}. Drinkers take ${slight-harm} every 3 turns until cured.
      - ${taster} will not pay without a certificate. ${curer} goes to ${lab} to forge one, and ransacks it for medicine.
      - ${taster} hands over the ${bag} with tongs. ${curer} shakes every hand, and asks whether anyone else is hot.
      - Unless cured, ${curer} collapses, vividly blue. Either way ${chief} declares quarantine, and the guards shoot at anyone who leaves.
    after: {done: "${patron} sits with the ice all evening. A laboratory asks what became of the dark end.", failed: "Ninety heads of government come down with something. The doctors are tracing everyone who was there."}

  - title: Pillow Talk
    mission: Exclusive
    shape: exchange
    tags: [data, street, corp, state, clinic, laboratory, nightclub, hotel, sleeper]
    text: secure the only recording of the finance minister’s dreams, which a nurse is selling at ${site}
    deadline: The offer holds only for tonight.
    objective: the minister’s dreams
    device: Dream recorder
    does: Stores sleep and plays it into a headset
    finish: They copy only through a sleeper, who cannot be woken meanwhile. Then wipe the recorder. Until dawn, the sleeper keeps believing that they are naked and late for a speech.
    turns: 3
    motive: ${patron} has borrowed heavily to bet on the budget, which pays only if nobody else knows it.
    secret: The budget taxes air by the breath. ${nurse} has dreamed the lot, talks when asleep, and has booked a second sale by telephone. The ${draught} would erase it.
    deal: ${nurse} sells, and ${trader}, for ${patron}, pays 5,000 ${currency}.
    handover: lounge
    parties:
      - {who: nurse, says: "Sealed and undreamed. You are the only people who will ever know.", truth: "Is a walking second copy, and means to sell that too.", lying: true}
      - {who: trader, says: "I have to keep taking these calls. They are nothing to do with you.", truth: "The calls are from a toddler who will not settle. The payment is sound."}
    needs:
      lounge: {place: public, name: Quiet lounge, furniture: "sofa, armchair, plant", text: "A **lullaby machine** murmurs. Turned up, it puts everyone here to sleep who fails a roll ${force-check}."}
      station: {place: staff, name: Night station, furniture: "bunk, desk, locker", text: "A **telephone** is taped to a pillow, with a conference call booked. Changing the number takes a roll ${wits-check}."}
      nurse: {person: sleep nurse, at: lounge, leans: nature, text: "holding a clipboard low down, with both hands", wants: "enough money to go on breathing", offers: "to take the ${draught}, for 1,000 ${currency} more"}
      trader: {person: bond trader, at: lounge, leans: law, text: "muttering “go to sleep” into a cuff", wants: "proof that there is no other copy", offers: "the ${bonds} to the crew, if the seller cheats"}
      bonds: {thing: bearer bonds, at: trader, text: "The price, 5,000 ${currency}. Any guard will take one as a bribe."}
      draught: {thing: blackout draught, at: station, text: "One dose fells anyone for 3 turns, and wipes all borrowed dreams."}
    clues:
      - {at: nurse, text: "The nurse keeps edging behind plants, and glancing down."}
      - {at: station, text: "The locker is full of bottled air, all bought since Tuesday."}
      - {at: vault, text: "The headset’s strap is on its tightest hole. The minister has a famously large head."}
    clock:
      - ${nurse} swears in ${lounge} that nobody has played it, taking very small breaths.
      - ${trader} wanders off singing to a cuff, and leaves the ${bonds} on a sofa for a turn.
      - ${nurse} opens ${vault} to warm up the headset, and asks for a volunteer.
      - ${nurse} claims the ${bonds}, yawns, and goes to lie down in ${station}.
      - Unless prevented, ${nurse} sleep-talks the budget to twelve banks. Either way the ministry traces the booking, and ${chief} seals the site.
    after: {done: "${patron} corners the market in air. The crew’s sleeper starts dreaming of the minister’s old flame, with an address.", failed: "The budget is withdrawn, ${patron} is ruined, and the ministry wants to examine the crew’s sleep."}

  - title: Rain Check
    mission: Sale
    shape: exchange
    tags: [data, street, corp, state, farm, datacentre, depot, studio, temple]
    text: bring back a copy of this summer’s rain timetable, from its sale at ${site}
    deadline: ${forecaster} wants paying before the meeting ends, and will not offer twice.
    objective: the rain timetable
    device: Weather desk
    does: Books the cloud planes, street by street
    finish: Copy the file, or move one storm while it is open. Either orders a test shower overhead, which hides anyone outside and kills wet decks for a turn.
    turns: 2
    motive: ${patron} is deciding between land and umbrellas, and has stood surety for the buyer to get a look.
    secret: The east side gets nothing until October, to cheapen its land. ${magnate} is a teacher from there, with no money, who needs one turn at the desk.
    deal: ${forecaster} sells, and ${magnate} pays 4,000 ${currency}.
    handover: suite
    parties:
      - {who: magnate, says: "I own vineyards. The trunk stays shut until I have inspected the desk, alone.", truth: "Has 212 ${currency} and a borrowed suit. The whole street helped with the accent.", lying: true}
      - {who: forecaster, says: "There is a seventy per cent chance that I can get you the file.", truth: "Can and will. Has never in a long career said anything definite."}
    needs:
      suite: {place: public, name: Bidders’ room, furniture: "map-table, armchair, tank", text: "A **fountain** plays real water. Blocking it floods the floor in 2 turns, and brings a guard with a mop."}
      charts: {place: staff, name: Chart room, furniture: "console, cabinet, printer", text: "A **petty-cash safe** holds 4,000 ${currency} in bribes from golf clubs. A roll ${hard-wits-check} opens it."}
      magnate: {person: wine magnate, at: suite, leans: nature, text: "grand, and unable to stop watching the fountain", wants: "one wet afternoon, in the right place", offers: "four hundred doors to hide behind, on the east side"}
      forecaster: {person: duty forecaster, at: suite, leans: law, text: "evasive even about the time", wants: "4,000 ${currency}, from anyone at all", offers: "to look away at the desk, once paid"}
      trunk: {thing: cash trunk, at: magnate, text: "The payment. One layer of notes covers forty exercise books, and survives a glance."}
    clues:
      - {at: magnate, text: "The magnate has cracked lips, and white dust on one cuff."}
      - {at: charts, text: "The east side of the map is shaded brown, with a developer’s initials."}
      - {at: street, text: "Children with empty buckets are waiting up, and watching the sky."}
    clock:
      - ${magnate} shows the top of the ${trunk} in ${suite}, and drinks the flower water.
      - ${forecaster} goes to ${charts} to look up the vineyard, and comes back doubtful.
      - ${forecaster} lets ${magnate} into ${vault}, but stays to watch. The door is left open.
      - ${magnate} lunges for the desk. Unless paid by now, ${forecaster} gets there first, then takes a crowbar to the ${trunk}.
      - Unless paid, ${forecaster} tells ${chief} that the guarantors owe 4,000 ${currency}. The guards come to take it in parts.
    after: {done: "Whoever loses a storm hires detectives. Whoever gains one sends the crew forty thank-you drawings.", failed: "The east side is sold in September. ${patron} is billed for the trunk, and passes it on."}

  - title: Second Fiddle
    mission: Swap
    shape: exchange
    tags: [thing, street, corp, state, bank, gallery, nightclub, studio, bazaar]
    text: help ${busker}, a busker, get back a confiscated antique violin in a swap at ${site}
    deadline: ${valuer} has a conscience for one night only.
    objective: the busker’s violin
    device: Humidity case
    does: Opens the case and slackens the alarm wire
    finish: Unwind the alarm wire, which is threaded in as the top string. The other three sound at any knock, so the bearer’s failed rolls are heard next door.
    turns: 2
    motive: ${busker} plays under ${patron}’s window, and changes the tune whenever strangers come. ${patron} has not slept since.
    secret: The violin is plywood, and ${valuer} forged its label to set up this swap. The ${bow} is the real antique. ${owner} was cheated too, so the guards would listen.
    deal: ${valuer} gives the violin, and ${busker} leaves an old bow as a token.
    handover: room
    parties:
      - {who: valuer, says: "My conscience troubles me. Take it back. Leave some token, that old bow perhaps.", truth: "Has wanted nothing but the bow since first hearing it in the street.", lying: true}
      - {who: busker, says: "It was my gran’s. Or I won it. What do you want papers for?", truth: "Found both in a skip, and thinks that is a crime."}
    needs:
      room: {place: public, name: Valuation room, furniture: "counter, chair, scanner", text: "A dating **lamp** tells the age of anything put under it. Its plug has been hidden in a plant pot."}
      shop: {place: staff, name: Restorer’s workshop, furniture: "workbench, shelf, barrel", text: "A **pot** of hide glue bubbles. It sticks a door shut, or passes any stick off as a bow."}
      valuer: {person: instrument valuer, at: room, leans: law, text: "moist-eyed, and wincing whenever the busker gestures", wants: "to right a wrong, for a mere keepsake", offers: "the ${tuner} and half the proceeds, if found out"}
      busker: {person: busker, at: room, leans: nature, text: "scratching their back with the ${bow}", wants: "the violin, and the sandwich in its case", offers: "a song loud enough to draw any patrol"}
      bow: {thing: old bow, at: busker, text: "The payment. It is worth 9,000 ${currency}, and the valuer will obey whoever bends it."}
      tuner: {thing: tuning fork, at: valuer, opens: goal, text: "The case unlocks to its note."}
    clues:
      - {at: shop, text: "A dish of cold tea stands by a pen and some scraps of old paper."}
      - {at: vault, text: "The violin weighs rather a lot, and smells like a new wardrobe."}
      - {at: valuer, text: "The valuer carries a long, thin case. It is empty, and newly lined."}
    clock:
      - ${valuer} weeps in ${room}, and refuses the busker’s offer of 11 ${currency} instead.
      - ${busker} uses the ${bow} to fish for a dropped coin. ${valuer} has to go and lie down in ${shop}.
      - ${valuer} opens ${vault} to fetch the violin, and is careless with it and the door.
      - ${valuer} calls for the swap in ${room}, putting on cotton gloves.
      - ${valuer} grabs for the ${bow} and reports a priceless violin stolen. ${chief} goes after the crew, and the valuer strolls out.
    after: {done: "${busker} is back under the window, and plays the tune for strangers on the very first night.", failed: "A bow sets a record on Friday. ${owner} sues the crew for a violin that is now worth millions."}

  - title: Proof of Life
    mission: Ransom
    shape: exchange
    tags: [person, street, corp, state, hotel, den, casino, sleeper, residence, farm]
    text: see a ransom paid at ${site}, and bring home a kidnapped noodle tycoon, aged ninety-one
    deadline: The note promises one ear if the meeting fails, and is beautifully spelt.
    objective: the noodle queen
    device: Armchair alarm
    does: Silences the pressure pad under the hostage’s chair
    finish: She is not tied up, and will not leave until she has packed and been told who came for her. Carried off sooner, she does ${slight-harm} a turn.
    turns: 2
    motive: The old lady has promised ${patron} a loan, and has not yet signed it.
    secret: The hostage arranged it, to see whether any of her family would come. ${captor} is her chauffeur. Only ${heir} came, and she will not believe that it was for love.
    deal: ${captor} holds the tycoon, and ${heir} brings the family’s ransom.
    handover: dining
    parties:
      - {who: captor, says: "We are desperate people. The full sum, or the old lady suffers.", truth: "Takes every line from the hostage by earpiece, and has orders to refuse any offer.", lying: true}
      - {who: heir, says: "It is a bit short. The others send their regards. Could we skip the counting?", truth: "The family voted not to pay. Has pawned everything, and is covering for them."}
    needs:
      dining: {place: public, name: Private dining room, furniture: "round-table, plant, screen", text: "A **vase** on the table hides a camera. Whatever is said to it is heard in ${vault}."}
      pantry: {place: staff, name: Pantry, furniture: "stove, shelf, sink", text: "A supper **tray** waits, with a folded napkin. Whoever carries it is waved past guards, as far as the door of ${vault}."}
      suite: {place: vault, name: Hostage’s suite, furniture: "double-bed, armchair, screen", text: "A coil of **rope** is still in its wrapper. A bedside button summons every guard."}
      captor: {person: masked kidnapper, at: dining, kind: guard, leans: law, text: "pausing before each threat, and holding doors for people", wants: "this to end without anyone being sacked", offers: "the earpiece, to someone brave enough to argue"}
      heir: {person: youngest grandchild, at: dining, leans: nature, text: "shifty, coatless and smelling of pawnshop", wants: "Gran home in time for her pills", offers: "to take her place, and means it"}
      ransom: {thing: ransom bag, at: heir, text: "It holds 900 ${currency}, pawn tickets and pills. Seeing it wins the hostage over."}
    clues:
      - {at: captor, text: "The kidnapper wears driving gloves, and stands up straighter during the pauses."}
      - {at: pantry, text: "The hostage’s supper has been sent back twice tonight, and remade both times."}
      - {at: vault, text: "A list of twelve names lies by the bed. Eleven are crossed out."}
    clock:
      - ${captor} reads the demands in ${dining}, and asks who else is coming. There are twelve chairs.
      - ${captor} takes a tray from ${pantry} to ${vault}, and knocks.
      - ${captor} returns with an ear. It is a dumpling. The price has doubled.
      - ${heir} begs in ${dining}, too ashamed to open the ${ransom}. ${captor} is told to laugh.
      - Unless won over, the hostage decides that nobody loves her, cries “Kidnappers!” and offers ${chief} 5,000 ${currency} a head.
    after: {done: "${heir} inherits everything. Eleven cousins start pricing a real kidnapping.", failed: "She leaves it all to a cat, and ${heir} is charged as the crew’s accomplice."}

  - title: Like for Like
    mission: Prisoner swap
    shape: exchange
    tags: [person, street, corp, state, prison, precinct, den, sleeper, freighter, bazaar]
    text: bring home a captured codebreaker from a swap of prisoners at ${site}
    deadline: The truce ends when ${colonel} opens the other side’s ${pod}.
    objective: the captured codebreaker
    device: Ankle chain
    does: Releases the chain from the codebreaker’s bunk
    finish: He has spent two years in the dark, and must be talked over the threshold with a roll ${charm-check}. He reads every sign aloud, backwards.
    turns: 2
    motive: The codebreaker changed all of ${patron}’s passwords on the day he was taken.
    secret: The ${pod} holds ham. ${warder} thawed the spy a year ago, for company, and they have married. The spy is ${waiter}. A convincing corpse would satisfy everyone.
    deal: ${colonel} gives the codebreaker, and ${warder} gives a frozen spy.
    handover: neutral
    parties:
      - {who: warder, says: "One spy, frozen, in perfect condition. On no account open the lid until tomorrow.", truth: "Has no prisoner to give, and hopes to be far away by the thaw.", lying: true}
      - {who: colonel, says: "You cannot see ours yet. He fell down. He is being tidied.", truth: "He really did fall down. Will keep every term, and kill over a broken one."}
    needs:
      neutral: {place: public, name: Neutral room, furniture: "long-table, chair, scanner", text: "A white **line** is painted across floor and table. Whoever crosses it armed ends the truce."}
      buffet: {place: staff, name: Catering store, furniture: "shelf, crate, stove", text: "A **freezer** stands open and bare. A turn inside it makes anyone look convincingly frozen."}
      warder: {person: home side’s warder, at: neutral, leans: nature, text: "sitting on the ${pod}, twisting a new ring", wants: "two people to get home tonight", offers: "to draw off the guards, at any cost"}
      colonel: {person: enemy colonel, at: neutral, kind: contractor, leans: law, text: "scarred, sneering and scrupulous", wants: "the spy back, or seen to be dead", offers: "the codebreaker, for either"}
      waiter: {person: waiter in dark glasses, at: buffet, kind: guard, leans: death, text: "polishing a tray, and never turning their back", wants: "to be officially dead", offers: "to play a corpse, superbly"}
      pod: {thing: cold-sleep pod, at: neutral, text: "The payment, on castors. One person fits inside, once the ham is out."}
    clues:
      - {at: neutral, text: "The pod’s pulse light blinks very evenly. There is a faint smell of cloves."}
      - {at: buffet, text: "The waiter has a new ring, and cannot abide the cold."}
      - {at: vault, text: "The codebreaker keeps hearing a cough that he knows from somewhere."}
    clock:
      - ${colonel} has ${vault} opened first, to show good faith. The guards stand back for 2 turns, under the truce.
      - ${colonel} asks to see the spy in return. ${warder} calls a recess, and wheels the dripping ${pod} to ${buffet}.
      - Unless playing dead, ${waiter} serves coffee in ${neutral}, and gives ${colonel} three sugars without asking.
      - ${warder} returns with two packed bags. ${colonel} signs for the ${pod}, but keeps the codebreaker until it is opened.
      - ${colonel} lifts the lid. If it is ham, the truce is over, and ${chief} has orders to take the referees instead.
    after: {done: "The codebreaker cannot remember the passwords, but wrote them on the wall of his previous cell.", failed: "Both sides resume shooting. ${colonel} sends the crew a slice of ham each, as a warning."}

  - title: Give and Take
    mission: Sale
    shape: exchange
    tags: [machine, street, corp, temple, bazaar, prison, casino, residence]
    text: guarantee the sale of an old prayer engine at ${site}, and wheel it out
    deadline: Its keepers need their rent tonight. ${sexton} counts the money when the meeting ends.
    objective: the prayer engine
    device: Shrine governor
    does: Slows the drum and frees its bolts
    finish: Brake the drum by hand with a roll ${force-check}, and lift it onto its barrow. It goes on blessing passers-by, loudly and by name.
    turns: 3
    motive: ${patron} has done some things lately, and is promised the use of it at weekends.
    secret: ${donor} has one instalment, stolen from the keepers’ own alms. ${server} fishes it out of the chest and brings it round again, blackmailed over a stolen bun.
    deal: ${sexton} sells, and ${donor} pays 5,000 ${currency}.
    handover: vestry
    parties:
      - {who: donor, says: "Five instalments of 1,000 ${currency}. Do bank each one before I fetch the next.", truth: "Arrived with nothing, and is paying the same stolen bundle five times.", lying: true}
      - {who: sexton, says: "It works. I cannot say on whom. No refunds and no receipts.", truth: "Is under a vow not to boast. It is in perfect order."}
    needs:
      vestry: {place: public, name: Offering room, furniture: "altar, bench, table", text: "A brass **chute** takes offerings away to ${alms}. A small person could follow them."}
      alms: {place: staff, name: Alms room, furniture: "safe, sack, desk", text: "The sealed alms **chest** has a loose back. Wedging it shut traps the money, or an arm."}
      donor: {person: pious benefactor, at: vestry, leans: death, text: "radiant, and forever stepping out to pray", wants: "the chest left sealed until morning", offers: "the ${bundle} and the novice’s freedom, if let go"}
      sexton: {person: surly sexton, at: vestry, leans: law, text: "biting each coin and answering nothing", wants: "5,000 ${currency} for the rent", offers: "the engine on loan, to whoever unmasks a cheat"}
      server: {person: skinny novice, at: alms, leans: nature, text: "dusty to one shoulder, and close to tears", wants: "to confess without being thrown out", offers: "the whole story, and a novice’s robe"}
      bundle: {thing: bundle of notes, at: donor, text: "One instalment, 1,000 ${currency}. Marking it exposes the trick when it comes round."}
    clues:
      - {at: vestry, text: "The benefactor’s top note has a moustache drawn on it, and candle grease."}
      - {at: alms, text: "The chest is lighter than it looks. There is candle grease on the wall behind it."}
      - {at: vault, text: "The engine has added a prayer for ${server}, “who is being made to”."}
    clock:
      - ${donor} pays the ${bundle}, and ${sexton} drops it down the chute in ${vestry}.
      - ${server} meets ${donor} outside ${alms}, for a very close handshake. Unless the chest is wedged, more instalments follow.
      - ${sexton} opens ${vault} for a last service. The nearby guards bow their heads for a turn.
      - ${donor} declares the price paid, prays once more, and asks the crew to bring the engine outside.
      - ${sexton} opens the chest, finds it short and rings the bell. ${chief} holds the guarantors liable for 5,000 ${currency}.
    after: {done: "The engine starts praying for the crew, in detail, where the neighbours can hear.", failed: "The keepers are evicted, and ${donor} opens a shrine across town, with a turnstile."}

  - title: Double Booked
    mission: Purchase
    shape: exchange
    tags: [thing, street, corp, state, prison, precinct, hotel, sleeper, casino, nightclub]
    text: see a blank, signed pardon bought at ${site}, and bring it back unmarked
    deadline: ${aide} is leaving town tonight, the moment that the meeting ends.
    objective: the blank pardon
    device: Dispatch box
    does: Unlocks the governor’s red box
    finish: Peel it from a stack of death warrants, stuck together with jam. Any mark on the blank line counts as a name, so bleeding bearers must roll ${speed-check}.
    turns: 1
    motive: ${patron} has not done it yet, but has a date in mind.
    secret: ${aide} is selling it twice tonight, in two rooms. The other buyer, ${parent}, has a son on the top death warrant. Losing that warrant would save him too.
    deal: ${aide} sells, and ${lawyer}, for ${patron}, pays 5,000 ${currency}.
    handover: front
    parties:
      - {who: aide, says: "You are my only client. Deposit first. Excuse me a moment, it is the oysters.", truth: "Is holding the same meeting elsewhere, and will tell each buyer that the other has it.", lying: true}
      - {who: lawyer, says: "I was struck off on a technicality. Several. The money is under my wig.", truth: "Has cheated every client but this one, and is trying to go straight."}
    needs:
      front: {place: public, name: Supper room, furniture: "round-table, sofa, plant", text: "A **gong** summons service. Each stroke brings ${aide} running, from wherever, in the wrong jacket."}
      back: {place: staff, name: Linen room, furniture: "washing, table, shelf", text: "A second supper is laid on a **hamper**. It has wheels, and holds two people."}
      aide: {person: governor’s aide, at: front, leans: nature, text: "charming, and more out of breath each time", wants: "two fees and a head start", offers: "both deposits back, if the buyers meet"}
      lawyer: {person: struck-off lawyer, at: front, leans: law, text: "pocketing the spoons", wants: "to finish one job honestly", offers: "the fact that a lost warrant takes years to reissue"}
      parent: {person: abattoir foreman, at: back, kind: contractor, leans: death, text: "huge, quiet, and holding a school photograph", wants: "a son alive on Friday", offers: "to break one door and one guard, for that"}
      fee: {thing: wig of banknotes, at: lawyer, text: "The price, 5,000 ${currency}. The aide will follow it anywhere."}
    clues:
      - {at: aide, text: "The aide is eating soup, and has gravy on one cuff."}
      - {at: back, text: "The candles here are the same as in the supper room, and burnt just as low."}
      - {at: vault, text: "Gift envelopes lie ready, from a packet of two. The packet is empty."}
    clock:
      - ${aide} takes a deposit in ${front}, clutches their stomach and runs to ${back}.
      - ${aide} returns to ${front}, and offers ${lawyer} condolences about the boy.
      - ${aide} dashes into ${vault} for two envelopes, with no time to lock up.
      - ${aide} trades one envelope for the ${fee}, and delivers the other to ${back}. Each holds a menu.
      - ${aide} says that the crew has the pardon. ${chief} comes for it, and so does ${parent}, unless won over.
    after: {done: "${patron} does it on Thursday, and walks free. ${parent} comes to see the crew, with thanks or a cleaver.", failed: "${aide} writes their own name on it, and is pardoned for the whole evening."}

  - title: Sign Here
    mission: Sale
    shape: exchange
    tags: [machine, street, corp, state, depot, factory, prison, freighter, den, bazaar]
    text: witness the sale of a robot nanny at ${site}, and walk it safely out
    deadline: ${buyer} has freight to send, and wants everything signed tonight.
    objective: the robot nanny
    device: Charging cradle
    does: Wakes the nanny and unlocks its wheels
    finish: It will not move until everyone present has used its wet wipes. After that it confiscates any weapon it sees, from either side, and reads all small print aloud.
    turns: 2
    motive: It brought ${patron} up. The buyer has promised it a good home, and asked for this crew by name.
    secret: ${buyer} is a labour broker, and the goods are the crew. Under the receipt is a ten-year mining contract, which binds whoever signs the top sheet. Anybody’s name will do.
    deal: ${dealer} sells, and ${buyer} pays 4,500 ${currency}.
    handover: counter
    parties:
      - {who: dealer, says: "It is not stolen, as such. That dent was there. Why pay so much?", truth: "Owns it lawfully, and is rattled at being offered triple."}
      - {who: buyer, says: "It is for my twins. I need only the witnesses’ signatures. Press hard.", truth: "Has no children, and has already sold the witnesses to an asteroid.", lying: true}
    needs:
      counter: {place: public, name: Sales office, furniture: "counter, chair, plate", text: "The **doormat** is a weighing plate. Tampering with its printer changes who the paperwork describes."}
      bay: {place: staff, name: Packing room, furniture: "crate, pallet, forklift", text: "Padded **crates** stand open, with air holes. They latch from outside, and porters ship whatever is in them."}
      dealer: {person: salvage dealer, at: counter, leans: nature, text: "twitchy, and standing in front of the stock book", wants: "to know what the catch is", offers: "the nanny for 500 ${currency}, if shown it"}
      buyer: {person: doting parent, at: counter, kind: contractor, leans: law, text: "admiring the crew’s teeth and shoulders", wants: "a signature from every witness", offers: "300 ${currency} a head, as a witness fee"}
      cheque: {thing: certified cheque, at: buyer, text: "The price, 4,500 ${currency}. It is good, and drawn on a mining company."}
      pad: {thing: receipt pad, at: buyer, text: "Three sheets deep, with carbons. The guards will crate anyone whose name is on it."}
    clues:
      - {at: buyer, text: "The twins’ photograph has a price printed in one corner."}
      - {at: bay, text: "The crates are freshly cut, all to different lengths."}
      - {at: yard, text: "A freight docket is made out for the morning rocket. The weight is still blank."}
    clock:
      - ${buyer} pays the ${cheque} at once, goods unseen, and offers round the ${pad}.
      - ${dealer} distrusts such luck, returns the money and opens ${vault} to search the nanny for diamonds.
      - ${buyer} visits ${bay}, and puts a sandwich in each crate.
      - ${buyer} doubles the witness fee in ${counter}, and asks whether anybody has a cough, or dependants.
      - ${buyer} forges any missing names, on the ${pad} or a spare. Until it is destroyed, guards hunt the crew as runaways.
    after: {done: "The nanny moves in with ${patron}, who is now in bed by eight. An asteroid is still expecting its workers.", failed: "The nanny is seen at a riot, tucking people in. The crew is listed as absent from work."}

  - title: Loosely Translated
    mission: Purchase
    shape: exchange
    tags: [machine, street, corp, state, freighter, bazaar, depot, farm, temple, den]
    text: oversee the sale of a raft village’s water still at ${site}, and bring it back
    deadline: ${elder} is expected back on the rafts tonight, and the talks end then.
    objective: the water still
    device: Customs clamp
    does: Frees the still from its pallet
    finish: Drain it and unscrew the copper coil, which is hot and does ${slight-harm} to bare hands. On the move it gurgles like a drain.
    turns: 2
    motive: It makes sweet water from the harbour, and ${patron} wants to know how. A week with it would be enough.
    secret: Nobody is selling. ${elder} believes that it is being taken for repair, and has paid ${interpreter} for that. Asked directly, the village would lend it, for a new gasket.
    deal: ${elder} sells, through ${interpreter}, and ${engineer} offers goods worth 4,000 ${currency}.
    handover: tearoom
    parties:
      - {who: interpreter, says: "The elder says that they are tired of water, and I should hold the money.", truth: "Is inventing both halves of the conversation, and collecting from each.", lying: true}
      - {who: engineer, says: "Outright sale. I may have to saw it in half. Do not translate that.", truth: "Has the full price, and would be horrified to leave a village dry."}
    needs:
      tearoom: {place: public, name: Tea room, furniture: "table, stove, bench", text: "A **blackboard** lists the teas. Anything can be said on it in pictures, with a roll ${wits-check}."}
      lost: {place: staff, name: Lost property, furniture: "shelf, luggage, crate", text: "A child’s talking **parrot** toy lies under the umbrellas. It translates raft speech, in a pirate voice."}
      camp: {place: street, text: "Raft villagers mend harpoons round an empty **water butt**. They befriend anyone who brings a drink."}
      interpreter: {person: licensed interpreter, at: tearoom, leans: law, text: "always standing between the other two", wants: "no gestures, please, as they cause offence", offers: "both fees back, to keep the licence"}
      engineer: {person: water engineer, at: tearoom, leans: nature, text: "furtively measuring things, with a hacksaw in one boot", wants: "to understand the coil", offers: "to make any gasket, or cut any bar"}
      elder: {person: raft elder, at: tearoom, kind: guard, leans: death, text: "smiling, with a harpoon, and speaking only raft", wants: "the still back by the tide", offers: "a week’s loan of it, to anyone who mends it"}
      silver: {thing: bar of silver, at: engineer, text: "The price, worth 4,000 ${currency}. Offered straight to the elder, it causes telling bafflement."}
    clues:
      - {at: elder, text: "The elder speaks for a minute, tapping one finger on the table. The translation is shorter."}
      - {at: lost, text: "Three raft phrasebooks were handed in tonight, with every page glued shut."}
      - {at: vault, text: "A tag on the still shows a sunrise and a boat. The pallet is damp."}
    clock:
      - ${elder} starts by leading ${engineer} into ${vault} to point at something, and leaves the door open.
      - ${interpreter} hurries both to ${tearoom}, and collects the ${silver} from one and a fee from the other.
      - ${interpreter} goes to ${lost} to change into running shoes. The other two are left smiling at each other.
      - ${elder} goes out to ${camp} with good news, and brings two villagers back to watch the work.
      - ${elder} sees the hacksaw and, unless all is explained, sounds a conch. Villagers from ${camp} bar every exit, harpoons raised.
    after: {done: "The secret is a mould that lives in the coil, and it pines for the sea. The village sends a message.", failed: "The village moors outside ${patron}’s home, thirsty, and learns one phrase: the crew’s address."}
  - title: Royal Progress
    mission: Theft
    shape: race
    tags: [thing, street, corp, farm, factory, laboratory, temple, freighter, score]
    text: steal the last unlicensed queen bee from ${site}, alive
    deadline: She is to be gassed tonight, and an allotment society has sworn to get her first.
    objective: the queen bee
    device: Hive cabinet
    does: Unseals the hive and lifts out the frames
    finish: Boxing her is a roll ${wits-check}; a miss costs ${slight-harm}. The swarm (${brute-stats}) follows a room behind her, and stings anyone who stands still, rivals included.
    turns: 2
    motive: ${owner} rents the city its pollination. With one fertile queen, ${patron} can undercut them by spring.
    secret: ${gardener}’s brother kept her, and was stung to death with his hands tied. ${foreman} made ${handler} tie them. ${gardener} would give up the bee for the truth.
    score: The last unlicensed queen bee is shut in a cabinet at ${site}. Her keeper died rather than sell.
    rivals: Plot Nine are pensioners in veils, five in all (${staff-stats}), slow and never once challenged. They puff poppy smoke about, and leave each sleeping guard a marrow.
    needs:
      pitch: {place: street, text: "A **wheelbarrow** holds spare veils and a flask of tea. Nobody in a veil gets stung."}
      shed: {place: staff, name: Honey room, furniture: "barrel, workbench, sink", text: "A **drum** of syrup stands on a trolley. Spilt, it holds the swarm, or anyone’s boots, for 2 turns."}
      plant: {place: secure, name: Fumigation room, furniture: "tank, fan", text: "A **cylinder** is piped to ${vault}. Bleeding it off takes 2 turns and holds the clock back a step."}
      gardener: {person: allotment chair, at: pitch, leans: death, text: "eighty, in a black armband, sharpening a hoe", wants: to know how their brother died with the bees, offers: "enough poppy smoke to put one guard to sleep"}
      handler: {person: bee handler, at: shed, leans: law, text: "sleepless, picking at swollen fingers", wants: to confess to somebody who will write it down, offers: "the ${key}"}
      foreman: {person: pest foreman, at: plant, kind: guard, leans: law, text: "practising knots, with a pistol in one boot", wants: the old keeper’s death to stay an accident, offers: "500 ${currency} for word of who is talking"}
      key: {thing: hive key, at: handler, opens: goal, text: It is gummed with wax.}
    clues:
      - {at: pitch, text: "A photograph on the barrow shows a dead beekeeper, stung everywhere except round the wrists."}
      - {at: shed, text: "${handler} wears laceless shoes, and cannot look at a ball of twine."}
      - {at: plant, text: "The old keeper’s accident report is two lines long, and signed by ${foreman}."}
    clock:
      - ${foreman} marches ${handler} to ${plant} to connect the gas. Raised voices carry.
      - Smoke that Plot Nine left behind drifts into ${shed}. Anyone there must roll ${force-check} or doze for a turn.
      - ${handler} bolts for ${pitch}, weeping. ${foreman} follows with a gun out.
      - Gas floods ${vault}, killing the queen in 2 turns if she is there. Furious bees pour through the site.
    after: {done: "Window boxes fruit all over the district. ${owner} sends inspectors to follow the bees home.", failed: "Apples go to 200 ${currency} each, and ${patron} posts the crew a core."}

  - title: Small Change
    mission: Theft
    shape: race
    tags: [thing, street, state, bank, depot, precinct, casino, freighter, score]
    text: steal six sacks of untraceable parking-meter coins from ${site}
    deadline: They are counted tonight, for melting. Some sacked traffic wardens want them first, as a pension.
    objective: the hoard of coins
    device: Cage scales
    does: Weighs the coin cage and works its gate
    finish: Six sacks must be dragged off the plate, a turn sooner with three pairs of hands. Anyone carrying two cannot run, and the last has a split seam.
    turns: 3
    motive: ${patron} has a bribe to pay, to somebody too old to trust anything that does not clink.
    secret: Three sacks are washers. ${cashier} hid those coins in the machine in ${canteen}, needs a theft before the count, and will hold a door for anybody who knows.
    score: Six sacks of real coins wait at ${site} to be melted down. They have no serial numbers and no ledger.
    rivals: The Double Yellows are sacked traffic wardens, eight in all (${staff-stats}), in step and in uniform. They cone off their route, and ticket the unconscious.
    needs:
      rank: {place: yard, text: "An electric **trolley** waits inside a ring of cones. It carries six sacks, and beeps when reversing."}
      canteen: {place: staff, name: Tea room, furniture: "vending, table, sink", text: "A **drinks machine** is marked OUT OF ORDER. Prising it open takes 2 turns, and sounds like a jackpot."}
      assay: {place: secure, name: Counting room, furniture: "machine, desk, sack", text: "A **crucible** is warming beside the coin counter. Tipped over, it bars one door for 3 turns."}
      warden: {person: senior warden, at: rank, kind: guard, leans: law, text: "chalking the time on everything, never knowingly lenient", wants: "three sacks, which is the pension to the penny", offers: eight strong backs and the trolley}
      teller: {person: city assayer, at: assay, leans: law, text: "polishing a loupe, happier than in years", wants: one count that comes out right, offers: "the ${seal}, for proof of a fraud"}
      cashier: {person: meter cashier, at: canteen, leans: nature, text: "leaning on the drinks machine, clinking slightly", wants: a burglary before the count, offers: "to hold one staff door, if found out"}
      seal: {thing: assay seal, at: teller, opens: vault, text: It is brass and weighs a kilo.}
    clues:
      - {at: canteen, text: "The broken drinks machine has sunk a finger’s depth into the floor."}
      - {at: assay, text: "The post includes an ironmonger’s thank-you card for ${cashier}, customer of the year."}
      - {at: vault, text: "A fridge magnet clings to one sack. It slides straight off the next."}
    clock:
      - ${cashier} leaves ${canteen} to tell the patrol, loudly, that nobody would ever rob this place.
      - A contractor, booked earlier by the wardens, clamps anything that the crew has left outside. Release costs 200 ${currency}.
      - ${teller} goes to ${vault} to begin the count. ${cashier} trails behind, suggesting tea.
      - ${teller} finds washers, or an empty cage, and halts the melt. ${chief} calls the police and blames whoever is inside.
    after: {done: "Every old slot machine in town is suddenly full. A detective is following the smell of copper.", failed: "The crew receives forty years of backdated parking fines, correctly made out."}

  - title: Heads Will Roll
    mission: Theft
    shape: race
    tags: [thing, street, corp, studio, nightclub, gallery, casino, hotel, score]
    text: steal the original head of Mister Biscuit, the television bear, from ${site}
    deadline: Tonight ${producer} blows it up, as a send-off. The bear’s old child stars want it too.
    objective: the head of Mister Biscuit
    device: Display case
    does: Lowers the glass and disarms the plinth
    finish: The head is a metre wide and must be cut from its plinth. It fits no bag and is easiest worn. It greets everyone it passes by guessing their age, loudly.
    turns: 2
    motive: ${patron} had one happy half-hour a week as a child, and will not see it blown up.
    secret: Its eye cameras filmed ${producer} strangling the first presenter. ${dresser} has stayed silent for thirty years. Played in ${cinema}, the film turns the guards against ${producer}.
    score: The original head of Mister Biscuit is on show at ${site}. Collectors who grew up with that bear now run banks.
    rivals: The Crumbs, four in all (${staff-stats}), were the show’s children and are now forty. They tumble over alarms, and leave glitter and sticky-back plastic on everything.
    needs:
      shrine: {place: street, text: "Fans have left a heap of **toy bears**. Squeezed, each shouts “Who’s that hiding?” ten seconds later."}
      cinema: {place: public, name: Memory Lane, furniture: "screen, seats, plinth", text: "A **projector** loops old episodes. Whatever is plugged into it plays on every screen at the site."}
      wardrobe: {place: staff, name: Wardrobe, furniture: "locker, workbench, crate", text: "The bear’s **body** hangs beside a crate of fireworks. No guard under fifty can bear to shoot its wearer."}
      star: {person: former child star, at: shrine, leans: death, text: "stretching a bad knee, smiling from habit", wants: to know why their presenter never said goodbye, offers: "to quit the race, for one look through its eyes"}
      dresser: {person: the bear’s dresser, at: wardrobe, leans: nature, text: "brushing fur, flinching at footsteps", wants: "an escort home, well clear of ${producer}", offers: "the ${lead}"}
      producer: {person: show’s producer, at: cinema, kind: guard, leans: law, text: "jolly, with very strong hands, avoiding the screen", wants: the head in very small pieces, offers: "1,000 ${currency} to leave it where it is"}
      lead: {thing: video lead, at: dresser, text: "It joins the head to the projector, or any screen."}
    clues:
      - {at: cinema, text: "The first presenter vanishes after episode 212. Its credits list ${producer} as a runner."}
      - {at: wardrobe, text: "The order for the fireworks says “mainly behind the eyes”."}
      - {at: vault, text: "Through the glass, the bear guesses ages. At any mention of ${producer}, it screams."}
    clock:
      - ${producer} wants a private word with ${dresser}. Unless the crew is there, it ends in a split lip.
      - A tape left by the Crumbs starts the goodbye song. For a turn, every guard stops to do the actions.
      - ${producer} has the fireworks carried to ${vault}. ${dresser}, if still about, leaves the door ajar on purpose.
      - ${producer} lights the fireworks early, and shoots at anyone near the head. Everyone in ${vault} takes ${serious-harm}.
    after: {done: "The head has been guessing ${patron}’s visitors’ real names. Could the crew come and collect it?", failed: "The show goes out with a replica. ${dresser} leaves the crew a frightened message."}

  - title: Spoiler Warning
    mission: Data theft
    shape: race
    tags: [data, street, corp, studio, datacentre, residence, hotel, sleeper, score]
    text: copy the last episode of the soap opera Tower of Tears from ${site}
    deadline: It is sent out tonight, which ends the betting. The bookmakers have hired burglars too.
    objective: the final episode
    device: Screening server
    does: Plays the only cut, and can add a scene
    finish: It can only be filmed off the screen, with sound. Staff in earshot drift over to watch, then follow the crew out with questions.
    turns: 3
    motive: ${patron} has borrowed heavily to bet on it, and has never seen an episode.
    secret: The last scene is blank, because ${writer} cannot decide. Whoever shoots a scene in ${set} and adds it to the server picks the father.
    score: The finale of Tower of Tears is on a server at ${site}. Half the city has a bet on who fathered the clone.
    rivals: Honest Dolly’s Runners, three in all (${thug-stats}), carry only cash. They bet each guard a fortune against looking away, lose handsomely, and drop slips everywhere.
    needs:
      stand: {place: street, text: "A **blackboard** gives the butler evens and the dolphin 40 to 1. Change it, and the Runners lose a turn arguing."}
      set: {place: staff, name: Deathbed set, furniture: "bed, camera, plant", text: "The lights are on and the **camera** is loaded. Shooting a scene takes a turn, and a roll ${charm-check} to convince."}
      study: {place: secure, name: Writer’s room, furniture: "desk, sofa, printer", text: "Twenty years of plot are joined up in red **wool**, wall to wall. Anyone running through it falls over."}
      bookie: {person: turf accountant, at: stand, leans: law, text: "in white gloves, signalling prices; has never welshed", wants: any father but the butler, offers: "2,000 ${currency} for that result"}
      writer: {person: head writer, at: study, leans: death, text: lying under the desk in a dressing gown, wants: to be told that it is allowed to end, offers: "the ${card}, for an ending that works (roll ${wits-check})"}
      card: {thing: screening card, at: writer, opens: vault, text: It has been used as a coaster.}
    clues:
      - {at: set, text: "Filming officially ended in March. Tonight’s call sheet says “Scene 60, again”."}
      - {at: study, text: "The bin holds ninety copies of one page, each screwed up tighter than the last."}
      - {at: vault, text: "The label gives the running time as 27 minutes. Every other episode ran to 30."}
    clock:
      - ${staffer} takes ${writer} a pot of coffee and a message from the lawyers, and lingers in ${study}, fishing for hints.
      - The Runners offer the guards 10 to 1 on catching the crew. The patrol doubles its pace.
      - ${writer} wanders to ${set}, gets into the bed and asks passers-by about their fathers.
      - The episode goes off as it stands, and leaks. Furious viewers storm every way in, looking for somebody to blame.
    after: {done: "The betting is declared suspicious. A new series is ordered, and its villains closely resemble the crew.", failed: "${patron} bets on a hunch, loses the house, and turns up at the crew’s with a suitcase."}

  - title: Lost in Transit
    mission: Data theft
    shape: race
    tags: [data, street, state, depot, datacentre, precinct, bank, prison, score]
    text: copy next month’s armoured van routes from ${site}, lunch stops included
    deadline: They are sent out and wiped tonight. A family of demolition contractors wants them too.
    objective: the van schedule
    device: Dispatch console
    does: Plans the routes and edits the fleet list
    finish: The routes load only on to the spare dashboard unit on the shelf. Once moving, it gives loud directions back to ${site} and cannot be muted.
    turns: 2
    motive: ${patron} has lost something to one of those vans, and means to meet it at lunch.
    secret: Van 14, the richest, does not exist. ${dispatcher} invented it to pay dead drivers’ families. Ambushing it would expose that; the wreckers want no other van.
    score: Next month’s armoured van routes are at ${site}, lunch stops included. People who own bulldozers pay well for that sort of thing.
    rivals: Wrecker & Daughters, four in all (${thug-stats}), regard walls as a matter of opinion. They shout a warning before every bang, and leave dust and ringing ears.
    needs:
      dump: {place: yard, text: "A tarpaulin covers one spare **charge**, labelled in crayon. It opens any door but the vault’s, and alerts the site."}
      mess: {place: staff, name: Drivers’ mess, furniture: "locker, table, stove", text: "Six black-edged photographs hang over a rail of **uniforms**. Guards nod through anybody in one, until they speak."}
      radio: {place: secure, name: Radio room, furniture: "console, map-table", text: "A **microphone** reaches every guard. A roll ${charm-check} sends the patrol to any room, once."}
      wrecker: {person: head of the family, at: dump, kind: contractor, leans: nature, text: "deaf, dusty, handing out packed lunches", wants: "Van 14’s route, to put three daughters through college", offers: "one hole, anywhere short of the vault"}
      dispatcher: {person: night dispatcher, at: radio, leans: death, text: knitting between calls, wants: Van 14 left off any copy, offers: "the ${fob}, and a better van to rob"}
      fob: {thing: dispatch fob, at: dispatcher, opens: goal, text: It wears a knitted cover.}
    clues:
      - {at: mess, text: "Six envelopes wait under the black-edged photographs, each marked with a small 14."}
      - {at: radio, text: "On the tapes, Van 14’s driver has had the same heavy cold for three years."}
      - {at: dump, text: "The wreckers’ notebook: “Van 14. Biggest payroll. Never late, never scratched. Must be good.”"}
    clock:
      - ${dispatcher} goes to ${mess} to fill six envelopes, leaving the microphone unattended.
      - A charge that the wreckers left behind goes off late. The lights fail for a turn, and ${chief} issues shotguns.
      - ${chief} orders Van 14 in as reinforcements. ${dispatcher} returns to ${radio} and desperately invents traffic.
      - The routes go out, and are wiped in 2 turns. ${chief} recalls a real van, whose guards block ${dump}.
    after: {done: "Three vans are robbed over soup. Auditors ask why nobody ever robs Van 14.", failed: "The drivers start eating indoors. ${patron} suggests that the crew stop a van by standing in front of it."}

  - title: Closing Number
    mission: Erasure
    shape: race
    tags: [data, street, corp, state, nightclub, residence, hotel, casino, den, score]
    text: destroy the only recording of a police commissioner’s indiscreet karaoke night, kept at ${site}
    deadline: It goes to the highest bidder tonight, unless some suspended detectives seize it first.
    objective: the karaoke recording
    device: Karaoke server
    does: Stores every performance and its score
    finish: "The machine gives up its only copy, to keep or snap, when somebody beats the score: roll ${charm-check}, amplified throughout the site. Each further try takes a turn."
    turns: 2
    motive: ${patron} can be heard on it, singing the harmonies and laughing in the wrong places.
    secret: In verse two the commissioner admits killing a judge. ${host} is the last witness alive. The detectives are honest, and without the recording they will drag ${host} into court.
    score: A police commissioner did karaoke at ${site} and talked between songs. There is one recording, and a queue of bidders.
    rivals: The Night Shift are suspended detectives, four in all (${thug-stats}), with a home-made warrant. They take statements, and leave guards handcuffed to things, behind police tape.
    needs:
      stakeout: {place: street, text: "A **case file** lies among a week of noodle boxes. Waving its spare warrant gets past one guard."}
      lounge: {place: public, name: Karaoke lounge, furniture: "speaker, sofa, round-table", text: "A **songbook** falls open at the commissioner’s number. A turn’s rehearsal makes singing it a roll ${easy-charm-check}."}
      green: {place: staff, name: Dressing room, furniture: "sink, chair, luggage", text: "A wheeled **trunk** of sequinned jackets has been emptied and given air holes. It fits one."}
      inspector: {person: suspended inspector, at: stakeout, kind: guard, leans: law, text: "unshaven, rude, living in one raincoat", wants: "the recording, or else a live witness", offers: to edit one backing singer out of the evidence}
      host: {person: karaoke host, at: green, leans: nature, text: terrified under the make-up, wants: to be smuggled out and never asked anything, offers: "the ${mic}"}
      mic: {thing: gold microphone, at: host, text: Whoever sings into it gets top marks without a roll.}
    clues:
      - {at: stakeout, text: "The file is about a missing judge. Of seven witnesses’ photographs, six are crossed out."}
      - {at: lounge, text: "The commissioner’s party booked seven seats. Six have been given little memorial plaques."}
      - {at: green, text: "A wreath has come for ${host}, with police compliments and tomorrow’s date."}
    clock:
      - ${host} is made to do a sound check in ${lounge}, and stands well back from the doors.
      - The detectives put the crew’s descriptions out on the guards’ radio, as persons who could help.
      - ${chief} takes a call from the commissioner, and starts hunting ${host}, who makes for the trunk in ${green}.
      - The recording goes to the bidders, if it is still there. The commissioner’s own squad arrives to leave no witnesses.
    after: {done: "The commissioner stands for mayor, and would like to thank the crew somewhere quiet.", failed: "It is number one by Friday. ${patron}’s harmonies are widely recognised."}

  - title: Side Effects
    mission: Erasure
    shape: race
    tags: [data, street, corp, state, clinic, laboratory, farm, prison]
    text: erase ${volunteer}, who has grown feathers, from the drug trial records at ${site}
    deadline: The records become permanent tonight. A pigeon club wants them for the breeding notes.
    objective: the trial file
    device: Trial database
    does: Holds the case notes and opens the specimen drawer
    finish: "The notes must be purged and the specimen drawer emptied: three bin bags of down, which leak in every room and make crew and pursuers sneeze."
    turns: 2
    motive: ${patron} signed the volunteer up, for the finder’s fee, and the signature is on every page.
    secret: The notes hold the only cure, which ${doctor} has hidden to finish a paper. Copying it takes 2 turns. ${volunteer}, who is nearly able to fly, has not been asked.
    rivals: The Gasworks Homing Society, three in all (${staff-stats}), stroll in behind sixty wired pigeons. Every surface that they pass is left white and slippery.
    needs:
      baskets: {place: yard, text: "A sack of **maize** leans on the empty baskets. A handful, thrown, costs the rivals a turn; it works twice."}
      ward: {place: staff, name: Observation ward, furniture: "bed, cage, sink", text: "A wheeled **mirror** has a little bell on it. Any one camera can be fooled into watching its own reflection."}
      office: {place: secure, name: Doctor’s office, furniture: "desk, cabinet, cage", text: "A **modem** is dialling the regulator. Unplugging it holds the clock back a step, and fetches ${doctor}."}
      fancier: {person: pigeon fancier, at: baskets, leans: nature, text: "gentle, with a bird inside their coat", wants: the pages on wing muscle, offers: a home with a high roof for anyone who needs one}
      volunteer: {person: trial volunteer, at: ward, leans: nature, text: "perched on the bed rail, moulting with worry", wants: to be given a choice for once, offers: to glide one small thing out of the site}
      doctor: {person: trial director, at: office, leans: law, text: practising a prize speech, wants: to keep their licence, offers: "the ${pass}, if threatened with the truth"}
      pass: {thing: director’s pass, at: doctor, opens: goal, text: It marks a page in a bird book.}
    clues:
      - {at: ward, text: "The chart skips one week in May, when the cleaners complained about the sweeping."}
      - {at: office, text: "A bald, healthy mouse lives in a cage lined with its own old plumage."}
      - {at: vault, text: "The index gives no title for Appendix C. It is flagged “not for the patient”."}
    clock:
      - ${doctor} goes to ${ward} to measure a wingspan, and says again that nothing can be done.
      - A dozen straggling pigeons take to following the crew, cooing. Hiding is impossible until they are fed or shut in.
      - ${volunteer} hears the flock and, unless held, makes for ${baskets}, with the patrol behind.
      - ${doctor} lodges whatever records remain and declares bird flu. The exits seal, and guards hose down anyone with feathers on.
    after: {done: "${volunteer} no longer officially exists, and needs papers and a room, preferably high up.", failed: "${owner} patents ${volunteer}. ${patron} is named in the footnotes, and wants the journal burgled."}

  - title: Return to Sender
    mission: Erasure
    shape: race
    tags: [data, street, corp, state, depot, factory, gallery, freighter, sleeper, bazaar]
    text: erase every record that crate 4471 arrived at ${site}, or knocked
    deadline: Customs start an audit tonight. A very discreet cleaning firm wants the same file.
    objective: the file on crate 4471
    device: Stock computer
    does: Holds the manifests and opens the docket drawer
    finish: The entry must be deleted and the dockets found. The computer then counts one crate too many, and beeps for a turn. Unplug its loading drone (${brute-stats}), or it crates anything that moves.
    turns: 2
    motive: ${patron} posted the crate as a paid favour, and wrote a real return address on it.
    secret: ${lodger} came in the crate, having run from a syndicate with its books. The cleaners need the file for the photograph in it. If they get it, they kill ${lodger} at dawn, wherever that is.
    rivals: Spick & Span are killers in paper overshoes, three in all (${contractor-stats}). They only murmur, and leave wet floors, a smell of lemon, and one guard fewer.
    needs:
      cart: {place: yard, text: "A cleaner’s **cart** holds bleach, a saw and yellow signs. Guards wait 2 turns at a sign, and cannot say why."}
      hatch: {place: public, name: Parcels counter, furniture: "counter, printer, pigeonholes", text: "A **label printer** is still on. Anything wearing its label is carried out to ${cart} within 3 turns, unopened."}
      store: {place: staff, name: Unclaimed goods, furniture: "crate, stacks, pallet", text: "**Crate 4471** stands empty among dozens. It hides two people, and bolts from the inside."}
      cleaner: {person: cleaning supervisor, at: cart, kind: contractor, leans: death, text: changing into fresh gloves, wants: "one look at the file, or the ${ledger}", offers: to leave at once and hurt nobody else}
      lodger: {person: stocktaker, at: store, leans: nature, text: "stooped, in a borrowed overall, eating another person’s lunch", wants: to be posted somewhere warm, offers: "3,000 ${currency}, or the ${ledger}"}
      ledger: {thing: green ledger, at: lodger, text: "A syndicate’s accounts. The cleaners would settle for it, and go home."}
    clues:
      - {at: store, text: "The crate contains a pillow, a reading lamp and nineteen days scratched in double entry."}
      - {at: hatch, text: "The staff list shows no stocktaker. Eleven notes complain about missing lunches."}
      - {at: cart, text: "The work order reads “One stain, stubborn, good with figures. See file for photo.”"}
    clock:
      - ${lodger} creeps to ${hatch} to price postage by weight, and stands on the scales.
      - The crew finds the cleaners’ card, with an estimate for removing each of them. One guard stops answering the radio.
      - ${lodger} smells lemon and, unless escorted, bolts into the crate in ${store}. The knees can be heard knocking.
      - Customs seal every way out and demand the file. Anyone without a docket is impounded as goods.
    after: {done: "A postcard arrives from somewhere warm, pointing out that ${patron} has been underpaying the crew.", failed: "${patron}’s home is found spotless and empty. The cleaners have the crew down for Thursday."}

  - title: In Her Own Words
    mission: Recovery
    shape: race
    tags: [data, street, corp, studio, datacentre, nightclub, casino, sleeper, score]
    text: take back a singer’s voice, which ${site} keeps to advertise drain cleaner
    deadline: Tonight it is licensed to every lift in town. A gang called the Quintet wants it too.
    objective: the singer’s voice
    device: Voice bank
    does: Holds the master voice and speaks with it
    finish: The voice must be moved to a cartridge, and talks throughout. It also made the site’s announcements, so a default baritone takes over, and staff come to see why.
    turns: 3
    motive: The singer’s throat has gone. ${patron} has bought the comeback tour, and needs something for her to mime to.
    secret: The voice writes songs between adverts, better than hers, and ${engineer} smuggles them out. It would like to be asked. Promised its name on them, it opens one staff door.
    score: A famous singer’s voice is kept on one drive at ${site}. Whoever has it can make her say anything, in tune.
    rivals: The Quintet is one impressionist (${staff-stats}), who does all five, with quarrels. Guards hear borrowed voices, and are left obeying orders that nobody gave.
    needs:
      busk: {place: street, text: "Five coats are propped round a **tape player**, arguing. Carried inside, it sounds like a whole gang for 3 turns."}
      kiosk: {place: public, name: Help point, furniture: "terminal, speaker, bench", text: "The voice answers a **help button**, brightly, about drains. Asked how it is, it pauses, then says where the rivals are."}
      booth: {place: secure, name: Sound booth, furniture: "console, piano, tape-drive", text: "A **fader** feeds every speaker at the site. Pulled down, it silences the next alarm for 2 turns."}
      mimic: {person: impressionist, at: busk, leans: death, text: "gargling; cannot remember their own accent", wants: one voice to keep and some company, offers: "a perfect ${chief}, on any radio"}
      engineer: {person: sound engineer, at: booth, leans: nature, text: singing along under their breath, wants: the voice to go somewhere that it is listened to, offers: "the ${demo}"}
      demo: {thing: demo tape, at: engineer, opens: goal, text: "Hearing it played, the voice unlocks itself to fix the chorus."}
    clues:
      - {at: kiosk, text: "Between announcements the voice hums four bars, and stops when anybody comes near."}
      - {at: booth, text: "The log shows six hours’ recording every night. The adverts last thirty seconds."}
      - {at: busk, text: "A bootleg on the player has the singer’s young voice. No fan can place the song."}
    clock:
      - ${engineer} goes to ${kiosk} with two cups of tea, and drinks both, talking.
      - The Quintet learns one of the crew’s voices, and uses it to insult ${chief} over the radio.
      - ${engineer} is ordered to ${vault} to start the upload, and goes as slowly as a person can.
      - If the voice is there, the upload runs and ${engineer} hits every alarm. If not, ${chief} does. The exits lock.
    after: {done: "The tour sells out. On the first night the voice sings something that the singer has never heard.", failed: "Every lift in the city greets the crew by name, and sounds disappointed."}

  - title: Cold Wallet
    mission: Recovery
    shape: race
    tags: [thing, street, corp, state, farm, precinct, bazaar, temple, den, freighter, score]
    text: fetch an impounded goat from ${site}, since it swallowed a dead dealer’s memory chip
    deadline: It is butchered tonight, and all three of the dealer’s widows are coming.
    objective: the impounded goat
    device: Pen gate
    does: Opens the holding pen and reads ear tags
    finish: Three goats must be caught and their tags read. The right one walks only towards food, screams like a man when carried, and eats any pass left within reach.
    turns: 2
    motive: The dealer died owing ${patron} a fortune, and the goat is the whole of the estate.
    secret: The chip came out yesterday. It is the ${charm} that ${herder} wears, knowing nothing. The widows will take the goat and go, if allowed to think that they have won.
    score: A goat impounded at ${site} has swallowed a chip holding a dead dealer’s savings. Its keepers think it is just a goat.
    rivals: The Widows, three in all (${thug-stats}), met at the funeral, and are handcuffed together for want of trust. They weep past guards, shedding lilies, then use the shotgun.
    needs:
      wake: {place: street, text: "Three **wreaths** each say ONLY LOVE. A goat will follow one anywhere, until it is eaten in 4 turns."}
      feed: {place: staff, name: Feed store, furniture: "sack, barrel, bunk", text: "A **muck barrow** stands by the hay. No guard will search it, or whoever is pushing it."}
      cold: {place: secure, name: Cold room, furniture: "workbench, scanner, sink", text: "Knives are laid out by a meat **scanner** on a strap. It beeps within a pace of any chip."}
      widow: {person: senior widow, at: wake, kind: guard, leans: death, text: "veiled, in the middle, holding the shotgun", wants: proof of being the favourite, offers: to turn on the other two}
      herder: {person: goat minder, at: feed, leans: nature, text: "kind, unhurried, wearing something shiny", wants: a good home for all three goats, offers: "to lead them quietly, and anything at all once outside"}
      charm: {thing: lucky pendant, at: herder, text: "A gold square, well scrubbed. Any terminal reads it as a dead man’s savings."}
    clues:
      - {at: cold, text: "Tuesday’s scan of the goat shows a bright square. Tonight’s shows part of a glove."}
      - {at: feed, text: "A sieve, a toothbrush and a ball of string are drying by the bunk."}
      - {at: vault, text: "The pen’s chart for yesterday reads “Off her food. Later, much brighter.”"}
    clock:
      - ${herder} goes to ${vault} with three last suppers, and props the door with the bucket for 2 turns.
      - The patrol finds the Widows’ note, blaming the crew for their loss. It is touched, and will take no bribes.
      - ${chief} sends ${herder} to ${cold} for the knives. If the ${charm} goes too, the scanner beeps and ${chief} starts thinking.
      - ${chief} comes to butcher the goat. ${herder} frees whatever goats remain and sounds the alarm. Guards block every way out.
    after: {done: "${patron} keeps the chip and returns the goat. A fourth widow calls on the crew.", failed: "Somebody is spending the dealer’s money. ${patron} wants the crew to follow a trail of very good hay."}

  - title: Small Mercies
    mission: Theft
    shape: race
    tags: [thing, street, corp, state, laboratory, clinic, depot, freighter, prison, score]
    text: steal the only case of dock fever antidote from ${site}
    deadline: Couriers fly it to a richer outbreak tonight. Some dockside nurses mean to get it first.
    objective: the case of antidote
    device: Drug fridge
    does: Releases the case and logs its temperature
    finish: "The disease sits on top, in thin glass: roll ${speed-check} to move it. On a miss everyone present needs a dose. There are ten, each worth a tenth of the pay."
    turns: 2
    motive: ${patron} has one person to save, and nine buyers to pay for it.
    secret: A dose works just as well split twenty ways. ${chemist} proved it and was silenced. With the ${notes}, one dose would cure the nurses’ whole ward.
    score: The only antidote to dock fever is in one fridge at ${site}. The price has doubled every day this week.
    rivals: Ward Six are night nurses, four in all (${staff-stats}), who have not slept since Sunday. They say “sharp scratch”, and leave guards in the recovery position, with notes.
    needs:
      queue: {place: street, text: "A **stretcher** waits by a list of twenty names. Guards back away for a turn from anyone on it, coughing."}
      sickbay: {place: staff, name: Sick bay, furniture: "bed, cabinet, sink", text: "Three feverish **guards** lie hidden behind a curtain. For a promise of treatment they radio in one lie."}
      lab: {place: secure, name: Dispensary, furniture: "workbench, cage, shelf", text: "A **pipette bench** stands beside a cage of lively rats. With the right figures, splitting a dose takes a turn."}
      nurse: {person: charge nurse, at: queue, kind: guard, leans: death, text: "grey with tiredness, and past being polite", wants: twenty patients alive at breakfast, offers: "to bind every wound, and carry the case out"}
      chemist: {person: demoted chemist, at: lab, leans: law, text: "washing bottles, under a gagging order", wants: to be ordered to talk by anybody official, offers: "the ${notes}"}
      notes: {thing: trial notes, at: chemist, text: They show how to split a dose into twenty that work.}
    clues:
      - {at: lab, text: "Twenty rats are labelled CURED. The quantities have been cut out of the stock book."}
      - {at: sickbay, text: "A fourth bed is empty. Its patient rinsed one pipette, and is back on patrol."}
      - {at: vault, text: "The dosage on the case has been pasted over, on a sticker from the sales department."}
    clock:
      - ${chemist} slips off to ${sickbay} with water and aspirin, leaving ${lab} unattended.
      - A pager that the nurses dropped bleeps near the crew, with the ward’s list. It is down to nineteen.
      - ${chief} collapses with the fever and is carried to ${sickbay}. The guards have nobody to ask, and grow jumpy.
      - Four armed couriers (${brute-stats}) arrive at ${queue} and go for the case, whoever has it.
    after: {done: "${owner} wants to know who spoiled the market. The docks know exactly how many doses reached them.", failed: "The fever reaches the crew’s street. ${chemist} writes, offering to brew more from stolen parts."}

  - title: Key Money
    mission: Data theft
    shape: race
    tags: [data, street, corp, state, bank, datacentre, residence, hotel, den, score]
    text: copy the landlord’s master code for six thousand flats from ${site}
    deadline: The code moves abroad tonight. A tenants’ committee has voted to steal it first.
    objective: the landlord’s master code
    device: Tenancy server
    does: Works 6,000 front doors and logs each visit
    finish: The code is shown once, and blanks any lens. Read the players 4 0 9 1 7 7 3 5 2 8, with no writing until the crew has left the room. A second look alerts the site.
    turns: 1
    motive: One of those six thousand flats has something of ${patron}’s under its floor.
    secret: ${agent} has locked forty late payers in their homes since Monday, and ${porter}’s mother is one. The server can free them, but that alerts the site.
    score: One code at ${site} opens six thousand rented flats. Burglars would pay well for it, and bailiffs better.
    rivals: The Block C Repairs Committee are tenants with screwdrivers, thirty in all (${staff-stats}). They vote on everything, tut at the damp, and leave minutes.
    needs:
      picket: {place: street, text: "The committee’s **agenda** lies on a pasting table. Adding an item costs the rivals a turn of debate, once."}
      desk: {place: public, name: Complaints desk, furniture: "counter, seats, terminal", text: "An **answering machine** shows 912 messages. Set playing, it drives guards from the room and covers any noise."}
      office: {place: secure, name: Arrears office, furniture: "boss-desk, model, safe", text: "A **model** of the estate has a bulb for each flat. Behind it sit 1,500 ${currency} in withheld deposits."}
      convenor: {person: committee chair, at: picket, leans: law, text: counting hands for the third time, wants: to learn why forty members have stopped attending, offers: thirty witnesses and a diversion}
      porter: {person: night porter, at: desk, leans: nature, text: redialling one number, wants: to hear from their mother, offers: "to fetch the ${ring}, for proof of what has happened"}
      agent: {person: letting agent, at: office, kind: guard, leans: law, text: "pleasant, rested, eating grapes", wants: the quarter’s bonus, offers: "1,000 ${currency} for the committee’s names"}
      ring: {thing: agent’s key ring, at: office, opens: vault, text: It is the size of a dinner plate.}
    clues:
      - {at: picket, text: "The minutes list forty members absent since Monday, none with apologies."}
      - {at: desk, text: "The newest messages all ask how long a person can live on mustard."}
      - {at: office, text: "Forty bulbs on the model glow red. A chart calls them “Enhanced Retention”."}
    clock:
      - ${agent} strolls to ${desk} and wipes the messages in front of ${porter}, leaving ${office} empty.
      - The committee votes on whether the crew are comrades or bailiffs. Unless somebody has lobbied, it is bailiffs.
      - ${porter} gets through at last, listens, and sets off for ${office} with a fire axe.
      - ${agent} or ${chief} sends the code abroad, wiping it in 2 turns, and locks this site from outside too.
    after: {done: "${patron} has opened the wrong flat, and needs the crew to deal with what was in it.", failed: "${owner} buys the crew’s building, and fits new locks free of charge."}

  - title: Closing Time
    mission: Data theft
    shape: race
    tags: [data, street, corp, state, studio, datacentre, precinct, temple, score]
    text: copy next week’s news from ${site}
    deadline: Tonight it goes to those who make it happen, and is wiped. An insurer has sent burglars too.
    objective: next week’s news
    device: Schedule server
    does: Holds and edits seven days of bulletins
    finish: Four days’ news will earn the pay. Each further turn copies another day, worth 500 ${currency}, or rewrites one item, which will then be arranged.
    turns: 2
    motive: ${patron} has been sent flowers, with a card dated next Wednesday, and would like to know why.
    secret: Tomorrow’s third item is four intruders shot dead here by ${hero}. Any four will do, and the Adjusters know it. A turn’s editing at the server calls it off.
    score: Next week’s news is already written and sitting at ${site}, with times and casualties. Bookmakers have heard.
    rivals: The Adjusters are four actuaries (${staff-stats}) who never touch anyone. They loosen a screw and wait. Rooms they have passed hold one accident (roll ${wits-check} or ${light-harm}).
    needs:
      shelter: {place: street, text: "A **briefcase** holds marbles, grease and a frayed flex. There is enough to arrange one accident, for ${light-harm}."}
      proof: {place: staff, name: Proof room, furniture: "desk, printer, pigeonholes", text: "A **spike** holds tonight’s minor items. Whoever reads them learns the clock’s next step."}
      stage: {place: secure, name: Picture studio, furniture: "camera, screen, crate", text: "Four **dummies** in burglars’ clothes lie under the lights. Dressed as the crew, they would fool a photograph."}
      actuary: {person: chief actuary, at: shelter, kind: contractor, leans: death, text: "in a cycle helmet, standing away from ledges", wants: the crew to go in first, offers: "a map of the accidents, free"}
      editor: {person: night sub-editor, at: proof, leans: law, text: looking at the crew with terrible pity, wants: "a picture for item three, real or not", offers: "the ${pencil}, and to call the story filed"}
      hero: {person: hired hero, at: stage, kind: guard, leans: nature, text: "loading a pistol, and practising a modest smile", wants: "to be on the front page, ideally without killing", offers: to pose with anything that looks dead}
      pencil: {thing: blue stylus, at: editor, opens: goal, text: The end is chewed flat.}
    clues:
      - {at: shelter, text: "The Adjusters’ risk table says “Four needed. Ensure that other party is nearer.”"}
      - {at: proof, text: "A caption awaits its picture: “${hero}, hero, pictured with the others.”"}
      - {at: stage, text: "Four chalk outlines have been drawn on the floor, and carefully lit."}
    clock:
      - ${hero} goes to ${proof} in full make-up, to check the caption’s spelling. ${stage} is left unwatched.
      - A tin of paint, balanced earlier by the Adjusters, falls on the crew, who now leave footprints.
      - ${editor} carries four body bags to ${stage}, apologising to anyone on the way.
      - The news is sent, and wiped in 2 turns. Unless item three is settled, ${hero} and every guard shoot to kill.
    after: {done: "The tram is on Thursday, with sixty aboard. Nobody is paying the crew to stop it.", failed: "The crew is in next week’s news. A friend at the printer’s will only say to avoid bridges."}

  - title: Kind Regards
    mission: Erasure
    shape: race
    tags: [data, street, corp, state, bank, precinct, datacentre, den, casino, prison]
    text: cancel a murder, ordered by mistake, on the purchasing system at ${site}
    deadline: The killer collects the order tonight. Some consultants want it, to change the name.
    objective: the purchase order
    device: Orders terminal
    does: Raises and amends orders for outside services
    finish: "Without the ${stamp}, voiding the order means forgery: roll ${wits-check}. Changing the name to another living adult needs no roll. The terminal checks, then locks for good."
    turns: 2
    motive: ${patron} meant to send their mother flowers, and picked the line below on the menu.
    secret: ${killer} is the supplier, has not been paid for eighty jobs, and longs to stop. Shown the remittance that ${clerk} has been pocketing, they would void anything.
    rivals: Lean Partners are consultants, three in all (${staff-stats}). They ask each guard to describe their role, then abolish it, and leave people holding cardboard boxes.
    needs:
      easel: {place: street, text: "A **flip chart** stands by a box of lanyards. Staff will answer any three questions from someone wearing one."}
      waiting: {place: public, name: Suppliers’ waiting room, furniture: "seats, plant, vending", text: "A **ticket machine** calls the queue. Winding it back holds the clock back a step, once."}
      accounts: {place: secure, name: Accounts payable, furniture: "cubicle, cabinet, printer", text: "A locked **drawer** holds 2,000 ${currency} and eighty remittance slips, for pest control. Forcing it takes a turn."}
      partner: {person: managing partner, at: easel, leans: law, text: "twenty-six, and has never done a job", wants: the order changed to their own boss, offers: to have any one guard made redundant}
      killer: {person: pest controller, at: waiting, kind: elite, leans: death, text: "holding ticket 81 and a long, shabby case", wants: "to be paid, and then to keep ducks", offers: "the ${stamp}"}
      clerk: {person: payments clerk, at: accounts, leans: nature, text: "tanned, with lovely new teeth", wants: never to meet a supplier, offers: "to open ${vault}, if confronted with the slips"}
      stamp: {thing: supplier’s stamp, at: killer, text: "Pressed to the open terminal, it voids the order."}
    clues:
      - {at: waiting, text: "The pest controller’s shoes are stuffed with final demands."}
      - {at: accounts, text: "One supplier’s bank details have been changed in biro. A yacht brochure marks the page."}
      - {at: easel, text: "The flip chart says “Pest control: 80 invoices, no pests. Opportunity?”"}
    clock:
      - ${killer} asks politely after an invoice. ${clerk} hides behind a cabinet in ${accounts} and pretends to be out.
      - The consultants list the crew as a cost. Any guard who catches one may keep their job.
      - ${clerk} packs a bag and makes for ${easel}, creeping past ${killer} behind a folder.
      - Ticket 81 is called. Unless paid, ${killer} snaps, order or no order, and starts with everyone who has seen their face.
    after: {done: "${patron}’s mother complains that she got no flowers. Eighty families would like to know who did the ordering.", failed: "${patron}’s mother survives the first attempt, and moves in with the crew."}

  - title: Dark Side
    mission: Theft
    shape: race
    tags: [thing, street, corp, state, gallery, laboratory, bank, temple, bazaar, score]
    text: steal a moon rock from ${site}, and with it the rights to a crater
    deadline: Tonight it is ground into face cream. The miners who dug it want it back.
    objective: the moon rock
    device: Vacuum case
    does: Lets in the air and lowers the pedestal
    finish: The case must fill slowly or it bursts. The rock is lifted out by hand. It has the treaty’s seal on top, and a trace of yellow paint underneath.
    turns: 2
    motive: Somebody has found ice in that crater, and ${patron} has already sold it twice.
    secret: ${curator} moved the seal, which carries the rights, on to a piece of car park. The real rock is the ${stone} in ${store}, and is all that the miners want.
    score: A moon rock is kept at ${site}. Whoever holds it owns a crater, and somebody has just found ice there.
    rivals: Shaft Four are moon-born miners, four in all (${thug-stats}), seven feet tall, in groaning leg braces. They must rest often, and forget that dropped things fall.
    needs:
      camp: {place: yard, text: "The miners’ leg braces charge from one **battery**. Pulling its lead costs them a turn, and hurts."}
      store: {place: staff, name: Odds and ends, furniture: "shelf, crate, desk", text: "A sprung **door** is wedged open with a grey lump. Move the lump and it slams, locking for 2 turns."}
      mill: {place: secure, name: Grinding room, furniture: "machine, barrel, workbench", text: "A **grinder** waits beside 500 tiny jars. A spanner in it holds the clock back a step, deafeningly."}
      miner: {person: shift boss, at: camp, kind: contractor, leans: death, text: "breathing hard, crushed by their own coat", wants: a piece of home for a friend’s grave, offers: "to quit the race, and cut any one lock"}
      curator: {person: keeper of stones, at: store, leans: nature, text: "tripping over nothing, and blushing", wants: the moon not to end up on anybody’s face, offers: "the truth, to anyone who has looked up lately"}
      stone: {thing: doorstop, at: store, text: "Grey and gritty. Any miner who smells it knows it, and will bargain."}
    clues:
      - {at: camp, text: "A fist-sized hole has been chiselled out of a yellow line painted here."}
      - {at: store, text: "Somebody has given the doorstop a little cushion."}
      - {at: mill, text: "The test scraping’s analysis is blacked out, except for “spearmint” and “Marketing says proceed”."}
    clock:
      - ${curator} is called to ${mill} to sign a certificate, and leaves ${store} with many backward looks.
      - The miners’ cutter blows the fuses. Cameras are dead for 2 turns, and guards come out with torches.
      - A guard tidies ${store}, and carries any loose rubble to the bin at ${camp}. ${curator} is frantic.
      - ${chief} fetches the rock for grinding, and finds tarmac or nothing. The exits shut, and every pocket is searched.
    after: {done: "The seal stands up in court. A geologist who has licked the rock asks the crew for hush money.", failed: "The cream sells out. The miners cannot afford the fare home, and ask the crew about stealing a rocket."}

  - title: Left Standing
    mission: Theft
    shape: race
    tags: [thing, street, corp, state, clinic, laboratory, hotel, sleeper, casino, score]
    text: steal a world champion’s sprinting legs from ${site}
    deadline: They leave for the games tonight, in business class. A banned relay team is after them too.
    objective: the champion’s pair of legs
    device: Leg stand
    does: Undoes the ankle clamps and sets the warm-up
    finish: The legs (${brute-stats}) kick anyone behind them, and must be hobbled. Led by a belt they walk nicely, but at any bang they sprint three rooms.
    turns: 2
    motive: ${patron} has money on the runner-up, and no faith in the runner-up.
    secret: ${champion} hired the relay team. The legs run by themselves, and the next race will burst the heart that rides on them. Any theft will do, if nobody tells ${coach}.
    score: The fastest legs in the world are spending the night at ${site}, without their owner. Any getaway runner would want them.
    rivals: The False Starts are banned sprinters, four in all (${thug-stats}). They outrun alarms, stop often to stretch, and leave spike marks and guards facing the wrong way.
    needs:
      blocks: {place: street, text: "A **starting pistol** lies on four folded tracksuits. Fired, it costs the rivals a turn, arguing about who moved first."}
      spa: {place: staff, name: Treatment room, furniture: "bath, bed, locker", text: "An **ice bath** stands brim full. Tipped, it makes a floor that nothing can sprint across."}
      gym: {place: secure, name: Training room, furniture: "conveyor, screen, bench", text: "A **treadmill** runs right across the doorway. Turned up, it throws the next arrival back for ${light-harm}."}
      anchor: {person: anchor runner, at: blocks, kind: guard, leans: nature, text: jogging on the spot throughout, wants: a fair race against anybody, offers: to carry the loot for whoever wins}
      champion: {person: world champion, at: spa, leans: death, text: "in a wheelchair, short of breath, watching the time", wants: to see thirty, offers: "the ${medal}, once sure of the crew"}
      coach: {person: coach, at: gym, kind: guard, leans: law, text: timing everything, wants: "one more record, whatever it costs", offers: "1,000 ${currency} for whoever is behind this"}
      medal: {thing: gold medal, at: champion, opens: goal, text: The legs stand to attention for it.}
    clues:
      - {at: blocks, text: "The relay team’s plan of the site is very good, and marks every ramp."}
      - {at: spa, text: "A heart scan is folded inside a will. Both are dated this week."}
      - {at: gym, text: "The legs’ best time was set on Tuesday, with their owner logged as unconscious."}
    clock:
      - ${champion} wheels about the site, asking for cocoa and leaving one locked door, not the vault’s, on the latch.
      - A relay baton, dropped earlier near the crew, starts whistling. The patrol comes to see in 2 turns.
      - ${coach} finds the latch, hauls ${champion} to ${gym} and starts asking questions.
      - ${coach} calls the legs for their flight, by whistle. Unless hobbled they come, through anyone. The guards follow the noise.
    after: {done: "${champion} retires in tears of joy. The legs get out most nights, and know where the crew lives.", failed: "${champion} is entered for Saturday’s final, and sends the crew a ticket marked PLEASE."}

  - title: Marking Scheme
    mission: Data theft
    shape: race
    tags: [data, street, corp, state, datacentre, precinct, prison, freighter, temple, score]
    text: copy the answers to tomorrow’s citizenship exam from ${site}
    deadline: The paper is sealed tonight. Failing means deportation, so an evening class is breaking in too.
    objective: the citizenship exam
    device: Exam server
    does: Edits the paper and drives the sealed printer
    finish: The answers print in an ink that fades within the hour and photographs black. They must be copied by hand; a roll ${wits-check} learns them in one turn instead.
    turns: 3
    motive: ${patron} has been passing as a citizen for twenty years, and has just been called to sit it.
    secret: ${examiner} was ordered to cut the right answer from question 40, so nobody can pass. Feeding the ${slip} to the server takes a turn, and saves nine thousand people.
    score: The answers to the citizenship exam are at ${site}. Nine thousand families would sell the beds for them.
    rivals: Intermediate Conversation are night cleaners, twelve in all (${staff-stats}), formerly surgeons, engineers and a general. Nobody looks at them. They leave apologies in perfect grammar.
    needs:
      class: {place: yard, text: "Spare **tabards** hang by a verb table. Staff look straight through the wearer, so long as they carry a bucket."}
      hall: {place: public, name: Examination hall, furniture: "desk, seats, speaker", text: "A **button** plays the anthem. Every guard in earshot must stand still for a turn; it works twice."}
      marking: {place: secure, name: Marking room, furniture: "long-table, cabinet, printer", text: "A **franking machine** is addressing nine thousand envelopes. Jamming it holds the clock back a step."}
      teacher: {person: evening-class teacher, at: class, leans: nature, text: "counting heads, correcting the crew’s grammar", wants: all twelve to pass, offers: "a locksmith, a surgeon or a general, on loan"}
      examiner: {person: chief examiner, at: marking, leans: law, text: "drunk for the first time, and bad at it", wants: to have set a fair paper, offers: "the ${slip}, to anyone who swears to use it"}
      slip: {thing: correction slip, at: examiner, text: "Fed to the server, it restores option D to question 40."}
    clues:
      - {at: hall, text: "A notice gives the pass mark as forty out of forty. The certificate tray is empty."}
      - {at: marking, text: "Tomorrow’s results letters are already printed. They all begin “We regret”."}
      - {at: vault, text: "On the proof, every question has four options except the last, which has three and a gap."}
    clock:
      - ${examiner} weaves off to ${hall}, sits at a candidate’s desk and fails the practice paper.
      - The crew finds a courteous note from the class, proposing to share. Unanswered, it is copied to ${chief}.
      - ${chief} marches ${examiner} back to ${marking} to sober up, and starts checking everybody’s papers.
      - The paper seals in 2 turns. Border police enter by ${class}, and arrest anyone who cannot name the national bird.
    after: {done: "The ministry orders an inquiry into the results, and sets the crew’s descriptions as next year’s question 12.", failed: "The deportations begin on Friday. ${teacher} asks whether the crew has ever stolen a ship."}

  - title: Before and After
    mission: Data theft
    shape: race
    tags: [data, street, corp, state, clinic, laboratory, hotel, bazaar, den, score]
    text: copy the album of fugitives’ old and new faces at ${site}
    deadline: The surgeon, ${surgeon}, retires tonight and will burn it. An unpaid regiment wants one page first.
    objective: the album of faces
    device: Portrait archive
    does: Unlocks the album and turns its pages
    finish: Each page must be photographed, and the archive photographs whoever does it. Unless they cover up, that face joins the catalogue and is on a fugitive by Friday.
    turns: 2
    motive: ${patron} was robbed by somebody who then vanished, and has begun to suspect a close friend.
    secret: Page 12 shows that ${sergeant} used to be the paymaster who stole the regiment’s wages, and has come to eat the page. The soldiers would follow whoever showed them.
    score: An album at ${site} shows what 200 fugitives look like now. The rewards alone would buy a street.
    rivals: The Unpaid Ninth are six veterans (${thug-stats}) hunting the paymaster who robbed them. They clear rooms by the manual, with one bullet between them, and leave tripwires.
    needs:
      billet: {place: yard, text: "A **field telephone** stands among ration tins. The soldiers obey one order given down it with a roll ${charm-check}."}
      fitting: {place: staff, name: Fitting room, furniture: "chair, shelf, sink", text: "Trial **faces** float in dishes. One lasts 3 turns before it slides, and one is very like ${chief}."}
      stove: {place: secure, name: Incinerator, furniture: "machine, sack", text: "The **furnace** is roaring. Dousing it takes 2 turns and holds the clock back a step."}
      sergeant: {person: sergeant, at: billet, kind: contractor, leans: death, text: "much loved, with oddly smooth ears", wants: one minute alone with the album, offers: "4,000 ${currency}, from nowhere, for page 12"}
      surgeon: {person: retiring surgeon, at: fitting, leans: nature, text: packing scalpels into a picnic basket, wants: somebody to admire the work just once, offers: "the ${key}, to anyone who will model a trial face"}
      key: {thing: archive key, at: surgeon, opens: goal, text: It hangs on a suture.}
    clues:
      - {at: billet, text: "The sergeant always pays for the soup, and will not be thanked."}
      - {at: fitting, text: "A plaster cast labelled “12, after” has a cleft chin and oddly smooth ears."}
      - {at: stove, text: "A half-burnt receipt for client 12 was paid in six hundred army wage packets."}
    clock:
      - ${surgeon} carries the case notes to ${stove}. Smoke tells the whole site.
      - ${sergeant} tells the soldiers that the paymaster is one of the crew. They load the bullet.
      - ${surgeon} goes to ${vault} for the album, and props the door open to have a last look through.
      - ${surgeon} burns the album, if it is there. The flue in ${stove} catches, and smoke drives every guard to the exits.
    after: {done: "Two hundred people with new faces want to know who has the copy. One is the crew’s landlord.", failed: "The Ninth are told that the crew burnt their only hope, and dig in across the road."}

  - title: Good Boy
    mission: Recovery
    shape: race
    tags: [thing, street, corp, state, depot, precinct, factory, laboratory, prison, score]
    text: get back a blind woman’s robot guide dog from ${site}
    deadline: Tonight it is wiped and refitted for riots. Some runaway machines mean to recruit it first.
    objective: the robot guide dog
    device: Refit cradle
    does: Unclamps the dog and wakes both its minds
    finish: The dog (${brute-stats}) must be talked into its harness. It obeys anyone who holds on and shuts their eyes, attacks anyone who runs, and stops at doors for traffic.
    turns: 2
    motive: Its owner once hid ${patron} for a winter, and has never asked for anything until now.
    secret: The dog called the Strays itself, believing that its owner sold it. She was tricked. Played the ${message}, it chooses her, and the Strays will escort it home.
    score: A guide dog at ${site} has been fitted with next year’s military jaws. A rival maker would like a look in its mouth.
    rivals: The Strays are scrapped appliances, seven in all (${staff-stats}), led by a nursery robot. They swarm through gaps, and leave one very clean stripe of floor.
    needs:
      nest: {place: yard, text: "A lame **lawnmower** keeps watch, tapped into the mains. Oil it, and it follows the crew, attacking ankles."}
      claims: {place: public, name: Enquiries window, furniture: "counter, bench, terminal", text: "A **bell** summons one guard, slowly, from wherever they are. The wood beneath is dented by a white stick."}
      range: {place: secure, name: Bite range, furniture: "cage, workbench, sack", text: "A padded **suit** hangs among untouched dummies. It stops all bites, and its wearer can only waddle."}
      nanny: {person: nursery robot, name: Nanny Six, at: nest, kind: contractor, leans: nature, text: "scorched, soft-spoken, carrying a toaster on one hip", wants: no machine returned to someone who threw it away, offers: "to sweet-talk one lock, short of the vault"}
      fitter: {person: weapons fitter, at: range, leans: law, text: hiding a tennis ball, wants: to visit the dog on Sundays, offers: "to hold the clock back a step, for the owner’s address"}
      message: {thing: answerphone tape, at: claims, text: "The owner, asking for her dog, thirty times. Hearing it, the dog obeys the bearer."}
    clues:
      - {at: claims, text: "The bill of sale is signed upside down. A Braille label has been peeled off it."}
      - {at: range, text: "The dog’s test log shows one outgoing call, and one repeated query: “What did I do?”"}
      - {at: nest, text: "The Strays have brought a dog basket. They knew what size to get."}
    clock:
      - ${fitter} takes the ball to ${vault} for a last game, leaving ${range} unattended.
      - A broadcast from the Strays calls the crew’s gear out on strike. One gun or deck sulks until it is thanked.
      - A guard clears the desk in ${claims}, and takes any tapes to the bin at ${nest}.
      - ${chief} starts the wipe by radio. Unless it hears its owner within 2 turns, the dog treats everyone as a riot.
    after: {done: "The dog is home, jaws and all. It has bitten a bus in half for failing to stop.", failed: "The dog is seen at a riot, leading people gently across the road before biting them."}

  - title: Colours
    mission: Recovery
    shape: race
    tags: [thing, street, corp, state, nightclub, residence, factory, hotel, sleeper, den, score]
    text: take back the dockers’ union banner, now a tablecloth at ${site}
    deadline: Tonight it is cut up for napkins. Some celebrity burglars have promised it to their viewers.
    objective: the union banner
    device: Trophy alarm
    does: Watches the table and the weight on it
    finish: Sixty crystal glasses must be lifted off it. Whipping the cloth out instead takes one turn and a roll ${speed-check}; a miss alerts the site. Folded, it fills both arms.
    turns: 3
    motive: The anniversary march is tomorrow, and whoever hands the dockers their banner can ask them for anything. ${patron} has a list.
    secret: ${seamstress} stitched the names of those who sold the strike into the hem. The union’s president is first and ${butler} second. On the rivals’ stream, two million would read it.
    score: The banner from the great dock strike is a tablecloth at ${site}. Museums want it for the bullet holes.
    rivals: Smash & Subscribe are heirs, three in all (${staff-stats}), who burgle live, with lighting. They drop the best tools after one use, and retake any bad entrance.
    needs:
      base: {place: street, text: "A **monitor** on a hamper shows the rivals’ stream. Anybody with the address always knows where they are."}
      trophies: {place: public, name: Trophy room, furniture: "plinth, armchair, shelf", text: "Dockers’ **hooks** are mounted like antlers, under a photograph of the strike. Each does ${moderate-harm}, or forces one staff door."}
      linen: {place: staff, name: Linen room, furniture: "washing, workbench, sack", text: "A red **tablecloth** is airing. Folded, it passes for the banner with anyone who has never marched."}
      streamer: {person: celebrity burglar, at: base, kind: guard, leans: nature, text: "beautiful, lonely, talking to a drone", wants: something real to happen on camera, offers: "to quit the race, for a better story than stealing it"}
      seamstress: {person: linen mender, at: linen, leans: death, text: "old, with a docker’s tattoo, sharpening shears slowly", wants: the hem read aloud before they die, offers: "the ${key}, once ${streamer} has agreed to film that"}
      butler: {person: head butler, at: trophies, kind: guard, leans: law, text: "once a picket, now hiding a tattoo under white gloves", wants: the hem burnt unread, offers: "1,000 ${currency} for the edges alone"}
      key: {thing: linen key, at: seamstress, opens: vault, text: It is sewn into a cuff.}
    clues:
      - {at: trophies, text: "In the photograph, ${butler} and the union’s president stand with the pickets, in identical new boots."}
      - {at: linen, text: "The order to cut it up comes from ${butler}, and says “burn the edges”."}
      - {at: vault, text: "The hem is twice as thick as it need be. Turned up, it shows tiny red lettering."}
    clock:
      - ${butler} visits ${linen} to ask why the cutting has not begun. ${seamstress} has mislaid a thimble.
      - The stream’s viewers vote the crew the villains. A camera drone, dropped earlier, finds them and follows, with a spotlight.
      - Dockers who saw the stream gather at ${base}, singing. Half the guards go to face them.
      - ${butler} takes the shears and goes for the banner, whoever has it. The guards lock the exits and draw batons.
    after: {done: "The march sets off. The union’s president would like a private word with whoever folded the banner.", failed: "The dockers march behind a bedsheet. A clip of the crew falling over has nine million views."}

  - title: Earworm
    mission: Erasure
    shape: race
    tags: [data, street, corp, state, studio, nightclub, laboratory, factory, bazaar, score]
    text: wipe a yoghurt jingle at ${site} that drives out all other thought
    deadline: It is first broadcast tonight. Some silent monks want it, to empty the mind.
    objective: the yoghurt jingle
    device: Mastering desk
    does: Holds the jingle and plays it on opening
    finish: It plays while it is being wiped or lifted. Anyone with open ears must roll ${wits-check} or sing it aloud every third turn until dawn. Guards who hear them catch it too.
    turns: 2
    motive: ${patron} heard four notes of it through a wall, and has not finished a thought since.
    secret: The monks are the test audience, silent because they dare not open their mouths. ${composer} has a cure, and thinks that nobody was harmed. Cured, the monks will help.
    score: A jingle at ${site} cannot be got out of the head by any known means. Two armies and a cereal firm have asked about it.
    rivals: The Closed Order are monks, nine in all (${staff-stats}), with felt slippers and taped mouths. They move in perfect time, and leave guards rolled in carpet.
    needs:
      vigil: {place: street, text: "A begging bowl holds wax **earplugs**. The wearer is safe from the jingle, and from all warnings."}
      panel: {place: staff, name: Listening room, furniture: "seats, speaker, screen", text: "The padded **door** shuts in any noise at all, including gunfire. The armrests have been gripped to the metal."}
      music: {place: secure, name: Music room, furniture: "piano, tape-drive, desk", text: "A **patch board** feeds the site’s speakers. A turn’s work swaps what they will play for any tape."}
      abbot: {person: abbot, at: vigil, kind: guard, leans: death, text: "hollow-eyed, writing on a slate, tapping one foot", wants: one minute of quiet, offers: "nine silent helpers, for life"}
      composer: {person: jingle composer, at: music, leans: nature, text: "deaf, cheerful, told that the test went well", wants: to meet somebody who has heard their work, offers: "the ${cure}, on learning the truth"}
      cure: {thing: carpet jingle, at: composer, text: "A tape of a worse tune. It drives out the first, then fades."}
    clues:
      - {at: vigil, text: "The order was founded three weeks ago. Its habits are dressing gowns."}
      - {at: panel, text: "Nine people signed in for the test. Their comment cards all say the same six words."}
      - {at: music, text: "A letter from the test audience has been censored down to “unforgettable”."}
    clock:
      - ${staffer} plays a sample in ${panel}, out of curiosity, and comes out singing.
      - A guard whom the monks rolled up comes out humming. The patrol catches it, and is now audible two rooms away.
      - ${composer} goes to ${vault} to toast the broadcast, or to stop it, and leaves the door open.
      - Unless the board is repatched, the jingle or its sample airs on the site’s speakers. Open ears lose every other turn.
    after: {done: "The master is gone, but one of the crew has started singing it while asleep. A neighbour is taping.", failed: "The city sings. Yoghurt is rationed, and ${patron} pleads, in tune, for the crew to find a cure."}
