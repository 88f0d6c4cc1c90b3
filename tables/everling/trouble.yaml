# Trouble at a stop by group (text, choice), asterists’ exploits (text, effect, risk on 6 or less) and shortcuts (text, cost).
# Slots in trouble: ${ghost}, ${other_place}. A miss is a roll of 6 or less.
everling/trouble/religious:
  - text: An **effigy of Death** has taken one insult too many. It is climbing off its plinth and testing its scythe.
    choice: Fight it (roll; a miss is a mark of corruption), or apologise, for a bad rating.
  - text: The four **horsemen** from a pageant have stayed in character. They are lining up hobby horses for a charge.
    choice: Flee (roll; a miss is a coarser avatar), or pay Famine two hyres to lead everyone off to lunch.
  - text: A **bailiff** of the god Debt is sticking SEIZED labels on avatars, a limb at a time.
    choice: Pay a hyre, or run for it (roll; a miss is a bad rating). He has no warrant.
  - text: Masked **zealots** have cast ${ghost} as Old Age, and are closing in with buckets of raw static.
    choice: Fight them off (roll; a miss is a mark of corruption), or insist on the full liturgy while a hyre passes.
  - text: A **float** bearing a plaster Shipwreck is down to its last rope, at the top of a slope, with six choirboys aboard.
    choice: Grab the rope (roll; a miss is a mark of corruption), or hand down choirboys while a hyre passes.
  - text: The **collection plate** is working its way along, and posts each gift overhead in tall gold letters.
    choice: One hyre draws no remark, and two earn a good rating. Giving nothing earns a bad one.
  - text: A **godmother** is steering a newly scanned ghost towards the party. The naming is now, and she has no sponsors.
    choice: "Pay a hyre for a godchild, who gives +1 to one roll, or renounce it before the congregation: a bad rating."
  - text: The **scapegoat**, hung with this week’s bad ratings, has got loose and wants to be stroked.
    choice: Pen it (roll; a miss is a bad rating), or feed it a hyre, and it eats one of yours for pudding.
  - text: ${ghost | cap} has let slip that Death has its good points. A **tribunal** is setting out chairs.
    choice: Plead the case (roll; a miss is a bad rating), or call character witnesses until a hyre passes and the judges freeze.
  - text: A **prophet** has foretold that one of the party will fall over, and a crowd has come to see it.
    choice: "Fall, for a coarser avatar, or stay up and be cursed: -1 to your next roll."
  - text: A **relic**, the last parking ticket, is gone. Vergers are searching everyone going to ${other_place}.
    choice: It is stuck to one of the party’s feet. Owning up is a bad rating; planting it takes a roll.
  - text: A **nun** is auctioning the right to slap Fate, and has taken a nod from ${ghost} as a bid. Going, going…
    choice: Pay a hyre for the slap and a reroll, or goad a bishop into bidding (roll; a miss is a bad rating).
  - text: "**Pallbearers** in party hats need a body for the parade, and are measuring the tallest visitor."
    choice: Flee (roll; on a miss you ride while a hyre passes), or hire a stand-in for a hyre.
  - text: A **swear box** is trotting at the party’s heels, lid open, waiting for someone to text “dead”, “late” or “grave”.
    choice: It leaves for a hyre. Fight it (roll) to win two; a miss makes you swear, for a bad rating.

everling/trouble/getaway:
  - text: A **watchdog** program, abandoned by the maintainers, is sniffing along the party’s trail with its teeth loading.
    choice: Outrun it (roll; a miss is a mark of corruption), or throw it a hyre to fetch.
  - text: A **fugitive** pushes a warm bag into the party’s arms and runs. Two moderators round the corner.
    choice: It holds two hyres. Flee with it (roll; a miss is a bad rating), or hand it in while a hyre passes.
  - text: Three novice **asterists** are aiming a home-made corrupter at ${ghost}. One holds the instructions.
    choice: Fight them (roll; a miss is a mark of corruption), or buy it for a hyre.
  - text: A **pop-up** offering a free scan has blocked the way. Its close button keeps dodging.
    choice: Corner the button (roll; a miss is a coarser avatar), or press YES and lose a hyre.
  - text: A **forger** is selling copies of the party’s IDs off a tray, and has sold two already.
    choice: The rest cost two hyres. Otherwise a stranger earns someone a bad rating at the next stop.
  - text: A **getaway driver** has mistaken the party for her gang and is holding the door open.
    choice: Get in, and the next move takes no time, but the real gang give a bad rating. Or wave her on.
  - text: Red **tripwires** criss-cross the way ahead, each tagged with the ID of someone it has reported.
    choice: "One ghost can hold them up for the rest, and is reported: a bad rating. Or everyone rolls."
  - text: A **pickpocket** is bumping his way towards the party, apologising to each ghost in turn and getting visibly more arched.
    choice: Fight him (roll) to win two hyres; a miss loses one. Or shout, and take a bad rating from his mother.
  - text: A **ransom note** is creeping up one visitor’s shoes, encrypting as it goes. Its author is watching from behind a newspaper.
    choice: Pay two hyres, or read the key off his cuff (roll; a miss is a coarser avatar).
  - text: A **tunnel** breaks surface between the party’s feet. The digger asks if this is dry land.
    choice: Say yes to earn two hyres and a bad rating, or no, and console her while a hyre passes.
  - text: An **informer** in a false beard is noting the IDs of all who talk to ${ghost}.
    choice: Buy the page for a hyre, or fight him for it (roll; a miss is a bad rating).
  - text: A **moderator** is checking IDs, and ${ghost} is edging behind the party with a bulging coat.
    choice: Cover for them (roll) to earn a hyre; a miss is a bad rating each. Or fumble your IDs while a hyre passes.
  - text: A **honeypot**, left out for hackers, has caught ${ghost} by both arms. It is still filling.
    choice: Pull (roll; a miss is a coarser avatar), or pay a wasp two hyres for the password.
  - text: An **update** is spreading from ghost to ghost, fixing things that they were using.
    choice: Flee (roll; a miss wipes an exploit or gift), or pay a hyre for “Later”.

