"""Files as people really save and type them."""

import io
import re
import zipfile
from random import Random

import pytest
from openpyxl import Workbook

from tiletell.curation.importing import csv_rows, workbooks
from tiletell.curation.importing.word_list import ImportOptions, read_word_list
from tiletell.errors import Refusal
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.words import is_word
from tiletell.wiring import CompiledEdition

CLASSES = Classes.read(CompiledEdition.built_in().sources.classes)
STRICT = r"purl.oclc.org/ooxml/\1"
WORDS = ["苹果", "学校", "喜欢", "图书馆"]
TRADITIONAL = ["蘋果", "學校", "喜歡", "圖書館"]
ROWS = list(
    zip(
        WORDS,
        TRADITIONAL,
        ["ping2 guo3", "xue2 xiao4", "xi3 huan5", "tu2 shu1 guan3"],
        ["apple", "school", "to like", "library"],
        strict=True,
    )
)


def read(content, **options):
    data = content.encode() if isinstance(content, str) else content
    return read_word_list(data, CLASSES, ImportOptions(**options))


def lines(form, head=""):
    return head + "".join(form.format(n, *row) + "\n" for n, row in enumerate(ROWS, start=1))


def workbook(*sheets):
    book = Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def edited(book, *replacements):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            part = old.read(name).decode()
            for pattern, replacement in replacements:
                part = re.sub(pattern, replacement, part)
            new.writestr(name, part)
    return file.getvalue()


def skipped(found):
    return [(line, reason.cause.code) for line, reason in found.skipped]


FILES = {
    "list": ("list", lines("{1}")),
    "CRLF and a mark": ("list", "\ufeff" + "\r\n".join(WORDS) + "\r\n"),
    "CR alone, no final newline": ("list", "\r".join(WORDS)),
    "blank lines and invisible spaces": ("list", lines("\u200b{1}\u00a0\u3000\n")),
    "numbered": ("list", lines("{0}. {1}")),
    "numbered tightly": ("list", lines("{0}{1}")),
    "numbered in brackets": ("list", lines("（{0}）{1}。")),
    "numbered with 、": ("list", lines("{0}、{1}")),
    "circled numbers": ("list", "①苹果 ②学校 ③喜欢 ④图书馆"),
    "bullets and quotes": ("list", lines("• “{1}”")),
    "pasted in a row": ("list", "苹果、学校，喜欢；图书馆。"),
    "under a lesson's name": ("list", "第一课：苹果、学校\n第二课：喜欢 图书馆"),
    "with pinyin and English": ("list", lines("{1} ({3}) - {4}")),
    "with definitions": ("list", lines("{1}：一个常用的词")),
    "in a frame": ("list", "苹果……学校……\n喜欢...图书馆"),
    "traditional": ("list", lines("{2}")),
    "one column with a header": ("list", lines("{1}", "词语\n")),
    "csv": ("csv", lines("{0},{1},{3},{4}")),
    "csv with a header": ("csv", lines("{0},{2},{1},{4}", "序号,繁体,词语,英文\n")),
    "csv with traditional first": ("csv", lines("{2},{1},{4}")),
    "csv with a category": ("csv", lines("名词,{1}")),
    "csv with empty rows": ("csv", lines("{1},{4}\n,", "Word,Meaning\n")),
    "csv with errors and comments": ("csv", lines("#N/A,{1}", "# 我的词\n")),
    "semicolons": ("csv", lines('"{1}";"{4}, and more"', "sep=;\n")),
    "full-width commas": ("csv", lines("{1}，{4}")),
    "a stray quote": ("csv", lines('{1},"{4}')),
    "a grid": ("tsv", "苹果\t学校\t喜欢\n图书馆\t苹果\t学校\n"),
    "tsv": ("tsv", lines("{4}\t{1}")),
    "xlsx": ("xlsx", workbook([["词语", "英文"], [], *([word, 1] for word in WORDS)])),
    "xlsx in two sheets": ("xlsx", workbook([[w] for w in WORDS[:2]], [[1, w] for w in WORDS[2:]])),
    "xlsx with an empty fill": (
        "xlsx",
        edited(workbook([[word] for word in WORDS]), ("<fill>.*?</fill>", "<fill/>")),
    ),
    "strict xlsx": (
        "xlsx",
        edited(
            workbook([[word] for word in WORDS]),
            (r"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006", STRICT),
        ),
    ),
    "jieba": ("jieba", "苹果 5 n\n学校\n喜欢 v\n图书馆 300\n"),
    "thuocl": ("thuocl", lines("{1} \t {0}00")),
    "rime": ("rime", lines("{1}\t{3}\t{0}", "# 词库\n---\nname: 我的词库\n...\n\n")),
    "cedict": ("cedict", lines("{2} {1} [{3}] /{4}/", "# CC-CEDICT\n")),
    "pleco": ("pleco", lines("{1}[{2}]\t{3}", "//生词/第一课\n")),
    "anki": (
        "anki",
        lines(
            '"<b class=""w"">{1}</b>&nbsp;"\t{2}\t[sound:{1}.mp3]\t{4}',
            "#separator:tab\n#html:true\n",
        ),
    ),
}


