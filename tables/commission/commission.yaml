# Hacks of One Trade: the trades, with items, qualities and setbacks for each, and customers (text, why, fuss).
# No slots. Any quality fits any item of its trade, and any customer fits any item.

commission/trade:
  - smith
  - baker
  - tailor
  - glassblower
  - bookbinder
  - clockmaker
  - potter
  - luthier

commission/item/smith:
  - a weathervane in the shape of a running hare
  - a garden gate for a crooked gateway
  - a sword for cutting ribbons and cheese
  - a strongbox with a slot for pennies
  - a cauldron for the whole street’s soup
  - a door knocker with a badger’s face
  - a helmet with room for spectacles
  - an anchor for a very small ferry

commission/quality/smith:
  - proof against rust and sea air
  - light enough for a child to lift
  - blued like a magpie’s wing
  - chased all over with oak leaves
  - tuned to ring a clear A when tapped
  - made without a single rivet
  - stout enough for an ox to lean on
  - inlaid with a motto in brass
  - forged in part from a fallen star
  - kind to bare hands in a frost
  - free of any burr that could snag wool
  - fitted with a hiding place for a key
  - rippled like water from the folding
  - easy for a village tinker to mend

commission/setback/smith:
  - A hedgehog is wintering in the bellows, and the apprentice has named it.
  - The charcoal came by open cart, on the wet day.
  - Next door’s baby is asleep at last. All hammering is to be done softly.
  - The carrier’s mare needs a shoe this minute, and leans on whoever fits it.
  - A loud ping is heard from the quenching tub. Nobody wants to look.
  - The good tongs were lent for a chestnut roast and have not come home.

commission/item/baker:
  - a five-tier honey cake
  - a harvest loaf shaped like a wheatsheaf
  - a gingerbread model of the guildhall
  - a pear pie as wide as a cartwheel
  - a tower of cream buns
  - a plaited poppy-seed loaf, two yards long
  - a mooncake to be cut into forty
  - a pastry swan with a cargo of cherries

commission/quality/baker:
  - still fresh after a week on the road
  - glazed to a shine you could shave in
  - fragrant from across the square
  - gentle on a guest with three teeth
  - golden right through with saffron
  - baked with a lucky coin inside
  - sturdy enough to go by donkey
  - crowned with sugared violets
  - of no interest to wasps
  - just as Grandmother used to make it
  - sliceable without dropping a crumb
  - lettered with a verse in icing
  - warm in the middle on delivery
  - made without a single egg

commission/setback/baker:
  - The dough has risen in the night and is halfway down the cellar steps.
  - The salt and the sugar have been put in lovely new matching jars.
  - Everyone has tested a corner, and there are no corners left.
  - The miller is in love again, and the flour has lumps in it.
  - Somebody slams the door to announce that nobody should slam the door.
  - A neighbour’s goose is in the oven, under an agreement older than the shop.

commission/item/tailor:
  - a travelling cloak with a deep hood
  - a waistcoat for making speeches in
  - a dancing gown with a nine-yard hem
  - a quilted dressing gown
  - a bandleader’s frogged jacket
  - a winter coat for an elderly greyhound
  - a festival kaftan with trailing sleeves
  - a frock coat to be shared by twins

commission/quality/tailor:
  - furnished with eleven hidden pockets
  - forgiving of a large dinner
  - lined with plum-coloured silk
  - dry inside after an hour’s rain
  - embroidered with hedgerow birds
  - reversible for sudden funerals
  - distasteful to moths
  - sewn with stitches too small to find
  - uncreased after being slept in
  - fastened with mother-of-pearl
  - cut to swirl on a staircase
  - proof against gravy
  - patched inside with a baby blanket
  - free of any itch at the neck

commission/setback/tailor:
  - The cat has had kittens on the best cloth and cannot be moved until Friday.
  - The two halves are beautifully cut, and both are the left.
  - Somebody has used the good shears on cheese.
  - The measurements were taken before the pudding season.
  - By daylight, the two bolts of navy turn out to be one navy and one green.
  - The apprentice has sewn the work to the tablecloth, with very neat stitches.

