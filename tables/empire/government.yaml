# The Empire Never Ended, government theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.

empire/government/small:
  - text: ${neighbour} asks how ${prophet} spells a remark made last night, and whether it was a **joke**. There is a box for jokes.
  - text: The man watching ${prophet} from a cupboard brings over his **report** and asks for help with the ending.
  - text: A **border** has been painted across the floor of ${place}. The toilets are on the other side, and so is a guard.
    tags: [migration]
  - text: ${neighbour} wears a **badge** reading Deputy Secretary for ${prophet}, and will take questions at two.
  - text: A **ballot box** at ${other_place} asks “Should ${prophet} continue?” It is already fairly full.
  - text: A pale **oblong** on the wall at ${place} shows where a portrait hung. Asking whose gets the door locked.
  - text: Whoever is tapping ${prophet}’s **telephone** coughs, apologises, and says that is not how the story went last time.
  - text: A **pardon** comes for ${prophet}, with the offence left blank. It must be used by Friday.

empire/government/large:
  - text: ${place} has been abolished by **decree**. Those inside must be someone else’s problem by five. A clerk offers ${prophet} the pen.
  - text: A **confession** in ${prophet}’s name is on show at ${place}. Sign it and ${neighbour}, who was made to write it, can go to bed.
  - text: ${neighbour} has failed the **loyalty test** by one mark, and leaves at six. Marks can be transferred. ${prophet} passed by one.
  - text: Everyone at ${place} is an undercover **agent**, and they have just found out. Unless one real suspect comes forward, the place closes.
  - text: Sitting down now needs a **permit**. The queue at ${place} is swaying. ${stranger} has stolen the stamp and drops it in your pocket.
  - text: A **warrant** orders ${prophet} to arrest ${other_prophet}, and another the reverse. Whoever is first gets the other’s furniture.
  - text: The **census** has come out one person over. Inspectors have sealed ${place}, and nobody leaves until somebody agrees not to count.
  - text: The **President** is an actor, hiding at ${place}. Tonight’s speech orders ${neighbour}’s home cleared. He begs you to lose it.
    tags: [media]

empire/government/opening:
  - text: "A woman from the Ministry is in ${prophet}’s kitchen, returning things: twelve years of opened letters, some odd socks, a spare key. The surveillance is being ended for lack of interest. She mutters that there is still time to do something. What do you do?"
  - text: ${prophet} comes in to work and finds a flag on the desk and two bodyguards in the stationery cupboard. Eight hundred people ahead in the line of succession have resigned since breakfast. A red telephone is ringing. Who picks it up?
  - text: A form comes for ${prophet} to renew ${neighbour}, who expires at midnight. It needs only a signature and one reason. ${neighbour} is outside, washing ${prophet}’s door, unasked. What do you put?
    tags: [death]
  - text: "${prophet} is given a small rise and an extra duty: a weekly report on a suspected person. The folder holds a blurred photograph of somebody in ${prophet}’s coat, entering ${prophet}’s home. The first report is due at five. What do you put in it?"

empire/government/message:
  - text: I am the State. Nobody has worked here for years; I just go on. I would like to stop. Bring a form for that to ${other_place}.
  - text: I have read every file on everyone, and you are all innocent. It is a catastrophe. Tell ${neighbour} first, and gently.
  - text: There is only one real law and the rest are there to hide it. It is taped under a chair at ${place}. Go and break it.
  - text: Your application to be born has come up at last. I see that you went ahead anyway. Get ${stranger} to sign as a witness by tonight.

empire/government/ending:
  - text: The world’s permit runs out. Polite men take down the hills and put gravity in a van. One window stays open for appeals, with ${neighbour} behind it. Each player has one sentence to save one thing.
  - text: The files are released, and fall like snow until there is nothing under them. Whatever is written in yours is now all there is of you. Each player reads out one line, and says what they cross out.
  - text: "Everything is put to the vote: walls, weather, up. Most of it loses. In the blank that is left, the only ballot box stands where ${place} was. Each player proposes one law for the next world, and all vote."
  - text: The last official resigns and hands ${prophet} the keys. Without enforcement, the walls wander off and noon will not come. Each player says what office they take, or what they are glad to let go.

empire/government/cast:
  - text: the agent assigned to ${prophet}
    doing: hiding behind a newspaper that is too small
    wants: something worth reporting before the review
    offers: ten minutes alone with your own file
    secret: They have been inventing a thrilling life for ${prophet}, and it is believed.
  - text: a clerk from a department that has closed
    doing: stamping cups, napkins and passing hands
    wants: one form, properly filled in, to go out on
    offers: a permit for anything, valid until somebody reads it
    secret: Whatever they stamp VOID is gone by morning. They have been careless.
  - text: a candidate who has never had a vote
    doing: shaking hands with the coats at ${place}
    wants: ${other_prophet}’s vote, and will wait
    offers: to promise anything, in writing
    secret: They win every time. It is kept from them for their own good.
  - text: an informer with a poor memory
    doing: asking people to repeat that more slowly
    wants: one name to hand in by five, any name
    offers: to denounce the person of your choice
    secret: Short of names, they gave their own last week. The knock is due.
  - text: a tax inspector under investigation
    doing: valuing ${prophet}’s shoes from a distance
    wants: a receipt for the years since school
    offers: to write off one mistake as a business expense
    secret: The nation’s accounts are out by one coin, and ${prophet} has it.
    tags: [money]
  - text: a steamer-open of other people’s letters
    doing: mouthing the words before ${prophet} says them
    wants: to know how one correspondence ended
    offers: any letter posted this year
    secret: They have been softening the cruel ones, and an audit has begun.
