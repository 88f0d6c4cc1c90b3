# Ghosts met on an outing: IDs (text, said), avatars, and by group what each is doing (text), wants and offers.
# Slots in wants and offers: ${other_ghost}, ${other_place}.
everling/id:
  - text: K8LYN
    said: Katelyn
  - text: 10ZIN
    said: Tenzin
  - text: 2NDE
    said: Tunde
  - text: 1JIRU
    said: Wanjiru
  - text: 4TUNA
    said: Fortuna
  - text: 10DAI
    said: Tendai
  - text: 2LIP
    said: Tulip
  - text: 6TUS
    said: Sixtus
  - text: 9VEH
    said: Nineveh
  - text: 8KEN
    said: Aitken
  - text: 1ITA
    said: Juanita
  - text: 3SA
    said: Theresa
  - text: 4REST
    said: Forrest
  - text: 2PELO
    said: Tupelo
  - text: FA2MA
    said: Fatuma
  - text: AR2RO
    said: Arturo
  - text: PE2NIA
    said: Petunia
  - text: HOR10S
    said: Hortense
  - text: MOR10
    said: Morten
  - text: 1GARI
    said: Wangari
  - text: ER1
    said: Erwan
  - text: MAR1
    said: Marwan
  - text: RIZ1
    said: Rizwan
  - text: 2ULI
    said: Tuuli
  - text: SA2
    said: Satu
  - text: O4I
    said: Ofori
  - text: GAYA3
    said: Gayatri
  - text: DMI3
    said: Dmitri
  - text: KA3N
    said: Katrin
  - text: 3STAN
    said: Tristan
  - text: N8HAN
    said: Nathan
  - text: 8AN
    said: Eitan
  - text: LNOR
    said: Eleanor
  - text: MLE
    said: Emily
  - text: DDRE
    said: Deirdre
  - text: QCUMBR
    said: Cucumber
  - text: NML
    said: Enamel
  - text: LMNOP
    said: Elemenopy
  - text: PL8O
    said: Plato
  - text: CAN9
    said: Canine
  - text: 10NIEL
    said: Tenniel
  - text: SK8R
    said: Skater
  - text: PO8O
    said: Potato
  - text: MI10S
    said: Mittens
  - text: 4CEPS
    said: Forceps
  - text: 2BA
    said: Tuba
  - text: 1TON
    said: Wonton
  - text: S2PA
    said: Stupa
  - text: CAM4
    said: Camphor
  - text: 10PURA
    said: Tempura
  - text: SALU2
    said: Saludos
  - text: BR1
    said: Bruno
  - text: NEPT1
    said: Neptuno
  - text: PIN8
    said: Pinocho
  - text: BIZC8
    said: Bizcocho
  - text: 100CIA
    said: Ciencia
  - text: 1000ENA
    said: Milena
  - text: E1000IO
    said: Emilio
  - text: JA1000A
    said: Jamila
  - text: 10TINO
    said: Destino
  - text: 3VISO
    said: Treviso
  - text: 8NE
    said: Ottone
  - text: GI8
    said: Giotto
  - text: RIS8
    said: Risotto
  - text: 7MBRE
    said: Settembre
  - text: 9LLA
    said: Novella
  - text: 6MOUR
    said: Seymour
  - text: LU7
    said: Lucette
  - text: CO7
    said: Cosette
  - text: 100DRA
    said: Sandra
  - text: 20CENT
    said: Vincent
  - text: 6MONE
    said: Simone
  - text: 6LVIE
    said: Sylvie
  - text: ALI6A
    said: Alicia
  - text: 10DIER
    said: Didier
  - text: 2NISE
    said: Denise
  - text: NAR6
    said: Narcisse
  - text: 8UNG
    said: Achtung
  - text: N8IGAL
    said: Nachtigall
  - text: 11RIEDE
    said: Elfriede
  - text: AN3
    said: Andrei
  - text: KLA4
    said: Klavier
  - text: 2FEL
    said: Zweifel
  - text: OLI4
    said: Olivier
  - text: D11IN
    said: Delfin
  - text: H1Z
    said: Heinz
  - text: 3KAN
    said: Mikan
  - text: 7MI
    said: Nanami
  - text: 5RO
    said: Goro
  - text: 1RO
    said: Ichiro
  - text: 8KO
    said: Hachiko
  - text: 3DORI
    said: Midori
  - text: SA9RA
    said: Sakura
  - text: 4KO
    said: Yoko
  - text: KEN1
    said: Kenichi
  - text: DAI5
    said: Daigo
  - text: 10UR
    said: Onur
  - text: 1CAN
    said: Bircan
  - text: 5IR
    said: Beshir
  - text: 100JAN
    said: Stoyan
  - text: 3GLAV
    said: Triglav
  - text: 5RA
    said: Petra
  - text: E2RD
    said: Edvard
  - text: KRI100F
    said: Kristof
  - text: 3VLIG
    said: Trevlig
  - text: CHARL8
    said: Charlotte
  - text: 1TA
    said: Ekta
  - text: 2STI
    said: Dosti
  - text: 4ULATA
    said: Charulata
  - text: 9SHAD
    said: Naushad
  - text: VIV1
    said: Vivek
  - text: 100RAV
    said: Saurav
  - text: 8OZI
    said: Baozi
  - text: 3MAO
    said: Sanmao
  - text: 5KONG
    said: Wukong
  - text: 10KO
    said: Kumiko
  - text: 2LANI
    said: Tulani
  - text: 3ZIZA
    said: Aziza
  - text: 7ABIB
    said: Habib
  - text: 5ALID
    said: Khalid
  - text: SU3AD
    said: Suad
  - text: K0FI
    said: Kofi
  - text: NG0ZI
    said: Ngozi
  - text: M0ANA
    said: Moana
  - text: AR0HA
    said: Aroha
  - text: 1NTI
    said: Inti
  - text: X0CHI
    said: Xochi
  - text: 5IPHO
    said: Sipho
  - text: 7HABO
    said: Thabo
  - text: 4MARA
    said: Amara
  - text: L1NH
    said: Linh
  - text: M1NJI
    said: Minji
  - text: 5IOBHAN
    said: Shivawn
  - text: CER1S
    said: Cerys
  - text: 4NOUK
    said: Anouk
  - text: D3WI
    said: Dewi
  - text: T4LA
    said: Tala
  - text: Z3NEBE
    said: Zenebe
  - text: N4NUQ
    said: Nanuq
  - text: 2MELO
    said: Tumelo

