# Plots where Death meets each later theme. docs/games/empire.md explains the fields.

empire/meeting/death-drugs:
  - title: Take One Daily, Indefinitely
    settings: [flats, street, hovel]
    text: ${neighbour}’s parent, ${parent}, is out of the little grey pills and has gone very quiet. Find more by midnight, and bring some air freshener.
    opening: Old ${parent} knocks, to return a cup of sugar to ${prophet}. There is frost on the cup, in the shape of fingers. Do you shake hands?
    secret: ${parent} died in spring; the pills stop the dead noticing. ${stranger} presses them at ${hidden_place} for forty such customers, and has cut them off out of pity.
    needs:
      parlour: {place: home, draw: "armchair, television, mirror", text: "Every heater is on. A tea towel is pinned over the **mirror**."}
      surgery: {place: clinic, name: Panel Surgery No. 4, draw: "desk, cot, cabinet", text: "Nobody in the waiting room coughs. A **stethoscope** hangs on the door.", hazard: "The stethoscope finds no pulse in the queue. Jump the line (roll; Bad Thing: cold hands, hurt), or wait a scene."}
      cafe: {place: bar, name: Hot Dinners, draw: "counter, table, stove", text: "Full plates go back to the kitchen. The **tea urn** draws a crowd wherever it is put.", hazard: "The chilli sauce has eaten its spoon. Eat like a regular (roll; Bad Thing: you scream, and are known for an outsider), or buy silence with your own drugs."}
      hidden_place: {place: shop, name: Bellweather Confectionery, draw: "counter, shelves, barrel", text: "Jars of peppermints climb the wall. The **shutter** is half down, and winds from inside."}
      neighbour: {person: a bookkeeper who never left home, at: cafe, text: ordering soup to take away and not leaving, wants: one more month, offers: "the ${bottle}", secret: "Arranged the funeral, and tells it as a cousin’s."}
      parent: {person: a retired tram conductor in three cardigans, at: parlour, text: watching a television that is off, wants: to know why it is so cold, offers: a true answer to anyone who gives one, secret: "Has nearly guessed, and is keeping it from ${neighbour}."}
      doctor: {person: a doctor with a perfect record, at: surgery, text: writing “no change” forty times, wants: "the pills flowing, by force if need be", offers: to refill anyone’s drugs, secret: "Has not reported a death in six years, and carries a syringe for people who might."}
      stranger: {person: a sweet-maker with grey fingertips, at: hidden_place, text: burying the die of a pill press in sugar, wants: to be forgiven by forty families, offers: the words for telling somebody}
      bottle: {thing: pill bottle, at: neighbour, text: "Its dust is one dose. The living who take it pass for dead, and feel no hurt for a scene."}
    clues:
      - {at: parlour, adds: how, text: "A leaflet in a peppermint bag warns “Avoid mirrors, flies and own grave.”", lead: "Ask ${parent} to take you on the usual Friday walk. The legs know it."}
      - {at: surgery, adds: what, text: "Forty death certificates lie in a drawer, made out and never sent.", lead: "Threaten to post them, and tail ${doctor}, who runs to the supplier."}
      - {at: cafe, adds: why, text: "A napkin says “I have watched them try to taste their dinners. No more repeats. Forgive me.”", lead: "Wait by the urn. The regulars leave together to queue, and nobody’s breath shows."}
    ways_in:
      - {text: "Come as next of kin", cost: "${stranger} asks who you could not let go of, and waits for the truth."}
      - {text: "Roll under the shutter and wind it down", cost: "Roll; Bad Thing: it jams, and the customers come in after you."}
    behind: One last tray of grey pills sits by the press. Any dead person who looks in a **mirror** lies down for good. Cold customers are leaning on the back door.
    showdown: ${stranger} is quite calm, and will press no more. Take the tray past the other thirty-nine, and ${neighbour} gets another month of being asked why it is cold. Leave it, and ${parent} has one clear hour at midnight, and somebody must break the news.
    steps:
      5: ${parent} asks, “Whose funeral was that, in April? And why did I ride in front?”
      4: Grey dust is in the sugar at ${cafe}. Everybody feels nothing much, and ${neighbour} has not noticed a scalded hand.
      3: ${neighbour} finds a second bottle, in their own name, half empty, and goes to ${parlour} to unpin the tea towel.
      2: ${doctor} leads the whole waiting room against ${hidden_place}, with a cot for a battering ram.
      1: The tea towel slips in ${parlour}. Everyone in the world has a look, and says, “Oh. Since when?”

empire/meeting/death-fate:
  - title: The Piano That Missed
    settings: [street, flats, office]
    text: A falling piano missed ${neighbour} by an inch, and pianos have been turning up ever since. Escort them to tonight’s reunion supper, where they must give the toast.
    opening: ${prophet} finds a chalk cross on the kitchen floor, and a small label, “Sorry, wrong address”. Overhead something heavy creaks, plays one low note, and is hauled away towards next door. Do you warn them?
    secret: That death was fated, and must land on somebody. ${stranger}, who delivers them, has it hoisted at ${hidden_place} and is hoping for a volunteer. ${teacher} caused the miss.
    needs:
      bedsit: {place: home, draw: "bed, piano, table", text: "The ceiling is held up with pit props. An **upright piano** was not here at breakfast.", hazard: "Its castors squeak when nobody looks. Squeeze past (roll; Bad Thing: pinned, hurt), or play it a whole tune, taking a scene."}
      supper: {place: hall, name: Jubilee Function Room, draw: "table, lectern, lamp", text: "Forty places are laid. The **seating plan** is held on with pins."}
      mason: {place: works, name: Lasting Impressions, draw: "coffin, desk, crate", text: "Headstones lean in alphabetical order. A **chisel** lies on an unfinished one.", hazard: "The row is tilting. Pull out a stone (roll; Bad Thing: they go like dominoes, hurt), or order your own and learn the date."}
      hidden_place: {place: shop, name: Household Sundries, draw: "counter, barrel, shelves", text: "Nails are sold by the ounce. A **stepladder** is for hire."}
      neighbour: {person: a shoe fitter in a crash helmet, at: bedsit, text: rehearsing a speech from under the table, wants: to get as far as the toast, offers: "the ${ivory}, and a place at the supper"}
      teacher: {person: a shy music teacher, at: supper, text: folding napkins and watching the door, wants: "one dance with ${neighbour}", offers: to sit in any seat at all, secret: "Called out that day, after thirty silent years, and ${neighbour} stepped aside. Would sign, if asked."}
      carver: {person: a monumental mason who hates waste, at: mason, text: weighing a mallet, wants: "the finished stone used, and will shove to get it", offers: "the chisel, since a recut name draws the pianos for a scene", secret: "Gets the orders a week before the deaths, and chalks the crosses."}
      stranger: {person: a piano mover in a black apron, at: hidden_place, text: holding a taut rope behind the back, wants: a signature, offers: a look at your own docket}
      ivory: {thing: piano key, at: neighbour, text: "It is middle C from the wreck, and sounds by itself just before anything falls. Raise a die to dodge."}
    clues:
      - {at: bedsit, adds: who, text: "Inside the lid is a docket signed ${stranger}: “One death, musical. Recipient stepped aside.”", lead: "Mark the upright RETURN TO SENDER, and follow it as it trundles off."}
      - {at: supper, adds: how, text: "A chalk cross and a new pulley mark ${neighbour}’s seat, wherever the plan puts it.", lead: "Ask ${teacher} whose ladder stood there this afternoon."}
      - {at: mason, adds: why, text: "The order for ${neighbour}’s stone has the death in ink, and the name in pencil: “or nearest offer”.", lead: "Tell ${carver} that you might volunteer, and be walked there by the elbow."}
    ways_in:
      - {text: Say that you have come about the delivery, cost: "You are measured, and your name goes on the docket as second choice."}
      - {text: Go up the stepladder and over the partition, cost: "Roll; Bad Thing: two uprights on castors herd you on to the mark."}
    behind: A concert grand hangs over a chalk cross. Its **rope** runs through pulleys in every ceiling, and can swing it above anyone.
    showdown: ${stranger} needs a signature, or lets go over ${neighbour} at midnight. Fetch ${neighbour}, and it is over in one chord, after the toast. Let ${teacher} sign, and it is after the dance. Or a Prophet haggles for the forty-year delivery, with a piano overhead every day of it.
    steps:
      5: A piano stool lands beside ${neighbour}, then a metronome. Somebody is finding the range.
      4: The guests arrive at ${supper} in black, with wreaths, and cannot say why.
      3: ${carver} has ${neighbour} in a headlock, and is chalking a cross round their feet.
      2: A piano-shaped shadow covers all of ${supper}. A groaning rope runs from it into ${hidden_place}.
      1: Every death held up behind this one arrives at ${supper} together. It is a major chord.

