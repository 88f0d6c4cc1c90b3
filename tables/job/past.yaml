# The crew’s past, brought into tonight’s job by a campaign.
# Whoever comes back may be anybody, of any age or trade, and the site may be a train or a ship.
# The sheet prints why they feel as they do, so no row says what the crew did.
# A person prints as “Name, role (stats), TEXT. Wants WANTS; offers OFFERS.”, in 36 words or fewer.
# Slots: ${site}, ${owner}, ${objective}, ${vault}, ${chief} and ${patron}, except where a table says otherwise.

# A friend, off the map, who knows the site. Two pieces of legwork are free; `offers` is one more favour.
job/past/discount:
  - text: once kept at ${site} for nine days by a clerical error, and able to draw it blindfold
    wants: a coat fetched from any staff room
    offers: a visitor’s badge, never cancelled
  - text: suing ${owner} over a wet floor, and sitting on eleven boxes of disclosed plans
    wants: a photograph of any puddle inside
    offers: a court order that stalls one guard for a turn
  - text: related to ${chief}, and made to hear about the job every Sunday lunch
    wants: ${chief} home in one piece
    offers: a family phone call that occupies ${chief} for 2 turns
  - text: building ${site} out of matchsticks, on doctor’s orders, with working doors
    wants: to know the colour of the floor in ${vault}
    offers: a rehearsal on the model, making one rushed obstacle easy
  - text: sent the security minutes of ${site} every week, owing to a similar address
    wants: the mistake never corrected
    offers: one reply to all, moving the patrol’s start back 2 turns
  - text: just out of hospital, where a guard from ${site} had the next bed and talked
    wants: grapes, and a proper visit
    offers: the leftover painkillers, which restore ${some-health} once
  - text: laying out ${site} on the kitchen table in cutlery, having once spent a summer hiding there
    wants: everybody to eat something first
    offers: a crawlspace in one staff room that no guard searches
  - text: barred from ${site} for life, and delighted to explain exactly where and how
    wants: a rude word written inside ${vault}
    offers: a scene at the entrance, holding one guard for 2 turns
  - text: living with a second-hand cleaning robot that still has ${site} mapped
    wants: it back with all its wheels
    offers: the robot, on loan, to take the blame for one noise
  - text: picking up the guards’ channel at ${site} on a cheap hearing implant, day and night
    wants: one radio smashed, as a gesture
    offers: a turn’s notice of the first patrol
  - text: left a diary by an aunt who gave ${site} thirty years and hated every door
    wants: her ashes scattered somewhere off limits
    offers: her uniform, which fits the shortest operative
  - text: fresh from a guided tour of ${site}, taken three times on the crew’s behalf in different hats
    wants: to be told that it was professionally done
    offers: tape already stuck over one staff door’s latch
  - text: playing cards online with the night guards at ${site}, who explain every absence
    wants: a look at how ${chief} cheats
    offers: a winning hand that keeps one guard seated for 3 turns
  - text: keeping a grievance file on ${owner}, with tabs, in which ${site} has its own volume
    wants: a complaint left where ${chief} must find it
    offers: headed paper, making one bluff easy
  - text: sharing a flat with a sleepwalking former guard, who patrols ${site} nightly in the hall
    wants: earplugs, and the sleeper left out of it
    offers: the first two pins of one lock, as mumbled
  - text: badly frightened of ${site}, having been questioned there, and going through it anyway, room by room
    wants: a call when everyone is safely out
    offers: a floor to sleep on, and an alibi

# A friend, off the map, who rings before the job and gives the sign of the twist for nothing.
job/past/warning:
  - text: ringing from inside a wardrobe, having overheard ${site} mentioned downstairs
    wants: the doorbell rung, so as to get out unseen
    offers: another listen, answering one yes-or-no question about the guards
  - text: ringing at four in the morning, in a code that the crew never agreed, then again in plain words
    wants: a code name
    offers: one hoax call to ${chief}, on cue
  - text: reversing the charges from a police station, and spending the one permitted call on the crew
    wants: a fine of 200 ${currency} paid
    offers: a fuss at the desk, adding 1 to Heat
  - text: ringing about a dream with the crew in it, and mentioning the real news while saying goodbye
    wants: nobody to wear green tonight
    offers: a lucky medal, thick enough to stop ${slight-harm} once
  - text: calling with the taps running, sure that the line is bugged, and right
    wants: the bug found and removed this week
    offers: one lie told down that line, which reaches ${chief}
  - text: leaving six voice messages, of which five are the inside of a pocket
    wants: to be rung back, for once
    offers: a cab waiting wherever the crew comes out, already paid
  - text: ringing from a funeral, where people from ${owner} are talking shop in the next pew
    wants: flowers sent, having forgotten
    offers: a mourner’s staff pass, good for one door before it is missed
  - text: paying a clippings service to watch for the crew’s obituaries, and ringing about what it found instead
    wants: them to consider other work
    offers: a first-aid tin that restores ${some-health} once
  - text: phoning in a stiff new voice to say that, after this, they are even
    wants: to be contradicted
    offers: to stay on the line all night, listening to the police channel
  - text: ringing from a launderette, having gone through the wrong person’s pockets
    wants: 40 ${currency} for the machines, and a lift home
    offers: a guard’s shirt, still damp
  - text: passing it on as a dedication on pirate radio, then ringing to check that the crew heard
    wants: an honest opinion of the song
    offers: the guards’ radios drowned in music for a turn
  - text: calling from a dentist’s chair with urgent gossip, and having to say it three times
    wants: soup brought round tomorrow
    offers: a pocketed ampoule that puts one person to sleep for 2 turns
  - text: ringing in tears, having already told a stranger that the crew was busy tonight
    wants: to be forgiven
    offers: the stranger’s number, and a different story told to it
  - text: offered good odds against the crew by a bookmaker, and ringing to pass on the reasoning
    wants: them out by turn 18, having backed them anyway
    offers: half the winnings, 300 ${currency}
  - text: reading it down the phone from a prepared statement, with numbered points and no questions
    wants: written thanks
    offers: a sworn and very boring account of the crew’s evening elsewhere
  - text: ringing from the last bus out of town, with one bar of signal and a bad feeling
    wants: a goldfish fed until further notice
    offers: the empty flat, as a hideout for a week

