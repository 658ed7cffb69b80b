class HeldMoves:
    """Keeps someone's moves from the server until the test takes each one."""

    def __init__(self, someone):
        self.page = someone.page
        self.routes = []
        self.page.route("**/actions", lambda route: self._hold(route))

    def _hold(self, route):
        self.routes.append(route)
        # Playwright can wait for a condition only in the page.
        self.page.evaluate("window.heldMoves = (window.heldMoves ?? 0) + 1")

    def take(self):
        self.page.wait_for_function("() => window.heldMoves && window.heldMoves--")
        return self.routes.pop(0)

    def refuse(self, reason, status=409):
        self.take().fulfill(status=status, json={"error": {"code": "refused", "message": reason}})
