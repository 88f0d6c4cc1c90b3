# Empire, sex theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}, ${neighbour}, ${stranger}, ${place}, ${other_place} (cast: the two Prophets and ${place} only).

empire/sex/small:
  - text: "A **wedding ring** is on ${prophet}’s finger every morning, however far it is thrown. Today it has been engraved: “Rude.”"
  - text: ${neighbour} has received forty **love letters** in ${prophet}’s handwriting, and returns them with corrections.
  - text: Every **couple** at ${place} is having the same quarrel, word for word. One pair dries up and asks for a prompt.
  - text: A **blush** goes from face to face at ${place}, looking for its owner. It is two seats from ${prophet}.
  - text: "The other **pillow** on ${prophet}’s bed has a warm dent in it, and a note in a strange hand: “We need to talk.”"
  - text: ${stranger} smells of ${prophet}’s first **love**, and is sick of being followed around by sighing adults.
  - text: ${prophet}’s **alarm clock** wants to know who that was last night. It says it is not angry, and goes off at four.
    tags: [machine]
  - text: A **lonely hearts** advert seeks someone with ${prophet}’s coat, cough and present seat. It ends, “Turn round.”
    tags: [media]

empire/sex/large:
  - text: Adults who dare the revolving **door** at ${place} come out married. ${neighbour} wants a go with their worst enemy. Hold the coats, or jam it?
  - text: All ${prophet}’s **exes** have formed a society at ${place}. They have reached a finding. Hear it in private now, or it is read out at six.
  - text: ${neighbour}’s **jealousy** has grown legs and is searching ${place} for a rival. Give it a name, or sit it down with ${neighbour}.
  - text: The **spouse** ${prophet} never met is at ${place} with twenty years of photographs, asking for one more try or a clean break.
  - text: ${neighbour} and ${stranger} have kissed, and the **kiss** has set the street swaying. Part them, or move everyone else out.
  - text: A **proposal** has been left hanging at ${place}, and nobody there can stand up until it is answered. It was addressed to “you, by the door”.
  - text: A **clerk** at ${place} is annulling every marriage in town over a typing error. ${neighbour} begs you to hurry him; their spouse, to stop him.
    tags: [government]
  - text: ${neighbour}’s spouse has left them for the **boiler** at ${place}, which listens. Break it up and the whole street loses its heating.
    tags: [machine]

empire/sex/opening:
  - text: ${prophet} comes home to candles, a roast and a pleasant stranger of about fifty, who says happy anniversary. The stranger knows how you take your tea and has plainly been crying. “You’ve forgotten again,” they say. “Who are your friends?” Who speaks first?
  - text: A card goes round at work, and ${prophet} signs it before reading it. It congratulates ${prophet} on the engagement. Everyone says they saw it coming a mile off. The lucky person is on the way up in the lift, which has reached the third floor. Who do you hope it is?
  - text: ${neighbour} calls on ${prophet} with a folder. It proves that ${prophet} is having an affair with ${neighbour}’s spouse, who has never been so cheerful. You have not met. ${neighbour} has only come to beg you not to end it. What do you promise?
  - text: ${prophet}’s dealer is in love and cannot weigh anything. There will be no more business until somebody delivers a letter to ${stranger} at ${place} and reports the exact expression. The envelope is too hot to hold. Who carries it?
    tags: [drugs]

empire/sex/message:
  - text: I built all this to get ${neighbour} and ${stranger} into one room. They talked about parking. Try again tonight.
  - text: I have been in love with ${prophet} since before there was light, and I am ready to hear no. Leave the answer at ${place}.
  - text: One marriage holds up the sky, and they have stopped speaking. They are at ${place}. Get one to pass the salt.
  - text: My other half left and the stars have been moving apart ever since. Ring ${stranger} and ask if I was mentioned.

empire/sex/ending:
  - text: "Everything that ever longed for anything gives in. Lamp posts lean together; ${place} crosses the road to ${other_place}. Ask each player: whom do you go to, and what is your opening line?"
  - text: "Up and down announce that they are separating. It is amicable. Left and right have also been unhappy, and the town is being divided into boxes. Ask each player: who do you go and live with, and what do you take?"
  - text: "The town becomes one dance floor, with the edges going dark. Everyone the Prophets ever loved, or nearly asked, is sitting along the wall. The band calls the last number. Ask each player: whom do you ask?"
  - text: "Every marriage the Prophets might have made begins at once, in a row of kitchens reaching to the horizon. One by one the lights go off. Ask each player: which door do you knock at, or do you keep walking?"
    tags: [fate]

empire/sex/cast:
  - text: a marriage counsellor who lives in their car
    doing: shouting “and how did that feel” across a car park
    wants: ${prophet} to pose as their spouse for one dinner
    offers: a question that ends any quarrel or any marriage
    secret: They take home the quarrels they cure, and have them alone in the evenings.
  - text: a florist who specialises in apologies
    doing: wiring a bouquet the size of a wardrobe
    wants: help delivering it to ${place} unseen
    offers: the order book, which says who has wronged whom
    secret: They have been in love with ${other_prophet} for years, and overwater everything.
  - text: a jealous spouse, as yet unmarried
    doing: going through a stranger’s pockets for practice
    wants: an introduction to someone worth suspecting
    offers: a notebook of everyone’s movements since June
    secret: Someone has been faithfully following them too. The pair would be very happy.
  - text: a writer of other people’s love letters
    doing: trying to find a rhyme for “forklift”
    wants: to get one letter they did not write
    offers: a paragraph that gets anyone to come to dinner
    secret: They write both sides of every courtship in town, and are about to break it off.
  - text: a seven-times-widowed ballroom teacher
    doing: waltzing with an urn under each arm
    wants: a partner with a sound heart for Saturday
    offers: an introduction to any unattached adult in town
    secret: All seven still come to the class, and have agreed on ${prophet} as the eighth.
    tags: [death]
