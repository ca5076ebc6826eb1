"""The installed module, as a user meets it."""

import doctest
import pickle
import signal
import threading
from importlib import metadata
from pathlib import Path
from xml.etree import ElementTree

import cube_repl
import pytest
from cube_repl import Error, Note, Operator, Session, solve

SOLVED = "".join(face * 9 for face in "URFDLB")
# It takes 20 turns and has no symmetry to help, so a search for it runs for as long as a test needs.
HARD = "shortest (uf)+ (ul)+ (ub)+ (ur)+ (fr)+ (fl)+ (bl)+ (br)+ (df)+ (dl)+ (db)+ (dr)+ R U F"


def test_the_examples_are_true() -> None:
    manual = Path(__file__).parents[2] / "docs" / "python.md"
    for results in doctest.testmod(cube_repl), doctest.testfile(str(manual), module_relative=False):
        assert results.attempted > 0
        assert results.failed == 0


def test_operators_form_a_group() -> None:
    right, up = Operator("R"), Operator("U")
    assert right * up == Operator("R U") != up * right
    assert right * ~right == Operator() == right**0
    assert right**-1 == right ** (4**100 + 3) == Operator("R'")
    assert len({right, Operator("R5"), up}) == 2
    assert right != "R"
    with pytest.raises(TypeError):
        _ = right * 2


def test_a_power_takes_whatever_stands_for_an_integer() -> None:
    class Huge:
        def __index__(self) -> int:
            return -(4**100) - 1

    assert Operator("R") ** Huge() == Operator("R'")
    for other in 2.0, "2", None:
        with pytest.raises(TypeError, match="unsupported operand"):
            _ = Operator("R") ** other


def test_the_package_holds_the_licence() -> None:
    held = metadata.distribution("cube-repl").read_text("licenses/LICENSE")
    assert held == (Path(__file__).parents[2] / "LICENSE").read_text()


def test_an_operator_has_its_facts() -> None:
    assert Operator("U R").cycles == ["(uf ul ub br dr fr ur)", "(urf ulf ulb drb drf)-", "(urb)+"]
    assert (Operator().order, Operator().cycles, Operator().facelets) == (1, [], SOLVED)
    assert ElementTree.fromstring(Operator("R")._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("text", ["Identity", "R U F", "M y", "(uf)+ (urf ulb)-"])
def test_an_operator_survives_pickling_and_repr(text: str) -> None:
    operator = Operator(text)
    assert pickle.loads(pickle.dumps(operator)) == operator == eval(repr(operator))


def test_an_operator_is_never_a_command(tmp_path: Path) -> None:
    with pytest.raises(Error):
        Operator(f'save "{tmp_path / "names.sym"}"')
    assert not list(tmp_path.iterdir())


def test_solve_solves_random_states() -> None:
    for scramble in Session(seed=1).run("scramble;" * 30):
        state = Operator(scramble["moves"])
        moves = solve(state.facelets)
        assert state * Operator(moves) == Operator()
        assert len(moves.split()) <= 21
    assert solve(SOLVED) == ""
    assert solve(Operator("R U").facelets, Operator("R F").facelets) == "U' F"


def test_solve_takes_the_keywords_of_the_kociemba_package() -> None:
    start, end = Operator("R U").facelets, Operator("R F").facelets
    assert solve(cubestring=start, patternstring=end, max_depth=2) == "U' F"
    assert solve(SOLVED, None, 0) == ""
    for too_few in 1, 0, -1:
        with pytest.raises(ValueError, match=f"at most {too_few} turns"):
            solve(start, end, max_depth=too_few)


def test_solve_looks_further_to_keep_to_max_depth() -> None:
    mix = Operator("F U R B2 R' B D2 R2")
    for end in Operator(), Operator("L D"):
        start = end * mix
        assert len(solve(start.facelets, end.facelets).split()) > 8
        moves = solve(start.facelets, end.facelets, max_depth=8)
        assert len(moves.split()) <= 8
        assert start * Operator(moves) == end


@pytest.mark.parametrize("facelets", ["", "U" * 54, Operator("(uf)+").facelets, SOLVED + '"); R; state("'])
def test_solve_refuses_what_is_no_solvable_cube(facelets: str) -> None:
    with pytest.raises(Error) as caught:
        solve(facelets)
    assert isinstance(caught.value, ValueError)


def test_a_failure_has_its_place_and_ends_the_run() -> None:
    session = Session()
    with pytest.raises(Error) as caught:
        session.run("joe = R;\nU jeo; late = U")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.kind, error.hint, error.line, error.column) == ("unknown name", "did you mean `joe`?", 2, 3)
    assert [result["name"] for result in error.results] == ["joe"]
    assert [named["name"] for named in session.run(";; list; quit; R")[0]["operators"]] == ["joe"]


def test_notes_are_warnings_at_the_users_line() -> None:
    with pytest.warns(Note, match="is read as moves") as caught:
        _ = Session().run("(UF UR UB)"), Operator("(UF UR UB)")
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_the_built_in_files_load_anywhere(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    assert len(Session().run('load "zbll.sym"')[0]["operators"]) == 472


def test_ctrl_c_stops_a_search_and_keeps_the_names() -> None:
    session = Session(memory=20_000_000)
    # A process that a script starts in the background ignores the signal, and the search would never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can only run if the search has released the GIL.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        session.run(f"kept = R U; {HARD}; late = U")
    assert [named["name"] for named in session.run("list")[0]["operators"]] == ["kept"]
