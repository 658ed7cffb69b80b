"""The OpenAPI description, generated from each route's `@documented` and its docstring."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Literal, Self

from flask import Blueprint, Response, current_app, request
from msgspec import json
from werkzeug.routing import Rule

from tiletell.games.protocol import AnyGame
from tiletell.web.json_bodies import reply
from tiletell.web.middleware.errors import ErrorReply
from tiletell.web.services import services

blueprint = Blueprint("openapi", __name__)

Json = dict[str, Any]
Route = Callable[..., Response]
_REFERENCE = "#/components/schemas/{name}"
_SECURITY: dict[str | None, list[Json]] = {
    None: [],
    "seat": [{"seat": []}],
    "key": [{}, {"key": []}],
}


@dataclass(frozen=True)
class PerGame:
    """A type for each game. They cannot be a union, since no tag tells them apart."""

    type_for: Callable[[AnyGame], Any]

    @classmethod
    def of(cls, generic: Any) -> Self:
        """For a type that is generic in a game's options and table."""
        return cls(lambda game: generic[game.options_type, game.table_type])


RECORD = PerGame(lambda game: game.record_type)


@dataclass(frozen=True)
class Operation:
    reply: Any
    body: tuple[Any, ...]
    status: int = 200
    auth: Literal["seat", "key"] | None = None
    """A seat's token is required. A curator's key is needed only for some requests."""
    media_type: str = "application/json"
    query: tuple[str, ...] = ()
    may_be_empty: bool = False


_OPERATIONS: dict[Callable[..., Any], Operation] = {}


def documented(reply_type: Any, *body: Any, **details: Any) -> Callable[[Route], Route]:
    """The request's body must match every type in `body`. `details` are `Operation`'s fields."""

    def register(route: Route) -> Route:
        _OPERATIONS[route] = Operation(reply_type, body, **details)
        return route

    return register


@blueprint.get("/openapi.json")
@documented(Json)
def description() -> Response:
    """This description."""
    kinds: list[Any] = [
        ErrorReply,
        *(kind for op in _OPERATIONS.values() for kind in (op.reply, *op.body)),
    ]
    games = services().rooms.games.values()
    per_game = {k: [*map(k.type_for, games)] for k in kinds if isinstance(k, PerGame)}
    types = [one for kind in kinds for one in per_game.get(kind, [kind])]
    references, components = json.schema_components(types, ref_template=_REFERENCE)
    schemas = dict(zip(types, references, strict=True))
    schemas |= {kind: {"anyOf": [schemas[one] for one in each]} for kind, each in per_game.items()}

    prefix = request.path.removesuffix("/openapi.json")
    paths: dict[str, Json] = {}
    for rule in current_app.url_map.iter_rules():
        if rule.rule.startswith(prefix):
            path = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule.removeprefix(prefix))
            method = "post" if "POST" in (rule.methods or ()) else "get"
            paths.setdefault(path, {})[method] = _describe(rule, schemas)
    return reply(
        {
            "openapi": "3.1.0",
            "info": {"title": "Tile & Tell", "version": version("tiletell")},
            "servers": [{"url": prefix}],
            "paths": paths,
            "components": {
                "schemas": components,
                "securitySchemes": {
                    name: {"type": "http", "scheme": "bearer"} for name in ("seat", "key")
                },
            },
        }
    )


def _describe(rule: Rule, schemas: dict[Any, Json]) -> Json:
    def content(schema: Json, media_type: str = "application/json") -> Json:
        return {"content": {media_type: {"schema": schema}}}

    route = current_app.view_functions[rule.endpoint]
    operation = _OPERATIONS[route]
    done = content(schemas[operation.reply], operation.media_type)
    described: Json = {
        "operationId": rule.endpoint.replace(".", "_"),
        "description": route.__doc__,
        "security": _SECURITY[operation.auth],
        "parameters": [
            *(
                _parameter(name, "path", "integer" if converter else "string")
                for converter, name in re.findall(r"<(int:)?(\w+)>", rule.rule)
            ),
            *(_parameter(name, "query", "integer") for name in operation.query),
        ],
        "responses": {
            str(operation.status): {"description": "Done.", **done},
            "default": {"description": "Refused; nothing changed.", **content(schemas[ErrorReply])},
        },
    }
    if operation.may_be_empty:
        described["responses"]["204"] = {"description": "Done."}
    if parts := [schemas[kind] for kind in operation.body]:
        schema = {"allOf": parts} if len(parts) > 1 else parts[0]
        described["requestBody"] = {"required": True, **content(schema)}
    return described


def _parameter(name: str, place: str, kind: str) -> Json:
    return {"name": name, "in": place, "required": place == "path", "schema": {"type": kind}}