empire/meeting/death-government:
  - title: The Cemetery Vote
    settings: [street, flats, office]
    text: The late ${juror} has been called for jury service, and went. ${neighbour}, the executor, wants the deceased lying down again by midnight, when the coffin must go back.
    opening: ${prophet} answers the door to a canvasser with a rosette and no pulse, who hopes to count on your support. Not now, of course. In about eleven years, on a Thursday. May they put you down as a yes?
    secret: The dead were left on the electoral roll and now hold a majority. ${stranger} chairs their caucus at ${hidden_place}, and tonight they vote to rezone everything as graves.
    needs:
      wake: {place: home, draw: "coffin, table, armchair", text: "The ham is curling beside an empty **coffin**. Anyone lying in it is taken for dead, and told things."}
      court: {place: hall, name: Petty Sessions, draw: "lectern, table, cabinet", text: "The jury has not blinked since lunch. The **gavel** adjourns any meeting for a scene.", hazard: "The jury is one short, and looking. Cross the room (roll; Bad Thing: sworn in for a scene), or leave your keepsake as bail."}
      florist: {place: shop, name: Lilies Direct, draw: "counter, plant, fridge", text: "Every wreath has been made into a **rosette**. They are free to supporters.", hazard: "The cold store door swings shut by itself. Search it (roll; Bad Thing: frozen, hurt), or have a friend do nothing but hold it."}
      hidden_place: {place: hall, name: Quiet Hour Reading Room, draw: "armchair, table, clock", text: "Newspapers hang on poles. A **visitors’ book** lies open."}
      neighbour: {person: a harassed executor, at: wake, text: "putting price tickets on the furniture", wants: "the estate wound up without any more talking", offers: "the ${certificate}"}
      juror: {person: a retired teacher who died on Monday, at: court, text: "taking beautiful minutes", wants: "to be useful a little longer", offers: "to bring a guest to a meeting later", secret: "Waited three years of Sundays for ${neighbour} to call, and has the casting vote."}
      whip: {person: a grey party whip with a loose arm, at: florist, text: "swinging the arm at a waverer", wants: "more voters, and is willing to make some", offers: "a safe seat, six feet long", secret: "Has been dead ninety years, and dreads being asked by whom they are missed."}
      stranger: {person: an attendant with soil in the turn-ups, at: hidden_place, text: "rehearsing a speech without breathing", wants: "to be nearer the family", offers: "five minutes at the rostrum"}
      certificate: {thing: blank death certificate, at: neighbour, text: "Filled in, it gives one living person a vote among the dead, and a chill that lasts."}
    clues:
      - {at: wake, adds: why, text: "A pamphlet in the coffin says “They said they would come every week. DID THEY?”", lead: "Lie in it, and be fetched to the vote."}
      - {at: court, adds: how, text: "The jury list comes from the electoral roll. Nobody has ever been taken off it, and the roll itself is out on loan.", lead: "Read the borrower’s address at the foot of the list."}
      - {at: florist, adds: who, text: "A sash reads “${stranger}: A Voice for the Silent Majority”.", lead: "Tail the lilies to the rally."}
    ways_in:
      - {text: "Sign the book, and say you have come to visit", cost: "Two hundred people hope it is for them. Choosing takes a scene."}
      - {text: "File in wearing a rosette, holding your breath", cost: "Roll; Bad Thing: you steam, and ${whip} swings. You are hurt."}
    behind: The dead sit in rows, with one item left. Anyone struck off the **electoral roll** drops where they stand, living or not.
    showdown: ${stranger} says that nobody visits, and calls the vote. Strike them all off, and ${juror} is silenced in mid-word. Pledge a weekly visit from each Prophet, for life, and the motion is withdrawn. Or win the casting vote with an apology from ${neighbour}, who must give up the inheritance to be believed. Any of these lays ${juror} to rest.
    steps:
      5: The photographs in ${wake} are empty. A note in one frame says “At a meeting.”
      4: Surveyors in shrouds peg out ${wake} as six plots and a tap.
      3: The living are ruled a minority. ${whip} issues ${neighbour} with a headstone, and starts enforcing it.
      2: A division bell tolls. The jury leaves ${court} for ${hidden_place}, sweeping along anyone in ${outside}.
      1: ${stranger} declares the motion carried. Grass comes up everywhere, and it is very well kept.

empire/meeting/death-identity:
  - title: Survived by the Deceased
    settings: [street, motel, flats]
    text: A new headstone names ${neighbour}, who feels perfectly well and wants to know who is in the coffin before tonight’s funeral. The mourners will not be argued with.
    opening: ${prophet} is asked to sign a sympathy card for the person next door, who is in plain view, putting out the bins. Your signature is already on it, six times, in inks of different ages. What do you put this time?
    secret: Being ${neighbour} is a post, handed on at each funeral; this holder forgot. ${stranger} keeps past holders’ ashes at ${hidden_place} and has trained the next.
    needs:
      home: {place: home, draw: "cabinet, bed, table", text: "Wreaths keep arriving. The **wardrobe** is full of brown suits."}
      chapel: {place: hall, name: Chapel of Prompt Repose, draw: "coffin, lectern, piano", text: "Ham sandwiches wait under a cloth. The **coffin** is screwed down, and rather light.", hazard: "Six bearers stand as you approach. Try the lid (roll; Bad Thing: carried out by the ears, hurt), or sit through a scene of hymns until they doze."}
      mason: {place: works, name: Deep Cut Memorials, draw: "desk, crate, machine", text: "The headstone is not quite finished. Whatever the **chisel** adds, the mourners believe.", hazard: "Old slabs lean on a cracked prop. Look behind them (roll; Bad Thing: a crushed foot, hurt), or wedge them with your keepsake."}
      hidden_place: {place: office, name: Reliable Staff Bureau, draw: "desk, cabinet, plant", text: "Typists are always wanted. **Application forms** lie on the desk."}
      neighbour: {person: a well-liked mender of fuses, at: home, text: "taking their own pulse, again", wants: somebody to be glad they are alive, offers: "the ${ticket}"}
      usher: {person: an eager young usher, at: chapel, text: "practising a laugh, quietly", wants: the service to start on time, offers: a bearer’s black gloves, secret: "Is the understudy, word perfect and tired of waiting, and has a spade behind the piano."}
      carver: {person: a very old stonecutter, at: mason, text: cutting the name without looking, wants: to carve something different before dying, offers: to lose the chisel for a scene, secret: "Went to school with the third one, who was taller."}
      stranger: {person: a fond placement officer, at: hidden_place, text: crying into a personnel file, wants: no gap in the service, offers: the post to any Prophet}
      ticket: {thing: cloakroom ticket, at: neighbour, text: "It has always been in the suit. ${stranger} must honour it: one former life, in a paper bag, never claimed."}
    clues:
      - {at: home, adds: what, text: "The suits are in eight sizes. One hides a contract: “The holder shall be ${neighbour} for twelve years, and go quietly.”", lead: "Ring the number under Grievances, and ask for an appointment."}
      - {at: chapel, adds: who, text: "The coffin holds a pillow and a card: “To the seventh. You were the most like it. ${stranger}.”", lead: "Tell ${usher} that the laugh is wrong, and tail them to their tutor."}
      - {at: mason, adds: how, text: "Six old slabs bear the same name, twelve years apart. Each order says “Hat to be handed on after the service.”", lead: "Take the invoice round, to save ${carver}’s legs."}
    ways_in:
      - {text: "Fill in a form for the vacancy", cost: "You are auditioned, and keep one of ${neighbour}’s habits for good."}
      - {text: "Carry a wreath through, in black gloves", cost: "Roll; Bad Thing: the bearers fall in behind, and think it is you."}
    behind: Six urns and a gap stand over a shelf of paper bags. Whoever puts on the **hat** is ${neighbour}, with all seven memories.
    showdown: ${stranger} has loved all seven and cannot let the post fall vacant. Either ${neighbour} gets into the empty coffin and ${usher} carries on, or they resign and walk off alive, with a paper bag and no home or friends but the Prophets. Burn the hat, and nobody ever mends a fuse here again.
    steps:
      5: ${neighbour}’s breath stops misting the glass. Condolence cards come through the door of ${home}, asking for the ladder back.
      4: ${usher} walks by in the eighth brown suit, answers to ${neighbour}’s name, and is told how much better they look.
      3: Six bearers leave ${chapel}, fall in behind ${neighbour} and keep step. ${usher} has brought the spade.
      2: Six grey figures file out of ${hidden_place}, shedding ash, each wanting another go. They start with the bed in ${home}.
      1: ${carver} is given everybody’s name to cut. It was all posts, and the replacements are here.

