"""Whatever tabs, devices, backups and storage do, every game is there once, at its latest.

The model is each game's family tree: a version's parent is the one that was at the table when
it was made. It knows nothing of how the library tells versions apart.
"""

import asyncio
from contextlib import suppress
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from game.app.library.keeper import Keeper
from game.app.library.matches import counted
from game.app.library.stores import StorageError
from game.core.game import Roll
from tests.games import new_session, random_action
from tests.library.devices import Device, exported, imported

TABS = st.sampled_from([(0, 0), (0, 0), (0, 1), (1, 0)])  # A device, and one of its tabs.
DEVICES, CHOICE = st.sampled_from([0, 0, 1]), st.integers(0, 99)


class Version:
    def __init__(self, session, parent):
        self.record, self.line = session.record, {self, *(parent.line if parent else ())}
        actions = self.record.actions
        while session.can_undo and not actions[-1].replace("-", "").isdigit():
            actions = actions[:-1]
        self.settled = actions

    def covers(self, other):
        """It came from the other, or it got at least as far by the same moves."""
        return other in self.line or any(
            one.record.actions[: len(other.settled)] == other.settled for one in self.line
        )


class Browser(Device):
    def __init__(self):
        super().__init__()
        self.loop = asyncio.new_event_loop()
        self.tabs, self.keepers = [self.tab(), self.tab()], {}
        self.unfiled = [set(), set()]  # Made in each tab, and not yet known to be on the disk.
        self.in_local, self.on_disk, self.local_on_disk = set(), set(), {}

    def run(self, work):
        return self.loop.run_until_complete(work)

    def call(self, function, *arguments):
        """Within the loop, but without letting the tasks that it starts get far."""
        answers = []
        self.loop.call_soon(lambda: answers.append(function(*arguments)))
        self.loop.call_soon(self.loop.stop)
        self.loop.run_forever()
        return answers[0]

    @property
    def is_running(self):
        return self.writes_left >= 0

    def stop(self):
        self.writes_left = -1
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.run(asyncio.sleep(0))
        self.loop.close()


