# Your Royal Slyness: occasions (title, text), names, offices by class, manners, and secrets (text, tags, proof).
# Secrets use ${keeper}, who did the deed, and ${weeper}, whom it harmed.

court/occasion:
  - title: The Reading of the Will
    text: The Dowager has died at last, and the court is being sad near her furniture. At dawn her will gives the silver mines to whoever is “least disgraceful”.
  - title: The Betrothal Ball
    text: Three foreign suitors have come to dance with the heir, who is in the stables with a book. At dawn one gets a wedding and the other two get a reason for war.
  - title: The Eve of the Audit
    text: Everyone has come to toast the new auditor, in their oldest clothes. At dawn she opens the treasury, and one person will be chosen to explain the amount of room in it.
  - title: The Royal Christening
    text: The baby is on view tonight, and the court is tactfully failing to see a resemblance. At dawn a godparent is named, with a castle to keep the rattles in.
  - title: The Peace Banquet
    text: After thirty years of war, the enemy has come to dinner and is being marvellous about the soup. At dawn the treaty names one hostage to go home with them.
  - title: The Comet Party
    text: The court is on the roof to admire a comet that foretells a great fall. At dawn the astrologer must say whose, and she is known to be open to suggestions.
  - title: The Last Sitting
    text: All must hold their poses overnight while the state portrait is finished. The canvas has proved a foot too wide, so at dawn somebody is sawn out of history.
  - title: The Lapdog’s Wake
    text: The royal spaniel lies in state, and attendance is being taken. He was Governor of the South, and at dawn the post goes to whoever seems as trustworthy.
  - title: The Fortieth Night
    text: One sneeze at a ball has kept the court locked in the east wing for forty days. At dawn the physician picks who may leave, and who would benefit from forty more.
  - title: The Masque of the Virtues
    text: Tonight the court performs for a visiting saint, and Chastity has already mislaid a shoe. At dawn the saint names one sinner to walk home with her, barefoot.
  - title: The Hunt Supper
    text: Rain has packed the whole court into a lodge with four beds. Today an arrow went through the royal hat, and at dawn it is settled whose accident that was.
  - title: The Jubilee Honours
    text: Fireworks mark ten years of nothing much going wrong. At dawn the honours list is sealed, with one dukedom on it and one embassy to an island of puffins.
  - title: The Summer Removal
    text: The court is dining off packing cases before it flees the smell of the river. At dawn the seats on the barge are allotted. Those left behind will oversee the drains.
  - title: The Surrender Soirée
    text: The besieged court has met to eat the last peacock. The rebels will settle for one wicked adviser, and at dawn it is decided who has been giving all that advice.
  - title: The Regency Supper
    text: The throne’s occupant means to spend a year finding inner peace, and this is the farewell do. At dawn someone is handed the Great Seal and asked to water the ferns.
  - title: The Pretender’s Reception
    text: A goatherd has turned up with the royal birthmark, and everyone is being charming just in case. At dawn the court votes on whether to try soap.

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
  - Paramount of the Salt Coast
  - Crowned Head, Twice Restored
  - Sovereign of All in Sight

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
  - High Almoner
  - Cousin to the Crown
  - Governor in Absentia
  - Hereditary Cupbearer
  - Minister for Precedence
  - Bearer of the Second Sword
  - Chief Justice of the Swans
  - Comptroller of the Revels
  - Peer of the Lost Provinces
  - Honoured Hostage
  - Prelate of the Chapel Royal
  - Grand Falconer
  - Constable of the Ruins
  - Regent, Retired

court/office/servant:
  - Food Taster
  - Deputy Food Taster
  - Warmer of the Royal Bed
  - Candle Snuffer
  - Wig Powderer
  - Page of the Back Stairs
  - Leech Keeper
  - Under-Gardener of the Maze
  - Lapdog Walker
  - Jester on Probation
  - Royal Rat-Catcher
  - Carrier of the Train
  - Keyhole Polisher
  - Pastry Cook
  - Copier of Private Letters
  - Ruff Starcher
  - Night Porter
  - Tutor to the Royal Twins
  - Dredger of the Moat
  - Announcer of Names
  - Front Sedan Bearer
  - Peacock Husher
  - Counter of the Spoons
  - Bath Attendant
  - Chimney Sweep
  - Harpist Behind the Screen
  - Pourer of Sealing Wax
  - Stand-In for Portraits
  - Loser at Royal Chess
  - Dungeon Housekeeper

