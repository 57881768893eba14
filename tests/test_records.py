"""The public records are values, and their pickles load in every later release."""

import copy
import dataclasses
import io
import pickle
import subprocess
import sys

import pytest
from releases import records
from support import ROOT

import statemaze
from statemaze import levels

STORED = {
    (path.stem, name): data
    for path in sorted((ROOT / "tests" / "releases").glob("*.pickle"))
    for name, data in pickle.loads(path.read_bytes()).items()
}
TODAY = records.of_0_1_0() | records.of_0_2_0()


def seen(record):
    """Gives all that a user can learn from a record, in a form that can be compared."""
    match record:
        case Exception():
            return isinstance(record, statemaze.InputError), str(record), record.args
        case statemaze.Route():
            return record, hash(record), record.as_dict(), record.cells.flags.writeable
        case statemaze.Router():
            return record.costs((0, 0)).tolist()
        case statemaze.Picture():
            return record.text(), record.svg(), record.html()
        case levels.Level():
            return (
                record,
                hash(record),
                record.file,
                levels.audit(record),
                record.label(record.start),
            )
        case levels.Audit():
            return record, hash(record), repr(record), record.as_dict(), record.is_winnable
    return type(record), record, hash(record), repr(record)


@pytest.mark.parametrize(("release", "name"), STORED)
def test_a_pickle_of_a_release_loads_whole(release, name):
    loaded = pickle.loads(STORED[release, name])
    assert seen(loaded) == seen(TODAY[name])
    assert seen(pickle.loads(pickle.dumps(loaded))) == seen(TODAY[name])


@pytest.mark.parametrize("name", ["Board", "Audit"])
def test_an_old_pickle_loads_before_statemaze_is_imported(name):
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    data = STORED["records_0_1_0", name]
    printed = subprocess.check_output([sys.executable, "-c", script], input=data)
    assert printed.decode().strip() == str(TODAY[name])


@pytest.mark.parametrize("name", [name for name in TODAY if not name.startswith("Picture")])
def test_a_new_pickle_holds_only_public_names(name):
    class Strict(pickle.Unpickler):
        def find_class(self, module, wanted):
            if module.startswith("statemaze"):
                assert wanted in sys.modules[module].__all__
            return super().find_class(module, wanted)

    assert seen(Strict(io.BytesIO(pickle.dumps(TODAY[name]))).load()) == seen(TODAY[name])
    for twin in copy.copy(TODAY[name]), copy.deepcopy(TODAY[name]):
        assert seen(twin) == seen(TODAY[name])


def test_every_public_class_is_among_the_records():
    packages = statemaze, statemaze.laser, statemaze.traps, statemaze.zombies, levels
    public = {getattr(package, name) for package in packages for name in package.__all__}
    assert {each for each in public if isinstance(each, type)} <= set(map(type, TODAY.values()))


def test_changed_records_are_made_as_the_manual_says():
    tuples = {name for name, record in TODAY.items() if isinstance(record, tuple)}
    assert tuples == {"Mirror", "Road", "Caught", "Found"}
    for name, record in TODAY.items():
        if name in tuples:
            assert record._replace() == record
        elif name == "Audit with no least cost":
            with pytest.raises(statemaze.BudgetError):
                dataclasses.replace(record, stuck=None)
        elif not isinstance(record, Exception | statemaze.Router | statemaze.Picture):
            assert seen(dataclasses.replace(record)) == seen(record)
