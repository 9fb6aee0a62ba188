import asyncio

import pytest
from hypothesis import HealthCheck, settings

from game.site.build import build
from tests.world import VirtualLoop

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

COMPILED = ("gnubg_nn", "numba")  # Some machines have no wheels of these.


def pytest_addoption(parser):
    parser.addoption("--skip-nothing", action="store_true", help="a skipped test is a failure")


def _settled(report, config):
    """Skip what failed only for want of a compiled package, unless nothing may be skipped."""
    if config.getoption("skip_nothing"):
        if report.skipped and not hasattr(report, "wasxfail"):
            report.outcome = "failed"
    elif report.failed:
        for name in COMPILED:
            if f"ModuleNotFoundError: No module named '{name}'" in report.longreprtext:
                report.outcome, report.longrepr = "skipped", (report.nodeid, 0, f"needs {name}")
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _settled((yield), collector.config)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _settled((yield), item.config)


@pytest.fixture(scope="session")
def site():
    return build(relays=())


@pytest.fixture(autouse=True)
def own_event_loop(request):
    """An open Playwright leaves its loop marked as running, which would stop any other."""
    if "browser" in request.fixturenames:
        yield
        return
    playwrights = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    while VirtualLoop.made:
        VirtualLoop.made.pop().close()
    asyncio._set_running_loop(playwrights)