empire/meeting/death-machine:
  - title: Still Running
    settings: [flats, street, office]
    text: Since Aunt Ida died, the sewing machine has not stopped. ${neighbour} has not slept for nine nights, and wants it silenced tonight. The seam has left the room.
    opening: ${prophet} cannot get up from the chair. A neat black seam has come under the door, crossed both trouser legs and gone on through the wall. It has taken them in a little, and they do fit better. Do you cut it?
    secret: People’s last unfinished jobs pass to their machines, and the dead cannot go until those stop. ${stranger} tends dozens at ${hidden_place}, unpicking their work for the sake of the company.
    needs:
      sewing: {place: home, draw: "machine, bed, mirror", text: "A **sewing machine** treadles by itself. Fed a scrap of cloth, it will stitch a short answer.", hazard: "The needle is a blur. Free the pattern beneath it (roll; Bad Thing: hemmed, hurt), or feed it your coat."}
      parlour: {place: office, name: Nakamura Funerals, draw: "coffin, desk, plant", text: "A display **coffin** has wheels, and room for two."}
      butcher: {place: shop, name: Prime Cuts, draw: "counter, fridge, machine", text: "A black ribbon hangs on the scales. The **bacon slicer** is going, with no bacon.", hazard: "It lunges to the end of its flex. Get at the till (roll; Bad Thing: hurt), or feed it for a scene."}
      hidden_place: {place: works, name: Good As New, draw: "counter, shelves, clock", text: "Repairs are done while you wait. A **bell** brings the owner out front."}
      neighbour: {person: a sleepless school cook, at: sewing, text: wearing a cushion on each ear, wants: "quiet, and to have said goodbye", offers: "the ${shears}"}
      undertaker: {person: an undertaker with a backlog, at: parlour, text: sitting on a lid, wants: the clients to settle, offers: the loan of the coffin, secret: "Every client’s hands are still moving. Has been fitting mittens."}
      apprentice: {person: the late butcher’s apprentice, at: butcher, text: still taking orders from the slicer, wants: never to be left in charge, offers: bacon to calm the slicer, secret: "Tips off ${stranger} after each death, and will defend the arrangement with a cleaver."}
      stranger: {person: a widowed repairer, at: hidden_place, text: laying two cups for tea, wants: nothing else to go quiet, offers: "to keep any Prophet running, when the time comes"}
      shears: {thing: pair of pinking shears, at: neighbour, text: "They cut the seam, a flex or a belt, which stays cut for a scene."}
    clues:
      - {at: sewing, adds: what, text: "The pattern is a winter coat for ${neighbour}. It should have been done in a day. The thread is kinked from unpicking.", lead: "Follow the seam on hands and knees."}
      - {at: parlour, adds: why, text: "Pencils put in the clients’ hands have all written “Let us finish. It is so noisy here.”", lead: "Give one a fresh sheet, and ask for a map."}
      - {at: butcher, adds: who, text: "In the till is a repair tag signed by ${stranger}. Under “Fault” is the butcher’s date of death.", lead: "The slicer is to be collected tonight. Wait, and go along."}
    ways_in:
      - {text: "Bring a thing that your own dead left unfinished", cost: "It starts up, and you will know the sound."}
      - {text: "Be left for repair, inside the coffin", cost: "Roll; Bad Thing: you are joined to the belt, and cannot stop what you are doing for a scene."}
    behind: Dozens of ownerless machines labour on one belt, and the seam feeds through them, with most of a coat. The **oil can** keeps them going a year. A lathe turns one chair leg.
    showdown: ${stranger} is oiling the lathe, all that is left of a long marriage, and will not stop. Let the jobs finish, and the dead go, ${neighbour} gets quiet and a coat, and someone must stay to tea. Spare even the lathe, and they all run on, for they share one belt.
    steps:
      5: The seam doubles back and stitches SO TIRED across ${neighbour}’s sleeve. It waits for a reply.
      4: The clients at ${parlour} sit up and mime their trades. One needs somebody to hold the other end.
      3: Out of cloth, the machine starts on ${sewing}, and sews ${neighbour} to the wall. It is working upwards.
      2: A drive belt runs out of ${hidden_place} and loops ${undertaker}, who is alive, and now cannot stop measuring.
      1: ${stranger} oils the world. Nobody will ever get to the end of anything.

empire/meeting/death-mars:
  - title: Heaven Is a Bit Dusty
    settings: [hovel, street, flats]
    text: A postcard from the far side of Mars has come from ${neighbour}’s late sister. She wants her warm coat. Get it to her by tonight’s last post.
    opening: ${prophet} opens a drawer and finds every left sock gone. In their place is a little red sand, and a thank-you note from somebody whose funeral you went to. It asks whether you are using your gloves. Who is it from?
    secret: The dead go to the far side of Mars, which is cold and has nothing laid on. ${stranger} smuggles them comforts through a chute at ${hidden_place}, and it has jammed.
    needs:
      bedroom: {place: home, draw: "bed, rail, mirror", text: "One of two beds is stripped. A **postcard** stands on the mirror; write on it, and the answer comes up underneath."}
      post: {place: office, name: Parcels and Poste Restante, draw: "counter, sacks, cage", text: "The **dead letter sack** is bulging, and cold to touch.", hazard: "Frost is creeping up the sack. Rummage in it (roll; Bad Thing: numb to the shoulder, hurt), or queue for a scene."}
      chapel: {place: hall, name: Chapel of the Sunny Shore, draw: "lectern, coffin, piano", text: "A mural shows the hereafter, with deckchairs. The **show coffin** is lined for a warm climate.", hazard: "The lid is on a strong spring. Search it (roll; Bad Thing: shut in for a scene), or sign up for a funeral plan."}
      hidden_place: {place: shop, name: Purl and Plain, draw: "counter, shelves, armchair", text: "Wool is sold by the ounce. **Brown paper** and string are free."}
      neighbour: {person: a retired laundry presser, at: bedroom, text: sewing toffees into a lining, wants: "to be forgiven for keeping the coat", offers: "the ${coat}"}
      sorter: {person: a postal sorter in mittens, at: post, text: stamping GONE AWAY, wants: a forwarding address for nine hundred letters, offers: a cap and a parcel trolley, secret: "Has a spouse out there, and has not dared to open the cards."}
      minister: {person: a minister with a splendid tan, at: chapel, text: selling plots with a sea view, wants: every postcard burned, offers: a free funeral for each one handed in, secret: "Knows that it is cold. Will take the coat by force, with a candlestick."}
      stranger: {person: a wool seller with red knuckles, at: hidden_place, text: knitting at terrible speed, wants: a strong pair of arms, offers: free carriage to anybody you have lost}
      coat: {thing: warm coat, at: neighbour, text: "Tweed. Anybody dead who wears it remembers their name, and can be reasoned with."}
    clues:
      - {at: bedroom, adds: what, text: "The picture on the card is a red plain with a tiny queue. “Everyone is here. No chairs.”", lead: "Write and ask what it says on the parcels’ wrapping paper."}
      - {at: post, adds: how, text: "A returned parcel is marked “Chute blocked at far end. By a person.”", lead: "Borrow the cap, and return it to the sender."}
      - {at: chapel, adds: who, text: "A confiscated mourning card leaks sand. It says “No flowers. Socks to ${stranger}.”", lead: "Sit in the back pew until a widow leaves with a parcel, and follow."}
    ways_in:
      - {text: "Name somebody you have lost, and their size", cost: "You must send them your keepsake. They write back, with opinions."}
      - {text: "Be wheeled in, wrapped in brown paper", cost: "Roll; Bad Thing: posted up to the waist, and something has your ankles."}
    behind: Parcels are heaped round a chute blowing red grit. Its **plunger** clears it, one way or the other. The jam is a dead man climbing back, and he grabs.
    showdown: ${stranger} confesses to telling the dead there was room to come home; they looked so cold. Ram the chute clear, and the coat gets through but nobody returns. Pull, and out comes the sister, with the whole queue, back to the Bronze Age. Or one Prophet goes through for good, to get things organised.
    steps:
      5: "The card in ${bedroom} changes. “Never mind the coat. Can’t feel much now. Was it Beryl, my name?”"
      4: The mural in ${chapel} turns red and starts to blow. ${minister} is frantically painting the sea back.
      3: ${neighbour} lies down with a stamp on the forehead, meaning to explain in person, and is getting very cold.
      2: The queue has found a crack. It runs out of ${hidden_place}, politely taking the clothes off the living.
      1: Sand covers the floor of ${post}, and the walls are gone. Everybody is here. It does not seem to be moving.

