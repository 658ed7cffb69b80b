"""The curators' pages. `authentication` checks every request to them."""

from flask import Blueprint, Flask

from tiletell.web.admin import (
    accounts,
    authentication,
    dictionaries,
    editions,
    entries,
    forms,
    imports,
    judges,
    ledger,
    lessons,
    review,
    tiles,
)


def install(app: Flask, secret_key: bytes) -> None:
    blueprint = Blueprint("admin", __name__, url_prefix=authentication.PREFIX)
    of_dictionaries = (dictionaries, editions, entries, imports, review, tiles)
    for part in (accounts, judges, ledger, lessons, *of_dictionaries):
        blueprint.register_blueprint(part.blueprint)
    authentication.install(app, blueprint, secret_key)
    forms.install(blueprint)
    blueprint.register_error_handler(authentication.FormRejected, accounts.hold_form)
    app.register_blueprint(blueprint)
