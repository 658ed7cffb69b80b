import pytest

from tiletell.language.data_file import DictionaryFileError, read_lines
from tiletell.language.lexicon.tile_set import read_tile_set
from tiletell.language.script.pinyin_readings import Readings
from tiletell.wiring import CompiledEdition

READINGS = CompiledEdition.built_in().readings


@pytest.mark.parametrize("pair", ["雨鱼", "还孩", "还换", "长常", "长张", "了乐", "了料", "绿驴"])
def test_everyday_readings_sound_alike_whatever_the_tone(pair):
    assert READINGS.may_mean(*pair)


@pytest.mark.parametrize("pair", ["家姑", "是提", "她吃", "能熊", "心星", "绿路", "女努", "啊a"])
def test_archaic_readings_and_near_misses_do_not(pair):
    assert not READINGS.may_mean(*pair)


def test_a_character_of_both_scripts_keeps_the_form_that_fits_its_tile():
    assert READINGS.normalise("有乾人", tiles="有钱人") == "有乾人"
    assert READINGS.normalise("有錢人", tiles="有钱人") == "有钱人"


def test_a_file_is_read_whatever_its_line_ends(tmp_path):
    path = tmp_path / "tiles.txt"
    path.write_bytes("4 我你 # pronouns\r\n\r\n1\u3000猫 狗\r2\t鱼".encode("utf-8-sig"))
    assert read_tile_set(read_lines(path)) == {"我": 4, "你": 4, "猫": 1, "狗": 1, "鱼": 2}


@pytest.mark.parametrize(
    ("read", "content", "cause"),
    [
        (read_tile_set, "5 我".encode(), "from 1 to 4"),
        (read_tile_set, "1 我我".encode(), "我 is listed twice"),
        (read_tile_set, b"1 A", "“A” is not one Chinese character"),
        (read_tile_set, "1 猫".encode("gbk") + b"\xff", "Save the file as UTF-8"),
        (Readings.read, "还".encode(), "at least one reading"),
        (Readings.read, "还 孩".encode(), "“孩” is not pinyin"),
    ],
)
def test_a_broken_file_is_reported_with_its_name_and_line(tmp_path, read, content, cause):
    path = tmp_path / "broken.txt"
    path.write_bytes(b"# A comment\n" + content)
    with pytest.raises(DictionaryFileError, match=rf"broken\.txt, line 2: .*{cause}"):
        read(read_lines(path))
