"""The tutorial round, as a record. The learner is in seat 0 and can choose only their vote."""

from typing import Any

from tiletell.games.word.options import Options
from tiletell.games.word.record import Record

LEARNER = 0
_HANDS = ("猫我好爱茶上好个吃", "他喝好雨球啊呢得过", "她在去来大人天们么", "都还看这一真会就电")
_WALL = "班风太水钱书能吧下回买玩睡说笑哭打开学听唱跳等找洗叫怕狗鸟猪牛熊雪花瓜饭肉菜面包糖歌话手机"


def tutorial_record(vote: bool) -> Record:
    """It teaches laying, discarding, voting, peng, leaving enough tiles, and a homophone win."""
    actions = (
        _move(LEARNER, "lay", tiles="我上班"),
        *_others(LEARNER, "vote", yes=True),
        _move(LEARNER, "discard", tile="茶"),
        _move(1, "chi", tiles="他喝茶"),
        *(_move(seat, "pass") for seat in (2, 3)),
        *(_move(seat, "vote", yes=True) for seat in (2, 3)),
        _move(LEARNER, "vote", yes=vote),
        _move(1, "discard", tile="好"),
        *(_move(seat, "pass") for seat in (2, 3)),
        _move(LEARNER, "peng"),
        _move(LEARNER, "discard", tile="个"),
        *_others(LEARNER, "pass"),
        _move(1, "discard", tile="雨"),
        *(_move(seat, "pass") for seat in (2, 3)),
        _move(LEARNER, "win", phrases=[{"tiles": "猫爱吃雨", "meaning": "猫爱吃鱼"}]),
        *_others(LEARNER, "vote", yes=True),
    )
    return Record(
        1, "word", Options(homophones=True, clocks="off"), LEARNER, _HANDS, _WALL, actions
    )


def _move(seat: int, kind: str, **fields: object) -> dict[str, Any]:
    return {"seat": seat, "type": kind, **fields}


def _others(mover: int, kind: str, **fields: object) -> list[dict[str, Any]]:
    return [_move(seat, kind, **fields) for seat in range(len(_HANDS)) if seat != mover]
