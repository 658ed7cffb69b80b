"""A chart's items as the spans of a text, for reading characters in the order given."""

LONGEST_TEXT = 15
# A row holds one bit for each start position. It is wide enough that a shift by any length never
# moves a bit of the next row onto a start position that is in use.
_ROW = LONGEST_TEXT + 1


class Spans:
    def __init__(self, text_length: int, most_stretch: int) -> None:
        self._lengths = text_length + 1
        self.step = self._lengths * _ROW
        self.allowed = (1 << (most_stretch + 1) * self.step) - 1
        self._every_row = self.allowed // ((1 << _ROW) - 1)

    def item(self, start: int, length: int, stretch: int) -> int:
        return stretch * self.step + length * _ROW + start

    def join(self, firsts: int, seconds: int) -> int:
        joined = 0
        while firsts:
            row = (firsts.bit_length() - 1) // _ROW
            starts = firsts >> row * _ROW
            firsts ^= starts << row * _ROW
            joined |= ((seconds >> row % self._lengths) & starts * self._every_row) << row * _ROW
        return joined & self.allowed

    def rest(self, item: int, first: int) -> int | None:
        row, start = divmod(item, _ROW)
        first_row, first_start = divmod(first, _ROW)
        length = first_row % self._lengths
        if start != first_start or length >= row % self._lengths or first_row > row:
            return None
        return (row - first_row) * _ROW + start + length