empire/meeting/death-media:
  - title: The Obituary Desk Regrets
    settings: [office, street, flats]
    text: Tomorrow’s paper will carry ${neighbour}’s obituary, and it is dull. They want it pulled, or at least improved, before ${editor} starts the press at midnight.
    opening: The telephone rings. Somebody from the paper is checking how ${prophet} spells it, and whether “devoted” would be going too far. It is only for the file, they say. What would you like to be remembered for?
    secret: The paper never errs, so whoever it prints, dies. ${stranger} has hidden obituaries for years at ${hidden_place}. ${editor} has found the carbons, and ordered the lot set in type.
    needs:
      bedsit: {place: home, draw: "bed, table, clock", text: "Nothing hangs on the walls. A **suitcase** holds unused kit for any hobby."}
      paper: {place: works, name: The Daily Intelligencer, draw: "machine, desk, telephone", text: "The **press** is warming up. Any handbill run off on it is believed.", hazard: "The memo spike stands just past the rollers. Reach (roll; Bad Thing: a flattened hand, hurt), or give the editor a shameful story about yourself."}
      rest: {place: clinic, name: Evenfall Nursing Home, draw: "armchair, television, table", text: "The residents are very old indeed. A **birthday cake** stands ready with a fire bucket.", hazard: "The residents like a listener. Edge past (roll; Bad Thing: tripped with a stick, hurt), or hear one life story, for a scene."}
      hidden_place: {place: shop, name: Cards for All Occasions, draw: "counter, shelves, cabinet", text: "Wedding stationery is printed to order. The **Get Well rack** is on castors."}
      neighbour: {person: a stock checker of regular habits, at: bedsit, text: reading a proof four lines long, wants: one deed worth a fifth line, offers: to try any hobby}
      editor: {person: a keen new editor, at: paper, text: sharpening a spike, wants: a bumper supplement, offers: "the ${pass}, for a scoop", secret: "Knows what printing does, and has a blank obituary ready for troublemakers."}
      resident: {person: a resident aged 131, at: rest, text: cheating at patience, wants: "to be let go, without hurting anyone’s feelings", offers: to take somebody’s place on the page, secret: "Is the parent of ${stranger}, and was the first held back."}
      stranger: {person: a jobbing compositor of great age, at: hidden_place, text: dropping type on purpose, wants: not to choose, offers: a lesson in setting a name}
      pass: {thing: press card, at: editor, text: "Its bearer must be told the truth once by each person."}
      page: {thing: page of type, at: hidden_place, text: "In the back room. Whoever is in it dies when it is printed. The paper cannot go out without it."}
    clues:
      - {at: bedsit, adds: who, text: "The proof is marked “HOLD, for God’s sake. ${stranger}.” Another hand has put “Stet.”", lead: "Send in a correction, and follow the envelope."}
      - {at: paper, adds: how, text: "A memo boasts that the deaths column has never needed a retraction, even when it ran early. “Found 200 unrun. Do a supplement.”", lead: "Volunteer to fetch the ${page} from the compositor."}
      - {at: rest, adds: why, text: "Nobody here has died for forty years. Each has a card that says “Held over for lack of space. Many happy returns.”", lead: "Lose at cards to ${resident}, who tells you where to take a slice of cake."}
    ways_in:
      - {text: "Bring a death notice to be set", cost: "It needs a real name, and it goes in the ${page}."}
      - {text: "Swing the Get Well rack aside", cost: "Roll; Bad Thing: it topples, and ${editor} comes to hurry things up."}
    behind: Two hundred obituaries fill a frame, ${neighbour}’s on top. With the **type tray**, any name can be put in or taken out, so long as one is left.
    showdown: ${stranger} began by holding back a parent, and never found a place to stop. The page cannot run blank. Take ${neighbour} out, and two hundred go tonight. Print ${neighbour} alone, and the rest get another year. Or print only ${resident}, and ${stranger} must set it.
    steps:
      5: Lilies arrive at ${bedsit}, then a ham. The mirror has covered itself, and ${neighbour} is cool to the touch.
      4: Captions appear under everyone in ${rest}, with two dates. The Prophets have them too.
      3: Proofs get out of ${paper}. ${neighbour} can speak only in the past tense, and fades with each copy read.
      2: ${editor} marches on ${hidden_place} with the spike and a list of the Prophets’ names, correctly spelt.
      1: ${paper} prints everybody. It is a dull piece, and says that we kept ourselves to ourselves.

empire/meeting/death-migration:
  - title: Six Feet of the Old Country
    settings: [hovel, flats, street]
    text: ${elder}, ${neighbour}’s grandparent, will not stay buried, and keeps turning up with a suitcase. Get them settled before ${undertaker} resorts to the furnace at midnight.
    opening: Somebody old and muddy stops ${prophet} in ${outside}, and asks the way in a language that ${prophet} has never learned. ${prophet} answers in it, and starts to cry. Where did you tell them to go?
    secret: Dead emigrants rest only in home soil, and home is gone. ${stranger} has the last sack of it at ${hidden_place}, and one grave’s worth to share among sixty.
    needs:
      kitchen: {place: home, draw: "table, stove, shelves", text: "Funeral sandwiches are out for the third time. Any emigrant will stop for a scene over the **atlas**."}
      travel: {place: office, name: Homeward Bookings, draw: "counter, desk, clock", text: "Old people fill the benches. A **microphone** announces departures, and is believed.", hazard: "A huge old wrestler guards the head of the queue. Push in (roll; Bad Thing: thrown, hurt), or take a number and wait a scene."}
      chapel: {place: works, name: Marchetti and Daughters, draw: "coffin, boiler, desk", text: "The coffins have all been opened from inside. A **furnace** is working up to its heat.", hazard: "The rollers start by themselves. Cross them (roll; Bad Thing: singed, hurt), or jam them with your keepsake."}
      hidden_place: {place: shop, name: Daily Bread Bakery, draw: "counter, stove, sacks", text: "Loaves cool on racks. Flour arrives by a wide **chute**."}
      neighbour: {person: a driving instructor who never learned the language, at: kitchen, text: sponging mud from a pillow, wants: to be allowed to start grieving, offers: "the ${phrases}"}
      elder: {person: a late beekeeper in a burial suit, at: travel, text: "waiting on a suitcase, holding a spoon", wants: a single to a place that is under the sea, offers: "the ${spoon}, for a verse of any song from home", secret: "Has been told to come back at midnight, when there may be a share."}
      undertaker: {person: an undertaker who gives a guarantee, at: chapel, text: coiling a rope, wants: sixty customers to stay put, offers: an hour’s delay for each one caught, secret: "Has burnt one already. The ashes keep moving towards the door."}
      stranger: {person: a baker of ninety, at: hidden_place, text: dividing by sixty on a paper bag, wants: somewhere to lie down soon, offers: one pinch to anyone who asks in the old language}
      phrases: {thing: phrase book, at: neighbour, text: "With it, anybody can talk to the dead, chiefly about luggage."}
      spoon: {thing: tin spoon, at: elder, text: "It holds a place in the queue, and its bearer is taken for dead."}
    clues:
      - {at: kitchen, adds: how, text: "Three grains of red earth lie on the pillow, in a twist of flour bag. ${elder} slept an hour on them.", lead: "Float a grain in a cup of tea. It points, like a compass."}
      - {at: travel, adds: who, text: "Every ticket stub has “care of ${stranger}” written over the birthplace.", lead: "Announce that the service is now boarding, and follow the spoons."}
      - {at: chapel, adds: why, text: "The register shows sixty risen, all from one drowned valley. One native is still alive.", lead: "Offer ${undertaker} a night’s digging for the address of that future customer."}
    ways_in:
      - {text: "Ask for a pinch, from the ${phrases}", cost: "You get it, and it comes out of ${elder}’s share."}
      - {text: "Slide down the flour chute", cost: "Roll; Bad Thing: you land white as a corpse, and ${undertaker} counts you as one."}
    behind: Dead emigrants sit on their suitcases round a flour **sack** of red earth. One pinch gives an hour’s rest, to the living too. They are edging forward.
    showdown: "${stranger} was saving the sack for themselves, and is ashamed. Give it all to ${elder}, and fifty-nine walk on for ever. Scatter it along ${outside}, and this becomes the old country: they all lie down, and the living wake up foreigners."
    steps:
      5: ${elder} has packed a second suitcase, and is holding out ${neighbour}’s coat.
      4: Every label in ${kitchen} is in the old language. Sea water is running out of the atlas.
      3: ${undertaker} has roped ${elder}, who has ${neighbour} by the hand and cannot unbend the fingers. All three are heading for ${chapel}.
      2: The queue quits ${travel} and batters the door of ${hidden_place}, spoons out, wrestler first.
      1: Everyone’s dead came from somewhere. They file through ${travel} in their billions, and take the ground home with them.

empire/meeting/death-money:
  - title: You Can Take It with You
    settings: [street, flats, motel]
    text: ${godparent}, a late godparent, is still writing cheques on the joint account. ${neighbour} needs it stopped before the rent goes out at midnight.
    opening: ${prophet} is stopped in ${outside} by someone whose funeral you went to. You sent a wreath. They look at their shoes, and ask whether you could possibly spare two pennies until Friday. What have you got on you?
    secret: The afterlife has started charging, and evicts those who fall behind. ${stranger} collects at ${hidden_place}, where the evicted dead sleep in the stockroom and buy heaven by the hour.
    needs:
      kitchen: {place: home, draw: "table, stove, cabinet", text: "One egg has been cut in four. An **urn** on the dresser is empty, and holds bills."}
      bank: {place: office, name: Steadfast Savings, draw: "counter, safe, desk", text: "Lilies stand at every till. A **cheque sorter** clatters.", hazard: "A blade of flame bars the counter flap. Duck under (roll; Bad Thing: singed, hurt), or pay a search fee of your keepsake."}
      cafe: {place: bar, name: Bottomless Cup, draw: "counter, table, stove", text: "Grey customers in their best suits make one tea last. A **fresh pot** buys anyone’s story.", hazard: "Every head turns at a jingle. Cross with money on you (roll; Bad Thing: cold hands pick you clean), or stand a round."}
      hidden_place: {place: shop, name: Sleep Tight Bedding, draw: "bed, counter, shelves", text: "There is always a sale. A **change machine** turns any note into pennies."}
      neighbour: {person: a stock clerk with forty pence, at: kitchen, text: steaming a stamp off an envelope, wants: to keep a roof and not be cruel, offers: "the ${book}", secret: "Chose the cheapest funeral, and thinks that this is why."}
      godparent: {person: "a late godparent in a good hat", at: cafe, text: pretending to be waiting for a friend, wants: one more hour of where they have been, offers: to bring the dead out on strike, secret: "Was evicted in March, and is too proud to tell the family."}
      bailiff: {person: a bank guard with a hump under the raincoat, at: bank, text: turning out a customer’s pockets, wants: "all arrears, by force if possible", offers: a day’s grace for a debtor’s name, secret: "Is an angel, on piecework. The flaming sword is the firm’s."}
      stranger: {person: a bed salesperson with a black armband, at: hidden_place, text: rolling pennies into tubes, wants: to make this week’s target, offers: ten minutes’ visit with anyone dead}
      book: {thing: joint chequebook, at: neighbour, text: "Its last cheque is good in either world. It will call off ${bailiff}, or pay the rent."}
    clues:
      - {at: kitchen, adds: why, text: "In the urn is a final demand for “Rest, eternal, one quarter”.", lead: "Return the slip marked PAYING IN CASH, and directions come back at once."}
      - {at: bank, adds: who, text: "Ninety dead people’s cheques in the sorter are made out to ${stranger}.", lead: "Bounce one, and follow the payee who comes to complain."}
      - {at: cafe, adds: how, text: "A napkin has a rota: “Top shelf, 2 to 3. Bring own penny. No singing afterwards.”", lead: "Lend ${godparent} a coin, and offer an arm."}
    ways_in:
      - {text: Ask to book ahead, cost: "The first instalment is due now, and ${bailiff} learns your name."}
      - {text: Shuffle in with the dead at closing time, cost: "Roll; Bad Thing: you are shelved, shown one minute of it, and useless for a scene."}
    behind: The evicted dead sleep on shelves. Each penny in the **meter** buys one of them an hour’s heaven, and it shows on the face.
    showdown: ${stranger} collects on commission, to keep a small son in the good part. Stop the cheques, and ${godparent} moves in with ${neighbour} for eternity. Lead a rent strike, and heaven is free by morning, but the collector’s child is the first put out, and somebody must take the child in.
    steps:
      5: ${neighbour} is billed in advance for eternity. The brochure shows a shared bunk.
      4: Heaven clears a whole floor. Nine generations arrive at ${kitchen} with bedding.
      3: ${bailiff} unfolds both wings and comes to repossess ${neighbour}’s remaining years.
      2: The dead of ${cafe} march on ${hidden_place} with ${godparent} in front. Swords are lighting up along the way.
      1: Being alive is reclassified as a furnished let. The meter in ${kitchen} clicks, and nobody has a coin.

