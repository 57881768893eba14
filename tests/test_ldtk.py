import json

import pytest
from ldtk_projects import LEGEND, entity, int_grid, level, project, to
from support import EXAMPLES, answer_of, invoke

from statemaze import InputError, levels

pytestmark = pytest.mark.filterwarnings("error")


def picture(text, **options):
    read = levels.parse(text, LEGEND, **options)
    symbols = {"wall": "#", "start": "S", "goal": "G", "cost": "~", "pickup": "k", "unlock": "D"}

    def symbol(cell):
        return next((mark for key, mark in symbols.items() if getattr(read.tile(cell), key)), ".")

    rows = ([symbol((r, c)) for c in range(read.width)] for r in range(read.height))
    return " ".join(map("".join, rows))


def test_values_match_by_value_and_the_first_layer_is_on_top():
    assert picture(project(level("A", "S#~G"))) == "S#~G"
    assert picture(project(level("A", "S#~G", entity("Bridge", 16, 0)))) == "S.~G"


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        (entity("Key", 24, 32, pivot=(0.5, 1)), "S.G .k."),
        (entity("Key", 48, 32, (32, 16), (1, 1)), "S.G .kk"),
        (entity("Key", 2, 18, (4, 4), (0.5, 0.5)), "S.G k.."),
    ],
)
def test_an_entity_hangs_from_its_pivot(key, expected):
    assert picture(project(level("A", "S.G ...", key))) == expected


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        (int_grid(["#.", "~#"], x=16), "S#.G .~#."),
        (int_grid([".#"], size=32, x=-16), "S##G .##."),
        (int_grid(["..~~....", "..~~....", "....##..", "....##.."], size=8), "S~.G ..#."),
    ],
)
def test_another_grid_is_placed_by_its_pixels(grid, expected):
    text = project(level("A", "S..G ....", grid=grid))
    assert picture(text) == expected
    assert levels.parse(text, LEGEND).tile((0, 1)).cost in (0, 5)


def test_a_finer_grid_that_does_not_fit_the_cells_is_a_warning():
    with pytest.warns(UserWarning, match="'Ground' has a finer grid"):
        assert picture(project(level("A", "S.G", grid=int_grid(["..#..."] * 2, 8)))) == "S#G"


def test_levels_with_one_start_are_one_world():
    first, second = level("A", "S. ..", x=-48, y=16), level("B", ".G", x=-16, y=32)
    assert picture(project(second, first)) == "S.## ...G"
    assert picture(project(second, first, layout="LinearVertical")) == ".G#S. ###.."
    cellar = level("C", "k", x=-48, y=16, depth=-1)
    assert picture(project(first, cellar, second)) == "S.###k ...G##"
    worlds = [{"identifier": each["identifier"], "levels": [each]} for each in (first, second)]
    assert picture(project(worlds=worlds)) == "S.#.G ..###"


def test_references_join_things_across_levels():
    first = level(
        "A", "S..", entity("Stairs", 32, 0, to=to("down")), entity("Lever", 16, 0, opens=[])
    )
    stairs, gate = entity("Bridge", 0, 0, iid="down"), entity("Gate", 16, 0, iid="gate")
    text = project(first, level("B", "..G", stairs, gate), layout="LinearHorizontal")
    with pytest.warns(UserWarning, match=r"Gate \(id gate\) in B, at row 0, column 5: .*never set"):
        assert levels.solve(levels.parse(text, LEGEND)) is None
    text = text.replace('"__value": []', f'"__value": {json.dumps([None, to("gate")])}')
    assert answer_of(levels.solve(levels.parse(text, LEGEND))) == 4


def test_levels_with_a_start_each_stand_alone(tmp_path):
    path, legend = tmp_path / "game.ldtk", tmp_path / "legend.toml"
    path.write_text(project(level("A", "S.G"), level("Bad", "S.."), level("B", "SDG k..")))
    legend.write_text(LEGEND)
    found = levels.load_all(path, legend)
    assert list(found) == ["A", "Bad", "B"]
    assert found["B"] == levels.load(path, legend, level="B")
    with pytest.raises(InputError, match=r"game.ldtk: level 'Bad': the map has no goal"):
        found["Bad"]
    with pytest.raises(InputError, match="3 levels; pick one with level=: 'A', 'Bad', 'B'"):
        levels.load(path, legend)
    done = invoke("solve", "level", path, "--legend", legend)
    assert (done.exit_code, done.stdout) == (2, "A\t2\nBad\terror\nB\t4\n")
    assert "no goal" in done.stderr


def test_equal_names_in_two_worlds():
    worlds = [{"identifier": name, "levels": [level("L", "SG")]} for name in "AB"]
    assert picture(project(worlds=worlds), level="B/L") == "SG"


def test_separate_level_files(tmp_path):
    whole = level("A", "S~G")
    path, legend = tmp_path / "game.ldtk", tmp_path / "legend.toml"
    legend.write_text(LEGEND)

    def load(name):
        path.write_text(project(whole | {"layerInstances": None, "externalRelPath": name}))
        return levels.load(path, legend)

    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "A.ldtkl").write_text(json.dumps(whole))
    assert load("game/A.ldtkl") == levels.parse(project(whole), LEGEND)
    for name, cause in (
        ("B.ldtkl", "is missing"),
        ("game", "is missing"),
        ("game.ldtk", "no layers"),
    ):
        with pytest.raises(InputError, match=cause):
            load(name)
    with pytest.raises(InputError, match=r"name the \.ldtk file"):
        levels.load(tmp_path / "game" / "A.ldtkl", legend)


GOOD = project(level("A", "S.G"))


@pytest.mark.parametrize(
    ("text", "legend", "cause"),
    [
        (GOOD, None, "needs --legend.*'Exit', 'Player'; `statemaze legend"),
        (GOOD, "format = 1", "needs a legend with format = 2"),
        (GOOD, "format = 2\ntiles.player = {}", "'Exit', 'Player'; is 'Player' meant to be"),
        (GOOD.replace("1.5.3", "0.9.3"), LEGEND, "before LDtk 1.0"),
        (GOOD.replace("[0, 0, 0]", "[0, 0]"), LEGEND, "must hold 3 by 1"),
        (GOOD.replace('"pxWid": 48', '"pxWid": 1000000000'), LEGEND, "past the limit"),
        (GOOD.replace('"px": [0, 0]', '"px": [NaN, 0]'), LEGEND, "not a usable number"),
        (GOOD.replace('"px"', '"xp"'), LEGEND, "damaged: 'px' is missing"),
        (project(level("A", "S"), level("B", "G", x=10**7, y=10**7)), LEGEND, "past the limit"),
        (project(), LEGEND, "no levels"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read(text, legend, cause):
    with pytest.raises(InputError, match=cause):
        levels.parse(text, legend)


def test_walls_that_are_only_a_picture_are_a_warning():
    whole = level("A", "S.G")
    whole["layerInstances"].append({"__identifier": "Walls", "__type": "Tiles", "gridTiles": [{}]})
    with pytest.warns(UserWarning, match="tile layer 'Walls' looks like walls"):
        picture(project(whole))


def test_the_example():
    folder = EXAMPLES / "ldtk"
    audit = levels.audit(levels.load(folder / "keep.ldtk", folder / "legend.toml"))
    assert (audit.answer, len(audit.stuck.actions), audit.skippable) == (26, 12, ((4, 4),))