# A friend inside tonight, in the room behind the back door.
job/past/way-in:
  - text: sent back here to cough, and propping the back door for air whenever nobody is looking
    wants: an inhaler, or 80 ${currency} towards one
    offers: the back door, wedged with a shoe
  - text: waiting for ${owner} to sign a form, and by now taken for part of the staff
    wants: any convincing signature on it
    offers: the back door opened, and a nod that satisfies one guard
  - text: feeding a stray cat that lives behind the panelling, and brightening at the crew’s voices
    wants: the cat smuggled out before pest control comes
    offers: the back door, opened at a miaow
  - text: sleeping here on the quiet since losing a home, and hurriedly tidying for guests
    wants: nobody to be told
    offers: the back door, and the path round one camera used for washing
  - text: hiding from a relative’s leaving do, with a plate, and glad of better company
    wants: an excuse to go home
    offers: the back door, and paper hats that get everyone past one patrol
  - text: minding the back door as a favour to a guard, who has been gone for an hour
    wants: to be tied up afterwards, comfortably
    offers: the door opened and the visitors’ book left blank
  - text: here on a retraining scheme run by ${owner}, stacking things, and ready to be led astray
    wants: a glowing reference from an invented firm
    offers: a trainee’s code for the back door
  - text: allowed to order one takeaway during a long wait, and winking at the crew through the spyhole
    wants: actual noodles
    offers: the back door opened to anyone carrying a bag
  - text: practising the tuba where it bothers fewest people, and lowering it on seeing the crew
    wants: one piece heard right through, which takes a turn
    offers: a loud passage while any one door is forced
  - text: delivering a hired wardrobe that nobody will sign for, and measuring the crew by eye
    wants: help with the heavy end
    offers: a ride through the back door and past one camera, inside it
  - text: being shown the ropes by ${chief}, a family friend, and trusted with the keys for ten minutes
    wants: them back unscratched
    offers: one pinned lock opened, short of the vault
  - text: sorting lost property in search of a coat, and pleased to find the crew instead
    wants: help looking, for a turn
    offers: a lost pass that opens one electronic lock, short of the vault
  - text: working off a family debt to ${owner} with a mop, and shaking at the thought of helping
    wants: 250 ${currency} to clear it
    offers: the back door, and cones that turn one patrol aside
  - text: charging a failing implant from a socket that belongs to ${owner}, and waving weakly
    wants: a battery, or 2 more turns undisturbed
    offers: a blown fuse, which releases the back door
  - text: invited to a dull meeting, and slipping out of it whenever the crew texts
    wants: to come along for one room, and hold something
    offers: the back door, and a guest’s word past one guard
  - text: holding a vigil for somebody who died on this spot, which the guards are too embarrassed to interrupt
    wants: a minute’s silence
    offers: entry by the back door, as family
  - text: painting a mural of happy staff for ${owner}, and already sketching in the crew
    wants: someone to pose for a turn
    offers: a dust sheet hung over any one camera
  - text: in quarantine behind a strip of tape, with a harmless rash that no guard will approach
    wants: something for the itch
    offers: the back door, and a loud sneeze to send off one patrol
  - text: waiting to be collected, beside a terminal that somebody has left logged in
    wants: a lift home afterwards, in the front seat
    offers: one device’s ice switched off, if talked through it slowly
  - text: walking a friend’s guard dog up and down indoors, and telling it that the crew is nice
    wants: a promise that nobody gets shot
    offers: the back door, and the patrol delayed by a walk

