import pytest

from vivavoz.runtime import hardware


@pytest.mark.parametrize(("quota", "cores"), [("150000 100000\n", 2), ("max 100000\n", 32)])
def test_a_container_counts_only_the_cores_of_its_quota(quota, cores, tmp_path, monkeypatch):
    (file := tmp_path / "cpu.max").write_text(quota)
    monkeypatch.setattr(hardware, "CPU_QUOTA", file)
    monkeypatch.setattr(hardware.psutil, "cpu_count", lambda logical: 32)
    monkeypatch.setattr(hardware.os, "sched_getaffinity", lambda _: range(64), raising=False)
    assert hardware.cores() == cores
