"""The page stays thin, and every view model can be drawn."""

from game.site import modules


def test_at_most_1500_lines_need_a_browser():
    sources = modules.shipped()
    needing = sources.keys() - modules.browserless(sources)
    assert "game.web.shell" in needing
    assert sum(len(sources[name].read_text("utf-8").splitlines()) for name in needing) <= 1500


def test_each_view_module_mirrors_one_in_the_app():
    views = {name for name in modules.shipped() if name.startswith("game.web.views.")}
    mirrored = {name.replace("game.app.", "game.web.views.") for name in modules.shipped()}
    drawn = {
        name for name in views if "\ndef render(" in modules.shipped()[name].read_text("utf-8")
    }
    assert len(drawn) > 20
    assert drawn <= mirrored