# Somebody whom the crew harmed, inside tonight on the owner’s side. `text` has an effect and its warning sign.
job/past/enemy:
  - text: hired to watch the cameras for familiar walks; a lens follows the crew for a turn, then the site is alerted
    wants: an apology, to camera, unmasked
    offers: a long look at the wrong screen
  - text: handing the guards drawings of the crew, unkind but accurate; one lies dropped here, and disguises fail at arm’s length
    wants: a signed confession under each portrait
    offers: a second edition, of other people
  - text: advising ${chief} on the crew’s habits from a flip chart, left in view; their first repeated trick fails
    wants: to know why the crew never asked after anyone
    offers: a confident briefing about the wrong door
  - text: sitting up for the crew with a borrowed shotgun (${serious-harm}), and audibly dropping the cartridges
    wants: to see one of them as frightened
    offers: the gun, with relief
  - text: sprinkling flour across the doorways for ${owner}; the patrol follows white footprints and catches up in 2 turns
    wants: the crew to sweep it all up, on their knees
    offers: a false trail
  - text: a guest of ${owner}, gripping a panic button; at the crew’s voices, counts aloud to ten and calls the police
    wants: to hear that they will never come again
    offers: the battery
  - text: promising the guards 500 ${currency} a head from personal savings; they are comparing shopping lists, and refuse smaller bribes
    wants: 1,500 ${currency} in damages
    offers: to admit that there are no savings
  - text: lending ${owner} a dog raised on the crew’s dropped glove (${pest-stats}); it whines a room away, then barks
    wants: one operative to stand still and be bitten
    offers: the word for “lie down”
  - text: reading the crew’s descriptions over the speakers, one every 3 turns, after a chime; whoever is described cannot bluff
    wants: their own account, broadcast in full
    offers: an all-clear that the guards believe
  - text: greeting the crew warmly and offering a short cut, with a radio light blinking in one pocket; two guards wait there
    wants: them to know how trusting somebody feels
    offers: the guards sent elsewhere
  - text: feeding the hacker’s old keystrokes to the ice, which now says hello by name; the first hack takes 2 extra turns
    wants: the hacker’s deck wiped, photographs included
    offers: one device’s password
  - text: camped on a folding chair, by permission, with an air horn to alert the site; two slippered feet show round the corner
    wants: an hour of being listened to
    offers: to go home and sleep
  - text: fresh from gluing the keyholes against the crew’s picks; pinned locks smell of pear drops and take 2 extra turns
    wants: the crew’s best tool, snapped
    offers: the solvent
  - text: live-streaming a wait for the crew, sponsored by ${owner}; anyone caught in the ring light is identified to the police
    wants: a grovelling interview
    offers: nine thousand viewers ringing in false sightings
  - text: making the guards strong coffee and showing them photographs of the crew; cups stand everywhere, and patrols come twice as often
    wants: a letter home, explaining whose fault it was
    offers: a drugged second pot
  - text: here as an expert witness, with a police inspector on hold; tinny music gives it away, and Heat starts 2 lower
    wants: one operative’s real name, for the file
    offers: to hang up
  - text: chalking the crew’s likely hiding places for ${chief}; anyone who hides by a chalk cross is found in a turn
    wants: to be shown, step by step, how it was done
    offers: one cross rubbed out
  - text: wearing a rented exoskeleton, labels still on, to help the guards; it beeps before each swing (${severe-harm})
    wants: one free punch, without the suit
    offers: a staff door pulled off its hinges
  - text: telling the staff what the crew is really like; they fall silent at strangers, and all their prices double
    wants: each staff member told that it is all true
    offers: a grudging good word
  - text: teaching the guards a new password every 3 turns, to spite the crew; they rehearse aloud, and challenge everybody
    wants: the whole story admitted in front of ${chief}
    offers: the next two passwords
  - text: lodging here under the protection of ${owner}, behind a door with a nightlight; screams at the crew’s faces, alerting the site
    wants: every weapon laid on the floor
    offers: silence, and a spare pass
  - text: spraying the handles near ${vault} with tracer dye, for the crew’s benefit; they look wet, and stained hands fail any bluff
    wants: one operative to wear it for a month
    offers: the soap
  - text: rattling a bicycle chain, having guessed the crew’s way in; locks it behind them on turn 6, and cutting takes 2 turns
    wants: to lock one of them in, briefly
    offers: the combination
  - text: helping ${chief} by ringing the crew’s old numbers; a phone buzzes once, and next turn rings at full volume, a noise
    wants: a call answered, at last
    offers: to report them all out of town
  - text: dictating a message to ${patron} about the crew’s record, loudly, with help from ${owner}; sent on turn 10, it halves the fee
    wants: a fifth of the fee
    offers: to delete it
  - text: stringing tins across the passages from memory of the crew’s height; the line glints, and rushing any doorway is a noise
    wants: their boots, now
    offers: a guided walk past every string
  - text: praying with the guards for the crew’s downfall; the singing carries, and no guard will now flee or surrender
    wants: repentance, kneeling, with particulars
    offers: a sermon on mercy that holds the guards for 3 turns
  - text: sitting in the dark as a volunteer lookout, sucking cough sweets; the smell comes first, then a stun baton (${moderate-harm})
    wants: the medical bills read out and paid, 700 ${currency}
    offers: the baton
  - text: swapping the door signs with the blessing of ${chief}, knowing how the crew plans; screws lie about, and following one wastes a turn
    wants: something precious of theirs, to lose
    offers: honest directions
  - text: accompanied by four large cousins (${thug-stats}), lent to ${owner} for the night; they can be heard disputing who goes first
    wants: an apology that the family will accept
    offers: the cousins, for carrying things
  - text: going round with ${chief}, checking every face against a scrapbook; doors bang in order, and they reach the crew on turn 8
    wants: to be remembered by name, unprompted
    offers: “No, that’s not them”
  - text: flying a toy drone for ${owner}, hunting the crew’s faces; it plays a jingle, and a guard arrives 2 turns behind it
    wants: the name of whoever paid for that job
    offers: the controller
  - text: showing the guards on a dummy where the crew’s armour gapes; it stands here, full of pins, and their first hit ignores armour
    wants: one operative’s armour, handed over
    offers: the guards’ own weak spots
  - text: showing ${chief} the crew’s favourite kinds of exit; fresh sealant stinks, and any duct, drain or window takes 2 extra turns
    wants: a night’s work, unpaid
    offers: the one left unsealed
  - text: paid by ${owner} to recognise people, and hating it; goes white on seeing the crew, and tells a guard next turn
    wants: 900 ${currency} to start again elsewhere
    offers: to have seen nobody
  - text: waiting politely with tea for the crew, while ${chief} listens in; the cups smell bitter, and drinkers sleep for 2 turns
    wants: one of them to drink it, knowing
    offers: the others an hour’s silence