commission/item/glassblower:
  - a punchbowl with a matching ladle
  - a lantern for a harbour wall
  - a goldfish bowl with an upstairs
  - a decanter shaped like a heron
  - an hourglass that times one sermon
  - a chandelier for a low ceiling
  - a snow globe of the market square
  - a scent bottle the size of a walnut

commission/quality/glassblower:
  - free of the smallest bubble
  - able to survive a fall from a table
  - edged with cranberry red
  - cut to throw rainbows at teatime
  - engraved with a ring of swallows
  - thin as an onion skin
  - flecked with real gold
  - safe to wash in boiling water
  - faintly green and glowing after dark
  - proof against sopranos
  - threaded with a white lace twist
  - slow to show a fingerprint
  - melted from the sand of a dear beach
  - frosted with fern leaves at the base

commission/setback/glassblower:
  - Whoever holds the blowpipe has hiccups.
  - The bell-ringers have begun practising, and the shelves are walking.
  - A caller stands chatting in the open door, and the draught cracks a day’s work.
  - The furnace went out while everyone thought it was someone else’s night.
  - The best piece so far is so clear that nobody can find it.
  - A drover has taken a wrong turning, and there is a bullock in the showroom.

commission/item/bookbinder:
  - a family cookery book, rebound from scraps
  - an atlas with fold-out coasts
  - a diary with room for fifty years
  - a pocket book of lullabies
  - an album for pressed seaweed
  - a visitors’ book as thick as a doorstep
  - a bestiary with pop-up beasts
  - a volume of one couple’s love letters

commission/quality/bookbinder:
  - content to lie flat at any page
  - gilded on all three edges
  - marbled inside like a peacock’s tail
  - safe to read in the bath
  - closed with a silver clasp
  - scented with cedar against bookworm
  - hollow in the spine, for a pencil
  - supplied with seven ribbon markers
  - painted with a view on the fore-edge
  - easy to find by touch in the dark
  - sewn to outlast three toddlers
  - tooled with bees and clover
  - silent when the pages turn
  - disguised as a treatise on drains

commission/setback/bookbinder:
  - The apprentice has started reading it and will not be hurried.
  - The middle forty pages are sewn in, very firmly, upside down.
  - Someone sneezed near the gold leaf. The dog looks magnificent.
  - The wheat paste has been eaten, in good faith, as porridge.
  - The big press is out on loan to the cider makers and comes back sticky.
  - There is a spelling mistake on the spine, in gold, an inch high.

commission/item/clockmaker:
  - a cuckoo clock with an owl for nights
  - a pocket watch that also tells the tides
  - a longcase clock for a sloping floor
  - an alarm clock that lights a candle
  - a mantel clock with skating figures
  - a kitchen clock with a hand for eggs
  - a brass orrery that strikes the hours
  - a carriage clock for very bad roads

commission/quality/clockmaker:
  - true to a minute a year
  - happy with one winding a month
  - quieter than a sleeping cat
  - set with a little silver moon
  - readable without spectacles
  - able to play a jig at noon
  - mindful of leap years and birthdays
  - jewelled with garnets at every pivot
  - glazed at the back to show the works
  - untroubled by damp or frost
  - tactful enough to yawn at late guests
  - enamelled with the four seasons
  - safe from small, inquiring fingers
  - home to a clockwork mouse

commission/setback/clockmaker:
  - The smallest screw has fallen on the floor. Nobody is to move.
  - The mainspring has left by the window and was last seen passing the dairy.
  - It keeps excellent time, backwards.
  - Noon strikes on sixty clocks just as the hairspring is going in.
  - A jackdaw has been taking one cog a day, and has nearly enough for a watch.
  - The town clock has stopped, and the guild must take turns shouting the hours.

commission/item/potter:
  - a teapot for fourteen
  - a soup tureen shaped like a cabbage
  - a pickle crock as tall as a child
  - a puzzle jug with five spouts
  - a tagine for a growing family
  - a money box in the form of a prize sow
  - a bread bin with a wren on the lid
  - a foot warmer shaped like a sleeping fox

