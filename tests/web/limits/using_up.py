import httpx

PAGE = {"X-Tiletell-Page": "1"}


def use_up(site, rate, who="127.0.0.1"):
    for _ in range(rate.requests):
        site.services.limiter.count(rate, who)


def browser(site, **headers):
    """It has cookies of its own, and sends them as a page does."""
    transport = httpx.WSGITransport(site.serve)
    return httpx.Client(transport=transport, base_url=site.http.base_url, headers=PAGE | headers)


def is_limited(response):
    return response.status_code == 429 and int(response.headers["Retry-After"]) > 0
