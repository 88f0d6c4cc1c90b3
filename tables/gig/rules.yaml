# A band’s qualities, and the rules that the sheet prints. Rules tagged public are on the players’ copy.

gig/quality:
  - {text: Tempo, low: slow, high: fast}
  - {text: Intensity, low: calm, high: strong}
  - {text: Authenticity, low: bright, high: dark}
  - {text: Creativity, low: stock, high: fresh}

gig/rule:
  - text: Tuning up
    rule: Each player’s four qualities start at 10. Each makes 12 shifts of 1, up or down, among them.
    tags: [public]
  - text: A turn
    rule: Name a quality, and call “higher” or “lower” than yours. Roll d6+d12 and d8+d10, and keep the sum further from 10, or the first on a tie. A result equal to yours is a wrong call.
    tags: [public]
  - text: The show
    rule: Three right calls across the band win a quality, and three wrong ones lose it. Win more than you lose of those that the crowd cares about, and it is a good show. That earns +1 or -1 to rolls on one quality, for good. Calls on the others only teach you the room.
    tags: [public]
  - text: Reading the room
    rule: Give one tell for each quality before the band tunes up, in any order and without its name. Give the second after its first call. A right call from someone whose quality is on the side of 10 that the crowd likes counts twice.
