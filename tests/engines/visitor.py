"""A visitor with a mouse and keys, in real time. Every step waits for what it needs."""

from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 90
# Longer than a double tap, and than an end card takes to settle.
BETWEEN_PRESSES_SECONDS = 0.8


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def console_errors(self):
        return self.driver.execute_script("return sessionStorage.errors ?? ''").splitlines()

    def until(self, condition):
        stale = [StaleElementReferenceException]
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, stale).until(lambda _: condition())

    def open(self, url):
        """Loads it afresh. WebKit's driver returns before the page is ready."""
        self.driver.get("about:blank")
        self.until(lambda: self.driver.current_url == "about:blank")
        self.driver.get(url)
        loaded = "return location.protocol !== 'about:' && document.readyState === 'complete'"
        self.until(lambda: self.driver.execute_script(loaded))

    def text(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return " ".join(self.driver.execute_script(script, selector))

    def sees(self, selector, words):
        self.until(lambda: words in self.text(selector))

    def find(self, selector):
        def shown():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((element for element in found if element.is_displayed()), None)

        return self.until(shown)

    def press(self, selector):
        control = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'nearest' })", control)
        ActionChains(self.driver).pause(BETWEEN_PRESSES_SECONDS).perform()
        control.click()

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def paste(self):
        """Pastes into the comment box, and gives all that it then holds."""
        box = self.find("#comments textarea")
        self.press("#comments textarea")
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys("v").key_up(
            Keys.CONTROL
        ).perform()
        return self.until(lambda: box.get_property("value"))

    def post(self, words):
        """Sends what is in the comment box, and waits to see those words in the thread."""
        self.press("#comments .comment-form .send button")
        self.sees(".comment .words", words)