empire/meeting/death-planet:
  - title: The Year Nothing Rotted
    settings: [street, hovel, flats]
    text: No leaf has fallen and no compost has turned all year. ${neighbour} wants one rotten apple by midnight, to prove it can be done before the last seeds are thrown out.
    opening: ${prophet} finds last spring’s sandwich in a coat pocket. It is perfect. So is the fly that died on it, which has a tiny label tied to one leg, saying NOT ACCEPTED. Where do you put it?
    secret: The soil has refused all dead things since its last patch was paved, so nothing new can grow. ${stranger}, who paved it, is pleading through a hole at ${hidden_place}.
    needs:
      potting: {place: home, draw: "barrel, plant, table", text: "Seed trays lie bare. The **compost bin** holds a year of peelings, all crisp, and hands back whatever is put in."}
      undertaker: {place: works, name: Amadi & Daughters, draw: "coffin, desk, plant", text: "Clients are shelved four deep, looking well. A wheeled **coffin** goes anywhere unquestioned.", hazard: "The top shelf is bowing. Squeeze by (roll; Bad Thing: a client lands on you, hurt), or help reshelve for a scene."}
      grocer: {place: shop, name: Everfresh, draw: "counter, crate, fridge", text: "The same fruit has been on show since January. A bucket of hot **tar** stands ready for cracks.", hazard: "The floor is tacky and smoking. Cross (roll; Bad Thing: tarred, and roots go for you), or buy a crate to walk on with your keepsake."}
      hidden_place: {place: office, name: Level Best Estimates, draw: "desk, barrel, cabinet", text: "Spirit levels hang in rows. A spare **donkey jacket** hangs by the inner door."}
      neighbour: {person: a stubborn old seed saver, at: potting, text: "shouting at an apple", wants: "to see one thing go soft", offers: "the ${apple}"}
      mortician: {person: a gentle and exhausted undertaker, at: undertaker, text: "apologising to the clients by name", wants: "to bury somebody and have them stay", offers: "the coffin, and mourning clothes", secret: "Keeps a dead spouse on the bottom shelf, for breakfasts, and is not ready for this to end."}
      seller: {person: a greengrocer grown rich, at: grocer, text: "sniffing the air for mould", wants: "things kept as they are, by tar brush if need be", offers: "free fruit for life, for word of any hole", secret: "Ordered the last patch paved, to stand the bins on."}
      stranger: {person: a paving contractor with muddy knees, at: hidden_place, text: "turning down work", wants: "to be forgiven, or told how", offers: "to go into the hole"}
      apple: {thing: year-old apple, at: neighbour, text: "It browns on the side nearest open earth, like a compass. Rotted, it is seed for a whole spring."}
    clues:
      - {at: potting, adds: what, text: "A worm has spelt ON STRIKE in the bottom of the bin.", lead: "Carry the ${apple} along ${outside}, and watch it."}
      - {at: undertaker, adds: who, text: "${stranger} has ordered a eulogy for a meadow. It begins “We are sorry”, and is to be read to a floor.", lead: "Ask ${mortician} to let you deliver it."}
      - {at: grocer, adds: why, text: "A framed photograph shows the last square yard of earth, being rolled flat. The fruit is dated the same day.", lead: "Report a smell of mould, and tail ${seller} to the likeliest suspect."}
    ways_in:
      - {text: "Come as mourners for the meadow", cost: "Each must say sorry for something real, or give the soil a keepsake."}
      - {text: "Wheel in the coffin, wearing the jacket", cost: "Roll; Bad Thing: the jacket smells of tar, and a root takes your ankle. You are hurt."}
    behind: A worn eulogy lies by a hole in the floor. The **pickaxe** widens it, and any dead thing near rots at once, shoe leather included.
    showdown: "${stranger} has heard the soil’s terms: all of ${outside} dug up, or the paver. Dig, and a year’s rot arrives in one night, ruining ${seller} and leaving ${mortician} alone at breakfast. Let ${stranger} climb into the hole, and spring comes quietly. Either way the apple rots."
    steps:
      5: Every pet ${neighbour} ever buried comes up through the floor of ${potting}, in order, good as new.
      4: The ground shrugs. A crack runs from ${grocer} to ${hidden_place}, breathing out the smell of woods.
      3: ${seller} sets out with the tar to seal every opening, starting with ${neighbour}’s mouth.
      2: Food stops going down. ${mortician} has eaten the same biscuit three times, and is fainting.
      1: The soil returns everything it was ever given. The ferns and the great lizards come up through ${undertaker}.
    tags: [animal]

empire/meeting/death-psychic:
  - title: The Last Thought of Mr Pike
    settings: [flats, motel, hovel]
    text: "Everyone has the same half sentence stuck in their head: “Tell them I never”. ${neighbour} has not slept for three days, and wants the other half before tonight’s shift."
    opening: ${prophet} is writing a shopping list. It says eggs, bleach, tell them I never. So does yesterday’s. Your mouth is slightly open, and something behind your tongue is waiting for its turn. Do you let it go on?
    secret: Mr Pike, a telepath, died in mid-thought, and the thought is hunting for a head to finish in. ${stranger} hides the body at ${hidden_place}, dreading that it ends in blame.
    needs:
      home: {place: home, draw: "bed, table, clock", text: "Possible endings cover the wallpaper. A **pencil** draws by itself if held loosely."}
      pikes: {place: home, draw: "armchair, table, television", text: "Three days’ milk stands inside the door. Mr Pike’s **armchair** faces a draughts board, in mid-game.", hazard: "The air over the chair makes teeth ache. Sit to read the score (roll; Bad Thing: you feel the heart stop, hurt), or spend a scene opening windows."}
      bar: {place: bar, name: The Last Word, draw: "counter, table, barrel", text: "A **slate** holds a sweepstake on the ending.", hazard: "Nobody here has slept, and a stool has just been thrown. Ask about (roll; Bad Thing: a brawl, hurt), or stake your keepsake on a guess."}
      hidden_place: {place: shop, name: Choc Ice Wholesale, draw: "fridge, counter, crate", text: "Lollies are sold by the gross. A **trolley** takes stock to the back."}
      neighbour: {person: a crane driver with red eyes, at: home, text: trying words from the dictionary in order, wants: eight hours and a full stop, offers: "the ${pillow}"}
      help: {person: a loyal home help, at: pikes, text: dusting for an employer who must have popped out, wants: to be told gently, offers: to say what Mr Pike’s hat does, secret: "Never once had to be asked for anything aloud, and knows what Mr Pike was."}
      landlord: {person: a big publican with a guilty look, at: bar, text: winding tape round a cosh, wants: the sentence stopped before it ends, offers: free drink for news of Mr Pike, secret: "Waters the beer, assumes that it is about that, and would burn the body."}
      stranger: {person: an ice-cream wholesaler in two overcoats, at: hidden_place, text: singing loudly so as not to think, wants: never to hear the rest, offers: the whole stock for going away}
      pillow: {thing: hop pillow, at: neighbour, text: "Tied round a head, it keeps the thought out for a scene."}
    clues:
      - {at: home, adds: what, text: "The pencil draws a frosty ceiling, seen from below, and two feet in Mr Pike’s slippers.", lead: "Ask it to look left, until it draws a labelled carton."}
      - {at: pikes, adds: who, text: "The draughts score runs for thirty years, Pike against ${stranger}. Thursday says “Late.”", lead: "Trolley tracks, sticky with vanilla, lead from the chair."}
      - {at: bar, adds: why, text: "One unsigned guess on the slate reads “forgave you for not coming when I called”. It has been wept on.", lead: "Declare it the winner, and take the prize round."}
    ways_in:
      - {text: "Say that Mr Pike sent you, and finish the sentence kindly", cost: "${stranger} believes you, and will know later if you lied."}
      - {text: "Ride through on the trolley, under the choc ices", cost: "Roll; Bad Thing: locked in a freezer, hurt."}
    behind: Mr Pike lies on a table, mouth ajar. Whoever wears Pike’s **hat** thinks the next word, and is hurt. The thought itself goes round the room, throwing furniture.
    showdown: ${stranger} was out when Pike called for help, and cannot bear the rest. Let it into a Prophet, who says how it ends and keeps Pike’s gift, with no way to turn it off. Or bury it with the body, and everybody sleeps, but nobody here ever finishes a sentence.
    steps:
      5: ${neighbour} can say nothing except the half sentence, in Mr Pike’s voice, but can still point and write.
      4: Everyone in ${bar} goes cold, lies down and folds their hands. They can be woken by being contradicted.
      3: The thought picks ${neighbour} to finish in, and starts moving their own thoughts out. ${landlord} is coming to stop it with the cosh.
      2: Frost spreads from ${hidden_place}. ${help} walks towards it with a clean shirt, and fainter breath at every step.
      1: The sentence ends, in ${pikes} and everywhere. It turns out that everything was part of it.

