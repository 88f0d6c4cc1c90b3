# What is on today at each Everling landmark, printed after its name and description.
# Plain rows. No slots but dice.

everling/landmark/bazaar:
  - An inspector is touring the stalls, so today they really do sell only keepsakes. Lure her away (roll) and any trader gives you a clue free.
  - A snow globe holding somebody’s password was sold to that tourist by mistake. The stallholder offers two hyres for its return (roll).
  - It is lucky dip day! One hyre buys a stranger’s secret, baked into a fridge magnet. It is worth +2 to one roll to persuade.
  - A stall is selling the party’s own secrets, cheaply. Buy the stock for a hyre, or unmask the moustached supplier (roll; a miss is a bad rating).
  - A stallholder is closing down and sells answers by weight. Two hyres buy any one clue, in a paper bag.
  - A cuckoo clock is announcing its last owner’s crimes on the hour. She is here, and pays two hyres to have it stolen before the big one.
  - A stall is selling maps of the Bazaar with the honest stalls marked. A hyre buys one; it is blank, and gets you +1 to a clue roll.
  - Today’s password is “just looking”, and baffled tourists are being handed state secrets. Collect them back (roll) to earn two hyres.
  - A parrot has memorised a whole stall’s stock and got on to the roof. Talk it down (roll) and it gives you a clue on the way.
  - Two traders have each sold the other’s real name. Both pay a hyre to learn who bought it, and it was the same small boy.
  - A tea towel printed with the maintainers’ rota is hanging out to dry. Read it unseen (roll) for +1 on your next fold.
  - The stalls fold into suitcases whenever a helmet is sighted. One has shut on a customer; pick the lock (roll) and she gives a hyre.
  - A trader buys embarrassing stories, first-hand only. Tell one to earn a hyre, and meet it on a mug before you leave.
  - A stick of rock has a confession running through it, a word to the inch. Its author pays two hyres to have it all eaten (roll).

everling/landmark/coralside:
  - The coral spawns today, in colours picked by public vote. Mauve and tangerine are level, and both camps pay a hyre for canvassers.
  - A real octopus has taken to copying ghosts’ texts on its skin. Embarrassed notables pay a hyre to whoever teaches it a new phrase (roll).
  - A lost net is drifting towards the reef. Saving it takes telekinesis, and wardens want two more hyres. Donors earn a good rating.
  - A hermit crab has moved into the projector that draws the warden. Coax it out (roll) to earn two hyres; until then she walks sideways.
  - A living diver is photographing the reef, and ghosts are jostling to be the smudge. Get in shot (roll) for a good rating.
  - The false colour has failed, and visitors are seeing brown. The warden pays a hyre to anyone who can talk it up (roll).
  - A cleaner wrasse has set up beside the path, and ghosts are queueing with the fish. Hold still (roll) to shed a mark of corruption.
  - A turtle of ninety is due past, and a ghost who once tagged her wants a front place. Give up yours for a good rating.
  - Two crabs are disputing a jam jar, and the betting is heavy. Stake a hyre and roll to win two; the small one fights dirty.
  - A parrotfish is eating the rock on which a duchess’s villa is projected. She pays two hyres to have it served with a notice.
  - A wedding ring has drifted down from a boat. Read the inscription before the sand covers it (roll), and the warden pays a hyre.
  - It is the annual fish count, and the sardines will not keep still. Any confident figure earns a hyre; an honest one, a good rating.
  - A painter has been waiting a week for an eel to come out again. Mind the hole for her, and shout in time (roll) to earn a hyre.
  - A clownfish has taken one visitor’s avatar for an anemone. Stay put while an hour passes for two good ratings, or shake it off.

