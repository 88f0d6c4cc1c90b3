# A band’s qualities, and the rules that the sheet prints. Rules tagged public are on the players’ copy.

gig/quality:
  - {text: Tempo, low: slow, high: fast, off_stage: [careful, quick]}
  - {text: Intensity, low: calm, high: strong, off_stage: [subtle, forceful]}
  - {text: Authenticity, low: bright, high: dark, off_stage: [uplifting, empathetic]}
  - {text: Creativity, low: stock, high: fresh, off_stage: [simple, unconventional]}

# What a crowd came for. With no `likes`, its tastes are rolled.
gig/genre:
  - {text: A mixed bill, weight: 10}
  - {text: Punk, likes: [fast, strong, stock]}
  - {text: Doom metal, likes: [slow, strong, dark]}
  - {text: Bubblegum pop, likes: [fast, bright, stock]}
  - {text: Torch songs, likes: [slow, calm, dark]}
  - {text: Free jazz, likes: [fast, fresh]}
  - {text: Ambient, likes: [slow, calm, fresh]}
  - {text: Gospel, likes: [strong, bright]}
  - {text: Blues, likes: [slow, dark, stock]}
  - {text: Art rock, likes: [strong, dark, fresh]}
  - {text: Folk club, likes: [calm, stock]}
  - {text: Drum and bass, likes: [fast, strong, dark]}
  - {text: Bossa nova, likes: [slow, calm, bright]}

gig/rule:
  - text: Tuning up
    rule: Each player’s four qualities start at 10. Each makes 12 shifts of 1, up or down, among them, keeping within 4 to 16 (a ruling).
    tags: [public]
  - text: A turn
    rule: Go clockwise. Name a quality, and call “higher” or “lower” than yours. Roll d6+d12 and d8+d10, and keep the sum further from 10, or the first on a tie. A result equal to yours is a wrong call.
    tags: [public]
  - text: The show
    rule: Three right calls across the band win a quality, and three wrong ones lose it. The show ends when all that the crowd cares about are settled. Win more than you lose, and each player earns +1 or -1 to the kept sum on one quality, for good.
    tags: [public]
  - text: Reading the room
    rule: Give one tell for each quality before the band tunes up, in any order and without its name. Give the second after its first call.
  - text: Pleasing them (a ruling)
    rule: A right call counts twice if your quality is on the side of 10 that the crowd likes. Guess which side that is from how they behave; after a call you are told if it counted twice, or if they do not care.
    tags: [public]
  - text: Off stage
    rule: Your qualities are your traits, low or high as shown. To do something hard, say which trait you use and roll as on stage (a ruling). A high trait needs a result under your quality, and a low one over it.
    tags: [public]
