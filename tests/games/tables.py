"""The base class of the two games' test tables. Each subclass adds `play` and `waiting`."""


class BaseTable:
    def __init__(self, state):
        self.state = state

    def discard(self, seat, tile):
        self.play(seat, "discard", tile=tile)

    def others_pass(self):
        for seat in self.waiting:
            self.play(seat, "pass")
