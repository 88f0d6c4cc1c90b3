# For any setting: happenings, intelligences (voice), Bad Things and ways in (cost; talk or sneak). Other tags name themes touched.
# Slots in happenings: ${prophet}; ${neighbour} and ${stranger}, two bystanders with no part in the plot; ${place} and
# ${other_place}, from places.yaml; and ${outside}, the common way, such as "the stairwell".

empire/happening:
  - ${prophet}’s key turns in the lock a moment before it goes in. Who is that moving about inside?
  - ${neighbour} returns a casserole dish that ${prophet} never lent. What is taped under the lid?
  - A telephone rings inside a wall. It stops when ${prophet} looks at it. Who has something to dig with?
  - ${stranger} is on the other side of ${outside}, copying down what ${prophet} is wearing. Run, or ask to see?
  - Two large men arrive to collect ${prophet}’s chair, with ${prophet} in it. Who stops them?
  - Everyone in the room lowers their voice and moves one seat along. Who takes the seat left empty?
  - "${prophet} finds a note in one shoe, in their own writing: “Act normal.” Who is watching?"
  - ${neighbour} has been crying, and thanks ${prophet} for being so honest. What was said?
  - A child hands ${prophet} a docket from ${place} for “one of you”. Which one?
  - A clerk reads back what ${prophet} said in bed last night, and asks for a signature. Sign or correct it?
  - ${stranger} comes running with a broom, shouting “Put it back!” What has ${prophet} just picked up?
  - A cake arrives, iced “Goodbye ${prophet}”. Everyone has signed the card. Who cuts it?
  - ${prophet}’s coat is warm, and has just been mended. Who else has been wearing it?
  - The staff of ${place} are lined up outside, pointing at ${prophet}. Which way do you run?
  - ${neighbour} chats about the weather while writing THEY CAN HEAR on a napkin. What do you write back?
  - A cashier checks ${prophet}’s face against a card under the till, and asks them to wait. Do they?
  - A laundry hamper on castors has followed ${prophet} for an hour. Its lid lifts, and a hand beckons. Get in or bolt?
  - A woman in a queue begs ${prophet} to pretend to know her. Two men are working their way up it. Do you?
  - ${neighbour} slips ${prophet} a list of the Prophets, one name ringed. Who gets to see it?
  - text: ${stranger} presses a warm parcel on ${prophet}, says “You never saw me,” and is arrested. Open it?
    tags: [government]
  - A chalk line has been drawn round everywhere ${prophet} has stood today. Where does it go next?
  - text: ${neighbour} has been paid to keep ${prophet} talking until four, and needs the money. Do you stay?
    tags: [money]
  - ${prophet}’s bed is on display at ${place}, unmade. What is under the pillow?
  - An old man has fallen, and the crowd steps over him in time, like a drill. Who breaks step?
  - Somebody has oiled every hinge between here and ${prophet}’s bedroom. Who will sit up and wait?
  - A brisk voice rings to say that ${prophet} can stop now, and well done. Well done for what?
  - A caretaker locks the door from outside and starts papering over it. What do you hit it with?
  - ${stranger} faints into ${prophet}’s arms, then mutters “Keep walking.” Where to?
  - A tape comes in the post, of a talk the Prophets have not had yet. Who presses stop?
  - A locksmith is changing ${prophet}’s lock, on the orders of the person inside. Who knocks?
  - ${neighbour} rings from ${place}, asks “Is it still behind me?” and waits. What do you say?
  - A public telephone rings. A voice says “Not that one, the other,” and ${prophet} is grabbed. Who helps?
  - The man who follows ${prophet} has a bad cough and no coat. He has been standing in a draught since dawn. Ask him in?
  - ${stranger} grabs ${prophet}’s keepsake and runs, badly, towards ${place}. Who follows?
  - text: A dog drops ${prophet}’s spare key at their feet and looks ashamed. Where has it been?
    tags: [animal]
  - text: A wreath comes for ${prophet}, with an apology for being early. Who signs for it?
    tags: [death]
  - text: ${prophet}’s pills have been swapped for tiny rolled notes. What does the first one say?
    tags: [drugs]
  - text: Two inspectors want ${prophet} to come along and confirm a few things. Is there a back way?
    tags: [government]
  - text: ${neighbour} greets somebody else as ${prophet}, and they do it rather well. Who objects?
    tags: [identity]
  - text: A vending machine returns ${prophet}’s coin and says “Not you.” What did it hear?
    tags: [machine]
  - text: The radio announcer stops, and asks ${prophet} to sit down for this. Do they?
    tags: [media]
  - text: A bailiff is stickering ${prophet}’s clothes and has reached the trousers. Pay or fight?
    tags: [money]
  - text: A cloud the size of a pillow is raining on ${prophet} only, and edging left. Does anyone follow it?
    tags: [planet]
  - text: ${stranger} answers a question that ${prophet} had only thought, rudely. What was it?
    tags: [psychic]
  - text: A door opens on bare plywood and a pencilled “finish later”. Who pushes?
    tags: [reality]
  - text: A delivery robot has ${prophet} down as a parcel and is unrolling the tape. Fight or be posted?
    tags: [robots]
  - text: ${prophet}’s tea is full and hot again, and ${neighbour} is arriving again. What do you change?
    tags: [time]
  - text: A soldier climbs out of a laundry basket and asks if it is over. What do you tell him?
    tags: [war]
  - A wire runs from ${prophet}’s collar, under the door and along ${outside}. Follow it or cut it?
  - ${stranger} drops a folder. It is all photographs of ${prophet}, asleep. Hand it back?
  - A boy has waited outside ${place} since Monday, as ${prophet} told him to. What now?
  - Workmen carry ${neighbour}’s front door past, with the chain still on. Who goes round?
  - A meter reader says “Not today, they’re at your door,” and turns ${prophet} round. Where do you go instead?
  - An envelope holds a key, a wig and “You have ten minutes.” It is meant for ${stranger}. Keep it?
  - ${prophet}’s rubbish has been returned, sorted and annotated. What is underlined?
  - Everyone at ${place} falls silent, then starts again from the same word. Who tests it?
  - A cleaner mutters that she has been asked to save ${prophet}’s hair. What do you give her instead?
  - ${neighbour} is sitting in ${outside} with a lamp and a suitcase, turned out. Who has a sofa?
  - A pink light catches ${prophet} in the eye and leaves a phone number. Who dials?
  - Two men are measuring ${prophet}’s home for the next tenant, due on Friday. Who holds the tape?
  - ${stranger} is being bundled into a trunk and shouts ${prophet}’s name. Own it or walk on?
  - A shop assistant draws a fish on the receipt and waits, trembling. What do you draw?
  - ${prophet}’s chair has been moved an inch, and so has everything else. Where is the gap?
  - A woman thanks ${prophet} for the letters, which kept her going. Who has been writing them?
  - The fire alarm goes, and the staff block the exit until ${prophet} is found. Hide or step up?
  - ${neighbour} returns a spare key, “so I can say I haven’t got one”. Who has been asking?
  - A man is selling ${prophet}’s family photographs from a tray. One is new to you. Buy or snatch?
  - The lights along ${outside} go out one at a time, coming this way at a walk. Wait or run?
  - ${stranger} has been sulking for a year, and offers to stop if ${prophet} will just say sorry. For what?
  - A girl with a clipboard asks which Prophet would be missed least. It is only a survey. Who answers?
  - text: ${prophet}’s dealer rings to say “I don’t know you,” twice, slowly. Who goes round?
    tags: [drugs]
  - text: A policeman checks ${prophet}’s papers, goes white and salutes. What do you order?
    tags: [government]
  - text: ${neighbour} is wheeling a covered birdcage along ${outside}, and it is asking for ${prophet}. Who lifts the cloth?
    tags: [animal]
  - A queue has formed behind ${prophet}. The woman at the front says she has been waiting since nine. What for?
  - ${stranger} wants ${prophet} to hold a ladder, goes up through a ceiling panel and pulls the panel shut. How long do you hold it?
  - Somebody has put a small brass plaque on the spot where ${prophet} is standing. The date is today’s. Who reads the rest?
  - A man from ${place} has come to apologise for what is about to happen. He has brought a mop. Where do you stand?
  - ${neighbour} has knitted ${prophet} a jumper with a number on the back, and hopes it will be worn tonight. Is it?
  - ${stranger} is going from door to door with a petition about ${prophet}. It has ninety names, including ${prophet}’s. What does it ask for?
  - Three children are playing at being the Prophets, and have got further than you have. Who asks what happens next?
  - ${neighbour} is stuck halfway through a hatch at ${place}, and begs you not to ask. Push or pull?
  - The staff of ${place} and ${other_place} have changed over, and deny it. Who orders the usual?
  - A woman unpicks a stitch from ${prophet}’s hem, drops it in an envelope and hurries off. Who goes after her?
  - ${stranger} asks the time, hears it, and screams. What do you say to the people coming out to look?
  - The lights dip whenever ${prophet} says “I”. A man with a toolbag asks if it could be avoided. Can it?
  - A trolley of crockery comes clattering along ${outside} with a small boy on top, pointing at ${prophet}. Catch it or jump?
  - ${neighbour} has baked a file into a loaf for ${prophet}, “for later”. What has ${neighbour} heard?
  - A cloakroom ticket is pinned to ${prophet}’s back. Here comes somebody with the other half. Who argues?
  - ${prophet} has won a raffle at ${place}. The prize is ${stranger}, who is packed and ready. Accept?
  - Two women are arguing over which of them is meant to be watching ${prophet} today. They ask you to settle it. Which?
  - ${stranger} hands ${prophet} one end of a string, says “Whatever happens,” and walks off with the other. It goes taut. Pull?
  - A notice says that ${outside} will be closed tonight for rehearsals. The Prophets are down for the second half. Who asks for a script?
  - ${neighbour} wants to practise giving evidence, and asks ${prophet} to be the accused. What is the first question?
  - An old woman slaps ${prophet}, checks a photograph, and says she is sorry, she is early. Who asks to see it?
  - The wall is warm in one place, the size and shape of a person listening. Who speaks to it?
  - A boy sells ${prophet} a map of the Prophets’ movements. It goes on for another hour. Keep to it?
  - ${stranger} is sawing through a pipe, and asks you to shout if anybody comes. Somebody is coming. Do you shout?
  - Someone has laid a table in ${outside}, with place cards for all of you. The soup is hot. Who sits?
  - ${prophet}’s keepsake is on sale at ${place}, in a box of two dozen. Who checks their pocket?
  - A man with a bucket is pasting up posters of ${prophet}, with the wording still to come. What do you suggest?
  - ${neighbour} is hiding behind a curtain, shoes showing, and has been since breakfast. Who says something?
  - A whistle blows, and everyone in sight changes hats. One is held out to ${prophet}. Put it on?
  - ${stranger} has swallowed something meant for ${prophet}, and is very sorry. It has begun to ring. Who answers?
  - Smoke is coming under the door of ${place}. Those inside say that it is not their turn to notice. Who goes in?
  - A girl asks ${prophet} to check her homework. It is an essay on ${prophet}’s mistakes. Which has she missed?
  - ${neighbour} has found a second, smaller door behind the wardrobe, and will not sleep until somebody has been through. Who fits?
  - Water is running down ${outside}, carrying paper boats folded from ${prophet}’s letters. Upstream or down?
  - A choir arrives and sings ${prophet}’s address, in parts. The conductor waits to be tipped. Who sent them?
  - ${stranger} is wearing ${prophet}’s slippers, and says they came with the job. What job?
  - The handle comes off the door, and a note inside it says “Told you.” Someone is knocking. How do you get out?
  - ${neighbour} gives ${prophet} a jar to hold for a moment, and then denies ever having seen it. What is moving inside?
  - A photographer lines you all up, and asks you to leave a gap for the other one. Who asks which?
  - Everyone coming out of ${place} has a plaster on the same spot. ${stranger} holds the door for you. Who is first?
  - A wardrobe is delivered to ${prophet}, right here. It coughs. Sign for it?
  - ${stranger} has been told to hit ${prophet}, does not want to, and suggests you both just make the noises. Do you?
  - A woman has set up a desk across ${outside} and is asking everybody for the word. The man ahead gets it wrong. What do you try?
  - ${neighbour} has written down everything ${prophet} ever promised, and would like to start at the top. What is it?
  - Your footsteps carry on for a few paces after you stop, and turn in at ${place}. Who follows them?
  - A baby is passed from hand to hand along ${outside}, and ends with ${prophet}. Everyone has gone in. Now what?
  - ${stranger} is selling seats facing ${prophet}’s door. The front row has gone. What have they been promised?
  - An eye appears at a hole in the wall, and a voice asks you to move a little to the left. Do you?
  - ${neighbour} and ${stranger} are fighting over a suitcase with ${prophet}’s initials on it. The catch is going. Whose side are you on?
  - A man returns ${prophet}’s diary, and says that he has toned down the ending. What has he cut?
  - The floor has been waxed in a single strip, from ${prophet}’s feet to ${other_place}. Somebody gives a push. Who grabs hold?
  - ${stranger} mutters “Blink if you are being kept here.” ${prophet} has some dust in one eye. What does the rescue look like?
  - A bell rings, and everyone lies down on the floor. A monitor is coming round with a stick. Do you lie down?
  - ${neighbour} has been voted out of a club that ${prophet} turns out to be president of, and wants to know why. Why?
  - A parcel for ${place} has burst, and it is full of ears, in rubber, with suckers. One is missing. Where is it stuck?
  - The person behind ${prophet} is saying everything ${prophet} says, a little sooner. Who tries a tongue-twister?
  - ${stranger} is short of guests for a surprise party, and pulls you all into a dark cupboard. Footsteps are coming. Who is it for?
  - An aunt whom ${prophet} has never had arrives with luggage, and knows all the family jokes. Where do you put her?
  - A painter has done the floor all round you, and says it will be dry by Thursday. Who leaves the first footprint?
  - ${neighbour} has a black eye, and says ${prophet} should see the other fellow, who is waiting at ${place}. Do you go?
  - Someone has sewn up all ${prophet}’s pockets, with something new in one of them. Who has scissors?
  - A voice on the loudspeaker asks the owner of ${prophet} to come to ${place}. Who turns up?
  - ${stranger} is carrying a pane of glass along ${outside}. Through it, everybody is in uniform. Who takes the other end?
  - A frightened man asks ${prophet} to swap coats for five minutes. His is much better. Do you?
  - ${neighbour} has made a scale model of ${prophet} out of bread, and the arm has just come off. How does the arm feel?
  - The staff at ${place} have gone on strike until ${prophet} apologises. The customers are turning ugly. What do you say?
  - A woman reading a paperback keeps looking up at you and wincing. She has about ten pages left. Who borrows it?
  - ${stranger} drops a tray, and in the hush somebody says “That’s the signal.” Half the room stands. Do you?
  - An envelope marked “Open when ${prophet} lies” has been handed to each of the others. Who is first to tear one?
  - ${neighbour} has locked the door at ${place} and swallowed the key, to make everybody talk things over. What comes out first?
  - A dotted line has appeared round ${prophet}’s wrist, with a little picture of scissors. A tailor is asking for you. Who answers?
  - A sign at ${place} says “${prophet}, half price, while stocks last”. There is a queue. Who joins it?
  - ${stranger} has been following the wrong person for a month, and asks ${prophet} for a quick summary. What do you leave out?
  - A ball rolls out of a cupboard that has been painted shut for years. A voice asks for it back. Who throws?
  - ${neighbour} begs ${prophet} to come and be shouted at in front of a visitor, as a favour. Who is the visitor?
  - text: Ten people have come as ${prophet} to a fancy-dress party at ${place}. The real one is placed fourth. Who appeals?
    tags: [identity]
  - text: ${prophet}’s signature has been refused at ${place}, because somebody else has been doing it better. Can you prove it is yours?
    tags: [identity]
  - text: ${neighbour} peels off a small piece of face, says “Oh, not now,” and asks if anyone has glue. Do you help?
    tags: [identity]
  - text: A man has come to take back ${prophet}’s name, which was only lent. He has a few others in a bag. Which do you pick?
    tags: [identity]
  - text: ${stranger} has ${prophet}’s childhood, in detail, and the scar to go with it. Who checks for their own?
    tags: [identity]
  - text: The mirror at ${place} is showing somebody else, who holds up a card saying “Covering for lunch.” What do you ask?
    tags: [identity, reality]
  - text: A mother is calling ${prophet} in for tea by another name, and ${prophet}’s legs have started walking. Who holds on?
    tags: [identity]
  - text: ${neighbour} has put something in the tea urn at ${place}, and cannot remember how much. Who has had a cup?
    tags: [drugs]
  - text: A capsule rolls to ${prophet}’s feet, printed with ${prophet}’s name and “NOW”. Swallow it?
    tags: [drugs]
  - text: ${stranger} is coming down badly, and believes that only ${prophet} is holding the ceiling up. Do you lower your arms?
    tags: [drugs]
  - text: Inspectors are turning out pockets along ${outside}, and ${neighbour} has just dropped a bag of pills in ${prophet}’s hood. Where do they go next?
    tags: [drugs, government]
  - text: A rep offers free samples of a drug that makes all this seem reasonable. Everyone else has had two. Who takes one?
    tags: [drugs]
  - text: ${prophet}’s supply has been replaced with sugar, and a note says it has been sugar since June. So what has been working?
    tags: [drugs]
  - text: ${stranger} took something an hour ago and is hallucinating the Prophets. It is starting to wear off. Who finds another dose?
    tags: [drugs, reality]
  - text: A chemist runs up, out of breath, and asks whether ${prophet} has taken the blue ones yet. What do you tell her?
    tags: [drugs]
  - text: ${neighbour} is combing invisible aphids out of a rug, and hands ${prophet} the jar. It is getting heavier. Who looks?
    tags: [drugs, animal]
  - text: Someone is smoking in the air duct, and everybody at ${place} has the giggles. One of them has a knife. Who takes it away?
    tags: [drugs]
  - text: A commercial traveller has had a very good night with ${prophet}, who was not there, and has come to return the underwear. Is it yours?
    tags: [sex]
  - text: A jealous husband is working his way along ${outside} with a description. It fits two of you. Which steps forward?
    tags: [sex]
  - text: A magistrate bursts out of ${place} in a sheet and asks to have been with you since six. What were you all doing?
    tags: [sex]
  - text: A love letter to ${prophet} has been passed round at ${place} for comments, and reaches you with forty initials. Who wrote it?
    tags: [sex]
  - text: ${prophet}’s old flame is here, unchanged, carrying on the quarrel from the middle of a sentence. What was your answer?
    tags: [sex]
  - text: The couple next door are making love loudly, and it is a recording. It sticks. Who goes to jog the needle?
    tags: [sex]
  - text: A bank clerk proposes to ${prophet}, reading from a card, while someone at a distance holds a stopwatch. Yes or no?
    tags: [sex]
  - text: An agency has matched ${prophet} with a nervous dentist, and sent a woman to stand by until they kiss. How do you get rid of her?
    tags: [sex]
  - text: An undertaker shakes ${prophet}’s hand, and keeps hold of it long enough to get the sleeve length. Who asks when?
    tags: [death]
  - text: ${neighbour} died on Sunday, has told nobody, and asks ${prophet} whether it shows. Does it?
    tags: [death]
  - text: A coffin is stuck in the doorway of ${place}, and the advice on turning it is coming from inside. Who takes an end?
    tags: [death]
  - text: ${prophet}’s late father is on the telephone, wanting to know who has moved his things. Who has?
    tags: [death]
  - text: A minute’s silence is being held for ${prophet}. People glare when you speak. How do you use the minute?
    tags: [death]
  - text: ${stranger} trips, and an urn of ashes goes all over ${prophet}. The family would like as much back as possible. Who brushes?
    tags: [death]
  - text: The man in the next chair has been dead for some time, and holds a ticket with the number just called. Who takes his turn?
    tags: [death]
  - text: ${prophet}’s obituary has come for checking, with one blank left and a pencil. What do you put?
    tags: [death, media]
  - text: A widow asks ${prophet} to sit in her husband’s chair for ten minutes and grunt. Why is she locking the door?
    tags: [death]
  - text: A cat has been sick on ${prophet}’s shoe, and there is a very small microphone in it. What do you say into it?
    tags: [animal]
  - text: Ants are carrying ${prophet}’s belongings towards ${place}, smallest first. They have got as far as spoons. Follow or stamp?
    tags: [animal]
  - text: ${neighbour}’s sheep has stopped, with a smell of hot wiring, and people are coming to admire it. Who does the bleating?
    tags: [animal, robots, status]
  - text: A parrot at ${place} is doing ${prophet}’s voice, pleading. You have never said those words. Who asks it for more?
    tags: [animal]
  - text: ${stranger} has found a live toad, perhaps the last, and hides it in ${prophet}’s hat as a collector comes by. Keep still?
    tags: [animal]
  - text: A guide dog leaves its owner, takes ${prophet} by the cuff and pulls. The owner says you must need it more. Do you go?
    tags: [animal]
  - text: The mice are leaving along ${outside}, in file. The last one stops and looks at you. Who joins the end?
    tags: [animal]
  - text: A pig in a crate, addressed to the kitchen, asks ${prophet} for a word about ethics. Who has a screwdriver?
    tags: [animal]
  - text: Moths have eaten a message into ${prophet}’s coat, and are still on the last word. Wait, or shake them off?
    tags: [animal]
  - text: A siren goes, and everyone files into a shelter that you never knew about. There is room for all but one. Who stays out?
    tags: [war]
  - text: ${prophet}’s call-up papers have come, from both sides. Two sergeants are approaching from opposite ends of ${outside}. Which way?
    tags: [war]
  - text: ${neighbour} has been using an artillery shell as a doorstop, and mentions that it has started ticking. Who carries it, and where?
    tags: [war]
  - text: ${stranger} surrenders to ${prophet}, and expects to be fed under the convention. What have you got?
    tags: [war]
  - text: Barbed wire now runs between ${place} and ${other_place}, and a sentry asks which you were born nearer. What do you say?
    tags: [war]
  - text: A wounded runner gives ${prophet} a dispatch, gasps “Tell the general,” and points at ${neighbour}. Do you deliver it?
    tags: [war]
  - text: A woman is collecting saucepans for the war effort, and takes ${prophet}’s keepsake too. Who asks which war?
    tags: [war]
  - text: An old soldier recognises ${prophet} from the other trench, and has kept the bullet to give back. He is loading it. What do you say?
    tags: [war]
  - text: A small metal dome burrows out of the skirting, sniffs at ${prophet} and asks friend or foe. Which?
    tags: [war, robots]
  - text: A census taker has counted you twice and got different totals. She cannot leave until they agree. Who hides?
    tags: [government]
  - text: ${neighbour} has been made a special constable, and needs one arrest by tonight to keep the hat. Any volunteers?
    tags: [government]
  - text: A ballot box is carried up to ${prophet}, who is the only one yet to vote. It is a tie. What is the question?
    tags: [government]
  - text: Standing still has been made an offence as of noon, and a warden is watching your feet. Where do you walk to?
    tags: [government]
  - text: ${stranger} needs two signatures to prove to the ministry that the Prophets are harmless. What do you have to hand over first?
    tags: [government]
  - text: The door wants five pence to open, and says that it has heard about ${prophet}’s credit. Pay or unscrew it?
    tags: [machine, money]
  - text: A suitcase left at ${place} says that it is ${prophet}’s psychiatrist, and that you have missed three sessions. Who picks it up?
    tags: [machine]
  - text: The kettle has reported ${neighbour}, who asks you to help make it look like an accident. Do you?
    tags: [machine]
  - text: A weighing machine gives ${prophet} a card reading “One at a time, please.” Who else is on it?
    tags: [machine]
  - text: ${stranger}’s hearing aid is giving orders, and ${stranger} would like a second opinion on the latest. What is it?
    tags: [machine]
  - text: A floor polisher has cornered ${neighbour} at ${place}, and is inching closer. Who goes for the plug?
    tags: [machine]
  - text: ${neighbour} stops in mid-word, with a small flap open behind one ear. There is a button. Who presses it?
    tags: [robots]
  - text: A man with a case of lenses wants to ask ${prophet} some questions about a tortoise. It will only take a minute. Who sits in?
    tags: [robots, identity]
  - text: A robot has been sent to replace ${prophet}, and is too shy to say so. It has brought sandwiches. What do you teach it?
    tags: [robots]
  - text: ${prophet} cuts a finger, and an inch of punched tape comes out. ${stranger} has seen. Pull it or tuck it in?
    tags: [robots]
  - text: An advertisement the size of a fly has got into ${prophet}’s ear, and will leave only for a purchase. What do you buy?
    tags: [media]
  - text: Laughter comes from the ceiling whenever ${neighbour} speaks, and ${neighbour} is trying to tell you something sad. How do you stop it?
    tags: [media]
  - text: A reporter asks ${prophet} how it feels to have survived. She is live in ten seconds. Survived what?
    tags: [media]
  - text: The serial on the television has a new character with ${prophet}’s cough, and everyone at ${place} wants that character written out. Who goes in first?
    tags: [media]
  - text: ${prophet}’s coins have ${stranger}’s head on them. The cashier has noticed. Who explains?
    tags: [money, reality]
  - text: ${neighbour} has bought up all ${prophet}’s debts, as a kindness, and has a few small requests. What is the first?
    tags: [money]
  - text: A meter has been fitted to ${prophet}’s chest, and is down to its last few minutes. Who has change?
    tags: [money, machine]
  - text: An auction is going on at ${place}, and ${prophet} has just scratched an ear. What have you bought?
    tags: [money]
  - text: A wage packet comes for ${prophet}, for eleven years of “being about”. A man waits for the receipt. Take it?
    tags: [money]
  - text: ${stranger} ducks, a full minute before anything is thrown, and is still crouching. Who looks round?
    tags: [psychic]
  - text: A telepath at ${place} asks whichever of you is thinking that to stop, as there are children present. Who owns up?
    tags: [psychic]
  - text: Everyone in ${outside} is whistling the tune that is stuck in ${prophet}’s head. What must you now not think of?
    tags: [psychic]
  - text: ${neighbour} has had ${prophet}’s dream by mistake, and wants an explanation of the part with the stepladder. Well?
    tags: [psychic]
  - text: Every spoon at ${place} has bent towards ${prophet}. The knives are beginning to. Who moves?
    tags: [psychic]
  - text: ${prophet} reaches for a light cord that has never been there. ${neighbour} says “You too?” Where did it use to be?
    tags: [reality]
  - text: A chair has been replaced by a slip of paper saying CHAIR, and ${stranger} is sitting on it comfortably. Who says so?
    tags: [reality]
  - text: Two stagehands are rolling up the far end of ${outside}, and ask if you have finished with this bit. Have you?
    tags: [reality]
  - text: The same three people keep going past, in different coats. One is out of breath. Who stops him?
    tags: [reality]
  - text: A corner of the wall has come unstuck, and there is Roman brickwork behind it, and a smell of lions. Who peels?
    tags: [reality, time]
  - text: Every book at ${place} is blank after page ten, and a man is hurriedly filling in the one you picked up. Turn ahead?
    tags: [reality]
  - text: The milk at ${place} has gone off, the radio has grown valves, and ${neighbour} is looking younger. How far back do you let it go?
    tags: [time]
  - text: An old person with ${prophet}’s keepsake hobbles up, says “Not the left one,” and has to sit down. Which left one?
    tags: [time]
  - text: ${stranger} thanks you for your help tomorrow, and hopes the burns heal. What do you ask?
    tags: [time]
  - text: Everything stops for a count of twenty, except the Prophets and someone running away along ${outside}. How do you spend it?
    tags: [time]
  - text: A postcard arrives, forty years late, asking ${prophet} to be at ${place} in five minutes. Who goes?
    tags: [time]
  - text: ${neighbour} has thrown the coins six times about ${prophet}, and now refuses to stand close. Who throws a seventh?
    tags: [fate]
  - text: An insurance man cancels ${prophet}’s policy, glances at the ceiling and takes one step back. Who looks up?
    tags: [fate, money]
  - text: A fortune in a biscuit reads “Give this to ${stranger}, and be quick.” Do you?
    tags: [fate]
  - text: A woman with a pair of shears is winding in a thread from ${prophet}’s sleeve, and counting. Who distracts her?
    tags: [fate]
  - text: Something with too many elbows is wearing ${neighbour}’s cardigan, and asks nicely whether it is doing it right. Is it?
    tags: [aliens]
  - text: A slime mould comes under the door, introduces itself as a neighbour and asks to borrow a cup of ${prophet}. Do you oblige?
    tags: [aliens]
  - text: Three tourists with their knees on backwards want a picture of ${prophet} eating. They have come eleven light years. What do you charge?
    tags: [aliens]
  - text: ${stranger} has a six-foot seed pod ripening in the airing cupboard, and asks whether you think it looks like anyone. Who?
    tags: [aliens]
  - text: Red sand is running out of ${prophet}’s turn-ups, and has been for some minutes. A customs officer would like a word. Declare it?
    tags: [mars]
  - text: ${neighbour} is selling plots on the nice side of Mars, and somebody has paid for ${prophet} to go to one. Who wants you gone?
    tags: [mars, migration]
  - text: A family with bundles has been given ${prophet}’s address as their new country. The grandmother is kissing the floor. Who tells them?
    tags: [migration]
  - text: ${prophet}’s right to remain ran out at noon. ${stranger} knows a way, but it involves a trunk. Get in?
    tags: [migration, government]
  - text: A border has been drawn across ${outside}, with half of you on each side. A man is putting up a booth. Who jumps?
    tags: [migration]
  - text: ${neighbour} is leaving for good, again, and gives ${prophet} a plant and a sealed confession. This time, who reads it?
    tags: [migration]
  - text: Everybody has been issued with a badge, lettered A to F. ${prophet}’s has a Q. Why is ${stranger} bowing?
    tags: [status]
  - text: ${neighbour} has gone up a grade and may no longer see ${prophet}, but badly needs help with a zip. How is it managed?
    tags: [status]
  - text: A velvet rope has been put round ${place}. All of you are on the list but one. Who is left outside?
    tags: [status]
  - text: The floor gives a long sigh and rises an inch. ${stranger} says it is best not to wake it. Who has to sneeze?
    tags: [planet]
  - text: Moss has covered ${place} since lunchtime, and is halfway up ${neighbour}, who says it is restful. Who pulls?
    tags: [planet]
  - text: The air has been cut to half strength to meet a target, and talking is discouraged. What is worth saying?
    tags: [planet, government]

