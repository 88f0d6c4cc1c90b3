# A patron’s condition. Its `text` is read to the players, and may use ${site}, ${owner}, ${patron} and its own `needs`.
# It `hits` one approach: front, back, hidden, or the one with most of a kind of obstacle (lock, watcher, person, hazard).
# `effect` is printed under that approach, and `closes` forbids it. In a siege the approaches are the enemy’s.
# Unless the text names the approach, the effect says why it bites there. It adds no turns, and never bans hacking or locks.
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
    effect: Autograph hunters wait at this door, and would mob ${witness} on sight.
    needs:
      witness: {person: disgraced newsreader, leans: law, text: "wearing dark glasses, hopefully", wants: "to be recognised, but not tonight", offers: "a voice that any guard believes, once"}
  - text: ${patron} has sworn that nobody they employ will ever darken the front door of ${site}.
    hits: front
    closes: true
    tags: [if-shut]
    effect: The oath is meant literally. One foot on this threshold cancels the fee.
  - text: One of the crew must wear the ${tag}, which comes off on payment. Front doors dislike it.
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
      guide: {person: former delivery rider, leans: death, text: "walking with the collar turned up", wants: "400 ${currency}, to clear the debt", offers: "the patrol’s habits, a year old"}
  - text: The crew must take along ${nephew}, a nephew who needs the experience.
    hits: hidden
    closes: true
    effect: This way is filthy. ${nephew} will not take it, and screams if made to.
    needs:
      nephew: {person: patron’s nephew, leans: nature, text: "wearing white trousers", wants: "a good report, and clean trousers", offers: "200 ${currency} of pocket money, for bribes"}
  - text: The crew must carry the ${heron} in, unbent, and leave it somewhere prominent. ${owner} will understand.
    hits: hidden
    closes: true
    effect: The doors are wide enough, but the ${heron} will not go through here at any angle.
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
    effect: Anyone coming this way must leave their guns outside, or forfeit the fee.
  - text: Anyone asked for a name at the front door must give that of ${rival}, whom ${patron} dislikes.
    hits: front
    effect: ${rival} is barred here. Getting in under that name takes a roll ${hard-charm-check}.
    needs:
      rival: {person: patron’s old enemy, leans: law, text: "at home, with no alibi", wants: "to know who is using the name", offers: "500 ${currency} for the answer"}
  - text: Anyone using the back door must deliver the ${crate} there, and get a signature.
    hits: back
    effect: Somebody inside must sign for the ${crate}, and will remember the crew’s faces.
    needs:
      crate: {thing: crate of oranges, text: "Nobody ordered it. It holds only oranges."}
  - text: ${observer} will watch the back door for ${patron}, and shoots anyone who leaves the job unfinished.
    hits: back
    effect: Retreating this way before the job is done costs ${serious-harm}, on a failed roll ${speed-check}.
    needs:
      observer: {person: patron’s observer, kind: contractor, leans: death, text: "resting a rifle on a lunchbox", wants: "the job finished before the sandwiches are", offers: "one covering shot, for a crew that finishes"}
  - text: The crew must carry the ${urn} throughout, upright and dry. Its occupant always wanted to see ${site}.
    hits: hidden
    effect: This way is an awkward squeeze. Roll ${speed-check} to keep the ${urn} upright; a spill halves the fee.
    needs:
      urn: {thing: funeral urn, text: "The lid does not fit."}
  - text: One of the crew must wear the ${camera}, and its picture must never drop out.
    hits: hidden
    effect: This way is a dead spot. The ${camera}’s cable must trail behind, and leads any searcher to the crew.
    needs:
      camera: {thing: body camera, text: "It comes with a reel of orange cable, for dead spots."}
  - text: ${patron} reads the locksmiths’ trade paper, and will dock the fee for any lock that makes the news.
    hits: lock
    effect: The locks this way are on trial from their maker, who publicises every attack. Each noise at one costs 200 ${currency}.
  - text: The best woodwork must not be marked. ${patron} hopes to own ${site} one day.
    hits: lock
    effect: The best woodwork is all along this way. Each door forced or lock fumbled here costs 200 ${currency}.
  - text: If it ever comes to light, it has to look like an inside job.
    hits: lock
    effect: Somebody will go over the locks on this way, if it is used. Use the site’s own keys or pass here, or lose 500 ${currency}.
  - text: No door may be left swinging behind the crew. ${patron} was brought up properly.
    hits: lock
    effect: The doors this way hang badly, and stay shut only if slammed. Roll ${speed-check} once to manage quietly, or make a noise.
  - text: The ${thumb} is supplied, and must leave one good print on the crew’s way in.
    hits: lock
    effect: Everything this way is freshly oiled. The ${thumb} prints only on a roll ${speed-check}; a smudge costs 500 ${currency}.
    needs:
      thumb: {thing: rubber thumb, text: "It is cast from a rival of the patron’s, who is to get the blame."}
  - text: ${patron} has a tap on one of the site’s feeds, and will be watching with friends. The picture must not be spoilt.
    hits: watcher
    effect: The tapped feed covers this way. Blinding or looping any camera here costs 500 ${currency}.
  - text: No guard is to be hurt. One of them may be ${patron}’s child; the tests are not back.
    hits: watcher
    effect: The guard with the family chin haunts this way. Any fight here finds that one, at 500 ${currency} a bruise.
  - text: No face may reach the insurers of ${site}, who also insure ${patron}.
    hits: watcher
    effect: The insurers audit this way, and get a report of all that is seen on it. Each sighting here costs 500 ${currency}.
  - text: The crew must ring ${patron} every third turn, and say how it is going. ${patron} is rather deaf.
    hits: watcher
    effect: The signal is bad this way, so calls are shouted. Rushing past any camera or guard here is a roll ${hard-speed-check}.
  - text: No bribe may be put on record at ${site}. ${patron} is standing for an ethics committee.
    hits: person
    effect: Staff along this way declare every gift in a book. Each one paid or given what they want costs 500 ${currency}.
  - text: None of the night staff may lose their job over it.
    hits: person
    effect: Staff along this way are on a final warning. Any who lets the crew by needs an excuse, or 500 ${currency} is docked.
  - text: The crew is to pass for foreign, and speak only from the ${book} provided.
    hits: person
    effect: Staff along this way really speak the language. Talking past them is a roll ${hard-charm-check}, conducted in remarks about luggage.
    needs:
      book: {thing: phrase book, text: "It was written for railway travellers, ninety years ago."}
  - text: Nothing with an insurer’s sticker on it may be damaged. ${patron} has shares in the insurer.
    hits: hazard
    effect: The stickers are all along this way. Each cost or failure at a hazard here breaks something, for 300 ${currency}.
  - text: ${assessor}, from ${patron}’s insurer, comes too, and must approve any risk.
    hits: hazard
    effect: ${assessor} has read about an accident on this way. Rushing any hazard here brings a blast on the whistle, which is a noise.
    needs:
      assessor: {person: risk assessor, leans: law, text: "carrying hard hats for everybody", wants: "everybody to wear the hats", offers: "a warning of the next hazard"}
  - text: The front door must look as usual all night. ${patron} wants no talk.
    hits: front
    effect: No barricade, trap or sentry may be put at this door. The enemy meet only what is already there.
    tags: [siege]
  - text: The back door must be left clear for ${courier}, who may call at any hour with fresh instructions.
    hits: back
    effect: This door cannot be jammed or trapped, and one knock tonight really is ${courier}.
    tags: [siege]
    needs:
      courier: {person: patron’s courier, leans: law, text: "late, hooded and easily mistaken", wants: "a signature, and not to be shot", offers: "news of the next wave"}
  - text: The crew must also mind ${patron}’s ${cat}, which wanders, and must not be shut in or startled.
    hits: hidden
    effect: The ${cat} has settled in here. Blocking, flooding or shooting into this way forfeits the fee.
    tags: [siege]
    needs:
      cat: {thing: elderly cat, text: "It likes tight places, and comes to nobody."}
  - text: No hired lock may be jammed, welded or recoded. ${patron} has paid the deposit.
    hits: lock
    effect: The hired locks are the ones along this way, so they cannot be strengthened.
    tags: [siege]
  - text: The guards must not learn that anybody is helping them. ${patron} may need to rob them next.
    hits: watcher
    effect: The guards log everything along this way. Using any camera here, or steering the patrol here, gives the crew away.
    tags: [siege]
  - text: One of the staff of ${site} is dear to ${patron}, who will not say which. They must come to no harm.
    hits: person
    effect: The sweetheart is ${staffer}, who takes breaks along this way. Any shot or trap here with staff in the room forfeits the fee.
    tags: [siege]
  - text: No traps where the post comes. ${patron} is still paying for the last postman’s leg.
    hits: hazard
    effect: The postman takes a short cut along this way, so its hazards may not be worsened, moved or hidden.
    tags: [siege]
  - text: Nobody who comes to the front door may be harmed until they have been read the ${notice}.
    hits: front
    effect: The ${notice} must be read in full view, so the enemy here act first.
    tags: [siege]
    needs:
      notice: {thing: legal warning, text: "It runs to four pages, and is void if shouted from cover."}
