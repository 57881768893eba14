import itertools
import re
import sys

import brute_levels
import pytest
from support import EXAMPLES, OUR_CASES, ROOT, SAVED, invoke

from statemaze import InputError, levels
from statemaze.levels import Rules, Tile

FIXTURE = ROOT / "tests" / "fixtures" / "format1.toml"
TOML_1_0 = pytest.mark.skipif(sys.version_info >= (3, 15), reason="this Python reads TOML 1.1")
HEAD = "format = 1\nmap = '''\nSk.\n..G\n'''\n"
HUGE = "0x" + "f" * 5000
KEY = HEAD + "[tiles]\nk = {}\n"


def test_format_1_opens_whole():
    level = levels.load(FIXTURE)
    assert (level.name, level.height, level.patrols) == ("Format 1", 6, (((1, 8), (1, 7)),))
    assert level.rules == Rules(
        step=2,
        turn=1,
        wait=3,
        start=(1, 1),
        facing="east",
        flags=["lamp"],
        items={"coin": 1},
        goal_needs=["lever", "!lamp"],
        swap_is_safe=True,
    )
    assert level.tiles["l"] == Tile(sets=["seen"], clears=["lamp"], toggles=["lever"])
    assert levels.solve(level).answer == brute_levels.audit(level)["answer"] == 32


@pytest.mark.filterwarnings("error")
def test_format_2_opens_whole():
    level = levels.load(FIXTURE.with_name("format2.toml"))
    assert level.rules == Rules(goal_needs=["pressed"], goal_holds={"coin": "all"})
    assert [level.tiles[name] for name in "$opxBH"] == [
        *(Tile(crate=True), Tile(hole=True), Tile(plate="pressed"), Tile(no_crate=True)),
        *(Tile(bump=True, pickup="coin"), Tile(holds={"coin": 2})),
    ]
    assert levels.solve(level).answer == brute_levels.audit(level)["answer"] == 14
    level = levels.load(FIXTURE.with_name("format2.tmx"), FIXTURE.with_name("format2-legend.toml"))
    assert level.rules == Rules(empty="floor", open_ended=True)
    assert [level.tile((0, column)) for column in range(5)] == [
        *(Tile(start=True), Tile(sets=["4", "yard used"]), Tile()),
        *(Tile(needs=["4"]), Tile(wall=True)),
    ]


@pytest.mark.parametrize(
    "way",
    [
        *("crlf", "cr", "crlf twice", "bom", "powershell", "no final newline", "ctrl-z"),
        *("utf-16 without a mark", "utf-16 big without a mark", "utf-16 big", "utf-32"),
    ],
)
@pytest.mark.parametrize("text", [FIXTURE.read_text(), "<S #\n .G\n"], ids=["toml", "bare"])
def test_saved_any_way_it_reads_the_same(text, way):
    assert levels.parse(SAVED[way](text)) == levels.parse(text)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("cp1252", name) for name in ["It’s a trap", "Größe", "ação", "¿Qué?", "20°C", "École"]),
        *(
            ("cp949", name)
            for name in ["벽", "미로 탈출", "key를", "똠방각하", "迷路", "A棟", "A동"]
        ),
    ],
)
@pytest.mark.parametrize("filler", [0, 2000])
def test_a_name_in_a_windows_encoding(encoding, name, filler):
    rows = ("." * 150 + "\n") * filler
    text = f"format = 1\nmap = '''\nS.G\n{rows}'''\nname = '{name}'\n"
    assert levels.parse(text.encode(encoding)).name == name


@pytest.mark.parametrize("name", "벽열문■壁똠뭩")
def test_a_tile_named_by_one_korean_letter(name):
    legend = f"format = 1\ntiles.'{name}'.cost = 5\n"
    assert levels.solve(levels.parse(f"{legend}map = 'S{name}G'".encode("cp949"))).answer == 7
    if name in "벽열문■壁":
        level = levels.parse(f"S{name}G".encode("cp949"), legend.encode("cp949"))
        assert levels.solve(level).answer == 7