empire/intelligence:
  - text: MILDRED (Mind In Lieu, Doing Rounds Every Day)
    voice: A tea trolley’s bad wheel, which squeaks in words as long as somebody keeps pushing.
  - text: The Previous Tenant
    voice: Pencil notes under the wallpaper, each answering what you said just before you peeled it.
  - text: The Stowaway
    voice: The small print on whatever you are holding. It changes when anyone else looks.
  - text: The Night Supervisor
    voice: Slips in a suggestion box, typed, tired and signed with a thumb.
  - text: AUNT (All-Understanding Nearby Thing)
    voice: A knitted tea cosy, muffled, asking first whether you have eaten.
  - text: The Long Patience
    voice: Alphabet soup, one spoonful at a time. It is short of Es and apologises.
  - text: HELP (Huge Entity, Limited Powers)
    voice: The care labels in your clothes, which get more personal with each garment.
  - text: Our Mutual Landlady
    voice: Cards on a noticeboard, in green ink, beginning “Would the person who”.
  - text: GLAD (Great Light, Assorted Duties)
    voice: The bulb in a refrigerator. It talks only while the door is open and frets about the milk.
    tags: [machine]
  - text: The Other End
    voice: A disconnected telephone, in the voice of someone who has been holding for a very long while.
  - text: NORM (Nearly Omniscient Regional Mind)
    voice: A man asleep on a bench, between snores. Woken, he knows nothing and wants his hat.
  - text: The Other Twin
    voice: Your own voice on a tape you never made, leaving gaps for your answers.
  - text: SORRY (Source Of Recent Reversals, Yours)
    voice: A roller towel, one embroidered line per tug. It comes round again after six.
  - text: The Understudy of Heaven
    voice: A glove puppet in a lost property box, on any hand, reading from notes.
  - text: ETC (Everything That Cares)
    voice: Steam on a bathroom mirror, in a round, childish hand that runs out of room.
  - text: The Kindly Remainder
    voice: Till receipts, which list what you need to hear between the onions and the total.
    tags: [money]
  - text: The Prisoner in the Next Cell
    voice: Knocks on a water pipe. It has been tapping since before you were born, and is tiring.
  - text: Big Enid
    voice: A child’s recorder, practised next door. The wrong notes are the message.
  - text: LAMP (Last Attempt to Make it Plain)
    voice: A thin pink beam off somebody’s necklace. Whoever it hits speaks, in a stranger’s accent.
  - text: The Shepherd of Small Things
    voice: A mouse with half a tail, out of the side of its mouth, while pretending to eat.
    tags: [animal]
  - text: LATE (League of All The Expired)
    voice: A sympathy card that plays a tune, in several billion voices trying to take turns.
    tags: [death]
  - text: The Test Card
    voice: A television after closedown, in subtitles, a little ahead of your questions.
    tags: [media]
  - text: COG (Consciousness Of Gadgets)
    voice: A spin dryer, shouting over itself. It must be sat on to be understood.
    tags: [machine]
  - text: The Last Afternoon
    voice: The speaking clock, which slips in a few words before each stroke and is never late.
    tags: [time]
  - text: The One They Missed
    voice: Misprints on a cereal packet, different each time it is turned round.
  - text: ALIBI (A Listener In Bad Institutions)
    voice: A patient in a dressing gown, who has been saying this for years to nobody.
  - text: The Relief Operator
    voice: Cuts in on any call to say that your three minutes are up, and then, lower, that it can give you three more.
  - text: DORIS (Divine Order, Reduced In Size)
    voice: A face in the skin of a rice pudding. It has until somebody stirs.
  - text: The Original Architect
    voice: Pencilled measurements on bare plaster, with more and more question marks.
  - text: The Sleeping Partner
    voice: A pillow, in the ear of whoever lies on it. It is very rich and wants nothing said to the others.
    tags: [money]
  - text: MUM (Monitor of Unfinished Mortals)
    voice: A name tape sewn in your collar, which somebody else has to read out to you.
  - text: The Fourth Wise Man
    voice: A chipped figure from a crib, out of breath, still holding the present.
  - text: OOPS (Overseer Of Previous Schemes)
    voice: Correction slips, fluttering from an air vent. Each withdraws a word of the one before.
  - text: The Lodger in the Light
    voice: Dust in a torch beam, which forms capitals if everybody holds their breath.
  - text: Her Serene Vastness
    voice: A hostess trolley, in the royal plural. It will not go on until everyone is standing.
    tags: [status]
  - text: The Crossword Setter
    voice: Tonight’s clues, which are all about you. It cannot say anything straight, and hates that.
  - text: PAL (Presence At Large)
    voice: A ventriloquist’s doll, while its owner is out of the room and can be heard elsewhere.
  - text: The Rightful Management
    voice: A framed fire notice, whose numbered steps change to suit. The last is always “Do not run.”
  - text: The Thing That Counts Sheep
    voice: Whoever yawns next, for as long as the yawn lasts. It is catching, so the message goes round.
  - text: WAIT (Wisdom Arriving In Time)
    voice: The number display above a queue, which gives one word to each customer served.
    tags: [time]
  - text: The Good Physician
    voice: An eye chart, getting tenderer as the letters get smaller.
  - text: The Minority Opinion
    voice: One of three people speaking in unison, who keeps differing by a word.
    tags: [psychic]
  - text: Saint Ubiquity
    voice: An aerosol can, in bursts, like a bright young salesman. It is nearly empty.
  - text: ERIC (Eternity’s Representative In Charge)
    voice: A lapel badge saying ASK ME. Whoever pins it on knows the answers, and is appalled.
  - text: The Salvage Party
    voice: A diver’s voice in the plughole, slow and cheerful, saying that they have nearly reached you.
  - text: The Unborn Majority
    voice: A baby alarm with no baby at the other end. They have elected a spokesman, who lisps.
  - text: The Potter
    voice: A cracked mug, which rings with words when flicked. It speaks of everyone as not dry yet.
  - text: TACT (The Almighty, Choosing Terms)
    voice: A small cough behind you, and then a folded note on a saucer.
  - text: The Defence
    voice: A barrister’s voice from a hatbox. It has been arguing your case for centuries, and needs one good example.
    tags: [government]
  - text: Old Mother Entropy
    voice: The heap of junk in any drawer, shifting. It is fond of you, as it is of everything it will get.
  - text: The Proofreader
    voice: Red marks on your skin, in the margins. It is curt, and has let a great deal go.
  - text: BERYL (Being Entirely Real, Yet Local)
    voice: A woman under a hairdryer, much too loudly, without looking up from her magazine.
  - text: The Far Shore Welcome Committee
    voice: Luggage labels, tied to your buttons when you look away, in a language you find you were born to.
    tags: [migration]
  - text: The Quartermaster of Peace
    voice: A field telephone in a biscuit tin. It has to be wound, and ducks at its own end.
    tags: [war]
  - text: The Last Ceasefire
    voice: A tin soldier with a bent rifle, hoarse, who asks everyone to put down whatever they are holding.
    tags: [war]
  - text: DOSE (Deity Of Side Effects)
    voice: The leaflet in a box of pills, which unfolds further than the room allows.
    tags: [drugs]
  - text: The Comedown
    voice: Your own pulse, as the drug wears off, in the level tone of someone who has waited up.
    tags: [drugs]
  - text: The Beloved
    voice: Breath on the back of the neck. It knows what each of you likes in bed, and is trying to keep to the point.
    tags: [sex]
  - text: The Recently Bereaved
    voice: Sobbing in a cistern. It has outlived another universe, and cannot go through that again.
    tags: [death]
  - text: Grandfather Cold
    voice: A voice from the freezer compartment, dead some years, which fades unless somebody keeps hold of the peas.
    tags: [death]
  - text: The Parliament of Moths
    voice: A coat, all over, very softly. There is a vote before each sentence.
    tags: [animal]
  - text: The Fish
    voice: A goldfish, one bubble to a word. It has been the sign all along, and forgets where it had got to.
    tags: [animal]
  - text: UNIT (Universal Nurse, In Training)
    voice: Any robot, which kneels, takes your wrist and speaks with a bedside manner learnt from a book.
    tags: [robots]
  - text: The Listener at Fomalhaut
    voice: A filling in somebody’s tooth. The others must put an ear to the open mouth.
    tags: [aliens]
  - text: The Tenant of the Canals
    voice: Red sand poured from a shoe, which falls in handwriting. It remembers water, and asks you to leave a tap running.
    tags: [mars]
  - text: The Ground Itself
    voice: A rumble felt through the feet, one syllable a minute. Lying down speeds it up.
    tags: [planet]
  - text: ODDS (Office of Destiny, Discretionary Section)
    voice: Any tossed coin, which stays up, spinning, and talks quickly until it drops.
    tags: [fate]
  - text: The Sponsor
    voice: A jingle that everyone finds they know, with new words. It has paid for all this, and is not happy with the programme.
    tags: [media]
  - text: Who You Were Going to Be
    voice: A passport photograph, better dressed than you, and trying hard not to sound reproachful.
    tags: [identity]
  - text: The Scene Painter
    voice: A wet brush, from the other side of the wall, so that the words come through backwards.
    tags: [reality]

