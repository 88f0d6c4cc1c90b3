# Your Royal Slyness: occasions (title, text), names, offices by class, manners, and secrets (text, tags, proof).
# Secrets use ${keeper}, who did the deed, and ${weeper}, whom it harmed.

court/occasion:
  - title: The Reading of the Will
    text: The Dowager has died at last, and the court is being sad near her furniture. At dawn her will gives the silver mines to whoever is “least disgraceful”.
  - title: The Dragon’s Due
    text: The dragon takes one courtier a century, and this is the leaving party. At dawn the court names its most virtuous member, so everyone is hinting at a past.
  - title: The Eve of the Audit
    text: Everyone has come to toast the new auditor, in their oldest clothes. At dawn she opens the treasury, and one person will be chosen to explain the amount of room in it.
  - title: The Royal Christening
    text: The baby is on view tonight, and the court is tactfully failing to see a resemblance. At dawn a godparent is named, with a castle to keep the rattles in.
  - title: The Peace Banquet
    text: After thirty years of war, the enemy has come to dinner and is being marvellous about the soup. At dawn the treaty names one hostage to go home with them.
  - title: The Comet Party
    text: The court is on the roof to admire a comet that foretells a great fall. At dawn the astrologer must say whose, and she is known to be open to suggestions.
  - title: The Last Sitting
    text: The court is stretching its legs while the state portrait dries. The canvas has proved a foot too wide, so at dawn somebody is sawn out of history.
  - title: The Lapdog’s Wake
    text: The royal spaniel lies in state, and attendance is being taken. He was Governor of the South, and at dawn the post goes to whoever is judged as loyal.
  - title: The Fortieth Night
    text: One sneeze at a ball has kept the court locked in the east wing for forty days. At dawn the physician picks who may leave, and who would benefit from forty more.
  - title: The Masque of the Virtues
    text: Tonight the court performs for a visiting saint, and Chastity has already mislaid a shoe. At dawn the saint names one sinner to walk home with her, barefoot.
  - title: The Hunt Supper
    text: Rain has packed the whole court into a lodge with four beds. Today an arrow went through the royal hat, and at dawn it is settled whose accident that was.
  - title: The Official Memoirs
    text: The court historian is dying, and has stopped being afraid of anybody. At dawn she dictates her last chapter, which has room for one hero and one toad.
  - title: The Pawned Crown
    text: The bankers have come for the crown and are being kept at the buffet. At dawn one courtier is found to have volunteered everything they own to redeem it.
  - title: The Surrender Soirée
    text: The besieged court has met to eat the last peacock. The rebels will settle for one wicked adviser, and at dawn it is decided who has been giving all that advice.
  - title: The Regency Supper
    text: The throne’s occupant means to spend a year finding inner peace, and this is the farewell do. At dawn someone is handed the Great Seal and asked to water the ferns.
  - title: The Pretender’s Reception
    text: A goatherd has turned up with the royal birthmark, and everyone is being charming just in case. At dawn the court votes on whether to try soap.
  - title: The Haunting
    text: The late king is walking the battlements and pointing, but his aim is poor. At dawn the court must agree whom he meant, so that everyone can get some sleep.
  - title: The Elephant’s Welcome
    text: An emperor has sent an elephant, and it is in the ballroom. At dawn one courtier is made a duke for arranging the gift, and another is given the elephant.
  - title: The Spy’s Farewell
    text: A foreign spy is retiring after thirty years, and it seemed rude not to give a dinner. At dawn he makes a speech, thanking the friend who told him everything.
  - title: The Economy Drive
    text: The court has met by one candle to hear about savings. At dawn one office is abolished, with its rooms and its dinners, and its salary goes to whoever proposed it.
  - title: The Night Before the Duel
    text: The realm has been challenged to single combat by a very large duchess. At dawn the court picks its champion, and old injuries are flaring up all round the room.
  - title: The Spoiled Conspiracy
    text: Two separate coups have booked the same cellar, and drinks are being served. At dawn the guards arrive, and will need one ringleader and one loyal informant.
  - title: The Royal Sonnet
    text: The monarch’s poems have been reviewed, anonymously and accurately. At dawn the critic is named, and sentenced to hear the rest of them.
  - title: The Thaw
    text: The ice palace was meant to last until the treaty was signed, and the ceiling is dripping. At dawn the last sledge crosses the lake, with one seat to spare.

