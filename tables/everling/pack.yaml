_about:
  title: Everling
  credit: "After Runehack: Everling by Proph"
  # Names that the generator gives to rows, with the words used when a row is rolled by itself.
  given:
    patron: a ghost
    witness: a bystander
    insider: an insider
    rival: a rival
    target: another ghost
    first_place: the first stop
    middle_place: a stop on the way
    witness_place: a witness’s haunt
    insider_place: an insider’s haunt
    rival_place: the rival’s haunt
    last_place: the last stop
    ghost: a local ghost
    other_ghost: another ghost
    other_place: another stop
    benefactor: a benefactor
  # What a row gets for the fields that it leaves out.
  defaults:
    everling/location/*: {title: A Local Haunt}
    everling/ghost/*: {wants: company while a hyre passes, offers: a spare hyre}
    everling/hook:
      title: A Night Out
      reward: a top rating
      doing: lying low
      wants: to be left alone
      offers: the whole story
      finale: The answer is here, for whoever arrives before maintenance.
      question: Which of these is it?
      front: A doorkeeper wants a reason. Give one (roll), or a hyre.
      sideways: An inch strange, the wall is not there. Whoever goes first takes a mark of corruption.
      steps: [Maintenance begins and the chance is gone.]
    everling/hunter: {name: The Hunter, caught: "Run (roll; a miss is a mark of corruption), or pay two hyres."}
    everling/concert: {title: Tonight Only}
    everling/crew: {armband: plain yellow}
    everling/exploit: {effect: It does what its name says., risk: Take a mark of corruption.}
    everling/shortcut: {cost: Everyone pays a hyre.}
    everling/landmark: {where: [centre]}
