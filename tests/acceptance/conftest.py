"""Every acceptance test names the rules that it proves."""


def pytest_configure(config):
    config.addinivalue_line("markers", "rule(*names): the rules in rulebook.py that a test proves")
