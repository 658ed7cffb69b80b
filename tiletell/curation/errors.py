from tiletell.errors import Cause


class DictionaryNotFound(Cause):
    NO_SUCH_DICTIONARY = "There is no such dictionary. Check the link with your teacher."
    RETIRED_DICTIONARY = "That dictionary has been retired. Ask your teacher for a new link."
    NO_SUCH_EDITION = "There is no such edition."
    NO_SUCH_ENTRY = "There is no entry “{text}”."
    NO_SUCH_CURATOR = "There is no curator called {name}."
    DEAD_LINK = "This link has been used, or is more than a week old. Ask a curator for a new one."
    NO_SUCH_UPLOAD = "That upload is no longer here. Choose the file again."


class EditConflict(Cause):
    """The request conflicts with something that was saved or started earlier."""

    EDITED_MEANWHILE = "{curator} changed “{text}” after you opened it. Nothing of yours was saved."
    DRAFT_MOVED = "The draft has changed since you looked at it. Look again, then publish."
    LIVE_MOVED = "Another edition has gone live since you looked. Compare again, then restore."
    SETTINGS_MOVED = "Another curator changed these settings after you opened them."
    NAME_TAKEN = "The name {name} is taken."
    ALREADY_LISTED = "“{text}” is already there. Open it to change it."
    TRIAL_RUNNING = "A trial is already running. Wait for it to finish."


class InvalidEdit(Cause):
    """A curator's input is invalid."""

    PASSWORD_LENGTH = "A password needs {least} to {most} characters."
    LAST_CURATOR = "The last curator cannot be removed."
    STANDARD_STAYS = "The standard dictionary is always on the home page."
    NOTHING_TO_PUBLISH = "The draft is the same as the live edition."
    TILE_COUNT = "A tile set needs {least} to {most} tiles, and this has {count}."
    MANY_CHARACTERS = "A tile set may have {most} different characters, and this has {count}."
    NO_SOUND = "No reading is known for the tile {text}. Add one under Readings."
    EXAMPLE_FAILS = "“{pattern}”: the example {text} is rejected."
    COUNTER_EXAMPLE_PASSES = "“{pattern}”: the counter-example {text} is accepted."
    OTHER_FIX = "“{pattern}”: {text} does not get the fix {fix}."
    TOO_LONG = "{text}… is too long: the limit is {most} characters."
    BAD_PATTERN_NAME = "A pattern needs a name, without # or |."
    NESTED_PATTERN = "One entry holds one pattern, so no line may begin with “pattern”."
    NOT_ITS_PINYIN = "“{pinyin}” is not pinyin for {text}. Give one syllable for each character."
    NO_USABLE_WORDS = "No word there can be played. Give Chinese words, such as 苹果 or 学校."
    TOO_FEW_WORDS = "Most of the built-in examples are rejected. Put the common words back."
    NOTHING_SELECTED = "Tick at least one entry."


class UnreadableFile(Cause):
    """Why a whole file cannot be imported."""

    EMPTY_FILE = "The file is empty."
    FILE_TOO_LARGE = "A file may be {megabytes} MB at most."
    TOO_MANY_ROWS = "A file may have {rows} rows at most."
    TOO_MANY_WORDS = "A file may have {words} words at most."
    LONG_LINE = "Line {line} has more than {most} characters. Put its words on several lines."
    FORM_TOO_LARGE = "Pasted text may be {pasted} MB at most, and a file {megabytes} MB."
    UNPACKS_TOO_LARGE = "A workbook of this size may unpack to {megabytes} MB at most."
    HEAVY_WORKBOOK = (
        "This workbook has too many cells, or cells too far apart, to open in {megabytes} MB of "
        "memory. Copy the words to a new workbook."
    )
    SLOW_WORKBOOK = "This workbook did not open in {seconds} seconds. Save it as CSV."
    NOT_A_WORKBOOK = "This is not a word list or a workbook that opens. Save it as xlsx or CSV."
    LOCKED_WORKBOOK = "This workbook has a password. Save a copy without one."
    HUGE_SHEET = "A sheet has cells very far from its words. Copy the words to a new workbook."
    SOGOU_DICTIONARY = "This is a Sogou cell dictionary (.scel). Convert it to text first."
    KMAHJONGG_LAYOUT = "This is a KMahjongg layout, not a word list."
    UNKNOWN_ENCODING = "The file is not Chinese text in UTF-8, UTF-16, GB18030 or Big5."
    WRONG_ENCODING = "The file is not in {encoding}."
    NO_WORDS = "No Chinese words were found in the file."
    NO_LABELS = "No labelled phrases were found. Each line needs a phrase, and 1 or 0."
    BAD_LABEL = "Line {line} needs a phrase and a label: 1 or 0, yes or no, accepted or rejected."
    LONG_NOTE = "The note on line {line} has more than {most} characters."
    NEWER_EXPORT = "This export is from a newer release of the game."
    SORTED_HEADER = (
        "The header of this export has moved to line {line}, as happens when it is sorted with "
        "the rows. Move it back to the top."
    )
    REPEATED_ROW = "Lines {first} and {line} of this export both hold “{text}”. Delete one of them."
    BROKEN_EXPORT = "Line {line} of this export is damaged, so nothing was imported: {problem}"


class UploadFailed(Cause):
    """The fault is the server's, not the file's."""

    DISK_FULL = (
        "The server's disk is full, so the upload was not saved and nothing was changed. "
        "Try again when space has been freed."
    )


class LeftOut(Cause):
    """Why a word of a list cannot be spelled."""

    TOO_MANY_COPIES = "It needs more than four copies of one tile."
    NO_ROOM = "The tile set has no room left for its characters."
    LONG_FOR_A_TARGET = "It has more than seven characters, so it leaves no room for a phrase."
    HEADING = "It looks like a heading or an example."
    MANY_TARGETS = "A lesson holds 60 words at most, with 130 different characters."
    MORE_LEFT_OUT = "{text} more were left out, which are too many to list."


class SkipReason(Cause):
    """Why one line of a file was left out."""

    TITLE = "A title, not a word."
    NO_CHINESE = "No Chinese word here."
    MIXED = "“{text}” has characters that are not Chinese."
    LONG = "“{text}” is longer than 10 characters."
    DAMAGED = "Some of its characters are damaged."
    FAR_COLUMN = "“{text}” is beyond column 64. To read it, choose its column, or 0 for all."
