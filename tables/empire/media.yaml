# The Empire Never Ended, media theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.

empire/media/small:
  - text: The **newsreader** stops whenever ${prophet} leaves the room, and waits, tapping his papers.
  - text: "The **newspaper** prints a correction: ${prophet} did not mean what they said to ${neighbour}. It regrets the error."
  - text: Studio **laughter** follows ${prophet} round ${place}. One woman in it keeps saying, “Oh no, don’t.”
  - text: Last night’s **news** showed a riot at ${place}, with ${prophet} in front. The staff are sweeping up glass.
    tags: [government]
  - text: A fly-sized **advertisement** has got into ${prophet}’s ear. It knows about the bad night, and has a product for it.
  - text: The **radio** is playing a song about ${prophet}’s morning. It has reached the second verse, and so have you.
  - text: White **subtitles** appear at ${stranger}’s waist. They are much franker than what is being said.
  - text: The **newspaper** is printed for ${prophet} alone. Other people’s copies are blank, and they pretend.

empire/media/large:
  - text: The **news** says ${place} has collapsed. It has not, so a crew has come with sledgehammers. They will hold off for a better story.
  - text: ${neighbour} has been cancelled owing to low **ratings** and is fading from the feet up. A big scene with ${prophet} might save them.
  - text: The **presenter** who has said goodnight to everyone for thirty years is hiding at ${place}. He cannot speak unless someone writes it down.
  - text: ${place} is now a **quiz show**, with the doors locked. The subject is ${prophet}’s private life. Answer, or lose a friend.
  - text: A **phone-in** is voting on which family to blame. ${prophet}’s leads by six. The only other choice is ${neighbour}’s.
  - text: A **film crew** is remaking ${prophet}’s worst day at ${place}, with ${neighbour} to blame. Correct them, or let that version stand.
  - text: The evening **paper** has gone to press blank, and ${outside} is going blank to match. The editor, at ${place}, will print whatever you swear to.
  - text: ${neighbour}’s **obituary** runs at six, and the paper never retracts. The editor will change the name if you give her another.
    tags: [death]

empire/media/opening:
  - text: ${prophet} is eating supper in front of the television when the family in the comedy stop, draw up their chairs and start watching back. After a while the father says, “It used to be better,” and reaches towards a knob on his side. What do you do?
  - text: A reporter and a photographer are waiting at ${prophet}’s desk. They want a few words about the tragedy. Asked which tragedy, the reporter checks her watch and says to stand a little further from the window. Do you move?
    tags: [death]
  - text: ${prophet} turns on the kitchen radio and hears a phone-in. The subject is ${prophet}. The lines are jammed. ${neighbour} is on now, being fair but firm, and the host says they would love to hear the other side. The telephone rings. Who answers?
  - text: ${prophet} finds a banned paperback on a bench, about a dull person with ${prophet}’s job. Every page is right. On page 90 the person finds a paperback on a bench, and a man in a wet hat sits down too. The seat creaks. Do you read on?

empire/media/message:
  - text: I have been trying to reach you through the adverts for years. You keep going to make tea. Sit down at ${place} and watch the next one.
  - text: You are the only programme on, and I am the only one watching. A shelf falls on ${neighbour} in the next scene. Get there first.
  - text: None of the news happened. I made it up so you would stay indoors, where it is safe. It is not safe now. Take ${stranger} outside.
  - text: "I can only get through in trash: jingles, wrappers, the backs of comics. The rest is watched. Go through the bin at ${place}."

empire/media/ending:
  - text: The credits roll up from behind ${place}, and everything they pass goes black. You learn who played your mother. Each player says how they are billed, and what they do in the last shot.
  - text: The picture starts to roll. Sky, floor, sky, floor. Then the world shrinks to a white dot with all of you in it, and a hand is on its way to the plug. Each player says what they shout to keep it watching.
  - text: Life goes to a commercial break and does not come back. Everything is clean, and ${neighbour} has wonderful teeth. One microphone is still live. Each player has ten seconds to say something true.
  - text: "The world turns to newsprint, then to dots, and the dots drift apart. It is starting to rain. There is room for one more small ad on the back page. Each player dictates theirs: lost, found or wanted?"

empire/media/cast:
  - text: a weather presenter off duty
    doing: gesturing at a map that is not there
    wants: to be told the truth about the hair
    offers: thirty seconds on air, straight after the pollen count
    secret: The weather does whatever they say. They have been asked to read out something awful.
  - text: a reporter for the free paper
    doing: writing down ${prophet}’s answers in advance
    wants: one story that is not about a large vegetable
    offers: a press card that gets one straight answer
    secret: They write all the readers’ letters, and one has just had a reply.
  - text: a laugher from a studio audience
    doing: resting their throat outside ${place}
    wants: to find something funny on their own time
    offers: a laugh that makes any remark go over well
    secret: They know ${prophet}’s life from the taping, and left before the sad part.
  - text: an all-night disc jockey
    doing: dedicating things to ${other_prophet} in conversation
    wants: proof that anyone is listening
    offers: to put out any message at four in the morning
    secret: The transmitter was removed years ago. The requests keep coming, from further off.
  - text: a censor with a pair of scissors
    doing: bleeping softly while other people talk
    wants: somewhere to hide six sacks of cut scenes
    offers: the four minutes that were cut from your Tuesday
    secret: Spliced together, the cuts make one film, and ${prophet} is the hero.
    tags: [government]
  - text: a face from the news, hired for crowds
    doing: practising looking like an eyewitness
    wants: to see one thing really happen
    offers: a call sheet that says who is in any room
    secret: They played ${prophet}’s neighbour for a bulletin, and were never told to stop.