everling/trouble/experiential:
  - text: A **tiger** has got one paw out of a very realistic picture, and is working on the shoulder.
    choice: Fight it (roll; a miss is a mark of corruption), or buy it the still life with ham for two hyres.
  - text: A vat of **nostalgia** is leaking across the way, and those it touches sit down to talk about buses.
    choice: Wade through (roll; on a miss a hyre passes), or say that the buses were dreadful, for a bad rating.
  - text: The **storm** from an immersive seascape has burst its frame. The first wave is carrying the benches off.
    choice: Outrun it (roll; a miss is a coarser avatar), or pay the painted boatman a hyre.
  - text: A **restorer** has mistaken one visitor for a damaged fresco and is mixing plaster.
    choice: Sit for her, for a famously coarser avatar and two good ratings, or pay a hyre for a DO NOT TOUCH sign.
  - text: A **sommelier** is easing the cork from the wrong year. The label says Driving Test, Fifth Attempt.
    choice: Drink, and pass it (roll; a miss is a mark of corruption), or buy the bottle unopened for two hyres.
  - text: A **documentary crew** has picked the party as its subject, and the narrator expects a death.
    choice: Fake one (roll) to earn two hyres; a miss is a bad rating. Or graze dully while a hyre passes.
  - text: A **curator** is roping the party off and writing a small white label.
    choice: Pose while a hyre passes, for a good rating, or flee (roll; a miss is theft, a bad one).
  - text: Somebody paid for sound, and now a **jingle** is spreading up the street. The infected nod in time.
    choice: Earplugs cost a hyre. Or catch it, and take -1 to rolls until you infect a stranger, for a bad rating.
  - text: A free sample of **vertigo** has been left with the lid off. ${ghost | cap} is clinging to the ground.
    choice: Crawl over and cap it (roll; a miss is a mark of corruption), or lie flat while a hyre passes.
  - text: A **flashback** has opened across the path, and is pulling in whoever has most to hide.
    choice: That player tells a shameful day from their life, or pays a hyre to have it cut.
  - text: The **end credits** are rolling up through the floor, solid and sharp-edged, starting with the caterers.
    choice: Ride them up (roll; a miss is a mark of corruption), or sit through all the accountants while a hyre passes.
  - text: A **collector** wants the look on one visitor’s face, and has brought a jar.
    choice: Sell to earn two hyres and a coarser avatar, or fight her (roll; a miss is the jar, unpaid).
  - text: An **interval** has been called. Shutters are coming down, with the party on both sides.
    choice: Dash under (roll; on a miss a hyre passes), or buy the usherette’s key for a hyre.
  - text: A typist is squinting at the party, and **subtitles** are starting to appear, giving what each of them really means.
    choice: Pay her a hyre to paraphrase, or be understood perfectly, for a bad rating.

everling/trouble/performance:
  - text: A troupe of **mimes** is building an invisible box round the party. With telekinesis, it will hold.
    choice: Mime a door (roll; on a miss a hyre passes), or heckle your way out, for a bad rating.
  - text: A method **actor** is nine days into playing a bear, and has just noticed the party.
    choice: Fight him (roll; a miss is a mark of corruption), or give notes, for a bad rating.
  - text: The long **hook** that removes bad acts has stopped being choosy. It is creeping up on ${ghost}.
    choice: Flee with them (roll; a miss is a bad rating), or pay the stagehand two hyres to aim at the compère.
  - text: A **stage mother** is pushing her fifty-year-old prodigy at the party, whom she takes for agents.
    choice: Sign him to earn a hyre and -1 to your next roll (the tuba), or be honest, for a bad rating.
  - text: A **knife thrower** has lost her glasses, and is addressing ${ghost} as “the board”.
    choice: Stand in (roll) to earn two hyres; a miss is a mark of corruption. Or hunt for her glasses while a hyre passes.
  - text: An **improv troupe** has surrounded the party and agrees with everything it says.
    choice: Play along while a hyre passes, or say “no” and take a bad rating.
  - text: A **pistol** was hung up in act one, and must go off before anybody leaves. It is swivelling.
    choice: Flee (roll; a miss is a mark of corruption), or pay a hyre for another bang.
  - text: "**Stagehands** are striking the scenery for a change of act, including the way onward."
    choice: Fight them for it (roll; a miss is a bad rating), or wait while a hyre passes.
  - text: The lead has flounced off. A **director** is holding the costume up to the party.
    choice: Play it (roll) for a good rating; a miss is a coarser avatar. Or send the lead two hyres’ worth of roses.
  - text: Two halves of a **pantomime cow** have fallen out, and each is recruiting from the party.
    choice: Be half a cow to earn a hyre and a coarser avatar, or refuse, for a bad rating.
  - text: The **applause** has run for two hyres because nobody dares stop first. Ushers are watching all hands.
    choice: The first to stop takes a bad rating, and a hyre from the grateful. If nobody does, a hyre passes.
  - text: An **impressionist** is studying the party’s walks, and is due on in five minutes.
    choice: A hyre buys a flattering version. The accurate one is free, and worth a bad rating each.
  - text: A **playwright** is taking down the party’s texts, and has decided which of them is the traitor.
    choice: Sell her a better twist (roll; a miss is a bad rating), or pay a hyre.
  - text: A **love scene** has lost its balcony, and the heroine is sizing up the tallest visitor for footholds.
    choice: Keep still (roll) for a good rating; a miss is a mark of corruption. Or hire her a stepladder for a hyre.

everling/trouble/interaction:
  - text: An end-of-level **boss** has wandered out of its game. A health bar is filling across the ceiling.
    choice: Fight to win two hyres (two rolls, each miss a mark of corruption), or hear out its speech while a hyre passes.
  - text: A **pawn** has reached the far wall, become a queen, and lined itself up with the party.
    choice: Flee in knights’ moves (roll; a miss is a mark of corruption), or sacrifice a hyre.
  - text: A **tug of war** is stretched across the way, dead level. Both teams are eyeing the party.
    choice: Join a side to earn a hyre and the losers’ bad rating, or limbo under (roll; a miss is a coarser avatar).
  - text: A **treasure chest** sits in the open, breathing. ${ghost | cap} is reaching for the lid.
    choice: Fight it (roll) to win two hyres; a miss is a mark of corruption. Or feed it a hyre, and it dozes off.
  - text: "An **escort mission** is heading for the party: a slow prince who walks into things."
    choice: Escort him (roll) to earn two hyres; a miss is a bad rating. Or buy him a cab for a hyre.
  - text: A ticking **parcel** is coming round the circle towards the party, and the music is slowing. Forty children are watching.
    choice: Unwrap it (roll) to earn two hyres; a miss is a coarser avatar. Or pass it on late, for a bad rating.
  - text: A **piñata** has got hold of the stick, and has tied on its own blindfold.
    choice: Fight it (roll) to win two hyres; a miss is a coarser avatar. Or keep quite still while a hyre passes.
  - text: A **hustler** who keeps dropping the cards blocks the way, wearing eleven other people’s hyres.
    choice: Play (roll) to win a hyre or lose two, or point out the ace in his sock, for his bad rating.
  - text: A **referee** is jogging towards one visitor and fumbling for a red card, in a game that nobody will name.
    choice: Invent a rule (roll; a miss is a bad rating), or sit in the sin bin while a hyre passes.
  - text: A **flag** has been stuffed into one visitor’s collar. Sixty ghosts in blue have seen it.
    choice: Flee with it (roll) to earn two hyres; a miss is a coarser avatar. Or surrender it, for a bad rating.
  - text: Giant **dice** are being shaken overhead, and their shadows are getting bigger.
    choice: Dash under (roll; a miss is a mark of corruption), or pay a gambler two hyres to keep blowing on them.
  - text: ${ghost | cap} has been sent to **jail** by a board game. Its constable is now after known associates.
    choice: Pay a hyre in bail, or flee past Go (roll; on a miss a hyre passes).
  - text: A **landlord** in a top hat is lowering a hotel on to the spot where the party is standing.
    choice: Pay a hyre in rent, or roll for double or quits.
  - text: A **quizmaster** has dropped a booth over ${ghost}, who has named the party as their friend.
    choice: “How many districts?” Saying 81 pays two hyres; a wrong answer is a bad rating. Asking the audience costs a hyre.