everling/avatar:
  - a walrus in a lifeguard’s vest
  - a grandmother made of folded bus maps
  - an octopus with a wristwatch on every arm
  - a suit of armour full of goldfish
  - a small raincloud in wellingtons
  - a stained-glass wrestler
  - a giraffe cropped at the neck by a height limit
  - the default avatar, still in its wrapper
  - a knitted astronaut with one loose thread
  - three ferrets sharing a ballgown
  - a lighthouse with knees
  - a bronze general, complete with pigeon
  - an axolotl in a judge’s wig
  - a passport photo enlarged to life size
  - a wedding cake with a slice missing
  - a pangolin tiled like a swimming bath
  - a pencil sketch with the guide lines left in
  - an upright piano that walks like a crab
  - a moth in a fur coat
  - a diving suit with a geranium for a head
  - a toddler-sized tyrannosaur in a cardigan
  - a shadow puppet, rods and all
  - an elderly man rendered in eleven triangles
  - a swarm of bees holding a handbag
  - a porcelain boxer mended with gold
  - a capybara with an orange on its head
  - a neon flamingo with one dead tube
  - a scarecrow in a very good kimono
  - an accountant with enormous swan’s wings
  - a traffic cone wearing a tiara
  - a jellyfish under a bowler hat
  - a tiger striped like a deckchair
  - a marble nymph in reading glasses
  - an ostrich on roller skates
  - a vending machine with kind eyes
  - a column of tea in the shape of a woman
  - a snail with a bay window in its shell
  - a skeleton in a sequinned tracksuit
  - an anglerfish whose lure is a desk lamp
  - a gingerbread sailor with a bitten ear
  - a cowboy running at four frames a second
  - a baobab in a plant pot, on castors
  - an origami bull folded from a tax demand
  - a mermaid in a wheeled bathtub
  - a polar bear in a flowered sun hat
  - a chess knight that moves accordingly
  - an empty sari, beautifully draped
  - a tortoise with a racing spoiler
  - a snowman with a deep tan
  - a cubist aunt seen from both sides at once
  - a peacock with a tail of paint swatches
  - an armchair with the dent of a sitter
  - a lobster in oven gloves
  - a clay soldier covered in thumbprints
  - a blue whale scaled down to fit indoors
  - an angel with a bicycle wheel for a halo
  - a teenager with a ringed planet for a head
  - a llama hung with conference lanyards
  - a balloon poodle, slowly deflating
  - an owl assembled from cutlery
  - a black-and-white film star with scratches
  - a hedgehog stuck all over with reminders
  - a samovar with a magnificent moustache
  - an exact copy of a tired dentist
  - a crocodile in a nurse’s cape
  - a bonfire in a dressing gown
  - a child’s crayon drawing of a horse
  - an iceberg, nine tenths under the floor
  - a mantis in a chef’s whites
  - a rag doll eight feet tall
  - a pharaoh in cycling shorts
  - an orangutan woven from copper wire
  - a lava lamp with a briefcase
  - a flock of starlings in the shape of a bishop
  - a mushroom in a flamenco dress
  - an elephant upholstered in green velvet
  - a sock puppet with no arm in it
  - a mosaic fisherman who sheds tiles
  - a goose in a high-visibility jacket
  - an hourglass that does handstands on the hour
  - a pirate made of sea glass
  - a sloth with painted-on speed lines
  - a nesting doll, the third of five
  - an inflatable king with a puncture patch
  - a fox in a beekeeper’s veil
  - a topiary ballerina, overdue for a trim
  - a tall stack of pancakes in a bow tie
  - an old red postbox on hen’s legs
  - a manta ray worn as a cape by nobody
  - the words AVATAR NOT FOUND in a woolly scarf

