"""A view as HTML: first the sheet's own fragment, then a whole page around one or more of those."""

import re
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from markupsafe import Markup

from gen.document.view import View
from gen.errors import UserError
from gen.maps.lettering import wrapped
from gen.render import folders
from gen.render.pictures import Pictures
from gen.render.style import Frame, Style
from gen.render.templating import environment, naming_the_line, run_template

_FOOTER_SIZE = 7
# What the content security policy cannot stop from reaching the network.
_UNPOLICED = re.compile(r"<(link|base|iframe|frame|object|embed)\b|<meta\b[^<]*http-equiv", re.IGNORECASE)


class Fragment(NamedTuple):
    html: Markup
    styles: tuple[str, ...]
    maps: list[str]
    frame: Frame
    body: Markup  # Without its wrapper and footer.


def footer_of(view: View) -> list[str]:
    if not view.gm:
        rebuild = f"Players’ copy {view.code}".strip() + "."
    elif view.changed:
        rebuild = f"Copy {view.code}, changed since it was rolled: keep its JSON file for “cyberprep render”."
    elif not view.command:
        rebuild = f"Copy {view.code} cannot be rebuilt alone: keep its JSON file."
    else:
        rebuild = f"Copy {view.code}. Rebuild: {view.command}" if view.code else f"Rebuild: {view.command}"
    return (
        [" ".join(view.credits), f"Made with cyberprep. {rebuild}"]
        if view.credits
        else ["Made with cyberprep.", rebuild]
    )


def fragment_of(view: View, style: Style, medium: str, *, rules: str = "inline", footed: bool = True) -> Fragment:
    """`rules` is `inline`, or for a book `left out` and `alone`."""
    footer = footer_of(view)
    ems = (style.frame().width - 24) / _FOOTER_SIZE
    frame = style.frame(sum(len(wrapped(line, "GeistMono-Regular", ems * 1.2)) for line in footer))
    pictures = Pictures(medium, style.ink == "low")
    template_name = f"{view.template or view.sheet}.html.j2"
    own = folders.find(template_name, style.templates)
    names: dict[str, Any] = {
        **view.data,
        **view.helpers,
        **{"data": view.data, "title": view.title, "sheet": view.sheet, "code": view.code, "gm": view.gm},
        **{
            "medium": medium,
            "layout": style.layout,
            "frame": frame,
            "draw": pictures,
            "with_rules": rules != "left out",
        },
    }
    with naming_the_line():
        templates = environment(style.templates)
        template = templates.get_template(template_name if own else "sheet.html.j2")
        body, module = run_template(template, names, "standing_rules" if rules == "alone" else None)
        voice = getattr(module, "voice", view.sheet)
        wrapper = templates.get_template("part.html.j2")
        foot = footer if footed else []
        html = wrapper.render(names, body=Markup(body), footer=foot, voice=voice) if body.strip() else ""
    styles = tuple(
        name for name in dict.fromkeys((f"{voice}.css", f"{view.sheet}.css")) if folders.find(name, style.templates)
    )
    return Fragment(Markup(html), styles, pictures.maps, frame, Markup(body))


def style_names(fragments: Sequence[Fragment]) -> list[str]:
    return list(
        dict.fromkeys(
            ["base.css", *(name for fragment in fragments for name in fragment.styles), "variants.css", "custom.css"]
        )
    )


def page_rule(frame: Frame) -> str:
    size = f"{frame.outer_width:.2f}pt {frame.outer_height:.2f}pt"
    return f"@page {{ size: {size}; margin: {frame.margin}pt {frame.margin}pt {frame.foot}pt }}"


def page_of(title: str, fragments: Sequence[Fragment], style: Style, medium: str) -> str:
    """For the PDF renderer, which is given its style sheets apart, or with everything inside for a browser."""
    css = script = ""
    if medium == "html":
        sheets = (
            folders.text_of(folders.existing(name, style.templates)) for name in [*style_names(fragments), "screen.css"]
        )
        css = folders.self_contained("\n".join([page_rule(fragments[0].frame), *sheets]), style.templates)
        script = folders.text_of(folders.existing("built-in/ticks.js", ()))
    with naming_the_line():
        page = (
            environment(style.templates)
            .get_template("page.html.j2")
            .render(
                title=title,
                parts=[fragment.html for fragment in fragments],
                css=Markup(css.replace("</", "<\\/")),
                script=Markup(script),
                layout=style.layout,
                ink=style.ink,
            )
        )
    refuse_what_reaches_out(page)
    allowed = f"img-src data:; font-src data:; style-src 'unsafe-inline'; script-src 'sha256-{_digest(script)}'"
    rules = f"default-src 'none'; form-action 'none'; {allowed}"
    policy = f'<meta http-equiv="Content-Security-Policy" content="{rules}">'
    # Put first, so that no template can get in ahead of the policy.
    return f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n{policy}\n{page}\n'


def refuse_what_reaches_out(html: str) -> None:
    if found := _UNPOLICED.search(html):
        cause = f"A template writes {found[0]}>, which could reach other files or the network."
        raise UserError(cause, fix="Remove it.")


def _digest(script: str) -> str:
    return b64encode(sha256(script.encode()).digest()).decode()
