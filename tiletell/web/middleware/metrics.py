"""Prometheus metrics for one process, at /metrics. No label holds a code, a name or an address."""

import time

from flask import Flask, Response, g, request

from tiletell.web.services import Services


def install(app: Flask, services: Services) -> None:
    # Few servers use it, and the rest should not wait for it at each start.
    import prometheus_client as prometheus

    registry = prometheus.CollectorRegistry()
    prometheus.ProcessCollector(registry=registry)
    rooms = prometheus.Gauge("tiletell_rooms", "Rooms in memory.", registry=registry)
    rooms.set_function(lambda: len(services.rooms))
    streams = prometheus.Gauge("tiletell_streams", "Open streams and polls.", registry=registry)
    streams.set_function(lambda: services.limiter.streams)
    seconds = prometheus.Histogram(
        "tiletell_request_seconds",
        "Time until the reply begins.",
        ["route", "status"],
        registry=registry,
    )

    @app.before_request
    def begin() -> None:
        g.began = time.perf_counter()

    @app.after_request
    def end(response: Response) -> Response:
        route = "poll" if "after" in request.args else request.endpoint or "none"
        seconds.labels(route, response.status_code).observe(time.perf_counter() - g.began)
        return response

    @app.get("/metrics")
    def metrics() -> Response:
        text = prometheus.generate_latest(registry)
        return Response(text, content_type=prometheus.CONTENT_TYPE_LATEST)
