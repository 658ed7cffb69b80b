"""A teacher at the lesson's pages, and pupils who use the HTTP API."""

import html
import io
import re

from openpyxl import load_workbook

from tests.clients import API, Player, ok

WORDS = "苹果 学校 喜欢 妈妈"


def text_of(response):
    main = re.search(r"<main.*</main>", response.text, re.DOTALL)[0]
    return " ".join(html.unescape(re.sub(r"</?mark>|<.*?>", "", main, flags=re.DOTALL)).split())


class Teacher:
    def __init__(self, browser, words=WORDS, **rules):
        self.browser = browser
        self.made = browser.send("/admin/lessons/", words=words, **rules)
        self.url = self.made.url.path
        self.code = self.url.split("/")[-2]

    def press(self, path, **fields):
        response = self.browser.send(self.url + path, **fields)
        assert response.is_success, response.text
        return text_of(response)

    def order(self, step):
        return self.press(f"tables/{step}")

    def reads(self, page=""):
        return text_of(self.browser.page(self.url + page))

    def mark(self, step, **fields):
        """The newest approved line."""
        line = re.search(r'data-id="(.*?)"', self.browser.page(self.url).text)[1]
        return self.press(f"lines/{line}/{step}", **fields)

    @property
    def workbook(self):
        return load_workbook(io.BytesIO(self.browser.page(self.url + "report.xlsx").content))

    def sheet(self, name):
        heads, *rows = self.workbook[name].values
        return [dict(zip(heads, row, strict=False)) for row in rows]


def try_to_join(http, code, name, **fields):
    return http.post(f"{API}/lessons/{code}/pupils", json={"name": name, **fields})


class Pupil:
    def __init__(self, http, code, name, **fields):
        self.http, self.code, self.name = http, code, name
        self.token = ok(try_to_join(http, code, name, **fields))["token"]

    def ask_for_room(self):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.http.get(f"{API}/lessons/{self.code}", headers=headers)

    @property
    def seat(self):
        return Player(self.http, {"code": ok(self.ask_for_room())["room"], "token": self.token})

    @property
    def view(self):
        return self.seat.view

    @property
    def table(self):
        return self.view["lesson"]["table"]


def enrol(http, code, count):
    return [Pupil(http, code, f"Pupil{chr(ord('A') + number)}") for number in range(count)]


def mover_first(pupils):
    return sorted(pupils, key=lambda pupil: pupil.view["prompt"] is None)
