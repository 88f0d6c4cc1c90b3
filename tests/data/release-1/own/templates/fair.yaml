title: The fair
fields:
  sky: ${sky}
  booths: {count: 3, each: "${booth}"}
  secret: The ground is hollow.
