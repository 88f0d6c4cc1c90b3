sky: [drizzle, fog, hail, sleet]
booth:
  - {text: Eel stall, secret: The eels are cameras.}
  - {text: Key cutter, secret: She keeps a copy of each.}
  - {text: Tea urn, secret: A courier sleeps inside.}
  - {text: Puppet show, secret: The puppets are hostages.}
  - {text: Hat check, secret: Every hat is bugged.}
  - {text: Dentist, secret: Fillings carry messages.}