court/name:
  - Adaeze
  - Afonso
  - Aigerim
  - Amaru
  - Anahit
  - Anselm
  - Baltasar
  - Bashir
  - Bolormaa
  - Bronwen
  - Casimir
  - Chandrika
  - Cosima
  - Dagny
  - Darius
  - Desta
  - Eudoxia
  - Eun-ji
  - Farida
  - Fergus
  - Folasade
  - Gaspard
  - Gulnara
  - Hemi
  - Hortense
  - Ignatius
  - Ilona
  - Itzel
  - Jahanara
  - Jorunn
  - Kalani
  - Ketevan
  - Kwabena
  - Leocadia
  - Lindiwe
  - Ludmila
  - Makeda
  - Mehmet
  - Murasaki
  - Nasrin
  - Nobuo
  - Octavian
  - Oonagh
  - Parvati
  - Perpetua
  - Quang
  - Radu
  - Rukmini
  - Salote
  - Shulamit
  - Somchai
  - Tenzin
  - Thabo
  - Ulrike
  - Vikram
  - Wanjiru
  - Ximena
  - Yevgeny
  - Zhiwei
  - Zubaida

court/office/monarch:
  - Sovereign of the Nine Isles
  - Monarch, Pending Appeal
  - Autocrat of Both Banks
  - Their Serene Immensity
  - Ruler by Popular Demand
  - Emperor of What Is Left
  - Crowned Head, Twice Restored
  - Sovereign of All in Sight
  - Monarch by Clerical Error
  - Dread Sovereign, Weekdays
  - Fount of All Honour
  - Last of a Very Long Line

court/office/noble:
  - Chancellor of the Arrears
  - Admiral of the Boating Lake
  - Heir Presumptuous
  - Keeper of the Lesser Seal
  - Warden of the Wet Marches
  - Ambassador, Recalled
  - Royal Favourite
  - Former Royal Favourite
  - Marshal of the Retreat
  - Ninth in Line to the Throne
  - Trustee of Rich Orphans
  - Spare Heir
  - Governor in Absentia
  - Spymaster, Widely Known
  - Minister for Precedence
  - Bearer of the Second Sword
  - Chief Justice of the Swans
  - Comptroller of the Revels
  - Peer of the Lost Provinces
  - Honoured Hostage
  - Bishop by Inheritance
  - Grand Falconer, Sans Falcon
  - Constable of the Ruins
  - Regent, Retired

court/office/servant:
  - Food Taster
  - Deputy Food Taster
  - Warmer of the Royal Bed
  - Starter of Applause
  - Wig Powderer
  - Page of the Back Stairs
  - Leech Keeper
  - Under-Gardener of the Maze
  - Lapdog Walker
  - Jester on Probation
  - Royal Rat-Catcher
  - Carrier of the Train
  - Keyhole Polisher
  - Stuffer of Larger Birds
  - Forger of Thank-You Notes
  - Ruff Starcher
  - Oiler of the Secret Door
  - Tutor to the Royal Twins
  - Dredger of the Moat
  - Announcer of Names
  - Front Sedan Bearer
  - Peacock Husher
  - Counter of the Spoons
  - Tester of the Royal Bath
  - Listener at the Flue
  - Harpist Behind the Screen
  - Resealer of Letters
  - Stand-In for Portraits
  - Loser at Royal Chess
  - Dungeon Housekeeper
  - Taker of the Blame
  - Ornamental Hermit
  - Winder of the Nightingale
  - Hider of the Empties
  - Driver of the Decoy Coach
  - Catcher of the Fainting