everling/landmark/auditorium:
  - Death is being stood up again, with a table laid for two. Play the waiter who breaks the news (roll) and earn a good rating before thousands.
  - The charm end and the strange end are competing to deliver the day’s Great Insult. Each pays two hyres for a line, or for the other side’s.
  - This week’s new ghosts are welcomed with a chance to pie Death’s statue. One has frozen on the steps; talk her up there and she gives a good rating.
  - The giant scythe is due to be snapped at evensong, and has slid under the seats. The vergers offer two hyres for it (roll), or one for a mop.
  - A heckler has started cheering for Death, and is winning over row F. Out-argue him (roll) for a good rating, or take his hyre and join in.
  - Death’s complaints box is opened today. Readers earn a hyre, and one letter in a child’s hand asks for a reply by tonight.
  - The wave has gone round the seating for nine days and nobody can get out. Stop it (roll) to earn two hyres; a miss is a bad rating.
  - The front row is being dusted for RXLNC. Sit there looking expected (roll) for a good rating, or be carried out with a bad one.
  - Death’s school reports are being read aloud. Forge a worse one (roll) to earn a hyre; on a miss it is recognised as your own.
  - A retired undertaker is to be forgiven in public, and is not sorry. Get one civil word out of him (roll) for a good rating.
  - The great banner has been hung with a letter missing, and now defies DEAT. Climb up and be the H (roll) to earn two hyres.
  - Rotten tomatoes are a hyre a bag. Hit the hourglass from the top tier (roll) and your whole row rates you well.
  - A tall, thin visitor in a hood only came in to ask the way. Get him out before the crowd turns round (roll) and he gives a hyre.
  - The oldest ghost in the city is due to blow a raspberry, and has dozed off. Wake her kindly for a good rating, or do it yourself.

everling/landmark/tower:
  - "A clue has escaped from floor 12 and is hiding in the gift shop. Catch it (roll) and keep it: it is +2 to any one clue roll."
  - A party has been stuck on floor 31 since spring and refuses all hints. Their families pay two hyres to anyone who can slip them one unnoticed.
  - "The Tower runs backwards today: break in at the top and get yourself locked up. Entry is a hyre, and first in the cell (roll) wins two."
  - A player has escaped from a room that the designers never built. They offer two hyres to anyone who will go back in with her and map it.
  - Every key in the Tower has been put on one ring by a new cleaner. Sort them (roll) to earn a hyre, or pocket one for a free fold.
  - The hint giver has lost her patience and is telling people the answers. Calm her (roll) to earn a hyre, or get a clue out of her.
  - A team is one short for the room with five levers. Pull yours on time (roll) for a good rating; a miss drops everyone in custard.
  - The record holder has been locked in the lavatory since noon. He pays two hyres to be let out by someone who will never mention it.
  - The clock has stuck with one second left, and forty teams are strolling out. Restart it to earn a hyre, or leave it for a good rating.
  - A red herring has been mistaken for a clue so often that it now opens a door. Find out which (roll) and the designers pay a hyre.
  - The skeleton in the dungeon room wants a break. Wear the chains and point at the grating (roll not to giggle) to earn a hyre.
  - Players have dismantled the ticket office, thinking that it was the first puzzle. Put it back (roll) to earn a hyre from the clerk.
  - A designer wants her new room tested. It is empty and unlocked; walk straight out, and she gives a hyre and bursts into tears.
  - A rope of knotted sheets has come down from floor 60 with a lunch order on it. Pay a hyre to fill it, and a clue comes down.

