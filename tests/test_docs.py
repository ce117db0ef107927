"""What the README and the docs point at exists."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BASES = (ROOT, ROOT / "vivavoz")
FOLDERS = {path.name for base in BASES for path in base.iterdir() if path.is_dir()}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def inlines(page):
    return [token for block in blocks(page) for token in block.children or ()]


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = blocks(page)
    titles = (tokens[at + 1].content for at, t in enumerate(tokens) if t.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def leads_somewhere(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_every_relative_link_and_anchor_exists(page):
    links = filter(None, (t.attrGet("href") or t.attrGet("src") for t in inlines(page)))
    assert [link for link in links if ":" not in link and not leads_somewhere(page, link)] == []


@each_page
def test_every_source_path_that_is_named_exists(page):
    code = [token.content for token in inlines(page) if token.type == "code_inline"]
    code += [block.content for block in blocks(page) if block.info == "sh"]
    paths = [word for word in " ".join(code).split() if re.fullmatch(r"\w+/[\w./-]*", word)]
    ours = [path for path in paths if path.partition("/")[0] in FOLDERS]
    assert [path for path in ours if not any((base / path).exists() for base in BASES)] == []


def test_every_page_is_reached_from_the_readme():
    linked = {(token.attrGet("href") or "").partition("#")[0] for token in inlines(PAGES[0])}
    assert {f"docs/{page.name}" for page in PAGES[1:]} - linked == set()
