"""Debian's Chromium, at a phone's size or a desk's, with no network."""

import shutil
from contextlib import contextmanager

from selenium import webdriver

PHONE, SMALL_PHONE, DESK = 390, 320, 1280
_OFF_SCREEN = """
return Array.from(document.body.querySelectorAll("*"))
  .filter(each => !each.closest("defs") && each.getBoundingClientRect().width)
  .filter(each => each.getBoundingClientRect().left < -1 || each.getBoundingClientRect().right > arguments[0] + 1)
  .map(each => each.outerHTML.slice(0, 80))
"""


@contextmanager
def chromium():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    assert program and driver, "This needs Debian's chromium and chromium-driver."
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND"):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


def visit(browser, address, width=PHONE):
    screen = {"width": width, "height": 844, "deviceScaleFactor": 1, "mobile": width < DESK}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    browser.get("about:blank")
    browser.get(address)


def faults(browser, width=PHONE):
    """Whatever is off the screen's sides, was logged, or was fetched."""
    fetched = browser.execute_script("return performance.getEntriesByType('resource').map(each => each.name)")
    return browser.execute_script(_OFF_SCREEN, width) + browser.get_log("browser") + fetched