everling/ghost/religious:
  - text: reading Death a list of the things it has missed
    wants: a fresh insult for Death, as ${other_ghost} has used them all
    offers: a blessing that cancels the next mark of corruption
  - text: sticking a paper moustache on an idol of Famine
    wants: a lookout until the glue has set
    offers: the rest of the moustaches, which fool any doorkeeper once
  - text: holding a cheerful funeral for their own sorx
    wants: mourners, and a few words from ${other_ghost}
    offers: "the inheritance: two unspent evening hyres"
  - text: apologising to Toothache, just in case
    wants: this kept from ${other_ghost}, who would rate them down
    offers: a lucky molar, good for one reroll
  - text: rehearsing a sermon that consists of one rude gesture
    wants: a heckler to practise on
    offers: a pilgrim’s sash that jumps the queue at ${other_place}
  - text: lighting one candle for each year they have cheated Death
    wants: the flame carried to ${other_place} without running
    offers: a candle that gutters just before trouble starts
  - text: towing an effigy of Debt about on a string
    wants: to be let off the hyre they owe ${other_ghost}
    offers: the effigy, which takes the blame for one bad rating
  - text: confessing to strangers that they rather miss sleep
    wants: a bedtime story, told right to the end
    offers: a quiet word with ${other_ghost}, who trusts them
  - text: collecting names to have Drizzle made a Misfortune
    wants: five signatures and one from ${other_ghost}
    offers: a good rating for each true tale of a spoilt picnic
  - text: laughing at Plague in shifts, and overdue for relief
    wants: someone to take over while a hyre passes
    offers: a shift worker’s pass straight to ${other_place}
  - text: composing a birthday text to a sorx who is still alive
    wants: help with the line after “No hard feelings”
    offers: a hyre 23 they cannot face spending alone
  - text: blessing hoverboards against Gravity
    wants: a runaway board fetched back from ${other_place}
    offers: "a blessed sole: +1 to a roll in any race or chase"

