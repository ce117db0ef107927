import json
import stat
import subprocess
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.commands import run
from vivavoz.cli.project import read
from vivavoz.core.project import Project
from vivavoz.documents import project
from vivavoz.documents.project import read_project, read_upload, read_zip
from vivavoz.runtime.errors import TooLarge, UserError

README = "# Colas 😀\n\nUna cola de tareas."
FILES = {"README.md": README, "src/api/routes.py": "secret = 1", "src/diseño.py": ""}
PROJECT = Project(README, tuple(FILES))
CLUTTER = {"node_modules/left-pad/README.md": "Not mine", "src/.DS_Store": ""}


def zipped(files, compression=ZIP_DEFLATED):
    data = BytesIO()
    with ZipFile(data, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def folder(tmp_path):
    top = tmp_path / "queue"
    for name, content in (FILES | CLUTTER).items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(content, "utf-8")
    return top


@pytest.mark.parametrize(
    "files",
    [
        FILES | CLUTTER | {"src/": ""},
        {f"queue-main/{name}": text for name, text in FILES.items()} | {"__MACOSX/._README.md": ""},
        {name.replace("/", "\\"): text for name, text in FILES.items()},
        FILES | {"README.md": "\ufeff" + README.replace("\n", "\r\n")},
    ],
    ids=["clutter", "wrapped", "backslashes", "notepad"],
)
def test_a_zip_gives_the_same_project_however_it_was_made(files):
    assert read_upload(zipped(files)) == PROJECT


def test_the_readme_nearest_the_top_is_read_whatever_it_is_called():
    assert read_zip(zipped({"docs/README.md": "Docs", "Léeme.TXT": "Top"})).readme == "Top"
    assert read_zip(zipped({"README.es.md": "Otro", "readme.md": "Main"})).readme == "Main"


def test_a_readme_alone_is_a_project_with_no_tree():
    assert read_upload(README.encode()) == Project(README)


@pytest.mark.parametrize(
    "tree",
    [
        "./README.md\r\n\r\nsrc\\api\\routes.py\r\nsrc/diseño.py\r\n",
        ".\n├── README.md\n└── src\n    ├── api\n    │\xa0\xa0 └── routes.py\n    └── diseño.py\n"
        "\n2 directories, 3 files",
        "C:.\n|   README.md\n\\---src\n    |   diseño.py\n    \\---api\n            routes.py",
        "- README.md\n- src/\n  - api/\n    - routes.py  # the API\n  - diseño.py",
    ],
    ids=["paths", "tree", "windows tree", "list"],
)
def test_a_pasted_tree_becomes_paths(tree):
    assert read_project(README, tree) == PROJECT


def test_of_a_large_tree_the_files_nearest_the_top_are_kept():
    tree = read_project(README, [f"data/{n}.csv" for n in range(3000)] + ["main.py"]).tree
    assert len(tree) == project.KEPT_FILES and "main.py" in tree


@pytest.mark.parametrize(
    "name", ["../x", "src/../../x", "/etc/x", "C:\\x", "..\\x", ".git/../../x"]
)
def test_a_path_that_leaves_the_zip_is_refused(name):
    with pytest.raises(UserError, match="leaves the zip"):
        read_zip(zipped(FILES | {name: ""}))


def test_a_project_past_a_limit_is_refused(monkeypatch):
    with pytest.raises(TooLarge, match="over 40 deep"):
        read_zip(zipped(FILES | {"a/" * 41 + "x": ""}))
    with pytest.raises(TooLarge, match="README is over 1 MB"):
        read_zip(zipped({"README.md": "x" * 5_000_000}))
    with pytest.raises(TooLarge, match="over 50 MB"):
        read_zip(bytes(project.MAX_ZIP_BYTES + 1))
    monkeypatch.setattr(project, "MAX_FILES", 2)
    with pytest.raises(TooLarge, match="over 2 files"):
        read_zip(zipped(FILES))


def test_an_upload_that_cannot_be_used_says_why():
    link = ZipInfo("README.md")
    link.external_attr = stat.S_IFLNK << 16
    locked = bytearray(zipped(FILES))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    for data, told in [
        (zipped({"main.py": ""}), "has no README"),
        (zipped({link: "notes.txt"}), "has no README"),
        (zipped({"README.md": " \n"}), "README is empty"),
        (zipped({"README.md": "Diseño".encode("cp1252")}), "README.md, line 1: not UTF-8"),
        (zipped(FILES)[:-30], "damaged"),
        (zipped(FILES, ZIP_BZIP2), "Deflate"),
        (bytes(locked), "password"),
        (b"Rar!\x1a\x07\x00", "Send a zip"),
    ]:
        with pytest.raises(UserError, match=told):
            read_upload(data)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.dictionaries(st.integers(0, len(zipped(FILES)) - 1), st.integers(0, 255), max_size=4))
def test_a_damaged_zip_is_read_rightly_or_refused(damage):
    data = bytes(damage.get(at, byte) for at, byte in enumerate(zipped(FILES)))
    with suppress(UserError):
        assert read_zip(data).readme == README


def test_the_command_writes_a_file_that_the_server_takes(folder, tmp_path):
    output = tmp_path / "out.json"
    assert "3 file names" in run(read, folder, "-o", output).output
    assert read_upload(output.read_bytes()) == PROJECT
    assert read_project(**json.loads(run(read, folder, "-o", "-").output)) == PROJECT


def test_the_command_clones_a_link_and_reads_what_was_committed(folder):
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Start"]):
        subprocess.run(git + step, check=True, capture_output=True)
    (folder / "uncommitted.py").touch()
    assert read_upload(run(read, folder.as_uri(), "-o", "-").stdout_bytes) == PROJECT


def test_a_source_that_is_not_there_says_why(tmp_path):
    with pytest.raises(UserError, match="could not be cloned"):
        run(read, (tmp_path / "nothing").as_uri())
    with pytest.raises(UserError, match="cannot be read"):
        run(read, tmp_path / "nothing")


def test_a_readme_that_links_to_another_file_is_never_read(folder, tmp_path):
    (tmp_path / "diary.txt").write_text("Private")
    (folder / "README.md").unlink()
    (folder / "README.md").symlink_to(tmp_path / "diary.txt")
    with pytest.raises(UserError, match="has no README"):
        run(read, folder, "-o", "-")
