"""Operators and sessions on puzzles other than the 3x3x3."""

import math
import pickle
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest
from cube_repl import Error, Note, Operator, Session

THREE = "Name Three\nSet P 3 2\nSolved\nEnd\nMove A\nP\n2 3 1\n1 0 0\nEnd\n"
# Each puzzle has its faces, the stickers on one, and two operators that do not commute.
SOLIDS = [
    ("3x3x3", 6, 9, "R M", "U y"),
    ("supercube", 6, 12, "R M", "U"),
    ("2x2x2", 6, 4, "R", "U x"),
    ("4x4x4", 6, 16, "2R", "Uw F"),
    ("5x5x5", 6, 25, "M Rw", "U"),
    ("6x6x6", 6, 36, "3Rw", "2U F"),
    ("7x7x7", 6, 49, "3R", "3Uw"),
    ("pyraminx", 4, 9, "R u", "L"),
    ("skewb", 6, 5, "R", "U y"),
    ("megaminx", 12, 11, "R++", "BL U2'"),
    ("fto", 8, 9, "R", "U BR"),
]


def assert_is_a_value(first: Operator, second: Operator) -> None:
    product = first * second
    assert product.stickers == [first.stickers[place] for place in second.stickers]
    assert sorted(product.stickers) == (product**product.order).stickers
    assert product ** (product.order * 10**40 - 1) == product**-1 == ~second * ~first
    assert pickle.loads(pickle.dumps(product)) == product == eval(repr(product))
    assert len({product, eval(repr(product)), product * first}) == 2
    assert (product**0).cycles == []
    assert str(product).replace(" ", "") == f"{''.join(product.cycles)}[{product.order}]".replace(" ", "")


@pytest.mark.parametrize(("puzzle", "faces", "each", "left", "right"), SOLIDS)
def test_every_solid_has_operators(puzzle: str, faces: int, each: int, left: str, right: str) -> None:
    first, second = Operator(left, puzzle=puzzle), Operator(right, puzzle=puzzle)
    assert first * second == Operator(f"{left} {right}", puzzle) != second * first
    assert (first.puzzle, len(first.stickers)) == (puzzle, faces * each)
    assert_is_a_value(first, second)
    assert ElementTree.fromstring(first._repr_svg_()).tag.endswith("svg")
    # A rotation takes each face whole to another.
    colours = [home // each for home in Operator("Uv", puzzle=puzzle).stickers]
    assert set(Counter(zip(colours, sorted(colours), strict=True)).values()) == {each}


def test_the_stickers_of_the_cube_are_in_the_order_of_its_facelets() -> None:
    mix = Operator("R U2 F' M y")
    assert "".join(Operator().facelets[home] for home in mix.stickers) == mix.facelets


def test_points_have_orders_of_any_size() -> None:
    lengths = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41]
    numbers = iter(range(1, 257))
    cycles = [f"({','.join(str(next(numbers)) for _ in range(length))})" for length in lengths]
    mix = Operator("".join(cycles), puzzle="points 256")
    assert (mix.order, mix.cycles, mix._repr_svg_()) == (math.prod(lengths), cycles, None)
    assert Operator("(1,2,3)", puzzle="points 4").stickers == [2, 0, 1, 3]
    assert_is_a_value(mix, Operator("(2,3)", puzzle="points 256"))


def test_a_definition_outlives_its_file(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    for name in "skewb", "it's.tws":
        Path(name).write_text(THREE)
    turn = Operator("A", puzzle=Path("skewb"))
    assert (turn.puzzle, turn.order, len(turn.stickers), turn._repr_svg_()) == ("Three", 6, 6, None)
    assert_is_a_value(Operator("A", puzzle="it's.tws"), turn)
    assert Session(puzzle=tmp_path / "skewb").run("group")[0]["order"] == "6"

    pickled = pickle.dumps(turn)
    Path("skewb").write_text(THREE.replace("1 0 0", "0 0 0"))
    assert pickle.loads(pickled) == turn != Operator("A", puzzle=Path("skewb"))
    with pytest.raises(Error, match="both called `Three`"):
        _ = turn * Operator("A", puzzle=Path("skewb"))


def test_puzzles_do_not_mix() -> None:
    small, large = Operator(puzzle="2x2"), Operator(puzzle="4X4")
    assert len({small, large, Operator(), Operator(puzzle="supercube")}) == 4
    for other in large, Operator():
        with pytest.raises(Error, match=f"`2x2x2` and `{other.puzzle}` have no product"):
            _ = small * other
    with pytest.raises(Error, match="only for the 3x3x3"):
        _ = small.facelets
    with pytest.raises(Error, match="M"):
        Operator("M", puzzle="2x2")
    with pytest.warns(Note, match="is read as the block"):
        assert Operator("r", puzzle="4x4") == Operator("Rw", puzzle="4x4")


@pytest.mark.parametrize(
    ("puzzle", "kind"),
    [("megamix", "unknown name"), ("skewb; R", "unknown name"), ("8x8", "limit"), ("absent.tws", "file")],
)
def test_a_bad_puzzle_is_refused(puzzle: str, kind: str) -> None:
    for make in Operator, Session:
        with pytest.raises(Error) as caught:
            make(puzzle=puzzle)
        assert caught.value.kind == kind
        with pytest.raises(TypeError):
            make(puzzle=4)
