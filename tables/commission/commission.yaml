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
  - a boot scraper shaped like a dachshund
  - a strongbox with a slot for pennies
  - a cauldron for the whole street’s soup
  - a door knocker with a badger’s face
  - a helmet with room for spectacles
  - a toasting fork for six crumpets at once
  - a birdcage with the door left off
  - a shop sign in the form of a giant key

commission/quality/smith:
  - unrusted after a winter in a pond
  - half the weight that it looks
  - blued like a magpie’s wing
  - chased all over with oak leaves
  - tuned to ring a clear A when tapped
  - made without a single rivet
  - stout enough for an ox to lean on
  - stamped with a curse upon borrowers
  - forged in part from a fallen star
  - kind to bare hands in a frost
  - free of any burr that could snag wool
  - fitted with a hiding place for a key
  - rippled like water from the folding
  - easy for a village tinker to mend

commission/setback/smith:
  - A hedgehog is wintering in the bellows, and the apprentice has named it.
  - A farmer swears that the iron is his plough, and has fetched the law.
  - Next door’s baby is asleep at last. All hammering is to be done softly.
  - The carrier’s mare needs a shoe this minute, and leans on whoever fits it.
  - A lodestone was left on the anvil, and the work now collects spoons.
  - The good tongs were lent for a chestnut roast and have not come home.
  - Two runaways want marrying over the anvil. Her father is a mile off.
  - The plan was chalked on the floor, and the floor has been mopped.
  - The sweep is stuck in the flue and would rather the fire stayed out.

commission/item/baker:
  - a five-tier honey cake
  - a harvest loaf shaped like a wheatsheaf
  - a gingerbread model of the guildhall
  - a pear pie as wide as a cartwheel
  - a bun for each year of a long life
  - a plaited poppy-seed loaf, two yards long
  - a mooncake to be cut into forty
  - a pastry swan with a cargo of cherries
  - a treacle tart with a map on the lid
  - a loaf in the likeness of the mayor

commission/quality/baker:
  - safe from mice for one whole night
  - glazed to a shine you could shave in
  - fragrant from across the square
  - gentle on a guest with three teeth
  - golden right through with saffron
  - baked with a lucky coin inside
  - sturdy enough to go by donkey
  - topped with a spun-sugar windmill
  - of no interest to wasps
  - just as Grandmother used to make it
  - sliceable without dropping a crumb
  - lettered with a verse in icing
  - rich enough to silence an uncle
  - able to hide a file, if need be

commission/setback/baker:
  - The dough has risen in the night and is halfway down the cellar steps.
  - The inspector of weights has called, and needs a third slice to be sure.
  - Everyone has tested a corner, and there are no corners left.
  - The miller is in love again, and the flour has lumps in it.
  - A wedding ring is missing, and was last seen during the kneading.
  - A neighbour’s goose is in the oven, under an agreement older than the shop.
  - The old yeast has died, and the only other jar belongs to a hated rival.
  - The butter was left by the oven and is now in the street.
  - A school party has come to watch, and each child has pressed in one thumb.

commission/item/tailor:
  - a travelling cloak with a deep hood
  - a tailcoat for making speeches in
  - a dancing gown with a nine-yard hem
  - a dressing gown fit to meet a bishop in
  - a bandleader’s frogged jacket
  - a greatcoat to be worn on a windy pier
  - a festival kaftan with trailing sleeves
  - a frock coat to be shared by twins
  - a pair of robes for a pantomime king
  - a poncho big enough to camp under

commission/quality/tailor:
  - furnished with eleven hidden pockets
  - forgiving of a large dinner
  - lined with a map of the way home
  - dry inside after an hour’s rain
  - embroidered with hedgerow birds
  - reversible for sudden funerals
  - distasteful to moths
  - sewn with stitches too small to find
  - able to pass for a curtain at need
  - quick to get out of in a river
  - cut to swirl on a staircase
  - proof against gravy
  - patched inside with a baby blanket
  - free of any itch at the neck

