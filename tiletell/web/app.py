"""The app factory."""

import mimetypes

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from tiletell.web import admin
from tiletell.web.api import API_PREFIX, lessons, openapi, player_routes
from tiletell.web.api.move_shortcut import MoveShortcut
from tiletell.web.limits import rate_limits
from tiletell.web.limits.workloads import Workloads
from tiletell.web.middleware import errors, metrics, security, translation
from tiletell.web.middleware.compression import Compression
from tiletell.web.pages import offline_site
from tiletell.web.pages import routes as pages
from tiletell.web.pages import solitaire as solitaire_page
from tiletell.web.services import Services
from tiletell.web.templating import app_with_templates

# On Windows, Python takes these from the registry, where other programs may have changed them.
# A browser refuses a script or a stylesheet that comes with the wrong type.
STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def create_app(services: Services) -> Flask:
    for ending, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, ending)

    app = app_with_templates()
    app.extensions["tiletell"] = services
    pages.install(app, services.lan_origin)
    app.register_blueprint(solitaire_page.blueprint)
    player_routes.install(app)
    for api in (lessons, openapi):
        app.register_blueprint(api.blueprint, url_prefix=API_PREFIX)
    if folder := services.hosting.offline_site:
        offline_site.install(app, folder)
    admin.install(app, services.secret_key)
    errors.install(app)
    if services.hosting.rate_limited:
        rate_limits.install(app, services)
    Workloads(services.holders).install(app)
    translation.install(app)
    security.install(app)
    Compression(app)
    app.wsgi_app = MoveShortcut(app, services)  # type: ignore[method-assign, assignment]
    if services.hosting.metrics:
        metrics.install(app, services)
    if proxies := services.hosting.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies)  # type: ignore[method-assign]
    return app