everling/trouble/philosophy:
  - text: A **straw man**, knocked down in a thousand debates, has got up and is rolling back its sleeves.
    choice: Fight it (roll; a miss is a mark of corruption), or hear it out while a hyre passes.
  - text: A **hotel** with endless rooms is full, and is moving every guest up one. The party is counted in.
    choice: Sprint for the lobby (roll; on a miss a hyre passes), or pay a hyre to check out.
  - text: A **demon** kept for thought experiments has rubbed a gap in its chalk circle and is sorting people by speed.
    choice: Outrun it (roll; a miss is a coarser avatar), or buy chalk for a hyre.
  - text: A thousand typing **monkeys** have been told the grant is over. They are picking up the typewriters.
    choice: Fight (roll; a miss is a coarser avatar), or fund “Hamlet, Prince of Dxn” for a hyre.
  - text: Two **porters** bar the way. One always lies, and the other is new and has not been told which he is.
    choice: Trap them with a question (roll; on a miss a hyre passes), or tip the new one a hyre.
  - text: A **beaker** of corruption is boiling over while its owners dispute what “over” means.
    choice: Cap it (roll; a miss is a mark of corruption), or chair the dispute while a hyre passes.
  - text: A **brain in a vat** is rolling towards a staircase on its trolley. It believes that it is skiing.
    choice: Catch it (roll) to earn two hyres; a miss is a coarser avatar. Or tell it the truth, for a bad rating.
  - text: A **utilitarian** has worked out that one visitor’s hyres would make five others happier.
    choice: Give two, for two good ratings, or fault her sum (roll; a miss is a bad rating).
  - text: A **reviewer** has rejected ${ghost} pending major revisions, and is uncapping a red pen.
    choice: Fight for the pen (roll; a miss is a coarser avatar), or buy his book for a hyre.
  - text: A **slippery slope** starts at the words “One more biscuit can’t hurt”, chalked on the floor.
    choice: Edge across (roll; a miss ends in a monstrous opinion and a bad rating), or buy the biscuit for a hyre.
  - text: A **razor** swings across the path, shaving off whatever is not strictly necessary. Hats lie everywhere.
    choice: Duck and run (roll; a miss is a coarser avatar), or let it shave off a hyre.
  - text: A **donkey** has stalled in the only gap, exactly halfway between two equal bales.
    choice: Nudge one bale nearer, ruining a thesis for a bad rating, or buy a carrot for a hyre.
  - text: A **teleporter** on trial is printing a copy of one visitor, feet first. The technician will shortly ask which to delete.
    choice: Pay two hyres to keep both; the copy gives +1 to a roll. Or pull the plug, for a coarser avatar.
  - text: A **predictor** has posted what the party will do next, in a sealed envelope, and is taking bets.
    choice: Bet a hyre against the game master’s written guess, to win two. Refusing, as predicted, earns a bad rating.

everling/trouble/noble:
  - text: Identical **footmen** are forming ranks to remove whatever does not match. They have brought tongs.
    choice: Fight them (roll; a miss is a coarser avatar), or pay a hyre for matching hats.
  - text: A **duellist** has taken offence on behalf of ${ghost}, and is peeling off a glove finger by finger.
    choice: Fight with any weapon you like (roll; a miss is a mark of corruption), or apologise in full while a hyre passes.
  - text: Two heraldic **lions** have dropped the shield they were holding and are stalking anyone without a crest.
    choice: Fight (roll; a miss is a mark of corruption), or buy a crest for a hyre.
  - text: Flying **shears** that keep the hedges identical have finished the last hedge, and are turning towards the tallest visitor.
    choice: Flee (roll; a miss is a coarser avatar), or tip the gardener two hyres to call them in for oiling.
  - text: A **duchess** has dropped her fan. By law, whoever picks it up is engaged to her nephew.
    choice: Pick it up and pay a hyre to break it off, or step over it, for a bad rating.
  - text: A **red carpet** is unrolling at speed, and flattens whatever is not expected.
    choice: Outrun it (roll; a miss is a coarser avatar), or pay the herald a hyre to be expected.
  - text: A **solicitor** announces that one visitor has inherited a feud. The other side is just behind him.
    choice: Accept two hyres and a bad rating, or apologise for your great-aunt, item by item, while a hyre passes.
  - text: A **quadrille** is closing in from all four sides, and there is a gap in it exactly the size of the party.
    choice: Dance (roll) for a good rating, or a bad one on a miss. Or pay the band two hyres to stop.
  - text: A **sedan chair** has been set down on ${ghost}. Its passenger has not noticed.
    choice: Mentioning it is a bad rating. Two ghosts can lift it by posing as bearers (roll) to earn a hyre.
  - text: A **swan** holding the rank of colonel has taken against one visitor’s hat, or lack of one.
    choice: Flee (roll; a miss is a mark of corruption), or strike an officer, for a bad rating.
  - text: A **toast** to RXLNC has begun, and each guest must add a compliment not yet used.
    choice: Think of one (roll; a miss is a bad rating), or buy the butler’s last spare for a hyre.
  - text: A **tax assessor** is counting the party’s buttons, feathers and corners.
    choice: The fanciest avatar owes two hyres. Informing on ${ghost} cancels the bill, for a bad rating.
  - text: A **nanny** has counted the party in with her charges, and is issuing sailor suits.
    choice: March in the crocodile while a hyre passes, or answer back, for a bad rating.
  - text: A **blackball** the size of a pony is rolling after ${ghost}, who applied to a club.
    choice: Pay two hyres to propose them, or head it off with a cue (roll; a miss is a bad rating).

