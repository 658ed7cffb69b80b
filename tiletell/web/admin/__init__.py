"""The curators' pages. One gate, in `gate`, stands before every route here."""

from flask import Blueprint, Flask

from tiletell.web.admin import (
    access,
    dictionaries,
    entries,
    forms,
    gate,
    imports,
    judges,
    review,
    tiles,
)


def install(app: Flask, secret_key: bytes) -> None:
    blueprint = Blueprint("admin", __name__, url_prefix=gate.PREFIX)
    for part in (access, dictionaries, entries, imports, judges, review, tiles):
        blueprint.register_blueprint(part.blueprint)
    gate.install(app, blueprint, secret_key)
    forms.install(blueprint)
    app.register_blueprint(blueprint)