class Libraries(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browsers, self.files, self.versions = [Browser(), Browser()], [], {}

    def version(self, copy):
        return self.versions[frozenset(copy.edits.items())]

    def note(self, tab, parent):
        browser = self.browsers[tab[0]]
        keeper = browser.keepers[tab[1]]
        version = Version(keeper.session, parent)
        self.versions[frozenset(keeper.copy.edits.items())] = version
        browser.unfiled[tab[1]].add(version)
        if browser.local.works and browser.is_running:
            browser.in_local.add(version)

    @initialize()
    def first_game(self):
        self.start((0, 0), "1,2,3/2,4")

    @rule(tab=TABS, start=st.sampled_from(["wait:15/wait:15", "1,2,3/2,4"]))
    def start(self, tab, start):
        browser = self.browsers[tab[0]]
        library = browser.tabs[tab[1]]
        browser.keepers[tab[1]] = browser.call(Keeper.begin, library, new_session(start=start))
        self.note(tab, None)
        self.play(tab, 0, 1)

    @rule(tab=TABS, choice=CHOICE)
    def open(self, tab, choice):
        browser = self.browsers[tab[0]]
        library = browser.tabs[tab[1]]
        if games := browser.run(library.summaries()):
            found = browser.run(library.find(games[choice % len(games)].key))
            browser.keepers[tab[1]] = browser.call(Keeper, library, *found)

    def change(self, tab, act):
        browser = self.browsers[tab[0]]
        if keeper := browser.keepers.get(tab[1]):
            keeper.catch_up()
            parent = self.version(keeper.copy)
            act(keeper.session)
            if keeper.session.record != keeper.copy.record:
                browser.call(keeper.save)
                self.note(tab, parent)

    @rule(tab=TABS, choice=CHOICE, actions=st.integers(1, 6))
    def play(self, tab, choice, actions):
        random = Random(choice)

        def act(session):
            if session.state.throw:
                session.play(Roll((random.randint(1, 6), random.randint(1, 6))))
            elif not session.state.outcome:
                session.play(random_action(session, random))

        for _ in range(actions):
            self.change(tab, act)

    @rule(tab=TABS)
    def take_back(self, tab):
        def act(session):
            if session.can_undo:
                session.undo()
            elif session.rolls > 1 and session.can_take_back_roll:
                session.take_back_roll()

        self.change(tab, act)

    @rule(tab=TABS)
    def wait(self, tab):
        browser = self.browsers[tab[0]]
        browser.run(browser.tabs[tab[1]].saver.flush())
        if browser.database.works and browser.is_running:
            assert browser.tabs[tab[1]].saver.is_saving
            browser.on_disk |= browser.unfiled[tab[1]]
        if tab[1]:
            browser.local_on_disk = dict(browser.local.entries)

    @rule(tab=TABS)
    def export(self, tab):
        browser = self.browsers[tab[0]]
        text = browser.run(exported(browser.tabs[tab[1]]))
        held = browser.on_disk | browser.in_local | browser.unfiled[tab[1]]
        self.files.append((text, held if browser.database.works else set()))

    @rule(tab=TABS, choice=CHOICE)
    def restore(self, tab, choice):
        browser = self.browsers[tab[0]]
        if self.files:
            text, held = self.files[choice % len(self.files)]
            with suppress(StorageError):
                report = browser.run(imported(browser.tabs[tab[1]], text))
                assert (report.refused, report.flaw) == ({}, "")
                browser.on_disk |= held

    @rule(tab=TABS, choice=CHOICE, actions=st.integers(1, 6))
    def play_on_both_devices(self, tab, choice, actions):
        """The other rules would seldom get this far by chance."""
        for source, target in ((tab, (1 - tab[0], 0)), ((1 - tab[0], 0), tab)):
            self.export(source)
            self.restore(target, len(self.files) - 1)
            self.open(target, 0)
            self.play(source, choice, actions)
            self.play(target, choice + 1, 5)

    @rule(device=DEVICES, local=st.booleans(), database=st.booleans())
    def fail_or_recover(self, device, local, database):
        self.browsers[device].local.works, self.browsers[device].database.works = local, database

    @rule(device=DEVICES, writes=st.integers(0, 4))
    def stop_soon(self, device, writes):
        browser = self.browsers[device]
        browser.writes_left = min(browser.writes_left, writes)

    @rule(device=DEVICES, is_killed=st.booleans())
    def restart(self, device, is_killed):
        """A killed browser also loses what it had not yet written of local storage."""
        old, new = self.browsers[device], Browser()
        old.stop()
        new.database.entries, new.on_disk = old.database.entries, old.on_disk
        new.local.entries = dict(old.local_on_disk) if is_killed else old.local.entries
        new.in_local = set() if is_killed else old.in_local
        self.browsers[device] = new
        self.check(device)

    @rule(device=DEVICES)
    def check(self, device):
        browser = self.browsers[device]
        browser.repair()
        for tab in (0, 1):
            self.wait((device, tab))
        library = browser.tab()
        listed = browser.run(library.summaries())
        due = {v for v in browser.on_disk | browser.in_local if v.record.actions}
        assert {version.record.id for version in due} <= {game.id for game in listed}
        assert len({game.key for game in listed}) == len(listed)
        for game in counted(listed):
            kept = [self.version(copy) for copy in browser.run(library.copies(game.id))]
            assert len(kept) == sum(other.id == game.id for other in listed)
            self.check_game(kept, [version for version in due if version.record.id == game.id])

    def check_game(self, kept, due):
        for one in kept:
            assert not any(one in other.line for other in kept if other is not one), "doubled"
        family = [v for v in self.versions.values() if v.record.id == kept[0].record.id]
        newest = max(family, key=lambda version: len(version.line))
        if len(newest.line) == len(family):  # It was never played on in two places at once.
            assert len(kept) == 1, "doubled"
            assert all(version in kept[0].line for version in due), "not the latest"
        for version in due:
            heirs = [v for v in family if version in v.line]
            assert any(one.covers(heir) for one in kept for heir in heirs), "lost"

    def teardown(self):
        try:
            self.check(0)
            self.check(1)
        finally:
            for browser in self.browsers:
                browser.stop()


TestLibraries = Libraries.TestCase
TestLibraries.settings = settings(max_examples=70, stateful_step_count=30)
