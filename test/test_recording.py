"""`--record`, `nao replay` and `nao repair`. The package rosbags is the independent reader."""

import contextlib
import itertools
import json
import pickle
import resource
import socket
from collections import defaultdict

import pytest
from recordings import MATCH, call, recorded_match
from running import PATIENCE, ROOT, children, is_running, nao, numbers_in, wait_until

pytest.importorskip("mcap", reason="recordings need the package mcap")

from mcap.writer import Writer
from rclpy.serialization import deserialize_message

from nao_bridge.framing import Unframer
from nao_bringup.recording import bag, tap
from nao_bringup.recording.events import Happening, Witness, text_message
from nao_bringup.recording.outlet import Outlet
from nao_bringup.recording.recorder import running_recorder
from nao_model.errors import UserError
from nao_model.lineup import member
from nao_ros.definitions import definition, type_name
from nao_ros.padding import canonical
from nao_ros.stamps import make_stamp
from nao_ros.topics import TOPICS

BLUE, RED = "/blue/player1", "/red/player1"
CHATTER = Witness("", "", Happening.PUBLISHED, "/chatter", "std_msgs/msg/String")


@pytest.fixture
def match(tmp_path_factory):
    return recorded_match(tmp_path_factory)[0]


@pytest.fixture
def replay(capsys):
    def run(*words):
        capsys.readouterr()
        call("replay", *words, "--json")
        return json.loads(capsys.readouterr().out)

    return run


def read(path):
    """The log time and the content of each message, by topic, decoded with the file's schemas."""
    highlevel = pytest.importorskip("rosbags.highlevel")
    found = defaultdict(list)
    with highlevel.AnyReader([path]) as reader:
        for connection, time, data in reader.messages():
            found[connection.topic].append((time, reader.deserialize(data, connection.msgtype)))
    return dict(found)


def test_recording_does_not_change_the_match(tmp_path_factory, capsys):
    call(*MATCH, "--direct")
    direct = json.loads(capsys.readouterr().out)
    assert recorded_match(tmp_path_factory)[1]["digest"] == direct["digest"]


