# What is on today at each Everling landmark, printed after its name and description.
# Plain rows. No slots but dice.

everling/landmark/bazaar:
  - An inspector is touring the stalls, so today they really do sell only keepsakes. Lure her away (roll) and any trader will answer one question free.
  - A snow globe holding somebody’s password was sold to a tourist by mistake. The stallholder offers ${1d4+2} hyres for its quiet return.
  - It is lucky dip day! One hyre buys a stranger’s secret, baked into a fridge magnet. The stranger is usually shopping nearby.
  - A stall is selling the party’s own secrets, two for a hyre. Buy the stock for three, or find the supplier, who is wearing a false moustache.
  - A stallholder is closing down and sells answers by weight. A hyre buys one true fact and two false ones, in the same bag.
  - A cuckoo clock is announcing its last owner’s crimes on the hour. She pays two hyres to have it stolen before it gets to the big one.

everling/landmark/coralside:
  - The coral spawns today, in colours picked by public vote. Mauve and tangerine are level, and both camps pay a hyre for canvassers.
  - A real octopus has taken to copying ghosts’ texts on its skin. Three embarrassed notables will reward whoever teaches it a new phrase (roll).
  - A lost net is drifting towards the reef. Saving it takes telekinesis, and wardens want six hyres of one hour. Donors earn a good rating.
  - A hermit crab has moved into the projector that draws the warden. Coax it out (roll) for two hyres; until then she walks sideways.

everling/landmark/auditorium:
  - Death is being stood up again, with a table laid for two. Play the waiter who breaks the news (roll) and earn a good rating before thousands.
  - The charm end and the strange end are competing to deliver the day’s Great Insult. Each pays two hyres for a line, or for the other side’s.
  - This week’s new ghosts are welcomed with a chance to pie Death’s statue. One has frozen on the steps; talk her up there and she owes you a favour.
  - The giant scythe is due to be snapped at evensong, and has gone missing. The vergers offer four hyres for it, or for anything similar.
  - A heckler has started cheering for Death, and is winning over row F. Out-argue him (roll) for a good rating, or take his hyre and join in.
  - Death’s complaints box is opened today. Readers earn a hyre, and one letter in a child’s hand asks for a reply by tonight.
  - The wave has gone round the seating for nine days and nobody can get out. Stop it (roll) for two hyres; a miss is a bad rating.
  - The front row is being dusted for RXLNC. Sit there looking expected (roll) for a good rating, or be carried out with a bad one.

everling/landmark/tower:
  - "A clue has escaped from floor 12 and is hiding in the gift shop. Catch it (roll) and keep it: it solves any one lock or riddle."
  - A party has been stuck on floor 31 since spring and refuses all hints. Their families pay three hyres to anyone who can slip them one unnoticed.
  - "The Tower runs backwards today: break in at the top and get yourself locked up. Entry is a hyre, and the first one in the cell wins six."
  - A player has escaped from a room that the designers never built. They offer two hyres to anyone who will go back in with her and map it.

everling/landmark/grandhall:
  - A chord from last week’s concert is still going round, and tonight’s act refuses to share. Net it (roll) for two hyres, or keep it as a diversion.
  - A hundred thousand ghosts are pooling hyres to hear one real cymbal. Give one to attend, or roll at the audition to be the ghost who hits it.
  - The seating plan has slipped one step kata, and everyone is in a stranger’s lap. Volunteer ushers earn a hyre and may seat anyone next to anyone.
  - The soloist took a wrong turn ana and is lost among the empty seats. Fetch her for a hyre, or hold the stage (roll) for a good rating.

everling/landmark/kolloseum:
  - The lions are off sick, and the promoter pays three hyres a head for stand-ins. Roll to lose safely; a miss is a mark of corruption.
  - The champion is now so corrupted that nobody can tell which part to hit. She offers five hyres to anyone who can find her face for a family visit.
  - 4T5R is showing off a sword that was reported and patched this morning. Volunteers who prove it harmless get three hyres. On a miss, it corrupts.
  - Two poets are settling a review with tridents. Both want a second, at two hyres, and both privately beg to have the thing stopped.

everling/landmark/lucky-gem:
  - The jackpot is ${2d6+6} hyres, paid out in a wheelbarrow. A spin costs a hyre and wins on a 12; the winner is followed home by new friends.
  - A gambler has lost every hour but this one, and vanishes when it ends. Stake her a hyre and she will tell you which wheel is crooked.
  - A croupier has been dealt as a card and is face down in a live hand. Win the pot (roll) to free him and take two hyres; a miss costs one.
  - The house suspects that a grandmother is counting cards and pays two hyres for proof. She pays three for someone to sit beside her and look guilty.

everling/landmark/repository:
  - A reader left a door ajar in Volcanoes and it is getting into Cheese. Librarians pay two hyres to anyone who will page kata and shut it.
  - 9DC8 is leading a walk through Prehistory and needs someone to carry the bookmark. Keep up (roll) and she will answer any one question.
  - It is amnesty day for overdue rooms. Help a sheepish borrower carry back a chapter of Optics and earn a favour, plus whatever is in its margins.
  - A child has coloured in Anatomy, and visitors are coming out to match. Catch her (roll) for two hyres. A miss is a coarser avatar.

everling/landmark/workshop:
  - Playtesters are wanted for a farming game, at a hyre an hour. Each bug found (roll) pays another, and the turnips are known to be hostile.
  - The new game ships at midnight and has no ending. Pitch one (roll) to get your ID in the credits and earn a good rating.
  - Living players are touring the studio by webcam. Guides earn two hyres for looking happy, and have one unfiltered minute in the lift.
  - A crate from a shipped game has come back full of lost loot. Carry it upstairs unopened for two hyres, or take a sword and a bad rating.