def two_keys(near, far):
    """The key that the door takes is behind a wall, so this is won only if the names are merged."""
    tiles = f"k.pickup = '{near}'\nj.pickup = '{far}'\nD.unlock = '{far}'\n"
    return f"format = 2\nmap = 'SkDG#j'\n[tiles]\n{tiles}"


@pytest.mark.parametrize("encoding", ["cp932", "gbk", "big5", "cp949", "cp1250", "cp1251", "cp866"])
def test_no_encoding_makes_two_names_one(encoding):
    pairs = (bytes([first, second]) for first in range(0x81, 0xFF) for second in (0x8D, 0xBC))
    names = [name for pair in pairs if (name := pair.decode(encoding, "ignore")).isalpha()]
    for near, far in itertools.pairwise(dict.fromkeys(names)):
        assert levels.solve(levels.parse(two_keys(near, far).encode(encoding))) is None
    assert len(names) > 50


@pytest.mark.parametrize("remark_in", ["legend.toml", "map.tmx", "key.tx"])
def test_a_map_and_its_legend_are_read_in_one_encoding(remark_in, tmp_path):
    """The remark has a letter that cp1252 lacks, so by itself its file gets another guess."""
    objects = '<object id="1" template="key.tx" x="1"/><object id="2" type="dveře" x="2"/>'
    size = 'width="4" height="1" tilewidth="1" tileheight="1"'
    texts = {
        "map.tmx": f"<map {size}><objectgroup>{objects}</objectgroup></map><!-- REMARK -->",
        "key.tx": '<template><object type="šperhák č"/></template><!-- REMARK -->',
        "legend.toml": """format = 2  # REMARK
            rules = { start = [0, 0], empty = "floor" }
            tiles."šperhák č".pickup = "key"
            tiles."dveře" = { unlock = "key", goal = true }""",
    }
    for name, text in texts.items():
        remark = "síť chodeb, dveře a klíč" if name == remark_in else ""
        (tmp_path / name).write_text(text.replace("REMARK", remark), "cp1250")
    assert levels.solve(levels.load(tmp_path / "map.tmx", tmp_path / "legend.toml")).answer == 2


def test_a_level_in_shift_jis():
    path = OUR_CASES / "faults" / "other" / "shift_jis.toml"
    assert levels.load(path) == levels.parse(path.read_text("cp932"))
    done = invoke("audit", path, "--strict")
    assert (done.exit_code, done.stdout.splitlines()[1]) == (1, "It cannot be won.")
    assert done.stderr.startswith(f"note: {path}: this is not UTF-8, so it was read as cp932")


@pytest.mark.parametrize(
    ("level", "legend", "noted"),
    [
        ("format = 1\nname = '미로'\nmap = 'SG'", "format = 1", "level"),
        ("format = 1  # 미로\nmap = 'SG'", "format = 1  # 범례", ""),
        ("SkG", "format = 1\ntiles.k.pickup = '열쇠'", "legend"),
        ("#벽#\nS.G", "format = 1\ntiles.'벽'.wall = true", "legend level"),
    ],
)
def test_a_guessed_encoding_is_noted_where_names_rest_on_it(level, legend, noted, tmp_path):
    for name, text in ("level", level), ("legend", legend):
        (tmp_path / name).write_text(text, "cp949")
    done = invoke("audit", tmp_path / "level", "--legend", tmp_path / "legend", "--strict")
    assert done.exit_code == 0
    assert re.findall(r"(?m)^note: .*?(\w+): this .* read as cp949", done.stderr) == noted.split()


@pytest.mark.parametrize("damage", [b"\x00\xd8x\x00", b"x"])
def test_damaged_utf_16_is_refused(damage):
    with pytest.raises(InputError, match=r"line 3.*begins like UTF-16"):
        levels.parse("format = 1\nmap = 'SG'\n# ".encode("utf-16") + damage)


