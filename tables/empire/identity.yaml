# The Empire Never Ended, identity theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.

empire/identity/small:
  - text: Staff at ${other_place} ask ${prophet} to stop coming in at night to cry. They have a **photograph**.
  - text: ${neighbour} has started using ${prophet}’s **laugh**. When ${prophet} tries it, nothing comes out.
  - text: ${prophet}’s **signature** now comes out as “${stranger}”, with a small arrow pointing left.
  - text: A **receipt** in ${prophet}’s coat is for “one past, second-hand”. ${stranger} keeps staring, and is homesick.
    tags: [money]
  - text: A **name tape** is sewn behind ${prophet}’s ear. There are two older ones underneath.
  - text: ${prophet}’s holiday **photographs** now have ${neighbour} in them instead, having more fun.
  - text: ${stranger} is telling a story from ${prophet}’s childhood, and has the **scar** to prove it.
  - text: ${neighbour} asks ${prophet} for the **password** they agreed on in case this happened, and backs away.

empire/identity/large:
  - text: A second **${prophet}** is at ${place}, being kinder and more punctual. Friends ask, tactfully, whether both are needed.
  - text: Everyone leaving ${place} is ${neighbour}. There are thirty so far. The **original** begs you to bar the door or pick them out.
  - text: A **debriefing** at ${place} tells ${prophet} the cover can be dropped. The real self is in a box file, and sounds horrible.
  - text: ${neighbour}’s **face** has come off in a towel. The one beneath is ${prophet}’s, and has a prior claim. They are willing to do alternate days.
  - text: The **owner** of ${prophet}’s name is back from a long trip and wants it by six. They offer a spare, Dr Pibb-Lomax, who has enemies.
  - text: A **technician** at ${place} says ${prophet}’s childhood is a stock model, on recall. ${neighbour} has it too. One may keep it.
  - text: A **doctor** at ${place} says ${prophet} made up ${other_prophet} to cope. She told ${other_prophet} the reverse. She has one cure.
  - text: The **police** have the real ${prophet} in a cell, and it has confessed to everything. Claim to be them, or let it serve the ten years.
    tags: [government]

empire/identity/opening:
  - text: ${prophet}’s mother rings, as she does every week. Halfway through she sighs, drops the accent and says that she is retiring, and a younger woman will be taking over the part. She asks how long ${prophet} has had theirs. What do you tell her?
  - text: ${prophet} is asked to train a new starter at work. The new starter has the same coat and the same cough, and has written down “sighs at doors”. They ask nothing about the job. They ask which side of the bed. What do you teach them?
  - text: ${prophet} comes home to a surprise party. Everyone is here, and the banner says WELCOME BACK, HILARY. ${neighbour} is in tears and says, “You can stop now, love. You were wonderful.” They are all waiting. What do you do?
  - text: ${prophet}’s dealer will not open the door past the chain. He says ${prophet} came an hour ago, took the usual, and warned him that somebody would be along with the same face and a sad story. So how do you prove it?
    tags: [drugs]

empire/identity/message:
  - text: There is only one person, and I have been doing all the voices. My throat hurts. Go and be ${neighbour} for an hour.
  - text: ${prophet}, you were handed the wrong self at the start, and have done wonders with it. Yours is at ${place}. Collect it.
  - text: I made you so that I would have someone to ask. Who am I? Write your best guess on a card and give it to ${stranger}.
  - text: The person you pretend to be is real, and is locked in the back of ${other_place}, doing all the work. Let them out.

empire/identity/ending:
  - text: Names come unstuck and blow away with the faces after them. Everyone stands about, smooth and shy. There is a heap outside ${place}. Each player says whose they pick up, and who gets theirs.
  - text: The edges between people give way. You know where ${neighbour} hid the key, and why they cry at lunch. Soon there will be just one of everybody. Each player says what they bring to it, and what they hold back.
  - text: Everyone you have ever been files into ${place} for the annual meeting, and the walls give out. Only one of each can go on. Each player says which self gets the vote, and what they tell the losers.
  - text: A bell rings and the whole cast hands in its costumes. The houses are folded flat. At the gate a tired woman with a list asks, “And who were you?” Each player answers without using a name or a job.

empire/identity/cast:
  - text: a professional stand-in
    doing: being somebody’s brother-in-law until four
    wants: to be reminded who they were to begin with
    offers: to be you at any occasion you are dreading
    secret: They have been ${prophet} on five occasions, including the best one.
  - text: a person everyone mistakes for someone else
    doing: getting slapped outside ${place}
    wants: to be called by the right name once
    offers: to go ahead of you and be mistaken for the manager
    secret: Nobody is mistaken. They really are all those people, and very tired.
  - text: a twin with no brother or sister
    doing: leaving gaps in the conversation for the other one
    wants: ${other_prophet} to try on the matching jumper
    offers: half of everything they own
    secret: They are the other one. The first walked out and took the memories.
  - text: a missing person whom nobody has missed
    doing: putting up posters of their own face
    wants: someone to ring the number and report a sighting
    offers: a whole life, vacant, to hide in for a scene
    secret: They went home once. Somebody was there already, doing it better.
  - text: a forger of passports
    doing: studying ${prophet}’s ears with professional pride
    wants: one early piece of work back, for corrections
    offers: a new name with a better childhood
    secret: They made up ${prophet} in an afternoon and never expected it to catch on.
    tags: [government]
  - text: a witness, renamed for safety
    doing: failing to turn round when called
    wants: to hear their old name said aloud
    offers: three spare pasts, with school reports
    secret: They have been renamed so often that one of the old names is ${prophet}’s.