everling/trouble/weird:
  - text: A **knot of elbows**, left over from deleted avatars, is nudging its way towards the party at speed.
    choice: Fight it (roll; a miss is a mark of corruption), or offer an arm while a hyre passes.
  - text: The party’s **reflections** have climbed out of a puddle and are cracking their knuckles, left-handed.
    choice: "Fight (roll; a miss is a mark of corruption), or stir the puddle: a coarser avatar."
  - text: A real **shark** swam through and the city made a copy. The copy has noticed that it can touch things, and is circling.
    choice: "Punch its nose (roll; a miss is a mark of corruption), or throw it your best features: a coarser avatar."
  - text: A giant **cursor** is dragging things to a bin. It has just highlighted ${ghost}.
    choice: Haul it on to Cancel (roll; a miss is a mark of corruption), or rummage in the bin while a hyre passes.
  - text: The party’s **feet** are being saved to a different folder, and have begun to shuffle off in a group.
    choice: Round them up (roll; a miss is a coarser avatar), or hire bowling shoes, feet included, for a hyre.
  - text: The same **pigeon** has flown past four times. The edge of the loop shows as a seam in the air.
    choice: Catch the pigeon (roll; on a miss a hyre passes), or divert it with a hyre.
  - text: A **placeholder** reading INSERT MONSTER is stalking the party, and becomes whatever they call it.
    choice: Name it and fight it (roll; a miss is a mark of corruption), or pay a passing artist two hyres for a duckling.
  - text: A **rounding error** is going from ghost to ghost, making things even.
    choice: "Flee (roll; a miss rounds the purse down by a hyre), or send one ghost to have their corners off: a coarser avatar."
  - text: Name **labels** are peeling off and swapping owners. ${ghost | cap} is currently FIRE EXIT.
    choice: Grab your own (roll; a miss brings a stranger’s bad rating), or buy it for a hyre.
  - text: A **staircase** from ${other_place} has turned up here, lost, and is following the party about.
    choice: Pay a hyre for its cab, or shoo it (roll; a miss is a tumble and a coarser avatar).
  - text: An **undo** is rippling up the street, unpainting doors and unmaking friends.
    choice: Outrun it (roll; a miss undoes your latest good rating), or do something silly for it to undo, while a hyre passes.
  - text: A **mouth** has opened in the pavement and is reading out everybody’s unsent drafts.
    choice: Each player says what theirs is, or takes a bad rating. A hyre shuts it, chewing.
  - text: "**Thursday** has leaked in, and the party’s later selves limp by, texting “Bring a rope”."
    choice: Buy a rope for a hyre, to reroll one miss, or take theirs, for a mark of corruption.
  - text: A **zip** has come undone down the back of ${ghost}, and moths are getting out.
    choice: Net the moths (roll; a miss is a mark of corruption), or buy a lamp for two hyres and lead them home.

everling/trouble/personal:
  - text: A robot **vacuum cleaner**, enlarged by a bored owner, has classed the party as crumbs.
    choice: Fight it (roll; a miss is a coarser avatar), or be swallowed while a hyre passes, and find two inside.
  - text: A **toddler’s drawing** of Daddy has come off a fridge, nine feet tall, and wants a hug.
    choice: Hug it, for a mark of corruption and a good rating, or flee (roll; on a miss a hyre passes).
  - text: A **locksmith** is carrying off ${ghost}’s front door, which still has the flat behind it.
    choice: Pay his bill, two hyres, or slip through and bolt it from inside (roll; a miss is a bad rating).
  - text: A **wardrobe** has burst, and a resident’s old avatars are shambling out in search of wearers.
    choice: Fight them (roll; a miss is a goth phase and a coarser avatar), or pay a jumble sale two hyres to collect.
  - text: A **plumber** has the street up, and asks one visitor to keep a thumb on this for a second.
    choice: Hold on while a hyre passes, or let go and be soaked to a coarser avatar.
  - text: A **sofa** is wedged across the way in four dimensions. Its owners have stopped texting each other.
    choice: Push it strange (roll) to earn two hyres; a miss is a coarser avatar. Or reconcile the owners while a hyre passes.
  - text: A jilted tenant is throwing an ex’s **belongings** from a window, and has got as far as the piano.
    choice: Dash past (roll; a miss is a mark of corruption), or hear the whole story while a hyre passes.
  - text: A **matchmaker** has found one visitor perfect for her son, and has booked the hall.
    choice: Meet him while a hyre passes, for a good rating, or put her off (roll; a miss is a bad one).
  - text: An **estate agent** is showing a couple round the largest avatar in the party. They love it.
    choice: Outbid them for two hyres, or confess loudly to damp, for a bad rating.
  - text: A **sleepwalker**, the only one in the city, is heading along a gutter towards a drop.
    choice: Waking her earns a bad rating. Steering her home (roll) earns a hyre from her wife.
  - text: A **smoke alarm** has come down off its ceiling and is chasing anyone with a warm-coloured avatar.
    choice: Flee (roll; a miss is -1 to your next roll), or buy it a new battery for a hyre.
  - text: The neighbourhood **watch** is pasting up posters of the party, who were seen talking to ${ghost}.
    choice: Pay a hyre to join them, or flee (roll; a miss is a bad rating).
  - text: A **removal van** has loaded ${ghost} along with the lamps, and is pulling away.
    choice: Jump on (roll; a miss is a coarser avatar), or buy them back for two hyres, shade included.
  - text: "**Bin day** has come, and the bins are collecting whatever stands at the kerb."
    choice: Fight them (roll; a miss is a coarser avatar), or tip them a hyre.
  - text: A **book club** that has not read the book has cornered one visitor, whom it takes for the author.
    choice: Bluff (roll) for two good ratings; a miss is a bad one. Or summarise the plot while a hyre passes.
  - text: A child’s **lemonade stand** has grown into a toll gate, with staff.
    choice: Pay a hyre, or start a strike (roll; a miss is a bad rating).
  - text: A **grandfather clock** is being lowered from a window by someone whose hyre is about to end.
    choice: Lend her a hyre, for a good rating, or catch the clock (roll; a miss is a coarser avatar).
  - text: A **meter reader** says that one visitor has been left on all night, and owes for it.
    choice: Pay a hyre, or ask to see his meter (roll; a miss is a bad rating). It is a biscuit tin.
  - text: A **spare room**, let to three ghosts at once, has spat all of them into the street.
    choice: Rule for one to earn a hyre and two bad ratings, or draw up a bathroom rota while a hyre passes.
  - text: A **family photograph** is being taken, and an aunt has pulled the party into the back row.
    choice: Hold the smile (roll; a miss is a coarser avatar), or duck out, for a bad rating and no legacy.
  - text: A **doormat** has been set to refuse salesmen, and has wrapped itself round ${ghost}.
    choice: Fight it (roll; a miss is a mark of corruption), or prove you are selling nothing while a hyre passes.
  - text: A **barbecue** has set a hedge alight with low-grade flames. The host says that it is under control.
    choice: Put it out, for his bad rating, or leave it and be singed to a coarser avatar.
  - text: A **neighbour** wants back the ladder that one visitor borrowed in life, forty years ago.
    choice: Pay two hyres in interest, or flee over her wall (roll; a miss is a bad rating).
  - text: A **teenager** of sixty years’ standing is running away from home, and has picked the party to run with.
    choice: Take her, for +1 to one roll and her father’s bad rating, or pay a hyre for her bus.
  - text: A **knitting circle** has caught a loose thread from one visitor, and is casting on.
    choice: "Wind it back (roll; a miss is a bad rating), or become a cardigan: a coarser avatar and a good rating."
  - text: A **chain letter** is coiling towards the party’s ankles, demanding five more IDs.
    choice: Name a ghost met today, for their bad rating, or fight it (roll; a miss is a mark of corruption).
  - text: A **drill** has come through from the flat one step charm, and is feeling about for a joist.
    choice: Dodge (roll; a miss is a mark of corruption), or tie a hyre to the bit.
  - text: A **lost-cat poster** is a perfect likeness of one visitor, and the owner is coming with a basket.
    choice: Play along while a hyre passes to earn two, or flee (roll; a miss is a bad rating).

