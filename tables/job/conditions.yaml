# A patron’s condition. Its `text` is read to the players, and may use ${site}, ${owner}, ${patron} and its own `needs`.
# It `hits` one approach: front, back, hidden, or the one with most of a kind of obstacle (lock, watcher, person, hazard).
# `effect` is printed under that approach, and `closes` forbids it. In a siege the approaches are the enemy’s.
job/condition:
  - text: The crew must stay away from the front door, where ${patron} is having somebody else photographed.
    hits: front
    closes: true
    tags: [if-shut]
    effect: Anyone who uses this way appears in the photographs, and forfeits the fee.
  - text: The crew must bring ${witness}, who will vouch for the work but is widely recognised.
    hits: front
    closes: true
    tags: [if-shut]
    effect: ${witness} is known on sight at any front door, and draws a crowd for autographs.
    needs:
      witness: {person: disgraced newsreader, leans: law, text: "wearing dark glasses, hopefully"}
  - text: ${patron} has sworn that nobody they employ will ever darken the front door of ${site}.
    hits: front
    closes: true
    tags: [if-shut]
    effect: The oath is meant literally. One foot on this threshold cancels the fee.
  - text: One of the crew must wear the ${tag}, which comes off on payment. Shop doorways dislike it.
    hits: front
    closes: true
    tags: [if-shut]
    effect: The ${tag} sets off a siren at this door, and shocks its wearer until they back away.
    needs:
      tag: {thing: security bracelet, text: "It was made for expensive coats, and tells the patron where it is."}
  - text: ${patron}’s people do not use tradesmen’s entrances. It is a question of standing.
    hits: back
    closes: true
    effect: Word of using this door would reach ${patron} by breakfast, and cancel the fee.
  - text: Keep clear of the back door. ${patron} has another arrangement there, and will not discuss it.
    hits: back
    closes: true
    effect: Strangers pass parcels here all night. If they see the crew, the fee is forfeit.
  - text: The crew must take ${guide}, who used to deliver to ${site} and left owing money.
    hits: back
    closes: true
    effect: ${guide} will not go near this door, where the creditors take their breaks, and bolts if pushed.
    needs:
      guide: {person: former delivery rider, leans: death, text: "walking with the collar turned up"}
  - text: The crew must take along ${nephew}, a nephew who needs the experience.
    hits: hidden
    closes: true
    effect: ${nephew} will not go anywhere dirty, and screams if made to.
    needs:
      nephew: {person: patron’s nephew, leans: nature, text: "wearing white trousers"}
  - text: The crew must carry the ${heron} in, unbent, and leave it somewhere prominent. ${owner} will understand.
    hits: hidden
    closes: true
    effect: The ${heron} will not go through here at any angle.
    needs:
      heron: {thing: plastic heron, text: "It is two metres tall, with the wings spread."}
  - text: The crew must dress from ${patron}’s ${suits}, and return everything without a mark.
    hits: hidden
    closes: true
    effect: Nobody gets through here unstained, and the clothes are worth more than the fee.
    needs:
      suits: {thing: trunk of evening wear, text: "Everything in it is cream silk, and nearly fits."}
  - text: No guns may go in by the front door. ${patron} has a reputation for manners.
    hits: front
    effect: Guns must be left outside, or passed in by some other way.
  - text: Anyone asked for a name at the front door must give that of ${rival}, whom ${patron} dislikes.
    hits: front
    effect: ${rival} is barred here. Getting in under that name takes a roll ${hard-charm-check}.
    needs:
      rival: {person: patron’s old enemy, leans: law, text: "at home, with no alibi"}
  - text: Anyone using the back door must deliver the ${crate} there, and get a signature.
    hits: back
    effect: Ring and wait 2 turns. Whoever signs for the ${crate} will remember the crew’s faces.
    needs:
      crate: {thing: crate of oranges, text: "Nobody ordered it. It holds only oranges."}
  - text: ${observer} will watch the back door for ${patron}, and shoots anyone who leaves the job unfinished.
    hits: back
    effect: Retreating this way before the job is done costs ${serious-harm}, on a failed roll ${speed-check}.
    needs:
      observer: {person: patron’s observer, kind: contractor, leans: death, text: "resting a rifle on a lunchbox"}
  - text: The crew must carry the ${urn} throughout, upright and dry. Its occupant always wanted to see ${site}.
    hits: hidden
    effect: Passing the ${urn} through takes an extra turn and a roll ${speed-check}. Spilling it halves the fee.
    needs:
      urn: {thing: funeral urn, text: "The lid does not fit."}
  - text: One of the crew must wear the ${camera}, and its picture must never drop out.
    hits: hidden
    effect: There is no signal in here. Paying out the ${camera}’s cable adds 2 turns, and leaves a trail.
    needs:
      camera: {thing: body camera, text: "It comes with a reel of orange cable, for dead spots."}
  - text: No lock may be hacked, as hacked locks keep logs.
    hits: lock
    effect: Its electronic locks must be opened with a pass or key, or forced.
  - text: No door, lock or window may be broken. ${patron} hopes to own the place one day.
    hits: lock
    effect: Nothing here may be forced. A failed try at picking leaves scratches, and costs 200 ${currency}.
  - text: If it ever comes to light, it has to look like an inside job.
    hits: lock
    effect: Its locks must be opened with the site’s own keys or pass, or by somebody who works here.
  - text: Every lock must be locked again behind the crew. ${patron} was brought up properly.
    hits: lock
    effect: Each lock here takes an extra turn, and must be opened afresh on the way out.
  - text: The ${thumb} is supplied, and must be pressed on every lock that the crew opens.
    hits: lock
    effect: Each lock here takes a roll ${speed-check} to print cleanly, or an extra turn warming the ${thumb}.
    needs:
      thumb: {thing: dead man’s thumb, text: "It comes in a flask of ice. Its owner is to get the blame."}
  - text: No camera may be blinded or looped. ${patron} wants to watch the footage later, with friends.
    hits: watcher
    effect: Any camera here stays on. Pass it in disguise, or with a roll ${speed-check}.
  - text: No guard is to be hurt. One of them may be ${patron}’s child; the tests are not back.
    hits: watcher
    effect: Any guard here must be dodged or talked round. Each bruise costs 500 ${currency}.
  - text: Any guard who sees a face must be brought out alive, for a chat.
    hits: watcher
    effect: Each sighting here, by eye or camera, means one guard to catch and carry out, taking 2 turns.
  - text: The crew must ring ${patron} every third turn, and say how it is going. ${patron} is rather deaf.
    hits: watcher
    effect: Each call is shouted. Slipping past any camera or guard here is a roll ${hard-speed-check}.
  - text: Nobody who works at ${site} may be bribed, or even bought a drink.
    hits: person
    effect: Staff here cannot be paid or given what they want. It is a roll ${charm-check}, or stealth.
  - text: None of the night staff may lose their job over it.
    hits: person
    effect: Anyone here who lets the crew by needs an excuse, which takes a turn to stage.
  - text: The crew is to pass for foreign, and speak only from the ${book} provided.
    hits: person
    effect: Talking past staff here is a roll ${hard-charm-check}, conducted in remarks about luggage.
    needs:
      book: {thing: phrase book, text: "It was written for railway travellers, ninety years ago."}
  - text: Beyond the job itself, nothing at ${site} may be switched off, drained or unplugged. ${patron} has shares in the insurer.
    hits: hazard
    effect: Its hazards cannot be disabled. Each must be crossed as it is, both ways.
  - text: ${assessor}, from ${patron}’s insurer, comes too, and must approve any risk.
    hits: hazard
    effect: Each hazard here takes an extra turn of forms, or a roll ${charm-check} to make ${assessor} look away.
    needs:
      assessor: {person: risk assessor, leans: law, text: "carrying hard hats for everybody"}
  - text: The front door must look as usual all night. ${patron} wants no talk.
    hits: front
    effect: No barricade, trap or sentry may be put at this door. The enemy reach it unhindered.
    tags: [siege]
  - text: The back door must be left clear for ${courier}, who may call at any hour with fresh instructions.
    hits: back
    effect: This door cannot be jammed or trapped, and one knock tonight really is ${courier}.
    tags: [siege]
    needs:
      courier: {person: patron’s courier, leans: law, text: "late, hooded and easily mistaken"}
  - text: The crew must also mind ${patron}’s ${cat}, which wanders, and must not be shut in or startled.
    hits: hidden
    effect: The ${cat} has settled in here. Blocking, flooding or shooting into this way forfeits the fee.
    tags: [siege]
    needs:
      cat: {thing: elderly cat, text: "It likes tight places, and comes to nobody."}
  - text: No lock may be jammed, welded or recoded. ${patron} has paid a deposit.
    hits: lock
    effect: Its locks cannot be strengthened, and hold the enemy only as long as they would anybody.
    tags: [siege]
  - text: The guards must learn nothing from the crew, and the cameras are not to be touched.
    hits: watcher
    effect: The crew may not watch through any camera here, or steer the patrol into the enemy.
    tags: [siege]
  - text: The staff of ${site} are to be kept out of it, and come to no harm.
    hits: person
    effect: Staff here cannot be recruited or moved, and nobody may shoot while one is in the room.
    tags: [siege]
  - text: No traps. ${patron} is still paying for the last crew’s, and the postman’s leg.
    hits: hazard
    effect: Its hazards may not be worsened, moved or hidden, so the enemy get fair warning of each.
    tags: [siege]
  - text: Nobody who comes to the front door may be harmed until they have been read the ${notice}.
    hits: front
    effect: Reading the ${notice} takes a turn, in full view. The enemy here act first.
    tags: [siege]
    needs:
      notice: {thing: legal warning, text: "It runs to four pages, and is void if shouted from cover."}