commission/setback/tailor:
  - The cat has had kittens on the best cloth and cannot be moved until Friday.
  - The two halves are beautifully cut, and both are the left.
  - Somebody has used the good shears on cheese.
  - The measurements are on a cuff, and the shirt has gone to the wash.
  - By daylight, the two bolts of navy turn out to be one navy and one green.
  - The fashion changed on Tuesday. Sleeves are now considered funny.
  - One pin is unaccounted for. Somebody will have to try the thing on.
  - The dummy has been borrowed for a scarecrow, still wearing the work.
  - A loose thread caught on the carrier’s cart and is now two miles long.

commission/item/glassblower:
  - a bottle to be built round a ship
  - a lantern for a harbour wall
  - a goldfish bowl with an upstairs
  - a decanter shaped like a heron
  - an hourglass that times one sermon
  - a chandelier for a low ceiling
  - a snow globe of the market square
  - a scent bottle the size of a walnut
  - a cucumber straightener, in a case
  - a wasp trap shaped like a cathedral

commission/quality/glassblower:
  - marked by one heart-shaped bubble
  - able to survive a fall from a table
  - edged with cranberry red
  - cut to throw rainbows at teatime
  - engraved with a ring of swallows
  - flattering to any face seen in it
  - apt to cloud over before rain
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
  - The sand came from the donkey rides, and nobody sieved it.
  - Left on the sill, a trial piece has focused the sun on the order book.
  - The best piece so far is so clear that nobody can find it.
  - A drover has taken a wrong turning, and there is a bullock in the showroom.
  - The cooling oven is full of the neighbours’ baked potatoes.
  - A finger is stuck in the work. It belongs to the tax assessor.
  - The recipe for the colour says “add the usual”, and its author is at sea.

commission/item/bookbinder:
  - a family cookery book, rebound from scraps
  - an atlas with fold-out coasts
  - a diary with room for fifty years
  - a book of excuses, with a thumb index
  - an album for pressed seaweed
  - a visitors’ book as thick as a doorstep
  - a bestiary with pop-up beasts
  - a volume of one couple’s love letters
  - a ledger of forty years’ borrowed tools
  - a ghost story with a lock on the ending

commission/quality/bookbinder:
  - content to lie flat at any page
  - heavy enough to press a ham
  - proof against jam on the fingers
  - safe to read in the bath
  - fitted with a bell against borrowers
  - scented with cedar against bookworm
  - hollow in the spine, for a pencil
  - supplied with seven ribbon markers
  - painted with a view on the fore-edge
  - easy to find by touch in the dark
  - sewn to outlast three toddlers
  - tooled with bees and clover
  - silent when the pages turn
  - jacketed as a treatise on drains

commission/setback/bookbinder:
  - The apprentice has started reading it and will not be hurried.
  - Page 90 is missing. The fishmonger may have wrapped a hake in it.
  - Someone sneezed near the gold leaf. The dog looks magnificent.
  - The wheat paste has been eaten, in good faith, as porridge.
  - Someone has pressed a pansy in it, and the pansy had a slug on it.
  - There is a spelling mistake on the spine, in gold, an inch high.
  - The leather bears the farmer’s brand, just where the title goes.
  - The edges are beautifully trimmed, and so is the end of every line.
  - The censor has dropped in for a quick look, and has brought sandwiches.

commission/item/clockmaker:
  - a cuckoo clock with an owl for nights
  - a pocket watch that also tells the tides
  - a longcase clock for a sloping floor
  - an alarm clock that lights a candle
  - a mantel clock with skating figures
  - a kitchen clock with a hand for eggs
  - a brass orrery that strikes the hours
  - a parlour clock that deals the cards
  - a sundial with works for dull days
  - a hall clock that feeds the goldfish

commission/quality/clockmaker:
  - true to a minute a year
  - happy with one winding a month
  - soft enough of tick for a sickroom
  - set with a little silver moon
  - readable without spectacles
  - able to play a jig at noon
  - mindful of leap years and birthdays
  - five minutes fast on school days
  - glazed at the back to show the works
  - wound by the opening of a door
  - tactful enough to yawn at late guests
  - willing to stop for a good story
  - safe from small, inquiring fingers
  - home to a clockwork mouse

