# Empire, sex theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/sex/small:
  - text: "A **wedding ring** is on ${prophet}’s finger every morning, however far it is thrown. Today it has been engraved: “Rude.”"
  - text: ${neighbour} has received a dozen **love letters** in ${prophet}’s handwriting, and returns them with corrections.
  - text: A **transcript** of ${prophet}’s pillow talk is pinned up at ${place}, marked “Derivative”.
  - text: ${neighbour}’s spouse has a new **voice**, and is much nicer. ${neighbour} begs you not to look into it.
  - text: "The other **pillow** on ${prophet}’s bed has a warm dent in it, and a note in a strange hand: “We need to talk.”"
  - text: ${stranger} smells of ${prophet}’s first **love**, and is sick of being followed around by sighing adults.
  - text: A **dating bureau** returns ${prophet}’s form with a black border. The only match is ${stranger}, who has appealed.
  - text: A **lonely hearts** advert seeks someone with ${prophet}’s coat, cough and present seat. It ends, “Turn round.”
    tags: [media]

empire/sex/large:
  - text: A **booth** at ${place} shows adults whom their partner would have picked. ${neighbour} is next, and asks you to look first and lie.
  - text: All ${prophet}’s **exes** have formed a society at ${place}. They have reached a finding. Hear it in private now, or it is read out at six.
  - text: ${neighbour}’s **jealousy** has grown legs and is searching ${place} for a rival. Give it a name, or sit it down with ${neighbour}.
  - text: The **spouse** ${prophet} never met is at ${place} with twenty years of photographs, asking for one more try or a clean break.
  - text: ${neighbour} has had an **affair** removed. The other party has not, and asks you to deliver one last letter.
  - text: A **proposal** has been left hanging at ${place}, and nobody there can stand up until it is answered. It was addressed to “you, by the door”.
  - text: A **clerk** at ${place} is annulling every marriage here over a typing error. ${neighbour} begs you to hurry him; their spouse, to stop him.
    tags: [government]
  - text: A **lover** made to ${prophet}’s order waits at ${place}, adoring and miserable. They ask to be allowed to like someone else.
    tags: [robots]

empire/sex/opening:
  - text: ${prophet} comes home to candles, a roast and a pleasant stranger of about fifty, who says happy anniversary. The stranger knows how you take your tea and has plainly been crying. “You’ve forgotten again,” they say. “Who are your friends?” Who speaks first?
  - text: A card goes round at work, and ${prophet} signs it before reading it. It congratulates ${prophet} on the engagement. Everyone says they saw it coming a mile off. The lucky person is on the way up ${outside}, and is now three doors off. Who do you hope it is?
  - text: ${neighbour} calls on ${prophet} with a folder. It proves that ${prophet} is having an affair with ${neighbour}’s spouse, who has never been so cheerful. You have not met. ${neighbour} has only come to beg you not to end it. What do you promise?
  - text: ${prophet}’s ex calls round with a box of things and a form. The firm that supplied the whole romance is closing its files, and needs a mark out of ten. Out on the step, the ex says very low that the last two years were unpaid overtime. What mark do you give?

empire/sex/message:
  - text: I built all this to get ${neighbour} and ${stranger} into one room. They talked about drains. Try again tonight.
  - text: I have been in love with ${prophet} since before there was light, and I am ready to hear no. Leave the answer at ${place}.
  - text: One marriage holds up the sky, and they have stopped speaking. They are ${neighbour} and ${stranger}. Get one to pass the salt.
  - text: My other half left and the stars have been moving apart ever since. Ring ${stranger} and ask if I was mentioned.

empire/sex/ending:
  - text: "Everything that ever longed for anything gives in. Lamps lean together; ${place} sidles up to ${other_place}. Ask each player: whom do you go to, and what is your opening line?"
  - text: Everyone turns into the person their lover took them for. The room fills with radiant strangers, and the real ones wait among the coats. Each player says whom they go and fetch.
  - text: "Creation becomes one dance floor, with the edges going dark. Everyone the Prophets ever loved, or nearly asked, is sitting along the wall. The band calls the last number. Ask each player: whom do you ask?"
  - text: "Every marriage the Prophets might have made begins at once, in a row of kitchens reaching to the horizon. One by one the lights go off. Ask each player: which door do you knock at, or do you keep walking?"
    tags: [fate]

empire/sex/cast:
  - text: a marriage counsellor who sleeps on the sofa
    doing: asking a slammed door how that felt
    wants: ${prophet} to sit in on one hopeless case
    offers: a question that ends any quarrel or any marriage
    secret: They take home the quarrels they cure, and have them alone in the evenings.
  - text: a florist who specialises in apologies
    doing: wiring a bouquet the size of a wardrobe
    wants: help delivering it to ${other_place} unseen
    offers: a little book of who has wronged whom
    secret: They have been in love with ${other_prophet} for years, and overwater everything.
  - text: a divorce detective with a weak stomach
    doing: photographing two cups on one table
    wants: to find one suspect innocent
    offers: a notebook of everyone’s movements since June
    secret: Every blurred figure in their photographs is turning out to be ${prophet}.
  - text: a writer of other people’s love letters
    doing: trying to find a rhyme for “forklift”
    wants: to get one letter they did not write
    offers: a paragraph that gets anyone to come to dinner
    secret: They write both sides of every courtship here, and are about to break it off.
  - text: a ballroom teacher who partners the lonely
    doing: waltzing alone, leaving room for someone
    wants: a partner for Saturday who is not paying
    offers: an introduction to any unattached adult here
    secret: They can tell from one dance how it will end. They will not dance with ${prophet}.