everling/exploit:
  - text: Corner Shuffle
    effect: Back into a corner and sit down twice. You pop out at any stop you have already visited.
    risk: Your legs arrive after a hyre has passed.
  - text: Lost Property
    effect: Label yourself as an umbrella and lie still. You are returned to any ghost you have met.
    risk: You sit on a shelf while a hyre passes.
  - text: Reply All
    effect: Text a question while holding two doors open. The whole city answers, and one reply is a clue.
    risk: "They all reply again: a bad rating."
  - text: Terms and Conditions
    effect: Hand a ghost nine hundred pages and a pen. They sign over a hyre unread.
    risk: They read it, while a hyre passes.
  - text: Long Handshake
    effect: Shake a ghost’s hand and say goodbye without letting go. They take a mark of corruption.
    risk: The mark goes to you.
  - text: Divide by Nobody
    effect: Offer a foe an equal share of a cake among zero guests. They freeze while a hyre passes.
    risk: You work it out, and freeze instead.
  - text: Accent Avalanche
    effect: Pile two hundred accents on one letter and text it. All who read it take a mark of corruption.
    risk: "You proofread it: a mark of corruption."
  - text: Over the Shoulder
    effect: Stand exactly where a ghost just stood and copy their pose. You learn any clue that they hold.
    risk: They get yours, and give you a bad rating.
  - text: Back of the Page
    effect: Turn any notice strange and hold it to a lamp. The censored side gives +2 to a clue roll.
    risk: "The title prints on your face: a bad rating."
  - text: Typing Dots
    effect: Start a text and put a brick on the space bar. One ghost or trouble waits, rooted, for an hour.
    risk: "It sends: a bad rating."
  - text: Recipe Format
    effect: "Start with “Serves four” and a story about your aunt. Officials skim the rest: +2 to persuade."
    risk: "All your texts are recipes: -1 to your next roll."
  - text: Wet Paint
    effect: Hang a WET PAINT sign on yourself and hold out your arms. No guard or barrier will touch you.
    risk: You run and drip into a coarser avatar.
  - text: Snooze Button
    effect: Slap the top of any clock and roll over. The next event on the clock comes a hyre late.
    risk: It comes at once.
  - text: Coat Stand
    effect: Hold two hats and think of nothing. Filed as furniture, you overhear the next clue.
    risk: "You keep the pegs: a coarser avatar."
  - text: Split Receipt
    effect: Give a friend a hyre and snatch it back in the same instant. You each have it.
    risk: Both copies vanish.
  - text: Returns Policy
    effect: Walk backwards out of a place, waving a receipt. Two hyres spent there are refunded.
    risk: "You are restocked: a coarser avatar."
  - text: Borrowed Face
    effect: Go through a revolving door in step with another ghost. You wear their avatar and ID for a stop.
    risk: "You come out as the door: a coarser avatar."
  - text: Draw Distance
    effect: Walk away from yourself in two facing mirrors. Too far off to draw, you are invisible for a stop.
    risk: "Only your teeth stay visible: a bad rating."
  - text: Tray Surfing
    effect: Stand on a tray and pick it up. You fly for as long as you keep lifting.
    risk: "You lose your grip: a mark of corruption."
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
    effect: Drop a thousand marbles and ask for a count. Time lags, and the next move takes no time.
    risk: Only you lag, and two hyres pass.
  - text: Bookmark
    effect: Fold down a corner of the floor before a risk. Tug it afterwards to take one roll again.
    risk: "The floor folds you: a mark of corruption."
  - text: Stubbed Toe
    effect: "Kick a step while typing in capitals. The city grants you one real shout: +2 to your next roll."
    risk: "It loops all day: a bad rating."
  - text: Long Sleeves
    effect: Put on a coat while taking it off. Your hands come loose, and fetch anything in sight.
    risk: "One hand strays: -1 to your next roll."
  - text: Clipboard
    effect: Carry a clipboard, sigh, and text “all is well”. Doors take you for a maintainer and open.
    risk: You are assigned a ticket, and a hyre passes.
  - text: Sixth Opinion
    effect: Rate five ghosts, then sneeze on the form. A sixth box lets you give yourself a good rating.
    risk: It is counted as a bad rating.
  - text: Rank Overflow
    effect: "Apologise until your Popularity falls off the bottom. You rank first for a stop: +2 to persuade."
    risk: "You stop just short: a bad rating."
  - text: Portrait Mode
    effect: Carry an empty frame round your face. Taken for fine art, you get +1 to persuade for a stop.
    risk: You are hung on a wall while a hyre passes.
  - text: Idle Double
    effect: Tap your foot until it taps by itself, then step aside. A copy takes your next bad rating.
    risk: "The copy is rude to people: a bad rating."
  - text: Deep Pockets
    effect: Put your left pocket in your right. The result holds one object or willing ghost of any size.
    risk: You fall in, and a hyre passes.
  - text: Hitch a Fish
    effect: Line up exactly with a passing fish and blink. You see through its eyes at any stop you name.
    risk: "You keep the gills: a coarser avatar."
  - text: Name Too Long
    effect: Add titles to your ID until it runs off the label. The next bad rating cannot find you.
    risk: "Good ones miss you too: a bad rating."
  - text: Yesterday’s Floor
    effect: Rub a spot anticlockwise with a used hyre. It replays the day, and shows this stop’s clue.
    risk: You are caught in the replay as a hyre passes.
  - text: Safe Mode
    effect: Hold your nose and both ears, with help. You are a grey cube for one stop, and cannot be corrupted.
    risk: "You stay cubic: a coarser avatar."
  - text: Forgot Password
    effect: Tell a lock your first pet’s name, and cry a little. It lets you choose a new key.
    risk: "It wants a photograph: a hyre passes."
  - text: Group Photo
    effect: Get the party to say “cheese” in one text. For one roll, everyone’s avatar helps.
    risk: "You blinked: a coarser avatar."
  - text: Out of Office
    effect: Pin a date to your chest and face a wall. One trouble leaves the party alone until next week.
    risk: It waits at the next stop.
  - text: Find and Replace
    effect: Hold an object in each hand and cross your eyes. Every one of the first here becomes the second.
    risk: "It includes you: a coarser avatar."
  - text: Read Receipt
    effect: Lick a stamp and stick it on a ghost. You know whenever they lie, for one stop.
    risk: "They know when you do: a bad rating."
  - text: Mind the Step
    effect: Paint a white line and warn people about it. The next pursuer falls a whole storey.
    risk: "You forget: a mark of corruption."
  - text: Wrong Number
    effect: Text your own ID with one digit off. Whichever ghost you are thinking of answers, and is honest.
    risk: "It is your old dentist: a bad rating."
  - text: Leap Second
    effect: Jump just as the hour changes, and stay up. The party’s next move takes no time.
    risk: You come down an hour later.
  - text: Sale Sticker
    effect: Put a yellow sticker on a price and look away. It falls by a hyre, even to nothing.
    risk: It goes up by a hyre.
  - text: Plus One
    effect: Stand beside a stranger and laugh at nothing. The party gets past one doorkeeper with them.
    risk: "You are introduced: a bad rating."
  - text: Loose Thread
    effect: Find the end of a barrier and walk off with it. It unravels for as long as you keep going.
    risk: "It was your hem: a coarser avatar."
  - text: Factory Settings
    effect: Press a bent paper clip behind a ghost’s ear. They forget whatever they hold against you.
    risk: "They recall more: a bad rating."
  - text: Birthday Field
    effect: Put on a paper hat and alter one date. The next ghost you meet must give you a hyre.
    risk: "You are aged nought: a coarser avatar."
  - text: Cancel Dialogue
    effect: Shut one eye and poke the top corner of an official. They close, and so does their business.
    risk: "They maximise: a bad rating."
  - text: Drag and Drop
    effect: Pinch a distant thing between finger and thumb. Set it down anywhere else in view.
    risk: "You drop it on yourself: a coarser avatar."
  - text: Rounding Up
    effect: Stand on tiptoe while the city is counting. Your next roll of 5 or 6 becomes a 7.
    risk: "You are rounded down: -1 to your next roll."
  - text: Old Receipt
    effect: Iron a hyre that has passed, under a damp cloth. It is good for the next hour.
    risk: You scorch a good one, and lose it.
  - text: Autocomplete
    effect: Begin a ghost’s sentence for them and raise your eyebrows. They finish it with their clue.
    risk: "You finish it with yours: a bad rating."
  - text: Fire Drill
    effect: Stand in a car park with a list. Everyone at this stop files out to be ticked off.
    risk: "You must find them all: an hour passes."
  - text: Stunt Double
    effect: Stuff your coat with cushions and call “action”. It takes the next harm meant for you.
    risk: "You are the double: a mark of corruption."
  - text: Hold Music
    effect: Hand a pursuer a receiver and say that they matter. They stay where they are for an hour.
    risk: You are transferred, and an hour passes.
  - text: Folded Map
    effect: Crease the map until two stops touch, and bite it. The next fold needs no roll.
    risk: "You are in the crease: a mark of corruption."
  - text: Second Helping
    effect: Turn your hat round and join the queue again. A ghost who has swapped a hyre will swap again.
    risk: "They know the hat: a bad rating."
  - text: Colour Picker
    effect: "Dip a finger in a wall and dab it behind each ear. You match it exactly: +2 to flee."
    risk: "You stay pebble-dashed: a coarser avatar."
  - text: Tooltip
    effect: Hover over a stranger without moving at all. A small yellow box says what they are hiding.
    risk: "Yours pops up: a bad rating."
  - text: Breadcrumbs
    effect: Drop a crust and tread on it twice. Later, the whole party can snap back here at once.
    risk: "Pigeons move it: a mark of corruption."
  - text: Spoiler Warning
    effect: Cover your eyes and beg not to be told. A passer-by names one place that is not the answer.
    risk: "They spoil a novel: -1 to your next roll."
  - text: Diplomatic Bag
    effect: Climb into a sack with a flag on it. No by-law applies to you until you climb out.
    risk: "You are expelled: a bad rating."
  - text: Thumbnail
    effect: Crouch inside a locket and shut it. You are an inch high for one stop, and easily carried.
    risk: "You enlarge badly: a coarser avatar."
  - text: Bold Type
    effect: Sit on an asterisk with another on your head. Your next text is obeyed, if it is short.
    risk: "You come out in italics: a bad rating."
  - text: Strikethrough
    effect: Walk through a written rule holding a broom level. It is still legible, but no longer applies.
    risk: "You are struck too: a mark of corruption."
  - text: Version History
    effect: Peel your avatar from the heel, like a sticker. The one beneath is from before it got coarser.
    risk: "You peel too far: a coarser avatar."
  - text: Crossed Line
    effect: Hold a tumbler against any text bubble. You read what a ghost you have met is texting now.
    risk: "You are added to the chat: a bad rating."
  - text: Gift Shop
    effect: Put three tea towels on a table by any wall. The city supplies an exit beyond them.
    risk: You have to buy one, for a hyre.
  - text: Missing Stair
    effect: Climb one more step than there is. You stand on the floor ana of this one, above any trouble.
    risk: "There is one fewer: a mark of corruption."
  - text: Jury Service
    effect: Hand a ghost a brown envelope and look sorry. They vanish for an hour, leaving their things.
    risk: "It has your name on: an hour passes."
  - text: Prove You Are Human
    effect: Show a routine nine pictures and ask which have buses. It lets you by sooner than answer.
    risk: "You fail it yourself: a bad rating."
  - text: Free Trial
    effect: Sign up for something with a borrowed pen. Telekinesis gives +1 at this stop.
    risk: "You forget to cancel: lose a hyre."
  - text: Screen Saver
    effect: Keep quite still until fish appear. All who are watching you follow the fish instead.
    risk: You watch them too, and an hour passes.
  - text: Carbon Copy
    effect: Sit on an object with blue paper under it. A faint duplicate works once, then smudges.
    risk: "You print on yourself: a coarser avatar."
  - text: Merge Cells
    effect: Share one coat with a friend and do up the buttons. For one roll, both of you roll; keep the best.
    risk: "You part unevenly: a mark of corruption."
  - text: Sort by Height
    effect: Salute a queue and turn it on its side. It reshuffles with the party at the front.
    risk: "It sorts by rudeness: a bad rating."
  - text: Cold Boot
    effect: Leave one shoe in a fridge, then put it on. You stay awake through an hour that you lack.
    risk: "Only the foot does: a coarser avatar."
  - text: Tracked Parcel
    effect: Tie string round a ghost and ask them to sign. You are told where they are, all evening.
    risk: "They are told where you are: a bad rating."
  - text: Alt Text
    effect: Blindfold yourself and pat a thing twice. The city describes it plainly, secrets included.
    risk: "It describes you: a bad rating."
  - text: Change of Address
    effect: Swap the numbers on two doors and knock. Each now opens on the other’s room.
    risk: "You are redirected: a mark of corruption."
  - text: Small Claims
    effect: Fall over a paving stone in front of a lamp post. You win two hyres from the city.
    risk: It countersues for one.
  - text: Mute Button
    effect: Sew a button on a ghost’s shadow and press it. They cannot text until you leave this stop.
    risk: "It sticks on you: -1 to your next roll."
  - text: Five Stars
    effect: Bump your head and gather what circles it. Hand them in to cancel one bad rating.
    risk: "You see only one: a bad rating."
  - text: Dress Rehearsal
    effect: Chalk a cross on the floor and hold a script. Your next miss does not count.
    risk: "It was the real thing: a bad rating."
  - text: Magnetic North
    effect: Rub a spoon on your sleeve and float it. It points to the nearest stop with a clue that you lack.
    risk: "It points at soup: -1 to your next roll."
  - text: Patch Notes
    effect: Pin up a list headed “Minor fixes”. One small fact about this stop is now as you wrote it.
    risk: "You are a known issue: a mark of corruption."
  - text: Ceiling Price
    effect: Lie on the floor and insist that it is a wall. Down is sideways for the party, for one stop.
    risk: "It is the ceiling: a coarser avatar."
  - text: Zip File
    effect: Get the party into one sleeping bag and do it up. All of you pass, or pay, as one ghost.
    risk: "You unpack muddled: a coarser avatar."
  - text: Unsubscribe
    effect: Find the tiny grey word at the foot of a nuisance. Press it, and it never troubles you again.
    risk: "It tells its friends: a bad rating."
  - text: Daylight Robbery
    effect: Wind a sundial forward with a torch. One ghost thinks it is nearly maintenance, and gives in.
    risk: The city agrees, and an hour passes.
  - text: Guest Account
    effect: Wipe your feet until your ID comes off. Nothing that you do at this stop can be rated.
    risk: "Your face comes off too: a coarser avatar."
  - text: Keyhole Surgery
    effect: Thread a bootlace through a lock and pull from both ends. The far room comes out to you.
    risk: "You go in: a mark of corruption."
  - text: Sticky Keys
    effect: Tap a ghost on the shoulder five times, fast. They repeat their last action until you leave.
    risk: "You cannot stop tapping: a bad rating."
  - text: Placeholder
    effect: Write IMPORTANT THING on a brick. One ghost accepts it as whatever they wanted.
    risk: "It is filled in as a brick: a bad rating."
  - text: Low Battery
    effect: Dim yourself and show one red bar. The nearest ghost feels obliged to give you a hyre.
    risk: "You believe it: -1 to your next roll."
  - text: Nested Brackets
    effect: Cup your hands round a friend and do not close them. What they do next is an aside, unnoticed.
    risk: "You never close: a mark of corruption."
  - text: Bulk Discount
    effect: "Stand between mirrors and ask for the group rate. You count as forty: +2 against a trouble."
    risk: "You are charged for two: lose a hyre."
  - text: Tide Table
    effect: Pull a plug out of the sea floor, by its chain. Everything loose here drifts to your feet.
    risk: "You go round the hole: a coarser avatar."
  - text: Wishing Well
    effect: Drop a hyre down a drain and report it faulty. Two come back, with a letter of apology.
    risk: The drain keeps it.
  - text: Subtitles
    effect: Lie at a ghost’s feet holding a black strip. What they really mean appears along it.
    risk: "It is all in Finnish: -1 to your next roll."
  - text: Emergency Contact
    effect: Faint. A ghost you have met tonight is brought here at once, with grapes.
    risk: "They are not amused: a bad rating."
  - text: Aspect Ratio
    effect: Breathe in while a friend squeezes the view. The party is thin enough for any crack.
    risk: "You spring back wide: a coarser avatar."
  - text: Warranty Seal
    effect: Stick VOID IF REMOVED across a doorway. Nobody dares come through it for an hour.
    risk: "You tear it: a mark of corruption."
  - text: Shuffle Play
    effect: Shake a street sign like a cocktail. The next trouble is swapped for one already dealt with.
    risk: You get both.
  - text: Acting Manager
    effect: Sit at an empty desk and eat a sandwich. The staff of this stop take one order from you.
    risk: "You get the complaints: a bad rating."
  - text: Fast Forward
    effect: Pinch a talker’s sleeve and run on the spot. Something that takes an hour takes a minute.
    risk: "You overshoot: a mark of corruption."
  - text: Recently Deleted
    effect: Reach into a bin up to the shoulder and apologise. Out comes one thing lost or used tonight.
    risk: "It shakes your hand: a mark of corruption."
  - text: Mutual Friend
    effect: "Say “you must know Pat” and wait. The city invents Pat, who vouches for you: +2 to persuade."
    risk: "Pat owes them money: lose a hyre."
  - text: Wax Fruit
    effect: Polish a mark of corruption and put it in a bowl. It counts as an ornament until maintenance.
    risk: "It ripens: another mark of corruption."
  - text: Tab Key
    effect: Hop with both feet, looking for a box to fill. You land beside the next ghost with a clue.
    risk: "You are indented: a coarser avatar."
  - text: Rain Check
    effect: Open an umbrella over a debt. One price need not be paid until tomorrow.
    risk: "It drips: pay a hyre more."
  - text: Dog Ear
    effect: Turn down the corner of a ghost’s collar. You can ask them one question later, from anywhere.
    risk: "It leaves a crease: a bad rating."
  - text: Inverted Commas
    effect: Wiggle two fingers of each hand while you promise. The city does not hold you to it.
    risk: "You become “you”: a mark of corruption."
  - text: Cache Miss
    effect: Leave a room and spin round before it redraws. It comes back without its guards.
    risk: "It has no floor either: a coarser avatar."
  - text: Training Wheels
    effect: Ask how to walk, three times running. The city restarts your tutorial, and hints at what to do.
    risk: "You cannot skip it: an hour passes."
  - text: Lucky Dip
    effect: Put your arm in a hat and name a household object. The city, unsure what was there, supplies it.
    risk: "It is a mousetrap: a coarser avatar."
  - text: Tailwind
    effect: Point a hairdryer at your own back. On one leg of a race, or in one chase, take +2.
    risk: "Your outline blows off: a coarser avatar."
  - text: Any Other Business
    effect: Bang a shoe on a table and thank everyone for coming. A fight or quarrel ends where it stands.
    risk: "You must take the minutes: a bad rating."