commission/setback/clockmaker:
  - A ladybird has got into the works, and is riding round on the third wheel.
  - The mainspring has left by the window and was last seen passing the dairy.
  - It strikes thirteen, and the neighbours have started turning up an hour late.
  - Noon strikes on sixty clocks just as the hairspring is going in.
  - A jackdaw has been taking one cog a day, and has nearly enough for a watch.
  - The town clock has stopped, and the guild must take turns shouting the hours.
  - The oil was topped up from the wrong jar, and it runs on cough syrup.
  - The eyeglass is missing. A boy is outside, charging a penny to look at ants.
  - Testing the pendulum has put two of the staff into a light trance.

commission/item/potter:
  - a teapot for fourteen
  - a soup tureen shaped like a cabbage
  - a pickle crock as tall as a child
  - a puzzle jug with five spouts
  - a chimney pot with a shelf for storks
  - a money box in the form of a prize sow
  - a bread bin with a wren on the lid
  - a foot warmer shaped like a sleeping fox
  - a butter dish in the form of a tomb
  - a biscuit jar that squeaks when opened

commission/quality/potter:
  - glazed to match a favourite hen
  - hard to chip, even in a stone sink
  - steady on a wobbly table
  - painted with a willow and two boats
  - easy for stiff fingers to hold
  - safe to go from snow to stove
  - hollow in the foot, for a spare key
  - veined with a fine golden crackle
  - made of clay from the home field
  - lettered with a joke that lasts
  - marked with a baby’s handprint
  - modelled with a tiny frog underneath
  - sweet as a bell when flicked
  - sure to land right way up

commission/setback/potter:
  - A hen has walked across it while it was wet, and then walked back.
  - The jar marked BLUE turns out to fire a sort of liver colour.
  - There is a small pop from the kiln, which cannot be opened until Thursday.
  - It has shrunk in the drying and would now suit a doll.
  - The new clay has an old coin in it, and an antiquary has roped it off.
  - The kiln was stoked with a fence, whose owner is following the smoke.
  - The handle has set hard while everyone argued over which side it goes.
  - It has fused to the kiln shelf, which must now be part of the design.
  - A courting couple had a go on the wheel. There is clay on the ceiling.

commission/item/luthier:
  - a fiddle for a left-handed player
  - a lap harp with a swan’s neck
  - an oud with a pear-striped back
  - a cello that fits up a spiral stair
  - a hurdy-gurdy with a hound’s head
  - a kora made from a prize gourd
  - a viol to be played on horseback
  - a guitar with a second neck for duets
  - a banjo for a house with thin walls
  - a zither that doubles as a tea tray

commission/quality/luthier:
  - able to stay in tune through a storm
  - audible at the back of a barn dance
  - varnished to shrug off spilt beer
  - inlaid with a crib for the hard bit
  - merciful to a beginner
  - built with wood from an old cradle
  - sad enough to get a debt forgiven
  - fitted with pegs that never slip
  - pierced with a rose as fine as lace
  - mellow as if played for a century
  - soothing to babies and cattle
  - provided with a drawer for strings
  - able to float, and be paddled
  - hushed at the turn of a small lever

commission/setback/luthier:
  - There is a buzz on one note. It stops whenever anyone comes to listen.
  - The best small chisel is found, by its rattle, after the back is glued on.
  - The new strings are real gut, and the butcher’s dog has had the top two.
  - The spruce, seasoned for twenty years, has been used to put up a shelf.
  - The tuning fork has been used for pickles, and everything is a shade flat.
  - A busker who came in to try it has drawn a crowd and will not give it back.
  - A woodworm can be heard in the neck, keeping rather good time.
  - Every clamp in the shop is holding up next door’s porch until the weekend.
  - Its lowest note brings the cows in. There are eleven outside already.

