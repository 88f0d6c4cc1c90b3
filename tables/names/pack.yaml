_about:
  title: Names
  defaults:
    names/person:
      nationality: stateless