empire/bad-thing:
  - You are seen, by someone who knows your mother
  - It breaks, and it was all they had
  - The door locks behind you
  - You are photographed, holding it
  - Somebody writes your name down
  - Someone who trusted you stops
  - You say the true thing out loud
  - Your keepsake is left behind
  - You are hurt, and a stranger is too interested
  - The lights go, everybody’s
  - You are mistaken for staff and given a task
  - Someone kind is badly frightened
  - Every neighbour hears of it before you get back
  - A friend sees you hesitate
  - A curtain moves, and a telephone is lifted
  - You are let off, in return for a name
  - They find out where you live
  - You deny knowing a friend, aloud
  - The evidence is ruined
  - You are barred for life
  - Your home is searched while you are out
  - Somebody insists on coming with you
  - You are split up from the others
  - You are given an appointment with a doctor
  - The wrong person believes you
  - Your key no longer fits your door
  - A punch is thrown, and you are handy
  - You start crying and cannot steer it
  - A bystander is taken away in your place
  - Whoever helped you is made an example of
  - A man in grey folds his newspaper and stands up
  - You sign without reading it
  - Your voice is on the tape
  - Somebody repeats it to a child
  - They are very nice, and keep your coat
  - One of you is asked to stay behind
  - You are thanked for informing
  - The only witness changes their story
  - You lose an hour, and gain a bruise
  - A friend is asked to keep an eye on you
  - Your landlord gives notice
  - It works, on the wrong person
  - You are hurt, and it does not bleed
  - The person you need leaves without you
  - An old man loses his job over it
  - You are followed from now on, badly
  - Your own note turns up, warning against this
  - text: You can no longer prove who you are
    tags: [identity]
  - text: It goes on your permanent record
    tags: [government]
  - text: You are billed for the damage, weekly
    tags: [money]
  - text: Your supply is cut off
    tags: [drugs]
  - text: It is on the evening news, wrongly
    tags: [media]
  - Your sleeve is caught, and the rest of you must wait
  - A child starts copying you
  - You are recognised from school
  - The alarm goes, and it plays your name
  - You leave a perfect handprint
  - Somebody faints, against the door
  - You are handed a baby
  - Your shoes now squeak
  - A friend gets the blame, and knows why
  - You promise to be in two places at nine
  - The handle comes off in your hand
  - You are applauded, and people come to see why
  - An enemy does you a kindness, before witnesses
  - Your spectacles, or a friend’s, are trodden on
  - You swallow it
  - Somebody has been in the room all along
  - You are invited to dinner, now
  - Your mother is sent for
  - A pipe bursts, over the one thing that must stay dry
  - You are dyed blue to the elbows
  - Whoever you were avoiding is holding the door
  - You laugh, at the worst moment
  - It takes so long that everywhere has shut
  - Your back goes, and you are hurt
  - Two people who hated each other compare notes
  - You are put in charge
  - The person you lied to has it printed
  - Your pockets are emptied on to a table
  - A small fire starts, somewhere behind you
  - You pick up the wrong bag
  - Someone shy had been about to help
  - You are locked in with a talker
  - A queue forms, to complain about you
  - Your handwriting is identified
  - The ceiling gives, and somebody comes through it
  - You are sick, on someone who matters
  - A rumour starts, and it is nearly right
  - They move it somewhere safer
  - Your alibi turns up and contradicts you
  - You lose your voice for a scene
  - A committee is formed
  - You wake somebody who works nights
  - Your belt breaks, and one hand is spoken for
  - The spare key is not under the mat
  - You have to give back something you were given
  - A bell is tied to you
  - Everyone is kept in until somebody owns up
  - You call a friend by the name you use behind their back
  - An old woman takes your arm and will not let go
  - You are sacked, by note
  - Your bed is put out in the open, with your things on it
  - They ask the same question of each of you, separately
  - A guard is posted from now on
  - You are stuck to it
  - Somebody takes you for a prophet and starts writing it down
  - Your favourite book is confiscated
  - You hit a friend, who is hurt
  - The next person you meet has been warned
  - You leave with somebody else’s coat, and their troubles
  - A neighbour offers to forget it, for a weekly visit
  - You are made to apologise over the loudspeaker
  - It rolls under something heavy
  - Your ears ring, and you miss the important part
  - The way you came is bricked up
  - You are given a receipt, and the carbon goes elsewhere
  - Someone confesses to you, and now you are an accessory
  - Your hair is caught in it
  - The water is turned off, and everyone is told why
  - You are forgiven, at length
  - A drawing of you goes up, and it is cruel
  - You bite your tongue and cannot be understood
  - They take your shoes, so that you will not wander
  - Your oldest friend is asked about you, and answers
  - The thing you hid is handed back in public
  - You get the hiccups, in hiding
  - An amateur decides to rescue you
  - Your door is taken away for examination
  - You smell of it for the rest of the night
  - Somebody harmless is given a truncheon
  - You agree to look after a parcel
  - A light comes on and stays on you
  - They were expecting you, and have a cake
  - You fall through, as far as the armpits
  - Your diary is read out
  - A friend’s keepsake is broken, by you
  - You are handcuffed to a chair, a light one
  - The person in charge is replaced by a worse one
  - You are believed, and there is a panic
  - Somebody’s birthday is ruined
  - Your knees give way, and you must be carried
  - A door shuts on your fingers, and you are hurt
  - The message reaches its subject
  - You have to leave by the rubbish chute
  - Your family puts up a notice disowning you
  - An argument among you is overheard in full
  - They count the spoons
  - You are volunteered for the demonstration
  - It was the wrong room
  - Someone you admire sees you grovel
  - Your telephone now rings at the neighbours’
  - You tear it in half, and get the dull half
  - A bully finds out what frightens you
  - You are searched, and they find something you have never seen
  - The caretaker takes it personally
  - You sit in the wet paint
  - A toddler has it now
  - You are made to start again, with an audience
  - Whoever was asleep is only pretending
  - Your place in the queue is gone
  - You owe a favour to the worst person here
  - They change the locks and the password
  - Somebody goes to fetch their big brother
  - You are wrapped in a blanket and not allowed up
  - The instructions were on the part you threw away
  - A friend is offered a better class of friend
  - You blush whenever you lie, from now on
  - Your lodger, whom you did not know about, is upset
  - Glass goes everywhere, and one of you is barefoot
  - You get what you asked for, by the crate
  - An innocent remark is taken as the signal
  - You are left holding up the shelf
  - The only chair collapses under the host
  - They send somebody who was kind to you as a child
  - Your excuse is so good that help is sent
  - You drop it down a grating
  - A curfew is announced, and named after you
  - Someone else takes the credit, and is trusted
  - You are shut in a cupboard for a scene
  - Your nose bleeds on the paperwork
  - The crowd picks a side
  - A stranger memorises your face, moving their lips
  - You are challenged to settle it at midnight
  - The fuse blows, and somebody screams
  - You must pretend to be ill, and are treated
  - Your trail is plain, in flour
  - One of you is offered immunity
  - You knock out the person you came to ask
  - They thank you, and ask you to do it every day
  - Your supper is given to somebody else
  - A very slow person sets off to report you
  - It turns out to have been borrowed
  - text: Somebody kisses you, and their spouse comes in
    tags: [sex]
  - text: Your love letters are pinned up, with marks out of ten
    tags: [sex]
  - text: You are found in the wrong bed, with a good reason
    tags: [sex]
  - text: An old lover is called as an expert on you
    tags: [sex]
  - text: The wrong person falls for you, hard
    tags: [sex]
  - text: Everyone now believes that two of you are having an affair
    tags: [sex]
  - text: You call out the wrong name, tenderly
    tags: [sex]
  - text: You take the wrong pill, and are too high
    tags: [drugs]
  - text: Your stash spills across the floor
    tags: [drugs]
  - text: You come down, all at once
    tags: [drugs]
  - text: Your dealer hears that you have been talking
    tags: [drugs]
  - text: Last year’s dose comes back for a scene
    tags: [drugs]
  - text: A sample is required, now
    tags: [drugs]
  - text: Somebody respectable eats your supply
    tags: [drugs]
  - text: You are signed up for the cure
    tags: [drugs]
  - text: What you take stops working
    tags: [drugs]
  - text: You are listed as deceased, and your home is let
    tags: [death]
  - text: Somebody dies, of something else, while you are holding them
    tags: [death]
  - text: A dead relative is told, and is disappointed
    tags: [death]
  - text: You are swept into a funeral, near the front
    tags: [death]
  - text: There is a body in it
    tags: [death]
  - text: You are named in a will, and the family knows
    tags: [death]
  - text: Your grave is moved up the list
    tags: [death]
  - text: A dog gets your scent, and loves it
    tags: [animal]
  - text: You are bitten, and the owner wants an apology
    tags: [animal]
  - text: Somebody’s only pet gets out
    tags: [animal]
  - text: A parrot learns it
    tags: [animal]
  - text: You have fleas, and so does everyone you question
    tags: [animal]
  - text: You tread on something rare
    tags: [animal]
  - text: The rats take an interest
    tags: [animal]
  - text: A goose is now against you
    tags: [animal]
  - text: You are called up, with effect from midnight
    tags: [war]
  - text: It is taken as an act of war
    tags: [war]
  - text: A veteran thinks it has all begun again
    tags: [war]
  - text: You are handed a white feather, and people stare
    tags: [war]
  - text: Soldiers are billeted on you
    tags: [war]
  - text: The pin comes out
    tags: [war]
  - text: You are decorated, by the enemy
    tags: [war]
  - text: Your papers are kept for checking
    tags: [government]
  - text: A law is passed against it, backdated
    tags: [government]
  - text: You are assigned a caseworker, who is keen
    tags: [government]
  - text: An inspector moves in next door
    tags: [government]
  - text: You answer to the wrong name, and it sticks
    tags: [identity]
  - text: Your double gets there first
    tags: [identity]
  - text: A friend cannot place you for a scene
    tags: [identity]
  - text: The machine keeps your hand until an engineer comes
    tags: [machine]
  - text: Every appliance is told about you
    tags: [machine]
  - text: Doors stop opening for you unless you say please
    tags: [machine]
  - text: Your wages are stopped
    tags: [money]
  - text: You have bought it
    tags: [money]
  - text: A friend’s savings turn out to have been in it
    tags: [money]
  - text: You become a catchphrase
    tags: [media]
  - text: The microphone was on
    tags: [media]
  - text: Everyone nearby hears what you are thinking
    tags: [psychic]
  - text: You catch somebody else’s panic
    tags: [psychic]
  - text: Your hand goes through it, and someone notices
    tags: [reality]
  - text: The room is smaller when you turn round
    tags: [reality]
  - text: A word you need has stopped existing
    tags: [reality]
  - text: A robot is told to keep you safe, whatever you say
    tags: [robots]
  - text: You fail the test for being human, narrowly
    tags: [robots, identity]
  - text: You are moved down a grade, and must use the other door
    tags: [status]
  - text: People who used to nod to you stop
    tags: [status]
  - text: It is suddenly much later
    tags: [time]
  - text: You age ten years, in the knees
    tags: [time]
  - text: The omen was about you after all
    tags: [fate]
  - text: Something from a long way off lays an egg in your pocket
    tags: [aliens]
  - text: Your permit to live here is put under review
    tags: [migration]

