from game.art.markup import Content, Markup, tag


def scrolling(name: str, *content: Content) -> Markup:
    """A panel's content. Under another name it is another element, which starts at its top."""
    return tag("div.stack.scrolling", content, id=f"scrolling-{name}")
