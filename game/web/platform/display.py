"""Shows the app's view: the screen, the dialog over it and any notices. It decides nothing."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from game.app.app import AppView
from game.app.chores import Chores
from game.app.failure import CrashView, FailureView
from game.app.play.table_view import TableView
from game.art.markup import Markup, join, tag
from game.web.platform import dom
from game.web.table.frame import Frame
from game.web.views import render


class BrowserDisplay:
    def __init__(self) -> None:
        self.frame = Frame()
        self.by_keyboard = False
        self.shown: AppView | None = None
        self._woke = 0.0
        self._next_frame = window.requestAnimationFrame
        self._marks: dict[str, str | bool] = {}

    @property
    def busy_for(self) -> float:
        return self.frame.stage.busy_for

    @property
    def is_calm(self) -> bool:
        return bool(self.frame.stage.calm.matches)

    def after_frame(self, work: Callable[[], None]) -> None:
        self._next_frame(_in_next_task(work))

    def was_too_soon(self, tapped_at: float, is_primary: bool) -> bool:
        """On a busy page, a tap can wait in line until the moment that it fell in is over."""
        return tapped_at < max(self._woke, self.frame.primary_woke * is_primary)

    def show(self, view: AppView, chores: Chores) -> None:
        old, self.shown = self.shown, view
        is_new_screen = not old or view.visit != old.visit
        had_focus = self.by_keyboard and document.activeElement != document.body
        self._mark_root(view)
        if not old or view.title != old.title:
            document.title = view.title
        if is_new_screen:
            self.frame.clear()
            if isinstance(view.screen, TableView):  # Hidden fields would share ids with a dialog's.
                dom.element("page").replaceChildren()
        if not old or (view.notices, view.problem) != (old.notices, old.problem):
            problem = "" if view.dialog else view.problem
            dom.morph(dom.element("notices"), join(map(render, view.notices), _problem(problem)))
        if isinstance(view.screen, TableView):
            self.frame.show(view.screen, view.settings, chores)
        elif isinstance(view.screen, FailureView):
            dom.morph(dom.element("failure"), render(view.screen))
        elif view.screen is not None and (is_new_screen or (old and view.screen != old.screen)):
            self._show_page(render(view.screen), afresh=bool(old and old.visit and is_new_screen))
        if (view.dialog, view.problem) != ((old.dialog, old.problem) if old else (None, "")):
            self._show_dialog(view, not old or type(view.dialog) is not type(old.dialog))
        is_dropped = had_focus and document.activeElement == document.body
        if not view.dialog and (is_dropped or (is_new_screen and old and old.visit)):
            self._restore_focus(view)

    def _mark_root(self, view: AppView) -> None:
        marks: dict[str, str | bool] = {
            "data-theme": view.settings.theme,
            "data-text": view.settings.text,
            "data-settling": view.is_settling,
        }
        if view.screen is not None:
            is_table = isinstance(view.screen, TableView)
            is_over = isinstance(view.screen, TableView) and view.screen.is_over
            has_failed = isinstance(view.screen, FailureView)
            marks["data-screen"] = "table" if is_table else "page"
            marks["data-state"] = "failed" if has_failed else "over" if is_over else "ready"
        for name, value in marks.items() - self._marks.items():
            dom.set_attribute(dom.root, name, value)
        if self._marks.get("data-settling") and not view.is_settling:
            self._woke = window.performance.now()
        self._marks = marks

    def _show_page(self, markup: Markup, afresh: bool) -> None:
        if afresh:  # So that nothing is scrolled or unfolded as it was on the last screen.
            dom.element("page").innerHTML = markup
        else:
            dom.morph(dom.element("page"), markup)

    def _show_dialog(self, view: AppView, is_new: bool) -> None:
        dialog = dom.element("dialog")
        if view.dialog is None:
            dialog.close()
            dialog.replaceChildren()
            return
        if isinstance(view.dialog, CrashView):
            window.console.error(view.dialog.details)
        dom.morph(dialog, join(render(view.dialog), _problem(view.problem)))
        if not dialog.open:
            dialog.showModal()
        if is_new:
            dom.focus("#dialog-title")

    def _restore_focus(self, view: AppView) -> None:
        if not isinstance(view.screen, TableView):
            dom.focus("#page h1")
        elif self.by_keyboard:
            self.frame.lead_focus()


@cache
def _in_next_task(work: Callable[[], None]) -> Any:
    """A JavaScript function, so that the frame itself waits for no Python."""
    return window.setTimeout.bind(window, create_proxy(lambda _: work()), 0)


def _problem(message: str) -> Markup | None:
    return tag("p.notice.problem", message, role="alert", id="problem") if message else None
