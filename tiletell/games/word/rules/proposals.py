"""Checking a lay, a chi or a win, and putting it in the form that the judge sees."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from tiletell.games.events import Part
from tiletell.games.protocol import IllegalMove
from tiletell.games.word.actions import Chi, Lay, Phrase, Win
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules.meanings import ReadingLookup, check_meaning
from tiletell.games.word.state import Proposal, Table
from tiletell.games.word.tiles import Group, check_length, check_remainder, without
from tiletell.language.script.blank import BLANK


def check_may_win_with_phrases(table: Table) -> None:
    if table.options.mode == "sentence":
        raise IllegalMove(Reason.SENTENCE_REQUIRED)


@dataclass(frozen=True)
class ProposalBuilder:
    """Builds a seat's proposal from its hand and the tile that it claims, if any."""

    table: Table
    seat: int
    readings: ReadingLookup
    claimed: str = ""

    @property
    def tiles(self) -> str:
        return self.table.hands[self.seat] + self.claimed

    def build(self, action: Lay | Chi | Win) -> Proposal:
        self._check_anyway(action)
        proposal = self._win(action) if isinstance(action, Win) else self._phrase(action)
        return replace(proposal, anyway=action.anyway)

    def last_call(self, action: Lay) -> Proposal:
        """Any number of tiles may be left, and leaving none is no win."""
        self._check_anyway(action)
        check_length(action.tiles)
        without(self.tiles, action.tiles)
        group = self._group(Phrase(action.tiles, action.meaning))
        return Proposal(self.seat, "phrase", (group,), action.note or "", anyway=action.anyway)

    def _check_anyway(self, action: Lay | Chi | Win) -> None:
        if action.anyway and self.table.options.judge != "dictionary":
            raise IllegalMove(Reason.ANYWAY_IN_PRACTICE_ONLY)

    def _phrase(self, action: Lay | Chi) -> Proposal:
        """A phrase that uses all the remaining tiles is proposed as a win."""
        check_length(action.tiles)
        if self.claimed not in action.tiles:
            raise IllegalMove(Reason.DISCARD_NOT_USED, tile=self.claimed)
        left = without(self.tiles, action.tiles)
        check_remainder(len(left))
        phrase, note = Phrase(action.tiles, action.meaning), action.note or ""
        if not left:
            return self._phrases([phrase], note)
        return Proposal(
            self.seat, "chi" if self.claimed else "phrase", (self._group(phrase),), note
        )

    def _win(self, action: Win) -> Proposal:
        if action.sentence is not None:
            return self._sentence(action.sentence, action.meaning, action.note or "")
        return self._phrases(action.phrases or (), action.note or "")

    def _phrases(self, phrases: Sequence[Phrase], note: str) -> Proposal:
        check_may_win_with_phrases(self.table)
        for phrase in phrases:
            check_length(phrase.tiles)
        self._check_uses_all("".join(phrase.tiles for phrase in phrases))
        groups = [self._group(phrase) for phrase in phrases]
        runs = [group.tiles for group in groups]
        if self.claimed != BLANK and self.claimed * 3 in runs:
            groups[runs.index(self.claimed * 3)] = Group.peng(self.claimed)
        return Proposal(self.seat, "win", tuple(groups), note)

    def _sentence(self, pieces: Sequence[str | int], typed: str | None, note: str) -> Proposal:
        laid = self.table.groups[self.seat]
        loose = "".join(piece for piece in pieces if isinstance(piece, str))
        self._check_uses_all(loose)
        if sorted(piece for piece in pieces if isinstance(piece, int)) != list(range(len(laid))):
            raise IllegalMove(Reason.INCOMPLETE_WIN)

        blocks = [_sentence_part(laid[p]) if isinstance(p, int) else Part(p, p) for p in pieces]
        tiles = "".join(block.tiles for block in blocks)
        as_laid = "".join(block.meaning for block in blocks)
        meaning = self._meaning(tiles, typed or as_laid)

        loose_meaning, rest = "", meaning
        for piece, block in zip(pieces, blocks, strict=True):
            meant, rest = rest[: len(block.tiles)], rest[len(block.tiles) :]
            if isinstance(piece, str):
                loose_meaning += meant
            elif laid[piece].kind == "phrase" and meant != block.meaning:
                raise IllegalMove(Reason.MEANING_FIXED, tiles=block.tiles, meaning=block.meaning)
        group = Group("phrase", loose, loose_meaning)
        return Proposal(self.seat, "win", (group,), note, Part(tiles, meaning))

    def _check_uses_all(self, tiles: str) -> None:
        if without(self.tiles, tiles):
            raise IllegalMove(Reason.INCOMPLETE_WIN)

    def _group(self, phrase: Phrase) -> Group:
        return Group("phrase", phrase.tiles, self._meaning(phrase.tiles, phrase.meaning))

    def _meaning(self, tiles: str, typed: str | None) -> str:
        meaning = self.readings.normalise(typed, tiles) if typed else tiles
        check_meaning(tiles, meaning, self.table.options, self.readings)
        return meaning


def _sentence_part(group: Group) -> Part:
    """A laid group as part of a sentence, which never uses a gang's fourth tile."""
    return Part(group.tiles[: group.slots], group.meaning[: group.slots])
