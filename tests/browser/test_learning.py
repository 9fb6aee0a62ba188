from playwright.sync_api import expect


def tap_places(player, *places):
    player.settle()
    for place in places:
        player.use(f"#place-{place}", "touch")


def test_a_lesson_is_failed_and_passed_by_touch_and_remembered(visit):
    player = visit("?page=lessons", has_touch=True)
    player.page.get_by_role("link", name="Start the first lesson").tap()
    player.sees("#panel", "Each of the 24 triangles is a point")
    assert (player.misfits(), player.violations()) == ({}, [])
    tap_places(player, 25, 20)
    player.use("#primary", "touch")
    player.sees("#panel", "You have no checker on point 15.")
    assert player.misfits() == {}

    player.use("#primary", "touch")
    player.sees("#panel", "Use both dice")
    tap_places(player, 20, 15)
    player.use("#primary", "touch")
    player.sees("#panel", "Well done!")
    player.go("?page=lessons")
    player.sees("main.page", "Continue: The board")


def test_an_articles_example_is_an_exercise_that_fits_a_landscape_phone(visit):
    player = visit(start=False, size=(844, 390), color_scheme="dark")
    page = player.page
    page.goto(player.home + "acey-deucey.html")
    expect(page.locator(".in-dark img")).to_be_visible()
    expect(page.locator(".in-light img")).to_be_hidden()
    for shown in page.locator(".in-dark img, iframe").all():
        assert shown.bounding_box()["height"] < 390

    example = page.locator("iframe").nth(1)
    example.scroll_into_view_if_needed()
    frame = example.content_frame
    frame.get_by_role("button", name="Tap to play").click()
    for place in (20, 11):
        frame.locator(f"#place-{place}").click()
    frame.get_by_role("button", name="Done").click()
    expect(frame.locator("#panel")).to_contain_text("the blot is still there")
