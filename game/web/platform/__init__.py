"""The browser, as the app's Platform."""