# Somebody who has met the crew and feels nothing yet, here on their own business.
job/past/acquaintance:
  - text: here to collect a debt from ${chief}, and trying loudly to place the crew; gets it in 2 turns
    wants: the 300 ${currency}, from anybody
    offers: a row that keeps ${chief} busy for 3 turns
  - text: lost on the way to the toilets, and following the crew as the only familiar faces, chatting
    wants: to be walked back, which takes a turn
    offers: a guest’s lanyard
  - text: here under a false name, and staring at the crew in mutual horror; if either is challenged, names the other
    wants: to be greeted as “Professor” before a guard
    offers: to vouch for them in return
  - text: stealing small things into a lined bag, and nodding to the crew as colleagues; will blame them if searched
    wants: the bag carried out
    offers: a staff pass from the bottom of it
  - text: waiting to be interviewed by ${owner}, and aware that reporting the crew would show initiative
    wants: a better answer to “What is your greatest weakness?”
    offers: a very long interview, occupying ${chief} for 2 turns
  - text: visiting a relative on the night shift, and about to introduce the crew, with where they met
    wants: a respectable version to tell
    offers: the relative’s good opinion, making one bluff easy
  - text: selling raffle tickets room by room, and knowing just what the crew can afford; gossips about anyone who refuses
    wants: the whole book bought, 150 ${currency}
    offers: where every guard is standing
  - text: serving a writ on ${owner}, and needing two witnesses; has already started spelling the crew’s names
    wants: signatures that will stand up
    offers: a legal commotion that draws the patrol for 2 turns
  - text: stuck by one sleeve in a vending machine, and calling to the crew, louder each turn; the third is a noise
    wants: freeing, with the crisps
    offers: what the guards said while laughing
  - text: here to complain, on the fourth hour of waiting, and liable to mention the crew just to get attention
    wants: somebody in a uniform to say sorry
    offers: to demand ${chief}, at length, on cue
  - text: photographing the fittings for a hobby, with the crew now in three frames; posts them on turn 12
    wants: one good picture of ${vault}
    offers: the frames deleted, and a close-up of any lock
  - text: sheltering here from somebody worse, and assuming that the crew has been sent; bolts for the guards if approached quickly
    wants: an escort out
    offers: a hiding place that has worked for two days
  - text: looking for an escaped ferret, and recalling that the crew is good at getting into places
    wants: it caught (a roll ${speed-check}) before the guards shoot it
    offers: its release wherever they like
  - text: early for a private deal with ${chief}, and worried that the crew is the competition
    wants: their word that they are not bidding
    offers: what ${chief} is selling, which is good for one blackmail
  - text: writing a memoir somewhere quiet, and reading the crew their paragraph; it is enough to convict them
    wants: a better ending, from life
    offers: their names changed, and a page of notes on the patrol
  - text: sleeping off a minor operation in a borrowed chair, and greeting the crew at full volume whenever woken
    wants: water, and a hand to hold for a turn
    offers: a wheelchair that guards hold doors for
  - text: the night’s mystery visitor, scoring ${site} out of ten, and unsure whether the crew counts against it
    wants: one really bad lapse to report
    offers: the clipboard, which terrifies staff
  - text: returning something borrowed from ${owner} without asking, and asking the crew for professional advice
    wants: it left in any secure room, unnoticed
    offers: the copied pass that it was borrowed with, good for one door
  - text: collecting signatures against ${owner}, and due to be thrown out on turn 5; will appeal to the crew by description
    wants: the petition pinned up in ${vault}
    offers: to go limp, occupying two guards
  - text: attending a support group that borrows this room, and shifting up to make space for the crew
    wants: one of them to share something true
    offers: six people who swear that they were here all night
  - text: running an errand for ${patron}, unaware of any job, and about to ring and ask why the crew is here
    wants: to be let in on it
    offers: what ${patron} says about them
  - text: pricing the furniture for a creditor of ${owner}, and inclined to list the crew’s gear as well
    wants: a look inside one locked room
    offers: a “seized” sticker, which gets anything past one guard
  - text: locked in by mistake since the afternoon, and about to pull the fire alarm when the crew turns up
    wants: food, then a way out
    offers: nine hours’ observation of the patrol
  - text: rehearsing a speech of thanks to ${owner}, and eyeing the crew as material for the opening anecdote
    wants: a different joke
    offers: to overrun, holding the staff in one room for 3 turns
  - text: losing at dominoes to an off-duty guard, and raising one eyebrow at the crew; the guard will turn round shortly
    wants: the guard’s tiles signalled
    offers: a rematch lasting 4 turns
  - text: fetching a dead relative’s things in a box, and too tired to pretend not to know the crew
    wants: somebody else to carry it for a bit
    offers: the relative’s pass, not yet cancelled
  - text: wrongly held as an intruder, with a guard due back in 3 turns, and now able to point out real ones
    wants: the cable tie cut
    offers: to run noisily in the other direction
  - text: giving blood to a director of ${owner}, by contract, and light-headed enough to tell anybody about the crew
    wants: a biscuit, and the contract lost
    offers: a faint, timed to order
  - text: trailing a group on a late tour, and drifting over to the crew’s as more interesting; is missed in 3 turns
    wants: to be allowed to press something
    offers: a handful of tour stickers
  - text: planning a break-in here next week, pacing out distances, and put out to see the crew
    wants: no alarm tonight, or else 400 ${currency} for wasted work
    offers: three pins of one lock