everling/ghost/getaway:
  - text: wriggling out of a straitjacket, against the clock
    wants: tighter knots, ideally tied by ${other_ghost}
    offers: "a lesson in slipping free: +1 to a roll to escape"
  - text: walking into the same corner at slightly different angles
    wants: a second body to push at the same moment
    offers: a gap in the wall that comes out at ${other_place}
  - text: posing as a maintainer with a hand-drawn badge
    wants: to be loudly believed in front of ${other_ghost}
    offers: a spare badge, convincing from ten paces
  - text: hiding from a game that ended three years ago
    wants: proof from ${other_ghost} that the search is off
    offers: a hiding place for the whole party, any time today
  - text: selling keepsakes with suspiciously long inscriptions
    wants: a snow globe taken to ${other_place}, unread
    offers: a look at who rated whom last night
  - text: filing a nine-hundredth bug report
    wants: one reply, even a forged one
    offers: report 612, on how to get unseen to ${other_place}
  - text: standing half in and half out of a wall
    wants: a good pull, and no questions
    offers: what they overheard about ${other_ghost} while stuck
  - text: chalking arrows that lead away from the exit
    wants: a rival at ${other_place} delayed for a hyre
    offers: the true way out, which saves a hyre
  - text: practising looking innocent
    wants: an alibi for last night that ${other_ghost} will swallow
    offers: to take the blame for the party’s next exploit
  - text: sorting a ring of four hundred keys by taste
    wants: the one key they lack, which ${other_ghost} wears
    offers: a key that opens any door once, then turns to liquorice
  - text: packing a suitcase for an escape to dry land
    wants: an honest account of what rain is like
    offers: all tonight’s hyres, as they will surely be gone by then
  - text: picking a lock that is attached to nothing
    wants: a door worthy of it, reported from ${other_place}
    offers: the lock, which keeps any one pursuer shut in for a hyre

everling/ghost/experiential:
  - text: ranking every shade of blue, and up to number 4,012
    wants: a blue that has been sighted at ${other_place}
    offers: "a critic’s eye over one avatar: +1 to a roll to impress"
  - text: covering their eyes to avoid spoilers
    wants: leading to ${other_place} without seeing a thing
    offers: a front-row ticket they are too nervous to use
  - text: weeping at a fire notice, having taken it for a poem
    wants: to meet the author, or anyone who will claim to be
    offers: a good rating, with eleven pages of praise attached
  - text: replaying four seconds of recorded birdsong
    wants: the bird named, which ${other_ghost} could do
    offers: the four seconds, real sound, enough to stop any crowd
  - text: reviewing the place with their back to it
    wants: three details to make the review sound first-hand
    offers: a rave or a roasting for ${other_ghost}, to order
  - text: queueing, purely for the experience
    wants: someone to push in, so that they can feel outrage
    offers: a place they are holding near the front at ${other_place}
  - text: sampling a reconstruction of the smell of toast
    wants: a second opinion from ${other_ghost}, who had a toaster
    offers: a whiff of it, which lures any ghost from their post
  - text: watching their sorx’s holiday films for clues
    wants: to know if the stranger in shot is ${other_ghost}
    offers: a hyre to anyone who sits through the caravan years
  - text: ticking off all 81 districts in a single day
    wants: their card stamped at ${other_place} on the sly
    offers: an annotated timetable that saves a hyre of travel
  - text: trying to be bored, for the first time since the scan
    wants: the dullest story the party knows
    offers: the pick of the hyres they were going to waste
  - text: guiding a tour group that left some time ago
    wants: the group rounded up, last seen at ${other_place}
    offers: the guide’s umbrella, which strangers follow anywhere
  - text: saving a seat for a friend with a heap of coats
    wants: to hear why ${other_ghost} never came
    offers: a coat so arched that it passes any dress code

