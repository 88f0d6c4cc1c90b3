# Empire, migration theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/migration/small:
  - text: A packed **suitcase** stands in ${prophet}’s hall. Each morning it is a foot nearer the door, and better packed.
  - text: ${neighbour} has picked up a thick **accent** overnight, and keeps apologising for being new here.
  - text: Forwarded **post** is piling up at ${place} for ${prophet}, who has not moved. It all asks about the new house.
  - text: Every **trolley** outside ${place} has a mattress roped on top. The owners say they are only airing them.
  - text: ${neighbour} has lost the **word** for home in both languages, and offers ${prophet} a coat for the loan of theirs.
  - text: A **stamp** on ${prophet}’s wrist says VISITOR, 30 YEARS. ${stranger} has been counting on their fingers.
  - text: A **customs desk** has opened between ${prophet}’s bed and bathroom. The officer is curious about the towel.
    tags: [government]
  - text: Chalk **marks** on ${prophet}’s door tell newcomers who is safe. ${stranger} is rubbing them out.

empire/migration/large:
  - text: Everyone at ${place} is emigrating at six, with the **building**. ${prophet} can get aboard or help untie it.
  - text: A **village** of 300 has arrived at ${prophet}’s home with a letter of invitation. The handwriting is right. They can be put up or passed on.
  - text: The world moved on and left ${neighbour} behind as **caretaker**. One Prophet must take the keys if ${neighbour} is ever to follow.
  - text: A new **language** has settled at ${place}. Ten minutes inside and it replaces your own. ${other_prophet} is at nine. Go in, or wave?
  - text: Six **families** live behind the wall at ${place}. The census is at five, and ${prophet} is handed the clipboard.
  - text: A **test** at ${place} shows who really comes from here. ${prophet} failed. A newcomer has the answers, and needs a bed.
    tags: [government]
  - text: A **border** now runs through ${place}, and through ${neighbour}, who needs a sponsor for one half or the other by closing time.
    tags: [government]
  - text: Mars’s first **settlers** are back, at ${place}. They left ${prophet} minding the place, and want it returned or explained.
    tags: [mars]

empire/migration/opening:
  - text: ${prophet} gets to work and finds a leaving party in progress. The cake says BON VOYAGE. People who never said good morning are in tears, and the boss calls it brave, going all that way without the language. A porter has your bag. Who asks where it is going?
  - text: A tired couple stand in ${prophet}’s kitchen with their trunks. They have travelled seven weeks to get here. They show a worn postcard of this very sink, captioned LAND OF OPPORTUNITY, and try to hide their disappointment. What do you show them first?
  - text: "Over breakfast, ${prophet} opens a letter: permission to remain at home has expired, except for the airing cupboard. An officer is already taping off the hall. He says, kindly, that some people do very well in cupboards. What do you carry in?"
    tags: [government]
  - text: ${prophet}’s mother rings, speaking a language ${prophet} has never heard, and ${prophet} answers in it. She says the cover has held for thirty years but it is safe to go back now, and the boat is tonight. She asks if you got attached to anyone. Did you?

empire/migration/message:
  - text: None of you is from here. I only set you down to rest my arms. Be outside ${place} in ten minutes, one bag each.
  - text: Nine million are on their way and they have walked all night. Put out some chairs at ${place}.
  - text: ${stranger} has been arriving for twenty years and cannot finish until someone says come in. Go and say it.
  - text: I have been refused entry to your universe. I need a local sponsor. Take a form to ${place} and say I am tidy.
    tags: [government]

empire/migration/ending:
  - text: "The homes pull up their doormats and file towards the horizon, beds on their backs. ${place} goes last, holding the gate. Ask each player: do you follow, or stay to greet whoever comes next?"
  - text: Home bumps against a quay. It has been the boat all along, and ${neighbour} is lowering the gangplank. Each player names one thing they carry ashore and the first word they want to learn.
  - text: Everywhere anyone ever left turns up at once, and crowds into ${prophet}’s home asking why nobody wrote. Each player picks the place they let in, and says what they tell it.
  - text: "The horizon narrows to one passport booth, with all creation queuing. The officer has been on since the beginning and has ink for very few more. Ask each player: what have you to declare, and who is with you?"
    tags: [government]

empire/migration/cast:
  - text: a removals porter with no fixed address
    doing: sitting on a stranger’s piano, lost
    wants: someone to sign for the load, anyone at all
    offers: a ride to any place that has ever been left
    secret: The load is their own. They have not liked the look of anywhere in ten years.
  - text: a night-school language teacher
    doing: drilling six adults in how to complain about soup
    wants: one conversation in their mother tongue
    offers: a phrase that gets you fed in any house
    secret: ${prophet} speaks that tongue while dozing. They sit up nights to listen.
  - text: a homesick dishwasher
    doing: building a harbour out of saucers
    wants: a photograph of themselves looking settled, to send home
    offers: a back way out of the next tight corner
    secret: Their letters were so glowing that the whole island arrives on Thursday.
  - text: a passport photographer
    doing: asking a customer to look less as if they are fleeing
    wants: ${prophet} to witness sixty applications
    offers: papers good for any border, in a poor light
    secret: Their own visa ran out long ago. It is valid only inside the booth.
    tags: [government]
  - text: a travel agent who sells only singles
    doing: crossing a country out of the brochure
    wants: to hear that one customer arrived safely
    offers: a cancelled berth on tonight’s Mars run
    secret: Every customer has ended up at ${place}, and is too polite to say.
    tags: [mars]
  - text: a surgeon whose diploma did not travel
    doing: mopping ${place} with beautiful precision
    wants: to be called Doctor, once, in public
    offers: any operation, on a kitchen table
    secret: They can see what is wrong with ${prophet}, and are forbidden to say.
