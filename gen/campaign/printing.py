"""The files that a campaign's book becomes."""

from gen.campaign.book import view_of_book
from gen.campaign.folder import Campaign
from gen.publish.output import Order
from gen.render.formats import rendered
from gen.tables.library import Library

FORMATS = ("pdf", "html", "md", "png", "obsidian")


def files_of_book(campaign: Campaign, library: Library, order: Order) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for reader in (one for one in ("gm", "players") if order.audience in (one, "both")):
        is_gm, stem = reader == "gm", "book" if reader == "gm" else "book.players"
        for form in order.formats:
            if form == "obsidian":
                from gen.campaign.vault import vault_of

                notes = vault_of(campaign, library, order.style, gm=is_gm)
                files |= {f"{stem}.obsidian/{name}": content for name, content in notes.items()}
            else:
                view = view_of_book(campaign.ledger, library, gm=is_gm)
                files |= {stem + suffix: content for suffix, content in rendered(view, form, order.style)}
    return files
