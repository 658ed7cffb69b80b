"""Prometheus metrics for one process, at /metrics. No label holds a code, a name or an address."""

import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request

from tiletell.web.services import Services

ENDPOINT = "tiletell.endpoint"
"""In a request's environment: the label of its route."""


def install(app: Flask, services: Services) -> None:
    # Few servers use it, and the rest should not wait for it at each start.
    import prometheus_client as prometheus

    registry = prometheus.CollectorRegistry()
    prometheus.ProcessCollector(registry=registry)
    rooms = prometheus.Gauge("tiletell_rooms", "Rooms in memory.", registry=registry)
    rooms.set_function(lambda: len(services.rooms))
    streams = prometheus.Gauge("tiletell_streams", "Open streams and polls.", registry=registry)
    streams.set_function(lambda: len(services.streams))
    seconds = prometheus.Histogram(
        "tiletell_request_seconds",
        "Time until the reply begins.",
        ["route", "status"],
        registry=registry,
    )

    untimed = app.wsgi_app

    def timed(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def start_timed(status: str, *rest: Any) -> Any:
            route = environ.get(ENDPOINT) or "none"
            seconds.labels(route, status[:3]).observe(time.perf_counter() - began)
            return start(status, *rest)

        return untimed(environ, start_timed)

    app.wsgi_app = timed  # type: ignore[method-assign, assignment]

    @app.after_request
    def name_route(response: Response) -> Response:
        request.environ[ENDPOINT] = "poll" if "after" in request.args else request.endpoint
        return response

    @app.get("/metrics")
    def metrics() -> Response:
        text = prometheus.generate_latest(registry)
        return Response(text, content_type=prometheus.CONTENT_TYPE_LATEST)