court/manner:
  - Begins each slander with “I adore them, of course.”
  - Toasts whoever has just left the room, ominously.
  - Goes deaf whenever a favour is asked.
  - Writes down your answer, then underlines it.
  - Gets your name slightly wrong, differently each time.
  - Announces a faint, picks a sofa, then faints.
  - Measures your rooms by eye and asks after your cough.
  - Condoles with people before their bad news arrives.
  - Eats steadily through other people’s confessions.
  - Asks leave to be frank, then pays a compliment.
  - Straightens your collar while threatening you.
  - Credits every rude opinion to a late aunt.
  - Laughs at jokes in order of the teller’s rank.
  - Asks what you paid for it, and winces.
  - Denies things nobody has brought up.
  - Says “I shall say no more” and says more.
  - Takes your arm and walks you away from witnesses.
  - Sighs that it was all done better in the last reign.
  - Plays the fool, but corrects your arithmetic.
  - Forgives people loudly and without warning.
  - Checks behind the curtains before saying good evening.
  - Has been on the point of leaving for three hours.
  - Calls it a coincidence, however long they waited.
  - Awards remarks a mark out of ten.
  - Tells the truth in a tone of heavy sarcasm.
  - Weeps at will, peeping to see how it is going.
  - Addresses you only through a small dog.
  - Calls enemies “dear heart” and friends by their titles.
  - Quotes your old opinions back to you, with dates.
  - Offers you a sweet, and watches until you swallow.
  - Swears everyone to secrecy, one at a time.
  - Is shocked, appalled and keen to hear it again.
  - Snaps a fan shut to end your sentences.
  - Apologises beautifully for your mistakes.
  - Bows lower the less they think of you.
  - Swaps glasses with you, just as a habit.
  - Counts the people present before answering.
  - Returns things you had not noticed losing.
  - Takes your side so loudly that it harms you.
  - Puts every threat in the form of a proverb.
  - Asks who told you that, even about the weather.
  - Rehearses their last words and asks for notes.
  - Winks at the wrong point in the sentence.
  - Confesses to tiny faults and waits for your turn.
  - Sends a page to laugh on their behalf.
  - Pencils you in for a feud next month.

