from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.runtime import resources
from bot.runtime.errors import SetupError
from bot.runtime.settings import Settings


def test_defaults_apply_to_empty_variables_too():
    settings = Settings.read({"TELEGRAM_BOT_TOKEN": " ", "PUZZLEBOT_PORT": ""})
    assert (settings.token, settings.port, settings.pacing) == (None, None, True)
    assert settings.api_url == "https://api.telegram.org"


def test_values_are_read_and_the_token_is_not_shown():
    settings = Settings.read(
        {
            "TELEGRAM_BOT_TOKEN": " 123:secret\n",
            "TELEGRAM_API_URL": "http://127.0.0.1:8081/",
            "PUZZLEBOT_PORT": "0",
            "PUZZLEBOT_PACING": "OFF",
            "DATABASE_URL": "sqlite:////srv/bot.db",
        }
    )
    assert (settings.token, settings.api_url) == ("123:secret", "http://127.0.0.1:8081")
    assert (settings.port, settings.pacing, settings.database) == (0, False, Path("/srv/bot.db"))
    assert "secret" not in repr(settings)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_API_URL", "example.org"),
        ("TELEGRAM_API_URL", "http://localhost:port"),
        ("PUZZLEBOT_PORT", "70000"),
        ("PUZZLEBOT_PACING", "maybe"),
        ("PUZZLEBOT_WORKERS", "1.5"),
        ("PUZZLEBOT_SECONDS", "nan"),
        ("PUZZLEBOT_LOG_LEVEL", "loud"),
        ("DATABASE_URL", "mysql://user:password@host/db"),
        ("DATABASE_URL", "sqlite:///:memory:"),
    ],
)
def test_a_wrong_value_is_named_but_not_repeated(name, value):
    with pytest.raises(SetupError, match=f"^{name} must be") as caught:
        Settings.read({name: value})
    assert value not in str(caught.value)


V1 = "4:memory:/docker/a\n2:cpu,cpuacct:/docker/a\n"
V1_CPU = {"cpu,cpuacct/cpu.cfs_period_us": "100000"}


@pytest.mark.parametrize(
    ("membership", "files", "workers"),
    [
        ("0::/\n", {"cpu.max": "max 100000", "memory.max": "max"}, 6),
        ("0::/\n", {"cpu.max": "250000 100000"}, 3),
        ("0::/\n", {"memory.max": str(256 * 2**20)}, 1),
        ("0::/slice/bot\n", {"slice/memory.max": str(800 * 2**20)}, 2),
        (V1, {**V1_CPU, "cpu,cpuacct/cpu.cfs_quota_us": "50000"}, 1),
        (V1, {**V1_CPU, "cpu,cpuacct/cpu.cfs_quota_us": "-1"}, 6),
        (V1, {"memory/docker/a/memory.limit_in_bytes": str(800 * 2**20)}, 2),
    ],
)
def test_workers_follow_the_containers_limits(tmp_path, monkeypatch, membership, files, workers):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(6), raising=False)
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=2**33))
    contents = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {"proc/self/cgroup": membership, **contents}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert resources.default_workers(tmp_path) == workers