everling/shortcut:
  - text: A real whale, whose insides the city has never managed to divide into districts
    cost: Roll to step off in time, or a hyre passes out at sea.
  - text: The maintainers’ service passage, propped open with a manual since launch
    cost: The self-appointed attendant wants a hyre.
  - text: A tow from a hoverboard crew, on a rope meant for washing
    cost: Roll to hang on, or turv up and take a bad rating.
  - text: A hearse that has never had a customer, and takes corners on two wheels
    cost: "One ghost rides in the box: a coarser avatar."
  - text: A wardrobe that two distant flats share through a copying error
    cost: Both owners are in, and one gives you a bad rating.
  - text: The conveyor belt that takes deleted furniture round the houses
    cost: Roll to jump clear, or take a mark of corruption.
  - text: An unfinished 82nd district, all grey boxes and notes saying TREE HERE
    cost: You come out unfinished too, with a coarser avatar.
  - text: The tail of a conga that has circled the city since opening night
    cost: Leaving before the end earns a bad rating.
  - text: A long film in which the same café stands in for two different streets
    cost: "You must act a scene: roll, or take a bad rating."
  - text: The internal post, for ghosts willing to be folded in three
    cost: Postage is a hyre, and the creases show.
  - text: A gap in the scenery, and a brisk walk past the insides of everything
    cost: Roll, or come back mirrored with a mark of corruption.
  - text: A dignitary’s sedan chair, going home empty with the curtains drawn
    cost: The bearers want a hyre and a good rating.
  - text: The warm pipe that carries amber to the hidden computers
    cost: You emerge sticky, with -1 to your next roll.
  - text: A circus cannon, wheeled outside for cleaning
    cost: One passenger takes a mark of corruption on landing.
  - text: The loading screen of a game that was never released
    cost: Roll, or it sticks at 99 per cent while a hyre passes.
  - text: A footnote in a mobile library’s street atlas, marked “see also”
    cost: The librarians fine the party one hyre.
  - text: The ejection seat that a travelling bridge club keeps for cheats
    cost: You are listed as cheats and take a bad rating.
  - text: A queue so long that its back and its front are in different districts
    cost: Pushing in earns everyone a bad rating.
  - text: The back of Death’s parade float, returning to the depot at speed
    cost: Everyone is pelted to a coarser avatar.
  - text: A complaints desk that refers all comers, bodily, to another department
    cost: Someone must complain, and takes a bad rating for it.
  - text: A serving hatch between two restaurants that deny knowing each other
    cost: "One ghost is garnished: a coarser avatar."
  - text: A pulley line strung by two pen friends who have since fallen out
    cost: Roll before it is cut, or take a mark of corruption.
  - text: The dotted line on a surveyor’s map, which is solid if walked briskly
    cost: The surveyor wants two hyres to hold it still.
  - text: A school trip with four spare name badges and a coach waiting
    cost: Roll at the head count, or take a bad rating.
  - text: A bath whose plughole is wrongly filed under another address
    cost: "Everyone comes out wrung: a coarser avatar."
  - text: A rumour, which crosses the city in seconds and takes passengers
    cost: "It is about you: a bad rating each."
  - text: A dumb waiter that serves every kitchen in the city from one shaft
    cost: Roll, or be served with a bad rating.
  - text: A removal van whose crew will shift anything with a label on it
    cost: "One ghost is dropped: a coarser avatar."
  - text: A dream that a dozing commuter has about the same two places daily
    cost: Roll, or wake her and take a bad rating.
  - text: The long arm of a crane that is building one street out of another
    cost: The driver wants a hyre for the swear box.
  - text: A snake left over from a board game, with its ladder long gone
    cost: "Roll, or be swallowed: a mark of corruption."
  - text: A postcard so accurate that it can be climbed into
    cost: "One ghost stays glossy: a coarser avatar."
  - text: A real undersea cable, entered where a shark has had a go at it
    cost: "Roll, or lose a packet: a mark of corruption."
  - text: An ambulance kept for old times’ sake, whose crew long for a call
    cost: "The patient is bandaged: -1 to their next roll."
  - text: The elastic of a bungee club, tied off at the wrong end
    cost: Roll to unclip, or be back where you began.
  - text: A cloakroom that has two counters and only one rail
    cost: The ticket costs a hyre.
  - text: A river that was drawn as a border and never told to stop flowing
    cost: "Your colours run: one coarser avatar."
  - text: A magician’s sleeve, by way of the doves
    cost: "Roll, or be produced on stage: a bad rating."
  - text: A pneumatic tube built for a bank that never had any money
    cost: The cashier takes a hyre in charges.
  - text: A procession of monks who take one step a year, but a very long one
    cost: Roll to keep in step, or take a bad rating.
  - text: A hopscotch grid on which a child has put the last square miles off
    cost: She charges a hyre, and checks your feet.
  - text: The shadow of a trawler, which can be boarded as it crosses the street
    cost: Roll, or be netted while an hour passes.
  - text: A laundry basket that is collected the moment it looks full
    cost: "One ghost shrinks: a coarser avatar."
  - text: A crossword in which both places are the answer to seven down
    cost: Roll to solve it, or pay a hyre for a hint.
  - text: An estate agent’s description, in which it is all a stone’s throw
    cost: The agent’s fee is a hyre.
  - text: A fireman’s pole that was installed lying down
    cost: Roll to brake, or take a coarser avatar.
  - text: A goose migration, looped, with gaps in the formation
    cost: "Whoever leads is worn out: -1 to their next roll."
  - text: The city’s spare copy of this street, which is stored at the far end
    cost: "Roll, or be filed too: a mark of corruption."
  - text: A driving lesson with a pupil who has not yet covered stopping
    cost: "Roll, or share the blame: a bad rating."
  - text: An old man’s anecdote, which starts in one place and ends in another
    cost: Roll not to interrupt, or an hour passes.
  - text: A ghost train, run by ghosts who find it in poor taste
    cost: Being seen aboard earns a bad rating.
  - text: A tablecloth about to be whipped away by a very strong waiter
    cost: Roll to stay upright, or pay a hyre for plates.
  - text: A mole’s tunnel from a gardening game, still being dug
    cost: "You surface in a prize lawn: a bad rating."
  - text: The gutter between two panels of a comic strip, marked MEANWHILE
    cost: "One ghost comes out in dots: a coarser avatar."
  - text: A lighthouse beam, which takes standing passengers
    cost: The keeper wants a hyre towards the bulb.
  - text: A prison van whose only prisoner is glad of the company
    cost: Roll to be let out, or pay a hyre in bail.
  - text: A golf ball the size of a shed, about to be driven
    cost: "Roll, or land in the rough: a coarser avatar."
  - text: A bridal bouquet with handholds, thrown by a former shot-putter
    cost: "The catcher expects a wedding: a bad rating."
  - text: A typing error in the street index, good until somebody notices
    cost: "One ghost is misspelt: a mark of corruption."
  - text: A rowing eight that is short of ballast and will not ask why
    cost: Roll to keep time, or stand them a hyre.

