import json
import os
import subprocess
import sys
from typing import Annotated, Literal

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field

from gbx_codegen.asm import assemble
from gbx_common.atomic import write_atomically
from gbx_common.documents import DocumentError, parse_document, read_document, validate_data
from gbx_common.errors import GbxError
from gbx_common.models import Integer, StrictModel
from gbx_common.reading import read_text


class Variable(StrictModel):
    address: Annotated[Integer, Field(ge=0, le=0xFFFF)]
    length: Integer = 1
    order: Literal["little", "big"] = "little"


class Sample(StrictModel):
    name: str
    variables: dict[str, Variable | str] = {}  # noqa: RUF012
    repeat: bool = False


CLEAN = "name: café  # why\nvariables:\n  score:\n    address: 0xC0A0\n"


def validate(text):
    return parse_document(text, "task.yaml").validate(Sample)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yaml", CLEAN.encode("utf-8-sig")),
        ("a.yaml", CLEAN.replace("\n", "  \r\n").encode("utf-16")),
        ("a.yaml", CLEAN.encode("utf-32")),
        ("a.yaml", f"\ufeff{CLEAN}".encode("utf-16-be")),
        ("a.yaml", CLEAN.replace("\n", "\r").encode().replace(b"why", "déjà vu".encode("cp1252"))),
        ("a.yaml", CLEAN.replace(": ", ":\xa0").replace("\n ", "\n\xa0").encode()),
        ("a.yaml", f"---\n{CLEAN}\n---\n".encode()),
        ("a.yaml", CLEAN.replace("0xC0A0", "$c0a0").encode()),
        ("a.yaml", CLEAN.replace("0xC0A0", "49312").encode()),
        ("a.JSON", b'{\n\t"name":"caf\\u00e9", // x\n"variables":{"score":{"address":"$C0A0"}}}'),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    expected = Sample(name="café", variables={"score": Variable(address=0xC0A0)})
    assert read_document(tmp_path / name).validate(Sample) == expected


def test_a_value_that_is_not_utf_8_is_refused_by_its_line(tmp_path):
    (tmp_path / "a.yaml").write_bytes(f"# é\n{CLEAN}".encode("cp1252"))
    with pytest.raises(DocumentError, match=r"a\.yaml:2: 'caf.' is not UTF-8"):
        read_document(tmp_path / "a.yaml")
    (tmp_path / "a.asm").write_bytes('; é\n    db "é"'.encode("cp1252"))
    with pytest.raises(GbxError, match=r"a\.asm:2.* is not UTF-8"):
        assemble(tmp_path / "a.asm")


def test_yaml_traps_stay_text():
    words = ["on", "off", "yes", "no", "y", "n", "or", "010", "00101000", "1:30", "2024-01-02"]
    text = "\n".join(f"{word}: {word}" for word in words)
    assert parse_document(text, "a").data == {word: word for word in words}


def test_plain_values():
    data = parse_document("0x1B: [true, False, ~, null, -3, 0b11, 1_000, 1e3, .5, '7']", "a").data
    assert repr(data) == repr({27: [True, False, None, None, -3, 3, 1000, 1000.0, 0.5, "7"]})


def test_the_model_decides_what_an_unquoted_word_means():
    assert validate("name: 11000011\nrepeat: on") == Sample(name="11000011", repeat=True)
    assert validate("name: 1.10").name == "1.10"


