# Empire, money theme: oddities, openings, messages, endings (text) and cast (text, doing, wants, offers, secret); tags name other themes touched.
# Slots: ${prophet}, ${other_prophet}; ${place} and ${other_place}, two small staffed businesses of any kind, outside the plot;
# ${neighbour} and ${stranger}, two bystanders whom everybody knows, one at each; ${outside}, the common way, such as "the stairwell".
# In cast, ${place} is where that person is found. Rows must suit all five settings, and give nobody in a slot a sex.

empire/money/small:
  - text: A coin **slot** has been fitted to ${prophet}’s bed. It gives twenty minutes’ sleep, and the price is in pencil.
  - text: A **price tag** hangs from ${neighbour}’s ear. It has been marked down twice since lunch.
  - text: ${prophet}’s **receipt** from ${place} lists tax, extras and “the look you gave the staff”. The look was dear.
  - text: The **banknotes** at ${place} are warm and slightly damp. The manager says not to handle them until they have set.
  - text: ${stranger} hands ${prophet} an **invoice** for a kindness done years ago. There is a discount for prompt payment.
  - text: ${neighbour} has begun charging for **conversation**, and is ashamed. The first minute is a warning.
  - text: Every **banknote** at ${place} has ${neighbour}’s face on it, older on the larger ones. The fifty is in tears.
  - text: A grey **balloon** follows ${prophet}, announcing their debts. It lowers its voice for anyone who pays it.

empire/money/large:
  - text: ${prophet}’s **overdraft** has become a real hole in the floor at ${place}. ${neighbour} is down it. Pay in, or fetch a rope.
  - text: ${neighbour} is behind on both **eyes**. The fitter is waiting at ${place}, and will take a guarantor or one of yours.
  - text: Bailiffs repossess the **colour** at ${place}, starting with red. They will leave ${neighbour}’s if a Prophet stands guarantor.
    tags: [government]
  - text: ${stranger} has bought up ${prophet}’s **debts** and moved in to keep an eye on them. Each day of hospitality cancels one. There are 412.
  - text: Everything at ${place} is free, and the **bill** goes to ${neighbour}, who shrinks with each sale. The Prophets can stop it or queue.
  - text: An **auction** at ${place} is selling ${prophet}’s knees as separate lots. Outbid ${stranger}, or put up something better.
  - text: A **ledger** at ${place} shows who is paid to be ${prophet}’s friend. The fund runs out at six. Read it, or top it up?
  - text: A **life policy** has paid out on ${neighbour}, who is fine. The insurer wants the money back or a funeral by five, and the money is spent.
    tags: [death]

empire/money/opening:
  - text: It is payday. The wages clerk counts out ${prophet}’s money, takes it all back, and asks for eleven more. Apparently ${prophet} has always paid to work here, and there is a waiting list. Behind you, colleagues have their wallets out. What do you do?
  - text: ${prophet} feels down the sofa for a coffee and finds exactly enough. It happens again for the rent. This morning, unasked, the sofa produces forty thousand in used notes, and then the doorbell rings. Who answers it, and who sits on the money?
  - text: A polite man has been living in ${prophet}’s hall since Monday, on behalf of the creditors. He weighs the toast. Today he admits that he is only working off debts of his own, and a man is living in his hall too. It is you. Which of you goes home first?
  - text: The washing machine has ${prophet}’s only trousers and will not unlock. It has gone through the pockets, and it is worried. It wants everyone to sit down and draw up a proper budget. Work starts in twenty minutes. What is the first expense you lie about?
    tags: [machine]

empire/money/message:
  - text: There is only one coin. I move it very fast. I am tired, and ${neighbour} has it now. Ask them to hold still.
  - text: Everything was meant to be free. The numbers are part numbers. Go to ${place} and peel them off.
  - text: The accounts of the universe are out by seven pence, and I cannot go home. Look in ${prophet}’s other coat.
  - text: I borrowed against the sun to make you and I would do it again. When ${stranger} calls to collect, say I am out.

empire/money/ending:
  - text: The world goes into liquidation. Stickers appear on the clouds, and ${stranger} wheels the horizon away on a trolley. Each player may keep one thing of no resale value. What is it?
  - text: "Every debt is paid at once, and it turns out they were what held things together. Bricks, planets and friends drift apart. Ask each player: what do you borrow, quickly, and from whom?"
  - text: "Prices climb until nobody can afford to look at anything, and it all goes dark shelf by shelf. ${prophet} finds one coin for each Prophet. Ask each player: what do you buy a last minute of?"
  - text: "A waiter lifts the roof off ${place} and lays down the bill for everybody’s entire life. He is in no hurry. Ask each player: which item do you dispute, and what do you leave as a tip?"
    tags: [death]

empire/money/cast:
  - text: a debt collector with bad feet
    doing: soaking both feet in a debtor’s washing-up bowl
    wants: any payment at all from ${prophet}, even a button
    offers: to lose any one bill that you owe
    secret: They have been paying their clients’ instalments, and now owe more than anyone.
  - text: a bank teller on a final warning
    doing: ironing banknotes and telling them they look well
    wants: help returning a surplus that grows every night
    offers: a bag of small change, enough for one bribe
    secret: The surplus is a penny bigger for every lie told at ${place}.
  - text: a pawnbroker who takes anything
    doing: writing a ticket for a customer’s whistle
    wants: ${prophet} to redeem a crate before it gets out
    offers: cash for any habit in good condition
    secret: They hold ${other_prophet}’s ambition, and take it out at weekends.
  - text: a forger of very small change
    doing: spending three days on one penny
    wants: an expert to notice the workmanship
    offers: a sack of coins that fool everyone but the police
    secret: The mint closed years ago. Theirs are the only coins there are.
    tags: [government]
  - text: a door-to-door funeral plan seller
    doing: demonstrating a folding coffin
    wants: one signature before the monthly figures
    offers: cash today against the Prophets’ wreaths
    secret: None of their customers can die until it is paid off, so they keep losing the cheques.
    tags: [death]
  - text: a credit assessor who cannot switch off
    doing: pricing each person who comes through the door
    wants: to meet someone they cannot put a figure on
    offers: a spotless rating until midnight
    secret: They assessed their own child last week, and have not been home since.