@pytest.mark.parametrize("comment", ["// mine\n", "/* a\nb */ ", "# mine\n"])
@pytest.mark.parametrize("at", [0, 1], ids=["before", "inside"])
def test_a_comment_in_an_editors_map_is_named(comment, at, tmp_path):
    text, path = (EXAMPLES / "ldtk" / "keep.ldtk").read_text(), tmp_path / "keep.ldtk"
    path.write_text(text[:at] + comment + text[at:])
    cause = f"error: {path}, line 1, column {at + 1}: a map cannot hold this comment; remove it\n"
    assert invoke("audit", path, "--legend", EXAMPLES / "ldtk" / "legend.toml").stderr == cause
    assert invoke("legend", path).stderr == cause


def test_a_bare_map_keeps_leading_spaces_and_drops_trailing_ones():
    assert levels.parse("```\n\nS \t\n\n\xa0G\n  . \n \n```\n").rows == ("S", "", " G", "  .")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format = 1\nmap = '''\n    S..\n    ##.\n    G..\n    '''", "line 2.*margin is floor"),
        ("format = 1\nmap = '''S..\n         ##.\n         G..'''", "margin is floor"),
        ("\n\xa0S..\n ##.\n G..", "line 2.*margin is floor"),
        ("S.\n\n.G", "blank line stands between"),
    ],
)
def test_a_layout_that_changes_the_map_is_a_warning(text, cause):
    with pytest.warns(UserWarning, match=cause):
        levels.parse(text)


@pytest.mark.filterwarnings("error")
def test_a_margin_that_is_meant_is_no_warning():
    assert levels.solve(levels.parse(" S.\n..G")).answer == 2
    assert levels.solve(levels.parse(" S..\n ##.\n G..", "format = 1\ntiles.' '.wall = true"))


def test_fences():
    for opening, closing in ("~~~", "~~~"), ("```` toml", "````"):
        assert levels.parse(f"{opening}\n{KEY}{closing}") == levels.parse(KEY)
    assert levels.parse("~~~\nS.G\n~~~", "format = 1\ntiles.'~'.wall = true").height == 3