everling/landmark/grandhall:
  - A chord from last week’s concert is still going round, and tonight’s act refuses to share. Net it (roll) to earn two hyres, or keep it for +1 to a roll.
  - A hundred thousand ghosts are pooling hyres to hear one real cymbal. Give one for a good rating, or audition to hit it (roll) to earn a hyre.
  - The seating plan has slipped one step strange, and everyone is in a stranger’s lap. Volunteer ushers earn a hyre and may seat anyone next to anyone.
  - The soloist strayed too far charm and is lost among the empty seats. Fetch her to earn a hyre, or hold the stage (roll) for a good rating.
  - One sweet is being unwrapped somewhere in the hall, in real sound. Find it (roll) and the conductor gives you two hyres.
  - A recital has sold one ticket, and the pianist is peeping through the curtain. Spread out and look like more (roll) for a good rating.
  - Last night’s standing ovation is still going, as nobody will be first to stop. Sit down, for a bad rating and a hyre from the cleaners.
  - The cloakroom has returned 100,000 coats in the wrong order. Take what you are given, and find a hyre and a love letter in it.
  - The great chandelier is being lowered through four dimensions for dusting. Take a rope (roll) to earn a hyre; a miss is a coarser avatar.
  - Two dowagers hold the same seat, one step charm of each other, and their hats overlap. Settle it (roll) for a good rating.
  - The page turner has fainted before a piece with nine hundred pages. Step in (roll) to earn two hyres; a miss is a bad rating.
  - "A tout has a box for tonight at one hyre. It is genuine, faces the wrong way, and looks backstage: +2 to a clue roll."
  - The interval bell has rung, and the bar is two miles off. A critic pays a hyre to anyone who gets her order in first (roll).
  - An usher has found a family living in row 4,000. Report them to earn a hyre, or keep quiet and be shown a free fold.

everling/landmark/kolloseum:
  - The lions are off sick, and the promoter pays two hyres for stand-ins. Roll to lose safely; a miss is a mark of corruption.
  - The champion is now so corrupted that nobody can tell which part to hit. She offers two hyres to anyone who can find her face (roll) for a family visit.
  - 4T5R is showing off a sword that was reported and patched this morning. Volunteers who prove it harmless (roll) get two hyres. On a miss, it corrupts.
  - Two poets are settling a review with tridents. Both want a second, at two hyres, and both privately beg to have the thing stopped.
  - The emperor’s thumb has jammed sideways, and two fighters are waiting to hear. Give a ruling (roll) for a good rating, or a bad one.
  - It is amateur night, with pillows. One has a real brick in it; spot which (roll) to earn a hyre, or take a mark of corruption.
  - The sand is so corrupted that it has entered the next bout. Rake it flat (roll) to earn two hyres; a miss is a mark of corruption.
  - A gladiator’s mother has come down into the ring with his vest. Get her back to her seat (roll) and he gives you a hyre.
  - The surgeon has a bucket of parts left over from the matinee. Match three to their owners (roll) and she clears a mark of corruption.
  - A net fighter has caught herself, and is passing it off as tactics. Free her unnoticed (roll) to earn a hyre.
  - The arena is flooded for a sea battle, and one galley is short of rowers. Pull an oar to earn a hyre; roll, or be rammed to a coarser avatar.
  - A beast from the cellars has refused to go on until it is given a name. Choose one that it likes (roll) and it sees off one trouble.
  - Protesters have chained themselves to the weapon rack, and are going blurry. Talk them off it (roll) for a good rating.
  - A veteran is selling her shield, which has one block left in it. For a hyre, it stops your next mark of corruption.

everling/landmark/lucky-gem:
  - The jackpot is two hyres, paid out in a wheelbarrow. The first spin is free and wins on 10+; the winner is followed home by new friends.
  - "A gambler has lost every hour but this one, and vanishes when it ends. Stake her a hyre and she names the crooked wheel: win two."
  - A croupier has been dealt as a card and is face down in a live hand. Win the pot (roll) to free him and take two hyres; a miss costs one.
  - The house suspects that a grandmother is counting cards and pays a hyre for proof. She pays two for someone to sit beside her and look guilty.
  - The roulette ball has resigned and is sitting at the bar. Talk it back (roll) to earn a hyre, or curl up and be it to earn two.
  - A man has won the same hour eleven times and cannot use it. He gives two hyres to anyone who will walk him past the tables to the door.
  - The house is taking bets on the party’s evening, at insulting odds. Stake a hyre now, and get two back on finding the next clue.
  - A fruit machine has come up with three real lemons. The manager pays a hyre to have them removed before anyone asks how.
  - The only clock in the building has been smuggled in under a coat. Hold it up for a good rating, or hand it in to earn a hyre.
  - A high roller thinks that one of the party is lucky. Blow on her dice (roll) to earn two hyres; a miss is a bad rating.
  - It is beginners’ night, and the first bet is free. Roll 9+ to win a hyre; either way, a hostess now knows your name and favourite chair.
  - A die has landed on its corner, with a fortune riding on it. Both sides offer a hyre to anyone who will walk past heavily.
  - The pawn desk lends two hyres on a face. Leave yours, and have a coarser avatar until you buy it back.
  - A nun is winning at poker for the roof fund, with five aces. Keep quiet for a blessing (+1 to a roll), or tell to earn a hyre.