commission/quality/potter:
  - glazed the blue of a duck’s egg
  - hard to chip, even in a stone sink
  - steady on a wobbly table
  - painted with a willow and two boats
  - easy for stiff fingers to hold
  - safe to go from snow to stove
  - smooth enough to spare the polish
  - veined with a fine golden crackle
  - made of clay from the home field
  - clean after a single rinse
  - marked with a baby’s handprint
  - modelled with a tiny frog underneath
  - sweet as a bell when flicked
  - half as heavy as it looks

commission/setback/potter:
  - A hen has walked across it while it was wet, and then walked back.
  - The jar marked BLUE turns out to fire a sort of liver colour.
  - There is a small pop from the kiln, which cannot be opened until Thursday.
  - It has shrunk in the drying and would now suit a doll.
  - The wheel has developed a limp, and everything leans towards the window.
  - Frost got into the clay shed, because the apprentice needed the blanket.

commission/item/luthier:
  - a fiddle for a left-handed player
  - a lap harp with a swan’s neck
  - an oud with a pear-striped back
  - a cello that fits up a spiral stair
  - a hurdy-gurdy with a hound’s head
  - a kora made from a prize gourd
  - a mandolin for very large hands
  - a guitar with a second neck for duets

commission/quality/luthier:
  - able to stay in tune through a storm
  - audible at the back of a barn dance
  - varnished the colour of dark honey
  - inlaid with a vine in pearl
  - merciful to a beginner
  - built with wood from an old cradle
  - sweet on the very highest note
  - fitted with pegs that never slip
  - pierced with a rose as fine as lace
  - mellow as if played for a century
  - soothing to babies and cattle
  - provided with a drawer for strings
  - light enough to carry all day
  - hushed at the turn of a small lever

commission/setback/luthier:
  - There is a buzz on one note. It stops whenever anyone comes to listen.
  - The best small chisel is found, by its rattle, after the back is glued on.
  - A dandelion clock has blown in over the wet varnish.
  - The spruce, seasoned for twenty years, has been used to put up a shelf.
  - Three days of fog, and the glue is still thinking about it.
  - A busker who came in to try it has drawn a crowd and will not give it back.

