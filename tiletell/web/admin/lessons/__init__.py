"""A teacher's pages for lessons."""

from flask import Blueprint

from tiletell.web.admin.lessons import reports, running, setting_up, wording

blueprint = Blueprint("lessons", __name__, url_prefix="/lessons")
for part in (reports, running, setting_up):
    blueprint.register_blueprint(part.blueprint)
blueprint.context_processor(
    lambda: {"why_faulty": wording.why_faulty, "why_left_out": wording.why_left_out}
)
