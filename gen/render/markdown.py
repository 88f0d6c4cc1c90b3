"""Markdown, made from the same template as the page so that the two never differ."""

import re

from markdownify import markdownify

from gen.document.view import View
from gen.render.html import fragment_of
from gen.render.style import Style


def markdown_of(view: View, style: Style) -> str:
    html = re.sub(r"<(/?)dfn>", r"<\1b>", re.sub(r"\s+", " ", fragment_of(view, style, "md").html))
    html = re.sub(r'<span class="aside">(?!\(|by )(?=[^<])', "<span>· ", html)
    text = markdownify(html, heading_style="atx", bullets="-", escape_misc=True, strip=["a", "img", "code"])
    # markdownify guards these wherever they stand, though only the start of a line needs it.
    text = re.sub(r"(?<=[^\n])\\([+=])|(?<=[^\s.*-] )(\d+)\\(?=[.)])|\\(&)(?= )", r"\1\2\3", text)
    text = re.sub(r"(?m) {2,}| +$", lambda run: " " if len(run[0]) > 1 else "", text)
    return re.sub(r"\n\s*\n", "\n\n", text).strip() + "\n"
