"""Signing in, and who the curators are."""

from flask import Blueprint, redirect, request, session, url_for
from werkzeug.wrappers import Response

from tiletell.curation.curators import SHORTEST_PASSWORD
from tiletell.refusals import Refusal
from tiletell.web.admin import gate
from tiletell.web.admin.forms import flashing_refusals, show
from tiletell.web.services import services

blueprint = Blueprint("access", __name__)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> Response:
    if request.method != "POST":
        return show("sign_in")
    try:
        gate.sign_in(request.form["name"], request.form["password"])
    except Refusal as refusal:
        return show("sign_in", refusal)
    return redirect(url_for("admin.dictionaries.index"), 303)


@blueprint.post("/sign-out")
def sign_out() -> Response:
    session.clear()
    return redirect(url_for(".sign_in"), 303)


@blueprint.route("/join/<token>", methods=["GET", "POST"])
def join(token: str) -> Response:
    context = {"invited": services().curators.invited(token), "shortest": SHORTEST_PASSWORD}
    if request.method != "POST":
        return show("join", **context)
    try:
        name, password = request.form.get("name", ""), request.form["password"]
        gate.welcome(services().curators.accept(token, name, password))
    except Refusal as refusal:
        return show("join", refusal, **context)
    return redirect(url_for("admin.dictionaries.index"), 303)


@blueprint.get("/curators")
def curators() -> Response:
    return show("curators", curators=services().library.store.curators())


@blueprint.post("/curators")
def invite() -> Response:
    """Adds a curator or resets one's password: either way they get a link, shown this once."""
    people, name = services().curators, request.form["name"]
    with flashing_refusals():
        if "reset" not in request.form:
            name = people.add(name, None).name
        link = url_for(".join", token=people.invite(name))
        if name == gate.curator_name():
            return redirect(link, 303)
        return show("curators", curators=people.store.curators(), link=link, invited=name)
    return redirect(url_for(".curators"), 303)


@blueprint.post("/curators/remove")
def remove() -> Response:
    with flashing_refusals():
        services().curators.remove(request.form["name"])
    return redirect(url_for(".curators"), 303)