court/secret:
  - text: ${keeper} nudged ${weeper}’s doting uncle off the belvedere, mid-anecdote.
    tags: [murder]
    proof: a torn cuff, prised from the uncle’s fist
  - text: ${keeper} added one mushroom to the omelette of ${weeper}’s mother.
    tags: [murder]
    proof: a book of fungi with one corner turned down
  - text: ${keeper} shot ${weeper}’s brother at the hunt and said he had looked like a stag.
    tags: [murder]
    proof: a receipt for an antlered hat, gift-wrapped
  - text: ${keeper} buttered the tower stairs just ahead of ${weeper}’s beloved old nurse.
    tags: [murder]
    proof: a butter knife with carpet fluff on it
  - text: ${keeper} pulled the bung from the boat of ${weeper}’s guardian, then waved.
    tags: [murder]
    proof: a cork bung wrapped in a handkerchief
  - text: ${keeper} locked ${weeper}’s twin in the ice house and went in to supper.
    tags: [murder]
    proof: a name scratched in a block of ice
  - text: ${keeper} dropped a marble cherub on ${weeper}’s only real friend.
    tags: [murder]
    proof: a chisel and one small stone foot
  - text: ${keeper} loaded the stage pistol that killed ${weeper}’s sister in Act Two.
    tags: [murder]
    proof: a prompt book with Act Three crossed out
  - text: ${keeper} posted an asp to ${weeper}’s dear godfather, marked “Figs”.
    tags: [murder]
    proof: a basket with a return address
  - text: ${keeper} pocketed the pardon for ${weeper}’s father and stayed for the hanging.
    tags: [murder]
    proof: a pardon with a laundry list on the back
  - text: ${keeper} told ${weeper}’s short-sighted cousin that the bear was a footman.
    tags: [murder]
    proof: a pair of spectacles, hidden in a boot
  - text: ${keeper} added a nought to the dose that finished off ${weeper}’s grandmother.
    tags: [murder]
    proof: a prescription in two shades of ink
  - text: ${keeper} slipped off ${weeper}’s heirloom ring while kissing the hand.
    tags: [theft]
    proof: a jeweller’s note about tooth marks
  - text: ${keeper} took ${weeper}’s life savings from a mattress and remade the bed.
    tags: [theft]
    proof: a purse full of gold and goose down
  - text: ${keeper} pinched ${weeper}’s ode, read it out first and got the laurels.
    tags: [theft]
    proof: an acrostic spelling the true author’s name
  - text: ${keeper} sold the lead off ${weeper}’s roof, then called to admire the damp.
    tags: [theft]
    proof: a scrap dealer’s card of thanks
  - text: ${keeper} tipped out the ashes of ${weeper}’s grandfather and kept the urn.
    tags: [theft]
    proof: an inscribed urn with tulips in it
  - text: ${keeper} lifted the deeds to ${weeper}’s home and lost them on a snail race.
    tags: [theft]
    proof: a bookmaker’s slip for “one house, to win”
  - text: ${keeper} swiped the lucky spoon without which ${weeper} cannot face a meal.
    tags: [theft]
    proof: a pawn ticket for “spoon, much chewed”
  - text: ${keeper} bagged ${weeper}’s parrot, the sole witness to a legacy.
    tags: [theft]
    proof: a green parrot, badly dyed black
  - text: ${keeper} swapped ${weeper}’s rubies for boiled sweets, and the summer was hot.
    tags: [theft]
    proof: a paper bag of very hard cherry drops
  - text: ${keeper} took ${weeper}’s racehorse by night and left a cow in its blanket.
    tags: [theft]
    proof: a winner’s cup and a bill for one cow
  - text: ${keeper} drew ${weeper}’s pension for a year by reporting them too ill to call.
    tags: [theft]
    proof: twelve sick notes in the same ink
  - text: ${keeper} ate the pie in which ${weeper} had hidden a dowry, and kept the pearls.
    tags: [theft]
    proof: a dentist’s bill, paid in pearls
  - text: ${keeper} kissed ${weeper}’s spouse in the maze while the search party went by.
    tags: [affair]
    proof: a plan of the maze with a heart on it
  - text: ${keeper} delivered ${weeper}’s love letter and stayed for breakfast.
    tags: [affair]
    proof: a thank-you note to the wrong person
  - text: ${keeper} hid in the wardrobe of ${weeper}’s lover and was glad to be found.
    tags: [affair]
    proof: a love token smelling of mothballs
  - text: ${keeper} wore ${weeper}’s mask to a tryst, unmasked, and was asked to stay.
    tags: [affair]
    proof: a note reading “Come as yourself next time”
  - text: ${keeper} ghost-wrote ${weeper}’s love letters, and began answering the replies.
    tags: [affair]
    proof: two sets of drafts, one much warmer
  - text: ${keeper} gave ${weeper}’s spouse a year of lute lessons. Neither owns a lute.
    tags: [affair]
    proof: a lute case packed with a picnic for two
  - text: ${keeper} sat as Cupid for ${weeper}’s spouse, who has never learned to paint.
    tags: [affair]
    proof: a blank canvas and a crushed pair of wings
  - text: ${keeper} made very good use of the eclipse with ${weeper}’s spouse.
    tags: [affair]
    proof: an astronomer’s unusually full notes
  - text: ${keeper} consoled ${weeper}’s spouse a great deal on a false report of death.
    tags: [affair]
    proof: a black armband left on a bedpost
  - text: ${keeper} nursed ${weeper}’s spouse through a fever that neither of them had.
    tags: [affair]
    proof: a thermometer and two champagne glasses
  - text: ${keeper} had ${weeper} sent to inspect a bog, to be alone with their darling.
    tags: [affair]
    proof: a travel order that smells of scent
  - text: ${keeper} shared a pantomime horse with ${weeper}’s beloved and missed every cue.
    tags: [affair]
    proof: two sets of initials inside a cloth horse
  - text: ${keeper} signed ${weeper}’s name to a limerick about an ambassador’s knees.
    tags: [libel]
    proof: a list of rhymes for “knees”
  - text: ${keeper} chalked a plague cross on ${weeper}’s door on the night of a party.
    tags: [libel]
    proof: a stub of red chalk in a snuffbox
  - text: ${keeper} wrote to a rich aunt that ${weeper} had already ordered her coffin.
    tags: [libel]
    proof: a blotter that can be read in a mirror
  - text: ${keeper} sent ${weeper} a forged thank-you from the enemy, by way of the censor.
    tags: [libel]
    proof: an enemy seal carved from a turnip
  - text: ${keeper} put it about that ${weeper} is bad luck. Sailors now cross the road.
    tags: [libel]
    proof: a list of shipwrecks with the dates altered
  - text: ${keeper} left smugglers’ brandy on ${weeper}’s step, with a forged card of thanks.
    tags: [libel]
    proof: a smuggler’s price list, much thumbed
  - text: ${keeper} inked a pirate into ${weeper}’s family tree, and a wedding was called off.
    tags: [libel]
    proof: a sheet of practice skulls
  - text: ${keeper} paid a puppeteer to show ${weeper} robbing the orphans’ fund.
    tags: [libel]
    proof: a puppet with the order pinned inside it
  - text: ${keeper} taught the palace starlings to say that ${weeper} cheats at cards.
    tags: [libel]
    proof: a bag of seed and a lesson plan
  - text: ${keeper} left an unsigned note calling ${weeper} a werewolf. It is on file.
    tags: [libel]
    proof: a dog brush and a calendar of full moons
  - text: ${keeper} put ${weeper}’s face on a wanted poster. There have been three arrests.
    tags: [libel]
    proof: a woodblock with a freshly carved nose
  - text: ${keeper} had “Poisoned by ${weeper}” cut on the tomb of a man who died of age.
    tags: [libel]
    proof: a mason’s bill, charged by the letter
  - text: ${keeper} cut the rope of the balloon in which ${weeper}’s tutor was napping.
    tags: [murder]
    proof: a pair of shears and a weather forecast
  - text: ${keeper} put out the harbour light as ${weeper}’s seafaring aunt came home.
    tags: [murder]
    proof: a lighthouse key in a dancing shoe
  - text: ${keeper} glued the sword of ${weeper}’s champion into its scabbard before a duel.
    tags: [murder]
    proof: a pot of glue with a tassel stuck to it
  - text: ${keeper} bricked up ${weeper}’s confessor while improving the wine cellar.
    tags: [murder]
    proof: a trowel and a cellar plan six feet short
  - text: ${keeper} filled the wig of ${weeper}’s patron with honey and opened the hives.
    tags: [murder]
    proof: a beekeeper’s veil with a crest on it
  - text: ${keeper} moved the THIN ICE sign before ${weeper}’s stepfather went skating.
    tags: [murder]
    proof: a signpost with two kinds of mud on it
  - text: ${keeper} had ${weeper}’s dozing great-aunt buried, to free her seat at the opera.
    tags: [murder]
    proof: a season ticket with the name scraped off
  - text: ${keeper} fired the noon gun early, with ${weeper}’s lawyer looking down it.
    tags: [murder]
    proof: a scorched watch, stopped at ten to twelve
  - text: ${keeper} sawed through the sickbed of ${weeper}’s banker, above the oubliette.
    tags: [murder]
    proof: a saw and a bunch of grapes
  - text: ${keeper} moved ${weeper}’s boundary stones one night and now owns the orchard.
    tags: [theft]
    proof: a doctor’s bill for a strained back
  - text: ${keeper} steamed open ${weeper}’s letter of promotion and changed the name.
    tags: [theft]
    proof: a warrant that is thin in one place
  - text: ${keeper} pocketed the false teeth of ${weeper} an hour before a great speech.
    tags: [theft]
    proof: a coat with a bite out of the pocket
  - text: ${keeper} took the saint’s finger that ${weeper} was guarding, and left a twig.
    tags: [theft]
    proof: a holy relic in use as a bookmark
  - text: ${keeper} borrowed the ransom for ${weeper}’s nephew, who is still with the pirates.
    tags: [theft]
    proof: a postcard asking if there is any news
  - text: ${keeper} drank ${weeper}’s last bottle of comet wine and filled it from the moat.
    tags: [theft]
    proof: a famous cork and a small funnel
  - text: ${keeper} took the marrow that ${weeper} had sat up nights with, and won the cup.
    tags: [theft]
    proof: a marrow with initials grown into the skin
  - text: ${keeper} walked off with ${weeper}’s alibi, a ticket stub, on the eve of the trial.
    tags: [theft]
    proof: half a ticket for the performing fleas
  - text: ${keeper} sold ${weeper}’s place in the family vault to a sausage merchant.
    tags: [theft]
    proof: a tomb key smelling of garlic
  - text: ${keeper} posed as a ghost to visit ${weeper}’s lover. The wing has been exorcised.
    tags: [affair]
    proof: a sheet with eyeholes and rouge on it
  - text: ${keeper} kept watch for ${weeper}’s tryst, sent them home and kept the date.
    tags: [affair]
    proof: a note giving a false all-clear
  - text: ${keeper} shared a very small confessional with ${weeper}’s spouse all afternoon.
    tags: [affair]
    proof: a priest’s letter of resignation
  - text: ${keeper} tampered with a signpost to be snowed in with ${weeper}’s sweetheart.
    tags: [affair]
    proof: an inn bill for nine days and one room
  - text: ${keeper} rescued ${weeper}’s darling from the lake three times, by appointment.
    tags: [affair]
    proof: a diary entry reading “Drowning, 4 p.m.”
  - text: ${keeper} got a tattoo of ${weeper}’s lover, done from life in a single sitting.
    tags: [affair]
    proof: a tattooist’s sketch, with a telltale mole
  - text: ${keeper} bribed a fortune-teller to steer ${weeper}’s suitor into their own arms.
    tags: [affair]
    proof: a pack of tarot cards, all The Lovers
  - text: ${keeper} took over ${weeper}’s serenade halfway through, and was let in.
    tags: [affair]
    proof: a rope ladder with a mandolin string in it
  - text: ${keeper} played chess all night with ${weeper}’s spouse, and no piece was moved.
    tags: [affair]
    proof: a white bishop found in a nightshirt
  - text: ${keeper} had ${weeper} stitched into the victory tapestry, running away.
    tags: [libel]
    proof: a weaver’s bill for extra yellow
  - text: ${keeper} wrote a skipping rhyme about ${weeper}’s debts. Every child knows it.
    tags: [libel]
    proof: a bill for ninety toffee apples
  - text: ${keeper} hired six orphans to run up to ${weeper} in church, asking to come home.
    tags: [libel]
    proof: six small scripts, with cues for crying
  - text: ${keeper} named a new disease after ${weeper} in a learned journal.
    tags: [libel]
    proof: an editor’s note, checking the spelling
  - text: ${keeper} published a dreadful novel under ${weeper}’s name, with a key to the cast.
    tags: [libel]
    proof: a royalty statement for eleven copies
  - text: ${keeper} had ${weeper}’s profile put on the bottom of five hundred chamber pots.
    tags: [libel]
    proof: a potter’s sample, marked “Bigger ears”
  - text: ${keeper} posted a denial that ${weeper} eats swans. Now everyone wonders.
    tags: [libel]
    proof: a paste brush and a planted white feather
  - text: ${keeper} faked a horoscope in which ${weeper} brings ruin on any friend.
    tags: [libel]
    proof: a star chart with Mars pasted on
  - text: ${keeper} entered ${weeper} in the dungeon’s register as a frequent guest.
    tags: [libel]
    proof: a jailer’s pen, chewed in a well-known way