# Follows “Still open from week 6: …”, and must be true of any earlier business. At most 26 words.
job/past/loose-end:
  - text: Somebody from that affair has followed the crew here, and knocks on turn 4, alerting the site. Five minutes’ honest answers would send them home.
  - text: An insurance assessor, still working on it, trails the crew with a tape measure, making sneaking hard. Any signed statement, however false, closes the file.
  - text: ${patron} has just heard about it, and rings on turn 3 to cut the fee by a fifth. A roll ${charm-check} makes it a credential.
  - text: ${chief} has followed the story closely, and recognises the crew on sight. One unpublished detail buys a turn’s head start.
  - text: A detective on that case has a drone trailing the crew, so Heat starts 2 lower. A tip about somebody else draws it off.
  - text: A tracker from that night wakes in the crew’s kit, beeping on turn 5, a noise. Finding it takes a turn; planted, it draws the patrol.
  - text: A guard here lost money by it, and refuses all bribes until repaid 400 ${currency}. The other guards, sick of hearing, will say which.
  - text: A reporter wants the crew’s side of it, and rings every 3 turns, each call a noise. One usable quotation ends the calls.
  - text: A blackmailer with pictures of it wants 600 ${currency} by turn 10, or ${chief} gets them. The blackmailer is at the entrance, alone, in slippers.
  - text: Two collectors (${thug-stats}) have bought somebody’s claim in the matter, and wait at the crew’s exit. They paid 200 ${currency}, and would take 300.
  - text: It has got the crew’s false papers flagged, so the first check alerts the site. A turn at any hacked terminal clears the flag.
  - text: Somebody wrongly blamed for it now mops the entrance, and shouts on seeing the crew. A recorded admission buys silence and one opened staff door.
  - text: ${owner} uses it as a training example, so the guards expect the same way in. Any other approach makes the first sneaking roll easy.
  - text: A process server with a summons about it is going through ${site}, calling the crew’s descriptions. Accepting it stops that, and costs a day in court.
  - text: The crew’s supplier, questioned about it, has sent second-best kit. The first tool used breaks, unless somebody spends a turn checking the bag.
  - text: Admirers of that job are copying it here tonight, badly, and alert the site on turn 7. They would obey any order from their heroes.
  - text: A witness to it, who testifies tomorrow, waits in the first staff room entered, with a minder (${guard-stats}). The witness would much rather be rescued.
  - text: A bounty hunter (${contractor-stats}) picks up its trail and arrives on turn 9. The contract is vague, and any one prisoner would do.
  - text: Evidence from it is stored in ${vault}, in a bag with the crew’s descriptions on. Taking it costs a turn; left, it reaches the police.
  - text: Somebody’s mother has come about it, and sits at the entrance with photographs, telling every guard. She will leave if walked home and listened to.
  - text: A bug planted in the hacker’s deck back then is copying tonight to a stranger. Purging takes 2 turns; otherwise ${owner} buys the log tomorrow.
  - text: The crew’s lift home has been threatened over it, and leaves on turn 12. Another 250 ${currency}, or a sincere promise, keeps the engine running.
  - text: A helper who was never paid for it is jamming the crew’s earpieces, with an invoice read aloud. Sending 350 ${currency} clears the channel.
  - text: A go-between offers to bury it for good, if the crew leaves a sealed parcel in ${vault}. It ticks, but is only a recorder.

# How a site that the crew hit before has changed: the effect, then the weak point. At most 24 words.
# done: they got away with it. failed: they did not. identified: their faces are known. bloody: staff were hurt or killed.
job/past/answer:
  - text: ${vault} has a second door, which takes 2 more turns. It was fitted in a hurry, with the hinges on the outside.
    tags: [done]
  - text: Everything valuable now wears a tag that shrieks at the exits, alerting the site. The staff carry their lunches out in foil.
    tags: [done]
  - text: The crew’s old way in is welded shut and alarmed. Guards show it to visitors, and no longer watch any other.
    tags: [done]
  - text: Guards must radio in every 3 turns, or the site is alerted. They all say “Fine”, and nobody checks the voice.
    tags: [done]
  - text: The insurers demanded motion sensors, so running is a noise. After a week of false alarms, nothing below knee height counts.
    tags: [done]
  - text: Door codes change hourly, so a borrowed one lasts 6 turns at most. ${chief} cannot keep up, and wears the list on one wrist.
    tags: [done]
  - text: Geese (${pest-stats}) now live outside ${vault}, and alert the site at any stranger. Whoever has bread is staff.
    tags: [done]
  - text: ${chief} now sleeps across the door of ${vault}, and passing takes a roll ${speed-check}. Any ringing phone gets answered, elsewhere, for a turn.
    tags: [done]
  - text: The guards who won last time got medals, and now attack without waiting for help. They do not radio first, either.
    tags: [failed]
  - text: ${owner} sells tours of the foiled raid, so a dozen witnesses wander through every 6 turns. Tickets are 30 ${currency}, no questions asked.
    tags: [failed]
  - text: Whatever stopped the crew has been doubled, and the first obstacle takes twice as long. One camera was sold to pay for it.
    tags: [failed]
  - text: The ice was trained on the crew’s attempt, and always triggers for their hacker. Anybody else at the keys is ignored by it.
    tags: [failed]
  - text: Guards drill the famous night every 6 turns, sealing ${vault} for one. Volunteers play the burglars, and nobody counts them.
    tags: [failed]
  - text: The crew’s old route has been left invitingly open, and ends in a cage (2 turns to escape). The cheap paint is still wet.
    tags: [failed]
  - text: Success won the site a police hotline, so Heat starts 2 lower. It is one red phone, with one plug, in a staff room.
    tags: [failed]
  - text: Every alarm now earns the guards a bonus, so any noise brings two. They will desert any post to be first.
    tags: [failed]
  - text: Cameras know the crew’s faces, and alert the site on sight. They also do so for photographs, and three false alarms force a reset.
    tags: [identified]
  - text: The crew is printed on every staff mug, so bluffing is hard. The dishwasher has worn away everything but the haircuts, and hats work.
    tags: [identified]
  - text: A doorkeeper who never forgets a face checks all arrivals. The doorkeeper’s glasses come off for cleaning every third turn.
    tags: [identified]
  - text: Masks and hoods are banned, and wearing one alerts the site. Bandages are exempt, since the lawsuit.
    tags: [identified]
  - text: Staff get 500 ${currency} for spotting the crew, and study every stranger. ${owner} is slow to pay, and 200 in cash outbids it.
    tags: [identified]
  - text: Electronic locks listen for the crew’s voices, and jam for 2 turns on hearing one. They cannot recognise singing.
    tags: [identified]
  - text: Guards practise on cut-outs of the crew, and do ${slight-harm} extra. The cut-outs are stored all over; anyone standing still is overlooked.
    tags: [identified]
  - text: Anyone resembling the crew is held for 3 turns at the entrance. After eleven wrongful arrests, a threat to sue works at once.
    tags: [identified]
  - text: Guards now go in pairs and shoot without a challenge. None will enter a dark room, whatever ${chief} says.
    tags: [bloody]
  - text: Staff wear panic buttons, which call the police directly. They remember last time, and will hand them to anyone plainly unarmed.
    tags: [bloody]
  - text: A contractor (${contractor-stats}) covers the empty place on the rota. The old hands resent it, and will not answer that radio.
    tags: [bloody]
  - text: The staff’s collection bought a sentry gun (${severe-harm}) for ${vault}. It holds fire near anybody carrying a first-aid kit.
    tags: [bloody]
  - text: Flowers and a candle mark where it happened, and a guard always stands there. Nobody who brings flowers is asked for a pass.
    tags: [bloody]
  - text: At any gunshot, shutters seal every staff room for 3 turns. The staff inside stay under the tables, and see nothing.
    tags: [bloody]
  - text: Guards have been issued plate (${light-armour} more), docked from their wages. It clanks, giving a turn’s warning of every patrol.
    tags: [bloody]
  - text: Nobody here takes the crew’s bribes now. ${owner} never paid the compensation, though, and 1,000 ${currency} for the families starts a walkout.
    tags: [bloody]

