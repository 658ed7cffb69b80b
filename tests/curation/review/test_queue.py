"""The queue that is kept up to date must be the one that judging everything afresh gives."""

import math
from collections import defaultdict
from random import Random

import pytest

from tests.curation.review.ledgers import Ruling, save, whole_queue
from tiletell.curation.editions.entries import Entry
from tiletell.curation.review import evidence, queue
from tiletell.curation.review.queue import ReviewItem, ReviewQueue, decide
from tiletell.storage import curation
from tiletell.storage.rows import AppealRow, PageAppealRow

PHRASES = (
    *("我上班", "我上班了", "他不上班", "我很好", "我洗了澡", "今天下雨了"),
    *("我想吃鱼", "小猫喝水", "们的们", "的吗们", "班上我们吗", "鱼吃想我吗了"),
    *("她穿着眼镜", "他已经走", "我不有钱", "吗猫很好"),
)
NONSENSE = "plausible phrase = 的 吗 们\nyes 的吗们\nno 们的们"
ROOMS = ("AAAA", "BBBB", "CCCC", "DDDD", "EEEE", "FFFF")
EDITS = {
    ("pattern", "Nonsense"): Entry("pattern", "Nonsense", NONSENSE, gloss="胡话"),
    ("blocked", "上班"): Entry("blocked", "上班"),
    ("word", "洗澡"): Entry("word", "洗澡", "food"),
    ("word", "戴"): None,
    ("word", "鱼"): Entry("word", "鱼", "animal food uncommon"),
    ("word", "吗猫"): Entry("word", "吗猫", "role someone taught"),
}


class History:
    """Random things happen to the standard dictionary, and a plain list of each is kept."""

    def __init__(self, editor, seed):
        self.editor, self.library, self.store = editor, editor.library, editor.library.store
        self.chance = Random(seed)
        self.edits = list(EDITS.items())
        self.rulings, self.appeals, self.dismissed, self.grades = [], {}, set(), {}

    def rule(self):
        """Times are in no order, and edition 7 is another dictionary's."""
        chance, room = self.chance, self.chance.choice(ROOMS)
        for _ in range(chance.randint(1, 5)):
            votes = tuple(chance.choices((True, False), k=chance.randint(0, 3)))
            ruling = Ruling(
                room,
                number=1 + sum(one.room == room for one in self.rulings),
                meanings=tuple(chance.sample(PHRASES, chance.choice((1, 1, 1, 2)))),
                votes=votes,
                accepted=chance.choice(votes or (True, False)),
                note=chance.choice(("", "one", "two", "three")),
                at=chance.uniform(0, 1000),
                edition=chance.choice((0, 0, 0, 7)),
            )
            save(self.store.store, ruling)
            self.rulings.append(ruling)

    def appeal(self):
        meaning, at = self.chance.choice(PHRASES), self.chance.uniform(0, 1000)
        room = self.chance.choice([None, *sorted({one.room for one in self.rulings})])
        note = self.chance.choice(("", "please"))
        if room:
            self.store.add_appeal(AppealRow(room, meaning, meaning, "East", note, at, "standard"))
        else:
            self.store.add_page_appeal(PageAppealRow("standard", meaning, note, at), kept=100)
        self.appeals[room, meaning] = note, at
        self.dismissed.discard(meaning)

    def delete_room(self):
        room = self.chance.choice(ROOMS)
        self.store.store.delete_room(room, math.inf)
        self.rulings = [one for one in self.rulings if one.room != room]
        self.appeals = {key: value for key, value in self.appeals.items() if key[0] != room}

    def dismiss_or_bring_back(self):
        meaning = self.chance.choice(PHRASES)
        if meaning in self.dismissed:
            self.store.remove_review("standard", meaning)
        else:
            decide(self.editor, meaning, "dismiss")
        self.dismissed ^= {meaning}

    def accept_or_block(self):
        meaning = self.chance.choice(PHRASES)
        decide(self.editor, meaning, self.chance.choice(("accept", "block")))
        self.grades = {}

    def edit(self):
        self.editor.apply(dict([self.edits.pop(0)]), "edit")
        self.grades = {}

    def discard_draft(self):
        self.editor.discard(None)
        self.grades = {}

    def said(self):
        """Votes, then self-approvals, then appeals, each newest first."""
        rulings = [one for one in self.rulings if one.edition == 0]
        for one in sorted(rulings, key=lambda one: (not one.votes, -one.at)):
            if one.accepted or (one.votes and len(one.meanings) == 1):
                voted = "approved" if one.accepted else "voted_down"
                for meaning in one.meanings:
                    yield (
                        meaning,
                        voted if one.votes else "self_approved",
                        one.room,
                        one.note,
                        one.votes,
                    )
        for (room, meaning), (note, _) in sorted(self.appeals.items(), key=lambda one: -one[1][1]):
            yield meaning, "appealed", room, note, ()

    def expected(self):
        if not self.grades:
            judge = self.library.compile_draft(self.library.draft("standard")).judge
            self.grades = {meaning: judge.rule(meaning).grade for meaning in PHRASES}
        by_meaning, items = defaultdict(list), []
        for meaning, *piece in self.said():
            by_meaning[meaning].append(piece)
        for meaning in by_meaning.keys() - self.dismissed:
            pieces = by_meaning[meaning]
            against = [
                (reason, room)
                for reason, room, *_ in pieces
                if self.grades[meaning] == ("natural" if reason == "voted_down" else "rejected")
            ]
            votes = [vote for *_, cast in pieces for vote in cast]
            if against:
                reasons = tuple(sorted({reason for reason, _ in against}))
                rooms = len({room for _, room in against} - {None})
                notes = tuple(dict.fromkeys(note for _, _, note, _ in pieces if note))
                counts = votes.count(True), votes.count(False)
                items.append(ReviewItem(meaning, reasons, rooms, *counts, notes))
        return sorted(items, key=lambda item: (-item.rooms, -item.yeses - item.noes, item.meaning))


