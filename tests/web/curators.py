import re
from html.parser import HTMLParser
from typing import NamedTuple

import httpx

PASSWORD = "correct horse"
STANDARD = "/admin/d/standard"


class Form(NamedTuple):
    action: str
    fields: dict


class _Forms(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.url, self.forms, self.area = response.url, [Form("", {})], None
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form":
            self.forms.append(Form(str(self.url.join(given.get("action", ""))), {}))
        elif tag in ("input", "textarea") and "name" in given:
            self.forms[-1].fields[given["name"]] = given.get("value", "")
        self.area = given.get("name") if tag == "textarea" else None

    def handle_data(self, data):
        if self.area:
            self.forms[-1].fields[self.area], self.area = data.strip(), None


def form_in(response, field):
    """The form that has this field, filled in as the page shows it."""
    return next(form for form in _Forms(response).forms if field in form.fields)


class Browser:
    """Someone with cookies of their own, who sends forms as the pages would."""

    def __init__(self, site=None, url="http://tiletell.test"):
        transport = site and httpx.WSGITransport(site.serve)
        self.http = httpx.Client(
            transport=transport, base_url=url, follow_redirects=True, timeout=120
        )

    @classmethod
    def by_link(cls, url, printed):
        """A new curator, who follows the link in what a command printed."""
        browser = cls(url=url)
        browser.send(re.search(r"/admin/join/\S+", printed)[0], name="First", password=PASSWORD)
        return browser

    def page(self, path, **params):
        return self.http.get(path, params=params or None)

    def send(self, path, files=None, **fields):
        token = re.search(r'name="csrf_token" value="(.*?)"', self.page("/admin/sign-in").text)[1]
        return self.http.post(path, data={"csrf_token": token, **fields}, files=files)

    def form(self, path, field):
        return form_in(self.page(path), field)

    def submit(self, form, to=None, **typed):
        return self.http.post(to or form.action, data=form.fields | typed)

    def sign_in(self, name, password=PASSWORD):
        return self.send("/admin/sign-in", name=name, password=password)

    @property
    def signed_in(self):
        return self.page("/admin/").url.path == "/admin/"
