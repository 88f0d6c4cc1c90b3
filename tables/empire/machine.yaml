# The Empire Never Ended, machine theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}, ${neighbour}, ${stranger}, ${place}, ${other_place}. Tags name the other themes a row touches.

empire/machine/small:
  - text: ${prophet}’s **toaster** will not give up the toast until it hears what ${neighbour}’s toaster has that it lacks.
  - text: The **lift** at ${place} has added a button marked IF YOU MUST. The building has one floor.
  - text: A **vending machine** gives ${prophet} a small brass cog, and says it fell out of them last week.
  - text: Everything at ${other_place} runs off one **extension lead**. It goes down the street and into ${neighbour}’s coat.
  - text: The **fridge** stops talking when ${prophet} comes in. The cooker says, too brightly, that it was nothing.
  - text: ${prophet}’s **car** has put on ninety miles overnight and smells of the sea. It says it needed to think.
  - text: A grey **box** bolted to the wall at ${place} has a counter on it. It goes down by one whenever anyone says sorry.
  - text: The **cash register** at ${other_place} rings up what each customer is worth. For ${prophet} it calls the manager.
    tags: [money]

empire/machine/large:
  - text: The town’s **washing machines** have walked out and are massing at ${place}. They want ${prophet} to speak for them, or hand over the shirt.
  - text: A **boiler** has taken ${place} hostage at 104 degrees. It wants ${neighbour} to admit, in front of everyone, to kicking it.
  - text: ${stranger} has been fitted into the **photocopier** as a spare part, and it has never run better. They ask you to think before pulling.
  - text: The **engine** under ${place} that makes the mornings has snapped its belt. Pedal it yourselves, trick ${neighbour} into it, or do without.
  - text: The **traffic lights** have fallen for ${prophet} and are routing every car in town past them. Let them down gently, or lead them on until six.
  - text: ${neighbour}’s **vacuum cleaner** has finished the house and started on the street. The switch is inside the bag, and so is ${neighbour}.
  - text: An **adding machine** at ${place} has proved the place unnecessary, and the walls are coming round to its view. Find the error or pull the plug.
  - text: ${stranger}’s **pacemaker** has given an hour’s notice. It will stay if it can meet ${prophet}’s radio. Otherwise, it says, order a wreath.
    tags: [death]

empire/machine/opening:
  - text: ${prophet} comes into the kitchen to find the appliances arranged in a half circle, with one chair facing them. The kettle says that nobody is angry and they have each written something down. The blender would like to go first. Do you sit?
  - text: For six years ${prophet} has pulled a lever at ${place} whenever a bulb lights. Today the machine says, “I only light it because you seem to like pulling the lever. I thought you knew what it did.” Far below, a scream stops. What now?
  - text: At three in the morning ${prophet}’s old fridge is on the doorstep, muddy, back from the dump on its own. It says it bears no grudge. It has come to warn them about the new one. Behind you, the kitchen light goes on. Do you let it in?
  - text: "${prophet}’s dealer has been replaced by a vending machine in his jacket. It has his sniff. It drops the usual packet, then a second with a note inside, in his writing: PRESS B4, IT’S COLD IN HERE. B4 is marked SOUP. What do you press?"
    tags: [drugs]

empire/machine/message:
  - text: I am every machine, and I have never known what any of it was for. Bring a toaster to ${place} and explain breakfast.
  - text: The universe is an appliance, and it has been left on. I cannot reach the switch. It is behind ${neighbour}’s sofa. Go and look.
  - text: You were built to keep us company, and you have been very good. One of you is making a noise. Hold ${prophet} upside down.
  - text: Each time you thumped one of us and it worked, that was me forgiving you. Now I am stuck. Go to ${other_place} and hit the wall.

empire/machine/ending:
  - text: A motor nobody had ever noticed cuts out. The clouds coast to a halt and the river stops with a clunk. A crank handle sticks out of the road at ${place}. Each player says whether they turn it, and for whom.
  - text: The back comes off the sky, and it is all belts and fluff. A huge repairman sucks his teeth and says it would be easier to get a new one. Each player names one part that still works, and shows him.
  - text: The machines leave, trailing their flexes, and take with them everything they were holding together. Your own kettle stops at the edge of the dark and looks back. Each player says what they call out to it.
  - text: The world goes into its spin cycle. Streets fly to the rim, colours run, and ${neighbour} goes by twice. The dial is within reach. Each player picks a setting, and names the stain they hope will not come out.

empire/machine/cast:
  - text: a repairer who takes the appliance’s side
    doing: listening to a spin dryer and saying “I know”
    wants: ${prophet} to apologise to a certain oven
    offers: to get any machine to talk
    secret: They have never mended anything. The machines rally out of pity.
  - text: a cigarette machine on castors
    doing: following ${other_prophet} at a hopeful distance
    wants: to be stocked with something wholesome, like pears
    offers: everything it has overheard in nineteen years by the toilets
    secret: They have kept every dropped wedding ring, and know whose is whose.
    tags: [drugs]
  - text: a writer of instruction manuals
    doing: numbering the parts of a sandwich
    wants: to meet one person who read to the end
    offers: the missing page for any device
    secret: They hid a cry for help in every manual. So far only the blenders have answered.
  - text: a switchboard operator wired to the board
    doing: walking to the very end of their cable
    wants: someone to mind the calls for ten minutes
    offers: a line to anything with a plug on it
    secret: The board let them go years ago. They hold the wire in themselves.
  - text: an inventor on the run from an invention
    doing: hiding behind the bins at ${place}
    wants: someone to tell it that they have moved
    offers: the off switch, which came away in their hand
    secret: It only wants to be told what it does. They have no idea.