def test_merged_keys_yield_to_written_ones():
    data = parse_document("a: &a {x: 1, y: 2}\nb: {<<: *a, x: 3}", "a").data
    assert data["b"] == {"x": 3, "y": 2}


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing\n", ":1: The file is empty"),
        ("```yaml\nname: a\n```", ":1: .*Markdown fence"),
        ("- 1", ":1: Expected a mapping"),
        ("repeat: true", ":1: The key 'name' is missing"),
        ("name: a\nname: b", ":2: Duplicate key 'name': it is also on line 1"),
        ("name: a\nvariables:\n\tx: y", ":3: .*not tabs"),
        ("name: a\n---\nname: b", ":3: A second document"),
        ("name: a\nrepeat: \x07", ":2: YAML does not allow"),
        ("name: !!python/object/apply:os.getcwd []", ":1: .*as a tag"),
        ("name: &a [*a]", ":1: No &a comes before"),
        ("name: " + "[" * 100_000, ":1: Nesting is over the limit"),
        (BOMB, "Aliases repeat more than"),
        (CLEAN.replace("address", "adress"), ":4: variables.score: .* Did you mean 'address'"),
        (CLEAN + "    order: Big", ":5: variables.score.order: .* Did you mean 'big'"),
        (CLEAN.replace("0xC0A0", "0100"), ":4: .*leading zero"),
        (CLEAN.replace("0xC0A0", "true"), ":4: .*not a whole number"),
        (CLEAN.replace("0xC0A0", "$10000"), ":4: .*65535"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(DocumentError, match=message):
        validate(text)


SLIPS = """\
rom: "a game.gb"
start:
  frames: 340
  presses: [[240, start], [300, a]]  # two

  noops: 30
name: 'one'
variables:
  score: {at: 0xC0A0, type: bcd}
  lives: "wLives"
actions: [none, left]
reward: 'delta(score)'
observation: {type: mean}
"""


@pytest.mark.parametrize("at", [at for at, letter in enumerate(SLIPS) if letter in ":]}\"'"])
def test_a_missing_colon_bracket_or_quote_is_marked_on_its_own_line(at):
    line = SLIPS.count("\n", 0, at) + 1
    try:
        data = parse_document(SLIPS[:at] + SLIPS[at + 1 :], "a").data
    except DocumentError as error:
        assert str(error).startswith(f"a:{line}: ")
    else:  # as `one'`, which is text
        assert data != parse_document(SLIPS, "a").data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n "a": 1\n "b": 2\n}', ":2: A comma"),
        ('{\n "a": "x,\n "b": 2\n}', ":2: A quote"),
        ("a: 1\nb: [1, 2\n\n# c\nc: 3", r":2: A \[ here is never closed"),
        ("a:\n  b 1\n  c: 2", ":2: This line has no key"),
        ("a: 1\n  b: 2", ":2: mapping values"),
    ],
)
def test_a_slip_is_named(text, message):
    with pytest.raises(DocumentError, match=message):
        parse_document(text, "a")


def test_a_right_value_of_the_wrong_type_is_not_suggested_back():
    class Stored(StrictModel):
        version: Literal[1] = 1
        kind: Literal["2", "b"] = "b"

    with pytest.raises(DocumentError, match=r"Expected 1, but found '1'\. Write it without quotes"):
        parse_document('{"version": "1"}', "a.json").validate(Stored)
    with pytest.raises(DocumentError, match="Write it in quotes"):
        parse_document("kind: 2", "a.yaml").validate(Stored)


@given(st.text("a \n\xa0éÃ©\xd7€\u2019→─Яム日🎮"))
def test_any_text_reads_back(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert read_text(f"a{text}".encode(encoding)) == f"a{text}"


def test_data_from_no_file_gets_the_same_message_without_a_line():
    with pytest.raises(DocumentError, match=r"^Task: Unknown key 'nam'\. Did you mean 'name'"):
        validate_data(Sample, {"nam": "a"}, "Task")


@pytest.mark.parametrize(
    ("content", "message"), [(b"\x89PNG\0", "not text"), (b"#" * (4 << 20 | 1), "4 MiB")], ids="ab"
)
def test_other_files_are_refused(tmp_path, content, message):
    (tmp_path / "a.yaml").write_bytes(content)
    with pytest.raises(GbxError, match=message):
        read_document(tmp_path / "a.yaml")


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(GbxError, match="There is no text file"):
        read_document(tmp_path / "absent.yaml")
    with pytest.raises(GbxError, match="is a folder"):
        read_document(tmp_path)


TEXT = st.text(max_size=12).filter(lambda text: text != "<<")
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=10,
)


@settings(derandomize=True, database=None, deadline=None)
@given(VALUES, st.sampled_from([None, 2, "\t"]))
def test_any_json_reads_as_json_does(value, indent):
    assert parse_document(json.dumps([value], indent=indent), "a.json").data == [value]


@settings(derandomize=True, database=None, deadline=None)
@given(VALUES)
def test_what_pyyaml_writes_reads_back(value):
    assert parse_document(yaml.safe_dump([value]), "a.yaml").data == [value]


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "new folder" / "file"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(GbxError, match="No space left"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


WRITER = """
import sys
from gbx_common.atomic import write_atomically

def slowly():
    yield b"half"
    print(flush=True)
    sys.stdin.read()

write_atomically(sys.argv[1], slowly())
"""


def test_the_next_write_removes_the_draft_of_a_killed_process(tmp_path):
    def files_after_a_write():
        write_atomically(tmp_path / "other", b"")
        return len(list(tmp_path.iterdir()))

    command = [sys.executable, "-c", WRITER, tmp_path / "file"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        assert files_after_a_write() == 2
        writer.kill()
    # On Windows a live writer closes its draft before renaming it, so only age can tell.
    assert files_after_a_write() == 1 + (sys.platform == "win32")


def test_another_hosts_draft_goes_by_its_age(tmp_path):
    names = [".0123456789abcdef.tmp", ".fedcba9876543210.tmp", "mine.tmp"]
    for name in names:
        (tmp_path / name).touch()
    for name in names[1:]:
        os.utime(tmp_path / name, (0, 0))
    write_atomically(tmp_path / "new", b"")
    assert {path.name for path in tmp_path.iterdir()} == {names[0], "mine.tmp", "new"}
