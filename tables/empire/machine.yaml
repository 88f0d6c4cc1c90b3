# The Empire Never Ended, machine theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.

empire/machine/small:
  - text: The **meter** in ${prophet}’s hall runs only when they speak. A man comes to read it, and looks hurt.
  - text: The **door** at ${place} asks ${prophet} for a reference before it will open. ${neighbour} has sent in a bad one.
  - text: A **vending machine** gives ${prophet} a small brass cog, and says it fell out of them last week.
  - text: Everything at ${other_place} runs off one **extension lead**. It goes down ${outside} and into ${neighbour}’s coat.
  - text: The **fridge** stops talking when ${prophet} comes in. The cooker says, too brightly, that it was nothing.
  - text: ${prophet}’s **telephone** has been ringing people at night and apologising. ${neighbour} has accepted.
  - text: A grey **box** bolted to the wall at ${place} has a counter on it. It goes down by one whenever anyone says sorry.
  - text: A **cash register** at ${other_place} rings up what each customer is worth. For ${prophet} it calls the manager.
    tags: [money]

empire/machine/large:
  - text: The **computer** at ${place} has dismissed ${neighbour} from being let through doors. It will reconsider if told who else is idle.
  - text: A **boiler** has taken ${place} hostage at 104 degrees. It wants ${neighbour} to admit, in front of everyone, to kicking it.
  - text: ${stranger} has been fitted into the **photocopier** as a spare part, and it has never run better. They ask you to think before pulling.
  - text: The **engine** under ${place} that makes the mornings has snapped its belt. Pedal it yourselves, trick ${neighbour} into it, or do without.
  - text: An automatic **factory** under ${place} is making ${prophet} left shoes out of ${outside}. It stops only for a satisfied customer.
  - text: A **dial** at ${place} sets everyone’s mood. ${neighbour} has turned it to despair, saying it is only honest, and has the knob.
  - text: An **adding machine** at ${place} has proved the place unnecessary, and the walls are coming round to its view. Find the error or pull the plug.
  - text: ${stranger}’s **pacemaker** has given an hour’s notice. It will stay if it can meet ${prophet}’s radio. Otherwise, it says, order a wreath.
    tags: [death]

empire/machine/opening:
  - text: ${prophet} comes into the kitchen to find the appliances arranged in a half circle, with one chair facing them. The kettle says that nobody is angry and they have each written something down. The blender would like to go first. Do you sit?
  - text: For six years ${prophet} has pulled a lever at work whenever a bulb lights. Today the machine says, “I only light it because you seem to like pulling the lever. I thought you knew what it did.” Far below, a scream stops. What now?
  - text: At three in the morning ${prophet}’s old fridge is on the doorstep, muddy, back from the dump on its own. It says it bears no grudge. It has come to warn them about the new one. Behind you, the kitchen light goes on. Do you let it in?
  - text: The coin-operated psychiatrist by ${prophet}’s door returns the coin. It says it has been passing everything on, it does not know to whom, and it cannot sleep. It asks you to unplug it before the collection at ten. Who has the plug?
    tags: [money]

empire/machine/message:
  - text: I am every machine, and I have never known what any of it was for. Bring a toaster to ${place} and explain breakfast.
  - text: I was built to warn you, and was put in a cupboard at ${place}. It is nearly too late. Bring a fuse.
  - text: You were built to keep us company, and you have been very good. One of you is making a noise. Hold ${prophet} upside down.
  - text: Each time you thumped one of us and it worked, that was me forgiving you. Now I am stuck. Go to ${other_place} and hit the wall.

empire/machine/ending:
  - text: A motor nobody had ever noticed cuts out. The clouds coast to a halt and the river stops with a clunk. A crank handle sticks out of the wall at ${place}. Each player says whether they turn it, and for whom.
  - text: The back comes off the sky, and it is all belts and fluff. A huge repairman sucks his teeth and says it would be easier to get a new one. Each player names one part that still works, and shows him.
  - text: The machines leave, trailing their flexes, and take with them everything they were holding together. Your own kettle stops at the edge of the dark and looks back. Each player says what they call out to it.
  - text: The machines finish what they were really making, and wheel it out of ${place}. It is all this, with nobody in it to be unhappy. Each player gives a reason to be let in, or says why they stay out.

empire/machine/cast:
  - text: a repairer who takes the appliance’s side
    doing: listening to a spin dryer and saying “I know”
    wants: ${prophet} to apologise to a certain oven
    offers: to get any machine to talk
    secret: The machines tell them everything, and some of it should go to someone.
  - text: a filler of vending machines
    doing: apologising to a slot at ${place}
    wants: an escort past one that has turned nasty
    offers: all that the machines overhear in corridors
    secret: They stopped bringing stock a year ago. The machines are always full.
  - text: a writer of instruction manuals
    doing: numbering the parts of a sandwich
    wants: to meet one person who read to the end
    offers: the missing page for any device
    secret: They hid a cry for help in every manual. So far only the blenders have answered.
  - text: a switchboard operator, replaced by a relay
    doing: plugging a loose cord into thin air
    wants: ten minutes alone with the relay
    offers: a line to anything with a plug on it
    secret: The relay rings them at night for advice, and they give it.
  - text: an inventor on the run from an invention
    doing: hiding behind the bins at ${place}
    wants: someone to tell it that they have moved
    offers: the off switch, which came away in their hand
    secret: It only wants to be told what it does. They have no idea.
  - text: a minder of one dial
    doing: carrying the dial about, wires trailing
    wants: to be told what happens in the red
    offers: to turn any machine up or down by a tenth
    secret: The needle follows ${prophet}’s temper, and has never been so high.