# Clues for a hook that has none of its own: `is` is true of the right place, and `else` of two of the wrong ones.
everling/sign:
  - {about: Floor, is: sand, else: tiles, text: "A note from ${target} has sand in every fold."}
  - {about: Lit by, is: amber, else: jellyfish, text: "The last picture of ${target} is tinted orange all over."}
  - {about: Way in, is: stairs, else: a slide, text: "${target} has been complaining about all the steps."}
  - {about: Landlord, is: Lifestock, else: a ghost, text: "${target} has been paying rent straight to head office."}
  - {about: Faces, is: Moorwell, else: open sea, text: "${target} mentioned watching the lights of the living."}
  - {about: Sound, is: paid for, else: none, text: "${target} has been buying earplugs, in a silent city."}

# For a getaway whose hook has no hunter.
everling/hunter:
  - name: The Tidy-Up
    text: A Lifestock routine like a wall of clean laundry. Colours fade one stop ahead of it.
    caught: Lie flat (roll; a miss is a mark of corruption each), or feed it two hyres.
    trick: It stops for an hour to sort any heap that is left in its way.
  - name: The Bailiff
    text: A very tall ghost with a very long list. Price tags sprout on things one stop ahead.
    caught: Run (roll; a miss is a coarser avatar each), or pay two hyres on account.
    trick: It must spend an hour reading any appeal, however short.
