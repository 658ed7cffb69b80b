"""Players who use the HTTP API, through any httpx client."""

API = "/api/v1"
PARTY = {"scoring": "flair", "ending": "last_call", "best_line": True}


class Player:
    def __init__(self, http, admission):
        self.http = http
        self.code = admission["code"]
        self.token = admission["token"]
        self.url = f"{API}/rooms/{self.code}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, route="", **params):
        return self.http.get(self.url + route, params=params, headers=self.headers)

    def post(self, route, body):
        return self.http.post(self.url + route, json=body, headers=self.headers)

    @property
    def view(self):
        return ok(self.get())

    @property
    def prompt(self):
        return self.view["prompt"]

    @property
    def rulings(self):
        return ok(self.get("/ledger"))["rulings"]

    @property
    def gallery(self):
        return f"{API}/galleries/{ok(self.post('/gallery', {}))['key']}"

    def attempt(self, action, **fields):
        prompt = fields.pop("prompt", None) or self.prompt["id"]
        return self.post("/actions", {"type": action, "prompt": prompt, **fields})

    def act(self, action, **fields):
        return ok(self.attempt(action, **fields))

    def request(self, command, **fields):
        return self.post("/commands", {"type": command, **fields})

    def order(self, command, **fields):
        return ok(self.request(command, **fields))


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def create(http, name="East", **body):
    return Player(http, ok(http.post(f"{API}/rooms", json={"name": name, **body})))


def join(http, code, name):
    return Player(http, ok(http.post(f"{API}/rooms/{code}/seats", json={"name": name})))


def join_jury(http, code, name):
    return Player(http, ok(http.post(f"{API}/rooms/{code}/jurors", json={"name": name})))


def gather(http, count=2, **options):
    host = create(http, options=options)
    return [
        host,
        *(join(http, host.code, name) for name in ["South", "West", "North"][: count - 1]),
    ]


def start(http, count=2, **options):
    players = gather(http, count, **options)
    for player in players:
        player.act("ready")
    return players