@pytest.mark.parametrize(("kind", "content"), FILES.values(), ids=FILES)
def test_every_form_gives_the_same_words(kind, content):
    found = read(content)
    assert (found.format, list(found.words), found.skipped) == (kind, WORDS, [])


@pytest.mark.parametrize(
    "name", ["csv", "csv with a header", "tsv", "cedict", "anki", "with pinyin and English"]
)
def test_a_gloss_comes_with_its_word(name):
    assert read(FILES[name][1]).words["图书馆"].gloss == "library"


@pytest.mark.parametrize(
    ("codec", "words", "shown"),
    [
        ("gbk", WORDS, "gb18030"),
        ("gb18030", WORDS, "gb18030"),
        ("gbk", TRADITIONAL, "gb18030"),
        ("big5", TRADITIONAL, "big5"),
        ("utf-16", WORDS, "utf-16"),
        ("utf-16-le", WORDS, "utf-16-le"),
        ("utf-16-be", WORDS, "utf-16-be"),
    ],
)
def test_the_encoding_is_found_and_shown(codec, words, shown):
    found = read("\r\n".join(words).encode(codec))
    assert (list(found.words), found.encoding) == (WORDS, shown)


@pytest.mark.parametrize(
    "content",
    [
        lines("{1}", "一年级生词表\n"),
        lines("{1}", "三班\n\n词语\n"),
        lines("{0},{1}", "三班的词,\n序号,词语\n").encode("gbk"),
        lines("{1},{4}", "HSK 1 词汇表\n"),
        workbook([["三班"], [], ["序号", "词语"], *enumerate(WORDS)]),
    ],
    ids=["list", "list with a header", "Excel's csv", "csv", "xlsx"],
)
def test_a_title_is_skipped_and_reported(content):
    found = read(content)
    assert (list(found.words), skipped(found)) == (WORDS, [(1, "title")])


def test_a_line_that_is_no_word_is_skipped_with_its_number_and_reason():
    found = read(
        f"云计算\n苹果 \t 5\nEdu Trust认证 2000\neasy 3\n{'长' * 11} 2\n".encode()
        + b"\xe5\xad\xa6\xff 1"
    )
    assert list(found.words) == ["云计算", "苹果"]
    assert skipped(found) == [(3, "mixed"), (4, "no_chinese"), (5, "long"), (6, "damaged")]


@pytest.mark.parametrize("separator", [",", "\n"])
def test_a_word_that_could_be_a_heading_is_still_a_word(separator):
    pairs = ["汉语 Chinese", "苹果 apple", "单词 word", "英语 English"]
    text = "\n".join(pair.replace(" ", separator) for pair in pairs)
    assert list(read(text).words) == ["汉语", "苹果", "单词", "英语"]


def test_a_header_alone_gives_no_words():
    assert read("序号,词语,英文\n").words == {}


def test_simplified_words_are_left_alone():
    words = ["颠乾倒坤", "著名", "什么", "慰藉", "瞭望"]
    assert list(read("\n".join([*words, "乾淨"])).words) == [*words, "干净"]


