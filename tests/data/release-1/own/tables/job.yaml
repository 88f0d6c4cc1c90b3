job/twist:
  - text: ${staffer} has sold ${objective} to ${patron} already, and is hiding in ${vault}.
    tell: A receipt is stuck to a shoe.
job/premise:
  - steal a goat from ${site}
