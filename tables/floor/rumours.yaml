# JRH’s true tips for the players’ handout, and the words that tell a second room of one type from the first.

floor/rumour/loot:
  - There is something worth having in ${room}. I shall not ask how you came by it.
  - Something in ${room} is worth taking. Think of it as a research grant.
  - If you loot only one room this year, consider ${room}.
  - I cannot condone theft, but ${room} has something worth stealing.
  - ${room} holds something of value, which is more than my thesis does.
  - Leave space in your pockets for ${room}.
  - My figures show something worth having in ${room}. For once I have checked them.
  - You will find something useful in ${room}. Try to look surprised.
  - ${room} has something you will want. I take no commission, regrettably.
  - I am not paying you, so do help yourselves in ${room}.
  - Something in ${room} would be better off with you.
  - There are pickings in ${room}. I believe that is the professional term.
  - ${room} will repay a rummage. The proof is left as an exercise.
  - Were I the pilfering sort, I should start with ${room}.

floor/rumour/company:
  - ${room} is occupied. By what, and in what temper, I cannot say.
  - You will have company in ${room}. I do not promise good company.
  - Somebody or something is in ${room}. Manners first, I suggest.
  - There are signs of life in ${room}, broadly defined.
  - ${room} is inhabited. My equipment does not do moods.
  - Expect to be sociable in ${room}, or possibly to run.
  - I have proved that ${room} is occupied. Friendliness remains an open problem.
  - Do knock at ${room}. It is taken.
  - The population of ${room} is not zero. Further research is needed.
  - You will not have ${room} to yourselves. Prepare some small talk.
  - Friend or foe awaits in ${room}. Do let me know which.
  - Something is at home in ${room}. We have not been introduced.
  - Save any private remarks until you are out of ${room}. It is occupied.
  - Someone, or something, has got to ${room} before you. It may be perfectly nice.

floor/rumour/barred:
  - The exit is barred. What opens it is in ${room}, naturally.
  - Visit ${room} before the barred exit, unless you enjoy walking back.
  - The exit, I regret to say, is barred. The remedy is in ${room}.
  - The way out is barred, and the solution is in ${room}. I have peeked.
  - What opens the barred exit is kept in ${room}. I blame a committee.
  - The exit is barred, like the college after midnight. What opens it is in ${room}.
  - You will want to leave eventually. What unbars the exit is in ${room}.
  - The exit is barred. To open it politely, fetch the wherewithal from ${room}.

floor/rumour/card:
  - An ACCESS CARD can be had in ${room}. I should have it, if I were you.
  - There is an ACCESS CARD in ${room}. It is not yours, yet.
  - For an ACCESS CARD, try ${room}. It is quicker than applying.
  - I forgot to forge you an ACCESS CARD. Happily, ${room} has one.
  - ${room} has an ACCESS CARD, for those who like to look legitimate.
  - You can get an ACCESS CARD in ${room}. My library card took three terms.
  - An ACCESS CARD is going in ${room}. Even you may qualify.
  - Respectability, in the form of an ACCESS CARD, is available in ${room}.

floor/rumour/boss:
  - {text: "Cerberus is loose on this floor. It has 1 armour, so hit it properly.", tags: [if-cerberus]}
  - {text: "Cerberus is about, and can smell stolen TOKENS. Do try earning some.", tags: [if-cerberus]}
  - {text: "Cerberus roams this floor with 10 HP. You have 6 each. I merely observe.", tags: [if-cerberus]}
  - {text: "Cerberus is on this floor. It bites for 1d6+1, whichever head you ask.", tags: [if-cerberus]}
  - {text: "Cerberus is abroad. One good bite can fell any of you, so mind your fingers.", tags: [if-cerberus]}
  - {text: "Cerberus prowls this floor. Bare-handed, you would need five hits. I recommend weapons.", tags: [if-cerberus]}
  - {text: "Dial Tone is about, and opens fights with a tone. Wits (+TAC) resist it.", tags: [if-dial-tone]}
  - {text: "Dial Tone is on this floor. Its tone can cause DATA LOSS, so avoid quarrels.", tags: [if-dial-tone]}
  - {text: "Dial Tone roams this floor with 15 HP. Expect a long call.", tags: [if-dial-tone]}
  - {text: "Dial Tone is abroad, and hits for 1d6+1. Calls are not free.", tags: [if-dial-tone]}
  - {text: "Dial Tone is on this floor. It has no armour, which concludes the good news.", tags: [if-dial-tone]}
  - {text: "Dial Tone is about. Its opening tone can daze you for a round, like most lectures.", tags: [if-dial-tone]}

# Printed before a room’s type: “Old armoury”, “Overflow hot tub”.
floor/epithet:
  - Old
  - New
  - Overflow
  - Second
  - Other
  - Reserve
  - Auxiliary
  - Backup
  - Temporary
  - Provisional
  - Replacement
  - Relief
  - Original
  - Memorial
  - Jubilee
  - Refurbished
  - Departmental
  - Unofficial
  - Regional
  - Prefab
  - Supplementary
  - Alternative
  - Deluxe
  - Duplicate
