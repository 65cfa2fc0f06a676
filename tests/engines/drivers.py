"""Firefox and WebKitGTK under Selenium. Each saves its downloads under `folder`."""

import os
import shutil
import sys
from pathlib import Path

from selenium import webdriver


def program(*names):
    # Left to itself, Selenium would download what it cannot find.
    folders = os.pathsep.join([os.environ["PATH"], f"{sys.prefix}/gecko/bin"])
    found = next(filter(None, (shutil.which(name, path=folders) for name in names)), None)
    assert found, f"{names[0]} is missing. Run these tests with `make test-browsers`."
    return found


def firefox(folder, blocks_third_parties=False):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    if blocks_third_parties:
        options.set_preference("network.cookie.cookieBehavior", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(folder, blocks_third_parties=False):
    options = webdriver.WebKitGTKOptions()
    browsers = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    assert browsers, "MiniBrowser is missing. Run these tests with `make test-browsers`."
    options.binary_location = str(browsers[0])
    options.add_argument("--automation")
    if blocks_third_parties:
        options.add_argument("--cookies-policy=no-third-party")
        options.add_argument("--enable-itp")
    env = os.environ | {"HOME": str(folder)}
    return webdriver.WebKitGTK(
        options, webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
    )


ENGINES = {"firefox": firefox, "webkit": webkit}