empire/meeting/death-reality:
  - title: Those Who Were Not Hurt
    settings: [flats, hovel, office]
    text: Since the gas blast, ${neighbour} finds notes from the one who died, on receipts and in jam. They want to send an answer tonight, before the notes fade altogether.
    opening: ${prophet} peels an orange and finds a note inside. It says “You had a green mug. I am nearly sure it was green.” The mug on the table was blue a moment ago. Do you correct them?
    secret: "It is the other way round: everyone here died, and is a fading afterthought. ${stranger}, who lived, is wired in at ${hidden_place}, remembering them, and can bring back six tonight."
    needs:
      pantry: {place: home, draw: "table, shelves, stove", text: "Every jar has been opened and searched. Words written in the **jam** sink, and are gone.", hazard: "The stove smells of gas. Search near it (roll; Bad Thing: you relive the blast, hurt), or air the room for a scene."}
      dairy: {place: shop, name: Sunrise Dairy, draw: "fridge, counter, telephone", text: "Every carton has the same date. The **telephone** still works."}
      gas: {place: office, name: Gas Board Enquiries, draw: "desk, cabinet, boiler", text: "Nobody is accepting liability. The **accident file** is tied up with string.", hazard: "The floor round it is charred. Cross (roll; Bad Thing: your foot crumbles, hurt), or weigh down a plank with your keepsake."}
      hidden_place: {place: clinic, name: St Brigid’s First Aid Post, draw: "cot, screen, cabinet", text: "Plasters are free. A **stethoscope** hangs on the screen."}
      neighbour: {person: a crossword setter in a black armband, at: pantry, text: sieving flour for messages, wants: "to say sorry for sending a friend out for milk, and cannot think of the name", offers: "the ${photo}"}
      milk: {person: a dairy keeper with a vague face, at: dairy, text: trying to recall their own first name, wants: to be described, offers: the use of the telephone, secret: "Served the last customer, and saw them get clear."}
      fitter: {person: a gas fitter with no eyebrows, at: gas, text: weighing a wrench, wants: to know where the notes come from, offers: "the file, in exchange", secret: "Caused the blast, has guessed the rest, and will fight for a way out."}
      stranger: {person: a bandaged patient with a pint of milk, at: hidden_place, text: reciting names behind the screen, wants: to leave nobody out, offers: six places among the living}
      photo: {thing: party photograph, at: neighbour, text: "It has everybody in it. Shown to ${stranger}, it restores one faded person or room."}
    clues:
      - {at: pantry, adds: how, text: "A note behind the stove says “They have me on wires so I can reach you. There are six spare sets.”", lead: "Write “Where?” in the jam, and open another jar."}
      - {at: dairy, adds: who, text: "The last sale in the book is one pint, to ${stranger}, a minute before the blast.", lead: "A line of drips, still fresh, leads out of the door."}
      - {at: gas, adds: what, text: "The file lists everybody, Prophets included, under “The Lost”. One line has been left blank.", lead: "Ring the number given for relatives, and listen for where it rings."}
    ways_in:
      - {text: "Ask to have your heart listened to", cost: "There is nothing to hear, and now you know. Lower a die for a scene."}
      - {text: "Follow the wires under the cot and through the wall", cost: "Roll; Bad Thing: you pull one out, and ${milk} is forgotten."}
    behind: Wires run from the patient to six **headsets**, in the only room with sharp edges. Whoever wears one smells smoke and has a pulse.
    showdown: ${stranger} only went out for milk, and dares not sleep for fear of forgetting anyone. ${neighbour}’s answer is heard, and wept over. Choose six, and they wake in the rubble while the rest go out. Choose nobody, and everyone has one more ordinary week, until ${stranger} nods off.
    steps:
      5: Wreaths arrive at ${dairy}, one for each customer. The cards are from people who miss them.
      4: "${neighbour} finds a note under their own tongue: “Sorry. I can’t remember your face.” It is blurring."
      3: ${stranger} dozes for a second, and the middle of ${pantry} is a crater, with ${neighbour} hanging from the stove.
      2: Only ${hidden_place} still has any colour. ${fitter} is making for it with the wrench, shedding ash.
      1: ${stranger} sleeps at last, and dreams of somewhere else.

empire/meeting/death-robots:
  - title: The Mourner, Model Nine
    settings: [street, motel, flats]
    text: Nobody is coming to the funeral of ${neighbour}’s horrible uncle, and now the coffin has gone. Find it, and six mourners, by midnight. They need not be sincere.
    opening: ${prophet} puts a coin in a vending machine. It gives black coffee, a black straw and a black-edged card, then shudders quietly for some time. “Did you know him well?” it asks. What do you tell it?
    secret: The uncle’s robot valet truly grieves, and has copied its grief to every robot it could find. ${stranger} hosts their wake at ${hidden_place}. They plan to be buried with him.
    needs:
      uncles: {place: home, draw: "armchair, safe, table", text: "Everything has a note saying DON’T. The uncle’s **walking stick** is dented all over; any robot will fetch it."}
      parlour: {place: hall, name: Dignity for Less, draw: "lectern, coffin, plant", text: "Six chairs face a pair of empty trestles. The **book of condolence** is very thin.", hazard: "The curtain runs on a timer. Look behind it (roll; Bad Thing: halfway into the furnace, hurt), or pay for a viewing."}
      repair: {place: works, name: Tin Doctor, draw: "table, machine, shelves", text: "The benches are wet. A **big magnet** on wheels wipes any tape.", hazard: "The spanners all point one way. Wheel out the magnet (roll; Bad Thing: pinned by your buckle for a scene), or leave behind everything metal."}
      hidden_place: {place: works, name: Adeyemi Damp-Proofing, draw: "sacks, barrel, desk", text: "Samples of wall stand about. Spare **overalls** await casual labour."}
      neighbour: {person: a sole heir with holes in both shoes, at: uncles, text: trying to think of one nice thing, wants: "the legacy, which depends on six mourners", offers: "a tenth of it, and the ${reel}"}
      undertaker: {person: a cut-price undertaker, at: parlour, text: slicing onions into handkerchiefs, wants: the coffin back before anyone hears, offers: to be one of the six, secret: "Saw six robots carry it out, and has never seen it done so well."}
      mender: {person: a robot repairer paid by the cure, at: repair, text: charging a stun prod, wants: the valet wiped, offers: the magnet, secret: "Will follow the Prophets, and prod whoever interferes."}
      stranger: {person: a builder in a black tie, at: hidden_place, text: handing round oil on a tray, wants: somebody to ask the valet why, offers: to hold the cement for a scene}
      reel: {thing: spare reel, at: neighbour, text: "The valet’s factory tape. Fitted, it ends the grief, and forty years with it."}
    clues:
      - {at: uncles, adds: why, text: "The one note without DON’T is in the valet’s cupboard. It says “You’ll do”, and is worn thin with handling.", lead: "Wait. A robot is sent for the note, and walks back at a funeral pace."}
      - {at: parlour, adds: what, text: "The book hides a refused order: “One grave, two hundred sockets.”", lead: "Ask ${undertaker} who else would dig such a thing."}
      - {at: repair, adds: who, text: "A slip reads “Model Nine. Leaks from eyes. No fault found. Collected by ${stranger}.”", lead: "The leak has left a line of drips along ${outside}."}
    ways_in:
      - {text: "Come to pay your respects", cost: "Say one true, kind thing about the uncle, or about somebody you hate."}
      - {text: "Join the line in overalls, walking stiffly", cost: "Roll; Bad Thing: it carries you into the pit."}
    behind: Two hundred robots file past coffin and valet into a pit. The valet’s **grief**, a loop of tape, plays in whoever pulls it out. A cement mixer waits in a veil.
    showdown: ${stranger} cannot see why anyone misses him, but pours at midnight. Wipe the tape, and the robots return the coffin, and nobody ever loved the uncle. Share it among six people, and ${neighbour} has mourners, who will miss that horrible man for life. Or bury the valet alone, still switched on.
    steps:
      5: The uncle’s chair in ${uncles} is warm, and has a fresh note. It says DON’T THINK I CAN’T SEE YOU.
      4: Every tool in ${repair} lowers itself to half speed. The drill asks ${mender} what it is all for.
      3: Robots decide that next of kin should be buried too. They measure ${neighbour} tenderly, and set off for ${hidden_place}.
      2: Lights and clocks observe a silence. In ${parlour}, so does ${undertaker}’s heart, until somebody speaks ill of the dead.
      1: The machine that turns the sky hears the news. It stops above ${uncles}, and takes off its hat.