everling/ghost/performance:
  - text: miming an opera until they can afford the sound
    wants: a pledge of one hyre from ${other_ghost}
    offers: a dramatic diversion, anywhere, on one text’s notice
  - text: rehearsing a death scene with no idea how it goes
    wants: notes from anyone who remembers being ill
    offers: "lessons in collapsing: +1 to a roll to play corrupted"
  - text: juggling two balls and a gap
    wants: the third ball back from ${other_ghost}
    offers: a minute of leftover telekinesis
  - text: painting portraits of passers-by as they used to look
    wants: a sitter who will keep still while a hyre passes
    offers: a touch-up that restores a coarsened avatar
  - text: performing both halves of a double act
    wants: their old partner ${other_ghost} talked round
    offers: "a joke that has never failed: +1 to a roll to charm"
  - text: taking a bow every time anyone walks past
    wants: a standing ovation from at least four ghosts
    offers: the stage-door password in use at ${other_place}
  - text: hiding behind a prop tree with stage fright
    wants: someone to go on first and be worse
    offers: a good rating, and the loan of the tree
  - text: understudying a stranger, one step behind
    wants: to study ${other_ghost} next, with an introduction
    offers: to stand in for one of the party for a hyre
  - text: handing out flyers for a nineteen-hyre solo dance
    wants: forty flyers left at ${other_place}
    offers: a spare hyre, out of the nineteen nobody came to
  - text: conducting an orchestra that could not get this hyre
    wants: volunteers to sit in and look like oboists
    offers: the baton, which makes any crowd stop and look up
  - text: sculpting a huge head that has come out wrong
    wants: it to look less like ${other_ghost} by tonight
    offers: the first attempt, hollow, with room for five inside
  - text: typing a drum solo, one BOOM at a time
    wants: a slot on the bill at ${other_place}
    offers: a wall of text that hides one conversation from the filters

everling/ghost/interaction:
  - text: losing at draughts to their own recording
    wants: a way to cheat that they would not have thought of
    offers: a recording of one of the party, good as a decoy
  - text: being It in a game of tag that covers the whole city
    wants: help getting within reach of ${other_ghost}
    offers: a cry of “Home!” that halts one pursuer
  - text: testing a game whose only rule so far is “no biting”
    wants: two more rules and someone to try them on
    offers: a tester’s pass through the back to ${other_place}
  - text: blowing on a pair of dice, with no breath
    wants: a lucky stranger to throw for their last hyre
    offers: "half the winnings: 1d6 hyres on a roll of 9 or more"
  - text: refereeing everyone in sight, unasked
    wants: a red card served on ${other_ghost}
    offers: to rule one failed roll a false start, to be taken again
  - text: pondering the same chess move since last spring
    wants: the move taken to ${other_ghost}, and the reply brought back
    offers: "a plan six moves deep: +1 to a roll at the next stop"
  - text: handing out quests from under a home-made question mark
    wants: ten of anything, collected from ${other_place}
    offers: a wooden sword that gives +1 to a roll in a fight
  - text: waiting to be picked for a team
    wants: to be picked first, just once, with people watching
    offers: to come along and take one mark of corruption for the side
  - text: building a house of cards with a guest wing
    wants: the queen of clubs, which ${other_ghost} has pocketed
    offers: a joker that passes for any ticket once
  - text: running the length of the place backwards for a record
    wants: a witness to swear to the time at ${other_place}
    offers: a piggyback to the next stop, with no time lost
  - text: polishing a trophy for second place
    wants: a rematch with ${other_ghost}, on any pretext
    offers: "a list of the winner’s cheats: +1 to a roll in any game"
  - text: teaching a board game, and still on the set-up
    wants: three players who will stay for the scoring
    offers: a card reading MISS A TURN, which works on anyone

