_about:
  title: Play It by Cheer!
  credit: After Play It by Cheer! by Proph
  # What a row gets for the fields that it leaves out.
  defaults:
    gig/venue: {title: Tonight Only}
    gig/face: {wants: a song dedicated to them, offers: a round of drinks}
    gig/quality: {low: low, high: high}