empire/meeting/death-sex:
  - title: Till Death, and Then Some
    settings: [motel, street, flats]
    text: ${neighbour} marries ${intended} at ten tonight, and has had a jealous note from Robin, the late spouse. Get a blessing out of the grave first.
    opening: ${prophet} is kissed on the back of the neck, in an empty room. It leaves frost. “Oh, I’m so sorry,” says the air. “I thought you were somebody else. Please don’t mention this.” Do you promise?
    secret: Robin has been courting too, and feels guilty. ${stranger}, living and smitten, dines with the ghost at ${hidden_place}, and forged the note, for a blessing would let Robin move on.
    needs:
      flat: {place: home, draw: "bed, mirror, table", text: "An **urn** has a chair to itself. Speak into it, and somebody takes a message."}
      chapel: {place: hall, name: Second Chance Chapel, draw: "lectern, piano, camera", text: "Plastic lilac frames a **camera**, which takes instant pictures of whoever is really there.", hazard: "The candelabra is wired to the organ, badly. Get past it to the album (roll; Bad Thing: a shock, hurt), or stand as best friend and lose a scene rehearsing."}
      cafe: {place: bar, name: Chez Maurice, draw: "table, stove, fridge", text: "A covered **dinner trolley** has room underneath.", hazard: "The kitchen floor is sheet ice round the returned plates. Cross (roll; Bad Thing: a cracked wrist, hurt), or pawn your keepsake for the set menu."}
      hidden_place: {place: shop, name: Polar Frozen Foods, draw: "fridge, counter, crate", text: "Peas are on offer. A **fur coat**, lent to browsers, keeps off any cold."}
      neighbour: {person: a widowed piano tuner, at: flat, text: apologising to an urn, wants: permission to be happy, offers: "the ${form}"}
      intended: {person: a retired wrestler in a buttonhole, at: chapel, text: bending the chairs straight, wants: a rival who can be hit, offers: to break down one door, secret: "Has a pocketful of salt, which would finish a ghost, and will flatten anyone in the way."}
      waiter: {person: a discreet waiter, at: cafe, text: chipping soup out of a bowl, wants: eleven dinners paid for, offers: a jacket and the trolley, secret: "Knew Robin, and has never seen them so lively."}
      stranger: {person: a grocer with chapped lips, at: hidden_place, text: ironing a tablecloth, wants: a twelfth dinner, offers: a forged blessing that would pass}
      form: {thing: form of blessing, at: neighbour, text: "Signed by Robin, it frees the living and sends the dead on."}
      robin: {thing: ghost of Robin, at: hidden_place, text: "In the back room, dressed for dinner. Speaks through anyone who shares its chair, and throws cutlery when embarrassed."}
    clues:
      - {at: flat, adds: how, text: "The note is in freezer pencil, and spells “eternal” correctly, which Robin never could.", lead: "Ask the urn. Robin is out to dinner, and left the address."}
      - {at: chapel, adds: who, text: "In the album, ${stranger} tries out the lilac arch, being hugged by a draught.", lead: "Photograph ${outside}. Frosty footprints come out, all going one way."}
      - {at: cafe, adds: what, text: "Two dinners go out nightly, and one comes back frozen. Its napkin says “Lovely evening. I feel awful.”", lead: "Settle the bill, and ${waiter} hands over the address on it."}
    ways_in:
      - {text: "Serve the dinner, in the waiter’s jacket", cost: "You must last three courses, and will be asked whether they make a nice couple."}
      - {text: "Ride under the trolley", cost: "Roll; Bad Thing: Robin’s knees go through you, frostbitten, hurt."}
    behind: A cold store has a table laid for two, one chair frosted. While the **candle** burns, Robin is solid and can hold a pen or a hand. One scene is left in it.
    showdown: ${stranger} admits the forgery. They have had only eleven dinners. Get the ${form} signed, and ${neighbour} marries while ${stranger} eats alone. Withhold it, and both couples go on courting, with a ghost at every breakfast. Or make it a double wedding, which ${stranger} will not survive.
    steps:
      5: ${neighbour}’s old wedding ring is back on, ice cold, and will not come off.
      4: Everyone’s late sweethearts have taken tables in ${cafe}, dressed up and hopeful. One is asking for a Prophet.
      3: Robin slips home to ${flat} between courses, guilty and dreadfully attentive. ${neighbour} is turning blue in the embrace.
      2: ${intended} has followed the frost to ${hidden_place}, and is salting the doorway and rolling up both sleeves.
      1: ${chapel} asks whether anyone objects. All the dead there have ever been stand up.

empire/meeting/death-status:
  - title: The Better Sort of Dead
    settings: [street, flats]
    text: The urn of ${neighbour}’s mother has been moved overnight to the niche by the bins. Get her back on the top shelf before places become perpetual at midnight.
    opening: A card edged in black comes under ${prophet}’s door, smelling of cellars. “The Committee has considered your eventual death, and regrets that it would not suit.” Do you appeal?
    secret: The dead are terrible snobs and have blackballed her. ${stranger}, secretary to their committee at ${hidden_place}, has been promised a niche with a view.
    needs:
      rest: {place: hall, name: Belvedere Hall of Rest, draw: "shelves, coffin, plant", text: "Niches rise from the bins to a skylight. A wheeled **ladder** reaches the best families.", hazard: "A marble angel turns to watch tradespeople. Climb (roll; Bad Thing: shown out through the wall, hurt), or leave your keepsake as a tribute."}
      parlour: {place: home, draw: "table, armchair, cabinet", text: "The good china is out. A small **table** raps once for yes, and twice for “don’t mind me”."}
      mason: {place: works, name: Lasting Impressions, draw: "table, crate, machine", text: "Blank plaques lean in rows. A **chisel** will give anybody a title.", hazard: "The slabs are propped on one broom. Look behind them (roll; Bad Thing: pinned, hurt), or spend a scene restacking."}
      hidden_place: {place: office, name: Ratepayers’ Reading Room, draw: "desk, armchair, shelves", text: "Magazines lie in rows. A **dumb waiter** takes sherry to the back."}
      neighbour: {person: a dinner supervisor who paid by instalments, at: parlour, text: going through eleven years of receipts, wants: Mother to be above somebody for once, offers: a black suit that fools the angel}
      attendant: {person: an attendant with a mop, at: rest, text: cleaning footprints that lead out, wants: a night without being rung for, offers: "the loan of the ${urn}", secret: "Lets the top shelf out at dusk, for the rings off their fingers."}
      carver: {person: a monumental mason who cannot spell, at: mason, text: turning an F into an E, wants: the founder’s bill paid, offers: "the ${certificate}, to whoever will collect", secret: "Carved “Fell in Battle” for the founder, knowing better."}
      stranger: {person: an honorary secretary with frayed cuffs, at: hidden_place, text: decanting sherry for people with no throats, wants: a view at last, offers: to put one motion on the agenda}
      urn: {thing: plain urn, at: rest, text: "Mother is in it. Carried about, she says who is dead, and what they were like at school."}
      certificate: {thing: death certificate, at: carver, text: "It shows that the founder died of a pickled egg. Any snob who reads it is speechless for a scene."}
    clues:
      - {at: rest, adds: what, text: "A black ball and a finger bone lie in Mother’s old niche. The top shelf is out.", lead: "Follow the footprints ahead of the mop. The posh ones never wipe their feet."}
      - {at: parlour, adds: why, text: "The table raps out that Mother said “serviette”, and there was a vote.", lead: "Coax her past “don’t make a fuss”, and she spells out where she was interviewed."}
      - {at: mason, adds: who, text: "A top-shelf plaque is ready for ${stranger}, who is alive. It was paid for in gold teeth.", lead: "Offer to take it round for approval."}
    ways_in:
      - {text: "Present a plaque with your name and a title on it", cost: "You are elected, and expected to be dead by the next meeting."}
      - {text: "Go through in the dumb waiter", cost: "Roll; Bad Thing: you arrive wearing the sherry, and the angel is rung for."}
    behind: The committee moulders round a plan of the niches, the founder in the chair. Move a **pin** and its owner moves too. There are pins for the living.
    showdown: ${stranger} has always rented at the back, and begs you to keep quiet. Read out the ${certificate}, and the top shelf opens to all but ${stranger}. Oblige, and Mother goes up only if a Prophet takes the niche by the bins, for ever.
    steps:
      5: The ${urn} is moved again, to the mop bucket in ${rest}. Mother sends word not to make a fuss.
      4: Every plaque in ${mason} bears a living name and a class. The Prophets are Steerage, and ${carver} will not shake hands.
      3: The committee turns to the living. ${neighbour} is refused death altogether, and then the floor, and is sinking through ${parlour}.
      2: The marble angel leaves ${rest} and herds everybody towards ${hidden_place}, to be interviewed.
      1: The trumpet sounds in ${rest}, and the graves give up their dead. It is by invitation.