@pytest.mark.parametrize(
    ("seed", "edits"), [(0, 1), *(pytest.param(n, 6, marks=pytest.mark.slow) for n in (1, 2, 3))]
)
def test_whatever_happens_it_catches_up_with_judging_afresh(editor, monkeypatch, seed, edits):
    monkeypatch.setattr(curation, "RULINGS_IN_A_BATCH", 7)
    monkeypatch.setattr(evidence, "RULINGS_IN_A_STEP", 10)
    monkeypatch.setattr(queue, "PHRASES_IN_A_STEP", 2)
    monkeypatch.setattr(queue, "STEPS_IN_A_VISIT", 1)
    history, kept = History(editor, seed), ReviewQueue(editor.library, "standard")
    events = [history.appeal, history.delete_room, history.dismiss_or_bring_back] * 12
    events += [history.rule] * 36 + [history.discard_draft] * (edits // 3)
    events += [history.accept_or_block, history.edit] * edits
    history.chance.shuffle(events)
    for event in [history.rule] * 10 + events:
        event()
        if history.chance.random() < 0.3:
            continue
        view = kept.visit()
        if not view.unread_rooms:
            assert view.items == [item for item in history.expected() if item in view.items]
        for _ in range(history.chance.choice((0, 1, 20, 20))):
            kept.step()
        if not kept.is_behind:
            assert kept.visit().items == history.expected()
    assert whole_queue(editor.library, "standard") == history.expected() != []


def test_a_deleted_rooms_text_goes_at_once_even_if_a_new_room_has_its_code(library, monkeypatch):
    store, kept = library.store.store, ReviewQueue(library, "standard")
    save(store, Ruling("AAAA", 1, ("们们们",), note="private"), Ruling("BBBB", 1, ("们们们",)))
    assert [item.notes for item in kept.visit().items] == [("private",)]
    store.delete_room("AAAA", math.inf)
    save(store, Ruling("AAAA", 1, ("的吗们",), at=1))
    monkeypatch.setattr(queue, "STEPS_IN_A_VISIT", 0)
    view = kept.visit()
    assert ([item.notes for item in view.items], view.unread_rooms) == ([()], 1)
