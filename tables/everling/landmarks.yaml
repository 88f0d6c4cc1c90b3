# What is on today at each Everling landmark, printed after its name and description.
# Plain rows. No slots but dice.

everling/landmark/bazaar:
  - An inspector is touring the stalls, so today they really do sell only keepsakes. Lure her away (roll) and any trader will answer one question free.
  - A snow globe holding somebody’s password was sold to a tourist by mistake. The stallholder offers ${1d4+2} hyres for its quiet return.
  - It is lucky dip day! One hyre buys a stranger’s secret, baked into a fridge magnet. The stranger is usually shopping nearby.
  - Mister 0FIR is auctioning one blank favour. Bids are made in secrets, and the losing bids are read out.

everling/landmark/coralside:
  - The coral spawns today, in colours picked by public vote. Mauve and tangerine are level, and both camps pay a hyre for canvassers.
  - A real octopus has taken to copying ghosts’ texts on its skin. Three embarrassed notables will reward whoever teaches it a new phrase (roll).
  - A lost net is drifting towards the reef. Saving it takes telekinesis, and wardens want six hyres of one hour. Donors gain Popularity.
  - It is the annual fish count. Follow one for a hyre to earn a good rating; the grouper is heading for a gap in the edge of the city.

everling/landmark/auditorium:
  - Death is being stood up again, with a table laid for two. Play the waiter who breaks the news (roll) and gain Popularity before thousands.
  - The charm end and the strange end are competing to deliver the day’s Great Insult. Each pays two hyres for a line, or for the other side’s.
  - This week’s new ghosts are welcomed with a chance to pie Death’s statue. One has frozen on the steps; talk her up there and she owes you a favour.
  - The giant scythe is due to be snapped at evensong, and has gone missing. The vergers offer four hyres for it, or for anything similar.

everling/landmark/tower:
  - A record attempt starts on the hour and the team is short-handed. Stake a hyre and make three rolls; two successes win a share of the Popularity.
  - A party has been stuck on floor 31 since spring and refuses all hints. Their families pay three hyres to anyone who can slip them one unnoticed.
  - "The Tower runs backwards today: break in at the top and get yourself locked up. Entry is a hyre, and the first one in the cell wins six."
  - A player has escaped from a room that the designers never built. They offer a late hyre to anyone who will go back in with her and map it.

everling/landmark/grandhall:
  - Tonight’s concert has lost a benefactor and is one short of five. Find a popular replacement within two hyres and sit in the front row, all four ways.
  - A hundred thousand ghosts are pooling hyres to hear one real cymbal. Give one to attend, or roll at the audition to be the ghost who hits it.
  - The seating plan has slipped one step kata, and everyone is in a stranger’s lap. Volunteer ushers earn a hyre and may seat anyone next to anyone.
  - The soloist took a wrong turn ana and is lost among the empty seats. Fetch her for a favour, or hold the stage (roll) for Popularity.

everling/landmark/kolloseum:
  - It is amateurs’ day! Borrow a mallet and roll. A win gains Popularity; a loss brings 1 corruption and a commemorative towel.
  - The champion is now so corrupted that nobody can tell which part to hit. She offers five hyres to anyone who can find her face for a family visit.
  - 4T5R is showing off a sword that was reported and patched this morning. Volunteers who prove it harmless get three hyres. On a roll under 7 it is not.
  - Two poets are settling a review with tridents. Both want a second, at two hyres, and both privately beg to have the thing stopped.

everling/landmark/lucky-gem:
  - The jackpot is ${2d6*10} copies of hyre 22, unsellable once it starts. A spin costs a hyre and wins on a 12; then find buyers fast.
  - A gambler has lost every hour but this one, and vanishes when it ends. Stake her a hyre and she will tell you which wheel is crooked.
  - It is Small Hours Day, when the house takes unwanted early hyres at par. Stake three and roll; 9 or more wins a late one.
  - The house suspects that a grandmother is counting cards and pays two hyres for proof. She pays three for someone to sit beside her and look guilty.

everling/landmark/repository:
  - A reader left a door ajar in Volcanoes and it is getting into Cheese. Librarians pay two hyres to anyone who will page kata and shut it.
  - 9DC8 is leading a walk through Prehistory and needs someone to carry the bookmark. Keep up (roll) and she will answer any one question.
  - It is amnesty day for overdue rooms. Help a sheepish borrower carry back a chapter of Optics and earn a favour, plus whatever is in its margins.
  - A whole book is being revised at noon, with a scholar still inside who refuses to be out of date. Argue him out (roll) for a reader’s pass.

everling/landmark/workshop:
  - Playtesters are wanted for a farming game, at a hyre an hour. Each bug found (roll) pays another, and the turnips are known to be hostile.
  - The new game ships at midnight and has no ending. Pitch one (roll) to get your ID in the credits and gain Popularity.
  - Living players are touring the studio by webcam. Guides earn two hyres for looking happy, and have one unfiltered minute in the lift.
  - The final boss has walked out over her dialogue. Talk her back for a studio favour, or wear the horns yourself for three hyres and 1 corruption.