def test_the_curator_can_overrule_what_was_found():
    table = "苹果,水果\n学校,地方\n"
    assert list(read(table, column=2).words) == ["水果", "地方"]
    assert list(read(table, format="list").words) == ["苹果", "水果", "学校", "地方"]
    assert list(read("學校".encode("big5"), encoding="gb18030").words) != ["学校"]


def test_a_workbooks_lines_and_columns_are_counted_from_cell_a1():
    found = read(workbook([[], [], [None, None, "苹果"], [None, None, 5], [None, None, "学校"]]))
    assert (found.columns, skipped(found)) == ([3], [(4, "no_chinese")])


def test_a_stray_quote_above_many_long_lines_loses_no_word():
    rows = [f"{word},{'a long gloss ' * 60}" for word in WORDS * csv_rows.SAMPLE_ROWS]
    assert list(read('"' + "\n".join(rows)).words) == WORDS


def zip_bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 3_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty_file"),
        ("\ufeff \r\n", "empty_file"),
        (b"x" * 1_000_001, "file_too_large"),
        ("词\n" * 1001, "too_many_rows"),
        (workbook([["词"]] * 1001), "too_many_rows"),
        (zip_bomb(), "unpacks_too_large"),
        (workbook([["词"]])[:-40], "not_a_workbook"),
        (b"\xd0\xcf\x11\xe0 a Word file", "not_a_workbook"),
        (b"%PDF-1.7", "not_a_workbook"),
        (b"\x40\x15\x00\x00DCS\x01\x01\x00\x00\x00", "sogou_dictionary"),
        ("kmahjongg-layout-v1.0\n1212\n4343", "kmahjongg_layout"),
        (
            edited(workbook([["词"], ["字"]]), ('"2"', '"999999"'), ("A2", "XFD999999")),
            "huge_sheet",
        ),
        (bytes(range(128, 256)) + bytes(range(32)), "unknown_encoding"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(monkeypatch, content, cause):
    monkeypatch.setattr(csv_rows, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_MEGABYTES", 2)
    monkeypatch.setattr(csv_rows, "MAX_ROWS", 1000)
    with pytest.raises(Refusal) as caught:
        read(content)
    assert caught.value.cause.code == cause


def mangle(rng, data):
    data = bytearray(data)
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(data) + 1)
        noise = rng.choice([b"", rng.randbytes(2), *(bytes([b]) for b in b'\0\r\n\t",;#[(<&|')])
        data[at : at + rng.choice([0, 0, 1, 9])] = noise
    return bytes(data)


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_file_gives_only_words_or_a_refusal(seed):
    rng = Random(seed)
    for _, content in list(FILES.values()) * 8:
        data = mangle(rng, content.encode() if isinstance(content, str) else content)
        forced = rng.choice([None, None, "csv", "jieba", "anki", "cedict"])
        try:
            found = read(data, format=forced, column=rng.choice([None, None, 0, 9]))
        except Refusal:
            continue
        assert all(map(is_word, found.words)), data


@pytest.mark.parametrize("seed", range(4))
def test_any_words_survive_any_way_of_saving_them(seed):
    rng = Random(seed)
    listed = [word for word in CompiledEdition.built_in().dictionary.words if len(word) > 1]
    for _ in range(25):
        words = rng.sample(listed, rng.randint(3, 30))
        form = rng.choice(["{1}", "{0}. {1}", "{0},{1},word", "{1}\t{0}", "{1} {0} n", '"{1}";x'])
        text = rng.choice(["\n", "\r\n", "\r", "\n\n"]).join(map(form.format, range(1, 99), words))
        data = text.encode(rng.choice(["utf-8", "utf-8-sig", "gb18030", "utf-16"]))
        assert list(read(data).words) == words, text


@pytest.mark.parametrize("mark", [". ", ") ", "、", "．", " "])
def test_a_numbered_lists_numbers_stay_out_of_its_glosses(editor, mark):
    rows = [
        "高兴 gāoxìng happy",
        "朋友 péngyou friend",
        "一起 yìqǐ together",
        "周末 zhōumò weekend",
    ]
    data = "\n".join(f"{number}{mark}{row}" for number, row in enumerate(rows, start=1)).encode()
    found = read_word_list(data, editor.classes, ImportOptions())
    assert [info.gloss for info in found.words.values()] == [row.split()[-1] for row in rows]