def test_another_reader_finds_every_topic_once(match):
    found = read(match)
    names = [each.name for each in TOPICS] + ["decision", "percept", "action", "setup", "journal"]
    expected = {f"{player}/{name}" for player in (BLUE, RED) for name in names}
    assert set(found) == expected | {"/parameter_events"} | {
        f"/truth/{name}" for name in ("game", "ball", "links")
    }
    for topic in (f"{BLUE}/odom", f"{RED}/odom", f"{RED}/kick_targets"):  # Red has two processes.
        stamps = [each.header.stamp for _, each in found[topic]]
        cycles = [round(50 * (each.sec + each.nanosec / 1e9)) for each in stamps]
        assert cycles == list(range(cycles[0], cycles[0] + len(cycles)))
        assert len(cycles) > 290
    assert len({len(found[f"{RED}/{name}"]) for name in ("players", "vision", "say")}) == 1
    time, joints = found[f"{BLUE}/joint_states"][49]
    assert (time // 10**9, len(joints.name)) == (joints.header.stamp.sec, 22)
    game = {pair.key: pair.value for pair in found["/truth/game"][-1][1].status[0].values}
    assert (game["mode"], game["team_right"]) == ("GameOver", "Red")


def test_schemas_equal_those_of_ros(match):
    typesys = pytest.importorskip("rosbags.typesys")
    store, recording = typesys.get_typestore(typesys.Stores.ROS2_JAZZY), bag.Bag(str(match))
    assert sum(1 for _ in recording.messages()) > 0
    for name in {each.type_name for each in recording.streams.values()}:
        for part, (_, fields) in typesys.get_types_from_msg(definition(name), name).items():
            assert fields == store.fielddefs[part][1]


def test_only_padding_is_removed():
    typesys = pytest.importorskip("rosbags.typesys")
    store = typesys.get_typestore(typesys.Stores.ROS2_JAZZY)
    for topic in TOPICS:
        kind, data = topic.conversion.message, topic.new_codec().encode(make_stamp(12.34, True))
        name, cleaned = type_name(kind), canonical(type_name(kind), data)
        assert deserialize_message(cleaned, kind) == deserialize_message(data, kind)
        assert cleaned == bytes(store.serialize_cdr(store.deserialize_cdr(cleaned, name), name))


def test_every_node_repeats_itself(match, replay):
    result = replay(match)
    assert result["same"]
    assert len(result["nodes"]) == 12
    assert all(node["messages"] > 290 for node in result["nodes"].values())


def test_other_parameters_show_where_they_matter(match, replay, tmp_path, capsys):
    options = ("--node", "blue/bridge", "--node", "blue/walk", "--set", "bridge.pid.p=30")
    result = replay(match, *options, "--output", tmp_path / "new.mcap")
    bridge, walk = result["nodes"][f"{BLUE}/bridge"], result["nodes"][f"{BLUE}/walk"]
    assert (result["same"], walk["different"], walk["first"]) == (False, 0, None)
    assert (list(bridge["topics"]), bridge["first"]["field"]) == ([f"{BLUE}/action"], "data")
    written = read(tmp_path / "new.mcap")
    assert sum(map(len, written.values())) == result["messages"]
    actions = {time / 1e9: repr(each.data) for time, each in written[f"{BLUE}/action"]}
    assert actions[bridge["first"]["time"]] == bridge["first"]["replayed"]
    call("replay", match, *options)
    assert f"first at {bridge['first']['time']:.2f} s, in action data" in capsys.readouterr().out


def test_the_users_class_runs_on_our_recording(match, replay):
    nodes = replay(match, "--replace", "red/walk=examples/gait.py")["nodes"]
    assert list(nodes) == [f"{RED}/walk"]
    assert nodes[f"{RED}/walk"]["first"]["field"].startswith("position[")


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("import math", "import mathh", "ModuleNotFoundError"),
        ("class SineGait:", "class SineGait", "SyntaxError"),
        ("targets.active = True", "targets.active = true", "NameError"),
        ("import math", "import rclpy; rclpy.init()", "a replay has no ROS"),
    ],
)
def test_an_error_in_the_users_class_names_its_line(match, tmp_path, right, wrong, reason):
    text = (ROOT / "examples/gait.py").read_text()
    line = text[: text.index(right)].count("\n") + 1
    (file := tmp_path / "mine.py").write_text(text.replace(right, wrong))
    with pytest.raises(UserError, match=f"mine.py, line {line}: {reason}"):
        call("replay", match, "--replace", f"red/walk={file}")


def test_a_disturbed_and_killed_match_is_complete_and_repeats_itself(tmp_path, replay):
    path, swap = tmp_path / "wild.mcap", "blue/behavior=test/meddler.py"
    with nao("match", "--players", 1, "--fast", "--replace", swap, "--record", path) as process:
        numbers_in(process.stderr, r"meddled with (\d+)")
        started = children(process.pid)
        process.kill()
        wait_until(lambda: not any(map(is_running, started)))
    found = read(path)
    assert {f"{BLUE}/{name}" for name in ("cmd_vel", "initialpose", "walk_request")} <= set(found)
    changes = [p for _, each in found["/parameter_events"] for p in each.changed_parameters]
    assert {(each.name, each.value.double_value) for each in changes} == {("pid.p", 41.0)}
    nodes = (f"--node=blue/{name}" for name in ("bridge", "localization", "kick", "walk", "motion"))
    assert replay(path, *nodes)["same"]


def test_a_full_disk_is_named_and_costs_only_the_rest_of_the_recording(tmp_path, replay):
    path = tmp_path / "full.mcap"
    with nao(*MATCH, "--fast", "--record", path) as process:
        numbers_in(process.stderr, r"Starting (\d+)")
        resource.prlimit(children(process.pid)[0], resource.RLIMIT_FSIZE, (500_000, 500_000))
        output, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, json.loads(output)["seconds"]) == (1, 2)
    assert f"cannot write {path}: File too large" in errors
    assert "Traceback" not in errors
    assert replay(path, "--node", "walk")["same"]