everling/ghost/philosophy:
  - text: arguing that they are not the same ghost as yesterday
    wants: a debt to ${other_ghost} declared somebody else’s
    offers: an argument that gets one bad rating struck out
  - text: dropping two weights to see if gravity has been patched
    wants: the same test run at ${other_place}
    offers: a weight that falls upwards and can lift one ghost
  - text: replacing their avatar one piece at a time
    wants: to be told the moment they become someone else
    offers: the old pieces, enough for a complete disguise
  - text: defending a thesis against an empty chair
    wants: one hard question, preferably from ${other_ghost}
    offers: a footnote in the party’s honour, worth a good rating
  - text: counting the fish that swim through them
    wants: yesterday’s count fetched from ${other_place}
    offers: a forecast of the next shoal, thick enough to hide in
  - text: doubting that anyone else is being simulated
    wants: to be really surprised by somebody
    offers: a spare hyre, since it can hardly matter
  - text: running a maze while a simulated mouse takes notes
    wants: a hint, given while the mouse is not looking
    offers: the mouse’s own route to ${other_place}
  - text: writing the last page of a proof with a hole in page two
    wants: the bad news broken to ${other_ghost}, the co-author
    offers: a paradox that keeps any official busy for a hyre
  - text: pulling a lever to divert a toy tram, and agonising
    wants: someone else to choose for once
    offers: a ride on the full-sized tram to ${other_place}
  - text: growing a spot of corruption in a dish
    wants: a scraping from anyone who has been corrupted
    offers: a trial cure for one mark of corruption, with fizzing
  - text: disagreeing with a book by writing a longer one
    wants: a library copy prised away from ${other_ghost}
    offers: the true answer to any one question about the city
  - text: serving as the control group, and doing nothing at all
    wants: to find out from ${other_ghost} what the experiment is
    offers: "a placebo: +1 to a roll until somebody explains it"

everling/ghost/noble:
  - text: measuring the depth of other people’s bows
    wants: a report on how low ${other_ghost} really goes
    offers: a certificate of manners that excuses one offence
  - text: pouring imaginary tea in strict order of Popularity
    wants: a guest of lower rank, so as not to be served last
    offers: a calling card that opens doors at ${other_place}
  - text: drafting a by-law against the drafting of by-laws
    wants: a seconder, and ${other_ghost} kept from the vote
    offers: one small rule of the party’s choice, in force until midnight
  - text: concealing a polka-dot sock from the wardens
    wants: it smuggled to ${other_place} and set free
    offers: a regulation uniform in which nobody is ever noticed
  - text: waiting to be introduced before they can speak
    wants: an introduction to ${other_ghost}, according to their card
    offers: nine years of gossip, gathered in perfect silence
  - text: carrying a glove about in search of a duel
    wants: the glove delivered to the face of ${other_ghost}
    offers: to act as champion in the party’s next fight
  - text: dropping in Popularity and keeping up appearances
    wants: an entourage for one turn round the place
    offers: the last of the family hyres, a very fine 22
  - text: tracing their descent from an early test file
    wants: an awkward ancestor removed from view at ${other_place}
    offers: "a minor title: +1 to a roll against any official"
  - text: ironing their own shadow
    wants: it held flat at the corners, without giggling
    offers: "a valet’s attentions: one avatar is arched for a hyre"
  - text: applying for permission to visit the living
    wants: a character reference from ${other_ghost}
    offers: a blank permit, already stamped
  - text: training a line of swans to walk in step
    wants: the one that absconded to ${other_place}
    offers: an escort of swans, before which all crowds part
  - text: snubbing passers-by from a prepared list
    wants: to be snubbed back by somebody who matters
    offers: a snub so exclusive that it raises Popularity