# A job aimed at a known person, ${target}. `text` follows “wants the crew to”.
job/past/against:
  - text: drain the rainy-day fund that ${target} hides in the books of ${site}, and leave one coin in it
    objective: the rainy-day fund
    tags: [data]
  - text: copy the diary that ${target} backs up to ${site}, in which everybody is given marks out of ten
    objective: the diary
    tags: [data]
  - text: lift the list of who owes ${target} what from ${site}, so that all of them can be told to stop paying
    objective: the list of debts
    tags: [data]
  - text: get the recording, held at ${site}, in which ${target} explains what friends are for, and names them
    objective: the recording
    tags: [data]
  - text: steal the packed suitcase that ${target} keeps at ${site}, with a new name and a new face inside
    objective: the getaway suitcase
    tags: [thing]
  - text: carry off the spare heart that ${target} has had growing at ${site}, and keep it somewhere cool while terms are discussed
    objective: the spare heart
    tags: [thing]
  - text: take the biscuit tin that ${target} has lodged at ${site}, marked “To be opened if anything happens to me”
    objective: the biscuit tin
    tags: [thing]
  - text: remove the heirloom clock that ${target} has pledged at ${site} against three different loans, the night before all three lenders call
    objective: the heirloom clock
    tags: [thing]
  - text: wreck the alibi machine at ${site}, which makes calls and buys lunches wherever ${target} claims to be
    objective: the alibi machine
    tags: [machine]
  - text: reverse the skimming rig that ${target} has hidden at ${site}, so that it pays everybody back with a note
    objective: the skimming rig
    tags: [machine]
  - text: silence the server at ${site} that buries bad news about ${target}, and let years of it arrive at breakfast
    objective: the reputation server
    tags: [machine]
  - text: reset the switchboard at ${site} that summons bodyguards for ${target}, so that it orders a taxi
    objective: the panic switchboard
    tags: [machine]

