_about:
  title: The Empire Never Ended
  credit: After The Empire Never Ended by Marc Majcher, a hack of Jared Sinclair’s What’s So Cool About Outer Space?
  # Names that the generator gives to rows, with the words used when a row is rolled by itself.
  given:
    prophet: a Prophet
    other_prophet: another Prophet
    neighbour: A neighbour
    stranger: A stranger
    place: the corner shop
    other_place: the bus station
    hidden_place: the back room
    outside: the street
    first_theme: one thing
    second_theme: another
  # What a row gets for the fields that it leaves out.
  defaults:
    empire/meeting/*: {title: The Empire Never Ended}
    empire/*/cast: {doing: waiting to be noticed, wants: to be believed, offers: a lift across town}
    empire/setting: {outside: the passage}
    empire/place*: {sort: shop}
    empire/intelligence: {voice: A radio that is not plugged in.}