commission/customer:
  - text: Widow Okonkwo, keeper of the ferry
    why: She is proposing to the lock-keeper on Sunday and does not like to go empty-handed.
    fuss: Shouts new ideas from midstream on every crossing.
  - text: Alderman Pruitt, of the Drains Board
    why: He told the mayor that he had made one himself, and the mayor calls to see it on Friday.
    fuss: Calls in a false beard to ask how the alderman’s order is going.
  - text: Pilar, aged eight, goose girl
    why: She has saved for two years to give it to her father, whose ship is due with the new moon.
    fuss: Brings the geese to see how it is coming along.
  - text: Brother Tenzin, abbey cellarer
    why: He dropped the abbot’s down the well, and needs another before the abbot gets home on Monday.
    fuss: Is under a vow of silence, and sighs.
  - text: Dame Ingrid Holm, retired general
    why: Her old enemy turns eighty on Saturday, and she intends to win at presents.
    fuss: Inspects the benches at six each morning, in white gloves.
  - text: Mr Haddad, schoolmaster
    why: He once confiscated one and lost it. The boy is now the school inspector, and calls on Monday.
    fuss: Marks each day’s work out of ten and keeps people behind.
  - text: Auntie Mei, matchmaker
    why: One family will not agree to the wedding without it, and the lucky date is nine days off.
    fuss: Keeps bringing nieces and nephews to meet the unmarried staff.
  - text: Captain Rua, of the wool barge
    why: He has not spoken to his sister since he sold hers. He passes her jetty on Thursday’s tide.
    fuss: Ties down anything left on a bench, with knots nobody can undo.
  - text: The Misses Banerjee, beekeepers
    why: Their mother is a hundred on May Day and has been dropping hints about it since she was ninety.
    fuss: Call separately, each to cancel what the other asked for.
  - text: Old Tam, mole-catcher
    why: He promised it to his wife when they married, and their golden wedding is on Tuesday.
    fuss: Pays in small coins, daily, and wants a receipt for each.
  - text: Signora Bellandi, prima donna
    why: No admirer has sent her anything this season. It must arrive on opening night, from a duke.
    fuss: Tests the workshop’s acoustics during the delicate parts.
  - text: Dr Achterberg, village physician
    why: A patient has sworn to stay in bed until he sees one, and he is needed for the haymaking.
    fuss: Sends urgent changes in handwriting nobody can read.
  - text: Yusuf Demir, night watchman
    why: The one he was guarding went while he slept. Its owner is back on the first of the month.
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
    why: The mail coach ran over the real one, and she has until Wednesday to deliver its double.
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
  - text: Mrs Oyelaran, bandit, reformed
    why: It is the last thing on her list of what to give back, and the pardon is signed on Friday.
    fuss: Comes in by the window and tells everyone to carry on as normal.
  - text: Anatole, poet, behind with the rent
    why: His landlord will take it instead of a year’s arrears, up to noon on rent day.
    fuss: Has moved into the warm corner and is there for meals.
  - text: Eilidh Munro, lighthouse keeper
    why: For years she has told her mother of a husband who makes them. Mother lands on Monday.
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
  - text: Madame Esperanza, fortune-teller
    why: She foretold that the miller would be given one by Sunday, and her record is at stake.
    fuss: Gasps and covers her eyes just before anyone picks up a tool.
  - text: Constable Wu, new to the district
    why: It is bait for a thief with very particular tastes, who strikes at every new moon.
    fuss: Is hiding in the workshop, badly, and must not be spoken to.
  - text: Tomasz, a rival’s apprentice
    why: His master took the order and then to his bed. It is due on Friday, under the other shop’s name.
    fuss: Calls at the back door with a bucket on his head.
  - text: Queen Amara, in exile over the shop
    why: Her last loyal subject is ninety on Tuesday, and she has no medals left to give him.
    fuss: Knights whoever is nearest, who then has to kneel.
  - text: Hamid Karimi, overdue explorer
    why: He promised to bring one back from the far side of the world, and gets home on Sunday.
    fuss: Wants it to look as if it has been through a shipwreck.
  - text: Mrs Lindqvist, for the committee
    why: It is to be buried under the new town hall on Saturday, to show the future what we could do.
    fuss: Has every change proposed, seconded and put to the vote.