# As job/marked, but the crew really did it. ${cause} is a whole sentence, with its own full stop.
# Nothing else says what the wrong was or who ${hunter} is. The first way is always to make amends.
# Slots: ${hunter}, ${informer} and ${cause}, except in title and sign.
job/past/hunt:
  - title: Under New Management
    text: ${hunter} has borrowed a fortune, and is buying up everything that the crew owes, rents or leans on. ${cause} It all falls due on Friday.
    sign: Your landlord, your dentist and the noodle stall have all written to say that they have been sold. The three letters came in one envelope.
    secret: The loan is secured on the hunter’s own organs, and cannot be repaid. There is no plan for Saturday.
    clues:
      - Every debt was bought at twice its worth, by somebody who never asked about the interest.
      - ${informer} was paid for a list of the crew’s creditors, and noticed dotted lines inked on the buyer’s skin.
      - The lender’s clerk, for 100 ${currency}, shows an operating theatre booked for Saturday.
    force: repossession agents with a big van
    grade: contractor
    steps:
      - A polite note revises the rent. By evening it has tripled, and 600 ${currency} is already gone.
      - The crew’s vehicle displays new terms and conditions. At noon it drives off to its new owner.
      - ${informer} asks what they still owe on their weapons. Agents call for the best one that night.
      - Their implants begin a countdown. At zero the licences lapse, and every roll ${speed-check} is hard.
      - On Friday a buyer’s board goes up wherever they are hiding. ${hunter} comes with the deeds, the agents and a wrecking ball.
    ways:
      - {name: Make amends, text: "Take over the loan, 5,000 ${currency} in instalments, and tell ${hunter} in person that none of it was deserved. The debts are torn up."}
      - {name: Go bankrupt, text: "Get to court first with a roll ${wits-check}. The crew keeps its clothes and one tool each, and ${hunter} keeps Saturday’s appointment."}
      - {name: Rob the lender, text: "Break in and wipe the loan, which voids every purchase. ${hunter} is saved, unasked and furious. The lender starts a file."}
  - title: Private Prosecution
    text: ${hunter} has read law every night since, and has found a statute that lets a citizen try people personally. ${cause} The hearing is in five days, whether or not the crew attends.
    sign: A stranger asks you to hold a sandwich for a moment. There is a summons in it. The stranger photographs you, and takes back the sandwich.
    secret: The statute allows only one sentence, which is hanging. The hunter wanted it all written down somewhere official, and has only just read that far.
    clues:
      - The charge runs to ninety pages, and the box for the penalty sought is blank.
      - ${informer} gave a sworn statement, and heard somebody being sick in the law library afterwards.
      - The court usher says that ${hunter} has asked twice whether a case can be made smaller.
    force: sworn tipstaffs, hired by the day
    grade: guard
    steps:
      - A notice is pasted to the crew’s door. Next morning 1,000 ${currency} of theirs is frozen against costs.
      - Their fixer buys a suit. Called as a witness, the fixer can offer no work until the case ends.
      - ${informer} arrives with labels and asks which things are whose. The crew’s tools are seized as exhibits.
      - A van with a barred window practises parking outside. The next operative to go out alone is remanded.
      - Carpenters are heard behind the courthouse. The verdict is in, and ${hunter} must lead the tipstaffs to the crew, looking ill.
    ways:
      - {name: Make amends, text: "Read a full admission into the record, and pay 2,000 ${currency}. ${hunter} withdraws the charge. The transcript is public for ever."}
      - {name: Find a flaw, text: "Hire a lawyer for 1,200 ${currency} and roll ${wits-check}. The case falls on a wrong date, and ${hunter} starts the next book."}
      - {name: Lose the statute, text: "Break into the law library and cut out the only surviving page. Forty other people’s cases against their landlords fall with it."}
  - title: Word of Mouth
    text: ${hunter} is going from door to door, telling everyone who knows the crew exactly what happened. ${cause} None of it is exaggerated, and by Sunday there will be nobody left to tell.
    sign: The café goes quiet as you come in. Your tea arrives in a paper cup, though everybody else has china.
    secret: The story has got away from its teller. Listeners are adding crimes and planning a lynching, and the hunter, who cares about accuracy, is appalled.
    clues:
      - The version at the barber’s has an orphanage in it. A handwritten correction is taped to the mirror.
      - ${informer} has heard it three times, and only the mildest telling came from ${hunter}.
      - A poster for Sunday’s meeting bills ${hunter} as a speaker, crossed out, and asks people to bring rope.
    force: neighbours who have heard enough
    grade: guard
    steps:
      - Stallholders stop saying good morning. By evening everything costs the crew double.
      - Children have a new skipping rhyme with the crew’s names in it. A patron hears it, and cancels.
      - ${informer} asks whether it is true, and writes down the answer. Their doctor will no longer treat them.
      - Somebody’s mother rings, and cannot speak. That night their belongings are put out in the rain, and 800 ${currency} goes missing.
      - Chairs are set out in the market on Sunday. The meeting votes, then comes for the crew, carrying ${hunter} in front.
    ways:
      - {name: Make amends, text: "Walk the same round with ${hunter}, and say on every doorstep that it is true. It takes a week, and each operative takes ${slight-harm} in slaps."}
      - {name: Start a better story, text: "Spread a juicier scandal, with 500 ${currency} and a roll ${charm-check}. It has to be about somebody, and they will find out who began it."}
      - {name: Move across the river, text: "Leave by night for a district where nobody knows them. They lose their lodgings and one fixer, and the rhyme follows in a year."}
  - title: The Quiet Neighbour
    text: ${hunter} took the room over the crew’s, and has been learning their lives through the floor. ${cause} The notebook is nearly full, and its last page is headed Thursday.
    sign: Somebody has been watering your plant. The dripping tap is fixed, and your spare key is on its hook the wrong way round.
    secret: The hunter has had eleven clear chances and taken none. Listening to the crew at supper has become the only company there is.
    clues:
      - A notebook page in the bins lists perfect opportunities, each with an excuse such as “raining”.
      - ${informer} sold the hunter the crew’s birthdays, and saw one card bought, written and torn up.
      - When somebody tells a joke at home, there is a laugh from the ceiling, quickly smothered.
    force: hired watchers who know every habit
    grade: contractor
    steps:
      - The furniture is an inch to the left. Every cache that the crew has ever mentioned aloud is empty, costing 700 ${currency}.
      - Their ammunition has been polished. The first shot that each of them fires is a dud.
      - ${informer} repeats something said only in the kitchen. Each operative’s worst remark about another arrives by post, and their next roll is hard.
      - The milk tastes of coins. Whoever has eaten at home rolls ${force-check} or takes ${serious-harm}.
      - On Thursday their windows are found painted shut. ${hunter} comes downstairs at last, with the watchers, and turns on the gas.
    ways:
      - {name: Make amends, text: "Go upstairs unarmed, ask ${hunter} to supper and hear the notebook read out. The crew must lay that place every week, and never defend itself."}
      - {name: Play to the ceiling, text: "Act out a quarrel and a parting, with a roll ${charm-check}. It works while the crew lives apart, at 400 ${currency} a month each."}
      - {name: Take the notebook, text: "Burgle a room whose tenant knows all their methods, with a roll ${hard-wits-check}. Without it ${hunter} gives up, and stops going out at all."}
  - title: Smoke Damage
    text: ${hunter} is burning every place where the crew has been happy, oldest first. ${cause} There are five on the list, and they are living in the last.
    sign: A matchbook comes in the post, from the bar where you all first met. It has five matches left in it, and somebody has numbered them.
    secret: The hunter clears each building first, down to the goldfish. The hired burners find this slow, and have agreed to skip it at the last one.
    clues:
      - Everybody at the first fire had been sent cinema tickets for that evening.
      - ${informer} was asked how many people sleep in the crew’s building, and whether any are deaf.
      - A burner, drunk and without eyebrows, says that the next big one will be done “properly, with the doors shut”.
    force: insurance arsonists between contracts
    grade: contractor
    steps:
      - The crew’s old bar smells of paraffin. It burns that night, and its keeper wants 500 ${currency} from them.
      - A second matchbook names their favourite café. By morning it is ash, and no other will seat them.
      - ${informer} suggests moving anything precious to the lock-up. It goes up with the vehicle inside.
      - Their doctor’s patients are sent home early. The surgery burns, and fetching out the crew’s spare blood risks ${serious-harm}.
      - The neighbours get cinema tickets, and half stay in. ${hunter} is still knocking on doors when the burners chain the exits.
    ways:
      - {name: Make amends, text: "Let ${hunter} choose the thing that each operative loves best, and hand over the matches. Then rebuild the café, for 3,000 ${currency}."}
      - {name: Warn the hunter, text: "Prove what the burners intend, with a roll ${charm-check} at +1 for each clue. ${hunter} calls it off, forgiving nothing. The burners want paying."}
      - {name: Wait at the next one, text: "Sit up in the dark with hoses and ambush four burners (${contractor-stats}). ${hunter} gets eight years, and writes every month."}
  - title: Every Little Helps
    text: ${hunter} has opened a public appeal to have the crew killed, with a video and a totaliser. ${cause} It reaches the price of a professional team in five days.
    sign: There is a collecting tin on the shop counter with your faces on it. The shopkeeper asks whether you would like to round up your change.
    secret: The platform keeps four-fifths, and writes the tearful updates itself. The hunter has tried to close the appeal twice, and cannot afford the cancellation fee.
    clues:
      - In the latest video ${hunter} has six fingers on one hand, and never blinks.
      - ${informer} gave 20 ${currency}, and got a note from ${hunter} asking people please to stop.
      - The platform’s terms, on page 60, charge 2,500 ${currency} to withdraw an appeal that is trending.
    force: sponsored assassins in branded vests
    grade: elite
    steps:
      - The totaliser passes its first mark. A billboard goes up opposite the crew’s door, and their disguises stop working.
      - A school holds a sponsored silence. The proceeds buy the crew’s bank details, and 900 ${currency} is donated in their name.
      - ${informer} is seen wearing the wristband. Their hideout is revealed to all backers at the silver tier.
      - A red dot wanders over breakfast. The stretch goal was a sniper (roll ${speed-check} or take ${serious-harm}).
      - Confetti falls as the target is met. The team arrives with a camera crew, and ${hunter} is made to hold a giant cheque.
    ways:
      - {name: Make amends, text: "Pay the cancellation fee, and ask ${hunter}, off camera, what would really help. It is small and dull, and takes one day a week for a year."}
      - {name: Launch a rival appeal, text: "Plead for their lives on video, with a roll ${charm-check}. The assassins go to the higher bidder, and the crew owes 4,000 backers a signed photograph."}
      - {name: Empty the pot, text: "Break into the platform and refund everyone. It takes a night, and ${hunter} is left liable for the commission."}
  - title: Change of Circumstances
    text: ${hunter} has discovered that anybody can fill in a form about anybody. ${cause} The crew is being cancelled, one office at a time, and will be legally refuse by Friday.
    sign: Your library card has been revoked. You did not have one, so somebody has gone to the trouble of applying for it first.
    secret: The hunter learnt all this while claiming compensation for what the crew did. That claim is still refused, for want of one signature from the party responsible.
    clues:
      - Each form has a case number in the corner, the same one, from the Victims’ Payments Office.
      - ${informer} was asked for samples of the crew’s handwriting, but the hunter could not stoop to forgery.
      - A counter clerk remembers ${hunter} taking a ticket every morning for weeks, and crying only once.
    force: municipal clearance operatives with a compactor
    grade: guard
    steps:
      - A letter confirms that they have moved to the seabed. Their post, and 500 ${currency} in it, is forwarded.
      - A meter reader calls, and looks sorry. Their water and power stop, and nobody heals by resting.
      - ${informer} needs their dates of birth, for a surprise. They are now minors, and nobody will sell them ammunition.
      - Automatic doors begin to hesitate. By evening none opens for them, and every journey takes twice as long.
      - Orange stickers appear on their backs. On Friday the bulky waste lorry comes, with ${hunter} in the cab holding the docket.
    ways:
      - {name: Make amends, text: "Queue for two days beside ${hunter} and sign as the party responsible. The claim is paid, and the office bills the crew 3,500 ${currency}."}
      - {name: Appeal, text: "Contest every form, with three rolls ${wits-check}. Two successes restore the crew; each miss leaves one of them married to a stranger, or a car park."}
      - {name: Stay cancelled, text: "Dodge the lorry and live without records. No camera can name them, and they can never again rent, bank or go to hospital."}
  - title: Dress Rehearsal
    text: ${hunter} is hiring the crew, through go-betweens, for a run of well-paid jobs, each built to maim. ${cause} The last job is on Saturday, and attendance is compulsory.
    sign: Three offers of work arrive in one morning, all generous. Each of them asks for your blood groups, and none mentions a way out.
    secret: Saturday’s site is a plywood copy of the place where it happened. The hunter has built it to see whether the crew would choose differently.
    clues:
      - All three patrons are actors from one agency, and have the same line about discretion.
      - ${informer} was paid to describe where each of the crew stood that night.
      - A timber yard has delivered to an empty hangar, with plans that the crew finds horribly familiar.
    force: stunt performers with live ammunition
    grade: contractor
    steps:
      - An advance arrives, unasked. The notes are marked, and the crew’s bank seizes 800 ${currency} along with them.
      - Their fixer is sent on a free cruise. Until Sunday, all work on offer comes from ${hunter}.
      - ${informer} swears that a small errand is sound. The floor is paper (roll ${speed-check} or take ${serious-harm}).
      - A costume fitter stops one of them in the street. That operative is bundled into a van, and cast as the victim.
      - A call sheet comes on Saturday, and an armed coach to fetch them. ${hunter} sits above the set, with a switch for its explosives.
    ways:
      - {name: Make amends, text: "Go through that night again on the set, and do the decent thing, taking ${serious-harm} each. ${hunter} watches twice, then lets them go."}
      - {name: Send understudies, text: "Pass the booking to a rival crew with a roll ${charm-check}. ${hunter} is too ashamed to try again. The survivors are not."}
      - {name: Strike the set, text: "Get into the hangar early, past three performers (${contractor-stats}), and wreck it. ${hunter} is ruined, and the crew never learns what was wanted."}