court/manner:
  - Begins each slander with “I adore them, of course.”
  - Agrees warmly with whoever spoke last.
  - Goes deaf whenever a favour is asked.
  - Writes down your answer, then underlines it.
  - Gets your name slightly wrong, differently each time.
  - Announces a faint, picks a sofa, then faints.
  - Looks over your shoulder for someone better.
  - Condoles with people before their bad news arrives.
  - Eats steadily through other people’s confessions.
  - Repeats your last three words as a question.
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
  - Flirts by way of detailed medical complaints.
  - Awards remarks a mark out of ten.
  - Tells the truth in a tone of heavy sarcasm.
  - Weeps at will, peeping to see how it is going.
  - Addresses you only through a small dog.
  - Calls enemies “dear heart” and friends by their titles.
  - Drops foreign phrases, all from a menu.
  - Lets a silence run until you fill it.
  - Swears everyone to secrecy, one at a time.
  - Is shocked, appalled and keen to hear it again.
  - Snaps a fan shut to end your sentences.
  - Apologises beautifully for your mistakes.
  - Claims to be a simple soul who loathes gossip.
  - Swaps glasses with you, just as a habit.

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
  - text: ${keeper} pulled the bung from the boat of ${weeper}’s betrothed, then waved.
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
  - text: ${keeper} shut the lid of the wine vat on ${weeper}’s favourite cousin.
    tags: [murder]
    proof: a pair of gloves, purple to the elbow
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
  - text: ${keeper} made off with ${weeper}’s clothes from the lakeside on procession day.
    tags: [theft]
    proof: a stocking with the name tape half unpicked
  - text: ${keeper} tipped out the ashes of ${weeper}’s father and went off with the urn.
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
  - text: ${keeper} took the key to ${weeper}’s diary, and the diary, and sold the best bits.
    tags: [theft]
    proof: a printer’s bill for two hundred copies
  - text: ${keeper} collected ${weeper}’s reward for bravery by putting on a sling.
    tags: [theft]
    proof: a receipt with the signature misspelt
  - text: ${keeper} fished away ${weeper}’s wig from a balcony, in front of ambassadors.
    tags: [theft]
    proof: a salmon hook trailing a powdered curl
  - text: ${keeper} ate the pie in which ${weeper} had hidden a dowry, and kept the pearls.
    tags: [theft]
    proof: a dentist’s bill, paid in pearls
  - text: ${keeper} kissed ${weeper}’s spouse in the maze while the search party went by.
    tags: [affair]
    proof: a plan of the maze with a heart on it
  - text: ${keeper} delivered ${weeper}’s love letter and stayed for breakfast.
    tags: [affair]
    proof: a thank-you note to the wrong person
  - text: ${keeper} seduced ${weeper}’s betrothed during the wedding rehearsal.
    tags: [affair]
    proof: a garter found in the organ pipes
  - text: ${keeper} wore ${weeper}’s mask to a tryst, unmasked, and was asked to stay.
    tags: [affair]
    proof: a note reading “Come as yourself next time”
  - text: ${keeper} secretly married ${weeper}’s intended during a shower of rain.
    tags: [affair]
    proof: a damp page from a parish register
  - text: ${keeper} proposed to ${weeper} and left the party with the violinist.
    tags: [affair]
    proof: a love note written on the violin part
  - text: ${keeper} borrowed ${weeper}’s umbrella, and the sweetheart who was under it.
    tags: [affair]
    proof: a street artist’s sketch of the happy pair
  - text: ${keeper} made very good use of the eclipse with ${weeper}’s spouse.
    tags: [affair]
    proof: an astronomer’s unusually full notes
  - text: ${keeper} consoled ${weeper}’s spouse a great deal on a false report of death.
    tags: [affair]
    proof: a black armband left on a bedpost
  - text: ${keeper} met ${weeper}’s lover in the belfry, setting off a general alarm.
    tags: [affair]
    proof: a shirt with a pattern of bell grease
  - text: ${keeper} stood ${weeper} up at their elopement to dally with the coach driver.
    tags: [affair]
    proof: a locket dug out of the coach cushions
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
  - text: ${keeper} swore in writing that ${weeper} is in the pay of a foreign power.
    tags: [libel]
    proof: a draft with three countries crossed out
  - text: ${keeper} published a notice of ${weeper}’s bankruptcy, which soon made it true.
    tags: [libel]
    proof: a printer’s proof with fussy corrections
  - text: ${keeper} slipped a line about ${weeper}’s drinking into the bishop’s sermon.
    tags: [libel]
    proof: a sermon with one page in another hand
  - text: ${keeper} inked a pirate into ${weeper}’s family tree, and a wedding was called off.
    tags: [libel]
    proof: a sheet of practice skulls
  - text: ${keeper} paid a puppeteer to show ${weeper} robbing the orphans’ fund.
    tags: [libel]
    proof: a puppet with the order pinned inside it
  - text: ${keeper} forged ${weeper}’s confession to cheating at cards. Nobody will deal now.
    tags: [libel]
    proof: a page of steadily improving signatures
  - text: ${keeper} left an unsigned note calling ${weeper} a werewolf. It is on file.
    tags: [libel]
    proof: a dog brush and a calendar of full moons
  - text: ${keeper} put ${weeper}’s face on a wanted poster. There have been three arrests.
    tags: [libel]
    proof: a woodblock with a freshly carved nose
  - text: ${keeper} had “Poisoned by ${weeper}” cut on the tomb of a man who died of age.
    tags: [libel]
    proof: a mason’s bill, charged by the letter