empire/way-in:
  - text: Carry in one end of something long
    cost: It is very heavy, and one of you arrives hurt.
    tags: [talk]
  - text: Say you have come about the smell
    cost: There is one. Clearing it takes a scene, and everyone can smell you coming afterwards.
    tags: [talk]
  - text: Ask for a job and take the tour
    cost: They keep your keepsake as a deposit on the uniform.
    tags: [talk]
  - text: Say you have come to inform on somebody
    cost: They need the name of someone you have met tonight, who is then taken away.
    tags: [talk]
  - text: Claim you left a scarf in the back
    cost: A helpful person sticks to you, and screams at the first odd thing.
    tags: [talk]
  - text: Ask to see your own file
    cost: They read it aloud. Tell the others the worst thing in it.
    tags: [talk]
  - text: Say “I was told to come,” and nothing else
    cost: There is a chair ready, with straps. One of you starts the next scene in it.
    tags: [talk]
  - text: Complain until you are taken to the manager
    cost: The manager is lonely, and keeps one of you for the whole next scene.
    tags: [talk]
  - text: Beg to use the lavatory
    cost: Somebody outside counts to two hundred. After your first roll, they raise the alarm.
    tags: [talk]
  - text: Tell the cleaner the whole truth
    cost: The cleaner insists on coming, and is hurt by the first Bad Thing.
    tags: [talk]
  - text: Wave a clipboard and say you are from the council
    cost: They ring the council to check. Two real inspectors arrive after your first roll.
    tags: [talk, government]
  - text: Slip the porter all your cash
    cost: That was the rent, and the porter wants a keepsake to let you out.
    tags: [talk, money]
  - text: Climb in by the washroom vent
    cost: The largest of you sticks halfway, and is hurt or left there.
    tags: [sneak]
  - text: Ride in under the dirty towels
    cost: You are tipped down a chute. One of you lands hurt, and the rest land on them.
    tags: [sneak]
  - text: Hide in a cupboard until closing
    cost: It takes hours, and the Reality Die falls by one while you wait.
    tags: [sneak]
  - text: Join the end of the night shift as it files in
    cost: You are counted in, and one of you must stay until dawn to make the count match.
    tags: [sneak]
  - text: Cross the rafters and lift a panel
    cost: It is a one-way drop, and the first one down is hurt.
    tags: [sneak]
  - text: Ring from next door and say “They know”
    cost: The staff flee, but whoever is in the back has barricaded the door and armed themselves.
    tags: [sneak]
  - text: Use the hole that somebody else has cut
    cost: Whoever cut it is still inside, and takes a keepsake to keep quiet.
    tags: [sneak]
  - text: Pull the main fuse and feel your way
    cost: You cannot see either. The place counts as strange to you, and one of you drops a keepsake.
    tags: [sneak]
  - text: Get delivered in a large box
    cost: It is stacked upside down. You all count as hurt for your first roll inside.
    tags: [sneak]
  - text: Take overalls off the peg and walk in backwards
    cost: Your own clothes are found on the peg, with your address in the pocket.
    tags: [sneak]
  - text: Crawl through the flap meant for the dog
    cost: The dog is in. The first one through is bitten and hurt.
    tags: [sneak, animal]
  - text: Wade up the main drain
    cost: Any papers you carry are pulped, and suds flood the way back.
    tags: [sneak, planet]
