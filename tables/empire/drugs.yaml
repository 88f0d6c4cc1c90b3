# The Empire Never Ended, drugs theme: small, large, opening, message, ending (text) and cast (text, doing, wants, offers, secret).
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.
# Tags name the other themes a row touches.

empire/drugs/small:
  - text: The **label** on ${prophet}’s pills now reads “Take two and don’t trust ${neighbour}.” It has the chemist’s initials.
  - text: Whenever ${prophet} takes anything, ${stranger} gets the effect. They have come with a **list** of requests.
  - text: A **chart** in the staff room at ${other_place} gives each customer’s dose. ${prophet}’s was doubled today.
  - text: ${neighbour} is picking invisible **wire** out of one arm and winding it on a card. The card is getting heavy.
  - text: A **hallucination** of ${prophet}’s has stayed on after the dose. Others can see it. It asks if it can help at all.
  - text: "${neighbour} has a **prescription** for ${prophet}: twenty minutes, twice daily, with food."
  - text: The **side effects** on a leaflet at ${place} include drowsiness, dry mouth and a man called Gene. He waves.
  - text: The **bottle** in ${prophet}’s coat is a refill, number 60, for a drug they have never heard of. Two are left.

empire/drugs/large:
  - text: ${place} turns out to be a **side effect**, and is wearing off with the staff inside. ${prophet} has one dose left.
  - text: ${neighbour} has taken a **pill** that cures everything, and is losing freckles, opinions and friends. The antidote brings back the bad hip too.
  - text: A **chemist** at ${place} says ${neighbour} is only what the tablets do. The person underneath wants to come off them.
    tags: [identity]
  - text: Life here is a drug **trial**, says a nurse at ${place}, and you got the sugar pills. Take the real one, or stay the only people who notice.
  - text: ${prophet}’s **habit** has moved out, got a body and found work at ${place}. It looks terrible. It asks to come home.
  - text: ${neighbour} is back from the **clinic**, cured, smiling and unable to place you. A nurse at ${place} sells what was taken out, by the spoon.
  - text: A **tape** at ${place} has ${prophet}, high, informing on every friend by name. It goes to the police at six unless its owner gets a dose.
    tags: [government]
  - text: A cough **mixture** has left ${neighbour} a day behind everyone, and lonely. There is one spoonful for whoever will go and visit.
    tags: [time]

empire/drugs/opening:
  - text: "${prophet}’s dealer has baked a cake. He says this is the last delivery: the course is complete, and everyone at the lab is very proud. He asks whether the second kitchen has appeared yet. There is a door behind him that was not there before. What do you say?"
  - text: ${prophet} opens the bathroom cabinet and finds the morning pill already gone. Through the slot at the back, an eye says, “Sorry. I needed it more. You can have one of mine.” A striped capsule the size of a thumb rolls out. Who takes it?
  - text: The results of the staff drug test are up at work. Everyone else passed. Next to ${prophet} it says IS ONE. The supervisor, who has been standing very close all week, breathes in deeply and asks for a word in private. Do you go?
  - text: ${prophet} has been clean for nine days, and home has been getting smaller and browner. Now ${neighbour} is at the door with a full bottle and a petition from all the neighbours, saying that theirs have too. Do you sign for it?

empire/drugs/message:
  - text: I am what the pills are for. Every one you took was a knock on my door. I am up now. Come to ${place} and say what you wanted.
  - text: Your friends who never came down are here with me, and warm. One wants to try again. Leave a light on at ${other_place}.
    tags: [death]
  - text: You have never once been sober. It is in the air; I put it there for the pain. Hold your breath for one minute and look at ${neighbour}.
  - text: I took something and you are what I am seeing. I like you, and it is wearing off. Make ${stranger} put the kettle on and keep me talking.

empire/drugs/ending:
  - text: "It all wears off: the walls, the weather, your knees. You are on a stranger’s carpet, four minutes after swallowing something called Life. There is some left. Each player says whether they go again, and as what."
  - text: The sky unscrews, after some trouble with the cap. Cotton wool is lifted out. It all tips, and ${place} slides towards a huge, shaking palm. Each player says what they think they are the cure for.
  - text: Everything anyone ever took kicks in at once. The floors go soft and forgive everybody. One person must stay straight to remember where things went. Each player says who, and what to put back first.
  - text: "The chemist pulls down the shutter on the horizon. The world’s prescription has no repeats left, and things are shaking themselves to bits. Each player has one pill: who or what do they give it to?"

empire/drugs/cast:
  - text: a dealer who worries about the customers
    doing: slipping a vegetable into every bag
    wants: to see ${prophet} eat one proper meal
    offers: something blue that makes you good at one thing for an hour
    secret: The stock has been chalk for a year. They are scared by how well it works.
  - text: a night chemist with enormous pupils
    doing: counting the same thirty tablets again
    wants: to know where the thirty-first keeps coming from
    offers: to fill any prescription, even one in crayon
    secret: They swap people’s medicines according to who they think deserves what.
  - text: a professional test subject
    doing: glowing slightly outside ${place}
    wants: someone to take the four o’clock dose for them
    offers: a coat full of samples with numbers for names
    secret: The lab closed years ago. The packets still come, and the questions get personal.
  - text: a counsellor with two years clean
    doing: eating sugar straight from the sachet
    wants: company until midnight, which is the hard part
    offers: to talk anyone down from anything
    secret: They still see what they saw on the last trip. It stands behind ${other_prophet}.
  - text: a narcotics officer in a bad wig
    doing: asking around for drugs in out-of-date slang
    wants: one arrest, or failing that one friend
    offers: enough confiscated pills to get everyone high
    secret: They lose every report on ${prophet}, who once remembered their birthday.
    tags: [government]
  - text: a student of pharmacy, long since expelled
    doing: writing their own address on their wrist
    wants: to be walked home, if anyone knows where
    offers: to name any pill by taste
    secret: They were brilliant once. They invented what ${prophet} takes, and tried it first.
