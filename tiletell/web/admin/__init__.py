"""The curators' pages. One gate, in `gate`, stands before every route here."""

from flask import Blueprint, Flask

from tiletell.web.admin import (
    access,
    dictionaries,
    editions,
    entries,
    forms,
    gate,
    imports,
    judges,
    ledger,
    review,
    tiles,
)


def install(app: Flask, secret_key: bytes) -> None:
    blueprint = Blueprint("admin", __name__, url_prefix=gate.PREFIX)
    for part in (access, dictionaries, editions, entries, imports, judges, ledger, review, tiles):
        blueprint.register_blueprint(part.blueprint)
    gate.install(app, blueprint, secret_key)
    forms.install(blueprint)
    blueprint.register_error_handler(gate.FormNotTaken, access.hold_form)
    app.register_blueprint(blueprint)