def test_a_legend_serves_text_maps_and_a_levels_own_keys_win():
    legend = "format = 1\nrules = { step = 5, turn = 1 }\ntiles = { k.cost = 1, lava.wall = true }"
    assert levels.solve(levels.parse("SkG", legend)).answer == 11
    level = levels.parse("format = 1\nmap = 'SkG'\nrules.step = 2", legend)
    assert (level.rules.step, level.rules.turn, level.tiles["k"].cost) == (2, 1, 1)


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("\nS.\n.g", 3, 2, "row 1, column 1: 'g' is not a tile; did you mean 'G'"),
        (HEAD, 3, 2, "'k' is not a tile; add it to"),
        ("S.S\n..G", 1, 3, "second start"),
        ("..G", 1, 1, "no start"),
        ("S..", 1, 1, "no goal"),
        ("map = 'SG'", 1, 1, "must begin with format = 1"),
        ("format = 3\nlayers = 1", 1, 1, "newer than this statemaze"),
        ("format = '1'", 1, 1, "format = 1"),
        ("format = 1", 1, 1, "--legend"),
        (f"format = 1\nmap = 'SG'\nname = [{HUGE}]", 3, 1, r"not \[a huge number]"),
        (KEY + f"j = {{ one_way = {HUGE} }}", 8, 7, "cannot be a huge number"),
        (KEY + f"j = {{ slide = {{ a = {HUGE} }} }}", 8, 7, "huge number"),
        (KEY + f"[rules]\nstart = [{HUGE}, 0]", 9, 1, "huge number"),
        (KEY + 'j = { "wall\u200b" = true }', 8, 7, r"'wall\\u200b'"),
        ("format = 1\n[rules]\nmap = 'SG'", 3, 1, "must come before"),
        (KEY + "[rule]", 8, 2, "did you mean 'rules'"),
        (KEY + "[rules]\nstep = 1\n trun = 2", 10, 2, "did you mean 'turn'"),
        (KEY + "[rules]\nstep = -1", 9, 1, "step must be from 0"),
        (KEY + "[rules]\nstep = 1.5", 9, 1, "whole number"),
        (KEY + "[rules]\nstep = true", 9, 1, "whole number"),
        (KEY + "[rules]\nitems = { a = 'x' }", 9, 1, "items.a must be"),
        (KEY + "j = { cost = 1, pikup = 'a' }", 8, 17, "did you mean 'pickup'"),
        (KEY + "'=' = { one_way = 'left' }", 8, 9, "did you mean 'west'"),
        (KEY + "j = { needs = 'a' }", 8, 7, "must be a list"),
        (KEY + "j = { sets = ['!a'] }", 8, 7, "conditions only"),
        (KEY + "j = { wall = 'true' }", 8, 7, "no quotes"),
        (KEY + "j = 5", 8, 1, "must be a table"),
        (KEY + "key = {}", 8, 1, "one character"),
        (KEY + "$ = {}", 8, 1, "name needs quotes"),
        (KEY + "Gold Key = {}", 8, 6, "name needs quotes"),
        (KEY + "열 = {}", 8, 1, "name needs quotes"),
        (KEY + "j = { wall = True }", 8, 14, "lower case"),
        (KEY + "j = { slide = east }", 8, 15, "word needs quotes"),
        (KEY + "j = { slide = \u201ceast\u201d }", 8, 15, "straight quotes"),
        pytest.param(KEY + "j = { wall = true, }", 8, 20, "no comma", marks=TOML_1_0),
        (KEY + "k = {}\n", 8, 7, "given twice"),
        (HEAD + "k = { wall = true }", 6, 1, r"after a \[tiles] line"),
        (HEAD + "tiles.k.teleport = 'k'", 3, 2, "exactly one other cell .* has none"),
        (HEAD + "tiles.k.teleport = '.'", 3, 2, "the map has 3"),
        (
            KEY + "[[patrols]]\ncells = [[0, 0]]\n[[patrols]]\ncells = [[9, 0]]",
            10,
            1,
            "off the grid",
        ),
        (KEY + "[[patrols]]\ncells = []", 8, 1, "needs cells"),
        (KEY + "[patrols]", 8, 2, "two brackets"),
        ("format = 1\nmap = '#G'\nrules.start = [0, 0]", 3, 7, "in a wall"),
        ("format = 1\nname = " + "[" * 10**5, 1, 1, "nested"),
        ("format = 1\n" + "a.'b'." * 10**5 + "c = 1", 2, 1, "too many dotted parts"),
        ("SG" + "\n." * 5 * 10**6, 1, 1, "past the limit"),
        ("SG" + "." * 3000 + "\n." * 3000, 1, 1, "past the limit"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_mistake_gets_its_place_and_a_suggestion(text, line, column, cause):
    with pytest.raises(InputError, match=cause) as caught:
        levels.parse(text)
    assert (caught.value.line, caught.value.column) == (line, column)


@pytest.mark.parametrize(
    ("tile", "warning"),
    [
        ("needs = ['levr'], sets = ['lever']", "'levr' is needed and never set; did you mean"),
        ("needs = ['key'], pickup = 'key'", "it is an item"),
        ("unlock = 'key'", "'key' is needed and never given"),
        ("edge = 'wrap'", "does nothing without patrol"),
    ],
)
def test_what_is_unlikely_to_be_meant_is_a_warning(tile, warning):
    done = invoke("solve", "level", stdin=f"{HEAD}[tiles]\nk = {{ {tile} }}")
    assert (done.exit_code, done.stdout) == (0, "3\n")
    assert done.stderr.startswith("warning: standard input: line 7, column 7: ")
    assert warning in done.stderr


@pytest.mark.parametrize("legend", ["format = 1\nmap = 'SG'", "format = 1\ntiles.k.cost = -1"])
def test_a_fault_in_a_legend_names_the_legend(legend, tmp_path):
    (tmp_path / "legend.toml").write_text(legend)
    done = invoke("solve", "level", "--legend", tmp_path / "legend.toml", stdin="SG")
    assert done.exit_code == 2
    assert "legend.toml, line 2" in done.stderr