commission/customer:
  - text: Widow Okonkwo, keeper of the ferry
    why: She is proposing to the lock-keeper on Sunday and does not like to go empty-handed.
    fuss: Shouts new ideas from midstream on every crossing.
  - text: Alderman Pruitt, of the Drains Board
    why: He told the mayor that he already owned one, and the mayor is coming to see it on Friday.
    fuss: Calls in a false beard to ask how the alderman’s order is going.
  - text: Pilar, aged eight, goose girl
    why: She has saved for two years to give it to her father, whose ship is due with the new moon.
    fuss: Brings the geese to see how it is coming along.
  - text: Brother Tenzin, abbey cellarer
    why: He sat on the abbot’s, and needs another in its place before the abbot gets home on Monday.
    fuss: Is under a vow of silence, and sighs.
  - text: Dame Ingrid Holm, retired general
    why: Her old enemy turns eighty on Saturday, and she intends to win at presents.
    fuss: Inspects the benches at six each morning, in white gloves.
  - text: Mr Haddad, schoolmaster
    why: It is the prize at next week’s speech day, for a pupil who has never won anything.
    fuss: Corrects the spelling in the order book and keeps people behind.
  - text: Auntie Mei, matchmaker
    why: One family will not agree to the wedding without it, and the lucky date is nine days off.
    fuss: Keeps bringing nieces and nephews to meet the unmarried staff.
  - text: Captain Rua, of the wool barge
    why: It is an apology to a sister downriver, and must be aboard for Thursday’s tide.
    fuss: Ties down anything left on a bench, with knots nobody can undo.
  - text: The Misses Banerjee, beekeepers
    why: Their mother is a hundred on May Day and has been dropping hints about it since she was ninety.
    fuss: Call separately, each to cancel what the other asked for.
  - text: Old Tam, mole-catcher
    why: He promised it to his wife when they married, and their golden wedding is on Tuesday.
    fuss: Pays in small coins, daily, and wants a receipt for each.
  - text: Signora Bellandi, prima donna
    why: She must flourish it in the last act, and the opera opens in a fortnight.
    fuss: Tests the workshop’s acoustics during the delicate parts.
  - text: Dr Achterberg, village physician
    why: A patient has sworn to stay in bed until he sees one, and he is needed for the haymaking.
    fuss: Sends urgent changes in handwriting nobody can read.
  - text: Yusuf Demir, night watchman
    why: His daughter opens her shop on the first of the month, and it is to go in the window.
    fuss: Can only visit at three in the morning, and knocks until answered.
  - text: Lady Anjali, envoy from the hills
    why: The treaty requires one to be handed over every midsummer, and she has only just read it.
    fuss: Hints at changes so tactfully that it takes a day to notice.
  - text: Granny Zofia, hedge witch
    why: She lost a bet with the river, and it must be on the bank by the full moon.
    fuss: Blesses the tools, which are skittish for hours afterwards.
  - text: Kofi Mensah, newly made journeyman
    why: His first wages are going on it, to thank his landlady before he leaves at the week’s end.
    fuss: Watches from close behind, saying “Oh, you do it that way.”
  - text: Madam Sato, innkeeper
    why: A guidebook wrongly says that her inn is famous for it, and the first coach arrives at Easter.
    fuss: Tidies the workshop whenever backs are turned.
  - text: Sir Osric, knight, semi-retired
    why: The dragon will accept it in place of the usual fight, if it comes by quarter day.
    fuss: Wears full armour between the narrow shelves.
  - text: Nomvula Dube, postmistress
    why: The one in the parcel met with a puddle, and she has until Wednesday to deliver its double.
    fuss: Remembers another detail of the original every afternoon.
  - text: Little Prince Idris, aged six
    why: His nurse retires on Friday, and it is the first thing he has ever thought of giving anyone.
    fuss: Insists on helping, while two guards watch for criticism.
  - text: Farmer Quispe, alpaca breeder
    why: Her neighbour has won the county show nine years running. It goes before the judges on Saturday.
    fuss: Makes everyone hide the work whenever a cart goes by.
  - text: Rabbi Perlman, chess champion
    why: It is first prize in Sunday’s raffle for the roof, and all the tickets are already sold.
    fuss: Takes an hour over each small choice, then sees the other side.
  - text: Mrs Oyelaran, midwife
    why: Her thousandth baby is due in ten days, and she wants the family to have it.
    fuss: Stands at the bench telling everyone to breathe.
  - text: Anatole, poet, behind with the rent
    why: His landlord will take it instead of a year’s arrears, up to noon on rent day.
    fuss: Has moved into the warm corner and is there for meals.
  - text: Eilidh Munro, lighthouse keeper
    why: The supply boat goes on Monday, and it is the one treat she allows herself each winter.
    fuss: Signals second thoughts by lamp, all night, through the shutters.
  - text: Judge Farrokhzad, on circuit
    why: Two brothers are suing over one just like it. She means to produce a second at Friday’s hearing.
    fuss: Takes down every rough estimate and reads it back later.
  - text: Big Sione, bridge toll collector
    why: He has been asked to tea for the first time in years, on Thursday, and wants to bring something.
    fuss: Picks things up to admire them, and is so very sorry.
  - text: Professor Nguyen, astronomer
    why: She is giving a party for an eclipse on the ninth, and it cannot be put off.
    fuss: Borrows the one tool needed next to prop up a telescope.
  - text: The late Mr Abernathy, ghost
    why: He left it to his niece without ever having bought it, and the will is read on Monday.
    fuss: Puts his head through the work to check the inside.
  - text: Marisol Vega, circus owner
    why: Her oldest clown bows out on Saturday night, and has asked for it to be a sensible one.
    fuss: Sends acrobats to peep in at the skylight.
