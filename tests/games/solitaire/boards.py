"""Small boards written on one line, and slow, simple rules to check the engine against."""

from functools import cache
from itertools import combinations

from tiletell.games.solitaire.board import Board
from tiletell.games.solitaire.layout import Layout, Place


def board(text):
    """`E@0,0,0 E@4,0,0`: each face with its x, y and z."""
    faces, places = zip(*(tile.split("@") for tile in text.split()), strict=True)
    return Board(Layout(tuple(Place(*map(int, place.split(","))) for place in places)), faces)


def cells(place, shift=0):
    return {(place.x + shift + right, place.y + down) for right in (0, 1) for down in (0, 1)}


def is_free(place, places):
    near = [other for other in places if abs(other.x - place.x) <= 2 and other != place]
    if any(other.z > place.z and cells(other) & cells(place) for other in near):
        return False
    level = set().union(*(cells(other) for other in near if other.z == place.z))
    return not (level & cells(place, -1) and level & cells(place, 1))


def match(one, other):
    return one == other or (one[0] == other[0] and one[0] in "fj")


def faces_by_place(start):
    return {
        place: face for place, face in zip(start.layout.places, start.faces, strict=True) if face
    }


def clears(start, solution):
    left = faces_by_place(start)
    for pair in solution:
        one, other = (start.layout.places[index] for index in pair)
        if not (
            is_free(one, left) and is_free(other, left) and match(left.pop(one), left.pop(other))
        ):
            return False
    return not left


def can_be_cleared(start, alike=match):
    """By trying every order of play."""
    faces = faces_by_place(start)

    @cache
    def search(left):
        pairs = combinations([place for place in left if is_free(place, left)], 2)
        return not left or any(search(left - {a, b}) for a, b in pairs if alike(faces[a], faces[b]))

    return search(frozenset(faces))


def play_at_random(start, rng):
    """Every board of a game, until no move is left."""
    boards = [start]
    while moves := boards[-1].moves():
        boards.append(boards[-1].take(rng.choice(moves)))
    return boards


def small_board(rng, count):
    """Tiles placed at random in a small area, some of them half on others."""
    places = []
    for _ in range(count):
        spot = Place(rng.choice([0, 2, 3, 4, 6]), rng.choice([0, 0, 1, 2]), 0)
        under = [other.z for other in places if cells(other) & cells(spot)]
        places.append(Place(spot.x, spot.y, max(under, default=-1) + 1))
    faces = ("f1", "f2", "f3", "f4", *"EEEESSSSWWWWNN")[:count]
    return Board(Layout(tuple(places)), tuple(rng.sample(faces, count)))
