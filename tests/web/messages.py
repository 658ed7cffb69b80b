"""Every English text that a person may see, gathered from the source."""

from pathlib import Path

from babel.messages.extract import extract_from_dir

import tiletell.web.app
from tiletell import TEMPLATES
from tiletell.errors import Cause

STATIC = Path(tiletell.web.app.__file__).parent / "static"


def english_texts():
    texts = [cause.value for kind in Cause.__subclasses__() for cause in kind]
    options = {"**.js": {"parse_template_string": True}, "**.html": {"silent": "false"}}
    keywords = {"_": None, "translate": None}
    for folder, method in (
        (TEMPLATES, ("**.html", "jinja2.ext:babel_extract")),
        (STATIC.parent / "admin", ("**.py", "python")),
        (STATIC, ("**.js", "javascript")),
    ):
        texts += [
            found[2] for found in extract_from_dir(folder, [method], options, keywords=keywords)
        ]
    return list(dict.fromkeys(texts))