everling/ghost/weird:
  - text: arriving a few seconds before their own legs
    wants: the legs held still long enough to catch up
    offers: "three seconds’ warning of one mishap: reroll it"
  - text: quarrelling with a duplicate over who gets the ID
    wants: a ruling from ${other_ghost}, who knew them before
    offers: the loser, as a willing decoy
  - text: fishing in a hole in the floor’s texture
    wants: bait, such as any small part of an avatar
    offers: today’s catch, a door that opens at ${other_place}
  - text: answering each question just before it is asked
    wants: a question to fit “Under the swan”, which they said at noon
    offers: the next thing ${other_ghost} is going to say
  - text: walking a glitch on a lead
    wants: the glitch walked home to ${other_place}
    offers: one lick from it, which takes off a mark of corruption
  - text: standing on the ceiling and insisting it is the floor
    wants: their hat back, which has fallen up to the party
    offers: a turn at their gravity, lasting one stop
  - text: wearing two marks of corruption as jewellery
    wants: a bodyguard for the walk to ${other_place}
    offers: "expert advice: +1 to a roll against corruption"
  - text: leaking a trail of small, identical chairs
    wants: the leak found and a finger put in it
    offers: as many chairs as it takes to block or climb anything
  - text: living through hyre 25, which does not exist
    wants: to convince ${other_ghost} that it is lovely
    offers: a slice of it, so that one stop takes no time
  - text: knitting loose polygons into a jumper
    wants: a sharp green triangle from ${other_place}
    offers: a scarf that soaks up one mark of corruption
  - text: speaking only in error messages, with great feeling
    wants: a love letter put into plain words for ${other_ghost}
    offers: an error that makes one door forget it is shut
  - text: melting gently and taking it well
    wants: a bucket, and a lift to ${other_place} in it
    offers: a puddle of themselves to slide under doors and report

everling/ghost/personal:
  - text: moving a sofa round in search of the right wall
    wants: an honest opinion and four more hands
    offers: a lie-down on it that clears one mark of corruption
  - text: cooking a dinner that nobody can eat, out of habit
    wants: company at the table, ${other_ghost} above all
    offers: a covered dish that gets its bearer welcomed anywhere
  - text: watering a plastic fern with an empty can
    wants: a cutting pinched from ${other_place}
    offers: a spare key to a flat beside the next stop
  - text: drafting tonight’s five ratings, with much crossing out
    wants: to know what ${other_ghost} really thinks of them
    offers: the fifth rating, which is still going spare
  - text: peering at the neighbours through a portable net curtain
    wants: to learn who ${other_ghost} meets at hyre 22
    offers: a log of everyone who has passed today, with remarks
  - text: standing about with a welcome pack, scanned this morning
    wants: someone to explain hyres, slowly
    offers: a hyre 20, with no idea what it is worth
  - text: rebuilding their childhood kitchen from one photograph
    wants: a yellow kettle like the one at ${other_place}
    offers: a back door that opens on any stop already visited
  - text: putting up bunting for a party they forgot to announce
    wants: six guests within the hyre, any six
    offers: a party bag each, one of which holds a hyre 21
  - text: leaving a stiff note about a neighbour’s loud wallpaper
    wants: help making the note ruder
    offers: the residents’ lift, which runs to ${other_place}
  - text: teaching a simulated cat to ignore them properly
    wants: the cat’s other home traced, starting with ${other_ghost}
    offers: the loan of the cat, which gets in anywhere
  - text: pacing in pyjamas, stuck with all the small hours again
    wants: to swap hyres 2, 3 and 4 for a single evening one
    offers: a night owl’s tip on what is left unlocked at ${other_place}
  - text: boxing up the belongings of a former flatmate
    wants: the box taken to ${other_ghost} with no message
    offers: anything from the box, such as a hoverboard
