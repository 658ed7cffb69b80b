"""A link as a QR code."""

import io
import re

import segno
from flask import Response, abort, request


def qr_code_of(path: str) -> Response:
    """The page names its origin, which behind a tunnel only the browser knows."""
    origin = request.args.get("origin", "")
    if not re.fullmatch(r"https?://[\w.:\[\]-]{1,260}", origin, re.ASCII):
        abort(400)
    picture = io.BytesIO()
    segno.make_qr(origin + path).save(picture, kind="svg", border=2, dark="#23201b", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")
