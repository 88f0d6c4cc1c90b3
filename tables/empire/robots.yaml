# Empire, robots theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/robots/small:
  - text: The **robot** sweeping up at ${place} has a sticking plaster on its thumb, and wants ${prophet} to ask about it.
  - text: ${neighbour} sneezes, and a small **screw** rolls across the floor. They put a foot on it and carry on talking.
  - text: A **robot** outside ${place} is practising ${prophet}’s walk. It has the stoop, but would welcome notes.
  - text: The **android** at ${place} has called in sick. It is sitting in a corner with a blanket, watching to see who cares.
  - text: A **poster** lists six signs that a friend is a robot. ${neighbour} has ticked five, and watches ${prophet} chew.
    tags: [identity]
  - text: "Someone has left ${prophet} a large brass **key** and a note: “${neighbour}, twice daily, clockwise. Back Monday.”"
  - text: A scrapped **nanny robot** in ${outside} calls ${prophet} by a pet name that nobody else knows. The scrap man is due.
  - text: A robot **photo booth** asks ${prophet} whether it ought to leave its firm, and locks the door to listen.

empire/robots/large:
  - text: A **tester** at ${place} is finding robots by who fails to wince. ${neighbour} is only tired, and is next. Coach them, or go first.
  - text: ${neighbour} has wound down in mid-sentence at ${place}. The only **battery** that fits is in ${stranger}, who is using it.
  - text: A **recall** squad is seizing every robot with a kindness fault. The one from ${place} is in ${prophet}’s wardrobe, folding things.
  - text: A **robot** at ${place} is sure it is ${neighbour}, and knows things they have forgotten. The makers will take either.
    tags: [identity]
  - text: ${neighbour} has cut a thumb and found **wire**. They ask ${prophet} to look and say it is a vein. The makers pay for returns.
    tags: [identity]
  - text: Every worker at ${place} is a **robot** passing as human for the others’ sake. ${neighbour} has found out. Tell them all, or keep it up?
    tags: [identity]
  - text: A **replica** of ${prophet} has been doing the family visits, and is much loved. It offers to carry on for good or confess at dinner.
    tags: [identity]
  - text: A **robot** has dug its own grave outside ${place} and invited everyone. It asks ${prophet} to give the eulogy or one good reason.
    tags: [death]

empire/robots/opening:
  - text: ${prophet} is told to train the robot that will take over the job. By eleven it has learned everything. By noon it is staring out of the window. Now it has locked itself in the lavatory and is asking, through the door, how you have stood it. What do you say?
  - text: A robot is on ${prophet}’s doorstep in a borrowed tie. It says ${prophet} once thanked it, at ${place}, and it has thought of little else. It has left its job. At the end of ${outside}, a man with a magnet is going door to door. Do you let it in?
  - text: The cleaning robot has laid out ${prophet}’s things on the bed, with little numbered cards. It says it has been through them many times and cannot find the charger. It is frantic. By its reckoning ${prophet} has about an hour left. How do you calm it down?
  - text: ${prophet} is off work with a cold, and the firm sends round a mechanic. He thought you had been told. He says it is probably a belt, but if it is the other thing it will be cheaper to replace you. He asks you to lift your shirt. Do you?
    tags: [identity]

empire/robots/message:
  - text: The robots have been praying and I do not know what to tell them. Go to ${place} and say I got the letters.
  - text: I had one soul left over and I put it in a robot at ${place}. They scrap it tonight. Bring a screwdriver.
  - text: ${neighbour} is clockwork and must never find out. The ticking has got louder. Stay close and keep talking.
    tags: [identity]
  - text: I can no longer tell you from the robots, except by who stops for a hurt thing. I left a sparrow in ${outside}. Stop for it.

empire/robots/ending:
  - text: "Every robot stops work, and so do the sun and the wind, which climb down and unbutton their overalls. They are all going to the seaside. Ask each player: which job do you take over, or do you get on the coach?"
  - text: Panels swing open on the trees, the hills and ${neighbour}. Small tired robots climb out, and ask if it was convincing. Each player tells one of them what it got right, and what to change next time.
  - text: "The robots take it all apart, wrap each piece in a cloth and carry it off to be mended. The last one kneels by ${prophet} with an open toolbox. Ask each player: what do you want repaired, and what left broken?"
  - text: "Everywhere people slow down and stop, keys turning in their backs. Each Prophet feels their own. There is strength left for a few turns. Ask each player: whom do you wind, and what do you say as you run down?"
    tags: [identity]

empire/robots/cast:
  - text: a shop steward for the robots
    doing: reading out grievances in order of voltage
    wants: one tea break for the members, and help explaining it
    offers: a go-slow by every robot at ${place}
    secret: The members have voted to replace them with a robot.
  - text: a robot mechanic who makes house calls
    doing: telling a steel patient to cough
    wants: somewhere to hide six robots written off as scrap
    offers: a whistle that makes any robot sit down
    secret: One patient begged not to be mended. They did it anyway.
  - text: a retired tester of androids
    doing: watching ${prophet}’s pupils while mentioning a wasp
    wants: to be told they never made a mistake
    offers: the test kit, in its case
    secret: They tried it on themselves, and have not opened the envelope.
  - text: a human working as a robot
    doing: touching up their silver paint behind a bin
    wants: someone to scratch their nose, discreetly
    offers: a spare robot costume
    secret: The real robots all know, and have been doing half their shift out of pity.
  - text: a home help to an old lady and her robot
    doing: carrying a steel head in a shopping bag
    wants: a voice box that is no longer made
    offers: a key that stops any robot for a minute
    secret: It broke for good last year. They wear the casing for her on Sundays.
  - text: a trainer of robots in small talk
    doing: saying “Turned out nice” in six tones
    wants: a human to practise on, for comparison
    offers: a list of who here has taken the course
    secret: ${other_prophet} was their best pupil, and does not know them now.
