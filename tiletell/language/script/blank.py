"""The tile that stands for any one character. The rules import it, so it imports nothing."""

BLANK = "□"
