import pytest

BOOK = {"inputs": ["*.md"], "outputs": ["book.txt"], "steps": ["join book.txt *.md"]}


@pytest.fixture
def built(chore):
    (chore.folder / "one.md").write_text("first")
    chore.define(book=BOOK)
    assert chore("run") == ["done book"]
    return chore


def test_incremental_second_run_is_skipped(built):
    assert built("run") == ["fresh book"]


def test_incremental_edited_input(built):
    (built.folder / "one.md").write_text("second")
    assert built("run") + built("run") == ["done book", "fresh book"]


def test_incremental_same_content_rewritten(built):
    (built.folder / "one.md").write_text("first")
    assert built("run") == ["fresh book"]


def test_incremental_new_file_in_pattern(built):
    (built.folder / "two.md").write_text("")
    assert built("run") == ["done book"]


def test_incremental_deleted_output(built):
    (built.folder / "book.txt").unlink()
    assert built("run") == ["done book"]


def test_incremental_changed_steps(built):
    built.define(book={**BOOK, "steps": ["join book.txt one.md"]})
    assert built("run") + built("run") == ["done book", "fresh book"]


def test_incremental_force(built):
    assert built("run --force") == ["done book"]