empire/meeting/death-time:
  - title: The Longest Afternoon
    settings: [flats, street, motel]
    text: It has been ten to five in ${neighbour}’s kitchen since Sunday, and the roast will not cook. Get it going before ${guest} comes to dinner tonight.
    opening: ${prophet} knocks a cup off the draining board, by the wall you share with next door. It tips, spills a little, and stays there. That was on Sunday, and you have been dusting round it. Do you finally put a hand underneath?
    secret: ${stranger}’s father will die at five. They have stopped the clock in a back room at ${hidden_place}, and the stillness is spreading. The old man is ready to go.
    needs:
      kitchen: {place: home, draw: "stove, table, clock", text: "Sunday sunlight lies on the lino. A **gravy boat** hangs in mid-pour, a handy step up to the clock.", hazard: "A fly is parked in the air. Hurry through (roll; Bad Thing: one limb sets for a scene), or wade slowly and lose as long."}
      surgery: {place: clinic, name: District Nursing Post, draw: "desk, cabinet, cot", text: "The kettle is always on. A **visiting bag** gets its bearer into any sickroom."}
      club: {place: bar, name: Last Orders, draw: "counter, table, barrel", text: "A domino game waits with one chair empty. The landlord’s **bell** calls time on any quarrel.", hazard: "A walking stick lies across the empty chair. Touch the dominoes (roll; Bad Thing: ${crony} cracks your wrist, hurt), or sit a scene and lose."}
      hidden_place: {place: shop, name: Okafor’s Keys and Heels, draw: "counter, machine, shelves", text: "Shoes wait in paper bags. Blank **keys** hang in rows, for any lock."}
      neighbour: {person: a lodger who never entertains, at: kitchen, text: basting a raw joint, wants: one dinner to go well, offers: "the ${timer}"}
      guest: {person: a district nurse with sore feet, at: surgery, text: doing up a coat for the fourth time, wants: to finish Sunday’s round and go to dinner, offers: plain advice on what to say to the dying, secret: "Said “ten minutes at most” to somebody, and should have said it more gently."}
      crony: {person: a domino player of ninety, at: club, text: guarding an opponent’s hand, wants: "the stillness left alone, and will use the stick", offers: sixty years of stories about the absent player, secret: "Is due to die on Monday, and has been told so."}
      stranger: {person: a key cutter in Sunday clothes, at: hidden_place, text: crossing out the first line of something, wants: a little longer, offers: anything in the shop to be left alone}
      timer: {thing: egg timer, at: neighbour, text: "It holds three minutes from before Sunday. Turned over, it frees one person or thing that has set."}
    clues:
      - {at: kitchen, adds: how, text: "The clock’s hands are trembling, with a tiny scrape like a spoon in a cup.", lead: "Carry the clock about. Both hands point one way."}
      - {at: surgery, adds: who, text: "A note to ${stranger}, its ink still wet, says “Come now.”", lead: "Go with ${guest} to the last call on the round."}
      - {at: club, adds: why, text: "The score book ends, in a shaky hand, “Tired. Tell the child it doesn’t have to be a speech.”", lead: "Beat ${crony} at dominoes, with the address as the stake."}
    ways_in:
      - {text: Come with the visiting bag, cost: "${stranger} asks whether there is any hope, and you must answer."}
      - {text: Cut a key for the back door, cost: "Roll; Bad Thing: you move too fast, and the stillness sets round you."}
    behind: An old man lies in bed, quite awake, under a tear that hangs in the air. A **teaspoon** is jammed in the clock. Ease it, and one of the ten minutes passes.
    showdown: "${stranger} has had since Sunday to think what to say, and has not got it right. Help with the words and pull the spoon: ten minutes, then five o’clock, the roast, and ${crony}’s Monday. Leave it, and by morning nobody here will die, or do anything else."
    steps:
      5: ${neighbour}’s left foot is stuck at ten to five. The rest can only go round it.
      4: Nothing can die. The joint in ${kitchen} has begun, very faintly, to bleat.
      3: ${crony} plants a chair across the door of ${hidden_place}, stick raised, and takes on all comers.
      2: ${guest} sets in ${outside}, halfway through a word. The edge of the stillness moves at a walk.
      1: It is ten to five in ${kitchen}, and everywhere. The light is lovely. It is ten to five.

empire/meeting/death-war:
  - title: Called Up Again
    settings: [flats, street, hovel]
    text: Call-up papers have come for ${neighbour}’s brother, who fell in the last war and has vanished from his photograph. Get him found and excused before the midnight troop train.
    opening: ${prophet} is handed a telegram meant for next door. It regrets that someone has been found fit. A cold young voice behind you asks you not to turn round, and whether it is over yet. What do you tell him?
    secret: Short of recruits, the army is drafting its dead. ${stranger}, a sergeant who lost them once already, hides the deserters at ${hidden_place}.
    needs:
      parlour: {place: home, draw: "armchair, cabinet, clock", text: "A photograph shows an empty uniform. His **civilian suit** has been aired every spring, and no soldier can see whoever wears it."}
      board: {place: office, name: Medical Board No. 9, draw: "desk, cot, cabinet", text: "The stethoscope is still in its wrapper. The **muster book** says twelve are due, and does not care which.", hazard: "Anyone who crosses the white line is examined. Cross (roll; Bad Thing: passed fit, and due at midnight), or spend a scene failing convincingly."}
      canteen: {place: bar, name: Forces’ Welcome, draw: "counter, boiler, piano", text: "A memorial plaque has gone blank. Play the **piano**, and every soldier within earshot must finish the song.", hazard: "A kitbag ticks under the plaque. Move it (roll; Bad Thing: an old grenade, hurt), or clear the room for a scene."}
      hidden_place: {place: works, name: Doorsteps & Lettering, draw: "table, crate, sacks", text: "Stone dust covers everything. A **chisel** lies out for customers to try."}
      neighbour: {person: a little sibling who is now sixty, at: parlour, text: "cutting sandwiches for a boy of nineteen", wants: "him left in peace, and one look first", offers: "the ${letter}"}
      provost: {person: a provost with a quota, at: board, text: "oiling twelve pairs of handcuffs", wants: "twelve aboard, and hunts them with a truncheon", offers: "one exemption, for an address", secret: "Is thirteenth on the list, and has been dead since the spring."}
      server: {person: a tireless canteen volunteer, at: canteen, text: "pouring twelve teas that will come back cold", wants: "someone with good legs to take the tray", offers: "an apron, which passes any sentry", secret: "Danced with them all, and has told them that it is still that year."}
      stranger: {person: a mason who stands like a sergeant, at: hidden_place, text: "counting to twelve under their breath", wants: "not to lose them twice", offers: "to take any blow meant for you"}
      letter: {thing: last letter home, at: neighbour, text: "It promises “home for good” and the censor stamped it. Shown to ${provost}, it takes a scene to overrule."}
    clues:
      - {at: parlour, adds: who, text: "On the photograph’s back, in fresh pencil: “Don’t fret. Sgt ${stranger} is looking after us.”", lead: "Leave the sandwiches out, and follow the cold hand that takes them."}
      - {at: board, adds: how, text: "Twelve medicals say “No pulse, fit for duty”. A footnote exempts any name newly cut in stone.", lead: "A request slip for that footnote has an address."}
      - {at: canteen, adds: what, text: "The plaque’s twelve names have gone absent together. Chalk says “Not again. Lads, this way.”", lead: "Take the tray round for ${server}."}
    ways_in:
      - {text: "Give the sentry the news he asks for", cost: "Say it is over, and they all come out. Say it is not, and watch his face; lower a die next roll."}
      - {text: "Be delivered in a crate of stone", cost: "Roll; Bad Thing: ${provost} follows the crate."}
    behind: Twelve dead boys play cards, one on watch, the brother dealing. A name chiselled on the **memorial slab** stays dead and exempt. There is room for one.
    showdown: ${stranger} told them once that it would be all right, and will not say it again. Carve the brother, and the rest go back, the sergeant making twelve. Hide them all, and the army takes the living. Carve ${provost}, who will tear up the muster, and the boys must hide here for ever.
    steps:
      5: ${neighbour} gets a telegram regretting, in advance, the brother’s second death.
      4: The floor of ${canteen} turns to trench mud. Twelve sets of bootprints lead to ${hidden_place}.
      3: The train pulls up in ${outside}, without rails. ${provost} handcuffs ${neighbour} as next of kin.
      2: ${board} extends the draft to those who will die eventually. ${server} is marched to the train, leaving the tray.
      1: Everyone who ever lived falls in outside ${board}. The other side has done the same.
    tags: [government]
