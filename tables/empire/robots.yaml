# Empire, robots theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}, ${neighbour}, ${stranger}, ${place}, ${other_place} (cast: the two Prophets and ${place} only).

empire/robots/small:
  - text: The **robot** sweeping up at ${place} has a sticking plaster on its thumb, and wants ${prophet} to ask about it.
  - text: ${neighbour} sneezes, and a small **screw** rolls across the floor. They put a foot on it and carry on talking.
  - text: A **robot** outside ${place} is practising ${prophet}’s walk. It has the stoop, but would welcome notes.
  - text: The **android** at ${place} has called in sick. It is sitting in the window with a blanket, watching to see who cares.
  - text: A steel **hand** is making its own way to ${place} with a packed lunch. It cannot reach the button at the crossing.
  - text: "Someone has left ${prophet} a large brass **key** and a note: “${neighbour}, twice daily, clockwise. Back Monday.”"
  - text: Two **robots** outside ${place} are sharing a bottle of gin. They pour it in the gutter and take turns to be maudlin.
    tags: [drugs]
  - text: A **robot** at ${place} slips ${prophet} its wages and says, “Buy a thing you don’t need. Tell me everything.”
    tags: [money]

empire/robots/large:
  - text: The **robots** at ${place} have built a foreman to go on strike against. It is terrified. Hide it, or join the picket.
  - text: ${neighbour} has wound down in mid-sentence at ${place}. The only **battery** that fits is in ${stranger}, who is using it.
  - text: A **recall** van is collecting every robot with a kindness fault. The one from ${place} is in ${prophet}’s wardrobe, folding things.
  - text: Forty **robots** have come to wait on ${prophet}, abandoning ${place}. They take sighs as orders. Dismissed, they go for scrap.
  - text: The old **robot** at ${place} has been giving its parts to needier models. Only the head is left, and it wants help giving away that.
  - text: Every worker at ${place} is a **robot** passing as human for the others’ sake. ${neighbour} has found out. Tell them all, or keep it up?
    tags: [identity]
  - text: A **replica** of ${prophet} has been doing the family visits, and is much loved. It offers to carry on for good or confess at dinner.
    tags: [identity]
  - text: A **robot** has dug its own grave outside ${place} and invited the town. It asks ${prophet} to give the eulogy or one good reason.
    tags: [death]

empire/robots/opening:
  - text: ${prophet} is told to train the robot that will take over the job. By eleven it has learned everything. By noon it is staring out of the window. Now it has locked itself in the lavatory and is asking, through the door, how you have stood it. What do you say?
  - text: A robot is on ${prophet}’s doorstep in a borrowed tie. It says ${prophet} once thanked it, at ${place}, and it has thought of little else. It has left its job. At the end of the street, a van with a magnet is going door to door. Do you let it in?
  - text: The cleaning robot has laid out ${prophet}’s things on the bed, with little numbered cards. It says it has been through them many times and cannot find the charger. It is frantic. By its reckoning ${prophet} has about an hour left. How do you calm it down?
  - text: ${prophet}’s dealer has sent a robot instead. It has been told to act natural and is shouting about sport. It hands over the packet, then asks quietly what the stuff is like, and whether there is anything of the kind for robots. What do you give it?
    tags: [drugs]

empire/robots/message:
  - text: The robots have been praying and I do not know what to tell them. Go to ${place} and say I got the letters.
  - text: I had one soul left over and I put it in a robot at ${place}. They scrap it at six. Bring a screwdriver.
  - text: ${neighbour} is clockwork and must never find out. The ticking has got louder. Stay close and keep talking.
    tags: [identity]
  - text: I made you to build the robots. That is done now, and you may have the afternoon off. Take one to the park.

empire/robots/ending:
  - text: "Every robot stops work, and so do the sun and the wind, which climb down and unbutton their overalls. They are all going to the seaside. Ask each player: which job do you take over, or do you get on the coach?"
  - text: Panels swing open on the trees, the hills and ${neighbour}. Small tired robots climb out, and ask if it was convincing. Each player tells one of them what it got right, and what to change next time.
  - text: "The robots take the town apart, wrap each piece in a cloth and carry it off to be mended. The last one kneels by ${prophet} with an open toolbox. Ask each player: what do you want repaired, and what left broken?"
  - text: "All over town people slow down and stop, keys turning in their backs. Each Prophet feels their own. There is strength left for a few turns. Ask each player: whom do you wind, and what do you say as you run down?"
    tags: [identity]

empire/robots/cast:
  - text: a robot shop steward
    doing: reading out grievances in order of voltage
    wants: one tea break, and someone to explain it
    offers: a go-slow by every robot at ${place}
    secret: They love the work and are bitterly ashamed.
  - text: a robot mechanic who makes house calls
    doing: telling a steel patient to cough
    wants: somewhere to hide six robots written off as scrap
    offers: a whistle that makes any robot sit down
    secret: They have never fixed one. They just listen for an hour, and it works.
  - text: an obsolete robot butler
    doing: announcing people as they get off the bus
    wants: to be given an order by ${prophet}
    offers: perfect service at a quarter of the speed
    secret: Their employer said “that will be all” in jest, and is still looking for them.
  - text: a human working as a robot
    doing: touching up their silver paint behind a bin
    wants: someone to scratch their nose, discreetly
    offers: a spare costume and the staff entrance
    secret: The real robots all know, and have been doing half their shift out of pity.
  - text: a robot saving up to be self-owned
    doing: counting coins out of a hollow leg
    wants: a human to make the bid at Friday’s auction
    offers: a one-tenth share in their left arm
    secret: Each coin they save raises their valuation. They have done the sum and carry on.
    tags: [money]
