# A sheet: a title, and fields to draw. Try:  cyberprep make night-market
# To lay it out yourself, put a night-market.html.j2 beside this file.
title: Night market
fields:
  weather: ${weather}
  stalls:
    count: 3
    each: ${trader | cap}, ${mood}.
  rumour: ${rumour}
  secret: The market is raided after ${1d4+1} hours.
