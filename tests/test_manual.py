"""The manual's examples, names and links. Its `pycon` blocks run as doctests.

In a `chat` block, what follows `>` is sent, and in a `console` block, what follows `$` is run. The
next lines are the answer, in which `...` stands for anything. An `sh` block installs or serves, so
only the names in it are checked.
"""

import doctest
import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from bot.cli.arguments import parser
from bot.runtime import settings
from bot.understanding import manual
from tests.support.stage import text_of

ROOT = Path(__file__).parents[1]
PAGES = {
    str(path.relative_to(ROOT)): MarkdownIt().enable("table").parse(path.read_text("utf-8"))
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
NOT_OURS = {"newbot", "setinline", "setprivacy", "setmenubutton", "healthz", "metrics", "telegram"}
NOT_OURS |= {"status"}  # It is ours only for an operator.

REFUSAL = "For example:|I don't know|The settings are|Sorry"

each_page = pytest.mark.parametrize("page", PAGES)


def blocks(language):
    return [
        pytest.param(token.content, id=f"{page}:{token.map[0] + 1}")
        for page, tokens in PAGES.items()
        for token in tokens
        if token.info == language
    ]


def inlines(page, kind):
    return [one for token in PAGES[page] for one in token.children or () if one.type == kind]


def code_in(page):
    spans = [span.content for span in inlines(page, "code_inline")]
    return spans + [token.content for token in PAGES[page] if token.info == "sh"]


def exchanges(block, prompt):
    """Each input, whose further lines are indented, with its answer."""
    found = re.findall(rf"(?m)^{prompt} (.*\n(?:  .*\n)*)((?:(?!{prompt} ).*\n)*)", block)
    return [(typed.replace("\n  ", "\n").strip(), answer) for typed, answer in found]


def assert_matches(actual, wanted):
    if not doctest.OutputChecker().check_output(wanted, actual, doctest.ELLIPSIS):
        assert actual == wanted


@each_page
def test_every_block_is_of_a_kind_that_is_checked(page):
    kinds = {token.info for token in PAGES[page] if token.type in ("fence", "code_block")}
    assert kinds <= {"pycon", "chat", "console", "sh", "text"}


async def last_reply_to(stage, user, text):
    before = len(user.replies())
    user.say(text)
    await stage.quiet()
    assert len(user.replies()) > before, text
    return text_of(user.replies()[-1])


@pytest.mark.parametrize("block", blocks("chat"))
async def test_a_conversation(stage, block):
    """Messages with no answer between them all get the one that follows."""
    replies = []
    for typed, wanted in exchanges(block, ">"):
        replies.append(await last_reply_to(stage, stage.red, typed))
        while wanted and replies:
            assert_matches(f"{replies.pop()}\n", wanted)
    assert not replies


@pytest.mark.skipif(os.name != "posix", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("block", blocks("console"))
def test_a_terminal_session(block, tmp_path, kernels):
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    for command, wanted in exchanges(block, r"\$"):
        printed = subprocess.check_output(
            command, shell=True, cwd=tmp_path, env=environment, stderr=subprocess.STDOUT, text=True
        )
        assert_matches(printed, wanted)


def commands_in(page):
    found = (re.fullmatch(r"/(\w+)( .*)?", code) for code in code_in(page))
    return list(dict.fromkeys(one[0] for one in found if one and one[1] not in NOT_OURS))


@pytest.mark.parametrize("page", list(filter(commands_in, PAGES)))
async def test_the_bot_understands_every_command(stage, page):
    for command in commands_in(page):
        reply = await last_reply_to(stage, stage.telegram.newcomer(), command)
        is_its_usage = re.match(r"/\w+ – ", reply)
        assert is_its_usage or not re.search(REFUSAL, reply)


def test_every_command_and_setting_is_in_the_manual():
    named = {command.split()[0] for command in commands_in("docs/playing.md")}
    assert named == {f"/{name}" for name in manual.topics()}
    variables = r"\b(?:PUZZLEBOT_|TELEGRAM_|DATABASE_)[A-Z_]+"
    read = re.findall(variables, Path(settings.__file__).read_text("utf-8"))
    documented = re.findall(variables, " ".join(code_in("docs/running.md")))
    assert set(documented) == {*read, "PUZZLEBOT_CACHE_DIR"}
    subcommands = re.findall(r"(?m)^    (\w+) ", parser().format_help())
    assert "solve" in subcommands
    assert set(subcommands) <= {code.split()[0] for code in code_in("docs/running/command-line.md")}


@each_page
def test_the_files_modules_and_targets_that_it_names_exist(page):
    code, makefile = "\n".join(code_in(page)), (ROOT / "Makefile").read_text()
    paths = re.findall(
        r"(?<![\w/])(?:\.ci|bot|deploy|scripts|solvers|tests)/[\w./-]*(?![<\w])", code
    )
    modules = re.findall(r"python -m ([\w.]+)", code)
    modules += [f"benchmarks.{name}" for name in re.findall(r"make bench-(\w+)", code)]
    targets = re.findall(r"make (\w+)(?![\w-])", code)
    assert [path for path in paths if not (ROOT / path).exists()] == []
    assert [module for module in modules if not find_spec(module)] == []
    assert [target for target in targets if f"\n{target}:" not in makefile] == []


@each_page
def test_its_links_lead_somewhere(page):
    links = [link.attrs["href"] for link in inlines(page, "link_open")]
    links += [image.attrs["src"] for image in inlines(page, "image")]
    for link in filter(lambda link: "://" not in link, links):
        path, _, anchor = link.partition("#")
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), link
        headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else [""]
        assert anchor in [heading.lower().replace(" ", "-") for heading in headings], link


def test_the_pages_that_the_source_cites_exist():
    folders = ("benchmarks", "bot", "scripts", "solvers")
    sources = (path.read_text("utf-8") for one in folders for path in (ROOT / one).rglob("*.py"))
    cited = {page for source in sources for page in re.findall(r"docs/[\w/-]+\.md", source)}
    assert cited and cited <= set(PAGES)
