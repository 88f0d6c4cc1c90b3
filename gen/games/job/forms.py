"""The forms of building: which suit a kind of site."""

from gen.errors import UserError, nearest, quoted
from gen.tables.drawing import Entry
from gen.tables.model import name_key
from gen.tables.roller import Roller
from gen.text import listed

FORMS = "job/form"


def forms_for(roller: Roller, kind: Entry) -> list[str]:
    """A kind that no form lists, and that lists none, may be in any that stays put."""
    forms, own = roller.rows(FORMS), {*map(name_key, kind.texts("forms"))}
    for name in own - {name_key(form.text) for form in forms}:
        raise UserError(f"There is no form {quoted(name)}.", kind.row.place, nearest(name, [one.text for one in forms]))
    suited = [
        form
        for form in forms
        if name_key(form.text) in own or name_key(kind.text) in map(name_key, form.texts("kinds"))
    ]
    usual = [form for form in forms if "vehicle" not in form.row.tags]
    if not own and not any(roller.library.is_built_in(form.table, form.row) for form in suited):
        suited += [form for form in usual if form not in suited]
    return [form.text for form in suited or forms]


def form_named(roller: Roller, name: str, kind: Entry | None) -> str:
    form = roller.lookup(FORMS, name).text
    if kind and form not in (suited := forms_for(roller, kind)):
        kinds = [one.text for one in roller.rows("job/site-kind") if form in forms_for(roller, one)]
        fix = f"Use --form {listed(suited, 'or')}" + (f"; or --kind {listed(kinds, 'or')}." if kinds else ".")
        raise UserError(f"The kind {quoted(kind.text)} does not go with the form {quoted(form)}.", fix=fix)
    return form