@pytest.mark.parametrize("harm", ["cut", "overwritten"])
def test_repair_saves_what_comes_before_the_harm(match, tmp_path, replay, harm):
    data, path, copy = match.read_bytes(), tmp_path / "harmed.mcap", tmp_path / "copy.mcap"
    middle = len(data) * 2 // 3
    path.write_bytes(data[:middle] + (b"" if harm == "cut" else b"\xff" * 99_999 + data[middle:]))
    if harm == "overwritten":
        with pytest.raises(UserError, match="is damaged"):
            replay(path, "--node", "blue/walk")
    call("repair", path, copy)
    assert 50 < len(read(copy)[f"{BLUE}/imu"]) < 290
    assert replay(copy, "--node", "blue/motion")["same"]


def test_bad_files_get_one_message(match, tmp_path, monkeypatch):
    (tmp_path / "text").write_text("no recording")
    with open(tmp_path / "foreign", "wb") as file:
        writer = Writer(file)
        writer.start("ros2")
        writer.finish()
    with monkeypatch.context() as patch:
        patch.setattr(bag, "FORMAT", "99")
        with bag.BagWriter(str(tmp_path / "future"), False, [member("Nao", 1)]):
            pass
    files = {"none": "No such", "text": "not an MCAP", "foreign": "not from", "future": "format 99"}
    for (name, message), command in itertools.product(files.items(), ("replay", "repair")):
        with pytest.raises(UserError, match=message):
            call(command, tmp_path / name, *[tmp_path / "copy"] * (command == "repair"))
    for words, message in {
        ("--node", "9/walk"): "matches no player",
        ("--set", "walk.nothing=1"): "not a parameter",
        ("--replace", "walk=true"): "derived from WalkNode",
        ("--output", match, "--overwrite"): "the recording itself",
    }.items():
        with pytest.raises(UserError, match=message):
            call("replay", match, *words)


def test_no_file_is_overwritten_unasked(match, tmp_path):
    (path := tmp_path / "mine").write_text("precious")
    recorders = [(each, "--record") for each in ("match", "team")]
    for words in (*recorders, ("replay", match, "--output"), ("repair", match)):
        with pytest.raises(UserError, match="exists already"):
            call(*words, path)
    assert path.read_text() == "precious"
    call("repair", match, path, "--overwrite")
    assert bag.Bag(str(path)).is_complete
    with pytest.raises(UserError, match="No space left"):
        call("repair", match, "/dev/full", "--overwrite")


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_log_time_goes_on_after_a_server_restart(tmp_path, capfd):
    path = tmp_path / "restart.mcap"
    with (
        running_recorder(str(path), False, [member("Nao", 1)]) as address,
        contextlib.closing(tap.Tap(Outlet(address, True), "one")) as one,
    ):
        note = one.admit(CHATTER)
        for time in (7.0, 7.02, 0.02, 0.04):
            note(text_message(str(time).encode()))
            one.send(time)
    found = [(time / 1e9, each.data) for time, each in read(path)["/chatter"]]
    assert found == [(7.0, "7.0"), (7.02, "7.02"), (8.02, "0.02"), (8.04, "0.04")]


def test_a_stuck_recorder_holds_up_no_player(monkeypatch, capsys):
    monkeypatch.setattr(tap, "MOST_BACKLOG", 1 << 20)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind("")
        listener.listen()
        one = tap.Tap(Outlet(listener.getsockname(), False), BLUE)
        note = one.admit(CHATTER)
        for cycle in range(2000):
            note(bytes(10_000))
            one.send(cycle)
        with listener.accept()[0] as connection, connection.makefile("rb") as stream:
            batches = Unframer().feed(stream.read())
    assert capsys.readouterr().err.count(f"{BLUE} is no longer recorded") == 1
    assert [pickle.loads(each)[0] for each in batches] == list(range(len(batches)))
