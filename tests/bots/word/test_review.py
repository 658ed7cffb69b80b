from msgspec.structs import replace

from tests.games.word.tables import EDITION
from tiletell.games.word.options import Options
from tiletell.games.word.record import Record

JUNK = "么电球啊呢得过个机"


def record(hands, wall, *actions, **options):
    moves = tuple({"seat": seat, "type": kind, **fields} for seat, kind, fields in actions)
    return Record(1, "word", Options(**options), 0, hands, wall, moves)


def discard(seat, tile):
    return (seat, "discard", {"tile": tile}), (1 - seat, "pass", {})


def ideas(played, seat=0):
    marks = EDITION.reviewer().review(played, seat)
    return [(mark.action, mark.idea.wins, mark.idea.claimed) for mark in marks if mark.idea]


def test_a_win_that_was_thrown_away_and_one_that_was_not_claimed_are_marked():
    played = record(("我上班猫吃鱼今天很", JUNK), "冷热雪", *discard(0, "冷"), *discard(1, "热"))
    assert ideas(played) == [(0, True, None), (3, True, "热")]
    assert ideas(played, seat=1) == []


def test_a_phrase_is_marked_once_and_not_if_it_is_laid_later():
    hands = ("我上班么电啊呢得吧", JUNK)
    waiting = (*discard(0, "吗"), *discard(1, "么"), *discard(0, "哪"), *discard(1, "啊"))
    marks = EDITION.reviewer().review(record(hands, "吗么哪啊吗", *waiting), 0)
    phrases = ["".join(sorted(mark.idea.parts[0].tiles)) for mark in marks]
    assert phrases
    assert len(set(phrases)) == len(phrases)

    lay = (0, "lay", {"tiles": marks[0].idea.parts[0].tiles}), (1, "vote", {"yes": True})
    later = EDITION.reviewer().review(record(hands, "吗么哪啊吗", *waiting, *lay), 0)
    assert later == marks[1:]


def test_in_sentence_mode_only_a_sentence_is_a_win():
    phrases = record(("我上班猫吃鱼今天很", JUNK), "冷雪", *discard(0, "冷"), mode="sentence")
    assert ideas(phrases) == [(0, False, None)]

    lay = (0, "lay", {"tiles": "我家小猫"}), (1, "vote", {"yes": True})
    sentence = record(
        ("我家小猫也不想吃鱼", JUNK), "了雪", *lay, *discard(0, "了"), mode="sentence"
    )
    [mark] = EDITION.reviewer().review(sentence, 0)
    assert mark.idea.wins
    assert "我家小猫" in mark.idea.parts[0].tiles


def test_the_discard_that_gave_the_win_is_marked_with_a_safer_one():
    win = (1, "win", {"sentence": ["我上班猫吃鱼今天很冷"]}), (0, "vote", {"yes": True})
    turns = (*discard(0, "么"), *discard(1, "雪"), (0, "discard", {"tile": "冷"}))
    played = record((JUNK, "我上班猫吃鱼今天很"), "么雪冷风", *turns, *win)
    mark = EDITION.reviewer().review(played, 0)[-1]
    gift = mark.gift
    assert (mark.action, gift.tile, gift.winner, gift.held, gift.safer) == (4, "冷", 1, 9, "么")
    assert not any(mark.gift for mark in EDITION.reviewer().review(played, 1))


def test_a_review_does_not_depend_on_what_the_seat_could_not_see():
    played = record(
        ("我想吃猫你好家小要", JUNK), "的鱼雪风花", *discard(0, "的"), *discard(1, "鱼")
    )
    other = replace(played, hands=(played.hands[0], "我我我你你你他他他"), wall="的鱼了了了")
    assert EDITION.reviewer().review(played, 0) == EDITION.reviewer().review(other, 0) != []
