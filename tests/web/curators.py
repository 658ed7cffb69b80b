import re

import httpx

PASSWORD = "correct horse"


class Browser:
    """Someone with cookies of their own, who sends forms as the pages would."""

    def __init__(self, site):
        transport = httpx.WSGITransport(site.serve)
        self.http = httpx.Client(
            transport=transport, base_url="http://tiletell.test", follow_redirects=True
        )

    def page(self, path, **params):
        return self.http.get(path, params=params or None)

    def send(self, path, files=None, **fields):
        token = re.search(r'name="csrf_token" value="(.*?)"', self.page("/admin/sign-in").text)[1]
        return self.http.post(path, data={"csrf_token": token, **fields}, files=files)

    def sign_in(self, name, password=PASSWORD):
        return self.send("/admin/sign-in", name=name, password=password)

    @property
    def signed_in(self):
        return self.page("/admin/").url.path == "/admin/"