everling/landmark/repository:
  - A reader left a door ajar in Volcanoes and it is getting into Cheese. Librarians pay two hyres to anyone who will page kata and shut it.
  - 9DC8 is leading a walk through Prehistory and needs someone to carry the bookmark. Keep up (roll) and she will give you a clue.
  - It is amnesty day for overdue rooms. Help a sheepish borrower carry back a chapter of Optics and earn a good rating, plus a hyre from its margins.
  - A child has coloured in Anatomy, and visitors are coming out to match. Catch her (roll) to earn two hyres. A miss is a coarser avatar.
  - Somebody has reshelved Tides next to Deserts, and there is now a beach. Report it to earn a hyre, or paddle and shed a mark of corruption.
  - The Index has lost its own entry and cannot be found. Track it down (roll) and it looks up any one clue for you.
  - A bookworm the size of a train has bored through Geology. Follow the hole to any stop, or plug it (roll) to earn two hyres.
  - An erratum slip has abolished the floor of Astronomy. Help readers down from the light fittings (roll) for a good rating.
  - Two professors are duelling in the footnotes, in ever smaller type. Carry a retort down to the bottom (roll) to earn a hyre.
  - A reader has been pressed flat in Botany for a week. Peel her off (roll) to earn a hyre; she wants to finish the chapter first.
  - The last page of Mathematics has been torn out, and scholars keep walking off the edge. Stand there with a flag to earn a hyre.
  - A new edition of Medicine arrives today, and the old one’s leeches need homes. Adopt one, and it sucks out a mark of corruption.
  - A librarian is shushing people for texting in capitals. Get a question past her in brackets (roll) and a reader gives you a clue.
  - An author is living in his own book, which nobody has ever opened. Visit, and find something to praise (roll) to earn two hyres.

everling/landmark/workshop:
  - Playtesters are wanted for a farming game, at a hyre an hour. Each bug found (roll) pays another, and the turnips are known to be hostile.
  - The new game ships at midnight and has no ending. Pitch one (roll) to get your ID in the credits and earn a good rating.
  - Living players are touring the studio by webcam. Guides earn two hyres for looking happy, or a good rating for one honest minute.
  - A crate has come back from a game, full of loot. Carry it upstairs unopened to earn two hyres, or take a sword (+1 to fight) and a bad rating.
  - The final boss has read the reviews and will not leave her trailer. Coax her out (roll) to earn two hyres.
  - Artists need a model for a villager who falls off things. Fall well (roll) to earn a hyre; a miss is a coarser avatar.
  - A cancelled game’s cast is picketing the gate, half textured. Join them for a good rating, or carry in the coffee to earn a hyre.
  - Somebody has put a minus sign on gravity in the canteen. Fetch the soup down from the ceiling (roll) to earn a hyre.
  - The studio needs four hundred names for swords by tonight. Offer three good ones to earn a hyre; a rude one will get through.
  - A tutorial fairy has got loose and is explaining doors to the staff. Jar her (roll) to earn a hyre, or keep her for +1 to one roll.
  - A living player has sent a cake, which nobody can eat. Write the thank-you letter, describing the taste (roll), for a good rating.
  - The accountants want a horse made sadder, to sell more saddles. Suggest how to earn a hyre, or leave its gate open for a good rating.
  - A programmer has been awake on borrowed hyres for nine days. Listen to her explain the bug, and she solves it and gives you one.
  - The credits have overflowed and are rolling down the front steps. Add your ID as they pass (roll) for +1 to your next persuasion.
